"""The simulated player that grades studies. It looks two moves ahead, and takes none back."""

from fortunebook.games.studies.kernels.board import advance, list_moves
from fortunebook.games.studies.kernels.looks import promise
from fortunebook.games.studies.records import GAMES_PLAYED, NOTHING, Inquiry, Search
from fortunebook.native.randomness import below
from fortunebook.native.toolkit import inlined, kernel

_WHIM = 24  # up to this much is added to the promise of each move
_PATIENCE = 40  # moves


@inlined
def _was_visited(inquiry: Inquiry, count: int, hashed: int) -> bool:
    for at in range(count):  # noqa: SIM110 (a kernel has no generators)
        if inquiry.visited[at] == hashed:
            return True
    return False


@inlined
def _wins(search: Search, inquiry: Inquiry) -> bool:
    """One game: it takes what looks best, give or take a whim, and never repeats a position."""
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
            score = promise(search, inquiry.board, options.moves[at]) + below(inquiry.chance, _WHIM)
            is_new = not _was_visited(inquiry, played + 1, search.glimpse.hash)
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
    inquiry.wins = 0
    for _ in range(GAMES_PLAYED):
        inquiry.wins += _wins(search, inquiry)
        if inquiry.wins > inquiry.most_wins:
            return
