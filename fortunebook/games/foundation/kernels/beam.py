"""Shortens a win with a beam: a breadth-first search that keeps only the best of each layer. A
beam can miss a win, so every layer also keeps the position that the old choices reach. The result
is therefore never longer.
"""

from fortunebook.games.foundation.kernels.board import may_lead_to_banking, play, restart
from fortunebook.games.foundation.kernels.estimate import appraise, estimate_after
from fortunebook.games.foundation.kernels.moves import list_useful_moves
from fortunebook.games.foundation.records import (
    BANK,
    BEAM_SCORES,
    BEAM_SLOTS,
    BEAM_TRAIL,
    BEAM_WIDTH,
    Beam,
    Board,
    Search,
)
from fortunebook.native.frontier import NONE
from fortunebook.native.toolkit import Stop, inlined, kernel, stopped

_LOWEST_ESTIMATE = -2048


@kernel
def run_beam(search: Search, beam: Beam, width: int, stop: Stop) -> None:
    """Replace the search's choices by fewer, if a beam of this width finds a way."""
    width = min(width, BEAM_WIDTH, BEAM_TRAIL // (search.choices.count + 1))
    for slot in range(BEAM_SLOTS):
        beam.seen[slot] = 0
    beam.trail_count = 0
    restart(search)
    beam.boards[0] = search.board
    layer, size = 0, 1
    for depth in range(search.choices.count - 1):
        beam.candidate_count = 0
        for score in range(BEAM_SCORES):
            beam.with_score[score] = NONE
        for parent in range(layer, layer + size):
            if _propose_moves(search, beam, parent):
                _trace(search, beam, beam.boards[parent])
                return
        if stopped(stop):
            return
        guide = search.choices.moves[depth]
        following = BEAM_WIDTH - layer
        _advance(search, beam, layer, guide.source, guide.target, following)
        _record(beam, beam.boards[following])
        layer, size = following, _fill_layer(search, beam, following, width)


@kernel
def _propose_moves(search: Search, beam: Beam, parent: int) -> bool:
    """File the moves of a board by their estimates. True if one wins, as `search.board` shows."""
    board, options, rules, weights = beam.boards[parent], search.options, search.rules, beam.weights
    appraise(weights, rules.goal, board, beam.appraisal)
    list_useful_moves(board, rules, options)
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        estimate = 0
        if target != BANK:
            estimate = estimate_after(weights, board, beam.appraisal, source, target)
        if may_lead_to_banking(board, rules, source, target):
            search.board = board
            play(search.board, rules, source, target)
            if search.board.left == 0:
                return True
            if search.board.left < board.left:
                estimate = appraise(weights, rules.goal, search.board, beam.child_appraisal)
        estimate -= source == board.source and target == board.target  # a run wins a tie
        score = min(max(estimate - _LOWEST_ESTIMATE, 0), BEAM_SCORES - 1)
        candidate = beam.candidates[beam.candidate_count]
        candidate.parent, candidate.source, candidate.target = parent, source, target
        candidate.link = beam.with_score[score]
        beam.with_score[score] = beam.candidate_count
        beam.candidate_count += 1
    return False


@kernel
def _fill_layer(search: Search, beam: Beam, layer: int, width: int) -> int:
    """Fill a layer, after its first board, with the best candidates not seen before.

    Boards that have dug out the same cards differ little, so only a few of them get a place.
    """
    size, most_alike = 1, 16 + width // 128
    for dug in range(len(beam.alike)):
        beam.alike[dug] = 0
    for score in range(BEAM_SCORES):
        index = beam.with_score[score]
        while index != NONE:
            if size == width:
                return size
            move = beam.candidates[index]
            _advance(search, beam, move.parent, move.source, move.target, layer + size)
            board = beam.boards[layer + size]
            is_new = beam.seen[board.hash & (BEAM_SLOTS - 1)] != board.hash
            if is_new and beam.alike[board.dug] < most_alike:
                beam.alike[board.dug] += 1
                _record(beam, board)
                size += 1
            index = move.link
    return size


@inlined
def _advance(search: Search, beam: Beam, parent: int, source: int, target: int, to: int) -> None:
    beam.boards[to] = beam.boards[parent]
    play(beam.boards[to], search.rules, source, target)


@inlined
def _record(beam: Beam, board: Board) -> None:
    """Note the move that made this board. In the beam, `link` is a board's place in the trail."""
    beam.seen[board.hash & (BEAM_SLOTS - 1)] = board.hash
    move = beam.trail[beam.trail_count]
    move.parent, move.source, move.target = board.link, board.source, board.target
    board.link = beam.trail_count
    beam.trail_count += 1


@kernel
def _trace(search: Search, beam: Beam, parent: Board) -> None:
    choices, won = search.choices, search.board
    choices.count = won.depth
    last = choices.moves[parent.depth]
    last.source, last.target = won.source, won.target
    index = parent.link
    for depth in range(parent.depth - 1, -1, -1):
        move = beam.trail[index]
        choices.moves[depth].source, choices.moves[depth].target = move.source, move.target
        index = move.parent
