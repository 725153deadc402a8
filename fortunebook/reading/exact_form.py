"""Reads a deal in the one-line form just as we print it. Files of many need no more than this."""

from collections.abc import Iterable

from fortunebook.cards import CARDS
from fortunebook.games.referee import Game
from fortunebook.reading import names
from fortunebook.reading.deal import Deal


class ExactForm:
    """Knows the deals of these games."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.decks = [(game, sorted(game.deck), names.suits_of(game.suits)) for game in games]

    def read(self, text: str) -> Deal | None:
        """None, unless the line is a deal of just one game."""
        groups = [tuple(map(CARDS.get, group.split())) for group in text.split("|")]
        cards = [card for group in groups for card in group if card]
        in_order = sorted(cards)
        fits = []
        for game, deck, suits in self.decks:
            if deck == in_order:
                position = game.lay_out(cards)
                if game.groups(position) == groups:
                    fits.append(Deal(game, position, suits))
        return fits[0] if len(fits) == 1 else None
