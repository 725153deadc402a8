"""The rules of Fortune's Favor, as far as a study needs them."""

from fortunebook.games.content import LeadIn, Prose, Sample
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
    return [
        " ".join([say(family.THE_CARDS), table]),
        LeadIn(say("Move one card at a time:")),
        [
            say(
                "*Bank* the top card of a pile or of the waste, for good, if it is next. A suit "
                "goes up to its King. Banking is your choice."
            ),
            say(
                "*Build* such a card on the top card of a pile, if that is of its suit and one "
                "rank higher: {7H} on {8H}."
            ),
            say(
                "*Turn* the top card of the stock onto the waste. Only from there can it be "
                "played. A turn is a move of that card, and may be the key."
            ),
        ],
        say(
            "*A pile that you empty is filled at once*, with the top card of the waste or, if "
            "there is none, of the stock. Only when both have run out does a pile stay empty. Then "
            "it is a *space*, and takes any card."
        ),
    ]
