"""The rules of Ali Baba, as far as a study needs them. No other relative of Favor has studies."""

from fortunebook.games.content import LeadIn, Prose, Sample
from fortunebook.language import message, say

THE_CARDS = message(
    "The cards are those of an ordinary deck. Most are *banked* already: they lie on the "
    "*foundations*, whose top cards are shown."
)
SAMPLE = Sample(
    width=4,
    piles={"1": "JH JS QC 10H", "2": "QH 9H KC 10S", "3": "KH 9S QS", "stock": "KS"},
    line="10H 1 4, QC 1 foundation, 10S 2 1, KC 2 foundation, 9H 2 foundation, 10H 4 foundation, "
    "QS 3 4",
    moral=message(
        "{QS} to the space also uncovers a card to bank. But it wins no space back, and that try "
        "loses."
    ),
)


def rules(french: bool) -> Prose:
    table = say(
        "The rest lie in numbered piles and in the *stock*, and the table has no other piles. A "
        "pile's *top* card is the uncovered one, lowest on the page."
    )
    return [
        " ".join([say(THE_CARDS), table]),
        LeadIn(say("Move the top card of a pile, or any card of the stock:")),
        [
            say(
                "*Bank* it, for good, if it is next. A suit goes up to its King: 10, J, Q, K. "
                "Banking is your choice."
            ),
            say(
                "*Build* it on the top card of a pile, if that is of its suit and one rank higher: "
                "{7H} on {8H}."
            ),
            say("Put it in a *space*, which is an empty pile."),
        ],
        say(
            "*A run moves as one.* It is the top cards of a pile, if they are of one suit and fall "
            "by one rank. Any card of it takes along those on it, in one move: {7H} with {6H} on "
            "it goes on {8H}, or into a space."
        ),
    ]
