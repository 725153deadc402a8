"""What the composer promises of each study, and of a mixed book."""

from collections import Counter
from itertools import pairwise

import pytest

from fortunebook.book.recipes.recipe import read_recipe
from fortunebook.book.recipes.request import request_of
from fortunebook.games import get_game
from fortunebook.games.definition import LEVELS
from fortunebook.table import CELL, CENTER, FOUNDATION, WASTE
from fortunebook.teaching.studies.themes import themes_of
from tests.helpers.study_twin import Twin, host_of, written


def kind_of_key(puzzle):
    key = puzzle.solution[0]
    if key.target in (FOUNDATION, WASTE):
        return key.target
    return "build" if host_of(puzzle.game, puzzle.deal, key) else "park"


def slots(name, count):
    return request_of(read_recipe(None, {"game": name, "studies": True, "count": count})).slots


def test_each_study_has_the_level_the_theme_and_the_kind_of_key_of_its_slot(composed, game_name):
    for puzzle, slot in zip(composed, slots(game_name, len(composed)), strict=True):
        assert (puzzle.difficulty, puzzle.study.theme) == (slot.level, slot.theme)
        assert (kind_of_key(puzzle) == "build") == slot.key_builds
        assert kind_of_key(puzzle) != FOUNDATION
        assert set(puzzle.solution[0][1:]) != {CENTER, CELL}
        assert slot.has_twin or not puzzle.twin
    assert sum(bool(puzzle.twin) for puzzle in composed) >= len(composed) // 4 - 1


@pytest.mark.parametrize("count", [2, 3, 4, 5, 7, 8, 14, 21, 22, 50, 100])
def test_a_mixed_book_varies_its_keys_and_its_ideas(game_name, count):
    wanted = slots(game_name, count)
    assert 3 * max(Counter(slot.key_builds for slot in wanted).values()) <= 2 * count
    assert all(one.theme != other.theme for one, other in pairwise(wanted))
    assert abs(sum(slot.has_twin for slot in wanted) - count / 4) < 1


def test_every_theme_gets_twins_and_its_equal_share(game_name):
    wanted = slots(game_name, 100)
    shares = Counter(slot.theme for slot in wanted)
    assert list(shares) == [theme.name for theme in themes_of(get_game(game_name))]
    assert max(shares.values()) - min(shares.values()) <= 1
    assert {slot.theme for slot in wanted if slot.has_twin} == set(shares)


def test_a_twin_is_its_study_with_two_cards_swapped_and_has_another_key(composed):
    with_one = [puzzle for puzzle in composed if puzzle.twin]
    assert with_one
    for puzzle in with_one:
        game, twin = puzzle.game, puzzle.twin.puzzle
        cards = [sum(game.table(each.deal), ()) for each in (puzzle, twin)]
        changed = [pair for pair in zip(*cards, strict=True) if pair[0] != pair[1]]
        assert sorted(changed) == sorted([puzzle.twin.swap, puzzle.twin.swap[::-1]])
        assert list(map(len, game.table(puzzle.deal))) == list(map(len, game.table(twin.deal)))
        assert twin.study.key != puzzle.study.key
        assert {twin.study.key, puzzle.study.key} != set(puzzle.twin.swap)


def test_the_most_tempting_try_gets_a_good_way(composed):
    for puzzle in composed:
        game, start = puzzle.game, puzzle.deal
        future = Twin(game).reachable(start.after(puzzle.study.tries[0].moves[0]))
        assert game.cards_left(start) - min(map(game.cards_left, future)) >= 2, written(game, start)


def test_three_moves_at_most_follow_the_last_hard_one(with_twins):
    for puzzle in with_twins:
        last = max([puzzle.study.point, *puzzle.study.critical_moves])
        tidying = list(puzzle.deal.through(puzzle.solution))[last + 1 :]
        assert sum(Twin(puzzle.game).cost(*played) for played in tidying) <= 3


def test_levels_go_by_the_simulated_player_and_not_by_par(composed):
    by_level = [[each for each in composed if each.difficulty == level] for level in LEVELS]
    for easier, harder in pairwise(by_level):
        assert min(each.grade for each in easier) > max(each.grade for each in harder)
    easy, *_, expert = ([each.par for each in level] for level in by_level)
    assert max(easy) >= min(expert)
