"""Draws the steps of a solution, in columns."""

import functools
import math
import re
from collections.abc import Iterator

from fortunebook.games.answers.answer_words import AFTER_STEP, short_name
from fortunebook.games.answers.notation import Clause, Phrase, Piece, Step, Verb, clauses
from fortunebook.games.content import is_spread_out
from fortunebook.games.referee import Game
from fortunebook.language import say, say_plural
from fortunebook.table import Place, Position
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Box, Role, Text, beside, panel, stack, stamp
from fortunebook.typeset.engine.text import (
    Word,
    in_a_row,
    line_width,
    lines,
    paragraph,
    unbroken,
    word,
)
from fortunebook.typeset.engine.theme import Theme

MOST_ROWS = 12  # that stay together
_LEAST_COLUMN = 11  # ems
LEADING = 1.21  # at most: steps are short lines
CLOSER_LEADING = 1.14  # the least that keeps the badges of majors apart
_CARD_ROOM = 2.2  # ems: enough for any card
_NOTHING = "–"
_LAST_STEPS = 12  # of an answer need no checkpoint
_BANKING = (Verb.BANK, Verb.BANK_TO, Verb.FINISH)  # set light, so that the moves stand out


def column_gap(theme: Theme) -> float:
    return 0.9 * theme.layout.type.key


