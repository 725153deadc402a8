"""What FreeCell's studies have of their own: cells and colors. tests/studies has the rest."""

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.cards import Card
from fortunebook.games.ids import parse_id, study_id
from fortunebook.games.studies import search
from fortunebook.games.studies.definition import canonical_form
from fortunebook.table import FOUNDATION
from tests.helpers.courses import course_of, with_nested
from tests.helpers.study_twin import host_of, narrow, written

SAMPLE = "KH 10D | QH KD KC | 8D 9D KS QD JD | "
TYPED = "width: 3\n{cells}1: KH 10D\n2: QH KD KC\n3: 8D 9D KS QD JD\nfoundations: QC 7D JH QS\n"


def made(count, **options):
    return fortunebook.make_book("freecell", count, studies=True, seed="cells", jobs=1, **options)


@pytest.mark.parametrize(
    ("printed", "cells", "table"),
    [
        ("EH94J-BKW50-J", 1, SAMPLE),
        ("EK8XY-D4W53-N", 2, SAMPLE),
        ("E5Q06-FASK8-F", 2, "KH | QH KD KC | 8D KS QD JD | 9D 10D"),
    ],
)
def test_a_printed_id_keeps_its_cards_and_its_cells(printed, cells, table):
    game, position = parse_id(printed).dealt()
    assert (game.cells, written(game, position)) == (cells, table)
    assert str(study_id(*narrow("freecell", table, cells))) == printed


def test_a_book_mixes_one_cell_and_two_and_asking_for_either_changes_only_the_others():
    mixed = made(4).puzzles
    assert {puzzle.game.cells for puzzle in mixed} == {1, 2}
    for cells in (1, 2):
        for one, other in zip(mixed, made(4, cells=cells).puzzles, strict=True):
            assert other.game.cells == cells
            assert (one.id == other.id) == (one.game.cells == cells)


@pytest.mark.parametrize("cells", [0, 3, 4])
def test_other_numbers_of_cells_are_refused(cells):
    with pytest.raises(InputError, match=f"one or two cells, not {cells}"):
        made(1, cells=cells)


def test_a_typed_study_says_its_cells(tmp_path):
    path = tmp_path / "study.txt"
    recipe = {"sections": [{"game": "freecell", "deals": [str(path)], "studies": True}]}
    path.write_text(TYPED.format(cells="cells: 2\n"))
    (puzzle,) = fortunebook.make_book(recipe=recipe).puzzles
    assert (puzzle.study.key, puzzle.par, puzzle.game.cells) == (Card(11, "D"), 3, 2)
    path.write_text(TYPED.format(cells=""))
    with pytest.raises(FortunebookError, match=r'has 4 cells.*"cells: 2"'):
        fortunebook.make_book(recipe=recipe)


def test_studies_differ_if_their_colors_or_their_cells_do():
    def form(table, cells=2):
        return canonical_form(*narrow("freecell", table, cells))

    assert form(SAMPLE) == form(SAMPLE.translate(str.maketrans("CS", "SC")))
    assert form(SAMPLE) != form(SAMPLE.translate(str.maketrans("CD", "DC")))
    assert form(SAMPLE) != form(SAMPLE, cells=1)


def test_a_lone_card_may_have_to_be_kept():
    """It takes its guest along to a host, which an empty column could not do."""
    game, start = narrow("freecell", "KC QC KS | 9D KD 10D JD | JC | QD", cells=1)
    study = search.solve(game, start)
    banks = [move for move in game.legal_moves(start) if move.target == FOUNDATION]
    assert [move for move in banks if start[move.source] == (move.card,) and move in study.tries]


def test_a_line_leaves_a_card_unbanked_only_to_build_on_it():
    kept = 0
    for puzzle in with_nested(course_of("freecell")):
        game, played = puzzle.game, list(puzzle.deal.through(puzzle.solution))
        for at, (position, move) in enumerate(played[1:], 1):
            if move.target != FOUNDATION:
                banks = [each for each in game.legal_moves(position) if each.target == FOUNDATION]
                hosts = {host_of(game, *later) for later in played[at:]}
                assert {each.card for each in banks} <= hosts, written(game, puzzle.deal)
                kept += len(banks)
    assert kept
