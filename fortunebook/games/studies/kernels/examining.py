"""Finds out, step by step, whether a position is a study, and what kind."""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    can_be_undone,
    card_of,
    coded,
    counts_for_par,
    host_of,
    is_build,
    is_same_move,
    list_moves,
    play,
    target_of,
)
from fortunebook.games.studies.kernels.looks import appeal
from fortunebook.games.studies.kernels.motifs import card_concerned
from fortunebook.games.studies.kernels.searching import decide, shortest, write_line
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    CELL,
    FIRST_REFUSAL,
    FOUNDATION,
    HOLD,
    NOTHING,
    NOWHERE,
    PILES,
    RIVAL,
    Candidate,
    Options,
    Search,
)
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE
from fortunebook.native.toolkit import Stop, copy, inlined, kernel


@kernel
def list_first_moves(search: Search, candidate: Candidate) -> None:
    moves = candidate.first_moves
    list_moves(candidate.start, search.rules, moves)
    candidate.movers = 0
    for at in range(moves.count):
        candidate.movers |= as_set(card_of(moves.moves[at]))


@inlined
def moves_of(options: Options, card: int) -> int:
    """The set of the options that move this card."""
    found = 0
    for at in range(options.count):
        if card_of(options.moves[at]) == card:
            found |= 1 << at
    return found


@inlined
def _moves_like(options: Options, move: int) -> int:
    """The set of the options that are the same as this move."""
    found = 0
    for at in range(options.count):
        if is_same_move(options.moves[at], move):
            found |= 1 << at
    return found


@kernel
def find_a_winner(search: Search, candidate: Candidate, stop: Stop) -> bool:
    """Whether a win was found. Its first card is the key, unless `count_rivals` finds others."""
    copy(search.origin, candidate.start)
    copy(search.board, candidate.start)
    search.verdict = decide(search, ALL_OPTIONS, stop)
    is_won = search.verdict == WINNABLE
    candidate.key = card_of(search.choices.moves[0]) if is_won else NOTHING
    return is_won


@kernel
def count_rivals(search: Search, candidate: Candidate, most: int, stop: Stop) -> int:
    """How many other cards can move first and win, up to `most`.

    One is counted, too, if the search gives up. `search.verdict` tells which it was.
    """
    copy(search.board, candidate.start)
    untried = ALL_OPTIONS ^ moves_of(candidate.first_moves, candidate.key)
    for count in range(most):
        search.verdict = decide(search, untried, stop)
        if search.verdict == UNWINNABLE:
            return count
        if search.verdict == UNKNOWN:
            return count + 1
        untried ^= moves_of(candidate.first_moves, card_of(search.choices.moves[0]))
    return most


@kernel
def find_lure(search: Search, candidate: Candidate) -> None:
    """Weigh the first moves, and note the try that looks best."""
    moves = candidate.first_moves
    candidate.lure = NOWHERE
    for at in range(moves.count):
        candidate.appeal[at] = appeal(search, candidate.start, moves.moves[at])
        if card_of(moves.moves[at]) == candidate.key:
            continue
        if candidate.lure == NOWHERE or candidate.appeal[at] > candidate.appeal[candidate.lure]:
            candidate.lure = at


@inlined
def _take_line(search: Search, candidate: Candidate) -> None:
    write_line(search)
    candidate.line = search.line
    candidate.par = 0
    copy(candidate.board, candidate.start)
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        is_chosen = at == 0 or not automatic_move(candidate.board, search.rules)
        candidate.is_counted[at] = is_chosen and counts_for_par(move)
        candidate.par += candidate.is_counted[at]
        play(candidate.board, move)


@inlined
def _key_moves_but_to(candidate: Candidate, place: int) -> int:
    """The set of the key's first moves, without any to this place."""
    found = moves_of(candidate.first_moves, candidate.key)
    for at in range(candidate.first_moves.count):
        if target_of(candidate.first_moves.moves[at]) == place:
            found &= ~(1 << at)
    return found


@kernel
def find_line(search: Search, candidate: Candidate, most_par: int, stop: Stop) -> bool:
    """Whether a shortest win was found, with at most that par.

    A key in the cell looks like the point of the study, so it goes there only if that saves a move.
    """
    copy(search.board, candidate.start)
    search.verdict = shortest(search, _key_moves_but_to(candidate, NOWHERE), most_par, stop)
    if search.verdict != WINNABLE:
        return False
    _take_line(search, candidate)
    if target_of(candidate.line.moves[0]) == CELL:
        elsewhere = _key_moves_but_to(candidate, CELL)
        if shortest(search, elsewhere, candidate.par, stop) == WINNABLE:
            _take_line(search, candidate)
    return True


