"""The reasons for a loss hold in a game that they were not written for."""

import random

from fortunebook.table import CELL, FOUNDATION
from fortunebook.teaching.continuations import continuations
from fortunebook.teaching.crux.facts import NoHost, Stuck
from fortunebook.teaching.crux.losses import proofs_from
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


def test_no_play_gets_round_a_proof():
    chance = random.Random(1)
    no_hosts = stuck = 0
    for number in range(60):
        *_, position = random_walk(GAME, GAME.deal(number), chance, length=8)
        future = continuations(GAME, position, 50, GAME.legal_moves)
        if future is None:
            continue
        played = list(future_moves(position))
        banked = {each.card for _, each in played if each.target == FOUNDATION}
        built = {each.card for now, each in played if each.target != CELL and now[each.target]}
        moved = {each.card for _, each in played}
        proofs = proofs_from(GAME, position, future)
        for place in GAME.places:
            for card in position[place]:
                assert (NoHost(card) in proofs) == (card not in banked | built)
                assert (Stuck(card, place) in proofs) == (card not in moved)
                no_hosts += NoHost(card) in proofs
                stuck += Stuck(card, place) in proofs
    assert no_hosts > 20 and stuck > 20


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
