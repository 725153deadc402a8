"""A reader who takes the guide at its word on "bank to", and tries every order that it allows.

They put a card on any foundation that could grow from there to a card that is named, and stop a
foundation at such a card. Nothing here comes from the program's own reading of the words.
"""

from collections import Counter

from fortunebook.cards import MAJOR, MAJORS
from fortunebook.table import FOUNDATION


def seen(game, position):
    """What a player sees of a position."""
    return *(position[place] for place in game.places), game.fortune_won(position)


def endings(game, start, named, last):
    """Every position in which the reader may stop, done or stuck."""
    goals = tuple(sorted(named))
    waiting = [(start, _foundations(game, start), goals)]
    visited = set()
    found = []
    while waiting:
        position, foundations, goals = waiting.pop()
        if (key := (seen(game, position), foundations, goals)) in visited:
            continue
        visited.add(key)
        ways = [
            (position.after(move), *way)
            for move in game.legal_moves(position)
            if move.target == FOUNDATION
            for way in _ways(position, move.card, foundations, goals, last)
        ]
        if not ways:
            found.append(position)
        waiting += ways
    return found


def _foundations(game, position):
    """Each as its suit, the rank that it takes next, and its direction."""
    banked = Counter(position[FOUNDATION])
    found = [
        (suit, 1 + sum(card.suit == suit and count > copy for card, count in banked.items()), 1)
        for suit in game.suits
        for copy in range(game.decks)
    ]
    if left := [card.rank for card in MAJORS if card in game.deck and card not in banked]:
        found += [(MAJOR, left[0], 1), (MAJOR, left[-1], -1)]
    return tuple(sorted(found))


def _ways(position, card, foundations, goals, last):
    """The foundations that may still grow, and the named cards that are left, after this card."""
    if last and card.is_major:
        is_only_one_left = sum(each.is_major for each in position[FOUNDATION]) == len(MAJORS) - 1
        if card != last or is_only_one_left:
            yield foundations, goals
        return
    for at, (suit, rank, direction) in enumerate(foundations):
        if (suit, rank) != (card.suit, card.rank):
            continue
        others = foundations[:at] + foundations[at + 1 :]
        if card in goals:
            reached = goals.index(card)
            yield others, goals[:reached] + goals[reached + 1 :]
        elif any(goal.suit == suit and (goal.rank - rank) * direction > 0 for goal in goals):
            yield tuple(sorted([*others, (suit, rank + direction, direction)])), goals
