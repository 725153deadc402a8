"""The notation for people: a solution as numbered steps.

step   one move, or a run moved card by card, with the banking and fills that follow it;
       a fill ends its step
run    cards that go one after another from the same place to the same place
turn   a move from the stock to the waste
fill   a forced move that refills an emptied pile
keep   to leave a card on the table, though it could be banked

    7. 9C 8C 7C 3 -> 5 !; bank 2P 3P (3), [0] (center)
    8. turn 6S 9C
    9. JC 1 -> 2; fill 1 with 9C (waste)
   10. 9H–7D 3 -> 5; keep 4S
"""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from fortunebook.cards import MAJORS, Card, Spelling, spell
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.answers.supermoves import as_one_move, supermoves_in
from fortunebook.games.referee import Game
from fortunebook.language import say, spoken
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position

TURN = (STOCK, WASTE)
ONLY_MOVE_MARK = "!"
_LEAST_REST = 6  # cards for which "bank the rest" is shorter than their list
_LEAST_RANGE = 3  # cards that are written as the first and the last, with a dash


class Verb(StrEnum):
    MOVE = "move"
    TURN = "turn"
    BANK = "bank"
    FILL = "fill"
    FINISH = "finish"  # bank the rest; its card, if it has one, goes last
    KEEP = "keep"


class Action(NamedTuple):
    """Cards that go from one place to another, in the order in which they are picked up."""

    verb: Verb
    cards: tuple[Card, ...]
    source: Place  # none for a range of banking, whose cards may lie anywhere
    target: Place
    cruxes: tuple[int, ...] = ()  # the indices in `cards` of those whose moves have a note
    top: Card | None = None  # of the run that its one card takes along


class Step(NamedTuple):
    number: int
    first_move: int  # its index in the solution
    end: int  # the index after its last move
    actions: tuple[Action, ...]  # a move or a turn, if any; then banking; then a fill or a keep
    only_move: bool  # every other move is proven to lose
    position: Position  # after the step


def steps(
    game: Game,
    position: Position,
    solution: Moves,
    only_moves: Collection[int] = (),
    apart: Collection[int] = (),
    cruxes: Collection[int] = (),
    whole_runs: bool = True,
) -> list[Step]:
    """Group the moves of a solution, or of its beginning, into steps.

    The moves at the indices `apart` are not grouped with others that go the same way. Those at
    `cruxes` are grouped like any other, so a note changes no step's number. With `whole_runs`, a
    supermove is one step.
    """
    found: list[Step] = []
    for span, action, after in _actions(game, position, solution, apart, whole_runs):
        if noted := tuple(at for at, index in enumerate(span) if index in cruxes):
            action = action._replace(cruxes=(0,) if action.top else noted)
        if found and _goes_on(found[-1], action):
            begun = found.pop()
            first_move, actions = begun.first_move, (*begun.actions, action)
        else:
            first_move, actions = span.start, (action,)
        number = len(found) + 1
        only_move = first_move in only_moves
        found.append(Step(number, first_move, span.stop, actions, only_move, after))
    return found


def _goes_on(step: Step, action: Action) -> bool:
    """Whether the action belongs to the step before it."""
    if action.verb == Verb.BANK:
        return step.actions[-1].verb != Verb.FILL
    return action.verb == Verb.FILL


def _actions(
    game: Game, position: Position, solution: Moves, apart: Collection[int], whole_runs: bool
) -> Iterator[tuple[range, Action, Position]]:
    """Each action, with the indices of its moves and the position after it."""
    supermoves = supermoves_in(game, position, solution, apart) if whole_runs else {}
    bounds = {*apart, *supermoves, len(solution)}
    index = 0
    while index < len(solution):
        first = solution[index]
        if moves := supermoves.get(index):
            end = index + len(moves)
            foot, source, target = as_one_move(moves)
            action = Action(Verb.MOVE, (foot,), source, target, top=first.card)
        else:
            verb = _verb(game, position, first)
            end = index + 1
            if verb != Verb.FILL and index not in apart:
                while end not in bounds and _same_way(solution[end], first):
                    end += 1
            cards = tuple(move.card for move in solution[index:end])
            action = Action(verb, cards, first.source, first.target)
        position = after_actions(position, [action])
        yield range(index, end), action, position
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
    """The key and each critical move get a step of their own; and so does a run.

    A mark says that any other card's move loses. One that can be undone does not, and a win after
    it need not even take it back.
    """
    played = list(start.through(line))
    marked = {0, *(at for at in critical_moves if not _can_wait(game, *played[at]))}
    runs = {at for at, (position, move) in enumerate(played) if len(position.carried(move)) > 1}
    return steps(game, start, line, only_moves=marked, apart={0, *critical_moves, *runs})


def _can_wait(game: Game, position: Position, move: Move) -> bool:
    others = (other for other in game.legal_moves(position) if other.card != move.card)
    return any(game.can_be_undone(position, other) for other in others)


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
        position = after_actions(position, [action])
    return found


