"""How many unmoved cards must move to break deadlocks, in which suits block one another.

If 5C lies on 3S, and 5S lies on 3C, neither covers a card of its own suit. Yet one of them must
move. To count such cards, we solve an easier game exactly: it has only the unmoved cards, and any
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
    KNOWN_PARS,
    MOST_UNMOVED,
    Piles,
    RelaxedGame,
    State,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, highest_bit, inlined, kernel, lowest_bit

_MOST_KNOWN = KNOWN_PARS * 3 // 4


@kernel
def set_up(relaxed: RelaxedGame, piles: Piles, rules: Rules, start: State) -> None:
    """Find the unmoved cards, when the only piles are those of the start and their lower parts."""
    for number in range(1, piles.count + 1):
        pile = piles.numbered[number]
        if pile.top < COLUMN_FLOOR and pile.must_move == piles.numbered[pile.below].must_move:
            relaxed.bit_of[pile.top] = 1
    _number_cards(relaxed, rules)
    for number in range(1, piles.count + 1):
        pile = piles.numbered[number]
        if pile.top < COLUMN_FLOOR:
            pile.unmoved = piles.numbered[pile.below].unmoved | relaxed.bit_of[pile.top]
            pile.over_lower = pile.over_higher = 0  # these majors are counted here
    for place in range(PLACES):
        _note_column(relaxed, piles, start.piles[place])


@kernel
def _number_cards(relaxed: RelaxedGame, rules: Rules) -> None:
    """Give a bit to each marked card. To leave some out only lowers the estimate."""
    count = 0
    for card in range(WORLD + 1):
        bit = 0
        if relaxed.bit_of[card] and count < MOST_UNMOVED:
            bit = 1 << count
            count += 1
        relaxed.bit_of[card] = bit
        if card < FOOL:
            relaxed.chains[card // SUIT_CODES] |= bit
            continue
        if rules.goal == NO_GOAL or card <= rules.goal:
            relaxed.chains[LOW_MAJORS] |= bit
        if rules.goal == NO_GOAL or card >= rules.goal:
            relaxed.chains[HIGH_MAJORS] |= bit


@kernel
def _note_column(relaxed: RelaxedGame, piles: Piles, number: int) -> None:
    """Note what lies above each card. A card that is left alone in its column is in nobody's way,
    and counts as gone, which makes many sets one."""
    pile = piles.numbered[number]
    column = pile.unmoved
    while pile.top < COLUMN_FLOOR:
        below = piles.numbered[pile.below]
        if count_bits(below.unmoved) == 1:
            below.unmoved = 0
        if relaxed.bit_of[pile.top]:
            card = lowest_bit(relaxed.bit_of[pile.top])
            relaxed.above[card] = column & ~pile.unmoved & ~(1 << card)
            relaxed.cleared[card] = column & ~below.unmoved
        pile = below


@inlined
def _next_of_each_chain(relaxed: RelaxedGame, cards: int) -> int:
    due = 0
    for foundation in range(HIGH_MAJORS):
        chain = cards & relaxed.chains[foundation]
        due |= chain & -chain  # its lowest
    chain = cards & relaxed.chains[HIGH_MAJORS]
    if chain:
        due |= 1 << highest_bit(chain)
    return due


@inlined
def _after_banking(relaxed: RelaxedGame, cards: int) -> int:
    """What is left once all is banked that needs no move."""
    before = 0
    while cards != before:
        before = cards
        due = _next_of_each_chain(relaxed, cards)
        while due:
            card = lowest_bit(due)
            is_exposed = cards & relaxed.above[card] == 0
            cards &= ~(relaxed.cleared[card] * is_exposed)
            due &= due - 1
    return cards


@inlined
def _slot_of(relaxed: RelaxedGame, cards: int) -> int:
    slot = scramble(cards) & (KNOWN_PARS - 1)
    while relaxed.known[slot].cards != cards and relaxed.known[slot].cards != 0:
        slot = (slot + 1) & (KNOWN_PARS - 1)
    return slot


@kernel
def fewest_moves(relaxed: RelaxedGame, cards: int) -> int:
    """The par of the easier game. Some chain's next card is banked first, so each is dug out in
    turn. Once the table is full, a new set counts as 0, which is never too high."""
    known = relaxed.known[_slot_of(relaxed, cards)]
    if known.cards == cards or relaxed.count == _MOST_KNOWN:
        return known.moves
    known.cards = cards
    relaxed.count += 1
    fewest = MOST_UNMOVED
    due = _next_of_each_chain(relaxed, cards)
    while due:
        card = lowest_bit(due)
        in_the_way = count_bits(cards & relaxed.above[card])
        if in_the_way < fewest:
            rest = _after_banking(relaxed, cards & ~relaxed.cleared[card])
            fewest = min(fewest, in_the_way + fewest_moves(relaxed, rest))
        due &= due - 1
    known.moves = fewest
    return fewest
