"""The estimate of the moves still needed, which steers the beam.

It is a sum over the cards on the table, each judged by what lies beneath it, less a credit for
empty columns. So a move that banks nothing changes one term, and the estimate of a successor
costs next to nothing. The boards of a beam share most of their piles, so each pile is summed once,
and then looked up.

distance   how many cards must be banked before this one, from its nearer end for a major
break      a card that does not lie on a neighbor in rank
"""

import numpy as np

from fortunebook.games.foundation.kernels.board import are_neighbors
from fortunebook.games.foundation.records import (
    BANKED,
    BREAKS_TOLD,
    CELL_FLOOR,
    CODES,
    COLUMN_FLOOR,
    EMPTY_COLUMNS_TOLD,
    FOOL,
    KNOWN_PILES,
    NEAR,
    NO_GOAL,
    PLACES,
    SUIT_CODES,
    WORLD,
    Appraisal,
    Appraiser,
    Board,
    Node,
    PileSummary,
    Weights,
)
from fortunebook.native.toolkit import copy, inlined, kernel, only_if

_SHARE_BITS = 6  # `run_share` is in 64ths
_FAR = 99


def _sets(card: int) -> tuple[int, ...]:
    """The card as a minor and as a major; the lower minors of its suit; the lower and the higher
    majors. Those that do not apply are empty, which lets the loops below run without branches."""
    if card < FOOL:
        return 1 << card, 0, (1 << card) - (1 << card - card % SUIT_CODES), 0, 0
    major = 1 << card - FOOL
    return 0, major, 0, major - 1, -2 * major


_MINOR, _MAJOR, _LOWER_MINORS, _LOWER_MAJORS, _HIGHER_MAJORS = (
    np.array(column) for column in zip(*map(_sets, range(CODES)), strict=True)
)


@inlined
def _cost_on(weights: Weights, card: int, distance: int, pile: PileSummary) -> int:
    """The term of one card, if it lies on this pile."""
    if pile.top > COLUMN_FLOOR:
        return weights.in_cell if pile.top == CELL_FLOOR else weights.in_center
    in_a_run = pile.urgency * weights.run_share >> _SHARE_BITS
    as_a_break = pile.urgency + weights.nth_break[min(pile.breaks, BREAKS_TOLD - 1)]
    is_over_lower = pile.majors & _LOWER_MAJORS[card] != 0
    is_over_higher = pile.majors & _HIGHER_MAJORS[card] != 0
    return (
        as_a_break
        + only_if(are_neighbors(card, pile.top), in_a_run - as_a_break)
        + only_if(pile.minors & _LOWER_MINORS[card], weights.blocks_minor)
        + only_if(is_over_lower & is_over_higher, weights.blocks_both_ends)
        + weights.blocks_sooner * min(max(distance - pile.soonest, 0), NEAR)
    )


@inlined
def _put(weights: Weights, card: int, distance: int, pile: PileSummary) -> None:
    pile.top_cost = _cost_on(weights, card, distance, pile)
    pile.cost += pile.top_cost
    pile.breaks += not are_neighbors(card, pile.top)
    pile.soonest = min(pile.soonest, distance)
    pile.top, pile.top_distance = card, distance
    pile.minors |= _MINOR[card]
    pile.majors |= _MAJOR[card]
    pile.urgency += weights.covers[only_if(card >= FOOL, NEAR) + min(distance, NEAR - 1)]


@inlined
def _measure_distances(board: Board, appraiser: Appraiser) -> None:
    distance = 0
    goal = appraiser.goal
    for card in range(CODES):
        appraiser.distance[card] = distance
        distance = only_if(board.under[card] != BANKED, distance + 1)
    for card in range(WORLD, FOOL - 1, -1):
        if goal == NO_GOAL:
            appraiser.distance[card] = min(appraiser.distance[card], distance)
        elif card == goal:
            appraiser.distance[card] += distance
        elif card > goal:
            appraiser.distance[card] = distance
        distance = only_if(board.under[card] != BANKED, distance + 1)


@inlined
def _credit(weights: Weights, empty_columns: int) -> int:
    credit = 0
    for nth in range(EMPTY_COLUMNS_TOLD):
        credit += only_if(nth < empty_columns, weights.nth_empty[nth])
    return credit


@kernel
def _summarize(appraiser: Appraiser, node: Node, place: int, pile: PileSummary) -> None:
    if appraiser.banked != node.banked:
        appraiser.banked = node.banked
        _measure_distances(node.board, appraiser)
    height = 0
    card = node.board.top[place]
    while card < COLUMN_FLOOR:
        appraiser.stack[height] = card
        height += 1
        card = node.board.under[card]
    pile.top, pile.soonest = card, _FAR
    pile.minors = pile.majors = pile.cost = pile.urgency = pile.breaks = 0
    for level in range(height - 1, -1, -1):
        card = appraiser.stack[level]
        _put(appraiser.weights, card, appraiser.distance[card], pile)


@kernel
def forget(appraiser: Appraiser) -> None:
    appraiser.banked = 0
    for slot in range(KNOWN_PILES):
        appraiser.known[slot].key = 0


@kernel
def appraise(appraiser: Appraiser, node: Node, appraisal: Appraisal) -> int:
    """The estimate of a position. Its parts are left in `appraisal`."""
    cards_cost = empty_columns = 0
    for place in range(PLACES):
        key = node.piles[place] ^ node.banked
        pile = appraiser.known[key & (KNOWN_PILES - 1)]
        if pile.key != key:
            pile.key = key
            _summarize(appraiser, node, place, pile)
        copy(appraisal.piles[place], pile)
        cards_cost += pile.cost
        empty_columns += pile.top == COLUMN_FLOOR
    appraisal.cards_cost, appraisal.empty_columns = cards_cost, empty_columns
    return cards_cost - _credit(appraiser.weights, empty_columns)


@inlined
def estimate_after(weights: Weights, board: Board, parts: Appraisal, source: int, to: int) -> int:
    """The estimate after a move that banks nothing, from the parts of the board's own."""
    card = board.top[source]
    cost = _cost_on(weights, card, parts.piles[source].top_distance, parts.piles[to])
    emptied = board.beneath[source] == COLUMN_FLOOR
    empty_columns = parts.empty_columns + emptied - (board.top[to] == COLUMN_FLOOR)
    return parts.cards_cost - parts.piles[source].top_cost + cost - _credit(weights, empty_columns)
