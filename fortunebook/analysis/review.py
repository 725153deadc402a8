"""Judges a player's own moves."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from fortunebook.analysis.follow_moves import Follower, Played, refusal
from fortunebook.analysis.next_move import next_move
from fortunebook.errors import InputError
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_grammar import Stated
from fortunebook.table import FOUNDATION, Move, Moves, Position

EFFORT = 150_000  # positions to try before the moves are called too hard to follow
_EFFORT_FOR_A_WIN = 40_000  # once they are known to be legal
_MOST_TABLES = 50  # on which to ask whether the game can be won


class Result(Enum):
    ILLEGAL = auto()  # in every reading
    UNFOLLOWED = auto()  # no legal reading was found, but not all were tried
    LEGAL = auto()  # and not yet judged
    NEVER_WINNABLE = auto()
    LOST = auto()
    UNDECIDED = auto()
    WINNABLE = auto()
    WON = auto()


@dataclass(frozen=True)
class Review:
    result: Result
    last: Played
    where: str = ""  # of the move at fault
    reason: str = ""  # why it is illegal, with cards as tags
    losing: Move | None = None
    before: Position | None = None  # the losing move
    instead: Moves = ()  # would have kept the game; none if it may have been lost before
    others: tuple[Played, ...] = ()  # further readings

    @property
    def is_legal(self) -> bool:
        return self.result not in (Result.ILLEGAL, Result.UNFOLLOWED)

    @property
    def guesses(self) -> Moves:
        """The banking that was filled in."""
        return tuple(each.move for each in self.last.history() if each.is_guess and each.move)


def follow(deal: Deal, stated: list[Stated]) -> Review:
    """Whether the moves are legal, and where they lead. It needs no solver.

    Moves that are legal as they stand are taken so, unless they name no banking and win with it.
    """
    game, start = deal.game, deal.seen().position
    literal = next(Follower(game, start, stated, guess=False).readings(EFFORT), None)
    found = [literal] if literal else []
    if not literal or all(move.target != FOUNDATION for move in stated):
        follower = Follower(game, start, stated, guess=True)
        found += [] if literal else filter(None, [next(follower.readings(EFFORT), None)])
        if not found and game.fortune is not None:  # they may be legal, and miss the goal
            anyhow = follow(replace(deal, game=replace(game, fortune=None)), stated)
            return replace(anyhow, result=Result.LEGAL) if anyhow.is_legal else anyhow
        if not found:
            return _blame(game, start, stated, follower)
        readings = follower.readings(len(follower.seen) + _EFFORT_FOR_A_WIN)
        while not game.is_won(found[-1].position) and (reading := next(readings, None)):
            found.append(reading)
    is_won = game.is_won(found[-1].position)
    last = found[-1 if is_won else 0]
    if (last is literal or not is_won) and (choice := last.ambiguity(deal.suits.spell)):
        where = stated[choice[0]].where.capitalize()
        raise InputError(f"{where} could mean {choice[1]}. Give the places.")
    return Review(Result.WON if is_won else Result.LEGAL, last, others=tuple(found[1:_MOST_TABLES]))


def _blame(game: Game, start: Position, stated: list[Stated], failed: Follower) -> Review:
    """The first move at which no reading is legal.

    A reading that dies at a late move was cut short early, so beginnings are tried on their own.
    """
    reached, bad, size = failed.furthest, len(stated), failed.furthest.done + 1
    while reached.done + 1 < bad:
        follower = Follower(game, start, stated[:size], guess=True)
        if reading := next(follower.readings(EFFORT), None):
            reached = reading
        else:
            failed, bad = follower, size
            reached = max(failed.furthest, reached, key=lambda each: each.done)
            if not failed.is_exhausted:
                break
        size = (reached.done + bad + 1) // 2
    move = stated[bad - 1]
    if not failed.is_exhausted:
        return Review(Result.UNFOLLOWED, reached, move.where)
    found = Review(Result.ILLEGAL, reached, move.where, refusal(game, reached.position, move))
    for card, *_ in found.guesses:
        if card in (move.card, move.target) and not reached.position.places_of(card):
            return replace(found, reason=f"the moves before it work only if {card.tag} is banked")
    return found


def review(deal: Deal, stated: list[Stated], budget: int) -> Review:
    """How the game stands. Any doubt about the banking goes in the player's favor."""
    found = follow(deal, stated)
    if found.result != Result.LEGAL:
        return found
    solver, verdicts = get_solver(deal.game), {}
    for reading in (found.last, *found.others):
        verdict = solver.verdict(reading.position, budget)
        if verdict == Verdict.WINNABLE:
            return Review(Result.WINNABLE, reading)
        verdicts[verdict] = reading
    if Verdict.UNKNOWN in verdicts:
        return Review(Result.UNDECIDED, verdicts[Verdict.UNKNOWN])

    # A lost game stays lost, so halving finds the first lost position.
    history = found.last.history()
    open_, lost, is_certain = -1, len(history) - 1, False
    while lost - open_ > 1:
        middle = (open_ + lost) // 2
        verdict = solver.verdict(history[middle].position, budget)
        if verdict == Verdict.UNWINNABLE:
            lost = middle
        else:
            open_, is_certain = middle, verdict == Verdict.WINNABLE
    if lost == 0:
        return Review(Result.NEVER_WINNABLE, found.last)
    before, culprit = history[lost - 1 : lost + 1]
    where = stated[culprit.done - 1].where
    if culprit.is_guess:
        where = (
            f"filled in before {stated[culprit.done].where}"
            if stated[culprit.done :]
            else "filled in at the end"
        )
    instead = next_move(deal.game, before.position, budget).solution if is_certain else ()
    return Review(Result.LOST, found.last, where, "", culprit.move, before.position, instead)
