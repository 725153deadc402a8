"""The rules of FreeCell, as far as a study needs them."""

from fortunebook.games import common_words as common
from fortunebook.games.content import Prose, Sample
from fortunebook.games.freecell import guide
from fortunebook.language import message, say

SAMPLE = Sample(
    width=3,
    cells=2,
    piles={"1": "KH 10D", "2": "QH KD KC", "3": "8D 9D KS QD JD"},
    line="JD 3 cell, QD 3 2, KS 3 foundation, 9D 3 cell",
    moral=message(
        "Starting by banking {KC} looks harmless. But it loses, because you cannot win without "
        "building {QD} on it."
    ),
)


def rules(french: bool) -> Prose:
    table = say("The rest lie in numbered columns and in *cells*, and you may not add a column.")
    cells = say(
        "A cell holds one card. A study has only one or two cells, which its diagram shows to the "
        "left of the foundations."
    )
    run = say("Cards that are built on one another in a column form a *run*.")
    return [
        " ".join([say(common.MOSTLY_BANKED), table, say(common.TOP_OF_A_COLUMN), cells]),
        *guide.moves(has_cells=True),
        " ".join([guide.banking(), run]),
    ]
