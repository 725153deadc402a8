"""Finds the crux of an answer: the choice, among moves that look alike, on which the game turns.

rival   a legal move that the answer passes over

The rivals whose harm shows within a few steps are tried, with the most tempting first. Of the first
few that are proven to lose, the one whose harm is proven best makes the crux. Failing that, the
first that is proven to make the win longer does.
"""

from collections.abc import Iterator
from itertools import islice

from fortunebook.games.solving import Solver, Verdict
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux import facts, losses, wording
from fortunebook.teaching.crux.causes import SOON, Fork
from fortunebook.teaching.crux.facts import Crux
from fortunebook.teaching.crux.rivals import Rival, rivals_of
from fortunebook.teaching.facts import Bank
from fortunebook.teaching.losing_moves import loses
from fortunebook.teaching.notes import Note, Result

_MOST_FOR_LOSING = 100  # rivals to try
_MOST_LOSSES = 3  # to look into
_MOST_FOR_PAR = 8
_BUDGET_FOR_PAR = 40_000  # states


def notes_for(solver: Solver, answer: Answer) -> tuple[Note, ...]:
    """The note on the crux, or none where no proof is cheap."""
    rivals = rivals_of(answer)
    note = _losing(solver, answer, rivals) or _longer(solver, answer, rivals)
    return (note,) if note else ()


def _losing(solver: Solver, answer: Answer, rivals: list[Rival]) -> Note | None:
    near = _with_a_near_cause(answer, rivals[:_MOST_FOR_LOSING], "loses")
    losers = (rival for rival, _ in near if loses(solver, rival.choice.position, rival.move))
    found = []
    for rival in islice(losers, _MOST_LOSSES):
        proofs = losses.proofs(answer.game, rival.choice.position.after(rival.move))
        crux = Fork(answer, rival.choice.at, rival.move, "loses", proofs).crux()
        if _is_harm_for_good(crux):
            return _note(answer, rival, "loses", crux)
        found.append((rival, crux))
    if not found:
        return None
    rival, crux = max(found, key=lambda each: len(each[1].reasons))
    return _note(answer, rival, "loses", crux)


def _is_harm_for_good(crux: Crux) -> bool:
    """Whether it is proven that no play gets back the very thing that the rival spoils."""
    proof = crux.reasons[-1]
    if isinstance(proof, facts.NoSpace):
        return isinstance(crux.kept, facts.WayToEmpty | facts.Clears | facts.Lent)
    return isinstance(proof, facts.Proof)


def _longer(solver: Solver, answer: Answer, rivals: list[Rival]) -> Note | None:
    if answer.is_shortest:
        near = _with_a_near_cause(answer, rivals, "longer")
        tempting = (each for each in near if not _is_plain_waste(answer, *each))
        for rival, crux in islice(tempting, _MOST_FOR_PAR):
            if _wins_but_not_in_par(solver, answer, rival):
                return _note(answer, rival, "longer", crux)
    return None


def _is_plain_waste(answer: Answer, rival: Rival, crux: Crux) -> bool:
    """Nobody is tempted when the win is in sight, or to cover a card that is about to be banked."""
    step, kept = rival.choice.step, crux.kept
    if step == len(answer.steps):
        return True
    is_banked_now = (
        isinstance(kept, facts.InReach) and isinstance(kept.play, Bank) and kept.step == step
    )
    return is_banked_now and isinstance(crux.reasons[0], facts.Covers)


def _with_a_near_cause(
    answer: Answer, rivals: list[Rival], result: Result
) -> Iterator[tuple[Rival, Crux]]:
    for rival in rivals:
        crux = Fork(answer, rival.choice.at, rival.move, result).crux()
        if isinstance(crux.reasons[0], facts.TooSoon | facts.WrongWay):
            continue  # these say no more than that the answer plays otherwise
        kept, last_step = crux.kept, rival.choice.step + SOON
        if isinstance(kept, facts.Given | facts.BetterUse) or kept.step <= last_step:
            yield rival, crux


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


def _note(answer: Answer, rival: Rival, result: Result, crux: Crux) -> Note:
    text = wording.note(answer, rival.choice.at, rival.move, result, crux)
    return Note(rival.choice.at, rival.move, result, text, crux.to_json(), follows_facts=True)
