"""Numbers the piles as they arise, and works out once what the search needs to know of each."""

from fortunebook.games.shortest.records import (
    CODES,
    MOST_CHILDREN,
    MOST_PILES,
    NO_CODE,
    Numbering,
    Pile,
    Proof,
    RelaxedGame,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.records import Array
from fortunebook.native.toolkit import inlined, kernel


@kernel
def forget(proof: Proof) -> None:
    """Leave only number 0: no pile of the real game, and the empty one of the relaxed game."""
    proof.numbering.count = proof.relaxed.numbering.count = -1
    _next_number(proof.numbering)
    nothing = proof.relaxed.piles[_next_number(proof.relaxed.numbering)]
    nothing.cards = nothing.top = nothing.below = nothing.in_the_way = 0


@inlined
def are_too_many(proof: Proof) -> bool:
    """Whether the next expansion might find no number free. The relaxed game has fewer piles."""
    return proof.numbering.count + MOST_CHILDREN >= MOST_PILES


@inlined
def _next_number(numbering: Numbering) -> int:
    numbering.count += 1
    for card in range(CODES):
        numbering.with_card[numbering.count * CODES + card] = 0
    return numbering.count


@kernel
def empty(proof: Proof, floor: int) -> int:
    """The number of the empty pile with this floor. Those are numbered before any other."""
    for number in range(1, proof.numbering.count + 1):
        if proof.piles[number].top == floor:
            return number
    number = _next_number(proof.numbering)
    pile = proof.piles[number]
    pile.hash = pile.below = pile.relaxed = pile.must_move = pile.may_deadlock = 0
    pile.top = floor
    pile.beneath = NO_CODE
    return number


@inlined
def with_card(proof: Proof, below: int, card: int) -> int:
    """The number of the pile that this card makes of that one."""
    if not proof.numbering.with_card[below * CODES + card]:
        _add(proof, below, card)
    return proof.numbering.with_card[below * CODES + card]


@kernel
def _add(proof: Proof, below: int, card: int) -> None:
    number = _next_number(proof.numbering)
    proof.numbering.with_card[below * CODES + card] = number
    pile, lower = proof.piles[number], proof.piles[below]
    pile.hash = scramble(number)
    pile.below = below
    pile.top = card
    pile.beneath = lower.top
    pile.relaxed = lower.relaxed
    pile.must_move = lower.must_move
    pile.may_deadlock = False
    if _must_move(proof.task.cards, proof.piles, pile):
        pile.must_move += 1
    elif proof.task.cards[card].bit and (proof.task.counts_builds or not proof.is_laid_out):
        pile.relaxed = _relaxed_with(proof.relaxed, lower.relaxed, card, proof.task.cards[card].bit)
        pile.may_deadlock = lower.relaxed != 0


@inlined
def _must_move(cards: Array, piles: Array, pile: Pile) -> bool:
    """Whether the top card lies above a card that is banked before it.

    If its suit is banked from both ends, then one of a lower and a higher card is.
    """
    card = cards[pile.top]
    is_over_lower = is_over_higher = False
    lower = piles[pile.below]
    while lower.below:
        if cards[lower.top].suit == card.suit:
            is_over_lower |= lower.top < pile.top
            is_over_higher |= lower.top > pile.top
        lower = piles[lower.below]
    if is_over_lower and (is_over_higher or card.follows_lower):
        return True
    return is_over_higher and card.follows_higher != 0


@inlined
def _relaxed_with(relaxed: RelaxedGame, below: int, card: int, bit: int) -> int:
    numbering = relaxed.numbering
    if not numbering.with_card[below * CODES + card]:
        number = _next_number(numbering)
        numbering.with_card[below * CODES + card] = number
        pile = relaxed.piles[number]
        pile.cards = relaxed.piles[below].cards | bit
        pile.top = bit
        pile.below = below
        pile.in_the_way = number if below else 0
    return numbering.with_card[below * CODES + card]
