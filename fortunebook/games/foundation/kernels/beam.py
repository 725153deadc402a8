"""Shortens a win with a beam: a breadth-first search that keeps only the best of each layer. A
beam can miss a win, so every layer also keeps the position that the old choices reach. The result
is therefore never longer.
"""

from fortunebook.games.foundation.kernels.board import (
    HASH_OF_CARD_ON,
    NOWHERE,
    hash_after,
    is_break,
    may_lead_to_banking,
    next_to_settle,
    restart,
    shift,
)
from fortunebook.games.foundation.kernels.estimate import appraise, estimate_after, forget
from fortunebook.games.foundation.kernels.moves import list_useful_moves
from fortunebook.games.foundation.records import (
    ALIKE,
    BANK,
    BANKED,
    BEAM_SCORES,
    BEAM_SLOTS,
    BEAM_TRAIL,
    BEAM_WIDTH,
    COLUMN_FLOOR,
    PLACES,
    Beam,
    Board,
    Node,
    Rules,
    Search,
)
from fortunebook.native.frontier import NONE
from fortunebook.native.toolkit import Entry, Stop, copy, inlined, kernel, only_if, stopped

_LOWEST_ESTIMATE = -1024
_MOST_ALIKE = 32
_SAME_SOURCE = 12  # the credit for digging on where the last move did
_ENDING = 20  # so many moves before the end, the beam starts to narrow
_FIRST_SHARE = 16  # the first beam is so many times narrower


@Entry
def shorten(search: Search, beam: Beam, stop: Stop) -> None:
    """Improve the win that `decide` left. A narrow beam first gives the wide one a better guide."""
    _run_beam(search, beam, beam.width // _FIRST_SHARE + 1, stop)
    _run_beam(search, beam, beam.width, stop)


@kernel
def _run_beam(search: Search, beam: Beam, width: int, stop: Stop) -> None:
    """Replace the search's choices by fewer, if a beam of this width finds a way."""
    width = min(width, BEAM_WIDTH - 1, BEAM_TRAIL // (search.choices.count + 1) - 1)
    for slot in range(BEAM_SLOTS):
        beam.seen[slot] = 0
    beam.trail_count = 0
    _begin(search, beam)
    layer, size = 0, 1
    for depth in range(search.choices.count - 1):
        beam.candidate_count = 0
        for score in range(BEAM_SCORES):
            beam.with_score[score] = NONE
        for parent in range(layer, layer + size):
            if _propose_moves(search, beam, parent):
                _trace(search, beam, beam.nodes[parent].board)
                return
        if stopped(stop):
            return
        guide = search.choices.moves[depth]
        following = BEAM_WIDTH - layer
        copy(beam.nodes[following], beam.nodes[layer])
        _play(beam.nodes[following], search.rules, guide.source, guide.target)
        _record(beam, beam.nodes[following].board)
        room = width * min(search.choices.count - depth, _ENDING) // _ENDING + 1
        layer = following
        size = _fill_layer(search, beam, following, room)


@kernel
def _begin(search: Search, beam: Beam) -> None:
    """Make the start the first node."""
    restart(search)
    forget(beam.appraiser)
    node, beam.appraiser.goal = beam.nodes[0], search.rules.goal
    node.board, node.banked = search.board, HASH_OF_CARD_ON[0, BANKED]
    node.dug = 0
    for place in range(PLACES):
        card = node.board.top[place]
        node.piles[place] = 0
        while card < COLUMN_FLOOR:
            node.piles[place] ^= HASH_OF_CARD_ON[card, node.board.under[card]]
            card = node.board.under[card]
        node.piles[place] ^= HASH_OF_CARD_ON[0, card]


@kernel
def _play(node: Node, rules: Rules, source: int, target: int) -> None:
    """Do as `board.play` does, and keep the node's hashes up to date."""
    board = node.board
    unsettled = may_lead_to_banking(board, rules, source, target)
    board.source, board.target = source, target
    board.depth += 1
    while source != NOWHERE:
        card, below = board.top[source], board.beneath[source]
        node.piles[source] ^= HASH_OF_CARD_ON[card, below]
        is_dug_out = is_break(card, below) & (below < COLUMN_FLOOR)
        node.dug ^= only_if(is_dug_out, HASH_OF_CARD_ON[card, 0])
        if target == BANK:
            node.banked ^= HASH_OF_CARD_ON[card, BANKED]
        else:
            node.piles[target] ^= HASH_OF_CARD_ON[card, board.top[target]]
        shift(board, source, target)
        source = next_to_settle(board, rules, source) if unsettled else NOWHERE
        target = BANK


@kernel
def _propose_moves(search: Search, beam: Beam, parent: int) -> bool:
    """File the moves of a board by their estimates. True if one wins, as `beam.child` shows."""
    node, child, options, rules = beam.nodes[parent], beam.child, search.options, search.rules
    board, appraiser = node.board, beam.appraiser
    appraise(appraiser, node, beam.appraisal)
    list_useful_moves(board, rules, options)
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        hashed = hash_after(board, source, target)
        estimate = 0
        if target != BANK:
            estimate = estimate_after(appraiser.weights, board, beam.appraisal, source, target)
        if may_lead_to_banking(board, rules, source, target):
            copy(child, node)
            _play(child, rules, source, target)
            if child.board.left == 0:
                return True
            if child.board.left < board.left:
                hashed = child.board.hash
                estimate = appraise(appraiser, child, beam.child_appraisal)
        estimate -= only_if(source == board.source, _SAME_SOURCE)
        score = min(max(estimate - _LOWEST_ESTIMATE, 0), BEAM_SCORES - 1)
        candidate = beam.candidates[beam.candidate_count]
        candidate.parent, candidate.source, candidate.target = parent, source, target
        candidate.hash = hashed
        candidate.link = beam.with_score[score]
        beam.with_score[score] = beam.candidate_count
        beam.candidate_count += 1
    return False


@kernel
def _fill_layer(search: Search, beam: Beam, layer: int, width: int) -> int:
    """Fill a layer, after its first board, with the best candidates not seen before.

    Boards that have dug out the same cards differ little, so only a few of them get a place.
    """
    size = 1
    for dug in range(len(beam.alike)):
        beam.alike[dug] = 0
    for score in range(BEAM_SCORES):
        index = beam.with_score[score]
        while index != NONE:
            if size == width:
                return size
            move = beam.candidates[index]
            index = move.link
            if _was_seen(beam, move.hash):
                continue
            node = beam.nodes[layer + size]
            copy(node, beam.nodes[move.parent])
            _play(node, search.rules, move.source, move.target)
            if beam.alike[node.dug % ALIKE] < _MOST_ALIKE:
                beam.alike[node.dug % ALIKE] += 1
                _record(beam, node.board)
                size += 1
    return size


@inlined
def _was_seen(beam: Beam, hashed: int) -> bool:
    return beam.seen[hashed & (BEAM_SLOTS - 1)] == hashed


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
    choices, won = search.choices, beam.child.board
    choices.count = won.depth
    last = choices.moves[parent.depth]
    last.source, last.target = won.source, won.target
    index = parent.link
    for depth in range(parent.depth - 1, -1, -1):
        move = beam.trail[index]
        choices.moves[depth].source, choices.moves[depth].target = move.source, move.target
        index = move.parent
