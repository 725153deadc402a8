"""How a deal of the family may be typed: the piles, as columns or as rows, and then the stock."""

from itertools import accumulate, pairwise

from fortunebook.cards import ACE
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.typed_forms import Claim, Likeness, Piles, TypedDeal
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import (
    Group,
    bracketed_lists,
    cards_of,
    groupings,
    plainest_sizes,
    sizes_of,
)
from fortunebook.lexicon.passages import Passage
from fortunebook.lexicon.tokens import UNSEEN, Kind, Token, count
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Position

# A deal with typos must be recognized too, so that its faults are named in the right game.
_LEAST_FRENCH_SHARE = 0.8  # of its minors
_MOST_STRAY_MAJORS = 3
_MOST_STRAY_REPEATS = 3  # in one deck
_MOST_OF_ONE_DECK = 62  # cards

_FOUNDATIONS_A_DECK = 4


# Which game it is


def likeness(game: Thieves, typed: TypedDeal) -> Likeness:
    """The family has a stock, or an ordinary deck. Decks and shape then tell the game."""
    labels = {passage.label for passage in typed.passages}
    is_ordinary = _is_ordinary_deck(game, typed) and not labels & {CENTER, CELL}
    if not is_ordinary and not labels & {STOCK, WASTE}:
        return Likeness(Claim.NONE)
    has_its_decks = _has_two_decks(typed) == (game.decks > 1)
    if typed.is_narrow:
        return Likeness(Claim.BY_THE_CARDS, (has_its_decks, _has_its_waste(game, typed)))
    return Likeness(Claim.BY_THE_CARDS, (has_its_decks, *_signs_of_its_shape(game, typed)))


def _cards_on_table(typed: TypedDeal) -> list[Token]:
    return [token for passage in typed.passages for token in passage.cards]


def _unseen_count(typed: TypedDeal) -> int:
    return sum(token.text == UNSEEN for passage in typed.passages for token in passage.tokens)


def _is_ordinary_deck(game: Thieves, typed: TypedDeal) -> bool:
    """French suits, and next to no majors."""
    cards = _cards_on_table(typed) + typed.tops
    minors = count(cards, Kind.MINOR)
    french = sum(token.suit_name in game.suit_names[0] for token in cards)
    has_banked_majors = any(top.kind != Kind.MINOR for top in typed.tops)
    has_majors = has_banked_majors or len(cards) - minors > _MOST_STRAY_MAJORS
    return french > _LEAST_FRENCH_SHARE * minors and not has_majors


def _has_two_decks(typed: TypedDeal) -> bool:
    cards = [(token.rank, token.suit_name) for token in _cards_on_table(typed)]
    total = len(cards) + _banked_count(typed.tops) + _unseen_count(typed)
    repeats = len(cards) - len(set(cards))
    return total > _MOST_OF_ONE_DECK or repeats > _MOST_STRAY_REPEATS


def _banked_count(tops: list[Token]) -> int:
    """The foundations may be given by their top cards, or card by card."""
    given = {(top.suit_name, top.rank) for top in tops}
    has_no_gaps = all(rank == ACE or (suit, rank - 1) in given for suit, rank in given)
    if len(tops) > 2 * _FOUNDATIONS_A_DECK or (len(tops) > _FOUNDATIONS_A_DECK and has_no_gaps):
        return len(tops)
    return sum(top.rank for top in tops)


def _has_its_waste(game: Thieves, typed: TypedDeal) -> bool:
    """A narrow table has no shape to go by, so its waste tells Favor from Ali Baba.

    A stock that lies face down implies a waste, and so does a title that names such a game.
    """
    is_labeled = any(passage.label == WASTE for passage in typed.passages)
    shows_a_waste = is_labeled or _unseen_count(typed) > 0
    if WASTE in game.places:
        return shows_a_waste or typed.title_names(game)
    return not shows_a_waste


def _signs_of_its_shape(game: Thieves, typed: TypedDeal) -> tuple[bool, ...]:
    """The weightiest first."""
    has_waste = any(passage.cards for passage in typed.passages if passage.label == WASTE)
    in_play = bool(typed.tops) or has_waste
    found = _piles_if_readable(game, typed._replace(in_play=in_play))
    numbered = [found.get(place, []) for place in game.tableau]

    has_a_list_for_each_pile = any(
        passage.is_tableau and len(bracketed_lists(passage.tokens)) == game.piles
        for passage in typed.passages
    )
    has_only_its_places = bool(found) and found.keys() <= set(game.places)
    is_built_past_the_deal = all(_descends(pile[game.height - 1 :]) for pile in numbered)
    is_divided_as_dealt = any(_is_divided_as_dealt(game, passage) for passage in typed.passages)
    has_its_last_pile = game.tableau[-1] in found
    has_its_height = in_play or all(len(pile) == game.height for pile in numbered)
    is_the_oldest = game.first_format == 1  # so a text with little to go on keeps its meaning
    return (
        has_a_list_for_each_pile,
        has_only_its_places,
        is_built_past_the_deal,
        is_divided_as_dealt,
        has_its_last_pile,
        has_its_height,
        is_the_oldest,
    )


