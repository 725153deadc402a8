"""What the stated moves that are still to come ask of the table.

It tells the search of readings which banking no later move will miss, and which would make one
of them illegal, long before that move is reached.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.answers.notation import TURN
from fortunebook.games.referee import Game
from fortunebook.reading.moves.stated import ALL, SPACE, Stated
from fortunebook.table import CELL, FOUNDATION, Place, Position

_ANYWHERE = "anywhere"  # the place of a card, where a move does not give it

_Claims = dict[Card, frozenset[Place]]
"""Where cards are wanted, without being brought there by a stated move."""


class Ahead(NamedTuple):
    """With "6C 2 -> 4" ahead, 6C is needed at 2. And 7C is of use at 4, unless 4 is empty then."""

    needs: _Claims  # the moves are illegal unless these are met
    likely_needs: _Claims  # those and more, needed unless a move is a fill that is not called one
    uses: _Claims  # all that may be of use
    named_places: frozenset[Place]
    cardless_places: frozenset[Place]  # those of the moves that name no card
    turns: int  # how many cards are taken from the stock, at least
    turns_after: dict[Place, int]  # how many of those follow the next move that names each pile

    def may_use(self, card: Card, place: Place) -> bool:
        """Whether a move ahead may move this card from this place, or build on it there."""
        uses = self.uses.get(card, ())
        return place in uses or _ANYWHERE in uses or place in self.cardless_places


def look_ahead(game: Game, stated: list[Stated]) -> list[Ahead]:
    """What lies ahead before each stated move, and after the last."""
    nothing = Ahead(
        needs={},
        likely_needs={},
        uses={},
        named_places=frozenset(),
        cardless_places=frozenset(),
        turns=0,
        turns_after={},
    )
    from_the_end = [nothing]
    for move in reversed(stated):
        from_the_end.append(_preceded_by(game, from_the_end[-1], move))
    return from_the_end[::-1]


def can_be_met(game: Game, claims: _Claims, position: Position, card: Card) -> bool:
    """Whether this card lies at all the places that claim it, or may yet be turned or filled in."""
    for place in claims.get(card, ()):
        places = (place, *game.other_places) if place in game.places else game.places
        if not any(card in position[each] for each in places):
            return False
    return True


def _preceded_by(game: Game, ahead: Ahead, move: Stated) -> Ahead:
    named = list(_named_cards(move))
    hosts = list(_hosts(game, move))
    if move.backwards:
        hosts += [*_named_cards(move.backwards), *_hosts(game, move.backwards)]
    places = {each for each in (move.source, move.target) if isinstance(each, Place)}
    named_places = ahead.named_places | places

    # Where fills are forced, no pile is empty until the last card outside the piles is played.
    # So a host must be there. Where any of several would do, none of them is needed.
    is_never_empty = game.forced_fill and not named_places.isdisjoint(TURN)
    likely_hosts = hosts if is_never_empty and len(hosts) == 1 and not move.is_fill else []
    needed_hosts = likely_hosts if move.source in game.tableau else []

    # The top card of a pile is of use to the next move that names the pile, or else to none.
    settled = places.intersection(game.tableau)
    cardless_places = ahead.cardless_places - settled
    if move.card is None and move.source != ALL and move.source not in game.face_down:
        cardless_places |= places
    if game.supermoves and _may_carry(game, move) and ahead.cardless_places:
        cardless_places |= {move.source} if move.source else set(game.tableau)
    # A run may carry a card to where it is of use, and the move does not name that card.
    later_uses = _not_met_by(game, move, ahead.uses) if _may_carry(game, move) else ahead.uses
    return Ahead(
        needs=_with(_not_met_by(game, move, ahead.needs), named + needed_hosts),
        likely_needs=_with(_not_met_by(game, move, ahead.likely_needs), named + likely_hosts),
        uses=_with(_not_at(settled, later_uses), named + hosts),
        named_places=named_places,
        cardless_places=cardless_places,
        turns=ahead.turns + 1 if move.source in game.face_down else ahead.turns,
        turns_after=ahead.turns_after | dict.fromkeys(settled, ahead.turns),
    )


def _may_carry(game: Game, move: Stated) -> bool:
    return game.runs or (game.supermoves and CELL not in (move.source, move.target))


def _named_cards(move: Stated) -> Iterator[tuple[Card, Place]]:
    for card in filter(None, (move.card, move.top)):
        yield card, _ANYWHERE if move.source in (None, ALL) else move.source
    if isinstance(move.target, Card):
        yield move.target, _ANYWHERE
    for card in move.as_far_as or ():
        yield card, _ANYWHERE


def _hosts(game: Game, move: Stated) -> Iterator[tuple[Card, Place]]:
    """The cards that it may be built on, if it gives only their place."""
    is_a_turn = move.source in game.face_down
    if move.card and move.target in game.places and move.target != CELL and not is_a_turn:
        for host in game.hosts_of(move.card):
            yield host, move.target


def _not_met_by(game: Game, move: Stated, claims: _Claims) -> _Claims:
    """The claims of later moves, but where this one may meet them, the card may lie anywhere."""
    if move.target == FOUNDATION or move.source in game.face_down:
        return claims
    moves_just_its_card = not _may_carry(game, move) and not move.backwards
    if move.card and moves_just_its_card:
        brought = [move.card] if move.card in claims else []
    elif move.card and not move.backwards and game.supermoves:
        brought = [card for card in claims if card == move.card or card.rank < move.card.rank]
    else:
        brought = list(claims)
    met = game.places if move.target == SPACE or isinstance(move.target, Card) else [move.target]
    return claims | {
        card: claims[card].difference(met) | {_ANYWHERE}
        for card in brought
        if not claims[card].isdisjoint(met)
    }


def _not_at(places: set[Place], claims: _Claims) -> _Claims:
    return claims | {card: at - places for card, at in claims.items() if not at.isdisjoint(places)}


def _with(claims: _Claims, added: list[tuple[Card, Place]]) -> _Claims:
    claims = dict(claims)
    for card, place in added:
        claims[card] = claims.get(card, frozenset()) | {place}
    return claims
