"""The parts of a deal in any order, with and without labels, and as other programs write them."""

import json
import random

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.games import GAMES
from fortunebook.reading.faults import Unreadable
from tests.helpers.support import DATA
from tests.helpers.typed_deals import as_given, cards_and_game, read_as, samples

ORDERS = 6  # that are tried of each sample
RELATIVES = [name for name in GAMES if name != "foundation"]
ALI_BABA = (DATA / "faults" / "deal-stock-first.txt").read_text()
NARROW = "width: 3\nJH KH | QH | KS\nstock: 10H"
LATE = "1: KH\n2: KS\nfoundations: KC KD QH QS"


def typed(cards):
    return " ".join(map(str, cards))


def dealt(name):
    """A deal, the lines of its piles, and its stock."""
    game = GAMES[name]
    deal = as_given(game, game.deal(5))
    piles = [typed(deal.position[place]) for place in game.tableau]
    return deal, piles, deal.to_json().get("stock")


def parts_of(deal, chance):
    """The piles with or without labels, and each other place with its label."""
    game = deal.game
    piles = [typed(deal.position[place]) or "-" for place in game.tableau]
    numbered = [f"{number}: {pile}" for number, pile in enumerate(piles, 1)]
    parts = [chance.choice(["\n", " | "]).join(chance.choice([piles, piles, numbered]))]
    if game.width:
        parts.append(f"width: {game.width}")
    data = deal.to_json()
    for place in (*game.other_places, "foundations"):
        if data.get(place):
            parts.append(place + chance.choice([": ", ": ", ":\n"]) + typed(data[place]))
        else:
            parts.append(f"{place}: {chance.choice(['', '-', 'empty', '[]'])}")
    return parts


@pytest.mark.parametrize("name", ["stock-first.txt", "ali-baba-waste.txt", "ali-baba-reserve.json"])
def test_one_deal_of_ali_baba_as_other_programs_write_it(name, caplog):
    deal = fortunebook.deal((DATA / "faults" / f"deal-{name}").read_text())
    assert deal.game.name == "ali-baba"
    assert typed(deal.position["1"]) == "6H 10H JH 8C"
    assert typed(deal.position["stock"]) == "9D 5D 2C KS 9H 8S 2H JC"
    assert fortunebook.solve(deal).verdict == "unwinnable"
    assert caplog.messages == []


@pytest.mark.parametrize(
    "empty",
    ["- - - - - - - -", "", "-", "none", "(empty)", "[] [] [] []", "0 0 0 0", "H-0 C-0 D-0 S-0"],
)
def test_empty_foundations(empty):
    text = (DATA / "faults" / "deal-empty-foundations.txt").read_text()
    text = text.replace("- - - - - - - -", empty)
    deal = fortunebook.deal(text, game="limited")
    assert deal.game.is_deal(deal.position)
    assert (typed(deal.position["12"]), str(deal.position.top("stock"))) == ("2D JC 2H", "5D")
    with pytest.raises(InputError, match=r"add --game limited or --game corona$"):
        fortunebook.deal(text)


@pytest.mark.parametrize("name", GAMES)
def test_labeled_parts_in_any_order(name):
    chance = random.Random(name)
    for deal in samples(GAMES[name], chance):
        for _ in range(ORDERS):
            parts = parts_of(deal, chance)
            chance.shuffle(parts)
            text = "\n".join(parts)
            assert cards_and_game(read_as(text, deal.game)) == cards_and_game(deal), text


@pytest.mark.parametrize("name", [name for name in GAMES if "stock" in GAMES[name].places])
def test_forms_of_a_whole_deal(name):
    deal, piles, stock = dealt(name)
    by_lines = "\n".join(piles)
    rows = [" ".join(row) for row in zip(*map(str.split, piles), strict=True)]
    numbered = "\n".join(f"{number}: {pile}" for number, pile in enumerate(piles, 1))
    wrapped = "\n".join(typed(stock[at : at + 7]) for at in range(0, len(stock), 7))
    stock = typed(stock)
    for text in (
        f"Talon: {stock}\nFC: - -\n{by_lines}",
        f"stock: {stock} | {' | '.join(piles)}",
        f"{' | '.join(piles)}\n{stock}",
        f"Stock pile\n{stock}\n\n" + "\n".join(rows),
        f"reserve: {wrapped}\n{by_lines}",
        f"{by_lines}\nfoundations:\n{stock}",
        f"{numbered}\n{stock}",
        f"{stock}\n{numbered}",
        f"{wrapped}\ntableau:\n{by_lines}",
        "\n".join(f"{number}. {line}" for number, line in enumerate([*rows, stock], 1)),
    ):
        assert cards_and_game(read_as(text, deal.game)) == cards_and_game(deal), text