def with_kept_cards(game: Game, found: list[Step]) -> list[Step]:
    """The steps of a solution, each with the cards that it is the first to leave unbanked."""
    if not game.names_kept_cards:
        return found
    marked = []
    earlier: list[Card] = []
    for step in found:
        kept = [move.card for move in game.bankings(step.position)]
        if cards := tuple(card for card in kept if card not in earlier):
            keep = Action(Verb.KEEP, cards, source="", target="")
            step = step._replace(actions=(*step.actions, keep))
        marked.append(step)
        earlier = kept
    return marked


def after_actions(position: Position, actions: Iterable[Action]) -> Position:
    """It passes over "bank the rest", which does not say where its cards lie."""
    for action in actions:
        if action.verb not in (Verb.FINISH, Verb.KEEP):
            for card in action.cards:
                position = position.after(Move(card, action.source, action.target))
    return position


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
    """Cards, and the short names of their places, if those are written."""

    cards: tuple[Card, ...]
    source: str = ""  # alone, it stands in parentheses: 2P 3P (3)
    target: str = ""  # 7C 3 -> 5
    mark: str = ""
    cruxes: tuple[int, ...] = ()  # as in its action
    is_range: bool = False  # only its first card and its last are written: 2P–6P


Piece = str | tuple[Phrase, ...]  # words, or a list of phrases with commas between them


class Clause(NamedTuple):
    """A move, a turn, a fill, a keep, or all the banking in a row."""

    verb: Verb
    pieces: tuple[Piece, ...]  # in the order of its message


def clauses(step: Step) -> list[Clause]:
    """The wording of a step, for the terminal and the page alike."""
    found: list[Clause] = []
    for verb, actions in groupby(step.actions, key=lambda action: action.verb):
        mark = ONLY_MOVE_MARK if step.only_move and not found else ""
        if verb == Verb.BANK:
            first, *others = map(_phrase, actions)
            phrases = (first._replace(mark=mark), *others)
            found.append(Clause(verb, _worded(words.BANK_CARDS, cards=phrases)))
        else:
            found += [Clause(verb, _pieces(action, mark)) for action in actions]
    return found


def is_range(action: Action) -> bool:
    if action.verb == Verb.BANK:
        return not action.source and len(action.cards) >= _LEAST_RANGE
    return action.top is not None


def _phrase(action: Action) -> Phrase:
    cards = (*action.cards, action.top) if action.top else action.cards
    return Phrase(cards, short_name(action.source), cruxes=action.cruxes, is_range=is_range(action))


def _pieces(action: Action, mark: str) -> tuple[Piece, ...]:
    """Of any action but a list of banking."""
    bare = (Phrase(action.cards, mark=mark, cruxes=action.cruxes),)
    placed = _phrase(action)._replace(mark=mark)
    match action.verb:
        case Verb.MOVE:
            return ((placed._replace(target=short_name(action.target)),),)
        case Verb.TURN:
            return _worded(words.TURN_CARDS, cards=bare)
        case Verb.KEEP:
            return _worded(words.KEEP_CARDS, cards=bare)
        case Verb.FILL:
            return _worded(words.FILL_PILE, pile=action.target, card=(placed,))
    if action.cards:
        return _worded(words.BANK_THE_REST_AND_LAST, card=bare)
    return _worded(words.BANK_THE_REST)


def _worded(message: str, **parts: Piece) -> tuple[Piece, ...]:
    """Like `say`, but it keeps the parts whole, since a page draws their cards."""
    pieces: list[Piece] = []
    for literal, name in words.pieces(message, spoken()):
        if literal:
            pieces.append(literal)
        if name:
            pieces.append(parts[name])
    return tuple(pieces)


def write_move(move: Move, spelling: Spelling) -> str:
    """One move with both of its places, even if it banks or turns: "7C 3 -> foundation"."""
    target = say("foundation") if move.target == FOUNDATION else short_name(move.target)
    return f"{spelling(move.card)} {short_name(move.source)} {words.ARROW} {target}"


def write_step(step: Step, spelling: Spelling = spell) -> str:
    """A step as one line of text, without its number."""
    return "; ".join(
        "".join(_write_piece(piece, spelling) for piece in clause.pieces)
        for clause in clauses(step)
    )


def _write_piece(piece: Piece, spelling: Spelling) -> str:
    if isinstance(piece, str):
        return piece
    return ", ".join(_write_phrase(phrase, spelling) for phrase in piece)


def _write_phrase(phrase: Phrase, spelling: Spelling) -> str:
    parts = list(map(spelling, phrase.cards))
    if phrase.is_range:
        parts = [f"{parts[0]}{words.RANGE_DASH}{parts[-1]}"]
    if phrase.target:
        parts += [phrase.source, words.ARROW, phrase.target]
    elif phrase.source:
        parts.append(f"({phrase.source})")
    if phrase.mark:
        parts.append(phrase.mark)
    return " ".join(parts)
