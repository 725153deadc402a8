"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.referee import Game
from fortunebook.table import CELL

_PILES = {"1": "QS JH 10S", "2": "KD", "3": "KS KH QC 10C 9C 8C QD KC", "4": "JC QH 9S JS"}
_BANKING = "8C 3 foundation, 9C 3 foundation, 10C 3 foundation"


def sample_answer(game: Game) -> SampleAnswer:
    """With fewer than two cells, the run passes through empty columns, and no other card waits."""
    first, second, *_ = *[CELL] * game.cells, "5", "6"
    run = f"10S 1 {first}, JH 1 {second}, QS 1 2, JH {second} 2, 10S {first} 2"
    if game.cells > 1:
        digging = f"KC 3 cell, QD 3 cell, {_BANKING}, KC cell 1, QD cell 1"
    else:
        digging = f"KC 3 1, QD 3 1, {_BANKING}"
    return SampleAnswer(
        piles=_PILES | {place: "" for place in (first, second) if place != CELL},
        line=f"{run}, {digging}, JS 4 1",
    )
