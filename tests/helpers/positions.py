"""Positions for the tests of the solvers: Hypothesis strategies, and a short way to write one."""

from hypothesis import strategies as st

from fortunebook.cards import KING, MAJORS, Card
from fortunebook.table import FOUNDATION
from tests.helpers import small_games, support
from tests.helpers.support import cards

deal_numbers = st.integers(0, 2**62)


def with_the_rest_banked(game, piles):
    placed = {card for pile in piles.values() for card in pile}
    banked = [card for card in game.deck if card not in placed]
    return game.position(piles | {FOUNDATION: (*game.position({})[FOUNDATION], *banked)})


def written(game, text):
    """The places in the game's order, split by `|`, each with its top card last."""
    piles = dict(zip(game.places, map(cards, text.split("|")), strict=False))
    return with_the_rest_banked(game, piles)


@st.composite
def endgames(draw, game, sizes):
    """Foundation positions with one of these numbers of cards left, and few free places or none."""
    size = draw(st.sampled_from(sizes))
    low = draw(st.integers(0, len(MAJORS) - size // 3))
    left = list(MAJORS[low : low + size // 3])
    minors = [suit for suit in game.suits for _ in range(KING - 1)]
    suits = draw(st.permutations(minors))[: size - len(left)]
    left += [Card(KING - suits[:at].count(suit), suit) for at, suit in enumerate(suits)]
    left = draw(st.permutations(left))
    free = draw(st.sets(st.sampled_from(game.places), max_size=2))
    piles = {place: [left.pop()] for place in game.places if place not in free}
    columns = st.sampled_from([place for place in game.tableau if place in piles])
    for card in left:
        piles[draw(columns)].append(card)
    return with_the_rest_banked(game, piles)


@st.composite
def games_played(draw, game, starts, length):
    """The positions of a game of up to this many legal moves."""
    positions = [draw(starts)]
    while len(positions) <= length and (moves := game.legal_moves(positions[-1])):
        positions.append(positions[-1].after(moves[draw(st.integers(0, len(moves) - 1))]))
    return positions


def composed(game, chance, size):
    """A position of any game with so many of its last cards, shuffled over the table."""
    if game.name == "foundation":
        return support.endgame(game, chance, size)
    return small_games.endgame(game, chance, size)
