"""Reading banking in short: ranges, and the "bank to" of earlier books and of players."""

from dataclasses import replace

import pytest

from fortunebook import InputError
from fortunebook.analysis.review import Result
from fortunebook.table import FOUNDATION
from tests.helpers.positions import written
from tests.helpers.support import TABLETOP, cards
from tests.reading.moves.test_table_talk import followed, moves_of, on_table, reason

PILES = {"1": "KC 4S 3S", "2": "KS 2S", "3": "KW 1 0", "4": "KP 21", "5": "9C", "6": "10C"}
DEAL = on_table(TABLETOP, PILES)


def banked_by(text, deal=DEAL):
    return sorted(move.card for move in moves_of(deal, text) if move.target == FOUNDATION)


@pytest.mark.parametrize(
    ("text", "banked"),
    [
        ("bank to 3S", "2S 3S"),
        ("bank up to 4S", "2S 3S 4S"),
        ("bank to [1] 3S", "2S 3S 0 1"),
        ("bank to 3S, 1, 21", "2S 3S 0 1 21"),
        ("bank to 3S, 9C 5 -> 6", "2S 3S"),
        ("bank to 3S; bank [21] (4)", "2S 3S 21"),
        ("1. bank to 3S 2. 9C 5 → 6; bank to [1]", "2S 3S 0 1"),
        ("1. 9C 5 → 6\nbank to 3S\n[1]", "2S 3S 0 1"),
        ("1. 9C 5 → 6\nbank to 0\n3S", "2S 3S 0"),
        ("1. bank to 3S\n1\n2. 9C 5 → 6", "2S 3S 0 1"),
        ("1. bank to 3S\n1\n7\nAnswers\nAnswer 1, continued\n2. 9C 5 → 6", "2S 3S 0 1"),
        ("A · Finish\n1. 9C 5 → 6\nbank to 3S\n1", "2S 3S"),
        ("1. 9C 5 → 6\nbank to 3S Your fortune: The\nChariot", "2S 3S"),
        ("1. 9C 5 → 6\nAfter step 1\n1: 3S 2: 2S\nbank to 3S", "2S 3S"),
    ],
)
def test_it_banks_so_far_and_no_further(text, banked):
    assert banked_by(text) == sorted(cards(banked))


def test_the_end_of_an_older_books_heading_is_no_step():
    assert banked_by("A · Dig out 2S and\nbank to 3S\n1. 9C 5 → 6\nbank [0] (3)") == cards("0")


def test_the_card_that_stops_it_is_named():
    deal = on_table(TABLETOP, {"1": "4S 3S KC", "2": "KS 2S"})
    assert reason(deal, "bank to 4S") == reason(deal, "bank 2S 3S 4S")


def test_only_a_major_goes_last():
    with pytest.raises(InputError, match="3S last"):
        followed(DEAL, "bank to 3S last")


@pytest.mark.parametrize("fortune", [4, 5, 6])
def test_the_fortune_is_the_card_that_goes_last(fortune):
    deal = replace(DEAL, position=written(TABLETOP, "4 | 5 | 6"))
    end = followed(deal, f"bank to [{fortune}] last").last.position
    assert TABLETOP.fortune_won(end) == fortune


def test_it_wins_a_challenge_if_some_order_does():
    game = replace(TABLETOP, fortune=5)
    deal = replace(DEAL, game=game, position=written(game, "4 | 5 | 6"))
    assert followed(deal, "bank to [5] [6]").result == Result.WON


def test_a_player_is_asked_which_twin_it_takes():
    deal = on_table("limited", {"1": "KC 2S", "2": "KD 2S"}, "AS")
    with pytest.raises(InputError, match="could mean 2S 1 -> foundation or 2S 2 -> foundation"):
        followed(deal, "bank to 2S")


def lines_named(messages):
    return [message.split("'")[1] for message in messages]


@pytest.mark.parametrize(
    "note",
    [
        "Crux: 10C to the cell? It loses: 2S to 5 is then ruled out.",
        "Crux: Do not\nbank 2S\nor put 10C on 9C, for then\n3S to 5 loses!",
    ],
)
@pytest.mark.parametrize("arrow", ["→", "->"])
def test_an_edited_note_is_skipped_but_not_what_a_player_adds_after_it(note, arrow, told):
    assert banked_by(f"1. 9C 5 {arrow} 6\n{note}\nbank [0].\nbank [21].") == cards("0 21")
    assert lines_named(told()) == note.splitlines()


