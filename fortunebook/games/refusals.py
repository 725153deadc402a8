"""Why a move is illegal. The rule that refuses it gives the sentence, and this fills in the names.

No sentence says "above" or "below": a card that covers another is drawn lower on the page.
"""

from typing import NamedTuple

from fortunebook.cards import Spelling, spell
from fortunebook.english import listed
from fortunebook.games.definition import Definition
from fortunebook.table import Move, Pile, Place


class Refusal(NamedTuple):
    """Why a move is illegal. The `reason` is worded to follow a colon, and may have these parts:

    {card} {source} {target}   those of the move
    {cards} {any_card}         its `cards`, listed with "and" and with "or"
    {places} {as_typed}        its `places`, by their names and as the move gives them
    """

    reason: str
    move: Move
    cards: Pile = ()
    places: tuple[Place, ...] = ()


def in_words(game: Definition, refusal: Refusal, spelling: Spelling = spell) -> str:
    reason, move, cards, places = refusal
    parts = {
        "card": spelling(move.card),
        "source": game.place_name(move.source),
        "target": game.place_name(move.target),
    }
    if cards:
        parts["cards"] = listed(map(spelling, cards))
        parts["any_card"] = listed(map(spelling, cards), "or")
    if places:
        parts["places"] = listed(map(game.place_name, places))
        parts["as_typed"] = listed(places)
    return reason.format_map(parts)
