"""The long ID of a composed study, wherever an ID may stand."""

import random

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.games import get_game
from fortunebook.games.ids import ALPHABET, study_id
from fortunebook.games.studies.definition import variants_of, with_the_rest_banked
from fortunebook.reading.deal_files import read_deals
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.titles_and_notes import ids_in
from tests.helpers.courses import NAMES
from tests.helpers.support import request, run


def some_ids(count):
    """Of positions of 6 to 25 cards, so of every length."""
    chance = random.Random(0)
    found = []
    for nth in range(count):
        game = variants_of(get_game(NAMES[nth % len(NAMES)]))[-1].with_width(4)
        minors = sorted(card for card in game.deck if not card.is_major)
        left = minors[-(6 + nth % 20) :]
        chance.shuffle(left)
        piles = {place: left[at::4] for at, place in enumerate(game.tableau)}
        found.append(str(study_id(game, with_the_rest_banked(game, piles))))
    return found


IDS = some_ids(120)
LIKE_CARDS = [each for each in some_ids(3_000) if each[-3] == "-" and each[-2:] in "4S KC 17 AS"][
    :8
]
FORMS = [
    "{}",
    "puzzle {}",
    "Answer 6 {} · par 7",
    "{}-answers",
    "({})",
]


def test_each_is_found_whole_in_a_line():
    assert len({len(each) for each in IDS}) > 10
    for each in IDS:
        for form in FORMS:
            assert ids_in(form.format(each)) == [each]
        for typed in (each.lower(), each.replace("-", ""), each.replace("-", " ")):
            assert [deal.id for deal in read_deals(typed, "x")] == [each]


def test_a_file_may_list_them_among_short_ones(told):
    listed = [*IDS[:40], *LIKE_CARDS, "T8TAC-VB7D8", "S7R3E-N2G70"]
    pairs = [" ".join(listed[at : at + 2]) for at in range(0, len(listed), 2)]
    for text in ("\n".join(listed), "\n".join(pairs)):
        assert [deal.id for deal in read_deals(text, "x")] == listed
    assert told() == []


def test_one_that_ends_like_a_card_is_no_card_in_a_heading_or_a_title(told):
    assert LIKE_CARDS
    for each in LIKE_CARDS:
        deal = fortunebook.deal(each)
        assert fortunebook.deal(run("deal", each).stdout).id == each
        move = f"{deal.position.top('1')} 1 -> 2"
        _, moves = read_moves(f"Answer 6 {each} · par 7\n1. {move}", "x", deal)
        assert len(moves) == 1
    assert told() == []


def test_a_typo_is_named_as_one():
    chance = random.Random(1)
    for each in IDS:
        at = chance.choice([at for at in range(1, len(each)) if each[at] != "-"])
        other = chance.choice(ALPHABET.replace(each[at], ""))
        for typo in (
            each[:at] + other + each[at + 1 :],
            each[:3] + each[4:],
            f"{each[:3]}7{each[3:]}",
        ):
            with pytest.raises(InputError, match="mistyped character"):
                list(read_deals(f"{IDS[0]}\n{typo}", "x"))


@pytest.mark.parametrize("title", ["spring-2027-club", "Saturday-night-2", "YEAR-2027-ROUND-3"])
def test_a_title_with_hyphens_is_none(title):
    assert ids_in(title) == []


def test_it_may_be_excluded_by_itself_or_in_a_file(tmp_path):
    (tmp_path / "seen.txt").write_text(IDS[-2])
    excluded = request(exclude=[IDS[-1], str(tmp_path / "seen.txt")]).excluded
    assert {fortunebook.deal(each).position for each in IDS[-2:]} <= excluded
