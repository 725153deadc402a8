"""The examples in the guides are legal, and are play that a reader may copy."""

from functools import reduce

import pytest

from fortunebook.games import GAMES, get_guide, get_sample_answer
from fortunebook.games.answers.notation import Verb, is_range, steps, with_short_ending
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.table import FOUNDATION, WASTE, parse_moves

each_game = pytest.mark.parametrize(
    "game",
    [variant for game in GAMES.values() for variant in game.variants()],
    ids=lambda game: game.label,
)


@each_game
def test_the_sample_answer_wins_and_shows_each_kind_of_step(game):
    narrow, start, solution = get_sample_answer(game).played(game)
    narrow.replay(start, solution)
    printed = with_ranges(
        narrow, start, with_short_ending(narrow, start, steps(narrow, start, solution))
    )
    actions = [action for step in printed for action in step.actions]
    verbs = {action.verb for action in actions}
    assert {Verb.MOVE, Verb.BANK, Verb.FINISH} <= verbs
    assert (Verb.TURN in verbs) == (WASTE in game.places)
    assert (Verb.FILL in verbs) == game.forced_fill
    assert any(map(is_range, actions))
    if game.name in ("favor", "busy-aces"):  # whose piles are dealt one card each
        assert not [odd for place in narrow.tableau for odd in narrow.never_built(start, place, 1)]


@each_game
def test_the_worked_example_is_legal_and_ends_by_banking(game):
    lesson = get_guide(game).lesson(game)
    moves = parse_moves(", ".join(stage.moves for stage in lesson.stages))
    assert reduce(game.play, moves, lesson.start(game)).top(FOUNDATION) == moves[-1].card
