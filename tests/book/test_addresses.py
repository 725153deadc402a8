"""Addresses are printed in books that are already sold, so these vectors never change."""

import functools
import hashlib
from dataclasses import replace

import pytest

from fortunebook.book.addresses import address
from fortunebook.book.saved import store
from tests.helpers.support import DATA


@functools.cache
def puzzles(name):
    return store.load(DATA / f"{name}.json").puzzles


@pytest.mark.parametrize(
    ("book", "at", "expected"),
    [
        ("format3/book", 2, "t8tac-vb7d8"),
        ("format2/book", 0, "zgz6j-6q1az"),
        ("format2/book", 1, "fvay3-sjvnt-open"),
        ("format2/book", 2, "tcnnx-36ewv-for17"),
        ("format2/book", 3, "uae8b0-b268ac"),
        ("format3/book", 0, "udbaba-aaf9d8-plain"),
        ("format3/studies", 44, "udbaba-aaf9d8"),
        ("format3/book", 1, "u73239-097b6a"),
        ("format3/book", 6, "u5829c-846286"),
        ("format3/book", 7, "u62a9a-5fca49"),
        ("format3/studies", 16, "v0506-x1w36"),
        ("format4/freecell", 0, "freecell-409569"),
        ("format4/freecell", 2, "freecell-721401-cells2"),
        ("format4/freecell", 5, "e2mtx-7fzwt-gwdq7-xe"),
    ],
)
def test_vectors(book, at, expected):
    assert address(puzzles(book)[at]) == expected


def test_a_digest_is_as_the_manual_says():
    text = "foundation|tabletop|15 QP KP QC JS|9S 13 10S KW KS|QS QW KC 16 14|||12 17 8S JC JP JW"
    digits = hashlib.sha256(text.encode()).hexdigest()
    assert address(puzzles("format3/studies")[44]) == f"u{digits[:5]}-{digits[5:11]}"


def test_a_twin_has_its_own():
    assert address(puzzles("format4/freecell")[5].twin.puzzle) == "e2gec-xfspx-zy8z7-r2"


def test_a_study_printed_as_a_position_is_another_page():
    study = puzzles("format4/freecell")[5]
    assert address(replace(study, study=None)) == "e2mtx-7fzwt-gwdq7-xe-plain"
    assert address(replace(study, id=None)) == "u3a90f-272cd1-cells2"


def test_only_the_cards_and_the_task_count():
    puzzle = puzzles("format3/book")[2]
    other = replace(puzzle, number=99, difficulty="expert", hints=(), par=1, id="t8tacvb7d8")
    assert address(other) == address(puzzle)


@pytest.mark.parametrize("edited", ["../../up", "", "TJV3E-W2Z57"])
def test_an_id_that_does_not_name_the_cards_is_not_used(edited):
    assert address(replace(puzzles("format3/book")[2], id=edited)) == "u8a896-5cb707"
