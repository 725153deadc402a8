"""Banking in ranges can be done just as it is printed, and keeps a reader on the line."""

import random
from dataclasses import replace

import pytest

from fortunebook.analysis.review import follow
from fortunebook.games import GAMES
from fortunebook.games.answers.notation import steps, with_short_ending, write_step
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.table import FOUNDATION, parse_moves
from tests.helpers import step_reader
from tests.helpers.positions import composed
from tests.helpers.support import TABLETOP, ZACHTRONICS, fifty_puzzles, table

EVERY_GAME = [*GAMES.values(), ZACHTRONICS]


def shortened(game, start, line, **marks):
    return with_ranges(game, start, steps(game, start, line, **marks))


def followed_as_printed(game, position, printed):
    """How many ranges these steps have. Each step must lead to the line's own table."""
    texts = [write_step(step) for step in printed]
    for step, text in zip(printed, texts, strict=True):
        position = step_reader.after_step(game, position, text)
        assert step_reader.seen(game, position) == step_reader.seen(game, step.position), text
    return " ".join(texts).count("–")


def test_a_reader_of_an_answer_stays_on_its_line(puzzles):
    for puzzle in (*puzzles, *fifty_puzzles().puzzles):
        game, deal = puzzle.game, puzzle.deal
        found = with_short_ending(game, deal, steps(game, deal, puzzle.solution))
        count = followed_as_printed(game, deal, with_ranges(game, deal, found))
        assert count or game.forced_fill


def careless_line(game, start, chance):
    """It mostly banks, but holds cards back, and takes either of two twins."""
    position, line = start, ()
    while len(line) < 30 and (moves := game.legal_moves(position)):
        banks = [move for move in moves if move.target == FOUNDATION]
        line += (chance.choice(banks if banks and chance.random() < 0.85 else moves),)
        position = position.after(line[-1])
    return line


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
def test_any_line_is_as_safe_and_reads_back(game):
    chance = random.Random(0)
    size = 20 if game.name == "foundation" else 12 * game.decks
    count = 0
    for _ in range(150):
        start, _ = game.after_forced_moves(composed(game, chance, size))
        line = careless_line(game, start, chance)
        printed = shortened(game, start, line)
        if found := followed_as_printed(game, start, printed):
            count += found
            text = "\n".join(f"{step.number}. {write_step(step)}" for step in printed)
            deal = Deal(game, start, suits_of(game.suits), id="any")
            read = follow(*read_moves(text, "page", deal)).last.position
            end = printed[-1].position
            if not game.forced_move(end):
                assert step_reader.seen(game, read) == step_reader.seen(game, end), text
    assert count > 20


def banks(text):
    return parse_moves(", ".join(f"{each} foundation" for each in text.split(",")))


LOW_AND_HIGH = " ".join(map(str, [*range(4), *range(21, 8, -1)]))


@pytest.mark.parametrize(
    ("game", "piles", "banked", "line", "printed"),
    [
        (TABLETOP, {"1": "3S 2S", "2": "0", "3": "4S"}, "", "2S 1, 3S 1, 0 2", "bank 2S 3S, [0]"),
        (TABLETOP, {"1": "2C 2S"}, "", "2S 1, 2C 1", "bank 2S, 2C"),
        # A suit's cards come together
        (
            TABLETOP,
            {"1": "4S 2S", "2": "2C", "3": "3S"},
            "",
            "2S 1, 2C 2, 3S 3, 4S 1",
            "bank 2S–4S, 2C",
        ),
        # The card that covers one of them goes first
        (
            TABLETOP,
            {"1": "4S 2S", "2": "3S 2C"},
            "",
            "2S 1, 2C 2, 3S 2, 4S 1",
            "bank 2C, 2S–4S",
        ),
        # Each suit covers the other
        (TABLETOP, {"1": "3C 3S 2C 2S"}, "", "2S 1, 2C 1, 3S 1, 3C 1", "bank 2S, 2C, 3S, 3C"),
        # The majors, from both ends. The fortune stays last
        (
            TABLETOP,
            {"1": "5 4", "2": "6 7 8"},
            LOW_AND_HIGH,
            "8 2, 4 1, 7 2, 6 2",
            "bank [4], [8]–[6]",
        ),
        (
            TABLETOP,
            {"1": "6 5 4", "2": "7 8"},
            LOW_AND_HIGH,
            "4 1, 8 2, 5 1, 7 2, 6 1",
            "bank [4] [5], [8]–[6]",
        ),
        (
            TABLETOP,
            {"1": "4S 3S", "cell": "2S"},
            "",
            "2S cell, 3S 1, 4S 1",
            "bank 2S (cell), 3S 4S",
        ),
        # Either 2S could be banked, unless the other lies under a card
        (GAMES["limited"], {"1": "3S 2S", "2": "2S"}, "AS", "2S 1, 3S 1", "bank 2S (1), 3S"),
        (GAMES["limited"], {"1": "3S 2S", "2": "2S KH"}, "AS", "2S 1, 3S 1", "bank 2S 3S"),
    ],
)
def test_banking_names_every_card_in_an_order_that_works(game, piles, banked, line, printed):
    (step,) = shortened(game, table(game, piles, banked), banks(line))
    assert write_step(step) == printed


def test_the_banking_that_forces_a_fill_comes_last():
    game = replace(GAMES["favor"], width=3)
    start = table(game, {"1": "KH 4S 3S 2S", "2": "5S", "3": "KC", "stock": "KD"})
    line = banks("2S 1, 3S 1, 4S 1, 5S 2") + parse_moves("KD stock 2")
    (step,) = shortened(game, start, line)
    assert write_step(step) == "bank 2S–5S; fill 2 with KD (stock)"


@pytest.mark.parametrize(
    ("marks", "printed"),
    [
        ({}, "bank 2S–6S"),
        ({"only_moves": {0}}, "bank 2S (1) !, 3S–6S"),
        ({"cruxes": {1}}, "bank 2S, 3S (2), 4S–6S"),
        ({"cruxes": {4}}, "bank 2S–5S, 6S (5)"),
    ],
)
def test_a_marked_card_is_always_named(marks, printed):
    start = table(TABLETOP, {str(rank - 1): f"{rank}S" for rank in range(2, 7)})
    (step,) = shortened(TABLETOP, start, banks("2S 1, 3S 2, 4S 3, 5S 4, 6S 5"), **marks)
    assert write_step(step) == printed


def test_a_run_is_named_from_its_foot_to_its_top():
    game = GAMES["ali-baba"]
    start = table(game, {"1": "KH 7C 6C 9C 8C", "2": "10C"})
    (step,) = shortened(game, start, parse_moves("9C 1 2, 7C 1 2"))
    assert write_step(step) == "9C–8C 1 -> 2; 7C–6C 1 -> 2"
