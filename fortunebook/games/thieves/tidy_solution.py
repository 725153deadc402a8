"""Makes a search's win read as a plan: no needless move, and each move next to its purpose."""

from collections import Counter
from collections.abc import Hashable, Iterator

from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Pile, Position


def tidied(game: Thieves, position: Position, solution: Moves) -> Moves:
    """The same win, tidied. The position has no forced move."""
    while True:
        solution = _in_order(game, position, solution)
        if (shorter := without_detours(game, position, solution)) == solution:
            return solution
        solution = shorter


def without_detours(game: Thieves, position: Position, solution: Moves) -> Moves:
    """Where a card moves twice, move it once if that will do: at the first time or the second."""
    at = 0
    while at < len(solution):
        if (shorter := _shortcut(game, position, solution[at:])) is None:
            position, at = position.after(solution[at]), at + 1
        else:
            solution = solution[:at] + shorter
    return solution


def _shortcut(game: Thieves, position: Position, moves: Moves) -> Moves | None:
    """These moves without the first."""
    card, source, stop = moves[0]
    if stop not in game.tableau or game.forced_move(position):
        return None
    for at, (second, origin, target) in enumerate(moves):
        if (second, origin) == (card, stop):
            direct = (Move(card, source, target),) if source != target else ()
            for way in (moves[1:at] + direct, direct + moves[1:at]):
                end = _end(game, position, way)
                if end and end == _end(game, position, moves[: at + 1]):
                    return way + moves[at + 1 :]
            break
    return None


def _end(game: Thieves, position: Position, moves: Moves) -> list[Pile] | None:
    """The table after these moves, if they are legal."""
    for move in moves:
        if game.refusal(position, move):
            return None
        position = position.after(move)
    return [position[place] for place in game.places]


def _in_order(game: Thieves, position: Position, solution: Moves) -> Moves:
    """Bank as early as possible. Make other moves only when a card is to be banked or to leave
    the waste by them, and turn last. Deeds that touch the same thing keep their order."""
    deeds, needs, last = [], [], dict[Hashable, int]()
    for at, (deed, touched) in enumerate(_deeds(game, position, solution)):
        deeds.append(deed)
        needs.append({last[thing] for thing in touched if thing in last})
        last |= dict.fromkeys(touched, at)
    purpose = [len(deeds)] * len(deeds)
    for at in reversed(range(len(deeds))):
        if deeds[at][0].target == FOUNDATION or deeds[at][0].source == WASTE:
            purpose[at] = at
        for earlier in needs[at]:
            purpose[earlier] = min(purpose[earlier], purpose[at])

    def urgency(at: int) -> tuple[bool, int, bool]:
        target = deeds[at][0].target
        return target != FOUNDATION, purpose[at], target == WASTE

    waiting, done, plan = sorted(range(len(deeds)), key=urgency), set[int](), list[Move]()
    while waiting:
        at = next(at for at in waiting if needs[at] <= done)
        waiting.remove(at)
        done.add(at)
        plan += deeds[at]
    return tuple(plan)


def _deeds(
    game: Thieves, position: Position, moves: Moves
) -> Iterator[tuple[Moves, set[Hashable]]]:
    """The moves in groups that stay together, each with the things that it touches.

    A group is one move, or a run's passage through spaces, with the fills that follow.
    """
    copies = Counter(position[FOUNDATION])
    while moves:
        size, touched = _passage(game, moves), set[Hashable]()
        for card, source, target in moves[:size]:
            position = position.after(Move(card, source, target))
            if game.forced_fill and not position[source]:
                touched.add(WASTE)
            if source == STOCK:
                touched.add(WASTE if game.forced_fill or not game.free_stock else card)
            else:
                touched.add(source)
            touched.add((card.suit, copies[card]) if target == FOUNDATION else target)
            copies[card] += target == FOUNDATION
        position, fills = game.after_forced_moves(position)
        yield moves[:size] + fills, touched
        moves = moves[size + len(fills) :]


def _passage(game: Thieves, moves: Moves) -> int:
    """How many moves the first group has. A run's top card is the first to go, and the last."""
    size = 1
    for at, (card, source, target) in enumerate(moves):
        if card.suit != moves[0].card.suit or not {source, target} <= {*game.tableau}:
            break
        if card == moves[0].card:
            size = at + 1
    return size
