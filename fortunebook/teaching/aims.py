"""What hints can say in any game. All of it is read off the solution, and so is true of it."""

from collections.abc import Iterator
from itertools import pairwise

from fortunebook.cards import Card
from fortunebook.games.notation import Verb
from fortunebook.games.referee import Game
from fortunebook.table import Move, Pile, Place
from fortunebook.teaching import facts
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import HintFact

_LEAST_RUN = 4  # cards that are worth gathering
_LEAST_SOURCES = 3  # places that they come from


def on_an_open_table(answer: Answer, tempting: list[Move]) -> list[HintFact]:
    """First aims for a player who knows every card."""
    found = [_emptying(answer), _digging(answer), _gathering(answer), _waiting(answer, tempting)]
    return [fact for fact in found if fact]


def fallbacks(answer: Answer) -> Iterator[HintFact]:
    """For where there is too little else to say. All but the first name no card."""
    first, *later = answer.phases
    yield facts.Aiming(first.goal, second=later[0].goal if later else None)
    tableau = answer.game.tableau
    sources = list(dict.fromkeys(move.source for move in answer.solution if move.source in tableau))
    if sources:
        yield facts.Placing(sources[0])
    if len(sources) == len(tableau):
        yield facts.Leaving(sources[-1])


def halfway(answer: Answer) -> facts.Halfway:
    """A landmark by which a player can tell how they stand, and the goals from there."""
    game = answer.game
    ahead = answer.phases[len(answer.phases) // 2 :]
    position = answer.position_before(ahead[0].steps[0])
    tops = [card for card in game.foundation_tops(position) if card not in game.starters]
    return facts.Halfway(banked=tuple(tops), goals=tuple(phase.goal for phase in ahead[:2]))


def _emptying(answer: Answer) -> facts.Emptying | None:
    place = _first_emptied(answer)
    if place is None:
        return None
    for position, move in answer.played():
        if move.target == place and not position[place]:
            uncovered = None
            if move.source in answer.game.tableau:
                uncovered = position.after(move).top(move.source)
            return facts.Emptying(place, move.card, uncovered)
    return None


def _first_emptied(answer: Answer) -> Place | None:
    for step in answer.opening:
        for place in answer.game.tableau:
            if answer.start[place] and not step.position[place]:
                return place
    return None


def _digging(answer: Answer) -> facts.Digging | None:
    for step in answer.opening[1:]:
        banks = [action for action in step.actions if action.verb == Verb.BANK]
        banked = sum(len(action.cards) for action in banks)
        if banked < 2 or banks[0].source not in answer.game.tableau:
            continue
        card = banks[0].cards[0]
        place = banks[0].source
        from_the_top = answer.start[place][::-1]
        if card in from_the_top and card != from_the_top[0]:
            return facts.Digging(card, place, depth=from_the_top.index(card), banked=banked)
    return None


def _gathering(answer: Answer) -> facts.Gathering | None:
    for step in answer.opening:
        place = step.actions[0].target
        if place not in answer.game.tableau:
            continue
        run = _top_run(answer.game, step.position[place])
        sources = {answer.start.place_of(card) for card in run}
        if len(run) >= _LEAST_RUN and len(sources) >= _LEAST_SOURCES:
            return facts.Gathering(place, foot=run[-1], top=run[0])
    return None


def _top_run(game: Game, pile: Pile) -> list[Card]:
    """From the top down, the cards that are built on one another."""
    run = list(pile[-1:])
    for card, host in pairwise(reversed(pile)):
        if not game.goes_on(card, host):
            break
        run.append(host)
    return run


def _waiting(answer: Answer, tempting: list[Move]) -> facts.Waiting | None:
    _, first = answer.first_choice()
    if first.source not in answer.game.tableau:
        return None
    moved = {card for step in answer.opening for action in step.actions for card in action.cards}
    for move in tempting:
        if move.card not in moved:
            return facts.Waiting(first_place=first.source, card=move.card)
    return None
