"""Tells the game of a typed deal.

The cards tell the deck, and each game with that deck is tried. If several hold, and neither a title
nor the shape settles it, the user is told of the likeliest or, if there is none, asked.
"""

from typing import NamedTuple

from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.referee import Game
from fortunebook.reading.deal import Deal
from fortunebook.reading.deals import cells, narrow
from fortunebook.reading.deals.assembly import assemble
from fortunebook.reading.deals.card_checks import CardCount
from fortunebook.reading.deals.groups import groupings
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.deals.shapes import Piles, TypedDeal, piles_of
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.unreachable import cards_outside, why_unreachable
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE

_MOST_TYPOS = 0.1  # besides one card, the share of those typed that may be wrong for their deck


class Recognized(NamedTuple):
    deal: Deal
    rivals: tuple[str, ...] = ()  # the other games that the cards allow
    is_a_guess: bool = False  # it is the default among them, of which the user is told
    is_open: bool = False  # there is no default among them, so the user must say

    @property
    def is_whole_deal(self) -> bool:
        return self.deal.game.is_deal(self.deal.position)

    @property
    def is_reachable(self) -> bool:
        return why_unreachable(self.deal.game, self.deal.position) is None


def choose(
    passages: list[Passage], games: list[Game], named: tuple[str, ...], has_header: bool = False
) -> Recognized:
    """The passages as a position in one of these games, of which a title has `named` some."""
    games, passages = cells.as_counted(games, passages)
    typed = TypedDeal(
        passages=[each for each in passages if each.label not in (FOUNDATION, WIDTH)],
        tops=[card for each in passages if each.label == FOUNDATION for card in each.cards],
        tokens=[token for each in passages for token in each.tokens],
        width=narrow.width_of(passages),
        has_header=has_header,
    )
    possible = [game for game in games if game.name in named or _may_be_meant(game, typed)] or games
    allowed = _allowed(possible, typed)
    with_a_cell = [game for game in allowed if typed.under(CELL) and CELL in game.places]
    likely = [game for game in allowed if game.name in named] or with_a_cell or allowed
    typed = typed._replace(likely_games=likely)
    found = _chosen(*_deals_of(allowed, typed), typed)

    game = found.deal.game
    if not found.is_a_guess or game.name in named or _has_a_place_besides_cells(typed):
        return found
    others = (each.with_width(game.width) for each in games if each not in possible)
    offered = [each.name for each in others if _fits(each, typed)]
    return found._replace(rivals=(*found.rivals, *offered))


def _deals_of(games: list[Game], typed: TypedDeal) -> tuple[list[Deal], dict[Game, Piles]]:
    """The position in each game that it fits, and the piles as they were typed."""
    piles: dict[Game, Piles] = {}
    errors: dict[Game, Unreadable] = {}
    deals = []
    for game in games:
        try:
            piles[game] = piles_of(game, typed)
            deals.append(assemble(game, typed, piles[game]))
        except Unreadable as error:
            errors[game] = error
    if not deals:
        raise _refusal(typed, piles, errors)
    return deals, piles


def _chosen(deals: list[Deal], piles: dict[Game, Piles], typed: TypedDeal) -> Recognized:
    # A whole deal is not also a position of another game, whatever the title says.
    deals = [deal for deal in deals if deal.game.is_deal(deal.position)] or deals
    deals = [deal for deal in deals if deal.game in typed.likely_games] or deals
    # With no line for its cells, a game that has a choice of them gives way to any other.
    ahead = [deal for deal in deals if typed.under(CELL) or not deal.game.cell_choices] or deals
    complete = [deal for deal in ahead if _has_all_piles(deal, piles) and _has_its_stock(deal)]
    chosen, *equals = complete or _likeliest(ahead, typed, piles)
    if chosen.game.width and typed.under(WASTE) and not equals:
        return Recognized(chosen)  # a narrow table has no other sign of its game
    rivals = tuple(deal.game.name for deal in complete or deals if deal is not chosen)
    is_a_guess = not complete and chosen.game.decks == 1
    return Recognized(chosen, rivals, is_a_guess, is_open=bool(equals) and not is_a_guess)


def _fits(game: Game, typed: TypedDeal) -> bool:
    try:
        assemble(game, typed, piles_of(game, typed))
    except Unreadable:
        return False
    return True


