"""Reads the lines of one deal or position.

The plain reading stands, unless it fails or is a position that no play could reach. Then the labels
are given other cards. If that can be done in two ways, the user is asked.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise

from fortunebook.cards import ACE
from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.referee import Game
from fortunebook.reading.deals import narrow, other_readings, solvitaire
from fortunebook.reading.deals.passages import Passage, passages_of
from fortunebook.reading.deals.which_game import Recognized, choose
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import label_at
from fortunebook.reading.names import MOST_CARDS
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.tokens import Kind, Line, Token
from fortunebook.table import FOUNDATION

_MOST_TOKENS = 5_000  # in one deal
_MOST_READINGS = 16  # of each kind
_LEAST_IN_A_HEADER = 5  # numbers
_ACES_OF_A_DECK = 4

Chooser = Callable[[list[Passage]], Recognized]


def read(lines: list[Line], games: list[Game], named: tuple[str, ...]) -> Recognized:
    """The `lines` are without their notes, and without the title that has `named` some games."""
    if sum(len(line.tokens) for line in lines) > _MOST_TOKENS:
        raise Unreadable(f"from line {lines[0].number} on, there is far too much for one deal")
    chooser = partial(choose, games=games, named=named)
    if solvitaire.lines_of_board(lines):
        return chooser(solvitaire.passages_of(lines))

    rows = [line.tokens for line in lines]
    if any(token.word == WIDTH for row in rows for token in row):
        passages = passages_of(rows)
        width = narrow.width_of(passages)
        if width and width.piles in NARROW_WIDTHS:  # such a table has no header and no row of Aces
            return _plain_or_other(passages, chooser)

    without_headers = [row for row in rows if not _is_header(row)]
    if len(without_headers) in (0, len(rows)):
        return _plain_or_other(_whole_table(rows), chooser)
    try:
        return _plain_or_other(_whole_table(without_headers), partial(chooser, has_header=True))
    except Unreadable as first_error:
        try:  # a run of majors looks like a header
            return _plain_or_other(_whole_table(rows), chooser)
        except Unreadable:
            raise first_error from None


# Which cards each label takes


def _plain_or_other(passages: list[Passage], chooser: Chooser) -> Recognized:
    plain = _readable([passages], chooser)
    has_piles = other_readings.has_piles(passages)
    if plain and has_piles and plain[0].is_reachable:
        return plain[0]
    if sum(len(passage.cards) for passage in passages) > MOST_CARDS:
        return chooser(passages)

    whole_deals = _readable(other_readings.as_whole_deals(passages), chooser)
    others = [reading for reading in whole_deals if reading.is_whole_deal]
    if not (plain and has_piles):
        others += _readable(other_readings.with_a_short_label(passages), chooser)
    if len({reading.deal.position for reading in others}) > 1:
        raise Unreadable(
            f"from line {passages[0].line} on, it is not clear which cards are the piles; "
            "label those 'tableau:'"
        )
    if others:
        return others[0]
    if has_piles:
        return chooser(passages)  # as it stands, or for its faults

    # A late position may have no piles. More often they have a fault, and lie under another label.
    if plain and not any(map(other_readings.may_hide_piles, passages)):
        deal = plain[0].deal
        if deal.game.cards_left(deal.position) < len(deal.game.deck):
            return plain[0]
    chooser(next(other_readings.with_a_short_label(passages), passages))  # for its faults, if any
    longest = max(passages, key=lambda passage: len(passage.cards))
    raise Unreadable(
        f"from line {longest.line} on, all cards go to the {longest.label}, and none to the piles; "
        "label those 'tableau:'"
    )


def _readable(readings: Iterable[list[Passage]], chooser: Chooser) -> list[Recognized]:
    found = []
    for passages in islice(readings, _MOST_READINGS):
        with suppress(Unreadable):
            found.append(chooser(passages))
    return found


# From lines to passages


def _is_header(row: list[Token]) -> bool:
    """The numbers of the columns or piles in order, with no other words than those of places."""
    for at, token in enumerate(row):
        is_plain = token.kind in (Kind.NUMBER, Kind.MARK) or token.is_empty_place
        if token.text == ":" or not (is_plain or (token.kind == Kind.WORD and label_at(row, at))):
            return False
    numbers = [token.rank for token in row if token.kind == Kind.NUMBER]
    counts_up = all(right == left + 1 for left, right in pairwise(numbers))
    return counts_up and len(numbers) >= _LEAST_IN_A_HEADER


def _whole_table(rows: list[list[Token]]) -> list[Passage]:
    """The passages of a whole table. A row of its only four Aces is its foundations."""
    aces = [
        token for row in rows for token in row if token.kind == Kind.MINOR and token.rank == ACE
    ]
    labeled = []
    for row in rows:
        if len(aces) == _ACES_OF_A_DECK and aces == [
            each for each in row if each.kind != Kind.MARK
        ]:
            labeled.append([Token(Kind.WORD, FOUNDATION, row[0].line), *aces])
        else:
            labeled.append(row)
    return [passage for passage in passages_of(labeled) if not passage.is_blank]