@pytest.mark.parametrize(
    "rest",
    [
        "Then 9C goes there, and is never\nbanked.",
        "Then 10C in column\n6 finds no card to go on.",
        "The answer banks it at step\n2. That is soon enough.",
        "It loses.\nIt loses even if you bank\n2S.",
    ],
)
def test_a_note_runs_to_the_next_step_wherever_its_lines_break(rest, told):
    text = f"1. 9C 5 → 6\nCrux: 10C to the cell?\n{rest}\nbank [21].\n2. bank [0] (3)"
    assert banked_by(text) == cards("0 21")
    assert lines_named(told()) == rest.removeprefix("It loses.\n").splitlines()


@pytest.mark.parametrize(
    ("rest", "skipped"),
    [
        ("bank 2S\nThat was hard.\n2. bank [0] (3)", ["bank 2S", "That was hard."]),
        ("Mine:\nbank 2S\nPhew.\n2. bank [0] (3)", ["Mine:", "bank 2S", "Phew."]),
        ("Then I slid 2S onto 3S.\n2. bank [0] (3)", ["Then I slid 2S onto 3S."]),
        ("bnak 2S.\nbank [0]", ["bnak 2S."]),
        ("bnak 2S.\n2. bank [0] (3)", ["bnak 2S."]),
        ("Mine:\n9X to cel.\n2. bank [0] (3)", ["Mine:", "9X to cel."]),
        ("Even if you\nbank 2S.\n2. bank [0] (3)", ["Even if you", "bank 2S."]),
        ("It goes there, with\n10C on 9C.\n2. bank [0] (3)", ["It goes there, with", "10C on 9C."]),
        ("bank 2S\nthat was hard.\n2. bank [0] (3)", ["bank 2S", "that was hard."]),
    ],
)
def test_what_may_be_a_players_own_is_named_if_it_is_taken_for_the_note(rest, skipped, told):
    assert banked_by(f"1. 9C 5 → 6\nCrux: It loses.\n{rest}") == cards("0")
    assert lines_named(told()) == skipped


def test_a_players_own_game_after_a_note_is_read_though_it_ends_in_a_sentence():
    text = "1. 9C 5 → 6\nCrux: It loses.\nMy way:\nbank [0]\nbank [21]\nThat was hard."
    assert banked_by(text) == cards("0 21")


def test_a_note_that_does_not_end_hides_no_step():
    with pytest.raises(InputError, match="Crux"):
        followed(DEAL, "Crux: 10C to the cell\n1. 9C 5 → 6\n2. bank [0].")


@pytest.mark.parametrize(
    ("text", "banked"),
    [
        ("bank 2S–4S, [0] [1]", "2S 3S 4S 0 1"),
        ("bank [21], 2S-4S", "21 2S 3S 4S"),
        ("bank 2S, 9C-10C", "2S"),
        ("1. 9C 5 → 6; bank 21 ,\n2S –4S,\n0", "21 2S 3S 4S 0"),
        ("1. 9C 5 → 6; bank 2S,\n0\nAnswer 2", "2S 0"),
        ("Answer 1\n1. 9C 5 → 6; bank 2S,\n21\nAnswer 1, continued\n3S", "2S 3S"),
        ("1. 9C 5 → 6\nAfter step 1 banked: AS\n1\n4S\n2 3\n21\nbank 2S", "2S"),
    ],
)
def test_ranges_are_read_card_by_card_and_a_diagram_is_passed_over(text, banked):
    assert banked_by(text) == sorted(cards(banked))


def test_majors_that_lose_their_brackets_in_a_copy_are_still_a_range():
    deal = on_table(TABLETOP, {"1": "KC 2 1 0", "2": "KS 2S", "5": "9C", "6": "10C"})
    assert banked_by("1. 9C 5 → 6; bank 2S, 0 – 2", deal) == sorted(cards("2S 0 1 2"))


def test_a_move_that_a_player_adds_under_a_diagram_is_read():
    text = "1. bank 2S\nAfter step 1 banked: 2S\n1\n4S\n9C 5 6\n2. [0] 3 → cell"
    assert [str(move.card) for move in moves_of(DEAL, text)] == ["2S", "9C", "0"]
