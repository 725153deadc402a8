"""Hints and "!" marks, for any game. Whatever they call fatal, the solver has proved so.

The three hints are a ladder: the first aim and why; a trap, or the only move; help in mid-game.
"""

import zlib
from collections.abc import Iterator
from itertools import chain, islice

from fortunebook.book.model import Hint
from fortunebook.cards import CARDS, TAG
from fortunebook.games import get_advice
from fortunebook.games.aims import by_phases, deed
from fortunebook.games.notation import steps
from fortunebook.games.referee import Game
from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import Move, Moves, Position

_TRAP_STEPS = 4  # a trap lies in one of the first so many steps
_TEMPTATIONS = 4  # to try at each
Turn = tuple[int, Position]  # the index of a step's first move, and the position before it


def annotate(
    solver: Solver, deal: Position, solution: Moves, open_stock: bool
) -> tuple[tuple[Hint, ...], tuple[int, ...]]:
    """The three hints of a puzzle, and the indices of its solution's only moves."""
    game, advice = solver.game, get_advice(solver.game)
    found = steps(game, deal, solution)
    befores = [deal, *(step.position for step in found)]
    turns = [(step.first_move, before) for step, before in zip(found, befores, strict=False)]
    only = [(at, before) for at, before in turns if is_only_move(solver, before, solution[at])]
    hidden = set() if open_stock else {card for place in game.face_down for card in deal[place]}

    def tells_nothing(hint: Hint) -> bool:
        named = {CARDS[name] for name in TAG.findall(hint.text)}
        return hidden.isdisjoint(named | {move.card for move in solution[: hint.moves]})

    aims = [
        Hint("nudge", text, topic=topic)
        for topic, text in advice.first_aims(game, deal, solution, open_stock)
    ]
    aims = list(filter(tells_nothing, aims))
    turn = zlib.crc32(str(game.groups(deal)).encode()) % max(len(aims), 1)  # so that they vary
    plain = chain(by_phases(game, deal, solution), _by_moves(game, deal, solution))
    fallbacks = filter(tells_nothing, (Hint("nudge", text, topic=topic) for topic, text in plain))
    first, *others = *aims[turn:], *aims[:turn], *islice(fallbacks, max(0, 2 - len(aims)))
    spare = min(
        others, key=lambda hint: len({*TAG.findall(hint.text)} & {*TAG.findall(first.text)})
    )

    def warnings() -> Iterator[Hint]:
        yield from _traps(solver, turns[:1])
        for at, before in only:
            when = (
                f"At step {1 + turns.index((at, before))} of the answer" if at else "At the start"
            )
            text = f"{when}, every move loses but one: {deed(game, before, solution[at])}."
            yield Hint("nudge", text, topic="only move")
        quiet = [each for each in turns[1:_TRAP_STEPS] if tells_nothing(Hint("trap", "", each[0]))]
        yield from _traps(solver, quiet)

    second = next(filter(tells_nothing, warnings()), spare)
    third = Hint("nudge", advice.mid_game(game, deal, solution, open_stock), topic="mid-game")
    return (first, second, third), tuple(at for at, _ in only)


def _by_moves(game: Game, deal: Position, solution: Moves) -> Iterator[tuple[str, str]]:
    """These name no hidden card."""
    place = next(move.source for move in solution if move.source in game.tableau)
    yield "placing", f"The first work on the table is in {game.place_name(place)}."
    last = list(dict.fromkeys(m.source for m in solution if m.source in game.tableau))[-1]
    yield (
        "leaving",
        f"Nothing needs to leave {game.place_name(last)} until every other has given a card.",
    )


def loses(solver: Solver, position: Position, move: Move) -> bool:
    if solver.game.can_be_undone(position, move):
        return False
    return solver.verdict(position.after(move), solver.proof_budget) == Verdict.UNWINNABLE


def _traps(solver: Solver, turns: list[Turn]) -> Iterator[Hint]:
    game = solver.game
    for at, position in turns:
        for move in get_advice(game).temptations(game, position)[:_TEMPTATIONS]:
            if loses(solver, position, move):
                when = "After the start shown below" if at else "As a first move"
                text = f"{when}, {deed(game, position, move)} looks good, but it loses the game."
                yield Hint("trap", text, at, "trap", move)


def is_only_move(solver: Solver, position: Position, move: Move) -> bool:
    """Whether there are other moves, and all of them lose."""
    game = solver.game
    if game.forced_move(position):
        return False
    others = [other for other in game.legal_moves(position) if other != move]
    # A move that can be taken back loses nothing. That settles most positions with no search.
    if any(game.can_be_undone(position, other) for other in others):
        return False
    return bool(others) and all(loses(solver, position, other) for other in others)