def _has_a_place_besides_cells(typed: TypedDeal) -> bool:
    return any(typed.under(place) for place in (CENTER, STOCK, WASTE))


def _may_be_meant(game: Game, typed: TypedDeal) -> bool:
    """FreeCell needs a sign, or else a mistyped table of another game of its deck could pass.

    That is a label for its cells, or its number of columns, with no label of a place that it lacks.
    """
    if not game.cell_choices:
        return True
    if _has_a_place_besides_cells(typed):
        return False
    if typed.under(CELL):
        return True
    if typed.width:
        return typed.width.piles == game.piles
    numbers = [int(passage.label) for passage in typed.passages if passage.is_numbered]
    tokens = [token for passage in typed.passages for token in passage.tokens]
    *_, groups = groupings(tokens, plainest=True)
    lines = max(numbers) if len(numbers) > 1 else len(groups)
    are_rows = len(numbers) <= 1 and [len(group) for group in groups[:2]] == [game.piles] * 2
    is_whole_deck = not typed.tops and len(typed.on_table) > len(game.deck) - game.piles
    lacks_a_division = is_whole_deck and lines in (1, game.piles - 1)
    return lines == game.piles or are_rows or lacks_a_division


def _allowed(games: list[Game], typed: TypedDeal) -> list[Game]:
    """The games of the deck that the cards belong to, on a table of the width that is typed."""
    width = typed.width
    if width and width.piles in NARROW_WIDTHS:
        return _of_the_nearest_deck([game.with_width(width.piles) for game in games], typed)
    games = _of_the_nearest_deck(games, typed)
    if width:
        games = [game for game in games if game.piles == width.piles]
        if not games:
            raise Unreadable(
                f"line {width.line} has the width {width.piles}, but a narrow table has a width of "
                f"{NARROW_WIDTHS[0]} to {NARROW_WIDTHS[-1]}; for the whole table, "
                "leave out the width"
            )
    return games


def _of_the_nearest_deck(games: list[Game], typed: TypedDeal) -> list[Game]:
    """Of the decks with room for nearly all cards, that with the fewest wrong or missing.

    One deck goes before two. A deal with typos has a nearest deck too, which names its faults.
    """
    on_table = typed.on_table
    one_of_each_deck = {game.deck: game for game in games}
    counts = {deck: CardCount(game, typed, on_table) for deck, game in one_of_each_deck.items()}

    def distance(game: Game) -> tuple[bool, int, int]:
        count = counts[game.deck]
        wrong = count.misfits + typed.cards_with_no_place(game)
        has_no_room = wrong > 1 + _MOST_TYPOS * (len(on_table) + len(typed.tops))
        return has_no_room, wrong + count.missing, game.decks

    distances = {game: distance(game) for game in games}
    return [game for game in games if distances[game] == min(distances.values())]


def _likeliest(deals: list[Deal], typed: TypedDeal, piles: dict[Game, Piles]) -> list[Deal]:
    """Of positions on a narrow table, or with their empty piles left out."""
    if typed.under(WASTE):
        deals = [deal for deal in deals if WASTE in deal.game.places] or deals
    if deals[0].game.width:
        return [deal for deal in deals if WASTE not in deal.game.places] or deals
    deals = [deal for deal in deals if _has_its_stock(deal)] or deals
    return [deal for deal in deals if deal.game.tableau[-1] in piles[deal.game]] or deals


def _has_all_piles(deal: Deal, piles: dict[Game, Piles]) -> bool:
    return not deal.game.width and piles[deal.game].keys() >= set(deal.game.tableau)


def _has_its_stock(deal: Deal) -> bool:
    """Whether no more cards lie outside the piles than are dealt there."""
    return cards_outside(deal.position) <= cards_outside(deal.game.lay_out(deal.game.deck))


def _refusal(
    typed: TypedDeal, piles: dict[Game, Piles], errors: dict[Game, Unreadable]
) -> Unreadable:
    """The faults in the first game whose last pile is typed, or else in the first game."""
    fitting = [game for game in typed.likely_games if game.tableau[-1] in piles.get(game, ())]
    game = (fitting or typed.likely_games)[0]
    # A wrong card also spoils the sizes of the piles, so faults in the cards come first.
    if game not in piles and (faults := CardCount(game, typed, typed.on_table).faults()):
        return Unreadable(*faults)
    return errors[game]
