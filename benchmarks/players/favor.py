"""A thoughtful player of Fortune's Favor, who cannot see the stock and goes by rules of thumb.

The player scores each move on the table and makes the best, or turns a card if none is worth it:

- Playing the top of the waste comes first, and banking comes before building.
- Freeing a pile is good while there is a waste to drain, but less so if a king would fill it.
- With no waste, a freed pile only draws a blind card, so the move is sometimes kept in reserve.

Scores are a little off, and now and then the player slips: overlooks everything and turns a card,
or makes any move that comes to hand. Nothing is played out in advance or taken back. The game is
plain Python on the referee's positions, since one takes only about a hundred moves.

Advice is kept to by the cards that are face up. An opening is played first. A move that a hint
calls for is made at once. One that it puts off is made only if nothing else can be done.
"""

import random
from collections.abc import Iterator

from benchmarks.players.advice import Advice
from fortunebook.cards import KING, Card
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Position

SLIP = 0.03  # chance of a careless move
RESERVE = 0.3  # chance of turning a card although a pile could be freed
NOISE = 1.0
TURN = 1.0  # the score that a move must beat while there is a card to turn


def win_rate(
    game: Game, deal: Position, games: int, seed: int, advice: Advice | None = None
) -> float:
    """The share of that many games that the player wins."""
    rng = random.Random(seed)
    return sum(_wins(game, deal, advice or Advice(), rng) for _ in range(games)) / games


def _wins(game: Game, deal: Position, advice: Advice, rng: random.Random) -> bool:
    """Plays one game."""
    position = deal
    for shown in advice.opening:
        position = game.play(position, shown)
    while move := game.forced_move(position) or _heed(game, position, advice, rng):
        position = position.after(move)
    return game.is_won(position)


def _heed(game: Game, position: Position, advice: Advice, rng: random.Random) -> Move | None:
    options = list(_options(game, position))
    for move in options:
        if _is_called_for(position, move, advice):
            return move
    allowed = [move for move in options if not _is_put_off(position, move, advice)]
    return _choose(position, allowed, rng) or _choose(position, options, rng)


def _is_called_for(position: Position, move: Move, advice: Advice) -> bool:
    if move.card in advice.built_at_once and move.target != FOUNDATION:
        return True
    if move.card not in advice.filler_for or not _is_seen(position, advice.cue_for[move.card]):
        return False
    return position.top(WASTE) == advice.filler_for[move.card]


def _is_put_off(position: Position, move: Move, advice: Advice) -> bool:
    is_on_a_lone_card = move.target != FOUNDATION and len(position[move.target]) == 1
    if move.card in advice.built_later and is_on_a_lone_card:
        return True
    if move.card not in advice.filler_for or move.source == WASTE:
        return False
    filler = advice.filler_for[move.card]
    return filler in position[WASTE] or not _is_seen(position, filler)


def _is_seen(position: Position, card: Card) -> bool:
    return any(card in pile for place, pile in position.piles.items() if place != STOCK)


def _choose(position: Position, options: list[Move], rng: random.Random) -> Move | None:
    # The stock's next card is named only to make the move, and never enters a decision.
    hidden = position.top(STOCK)
    turn = Move(hidden, STOCK, WASTE) if hidden else None
    if not options:
        return turn
    if rng.random() < SLIP:
        return rng.choice([*options, turn] if turn else options)
    reserve = rng.random() < RESERVE
    score, move = max(
        (_score(position, move, reserve) + NOISE * rng.random(), move) for move in options
    )
    return turn if turn and score < TURN else move


def _options(game: Game, position: Position) -> Iterator[Move]:
    """The moves that bank or build.

    Empty piles need no thought: they last only when stock and waste are spent, and then the lowest
    card of each suit is exposed, since piles are built downward.
    """
    banked = set(position[FOUNDATION])
    exposed = {position[place][-1]: place for place in (*game.tableau, WASTE) if position[place]}
    for card, source in exposed.items():
        if card.shifted(-1) in banked:
            yield Move(card, source, FOUNDATION)
        target = exposed.get(card.shifted(1))
        if target and target != WASTE:
            yield Move(card, source, target)


def _score(position: Position, move: Move, reserve: bool) -> float:
    """How good a move looks, from the cards that are face up."""
    is_banking = move.target == FOUNDATION
    if move.source == WASTE:
        return 9.0 if is_banking else 8.0
    if len(position[move.source]) > 1:
        return 6.0

    # The move frees a pile, so it matters what would fill that.
    filler = position.top(WASTE)
    bonus = 1.0 if is_banking else 0.0
    if filler is None:
        return -1.0 if reserve else 3.0 + bonus
    if filler.rank != KING:
        return 5.0 + bonus
    if len(position[WASTE]) > 1:
        return 3.0 + bonus
    return 0.3 + bonus  # a king never leaves its pile, so it can wait while it buries nothing
