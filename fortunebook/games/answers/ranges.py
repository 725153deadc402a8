"""Prints banking as ranges, in an order in which each card is exposed when its turn comes.

    bank 5S (3), [4] (8), 6S (2), 7S (cell), [5] (1)        bank 5S–7S, [4] [5]

A card's place is named only where its twin could be banked too.
"""

from collections.abc import Iterator
from itertools import groupby

from fortunebook.cards import Card
from fortunebook.games.answers.notation import Action, Step, Verb, after_actions, is_plain_banking
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Position


def with_ranges(game: Game, start: Position, found: list[Step]) -> list[Step]:
    """The steps of a solution, or of its beginning."""
    befores = [start, *(step.position for step in found)]
    return [_with_ranges(game, before, step) for before, step in zip(befores, found, strict=False)]


def _with_ranges(game: Game, position: Position, step: Step) -> Step:
    """Banking that has a "!" or a crux stays as it is, and so no card is moved past it."""
    marked = step.actions[:1] if step.only_move else ()
    actions = list(marked)
    position = after_actions(position, marked)
    for is_plain, group in groupby(step.actions[len(marked) :], key=is_plain_banking):
        alike = list(group)
        if is_plain:
            moves = [Move(card, each.source, FOUNDATION) for each in alike for card in each.cards]
            actions += _as_ranges(game, position, _in_fewer_ranges(game, position, moves))
        else:
            actions += alike
        if alike[-1].verb != Verb.FINISH:
            position = after_actions(position, alike)
    return step._replace(actions=tuple(actions))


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
    """The longest that can be banked now. The last major waits, since it may be the fortune."""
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


def _continues(cards: list[Card], card: Card) -> bool:
    """Whether it goes on a range. One of majors may also run downward."""
    if card == cards[-1].shifted(1):
        return cards[0].rank <= cards[-1].rank
    return card.is_major and card == cards[-1].shifted(-1) and cards[0].rank >= cards[-1].rank


def _as_ranges(game: Game, start: Position, moves: list[Move]) -> Iterator[Action]:
    cards: list[Card] = []
    for position, move in start.through(tuple(moves)):
        has_twin = game.decks > 1 and _is_exposed_twice(game, position, move.card)
        if cards and (has_twin or not _continues(cards, move.card)):
            yield Action(Verb.BANK, tuple(cards), source="", target=FOUNDATION)
            cards = []
        if has_twin:
            yield Action(Verb.BANK, (move.card,), move.source, FOUNDATION)
        else:
            cards.append(move.card)
    if cards:
        yield Action(Verb.BANK, tuple(cards), source="", target=FOUNDATION)


def _is_exposed_twice(game: Game, position: Position, card: Card) -> bool:
    face_up = (place for place in game.places if place not in game.face_down)
    return sum(card in game.movable(position, place) for place in face_up) > 1
