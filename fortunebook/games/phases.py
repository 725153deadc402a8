"""Divides a solution into a few phases, each headed by what it achieves."""

import functools
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.notation import Step
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Position

_USUAL_STEPS = 11  # in a phase
_MOST_PHASES = 7


class Phase(NamedTuple):
    heading: str  # with cards as tags
    steps: list[Step]


def phases(game: Game, deal: Position, steps: list[Step]) -> list[Phase]:
    """The cuts fall after the steps that achieve most, as evenly as that allows."""
    count = min(
        max(round(len(steps) / _USUAL_STEPS), 1 + (len(steps) > 5) + (len(steps) > 11)),
        _MOST_PHASES,
    )
    usual, starts = len(steps) / count, [deal, *(step.position for step in steps)]

    @functools.cache
    def best(first: int) -> tuple[float, tuple[Phase, ...]]:
        """The worth of the best division from this step on, and that division."""
        options: list[tuple[float, tuple[Phase, ...]]] = []
        for end in range(first + 1, len(steps) + 1):
            if end - first > 2.5 * usual and options:
                break
            achieved = _achievement(game, starts[first], starts[end - 1], steps[end - 1])
            if achieved := achieved or ((0, "Play on") if end == len(steps) else None):
                worth, later = best(end) if end < len(steps) else (0, ())
                worth += achieved[0] - 4 - 10 * ((end - first) / usual - 1) ** 2
                options.append((worth, (Phase(achieved[1], steps[first:end]), *later)))
        return max(options, key=lambda option: option[0])

    return list(best(0)[1])


def _achievement(
    game: Game, start: Position, before: Position, step: Step
) -> tuple[float, str] | None:
    """What a phase from `start` to the end of this step comes to, and how much that counts."""
    end = step.position
    banked = end[FOUNDATION][len(before[FOUNDATION]) :]
    hidden = {card for place in game.face_down for card in start[place]}
    dug = next((c for c in banked if c not in hidden and _is_buried(game, start, c)), None)
    if not any(end[place] for place in game.places):
        return 4, f"Dig out {dug.tag} and win" if dug else "Finish"
    options = []
    for place in game.places:
        if before[place] and not end[place] and place in game.tableau and start[place]:
            options.append((3 + min(len(start[place]), 6) / 3, f"Empty {game.place_name(place)}"))
        elif before[place] and not end[place] and len(start[place]) > 2:
            verb = "Use up" if place in game.face_down else "Clear"
            options.append((5, f"{verb} {game.place_name(place)}"))
    if banked:
        first = dug or banked[0]
        reach = _reach(first, banked)
        worth = 1 + min(len(banked), 9) / 3
        if dug:
            options.append(
                (worth + 2, f"Dig out {dug.tag}" + f" and bank to {reach.tag}" * (reach != dug))
            )
        options.append((worth, f"Bank as far as {reach.tag}"))
    return max(options, default=None)


def _is_buried(game: Game, position: Position, card: Card) -> bool:
    places = position.places_of(card)
    return bool(places) and all(card not in game.movable(position, place) for place in places)


def _reach(card: Card, banked: tuple[Card, ...]) -> Card:
    """The last of the cards that follow it onto its foundation."""
    step = 0
    for later in banked[banked.index(card) + 1 :]:
        if later in (map(card.shifted, [step] if step else [1, -1] if card.is_major else [1])):
            card, step = later, later.rank - card.rank
    return card
