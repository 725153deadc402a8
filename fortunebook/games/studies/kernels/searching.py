"""Exhaustive searches from `search.board`: for any win, for the shortest, and of all play.

Each of the first two makes the automatic moves at once, except in the position that it starts
from.
"""

from fortunebook.games.studies.kernels.board import (
    advance,
    as_set,
    automatic_move,
    card_of,
    coded,
    counts_for_par,
    due,
    forced_fill,
    host_of,
    is_on_a_host,
    is_same,
    is_same_move,
    list_moves,
    optional_banking,
    pile_from,
    play,
    target_of,
)
from fortunebook.games.studies.kernels.motifs import card_concerned
from fortunebook.games.studies.records import (
    CELL,
    CENTER,
    FOUNDATION,
    LONGEST_LINE,
    MOST_CARDS,
    NOTHING,
    PILES,
    Board,
    JudgedMove,
    Rules,
    Search,
)
from fortunebook.native.frontier import EXHAUSTED, admit, best_first, queue, sprout
from fortunebook.native.records import Array
from fortunebook.native.solvers import verdict_of
from fortunebook.native.toolkit import (
    Stop,
    copy,
    count_bits,
    highest_bit,
    inlined,
    kernel,
    lowest_bit,
    members,
    view,
)

_FULL_LINE = LONGEST_LINE - 2 * MOST_CARDS  # choices: each card may also fill, and be banked


@inlined
def _is_no_better(known: Board, child: Board) -> bool:
    """A position that is reached again more cheaply is a new state."""
    if known.is_start or known.spent > child.spent:
        return False
    return is_same(known, child)


@inlined
def _finish(search: Search, states: Array, index: int) -> bool:
    """If the state is won, note its choices, or as many of the first as a line has room for."""
    if states[index].left:
        return False
    depth = 0
    at = index
    while at != 0:
        depth += 1
        at = states[at].parent
    search.choices.count = min(depth, _FULL_LINE)
    while index != 0:
        depth -= 1
        if depth < _FULL_LINE:
            search.choices.moves[depth] = states[index].move
        index = states[index].parent
    return True


@inlined
def _used_after(search: Search, made: int) -> int:
    """The set of the cards that move or are built on, after so many choices."""
    used = 0
    for at in range(made, search.choices.count):
        move = search.choices.moves[at]
        if counts_for_par(move):
            used |= as_set(card_of(move)) | as_set(host_of(move))
    return used


@kernel
def write_line(search: Search) -> None:
    """Make `search.line` of the choices of a shortest win, and the automatic moves after each.

    A search may put off banking a card for no reason. The line keeps only those that it will use.
    """
    line = search.line
    line.count = 0
    copy(search.trial, search.board)
    for at in range(search.choices.count):
        move = search.choices.moves[at]
        if not search.trial.left & as_set(card_of(move)):  # it was banked early
            continue
        while move:
            play(search.trial, move)
            line.moves[line.count] = move
            line.count += 1
            move = automatic_move(search.trial, search.rules)
            if not move:
                move = optional_banking(search.trial, search.rules, _used_after(search, at + 1))


@inlined
def _child(search: Search, states: Array, parent: int, move: int) -> Board:
    child = sprout(search.frontier, states, parent)
    child.is_start = False
    advance(child, search.rules, move)
    return child


# Any win


@inlined
def _is_worth_trying(search: Search, board: Board, at: int) -> bool:
    """A card can go from the cell to the center and back, and in the center it blocks nothing."""
    if board.is_start:
        return search.openings >> at & 1 != 0
    move = search.options.moves[at]
    if target_of(move) != CELL or not search.rules.has_center:
        return True
    return board.exposed[CENTER] & ~as_set(card_of(move)) != 0


@inlined
def _is_banned(search: Search, board: Board, move: int) -> bool:
    ban = search.ban
    if ban.motif:
        return card_concerned(search, ban.motif, board, move) != NOTHING
    return is_same_move(move, ban.move)


