"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.referee import Game


def sample_answer(game: Game) -> SampleAnswer:
    return SampleAnswer(
        piles={"1": "15 JC 10C 9C JS QS", "2": "18 10S QC KC", "3": "16 KS 17"},
        line="17 3 center, QS 1 3, JS 1 3, 9C 1 foundation, 10C 1 foundation, JC 1 foundation, "
        "15 1 foundation, KC 2 1",
    )
