"""How many of the tangle's cards must move, because the chains are in one another's way.

If 5C lies on 3S, and 5S lies on 3C, neither covers a card of its own suit. Yet one of them must
move. To count such cards, we solve an easier game exactly: it has only the tangle's cards, and any
number of free cells, which block nothing. A win of the real game also wins that one, and moves
every card that it puts in a cell. So the easier game's par is never too high.

A card in a free cell is as good as gone, so a position of that game is just a set of cards. Taking
a card away never makes it harder.
"""

from fortunebook.games.foundation.records import (
    COLUMN_FLOOR,
    FOOL,
    HIGH_MAJORS,
    LOW_MAJORS,
    NO_GOAL,
    PLACES,
    SUIT_CODES,
    WORLD,
    Rules,
)
from fortunebook.games.foundation.shortest.records import (
    MOST_TANGLED,
    TANGLE_SLOTS,
    Piles,
    State,
    Tangle,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, highest_bit, inlined, kernel, lowest_bit

_MOST_KNOWN = TANGLE_SLOTS * 3 // 4


@kernel
def set_up(tangle: Tangle, piles: Piles, rules: Rules, start: State) -> None:
    """Find the tangle, when the only piles are those of the start and their lower parts."""
    for number in range(1, piles.count + 1):
        pile = piles.numbered[number]
        if pile.top < COLUMN_FLOOR and pile.must_move == piles.numbered[pile.below].must_move:
            tangle.bit_of[pile.top] = 1
    _number_cards(tangle, rules)
    for number in range(1, piles.count + 1):
        pile = piles.numbered[number]
        if pile.top < COLUMN_FLOOR:
            pile.tangled = piles.numbered[pile.below].tangled | tangle.bit_of[pile.top]
            pile.over_lower = pile.over_higher = 0  # the tangle answers for these majors
    for place in range(PLACES):
        _note_column(tangle, piles, start.piles[place])


@kernel
def _number_cards(tangle: Tangle, rules: Rules) -> None:
    """Give a bit to each marked card. To leave some out only lowers the estimate."""
    count = 0
    for card in range(WORLD + 1):
        bit = 0
        if tangle.bit_of[card] and count < MOST_TANGLED:
            bit = 1 << count
            count += 1
        tangle.bit_of[card] = bit
        if card < FOOL:
            tangle.chains[card // SUIT_CODES] |= bit
            continue
        if rules.goal == NO_GOAL or card <= rules.goal:
            tangle.chains[LOW_MAJORS] |= bit
        if rules.goal == NO_GOAL or card >= rules.goal:
            tangle.chains[HIGH_MAJORS] |= bit


@kernel
def _note_column(tangle: Tangle, piles: Piles, number: int) -> None:
    """Note what lies above each card. A card that is left alone in its column is in nobody's way,
    and counts as gone, which makes many sets one."""
    pile = piles.numbered[number]
    column = pile.tangled
    while pile.top < COLUMN_FLOOR:
        below = piles.numbered[pile.below]
        if count_bits(below.tangled) == 1:
            below.tangled = 0
        if tangle.bit_of[pile.top]:
            card = lowest_bit(tangle.bit_of[pile.top])
            tangle.above[card] = column & ~pile.tangled & ~(1 << card)
            tangle.cleared[card] = column & ~below.tangled
        pile = below


@inlined
def _next_of_each_chain(tangle: Tangle, cards: int) -> int:
    due = 0
    for foundation in range(HIGH_MAJORS):
        chain = cards & tangle.chains[foundation]
        due |= chain & -chain  # its lowest
    chain = cards & tangle.chains[HIGH_MAJORS]
    if chain:
        due |= 1 << highest_bit(chain)
    return due


@inlined
def _after_banking(tangle: Tangle, cards: int) -> int:
    """What is left once all is banked that needs no move."""
    before = 0
    while cards != before:
        before = cards
        due = _next_of_each_chain(tangle, cards)
        while due:
            card = lowest_bit(due)
            is_exposed = cards & tangle.above[card] == 0
            cards &= ~(tangle.cleared[card] * is_exposed)
            due &= due - 1
    return cards


@inlined
def _slot_of(tangle: Tangle, cards: int) -> int:
    slot = scramble(cards) & (TANGLE_SLOTS - 1)
    while tangle.known[slot].cards != cards and tangle.known[slot].cards != 0:
        slot = (slot + 1) & (TANGLE_SLOTS - 1)
    return slot


@kernel
def fewest_moves(tangle: Tangle, cards: int) -> int:
    """The par of the easier game. Some chain's next card is banked first, so each is dug out in
    turn. Once the table is full, a new set counts as 0, which is never too high."""
    known = tangle.known[_slot_of(tangle, cards)]
    if known.cards == cards or tangle.count == _MOST_KNOWN:
        return known.moves
    known.cards = cards
    tangle.count += 1
    fewest = MOST_TANGLED
    due = _next_of_each_chain(tangle, cards)
    while due:
        card = lowest_bit(due)
        in_the_way = count_bits(cards & tangle.above[card])
        if in_the_way < fewest:
            rest = _after_banking(tangle, cards & ~tangle.cleared[card])
            fewest = min(fewest, in_the_way + fewest_moves(tangle, rest))
        due &= due - 1
    known.moves = fewest
    return fewest
