"""Finds the crux of an answer: the choice, among moves that look alike, on which the game turns.

rival   a legal move that the answer passes over

The rivals are tried with the most tempting first. The first that is proven to lose, for a reason
that can be told, makes the crux. Failing that, the first that is proven to cost par does.
"""

from collections.abc import Iterator
from itertools import chain, islice

from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import Pile
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux import losses, setbacks, wording
from fortunebook.teaching.crux.facts import Crux, Reason
from fortunebook.teaching.crux.rivals import Rival, contenders_for_its_place, rivals_of
from fortunebook.teaching.facts import play_of
from fortunebook.teaching.losing_moves import loses
from fortunebook.teaching.lures import lure_of
from fortunebook.teaching.notes import Note, Result

_MOST_FOR_LOSING = 100  # rivals to try
_MOST_FOR_PAR = 8
_BUDGET_FOR_PAR = 40_000  # states


def notes_for(solver: Solver, answer: Answer) -> tuple[Note, ...]:
    """One, or none where no proof is cheap."""
    rivals = rivals_of(answer)
    found = chain(_losing(solver, answer, rivals), _longer(solver, answer, rivals))
    return tuple(islice(found, 1))


def _losing(solver: Solver, answer: Answer, rivals: list[Rival]) -> Iterator[Note]:
    game = answer.game
    for rival in rivals[:_MOST_FOR_LOSING]:
        position = rival.choice.position
        if not loses(solver, position, rival.move):
            continue
        reasons = losses.reasons(answer, rival)
        if not reasons and (setback := setbacks.setback(answer, rival)):
            reasons = (setback,)
        if reasons:
            contenders = contenders_for_its_place(game, rival)
            as_bad = [move.card for move in contenders if loses(solver, position, move)]
            yield _note(answer, rival, "loses", reasons, as_bad=tuple(as_bad))


def _longer(solver: Solver, answer: Answer, rivals: list[Rival]) -> Iterator[Note]:
    if not answer.is_shortest:
        return
    explained = ((rival, found) for rival in rivals if (found := setbacks.setback(answer, rival)))
    for rival, setback in islice(explained, _MOST_FOR_PAR):
        if _wins_but_not_in_par(solver, answer, rival):
            yield _note(answer, rival, "longer", (setback,))


def _wins_but_not_in_par(solver: Solver, answer: Answer, rival: Rival) -> bool:
    """Whether both are proven."""
    par = answer.game.par(answer.solution)
    made = answer.game.par([*answer.solution[: rival.choice.at], rival.move])
    if par is None or made is None:
        return False
    after = rival.choice.position.after(rival.move)
    if solver.shortest_within(after, par - made, _BUDGET_FOR_PAR).verdict != Verdict.UNWINNABLE:
        return False
    return solver.verdict(after, _BUDGET_FOR_PAR) == Verdict.WINNABLE


def _note(
    answer: Answer, rival: Rival, result: Result, reasons: tuple[Reason, ...], as_bad: Pile = ()
) -> Note:
    game, position = answer.game, rival.choice.position
    crux = Crux(
        play=play_of(game, position, rival.move),
        lure=lure_of(game, position, rival.move),
        reasons=reasons,
        as_bad=as_bad,
        way_out=losses.way_out(answer, rival, reasons),
    )
    text = wording.note(game, rival.move, result, crux)
    return Note(rival.choice.at, rival.move, result, text, crux.to_json(), follows_facts=True)
