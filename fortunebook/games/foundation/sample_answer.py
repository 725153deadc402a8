"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.referee import Game


def sample_answer(game: Game) -> SampleAnswer:
    return SampleAnswer(
        piles={"1": "18 19 20 JC 10C 9C JS QS", "2": "14 10S KC", "3": "17 KS 15", "4": "QC 16"},
        line="15 3 center, QS 1 3, JS 1 3, 9C 1 foundation, 10C 1 foundation, JC 1 foundation, "
        "20 1 foundation, 19 1 foundation, 18 1 foundation, KC 2 1",
    )
