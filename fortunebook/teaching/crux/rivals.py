"""The moves that an answer passes over, in the order in which they would make a good crux."""

from typing import NamedTuple

from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Place, Position
from fortunebook.teaching import spaces
from fortunebook.teaching.answer import Answer, Choice
from fortunebook.teaching.lures import appeal

_MOST_STEPS = 24  # to look at

# In points, as the appeal of a move is
_FOR_LOOKING_ALIKE = 3
_FOR_EACH_STEP = -0.12  # a reader who goes wrong early never sees a late crux
_FOR_EACH_FREE_PLACE = -1  # with room to spare, little hangs on one move
_FOR_A_KEPT_CARD = 6  # the reader is told not to bank it, and will ask why


class Rival(NamedTuple):
    choice: Choice
    move: Move


def rivals_of(answer: Answer) -> list[Rival]:
    """The best rivals first: they are tempting, look like the right move, and come early."""
    game = answer.game
    is_from_the_end = game.decks > 1  # there, a proof is cheap only near the end
    to_look_at = answer.choices[-_MOST_STEPS:] if is_from_the_end else answer.choices[:_MOST_STEPS]
    points = {}
    for number, choice in enumerate(to_look_at):
        position, right = choice.position, choice.move
        free_places = sum(_room_left(game, position, place) for place in game.places)
        for_the_step = _FOR_EACH_STEP * choice.step + _FOR_EACH_FREE_PLACE * free_places
        for_the_step -= appeal(game, position, right) / 2
        for move in _worth_a_look(game, choice):
            for_the_move = appeal(game, position, move)
            if _looks_alike(game, position, move, right):
                for_the_move += _FOR_LOOKING_ALIKE
            if move.target == FOUNDATION and game.names_kept_cards:
                for_the_move += _FOR_A_KEPT_CARD
            if for_the_move:
                points[number, move] = for_the_step + for_the_move
    best_first = sorted(points, key=lambda each: points[each], reverse=True)
    return [Rival(to_look_at[number], move) for number, move in best_first]


def _worth_a_look(game: Game, choice: Choice) -> list[Move]:
    """The other moves, with one empty place standing for all. No idle move goes there."""
    position, right = choice.position, choice.move
    places = [place for place in game.places if place in (*game.tableau, CENTER, CELL)]
    empty = [place for place in places if _room_left(game, position, place)]
    moves = [move for move in choice.others if move.target not in empty]
    if not empty:
        return moves
    target = right.target if right.target in empty else empty[0]
    parkings = [move for move in choice.others if move.target == target]
    if spaces.is_a_game_of_spaces(game):
        feet = {move.card for move in spaces.moves_to_a_space(game, position)}
        return moves + [move for move in parkings if move.card in feet]
    alone = [place for place in game.tableau if len(position[place]) == 1]
    return moves + [move for move in parkings if move.source not in alone]


def _room_left(game: Game, position: Position, place: Place) -> int:
    """How many more cards can be parked there."""
    if place == CELL:
        return game.cells - len(position[CELL])
    return 0 if position[place] else 1


def _looks_alike(game: Game, position: Position, move: Move, right: Move) -> bool:
    """The same card goes elsewhere, another goes to the same place, or both moves build."""
    if move.card == right.card or move.target == right.target:
        return True
    return all(each.target in game.tableau and position[each.target] for each in (move, right))
