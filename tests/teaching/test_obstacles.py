"""The reasons for a loss hold in a game that they were not written for."""

import random

from fortunebook.table import CELL, FOUNDATION
from fortunebook.teaching import obstacles
from fortunebook.teaching.continuations import continuations
from fortunebook.teaching.facts import Park, play_of
from tests.games.two_cells.rules import TwoCells
from tests.helpers.support import TABLETOP, ZACHTRONICS, move, random_walk, table

GAME = TwoCells()


def future_moves(start):
    """Every move that can still be made, with the position before it."""
    positions, seen = [start], {GAME.table(start)}
    for position in positions:
        for each in GAME.legal_moves(position):
            yield position, each
            following = position.after(each)
            if GAME.table(following) not in seen:
                seen.add(GAME.table(following))
                positions.append(following)


def test_no_play_gets_round_an_obstacle():
    chance = random.Random(1)
    no_homes = stuck = 0
    for number in range(60):
        *_, position = random_walk(GAME, GAME.deal(number), chance, length=8)
        future = continuations(GAME, position, 50, GAME.legal_moves)
        if future is None:
            continue
        played = list(future_moves(position))
        banked = {each.card for _, each in played if each.target == FOUNDATION}
        built = {each.card for now, each in played if each.target != CELL and now[each.target]}
        for place in GAME.tableau:
            for found in obstacles.no_homes(GAME, position, place, future):
                assert found.card not in banked | built and found.buried not in banked
                assert position[place].index(found.buried) < position[place].index(found.card)
                no_homes += 1
        for card in position[CELL]:
            is_stuck = obstacles.is_stuck(GAME, card, CELL, future)
            assert is_stuck == all(each.card != card for _, each in played)
            stuck += is_stuck
    assert no_homes > 20 and stuck > 20


def test_a_walk_that_is_cut_short_says_nothing():
    assert continuations(GAME, GAME.deal(0), 5, GAME.legal_moves) is None


def test_a_card_in_a_second_cell_is_not_built_on_the_first():
    position = table(GAME, {"1": "3H", CELL: "4S"})
    parking = move("3H 1 cell")
    assert play_of(GAME, position, parking) == Park(parking.card, CELL)


def test_an_empty_center_is_a_space_only_where_it_is_a_column():
    def has_space(game):
        game = game.with_width(3)
        lost = table(game, {"1": "2C 5C 9C", "2": "2S 5S 9S", "3": "2W 5W 9W", CELL: "KP"})
        return continuations(game, lost, 100, game.legal_moves).has_space

    assert (has_space(TABLETOP), has_space(ZACHTRONICS)) == (False, True)
