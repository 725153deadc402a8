"""The pages of composed studies: points, twins, lessons and the test."""

import re
import shlex
from dataclasses import replace
from functools import reduce

import pypdfium2
import pytest

import fortunebook
from fortunebook.book.saved import store
from fortunebook.cards import tagged_cards
from fortunebook.table import FOUNDATION
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.themes import theme_named, themes_of
from fortunebook.typeset.chapters import anchor, printed_steps, titles
from fortunebook.typeset.chapters.answer_pages import answers
from fortunebook.typeset.chapters.puzzle_pages import lessons
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Rect, flattened, page_numbers, stack
from fortunebook.typeset.engine.flow import paginate
from tests.helpers.courses import NAMES, course_of, figures_in, piles_shown, with_nested
from tests.helpers.support import body_text, marks, run, text_of, with_puzzles


@pytest.fixture(params=NAMES)
def course(request):
    return course_of(request.param)


def shows(figure, game, position):
    piles = piles_shown(game, figure)
    return all(piles[place] == position[place] for place in game.places)


def is_a_card(shape):
    """The badge of a major has rounder corners."""
    return shape.radius < 0.1 * shape.width


def set_alone(puzzle):
    theme = replace(Edition().theme_for(puzzle.game), puzzle_pages=False)
    return stack(paginate(answers.items_of(theme, puzzle), theme.width, 1e6))


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("paper", layout.built_in())
def test_in_every_layout_the_cards_of_a_page_have_one_size_and_each_id_is_whole(course, paper):
    _, pages = Edition(paper).pages(course)
    numbers = page_numbers(pages)
    placed = [flattened(page, numbers) for page in pages]
    for puzzle in course.puzzles:
        at = numbers[anchor("puzzle", puzzle)] - 1
        assert puzzle.id in text_of(placed[at])
        shapes = [mark for each in figures_in(pages[at]) for *_, mark in flattened(each, {})]
        cards = [mark for mark in shapes if isinstance(mark, Rect) and is_a_card(mark)]
        assert len({round(card.width, 2) for card in cards}) == 1
        assert "r foundations" not in text_of(placed[at])
    text = " ".join(map(text_of, placed))
    assert all(puzzle.twin.puzzle.id in text for puzzle in course.puzzles if puzzle.twin)


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("paper", ["letter", "6x9", "a5"])
def test_a_lesson_takes_one_page_and_the_contents_list_it(course, paper):
    _, pages, numbers = marks(Edition(paper), course)
    contents = text_of(pages[numbers["contents"] - 1])
    for section in course.sections[:-1]:
        first, last = section.puzzles[0], section.puzzles[-1]
        theme = theme_named(section.game, section.chapter)
        page = numbers[anchor("opener", first)]
        assert numbers[anchor("puzzle", first)] == page + 1
        assert re.search(rf"{theme.title} \(nos. {first.number}–{last.number}\) {page}\b", contents)
        assert theme.lesson.replace("'", "’") in text_of(pages[page - 1])
    assert "A mixed test" in contents


@pytest.mark.sweep(most=1)
def test_the_bookmarks_list_the_chapters(course):
    outline = pypdfium2.PdfDocument(Edition().typeset(course).pdf).get_toc()
    chapters = [each.get_title() for each in outline if each.level == 0]
    expected = [*(theme.title for theme in themes_of(course.games[0])), "A mixed test"]
    assert [title for title in chapters if title in expected] == expected


@pytest.mark.sweep(most=2)
def test_no_page_of_the_test_and_no_hint_names_a_theme(course):
    _, pages, numbers = marks(Edition(), course)
    test = numbers[anchor("opener", course.sections[-1].puzzles[0])]
    text = " ".join(map(text_of, pages[test - 1 : numbers["answers"] - 1]))
    assert not any(theme.title in text for theme in themes_of(course.games[0]))


