"""A player's own moves: reading them, and judging them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.review import follow
from fortunebook.cli.solving import as_text
from fortunebook.games import get_solver
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves import move_files
from fortunebook.reading.names import suits_of
from fortunebook.table import FOUNDATION, parse_moves
from tests.helpers import judging
from tests.helpers.sampling import size
from tests.helpers.support import BUDGET, FAVOR, TABLETOP, ZACHTRONICS, cards, corpus, games_in_play


def deal_of(game, row):
    return Deal(game, corpus(game)[row]["position"], suits_of(game.suits))


DEAL = deal_of(TABLETOP, 3)  # exposed: 0 3P 3 KS 9W 6P 2S 7W 2W 7P
WORDS = "6P JC QC 2S [3] 3 6 10 99 -> -> on to bank turn fill with ( ) , ; ! cell waste \n . x"


def read_moves(text, source, deal):
    return move_files.read_moves(text, source, deal)[1]


def judged(deal, text):
    stated = read_moves(text, "moves", deal)
    return judging.report(deal, stated)


def written(moves):
    return "\n".join(f"{card} {source} -> {target}" for card, source, target in moves)


def test_the_notation():
    key = parse_moves("0 1 foundation, 2P 1 foundation, 3P 2 foundation, 6P 6 10, 3 3 cell")
    assert [write_step(step) for step in steps(TABLETOP, DEAL.position, key, {3})] == [
        "bank [0] 2P (1), 3P (2)",
        "6P 6 -> 10 !",
        "[3] 3 -> cell",
    ]


@pytest.mark.parametrize("game", [TABLETOP, ZACHTRONICS, FAVOR], ids=str)
@settings(max_examples=15)
@given(data=st.data())
def test_the_notation_reads_back_along_random_games(game, data):
    start, moves = data.draw(games_in_play(game, 90))
    text = "\n".join(f"{s.number}. {write_step(s)}" for s in steps(game, start, moves, {0, 5}))
    stated = read_moves(text, "x", Deal(game, start, suits_of(game.suits)))
    assert tuple(move[:3] for move in stated) == moves


@pytest.mark.parametrize(
    "text",
    [
        "6P 6 -> 10",
        "1. 6p 6→10!",
        "Step 1: 6P from 6 to 10",
        "6P,6,->,10",
        "6P 6-10",
        "6P;6;10",
        "6P 6 10",
        "6P -> 10",
        "6P on 7P",
        "Six of Coins onto Seven of Coins",
        "column 6 to column 10",
        "My game\n\n1) 6P (6) => 10 (on 7P)  # obvious",
        "1 6P 6 -> 10",
        "- 6P to 10",
        "• 6P to 10",
        "#1 6P to 10",
        "1,6P,6,10",
        "1.0,6P,6.0,10.0",
        "Game 3\n120. 6P 6 -> 10",
        "winnable. Next: 6P 6 -> 10",
        '[{"card": "6P", "from": "6", "to": "10"}]',
    ],
)
def test_forms_of_a_move(text):
    result = follow(DEAL, read_moves(text, "x", DEAL))
    assert list(result.last.position["10"][-2:]) == cards("7P 6P")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("6 -> 10", "could be a column or a major"),
        ("6P 6 ->", "is not a move"),
        ("6X 6 -> 10", "'6X'"),
        ("6P 6 -> 10\n6H 3 -> 4", "line 2 .*: 6H is not a card"),
        ("6P 6 -> 10\n[3] 3 -> cel", "line 2 .* did you mean cell"),
        ("6P 6 -> 10\nbnak 2", "line 2 .* did you mean bank"),
        ("6P 6 -> 10\nthen I parked the Star", "line 2 is not understood"),
        ("6P 6 -> 10\n3 goes in the cell", "line 2 is not understood"),
        ("9X onwards\n6P 6 -> 10", "line 1 is not understood"),
        ("Moves for T8TAC-VB7D8\n6P 6 -> 10", "line 1 .* another deal"),
        pytest.param("9" * 5_000 + " 6P 6 -> 10", "is no card or place", id="a huge number"),
        ("", "0 moves"),
        ("{oops", "JSON"),
    ],
)
def test_moves_that_cannot_be_read(text, fault):
    with pytest.raises(InputError, match=fault):
        read_moves(text, "x", DEAL)


@pytest.mark.parametrize(
    ("game", "row"),
    [(TABLETOP, 3), (ZACHTRONICS, 3), (TABLETOP, -1), (FAVOR, 0), (FAVOR, 20)],
    ids=str,
)
def test_a_key_wins_in_every_form_and_with_banking_left_out(game, row):
    deal = deal_of(game, row)
    outcome = fortunebook.solve(deal)
    key = outcome.solution
    choices = [move for move in key if move.target != FOUNDATION]
    for text in (
        as_text(deal, outcome, hint=False),
        json.dumps({"solution": [move.to_json() for move in key]}),
        written(key),
        written(choices),
    ):
        assert judged(deal, text).startswith("These moves win.")


@pytest.mark.parametrize(
    "text",
    [
        "1. 6P 6 -> 10 2. [3] 3 -> cell",
        "1) 6P 6 -> 10; 2) [3] 3 -> cell",
        "6P to 10, [3] to cell.",
        "6P 6 -> 10 [3] 3 -> cell",
        "1 6P to 10\n2 3 3 -> cell",
    ],
)
def test_several_steps_and_their_numbers(text):
    moves = read_moves(text, "x", DEAL)
    assert [(str(move.card), move.target) for move in moves] == [("6P", "10"), ("3", "cell")]


def test_prose_is_named_as_skipped(caplog):
    assert len(read_moves("Game 3\n6P to 10\nTime for tea\n[3] to cell", "mine.txt", DEAL)) == 2
    assert caplog.messages == [
        "mine.txt, line 1 is skipped: 'Game 3'",
        "mine.txt, line 3 is skipped: 'Time for tea'",
    ]


@pytest.mark.parametrize(
    "move", ["[3] to cell", "[3] 3 cell", "bank 2W", "2W up", "put KS in the cell", "KS to a space"]
)
def test_a_move_of_ones_own_after_a_copied_box_is_not_taken_for_part_of_it(move):
    copied = "1. 6P 6 → 10\nAfter step 1\n[0] 3P [3]\nbanked: –"
    assert len(read_moves(f"{copied}\n{move}", "x", DEAL)) == 2


def test_a_move_of_ones_own_after_copied_banking_is_not_taken_for_more_of_its_list():
    moves = read_moves("1. 6P 6 → 10\nbank 2W (9)\nKS to cell", "x", DEAL)
    assert [move.target for move in moves] == ["10", FOUNDATION, "cell"]


def test_a_move_says_where_it_stands():
    (typed,) = read_moves("My game\n6P 6 -> 10", "x", DEAL)
    (in_json,) = read_moves('[{"card": "6P", "from": "6", "to": "10"}]', "x", DEAL)
    assert (typed.where.number, str(typed.where)) == (2, "line 2")
    assert (in_json.where.number, str(in_json.where)) == (1, "move 1")


def test_compulsory_banking_may_be_listed_in_any_order_or_in_part():
    deal = deal_of(ZACHTRONICS, 3)
    for text in ("bank 2W 2S [0] 2P 3P\n6P 6 -> 10", "bank 3P, 2P\n6P 6 -> 10"):
        assert judged(deal, text).startswith("The moves are legal.")


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("6P 6 -> 10\nKS 4 -> 5", "Illegal move (line 2): KS cannot go on 9W: the suits differ."),
        (
            "KS 4 -> cell\nbank 2S (7)",
            "Illegal move (line 2): 2S cannot be banked while the cell is in use.",
        ),
        (
            "5P 1 -> cell",
            "Illegal move (line 1): 5P is not exposed: 10C covers it. "
            "Cards are taken to be banked as early as the moves allow.",
        ),
        ("6P on 5P", "Illegal move (line 1): 5P is not exposed, so nothing can go on it."),
        ("bank [0]", "The moves are legal. The game is unfinished, and can still be won."),
    ],
)
def test_reports(text, report):
    assert judged(DEAL, text) == report


def test_the_losing_move_is_named():
    moves = parse_moves("0 1 foundation, 6P 6 10, KS 4 center, 9W 5 cell")
    solver = get_solver(TABLETOP)
    positions = [before.after(move) for before, move in DEAL.position.through(moves)]
    verdicts = [solver.verdict(position, BUDGET) for position in positions]
    fatal = verdicts.index("unwinnable") + 1
    assert 1 < fatal < len(moves)
    report = judged(DEAL, written(moves))
    assert "It was lost by the move" in report
    blame, better = report.splitlines()
    assert blame.endswith(f"-> {moves[fatal - 1].target} (line {fatal}).")
    kept = written(moves[: fatal - 1]) + "\n" + better.removeprefix("This would have kept it: ")
    assert "can still be won" in judged(DEAL, kept)


def test_no_move_is_blamed_in_a_deal_that_was_never_winnable():
    assert "before the first move" in judged(deal_of(TABLETOP, 0), "[13] 1 -> cell")


@pytest.mark.parametrize("deal", [DEAL, deal_of(FAVOR, 0)], ids=lambda deal: deal.game.name)
@settings(max_examples=size(100, 400))
@given(words=st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=5))
def test_any_text_gives_a_report_or_our_own_error(deal, words):
    try:
        stated = read_moves(" ".join(words), "The text", deal)
    except InputError as error:
        assert str(error).startswith("The text")
    else:
        assert judging.report(deal, stated, budget=10).startswith(("The", "Illegal"))
