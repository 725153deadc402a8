"""Draws the step on which a game turns, with its note, on a tinted ground."""

from collections.abc import Sequence

from fortunebook.games.answers.answer_words import CRUX, has_full_stop
from fortunebook.games.answers.notation import Step
from fortunebook.language import say
from fortunebook.typeset.engine.boxes import Box, Rect, Role, Style, stack
from fortunebook.typeset.engine.text import escaped, own_lines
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
    boxes = [on_a_tint(theme, part, width) for part in parts]
    boxes[-1].height += padding
    return boxes


def on_a_tint(theme: Theme, part: Box, width: float) -> Box:
    """The bar at its left marks it where the tint does not print."""
    size = theme.style("label", "key").size
    bar = _BAR * size
    box = Box(width, part.height)
    box.put(0, 0, Rect(width, part.height, fill=theme.color("tint")))
    box.put(0, 0, Rect(bar, part.height, fill=theme.color("accent")))
    return box.put(bar + _PADDING * size, 0, part)


def note_in_words(text: str) -> str:
    """It ends with a full stop, which parts it from any moves that a player adds to a copy."""
    stop = "" if has_full_stop(text) else "."
    return f"*{say(CRUX)}* {escaped(text.strip())}{stop}"


def _note(theme: Theme, text: str, style: Style, width: float) -> list[Box]:
    rows = own_lines(theme, note_in_words(text), style, width)
    identity = object()
    return [
        stack(row.cast(Role.PARAGRAPH, joins=identity) for row in rows[at : at + MOST_ROWS])
        for at in range(0, len(rows), MOST_ROWS)
    ]
