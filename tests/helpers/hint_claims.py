"""Checks each hint on the table. A plan is true if the solution keeps to it, or the referee can."""

import re

from fortunebook.cards import CARDS
from fortunebook.games.answers.notation import steps
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move
from tests.helpers.claims import is_lost, read, says

HINTS = {}
EARLY = 8  # moves that are not banking


def is_true(game, text):
    _, check, values = read(HINTS, text)
    return check(game, *values)


def early(game):
    """The turns of the first moves, or those until a place is emptied, if that is later."""
    turns = []
    for now, move in game.turns:
        made = {(each.source, each.target) for _, each in turns if each.target != FOUNDATION}
        has_emptied = any(
            game.start[place] and not before[place]
            for before in (*(each for each, _ in turns), now)
            for place in game.rules.tableau
        )
        if len(made) > EARLY and has_emptied:
            break
        turns.append((now, move))
    return turns


# Aims


@says(HINTS, "Aim to empty <PLACE>. Then use it for <CARD>.")
@says(HINTS, "Aim to empty <PLACE>. Then use it for <CARD>, to uncover <CARD>.")
def _emptying(game, place, card, under=None):
    uses = [(now, move) for now, move in game.turns if move.target == place and not now[place]]
    now, move = uses[0]
    is_off = under is None or now.after(move).top(move.source) == under
    return bool(game.start[place]) and move.card == card and is_off


@says(HINTS, "Aim to bank <CARD> early. It is under <CARDS> in <PLACE>.")
def _digging(game, card, depth, place):
    is_banked = any((move.card, move.target) == (card, FOUNDATION) for _, move in early(game))
    return game.start[place][-depth - 1] == card and is_banked


@says(HINTS, "Aim to build <CARD> on <CARD> early. They start in <PLACE> and <PLACE>.")
def _joining(game, card, host, source, target):
    return (
        card in game.start[source]
        and host in game.start[target]
        and any(
            move.card == card and move.target != FOUNDATION and now.top(move.target) == host
            for now, move in early(game)
        )
    )


@says(HINTS, "Aim to build a run from <CARD> to <CARD> in <PLACE>.")
def _gathering(game, foot, top, place):
    way = 1 if top.rank > foot.rank else -1
    run = tuple(foot.shifted(way * step) for step in range(abs(top.rank - foot.rank) + 1))
    gathered = [position[place][-len(run) :] == run for position in game.positions]
    return run[-1] == top and any(gathered) and not gathered[0]


# Room


@says(HINTS, "You can empty <PLACE> without using the center or the cell.")
@says(HINTS, "Until <PLACE> is empty, use the center or the cell only for <LIST>.")
@says(
    HINTS,
    "Until <PLACE> is empty, use the center and the cell only for <LIST>, in that order.",
)
@says(HINTS, "Aim to empty <PLACE>. Until then, use a cell only for <LIST>.")
@says(HINTS, "Aim to empty <PLACE>. Until then, use a cell only for <LIST>, in that order.")
@says(
    HINTS,
    "Aim to empty <PLACE>. Until then, use a cell only for <LIST>, in that order. "
    "You need one for <LIST> only while a run moves.",
)
def _waiting(game, place, cards=(), passing=()):
    """A printed step parks each of the cards, but for those that are said to pass."""
    until = next(at for at, position in enumerate(game.positions) if not position[place])
    waiting = [move.card for move in game.moves[:until] if move.target in (CENTER, CELL)]
    early_steps = (s for s in steps(game.rules, game.start, game.moves) if s.first_move < until)
    printed = (step.actions[0] for step in early_steps)
    parked = {card for each in printed if each.target in (CENTER, CELL) for card in each.cards}
    is_in_order = list(dict.fromkeys(waiting)) == list(cards)
    return until > 0 and is_in_order and set(cards) - parked == set(passing)


@says(HINTS, "Until you first turn <CARD>, only <LIST> need a space.")
def _early_spaces(game, cue, cards):
    turns = game.turns[: game.moves.index(Move(cue, STOCK, WASTE))]
    spaces = [move for now, move in turns if move.target.isdecimal() and not now[move.target]]
    return bool(turns) and {move.card for move in spaces} == set(cards)


def banked_and_built(rules, position, pick=0):
    """By the referee's moves alone, taking the first each time or, with -1, the last."""
    while moves := [
        move
        for move in rules.legal_moves(position)
        if move.target == FOUNDATION or position[move.target]
    ]:
        position = position.after(moves[pick])
    return position


