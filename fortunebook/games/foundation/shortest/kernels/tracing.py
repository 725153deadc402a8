"""Turns the states of a win into the choices of the verdict search."""

from fortunebook.games.foundation.kernels.board import bankable, play, restart
from fortunebook.games.foundation.records import BANK, PLACES, Search
from fortunebook.games.shortest.records import Proof, State
from fortunebook.native.frontier import NONE
from fortunebook.native.toolkit import kernel, view


@kernel
def trace(proof: Proof, search: Search) -> None:
    states = view(proof.frontier.states, proof.frontier.room, proof.children[0])
    last = proof.first
    while states[last].link != NONE:
        last = states[last].link
    search.rules.holding = states[last].has_held
    search.choices.count = 0
    restart(search)

    index = proof.first
    while index != NONE:
        state = states[index]
        if state.moves:
            _choose(search, state.source, state.target)
        _catch_up(proof, search, state)
        index = state.link


@kernel
def _catch_up(proof: Proof, search: Search, state: State) -> None:
    """Bank the cards that the board holds, and the state does not."""
    board = search.board
    place = 0
    while board.left > state.left:
        is_ready = bankable(board, search.rules) & 1 << place
        if is_ready and board.top[place] != proof.piles[state.piles[place]].top:
            _choose(search, place, BANK)
        place = (place + 1) % PLACES


@kernel
def _choose(search: Search, source: int, target: int) -> None:
    choice = search.choices.moves[search.choices.count]
    choice.source = source
    choice.target = target
    search.choices.count += 1
    play(search.board, search.rules, source, target)
