"""Why a move is illegal: the facts, and the one place that puts them into words.

No sentence says "above" or "below": a card that covers another is drawn lower on the page.
"""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, assert_never

from fortunebook.cards import Card, Spelling, spell
from fortunebook.english import listed
from fortunebook.table import Move, Place

if TYPE_CHECKING:
    from fortunebook.games.referee import Game


class Reason(Enum):
    """Beside each are the `cards` and `places` that its refusal carries."""

    NO_SUCH_PLACE = auto()  # that place
    NO_SUCH_CARD = auto()
    ALREADY_THERE = auto()
    ELSEWHERE = auto()  # where the card is
    BANKED = auto()
    COVERED = auto()  # the exposed card
    NOT_DUE = auto()  # the cards that it could follow onto a foundation
    BANKS_A_RUN = auto()  # the exposed card
    CELL_IN_USE = auto()
    OCCUPIED = auto()  # the card in the target
    OTHER_SUIT = auto()  # the target's exposed card
    NOT_A_NEIGHBOR = auto()  # the same
    NOT_ONE_HIGHER = auto()  # the same
    MUST_BANK = auto()  # the card to bank
    MUST_FILL = auto()  # the empty pile, and the place that fills it
    MUST_TURN = auto()
    BACK_TO_STOCK = auto()
    ONTO_WASTE = auto()


class Refusal(NamedTuple):
    reason: Reason
    move: Move
    cards: tuple[Card, ...] = ()
    places: tuple[Place, ...] = ()


def in_words(game: "Game", refusal: Refusal, spelling: Spelling = spell) -> str:
    """A sentence with no capital and no full stop, to follow a colon."""
    card = spelling(refusal.move.card)
    source = game.place_name(refusal.move.source)
    target = game.place_name(refusal.move.target)
    others = [spelling(each) for each in refusal.cards]
    places = [game.place_name(place) for place in refusal.places]
    match refusal.reason:
        case Reason.NO_SUCH_PLACE if game.width:
            return f"this narrow table has no place called {refusal.places[0]}"
        case Reason.NO_SUCH_PLACE:
            return f"{game.title} has no place called {refusal.places[0]}"
        case Reason.NO_SUCH_CARD:
            return f"{card} is not a card of this game"
        case Reason.ALREADY_THERE:
            return f"{card} is already in {target}"
        case Reason.ELSEWHERE:
            return f"{card} is in {listed(places)}, not {source}"
        case Reason.BANKED:
            return f"{card} is banked, and a banked card stays"
        case Reason.COVERED if refusal.move.source in game.face_down:
            return f"{card} is still in {source}"  # whose next card may be a secret
        case Reason.COVERED if refusal.cards[0] == refusal.move.card.shifted(-1) and not game.runs:
            return f"{card} is not exposed: {others[0]} covers it, and one card moves at a time"
        case Reason.COVERED:
            return f"{card} is not exposed: {others[0]} covers it"
        case Reason.NOT_DUE if game.decks > 1:
            return f"{card} cannot be banked: no foundation shows {others[0]}"
        case Reason.NOT_DUE:
            return f"{card} cannot be banked before {listed(others, 'or')}"
        case Reason.BANKS_A_RUN:
            return f"cards are banked one at a time, and {others[0]} covers {card}"
        case Reason.CELL_IN_USE:
            return f"{card} cannot be banked while the cell is in use"
        case Reason.OCCUPIED:
            return f"{target} holds one card, and {others[0]} is in it"
        case Reason.OTHER_SUIT:
            return f"{card} cannot go on {others[0]}: the suits differ"
        case Reason.NOT_A_NEIGHBOR:
            return f"{card} cannot go on {others[0]}: they are not one rank apart"
        case Reason.NOT_ONE_HIGHER:
            return f"{card} cannot go on {others[0]}, only on the next higher card of its suit"
        case Reason.MUST_BANK:
            return f"{others[0]} must be banked first: banking is compulsory"
        case Reason.MUST_FILL:
            return f"{places[0]} is empty, and must be filled from {places[1]} first"
        case Reason.MUST_TURN:
            return "a stock card must be turned onto the waste first"
        case Reason.BACK_TO_STOCK if game.face_down:
            return "no card returns to the stock: there is no redeal"
        case Reason.BACK_TO_STOCK:
            return "no card returns to the stock"
        case Reason.ONTO_WASTE:
            return "only the stock is turned onto the waste"
        case _:
            assert_never(refusal.reason)