def after_spaces(game, cards, pick=0):
    """The table of a reader who banks and builds freely, and gives these cards the spaces."""
    position = banked_and_built(game.rules, game.start, pick)
    for card in cards:
        move = next(each for each in game.rules.legal_moves(position) if each.card == card)
        position = banked_and_built(game.rules, position.after(move), pick)
    return position


@says(HINTS, "Do not put <LIST> in your first space: that loses.")
def _wrong_for_the_space(game, cards):
    return all(is_lost(game.rules, after_spaces(game, [card])) for card in cards)


@says(HINTS, "You can win without using a space, just by banking and building.")
def _no_space(game):
    return all(game.rules.is_won(after_spaces(game, [], pick)) for pick in (0, -1))


@says(HINTS, "Bank and build freely, but keep your first space for <CARD>.")
def _first_space(game, card):
    return not any(is_lost(game.rules, after_spaces(game, [card], pick)) for pick in (0, -1))


def _with_the_first(game, cards):
    (first,) = re.findall(r"first space for \{(\w+)\}", game.earlier)
    return after_spaces(game, [CARDS[first], *cards])


@says(HINTS, "Keep your second space for <LIST>. That is enough to win.")
@says(HINTS, "Keep your next spaces for <LIST>, in that order. That is enough to win.")
def _all_spaces(game, cards):
    return game.rules.is_won(_with_the_first(game, cards))


@says(HINTS, "Keep your next spaces for <LIST>, in that order. You will need more spaces later.")
def _later_spaces(game, cards):
    position = _with_the_first(game, cards)
    return not game.rules.is_won(position) and not is_lost(game.rules, position)


# Cues


def builds(game, card, host):
    """The index of each move at which the referee would allow this build, with the build."""
    return [
        (at, move)
        for at, now in enumerate(game.positions)
        for move in game.rules.legal_moves(now)
        if move.card == card and move.target in game.rules.tableau and now.top(move.target) == host
    ]


@says(HINTS, "When <CARD> can go on <CARD>, build it at once.")
def _at_once(game, card, host):
    (at, build), *_ = builds(game, card, host)
    return game.moves[at] == build


@says(HINTS, "Do not build <CARD> on <CARD> unless <CARD> is already on <CARD>.")
def _later(game, card, host, again, higher):
    too_soon = [
        (at, build)
        for at, build in builds(game, card, host)
        if game.positions[at][build.target][-2:] != (higher, host)
    ]
    is_heeded = all(game.moves[at] != build for at, build in too_soon)
    gets_there = any(game.moves[at] == build for at, build in builds(game, host, higher))
    return again == host and bool(too_soon) and is_heeded and gets_there


@says(HINTS, "Keep <CARD> in its pile until <CARD> is on top of the waste. Then play <CARD>.")
def _saved_pile(game, card, filler, again, since=0):
    tops = [now.top(WASTE) for now in game.positions]
    shows = tops.index(filler, since)
    pile = game.positions[shows].place_of(card)
    leaves = next(at for at, move in enumerate(game.moves) if move[:2] == (card, pile))
    offered = [move for now in game.positions[:shows] for move in game.rules.legal_moves(now)]
    return (
        again == card
        and any(move[:2] == (card, pile) for move in offered)
        and set(tops[shows : leaves + 1]) == {filler}
        and game.moves[leaves + 1] == Move(filler, WASTE, pile)
    )


@says(
    HINTS,
    "Keep <CARD> in its pile until you have turned <CARD>, and then until <CARD> is back on top "
    "of the waste. Then play <CARD>.",
)
def _saved_longer(game, card, cue, filler, again):
    turned = game.moves.index(Move(cue, STOCK, WASTE)) + 1
    was_on_top = any(now.top(WASTE) == filler for now in game.positions[:turned])
    return was_on_top and _saved_pile(game, card, filler, again, since=turned)


# Moves


@says(HINTS, "Start like this.")
@says(HINTS, "Start with the moves below. Later, empty <PLACE>.")
def _start(game, place=None):
    return "Start " not in game.earlier and _shows_moves(game, place)


@says(HINTS, "After the moves of the previous hint, go on like this.")
@says(HINTS, "After the moves of the previous hint, play those below. Later, empty <PLACE>.")
def _go_on(game, place=None):
    return "Start " in game.earlier and _shows_moves(game, place)


def _shows_moves(game, place):
    if place is None:
        return game.shown > 0
    now, *later = game.positions[game.shown :]
    return game.shown > 0 and bool(now[place]) and any(not each[place] for each in later)
