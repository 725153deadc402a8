"""Prints banking and runs as ranges. Each card to bank is on top when its turn comes.

    bank 5S (3), [4] (8), 6S (2), 7S (3), [5] (cell)        bank 5S–7S, [4], [5] (cell)
    10C 4 -> 6, which takes three cards along               10C–7C 4 -> 6

Banking names a place that has no number, since a reader looks there last. It names a pile only
where an identical card could be banked too, and a row of cells never: it would break most ranges.
"""

from collections.abc import Sequence
from itertools import groupby

from fortunebook.cards import Card
from fortunebook.games.answers.notation import Action, Step, Verb, after_actions, is_plain_banking
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, Move, Position


def with_ranges(game: Game, start: Position, found: list[Step]) -> list[Step]:
    """These steps of a solution, or of its beginning, with their banking and runs as ranges."""
    befores = [start, *(step.position for step in found)]
    return [_with_ranges(game, before, step) for before, step in zip(befores, found, strict=False)]


def _with_ranges(game: Game, position: Position, step: Step) -> Step:
    """Banking that has a "!" or a crux stays as it is, and so no card is moved past it."""
    first, *others = step.actions
    actions = _as_runs(position, first) if first.verb == Verb.MOVE else [first]
    if is_plain_banking(first) and not step.only_move:
        actions, others = [], [first, *others]
    else:
        position = after_actions(position, [first])
    for is_plain, group in groupby(others, key=is_plain_banking):
        alike = list(group)
        if is_plain:
            moves = [Move(card, each.source, FOUNDATION) for each in alike for card in each.cards]
            actions += _as_ranges(game, position, _in_fewer_ranges(game, position, moves))
        else:
            actions += alike
        position = after_actions(position, alike)
    return step._replace(actions=tuple(actions))


def _as_runs(position: Position, action: Action) -> list[Action]:
    """If a card of a move takes others along, each of its cards gets an action of its own."""
    moves = tuple(Move(card, action.source, action.target) for card in action.cards)
    runs = [before.carried(move) for before, move in position.through(moves)]
    if all(len(run) == 1 for run in runs):
        return [action]
    return [
        action._replace(
            cards=(foot,),
            top=others[-1] if others else None,
            cruxes=(0,) if at in action.cruxes else (),
        )
        for at, (foot, *others) in enumerate(runs)
    ]


def _in_fewer_ranges(game: Game, position: Position, moves: list[Move]) -> list[Move]:
    """The same moves, with those of a foundation together as far as the cards allow.

    They keep their order if the new one gets stuck, on a fill that is due or on a twin.
    """
    if len(moves) <= 2:
        return moves
    last_major = next((move.card for move in reversed(moves) if move.card.is_major), None)
    ordered: list[Move] = []
    left = list(moves)
    while left:
        ranges = [_range_from(game, position, move, left, last_major) for move in left]
        whole = (each for each in ranges if each and not _followers(each, left))
        chosen = next(whole, None) or max(ranges, key=len)
        if not chosen:
            return moves
        for move in chosen:
            position = position.after(move)
            left.remove(move)
        ordered += chosen
    return ordered


def _range_from(
    game: Game, position: Position, first: Move, moves: list[Move], last_major: Card | None
) -> list[Move]:
    """The longest range that can be banked now. The last major waits: it may be the fortune."""
    found: list[Move] = []
    left = list(moves)
    candidates = [first]
    while candidates:
        move = candidates.pop(0)
        must_wait = move.card == last_major and sum(each.card.is_major for each in left) > 1
        is_exposed = move.card in game.movable(position, move.source)
        if is_exposed and not must_wait and not game.refusal(position, move):
            position = position.after(move)
            found.append(move)
            left.remove(move)
            candidates = _followers(found, left)
    return found


def _followers(banked: list[Move], moves: list[Move]) -> list[Move]:
    cards = [move.card for move in banked]
    return [move for move in moves if _continues(cards, move.card)]


def _continues(cards: Sequence[Card], card: Card) -> bool:
    """Whether a card extends a range. A range of majors may also run downward."""
    if card == cards[-1].shifted(1):
        return cards[0].rank <= cards[-1].rank
    return card.is_major and card == cards[-1].shifted(-1) and cards[0].rank >= cards[-1].rank


def _as_ranges(game: Game, start: Position, moves: list[Move]) -> list[Action]:
    actions: list[Action] = []
    for position, (card, source, _) in start.through(tuple(moves)):
        has_twin = game.decks > 1 and _is_exposed_twice(game, position, card)
        is_in_view = source in game.tableau or (source == CELL and has_a_row_of_cells(game))
        named = source if has_twin or not is_in_view else ""
        if actions and actions[-1].source == named and _continues(actions[-1].cards, card):
            actions[-1] = actions[-1]._replace(cards=(*actions[-1].cards, card))
        else:
            actions.append(Action(Verb.BANK, (card,), named, FOUNDATION))
    return actions


def has_a_row_of_cells(game: Game) -> bool:
    """Whether the game usually has several cells. Played with fewer, it keeps its notation."""
    return type(game).cells > 1


def _is_exposed_twice(game: Game, position: Position, card: Card) -> bool:
    face_up = (place for place in game.places if place not in game.face_down)
    return sum(card in game.movable(position, place) for place in face_up) > 1
