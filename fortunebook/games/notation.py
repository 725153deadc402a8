"""The notation for people: a solution as numbered steps.

step   one move, or a run moved card by card, with the banking and fills that follow it;
       a fill ends its step
run    cards that go one after another from the same place to the same place
turn   a move from the stock to the waste
fill   a forced move that refills an emptied pile

    7. 9C 8C 7C 3 -> 5 !; bank 2P 3P (3), [0] (center)
    8. turn 6S 9C
    9. JC 1 -> 2; fill 1 with 9C (waste)
"""

from collections.abc import Collection, Iterator
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple

from fortunebook.cards import MAJORS, Card, Spelling, spell
from fortunebook.games.referee import Game
from fortunebook.lexicon.tokens import ARROW
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position

Verb = Literal["move", "turn", "bank", "fill", "finish"]
TURN = (STOCK, WASTE)


_WORTH_A_WORD = 6  # cards


class Action(NamedTuple):
    """Cards that go from one place to another, in the order in which they are picked up."""

    verb: Verb
    cards: tuple[Card, ...]
    source: Place
    target: Place


class Step(NamedTuple):
    number: int
    first_move: int  # its index in the solution
    actions: tuple[Action, ...]  # a move or a turn, if any; then banking; then a fill
    only_move: bool  # every other move is proven to lose
    position: Position  # after the step


def steps(
    game: Game, position: Position, solution: Moves, only_moves: Collection[int] = ()
) -> list[Step]:
    """Group the moves of a solution, or of its beginning, into steps."""
    found: list[Step] = []
    for index, action, after in _actions(game, position, solution):
        after_fill = bool(found) and found[-1].actions[-1].verb == "fill"
        if found and (action.verb == "fill" or (action.verb == "bank" and not after_fill)):
            found[-1] = found[-1]._replace(actions=(*found[-1].actions, action), position=after)
        else:
            found.append(Step(len(found) + 1, index, (action,), index in only_moves, after))
    return found


def with_short_ending(game: Game, start: Position, found: list[Step]) -> list[Step]:
    """The steps of a solution, with "bank the rest" from where any order of banking will do."""
    *earlier, last = found
    position = earlier[-1].position if earlier else start
    for at, action in enumerate(last.actions):
        left = sum(len(position[place]) for place in game.places)
        is_banking = all(each.verb == "bank" for each in last.actions[at:])
        if is_banking and left >= _WORTH_A_WORD and _is_plain_sailing(game, position):
            fortune = game.fortune_won(last.position)
            cards = () if fortune is None else (MAJORS[fortune],)
            finish = Action("finish", cards, "", FOUNDATION)
            return [*earlier, last._replace(actions=(*last.actions[:at], finish))]
        for card in action.cards:
            position = position.after(Move(card, action.source, action.target))
    return found


def _is_plain_sailing(game: Game, position: Position) -> bool:
    """No banking can force a fill, nor take the turn of an equal card that is needed first."""
    if game.face_down and any(position[place] for place in TURN):
        return False
    pairs = (pair for place in game.places for pair in pairwise(position[place]))
    return game.decks == 1 or all(lower.rank >= upper.rank for lower, upper in pairs)


def _actions(
    game: Game, position: Position, solution: Moves
) -> Iterator[tuple[int, Action, Position]]:
    index = 0
    while index < len(solution):
        _, source, target = solution[index]
        verb, end = _verb(game, position, solution[index]), index + 1
        while verb != "fill" and end < len(solution) and solution[end][1:] == (source, target):
            end += 1
        position = reduce(Position.after, solution[index:end], position)
        cards = tuple(move.card for move in solution[index:end])
        yield index, Action(verb, cards, source, target), position
        index = end


def _verb(game: Game, position: Position, move: Move) -> Verb:
    if move.target == FOUNDATION:
        return "bank"
    if move[1:] == TURN:
        return "turn"
    return "fill" if not position[move.target] and move == game.forced_move(position) else "move"


class Phrase(NamedTuple):
    cards: tuple[Card, ...]
    places: str  # "3 -> 5", "(3)" or nothing
    mark: str = ""


class Clause(NamedTuple):
    """A move, a turn, a fill, or all the banking in a row."""

    lead: str  # "bank", "turn", "fill 4 with" or nothing
    phrases: list[Phrase]


def clauses(step: Step) -> list[Clause]:
    """The wording of a step, for the terminal and the page alike."""
    found: list[Clause] = []
    for verb, cards, source, target in step.actions:
        lead, places = {
            "move": ("", f"{source} {ARROW} {target}"),
            "turn": (verb, ""),
            "bank": (verb, f"({source})"),
            "fill": (f"fill {target} with", f"({source})"),
            "finish": ("bank the rest" + "," * bool(cards), "last" * bool(cards)),
        }[verb]
        phrase = Phrase(cards, places, "!" if step.only_move and not found else "")
        if found and found[-1].lead == lead == "bank":
            found[-1].phrases.append(phrase)
        else:
            found.append(Clause(lead, [phrase]))
    return found


def write_step(step: Step, spelling: Spelling = spell) -> str:
    """A step as one line of text, without its number."""

    def written(phrase: Phrase) -> str:
        return " ".join(filter(None, [*map(spelling, phrase.cards), phrase.places, phrase.mark]))

    return "; ".join(
        f"{lead} {', '.join(map(written, phrases))}".strip() for lead, phrases in clauses(step)
    )
