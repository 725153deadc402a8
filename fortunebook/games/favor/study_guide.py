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
        "Starting with {7C} on {8C} also empties a pile. But it loses, because neither card can "
        "ever move again."
    ),
)


def rules(french: bool) -> Prose:
    table = say(
        "The rest lie face up in the *stock*, the *waste* and numbered piles, and you may not add "
        "a pile. In each of these, the *top card* is the one with no card on it, drawn lowest on "
        "the page."
    )
    turn = say(
        "The key may be the top card of the stock. In that case, the first move is to turn it."
    )
    return [*family.table_and_moves(FortunesFavor(), table), turn]
