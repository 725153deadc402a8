"""Entries by which tests look into single kernels. Each is compiled when it is first needed."""

from ctypes import c_uint8
from functools import cache
from typing import Annotated

from fortunebook.games.favor import records as favor
from fortunebook.games.foundation import records as foundation
from fortunebook.games.shortest.records import Proof
from fortunebook.native.library import call
from fortunebook.native.records import Array, Deals, Frontier, Index, Record


class Answer(Record):
    value: int


class Square(Record):
    """A state of a toy game: a walk right and up on a grid."""

    hash: int
    parent: Index
    link: Index
    x: int
    y: int


class Walk(Record):
    frontier: Frontier
    board: Square
    side: int
    goal: int  # the x of a win
    hash_mask: int
    ending: int


class Rows(Record):
    """Rows of bytes, and the sets of indices that comparing them gives."""

    row: Annotated[Array, c_uint8 * 5]
    others: Annotated[Array, c_uint8 * 5]
    byte: int
    step: int
    equal: int
    paired: int
    among: int


def _runner(function):
    from fortunebook.native.toolkit import Entry

    entry = Entry(function)
    return lambda *records: call(entry.address, *records)


NO_MOVE = foundation.CodedMove(source=foundation.PLACES)


@cache
def foundation_step():
    """Makes a move on `search.board`, or with NO_MOVE settles the start. Then lists the moves,
    the useful ones among them, and whether the board is the same as the start."""
    from fortunebook.games.foundation.kernels import board, moves

    def step(
        search: foundation.Search,
        move: foundation.CodedMove,
        useful: foundation.Options,
        is_start: Answer,
        stop: int,
    ) -> None:
        if move.source == foundation.PLACES:
            board.recount(search.start)
            board.restart(search)
        else:
            board.play(search.board, search.rules, move.source, move.target)
        candidates = moves.candidate_moves(search.board, search.rules)
        moves.write_down(search.board, search.rules, search.options, candidates)
        moves.list_useful_moves(search.board, search.rules, useful)
        is_start.value = board.is_same(search.board, search.start)

    return _runner(step)


@cache
def first_glance():
    from fortunebook.games.foundation.kernels import board
    from fortunebook.games.foundation.kernels.prospects import prospects

    def glance(
        search: foundation.Search, grading: foundation.Grading, deals: Deals, stop: int
    ) -> None:
        board.deal(search, deals)
        grading.grade = prospects(deals, grading.index_of)

    return _runner(glance)


@cache
def first_estimate(game_name):
    """In place of a game's `prove`: leaves in `proof.first` the estimate of the first state that
    would be expanded, which is the least among the ways to settle the start."""
    from fortunebook.games.foundation.kernels.board import recount
    from fortunebook.games.foundation.shortest.kernels.moves import settle as foundation_settle
    from fortunebook.games.freecell.shortest.kernels.moves import settle as freecell_settle
    from fortunebook.games.freecell.shortest.records import Tops
    from fortunebook.games.shortest.kernels.estimate import estimate
    from fortunebook.games.shortest.kernels.searching import find_shortest
    from fortunebook.native.toolkit import inlined

    @inlined
    def note_estimate(proof, rules, state):
        proof.first = min(proof.first, estimate(state))

    def of_foundation(proof: Proof, search: foundation.Search, stop: int) -> None:
        recount(search.start)
        for nth in range(foundation.FOUNDATIONS):
            proof.task.due[nth] = search.start.due[nth]
        search.rules.holding = search.rules.may_hold
        proof.first = proof.task.most
        proof.verdict = find_shortest(proof, search, note_estimate, foundation_settle, stop)

    def of_freecell(proof: Proof, tops: Tops, stop: int) -> None:
        proof.first = proof.task.most
        proof.verdict = find_shortest(proof, tops, note_estimate, freecell_settle, stop)

    return _runner(of_foundation if game_name == "foundation" else of_freecell)


@cache
def favor_step():
    """Makes a move on `search.board`, unless it is negative. Then lists the moves, and says
    whether the board is the same as the start."""
    from fortunebook.games.favor.kernels import board, searching

    def step(search: favor.Search, move: Answer, is_start: Answer, stop: int) -> None:
        if move.value >= 0:
            board.play(search.board, search.talon, move.value)
        board.list_moves(search.board, search.talon, search.options)
        is_start.value = searching.is_same(search.board, search.start)

    return _runner(step)


@cache
def careful_move():
    from fortunebook.games.favor.kernels import players

    def choose(search: favor.Search, player: favor.Player, move: Answer, stop: int) -> None:
        search.board = search.start
        move.value = players.careful_move(search, player)

    return _runner(choose)


@cache
def compare_rows():
    from fortunebook.native.toolkit import where_among, where_equal, where_paired

    def compare(rows: Rows, stop: int) -> None:
        rows.equal = where_equal(rows.row, rows.byte)
        rows.paired = where_paired(rows.row, rows.others, rows.step)
        rows.among = where_among(rows.row, rows.others, rows.step)

    return _runner(compare)


@cache
def walk():
    from fortunebook.native.frontier import admit, best_first, queue, sprout
    from fortunebook.native.toolkit import kernel

    @kernel
    def is_same(square, other):
        return square.x == other.x and square.y == other.y

    @kernel
    def finish(search, squares, index):
        return squares[index].x == search.goal

    @kernel
    def expand(search, squares, parent, _):
        for right in range(2):
            child = sprout(search.frontier, squares, parent)
            child.x, child.y = child.x + right, child.y + 1 - right
            child.hash = (child.x * 1_000_003 + child.y) * 0x2545F4914F6CDD1D & search.hash_mask
            if max(child.x, child.y) < search.side and admit(search.frontier, squares, is_same):
                queue(search.frontier, squares, child.x)

    def run(search: Walk, stop: int) -> None:
        search.ending = best_first(search, finish, expand, None, search.frontier.capacity, stop)

    return _runner(run)
