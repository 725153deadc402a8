"""FreeCell's IDs and boards, as people and other programs write them."""

import json
import random

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.cli import text_table
from fortunebook.games import get_game
from fortunebook.reading.deal_files import open_deals, read_deals
from fortunebook.table import parse_moves
from tests.helpers.support import random_walk
from tests.helpers.typed_deals import as_given

GAME = get_game("freecell")
BOARD = """\
7D TD TH KD 4C 4S JD
AD 7S QC 5H QS TS KS
5C QD 3H 9S 9C 2H KC
3S AC 9D 3C 9H 5D 4H
5S 6D 6S 8S 7C JC
8C 8H 8D 7H 6H 6C
2D AS 3D 4D 2C JH
AH KH TC JS 2S QH
"""
COLUMNS = [line.split() for line in BOARD.splitlines()]
ROWS = [[column[row] for column in COLUMNS if row < len(column)] for row in range(7)]
FOUNDATION = "1: KC KS\n2: 12 10\n{}\nfoundations: QC QS KW KP 9 13"


def lines(groups, between=" "):
    return "\n".join(between.join(group) for group in groups)


@pytest.mark.parametrize(
    "text",
    [
        *("freecell:1000", "FreeCell #1000", "freecell: 1000", "Free Cell No. 1000", "Deal 1000"),
        *("freecell:1,000", "freecell:1.000", "freecell 1000", "FreeCell, puzzle freecell:1000"),
    ],
)
def test_an_id_as_people_type_it(text, told):
    assert [deal.id for deal in open_deals(text)] == ["freecell:1000"]
    assert fortunebook.deal(text).position == GAME.deal(1000)
    assert told() == []


def test_a_file_of_ids_or_of_numbers(told):
    text = "freecell:1\nfreecell: 11\nT8TAC-VB7D8\nFreeCell #3\n4. freecell:12, freecell:123"
    ids = ["freecell:1", "freecell:11", "T8TAC-VB7D8", "freecell:3", "freecell:12", "freecell:123"]
    assert [deal.id for deal in read_deals(text, "x")] == ids
    assert [deal.id for deal in read_deals("1\n# hard\n11", "x", "freecell")] == ids[:2]
    assert [deal.id for deal in open_deals("11", "freecell")] == ["freecell:11"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("freecell:0", "has no deal 0. They go from 1 to 2,147,483,647.$"),
        ("freecell:2147483648", "has no deal 2147483648"),
        ("freecell:-5", "gives no deal's number"),
        ("freecell:6l7", "gives no deal's number"),
        ("617", "not its game. Write freecell:617, or add --game freecell"),
        ("freecel:617", "No game called 'freecel' has numbered deals. Did you mean freecell:617"),
        ("freecell.txt", "There is no file"),
    ],
)
def test_what_names_no_deal(text, error):
    with pytest.raises(InputError, match=error):
        list(open_deals(text))


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.strip().replace("\n", " | "),
        f"FreeCell #617\n{BOARD}",
        f"FC: - - - -\n{BOARD}",
        "Foundations: H-0 C-0 D-0 S-0 \nFreecells:      \n" + lines([":", *c] for c in COLUMNS),
        lines(ROWS),
        lines([":", *row] for row in ROWS),
        "1,2,3,4,5,6,7,8\n" + lines(ROWS, ",") + ",,,,",
        json.dumps({"tableau piles": COLUMNS}),
    ],
)
def test_the_forms_of_a_deal(text, told):
    deal = fortunebook.deal(text)
    assert (deal.game, deal.position, told()) == (GAME, GAME.deal(617), [])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (BOARD.replace("7D", "7C"), r"7C appears twice \(lines 1 and 5\)\n  - 7D is missing$"),
        (lines(ROWS).replace("7D ", ""), "7D is missing$"),
        (lines(COLUMNS[:7]), "AH 2S 10C JS QH KH are missing"),
        (BOARD.replace("\n", " "), "52 cards in one run, which is ambiguous. For FreeCell"),
        (BOARD.replace("JD\n", "\nJD "), "groups of 6, 8, 7, 7, 6, 6, 6, 6. For FreeCell"),
        (f"cells: 5\n{BOARD}", "line 1: FreeCell has 0 to 4 cells, not 5"),
        (f"cells: 2\ncells: 3\n{BOARD}", "line 2 gives the number of cells a second time"),
        ("width: 3\ncells: 1\nKC | KD | -\ncell: KH KS", "line 4 has two cards for one cell"),
        (
            "FreeCell, 1 cell\nwidth: 3\nKC | KD | -\ncell: KH KS",
            "line 1: 2 cards lie in the cells",
        ),
        ("Founds: H-J C-J D-Q S-K\nFC: -\nKH KC KD\nQH QC", "groups of 3, 2"),  # rows, or columns?
    ],
)
def test_a_slip_is_named(text, error):
    with pytest.raises(InputError, match=error):
        fortunebook.deal(text)


