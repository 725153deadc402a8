"""Foundation's moves and banking: those of the verdict search, whose rules keep a shortest win.

heir    the next card of a chain
slide   a move between the cell and a center that is a free cell

Such a center and the cell differ only when a minor is banked. A solution can be played with the two
exchanged, at the cost of one slide, just before it next banks a minor. So the search gives both the
same floor, and positions that differ by that exchange are variants of one.
"""

from fortunebook.games.foundation.kernels.board import bankable, is_next, turn_due, where_next
from fortunebook.games.foundation.kernels.moves import list_useful_moves
from fortunebook.games.foundation.records import (
    BANKED,
    CELL,
    CELL_FLOOR,
    CENTER,
    COLUMN_FLOOR,
    FOOL,
    FOUNDATIONS,
    NO_GOAL,
    PLACES,
    SUIT_CODES,
    Board,
    Rules,
    Search,
)
from fortunebook.games.shortest.kernels.states import offer_each_banking, propose
from fortunebook.games.shortest.records import Proof, State
from fortunebook.native.records import Array
from fortunebook.native.toolkit import inlined, kernel, members


@inlined
def _show(proof: Proof, search: Search, state: State) -> None:
    """Put this state's tops on `search.board`. The rules for moves read no more."""
    for place in range(PLACES):
        pile = proof.piles[state.piles[place]]
        search.board.top[place] = pile.top
        search.board.beneath[place] = min(pile.beneath, BANKED)
    if search.board.top[CELL] >= COLUMN_FLOOR:
        search.board.top[CELL] = CELL_FLOOR
    else:
        search.board.beneath[CELL] = CELL_FLOOR
    for foundation in range(FOUNDATIONS):
        search.board.due[foundation] = state.due[foundation]


@kernel
def list_moves(proof: Proof, search: Search, state: State) -> None:
    """A held card stays, even while the cell is in use. `candidate_moves` says why."""
    board, rules, options = search.board, search.rules, search.options
    _show(proof, search, state)
    list_useful_moves(board, rules, options)
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        if state.held >> source & 1:
            continue
        if rules.may_hold and _is_idle_slide(board, rules, source, target):
            continue
        may_bank = is_next(board, rules, board.beneath[source])
        may_bank |= source == CELL and where_next(board, rules, board.top) != 0
        propose(proof, state, source, target, may_bank)


@inlined
def _is_idle_slide(board: Board, rules: Rules, source: int, target: int) -> bool:
    """Whether it is a slide that lets no minor be banked at once. That can wait until it does."""
    if source < CENTER or target < CENTER:
        return False
    return source == CENTER or not where_next(board, rules, board.top)


@inlined
def settle(proof: Proof, search: Search, states: Array, child: State, may_bank: bool) -> None:
    offer_each_banking(
        proof, search, states, child, may_bank, _bankable, _may_host_heir, turn_due, _describe
    )


@inlined
def _bankable(proof: Proof, search: Search, state: State) -> int:
    _show(proof, search, state)
    return bankable(search.board, search.rules)


@inlined
def _may_host_heir(proof: Proof, search: Search, state: State, place: int) -> bool:
    """Whether holding the top card can pay. The verdict search's board.py gives the reasons."""
    rules, pile = search.rules, proof.piles[state.piles[place]]
    card = pile.top
    if not rules.may_hold or pile.beneath >= COLUMN_FLOOR:
        return False
    if card >= FOOL and (rules.goal == NO_GOAL or card == rules.goal):
        return False
    if card < FOOL and (card + 1) % SUIT_CODES == 0:
        return False  # a king
    heir = card - 1 if card >= FOOL and card > rules.goal else card + 1
    while pile.below and pile.top != heir:
        pile = proof.piles[pile.below]
    return pile.top != heir


@inlined
def _describe(proof: Proof, search: Search, state: State) -> None:
    """A minor in the cell must move: if its turn had come it would be banked, and no other minor
    can be while it is there."""
    state.variant = proof.piles[state.piles[CELL]].top
    state.awaited = _awaited(proof, search, state) + (state.variant < FOOL)


@inlined
def _awaited(proof: Proof, search: Search, state: State) -> int:
    """How many cards must be built on the held ones, if holding them is to pay. Each must go on
    and then come off, and the estimate's other counts have one of those moves at most.

    A minor is held only to host its heir. A major's heir could as well be banked, and so could the
    next, unless the run on it is to host the goal. So all the majors as far as the goal must come.
    """
    count = 0
    for place in members(state.held):
        card = proof.piles[state.piles[place]].top
        count += 1 if card < FOOL else abs(search.rules.goal - card)
    return count