def _piles_if_readable(game: Thieves, typed: TypedDeal) -> Piles:
    found: Piles = {}
    for passage in typed.passages:
        if not passage.is_tableau and len(typed.passages) > 1:
            if passage.cards or passage.is_numbered:
                found[passage.label] = passage.cards
        elif passage.cards:
            try:
                found |= piles(game, passage, typed)
            except Unreadable:
                return {}
    return found


def _descends(pile: list[Token]) -> bool:
    return all(card.rank == host.rank - 1 for host, card in pairwise(pile))


def _is_divided_as_dealt(game: Thieves, passage: Passage) -> bool:
    """Into just its piles or just its rows, with or without the stock after them."""
    by_piles = [game.height] * game.piles
    by_rows = [game.piles] * game.height
    stock = _stock_size(game)
    shapes = (by_piles, by_rows, [*by_piles, stock], [*by_rows, stock])
    return any(sizes in shapes for sizes in _sizes_in_each_grouping(passage))


def _stock_size(game: Thieves) -> int:
    return len(game.deck) - game.piles * game.height


def _sizes_in_each_grouping(passage: Passage) -> list[list[int]]:
    """Empty groups are left out."""
    return [[size for size in sizes_of(groups) if size] for groups in groupings(passage.tokens)]


# Where the cards lie


def labeled(typed: TypedDeal) -> list[Passage]:
    return typed.passages


def piles(game: Thieves, tableau: Passage, typed: TypedDeal) -> Piles:
    """The piles, and the stock too unless it has a label of its own."""
    cards = tableau.cards
    dealt_to_piles = game.piles * game.height
    stock_is_labeled = any(passage.label == STOCK for passage in typed.passages)
    holds_only_piles = stock_is_labeled or (typed.in_play and len(cards) < len(game.deck))
    if holds_only_piles:
        for groups in groupings(tableau.tokens, plainest=True):
            if len(groups) == game.piles:
                return _numbered(game, groups)

    as_dealt = None
    if not holds_only_piles or len(cards) == dealt_to_piles:
        as_dealt = _as_dealt(game, tableau)
    if as_dealt is None:
        sizes = plainest_sizes(tableau.tokens)
        raise Unreadable(
            Fault(Topic.UNCLEAR_PILES, tableau.line, game=game.name, wanted=game.piles, sizes=sizes)
        )
    found = _numbered(game, as_dealt)
    if not stock_is_labeled:
        found[STOCK] = cards[dealt_to_piles:]
    return found


def _numbered(game: Thieves, groups: list[Group]) -> Piles:
    return dict(zip(game.tableau, map(cards_of, groups), strict=True))


def _as_dealt(game: Thieves, tableau: Passage) -> list[Group] | None:
    """The piles, if the cards start with them one by one or row by row."""
    across = game.piles
    height = game.height
    cards = tableau.cards[: across * height]
    divisions = _sizes_in_each_grouping(tableau)
    if height == 1:
        fits = _starts_with_a_row(divisions, across, total=len(tableau.cards))
        return [[card] for card in cards] if fits else None
    if any(sizes[:across] == [height] * across for sizes in divisions):
        return [list(cards[at * height : (at + 1) * height]) for at in range(across)]
    if any(sizes[:height] == [across] * height for sizes in divisions):
        return [list(cards[at::across]) for at in range(across)]
    return None


def _starts_with_a_row(divisions: list[list[int]], across: int, total: int) -> bool:
    """Whether the first cards can be piles of one card each.

    With twelve piles, that is so for one run of 48, for 12 and 36, and for rows of six. It is not
    so for 11 and 37, where a card has strayed, nor for 36 and 12, where the stock comes first.
    """
    if total < across:
        return False
    in_two = [sizes for sizes in divisions if len(sizes) == 2 and sum(sizes) > across]
    if in_two and in_two[0][0] != across:
        return False
    group_ends = {end for sizes in divisions for end in accumulate(sizes)}
    is_one_run = group_ends <= {total}
    return is_one_run or across in group_ends


# Whether play could lead there


def doubt(game: Thieves, position: Position) -> Fault | None:
    if game.width:
        return None
    outside = len(position[STOCK]) + len(position.piles.get(WASTE, ()))
    if outside > _stock_size(game):
        return Fault(Topic.STOCK_TOO_LARGE, found=outside, wanted=_stock_size(game))
    empty_piles = sum(not position[place] for place in game.tableau)
    if game.forced_fill and outside and empty_piles > 1:
        return Fault(Topic.PILES_UNFILLED)
    return None
