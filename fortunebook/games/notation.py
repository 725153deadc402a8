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
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import MAJORS, Card, Spelling, spell
from fortunebook.games.referee import Game
from fortunebook.lexicon import answer_words as words
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position

TURN = (STOCK, WASTE)
ONLY_MOVE_MARK = "!"
_LEAST_REST = 6  # cards for which "bank the rest" is shorter than their list


class Verb(StrEnum):
    MOVE = "move"
    TURN = "turn"
    BANK = "bank"
    FILL = "fill"
    FINISH = "finish"  # bank the rest; its card, if it has one, goes last
    BANK_TO = "bank to"  # its cards are the new tops of the foundations: see bank_to.py


class Action(NamedTuple):
    """Cards that go from one place to another, in the order in which they are picked up."""

    verb: Verb
    cards: tuple[Card, ...]
    source: Place
    target: Place
    last: Card | None = None  # with BANK_TO: all the majors are banked, and this is the fortune
    cruxes: tuple[int, ...] = ()  # the indices in `cards` of those whose moves have a note


class Step(NamedTuple):
    number: int
    first_move: int  # its index in the solution
    actions: tuple[Action, ...]  # a move or a turn, if any; then banking; then a fill
    only_move: bool  # every other move is proven to lose
    position: Position  # after the step


def steps(
    game: Game,
    position: Position,
    solution: Moves,
    only_moves: Collection[int] = (),
    apart: Collection[int] = (),
    cruxes: Collection[int] = (),
) -> list[Step]:
    """Group the moves of a solution, or of its beginning, into steps.

    The moves at the indices `apart` are not grouped with others that go the same way. Those at
    `cruxes` are grouped like any other, so a note changes no step's number.
    """
    found: list[Step] = []
    for index, action, after in _actions(game, position, solution, apart):
        if noted := tuple(at for at in range(len(action.cards)) if index + at in cruxes):
            action = action._replace(cruxes=noted)
        if found and _goes_on(found[-1], action):
            begun = found.pop()
            first_move, actions = begun.first_move, (*begun.actions, action)
        else:
            first_move, actions = index, (action,)
        number = len(found) + 1
        only_move = first_move in only_moves
        found.append(Step(number, first_move, actions, only_move, after))
    return found


def _goes_on(step: Step, action: Action) -> bool:
    """Whether the action belongs to the step before it."""
    if action.verb == Verb.BANK:
        return step.actions[-1].verb != Verb.FILL
    return action.verb == Verb.FILL


def _actions(
    game: Game, position: Position, solution: Moves, apart: Collection[int]
) -> Iterator[tuple[int, Action, Position]]:
    """Each action, with the index of its first move and the position after it."""
    index = 0
    while index < len(solution):
        first = solution[index]
        verb = _verb(game, position, first)
        end = index + 1
        if verb != Verb.FILL and index not in apart:
            while end < len(solution) and end not in apart and _same_way(solution[end], first):
                end += 1
        cards = []
        for move in solution[index:end]:
            cards.append(move.card)
            position = position.after(move)
        yield index, Action(verb, tuple(cards), first.source, first.target), position
        index = end


def _same_way(move: Move, other: Move) -> bool:
    return move.source == other.source and move.target == other.target


def _verb(game: Game, position: Position, move: Move) -> Verb:
    if move.target == FOUNDATION:
        return Verb.BANK
    if (move.source, move.target) == TURN:
        return Verb.TURN
    if game.forced_fill and not position[move.target] and move == game.forced_move(position):
        return Verb.FILL
    return Verb.MOVE


def study_steps(
    game: Game, start: Position, line: Moves, critical_moves: Collection[int]
) -> list[Step]:
    """The key and each critical move get a step of their own, with a mark; and so does a run."""
    marked = {0, *critical_moves}
    played = enumerate(start.through(line))
    runs = {at for at, (position, move) in played if len(position.carried(move)) > 1}
    return steps(game, start, line, only_moves=marked, apart=marked | runs)


def with_short_ending(
    game: Game, start: Position, found: list[Step], for_fortune: bool = True
) -> list[Step]:
    """The steps of a solution, with "bank the rest" from where any order of banking will do."""
    *earlier, last = found
    position = earlier[-1].position if earlier else start
    for at, action in enumerate(last.actions):
        only_banking_is_left = all(map(is_plain_banking, last.actions[at:]))
        is_long = game.cards_left(position) >= _LEAST_REST
        if only_banking_is_left and is_long and _banks_in_any_order(game, position):
            cards = _fortune_to_come(game, position, won=last.position) if for_fortune else ()
            finish = Action(Verb.FINISH, cards, source="", target=FOUNDATION)
            return [*earlier, last._replace(actions=(*last.actions[:at], finish))]
        for card in action.cards:
            position = position.after(Move(card, action.source, action.target))
    return found


