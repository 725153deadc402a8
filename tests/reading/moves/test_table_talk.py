"""Moves in the words that players use at a table, and the reasons that they are given."""

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.review import Result, follow
from fortunebook.games import GAMES
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.reading.tokens import Kind, line_of
from fortunebook.table import FOUNDATION, parse_moves
from tests.helpers.support import DATA, ZACHTRONICS, cards, table

WITH_TURNS = [game for game in GAMES.values() if game.face_down]
EVERY_GAME = [*GAMES.values(), ZACHTRONICS]
IN_SUIT = [game for game in EVERY_GAME if game.goes_on(*cards("9C 10C"))]


def by_label(game):
    return game.label


def on_table(name, piles, banked=""):
    game = GAMES[name] if isinstance(name, str) else name
    return Deal(game, table(game, piles, banked), suits_of(game.suits))


def followed(deal, text):
    return follow(*read_moves(text, "moves", deal))


def moves_of(deal, text):
    found = followed(deal, text)
    assert found.result == Result.LEGAL, found.reason
    return found.last.moves()


def reason(deal, text):
    return followed(deal, text).reason


def fault_file(name):
    return (DATA / "faults" / f"moves-{name}.txt").read_text()


# Runs


def test_a_run_that_is_spelled_out_moves_as_one():
    moves = moves_of(fortunebook.deal("ASKVE-2B2TG"), fault_file("run-written-out"))
    assert [move.card for move in moves] == cards("10D JD")


@pytest.mark.parametrize(
    "text",
    [
        "JD 10D 9D on QD",
        "9D 10D JD on QD",
        "JD 10D 9D 1 -> 2",
        "JD-9D to 2",
        "JD-10D-9D onto QD",
        "JD and 10D on QD",
        "JD on QD",
    ],
)
def test_forms_of_a_run_that_moves_as_one(text):
    deal = on_table("ali-baba", {"1": "5S JD 10D 9D", "2": "QD"})
    assert moves_of(deal, text) == parse_moves("JD 1 2")


@pytest.mark.parametrize("game", IN_SUIT, ids=by_label)
@pytest.mark.parametrize("text", ["9C 8C 7C on 10C", "7C 8C 9C on 10C", "9C-7C to 2", "7C-9C to 2"])
def test_a_run_that_moves_card_by_card(game, text):
    deal = on_table(game, {"1": "5S 7C 8C 9C", "2": "10C"})
    assert moves_of(deal, text) == parse_moves("9C 1 2, 8C 1 2, 7C 1 2")


@pytest.mark.parametrize("game", IN_SUIT, ids=by_label)
@pytest.mark.parametrize("text", ["9C 8C to space", "8C 9C to an empty column"])
def test_a_run_takes_one_space(game, text):
    assert moves_of(on_table(game, {"1": "5S 8C 9C"}), text) == parse_moves("9C 1 2, 8C 1 2")


def test_a_run_stays_together_though_the_twin_of_one_of_its_cards_is_exposed():
    deal = on_table("limited", {"1": "5S 8C 9C", "2": "10C", "3": "9C"})
    assert moves_of(deal, "9C 8C 1 on 10C") == parse_moves("9C 1 2, 8C 1 2")


def test_a_run_cannot_move_as_one_where_the_rules_move_one_card():
    deal = on_table("forty-thieves", {"1": "5S JD 10D", "2": "QD"})
    why = "JD is not exposed: 10D covers it, and one card moves at a time"
    assert reason(deal, "JD 10D on QD") == why


# Spaces


@pytest.mark.parametrize("space", ["to space", "to empty", "to an empty pile"])
def test_a_game_with_moves_to_spaces_is_legal(space):
    text = fault_file("to-space").replace("to space", space)
    assert followed(fortunebook.deal("ASKVE-2B2TG"), text).result == Result.WON


