"""Which puzzles a book gets, and what it says about them."""

import random

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.analysis.verdicts import interval, survey
from fortunebook.book import selection
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.games import get_solver
from fortunebook.games.definition import LEVELS
from fortunebook.games.foundation.solver import GRADES
from fortunebook.games.solving import Tally
from fortunebook.table import WASTE
from tests.helpers.support import FAVOR, TABLETOP, request


def test_every_key_wins_and_levels_come_easiest_first(book):
    prove(book)
    assert tuple(puzzle.difficulty for puzzle in book.puzzles) == LEVELS


@pytest.mark.parametrize(
    ("count", "shares"), [(1, [1, 0, 0, 0]), (6, [2, 2, 1, 1]), (50, [13, 13, 12, 12])]
)
def test_mixed_means_even_shares(count, shares):
    levels = [slot.level for slot in request(count=count).slots]
    assert [levels.count(level) for level in LEVELS] == shares


@pytest.mark.parametrize("game", ["foundation", "favor"])
def test_the_same_seed_gives_the_same_bytes_for_any_jobs(game, tmp_path):
    made = [fortunebook.make_book(game, 3, seed="5", jobs=jobs) for jobs in (1, 3)]
    assert store.dumps(made[0]) == store.dumps(made[1])
    for name, each in zip("ab", made, strict=True):
        fortunebook.render(each, tmp_path / f"{name}.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert fortunebook.make_book(game, 1, seed="-5").puzzles[0].id != made[0].puzzles[0].id


def test_no_deal_comes_twice_even_if_two_streams_meet(monkeypatch):
    monkeypatch.setattr(selection, "first_number", lambda seed, stream: 0)
    book = fortunebook.make_book("favor", 3, seed="x", difficulty="easy")
    assert len({puzzle.id for puzzle in book.puzzles}) == 3


def test_a_request_that_cannot_be_met_stops_with_an_explanation(monkeypatch):
    monkeypatch.setattr(type(get_solver(FAVOR)), "screening_limit", 10)
    with pytest.raises(FortunebookError, match=r"None of 10 deals .* \(expert\)"):
        fortunebook.make_book("favor", 1, seed="x", difficulty="expert")


def test_foundation_grades_lie_in_fixed_levels_with_gaps_between(book):
    bounds = [bound for level in LEVELS for bound in GRADES[level]]
    assert bounds == sorted(set(bounds))
    for puzzle in book.puzzles if book.game == "foundation" else ():
        least, most = GRADES[puzzle.difficulty]
        assert least <= 100 * puzzle.grade <= most


def casual_share(deal, games):
    """The casual player again, on the referee alone."""
    chance, wins = random.Random(0), 0
    for _ in range(games):
        position = deal
        while (position["stock"] or position[WASTE]) and (moves := FAVOR.legal_moves(position)):
            position = position.after(
                chance.choice([m for m in moves if m.target != WASTE] or moves)
            )
        wins += not position[WASTE]
    return wins / games


def test_favor_grades_agree_with_a_casual_player_in_plain_python(books):
    for puzzle in books["favor"].puzzles:
        assert casual_share(puzzle.deal, 50) == pytest.approx(puzzle.grade, abs=0.2)


def test_the_stock_is_open_in_expert_favor_puzzles_and_no_others(books):
    assert [puzzle.open_stock for puzzle in books["favor"].puzzles] == [False, False, False, True]
    experts = fortunebook.make_book("favor", 4, seed="1", difficulty="expert")
    assert all(puzzle.open_stock for puzzle in experts.puzzles)


def test_the_fools_journey_has_each_fortune_in_order():
    slots = request(fortune="all").slots
    assert [slot.game.fortune for slot in slots] == list(range(22))
    book = fortunebook.make_book("foundation", 2, seed="x", fortune="ALL")
    assert [(puzzle.fortune, puzzle.challenge) for puzzle in book.puzzles] == [(0, True), (1, True)]


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("favor", {"fortune": "star"}, "has no fortunes"),
        ("foundation", {"fortune": "all", "rules": "zachtronics"}, "choice in banking"),
        ("foundation", {"fortune": "22"}, "no fortune '22'"),
        ("foundation", {"fortune": "-1"}, "no fortune '-1'"),
        ("favor", {"rules": "zachtronics"}, "has no rules"),
        ("spider", {}, "foundation, favor"),
        ("favor", {"difficulty": "tough"}, "easy, medium"),
        ("favor", {"count": 0}, "between 1 and 2,000"),
        ("favor", {"jobs": 0}, "--jobs"),
        ("favor", {"seed": "x" * 1001}, "Shorten"),
        ("favor", {"seed": "\udcff"}, "not text"),
    ],
)
def test_a_bad_request_is_refused(game, options, words):
    with pytest.raises(InputError, match=words):
        fortunebook.make_book(game, **options)


def test_a_survey_counts_the_same_for_any_jobs_and_keeps_undecided_deals_apart():
    assert survey(TABLETOP, 45, "x", jobs=1) == survey(TABLETOP, 45, "x", jobs=3)
    short = survey(TABLETOP, 45, "x", budget=300)
    assert sum(short) == 45
    assert short.unknown > 0


def test_the_interval_is_wilsons_and_widens_for_undecided_deals():
    assert interval(Tally(227, 773, 0)) == pytest.approx((0.2021, 0.2540), abs=1e-4)
    assert interval(Tally(10, 0, 0)) == pytest.approx((0.7225, 1), abs=1e-4)
    assert interval(Tally(0, 0, 10)) == (0, 1)
