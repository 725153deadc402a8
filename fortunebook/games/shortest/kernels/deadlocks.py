"""How many cards must move to break deadlocks, in which suits block one another.

If 5C lies on 3S, and 5S lies on 3C, neither covers a card of its own suit. Yet one of them must
move. To count such cards, we solve a *relaxed* game exactly. It lacks the cards that must move
anyway, and has any number of free cells, which block nothing. A win of the real game also wins
that one, and moves every card that it puts in a cell. So the relaxed par is never too high.

A card in a free cell is as good as gone, and so is one that is alone in its column. Taking a card
away never makes the relaxed game harder.
"""

from fortunebook.games.shortest.records import (
    MOST_BITS,
    PLACES,
    KnownBounds,
    Proof,
    RelaxedGame,
    RelaxedPosition,
    State,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import (
    copy,
    count_bits,
    highest_bit,
    inlined,
    kernel,
    lowest_bit,
    members,
    view,
)

_NUMBERS_SHIFT = 20  # mixes the parts of a hash


@inlined
def are_broken_in(proof: Proof, state: State, moves: int) -> bool:
    """Whether the relaxed game of this state can be won in so many moves."""
    relaxed = proof.relaxed
    cards = exposed = 0
    for place in range(PLACES):
        number = relaxed.piles[proof.piles[state.piles[place]].relaxed].in_the_way
        cards |= relaxed.piles[number].cards
        exposed |= relaxed.piles[number].top
        relaxed.positions[0].piles[place] = number
        if relaxed.shown.piles[place] != number:
            _show(relaxed, place, number)
    return _is_won_in(relaxed, 0, cards, exposed, moves)


@kernel
def _show(relaxed: RelaxedGame, place: int, number: int) -> None:
    """Note the whereabouts of this pile's cards."""
    relaxed.shown.piles[place] = number
    column = relaxed.piles[number].cards
    while number:
        pile = relaxed.piles[number]
        card = relaxed.cards[lowest_bit(pile.top)]
        card.place = place
        card.rest = relaxed.piles[pile.below].in_the_way
        card.above = column & ~pile.cards
        card.cleared = column & ~relaxed.piles[card.rest].cards
        card.uncovers = relaxed.piles[card.rest].top
        number = pile.below


@inlined
def _due(relaxed: RelaxedGame, cards: int) -> int:
    """The next card of each chain. The subtraction borrows up to the lowest card of each."""
    due = cards & ~((cards | relaxed.lasts) - relaxed.firsts)
    if cards & relaxed.falling:
        due |= 1 << highest_bit(cards & relaxed.falling)
    return due


@inlined
def _bounds_of(relaxed: RelaxedGame, position: RelaxedPosition, cards: int) -> KnownBounds:
    """The slot for a position, which may have another's bounds."""
    numbers = 0
    for place in range(PLACES):
        numbers += position.piles[place]
    known = view(relaxed.known, relaxed.slots, relaxed.like_known)
    return known[scramble(cards ^ numbers << _NUMBERS_SHIFT) & (relaxed.slots - 1)]


@inlined
def _is_same(position: RelaxedPosition, other: RelaxedPosition) -> bool:
    differs = False
    for place in range(PLACES):
        differs |= position.piles[place] != other.piles[place]
    return not differs


@kernel
def _is_won_in(relaxed: RelaxedGame, depth: int, cards: int, exposed: int, moves: int) -> bool:
    """Whether the position at this depth of the stack is won in so many moves.

    After the banking that needs no move, some chain's next card comes first. Each is dug out.
    """
    position = relaxed.positions[depth]
    due = _due(relaxed, cards)
    while due & exposed:
        card = relaxed.cards[lowest_bit(due & exposed)]
        position.piles[card.place] = card.rest
        cards &= ~card.cleared
        exposed |= card.uncovers
        due = _due(relaxed, cards)
    if not cards or not moves:
        return not cards

    known = _bounds_of(relaxed, position, cards)
    least = 0
    most = MOST_BITS
    if _is_same(known.position, position):
        least, most = known.least, known.most
        if not least <= moves < most:
            return moves >= most

    is_won = False
    for first in members(due):
        card = relaxed.cards[first]
        covers = cards & card.above
        moves_left = moves - count_bits(covers)
        if moves_left >= 0 and not covers & due:  # a due cover is better banked than moved
            copy(relaxed.positions[depth + 1], position)
            relaxed.positions[depth + 1].piles[card.place] = card.rest
            rest = cards & ~card.cleared
            is_won = _is_won_in(relaxed, depth + 1, rest, exposed | card.uncovers, moves_left)
            if is_won:
                break

    copy(known.position, position)
    known.least = least if is_won else moves + 1
    known.most = moves if is_won else most
    return is_won
