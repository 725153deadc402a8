"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.thieves.rules import Thieves

_PILES = {"1": "KH QH JH", "2": "KS QS", "3": "JS", "4": "KC QC JC"}
_BANKING = "JH 1 foundation, QH 1 foundation, KH 1 foundation"
_TURNING = (
    "10C stock waste, 9C stock waste, 9C waste foundation, 10C waste foundation, "
    "10S stock waste, 10S waste foundation"
)


def sample_answer(game: Thieves) -> SampleAnswer:
    if game.free_stock:
        return SampleAnswer(
            piles={"1": "10H 9H 8H QS JS", "2": "KS", "3": "10S JH KH", "stock": "QH"},
            line="QS 1 2, 8H 1 foundation, 9H 1 foundation, 10H 1 foundation, KH 3 1",
        )
    if game.forced_fill:
        return SampleAnswer(
            piles=_PILES | {"stock": "10S 9C 10C QD KD"},
            line=f"JS 3 2, KD stock 3, {_BANKING}, QD stock 1, {_TURNING}",
        )
    return SampleAnswer(
        piles=_PILES | {"stock": "10S 9C 10C"}, line=f"JS 3 2, {_BANKING}, {_TURNING}"
    )
