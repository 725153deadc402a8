"""A game that shared code has never seen: it builds in alternating colors, and has two cells."""

import json
import random
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from fortunebook.analysis.review import Result, follow
from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.book.saved import store
from fortunebook.cli import deal_commands  # noqa: F401 (it adds `check` to the program)
from fortunebook.cli.app import app
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games import GAMES, deal_json, get_solver
from fortunebook.games.answers.notation import steps, with_short_ending, write_step
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.games.definition import TABLETOP
from fortunebook.games.ids import PuzzleId
from fortunebook.reading.deal import from_id
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.table import CELL, FOUNDATION, Move, parse_moves
from tests.games.two_cells.rules import TwoCells
from tests.helpers.support import move, random_walk, table, why_not

GAME = TwoCells()
COLORS = {"C": "black", "S": "black", "D": "red", "H": "red"}
DEALS = range(30)

# 2S AC AH 4C 2D | AS 3C 3S 4S 5C | 4H AD 3D 2C 5S | 5D 4D 5H 3H 2H
NEEDS_A_HOST = 2109
OPENING = [
    "2D 4C 1 -> cell; bank AH (1), 2H 3H (4), AC (1)",
    "4C cell -> 4",
    "5S 3 -> cell; bank 2C (3)",
    "3D 3 -> 4; bank AD (3), 2D (cell), 3D (4), 4H (3)",
    "5S cell -> 3",
    "4C 4 -> cell; bank 5H (4)",  # 4D can now be banked, but 3S will need it
]
ENDING = [
    "4D 4 -> 3",
    "4C cell -> 4",
    "5C 2 -> cell",
    "4C 4 -> cell",
    "4S 2 -> 4",
    "3S 2 -> 3; bank the rest",
]


@pytest.fixture(autouse=True)
def in_the_catalog(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.name, GAME)


def id_of(number):
    return str(PuzzleId(GAME.name, TABLETOP, number))


def followed(number, lines):
    return follow(*read_moves("\n".join(lines), "moves", from_id(id_of(number))))


def without_banking(lines):
    return [line.partition("; bank")[0] for line in lines if not line.startswith("bank")]


@pytest.fixture(scope="module")
def wins():
    """The solution of each deal that has one, by its number."""
    found = {number: get_solver(GAME).solve(GAME.deal(number)).solution for number in DEALS}
    return {number: solution for number, solution in found.items() if solution}


@pytest.fixture
def check(tmp_path):
    """Gives the exit status and the output of `check`, for moves in the deal that needs a host."""

    def run(lines):
        path = tmp_path / "moves.txt"
        path.write_text("\n".join(lines))
        arguments = ["check", id_of(NEEDS_A_HOST), "--moves", str(path)]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return result.exit_code, result.stdout

    return run


# The referee


def is_legal(position, card, source, target):
    """The rules once more, with no help from the referee."""
    in_reach = position[CELL] if source == CELL else position[source][-1:]
    if source == target or card not in in_reach:
        return False
    if target == FOUNDATION:
        return card.rank == 1 + sum(each.suit == card.suit for each in position[FOUNDATION])
    if target == CELL:
        return len(position[CELL]) < 2
    host = position.top(target)
    return host is None or (host.rank == card.rank + 1 and COLORS[host.suit] != COLORS[card.suit])


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("number", range(8))
def test_the_legal_moves_are_those_of_the_rules(number):
    every_move = [
        Move(card, source, target)
        for card in GAME.deck
        for source in GAME.places
        for target in (*GAME.places, FOUNDATION)
    ]
    for position in random_walk(GAME, GAME.deal(number), random.Random(number), length=60):
        legal = [each for each in every_move if is_legal(position, *each)]
        assert sorted(GAME.legal_moves(position)) == sorted(legal)
        assert [each for each in every_move if not GAME.refusal(position, each)] == legal


FULL = table(GAME, {"1": "5C 4H", "2": "3H", "3": "5S", "4": "2S", "cell": "AD 3C"})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3H 2 1", "3H cannot go on 4H"),
        ("3H 2 3", "3H cannot go on 5S"),
        ("2S 4 cell", "the cells are full: they hold AD and 3C"),
        ("5C 1 2", "5C is not exposed: 4H covers it, and one card moves at a time"),
        ("3C cell foundation", "3C cannot be banked before 2C"),
        ("3C 2 1", "3C is in a cell, not column 2"),
        ("3C cell cell", "3C is already in a cell"),
        ("KC 1 2", "KC is not a card of this game"),
        ("2S 4 center", "Two Cells has no place called center"),
    ],
)
def test_a_refusal_says_what_is_so(text, reason):
    assert why_not(GAME, FULL, text) == reason


@pytest.mark.parametrize(("text", "stays"), [("AD cell foundation", "3C"), ("3C cell 1", "AD")])
def test_either_card_leaves_the_cells_alone_and_makes_room(text, stays):
    after = GAME.play(FULL, move(text))
    assert list(map(str, after[CELL])) == [stays]
    assert len(GAME.play(after, move("2S 4 cell"))[CELL]) == 2


def test_the_order_of_the_cells_is_no_matter():
    start = table(GAME, {"1": "5C", "2": "3H"})
    first, second = move("5C 1 cell"), move("3H 2 cell")
    both = table(GAME, {"cell": "5C 3H"})
    assert start.after(first).after(second) == start.after(second).after(first) == both


