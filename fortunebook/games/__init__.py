"""The games by name. Each is a folder with like parts: see docs/maintaining/architecture.md."""

import functools
from collections.abc import Iterable
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from fortunebook.errors import InputError
from fortunebook.games.favor.rules import FortunesFavor
from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.freecell.rules import FreeCell
from fortunebook.games.referee import Game
from fortunebook.games.solving import Solver
from fortunebook.games.thieves.rules import RELATIVES
from fortunebook.native import memory
from fortunebook.plumbing.forks import late_import

if TYPE_CHECKING:
    from fortunebook.games.content import Drawing, Guide, SampleAnswer, StudyGuide

GAMES: dict[str, Game] = {
    game.name: game for game in (FortunesFoundation(), FortunesFavor(), *RELATIVES, FreeCell())
}
DEFAULT_GAME = next(iter(GAMES))


def get_game(
    name: str, rules: str | None = None, fortune: int | None = None, cells: int | None = None
) -> Game:
    """A game under a rule set (by default `tabletop`), perhaps with a fortune or fewer cells."""
    name = name.lower()
    if name not in GAMES:
        raise InputError(f"There is no game {name!r}. Choose {', '.join(GAMES)}.")
    game = GAMES[name].with_cells(cells)
    return replace(game, rules=rules.lower() if rules else game.rules, fortune=fortune)


def get_solver(game: Game) -> Solver:
    """The compiled search of a game. Machine code is loaded only once a search runs."""
    return _part(game, "solver").solver_for(game)


def jobs_for_proofs(games: Iterable[Game], jobs: int | None) -> int | None:
    """These workers or, if the memory would not let them all prove a par at once, fewer."""
    needs = [get_solver(game).par_bytes for game in games if game.par_can_be_proven]
    return memory.affordable_jobs(jobs, max(needs)) if needs else jobs


def get_guide(game: Game) -> "Guide":
    return _part(game, "guide")


def get_study_guide(game: Game) -> "StudyGuide":
    return _part(game, "study_guide")


def get_sample_answer(game: Game) -> "SampleAnswer":
    return _part(game, "sample_answer").sample_answer(game)


def get_drawing(game: Game) -> "Drawing":
    return _part(game, "drawing")


@functools.lru_cache
def _part(game: Game, name: str) -> Any:
    """From the game's own folder, or else from that of the game which it is built on."""
    folders = [
        kind.folder for kind in type(game).__mro__ if issubclass(kind, Game) and kind != Game
    ]
    modules = [f"{folder}.{name}" for folder in folders]
    return late_import(next(module for module in modules if find_spec(module)))