@pytest.mark.parametrize("game", EVERY_GAME, ids=by_label)
@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("9C to space", "2"),
        ("9C -> a space", "2"),
        ("put 9C in an empty space", "2"),
        ("9C on the empty pile", "2"),
        ("9C from 1 into a free column", "2"),
        ("fill a space with 9C", "2"),
        ("9C to empty pile 4", "4"),
        ("9C to space 4", "4"),
        ("9C to a space (4)", "4"),
    ],
)
def test_forms_of_a_space(game, text, target):
    assert moves_of(on_table(game, {"1": "5S 9C"}), text) == parse_moves(f"9C 1 {target}")


@pytest.mark.parametrize("game", IN_SUIT, ids=by_label)
def test_later_moves_say_which_space_was_meant(game):
    deal = on_table(game, {"1": "5S 8C KS 9C"})
    assert moves_of(deal, "9C to space\nKS to 2\n8C to 4")[0].target == "3"
    assert moves_of(deal, "9C to space\nKS to 2\n8C on 9C\n8C 5 -> 3")[0].target == "5"


def test_a_named_place_stays_itself_when_it_is_called_empty():
    deal = on_table("foundation", {"1": "5S 8C 9C"})
    assert moves_of(deal, "9C to the empty cell, 8C to the gap") == parse_moves(
        "9C 1 cell, 8C 1 center"
    )
    assert moves_of(on_table("limited", {"1": "5S 9C"}), "9C to the gap")[0].target == "2"


# Turns


@pytest.mark.parametrize("game", WITH_TURNS, ids=by_label)
@pytest.mark.parametrize(
    "text",
    [
        "turn 3",
        "Turn 3.",
        "1. turn 3",
        "turn three cards",
        "turn over 3 more",
        "turn 3 times",
        "turn x3",
        "turn ×3",
        "draw 3x",
        "3 turns",
        "turn twice, turn from the stock",
        "1. turn 2. turn 3. turn",
        "turn to {third}",
        "turn until {third}",
        "turn 2; turn {third} to the waste",
    ],
)
def test_forms_of_three_turns(game, text):
    deal = Deal(game, game.deal(7), suits_of(game.suits))
    turned = deal.position["stock"][:-4:-1]
    assert [move.card for move in moves_of(deal, text.format(third=turned[-1]))] == list(turned)


def test_a_turn_that_numbers_a_step_is_no_count():
    assert len(moves_of(on_table("foundation", {"1": "5S 9C"}), "Turn 3: 9C to 2")) == 1
    with pytest.raises(InputError, match="'Turn 3 : 9C to 2' is not a move"):
        followed(on_table("limited", {"1": "5S 9C"}), "Turn 3: 9C to 2")


def test_counts_cannot_make_more_moves_than_the_limit():
    with pytest.raises(InputError, match="more than 5,000 moves"):
        followed(fortunebook.deal("B3GJ3-HYCYX"), "turn 99\n" * 1000)


# Banking


@pytest.mark.parametrize("text", [fault_file("bank-aces"), "Bank all the Aces", "aces up"])
def test_bank_aces_banks_every_exposed_ace(text):
    moves = moves_of(fortunebook.deal("B3GJ3-HYCYX"), text)
    assert moves == parse_moves("AC 8 foundation, AS 9 foundation")


@pytest.mark.parametrize(
    "text",
    [
        "bank 2C-4C",
        "bank 2C to 4C",
        "2C 3C 4C up",
        "2C home, 3C off, 4C banked",
        "2C on AC, 3C on 2C, 4C on 3C",
        "I bank 2C from 1, then I put 3C and 4C on the foundation",
        "bank 2C to the foundation; bank 3C and 4C",
        "bank twos, bank threes, bank fours",
        "bank everything",
        "bank",
    ],
)
@pytest.mark.parametrize("name", ["foundation", "favor", "ali-baba"])
def test_forms_of_banking(name, text):
    moves = moves_of(on_table(name, {"1": "9S 4C 3C 2C"}), text)
    assert [(move.card, move.target) for move in moves] == [
        (card, FOUNDATION) for card in cards("2C 3C 4C")
    ]


