"""Each game with the deck is tried. If several hold the user is asked, and if none, told why."""

from itertools import accumulate, pairwise

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.cards import KING, Card
from fortunebook.games import GAMES


def typed(cards):
    return " ".join(map(str, cards))


def lines_of(cards, length):
    return "\n".join(typed(cards[at : at + length]) for at in range(0, len(cards), length))


def in_order(name):
    """The cards of a deal, pile by pile and then the stock."""
    game = GAMES[name]
    return [card for group in game.groups(game.deal(5)) for card in group]


def test_lines_that_make_a_deal_of_two_games_are_asked_about():
    text = lines_of(in_order("ali-baba"), 4)
    with pytest.raises(InputError, match=r"add --game favor or --game ali-baba$"):
        fortunebook.deal(text)
    assert fortunebook.deal(f"Ali Baba\n{text}").position == GAMES["ali-baba"].deal(5)
    assert fortunebook.deal(text, game="favor").game.name == "favor"


def test_a_shape_of_no_game_is_told_that_of_each_with_its_deck():
    cards = in_order("ali-baba")
    with pytest.raises(InputError) as error:
        fortunebook.deal(f"{lines_of(cards[:40], 6)}\n{typed(cards[40:])}")
    assert "from line 1, the cards come in groups of 6, 6, 6, 6, 6, 6, 4, 8." in str(error.value)
    assert "For Fortune's Favor, give 12 piles of 1, and then a 'stock:' of 36." in str(error.value)
    assert "For Ali Baba, give 10 piles of 4, and then a 'stock:' of 8." in str(error.value)


@pytest.mark.parametrize("between", ["\n", " | "])
def test_the_stock_after_a_row_may_have_lines_of_any_length(between):
    cards = in_order("favor")
    text = f"{typed(cards[:12])}{between}{typed(cards[12:17])}\n{lines_of(cards[17:], 20)}"
    assert fortunebook.deal(text).position == GAMES["favor"].deal(5)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1: KH\n2: KH\nfoundations: KC KD QH QS", "KH appears twice.*\n.*KS is missing$"),
        ("1: KH\n2: 17\nfoundations: KC KD QH QS", "'17', which is not a card here"),
        ("1: KW\n2: KP\nfoundations: KC KS QW QP 16 18", r"\[17\] is missing$"),
        ("JC JC KC 10H 10D JD JS 7D 9D 7S 7H 9H\nstock: ??", "JC appears twice"),
        (f"foundations:\n{lines_of(in_order('corona'), 7)}", "7, 7, 7, .* For Corona"),
    ],
)
def test_a_slip_is_named_in_the_deck_that_the_cards_belong_to(text, fault):
    with pytest.raises(InputError, match=fault):
        fortunebook.deal(text)


def test_a_fifth_top_of_zero_is_the_fortune_and_a_fourth_is_an_empty_foundation():
    assert fortunebook.deal("1: KH\nfoundations: KC KD QH KS 0").game.name == "foundation"
    spades = typed(Card(rank, "S") for rank in range(2, KING + 1))
    assert fortunebook.deal(f"1: KH\nwaste: {spades}\nfoundations: KC KD QH 0").game.name == "favor"


def in_lines(cards, sizes):
    ends = [0, *accumulate(sizes), len(cards)]
    return "\n".join(typed(cards[start:end]) for start, end in pairwise(ends))


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("ali-baba", [4] * 10 + [3, 3]),
        ("ali-baba", [4] * 10 + [5]),
        ("favor", [6, 6, 5, 20]),
        ("favor", [6, 6, 6]),
        ("busy-aces", [6, 6, 30, 7, 40]),
    ],
)
def test_a_bare_stock_in_uneven_lines(name, sizes, caplog):
    assert fortunebook.deal(in_lines(in_order(name), sizes)).position == GAMES[name].deal(5)
    assert caplog.messages == []


def test_two_decks_with_empty_piles_left_out_are_read_as_the_likeliest(caplog):
    text = "1: KH\n{}: KH\nfoundations: KC KC KD KD KS KS QH QH"
    assert fortunebook.deal(text.format(10)).game.name == "forty-thieves"
    assert "read as Forty Thieves. If that is wrong, add --game busy-aces or" in caplog.text
    with pytest.raises(InputError, match="leave the game open; add --game busy-aces or"):
        fortunebook.deal(text.format(2))


def test_a_stock_that_only_one_game_deals_tells_it():
    game = GAMES["busy-aces"]
    ace, *others = sorted(game.deck, key=lambda card: card.rank)
    piles = [f"{number}: {card}" for number, card in enumerate(others[:11], 1)]
    text = "\n".join([*piles, f"stock: {typed(others[11:])}", f"foundations: {ace}"])
    assert fortunebook.deal(text).game == game
