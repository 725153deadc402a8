"""FreeCell's moves as players write them: runs in one step, and the standard notation."""

import json
import re
from itertools import product

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.following.banking import automatic_banking
from fortunebook.analysis.review import Result, follow
from fortunebook.games import get_game
from fortunebook.games.answers import runs
from fortunebook.games.answers.notation import steps, with_kept_cards, write_step
from fortunebook.reading.deal import in_cells
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.table import CELL, FOUNDATION, Move, parse_moves
from tests.helpers.runs import fewest_moves
from tests.helpers.support import cards, run, table
from tests.helpers.typed_deals import as_given

GAME = get_game("freecell")
RUN = "9H 8S 7D 6C 5H 4S"
PILES = {"1": "KC 9H 8S 7H", "2": "10S", "3": "9D", "4": "KH", "5": "KS", "6": "KD", "7": "QC"}


def followed(text, piles=PILES, game=GAME):
    return follow(*read_moves(text, "moves", as_given(game, table(game, piles))))


def in_a_deal(number, text):
    return follow(*read_moves(text, "moves", fortunebook.deal(f"freecell:{number}")))


@pytest.mark.parametrize(("cells", "spaces"), [*product((0, 1), (0, 1, 2)), (2, 1)])
@pytest.mark.parametrize(("host", "under"), list(product(("10S", ""), ("KC", ""))))
def test_a_run_takes_the_fewest_single_moves(cells, spaces, host, under):
    game = GAME.with_cells(cells).with_width(4)
    for size in range(2, 7):
        carried = " ".join(RUN.split()[:size])
        others = dict(zip("34", ["KH", "KS"][spaces:], strict=False))
        start = table(game, {"1": f"{under} {carried}", "2": host, **others})
        move = Move(cards(carried)[0], "1", "2")
        moves = runs.single_moves(game, start, move)
        assert (len(moves) or None) == fewest_moves(game, start, move), size
        end = start
        for each in moves:
            end = game.play(end, each)
        assert end == (start.after(move) if moves else start)


@pytest.mark.parametrize(
    "text",
    [
        *("9H–7H 1 -> 2", "7H-9H to 2", "9H-7H on 10S", "9H 8S 7H 1 -> 2", "7H 8S 9H on 10S"),
        *("9H to 2", "1 -> 2", "12", "12v3", "1. 12", "9H–7H 1 -> 2; keep AC"),
    ],
)
def test_the_ways_to_name_a_run(text):
    expected = parse_moves("7H 1 cell, 8S 1 cell, 9H 1 2, 8S cell 2, 7H cell 2")
    assert followed(text).last.moves() == expected


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("18", "9H 8S 7H"),
        ("18v2", "8S 7H"),
        ("18v1", "7H"),
        ("18 13", "7H"),  # since 8S must be left for the second move
        ("8S-7H to space", "8S 7H"),
        ("7H 8S to an empty column", "8S 7H"),
    ],
)
def test_what_an_empty_column_takes(text, column):
    assert list(followed(text).last.position["8"]) == list(cards(column))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("4a 5b 84", "there is no card in column 8"),
        ("4b 5b", "cell b is in use"),
        ("4b a8", "cell a is empty"),
        ("4c", "there is no cell c, as the game has two cells"),
        ("14", "no card of the run in column 1 can go on KH"),
        ("18v4", "column 1 does not end in a run of 4"),
        ("9H-8S to 2", "no column ends in a run from 9H to 8S"),
        ("9H-7H to 4", "9H cannot go on KH, only on a card one rank higher"),
        ("9H to cell", "9H is not exposed: 7H covers it"),
    ],
)
def test_why_a_move_is_illegal(text, reason):
    found = followed(text, game=GAME.with_cells(2))
    assert (found.result, found.reason) == (Result.ILLEGAL, reason)


def test_a_run_with_too_little_room():
    found = followed("12", PILES | {"1": RUN}, GAME.with_cells(1))
    assert str(found.stuck_at.where) == "line 1, move 1: 12"
    assert found.reason == (
        "this run has 6 cards, and with one free cell and one empty column there is room to move 4"
    )


def test_a_cell_keeps_its_card():
    found = in_a_deal(617, "8d 8a d3")
    assert [str(card or "-") for card in found.last.cells] == ["2S", "-", "-", "-"]
    assert found.last.moves()[-1] == parse_moves("QH cell 3")[0]


@pytest.mark.parametrize(
    ("text", "error"), [("8a 8e 8c", "'8e' is no move like 1a"), ("7H", "'7H' is not a move")]
)
def test_what_is_not_a_standard_move(text, error):
    with pytest.raises(InputError, match=error):
        in_a_deal(617, text)


def test_other_games_have_no_standard_notation():
    with pytest.raises(InputError, match="'1a' is no card or place"):
        read_moves("1a 63 7h", "moves", fortunebook.deal("T8TAC-VB7D8"))


def in_standard_notation(start, solution, leaves_out):
    """Card by card. Banking that `leaves_out` accepts is made at once, and not written."""
    words, position, cells = [], start, (None,) * GAME.cells
    for move in solution:
        if move.card in position[FOUNDATION]:
            continue
        after = GAME.play(position, move)
        order = cells if move.source == CELL else in_cells(cells, after)
        names = {
            FOUNDATION: "h",
            CELL: "abcd"[order.index(move.card)] if move.card in order else "",
        }
        words.append("".join(names.get(place, place) for place in move[1:]))
        position, cells = after, in_cells(cells, after)
        while leaves_out and (unasked := automatic_banking(GAME, position)):
            position = position.after(unasked)
            cells = in_cells(cells, position)
    return words