def test_json_lists_the_cells_and_refuses_a_third_card():
    position = GAME.deal(NEEDS_A_HOST).after(move("2D 1 cell")).after(move("4C 1 cell"))
    data = deal_json.to_json(GAME, position)
    assert data["cell"] == ["2D", "4C"]
    assert deal_json.from_json(GAME, data | {"cell": ["4C", "2D"]}) == (GAME, position)
    with pytest.raises(InputError, match="No play could have made a cell"):
        deal_json.from_json(GAME, deal_json.to_json(GAME, position.after(move("AH 1 cell"))))


# The notation


def test_steps_read_back_as_the_same_moves(wins):
    assert len(wins) > len(DEALS) / 2
    for number, solution in wins.items():
        lines = list(map(write_step, steps(GAME, GAME.deal(number), solution)))
        assert followed(number, lines).last.moves() == solution, number
        assert followed(number, without_banking(lines)).result == Result.WON, number


def test_short_forms_of_banking_read_back_as_a_win(wins):
    written = []
    for number, solution in wins.items():
        deal = GAME.deal(number)
        found = with_short_ending(GAME, deal, steps(GAME, deal, solution))
        lines = list(map(write_step, with_ranges(GAME, deal, found)))
        review = followed(number, lines)
        assert (review.result, review.last.guesses()) == (Result.WON, ()), number
        written += lines
    assert any("–" in line for line in written)
    assert any("bank the rest" in line for line in written)


def moves_in(piles, text):
    deal = replace(from_id(id_of(0)), position=table(GAME, piles))
    return follow(*read_moves(text, "moves", deal)).last.moves()


def test_a_run_goes_to_the_cells_top_card_first():
    assert moves_in({"1": "5H 4S"}, "4S 5H 1 -> cell") == parse_moves("4S 1 cell, 5H 1 cell")


def test_a_move_from_the_cells_needs_no_card_unless_two_could_make_it():
    piles = {"1": "4S", "2": "5H", "cell": "3H 4C"}
    assert moves_in(piles, "cell -> 1") == parse_moves("3H cell 1")
    assert moves_in(piles, "cell -> 2") == parse_moves("4C cell 2")
    with pytest.raises(InputError, match="could mean 3H cell -> 3 or 4C cell -> 3"):
        moves_in(piles, "cell -> 3")


# The command


@pytest.mark.parametrize("written", [list, without_banking])
def test_check_accepts_a_win(check, written):
    status, output = check(written(OPENING + ENDING))
    assert status == 0
    assert output.startswith("These moves win.\nYou took 13 moves.")


def test_check_holds_back_a_card_that_the_other_color_needs(check):
    status, output = check(without_banking([*OPENING, "5C 2 -> cell"]))
    assert status == 0
    assert output.startswith("The moves are legal.\nThe game is unfinished, and can still be won.")


def test_check_names_the_banking_that_loses(check):
    _, output = check([*OPENING, "bank 4D"])
    assert "It was lost by the move 4D 4 -> foundation (line 7)." in output


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("5S 3 -> cell", "the cells are full: they hold 2D and 4C"),
        ("4C cell -> 2", "4C cannot go on 5C"),
        ("2D cell -> 1", "2D cannot go on 2S"),
        ("AD on 2D", "2D is in a cell, so this card cannot go on it"),
    ],
)
def test_check_names_an_illegal_move(check, line, reason):
    status, output = check([OPENING[0], line])
    assert (status, output) == (1, f"Illegal move (line 2): {reason}.\n")


def test_check_reads_a_typed_position_with_both_cells_in_use(tmp_path):
    position = "1: 5H\n2: 5S\n3:\n4:\ncell: {}\nfoundations: 5C 5D 3H {}"
    path = tmp_path / "moves.txt"
    path.write_text("bank 4S (cell), 4H (cell); bank the rest")
    options = ["--game", GAME.name, "--moves", str(path)]
    result = CliRunner().invoke(app, ["check", position.format("4S 4H", "3S"), *options])
    assert result.stdout.startswith("These moves win.")
    result = CliRunner().invoke(app, ["check", position.format("4S 4H 3S", "2S"), *options])
    assert "holds two cards, not 3" in str(result.exception)


def test_check_replays_a_saved_book(wins, tmp_path):
    puzzles = [
        Puzzle(at, id_of(number), GAME, "easy", GAME.deal(number), solution, GAME.par(solution))
        for at, (number, solution) in enumerate(wins.items(), 1)
    ]
    path = tmp_path / "book.json"
    path.write_bytes(store.dumps(Book(gather((None, each) for each in puzzles), seed="x")))
    result = CliRunner().invoke(app, ["check", str(path)], catch_exceptions=False)
    assert f"every answer replays to a win ({len(wins)} checked)" in result.stdout

    data = json.loads(path.read_text())
    del data["puzzles"][0]["solution"][0]
    path.write_text(json.dumps(data))
    with pytest.raises(FortunebookError, match=r"Puzzle 1: move \d+ is illegal"):
        CliRunner().invoke(app, ["check", str(path)], catch_exceptions=False)
