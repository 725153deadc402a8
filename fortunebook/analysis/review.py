"""Judges a player's own moves: whether they are legal, and whether they win."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from fortunebook.analysis.follow_moves import Reading, ReadingSearch
from fortunebook.analysis.stated_moves import Blocked, Obstacle, WhyIllegal, why_illegal
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_grammar import Stated
from fortunebook.table import FOUNDATION, Position

EFFORT = 150_000  # positions to try before the moves are called too hard to follow
_EFFORT_FOR_A_WIN = 40_000  # further positions to try, once the moves are known to be legal
_MOST_READINGS = 50  # of which to ask whether the game can still be won


class Result(Enum):
    ILLEGAL = auto()  # in every reading
    UNFOLLOWED = auto()  # no legal reading was found, but not all were tried
    LEGAL = auto()  # and no win
    WON = auto()


@dataclass(frozen=True)
class Review:
    result: Result
    last: Reading  # the likeliest one, as far as the moves could be followed
    others: tuple[Reading, ...] = ()  # further whole readings
    stuck_at: Stated | None = None  # the move that is illegal, or could not be followed
    reason: WhyIllegal | None = None
    is_complete: bool = True  # `last` and `others` stand for every reading that could matter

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
