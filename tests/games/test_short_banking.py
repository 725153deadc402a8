"""“bank to” keeps a reader on the line, in whatever order the guide's words allow."""

import random
from dataclasses import replace

import pytest

from fortunebook.analysis.review import follow
from fortunebook.games import GAMES
from fortunebook.games.answers.notation import Verb, steps, with_short_ending, write_step
from fortunebook.games.answers.short_banking import with_short_banking
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.table import FOUNDATION, Move, parse_moves
from tests.helpers import banking_reader
from tests.helpers.positions import composed
from tests.helpers.support import TABLETOP, ZACHTRONICS, fifty_puzzles, table

EVERY_GAME = [*GAMES.values(), ZACHTRONICS]


def shortened(game, start, line, **marks):
    return with_short_banking(game, start, steps(game, start, line, **marks))


def followed_in_every_order(game, start, printed):
    """How many times "bank to" stands in these steps. Each must lead to the line's own table."""
    count = 0
    position = start
    for step in printed:
        for action in step.actions:
            if action.verb == Verb.BANK_TO:
                ends = banking_reader.endings(game, position, action.cards, action.last)
                assert len({banking_reader.seen(game, end) for end in ends}) == 1, write_step(step)
                position = ends[0]
                count += 1
            elif action.verb == Verb.FINISH:
                return count
            else:
                for card in action.cards:
                    position = game.play(position, Move(card, action.source, action.target))
        assert banking_reader.seen(game, position) == banking_reader.seen(game, step.position)
    return count


def test_a_reader_of_an_answer_stays_on_its_line(puzzles):
    for puzzle in (*puzzles, *fifty_puzzles().puzzles[::5]):
        game, deal = puzzle.game, puzzle.deal
        found = with_short_ending(game, deal, steps(game, deal, puzzle.solution))
        count = followed_in_every_order(game, deal, with_short_banking(game, deal, found))
        assert count or game.forced_fill


def careless_line(game, start, chance):
    """It mostly banks, but holds cards back, and takes either of two twins."""
    position, line = start, ()
    while len(line) < 30 and (moves := game.legal_moves(position)):
        banks = [move for move in moves if move.target == FOUNDATION]
        line += (chance.choice(banks if banks and chance.random() < 0.85 else moves),)
        position = position.after(line[-1])
    return line


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
def test_any_line_is_as_safe_and_reads_back(game):
    chance = random.Random(0)
    size = 20 if game.name == "foundation" else 12 * game.decks
    count = 0
    for _ in range(150):
        start, _ = game.after_forced_moves(composed(game, chance, size))
        line = careless_line(game, start, chance)
        printed = shortened(game, start, line)
        if found := followed_in_every_order(game, start, printed):
            count += found
            text = "\n".join(f"{step.number}. {write_step(step)}" for step in printed)
            deal = Deal(game, start, suits_of(game.suits), id="any")
            read = follow(*read_moves(text, "page", deal)).last.position
            end = printed[-1].position
            if not game.forced_move(end):
                assert banking_reader.seen(game, read) == banking_reader.seen(game, end), text
    assert count > 20


def banks(text):
    return parse_moves(", ".join(f"{each} foundation" for each in text.split(",")))


LOW_AND_HIGH = " ".join(map(str, [*range(4), *range(21, 8, -1)]))


@pytest.mark.parametrize(
    ("game", "piles", "banked", "line", "printed"),
    [
        (TABLETOP, {"1": "3S 2S", "2": "0", "3": "4S"}, "", "2S 1, 3S 1, 0 2", "bank to 3S [0]"),
        # No shorter
        (TABLETOP, {"1": "2C 2S"}, "", "2S 1, 2C 1", "bank 2S 2C (1)"),
        # The majors, from one end, from both, and to the fortune
        (TABLETOP, {"1": "5 4", "2": "8 7 6"}, LOW_AND_HIGH, "4 1, 5 1", "bank to [5]"),
        (TABLETOP, {"1": "6 5 4", "2": "7 8"}, LOW_AND_HIGH, "4 1, 5 1, 8 2", "bank to [5] [8]"),
        (
            TABLETOP,
            {"1": "6 5 4", "2": "7 8"},
            LOW_AND_HIGH,
            "4 1, 5 1, 6 1, 8 2, 7 2",
            "bank to [7] last",
        ),
        # [8] is held back, but might seem to lead to [5].
        (TABLETOP, {"1": "5 4", "2": "6 7 8"}, LOW_AND_HIGH, "4 1, 5 1", "bank [4] [5] (1)"),
        # Either 2S would do.
        (GAMES["limited"], {"1": "3S 2S", "2": "2S"}, "AS", "2S 1, 3S 1", "bank 2S 3S (1)"),
        # The first 3S is on the way to 4S, and might be taken for the one that is named.
        (
            GAMES["limited"],
            {"1": "3S 2S 4S 3S"},
            "AS AS 2S",
            "3S 1, 4S 1, 2S 1, 3S 1",
            "bank 3S 4S 2S 3S (1)",
        ),
        # The other 2S lies under a card, so there is no choice.
        (GAMES["limited"], {"1": "3S 2S", "2": "2S KH"}, "AS", "2S 1, 3S 1", "bank to 3S"),
    ],
)
def test_the_list_stays_where_the_short_form_could_mislead(game, piles, banked, line, printed):
    (step,) = shortened(game, table(game, piles, banked), banks(line))
    assert write_step(step) == printed


def test_the_banking_that_forces_a_fill_is_named_on_its_own():
    game = replace(GAMES["favor"], width=3)
    start = table(game, {"1": "KH 4S 3S 2S", "2": "5S", "3": "KC", "stock": "KD"})
    line = banks("2S 1, 3S 1, 4S 1, 5S 2") + parse_moves("KD stock 2")
    (step,) = shortened(game, start, line)
    assert write_step(step) == "bank to 4S; bank 5S (2); fill 2 with KD (stock)"


@pytest.mark.parametrize(
    ("marks", "printed"),
    [
        ({}, "bank to 6S"),
        ({"only_moves": {0}}, "bank 2S (1) !; bank to 6S"),
        ({"cruxes": {1}}, "bank 2S (1), 3S (2); bank to 6S"),
        ({"cruxes": {4}}, "bank 2S (1), 3S (2), 4S (3), 5S (4), 6S (5)"),
    ],
)
def test_a_marked_card_is_always_named(marks, printed):
    start = table(TABLETOP, {str(rank - 1): f"{rank}S" for rank in range(2, 7)})
    (step,) = shortened(TABLETOP, start, banks("2S 1, 3S 2, 4S 3, 5S 4, 6S 5"), **marks)
    assert write_step(step) == printed
