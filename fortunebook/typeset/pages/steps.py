"""Draws the steps of a solution, in columns."""

import functools
import math
from collections.abc import Iterator
from dataclasses import replace

from fortunebook.games.content import is_spread_out
from fortunebook.games.notation import Clause, Phrase, Step, clauses
from fortunebook.games.referee import Game
from fortunebook.lexicon.answer_words import AFTER_STEP
from fortunebook.table import Place, Position
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Box, Role, Text, beside, panel, stack
from fortunebook.typeset.engine.text import Word, lines, paragraph, word
from fortunebook.typeset.engine.theme import Theme

_MOST_ROWS = 12  # that stay together
_LEAST_COLUMN = 11  # ems
_LEADING = 1.21  # at most: steps are short lines
_CARD_ROOM = 2.2  # ems: enough for any card
_NOTHING = "–"
_LAST_STEPS = 12  # of an answer need no checkpoint


def column_gap(theme: Theme) -> float:
    return 0.9 * theme.layout.type.key


def columns(theme: Theme, most: int, least_ems: float = _LEAST_COLUMN) -> tuple[int, float]:
    """How many columns there is room for, and their width."""
    gap = column_gap(theme)
    fitting = int((theme.width + gap) // (least_ems * theme.layout.type.key + gap))
    count = max(1, min(most, fitting))
    return count, (theme.width - (count - 1) * gap) / count


@functools.lru_cache(maxsize=64)
def close_set(theme: Theme) -> Theme:
    """The same theme, with less space between lines."""
    sizes = theme.layout.type
    closer = sizes.model_copy(update={"leading": min(sizes.leading, _LEADING)})
    return replace(theme, layout=theme.layout.model_copy(update={"type": closer}))


def step_boxes(theme: Theme, step: Step, width: float) -> list[Box]:
    """The number, then a line for the move and one for each banking and fill that follows.

    It is one box, unless it has so many lines that it may have to break.
    """
    theme = close_set(theme)
    style = theme.style("label", "key")
    number = paragraph(theme, f"{step.number}.", theme.style("label", "key", "muted"))
    margin = stack([number], style.width("88."), align=1)
    indent = margin.width + 0.35 * style.size
    room = width - indent
    rows = []
    for clause in clauses(step):
        rows += lines(theme, _words(theme, clause, room), style, room)
    first, *rest = (stack(rows[at : at + _MOST_ROWS]) for at in range(0, len(rows), _MOST_ROWS))
    parts = [beside([margin, indent - margin.width, first])]
    parts += [beside([indent, each]) for each in rest]
    parts[-1].height += 0.1 * style.size
    for part in parts:
        part.role = Role.PARAGRAPH
    return parts


def _words(theme: Theme, clause: Clause, width: float) -> Iterator[Word]:
    muted = theme.style("label", "key", "muted")
    lead = " ".join(clause.lead)
    yield from (word(Text(each, muted)) for each in lead.split())
    indent = muted.width(f"{lead} ")
    for phrase in clause.phrases:
        if phrase.route:
            yield from _move(theme, phrase, phrase.route, width)
        elif phrase.note:
            is_last = phrase is clause.phrases[-1]
            yield from _noted(theme, phrase, width, indent, is_last)
            indent = 0
        elif phrase.cards:
            *others, last = _faces(theme, phrase)
            yield from map(word, others)
            yield word(last, *_mark(theme, phrase))


def _faces(theme: Theme, phrase: Phrase) -> list[Box]:
    size = theme.style("label", "key").size
    return [inline_cards.card(theme, card, size) for card in phrase.cards]


def _mark(theme: Theme, phrase: Phrase) -> list[Text]:
    if not phrase.mark:
        return []
    return [Text(f"  {phrase.mark}", theme.variant(theme.style("label", "key"), "*"))]


def _move(theme: Theme, phrase: Phrase, route: tuple[Place, Place], width: float) -> list[Word]:
    """The last card stays with the places, unless the column is too narrow for that."""
    style = theme.style("label", "key")
    source, target = route
    *others, last = _faces(theme, phrase)
    tab = Box(max(0.25 * style.size, _CARD_ROOM * style.size - len(phrase.cards) * last.width), 0)
    arrow = inline_cards.arrow(theme, style)
    mark = _mark(theme, phrase)
    whole = word(last, tab, Text(f" {source} ", style), arrow, Text(f" {target}", style), *mark)
    if whole.width <= width:
        return [*map(word, others), whole]
    parts = [word(Text(f"{source} ", style), arrow), word(Text(target, style), *mark)]
    return [*map(word, others), word(last), *parts]


def _noted(
    theme: Theme, phrase: Phrase, width: float, indent: float, is_last: bool
) -> Iterator[Word]:
    """Cards with their place, as in "2P 3P (3),", in groups that fit on a line. Each has the place.

    The first line has `indent` less room. No comma follows the clause's last group.
    """
    muted = theme.style("label", "key", "muted")
    space = Text(" ", muted)
    note = Text(phrase.note, muted)
    comma = Text(",", muted)
    mark = _mark(theme, phrase)

    groups: list[list[Text | Box]] = [[]]
    for face in _faces(theme, phrase):
        longer = word(*groups[-1], face, space, note, *mark, comma)
        if groups[-1] and indent + longer.width > width:
            groups.append([])
            indent = 0
        groups[-1] += [face, space]

    for group in groups:
        ending = [note, *mark] if group is groups[0] else [note]
        if not is_last or group is not groups[-1]:
            ending.append(comma)
        whole = word(*group, *ending)
        if whole.width <= width:
            yield whole
        else:
            yield word(*group[:-1])
            yield word(*ending)


def has_checkpoint(theme: Theme, step: Step, steps_in_all: int) -> bool:
    is_due = step.number % theme.layout.answers.checkpoint_every == 0
    return is_due and steps_in_all - step.number >= _LAST_STEPS


def checkpoint(theme: Theme, step: Step, width: float) -> Box:
    """The exposed card of each place, and the foundations, after a step."""
    theme = close_set(theme)
    game = theme.game
    position = step.position
    style = theme.style("label", "small")
    padding = 0.3 * style.size
    inner = width - 2 * padding

    rows = [paragraph(theme, f"*{AFTER_STEP} {step.number}*", style, inner)]
    entries = [_numbered_top(theme, position, place) for place in game.tableau]
    fitting = max(1, int(inner // max(entry.width for entry in entries)))
    row_count = math.ceil(len(entries) / fitting)
    across = math.ceil(len(entries) / row_count)
    for at in range(0, len(entries), across):
        rows.append(beside(stack([entry], inner / across) for entry in entries[at : at + across]))

    others = [f"{place}:\xa0{_shown(game, position, place)}" for place in game.other_places]
    banked = [card.tag for card in game.foundation_tops(position) if card not in game.starters]
    rows.append(paragraph(theme, " · ".join(others), style, inner))
    rows.append(paragraph(theme, f"banked: {' '.join(banked) or _NOTHING}", style, inner))
    table = stack(rows, inner).cast(Role.PARAGRAPH)
    framed = panel(table, padding, fill=None, stroke=theme.color("rule"))
    return stack([padding / 2, framed, padding])


def _numbered_top(theme: Theme, position: Position, place: Place) -> Box:
    """Such as "3: 7C". All are of one width, so that they line up in columns.

    The colon keeps a row of them from reading as a move when the answer is copied.
    """
    muted = theme.style("label", "small", "muted")
    style = theme.style("label", "small")
    number = stack([paragraph(theme, f"{place}:", muted)], muted.width("88:"), align=1)
    top = paragraph(theme, _shown(theme.game, position, place), style)
    return beside([number, style.width(" "), stack([top], _CARD_ROOM * style.size)])


def _shown(game: Game, position: Position, place: Place) -> str:
    """A place's exposed card; or, for a stock, how many it has."""
    if place in game.face_down or is_spread_out(game, position, place):
        return f"{len(position[place])}\xa0left"
    card = position.top(place)
    return card.tag if card else _NOTHING
