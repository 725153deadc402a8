"""A tidied solution is the same win, no longer, and easier to follow."""

import functools
import random

import pytest

from fortunebook.games import get_game, get_solver
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.games.freecell.rules import is_red
from fortunebook.games.freecell.tidy_solution import tidy
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.table import FOUNDATION, parse_moves
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import host_of
from tests.helpers.small_games import endgame, rest_banked

GAME = get_game("freecell")


@functools.cache
def careless_wins(cells):
    """Each starts with moves at random, which leave cards unbanked and take detours."""
    game, chance = GAME.with_cells(cells), random.Random(cells)
    starts = list(map(game.deal, range(1, 13)))
    if cells < 2:  # with which few deals can be won
        game = game.with_width(5)
        starts = [endgame(game, chance, size=12) for _ in range(150)]
    found = []
    for start in starts:
        position, line, win = start, (), ()
        while rest := get_solver(game).solve(position, BOOK_BUDGET, quick=True).solution:
            win = line + rest
            if len(line) == 8:
                break
            line += (chance.choice(game.legal_moves(position)),)
            position = position.after(line[-1])
        if win:
            found.append((start, win))
    return [(game, deal, win, tidy(game, deal, win)) for deal, win in found]


@pytest.mark.parametrize("cells", GAME.cell_choices)
def test_it_still_wins_and_par_never_rises(cells):
    saved = 0
    for game, deal, win, tidied in careless_wins(cells):
        game.replay(deal, tidied)
        assert game.par(tidied) <= game.par(win)
        saved += game.par(win) - game.par(tidied)
    assert saved


@pytest.mark.parametrize("cells", GAME.cell_choices)
def test_a_card_waits_only_as_a_host_and_no_careful_app_would_bank_it(cells):
    """The boldest of their rules: its guests could be banked, and so could theirs."""
    held = 0
    for game, deal, _, tidied in careless_wins(cells):
        played = list(Answer(game, deal, tidied, open_stock=False).as_printed.values())
        for at, (position, move) in enumerate(played):
            if move.target == FOUNDATION:
                continue
            for card, _, _ in game.bankings(position):
                assert card in (host_of(*turn) for turn in played[at:])
                left = set(game.deck) - set(position[FOUNDATION])
                assert any(
                    each.rank <= card.rank - (3 if is_red(each) == is_red(card) else 2)
                    for each in left
                )
                held += 1
    assert held


def tidied_steps(piles, line, cells=4):
    """The line is followed by whatever banking is left."""
    game = GAME.with_cells(cells).with_width(4)
    start = rest_banked(game, piles)
    moves = parse_moves(line)
    position = functools.reduce(game.play, moves, start)
    while banking := list(game.bankings(position)):
        moves += (banking[0],)
        position = position.after(banking[0])
    game.replay(start, moves)
    tidied = tidy(game, start, moves)
    game.replay(start, tidied)
    return [write_step(step).partition(";")[0] for step in steps(game, start, tidied)]


def test_a_run_moves_in_one_go():
    """A card of another column moved while its top card waited."""
    piles = {"1": "10H 10S KH JS QS JH", "2": "KS KD", "3": "QH QC KC"}
    line = "JH 1 cell, KC 3 4, QS 1 2, JH cell 2, JS 1 cell, KH 1 cell"
    assert "QS–JH 1 -> 2" in tidied_steps(piles, line, cells=2)


def test_work_keeps_to_one_column():
    piles = {"1": "JS QS KS", "2": "JH QH KH"}
    line = "KS 1 cell, KH 2 cell, QS 1 cell, QH 2 cell"
    assert sorted(tidied_steps(piles, line)) == ["KH QH 2 -> cell", "KS QS 1 -> cell"]


def test_a_card_that_only_passes_through_a_cell_moves_once():
    piles = {"1": "10S JS KS QS"}
    line = "QS 1 cell, QS cell 2, KS 1 cell, JS 1 cell"
    assert tidied_steps(piles, line) == ["QS 1 -> 2", "KS JS 1 -> cell"]
