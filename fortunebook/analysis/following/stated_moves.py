"""One move as a player wrote it, in one position: what it can mean, and why it is illegal."""

from enum import Enum, auto
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.answers import bank_to
from fortunebook.games.answers.notation import TURN
from fortunebook.games.referee import Game
from fortunebook.games.refusals import Refusal
from fortunebook.reading.moves.move_words import NAMED_SPACES
from fortunebook.reading.moves.stated import ALL, SPACE, Stated
from fortunebook.table import CELL, FOUNDATION, Move, Pile, Place, Position


class Obstacle(Enum):
    """What stops a stated move, where the referee has no refusal to give.

    Beside each is the `card`, `place` or `rank` that comes with it.
    """

    NOTHING_TO_BANK = auto()
    NONE_OF_THE_RANK = auto()  # the rank that was to be banked
    NOTHING_TO_TURN = auto()  # in this game
    NO_SPACE = auto()
    NO_SUCH_PILE = auto()  # the number that was given as its source
    EMPTY_SOURCE = auto()  # that place
    HOST_NOT_EXPOSED = auto()  # the card that it should go on
    HOST_OUT_OF_PLAY = auto()  # the same, and where it lies
    RULED_OUT = auto()  # it is legal here, but no reading of the earlier moves allows it
    BANKED_EARLIER = auto()  # a card that it names, and that the earlier moves need banked


class Blocked(NamedTuple):
    obstacle: Obstacle
    card: Card | None = None
    place: Place | None = None
    rank: int = 0


WhyIllegal = Refusal | Blocked


def meanings(game: Game, position: Position, stated: Stated) -> list[Move]:
    """The moves, legal or not, that fill in the card, the source or the place of a host.

    With a 7H in piles 1 and 2, and 8H exposed in pile 3, "7H on 8H" has two meanings.
    """
    moves = []
    for card in _cards(game, position, stated):
        sources = [stated.source] if stated.source else position.places_of(card)
        if not sources:
            sources = [FOUNDATION]  # the referee will say that the card is banked
        targets = _targets(game, position, card, stated.target)
        moves += [Move(card, source, target) for source in sources for target in targets]
    return moves


def _cards(game: Game, position: Position, stated: Stated) -> Pile:
    """A move that names no card takes the top one of its source, or any one in the cells."""
    pile = position[stated.source] if stated.source in game.places else ()
    if stated.card is None:
        return pile if stated.source == CELL else pile[-1:]
    is_still_to_turn = stated.turns_until and stated.card in pile
    return pile[-1:] if is_still_to_turn else (stated.card,)


def _targets(game: Game, position: Position, card: Card, target: Place | Card) -> list[Place]:
    if target == SPACE:
        named = [place for place in NAMED_SPACES if place in game.places]
        return [place for place in (*game.tableau, *named) if not position[place]]
    if isinstance(target, Place):
        return [target]
    showing = [place for place in game.places if position.top(place) == target]
    places = [place for place in showing if place not in game.face_down]
    if CELL in places and game.cells > 1:  # the card would go beside its host, and not on it
        places.remove(CELL)
    if target in game.banked_after(card) and target in position[FOUNDATION]:
        return [*places, FOUNDATION]  # so "3C on 2C" banks 3C, if that is where 2C lies
    return places


def is_carried_already(game: Game, position: Position, stated: Stated) -> bool:
    """Whether this is a later card of a run that has moved as one."""
    if not game.runs or stated.follows is None or stated.card is None:
        return False
    place = position.place_of(stated.follows)
    if place not in game.tableau:
        return False
    return stated.card in position.carried(Move(stated.follows, place, place))


def is_never_legal(game: Game, stated: Stated) -> bool:
    """Whether a move is illegal on its face, wherever the cards lie."""
    card, source, target = stated.card, stated.source, stated.target
    known = (*game.places, FOUNDATION, None, ALL, SPACE)
    if not isinstance(target, Card):
        return source not in known or target not in known
    if card is None or stated.backwards:
        return False
    return not game.goes_on(card, target) and target not in game.banked_after(card)


def why_illegal(game: Game, position: Position, stated: Stated) -> WhyIllegal:
    """Why a stated move, which no reading could make, is illegal in this position."""
    if stated.rank:
        return Blocked(Obstacle.NONE_OF_THE_RANK, rank=stated.rank)
    if stated.as_far_as is not None:
        return _why_not_so_far(game, position, stated)
    if stated.source == ALL:
        return Blocked(Obstacle.NOTHING_TO_BANK)
    if (stated.source, stated.target) == TURN and not game.face_down:
        return Blocked(Obstacle.NOTHING_TO_TURN)
    if moves := meanings(game, position, stated):
        return _nearest_miss(game, position, moves) or Blocked(Obstacle.RULED_OUT)
    if stated.card is None:
        source = stated.source
        if source and source.isdecimal() and source not in game.tableau:
            return Blocked(Obstacle.NO_SUCH_PILE, place=source)
        if source not in game.places or not position[source]:
            return Blocked(Obstacle.EMPTY_SOURCE, place=source)
    if isinstance(stated.target, Card):
        return _why_no_host(position, stated.target)
    return Blocked(Obstacle.NO_SPACE)


def _why_not_so_far(game: Game, position: Position, stated: Stated) -> WhyIllegal:
    """What stops a "bank to", once it has banked all that it can."""
    owed, *_ = bank_to.cards_meant(game, position, stated.as_far_as or (), stated.card)
    while moves := bank_to.moves_toward(game, position, owed, last=stated.card):
        position, _ = game.after_forced_moves(position.after(moves[0]))
        owed = bank_to.without(owed, moves[0].card)
    for card in owed:
        tries = [Move(card, place, FOUNDATION) for place in position.places_of(card)]
        if tries and (refusal := _nearest_miss(game, position, tries)):
            return refusal
    return Blocked(Obstacle.RULED_OUT)


def _nearest_miss(game: Game, position: Position, moves: list[Move]) -> Refusal | None:
    """Of equal cards, the player means one that is face up and exposed, if there is one."""

    def remoteness(move: Move) -> tuple[bool, bool, bool]:
        in_reach = game.movable(position, move.source) if move.source in game.places else ()
        is_in_reach = move.card in in_reach
        return move.source in game.face_down, not is_in_reach, move.target not in game.tableau

    return game.refusal(position, min(moves, key=remoteness))


def _why_no_host(position: Position, host: Card) -> Blocked:
    places = position.places_of(host)
    if not places:
        return Blocked(Obstacle.HOST_OUT_OF_PLAY, card=host, place=FOUNDATION)
    if all(place in (*TURN, CELL) for place in places):
        return Blocked(Obstacle.HOST_OUT_OF_PLAY, card=host, place=places[0])
    return Blocked(Obstacle.HOST_NOT_EXPOSED, card=host)