def test_a_lesson_shows_the_start_the_end_of_the_try_and_the_point(course):
    for section in course.sections[:-1]:
        example = section.puzzles[0].example
        game, start, study = example.game, example.deal, example.study
        (page,) = lessons.lesson(
            Edition().theme_for(section.game), Opener(section.puzzles, titles.of_a_section(section))
        )
        at_start, at_end, at_point = figures_in(page.content)
        assert shows(at_start, game, start)
        assert shows(at_end, game, reduce(game.play, study.tries[0].moves, start))
        assert shows(at_point, game, reduce(game.play, example.solution[: study.point], start))
        assert piles_shown(game, at_point)["Marked"] == (example.solution[study.point].card,)


def test_a_lesson_tells_every_move_until_only_banking_is_left(course):
    for section in course.sections[:-1]:
        example = section.puzzles[0].example
        told = printed_steps.up_to_the_rest(example)
        assert all(move.target == FOUNDATION for move in example.solution[len(told) :])
        *_, point, win = lessons._scenes(example)
        assert ("bank the rest" in win.text) == (len(told) < len(example.solution))
        moves = f"{point.text.replace(example.study.why, '')} {win.text}"
        assert tagged_cards(moves) == tagged_cards(wording.in_a_row(example.game, told))


def test_a_lesson_says_when_its_drills_are_on_another_idea(course):
    for section in course.sections[:-1]:
        (page,) = lessons.lesson(
            Edition().theme_for(section.game), Opener(section.puzzles, titles.of_a_section(section))
        )
        is_other = theme_named(section.game, section.chapter).drilled_as is not None
        assert ("on a related one" in text_of(flattened(page.content, {}))) == is_other


def test_an_answer_opens_with_the_point_and_shows_the_position_there(course):
    for puzzle in with_nested(course):
        game, at = puzzle.game, puzzle.study.point
        box = set_alone(replace(puzzle, twin=None))
        text = text_of(flattened(box, {}))
        assert re.match(rf"Answer \d+ {puzzle.id} · par \d+ Point: .* Key: .* Tries: ", text)
        (figure,) = figures_in(box)
        position = reduce(game.play, puzzle.solution[:at], puzzle.deal)
        assert shows(figure, game, position)
        assert piles_shown(game, figure)["Marked"] == (puzzle.solution[at].card,)

        when, number = re.search(r"(Before|During) step (\d+)", text).groups()
        starts = [step.first_move for step in printed_steps.of_answer(puzzle)]
        start, end = [*starts, len(puzzle.solution)][int(number) - 1 : int(number) + 1]
        assert start == at if when == "Before" else start < at < end


def test_with_no_point_the_reason_follows_the_key():
    puzzle = course_of("favor").puzzles[0]
    study = replace(puzzle.study, point=None, why="It is mine.", follows_facts=False)
    box = set_alone(replace(puzzle, study=study))
    assert re.search(r"par \d+ Key: [^!]+! It is mine\. 1\.", text_of(flattened(box, {})))
    assert figures_in(box) == []


@pytest.mark.sweep(most=2)
def test_a_twin_has_its_line_its_hints_and_its_answer(course):
    _, pages, numbers = marks(Edition(), course)
    text = " ".join(map(text_of, pages))
    twinned = [puzzle for puzzle in course.puzzles if puzzle.twin]
    assert twinned and text.count("(b) swap") == len(twinned)
    for puzzle in twinned:
        twin = puzzle.twin.puzzle
        page = text_of(pages[numbers[anchor("puzzle", puzzle)] - 1])
        one, other = (card.index for card in puzzle.twin.swap)
        assert re.search(rf"\(b\) swap \W*{one}\D* and \W*{other}\D* · Par {twin.par}\b", page)
        assert len(re.findall(rf"(?:Study|Drill) {puzzle.number} \(b\)", text)) == 3
        assert f"Answer {puzzle.number} (b) {twin.id} · par {twin.par}" in text


def test_only_a_book_with_twins_speaks_of_them():
    course = course_of("favor")
    single = with_puzzles(course, [replace(puzzle, twin=None) for puzzle in course.puzzles])
    for edition in (Edition(), Edition(sheets=True), Edition(answers_only=True)):
        assert "gives a second study, its twin" in body_text(edition, course)
        assert "twin" not in body_text(edition, single)


