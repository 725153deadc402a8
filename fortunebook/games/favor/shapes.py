"""How a Favor deal may be typed: the piles, then the stock."""

from itertools import accumulate

from fortunebook.games.referee import Game
from fortunebook.lexicon.passages import Passage, Piles, Typed, cards_of, sizes_of
from fortunebook.lexicon.tokens import Kind, count
from fortunebook.table import CELL, CENTER, STOCK, WASTE


def likeness(game: Game, typed: Typed) -> int:
    """Favor has a stock, or else French suits and no majors to speak of."""
    labels = {passage.label for passage in typed.passages}
    cards = [token for passage in typed.passages for token in passage.cards] + typed.tops
    french = sum(token.suit_name in game.suit_names[0] for token in cards)
    minors = count(cards, Kind.MINOR)
    majors = len(cards) - minors > 3 or any(token.kind != Kind.MINOR for token in typed.tops)
    ordinary = french > 0.8 * minors and not majors and not labels & {CENTER, CELL}
    return 2 if labels & {STOCK, WASTE} or ordinary else 0


def labeled(typed: Typed) -> list[Passage]:
    return typed.passages


def piles(game: Game, tableau: Passage, typed: Typed) -> Piles:
    """The twelve piles, and the stock too unless it has a label of its own."""
    cards, wanted = tableau.cards, len(game.tableau)
    single = {place: [card] for place, card in zip(game.tableau, cards, strict=False)}
    if typed.in_play or any(passage.label == STOCK for passage in typed.passages):
        for groups in tableau.groupings(plainest=True):
            if len(groups) == wanted:
                return dict(zip(game.tableau, map(cards_of, groups), strict=True))
        if len(cards) == wanted:
            return single
    else:
        sizes = [sizes_of(groups) for groups in tableau.groupings()]
        ends = {end for each in sizes for end in accumulate(each)}
        first_of_two = next((each[0] for each in sizes if len(each) == 2), wanted)
        if (wanted in ends or ends <= {0, len(cards)}) and first_of_two == wanted:
            return single | {STOCK: cards[wanted:]}
    raise tableau.misshapen(
        "Give the twelve piles, then |, then the stock; or label them 'tableau:' and 'stock:'. "
        "In mid-game, label each pile, as in '3: 9H 8H'"
    )