def columns(theme: Theme, most: int, least_ems: float = _LEAST_COLUMN) -> tuple[int, float]:
    """How many columns there is room for, and their width."""
    gap = column_gap(theme)
    fitting = int((theme.width + gap) // (least_ems * theme.layout.type.key + gap))
    count = max(1, min(most, fitting))
    return count, (theme.width - (count - 1) * gap) / count


@functools.lru_cache(maxsize=64)
def close_set(theme: Theme, leading: float = LEADING) -> Theme:
    """The same theme, with less space between lines."""
    if theme.layout.type.leading <= leading:
        return theme
    return theme.changed(type={"leading": leading})


def step_boxes(theme: Theme, step: Step, width: float) -> list[Box]:
    """The number, then the move. Each banking and fill starts a line, unless all of it fits.

    It is one box, unless it has so many lines that it may have to break.
    """
    theme = close_set(theme)
    style = theme.style("label", "key")
    number = _number(theme, step.number)
    indent = number.width + 0.35 * style.size
    room = width - indent
    rows = [
        row for words in _lined_up(theme, step, room) for row in lines(theme, words, style, room)
    ]
    parts = []
    for at in range(0, len(rows), MOST_ROWS):
        body = stack(rows[at : at + MOST_ROWS])
        part = Box(indent + body.width, body.height, role=Role.PARAGRAPH)
        if at == 0:
            part.put(0, 0, number)
        parts.append(part.put(indent, 0, body))
    parts[-1].height += 0.1 * style.size
    return parts


def _lined_up(theme: Theme, step: Step, width: float) -> list[list[Word]]:
    """The words of its clauses, in groups that each start a line."""
    muted = theme.style("label", "key", "muted")
    groups: list[list[Word]] = []
    for clause in clauses(step):
        words = _words(theme, clause, width)
        if groups:
            *others, last = groups[-1]
            joined = [*others, word(*last.pieces, Text(";", muted)), *words]
            if line_width(joined, muted) <= width:
                groups[-1] = joined
                continue
        groups.append(words)
    return groups


@functools.lru_cache(maxsize=1024)
def _number(theme: Theme, number: int) -> Box:
    muted = theme.style("label", "key", "muted")
    return stamp(stack([paragraph(theme, f"{number}.", muted)], muted.width("88."), align=1))


def _words(theme: Theme, clause: Clause, width: float) -> list[Word]:
    """A line may break only at a space, and the last word of a message is never alone on one."""
    muted = theme.style("label", "key", "muted")
    words: list[Word] = []
    follows_a_space = True
    for piece in _split_at_spaces(clause):
        if piece == " ":
            follows_a_space = True
            continue
        if isinstance(piece, str):
            first, others = word(Text(piece, muted)), []
        else:
            indent = line_width(words, muted) + muted.width(" ")
            first, *others = _phrases(theme, piece, width, indent, light=clause.verb in _BANKING)
        if not follows_a_space:
            first = word(*words.pop().pieces, *first.pieces)
        words += [first, *others]
        follows_a_space = False
    if len(clause.pieces) > 1 and isinstance(clause.pieces[-1], str):
        words[-2:] = unbroken(words[-2:], muted, width)
    return words


def _split_at_spaces(clause: Clause) -> Iterator[Piece]:
    for piece in clause.pieces:
        if isinstance(piece, str):
            yield from re.findall(" |[^ ]+", piece)
        else:
            yield piece


def _phrases(
    theme: Theme, phrases: tuple[Phrase, ...], width: float, indent: float, light: bool
) -> list[Word]:
    """The words before them leave the first line `indent` less room."""
    words: list[Word] = []
    for phrase in phrases:
        is_light = light and not phrase.mark
        if phrase.target:
            words += _move(theme, phrase, width)
        elif phrase.source:
            words += _with_place(theme, phrase, width, indent, phrase is phrases[-1], is_light)
            indent = 0
        else:
            *others, last = _faces(theme, phrase, is_light)
            words += [*map(word, others), word(last, *_mark(theme, phrase.mark))]
    return words


def _faces(theme: Theme, phrase: Phrase, light: bool = False) -> list[Box]:
    size = theme.style("label", "key").size
    faces = [inline_cards.card(theme, card, size, light) for card in phrase.cards]
    for at in phrase.cruxes:
        faces[at] = inline_cards.underlined(theme, phrase.cards[at], size)
    return faces


def _mark(theme: Theme, mark: str) -> list[Text]:
    if not mark:
        return []
    return [Text(f"  {mark}", theme.variant(theme.style("label", "key"), "*"))]


def _move(theme: Theme, phrase: Phrase, width: float) -> list[Word]:
    """The last card stays with the places, unless the column is too narrow for that."""
    source, target = phrase.source, phrase.target
    *others, last = _faces(theme, phrase)
    before = [word(face) for face in others]
    whole = word(
        _tabbed(theme, last, len(phrase.cards)), _route(theme, source, target, phrase.mark)
    )
    if whole.width <= width:
        return [*before, whole]
    style = theme.style("label", "key")
    start = word(Text(f"{source} ", style), inline_cards.arrow(theme, style))
    end = word(Text(target, style), *_mark(theme, phrase.mark))
    return [*before, word(last), start, end]


@functools.lru_cache(maxsize=1024)
def _tabbed(theme: Theme, face: Box, count: int) -> Box:
    """The last of so many cards, and the space that lines up the places of single cards."""
    size = theme.style("label", "key").size
    space = max(0.25 * size, _CARD_ROOM * size - count * face.width)
    return stamp(Box(face.width + space, size).put(0, 0, face))


@functools.lru_cache(maxsize=1024)
def _route(theme: Theme, source: str, target: str, mark: str) -> Box:
    """Such as " 3 → 5"."""
    style = theme.style("label", "key")
    arrow = inline_cards.arrow(theme, style)
    pieces = [Text(f" {source} ", style), arrow, Text(f" {target}", style), *_mark(theme, mark)]
    return stamp(in_a_row(pieces, baseline=0, height=style.size))


@functools.lru_cache(maxsize=4096)
def _with_place(
    theme: Theme, phrase: Phrase, width: float, indent: float, is_last: bool, light: bool
) -> tuple[Word, ...]:
    """Cards with their place, as in "2P 3P (3),", in groups that fit on a line. Each has the place.

    The first line has `indent` less room. No comma follows the clause's last group.
    """
    muted = theme.style("label", "key", "muted")
    space = Text(" ", muted)
    note = Text(f"({phrase.source})", muted)
    comma = Text(",", muted)
    mark = _mark(theme, phrase.mark)

    groups: list[list[Text | Box]] = [[]]
    for face in _faces(theme, phrase, light):
        if groups[-1] and indent + word(*groups[-1], face, space, note, *mark, comma).width > width:
            groups.append([])
            indent = 0
        groups[-1] += [face, space]

    words = []
    for group in groups:
        ending = [note, *mark] if group is groups[0] else [note]
        if not is_last or group is not groups[-1]:
            ending.append(comma)
        whole = word(*group, *ending)
        if whole.width <= width:
            words.append(whole)
        else:
            words += [word(*group[:-1]), word(*ending)]
    return tuple(words)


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

    rows = [paragraph(theme, f"*{say(AFTER_STEP, number=step.number)}*", style, inner)]
    entries = [_numbered_top(theme, place, _shown(game, position, place)) for place in game.tableau]
    fitting = max(1, int(inner // max(entry.width for entry in entries)))
    row_count = math.ceil(len(entries) / fitting)
    across = math.ceil(len(entries) / row_count)
    for at in range(0, len(entries), across):
        rows.append(beside(stack([entry], inner / across) for entry in entries[at : at + across]))

    others = [
        # Translators: in a table of how the cards lie, as in "cell: 7C" or "stock: 12 left".
        say("{place}:\xa0{cards}", place=short_name(place), cards=_shown(game, position, place))
        for place in game.other_places
    ]
    tops = [card.tag for card in game.foundation_tops(position) if card not in game.starters]
    # Translators: in a table of how the cards lie. These are the top cards of the foundations.
    banked = say("banked: {cards}", cards=" ".join(tops) or _NOTHING)
    rows.append(paragraph(theme, " · ".join(others), style, inner))
    rows.append(paragraph(theme, banked, style, inner))
    table = stack(rows, inner).cast(Role.PARAGRAPH)
    framed = panel(table, padding, fill=None, stroke=theme.color("rule"))
    return stack([padding / 2, framed, padding])


def _numbered_top(theme: Theme, place: Place, shown: str) -> Box:
    """Such as "3: 7C". All are of one width, so that they line up in columns.

    The colon keeps a row of them from reading as a move when the answer is copied.
    """
    muted = theme.style("label", "small", "muted")
    style = theme.style("label", "small")
    number = stack([paragraph(theme, f"{place}:", muted)], muted.width("88:"), align=1)
    top = paragraph(theme, shown, style)
    return beside([number, style.width(" "), stack([top], _CARD_ROOM * style.size)])


def _shown(game: Game, position: Position, place: Place) -> str:
    """A place's exposed card; or, for a stock, how many it has."""
    if place in game.face_down or is_spread_out(game, position, place):
        # Translators: so many cards remain in the stock.
        return say_plural("{number}\xa0left", "{number}\xa0left", len(position[place]))
    card = position.top(place)
    return card.tag if card else _NOTHING
