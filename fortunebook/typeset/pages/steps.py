"""Draws the steps of a solution, in columns."""

import functools
import re
from collections.abc import Iterator

from fortunebook.games.answers.answer_words import RANGE_DASH
from fortunebook.games.answers.notation import Clause, Phrase, Piece, Step, Verb, clauses
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, stack, stamp
from fortunebook.typeset.engine.columns import balanced, how_many_fit, require_width
from fortunebook.typeset.engine.punctuation import unmarked
from fortunebook.typeset.engine.text import (
    Word,
    in_a_row,
    line_width,
    lines,
    paragraph,
    unbroken,
    word,
)
from fortunebook.typeset.engine.theme import BOLD, Theme

MOST_ROWS = 12  # that stay together
TALLEST_UNBROKEN = 0.5  # of a page
UNDER_COLUMNS = 0.55  # ems. With less, Poppler copies them mixed with what follows
_LEAST_COLUMN = 11  # ems
LEADING = 1.21  # at most: steps are short lines
CLOSER_LEADING = 1.14  # the least that keeps the badges of majors apart
_CARD_ROOM = 2.2  # ems: enough for any card
_BESIDE_A_DASH = 0.1  # ems
_AFTER_THE_NUMBER = 0.35  # ems
_UNDER_A_STEP = 0.1  # ems
_BANKING = (Verb.BANK, Verb.FINISH)  # set light, so that the moves stand out


def column_gap(theme: Theme) -> float:
    return 0.9 * theme.layout.type.key


def columns(theme: Theme, most: int, least_ems: float = _LEAST_COLUMN) -> tuple[int, float]:
    """How many columns there is room for, and their width."""
    gap = column_gap(theme)
    fitting = int((theme.width + gap) // (least_ems * theme.layout.type.key + gap))
    count = max(1, min(most, fitting))
    return count, (theme.width - (count - 1) * gap) / count


def in_columns(theme: Theme, boxes: list[Box], count: int, width: float) -> list[Box]:
    """Very many steps make several boxes, between which a page may end."""
    require_width(boxes, width)
    parts = []
    while boxes:
        taken = max(1, how_many_fit(boxes, count, TALLEST_UNBROKEN * theme.height))
        part, boxes = boxes[:taken], boxes[taken:]
        side_by_side = balanced(part, count, width, column_gap(theme), stack(part).height)
        parts.append(stack([side_by_side, UNDER_COLUMNS * theme.layout.type.key]))
    return parts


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
    indent = number.width + _AFTER_THE_NUMBER * style.size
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
    parts[-1].height += _UNDER_A_STEP * style.size
    return parts


def _lined_up(theme: Theme, step: Step, width: float) -> list[list[Word]]:
    """The words of its clauses, in groups that each start a line."""
    muted = theme.style("label", "key", "muted")
    groups: list[list[Word]] = []
    for clause in clauses(step):
        words = _words(theme, clause, width)
        if groups:
            *others, last = groups[-1]
            joined = [*others, word(*last.pieces, _semicolon(muted)), *words]
            if line_width(joined, muted) <= width:
                groups[-1] = joined
                continue
        groups.append(words)
    return groups


def _semicolon(style: Style) -> Text:
    """With the space that the language puts between a word and it."""
    return Text(unmarked("word;").removeprefix("word"), style)


@functools.lru_cache(maxsize=1024)
def _number(theme: Theme, number: int) -> Box:
    muted = theme.style("label", "key", "muted")
    return stamp(stack([paragraph(theme, f"{number}.", muted)], muted.width("88."), align=1))


def _words(theme: Theme, clause: Clause, width: float) -> list[Word]:
    """A line may break only at a space, and a last word or card is never alone on one."""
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
    would_strand_the_verb = len(words) <= 3 and not isinstance(clause.pieces[-1], str)
    if len(clause.pieces) > 1 and not would_strand_the_verb:
        words[-2:] = unbroken(words[-2:], muted, width)
    return words


def _split_at_spaces(clause: Clause) -> Iterator[Piece]:
    for piece in clause.pieces:
        if isinstance(piece, str):
            yield from re.findall(" |[^ ]+", unmarked(piece))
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
            words += _with_no_place(theme, phrase, phrase is phrases[-1], is_light)
    return words


@functools.lru_cache(maxsize=4096)
def _with_no_place(theme: Theme, phrase: Phrase, is_last: bool, light: bool) -> tuple[Word, ...]:
    """Such as "2P 3P," or "2P–6P,". No comma follows the clause's last phrase."""
    muted = theme.style("label", "key", "muted")
    ending = _mark(theme, phrase.mark) if is_last else [Text(",", muted)]
    *others, last = _faces(theme, phrase, light)
    if light and len(others) == 1:  # a pair to bank stays on one line, as a range does
        return (word(*others, Text(" ", muted), last, *ending),)
    return (*map(word, others), word(last, *ending))


def _range(theme: Theme, first: Box, last: Box) -> Box:
    """The dash keeps clear of the badges of majors."""
    style = theme.style("label", "key")
    margin = Box(_BESIDE_A_DASH * style.size, 0)
    pieces: list[Text | Box] = [first, margin, Text(RANGE_DASH, style), margin, last]
    return stamp(in_a_row(pieces, baseline=0, height=style.size))


def _faces(theme: Theme, phrase: Phrase, light: bool = False) -> list[Box]:
    """A range is one."""
    size = theme.style("label", "key").size
    faces = [inline_cards.card(theme, card, size, light) for card in phrase.cards]
    for at in phrase.cruxes:
        faces[at] = inline_cards.underlined(theme, phrase.cards[at], size)
    return [_range(theme, faces[0], faces[-1])] if phrase.is_range else faces


def _mark(theme: Theme, mark: str) -> list[Text]:
    if not mark:
        return []
    return [Text(f"  {mark}", theme.variant(theme.style("label", "key"), BOLD))]


def _move(theme: Theme, phrase: Phrase, width: float) -> list[Word]:
    """The last card stays with the places, unless the column is too narrow for that."""
    source, target = unmarked(phrase.source), unmarked(phrase.target)
    *others, last = _faces(theme, phrase)
    before = [word(face) for face in others]
    whole = word(_tabbed(theme, last, len(others) + 1), _route(theme, source, target, phrase.mark))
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
    note = Text(f"({unmarked(phrase.source)})", muted)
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
