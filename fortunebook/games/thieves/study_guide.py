"""The rules of Ali Baba, as far as a study needs them. No other relative of Favor has studies."""

from fortunebook.games import common_words as common
from fortunebook.games.content import Prose, Sample
from fortunebook.games.thieves import guide
from fortunebook.games.thieves.rules import AliBaba, Thieves
from fortunebook.language import message, say

SAMPLE = Sample(
    width=4,
    piles={"1": "JH JS QC 10H", "2": "QH 9H KC 10S", "3": "KH 9S QS", "stock": "KS"},
    line="10H 1 4, QC 1 foundation, 10S 2 1, KC 2 foundation, 9H 2 foundation, 10H 4 foundation, "
    "QS 3 4",
    moral=message(
        "Starting with {QS} to the space also uncovers a card to bank. But it loses, because you "
        "never get a space back."
    ),
)


def rules(french: bool) -> Prose:
    table = say("The rest lie in the *stock* and in numbered piles, and you may not add a pile.")
    return table_and_moves(AliBaba(), table=" ".join([table, say(guide.TOP_CARD)]))


def table_and_moves(game: Thieves, table: str) -> Prose:
    cards = say(common.MOSTLY_BANKED)
    return [" ".join([cards, table]), guide.cards_in_play(game), guide.moves(game)]
