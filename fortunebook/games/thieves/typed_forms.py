"""How a deal of the family may be typed: the piles, as columns or as rows, and then the stock."""

from itertools import accumulate

from fortunebook.cards import ACE
from fortunebook.games.thieves.rules import Thieves
from fortunebook.lexicon import passages
from fortunebook.lexicon.passages import Group, Passage, Piles, Typed, cards_of, sizes_of
from fortunebook.lexicon.tokens import UNSEEN, Kind, Token, count
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Position

_MOST_OF_ONE_DECK = 62  # cards, with room for slips


def likeness(game: Thieves, typed: Typed) -> int:
    """The family has a stock, or French suits and next to no majors. Its shape tells the game."""
    labels = {passage.label for passage in typed.passages}
    cards = [token for passage in typed.passages for token in passage.cards]
    french = sum(token.suit_name in game.suit_names[0] for token in cards + typed.tops)
    minors = count(cards + typed.tops, Kind.MINOR)
    majors = len(cards + typed.tops) - minors > 3 or any(t.kind != Kind.MINOR for t in typed.tops)
    ordinary = french > 0.8 * minors and not majors and not labels & {CENTER, CELL}
    if not ordinary and not labels & {STOCK, WASTE}:
        return 0
    tops = sorted((top.suit_name, top.rank) for top in typed.tops)
    in_full = len(tops) > 8 or (
        len(tops) > 4 and all(r == ACE or (s, r - 1) in tops for s, r in tops)
    )
    banked = len(tops) if in_full else sum(rank for _, rank in tops)
    unseen = sum(token.text == UNSEEN for passage in typed.passages for token in passage.tokens)
    names = [(token.rank, token.suit_name) for token in cards]
    doubled = len(cards) + banked + unseen > _MOST_OF_ONE_DECK or len(names) - len(set(names)) > 3
    if typed.is_narrow:
        has_waste = WASTE in labels or unseen > 0
        if WASTE in game.places:
            fits_places = has_waste or game.title.lower() in typed.title.lower()
        else:
            fits_places = not has_waste
        if doubled != (game.decks > 1):
            return 2
        return 4 if fits_places else 3
    typed = typed._replace(
        in_play=bool(typed.tops) or any(p.cards for p in typed.passages if p.label == WASTE)
    )
    found = _laid_out(game, typed)
    piled = [found.get(place, []) for place in game.tableau]
    signs = (
        doubled == (game.decks > 1),
        bool(found) and found.keys() <= set(game.places),
        all(_is_built(pile[game.height - 1 :]) for pile in piled),
        any(_is_divided_just_so(game, passage) for passage in typed.passages),
        game.tableau[-1] in found,
        typed.in_play or all(len(pile) == game.height for pile in piled),
        game.first_format == 1,  # a text with too little to go on stays the game that it was
    )
    return 2 + sum(sign << at for at, sign in enumerate(reversed(signs)))


def _is_divided_just_so(game: Thieves, passage: Passage) -> bool:
    stock = len(game.deck) - game.piles * game.height
    shapes = [game.height] * game.piles, [game.piles] * game.height
    found = ([size for size in sizes_of(groups) if size] for groups in passage.groupings())
    return any(sizes in (shape, [*shape, stock]) for sizes in found for shape in shapes)


def _is_built(pile: list[Token]) -> bool:
    return [token.rank for token in pile] == [pile[0].rank - at for at in range(len(pile))]


def _laid_out(game: Thieves, typed: Typed) -> Piles:
    found: Piles = {}
    for passage in typed.passages:
        try:
            if passage.label in (passages.TABLEAU, passages.SOLVITAIRE) or len(typed.passages) == 1:
                found |= piles(game, passage, typed) if passage.cards else {}
            elif passage.cards or passage.label.isdecimal():
                found[passage.label] = passage.cards
        except passages.Unreadable:
            return {}
    return found


def doubt(game: Thieves, position: Position) -> str | None:
    if game.width:
        return None
    undealt = len(position[STOCK] + position.piles.get(WASTE, ()))
    if undealt > (dealt := len(game.deck) - game.piles * game.height):
        return f"{undealt} cards lie outside the piles, but the stock starts with {dealt}"
    empty = sum(not position[place] for place in game.tableau)
    return (
        "empty piles would have been filled" if game.forced_fill and undealt and empty > 1 else None
    )


def labeled(typed: Typed) -> list[Passage]:
    return typed.passages


def piles(game: Thieves, tableau: Passage, typed: Typed) -> Piles:
    """The piles, and the stock too unless it has a label of its own."""
    cards, size = tableau.cards, game.piles * game.height
    is_apart = any(passage.label == STOCK for passage in typed.passages)
    if is_apart or (typed.in_play and len(cards) < len(game.deck)):
        for groups in tableau.groupings(plainest=True):
            if len(groups) == game.piles:
                return dict(zip(game.tableau, map(cards_of, groups), strict=True))
        columns = _as_dealt(game, tableau) if len(cards) == size else None
    else:
        columns = _as_dealt(game, tableau)
    if columns:
        stock = {} if is_apart else {STOCK: cards[size:]}
        return dict(zip(game.tableau, map(cards_of, columns), strict=True)) | stock
    raise tableau.misshapen(
        f"For {game.title}, give the {game.piles} piles, then |, then the stock; or label them "
        "'tableau:' and 'stock:'. In mid-game, label each pile, as in '3: 9H 8H'"
    )


def _as_dealt(game: Thieves, tableau: Passage) -> list[Group] | None:
    """The piles, if the cards start with them one by one or row by row."""
    cards, across, height = tableau.cards, game.piles, game.height
    sizes = [[size for size in sizes_of(groups) if size] for groups in tableau.groupings()]
    if height == 1:
        ends = {end for each in sizes for end in accumulate(each)}
        first_of_two = next(
            (each[0] for each in sizes if len(each) == 2 and sum(each) > across), across
        )
        fits = (across in ends or ends <= {len(cards)}) and first_of_two == across <= len(cards)
        return [[card] for card in cards[:across]] if fits else None
    if any(each[:across] == [height] * across for each in sizes):
        return [list(cards[at * height :][:height]) for at in range(across)]
    if any(each[:height] == [across] * height for each in sizes):
        return [list(cards[at : across * height : across]) for at in range(across)]
    return None
