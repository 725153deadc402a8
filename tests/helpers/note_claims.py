"""Checks each clause of a note on the table. What "never" happens, no legal moves bring about."""

import functools
import re
from dataclasses import replace
from typing import NamedTuple

from fortunebook.cards import MAJORS
from fortunebook.games import get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.table import CELL, FOUNDATION, WASTE
from tests.helpers.claims import is_lost, read, says
from tests.helpers.support import BUDGET

REASONS, KEPT = {}, {}
MOST_POSITIONS = 600
MOST_WORDS = 30
NOTE = re.compile(
    r"(?P<move>[^.:?]+?) (?P<result>loses|loses the fortune|makes the win longer): "
    r"(?P<reason>[^.?]+)\. The right move keeps (?P<kept>[^.?]+)\."
)


class Turn(NamedTuple):
    before: object
    move: object
    step: int

    @property
    def after(self):
        return self.before.after(self.move)


class Fork(NamedTuple):
    """The position of a note, the tempting move, and the answer's turns from there."""

    rules: object
    position: object
    move: object
    turns: tuple

    @property
    def after(self):
        return self.position.after(self.move)

    def first(self, test):
        return next(turn for turn in self.turns if test(turn))

    def before(self, turn):
        return self.turns[: self.turns.index(turn)]

    def in_step(self, number):
        return [turn for turn in self.turns if turn.step == number]


def faults(game, note, text):
    """The parts of a note's text that are false."""
    result = NOTE.fullmatch(text)["result"]
    found = faults_on_the_table(game, note, text)
    return found if _has_result(game, note, result) else [*found, "result"]


def faults_on_the_table(game, note, text):
    """Those but its result, which takes a solver."""
    starts = [step.first_move for step in steps(game.rules, game.start, game.moves)]
    turns = [
        Turn(*turn, step=sum(start <= at for start in starts)) for at, turn in enumerate(game.turns)
    ]
    fork = Fork(game.rules, game.positions[note.at], note.instead, tuple(turns[note.at :]))
    parts = NOTE.fullmatch(text)
    checks = {
        "length": len(text.split()) <= MOST_WORDS,
        "move": [fork.move] == _meant(fork.rules, fork.position, parts["move"]),
        "reason": _holds(REASONS, fork, parts["reason"]),
        "kept": _holds(KEPT, fork, parts["kept"]),
    }
    return [name for name, holds in checks.items() if not holds]


def kinds(text):
    """The clauses of REASONS and KEPT that a note uses."""
    parts = NOTE.fullmatch(text)
    return {read(REASONS, parts["reason"])[0], read(KEPT, parts["kept"])[0]}


def _holds(table, fork, words):
    _, check, values = read(table, words)
    return check(fork, *values)


def _meant(rules, position, words):
    def wordings(move):
        card, source, target = move
        if target == WASTE:
            return ["Turning a card"]
        names = [card.tag, f"{card.tag} from {rules.place_name(source)}"]
        if target == FOUNDATION:
            return [f"Banking {name}" for name in names]
        found = [f"{name} to {rules.place_name(target)}" for name in names]
        return [*found, f"{card.tag} on {position[target][-1].tag}"] if position[target] else found

    return [move for move in rules.legal_moves(position) if words in wordings(move)]


def _has_result(game, note, words):
    rules, after = game.rules, game.positions[note.at].after(note.instead)
    if words == "makes the win longer":
        rest = get_solver(rules).prove_par(after, BUDGET)
        best = rules.par([*game.moves[: note.at], note.instead, *rest])
        return note.result == "longer" and best > rules.par(game.moves)
    if words == "loses the fortune":
        for_any_fortune = get_solver(replace(rules, fortune=None))
        if not for_any_fortune.solve(after, BUDGET, quick=True).solution:
            return False
    return note.result == "loses" and is_lost(rules, after)


def _target(fork, turn):
    """As a note names it: the card that a move goes on, or else the place."""
    place = turn.move.target
    if place != FOUNDATION and turn.before[place]:
        return turn.before.top(place).tag
    return fork.rules.place_name(place)


# What holds however the game goes on


@functools.lru_cache(maxsize=1)
def reachable(fork):
    """Every position after the tempting move or, where they are too many, the nearest."""
    rules = fork.rules
    found = [fork.after]
    shapes = {rules.shape(fork.after)}
    for position in found:
        for following in map(position.after, rules.legal_moves(position)):
            if rules.shape(following) not in shapes and len(found) < MOST_POSITIONS:
                shapes.add(rules.shape(following))
                found.append(following)
    return found


