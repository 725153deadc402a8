"""The generator, the shuffle and the IDs. The vectors here may never change."""

import itertools
from collections import Counter

import pytest

from fortunebook import InputError
from fortunebook.dealer import SplitMix64, first_number, shuffled
from fortunebook.games.ids import ALPHABET, DEAL_NUMBERS, PuzzleId, parse_id


def test_the_generator_gives_the_published_sequence():
    generator = SplitMix64(1234567)
    assert [generator.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_vectors():
    assert shuffled(range(10), 0) == [4, 9, 2, 5, 1, 7, 6, 0, 3, 8]
    assert first_number("5", "survey") == 1806031463333798983


def test_a_draw_that_would_be_biased_is_thrown_away():
    generator = SplitMix64(0)
    generator.next = iter([0, 2**63]).__next__  # 0 is the one word too many for a bound of 3
    assert generator.below(3) == 1


def test_every_order_of_four_cards_is_about_as_likely():
    counts = Counter(tuple(shuffled("abcd", number)) for number in range(24_000))
    assert len(counts) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 49.7  # p = 0.001


def test_different_seeds_start_in_different_places():
    seeds = ["5", "-5", "05", "5.0", " 5", "", "a", "A", "日本"]
    assert len({first_number(seed, "survey") for seed in seeds}) == len(seeds)


IDS = [
    PuzzleId(game, rules, number)
    for game, rules in [
        ("foundation", "tabletop"),
        ("foundation", "zachtronics"),
        ("favor", "tabletop"),
    ]
    for number in (0, 1, 20_000_000_000, DEAL_NUMBERS - 1)
]


@pytest.mark.parametrize("puzzle_id", IDS, ids=str)
class TestIds:
    def test_reads_back_however_it_is_copied(self, puzzle_id):
        text = str(puzzle_id)
        lookalike = text.replace("0", "o").replace("1", "l")
        for form in (
            text,
            text.lower(),
            text.replace("-", ""),
            text.replace("-", " – "),
            lookalike,
        ):
            assert parse_id(form) == puzzle_id

    def test_any_wrong_swapped_or_dropped_character_is_caught(self, puzzle_id):
        text = str(puzzle_id).replace("-", "")
        slips = {
            text[:at] + other + text[at + 1 :] for at in range(10) for other in ("", *ALPHABET, "U")
        }
        for i, j in itertools.combinations(range(10), 2):
            slips.add(text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :])
        for slip in slips - {text}:
            with pytest.raises(InputError):
                parse_id(slip)
