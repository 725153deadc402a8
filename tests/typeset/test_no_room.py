"""A refusal for lack of room is true, and names what to change."""

import re

import pytest

from fortunebook import InputError
from fortunebook.games import GAMES
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, require_room
from tests.helpers.fullest import fullest_book
from tests.helpers.support import request


def refusal(edition, book):
    try:
        edition.pages(book)
    except InputError as error:
        return str(error)
    return ""


@pytest.mark.parametrize("box", [Box(38.32, 10), Box(10, 38.32)])
def test_the_least_lack_of_room_has_a_measure(box):
    with pytest.raises(DoesNotFit, match="a cell needs 1 pt more"):
        require_room(box, 38.3, 38.3, "a cell")


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["a5", "large-print"])
@pytest.mark.parametrize("game", GAMES)
def test_too_many_to_a_page_are_refused_with_the_most_that_fit(game, layout):
    book = fullest_book(request(game=game, count=1))
    refusals = {n: refusal(Edition(layout, sheets=True, per_page=n), book) for n in (1, 2, 4)}
    most = max(count for count, message in refusals.items() if not message)
    for count in refusals.keys() - range(most + 1):
        cure = re.escape(f"use a lower --per-page (these puzzles fit at {most})")
        assert re.search(
            rf"at {count} to a page, .* needs [1-9]\d* pt more .*{cure}", refusals[count]
        )


def test_per_page_is_not_blamed_where_one_to_a_page_does_not_fit():
    layout = {"extends": "large-print", "page": {"width": "4.5in"}}
    book = fullest_book(request(game="favor", count=1))
    message = refusal(Edition(layout, sheets=True, per_page=4), book)
    assert message and message == refusal(Edition(layout, sheets=True), book)


def test_cut_outs_that_no_layout_could_give_are_named_before_any_lack_of_room():
    book = fullest_book(request(game="favor", count=1))
    for per_page in (1, 4):
        edition = Edition("large-print", sheets=True, per_page=per_page, cutouts=True)
        message = refusal(edition, book)
        assert "no majors to cut out in Fortune's Favor. Leave out --cutouts" in message
        assert message.endswith("add --no-cutouts.")
