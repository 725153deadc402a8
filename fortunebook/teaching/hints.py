"""Chooses a puzzle's hints and "!" marks.

The three hints are a ladder: the first aim and why; a trap, or the only move; help in mid-game.
"""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.notation import Step
from fortunebook.games.referee import Game
from fortunebook.games.solving import Solver
from fortunebook.table import Move, Position
from fortunebook.teaching import aims, facts, foundation, sentences, thieves
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import HintFact, play_of
from fortunebook.teaching.losing_moves import is_only_move, loses

_TRAP_STEPS = 4  # a trap lies in one of the first so many steps
_TEMPTATIONS = 4  # to try at each


@dataclass(frozen=True)
class Hint:
    """A hint as it is saved. A book prints its `text`, so it reads the same in every release."""

    kind: Literal["nudge", "trap", "opening"]
    text: str  # cards are tags
    moves: int = 0  # so many moves of the solution are shown after its text
    topic: str | None = None  # of its fact
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # the rest of that, as JSON
    move: Move | None = None  # of a trap: the one that loses after those moves


class Annotations(NamedTuple):
    hints: tuple[Hint, ...]
    only_moves: tuple[int, ...]  # indices into the solution


class Teacher(Protocol):
    """A game's module in this package."""

    def first_aims(self, answer: Answer) -> list[HintFact]:
        """Things to aim for first."""

    def mid_game(self, answer: Answer) -> HintFact:
        """Help for a player who is well into the game."""

    def temptations(self, game: Game, position: Position) -> list[Move]:
        """The legal moves that look good to a person, the most tempting first."""


def teacher_of(game: Game) -> Teacher:
    return foundation if isinstance(game, FortunesFoundation) else thieves


def annotate(solver: Solver, answer: Answer) -> Annotations:
    """A position with next to nothing to say about it gets fewer than three hints."""
    only_steps = [
        step
        for step in answer.steps
        if is_only_move(solver, answer.position_before(step), answer.solution[step.first_move])
    ]
    first, *others = _aims(answer)
    hints = [nudge(answer.game, first)]
    second = next(_warnings(solver, answer, only_steps), None)
    if second is None and others:
        most_unlike = min(others, key=lambda other: len(other.cards() & first.cards()))
        second = nudge(answer.game, most_unlike)
    if second:
        hints.append(second)
    if second and answer.has_a_middle:
        hints.append(nudge(answer.game, teacher_of(answer.game).mid_game(answer)))
    return Annotations(tuple(hints), tuple(step.first_move for step in only_steps))


def nudge(game: Game, fact: HintFact) -> Hint:
    return Hint("nudge", sentences.hint(game, fact), topic=fact.topic, facts=fact.to_json())


def _aims(answer: Answer) -> list[HintFact]:
    """Two or more, where there are so many. The cards pick the first, so that hints vary."""
    hidden = answer.hidden
    found = teacher_of(answer.game).first_aims(answer)
    found = [fact for fact in found if hidden.isdisjoint(fact.cards())]
    if found:
        pick = zlib.crc32(str(answer.game.groups(answer.start)).encode()) % len(found)
        found = found[pick:] + found[:pick]
    for fact in aims.fallbacks(answer):
        if len(found) < 2 and hidden.isdisjoint(fact.cards()):
            found.append(fact)
    return found


def _warnings(solver: Solver, answer: Answer, only_steps: list[Step]) -> Iterator[Hint]:
    """The best first: a trap at the start, then an only move, then a trap a little later."""
    yield from _traps(solver, answer, answer.steps[0])
    for step in only_steps:
        play = play_of(answer.game, answer.position_before(step), answer.solution[step.first_move])
        if answer.hidden.isdisjoint(play.cards()):
            yield nudge(answer.game, facts.OnlyMove(play, step.number))
    for step in answer.steps[1:_TRAP_STEPS]:
        yield from _traps(solver, answer, step)


def _traps(solver: Solver, answer: Answer, step: Step) -> Iterator[Hint]:
    """Tempting moves that lose in place of this step. The book shows the moves before it."""
    game = answer.game
    position = answer.position_before(step)
    legal = game.legal_moves(position)
    shown = {move.card for move in answer.solution[: step.first_move]}
    for move in teacher_of(game).temptations(game, position)[:_TEMPTATIONS]:
        fact = facts.Trap(play_of(game, position, move), after_moves=step.first_move)
        if not answer.hidden.isdisjoint(shown | fact.cards()):
            continue
        # With two decks, the same words may fit a twin's move. They must be true of that too.
        alike = [each for each in legal if play_of(game, position, each) == fact.play]
        if all(loses(solver, position, each) for each in alike):
            yield Hint(
                "trap",
                sentences.hint(game, fact),
                moves=fact.after_moves,
                topic=fact.topic,
                facts=fact.to_json(),
                move=move,
            )
