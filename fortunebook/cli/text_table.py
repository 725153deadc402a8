"""Deals and positions as text."""

from itertools import zip_longest

from fortunebook.cards import Card
from fortunebook.games import get_drawing
from fortunebook.lexicon.tokens import UNSEEN
from fortunebook.reading.deal import Deal
from fortunebook.table import Place


def heading(deal: Deal) -> str:
    return deal.game.label + (f", puzzle {deal.id}" if deal.id else "")


def _bare(deal: Deal, card: Card) -> str:
    """Majors go bare here, as in the one-line form."""
    return str(card) if card.is_major else deal.suits.spell(card)


def _labeled(deal: Deal, places: tuple[Place, ...]) -> list[str]:
    game, position = deal.game, deal.position
    piles = {place: [_bare(deal, card) for card in position[place]] for place in places}
    for place in piles.keys() & game.face_down:
        piles[place] = [UNSEEN] * len(piles[place]) if deal.unseen else piles[place][::-1]
    if not game.is_deal(position):
        piles["foundations"] = [_bare(deal, card) for card in game.foundation_tops(position)]
    return [f"{label}: {' '.join(pile)}".rstrip() for label, pile in piles.items()]


def one_line(deal: Deal) -> str:
    game = deal.game
    if game.is_deal(deal.position) and not deal.unseen:
        return " | ".join(" ".join(map(str, group)) for group in game.groups(deal.position))
    return " ".join(_labeled(deal, game.places))


def grid(deal: Deal) -> tuple[list[list[Card | str]], tuple[Place, ...]]:
    """The numbered places as they lie, row by row; and the places that those rows leave out."""
    game, position = deal.game, deal.position
    rows: list[list[Card | str]] = []
    shown: list[Place] = []
    for band in get_drawing(game).diagram(game, game.deal(0)).bands:
        places = [spot.label for spot in band.spots]
        if places[0] in game.tableau:
            rows.append([place if place in game.tableau else "" for place in places])
            for cards in zip_longest(*(position[place] or [None] for place in places)):
                rows.append([card or "-" for card in cards])
            shown += places
    return rows, tuple(place for place in game.places if place not in shown)


def on_the_table(deal: Deal) -> str:
    """A deal as it lies, or a position with a place to a line. Both read back."""
    if not deal.game.is_deal(deal.position):
        return "\n".join(_labeled(deal, deal.game.places))
    rows, others = grid(deal)
    cells = [[cell if isinstance(cell, str) else _bare(deal, cell) for cell in row] for row in rows]
    width = 2 + max(len(cell) for row in cells for cell in row)
    lines = ["".join(cell.rjust(width) for cell in row) for row in cells]
    return "\n".join(lines + _labeled(deal, tuple(each for each in others if deal.position[each])))
