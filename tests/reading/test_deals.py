"""Deals and positions as people type and save them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook import InputError
from fortunebook.cli import text_table
from fortunebook.fortunes import FORTUNES, roman
from fortunebook.games import GAMES
from fortunebook.reading.deal_files import open_deals, read_deals
from fortunebook.reading.names import read_fortune
from tests.helpers.sampling import size
from tests.helpers.support import (
    DATA,
    FAVOR,
    TABLETOP,
    cards,
    corpus,
)

INPUTS = DATA / "inputs"
FOUNDATION_DEAL = corpus(TABLETOP)[3]["position"]
FAVOR_DEAL = corpus(FAVOR)[0]["position"]
COLUMNS = [list(map(str, column)) for column in TABLETOP.groups(FOUNDATION_DEAL)]
ROWS = [list(row) for row in zip(*COLUMNS, strict=True)]
PILES, STOCK = ([str(card) for card in group] for group in FAVOR.groups(FAVOR_DEAL))
POSITION = (INPUTS / "foundation-position.txt").read_text()


def lines(groups, between=" ", label=""):
    """A group to a line. In the label, {} is the line's number."""
    return "\n".join(label.format(at) + between.join(group) for at, group in enumerate(groups, 1))


def respelled(minor=str, major=str):
    """The columns, with each minor card and each major's number written by these functions."""

    def spell(card):
        return major(card.rank) if card.is_major else minor(card)

    return [[spell(card) for card in column] for column in TABLETOP.groups(FOUNDATION_DEAL)]


def suited(names, form="{}{}"):
    """The columns in other names for the four suits. The form takes a rank and then a suit."""
    name_of = dict(zip("CSWP", names, strict=True))
    return respelled(minor=lambda card: form.format(card.index, name_of[card.suit]))


@pytest.mark.parametrize("path", sorted(INPUTS.glob("f*")), ids=lambda path: path.name)
def test_the_sample_files(path):
    (deal,) = open_deals(str(path))
    if "position" in path.name:
        assert list(deal.game.foundation_tops(deal.position)) == cards("3C 2S 3W 4P 0 21")
        assert deal.position["center"] + deal.position["cell"] == tuple(cards("KS 11"))
        assert fortunebook.solve(deal, quick=True).verdict == "winnable"
    else:
        assert deal.position == (FAVOR_DEAL if "favor" in path.name else FOUNDATION_DEAL)


FOUNDATION_FORMS = {
    "columns": lines(COLUMNS),
    "rows": lines(ROWS),
    "tabs": lines(ROWS, "\t"),
    "odd spaces": lines(COLUMNS, "\u00a0\u2003\u200b"),
    "quoted": lines([[f'"{card}"' for card in row] for row in ROWS], ","),
    "smart quotes": lines([[f"“{card}”" for card in row] for row in COLUMNS], "; "),
    "column labels": lines(COLUMNS, ", ", "Column {}: "),
    "short labels": lines(COLUMNS, " ", "c{}: "),
    "dotted labels": lines(COLUMNS, " ", "{}. "),
    "labels out of order": "\n".join(reversed(lines(COLUMNS, " ", "{}) ").splitlines())),
    "labels in a spreadsheet": lines(COLUMNS, ",", "{},"),
    "row labels": lines(ROWS, " ", "Row {}: "),
    "numbered rows": lines(ROWS, " ", "{}: "),
    "lettered rows": "\n".join(
        f"{a} {' '.join(row)}" for a, row in zip("abcdefg", ROWS, strict=True)
    ),
    "header": "1 2 3 4 5 6 7 8 9 10\n" + lines(ROWS),
    "wordy header": ",".join(f"Column {n}" for n in range(1, 11)) + "\n" + lines(ROWS, ","),
    "markdown": "|" + "---|" * 10 + "\n" + "\n".join(f"| {' | '.join(row)} |" for row in ROWS),
    "title and footer": "Puzzle 12, The Star (2026-12-25)\n\n" + lines(COLUMNS) + "\nGood luck!",
    "comments": "# mine\n" + lines(COLUMNS) + "  # the last one",
    "one line with semicolons": "; ".join(",".join(column) for column in COLUMNS),
    "one line with a gap": " | ".join(map(" ".join, [*COLUMNS[:5], [], *COLUMNS[5:]])),
    "eleven columns": lines([*COLUMNS[:5], [], *COLUMNS[5:]], " ", "{}: "),
    "json": json.dumps({"columns": COLUMNS}, indent=2),
    "yaml": "columns:\n" + "\n".join(f"  - [{', '.join(column)}]" for column in COLUMNS),
    "roman": lines(respelled(major=roman)),
    "marseille": lines(respelled(major=lambda n: roman(n).replace("IV", "IIII"))),
    "numeral and name": lines(respelled(major=lambda n: f"{roman(n)} {FORTUNES[n].name}"), ", "),
    "names without commas": lines(respelled(major=lambda n: FORTUNES[n].name)),
    "marked majors": lines(respelled(major="M{}".format)),
    "spreadsheet numbers": lines(respelled(major="{}.0".format), ","),
    "symbols": lines(suited(["♥\ufe0f", "♠", "♣", "♦"])),
    "symbols first": lines(suited("♥♠♣♦", "{1}{0}")),
    "french letters": lines(suited("HSCD")),
    "disks": lines(suited(["cups", "swords", "wands", "disks"], "{} of {}")),
    "spaced": lines(suited("CSWP", "{} {}"), ", "),
}
FAVOR_FORMS = {
    "two lines": lines([PILES, STOCK]),
    "one run": " ".join(PILES + STOCK),
    "a card to a line": "\n".join(PILES + STOCK),
    "rows of six": lines([(PILES + STOCK)[at : at + 6] for at in range(0, 48, 6)], ";"),
    "stock first": f"stock {' '.join(STOCK)}\npiles {' '.join(PILES)}",
    "labeled piles": lines([[pile] for pile in PILES], "", "Pile {}: ")
    + "\nStock: "
    + " ".join(STOCK),
    "json": json.dumps({"tableau": PILES, "stock": STOCK}),
    "csv": f"Tableau,{','.join(PILES)}\nStock,{','.join(STOCK)}",
    "title": "Fortune's Favor 7\n" + lines([PILES, STOCK]).lower().replace("10", "t"),
}


