"""The rules of Fortune's Favor, as far as a study needs them."""

from fortunebook.games.content import Prose, Sample
from fortunebook.games.favor.rules import FortunesFavor
from fortunebook.games.thieves import study_guide as family
from fortunebook.language import message, say

SAMPLE = Sample(
    width=4,
    piles={
        "1": "10S 9C",
        "2": "QC JS",
        "3": "8C",
        "4": "7C",
        "waste": "6C QS KC KS",
        "stock": "10C JC",
    },
    line="8C 3 1, KS waste 3, 7C 4 1, KC waste 4, QS waste 3, 6C waste foundation, "
    "7C 1 foundation, 8C 1 foundation, 9C 1 foundation, 10S 1 foundation, JC stock 1, "
    "JS 2 foundation, QS 3 foundation, KS 3 foundation, 10C stock 3",
    moral=message(
        "{7C} on {8C} also empties a pile. But the two cannot move on together, and that try loses."
    ),
)


def rules(french: bool) -> Prose:
    table = say(
        "The rest lie face up in numbered piles, in the *waste* and in the *stock*, and the table "
        "has no other piles. In each, the *top* card is the uncovered one, lowest on the page."
    )
    turn = say("A turn is a move of the card that is turned, and may be the key.")
    return [*family.table_and_moves(FortunesFavor(), table), turn]