@pytest.mark.parametrize("center", ["center:", "center: -", "Middle: empty"])
def test_the_center_between_unlabeled_columns(center):
    deal, columns, _ = dealt("foundation")
    assert fortunebook.deal("\n".join([*columns[:5], center, *columns[5:], "Talon:"])) == deal


@pytest.mark.parametrize("name", ["ali-baba", "limited", "forty-thieves"])
@pytest.mark.parametrize(
    "form", ["{piles}\n{stock}", "stock: {stock}\n{piles}", "{stock}\n{piles}"]
)
def test_a_card_astray_never_makes_another_game(name, form):
    _, piles, stock = dealt(name)
    piles[4], _, astray = piles[4].rpartition(" ")
    piles[5] += f" {astray}"
    with pytest.raises(InputError, match=r"groups of|neither dealt nor played"):
        fortunebook.deal(form.format(piles="\n".join(piles), stock=typed(stock)))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (ALI_BABA.replace("Talon:", ""), "groups of 8, 4, 4.* For Ali Baba"),
        (ALI_BABA.replace("\n", " "), "all cards go to the stock, and none to the piles"),
        (ALI_BABA.replace("QS", "QX"), "line 5 has 'QX'.*\n.*QS is missing$"),
        ("width: 3\nKH\nKS\nfoundations:\nKC KD QH QS", "the width 3, but .* two piles"),
        ("width: 3\nKH\nKS\nwaste:\nQH", "the width 3, but .* two piles"),
        ("7\nKS QS 8\nKP\n5\n6 KC KW\nQP\nfoundations: QC JS QW JP 4 9", "groups of 1, 3, 1"),
        ("stock: QH\nKH\nKS\nfoundations: KC KD JH QS", "from line 2, .* groups of 1, 1"),
        (
            "1: KS\nstock: QH\nhand:\nKH\nfoundations: KC KD JH QS",
            "line 3, 'hand:', names no place",
        ),
    ],
)
def test_what_cannot_be_placed_is_refused(text, fault):
    with pytest.raises(InputError, match=fault):
        fortunebook.deal(text)


def test_two_long_lines_may_be_one_deal():
    deal, piles, stock = dealt("busy-aces")
    text = "\n".join([*piles, "stock:", typed(stock[:46]), typed(stock[46:])])
    assert fortunebook.deal(text) == deal


def test_an_unseen_stock_above_the_piles():
    deal, piles, _ = dealt("corona")
    found = fortunebook.deal("\n".join(["Corona", "stock: ??", *piles]))
    assert found.to_json() == deal.to_json() | {"stock": ["??"] * 68}


def test_a_card_beside_numbered_rows_is_not_dropped():
    _, columns, _ = dealt("foundation")
    rows = zip(*map(str.split, columns), strict=True)
    text = "\n".join(f"{number}: {typed(row)}" for number, row in enumerate(rows, 1))
    with pytest.raises(InputError, match=r"\[11\] appears twice"):
        fortunebook.deal(f"{text}\ncell: 11")


def test_twelve_cards_in_ten_piles_are_not_the_twelve_piles_of_favor():
    piles = "JH KH QH | JS | QS | KS | JC | QC | KC | JD | QD | KD"
    deal = fortunebook.deal(f"{piles}\nfoundations: 10C 10D 10H 10S")
    assert (deal.game.name, typed(deal.position["1"])) == ("ali-baba", "JH KH QH")


def test_a_line_for_each_foundation():
    lines = [
        f"Foundation {number}: {top}" for number, top in enumerate(["KC", "KD", "QH", "QS"], 1)
    ]
    assert fortunebook.deal("\n".join([*lines, "1: KH", "2: KS"])) == fortunebook.deal(LATE)


def solvitaire_board(deal):
    """As Solvitaire prints a position: piles side by side, buried card first."""

    def columns(places):
        piles = [list(map(str, deal.position[place])) or ["[]"] for place in places]
        depth = max(map(len, piles))
        return ["\t".join("".join(pile[at : at + 1]) for pile in piles) for at in range(depth)]

    game = deal.game
    tops = list(map(str, game.foundation_tops(deal.position)))
    tops += ["[]"] * (4 * game.decks - len(tops))
    lines = ["Deal:", "--- Foundations ---------", "\t".join(tops)]
    lines += ["--- Tableau Piles -------", *columns(game.tableau)]
    if game.face_down:
        lines += ["--- Stock | Waste -------", *columns(["stock", "waste"])]
    elif "cell" in game.places:
        lines += ["--- Cells ---------------", "\t".join(str(card or "[]") for card in deal.cells)]
    elif deal.position["stock"]:
        lines += ["--- Reserve -------------", "\t".join(map(str, deal.position["stock"][::-1]))]
    return "\n".join([*lines, "=" * 35, "Solution Type: solvable", "States Searched: 12"])


