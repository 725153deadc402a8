"""The short ending of an answer."""

import pytest

from fortunebook.games.answers.notation import after_actions, steps, with_short_ending, write_step
from fortunebook.table import parse_moves
from tests.helpers.positions import written
from tests.helpers.support import TABLETOP


@pytest.mark.parametrize("pick", [0, -1])
def test_the_rest_can_be_banked_in_any_order(puzzles, pick):
    shortened = 0
    for puzzle in puzzles:
        game = puzzle.game
        *_, last = with_short_ending(game, puzzle.deal, steps(game, puzzle.deal, puzzle.solution))
        if last.actions[-1].verb == "finish":
            before, _ = list(puzzle.deal.through(puzzle.solution))[last.first_move]
            position = after_actions(before, last.actions)
            while banks := [
                move for move in game.legal_moves(position) if move.target == "foundation"
            ]:
                position = position.after(banks[pick])
            assert not any(position[place] for place in game.places)
            shortened += 1
    assert shortened > 8


@pytest.mark.parametrize(
    ("column", "moves", "ending"),
    [
        ("| 7", ", 7 2 foundation", "bank the rest, [7] last"),
        ("", "", "bank the rest"),
    ],
)
def test_a_fortune_that_is_banked_already_is_not_to_go_last(column, moves, ending):
    swords = ["KS", "QS", "JS", "10S", "9S", "8S"]
    position = written(TABLETOP, " ".join(swords) + column)
    solution = parse_moves(", ".join(f"{card} 1 foundation" for card in swords[::-1]) + moves)
    (step,) = with_short_ending(TABLETOP, position, steps(TABLETOP, position, solution))
    assert write_step(step) == ending
