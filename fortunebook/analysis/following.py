"""Follows a player's written moves on the table, filling in the banking and fills left out."""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game, IllegalMove
from fortunebook.reading.moves import Stated
from fortunebook.table import FOUNDATION, Move, Position

_MOST_GUESSES = 30_000  # positions to try


class Played(NamedTuple):
    """A position in one reading of the moves."""

    position: Position
    done: int  # how many stated moves are behind it
    move: Move | None = None
    before: "Played | None" = None


def follow(game: Game, start: Position, stated: list[Stated], guess_banking: bool) -> Played:
    """The reading that wins, or else the first that gets furthest: a depth-first search."""
    last_named = {move.card: at for at, move in enumerate(stated)}
    best = Played(start, 0)
    waiting = [best]
    seen: set[tuple[Position, int]] = set()
    while waiting and len(seen) < _MOST_GUESSES:
        played = waiting.pop()
        if played[:2] in seen:
            continue
        seen.add(played[:2])
        if played.done == len(stated) and game.is_won(played.position):
            return played
        # Up to the last move, go on through the banking: an illegal move is best explained there.
        if played.done > best.done or (played.before is best and best.done < len(stated)):
            best = played
        following = list(_following(game, played, stated))
        forced = game.forced_move(played.position)
        if guess_banking and forced and _is_premature(forced, stated[played.done :]):
            continue
        if not forced and (guess_banking or played.done == len(stated)):
            following[:0] = [
                Played(played.position.after(move), played.done, move, played)
                for move in _banking(game, played.position)
                if last_named.get(move.card, -1) < played.done
            ]
        waiting += reversed(following)
    return best


def _is_premature(fill: Move, ahead: list[Stated]) -> bool:
    """Whether the moves ahead expect this card to stay where it is, so that a guess was wrong."""
    named = next((move for move in ahead if move.card == fill.card), None)
    if named is None or fill.target == FOUNDATION or named.source != fill.source:
        return False
    return named is not ahead[0] or named.target != fill.target


def _banking(game: Game, position: Position) -> Iterator[Move]:
    for place in game.places:
        if (card := position.top(place)) and not game.refusal(
            position, move := Move(card, place, FOUNDATION)
        ):
            yield move


def _following(game: Game, played: Played, stated: list[Stated]) -> Iterator[Played]:
    """The next stated move if it is legal, or else a move that the rules force."""
    position, done = played[:2]
    if done < len(stated):
        try:
            move = resolve(game, position, stated[done])
            yield Played(game.play(position, move), done + 1, move, played)
            return
        except IllegalMove:
            if _was_forced(game, played, stated[done]):
                yield Played(position, done + 1, played.move, played.before)
                return
    if forced := game.forced_move(position):
        yield Played(position.after(forced), done, forced, played)


def _was_forced(game: Game, played: Played, move: Stated) -> bool:
    """Whether the rules have just made this move unasked, in an order of their own."""
    while played.before and played.move and played.move.target == move.target == FOUNDATION:
        if played.move.card == move.card:
            return played.move == game.forced_move(played.before.position)
        played = played.before
    return False


def resolve(game: Game, position: Position, move: Stated) -> Move:
    """Complete a move that names no card, no source, or a card as its target."""
    card, source, target, _ = move
    if isinstance(target, Card):
        host, target = target, position.place_of(target)
        if target == FOUNDATION or position.top(target) != host:
            raise IllegalMove(f"{host.tag} is not exposed, so nothing can go on it")
    if card is None:
        card = position.top(source) if source in game.places else None
        if card is None:
            raise IllegalMove(f"there is no card in {game.place_name(str(source))}")
    return Move(card, source or position.place_of(card), target)
