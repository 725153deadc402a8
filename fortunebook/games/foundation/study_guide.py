"""The rules of Fortune's Foundation, as far as a study needs them."""

from fortunebook.games import common_words as common
from fortunebook.games.content import Prose, Sample
from fortunebook.games.foundation import guide
from fortunebook.language import message, say

SAMPLE = Sample(
    width=3,
    piles={"1": "QW JS 8 QP KP", "2": "JC KS 6 KC", "3": "QS QC KW 7"},
    line="KP 1 center, QP 1 foundation, KP center foundation, 8 1 foundation, JS 1 foundation, "
    "QW 1 foundation, 7 3 foundation, KW 3 foundation, KC 2 center, 6 2 foundation, QC 3 1",
    moral=message(
        "Starting with {KC} to the center also uncovers a card to bank. But it loses, because the "
        "center and the cell are never both empty again."
    ),
)


def rules(french: bool) -> Prose:
    if french:
        deck = say("The game uses an ordinary deck and 22 extra cards.")
    else:
        deck = say("The game uses a tarot deck without its Knights.")
    cards = [
        deck,
        guide.suits(french),
        say("Each suit ends in 10, J, Q, K."),
        say(guide.MAJORS_AS_A_SUIT),
    ]
    if not french:
        cards.append(
            say(
                "With an ordinary deck or a French playing tarot, use hearts for cups, spades for "
                "swords, clubs for wands and diamonds for pentacles. Trumps or numbered slips of "
                "paper serve as majors."
            )
        )
    table = say(
        "Most cards are already banked: a diagram's first row shows the top card of each "
        "foundation (but no majors, once all are banked). The rest lie in numbered columns, and "
        "you may not add a column."
    )
    places = say(
        "The *center* and the *cell*, drawn to the right of the columns, hold one card each, and "
        "nothing is built on them."
    )
    return [
        " ".join(cards),
        " ".join([table, say(common.TOP_OF_A_COLUMN), places]),
        *guide.moves(),
        " ".join([say("Banking is optional."), *guide.banking()]),
    ]