@pytest.mark.parametrize("form", FOUNDATION_FORMS)
def test_forms_of_a_foundation_deal(form):
    assert fortunebook.deal(FOUNDATION_FORMS[form]).position == FOUNDATION_DEAL


@pytest.mark.parametrize("form", FAVOR_FORMS)
def test_forms_of_a_favor_deal(form):
    assert fortunebook.deal(FAVOR_FORMS[form]).position == FAVOR_DEAL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_bytes(f"Zoë’s deal\n{lines(ROWS)}\n".replace("\n", newline).encode(encoding))
    assert next(open_deals(str(path))).position == FOUNDATION_DEAL


def test_a_file_of_many_deals_or_ids():
    one = text_table.one_line(fortunebook.deal(lines(COLUMNS)))
    other = text_table.one_line(fortunebook.deal(lines([PILES, STOCK])))
    for text in (f"{one}\n\n{other}\n", f"My deals\n1: {one.lower()}\n2: {other}"):
        assert [deal.position for deal in read_deals(text, "x")] == [FOUNDATION_DEAL, FAVOR_DEAL]
    assert len(list(read_deals("T8TAC-VB7D8\nt8tacvb7d8\n", "x"))) == 2
    with pytest.raises(InputError, match="line 2: 7P is missing"):
        read_deals(f"{one}\n{one[:-3]}", "x")


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (
            (INPUTS / "bad-duplicate.txt").read_text(),
            ["5P appears twice (lines 1 and 7)", "2C is missing"],
        ),
        ((INPUTS / "bad-knight.txt").read_text(), ["line 6 has a Knight", "Knights are not used"]),
        ("\n", ["no cards"]),
        ("Dear diary", ["no cards"]),
        (
            lines(COLUMNS).replace("9S", "9X").replace("21", "22"),
            ["line 2 has '9X'", "line 10 has '22'", "9S [21] are"],
        ),
        (lines(COLUMNS).replace("2C", "AC"), ["line 7 has an Ace"]),
        (lines(COLUMNS).replace("JC", "11C"), ["line 6 has '11C'"]),
        (lines(COLUMNS).replace("2C", "2H"), ["line 7 has 2H, whose suit"]),
        (lines(COLUMNS).replace("\n", " "), ["ambiguous"]),
        (lines(COLUMNS).replace(" 0\n", "\n0 "), ["groups of 6, 8, 7"]),
        (
            lines(COLUMNS, " ", "{}: ").replace(" 0\n", "\n").replace("3P", "3P 0"),
            ["neither dealt nor played"],
        ),
        (lines(COLUMNS, " ", "{}: ").replace("3:", "2:"), ["gives column 2 a second time"]),
        (POSITION.replace("3C 2S", "4C 2S"), ["4C is on line 9, but the foundations have it too"]),
        (POSITION.rpartition("foundations")[0], ["add a 'foundations:' line"]),
        (
            POSITION.replace("7: 5S 6S", "7: 5S").replace("cell: 11", "cell: 11 6S"),
            ["holds one card"],
        ),
        (lines([STOCK, PILES]), ["groups of 36, 12"]),
        (lines([PILES[:-1], [PILES[-1], *STOCK]]), ["groups of 11, 37"]),
        ("x" * 30_000, ["more than 20,000 characters"]),
    ],
)
def test_every_fault_is_named_at_once(text, faults):
    with pytest.raises(InputError) as error:
        fortunebook.deal(text)
    assert [fault for fault in faults if fault not in str(error.value)] == []


