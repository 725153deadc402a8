"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.thieves.rules import Thieves

_FIRST_STEP = "QS 1 2, 8H 1 foundation, 9H 1 foundation, 10H 1 foundation"
_TURNING = "QH stock waste, JH stock waste, JH waste foundation, QH waste foundation"


def sample_answer(game: Thieves) -> SampleAnswer:
    if game.free_stock:
        return SampleAnswer(
            piles={"1": "10H 9H 8H QS JS", "2": "KS", "3": "10S JH KH", "stock": "QH"},
            line=f"{_FIRST_STEP}, KH 3 1",
        )
    piles = {"1": "10H 9H 8H QS", "3": "QD JS KD"}
    if game.forced_fill:
        return SampleAnswer(
            piles=piles | {"2": "KC KS", "stock": "JH QH KH"},
            line=f"{_FIRST_STEP}, KH stock 1, {_TURNING}, KH 1 foundation, KD 3 1",
        )
    return SampleAnswer(
        piles=piles | {"2": "KH KS", "stock": "JH QH"},
        line=f"{_FIRST_STEP}, {_TURNING}, KD 3 1",
    )