def _no_space(fork):
    center = ["center"] if fork.rules.rules == "zachtronics" else []
    return all(each[place] for each in reachable(fork) for place in (*fork.rules.tableau, *center))


def _is_stuck(fork):
    card, _, place = fork.move
    height = len(fork.after[place])
    return all(each[place][height - 1 : height] == (card,) for each in reachable(fork))


def _never_has_a_host(fork, card):
    return not any(
        move.card == card and move.target != CELL and each[move.target]
        for each in reachable(fork)
        for move in fork.rules.legal_moves(each)
    )


# Why the tempting move fails


@says(REASONS, "it covers <PLACE>, which is to be emptied")
def _covers_a_column(fork, place):
    tableau = fork.rules.tableau
    next_emptied = fork.first(lambda t: t.move.source in tableau and not t.after[t.move.source])
    return fork.move.target == place == next_emptied.move.source and bool(fork.position[place])


@says(REASONS, "it covers <PLACE>, and then no column can be emptied")
def _covers_the_last_hope(fork, place):
    return _covers_a_column(fork, place) and _no_space(fork)


@says(REASONS, "it covers <CARD> too soon")
def _covers(fork, card):
    place = fork.move.target
    first_use = fork.first(lambda turn: place in turn.move[1:])
    return fork.position.top(place) == card and first_use.move[:2] == (card, place)


@says(REASONS, "it buries <CARD> deeper")
def _buries(fork, card):
    return card in fork.position[fork.move.target][:-1]


@says(REASONS, "it covers <CARD> for good")
def _covers_for_good(fork, card):
    return _covers(fork, card) and _is_never_on_top(fork, card)


@says(REASONS, "it buries <CARD> for good")
def _buries_for_good(fork, card):
    return _buries(fork, card) and _is_never_on_top(fork, card)


def _is_never_on_top(fork, card):
    return all(card in each[fork.move.target][:-1] for each in reachable(fork))


@says(REASONS, "it covers <CARD>, and then no column can be emptied")
def _covers_with_no_space(fork, card):
    return _covers(fork, card) and _no_space(fork)


@says(REASONS, "it buries <CARD>, and then no column can be emptied")
def _buries_with_no_space(fork, card):
    return _buries(fork, card) and _no_space(fork)


@says(REASONS, "it takes the place meant for <CARD>")
def _place_taken(fork, card):
    place = fork.move.target
    turn = fork.first(lambda turn: turn.move.target == place)
    return turn.move.card == card and turn.before[place] == fork.position[place]


@says(REASONS, "it takes the place meant for <CARD>, and is stuck there")
def _place_taken_for_good(fork, card):
    return _place_taken(fork, card) and _is_stuck(fork)


@says(REASONS, "it shuts out <CARD>, and then no column can be emptied")
def _place_taken_with_no_space(fork, card):
    return _place_taken(fork, card) and _no_space(fork)


@says(REASONS, "it leaves <CARD> no card to go on, now or later")
def _no_host(fork, card):
    had_one = fork.position.top(fork.move.target), fork.move.card
    return bool({*had_one} & {*fork.rules.hosts_of(card)}) and _never_has_a_host(fork, card)


@says(REASONS, "it fills the last empty column, and you never get another")
@says(REASONS, "it fills the last empty pile, and you never get another")
def _last_space(fork):
    place = fork.move.target
    return place in fork.rules.places_to_build and not fork.position[place] and _no_space(fork)


@says(REASONS, "it blocks the banking of <CARD>")
def _blocks(fork, card):
    return fork.move.target == CELL and not card.is_major and card not in fork.after[FOUNDATION]


@says(REASONS, "it is stuck there, so no more minors can be banked")
def _blocks_for_good(fork):
    banked = {card for each in reachable(fork) for card in each[FOUNDATION] if not card.is_major}
    return fork.move.target == CELL and _is_stuck(fork) and banked <= {*fork.after[FOUNDATION]}


@says(REASONS, "<CARD> can no longer go on it")
def _host_gone(fork, guest):
    card, _, place = fork.move
    return fork.rules.goes_on(guest, card) and place not in fork.rules.places_to_build


@says(REASONS, "it empties the pile too soon, and <CARD> fills it")
def _other_fill(fork, card):
    place = fork.move.source
    fill = fork.first(lambda turn: turn.move.target == place and not turn.before[place])
    return fork.rules.forced_move(fork.after)[::2] == (card, place) and fill.move.card != card


@says(REASONS, "<CARD> must be the last major to be banked")
def _banks_the_fortune(fork, card):
    is_the_last = {*MAJORS} <= {*fork.after[FOUNDATION]}
    is_banked = fork.move[::2] == (card, FOUNDATION)
    return is_banked and card == MAJORS[fork.rules.fortune] and not is_the_last