@pytest.fixture(scope="module", params=[1, 3, 617])
def won(request):
    return request.param, fortunebook.solve(f"freecell:{request.param}").solution


@pytest.mark.parametrize("leaves_out", [False, True])
def test_a_win_in_the_standard_notation(won, leaves_out):
    number, solution = won
    words = in_standard_notation(GAME.deal(number), solution, leaves_out)
    assert in_a_deal(number, " ".join(words)).result == Result.WON
    assert in_a_deal(number, "\n".join(words[:30])).result == Result.LEGAL


def test_microsoft_s_banking_decides_which_card_a_move_takes():
    piles = {"1": "KC 5D AS 9H", "2": "KH 3S"}
    assert sorted(map(str, followed("1a 1b", piles).last.position[CELL])) == ["5D", "9H"]
    assert sorted(map(str, followed("1a 1h 1b", piles).last.position[CELL])) == ["5D", "9H"]


def test_the_steps_of_solve_read_back_with_or_without_their_banking(won, told):
    number, solution = won
    lines = map(write_step, with_kept_cards(GAME, steps(GAME, GAME.deal(number), solution)))
    text = "\n".join(lines)
    for each in (text, re.sub(r"(?m)(^|; )(bank|keep).*", "", text)):
        found = in_a_deal(number, each)
        assert (found.result, GAME.par(found.last.moves())) == (Result.WON, GAME.par(solution))
    assert told() == []


def test_a_game_is_played_saved_and_checked_with_its_cells(tmp_path):
    typed = "8c\n8a\nundo\nc3\n8d\nhint\nsave mine.txt"
    played = run("play", "freecell:617", "--cells", "3", stdin=typed, cwd=tmp_path).stdout
    assert played.startswith("FreeCell, 3 cells, puzzle freecell:617.")
    assert "cells:  a  2S  b   -  c  QH\n" in played
    assert "Not allowed: there is no cell d, as the game has three cells." in played
    check = ("check", "freecell:617", "--moves", "mine.txt")
    assert "unwinnable before the first move" in run(*check, cwd=tmp_path).stdout
    assert (
        "can still be won" in run(*check, "--cells", "4", "--budget", "20000", cwd=tmp_path).stdout
    )


def test_the_json_of_solve_has_the_cells_and_reads_back():
    answer = run("solve", "freecell:1", "--cells", "2", "--json").stdout
    assert [json.loads(answer)[key] for key in ("verdict", "cells")] == ["unwinnable", 2]
    assert fortunebook.deal(answer).game.cells == 2
    assert fortunebook.solve(answer, cells=4, quick=True).verdict == "winnable"
    with pytest.raises(InputError, match="has no choice of cells"):
        fortunebook.solve("T8TAC-VB7D8", cells=1)


BOARD = "Foundations: H-0 C-0 D-0 S-0 \nFreecells:      \n: KC 9H 8S 7H\n: TS\n"
IN_WORDS = [
    "Move a card from stack 6 to the foundations",
    "Move 2 cards from stack 0 to stack 7",
    "Move a card from stack 3 to freecell 1",
    "Move a card from freecell 1 to stack 3",
]


def transcript(moves, board=""):
    steps = "".join(f"{move}\n\n{board}\n{'=' * 20}\n\n" for move in moves)
    return f"{'-=' * 11}-\n\n{board}{steps}This game is solveable.\nThis scan generated 4 states.\n"


@pytest.mark.parametrize(
    "text",
    [
        transcript(IN_WORDS),
        transcript(IN_WORDS, BOARD),
        transcript(IN_WORDS, BOARD).replace("\n", "\r\n"),
        transcript([f"Move: {word} " for word in ("7h", "18v2", "4b", "b4")], BOARD),
        f"{'-=' * 11}-\n\n7h 18v2 4b b4\n\nThis game is solveable.\n",
        "\n".join(IN_WORDS),
    ],
    ids=["-m", "-sam", "CRLF", "-sam -snx", "-m -snx", "an excerpt"],
)
def test_the_output_of_freecell_solver(text, told):
    piles = PILES | {"7": "QC AC"}
    found = followed(text, piles)
    assert (found.result, told()) == (Result.LEGAL, [])
    assert found.last.moves() == followed("7h 18v2 4b b4", piles).last.moves()


def test_boards_alone_are_no_moves():
    with pytest.raises(InputError, match="Run fc-solve with -m"):
        followed(transcript(["", ""], BOARD))


@pytest.mark.parametrize(
    ("text", "sizes"),
    [("18", [3]), ("1 -> space", [3]), ("18v2", []), ("18 13", []), ("12", []), ("9H to 8", [])],
)
def test_the_runs_whose_size_was_not_written(text, sizes):
    found = followed(text)
    assert [size for _, size in found.uncounted_runs(found.last)] == sizes


def test_check_says_how_many_cards_it_took_to_an_empty_column(tmp_path):
    (tmp_path / "table.txt").write_text("width: 3\ncells: 2\nJS KH QS JH | KS QH | -")
    report = run("check", "table.txt", "--moves", "-", stdin="13", cwd=tmp_path).stdout
    assert "You took 5 moves." in report
    assert "Taken to go to an empty column: 3 cards (line 1, move 1: 13)." in report
