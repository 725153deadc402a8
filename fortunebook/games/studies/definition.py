"""What needs no search: which games have studies, their form, and when two are the same."""

import functools
from collections.abc import Iterable
from itertools import permutations, product

from fortunebook.cards import KING, Card
from fortunebook.english import listed, number_word
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games import GAMES
from fortunebook.games.definition import TABLETOP
from fortunebook.games.referee import Game
from fortunebook.games.studies.records import LEAST_MOVERS, MOST_CARDS
from fortunebook.table import CELL, FOUNDATION, STOCK, Move, Place, Position

_CELL_CHOICES = (1, 2)  # in a game that has a choice
UNKNOWN_ID = (
    "This ID names no study that this release knows. Compare it with the page, or upgrade "
    "fortunebook."
)


class NotAStudy(FortunebookError):
    """A position is no study. The message goes on from its name: "... cannot be won"."""


def require_studies(game: Game) -> None:
    """Refuse a game, a rule set or a goal that has none."""
    if not game.study_letter:
        choices = listed((name for name, each in GAMES.items() if each.study_letter), "or")
        raise InputError(f"{game.title} has no studies. Choose the game {choices}.")
    if game.rules != TABLETOP:
        raise InputError(f"The {game.rules} rules have no studies. Use --rules {TABLETOP}.")
    if game.fortune is not None:
        raise InputError("There are no studies with a fortune to play for. Leave out --fortune.")


def variants_of(game: Game) -> list[Game]:
    """The game with each number of cells that a study may have."""
    return [game.with_cells(cells) for cells in _CELL_CHOICES] if game.cell_choices else [game]


@functools.cache
def cell_blocks_banking(game: Game) -> bool:
    """Whether a card in the cell keeps the other minors from their foundations."""
    if CELL not in game.places:
        return False
    parked, due, *_ = (Card(KING, suit) for suit in game.suits)
    position = with_the_rest_banked(game, {CELL: [parked], "1": [due]})
    return game.refusal(position, Move(due, "1", FOUNDATION)) is not None


def has_no_order(game: Game, place: Place) -> bool:
    """Whether the cards of a place lie side by side, so that their order means nothing."""
    return place == CELL or (place == STOCK and game.free_stock)


def movers(game: Game, position: Position) -> set[Card]:
    """The cards that can move first."""
    return {move.card for move in game.legal_moves(position)}


def require_the_form(game: Game, position: Position) -> None:
    if not game.width:
        raise NotAStudy('is not on a narrow table. A study has a line such as "width: 4"')
    if game not in variants_of(game):
        raise NotAStudy(f'has {game.cells} cells. A study has a line "cells: 1" or "cells: 2"')
    if (left := game.cards_left(position)) > MOST_CARDS:
        raise NotAStudy(f"has {left} cards left, and a study has at most {MOST_CARDS}")
    if len(movers(game, position)) < LEAST_MOVERS:
        raise NotAStudy(f"has fewer than {number_word(LEAST_MOVERS)} cards that can move first")


def canonical_form(game: Game, position: Position) -> object:
    """What positions share if they differ only in their suits, and in the order of their piles.

    Majors count from the lowest on the table, since 3 to 7 play just as 12 to 16 do.
    """
    majors = [card.rank for card in game.on_the_table(position) if card.is_major]
    lowest = min(majors, default=0)

    def renamed(suits: dict[str, str]) -> list[list[Card]]:
        def name(card: Card) -> Card:
            return card.shifted(-lowest) if card.is_major else Card(card.rank, suits[card.suit])

        piles = sorted([name(card) for card in position[place]] for place in game.tableau)
        for place in game.other_places:
            cards = [name(card) for card in position[place]]
            piles.append(sorted(cards) if has_no_order(game, place) else cards)
        return piles

    return game.name, game.cells, *map(tuple, min(map(renamed, _renamings(game))))


@functools.cache
def _renamings(game: Game) -> list[dict[str, str]]:
    """The exchanges of suits that leave each card its hosts: where colors count, not all do."""

    def builds(suits: Iterable[str]) -> list[bool]:
        pairs = product(suits, repeat=2)
        return [game.goes_on(Card(KING - 1, one), Card(KING, other)) for one, other in pairs]

    orders = (order for order in permutations(game.suits) if builds(order) == builds(game.suits))
    return [dict(zip(game.suits, order, strict=True)) for order in orders]


def with_the_rest_banked(game: Game, piles: dict[Place, list[Card]]) -> Position:
    """The position with these piles. Its other cards are banked in the order that reading a
    position gives them, so that the two are equal."""
    on_table = {card for pile in piles.values() for card in pile}
    others = [card for card in game.starters + game.deck if card not in on_table]
    tops = game.foundation_tops(game.position({FOUNDATION: others}))
    return game.position({**piles, FOUNDATION: game.banked_under(tops, on_table)})
