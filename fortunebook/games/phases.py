"""Divides a solution into a few phases, each headed by what it achieves."""

import functools
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.notation import Step
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Pile, Place, Position

_USUAL_STEPS = 11  # in a phase
_MOST_PHASES = 7


class Phase(NamedTuple):
    heading: str  # with cards as tags
    steps: list[Step]


class _Gain(NamedTuple):
    """What one step does."""

    banked: Pile
    emptied: list[Place]


def phases(game: Game, deal: Position, steps: list[Step]) -> list[Phase]:
    """The cuts fall after the steps that achieve most, as evenly as that allows."""
    least = 1 + (len(steps) > 5) + (len(steps) > 11)
    usual = len(steps) / min(max(round(len(steps) / _USUAL_STEPS), least), _MOST_PHASES)
    starts = [deal, *(step.position for step in steps)]
    gains = {
        end: gain
        for end in range(1, len(starts))
        if any(gain := _gain(game, *starts[end - 1 : end + 1]))
    }

    @functools.cache
    def best(first: int) -> tuple[float, tuple[Phase, ...]]:
        """The worth of the best division from this step on, and that division."""
        options: list[tuple[float, tuple[Phase, ...]]] = []
        buried = _buried(game, starts[first])
        for end in (each for each in sorted({*gains, len(steps)}) if each > first):
            if end - first > 2 * usual and options:
                break
            if end == len(steps):
                dug = next(
                    (
                        card
                        for card in _gain(game, starts[first], starts[-1]).banked
                        if card in buried
                    ),
                    None,
                )
                achieved = 4.0, f"Dig out {dug.tag} and win" if dug else "Finish"
            elif not (achieved := _achievement(game, starts[first], buried, gains[end]))[1]:
                continue
            worth, later = best(end) if end < len(steps) else (0, ())
            worth += achieved[0] - 4 - 10 * ((end - first) / usual - 1) ** 2
            options.append((worth, (Phase(achieved[1], steps[first:end]), *later)))
        return max(options, key=lambda option: option[0])

    return list(best(0)[1])


def _gain(game: Game, before: Position, after: Position) -> _Gain:
    emptied = [place for place in game.places if before.piles[place] and not after.piles[place]]
    return _Gain(after[FOUNDATION][len(before[FOUNDATION]) :], emptied)


def _buried(game: Game, position: Position) -> set[Card]:
    """The cards that lie face up, with no copy in reach or still to be turned."""
    seen = [place for place in game.places if place not in game.face_down]
    free = {card for place in seen for card in game.movable(position, place)}
    hidden = {card for place in game.face_down for card in position[place]}
    blocked = {
        card
        for pile in map(position.__getitem__, seen)
        for at, card in enumerate(pile[:-1])
        if pile[at + 1] != card.shifted(-1)  # which would simply be banked first
    }
    return blocked - free - hidden


def _achievement(game: Game, start: Position, buried: set[Card], gain: _Gain) -> tuple[float, str]:
    """How much a phase from `start` counts if it ends with this gain; and its heading, if any."""
    options = [(0.0, "")]
    for place in gain.emptied:
        if place in game.tableau and start[place]:
            options.append((3 + min(len(start[place]), 6) / 3, f"Empty {game.place_name(place)}"))
        elif len(start[place]) > 2:
            verb = "Use up" if place in game.face_down else "Clear"
            options.append((5, f"{verb} {game.place_name(place)}"))
    if gain.banked:
        dug = next((card for card in gain.banked if card in buried), None)
        reach, worth = _reach(dug or gain.banked[0], gain.banked), 1 + min(len(gain.banked), 9) / 3
        if dug:
            options.append(
                (worth + 2, f"Dig out {dug.tag}" + f" and bank to {reach.tag}" * (reach != dug))
            )
        options.append((worth, f"Bank as far as {reach.tag}"))
    return max(options)


def _reach(card: Card, banked: Pile) -> Card:
    """The last of the cards that follow it onto its foundation."""
    ways: tuple[int, ...] = (1, -1) if card.is_major else (1,)
    for later in banked[banked.index(card) + 1 :]:
        if later.suit == card.suit and (way := later.rank - card.rank) in ways:
            card, ways = later, (way,)
    return card
