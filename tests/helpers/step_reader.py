"""A reader who does just what a printed step says, from left to right, and works nothing out.

Nothing here comes from the program's own reading of the words.
"""

import re
from functools import reduce

from fortunebook.cards import CARDS, Card
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move


def seen(game, position):
    """What a player sees of a position."""
    return *(position[place] for place in game.places), game.fortune_won(position)


def after_step(game, position, text):
    """Each move must be legal. A card to bank with no place named must be on just one pile."""
    for clause in text.replace(" !", "").split("; "):
        if clause.startswith("bank the rest"):
            return _after_the_rest(game, position, _cards(clause))
        if clause.startswith("keep "):
            banks = {move.card for move in game.legal_moves(position) if move.target == FOUNDATION}
            assert banks >= {*_cards(clause)}
        elif clause.startswith("bank "):
            for phrase in clause.split(", "):
                position = _after_banking(game, position, phrase)
        elif fill := re.fullmatch(r"fill (\d+) with (\S+) \((\w+)\)", clause):
            position = game.play(position, Move(CARDS[fill[2]], fill[3], fill[1]))
        elif game.supermoves and (run := re.fullmatch(r"(\w+)–(\w+) (\d) -> (\d)", clause)):
            position = _after_a_run(game, position, CARDS[run[1]], CARDS[run[2]], run[3], run[4])
        else:
            source, target = (STOCK, WASTE) if clause.startswith("turn") else clause.split()[-3::2]
            cards = _cards(clause)
            for card in cards[:1] if "–" in clause else cards:
                move = Move(card, source, target)
                assert list(position.carried(move)) == (cards if "–" in clause else [card])
                position = game.play(position, move)
    return position


def _after_a_run(game, position, deepest, top, source, target):
    """Each upper card moves twice. It waits in an empty column if it can, or else in a cell."""
    assert position.top(source) == top
    waiting = []
    while (card := position.top(source)) != deepest:
        empty = [place for place in game.tableau if not position[place] and place != target]
        place = empty[-1] if empty else CELL
        position = game.play(position, Move(card, source, place))
        waiting.append(Move(card, place, target))
    return reduce(game.play, [Move(deepest, source, target), *reversed(waiting)], position)


def _cards(text):
    cards = [CARDS[name.strip("[]")] for name in re.findall(r"\[\d+\]|\b\w+[CDHSWP]\b", text)]
    if "–" not in text:
        return cards
    first, last = cards
    way = 1 if first.rank < last.rank else -1
    return [Card(rank, first.suit) for rank in range(first.rank, last.rank + way, way)]


def _after_banking(game, position, phrase):
    named = re.findall(r"\((\w+)\)", phrase)
    for card in _cards(phrase):
        in_view = [place for place in game.tableau if position.top(place) == card]
        if type(game).cells > 1 and card in position[CELL]:
            in_view.append(CELL)
        (source,) = named or in_view
        position = game.play(position, Move(card, source, FOUNDATION))
    return position


def _after_the_rest(game, position, last):
    while game.cards_left(position):
        moves = [move for move in game.legal_moves(position) if move.target == FOUNDATION]
        has_other_majors = any(
            card.is_major and card not in last for place in game.places for card in position[place]
        )
        moves = [move for move in moves if not (move.card in last and has_other_majors)]
        position = game.play(position, moves[-1])
    return position
