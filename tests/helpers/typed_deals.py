"""Deals and positions of every game, for the tests that type and read them."""

from dataclasses import replace

import fortunebook
from fortunebook import InputError
from fortunebook.games import GAMES, get_game
from fortunebook.reading.deal import Deal
from fortunebook.reading.names import suits_of
from fortunebook.table import FOUNDATION

RULED_GAMES = [get_game(name, rules) for name, game in GAMES.items() for rules in game.rule_sets]


def strewn(game, chance):
    """Some of the highest cards, strewn over a narrow table."""
    left = []
    for suit in game.suits:
        suited = sorted({card for card in game.deck if card.suit == suit}, reverse=True)
        for _ in range(game.decks):
            left += suited[: chance.choice([0, 1, 2, 3, 5, 13])]
    majors = [card for card in game.deck if card.is_major]
    low = chance.randrange(22)
    left += majors[low : low + chance.randrange(8)]
    chance.shuffle(left)

    banked = list(game.deck)
    piles = {place: [] for place in game.places}
    for card in left:
        banked.remove(card)
        free = [
            place for place in game.places if place not in ("center", "cell") or not piles[place]
        ]
        piles[chance.choice(free)].append(card)
    return game.position(piles | {FOUNDATION: [*game.starters, *banked]})


def played(game, chance):
    position = game.deal(chance.randrange(10**9))
    for _ in range(chance.choice([1, 3, 10, 40, 150])):
        if moves := game.legal_moves(position):
            position = position.after(chance.choice(moves))
    return position


def late(game, chance):
    """A position on the whole table with few cards left, and no more in a pile than are dealt."""
    dealt = game.deal(0)
    top_ranks = {suit: chance.choice([1, 2, 3, 5]) for suit in game.suits}
    low = chance.randrange(18)
    left = [
        card
        for card in game.deck
        if (low <= card.rank < low + 4 if card.is_major else card.rank > 13 - top_ranks[card.suit])
    ]
    chance.shuffle(left)
    room = [place for place in game.places for _ in dealt[place]]
    chance.shuffle(room)
    if getattr(game, "forced_fill", False):
        room = [*game.tableau, *(place for place in room if place not in game.tableau)]

    banked = list(game.deck)
    piles = {place: [] for place in game.places}
    for card, place in zip(left, room, strict=False):
        banked.remove(card)
        piles[place].append(card)
    return game.position(piles | {FOUNDATION: [*game.starters, *banked]})


def as_given(game, position):
    return Deal(game, position, suits_of(game.suits))


def samples(game, chance):
    """A whole deal, a position in mid-game, a late one, and one on a narrow table."""
    narrow = game.with_width(chance.randint(3, 6))
    return [
        as_given(game, game.deal(chance.randrange(10**9))),
        as_given(game, played(game, chance)),
        as_given(game, late(game, chance)),
        as_given(narrow, strewn(narrow, chance)),
    ]


def read_as(text, game):
    """The deal, with --game only where the reader asks for it. Only two decks may need that."""
    try:
        return fortunebook.deal(text)
    except InputError as error:
        assert game.decks == 2 and f"--game {game.name}" in str(error), f"{error}\n{text}"
    return fortunebook.deal(text, game=game.name)


def cards_and_game(deal):
    """All of a deal that cards alone can tell: not its rule set."""
    return replace(deal.game, rules="tabletop"), deal.to_json()
