"""How a deal of the family may be typed: the piles, as columns or as rows, and then the stock."""

from itertools import accumulate, pairwise

from fortunebook.cards import ACE
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.typed_forms import Claim, Likeness, Piles, TypedDeal
from fortunebook.lexicon.answer_words import UNSEEN
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import (
    Group,
    bracketed_lists,
    cards_of,
    groupings,
    is_wrapped,
    plainest_sizes,
    sizes_of,
)
from fortunebook.lexicon.passages import Passage
from fortunebook.lexicon.tokens import Kind, Token, count
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Position

# A deal with typos must be recognized too, so that its faults are named in the right game.
_LEAST_FRENCH_SHARE = 0.8  # of its minors
_MOST_STRAY_MAJORS = 3
_MOST_STRAY_REPEATS = 3  # in one deck
_MOST_OF_ONE_DECK = 62  # cards
_MOST_STRAY_IN_A_STOCK = 1  # beside majors, a `reserve` of one card is meant as the cell
_ONE_ASTRAY = 2  # one group has a card too few, and another a card too many

_FOUNDATIONS_A_DECK = 4


# Which game it is


def likeness(game: Thieves, typed: TypedDeal) -> Likeness:
    """The family has a stock, or an ordinary deck. Decks and shape then tell the game."""
    if not _is_of_the_family(game, typed):
        return Likeness(Claim.NONE)
    has_its_decks = _has_two_decks(typed) == (game.decks > 1)
    has_a_waste = WASTE in game.places
    # A stock that lies face down implies a waste.
    shows_a_waste = WASTE in _labels(typed) or _unseen_count(typed) > 0

    if typed.is_narrow:  # there is no shape to go by, so the waste tells Favor from Ali Baba
        signs = (has_its_decks, typed.title_names(game), has_a_waste and shows_a_waste)
        return Likeness(Claim.BY_THE_CARDS, signs, guesses=(not has_a_waste,))

    found = _piles_if_readable(game, typed)
    has_its_last_pile = game.tableau[-1] in found
    is_the_oldest = game.first_format == 1  # so a text with little to go on keeps its meaning
    return Likeness(
        Claim.BY_THE_CARDS,
        signs=(has_its_decks, *_signs_of_its_shape(game, typed, found)),
        guesses=(has_a_waste and shows_a_waste, has_its_last_pile, is_the_oldest),
    )


def _labels(typed: TypedDeal) -> set[str]:
    return {passage.label for passage in typed.passages}


def _cards_on_table(typed: TypedDeal) -> list[Token]:
    return [token for passage in typed.passages for token in passage.cards]


def _unseen_count(typed: TypedDeal) -> int:
    return sum(token.text == UNSEEN for passage in typed.passages for token in passage.tokens)


def _cards_outside(typed: TypedDeal) -> int:
    """How many the stock and the waste are labeled with."""
    outside = [passage for passage in typed.passages if passage.label in (STOCK, WASTE)]
    return sum(len(passage.cards) for passage in outside) + _unseen_count(typed)


def _is_of_the_family(game: Thieves, typed: TypedDeal) -> bool:
    if _has_majors(typed):
        return _cards_outside(typed) > _MOST_STRAY_IN_A_STOCK
    if _labels(typed) & {STOCK, WASTE}:
        return True
    cards = _cards_on_table(typed) + typed.tops
    french = sum(token.suit_name in game.suit_names[0] for token in cards)
    is_french = french > _LEAST_FRENCH_SHARE * count(cards, Kind.MINOR)
    return is_french and not _labels(typed) & {CENTER, CELL}


def _has_majors(typed: TypedDeal) -> bool:
    """More than slips would make. Among the foundations, a 0 may also stand for an empty one."""
    banked = [top.rank for top in typed.tops if top.kind != Kind.MINOR]
    has_a_fifth_top = len(typed.tops) == _FOUNDATIONS_A_DECK + 1
    if any(banked) or (banked and has_a_fifth_top):
        return True
    on_table = sum(card.kind != Kind.MINOR for card in _cards_on_table(typed))
    if typed.is_narrow and not _labels(typed) & {STOCK, WASTE}:
        return on_table > 0
    return on_table > _MOST_STRAY_MAJORS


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


def _signs_of_its_shape(game: Thieves, typed: TypedDeal, found: Piles) -> tuple[bool, ...]:
    """The weightiest first."""
    numbered = [found.get(place, []) for place in game.tableau]
    tableaus = [passage for passage in typed.passages if passage.is_tableau]
    has_its_stock = _cards_outside(typed) <= _stock_size(game)
    its_places = {*game.places, WASTE} if has_its_stock else set(game.places)
    starting_rank = ACE if game.aces_up else 0
    has_moved = WASTE in found or any(top.rank > starting_rank for top in typed.tops)

    has_a_list_for_each_pile = any(
        len(bracketed_lists(tableau.tokens)) == game.piles for tableau in tableaus
    )
    is_nearly_a_deal = any(_is_nearly_a_deal(game, tableau) for tableau in tableaus)
    has_only_its_places = bool(found) and found.keys() <= its_places
    is_built_past_the_deal = all(_descends(game, pile[game.height - 1 :]) for pile in numbered)
    is_divided_as_dealt = any(_is_divided_as_dealt(game, tableau) for tableau in tableaus)
    lies_as_dealt = all(len(pile) == game.height for pile in numbered)
    has_all_its_piles = found.keys() >= set(game.tableau)
    return (
        has_a_list_for_each_pile,
        is_nearly_a_deal,
        has_only_its_places,
        is_built_past_the_deal,
        lies_as_dealt and not has_moved,
        typed.title_names(game),
        is_divided_as_dealt and not has_moved,
        has_all_its_piles,
        has_its_stock,
    )


