"""What the guides say of a reader's chances is what was measured.

The benchmarks on grades measure the judge's wins. docs/maintaining/validation.md has the figures.
"""

import random
import re

import pytest

from benchmarks.grades import false_odds
from benchmarks.players import favor as favor_judge
from fortunebook.games import GAMES, get_guide, get_solver
from fortunebook.games.definition import LEVELS
from fortunebook.games.favor.solver import GRADES
from fortunebook.games.odds import USUALLY_WINS
from fortunebook.games.solving import BOOK_BUDGET, Verdict
from fortunebook.table import STOCK, WASTE
from tests.helpers.small_games import relative
from tests.helpers.support import FAVOR, ROOT, TABLETOP, ZACHTRONICS, corpus, random_walk

MANUAL = (ROOT / "docs" / "maintaining" / "validation.md").read_text("utf-8")
MEASURED = [*GAMES.values(), ZACHTRONICS, *map(GAMES["freecell"].with_cells, (3, 2))]


def wins_in_the_manual(game):
    """The judge's share of wins at each level, from the game's row of the table."""
    name = f"Foundation, `{game.rules}`" if game.name == "foundation" else game.label
    row = re.search(rf"(?m)^\| {name} \|((?: \d+% \|){{4}})", MANUAL)[1]
    shares = [int(percent) / 100 for percent in re.findall(r"\d+", row)]
    return dict(zip(LEVELS, shares, strict=True))


@pytest.mark.parametrize("game", MEASURED, ids=lambda game: game.label)
def test_the_odds_of_each_level_are_true_of_the_measured_wins(game):
    odds = get_guide(game).level_odds(game)
    wins = wins_in_the_manual(game)
    assert [level for level in LEVELS if not odds[level].holds(wins[level])] == []


def test_the_benchmarks_refute_false_odds():
    assert false_odds(GAMES["ali-baba"], "hard", won=0.62) == []
    (complaint,) = false_odds(GAMES["ali-baba"], "hard", won=0.3)
    assert "the judge wins 30%" in complaint


def test_a_game_that_was_never_measured_has_no_odds():
    game = relative()
    assert get_guide(game).level_odds(game) == {}


def test_great_care_usually_wins_a_hard_favor_puzzle():
    assert USUALLY_WINS.holds(GRADES["hard"].least_careful / 1000)


def test_a_shuffled_deck_of_favor_nearly_always_comes_out_but_a_puzzle_can_go_wrong():
    wins = [favor_judge.win_rate(FAVOR, FAVOR.deal(number), 1, seed=1) for number in range(100)]
    assert sum(wins) >= 95
    assert all(bounds.most_casual < 950 for bounds in GRADES.values())


def test_favor_cannot_be_lost_once_stock_and_waste_are_gone(books):
    chance = random.Random(0)
    verdicts = set()
    for puzzle in books["favor"].puzzles:
        positions = (position for position, _ in puzzle.deal.through(puzzle.solution))
        spent = next(each for each in positions if not each[STOCK] and not each[WASTE])
        for position in random_walk(FAVOR, spent, chance, length=10):
            verdicts.add(get_solver(FAVOR).verdict(position, BOOK_BUDGET))
    assert verdicts == {Verdict.WINNABLE}


def test_banking_at_once_is_nearly_always_right_in_foundation_but_not_always():
    winnable = [row for row in corpus(TABLETOP) if row["tabletop"] == "winnable"]
    need_a_held_card = [row for row in winnable if row["note"] == "needs-hold"]
    assert 0 < len(need_a_held_card) < 0.05 * len(winnable)