@pytest.mark.sweep(most=2)
def test_sheets_have_the_lessons_and_blanks_for_each_twin(course):
    text = body_text(Edition(sheets=True, no_answers=True), course)
    twins = sum(puzzle.twin is not None for puzzle in course.puzzles)
    assert text.count("Key Moves Hints Points") == len(course.puzzles) + twins
    assert text.count("The tempting try") == len(course.sections) - 1
    assert "A twin is scored as a study of its own." in text


@pytest.mark.sweep(most=2)
def test_the_organizer_has_the_chapters_and_each_twins_id_and_par(course):
    listed, _ = body_text(Edition(answers_only=True), course).split("Results", 1)
    assert all(theme.title in listed for theme in themes_of(course.games[0]))
    for twin in (puzzle.twin.puzzle for puzzle in course.puzzles if puzzle.twin):
        assert f"(b) · {twin.id} · par {twin.par} · key" in listed
    assert "names a theme" not in listed


def test_a_title_of_the_publishers_heads_each_chapter():
    course = course_of("ali-baba")
    titled = replace(course, sections=tuple(replace(s, title="My *own*") for s in course.sections))
    text = body_text(Edition(), titled)
    assert "My *own*: A mixed test" in text and "My *own*: Moving a run as one" in text


def test_a_chapter_prints_without_its_first_puzzle_and_so_its_example():
    course = course_of("ali-baba")
    text = body_text(Edition(), with_puzzles(course, course.sections[0].puzzles[1:]))
    assert "The tempting try" not in text and "The drill" not in text and "Your turn." in text


def test_an_edited_text_of_a_twin_that_has_no_room_is_named():
    course = course_of("ali-baba")
    puzzle = next(puzzle for puzzle in course.puzzles if puzzle.twin)
    twin = puzzle.twin.puzzle
    twin = replace(twin, study=replace(twin.study, why="W" * 300, follows_facts=False))
    book = with_puzzles(course, [replace(puzzle, twin=replace(puzzle.twin, puzzle=twin))])
    with pytest.raises(fortunebook.InputError, match=rf"twin\.why of no\. {puzzle.number}"):
        Edition().pages(book)


@pytest.mark.parametrize(
    "more",
    [
        "--count 9",
        "--count 1",
        "--count 3",
        "--theme bridge --count 3",
        "--difficulty easy=5,medium=1",
    ],
)
def test_the_colophons_command_makes_the_same_course(more, tmp_path):
    options = ["--game", "ali-baba", "--course", "--seed", "again", *more.split()]
    run("make", *options, "--out", "first.pdf", cwd=tmp_path)
    first = fortunebook.load_book(tmp_path / "first.json")
    command = re.search(r"again, .*fortunebook (make .*)", body_text(Edition(), first))[1]
    run(*shlex.split(command), "--out", "second.pdf", cwd=tmp_path)
    assert fortunebook.load_book(tmp_path / "second.json").puzzles == first.puzzles


def test_no_command_of_ids_is_printed_that_would_lose_a_twin():
    course = course_of("ali-baba")
    twinned = replace(next(p for p in course.puzzles if p.twin), course=None, chapter=None)
    assert "--deal" not in body_text(Edition(), with_puzzles(course, [twinned]))
    assert "--deal" in body_text(Edition(), with_puzzles(course, [replace(twinned, twin=None)]))


@pytest.mark.parametrize(("more", "shown"), [([], "swap"), (["--answer"], "(b)")], ids=str)
def test_a_picture_has_the_twin(more, shown, tmp_path):
    course = course_of("ali-baba")
    number = next(puzzle.number for puzzle in course.puzzles if puzzle.twin)
    (tmp_path / "book.json").write_bytes(store.dumps(course))
    run("picture", "book.json", "--puzzle", number, *more, "--out", "p.svg", cwd=tmp_path)
    assert shown in (tmp_path / "p.svg").read_text("utf-8")
