"""What is refused before the search, and what is not."""

import re
from dataclasses import replace
from itertools import cycle, islice

import pytest

from fortunebook import InputError
from fortunebook.book.dummy_book import stand_in
from fortunebook.book.selection import select
from fortunebook.publish import rehearsal
from fortunebook.typeset import thickness
from fortunebook.typeset.edition import Edition
from tests.helpers.support import fifty_puzzles, rehearse, request, with_puzzles


@pytest.fixture(scope="module")
def sample():
    return select(rehearsal.sampled(request(game="ali-baba", count=600, seed="big")), jobs=1)


@pytest.fixture
def searched(monkeypatch, sample):
    """The number of puzzles in each search. All give the same sample."""
    counts = []

    def counting(asked, jobs):
        counts.append(len(asked.slots))
        return sample

    monkeypatch.setattr(rehearsal, "select", counting)
    return counts


def test_a_book_that_is_too_thick_is_refused_on_a_sample_and_told_what_fits(searched, caplog):
    edition = Edition("6x9", cover="kdp")
    with pytest.raises(InputError, match="at most 828 pages at 6 by 9 in") as caught:
        rehearse(edition, game="ali-baba", count=700, seed="big")
    assert searched == [24]
    assert "--layout" not in str(caught.value)
    fitting = int(re.search(r"up to (\d+) such puzzles", str(caught.value))[1])
    assert fitting > 450
    rehearse(edition, game="ali-baba", count=fitting, seed="big")
    assert "may yet" not in caplog.text


def test_a_close_call_is_announced_and_not_refused(searched, caplog):
    rehearse(Edition("6x9", cover="kdp"), game="ali-baba", count=600, seed="big")
    assert "may yet be refused" in caplog.text


@pytest.mark.parametrize(
    ("layout", "cover", "count"), [("6x9", "kdp", 150), ("6x9-lulu", "lulu", 1), ("a4", None, 2000)]
)
def test_a_book_that_is_in_no_doubt_needs_no_sample(searched, layout, cover, count):
    rehearse(Edition(layout, cover=cover), game="favor", count=count)
    assert searched == []


@pytest.mark.parametrize(
    ("page", "words"),
    [({"width": "5.25in", "height": "8in"}, "no trim"), ({"links": True}, "links")],
)
def test_a_fault_of_the_layout_needs_no_sample(searched, page, words):
    with pytest.raises(InputError, match=words):
        rehearse(Edition({"extends": "6x9-lulu", "page": page}, cover="lulu"), count=600)
    assert searched == []


def test_a_margin_that_only_the_answers_make_too_narrow(searched):
    layout = {"extends": "6x9", "margins": {"inside": "0.375in", "gutter": {}}}
    rehearse(Edition(layout, cover="kdp"), game="ali-baba", count=70)
    with pytest.raises(InputError, match="151 pages or more needs an inside margin"):
        rehearse(Edition(layout, cover="kdp"), game="ali-baba", count=120)
    assert searched == [24, 24]


def test_a_real_book_is_as_thick_as_foretold():
    """benchmarks/thickness.py does this for every game."""
    edition = Edition("6x9")
    fifty = fifty_puzzles()
    in_levels = sorted(islice(cycle(fifty.puzzles), 100), key=lambda puzzle: puzzle.number)
    puzzles = [replace(puzzle, number=number) for number, puzzle in enumerate(in_levels, 1)]
    real = thickness.exact(edition, with_puzzles(fifty, puzzles))
    sample = with_puzzles(fifty, puzzles[2::4])
    least, most = thickness.estimated(edition, stand_in(request(count=100)), sample)
    assert 0.9 * real < least <= real <= most < 1.15 * real
    least, most = thickness.rough(edition, with_puzzles(fifty, puzzles))
    assert least <= real <= most


def test_the_most_allows_for_a_wider_gutter_than_the_least_needs(sample):
    def estimate(gutter):
        edition = Edition({"extends": "6x9", "margins": {"gutter": gutter}})
        return thickness.estimated(edition, stand_in(request(game="ali-baba", count=200)), sample)

    plain = estimate({})
    narrowed = estimate({plain.least + 1: "1in"})
    assert narrowed.least == plain.least
    assert narrowed.most > plain.most