@pytest.mark.parametrize(
    ("name", "spelled"),
    [
        ("colors.txt", "5Y"),
        ("underscores.txt", "5_STA"),
        ("words.txt", "5-Coins"),
        ("rows.txt", "5P"),
    ],
)
def test_answers_come_in_the_suits_that_were_typed(name, spelled):
    (deal,) = open_deals(str(INPUTS / f"foundation-{name}"))
    assert deal.suits.spell(*cards("5P")) == spelled
    assert fortunebook.deal(text_table.on_the_table(deal)).position == FOUNDATION_DEAL


def test_a_stack_in_the_center_needs_the_rules_that_allow_it():
    deal = fortunebook.deal(
        POSITION.replace("7: 5S 6S", "7: KS").replace("center: KS", "center: 5S 6S")
    )
    with pytest.raises(InputError, match="--rules zachtronics"):
        fortunebook.solve(deal)
    assert fortunebook.solve(deal, rules="zachtronics", quick=True).verdict != "unknown"


def test_the_foundations_line_takes_in_no_cards_of_the_table():
    *columns, center, cell, foundations = POSITION.splitlines()
    unlabeled = [column.partition(": ")[2] for column in columns]
    expected = fortunebook.deal(POSITION).position
    assert fortunebook.deal("\n".join([center, cell, foundations, *unlabeled])).position == expected
    with pytest.raises(InputError, match="top card only"):
        fortunebook.deal(" ".join([center, foundations, *unlabeled]))


def test_a_place_may_be_called_empty():
    text = POSITION.replace("7: 5S 6S", "7: empty").replace("2S 3W", "6S 3W")
    text = text.replace(" 3S", "").replace(" 4S", "")
    assert fortunebook.deal(text).position["7"] == ()


def test_uneven_rows_are_read_only_with_their_gaps_marked():
    position = fortunebook.deal(POSITION).position
    columns = [[*map(str, position[place]), *"--------"] for place in TABLETOP.tableau]
    rows = lines([row for row in zip(*columns, strict=False) if set(row) != {"-"}])
    rest = POSITION[POSITION.index("center") :]
    assert fortunebook.deal(f"{rows}\n{rest}").position == position
    with pytest.raises(InputError, match="label each column"):
        fortunebook.deal(f"{rows.replace('-', '')}\n{rest}")


SCRAPS = [*"|:;,-[]\n\t²٣ıſ\0♣", "cell:", "stock", "row 1", "c0:", "col ٣", "of", "foundations: 5"]


@settings(max_examples=size(100, 500))
@given(st.sampled_from([*FOUNDATION_FORMS.values(), *FAVOR_FORMS.values(), POSITION]), st.data())
def test_damaged_text_gives_a_whole_position_or_our_own_error(text, data):
    for scrap in data.draw(st.lists(st.sampled_from(SCRAPS), min_size=1, max_size=3)):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + scrap + text[at + data.draw(st.sampled_from([0, 1, 5, 400])) :]
    try:
        deal = fortunebook.deal(text)
    except InputError as error:
        assert "The text" in str(error)
    else:
        held = [card for pile in deal.position.piles.values() for card in pile]
        assert sorted(held) == sorted(deal.game.deck + deal.game.starters)


