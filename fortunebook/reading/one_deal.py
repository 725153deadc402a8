"""Puts one deal or position together from its lines, or finds what is wrong with them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from fortunebook.cards import ACE
from fortunebook.games import get_typed_forms
from fortunebook.games.referee import NARROW_WIDTHS, Game, Oddity, Overfull
from fortunebook.games.typed_forms import Piles, TypedDeal
from fortunebook.lexicon import names, solvitaire
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import EMPTY_WORDS
from fortunebook.lexicon.labels import SOLVITAIRE, TABLEAU, WIDTH
from fortunebook.lexicon.passages import Passage, passages_of
from fortunebook.lexicon.tokens import UNSEEN, Kind, Line, Token, count
from fortunebook.reading import narrow, which_game
from fortunebook.reading.card_checks import CardCount
from fortunebook.reading.deal import Deal
from fortunebook.table import FOUNDATION, Place, Position

_MOST_TOKENS = 5_000  # in one deal
_LEAST_IN_A_HEADER = 5  # numbers
_ACES_OF_A_DECK = 4


def read(lines: list[Line], games: list[Game], title: str) -> Deal:
    """A deal of the game that fits best. The `lines` are without their titles and notes."""
    first_line = lines[0].number
    if sum(len(line.tokens) for line in lines) > _MOST_TOKENS:
        raise Unreadable(Fault(Topic.FAR_TOO_MUCH, first_line))
    try:
        return _read(lines, games, title)
    except Unreadable as error:
        if len(lines) > 1:
            raise
        # It may be one of many in a file, so each of its faults says which.
        raise Unreadable(*(fault._replace(line=first_line) for fault in error.faults)) from None


# From lines to passages


def _read(lines: list[Line], games: list[Game], title: str) -> Deal:
    if solvitaire.is_printed_board(lines):
        return _assemble(solvitaire.passages_of(lines), games, title)

    rows = [line.tokens for line in lines]
    if any(map(narrow.has_width, rows)):
        passages = passages_of(rows)
        width = narrow.width_of(passages)
        if width and width.piles in NARROW_WIDTHS:  # such a table has no header and no row of Aces
            return _assemble(passages, games, title)

    without_headers = [row for row in rows if not _is_header(row)]
    if len(without_headers) in (0, len(rows)):
        return _assemble(_whole_table(rows), games, title)
    try:
        return _assemble(_whole_table(without_headers), games, title, has_header=True)
    except Unreadable as first_error:
        try:  # a run of majors looks like a header
            return _assemble(_whole_table(rows), games, title)
        except Unreadable:
            raise first_error from None


def _is_header(row: list[Token]) -> bool:
    """The numbers of the columns or piles in order, with no cards among them."""
    if count(row, Kind.MINOR) or any(token.text == ":" for token in row):
        return False
    numbers = [token.rank for token in row if token.kind == Kind.NUMBER]
    counts_up = all(right == left + 1 for left, right in pairwise(numbers))
    return counts_up and len(numbers) >= _LEAST_IN_A_HEADER


def _whole_table(rows: list[list[Token]]) -> list[Passage]:
    """The passages of a whole table. A row of the four Aces is its foundations, label or not."""
    aces = _row_of_aces(rows)
    if aces is None:
        return _without_blanks(rows)
    line = aces[0].line
    others = _without_blanks([row for row in rows if row is not aces])
    if any(passage.label == FOUNDATION and passage.line == line - 1 for passage in others):
        return _without_blanks(rows)
    return [*others, Passage(FOUNDATION, line, [token for token in aces if token.is_card])]


def _row_of_aces(rows: list[list[Token]]) -> list[Token] | None:
    """A row of just four Aces, if there are no other Aces."""
    aces = [
        token for row in rows for token in row if token.kind == Kind.MINOR and token.rank == ACE
    ]
    if len(aces) != _ACES_OF_A_DECK:
        return None
    for row in rows:
        if [token for token in row if token.kind != Kind.MARK] == aces:
            return row
    return None


def _without_blanks(rows: list[list[Token]]) -> list[Passage]:
    if not rows:
        return []
    return [passage for passage in passages_of(rows) if not passage.is_blank]


# From passages to a position


def _assemble(
    passages: list[Passage], games: list[Game], title: str, has_header: bool = False
) -> Deal:
    typed = TypedDeal(
        passages=[each for each in passages if each.label not in (FOUNDATION, WIDTH)],
        tops=[card for each in passages if each.label == FOUNDATION for card in each.cards],
        title=title,
        width=narrow.width_of(passages),
        has_header=has_header,
    )
    game = which_game.recognized(games, typed)
    typed = typed._replace(in_play=_is_in_play(game, typed))
    tokens = [token for passage in passages for token in passage.tokens]
    suits = names.suits_of(game.suit_names, (token.ending for token in tokens if token.ending))

    # A wrong card also spoils the sizes of the piles, so faults in the layout wait their turn.
    try:
        piles = _piles(game, typed)
        on_table = [token for pile in piles.values() for token in pile]
        layout_faults: Sequence[Fault] = ()
    except Unreadable as error:
        piles = {}
        on_table = [token for passage in typed.passages for token in passage.cards]
        layout_faults = error.faults
    face_down = [passage for passage in passages if passage.label in game.face_down]
    unseen = sum(token.text == UNSEEN for passage in face_down for token in passage.tokens)
    counted = CardCount(game, suits, on_table, typed.tops, has_unseen=unseen > 0)

    _refuse(counted.faults(_stray_words(tokens)))
    if unseen > 1 and unseen != len(counted.absent):  # one ?? stands for any number
        line = face_down[0].line
        raise Unreadable(Fault(Topic.UNSEEN_COUNT, line, found=unseen, wanted=len(counted.absent)))
    _refuse(layout_faults)

    position = _position(
        game, typed, piles, counted, unseen_at=face_down[0].label if unseen else None
    )
    oddities = game.oddities(position, typed.in_play)
    _refuse([_oddity_fault(game, suits, oddity, piles) for oddity in oddities])
    order_is_made_up = unseen > 0 and len(position[face_down[0].label]) > 1
    return Deal(game, position, suits, unseen=order_is_made_up)


def _refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise Unreadable(*faults)


def _is_in_play(game: Game, typed: TypedDeal) -> bool:
    """Whether it has foundations, or cards in a place that every deal leaves empty."""
    if game.width or typed.tops:
        return True
    deal = game.lay_out(game.deck)
    empty_places = [place for place, pile in deal.piles.items() if not pile]
    return any(passage.label in empty_places and passage.cards for passage in typed.passages)


def _stray_words(tokens: list[Token]) -> list[Token]:
    words = [token for token in tokens if token.kind == Kind.WORD]
    return [word for word in words if word.text.lower() not in EMPTY_WORDS]


def _labeled(game: Game, typed: TypedDeal) -> list[Passage]:
    """The passages, each labeled with its place or as the tableau."""
    if game.width and typed.width:
        return narrow.labeled(game, typed.passages, typed.width)
    passages = get_typed_forms(game).labeled(typed)
    if len(passages) == 1 and passages[0].is_numbered and not typed.in_play:
        return [replace(passages[0], label=TABLEAU)]  # a number in front of a whole deal
    return passages


def _piles(game: Game, typed: TypedDeal) -> Piles:
    piles: Piles = {}
    for passage in _labeled(game, typed):
        if not passage.is_tableau:
            _put(game, piles, {passage.label: passage.cards}, passage.line)
        elif passage.cards:
            _put(game, piles, get_typed_forms(game).piles(game, passage, typed), passage.line)
    return piles


def _put(game: Game, piles: Piles, more: Piles, line: int) -> None:
    """Add to the piles. The label of another game's place does no harm if it has no cards."""
    for place, cards in more.items():
        fault = Fault(Topic.NO_SUCH_PLACE, line, game=game.name, places=(place,))
        if place in game.places:
            if piles.get(place) and cards:
                raise Unreadable(fault._replace(topic=Topic.PLACE_TWICE))
            piles[place] = piles.get(place) or cards
        elif place.isdecimal() and game.width:
            raise Unreadable(fault._replace(topic=Topic.PAST_THE_WIDTH, wanted=game.width))
        elif place.isdecimal() or cards:
            raise Unreadable(fault)


def _position(
    game: Game, typed: TypedDeal, piles: Piles, counted: CardCount, unseen_at: Place | None
) -> Position:
    """The absent cards join the place that has unseen ones, in an order that is made up."""
    cards = {place: counted.cards_of(pile) for place, pile in piles.items()}
    cards[FOUNDATION] = counted.banked
    if unseen_at:
        cards[unseen_at] = sorted(cards.get(unseen_at, []) + counted.absent)
    is_typed_top_first = all(passage.label != SOLVITAIRE for passage in typed.passages)
    for place in game.face_down:
        if place in cards and is_typed_top_first:
            cards[place].reverse()
    return game.position(cards)


def _oddity_fault(game: Game, suits: names.Suits, oddity: Oddity, piles: Piles) -> Fault:
    line = piles[oddity.place][0].line
    fault = Fault(Topic.OVERFULL, line, game=game.name, places=(oddity.place,), suits=suits)
    if isinstance(oddity, Overfull):
        return fault._replace(found=oddity.cards)
    return fault._replace(topic=Topic.NEVER_BUILT, cards=(oddity.card, oddity.host))
