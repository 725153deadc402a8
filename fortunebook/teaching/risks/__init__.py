"""Finds where natural play goes wrong in Favor, in which few moves can be proven to lose.

natural play   that of the casual player: it banks or builds at random, and turns a card only when
               it can do neither
warning        a cue that rules out a move which the answer passes up

A move is risky if natural play often loses after it, and does far better by heeding the warning
against it. The note is on a move for which that gain is about the greatest.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.favor.solver import FavorSolver
from fortunebook.games.favor.trials import Trials
from fortunebook.games.solving import Solver
from fortunebook.table import WASTE
from fortunebook.teaching.answer import Answer, Offer
from fortunebook.teaching.facts import host_of, play_of
from fortunebook.teaching.ladder.cues import Cue, cues_of, tactics_of
from fortunebook.teaching.ladder.facts import BuildLater
from fortunebook.teaching.notes import Note
from fortunebook.teaching.risks import wording
from fortunebook.teaching.risks.facts import OFTEN, Risk, SpendsPile, Traps

_GAMES = 300
_MARGIN = 0.13  # by which a share of those must pass what a note claims: over 4 deviations
_LEAST_GAIN = 0.25  # in the share of games won
_AS_GOOD = 0.1  # a gain that is so much less than the greatest
_GAMES_OF_A_CHECK = 2_000


class _Danger(NamedTuple):
    warning: Cue
    offer: Offer
    risk: Risk


def notes_for(solver: Solver, answer: Answer) -> tuple[Note, ...]:
    """The note on a risky move, or none."""
    if not isinstance(solver, FavorSolver):
        return ()
    warnings = [cue for cue in cues_of(answer) if cue.passed_up]
    dangers = [danger for cue in warnings for danger in _dangers(solver, answer, cue)]
    # Where several things go wrong, one warning may help only together with the others.
    for others in ([], warnings):
        gains = {danger: _gain(solver, answer, danger, others) for danger in dangers}
        least = max(_LEAST_GAIN, max(gains.values(), default=0) - _AS_GOOD)
        if best := [danger for danger in dangers if gains[danger] >= least]:
            # A card that is trapped is the plainer cause. Failing that, the earliest is told.
            traps = [danger for danger in best if isinstance(danger.warning.fact, BuildLater)]
            _, (at, move), risk = (traps or best)[0]
            text = wording.note(answer.game, answer.step_of(at), move, risk)
            return (Note(at, move, "risky", text, risk.to_json(), follows_facts=True),)
    return ()


def _dangers(solver: FavorSolver, answer: Answer, warning: Cue) -> Iterator[_Danger]:
    """A wait is told where it starts, and a build if possible beside the move that comes first."""
    first, last = warning.passed_up[0], warning.passed_up[-1]
    offers = (last, first) if isinstance(warning.fact, BuildLater) else (first,)
    for offer in dict.fromkeys(offers):
        lost = _share_lost(solver, answer, offer, _GAMES)
        for risk in _risks(answer, warning, offer):
            if lost > risk.least_lost + _MARGIN:
                yield _Danger(warning, offer, risk)
                break


def _share_lost(solver: FavorSolver, answer: Answer, offer: Offer, games: int) -> float:
    position, _ = answer.played[offer.at]
    return 1 - Trials(solver, position.after(offer.move)).share_won(games)


def _gain(solver: FavorSolver, answer: Answer, danger: _Danger, others: Sequence[Cue]) -> float:
    """What its warning is worth to a player who heeds these others."""
    at, move = danger.offer
    position, _ = answer.played[at]
    ahead = [each for each in others if each.at >= at and danger.offer not in each.passed_up]
    heeded = Trials(solver, position).share_won(_GAMES, tactics_of([danger.warning, *ahead]))
    return heeded - Trials(solver, position.after(move)).share_won(_GAMES, tactics_of(ahead))


def _risks(answer: Answer, warning: Cue, offer: Offer) -> list[Risk]:
    """What fits the table and the answer, with the strongest claim of natural play first."""
    position, _ = answer.played[offer.at]
    play, fact = play_of(answer.game, position, offer.move), warning.fact
    if isinstance(fact, BuildLater):
        is_next = warning.at == offer.at
        trap = Traps(
            card=fact.host,
            host=fact.next_host,
            step=answer.step_of(warning.at),
            empties_both=is_next and _empties_its_pile_later(answer, offer, host=fact.host),
            is_usual=True,
        )
        return [Risk(play, (trap,)), Risk(play, (replace(trap, is_usual=False),))]
    fill_now = answer.game.forced_move(position.after(offer.move))
    assert fill_now
    _, fill, following = answer.solution[warning.at : warning.at + 3]
    if fill_now.card == fill.card:
        return []
    uncovered = following.card if following.source == WASTE else None
    return [Risk(play, (SpendsPile(fill_now.card, fill.card, uncovered),))]


def _empties_its_pile_later(answer: Answer, offer: Offer, host: Card) -> bool:
    """Whether the card on offer is alone in its pile, and next goes from there on this host."""
    card, source, _ = offer.move
    now, _ = answer.played[offer.at]
    then, move = next(turn for turn in answer.played[offer.at :] if turn[1].card == card)
    is_alone = source in answer.game.tableau and now[source] == (card,)
    return is_alone and host_of(then, move) == host


def fault_of(solver: Solver, answer: Answer, note: Note, play_again: bool) -> str | None:
    """What is untrue of a risky note on a legal move. If it is edited, only "often" is tried."""
    if not isinstance(solver, FavorSolver):
        return 'is given as "risky", which only a note on a full table of Favor can be'
    offer = Offer(note.at, note.instead)
    least_lost = OFTEN
    if note.follows_facts:
        warnings = [cue for cue in cues_of(answer) if offer in cue.passed_up]
        fitting = (risk for cue in warnings for risk in _risks(answer, cue, offer))
        told = next((risk for risk in fitting if risk.to_json() == note.facts), None)
        if told is None:
            return "does not fit the table and the answer"
        least_lost = told.least_lost
    if play_again and (lost := _share_lost(solver, answer, offer, _GAMES_OF_A_CHECK)) <= least_lost:
        return f"overstates a risk: natural play loses only {lost:.0%} of its games"
    return None
