"""Favor's rungs: the three cues that help the casual player most, in the order of their need."""

import functools

from fortunebook.games.favor.solver import FavorSolver
from fortunebook.games.favor.trials import Trials
from fortunebook.games.solving import Solver
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import openings
from fortunebook.teaching.ladder.cues import Cue, cues_of, tactics_of
from fortunebook.teaching.ladder.facts import HintFact, SavedPile

_GAMES = 32  # for each set of cues that is tried
_LAST_RUNG = 4  # what the whole ladder wins counts so many times what a part of it does
_WARNING = 0.03  # a share of wins. Where little is at stake, a cue that warns of a move is better
_STEPS_SHOWN = 10


def rungs(solver: Solver, answer: Answer) -> list[HintFact]:
    """A narrow table has no casual player, and the end of a game few cues. They get moves."""
    if isinstance(solver, FavorSolver):
        cues = [cue for cue in cues_of(answer) if not _gives_the_stock_away(answer, cue)]
        if answer.hidden or len({cue.at for cue in cues}) >= openings.RUNGS:
            return [cue.fact for cue in _most_helpful(Trials(solver, answer.start), cues)]
    return openings.topped_up(answer, [], _STEPS_SHOWN)


def first_cues(answer: Answer) -> list[HintFact]:
    """The cues in the order of their need, with one for each move that they lead up to."""
    by_move: dict[int, HintFact] = {}
    for cue in cues_of(answer):
        if not _gives_the_stock_away(answer, cue):
            by_move.setdefault(cue.at, cue.fact)
    return list(by_move.values())


def _gives_the_stock_away(answer: Answer, cue: Cue) -> bool:
    """To name a second hidden card beside a filler would tell which of them comes first."""
    if not isinstance(cue.fact, SavedPile):
        return False
    return not answer.hidden.isdisjoint(cue.fact.cards() - {cue.fact.filler})


def _most_helpful(trials: Trials, cues: list[Cue]) -> list[Cue]:
    """The cues that help most, in their order. Each is picked in turn, the earliest on a tie."""

    @functools.cache
    def share_won(ladder: tuple[int, ...]) -> float:
        return trials.share_won(_GAMES, tactics_of(cues[at] for at in ladder))

    def worth(ladder: tuple[int, ...]) -> float:
        parts = [share_won(ladder[:count]) for count in range(1, len(ladder))]
        wins = (sum(parts) + _LAST_RUNG * share_won(ladder)) / (len(parts) + _LAST_RUNG)
        return wins + _WARNING * sum(bool(cues[at].passed_up) for at in ladder)

    chosen: tuple[int, ...] = ()  # indices into the cues
    while len(chosen) < openings.RUNGS:
        told = {cues[at].at for at in chosen}  # no two hints lead up to the same move
        ladders = [
            tuple(sorted([*chosen, at])) for at, cue in enumerate(cues) if cue.at not in told
        ]
        if not ladders:
            break
        chosen = max(ladders, key=worth)
    return [cues[at] for at in chosen]
