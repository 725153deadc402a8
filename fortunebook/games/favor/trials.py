"""How often the casual player wins from a position, alone or with some tactics.

That player banks or builds at random, and turns a card only when it can do neither.
"""

from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.favor import records
from fortunebook.games.favor.solver import CODE, FavorSolver, as_set
from fortunebook.table import Pile, Position


class Keep(NamedTuple):
    """A card stays in its pile until the cue is drawn and the filler is on top of the waste."""

    card: Card
    filler: Card
    cue: Card


@dataclass(frozen=True)
class Tactics:
    hurried: Pile = ()  # each is built as soon as it can be
    delayed: Pile = ()  # each is not built on a card that is alone in its pile
    kept: tuple[Keep, ...] = ()

    def __add__(self, other: "Tactics") -> "Tactics":
        return Tactics(
            self.hurried + other.hurried, self.delayed + other.delayed, self.kept + other.kept
        )


NO_TACTICS = Tactics()


class Trials:
    """Games from one position. The same question always gets the same answer."""

    def __init__(self, solver: FavorSolver, position: Position) -> None:
        self._kernels = solver.kernels
        self._search = solver.search(position, budget=1)
        talon = self._search.talon
        self._talon = talon.cards[: talon.size]

    def share_won(self, games: int, tactics: Tactics = NO_TACTICS) -> float:
        # A filler or a cue that is not in the talon has been played already.
        kept = [keep for keep in tactics.kept if CODE[keep.filler] in self._talon]
        trial = records.Trial(
            games=games,
            hurried=as_set(tactics.hurried),
            delayed=as_set(tactics.delayed),
            keeps=len(kept),
        )
        for at, (card, filler, cue) in enumerate(kept):
            trial.kept[at] = CODE[card]
            trial.fillers[at] = self._talon.index(CODE[filler])
            if CODE[cue] in self._talon:
                trial.cues[at] = self._talon.index(CODE[cue])
        self._kernels.run("try_out", self._search, trial)
        return trial.wins / games
