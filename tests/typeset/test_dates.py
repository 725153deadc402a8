"""A puzzle a day, a week or a month."""

import datetime
import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import InputError, publish
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from tests.helpers import paper
from tests.helpers.support import DATA, body_text, marks, text_of, with_puzzles

LEAP_WEEK = [
    "Sunday, February 27, 2028",
    "Monday, February 28, 2028",
    "Tuesday, February 29, 2028",
    "Wednesday, March 1, 2028",
]
A_DATE = r"\w+day, \w+ \d+, \d+"


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize(
    "options",
    [*({"layout": name} for name in layouts.built_in()), {"sheets": True, "per_page": 2}],
    ids=str,
)
def test_each_puzzle_has_the_next_day_whatever_its_number(books, options):
    book = books["challenge"]
    book = with_puzzles(book, [replace(p, number=50 + 2 * p.number) for p in book.puzzles])
    _, pages, numbers = marks(Edition(first_date="2028-02-27", **options), book)
    for puzzle, day in zip(book.puzzles, LEAP_WEEK, strict=True):
        text = text_of(pages[numbers[f"puzzle/{puzzle.number}"] - 1])
        assert re.search(f"Puzzle {puzzle.number} .*?({A_DATE})", text)[1] == day


@pytest.mark.parametrize("answers_only", [False, True])
def test_studies_and_the_organizers_list_have_their_days(answers_only):
    book = fortunebook.load_book(DATA / "format3" / "studies.json")
    text = body_text(Edition(first_date="2028-02-27", answers_only=answers_only), book)
    days = re.findall(A_DATE, text)
    assert days[:4] == LEAP_WEEK
    assert len(set(days)) == len(book.puzzles)


@pytest.mark.parametrize("text", ["2027-02-29", "1/2/2027", "tomorrow", "", "9999-12-31"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(InputError, match=r"--first-date .* Give"):
        Edition(first_date=text)


@pytest.mark.parametrize(
    ("every", "first", "later"),
    [
        ("week", "2027-12-20", ["2027-12-27", "2028-01-03", "2028-01-10"]),
        ("month", "2027-12-31", ["2028-01-31", "2028-02-29", "2028-03-31"]),
        ("month", "2027-01-29", ["2027-02-28", "2027-03-29", "2027-04-29"]),
    ],
)
def test_weeks_and_months_do_not_drift(books, every, first, later):
    book = books["favor"]
    theme = Edition(first_date=first, every=every).theme_for(book.games[0], book)
    assert list(map(str, theme.dates.values())) == [first, *later]


def test_a_period_is_checked_and_needs_a_first_date(planned, told):
    with pytest.raises(InputError, match="day, week or month, not 'year'"):
        Edition(every="year")
    with pytest.raises(InputError, match="too late"):
        Edition(first_date="9900-01-01", every="month")
    planned("every: Week\nsections: [{}]")
    assert "With no --first-date the puzzles have no dates, so --every week" in told()[0]


def test_a_recipes_dates_stay_in_another_form_unless_none_are_asked_for(planned):
    book = planned("first_date: 2027-01-01\nsections: [{}]").request.empty_book
    assert publish.edition_for(book, {"sheets": True}).first_date == "2027-01-01"
    assert publish.edition_for(book, {"first_date": "None"}).first_date is None


def test_the_api_takes_a_date(tmp_path):
    day = datetime.date(2028, 2, 27)
    recipe = {"first_date": day, "sections": [{"game": "favor", "count": 1}]}
    book = fortunebook.make_book(recipe=recipe)
    fortunebook.render(book, tmp_path / "a.pdf", sheets=True, first_date=day.replace(day=29))
    page = paper.open_pdf((tmp_path / "a.pdf").read_bytes()).pages[1]
    assert LEAP_WEEK[2] in page.extract_text()