@kernel
def is_the_only_first_move(search: Search, candidate: Candidate, stop: Stop) -> bool:
    """Whether it is proven that every win in par starts as the line does."""
    options = candidate.first_moves
    others = moves_of(options, candidate.key) ^ _moves_like(options, candidate.line.moves[0])
    copy(search.board, candidate.start)
    verdict = shortest(search, others, candidate.par, stop) if others else UNWINNABLE
    candidate.other_first_move = search.choices.moves[0] if verdict == WINNABLE else NOTHING
    return verdict == UNWINNABLE


@inlined
def _is_critical(search: Search, candidate: Candidate, move: int, stop: Stop) -> bool:
    """Whether any other card's move loses, unless it can be undone; and some do lose.

    Banking needs no finding, and a move that can be undone decides nothing.
    """
    board, rules, options = candidate.board, search.rules, candidate.options
    if target_of(move) == FOUNDATION or automatic_move(board, rules):
        return False
    if can_be_undone(board, rules, move):
        return False
    list_moves(board, rules, options)
    rivals = 0
    for at in range(options.count):
        other = options.moves[at]
        if card_of(other) != card_of(move) and not can_be_undone(board, rules, other):
            rivals |= 1 << at
    copy(search.board, board)
    return rivals != 0 and decide(search, rivals, stop) == UNWINNABLE


@kernel
def find_critical_moves(search: Search, candidate: Candidate, stop: Stop) -> None:
    """Mark the critical moves of the line, after the key."""
    copy(candidate.board, candidate.start)
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        candidate.is_critical[at] = at > 0 and _is_critical(search, candidate, move, stop)
        play(candidate.board, move)


# The point


@kernel
def is_lost_without(
    search: Search, candidate: Candidate, move: int, motif: int, stop: Stop
) -> bool:
    """Whether the key is proven to lose without this move, or without all the moves of a motif."""
    search.ban.move = move
    search.ban.motif = motif
    copy(search.board, candidate.start)
    search.verdict = decide(search, moves_of(candidate.first_moves, candidate.key), stop)
    search.ban.move = NOTHING
    search.ban.motif = NOTHING
    return search.verdict == UNWINNABLE


@inlined
def _natural_moves(search: Search, candidate: Candidate, move: int) -> int:
    """The set of the options that a move with a motif of refusal passes up."""
    options, card = candidate.options, candidate.concerned
    list_moves(candidate.board, search.rules, options)
    if candidate.motif == HOLD:
        return _moves_like(options, coded(card, NOTHING, PILES, FOUNDATION))
    if candidate.motif == RIVAL:
        return _moves_like(options, coded(card, host_of(move), PILES, PILES))
    return moves_of(options, card)


@inlined
def _is_the_point(search: Search, candidate: Candidate, move: int, stop: Stop) -> bool:
    """Whether no win does without a move of the line, and the move that it passes up loses.

    Harmless banking may put a space in the stead of a host, but only where the cell blocks banking.
    So there a ban on a move to a space would prove nothing.
    """
    if search.rules.cell_blocks and target_of(move) == PILES and not is_build(move):
        return False
    if candidate.motif >= FIRST_REFUSAL:
        copy(search.board, candidate.board)
        search.verdict = decide(search, _natural_moves(search, candidate, move), stop)
        if search.verdict != UNWINNABLE:
            return False
    return is_lost_without(search, candidate, move, NOTHING, stop)


@kernel
def find_point(search: Search, candidate: Candidate, stop: Stop) -> bool:
    """Find the first move of the line that has the candidate's motif, and that no win does without.

    There is none if a search gives up first, since a larger one might choose another.
    """
    search.verdict = WINNABLE
    copy(candidate.board, candidate.start)
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        if at == 0 or not automatic_move(candidate.board, search.rules):
            candidate.concerned = card_concerned(search, candidate.motif, candidate.board, move)
            if candidate.concerned and _is_the_point(search, candidate, move, stop):
                candidate.point = at
                return True
            if search.verdict == UNKNOWN:
                break
        play(candidate.board, move)
    candidate.point = NOWHERE
    return False
