"""Puts passages together as one position, or finds what is wrong with them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fortunebook.games import get_typed_forms
from fortunebook.games.referee import Game, Oddity, Overfull
from fortunebook.games.typed_forms import Piles, TypedDeal
from fortunebook.lexicon import names
from fortunebook.lexicon.answer_words import UNSEEN
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import EMPTY_WORDS
from fortunebook.lexicon.labels import SOLVITAIRE, TABLEAU
from fortunebook.lexicon.own_output import WIDTH
from fortunebook.lexicon.passages import Passage, with_one_tableau
from fortunebook.lexicon.tokens import Kind, Token
from fortunebook.reading import narrow, which_game
from fortunebook.reading.card_checks import CardCount
from fortunebook.reading.deal import Deal
from fortunebook.table import FOUNDATION, Place, Position


class Assembled(NamedTuple):
    """One way to read a text."""

    deal: Deal
    choice: which_game.Choice

    @property
    def is_whole_deal(self) -> bool:
        return self.deal.game.is_deal(self.deal.position)

    @property
    def is_reachable(self) -> bool:
        game = self.deal.game
        return get_typed_forms(game).doubt(game, self.deal.position) is None


def assemble(
    passages: list[Passage], games: list[Game], named: tuple[str, ...], has_header: bool = False
) -> Assembled:
    """As a position of the one of these games that fits best. A title has `named` some."""
    typed = TypedDeal(
        passages=[each for each in passages if each.label not in (FOUNDATION, WIDTH)],
        tops=[card for each in passages if each.label == FOUNDATION for card in each.cards],
        named=named,
        width=narrow.width_of(passages),
        has_header=has_header,
    )
    if not typed.is_narrow:
        typed = typed._replace(passages=with_one_tableau(typed.passages))
    choice = which_game.recognized(games, typed)
    game = choice.game
    typed = typed._replace(passages=get_typed_forms(game).labeled(game, typed))
    typed = typed._replace(in_play=_is_in_play(game, typed))
    tokens = [token for passage in passages for token in passage.tokens]
    suits = names.suits_of(game.suits, (token.ending for token in tokens if token.ending))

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
    if layout_faults and choice.rivals and not game.width:  # the advice may be for the wrong game
        layout_faults = [*layout_faults, choice.question()]
    _refuse(layout_faults)

    position = _position(
        game, typed, piles, counted, unseen_at=face_down[0].label if unseen else None
    )
    oddities = game.oddities(position, typed.in_play)
    _refuse([_oddity_fault(game, suits, oddity, piles) for oddity in oddities])
    order_is_made_up = unseen > 0 and len(position[face_down[0].label]) > 1
    return Assembled(Deal(game, position, suits, unseen=order_is_made_up), choice)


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
    passages = typed.passages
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
