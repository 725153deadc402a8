"""What is refused before the search, and what is not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fortunebook import InputError
from fortunebook.games import GAMES
from fortunebook.publish import stand_in
from fortunebook.typeset.edition import Edition
from tests.helpers.sampling import size
from tests.helpers.support import rehearse, request


def passes(check, *arguments):
    try:
        check(*arguments)
    except InputError:
        return False
    return True


def would_search(edition, **options):
    return passes(stand_in.check, edition, request(**options))


@pytest.mark.parametrize(("per_page", "most"), [(None, 828), (2, 1656)])
def test_more_puzzles_than_the_printer_takes_pages_for_are_refused(per_page, most):
    edition = Edition("6x9", cover="kdp", per_page=per_page)
    assert would_search(edition, game="favor", count=most)
    words = "at most 828 pages at 6 by 9 in, and the puzzles alone take 829; try --per-page"
    with pytest.raises(InputError, match=words):
        rehearse(edition, game="favor", count=most + 1)


def test_studies_share_their_pages():
    assert would_search(Edition("6x9", cover="kdp"), studies=True, count=2000)


def test_an_inside_margin_is_refused_only_if_it_is_sure_to_be_too_narrow():
    def with_gutter(gutter):
        layout = {"extends": "6x9", "margins": {"inside": "0.375in", "gutter": gutter}}
        return Edition(layout, cover="kdp")

    assert would_search(with_gutter({}), game="favor", count=150)
    with pytest.raises(InputError, match="151 pages or more needs an inside margin"):
        rehearse(with_gutter({}), game="favor", count=151)
    assert would_search(with_gutter({170: "0.125in"}), game="favor", count=151)


def test_the_stand_in_has_the_gutter_that_the_puzzles_are_sure_to_need():
    edition = Edition({"extends": "6x9", "margins": {"gutter": {200: "3in"}}})
    assert would_search(edition, game="favor", count=100)
    assert not would_search(edition, game="favor", count=200)


@pytest.mark.sweep
@pytest.mark.parametrize("form", [{}, {"sheets": True}, {"answers_only": True}], ids=str)
@pytest.mark.parametrize(
    "options",
    [
        *({"game": game} for game in GAMES),
        *(
            {"game": game, "studies": True}
            for game in ("foundation", "favor", "ali-baba", "freecell")
        ),
        {"rules": "zachtronics"},
        {"fortune": "star"},
        {"game": "freecell", "cells": 0},
    ],
    ids=str,
)
def test_every_kind_of_book_has_a_stand_in(options, form):
    assert would_search(Edition(**form), count=4, **options)


@settings(max_examples=size(5, 25))
@given(
    base=st.sampled_from(["letter", "6x9", "large-print"]),
    width=st.integers(250, 600),
    height=st.integers(350, 700),
    game=st.sampled_from(["foundation", "favor"]),
    sheets=st.booleans(),
    per_page=st.sampled_from([1, 2, 4]),
)
def test_no_book_that_could_be_printed_is_refused(
    books, base, width, height, game, sheets, per_page
):
    layout = {"extends": base, "page": {"width": width, "height": height}}
    edition = Edition(layout, sheets=sheets, per_page=per_page)
    assert would_search(edition, game=game, count=4) or not passes(edition.pages, books[game])
