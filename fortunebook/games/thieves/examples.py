"""The worked example of a guide of the family."""

from fortunebook.games.content import Lesson, Stage
from fortunebook.games.thieves.rules import Thieves
from fortunebook.language import message, say
from fortunebook.table import STOCK, WASTE

_BURIED_IN_THE_WASTE = message(
    "In this corner of a table, you want to bank {2H}, which is buried in the waste. You can build "
    "either {8S} or {7S}. Which should go first?"
)
_FROM_THE_TOP_DOWN = message(
    "The higher card goes first. If {7S} had covered {8S}, the two could not have moved on "
    "together."
)


def lesson(game: Thieves) -> Lesson:
    banked = "AH AC AD AS" if game.aces_up else "AH"
    if game.free_stock:
        return _the_stock_as_a_bridge(banked)
    if game.forced_fill:
        return _two_fills(banked)
    return _two_empty_piles(banked)


def _the_stock_as_a_bridge(banked: str) -> Lesson:
    return Lesson(
        piles={"1": "2H 8S 7S", "2": "JS", STOCK: "9S 10S"},
        banked=banked,
        situation=say(
            "In this corner of a table, you want to bank {2H}, but {8S} and {7S} cover it and have "
            "nowhere to go."
        ),
        stages=[
            Stage(
                "10S stock 2, 9S stock 2",
                say("These two cards bridge the gap between {JS} and {8S}."),
            ),
            Stage(
                "8S 1 2, 2H 1 foundation",
                say(
                    "The run moves as one, so {7S} goes along with {8S}. You have banked {2H} and "
                    "gained a space."
                ),
            ),
        ],
    )


def _two_fills(banked: str) -> Lesson:
    return Lesson(
        piles={WASTE: "2H 5D KD", "1": "9S", "2": "8S", "3": "7S"},
        banked=banked,
        situation=say(_BURIED_IN_THE_WASTE),
        stages=[
            Stage("8S 2 1, KD waste 2", say(_FROM_THE_TOP_DOWN)),
            Stage(
                "7S 3 1, 5D waste 3, 2H waste foundation",
                say(
                    "You have emptied two piles instead of one. Each took a card off the waste, "
                    "and that uncovered {2H}."
                ),
            ),
        ],
    )


def _two_empty_piles(banked: str) -> Lesson:
    return Lesson(
        piles={WASTE: "2H KD", "1": "9S", "2": "8S", "3": "7S"},
        banked=banked,
        situation=say(_BURIED_IN_THE_WASTE),
        stages=[
            Stage("8S 2 1", say(_FROM_THE_TOP_DOWN)),
            Stage(
                "7S 3 1, KD waste 2, 2H waste foundation",
                say(
                    "You have emptied two piles instead of one, so you still have a space after "
                    "moving the King off {2H}."
                ),
            ),
        ],
    )
