"""Typed positions on a narrow table, and positions in JSON."""

import json
import random

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.games import GAMES, deal_json
from fortunebook.reading.deal_files import open_deals, read_deals
from fortunebook.reading.unreachable import why_unreachable
from tests.helpers.support import DATA, cards
from tests.helpers.typed_deals import played, strewn

COLUMNS = ["15 QP KP QC JS", "9S 13 10S KW KS", "QS QW KC 16 14"]
BANKED = "foundations: JC 8S JW JP 12 17"
BY_BARS = " | ".join(COLUMNS)
BY_LINES = "\n".join(COLUMNS)
LABELED = [f"{number}: {column}" for number, column in enumerate(COLUMNS, 1)]
ONE_LINE = f"width: 3 {' '.join(LABELED)} {BANKED}"
ONE_DECK = "width: 3\n1: JH KH\n2: QH KS\nstock: 10H\nfoundations: KC KD 9H QS"


def piles_of(deal):
    return [" ".join(map(str, deal.position[place])) for place in deal.game.tableau]


@pytest.mark.parametrize(
    "text",
    [
        f"width: 3\n{BY_BARS}\n{BANKED}",
        f"{BY_BARS}\n{BANKED}\nWidth = 3",
        f"A study\n{BANKED}\nwidth 3\n{BY_LINES}\ncell:",
        f"width: 3 {BY_BARS} {BANKED}",
        "\n".join([LABELED[2], "width: 3", LABELED[0], BANKED, LABELED[1]]),
        ONE_LINE,
    ],
)
def test_forms_of_a_narrow_position(text):
    deal = fortunebook.deal(text)
    assert deal.game == GAMES["foundation"].with_width(3)
    assert piles_of(deal) == COLUMNS


@pytest.mark.parametrize(
    ("piles", "empty"),
    [
        (f"| {BY_BARS}", 0),
        (f"{BY_BARS} |", 3),
        (BY_BARS.replace("|", "| |", 1), 1),
        (BY_BARS.replace("|", "| - |", 1), 1),
        (f"-\n{BY_LINES}", 0),
        (f"{BY_LINES}\nempty", 3),
        ("\n".join(LABELED), 3),
    ],
)
def test_an_empty_pile(piles, empty):
    expected = list(COLUMNS)
    expected.insert(empty, "")
    assert piles_of(fortunebook.deal(f"width: 4\n{piles}\n{BANKED}")) == expected


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (ONE_DECK, "ali-baba"),
        (f"{ONE_DECK}\nwaste:", "favor"),
        (ONE_DECK.replace("stock", "waste"), "favor"),
        (f"Fortune's Favor\n{ONE_DECK}", "favor"),
        (f"Corona\n{ONE_DECK} KC KD KH KS", "corona"),
    ],
)
def test_the_game_is_recognized(text, name):
    deal = fortunebook.deal(text)
    assert (deal.game.name, deal.game.width) == (name, 3)
    assert list(deal.position["1"]) == cards("JH KH")
    assert why_unreachable(deal.game, deal.position) is None


def test_a_file_of_many_narrow_positions():
    text = "\n".join([ONE_LINE, ONE_DECK.replace("\n", " "), f"width: 4 {BY_BARS} | {BANKED}"])
    games = [(deal.game.name, deal.game.width) for deal in read_deals(text, "x")]
    assert games == [("foundation", 3), ("ali-baba", 3), ("foundation", 4)]


def test_a_narrow_position_as_an_argument():
    (deal,) = open_deals(ONE_LINE)
    assert piles_of(deal) == COLUMNS


def test_an_id_in_the_title_gives_its_rules_and_keeps_the_width():
    zachtronics = fortunebook.deal("T8TAC-VB7D8").under("zachtronics").id
    game = fortunebook.deal(f"Cut down from {zachtronics}\n{ONE_LINE}").game
    assert (game.rules, game.width) == ("zachtronics", 3)


@pytest.mark.parametrize("title", ["With: Anna", "Width of three cards"])
def test_a_title_that_is_like_the_label(title):
    assert piles_of(fortunebook.deal(f"{title}\n{ONE_LINE}")) == COLUMNS