@pytest.mark.parametrize("name", ["star", "The Star", "17", 17, "XVII", " the-star "])
def test_names_of_a_fortune(name):
    assert read_fortune(name) == 17


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (POSITION.replace("cell:", "cel:"), "line 12 has 'cel'; did you mean cell?"),
        ("cel: 11\n" + POSITION.replace("cell: 11", ""), "line 1 has 'cel'; did you mean cell?"),
        (POSITION.replace("foundations", "foundatoins"), "did you mean foundations?"),
        (lines(COLUMNS) + "\nand also 5P", "line 11, 'and also 5P', is not understood"),
        (lines(COLUMNS).replace(" 2C", ""), "2C is missing"),
        ("T8TAC-VB7D8\nT8TAC-VB7D\n", "line 2: 'T8TAC-VB7D' is not a puzzle ID"),
        (f"{' '.join(PILES)}\nstock waste\n{' '.join(STOCK)}", "line 2 names stock and waste"),
        (f"tableau: {' '.join(PILES)}\nstock: ?? ??", "line 2 has 2 of ??, not 36"),
    ],
    ids=lambda value: value[-20:],
)
def test_the_real_cause_is_named_once(text, fault):
    with pytest.raises(InputError) as error:
        fortunebook.deal(text)
    (only,) = str(error.value).splitlines()[1:]
    assert fault in only


def test_prose_is_named_as_skipped(caplog):
    fortunebook.deal(f"Game 3\n{lines(COLUMNS)}\nGood luck on 3 May!")
    assert caplog.messages == [
        "The text, line 1 is skipped: 'Game 3'",
        "The text, line 12 is skipped: 'Good luck on 3 May!'",
    ]


def test_ids_among_deals_in_any_form():
    text = f"1. T8TAC-VB7D8\n{lines(ROWS)}\n- feqmg-hcsyc, TZTFY-MSS2B\n"
    found = [deal.id for deal in read_deals(text, "x")]
    assert found == ["T8TAC-VB7D8", None, "FEQMG-HCSYC", "TZTFY-MSS2B"]
    typed_out = "T8TAC-VB7D8\n" + text_table.one_line(fortunebook.deal("T8TAC-VB7D8"))
    assert len(list(read_deals(typed_out, "x"))) == 1


def test_a_long_file_is_read_as_it_is_needed_and_a_late_fault_still_counts():
    deals = read_deals("T8TAC-VB7D8\n" * 300 + "T8TAC-VB7D9\n", "x")
    assert len([next(deals) for _ in range(300)]) == 300
    with pytest.raises(InputError, match="line 301"):
        next(deals)


def test_a_printed_board_in_mid_game_and_numbered_courts():
    board = "--- Foundations ---\n13C\t13H\t13D\t6S\n--- Tableau Piles ---\n"
    board += "13S\t[]\t10S" + "\t[]" * 9 + "\n12S\n--- Stock | Waste ---\n9S\t7S\n11S\t8S\n====="
    position = fortunebook.deal(board).position
    piles = {place: " ".join(map(str, position[place])) for place in ("1", "3", "stock", "waste")}
    assert piles == {"1": "KS QS", "3": "10S", "stock": "9S JS", "waste": "7S 8S"}


def test_an_id_in_a_title_is_never_dropped_and_a_word_like_one_is_a_title():
    def found(text):
        return [deal.id or deal.game.rules for deal in read_deals(text, "x")]

    zachtronics = fortunebook.deal("T8TAC-VB7D8").under("zachtronics").id
    assert found("Try this one: T8TAC-VB7D8") == ["T8TAC-VB7D8"]
    assert found(f"My position in {zachtronics}\n{POSITION}") == ["zachtronics"]
    assert found(f"Much harder than T8TAC-VB7D8\n{lines(ROWS)}") == ["T8TAC-VB7D8", "tabletop"]
    assert found(f"TAROT-NIGHT\n{lines(ROWS)}") == ["tabletop"]


@pytest.mark.parametrize("name", GAMES)
def test_a_printed_list_is_read_alike_with_and_without_a_comment(name):
    game = GAMES[name]
    positions = [game.deal(number) for number in range(3)]
    text = "\n".join(
        " | ".join(" ".join(map(str, group)) for group in game.groups(position))
        for position in positions
    )
    deals = list(read_deals(text, "a.txt", name))
    assert [deal.position for deal in deals] == positions
    assert list(read_deals(f"# mine\n{text}", "a.txt", name)) == deals