def test_bank_the_rest_finds_the_order_that_banks_all():
    piles = {"1": "QS", "2": "JS QS", "3": "KS", "4": "KS"}
    deal = on_table("limited", piles, banked="10S 10S JS")
    assert followed(deal, "bank the rest").result == Result.WON


# Words that are no cards


@pytest.mark.parametrize(
    "word", ["aces", "ACES", "Twos", "tens", "jacks", "kings", "pages", "aced", "eighth", "tend"]
)
def test_a_word_that_spells_a_rank_and_a_suit_is_a_word(word):
    assert [token.kind for token in line_of(1, word).tokens] == [Kind.WORD]


@pytest.mark.parametrize(
    "text",
    [
        "bank a spade",
        "bank the 2s",
        "bank all clubs",
        "AS out of 9 into 5",
        "W to 5",
        "bank AS\ndeal 3",
        "bank as many as I can",
        "kings to 3",
        "bank AS\n2S 3",
        "bank AS\nundo",
    ],
)
def test_what_only_looks_like_a_card_or_a_move_is_refused(text):
    with pytest.raises(InputError, match="is not understood"):
        followed(fortunebook.deal("B3GJ3-HYCYX"), text)


def test_a_title_may_have_the_word_as_and_a_move_the_ace_in_lower_case():
    moves = moves_of(fortunebook.deal("B3GJ3-HYCYX"), "Busy aces as played today\nbank as")
    assert moves == parse_moves("AS 9 foundation")


@pytest.mark.parametrize("title", ["Played under the Moon", "Play 1"])
def test_a_title_may_be_made_of_the_words_of_moves(title):
    deal = fortunebook.deal("TERXN-FJNZT")
    assert moves_of(deal, f"{title}\nKS to cell") == parse_moves("KS 10 cell")
    with pytest.raises(InputError, match="line 2"):
        moves_of(deal, f"KS to cell\n{title}")


@pytest.mark.parametrize("half", ["put the Moon on", "move 17 to", "play KS", "the cell"])
def test_half_a_move_on_the_first_line_is_no_title(half):
    with pytest.raises(InputError, match="line 1"):
        moves_of(fortunebook.deal("TERXN-FJNZT"), f"{half}\nKS to cell")


# Reasons


@pytest.mark.parametrize(
    ("name", "piles", "text", "why"),
    [
        ("ali-baba", {"1": "5S"}, "turn", "no card is turned in Ali Baba"),
        ("ali-baba", {"1": "2S"}, "bank aces", "no card of the rank A can be banked"),
        (
            "ali-baba",
            {"1": "5S", "stock": "6S 9H"},
            "5S on 6S",
            "6S is in the stock, so this card cannot go on it",
        ),
        (
            "limited",
            {"1": "5S", "stock": "6S 9H"},
            "turn 6S",
            "6S is still in the stock",
        ),
        (
            "limited",
            {"1": "5S 2H", "2": "6S", "stock": "5S"},
            "5S on 6S",
            "5S is not exposed: 2H covers it",
        ),
        ("limited", {"1": "5S"}, "bank 5S", "5S cannot be banked: no foundation shows 4S"),
        ("favor", {"1": "2S 5H", "2": "9H"}, "2S on 9H", "2S is not exposed: 5H covers it"),
        (
            "favor",
            {"1": "KC 5H 2S", "2": "9H", "3": "6H"},
            "5H on 6H\n2S to 4",
            "the moves before it work only if 2S is banked",
        ),
        (
            "favor",
            {"1": "KC 2S", "2": "9H", "3": "KH 8H 2H"},
            "8H on 9H\n2S to 2",
            "2S cannot go on 8H, only on the next higher card of its suit",
        ),
    ],
)
def test_the_reason_is_true(name, piles, text, why):
    assert reason(on_table(name, piles), text) == why


def test_a_move_to_a_space_needs_one():
    assert reason(fortunebook.deal("ASKVE-2B2TG"), "10D to space") == "no pile is empty"