def test_the_width_of_the_whole_table():
    position = (DATA / "inputs" / "foundation-position.txt").read_text()
    assert fortunebook.deal(f"width: 10\n{position}") == fortunebook.deal(position)
    endgame = "1: KH\n2: KS\nfoundations: KC KD QH QS"
    assert fortunebook.deal(f"width: 10\n{endgame}").game == GAMES["ali-baba"]
    assert fortunebook.deal(f"width: 12\n{endgame}").game == GAMES["favor"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (ONE_LINE.replace("width: 3", "width: 2"), "the width 2, but .* 3 to 6"),
        (ONE_LINE.replace("width: 3", "width: 7"), "the width 7, but .* 3 to 6"),
        (ONE_LINE.replace("width: 3", "width: 12"), "the width 12, but .* 3 to 6"),
        (ONE_LINE.replace("width: 3", "width: 300"), "the width 300, but .* 3 to 6"),
        (ONE_LINE.replace("width: 3", "width: 3.5"), "no whole number"),
        (ONE_LINE.replace("width: 3", "width: -3"), "no whole number"),
        (ONE_LINE.replace("width: 3", "width:"), "no whole number"),
        (ONE_DECK.replace("width: 3", "width: three"), "no whole number"),
        (f"{ONE_DECK}\nwidth: 4", "line 6 gives the width a second time"),
        (ONE_LINE.replace("3: QS", "4: QS"), "has column 4, but the width is 3"),
        (f"width: 4\n{BY_LINES}\n{BANKED}", "the width 4, but"),
        (f"width: 3\n{BY_BARS.replace('QC', '| QC')}\n{BANKED}", "the width 3, but"),
        ("width: 3\nstock: 10H\nJH KH\nQH KS\nfoundations: KC KD 9H QS", "the width 3, but"),
        (ONE_LINE.replace("width", "widht"), "'widht'; did you mean width"),
        (ONE_DECK.replace("width:", "widht"), "'widht'; did you mean width"),
        (ONE_DECK.replace("width", "widht"), "'widht'; did you mean width"),
        (f"width: 3\n{BY_BARS.replace(' KC', '')}", "KC is missing"),
        ("width: 3\nKP | KW | KS\ncell: KC", "add a 'foundations:' line"),
        (ONE_LINE.replace(" KW", ""), "KW is missing"),
        (f"{ONE_DECK} KC KD KH KS", "add --game busy-aces or --game limited or --game corona or"),
    ],
)
def test_faults(text, fault):
    with pytest.raises(InputError, match=fault) as error:
        fortunebook.deal(text)
    assert len(str(error.value).splitlines()) == 2


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("is_narrow", [True, False], ids=["narrow", "whole"])
@pytest.mark.parametrize("name", GAMES)
def test_a_position_in_json_reads_back(name, is_narrow):
    """Only the games of two decks can be too much alike to be told apart."""
    chance = random.Random(name)
    for _ in range(25):
        if is_narrow:
            game = GAMES[name].with_width(chance.randint(3, 6))
            data = deal_json.to_json(game, strewn(game, chance))
        else:
            game = GAMES[name]
            data = deal_json.to_json(game, played(game, chance))
        text = json.dumps(data, indent=chance.choice([None, 2]), sort_keys=chance.random() < 0.5)
        try:
            deal = fortunebook.deal(text)
        except InputError as error:
            assert game.decks == 2 and f"--game {name}" in str(error), text
            deal = fortunebook.deal(text, game=name)
        assert (deal.game, deal.to_json()) == (game, data), text


def test_the_lists_of_a_whole_table_in_json_tell_its_game():
    won = {"tableau": [[]] * 10, "stock": [], "foundations": ["KC", "KD", "KH", "KS"]}
    assert fortunebook.deal(json.dumps(won)).game.name == "ali-baba"

    # Twelve cards in ten piles are not the twelve piles of Busy Aces.
    piles = "QD | JH | KD | | JS KC KH | QD | KD JD | QH | 10H | KS"
    late = {
        "tableau": [pile.split() for pile in piles.split("|")],
        "waste": ["QS", "KH", "QH"],
        "stock": ["9H", "JH"],
        "foundations": ["KC", "QC", "JD", "10D", "10H", "8H", "KS", "10S"],
    }
    deal = fortunebook.deal(json.dumps(late))
    assert (deal.game.name, deal.to_json()) == ("forty-thieves", late)


@pytest.mark.parametrize(
    ("text", "game", "tops"),
    [
        (f"width: 3\n{BY_BARS}", None, "JC 8S JW JP 12 17"),
        ("width: 3\n21 | KW | 20", None, "KC KS QW KP 19"),
        ("width: 3\nJH KH | QH KS | -\nstock: 10H", None, "KC KD 9H QS"),
        ("width: 3\nKH QH | KH | KS", "limited", "KC KC KD KD QH JH KS QS"),
    ],
)
def test_with_no_foundations_line_all_other_cards_are_banked(text, game, tops):
    assert fortunebook.deal(text, game=game).to_json()["foundations"] == tops.split()
