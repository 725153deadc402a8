"""The moves and the banking that a shortest win may need, one card at a time.

When a card is both due and exposed, it is either banked at once or held until it has been built
on. A win that does neither is no shorter than one that banks it at once, and drops its moves.
"""

from fortunebook.games.freecell.kernels.board import CLUBS, EVERY_CARD, hosts_of, safe_after
from fortunebook.games.freecell.records import CELL_FLOOR, COLUMN_FLOOR, COLUMNS, DEALT, PLACES
from fortunebook.games.freecell.shortest.records import Tops
from fortunebook.games.shortest.kernels.states import offer_each_banking, propose
from fortunebook.games.shortest.records import LONGEST, Proof, State
from fortunebook.native.records import Array
from fortunebook.native.toolkit import count_bits, inlined, kernel, lowest_bit, members, where_equal

_SUITS = 4


@inlined
def _due(state: State) -> int:
    """The set of due cards."""
    due = 0
    for suit in range(_SUITS):
        due |= 1 << state.due[suit]
    return due & EVERY_CARD


@inlined
def _safe(state: State) -> int:
    banked = 0
    for suit in range(_SUITS):
        banked |= (CLUBS << suit) & ((1 << state.due[suit]) - 1)
    return safe_after(banked)


@kernel
def list_moves(proof: Proof, tops: Tops, state: State) -> None:
    """Propose every move but idle parking, and those that only change the order of the places."""
    hosts = movable = 0
    for place in range(PLACES):
        card = proof.piles[state.piles[place]].top
        tops.top[place] = card
        movable |= 1 << card & EVERY_CARD
        if place < COLUMNS:
            hosts = movable
    cells, columns = where_equal(tops.top, CELL_FLOOR), where_equal(tops.top, COLUMN_FLOOR)
    is_tight = count_bits(cells) == 1 and not columns
    due = _due(state)
    for source in range(PLACES):
        pile = proof.piles[state.piles[source]]
        if pile.top >= DEALT:
            continue
        card = 1 << pile.top
        may_bank = due >> pile.beneath & 1
        is_idle = is_tight and not _is_of_use(pile.beneath, due, hosts & ~card, movable & ~card)
        if cells and source < COLUMNS and not is_idle:
            propose(proof, state, source, lowest_bit(cells), may_bank)
        if columns and pile.beneath != COLUMN_FLOOR:
            propose(proof, state, source, lowest_bit(columns), may_bank)
        for host in members(hosts_of(card) & hosts):
            propose(proof, state, source, lowest_bit(where_equal(tops.top, host)), may_bank)


@inlined
def _is_of_use(uncovered: int, due: int, hosts: int, movable: int) -> bool:
    """Whether a next move could be of what the last free cell uncovers, or onto it.

    If not, that parking is idle. The next move of a solution then either moves the parked card on,
    which it could have done directly, or touches neither place, and could have come first.
    """
    card = 1 << uncovered
    can_move = card & due | hosts_of(card) & hosts
    can_host = card & hosts_of(movable)
    return uncovered == COLUMN_FLOOR or can_move | can_host != 0


@inlined
def settle(proof: Proof, tops: Tops, states: Array, child: State, may_bank: bool) -> None:
    offer_each_banking(
        proof, tops, states, child, may_bank, _bankable, _is_unsafe, _turn_due, _describe
    )


@inlined
def _bankable(proof: Proof, _: Tops, state: State) -> int:
    due = _due(state)
    places = 0
    for place in range(PLACES):
        places |= (due >> proof.piles[state.piles[place]].top & 1) << place
    return places


@inlined
def _is_unsafe(proof: Proof, _: Tops, state: State, place: int) -> bool:
    return not _safe(state) >> proof.piles[state.piles[place]].top & 1


@inlined
def _turn_due(due: Array, banked: int) -> None:
    due[banked % _SUITS] += _SUITS


@inlined
def _describe(proof: Proof, _: Tops, state: State) -> None:
    state.awaited = _awaited(proof, state) if state.held else 0
    state.variant = 0


@kernel
def _awaited(proof: Proof, state: State) -> int:
    """How many held cards must move, if holding them is to pay. No other count has a due card.

    One in a cell hosts nothing there. One that is alone in its column hosts no more than the empty
    column would. And one that has become safe was held for nothing, so no win is sought from here.
    """
    safe = _safe(state)
    count = 0
    for place in members(state.held):
        pile = proof.piles[state.piles[place]]
        if safe >> pile.top & 1:
            return LONGEST + 1
        count += pile.beneath >= DEALT
    return count
