"""Small games and positions of the Forty Thieves family, and a naive search on the referee."""

from collections import Counter, deque

from fortunebook.cards import ACE, KING, Card
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE
from tests.helpers.support import cards


def relative(**row):
    return type("Relative", (Thieves,), {"name": "r", "title": "R", "letter": "R", **row})()


def rest_banked(game, piles):
    """A position with these piles, as text or as cards. Every other card is banked."""
    piles = {place: cards(pile) if isinstance(pile, str) else pile for place, pile in piles.items()}
    out = Counter(card for pile in piles.values() for card in pile)
    banked = sorted((Counter(game.deck + game.starters) - out).elements())
    return game.position({**piles, FOUNDATION: banked})


def endgame(game, chance, size):
    """A position with so many cards, shuffled over the piles, the waste and the stock."""
    suits = chance.sample(list(game.suits), chance.randint(1, 3))
    tops, left = [[suit, KING] for suit in suits * game.decks], []
    while len(left) < size:
        top = chance.choice([top for top in tops if top[1] > ACE])
        left.append(Card(top[1], top[0]))
        top[1] -= 1
    chance.shuffle(left)
    places = [*game.places, *game.other_places]
    piles = {place: [] for place in places}
    for card in left:
        have_room = [each for each in places if each != CELL or len(piles[CELL]) < game.cells]
        piles[chance.choice(have_room)].append(card)
    return rest_banked(game, piles)


def fewest_moves(game, start):
    """The true par, or None if there is no win. It tries every move that the referee allows."""
    seen, waiting = set(), deque([(0, start)])
    while waiting:
        par, position = waiting.popleft()
        piles = sorted(position[place] for place in game.tableau)
        key = (*piles, position.piles.get(WASTE), position[STOCK])
        if key in seen:
            continue
        seen.add(key)
        if game.is_won(position):
            return par
        for move in game.legal_moves(position):
            if move.target in game.tableau and not game.forced_move(position):
                waiting.append((par + 1, position.after(move)))
            else:
                waiting.appendleft((par, position.after(move)))
    return None