def _piles_if_readable(game: Thieves, typed: TypedDeal) -> Piles:
    has_waste = any(passage.cards for passage in typed.passages if passage.label == WASTE)
    typed = typed._replace(in_play=bool(typed.tops) or has_waste)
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


def _descends(game: Thieves, pile: list[Token]) -> bool:
    suit_of = game.suit_names[0].get
    return all(
        card.rank == host.rank - 1 and suit_of(card.suit_name) == suit_of(host.suit_name)
        for host, card in pairwise(pile)
    )


def _is_nearly_a_deal(game: Thieves, tableau: Passage) -> bool:
    """Its piles or rows and its stock, but perhaps with a card astray, or with the stock first.

    Any cards at all can be read as piles of one, and a slip must not turn a deal into such a game.
    """
    stock = _stock_size(game)
    shapes = []
    for table in ([game.height] * game.piles, [game.piles] * game.height):
        shapes += [[*table, stock], [stock, *table]]
    return any(
        sum(abs(size - wanted) for size, wanted in zip(sizes, shape, strict=True)) <= _ONE_ASTRAY
        for sizes in _sizes_in_each_grouping(tableau)
        for shape in shapes
        if len(sizes) == len(shape)
    )


def _is_divided_as_dealt(game: Thieves, tableau: Passage) -> bool:
    """Into just its piles or just its rows, or into piles that stand out from the stock's lines."""
    by_piles = [game.height] * game.piles
    by_rows = [game.piles] * game.height
    return any(
        sizes in (by_piles, by_rows) or (sizes[: game.piles] == by_piles and len(set(sizes)) > 1)
        for sizes in _sizes_in_each_grouping(tableau)
    )


def _stock_size(game: Thieves) -> int:
    return len(game.deck) - game.piles * game.height


def _sizes_in_each_grouping(passage: Passage) -> list[list[int]]:
    """Empty groups are left out."""
    return [[size for size in sizes_of(groups) if size] for groups in groupings(passage.tokens)]


# Where the cards lie


def labeled(game: Thieves, typed: TypedDeal) -> list[Passage]:
    """A game with no waste goes through its stock without limit, so a waste is part of that."""
    waste = [passage for passage in typed.passages if passage.label == WASTE and passage.cards]
    if WASTE in game.places or not waste:
        return typed.passages
    stock = [passage for passage in typed.passages if passage.label == STOCK]
    others = [passage for passage in typed.passages if passage.label not in (WASTE, STOCK)]
    tokens = [token for passage in waste + stock for token in passage.tokens]
    return [*others, Passage(STOCK, waste[0].line, tokens)]


def piles(game: Thieves, tableau: Passage, typed: TypedDeal) -> Piles:
    """The piles, and the stock too unless it has a label of its own."""
    cards = tableau.cards
    dealt_to_piles = game.piles * game.height
    stock_is_labeled = STOCK in _labels(typed)
    holds_only_piles = stock_is_labeled or (typed.in_play and len(cards) < len(game.deck))
    if holds_only_piles and (in_mid_game := _in_mid_game(game, tableau, typed.has_header)):
        return _numbered(game, in_mid_game)

    as_dealt = None
    if not holds_only_piles or (len(cards) == dealt_to_piles and not _is_ragged(tableau, typed)):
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


def _in_mid_game(game: Thieves, tableau: Passage, has_header: bool) -> list[Group] | None:
    """Piles of any length, or rows that mark their gaps."""
    *_, groups = groupings(tableau.tokens, plainest=True)
    may_be_rows = {len(group) for group in groups} == {game.piles}
    if may_be_rows and (has_header or len(groups) not in (1, game.piles)):
        return [list(pile) for pile in zip(*groups, strict=True)]
    for groups in groupings(tableau.tokens, plainest=True):
        if len(groups) == game.piles:
            return groups
    return None


def _is_ragged(tableau: Passage, typed: TypedDeal) -> bool:
    """Whether it looks like piles in mid-game, which may happen to hold as many cards as a deal."""
    *_, groups = groupings(tableau.tokens, plainest=True)
    sizes = sizes_of(groups)
    if typed.in_play and any(None in group for group in groups) and len(set(sizes)) > 1:
        return True
    return (typed.in_play or 1 in sizes) and not is_wrapped(sizes)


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
