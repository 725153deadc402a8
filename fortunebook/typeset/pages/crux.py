"""Draws the step on which a game turns, with its note, on a tinted ground."""

from collections.abc import Sequence

from fortunebook.games.notation import Step
from fortunebook.lexicon.answer_words import CRUX, ends_a_sentence
from fortunebook.typeset.engine.boxes import Box, Rect, Role, Style, Text, stack
from fortunebook.typeset.engine.text import Word, lines, marked_up, unbroken
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.steps import MOST_ROWS, close_set, step_boxes

# In ems
_BAR = 0.18
_PADDING = 0.22


def crux_boxes(theme: Theme, step: Step, notes: Sequence[str], width: float) -> list[Box]:
    """The step stays with its first note. Only a note of very many lines may break."""
    theme = close_set(theme)
    style = theme.style("label", "key")
    padding = _PADDING * style.size
    room = width - _BAR * style.size - 2 * padding
    *parts, last_of_step = step_boxes(theme, step, room)
    first_of_notes, *others = (box for text in notes for box in _note(theme, text, style, room))
    parts += [stack([last_of_step, first_of_notes]), *others]
    parts[0] = stack([padding / 2, parts[0]])
    parts[-1] = stack([parts[-1], padding / 2])
    boxes = [_on_a_tint(theme, part, width, style) for part in parts]
    boxes[-1].height += padding
    return boxes


def _on_a_tint(theme: Theme, part: Box, width: float, style: Style) -> Box:
    """The bar at its left marks it where the tint does not print."""
    bar = _BAR * style.size
    box = Box(width, part.height)
    box.put(0, 0, Rect(width, part.height, fill=theme.color("tint")))
    box.put(0, 0, Rect(bar, part.height, fill=theme.color("accent")))
    return box.put(bar + _PADDING * style.size, 0, part)


def _note(theme: Theme, text: str, style: Style, width: float) -> list[Box]:
    stop = "" if ends_a_sentence(text) else "."
    words = list(marked_up(theme, f"*{CRUX}:* {text.strip()}{stop}", style))
    rows = lines(theme, _safe_to_copy(words, style, width), style, width)
    identity = object()
    return [
        stack(row.cast(Role.PARAGRAPH, joins=identity) for row in rows[at : at + MOST_ROWS])
        for at in range(0, len(rows), MOST_ROWS)
    ]


def _safe_to_copy(words: list[Word], style: Style, width: float) -> list[Word]:
    """No line may end a sentence, but the last; and none may start with a number, as a step does.

    That is how the reader of moves finds the end of a note that was copied with the steps.
    """
    groups: list[list[Word]] = []
    for each in words:
        is_a_number = _text_of(each.pieces[0])[:1].isdecimal()
        if groups and (is_a_number or ends_a_sentence(_text_of(groups[-1][-1].pieces[-1]))):
            groups[-1].append(each)
        else:
            groups.append([each])
    return [each for group in groups for each in unbroken(group, style, width)]


def _text_of(piece: Text | Box) -> str:
    return piece.text if isinstance(piece, Text) else ""
