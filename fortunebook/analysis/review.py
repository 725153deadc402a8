"""Judges a player's own moves."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.follow_moves import Reading, ReadingSearch
from fortunebook.analysis.next_move import proven_hint
from fortunebook.analysis.stated_moves import Blocked, Obstacle, WhyIllegal, why_illegal
from fortunebook.errors import InputError
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_grammar import Stated
from fortunebook.table import FOUNDATION, Move, Moves, Position

EFFORT = 150_000  # positions to try before the moves are called too hard to follow
_EFFORT_FOR_A_WIN = 40_000  # further positions to try, once the moves are known to be legal
_MOST_READINGS = 50  # of which to ask whether the game can still be won


class Result(Enum):
    ILLEGAL = auto()  # in every reading
    UNFOLLOWED = auto()  # no legal reading was found, but not all were tried
    LEGAL = auto()  # and not yet judged
    NEVER_WINNABLE = auto()
    LOST = auto()
    UNDECIDED = auto()
    WINNABLE = auto()
    WON = auto()


class Loss(NamedTuple):
    """The first move after which the game is proven lost."""

    move: Move
    before: Position
    is_filled_in: bool  # the player did not state it
    stated: Stated | None  # the move itself or, if it was filled in, the next one if there is any
    instead: Moves  # would have kept the game; none if it may have been lost earlier


@dataclass(frozen=True)
class Review:
    result: Result
    last: Reading  # the likeliest one, as far as the moves could be followed
    others: tuple[Reading, ...] = ()  # further whole readings
    stuck_at: Stated | None = None  # the move that is illegal, or could not be followed
    reason: WhyIllegal | None = None
    loss: Loss | None = None

    @property
    def is_legal(self) -> bool:
        return self.result not in (Result.ILLEGAL, Result.UNFOLLOWED)


def follow(deal: Deal, stated: list[Stated]) -> Review:
    """Whether the moves are legal, and where they lead. It needs no solver.

    Moves that are legal as they stand are taken so, unless they name no banking and win with it.
    """
    game = deal.game
    start = deal.seen().position
    literal = ReadingSearch(game, start, stated, may_guess=False).next_reading(EFFORT)
    if literal and any(move.target == FOUNDATION for move in stated):
        readings = [literal]
    else:
        search = ReadingSearch(game, start, stated, may_guess=True)
        first = literal or search.next_reading(EFFORT)
        if first is None and game.fortune is not None:
            return _follow_without_goal(deal, stated)
        if first is None:
            return _find_illegal_move(game, start, stated, search)
        readings = _readings_up_to_a_win(game, first, search)

    is_won = game.is_won(readings[-1].position)
    chosen = readings[-1] if is_won else readings[0]
    if chosen is literal or not is_won:
        _require_one_meaning(deal, stated, chosen)
    result = Result.WON if is_won else Result.LEGAL
    return Review(result, chosen, others=tuple(readings[1:_MOST_READINGS]))


def _readings_up_to_a_win(game: Game, first: Reading, search: ReadingSearch) -> list[Reading]:
    most_positions = search.positions_tried + _EFFORT_FOR_A_WIN
    readings = [first]
    while not game.is_won(readings[-1].position):
        reading = search.next_reading(most_positions)
        if reading is None:
            break
        readings.append(reading)
    return readings


def _follow_without_goal(deal: Deal, stated: list[Stated]) -> Review:
    """Moves may be legal only with banking that misses the fortune. Then they are no win."""
    found = follow(replace(deal, game=replace(deal.game, fortune=None)), stated)
    if found.is_legal:
        return replace(found, result=Result.LEGAL)
    return found


def _require_one_meaning(deal: Deal, stated: list[Stated], reading: Reading) -> None:
    if ambiguity := reading.first_ambiguity():
        where = str(stated[ambiguity.stated_at].where).capitalize()
        choices = ambiguity.choices(deal.suits.spell)
        raise InputError(f"{where} could mean {choices}. Give the places.")


def _find_illegal_move(
    game: Game, start: Position, stated: list[Stated], failed: ReadingSearch
) -> Review:
    """The first move at which no reading is legal, given a search of all the moves that failed.

    That search dropped readings early because of moves far ahead, so it may have stopped short of
    the faulty move. Beginnings of the list are therefore tried on their own, by halving.
    """
    reached = failed.furthest
    failing_length = len(stated)  # of the shortest beginning that is known to fail
    length = reached.done + 1
    while reached.done + 1 < failing_length:
        search = ReadingSearch(game, start, stated[:length], may_guess=True)
        if reading := search.next_reading(EFFORT):
            reached = reading
        else:
            failed = search
            failing_length = length
            if failed.furthest.done >= reached.done:
                reached = failed.furthest
            if not failed.is_exhausted:
                break
        length = (reached.done + failing_length + 1) // 2

    move = stated[failing_length - 1]
    if not failed.is_exhausted:
        return Review(Result.UNFOLLOWED, reached, stuck_at=move)
    return Review(Result.ILLEGAL, reached, stuck_at=move, reason=_reason(game, reached, move))


def _reason(game: Game, reached: Reading, move: Stated) -> WhyIllegal:
    """A player is not told that a card is banked, if that banking is only our guess."""
    for guess in reached.guesses():
        is_named = guess.card in (move.card, move.target)
        if is_named and not reached.position.places_of(guess.card):
            return Blocked(Obstacle.BANKED_EARLIER, card=guess.card)
    return why_illegal(game, reached.position, move)


def review(deal: Deal, stated: list[Stated], budget: int) -> Review:
    """How the game stands. Any doubt about the banking goes in the player's favor."""
    found = follow(deal, stated)
    if found.result != Result.LEGAL:
        return found
    solver = get_solver(deal.game)
    undecided = None
    for reading in (found.last, *found.others):
        verdict = solver.verdict(reading.position, budget)
        if verdict == Verdict.WINNABLE:
            return Review(Result.WINNABLE, reading)
        if verdict == Verdict.UNKNOWN:
            undecided = reading
    if undecided:
        return Review(Result.UNDECIDED, undecided)
    if loss := _find_loss(deal.game, stated, found.last, budget):
        return Review(Result.LOST, found.last, loss=loss)
    return Review(Result.NEVER_WINNABLE, found.last)


def _find_loss(game: Game, stated: list[Stated], lost: Reading, budget: int) -> Loss | None:
    """Where a lost game was lost, or None if it was lost from the start.

    A lost game stays lost, so halving finds its first lost position.
    """
    solver = get_solver(game)
    history = lost.history()
    last_open = -1
    first_lost = len(history) - 1
    was_winnable = False  # at `last_open`, where the verdict may also be unknown
    while first_lost - last_open > 1:
        middle = (last_open + first_lost) // 2
        verdict = solver.verdict(history[middle].position, budget)
        if verdict == Verdict.UNWINNABLE:
            first_lost = middle
        else:
            last_open = middle
            was_winnable = verdict == Verdict.WINNABLE

    culprit = history[first_lost]
    if culprit.move is None:
        return None
    before = history[last_open].position
    is_filled_in = culprit.is_guess or culprit.done == 0
    at = culprit.done if is_filled_in else culprit.done - 1
    return Loss(
        move=culprit.move,
        before=before,
        is_filled_in=is_filled_in,
        stated=stated[at] if at < len(stated) else None,
        instead=proven_hint(game, before, budget).solution if was_winnable else (),
    )
