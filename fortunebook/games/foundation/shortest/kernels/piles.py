"""Numbers the piles as they arise, and works out once what the search needs to know of each.

chain   the cards that one foundation takes, in their order
heir    the next card of a chain
"""

from fortunebook.games.foundation.records import (
    BANKED,
    CELL_FLOOR,
    CODES,
    COLUMN_FLOOR,
    FOOL,
    NO_GOAL,
    SUIT_CODES,
    Rules,
)
from fortunebook.games.foundation.shortest.records import Pile, Piles
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import copy, inlined, kernel

_MAJORS = 4  # as a suit


@inlined
def _suit(card: int) -> int:
    return min(card // SUIT_CODES, _MAJORS)


@kernel
def empty(piles: Piles, floor: int) -> int:
    """The number of the empty pile with this floor. Those are numbered before any other."""
    for number in range(1, piles.count + 1):
        if piles.numbered[number].top == floor:
            return number
    piles.count += 1
    piles.numbered[piles.count].top = floor
    piles.numbered[piles.count].beneath = BANKED
    return piles.count


@inlined
def with_card(piles: Piles, rules: Rules, below: int, card: int) -> int:
    """The number of the pile that this card makes of that one."""
    if not piles.with_card[below * CODES + card]:
        _add(piles, rules, below, card)
    return piles.with_card[below * CODES + card]


@kernel
def _add(piles: Piles, rules: Rules, below: int, card: int) -> None:
    piles.count += 1
    piles.with_card[below * CODES + card] = piles.count
    pile = piles.numbered[piles.count]
    copy(pile, piles.numbered[below])
    pile.hash = scramble(piles.count)
    pile.below = below
    pile.beneath = pile.top
    pile.top = card

    heir = card - 1 if card >= FOOL and card > rules.goal else card + 1
    is_over_lower = is_over_higher = is_over_heir = False
    lower = piles.numbered[below]
    while lower.top < COLUMN_FLOOR:
        if _suit(lower.top) == _suit(card):
            is_over_lower |= lower.top < card
            is_over_higher |= lower.top > card
        is_over_heir |= lower.top == heir
        lower = piles.numbered[lower.below]

    pile.is_worth_holding = _may_host_its_heir(rules, pile) and not is_over_heir
    if _must_move(rules, pile, is_over_lower, is_over_higher):
        pile.must_move += 1
    elif card >= FOOL and rules.goal == NO_GOAL:
        pile.over_lower |= is_over_lower << (card - FOOL)
        pile.over_higher |= is_over_higher << (card - FOOL)


@inlined
def _may_host_its_heir(rules: Rules, pile: Pile) -> bool:
    """Whether holding the top card can pay. The verdict search's board.py gives the reasons."""
    if not rules.may_hold or pile.beneath >= COLUMN_FLOOR:
        return False
    if pile.top >= FOOL:
        return rules.goal != NO_GOAL and pile.top != rules.goal
    is_king = (pile.top + 1) % SUIT_CODES == 0
    return not is_king


@inlined
def _must_move(rules: Rules, pile: Pile, is_over_lower: bool, is_over_higher: bool) -> bool:
    """Whether the top card must move before it is banked, wherever the majors meet.

    It must if it lies above a card that is banked before it. So must a minor in the cell: if its
    turn had come it would be banked, and no other minor can be while it is there.
    """
    card = pile.top
    if card < FOOL:
        return is_over_lower or pile.beneath == CELL_FLOOR
    if rules.goal == NO_GOAL:
        return is_over_lower and is_over_higher
    return (is_over_lower and card <= rules.goal) or (is_over_higher and card >= rules.goal)
