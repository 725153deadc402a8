"""The IDs that spell out a study's position."""

import math
import random
from itertools import combinations

import pytest

from fortunebook import InputError
from fortunebook.games import get_game
from fortunebook.games.ids import ALPHABET, LONGEST, PuzzleId, parse_id, study_id
from fortunebook.games.studies import numbering, shapes
from fortunebook.games.studies.definition import variants_of
from tests.helpers.study_twin import narrow, written

# These are printed in books, and so never change.
PRINTED = [
    ("foundation", "SEF6H-18128-J6SZT", "9P KW | QP 10P 13 QS KC JP | 8P KS QW JS KP |  | "),
    ("foundation", "SBT85-M196T-RND8", "KW 5 JS | JP KS 4 9S 10S | KC QS | KP | QP"),
    ("favor", "VFSCZ-EQAZH-20A5J-F", "9H | QS 8D QD KS | 10D | KH KD QH | JH 9D | JD QC 10H KC"),
    ("ali-baba", "Y8DRA-G4GZG-MZSH", "KH QD KS |  | JC 10S QH | JS 9S KC JH QC QS | KD"),
]


@pytest.mark.parametrize(("name", "printed", "table"), PRINTED)
def test_a_printed_id_keeps_its_study(name, printed, table):
    assert written(*parse_id(printed).dealt()) == table
    assert str(study_id(*narrow(name, table))) == printed


def test_any_small_position_has_an_id_that_gives_it_back(unselected):
    for game, position in unselected[::10]:
        if game.cards_left(position) > 2:
            found_game, found = parse_id(str(study_id(game, position))).dealt()
            assert (found_game, game.table(found)) == (game, game.table(position))


def test_every_number_is_a_position_of_its_own(game_name):
    whole = get_game(game_name)
    chance = random.Random(0)
    for number in [*range(50), *(chance.getrandbits(bits) for bits in range(8, 100))]:
        assert numbering.number_of(*numbering.position_of(whole, number)) == number


def test_an_id_is_hardly_longer_than_the_order_of_its_cards_needs(composed):
    """The rest is a letter, two digits of check, and the shape of the table."""
    for puzzle in composed:
        orders = math.factorial(puzzle.game.cards_left(puzzle.deal))
        assert len(puzzle.id.replace("-", "")) <= math.log(orders, len(ALPHABET)) + 10


def test_the_largest_position_has_room_in_an_id(game_name):
    game = variants_of(get_game(game_name))[-1]
    largest = shapes.Shape(width=6, cards=25, suits=4)
    printed = str(study_id(*shapes.in_shape(game, largest, 1)))
    assert len(printed.replace("-", "")) < LONGEST


def test_an_id_past_the_last_position_is_refused(game_name):
    with pytest.raises(InputError, match="names no study"):
        PuzzleId(game_name, "tabletop", 32**28, is_study=True).dealt()


def test_any_one_wrong_character_and_any_swap_is_caught():
    digits = list("Y9WXMM31KCN278HZRAV7")
    parse_id("".join(digits))
    slips = [[*digits[:at], each, *digits[at + 1 :]] for at in range(20) for each in ALPHABET]
    for one, other in combinations(range(20), 2):
        slips.append(digits.copy())
        slips[-1][one], slips[-1][other] = digits[other], digits[one]
    for slip in slips:
        if slip != digits:
            with pytest.raises(InputError):
                parse_id("".join(slip))
