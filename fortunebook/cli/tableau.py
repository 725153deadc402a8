"""Deals and positions as text, in forms that read back."""

from itertools import zip_longest

from fortunebook.games import get_drawing
from fortunebook.reading.deals import Deal
from fortunebook.table import Pile, Place


def _cards(deal: Deal, pile: Pile) -> str:
    """Majors go bare here, as in the one-line form."""
    return " ".join(str(card) if card.is_major else deal.suits.spell(card) for card in pile)


def _labeled(deal: Deal, places: tuple[Place, ...]) -> list[str]:
    game, position = deal.game, deal.position
    piles = {place: position[place][:: -1 if place in game.face_down else 1] for place in places}
    if not game.is_deal(position):
        piles["foundations"] = game.foundation_tops(position)
    return [f"{label}: {_cards(deal, pile)}".rstrip() for label, pile in piles.items()]


def one_line(deal: Deal) -> str:
    game = deal.game
    if game.is_deal(deal.position):
        return " | ".join(" ".join(map(str, group)) for group in game.groups(deal.position))
    return " ".join(_labeled(deal, game.places))


def on_the_table(deal: Deal) -> str:
    """A deal as it lies, under the numbers of its places. A position, a place to a line."""
    game, position = deal.game, deal.position
    if not game.is_deal(position):
        return "\n".join(_labeled(deal, game.places))
    rows: list[list[str]] = []
    for band in get_drawing(game).diagram(game, position).bands:
        places = [spot.label for spot in band.spots]
        if places[0] in game.tableau:
            rows.append([place if place in game.tableau else "" for place in places])
            for cards in zip_longest(*(position[place] for place in places)):
                rows.append([_cards(deal, (card,)) if card else "-" for card in cards])
    width = 2 + max(len(cell) for row in rows for cell in row)
    lines = ["".join(cell.rjust(width) for cell in row) for row in rows]
    return "\n".join(lines + _labeled(deal, game.face_down))