def solvitaire_json(deal):
    """Its stock ends with its top card, and its foundations are given card by card."""
    game = deal.game
    names = {place: list(map(str, pile)) for place, pile in deal.position.piles.items()}
    data = {"foundations": names["foundation"]}
    data |= {place: names[place] for place in game.other_places}
    data["tableau piles"] = [names[place] for place in game.tableau]
    return json.dumps(data, indent=1)


@pytest.mark.parametrize("name", RELATIVES)
@pytest.mark.parametrize("form", [solvitaire_board, solvitaire_json])
def test_the_forms_of_solvitaire(name, form):
    for deal in samples(GAMES[name], random.Random(name)):
        if not deal.game.width:
            assert cards_and_game(read_as(form(deal), deal.game)) == cards_and_game(deal)


@pytest.mark.parametrize(
    ("text", "name", "rival"),
    [(NARROW, "ali-baba", "favor"), (LATE, "favor", "ali-baba")],
)
def test_a_guess_at_the_game_is_said_and_a_title_settles_it(text, name, rival, caplog):
    assert fortunebook.deal(text).game.name == name
    (remark,) = caplog.messages
    offered = f"{rival} or --game freecell" if text == LATE else rival  # NARROW has a stock
    assert f"read as {GAMES[name].title}. If that is wrong, add --game {offered}." in remark

    caplog.clear()
    for each in (name, rival):
        assert fortunebook.deal(text, game=each).game.name == each
        for title in (GAMES[each].title.replace("'", "’"), f"game: {each}"):
            assert fortunebook.deal(f"{title}\n{text}").game.name == each
    assert caplog.messages == []


def test_a_word_in_a_title_is_no_game(caplog):
    assert fortunebook.deal(f"Do me a favor\n{ALI_BABA}").game.name == "ali-baba"
    assert caplog.messages == ["The text, line 1 is skipped: 'Do me a favor'"]
    assert fortunebook.deal(f"Do me a favor\n{NARROW}").game.name == "ali-baba"


def test_a_title_that_the_cards_belie_is_remarked_on(caplog):
    assert fortunebook.deal(f"Fortune's Favor\n{ALI_BABA}").game.name == "ali-baba"
    assert "read as Ali Baba, although the title names another game" in caplog.text


@pytest.mark.parametrize(
    "title",
    [
        "Corona, as hard as nails",
        "CORONA WITH FOUR ACES AND TWO KINGS",
        "Ah, corona: a heart and a club first",
        "Corona unlimited",
        "Stock as dealt for corona",
    ],
)
def test_no_word_of_a_title_or_a_note_is_a_card(title, caplog):
    deal, piles, stock = dealt("corona")
    text = "\n".join([title, *piles, typed(stock), title])
    assert fortunebook.deal(text) == deal
    assert caplog.messages == [
        f"The text, line 1 is read only for its game or ID: {title!r}",
        f"The text, line 15 is skipped: {title!r}",
    ]


@pytest.mark.parametrize("name", ["foundation", "favor"])
@pytest.mark.parametrize("title", ["The Star", "No. 12", "25/12/20", "Swap 7C and 8C"])
def test_a_title_that_looks_like_cards_is_named_as_skipped(name, title, caplog):
    deal, piles, stock = dealt(name)
    assert fortunebook.deal("\n".join([title, *piles, typed(stock or ())])) == deal
    assert caplog.messages == [f"The text, line 1 is skipped: {title!r}"]


@pytest.mark.parametrize("title", ["With The Star", "With: The Moon", "With 17", "Pale Moon"])
def test_a_title_or_a_note_is_no_misspelled_label(title, caplog):
    deal, columns, _ = dealt("foundation")
    assert fortunebook.deal("\n".join([title, *columns, title])) == deal
    assert caplog.messages == [
        f"The text, line {number} is skipped: {title!r}" for number in (1, 12)
    ]


def test_a_question_gets_no_full_stop():
    assert str(Unreadable("did you mean bank?")) == "did you mean bank?"
    assert str(Unreadable("a move needs a card")) == "a move needs a card."
