"""The compiled twin of `shapes.deal`. It leaves out the last draws, which only name the suits."""

from fortunebook.games.studies.kernels.board import as_set
from fortunebook.games.studies.records import (
    FOUNDATION,
    LEAST_OF_A_SUIT,
    MOST_OF_A_SUIT,
    NOTHING,
    PILES,
    STOCK,
    WASTE,
    Board,
    CodedShape,
    Rules,
)
from fortunebook.native.randomness import below, shuffle
from fortunebook.native.records import Array, Deals
from fortunebook.native.toolkit import inlined, kernel


@inlined
def _draw_sizes(shape: CodedShape, deals: Deals) -> None:
    for suit in range(shape.suits):
        shape.sizes[suit] = LEAST_OF_A_SUIT
    spare = shape.cards - shape.majors - LEAST_OF_A_SUIT * shape.suits
    while spare:
        suit = below(deals.chance, shape.suits)
        if shape.sizes[suit] < MOST_OF_A_SUIT:
            shape.sizes[suit] += 1
            spare -= 1


@inlined
def _list_cards(shape: CodedShape, deals: Deals, rules: Rules) -> None:
    """Suit by suit, and then the majors."""
    count = 0
    for suit in range(shape.suits):
        for _ in range(shape.sizes[suit]):
            deals.cards[count] = 1 + count + suit
            count += 1
    rules.majors = 0
    for at in range(count, shape.cards):
        deals.cards[at] = 1 + at + shape.suits
        rules.majors |= as_set(deals.cards[at])


@inlined
def _stack(board: Board, place: int, cards: Array) -> None:
    beneath = NOTHING
    for card in cards:
        board.under[card] = beneath
        board.left |= as_set(card)
        beneath = card
    board.exposed[place] |= as_set(beneath)


@kernel
def deal(shape: CodedShape, deals: Deals, rules: Rules, board: Board) -> None:
    """Lay out the present deal."""
    deals.chance.state = deals.number
    _draw_sizes(shape, deals)
    _list_cards(shape, deals, rules)
    cards = deals.cards[: shape.cards]
    shuffle(deals.chance, cards)

    board.left = 0
    for place in range(FOUNDATION):
        board.exposed[place] = 0
    in_piles = shape.cards - shape.waste - shape.stock
    start = 0
    for pile in range(shape.piles):
        end = start + (in_piles + shape.piles - 1 - pile) // shape.piles
        _stack(board, PILES, cards[start:end])
        start = end
    stock_start = in_piles + shape.waste
    _stack(board, WASTE, cards[in_piles:stock_start])
    if rules.free_stock:
        for at in range(stock_start, shape.cards):
            _stack(board, STOCK, cards[at : at + 1])
    else:
        _stack(board, STOCK, cards[stock_start:])
