"""The simulated player that grades studies. It looks two moves ahead, and takes none back."""

from fortunebook.games.studies.kernels.board import advance, list_moves
from fortunebook.games.studies.kernels.looks import promise
from fortunebook.games.studies.records import (
    GAMES_PLAYED,
    JUDGMENTS,
    NOTHING,
    Candidate,
    Judgment,
    Search,
)
from fortunebook.native.randomness import below, scramble
from fortunebook.native.toolkit import copy, inlined, kernel

_NOISE = 24  # up to this much is added to the promise of each move
_GAMES_TO_A_HASTY_ONE = 3  # in the others, it is careful
_PATIENCE = 40  # moves


@inlined
def _was_visited(candidate: Candidate, count: int, hashed: int) -> bool:
    for at in range(count):  # noqa: SIM110 (a kernel has no generators)
        if candidate.visited[at] == hashed:
            return True
    return False


@inlined
def _judgment(search: Search, candidate: Candidate, move: int) -> Judgment:
    """Its games come to the same few positions again and again, so it remembers."""
    question = scramble(candidate.board.hash ^ (move << 1 | search.is_careful))
    judgment = candidate.judgments[question & (JUDGMENTS - 1)]
    if judgment.question != question:
        judgment.question = question
        judgment.promise = promise(search, candidate.board, move)
        judgment.outcome = search.after_move.hash
    return judgment


@inlined
def _wins(search: Search, candidate: Candidate) -> bool:
    """One game: it takes what looks best, give or take some noise, and never repeats a position."""
    copy(candidate.board, candidate.start)
    options = candidate.options
    for played in range(_PATIENCE):
        if not candidate.board.left:
            return True
        candidate.visited[played] = candidate.board.hash
        list_moves(candidate.board, search.rules, options)
        chosen = NOTHING
        best = 0
        for at in range(options.count):
            judgment = _judgment(search, candidate, options.moves[at])
            score = judgment.promise + below(candidate.chance, _NOISE)
            is_new = not _was_visited(candidate, played + 1, judgment.outcome)
            if is_new and (chosen == NOTHING or score > best):
                chosen = options.moves[at]
                best = score
        if chosen == NOTHING:
            return False
        advance(candidate.board, search.rules, chosen)
    return False


@kernel
def play_games(search: Search, candidate: Candidate) -> None:
    candidate.chance.state = 0
    candidate.wins = 0
    for slot in range(JUDGMENTS):
        candidate.judgments[slot].question = 0
    for game in range(GAMES_PLAYED):
        search.is_careful = game % _GAMES_TO_A_HASTY_ONE != 0
        candidate.wins += _wins(search, candidate)
        if candidate.wins > candidate.most_wins:
            break
    search.is_careful = False
