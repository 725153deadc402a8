"""The simulated player that grades studies. It looks at each move, and no further."""

from fortunebook.games.studies.kernels.board import advance, list_moves
from fortunebook.games.studies.kernels.looks import appeal
from fortunebook.games.studies.records import GAMES_PLAYED, NOTHING, Inquiry, Search
from fortunebook.native.randomness import below
from fortunebook.native.toolkit import inlined, kernel

_WHIM = 40  # up to this much is added to the appeal of each move
_PATIENCE = 60  # moves


@inlined
def _was_visited(inquiry: Inquiry, count: int, hashed: int) -> bool:
    for at in range(count):  # noqa: SIM110 (a kernel has no generators)
        if inquiry.visited[at] == hashed:
            return True
    return False


@inlined
def _wins_carelessly(search: Search, inquiry: Inquiry) -> bool:
    """One game of a player who takes what looks good, give or take a whim, and never goes back."""
    inquiry.board = inquiry.start
    options = inquiry.options
    for played in range(_PATIENCE):
        if not inquiry.board.left:
            return True
        inquiry.visited[played] = inquiry.board.hash
        list_moves(inquiry.board, search.rules, options)
        chosen = NOTHING
        best = 0
        for at in range(options.count):
            score = appeal(search, inquiry.board, options.moves[at]) + below(inquiry.chance, _WHIM)
            is_new = not _was_visited(inquiry, played + 1, search.trial.hash)
            if is_new and (chosen == NOTHING or score > best):
                chosen = options.moves[at]
                best = score
        if chosen == NOTHING:
            return False
        advance(inquiry.board, search.rules, chosen)
    return False


@kernel
def play_games(search: Search, inquiry: Inquiry) -> None:
    inquiry.chance.state = 0
    inquiry.careless_wins = 0
    for _ in range(GAMES_PLAYED):
        inquiry.careless_wins += _wins_carelessly(search, inquiry)
