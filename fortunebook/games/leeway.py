"""All that can still happen in a lost position. A note on an answer takes its reason from it."""

from typing import NamedTuple

from fortunebook.cards import Card


class Leeway(NamedTuple):
    """Each field holds however the game goes on."""

    bankable: frozenset[Card]  # the cards that some play banks
    housed: frozenset[Card]  # those, and the cards that some play builds on a new host
    stuck: frozenset[Card]  # in a place for one card, which no play gets them out of
    has_room: bool  # some play has an empty column or pile