@kernel
def _expand_toward_a_win(search: Search, states: Array, parent: int, _: None) -> None:
    """Moves are not counted here, so a card in the cell goes to the center as soon as it can."""
    options = search.options
    list_moves(states[parent], search.rules, options)
    for at in range(options.count):
        if not _is_worth_trying(search, states[parent], at):
            continue
        if _is_banned(search, states[parent], options.moves[at]):
            continue
        child = _child(search, states, parent, options.moves[at])
        if search.rules.has_center and child.exposed[CELL] and not child.exposed[CENTER]:
            card = lowest_bit(child.exposed[CELL])
            advance(child, search.rules, coded(card, NOTHING, CELL, CENTER))
            child.move = options.moves[at]
        if admit(search.frontier, states, _is_no_better):
            in_use = child.exposed[PILES] | child.exposed[CENTER] | child.exposed[CELL]
            queue(search.frontier, states, count_bits(child.left) + count_bits(in_use))


@kernel
def decide(search: Search, openings: int, stop: Stop) -> int:
    """The verdict, if the first move must be one of this set of options."""
    search.openings = openings
    search.board.is_start = True
    return verdict_of(best_first(search, _finish, _expand_toward_a_win, None, search.budget, stop))


@kernel
def fewest_cards_left(search: Search) -> int:
    """The fewest cards left in any position that the last search reached."""
    states = view(search.frontier.states, search.frontier.count, search.board)
    fewest = MOST_CARDS
    for at in range(len(states)):
        fewest = min(fewest, count_bits(states[at].left))
    return fewest


# The shortest win


@inlined
def least_moves_left(board: Board, rules: Rules) -> int:
    """The cards in piles that must move, because they cover one that is banked before them.

    A major is free to wait unless it covers both a lower and a higher one. In a run that moves as
    one, only the foot counts.
    """
    count = 0
    for card in members(board.exposed[PILES]):
        beneath = pile_from(board, card)
        while card:
            beneath ^= as_set(card)
            is_carried = rules.runs and is_on_a_host(board, rules, card)
            if not is_carried and _covers_an_earlier_card(board, rules, card, beneath):
                count += 1
            card = board.under[card]
    return count


@inlined
def _covers_an_earlier_card(board: Board, rules: Rules, card: int, beneath: int) -> bool:
    lower = beneath & (as_set(card) - 1)
    if rules.majors & as_set(card):
        return lower & rules.majors != 0 and (beneath ^ lower) & rules.majors != 0
    if not lower:
        return False
    between = as_set(card) - as_set(highest_bit(lower))
    return board.left & between == between  # no gap parts them, so they are of one suit


@kernel
def _expand_toward_par(search: Search, states: Array, parent: int, most: int) -> None:
    options = search.options
    list_moves(states[parent], search.rules, options)
    for at in range(options.count):
        if parent == 0 and not search.openings >> at & 1:
            continue
        child = _child(search, states, parent, options.moves[at])
        child.spent += counts_for_par(options.moves[at])
        least = child.spent + least_moves_left(child, search.rules)
        if least <= most and admit(search.frontier, states, _is_no_better):
            queue(search.frontier, states, least)


@kernel
def shortest(search: Search, openings: int, most: int, stop: Stop) -> int:
    """A*, for a win in at most so many moves. UNWINNABLE says that there is none that short."""
    search.openings = openings
    budget = search.frontier.capacity
    return verdict_of(best_first(search, _finish, _expand_toward_par, most, budget, stop))


# All play


@kernel
def _expand_every_way(search: Search, states: Array, parent: int, judged: JudgedMove) -> None:
    """No move is left out and none is automatic, since that is safe only for finding a win."""
    board, options = states[parent], search.options
    for place in range(FOUNDATION):
        judged.reached |= board.exposed[place] & due(board, search.rules)
    fill = forced_fill(board, search.rules)
    if fill:
        options.moves[0] = fill
        options.count = 1
    else:
        list_moves(board, search.rules, options)
    for at in range(options.count):
        move = options.moves[at]
        judged.moved |= as_set(card_of(move))
        if target_of(move) == FOUNDATION:
            judged.banked |= as_set(card_of(move))
        play(sprout(search.frontier, states, parent), move)
        if admit(search.frontier, states, _is_no_better):
            queue(search.frontier, states, 0)


@kernel
def play_out(search: Search, judged: JudgedMove, budget: int, stop: Stop) -> bool:
    """Note what can still happen in a lost position. False if there is too much."""
    judged.moved = judged.banked = judged.reached = 0
    return best_first(search, _finish, _expand_every_way, judged, budget, stop) == EXHAUSTED
