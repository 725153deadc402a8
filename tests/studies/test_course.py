"""A course: how it is shared out, chosen, saved and refused."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.recipes.exclusions import identity
from fortunebook.book.saved import store
from fortunebook.book.selection import select
from fortunebook.games import get_game
from fortunebook.games.definition import LEVELS
from fortunebook.teaching.studies.themes import theme_named, themes_of
from tests.helpers.courses import NAMES, course_of, with_nested
from tests.helpers.support import request, run


@pytest.fixture(params=NAMES)
def course(request):
    return course_of(request.param)


def slots(**options):
    return request(course=True, **options).slots


def names_of_themes(name):
    return [theme.name for theme in themes_of(get_game(name))]


def test_each_theme_has_a_chapter_in_its_order_and_a_test_closes(course):
    assert [each.chapter for each in course.sections] == [*names_of_themes(course.game), None]
    assert {puzzle.course for puzzle in course.sections[-1].puzzles} == {"test"}


def test_a_chapter_has_an_example_then_small_drills_then_studies_of_its_theme(course):
    for section in course.sections[:-1]:
        theme = theme_named(section.game, section.chapter)
        first, *others = section.puzzles
        assert first.example.study.theme == theme.name
        assert not any(puzzle.example for puzzle in others)
        parts = [puzzle.course for puzzle in section.puzzles]
        assert parts == sorted(parts) and set(parts) == {"drill", "study"}
        for puzzle in section.puzzles:
            if puzzle.is_drill:
                most = 12 if puzzle.game.cells == 2 else 10
                assert 6 <= puzzle.game.cards_left(puzzle.deal) <= most
                assert puzzle.study.theme == (theme.drilled_as or theme.name)
            else:
                assert puzzle.study.theme == theme.name


def test_no_example_or_twin_is_another_study_of_the_book(course):
    studies = with_nested(course)
    assert len({identity(each.game, each.deal, is_study=True) for each in studies}) == len(studies)


@pytest.mark.parametrize("name", NAMES)
def test_any_count_is_met_with_few_drills_and_a_test_of_what_was_taught(name):
    for count in [*range(2, 70), 300]:
        found = slots(game=name, count=count, seed=str(count))
        assert len(found) == count
        drills = Counter(slot.chapter for slot in found if slot.course == "drill")
        assert list(drills) == names_of_themes(name)[: len(drills)] and max(drills.values()) <= 3
        assert {slot.chapter for slot in found if slot.course == "study"} == set(drills)
        tested = [slot.theme for slot in found if slot.course == "test"]
        assert set(tested) == (set(drills) if len(drills) > 1 else set())
        assert all(one != other for one, other in pairwise([list(drills)[-1], *tested]))
        assert len({slot.name for slot in found}) == count


def test_a_proof_copy_of_one_puzzle_has_a_lesson_and_a_study():
    (slot,) = slots(count=1)
    assert slot.course == "study" and slot.example


def test_the_order_of_the_test_goes_by_the_seed():
    orders = {tuple(slot.theme for slot in slots(seed=seed)[-7:]) for seed in "abc"}
    assert len(orders) == 3


def test_a_small_count_says_which_chapters_it_has(told):
    slots(game="favor", count=9)
    first, second, *_ = names = names_of_themes("favor")
    (notice,) = told()
    assert f"2 chapters: {first} and {second}." in notice and f"of {4 * len(names)} or" in notice


def test_a_theme_gives_one_chapter_and_no_notice(told):
    found = slots(game="favor", theme="hold")
    assert Counter((slot.chapter, slot.course) for slot in found) == {
        ("hold", "drill"): 3,
        ("hold", "study"): 5,
    }
    assert told() == []


@pytest.mark.parametrize("name", NAMES)
def test_keys_twins_and_levels_have_the_shares_of_a_mixed_book(name):
    graded = [slot for slot in slots(game=name, count=120) if slot.course != "drill"]
    mixed = request(game=name, studies=True, count=len(graded)).slots
    assert Counter(slot.level for slot in graded) == Counter(slot.level for slot in mixed)
    assert sum(slot.has_twin for slot in graded) == sum(slot.has_twin for slot in mixed)
    assert 1 / 3 <= sum(slot.key_builds for slot in graded) / len(graded) <= 2 / 3
    for chapter in {slot.chapter for slot in graded}:
        levels = [slot.level for slot in graded if slot.chapter == chapter]
        assert levels == sorted(levels, key=LEVELS.index)


@pytest.mark.parametrize("easy", [1, 2, 5, 13, 14, 40])
def test_the_numbers_of_a_difficulty_do_not_count_the_drills(easy):
    found = slots(difficulty=f"easy={easy},hard=1")
    levels = Counter(slot.level for slot in found if slot.course != "drill")
    assert levels == {"easy": easy, "hard": 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 0}, "--count"),
        ({"studies": False}, "A course is made of studies"),
        ({"game": "corona"}, "Corona has no studies"),
        ({"deals": ["S7R3E-N2G70"]}, "takes no deals of your own"),
        ({"count": 8, "difficulty": "easy=8"}, "8 puzzles has 6 besides its drills"),
        ({"difficulty": "easy=8,hard"}, "Give every level"),
    ],
    ids=str,
)
def test_what_makes_no_course_is_refused_with_the_cause(options, message):
    with pytest.raises(InputError, match=message):
        slots(**options)


def test_the_switches_go_over_a_recipe(planned, told):
    def kinds(recipe, **options):
        found = planned(f"sections: [{recipe}]", **options).request.slots
        return [slot.course or slot.is_study for slot in found]

    course = "{course: true, theme: cell, count: 2}"
    assert kinds(course) == ["drill", "study"]
    assert kinds(course, course=False) == [True, True]
    assert kinds("{count: 2}", course=False) == [False, False]
    assert told() == []
    assert kinds(course, studies=False) == [False, False]
    assert any("sets aside the course" in notice for notice in told())
    both = "{studies: false, count: 2}, {game: corona, count: 1}"
    assert kinds(both, course=True) == ["drill", "study", False]


def test_it_is_the_same_for_any_number_of_workers():
    course = course_of("ali-baba")
    again = fortunebook.make_book(
        "ali-baba", len(course.puzzles), course=True, seed="tests", jobs=3
    )
    assert store.dumps(again) == store.dumps(course)


def test_an_excluded_book_takes_its_examples_and_twins_with_it(tmp_path):
    first = course_of("ali-baba")
    fortunebook.save_book(first, tmp_path / "first.json")
    options = {"game": "ali-baba", "count": len(first.puzzles), "course": True, "seed": "tests"}
    second = select(request(**options, exclude=[str(tmp_path / "first.json")]))
    assert not {each.id for each in with_nested(first)} & {each.id for each in with_nested(second)}


def test_it_is_saved_whole_with_no_title_of_a_chapter(course, tmp_path):
    fortunebook.save_book(course, tmp_path / "book.json")
    assert fortunebook.load_book(tmp_path / "book.json") == course
    text = (tmp_path / "book.json").read_text()
    assert not any(theme.title in text for theme in themes_of(course.games[0]))
    assert "every answer replays" in run("check", tmp_path / "book.json", "--proofs").stdout


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"chapter": "cell"}, r"puzzles\[0\].chapter: Ali Baba has no studies with the theme"),
        ({"chapter": None}, 'add "chapter"'),
        ({"course": "test"}, 'can have the key "chapter" only if'),
        ({"course": None, "chapter": None}, 'can have the key "example" only if'),
        ({"course": "exam"}, "course"),
        ({"example": {}}, r"puzzles\[0\].example"),
        ({"example": {"twin": {}}}, 'example has a "twin" of its own'),
    ],
    ids=str,
)
def test_a_saved_course_that_makes_no_sense_is_refused(changes, message, tmp_path):
    data = json.loads(store.dumps(course_of("ali-baba")))
    data["puzzles"][0] |= changes
    (tmp_path / "book.json").write_text(json.dumps(data))
    with pytest.raises(InputError, match=message):
        fortunebook.load_book(tmp_path / "book.json")


def test_check_replays_the_example():
    course = course_of("ali-baba")
    section = course.sections[0]
    first = section.puzzles[0]
    faulty = replace(first, example=replace(first.example, par=99))
    with pytest.raises(FortunebookError, match="example, its par is given as 99"):
        fortunebook.check_book(replace(course, sections=(replace(section, puzzles=(faulty,)),)))
