"""The suit may come before the rank, and the majors have more names than one."""

import random
import re

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.cli import text_table
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import read_fortune
from tests.helpers.support import DATA, run
from tests.helpers.typed_deals import RULED_GAMES, as_given, cards_and_game, samples

FAULTS = DATA / "faults"
TAROT = [
    "C S W P",
    "cups swords wands pentacles",
    "CUP SWO WAN STA",
    "R B G Y",
    "red blue green yellow",
    "♥ ♠ ♣ ♦",
    "Hearts Spades Clubs Diamonds",
]
FRENCH = ["C D H S", "c d h s", "♣ ♦ ♥ ♠", "♧ ♢ ♡ ♤", "clubs diamonds hearts spades"]
MINOR = re.compile(r"\b(10|[2-9AJQK])([CDHSWP])\b")

each_game = pytest.mark.parametrize("game", RULED_GAMES, ids=lambda game: game.label)


def suit_first(text, game):
    """The text in each way of writing a suit before its rank."""
    letters, families = ("CSWP", TAROT) if "W" in game.suits else ("CDHS", FRENCH)
    for family in families:
        name_of = dict(zip(letters, family.split(), strict=True))
        for joint in (" ", "-", "_", ""):
            if joint or not family.startswith("CUP"):  # STAK and CUPA are no way to write a card
                yield MINOR.sub(lambda card, n=name_of, j=joint: n[card[2]] + j + card[1], text)


@pytest.mark.sweep(most=4)
@each_game
def test_deals_and_positions(game, told):
    chance = random.Random(game.label)
    for deal in samples(game, chance):
        line = text_table.one_line(deal)
        with_commas = re.sub(r"(?<=[\w\]]) (?=[\w\[]+( |$))", ", ", line)
        for text in suit_first(chance.choice([line, with_commas, line.replace(" | ", "\n")]), game):
            found = fortunebook.deal(text, game=game.name)
            assert cards_and_game(found) == cards_and_game(deal), text
    assert told() == []


@each_game
def test_moves(game):
    chance = random.Random(game.label)
    start = position = game.deal(5)
    moves = []
    while len(moves) < 25 and (legal := game.legal_moves(position)):
        moves.append(chance.choice(legal))
        position = position.after(moves[-1])
    deal = fortunebook.deal("T8TAC-VB7D8") if "W" in game.suits else as_given(game, start)
    written = "\n".join(f"{s.number}. {write_step(s)}" for s in steps(game, start, tuple(moves)))
    for text in suit_first(written, game):
        assert [move[:3] for move in read_moves(text, "x", deal)[1]] == moves, text


@pytest.mark.parametrize("between", [",", ""])
def test_colors_first_beside_bare_majors(between, told):
    text = (FAULTS / "deal-color-first.txt").read_text()
    rank_first = re.sub(r"([a-z])[a-z]+ (\w+)", r"\2\1", text)
    assert rank_first.startswith("Jr, Kg, 2r, 4r, 21, 10y, 18")
    found = fortunebook.deal(text.replace(",", between))
    assert found.position == fortunebook.deal(rank_first).position
    assert told() == []


@pytest.mark.parametrize(
    ("other", "pile"), [("red Q", ["9", "10C"]), ("Q red", ["9C", "10"]), ("QR", ["9C", "10"])]
)
def test_a_suit_between_numbers_goes_as_the_other_cards_do(other, pile):
    deal = fortunebook.deal("T8TAC-VB7D8")
    _, moves = read_moves(f"bank {other}\nbank 9 red 10", "x", deal)
    assert [str(move.card) for move in moves] == ["QC", *pile]


@pytest.mark.parametrize("others", ["", "bank red Q, K red"])
def test_where_no_other_card_tells_the_player_is_asked(others):
    with pytest.raises(InputError, match=r"line 2 .* write 9-red or red-10, or put commas"):
        read_moves(f"{others}\nbank 9 red 10", "x", fortunebook.deal("T8TAC-VB7D8"))


def test_so_is_the_typist_of_a_position():
    text = "width: 3\nred J, Q red, red K\n9 red 10\n8"
    with pytest.raises(InputError, match="line 3: in '9 red 10', it is not clear whether the suit"):
        fortunebook.deal(text)
    pile = fortunebook.deal(text.replace("9 red", "9, red")).position["2"]
    assert list(map(str, pile)) == ["9", "10C"]


@pytest.mark.parametrize("text", ["7 cups 3 -> 5", "cups 7 3 -> 5", "C 7 3 to 5", "Cups VII 3 5"])
def test_a_move_alone_needs_no_other_card_to_tell(text):
    _, (move,) = read_moves(text, "x", fortunebook.deal("T8TAC-VB7D8"))
    assert (str(move.card), move.source, move.target) == ("7C", "3", "5")


@pytest.mark.parametrize("labels", ["abcdefg", [f"r{row}" for row in range(1, 8)]])
def test_the_label_of_a_row_is_no_suit(labels):
    deal = fortunebook.deal("T8TAC-VB7D8")
    columns = [list(map(str, column)) for column in deal.game.groups(deal.position)]
    at = next(at for at, column in enumerate(columns) if {*column[1:4]} & {*"23456789"})
    columns.insert(0, columns.pop(at))  # a row with a suit's letter now starts with a number
    rows = zip(labels, *columns, strict=True)
    found = fortunebook.deal("\n".join(map(" ".join, rows)))
    assert [list(map(str, column)) for column in deal.game.groups(found.position)] == columns


def test_at_the_prompt():
    def played(move):
        return run("play", "TERXN-FJNZT", stdin=f"{move}\n").stdout

    assert played("swords K to cell") == played("KS to cell") != played("")


@pytest.mark.parametrize("name", ["The Stars", "Stars", "XVII The Stars", "17 Stars"])
def test_the_stars(name):
    text = (FAULTS / "deal-the-stars.txt").read_text()
    assert str(fortunebook.deal(text.replace("The Stars", name)).position["10"][2]) == "17"


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("The Juggler", 1),
        ("The High Priest", 5),
        ("Fortitude", 8),
        ("The Hanging Man", 12),
        ("The House of God", 16),
        ("The Stars", 17),
        ("The Last Judgment", 20),
    ],
)
def test_other_names_of_majors(name, number):
    _, (move,) = read_moves(f"{name} to cell", "x", fortunebook.deal("T8TAC-VB7D8"))
    assert (str(move.card), read_fortune(name)) == (str(number), number)


def test_an_unknown_notation_is_refused_as_one(told):
    with pytest.raises(InputError) as error:
        fortunebook.deal((FAULTS / "deal-letter-colors.txt").read_text())
    (fault,) = str(error.value).splitlines()[1:]
    assert "from line 1: t2 t19 t0 and more are in a notation that is not known" in fault
    assert told() == []
