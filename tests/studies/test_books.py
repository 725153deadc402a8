"""Books of studies: choosing them, their IDs, and what is refused."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.proofs.proof import prove
from fortunebook.book.recipes.recipe import EXAMPLE
from fortunebook.book.saved import store
from fortunebook.book.selection import select
from fortunebook.cards import CARDS, Card
from fortunebook.games import GAMES
from fortunebook.games.definition import LEVELS
from fortunebook.games.ids import PuzzleId
from fortunebook.games.studies import shapes
from fortunebook.games.studies.definition import canonical_form, with_the_rest_banked
from fortunebook.games.studies.standards import AIMS
from fortunebook.teaching.studies.themes import themes_of
from tests.helpers.support import request, run, with_puzzles

NAMES = [name for name, game in GAMES.items() if game.study_letter]
TO_TRY = "width: 3  1: 15 QP KP QC JS  2: 9S 13 10S KW KS  3: QS QW KC 16 14"
TWO_KEYS = "width: 3  1: QC KC  2: QS KS  3: QW KW  foundations: JC JS JW KP 21"


@pytest.fixture(scope="module", params=NAMES)
def eight(request):
    return fortunebook.make_book(request.param, 8, studies=True, seed="eight")


def test_every_game_with_studies_has_themes_and_a_standard_for_each_level_and_for_drills():
    assert set(NAMES) == set(AIMS) == {"foundation", "favor", "ali-baba", "freecell"}
    for name in NAMES:
        assert len(themes_of(GAMES[name])) >= 4


def test_a_mixed_book_rises_through_the_levels_and_varies_the_themes(eight):
    assert [puzzle.difficulty for puzzle in eight.puzzles] == sorted(LEVELS * 2, key=LEVELS.index)
    themes = Counter(puzzle.study.theme for puzzle in eight.puzzles)
    assert len(themes) == len(themes_of(eight.games[0]))
    assert max(themes.values()) - min(themes.values()) <= 1


@pytest.mark.sweep(most=1)
def test_the_book_is_the_same_for_any_number_of_workers(eight):
    again = fortunebook.make_book(eight.game, 8, studies=True, seed="eight", jobs=1)
    assert store.dumps(again) == store.dumps(eight)


def test_one_theme_can_be_asked_for_in_any_letter_case():
    book = fortunebook.make_book("favor", 4, studies=True, theme="Hold", seed="x")
    assert {puzzle.study.theme for puzzle in book.puzzles} == {"hold"}


def test_an_id_gives_the_same_study_again(eight):
    again = select(request(deals=[puzzle.id for puzzle in eight.puzzles]))
    for own, composed in zip(again.puzzles, eight.puzzles, strict=True):
        assert (own.id, own.deal, own.solution) == (composed.id, composed.deal, composed.solution)
        assert (own.difficulty, own.study.tries) == (composed.difficulty, composed.study.tries)
        if own.study.theme == composed.study.theme:  # it may have the points of two themes
            assert own == replace(composed, twin=None)


def test_solve_gives_the_line_of_the_book(eight):
    for puzzle in eight.puzzles:
        assert fortunebook.solve(puzzle.id).solution == puzzle.solution


@pytest.mark.sweep(most=1)
def test_an_excluded_study_changes_one_puzzle_and_is_noted(eight):
    excluded = eight.puzzles[0].id
    book = select(request(game=eight.game, count=8, studies=True, seed="eight", exclude=[excluded]))
    assert {each.id for each in eight.puzzles} - {each.id for each in book.puzzles} == {excluded}
    assert book.origin.passed_over == (excluded,)


def in_other_suits(puzzle):
    """Each suit is exchanged with one of the other color, and the piles are in reverse."""
    game = puzzle.game
    suits = list(game.suits)
    following = dict(zip(suits, [suits[1], suits[0], suits[3], suits[2]], strict=True))
    places = dict(zip(game.places, (*game.tableau[::-1], *game.other_places), strict=True))
    piles = {
        places[place]: [Card(rank, following.get(suit, suit)) for rank, suit in puzzle.deal[place]]
        for place in game.places
    }
    return with_the_rest_banked(game, piles)


def test_studies_are_alike_if_only_their_suits_and_the_order_of_their_piles_differ(eight):
    for puzzle in eight.puzzles:
        other = in_other_suits(puzzle)
        assert other != puzzle.deal
        assert canonical_form(puzzle.game, other) == canonical_form(puzzle.game, puzzle.deal)
    assert len({canonical_form(puzzle.game, puzzle.deal) for puzzle in eight.puzzles}) == 8


@pytest.mark.sweep(most=1)
def test_a_study_that_is_excluded_in_other_suits_is_passed_over(eight, tmp_path):
    first = eight.puzzles[0]
    twin = replace(first, id=None, deal=in_other_suits(first), study=None, par_proven=None)
    fortunebook.save_book(with_puzzles(eight, [twin]), tmp_path / "twin.json")
    options = {"game": eight.game, "count": 8, "studies": True, "seed": "eight"}
    book = select(request(**options, exclude=[str(tmp_path / "twin.json")]))
    assert book.origin.passed_over == (first.id,)


def test_a_dealt_study_gives_way_to_its_like_among_ones_own():
    section = {"game": "favor", "studies": True, "count": 1}
    (first,) = fortunebook.make_book(recipe={"seed": "x", "sections": [section]}).puzzles
    recipe = {"seed": "x", "sections": [section, {"deals": [first.id]}]}
    dealt, own = fortunebook.make_book(recipe=recipe).puzzles
    assert own.id == first.id != dealt.id


def test_ones_own_study_is_refused_twice_in_other_suits(tmp_path):
    (tmp_path / "a.txt").write_text(TO_TRY)
    (tmp_path / "b.txt").write_text(TO_TRY.translate(str.maketrans("PC", "CP")))
    with pytest.raises(InputError, match=r"b\.txt is .*a\.txt in other suits"):
        request(studies=True, deals=[str(tmp_path / "a.txt"), str(tmp_path / "b.txt")])


def test_a_typed_position_is_a_study_only_if_asked(tmp_path):
    (tmp_path / "mine.txt").write_text(TO_TRY)
    (plain,) = select(request(deals=[str(tmp_path / "mine.txt")])).puzzles
    (puzzle,) = select(request(deals=[str(tmp_path / "mine.txt")], studies=True)).puzzles
    assert plain.study is None
    assert (puzzle.id, puzzle.study.key, puzzle.par) == (None, CARDS["KS"], 6)


def test_a_typed_position_with_two_keys_is_refused_with_both(tmp_path):
    (tmp_path / "mine.txt").write_text(TWO_KEYS)
    with pytest.raises(FortunebookError, match=r"no single key: K\w and K\w can each move first"):
        select(request(deals=[str(tmp_path / "mine.txt")], studies=True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "corona"}, "Corona has no studies. Choose the game foundation, favor, ali"),
        ({"rules": "zachtronics"}, "The zachtronics rules have no studies"),
        ({"fortune": "star"}, "no studies with a fortune"),
        ({"fortune": "all"}, "no studies with a fortune"),
        ({"theme": "bridge"}, "no studies with the theme 'bridge'. Choose .*cell, .*run, "),
        ({"studies": False, "theme": "cell"}, "Only studies have a theme. Add --studies"),
        ({"deals": ["T8TAC-VB7D8"]}, "T8TAC-VB7D8 is not on a narrow table"),
        ({"deals": ["S7R3E-N2G70"], "theme": "cell"}, "Your own studies keep the themes"),
    ],
    ids=str,
)
def test_what_has_no_studies_is_refused_by_name_before_any_search(options, message, planned):
    with pytest.raises(InputError, match=message):
        request(**{"studies": True, **options})
    with pytest.raises(InputError, match=f"section 1: .*{message}"):
        planned(json.dumps({"sections": [{"studies": True, **options}]}))


def test_an_option_goes_to_the_sections_that_can_take_it(planned, told):
    recipe = "sections: [{studies: true, count: 1}, {count: 1}, {game: corona, count: 1}]"
    slots = planned(recipe, theme="run").request.slots
    assert [slot.theme for slot in slots] == ["run", None, None]
    slots = planned(recipe, studies=True).request.slots
    assert [slot.is_study for slot in slots] == [True, True, False]
    slots = planned(recipe, fortune="star").request.slots
    assert [slot.game.fortune for slot in slots] == [None, 17, None]
    assert len(told()) == 3


def test_the_starter_recipe_opens_with_a_course(planned):
    slots = planned(EXAMPLE.read_text("utf-8")).request.slots
    assert slots[0].example and not slots[-1].is_study


def test_other_rules_leave_a_study_without_its_id(eight):
    deal = fortunebook.deal(eight.puzzles[0].id)
    assert deal.under(rules="tabletop").id == deal.id
    if eight.game == "foundation":
        assert deal.under(rules="zachtronics").id is None


def test_an_id_of_a_shape_that_does_not_exist_yet_asks_for_an_upgrade():
    number = len(shapes.SHAPES["favor"]) * shapes.NUMBERS_OF_A_SHAPE
    with pytest.raises(InputError, match="upgrade fortunebook"):
        fortunebook.deal(str(PuzzleId("favor", "tabletop", number, is_study=True)))


def test_a_saved_book_of_studies_loads_whole(eight, tmp_path):
    fortunebook.save_book(eight, tmp_path / "book.json")
    assert fortunebook.load_book(tmp_path / "book.json") == eight
    data = json.loads((tmp_path / "book.json").read_text())
    for saved in data["puzzles"]:
        assert saved["study"] is saved["par_proven"] is True
        assert saved["key"] == saved["solution"][0]["card"]
        assert all(
            each.keys() == {"card", "moves", "text", "facts", "checksum"} for each in saved["tries"]
        )
    prove(eight, search=True)


def test_the_commands_take_a_studys_id(eight):
    puzzle = eight.puzzles[0]
    shown = run("deal", puzzle.id).stdout
    assert fortunebook.deal(shown).position == puzzle.deal
    solved = run("solve", puzzle.id).stdout
    assert re.match(rf"winnable \(.*, par {puzzle.par}\)", solved)
    assert "These moves win" in run("check", puzzle.id, "--moves", "-", stdin=solved).stdout
    steps = re.findall(r"\d+\. (.*)", solved)
    assert "You win." in run("play", puzzle.id, stdin="\n".join(steps)).stdout


def test_a_studys_stock_cannot_be_hidden(eight):
    done = run("solve", eight.puzzles[0].id, "--hide-stock")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Leave out --hide-stock" in done.stderr


def test_games_lists_the_themes():
    listed = run("games").stdout
    for name in NAMES:
        assert ", ".join(theme.name for theme in themes_of(GAMES[name])) in listed
