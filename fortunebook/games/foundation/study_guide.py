"""The rules of Fortune's Foundation, as far as a study needs them."""

from fortunebook.games.content import LeadIn, Prose, Sample
from fortunebook.language import message, say

SAMPLE = Sample(
    width=3,
    piles={"1": "QW JS 8 QP KP", "2": "JC KS 6 KC", "3": "QS QC KW 7"},
    line="KP 1 center, QP 1 foundation, KP center foundation, 8 1 foundation, JS 1 foundation, "
    "QW 1 foundation, 7 3 foundation, KW 3 foundation, KC 2 center, 6 2 foundation, QC 3 1",
    moral=message(
        "{KC} to the center also uncovers a card to bank. But the center and the cell are never "
        "both free again, and that try loses."
    ),
)


def rules(french: bool) -> Prose:
    if french:
        deck = say(
            "The cards are those of an ordinary deck, and 22 more: the *minors*, in four suits, "
            "{C} {S} {W} {P}, that end in 10, J, Q, K; and the *majors*, {0} to {21}."
        )
    else:
        deck = say(
            "The cards are those of a tarot deck with no Knights: the *minors*, in four suits, "
            "{C} {S} {W} {P}, that end in 10, J, Q, K; and the *majors*, {0} to {21}."
        )
    table = say(
        "Most are *banked* already: they lie on the *foundations*, whose top cards make a "
        "diagram's first row (with no majors, if all are banked). The rest lie in numbered "
        "columns, and the table has no other columns. A column's *top* card is the uncovered one, "
        "lowest on the page."
    )
    places = say(
        "The *center* and the *cell* are drawn to the right of the columns. Each holds one card, "
        "and may hold one from the start."
    )
    return [
        " ".join([deck, table, places]),
        LeadIn(say("Move one card at a time, from the top of a column, the center or the cell:")),
        [
            say(
                "*Bank* it, for good, if it is next and you wish to. A suit goes up to its King. "
                "The majors go up on their left foundation and down on their right one, until they "
                "meet."
            ),
            say(
                "*Build* it on the top card of a column, if that is of its suit and one rank "
                "higher or lower: {7C} on {6C} or {8C}, and {12} on {11} or {13}."
            ),
            say(
                "*Park* it in an empty column, in the empty center or in the empty cell. Nothing "
                "is built on the center or the cell."
            ),
        ],
        say(
            "*The cell has a price.* While it holds a card, only that card and majors can be "
            "banked."
        ),
    ]