def is_plain_banking(action: Action) -> bool:
    """A crux has to be seen, so no short form may stand for it."""
    return action.verb == Verb.BANK and not action.cruxes


def _fortune_to_come(game: Game, position: Position, won: Position) -> tuple[Card, ...]:
    """The card of the fortune, unless the game has none or it is banked already."""
    fortune = game.fortune_won(won)
    if fortune is None or game.fortune_won(position) is not None:
        return ()
    return (MAJORS[fortune],)


def _banks_in_any_order(game: Game, position: Position) -> bool:
    """No banking can force a fill, nor take the turn of an equal card that is needed first."""
    if game.face_down and (position[STOCK] or position[WASTE]):
        return False
    if game.decks == 1:
        return True
    pairs = (pair for place in game.places for pair in pairwise(position[place]))
    return all(lower.rank >= upper.rank for lower, upper in pairs)


class Phrase(NamedTuple):
    """Cards, and what is written after them: a route, a note or nothing."""

    cards: tuple[Card, ...]
    route: tuple[Place, Place] | None = None  # 3 -> 5
    note: str = ""  # "(3)" or "last"
    mark: str = ""
    cruxes: tuple[int, ...] = ()  # as in its action


class Clause(NamedTuple):
    """A move, a turn, a fill, or all the banking in a row."""

    verb: Verb
    lead: tuple[str, ...]  # the words before its cards
    phrases: list[Phrase]


def clauses(step: Step) -> list[Clause]:
    """The wording of a step, for the terminal and the page alike."""
    found: list[Clause] = []
    for action in step.actions:
        mark = ONLY_MOVE_MARK if step.only_move and not found else ""
        clause = _clause(action, mark)
        if found and found[-1].verb == Verb.BANK and clause.verb == Verb.BANK:
            found[-1].phrases.extend(clause.phrases)
        else:
            found.append(clause)
    return found


def _clause(action: Action, mark: str) -> Clause:
    verb, cards, source, target, last, cruxes = action
    phrase = Phrase(cards, mark=mark, cruxes=cruxes)
    lead: tuple[str, ...]
    match verb:
        case Verb.MOVE:
            return Clause(verb, (), [phrase._replace(route=(source, target))])
        case Verb.TURN:
            return Clause(verb, (words.TURN,), [phrase])
        case Verb.BANK:
            return Clause(verb, (words.BANK,), [phrase._replace(note=f"({source})")])
        case Verb.FILL:
            lead = (words.FILL, target, words.WITH)
            return Clause(verb, lead, [phrase._replace(note=f"({source})")])
        case Verb.BANK_TO:
            phrases = [phrase] if cards else []
            if last:
                phrases.append(Phrase((last,), note=words.LAST))
            return Clause(verb, (words.BANK, words.TO), phrases)
        case Verb.FINISH if cards:
            lead = (words.BANK, f"{words.THE_REST},")
            return Clause(verb, lead, [phrase._replace(note=words.LAST)])
        case Verb.FINISH:
            return Clause(verb, (words.BANK, words.THE_REST), [phrase])


def write_move(move: Move, spelling: Spelling) -> str:
    """One move with both of its places, even if it banks or turns: "7C 3 -> foundation"."""
    return f"{spelling(move.card)} {move.source} {words.ARROW} {move.target}"


def write_step(step: Step, spelling: Spelling = spell) -> str:
    """A step as one line of text, without its number."""
    written = []
    for clause in clauses(step):
        phrases = ", ".join([_write_phrase(phrase, spelling) for phrase in clause.phrases])
        written.append(" ".join([*clause.lead, phrases]).strip())
    return "; ".join(written)


def _write_phrase(phrase: Phrase, spelling: Spelling) -> str:
    parts = list(map(spelling, phrase.cards))
    if phrase.route:
        source, target = phrase.route
        parts += [source, words.ARROW, target]
    if phrase.note:
        parts.append(phrase.note)
    if phrase.mark:
        parts.append(phrase.mark)
    return " ".join(parts)
