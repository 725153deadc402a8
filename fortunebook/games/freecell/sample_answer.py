"""The end of a small game, whose answer shows each kind of step."""

from fortunebook.games.content import SampleAnswer
from fortunebook.games.referee import Game
from fortunebook.table import CELL

_PILES = {"1": "KH QS JH 10S", "2": "KD", "3": "KS QD 10C 9C 8C QC KC", "4": "JC QH 9S JS"}


def sample_answer(game: Game) -> SampleAnswer:
    """With fewer than two cells, empty columns do their work."""
    first, second, *_ = *[CELL] * game.cells, "5", "6"
    return SampleAnswer(
        piles=_PILES | {place: "" for place in (first, second) if place != CELL},
        line=f"10S 1 {first}, JH 1 {second}, QS 1 2, JH {second} 2, 10S {first} 2, "
        f"KC 3 {first}, QC 3 {second}, 8C 3 foundation, 9C 3 foundation, 10C 3 foundation, JS 4 3",
    )