def _leaving(fork):
    """The turn at which the answer first takes the tempting move's card from its place."""
    card, place, _ = fork.move
    return fork.first(lambda t: t.move.source == place and card in t.before.carried(t.move))


@says(REASONS, "it spends a move on <CARD>")
def _needless(fork, card):
    is_counted = fork.rules.counts_for_par(fork.position, fork.move)
    return fork.move.card == card and is_counted and _leaving(fork).move.target == FOUNDATION


@says(REASONS, "it moves <CARD> too soon")
def _too_soon(fork, card):
    return fork.move.card == card and _leaving(fork) != fork.turns[0]


@says(REASONS, "it sends <CARD> the wrong way")
def _wrong_way(fork, card):
    return fork.move.card == card and _leaving(fork) == fork.turns[0]


# What the right move keeps


@says(KEPT, "the way open: step <NUMBER> empties <PLACE>")
def _way_to_empty(fork, step, place):
    return any(turn.before[place] and not turn.after[place] for turn in fork.in_step(step))


@says(KEPT, "<CARD> in reach, to be banked in step <NUMBER>")
def _in_reach_to_bank(fork, card, step):
    turns = [turn for turn in fork.in_step(step) if turn.move[::2] == (card, FOUNDATION)]
    return any(_is_dug_for(fork, turn) for turn in turns)


@says(KEPT, "<CARD> in reach, to go on <WORDS> in step <NUMBER>")
@says(KEPT, "<CARD> in reach, to go to <WORDS> in step <NUMBER>")
def _in_reach(fork, card, target, step):
    turns = [t for t in fork.in_step(step) if (t.move.card, _target(fork, t)) == (card, target)]
    return any(_is_dug_for(fork, turn) for turn in turns)


def _is_dug_for(fork, turn):
    """It is a move from the pile that the tempting move covers, and the answer adds none there."""
    place = fork.move.target
    return turn.move.source == place and all(t.move.target != place for t in fork.before(turn))


@says(KEPT, "<WORDS> for <CARD> to go on in step <NUMBER>")
@says(KEPT, "<PLACE> for <CARD> in step <NUMBER>")
def _reserved(fork, target, card, step):
    turns = [turn for turn in fork.in_step(step) if turn.move.card == card]
    return any(
        target in (_target(fork, turn), turn.move.target) and turn.move.target in fork.move[1:]
        for turn in turns
    )


@says(KEPT, "<WORDS> for <CARD> to go on")
@says(KEPT, "<PLACE> for <CARD>")
def _given(fork, target, card):
    right = fork.turns[0]
    is_the_target = target in (_target(fork, right), right.move.target)
    return right.move.card == card and is_the_target and right.move.target in fork.move[1:]


@says(KEPT, "<WORDS> for <CARD>, which uncovers <CARD>")
def _given_to_uncover(fork, target, card, uncovered):
    right = fork.turns[0]
    return _given(fork, target, card) and right.after.top(right.move.source) == uncovered


@says(KEPT, "<PLACE> in play: <CARD> leaves it in step <NUMBER>")
def _lent(fork, place, card, step):
    leaving = fork.first(lambda turn: turn.move.source == place)
    return _given(fork, place, card) and leaving in fork.in_step(step) and not leaving.after[place]


@says(KEPT, "the cell empty, to bank <CARD> in step <NUMBER>")
def _cell_empty(fork, card, step):
    banking = fork.first(lambda turn: turn.move[::2] == (card, FOUNDATION))
    is_empty = not any(turn.after[CELL] for turn in fork.before(banking))
    return is_empty and banking in fork.in_step(step)


@says(KEPT, "<CARD> where it is until step <NUMBER>")
def _in_place(fork, card, step):
    return fork.move.card == card and _leaving(fork) in fork.in_step(step)


@says(KEPT, "<CARD> where it is, to be banked in step <NUMBER>")
def _left_to_bank(fork, card, step):
    return _in_place(fork, card, step) and _leaving(fork).move[::2] == (card, FOUNDATION)


@says(KEPT, "<CARD> free, and banks it")
def _banked_now(fork, card):
    return fork.turns[0].move[::2] == (card, FOUNDATION)


@says(KEPT, "<CARD> in play, and puts it on <WORDS>")
@says(KEPT, "<CARD> in play, and moves it to <WORDS>")
def _played_now(fork, card, target):
    right = fork.turns[0]
    return (right.move.card, _target(fork, right)) == (card, target)
