"""The examples in the guides are legal, and are play that a reader may copy."""

from functools import reduce

import pytest

from fortunebook.games import GAMES, get_guide, get_solver
from fortunebook.games.answers.notation import Verb, steps
from fortunebook.games.solving import BOOK_BUDGET, Verdict
from fortunebook.table import FOUNDATION, WASTE, parse_moves
from tests.helpers.support import ZACHTRONICS

each_game = pytest.mark.parametrize(
    "game", [*GAMES.values(), ZACHTRONICS], ids=lambda game: game.label
)


@each_game
def test_the_sample_steps_are_the_start_of_a_win(game):
    deal, moves = get_guide(game).example(game)
    after = reduce(game.play, moves, deal)
    assert game.forced_move(after) is None
    assert get_solver(game).verdict(after, BOOK_BUDGET) == Verdict.WINNABLE


@each_game
def test_the_sample_steps_show_each_kind_of_step_and_play_no_card_twice(game):
    deal, moves = get_guide(game).example(game)
    verbs = {action.verb for step in steps(game, deal, moves) for action in step.actions}
    assert {Verb.MOVE, Verb.BANK} <= verbs
    assert (Verb.TURN in verbs) == (WASTE in game.places)
    assert (Verb.FILL in verbs) == (game.name in ("favor", "corona"))
    played = [move.card for move in moves if move.target != WASTE]
    assert len(set(played)) == len(played)


@each_game
def test_the_worked_example_is_legal_and_ends_by_banking(game):
    lesson = get_guide(game).lesson(game)
    moves = parse_moves(", ".join(stage.moves for stage in lesson.stages))
    assert reduce(game.play, moves, lesson.start(game)).top(FOUNDATION) == moves[-1].card