@pytest.mark.parametrize(
    "text",
    [
        "Foundations: H-J C-Q D-Q S-Q \nFreecells:      KC      KD\n"
        ": \n: KH\n: \n: KS QH\n: \n: \n: \n: ",
        "Founds: H-J C-Q D-Q S-Q\nFC: - KC - KD\n\nKH\n\nKS QH\n\n\n\n\n",
        "cell: - KC - KD\n- KH - KS - - - -\n- - - QH - - - -\nfoundations: JH QC QD QS",
    ],
    ids=["Freecell Solver", "PySolFC", "rows"],
)
def test_empty_cells_and_columns_keep_their_places(text, told):
    assert text_table.one_line(fortunebook.deal(text)) == (
        "1: 2: KH 3: 4: KS QH 5: 6: 7: 8: cell: - KC - KD foundations: QC QD JH QS"
    )
    assert told() == []


def test_eight_rows_with_gaps_are_not_eight_columns():
    deal = as_given(GAME, GAME.deal(617).after(parse_moves("QH 8 3")[0]))
    (_, *rows), _ = text_table.grid(deal)
    text = "cell:\n" + lines(map(str, row) for row in rows)
    assert (len(rows), fortunebook.deal(text).position) == (8, deal.position)


@pytest.mark.parametrize("cells", range(5))
def test_the_cells_survive_our_own_output(cells, told):
    game = GAME.with_cells(cells)
    start, *_, end = random_walk(game, game.deal(617), random.Random(cells), length=12)
    narrow = fortunebook.deal(f"width: 3\ncells: {cells}\nKC QH | KH | -")
    assert (narrow.game, narrow.under("tabletop").game) == (game.with_width(3),) * 2
    named = fortunebook.deal("freecell:617").under(None, cells=cells)
    for deal in (named, as_given(game, start), as_given(game, end), narrow):
        texts = [f"{text_table.heading(deal)}\n\n{text_table.on_the_table(deal)}"]
        if not deal.game.is_deal(deal.position):
            texts += [text_table.one_line(deal), json.dumps(deal.to_json())]
        for text in texts:
            found = fortunebook.deal(text)
            assert (found.game, found.position, found.id) == (deal.game, deal.position, deal.id)
    assert told() == []


@pytest.mark.parametrize("line", ["freecell: 11", "freecell:11", "Freecell\n11", "cells: 11"])
def test_the_cell_of_foundation_keeps_its_labels(line):
    expected = fortunebook.deal(FOUNDATION.format("cell: 11"))
    assert fortunebook.deal(FOUNDATION.format(line)) == expected
    assert fortunebook.deal(f"{line}\n{FOUNDATION.format('')}") == expected


def test_the_games_that_share_its_deck_keep_their_tables_and_their_faults(told):
    eight = "1: KC\n2: QC\n3: QS\n4: KH\n5: QH\n6: KS\n7: KD\n8: QD\nfoundations: JC JD JH JS"
    assert fortunebook.deal(eight).game.name == "favor"
    assert told()[0].endswith("add --game ali-baba or --game freecell.")
    assert fortunebook.deal(f"{eight}\ncell:").game == GAME
    assert fortunebook.deal("width: 3\nKC QH | KH | -").game.name == "ali-baba"
    with_aces = text_table.one_line(fortunebook.deal("FEQMG-HCSYC")) + " AC AD AH AS"
    with pytest.raises(InputError, match="the Aces start on the foundations"):
        fortunebook.deal(with_aces)


@pytest.mark.parametrize("label", ["freecell", "cells"])
@pytest.mark.parametrize("major", [2, 11])
def test_a_tarot_table_may_have_its_last_major_in_the_cell(label, major):
    deal = fortunebook.deal(f"width: 3\nKW QP | KP | -\n{label}: {major}")
    assert (deal.game.name, deal.to_json()["cell"]) == ("foundation", [str(major)])


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("width: 3\nKC QH | KH | -", "--game favor or --game freecell"),
        ("width: 3\nKC QH | KH | -\nstock:", "--game favor"),
        ("1: KC QH\n2: KH\nfoundations: QC KD JH KS", "--game freecell"),
    ],
)
def test_a_guess_at_another_game_offers_it_where_it_fits(text, offered, told):
    assert fortunebook.deal(text).game.name == "ali-baba"
    assert told()[0].endswith(f"add {offered}.")
