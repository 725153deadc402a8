"""Checks each clause of a note on the table. What "never" happens, no legal moves bring about."""

import functools
import re
from dataclasses import replace
from typing import NamedTuple

from fortunebook.cards import MAJORS
from fortunebook.games import get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.reading.moves.own_words import not_ours
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move
from tests.helpers.claims import is_lost, read, says
from tests.helpers.support import BUDGET

REASONS, KEPT = {}, {}
MOST_POSITIONS = 600
MOST_WORDS = 30
NOTE = re.compile(
    r"(?P<move>[^.:?]+?) would (?P<result>lose|lose the fortune|make the win longer): "
    r"(?P<reason>[^.?]+)\. The right move (?P<kept>[^.?]+)\."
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
    turns = tuple(turn for at, turn in _as_printed(game) if at >= note.at)
    fork = Fork(game.rules, game.positions[note.at], note.instead, turns)
    parts = NOTE.fullmatch(text)
    checks = {
        "style": is_short_and_plain(text),
        "own step": f"step {turns[0].step}" not in re.findall(r"step \d+", text),
        "copy": not is_skipped_in_a_copy(text),
        "move": [fork.move] == _meant(fork.rules, fork.position, parts["move"]),
        "reason": _holds(REASONS, fork, parts["reason"]),
        "kept": _holds(KEPT, fork, parts["kept"]),
    }
    return [name for name, holds in checks.items() if not holds]


def _as_printed(game):
    """Each turn after its index. A run that a step moves through free places is one turn."""
    for step in steps(game.rules, game.start, game.moves):
        first, indices = step.actions[0], range(step.first_move, step.end)
        if first.top:
            run = Move(first.cards[0], first.source, first.target)
            before = game.positions[step.first_move]
            yield step.first_move, Turn(before, run, step.number)
            indices = indices[2 * len(before.carried(run)) - 1 :]
        for at in indices:
            yield at, Turn(game.positions[at], game.moves[at], step.number)


def is_short_and_plain(text):
    """It has two sentences. An "it" comes only straight after the tempting move's verdict."""
    has_a_loose_it = re.search(r"(?<!: )\bits?\b", text)
    return len(text.split()) <= MOST_WORDS and text.count(".") == 2 and not has_a_loose_it


def is_skipped_in_a_copy(text):
    lines = [(1, "Crux: " + text.replace("{", "").replace("}", ""))]
    return bool(not_ours(lines, unread={*lines}))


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
    if words == "make the win longer":
        rest = get_solver(rules).prove_par(after, BUDGET)
        best = rules.par([*game.moves[: note.at], note.instead, *rest])
        return note.result == "longer" and best > rules.par(game.moves)
    if words == "lose the fortune":
        for_any_fortune = get_solver(replace(rules, fortune=None))
        if not for_any_fortune.solve(after, BUDGET, quick=True).solution:
            return False
    return note.result == "loses" and is_lost(rules, after)


def _target(fork, turn):
    """As a note names it: the card that a move goes on, or else the place."""
    place = turn.move.target
    if place not in (FOUNDATION, CELL) and turn.before[place]:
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


@says(REASONS, "it would build on <PLACE>, the next to empty")
def _covers_a_column(fork, place):
    tableau = fork.rules.tableau
    next_emptied = fork.first(lambda t: t.move.source in tableau and not t.after[t.move.source])
    return fork.move.target == place == next_emptied.move.source and bool(fork.position[place])


@says(REASONS, "it would build on <PLACE>, and no column could then be emptied")
def _covers_the_last_hope(fork, place):
    return _covers_a_column(fork, place) and _no_space(fork)


@says(REASONS, "it would cover <CARD> too soon")
def _covers(fork, card):
    place = fork.move.target
    first_use = fork.first(lambda turn: place in turn.move[1:])
    return fork.position.top(place) == card and first_use.move[:2] == (card, place)


@says(REASONS, "it would bury <CARD> deeper")
def _buries(fork, card):
    return card in fork.position[fork.move.target][:-1]


@says(REASONS, "it would cover <CARD> for good")
def _covers_for_good(fork, card):
    return _covers(fork, card) and _is_never_on_top(fork, card)


@says(REASONS, "it would bury <CARD> for good")
def _buries_for_good(fork, card):
    return _buries(fork, card) and _is_never_on_top(fork, card)


def _is_never_on_top(fork, card):
    return all(card in each[fork.move.target][:-1] for each in reachable(fork))


@says(REASONS, "it would cover <CARD>, and no column could then be emptied")
def _covers_with_no_space(fork, card):
    return _covers(fork, card) and _no_space(fork)


@says(REASONS, "it would bury <CARD>, and no column could then be emptied")
def _buries_with_no_space(fork, card):
    return _buries(fork, card) and _no_space(fork)


@says(REASONS, "it would take the place meant for <CARD>")
def _place_taken(fork, card):
    place = fork.move.target
    turn = fork.first(lambda turn: turn.move.target == place)
    return turn.move.card == card and turn.before[place] == fork.position[place]


@says(REASONS, "<CARD> would be stuck in the place meant for <CARD>")
def _place_taken_for_good(fork, moved, card):
    return moved == fork.move.card and _place_taken(fork, card) and _is_stuck(fork)


@says(REASONS, "<CARD> could not go there, and no column could then be emptied")
def _place_taken_with_no_space(fork, card):
    return _place_taken(fork, card) and _no_space(fork)


@says(REASONS, "<CARD> would never have a card to go on")
def _no_host(fork, card):
    had_one = fork.position.top(fork.move.target), fork.move.card
    return bool({*had_one} & {*fork.rules.hosts_of(card)}) and _never_has_a_host(fork, card)


@says(REASONS, "it would take the last empty <WORDS> for good")
def _last_empty_place(fork, word):
    return word == fork.rules.tableau_word and _last_space(fork)


def _last_space(fork):
    place = fork.move.target
    return place in fork.rules.places_to_build and not fork.position[place] and _no_space(fork)


def _is_stranded(fork, card, host):
    place = fork.move.target
    stays = all(each[place][0] == card for each in reachable(fork))
    return _last_space(fork) and stays and [*fork.rules.hosts_of(card)] == [host]


@says(REASONS, "<CARD> would never leave the last space, with <CARD> stuck under <CARD>")
def _host_buried(fork, card, host, cover):
    place = fork.after.place_of(host)
    height = fork.after[place].index(host)
    is_buried = all(each[place][height : height + 2] == (host, cover) for each in reachable(fork))
    return _is_stranded(fork, card, host) and is_buried


@says(REASONS, "<CARD> would never leave the last space, with <CARD> in the stock")
def _host_in_the_stock(fork, card, host):
    return _is_stranded(fork, card, host) and all(host in each[STOCK] for each in reachable(fork))


@says(REASONS, "it would spend the last space uncovering <CARD>, which could then never move")
def _dead_end(fork, card):
    place = fork.move.source
    return fork.after.top(place) == card and _stalls(fork, card, place)


@says(REASONS, "it would spend the last space, yet never shift <CARD> from <PLACE>")
def _stalls(fork, card, place):
    stays = all(card in each[place] for each in reachable(fork))
    return _last_space(fork) and place == fork.move.source and stays


@says(REASONS, "it would leave no cell for <CARD>")
def _no_cell_left(fork, card):
    """With the tempting move's card still in a cell, the answer's moves find all of them full."""
    turn = fork.first(lambda turn: turn.move[::2] == (card, CELL))
    is_short = len(turn.before[CELL]) + 1 == fork.rules.cells
    return fork.move.target == CELL and is_short and turn in fork.before(_leaving(fork))


@says(REASONS, "<CARD> would be stuck in a cell that <CARD> needs")
def _no_cell_left_for_good(fork, moved, card):
    stays = all(moved in each[CELL] for each in reachable(fork))
    return moved == fork.move.card and stays and _no_cell_left(fork, card)


@says(REASONS, "it would spend the last cell uncovering <CARD>, which could then never move")
def _spends_the_last_cell(fork, card):
    _, place, target = fork.move
    is_the_last = target == CELL and len(fork.after[CELL]) == fork.rules.cells
    moves = (move for each in reachable(fork) for move in fork.rules.legal_moves(each))
    return is_the_last and fork.after.top(place) == card and all(m.card != card for m in moves)


@says(REASONS, "it would block the banking of <CARD>")
def _blocks(fork, card):
    return fork.move.target == CELL and not card.is_major and card not in fork.after[FOUNDATION]


def _blocks_the_minors(fork, card):
    banked = {card for each in reachable(fork) for card in each[FOUNDATION] if not card.is_major}
    stays = all(card in each[CELL] for each in reachable(fork))
    is_one_left = any(not t.move.card.is_major for t in fork.turns if t.move.target == FOUNDATION)
    return stays and is_one_left and banked <= {*fork.after[FOUNDATION]}


@says(REASONS, "<CARD> would be stuck there, blocking the minors")
def _blocks_for_good(fork, card):
    return fork.move[::2] == (card, CELL) and _blocks_the_minors(fork, card)


@says(REASONS, "it would strand <CARD> in the cell, blocking the minors")
def _strands(fork, card):
    return card in fork.position[CELL] and _blocks_the_minors(fork, card)


@says(REASONS, "it would bury <CARD> and strand <CARD> in the cell, blocking the minors")
def _buries_and_strands(fork, host, card):
    return _buries(fork, host) and fork.rules.goes_on(card, host) and _strands(fork, card)


@says(REASONS, "<CARD> could no longer go on <CARD>")
def _host_gone(fork, guest, host):
    card, _, place = fork.move
    is_out_of_play = place not in fork.rules.places_to_build
    return card == host and fork.rules.goes_on(guest, host) and is_out_of_play


@says(REASONS, "the emptied pile would be filled with <CARD>")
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


@says(REASONS, "<CARD> would make a needless move")
def _needless(fork, card):
    is_counted = fork.rules.counts_for_par(fork.position, fork.move)
    return fork.move.card == card and is_counted and _leaving(fork).move.target == FOUNDATION


@says(REASONS, "it would move <CARD> too soon")
def _too_soon(fork, card):
    return fork.move.card == card and _leaving(fork) != fork.turns[0]


@says(REASONS, "it would move <CARD> to the wrong place")
def _wrong_way(fork, card):
    return fork.move.card == card and _leaving(fork) == fork.turns[0]


# What the right move keeps


@says(KEPT, "lets you empty <PLACE> in step <NUMBER>")
def _way_to_empty(fork, place, step):
    return any(turn.before[place] and not turn.after[place] for turn in fork.in_step(step))


@says(KEPT, "uncovers <CARD>, and step <NUMBER> empties <PLACE>")
def _uncovers_a_way(fork, card, step, place):
    return _uncovers(fork, card) and _way_to_empty(fork, place, step)


@says(KEPT, "uncovers <CARD>, and step <NUMBER> frees a cell")
def _frees_a_cell(fork, card, step):
    freeing = fork.first(lambda turn: len(turn.after[CELL]) < len(turn.before[CELL]))
    return _uncovers(fork, card) and freeing.step == step


@says(KEPT, "starts clearing <PLACE>, which step <NUMBER> empties")
def _clears(fork, place, step):
    return fork.turns[0].move.source == place and _way_to_empty(fork, place, step)


def _uncovers(fork, card):
    right = fork.turns[0]
    return right.after.top(right.move.source) == card


@says(KEPT, "lets you bank <CARD> in step <NUMBER>")
def _in_reach_to_bank(fork, card, step):
    turns = [turn for turn in fork.in_step(step) if turn.move[::2] == (card, FOUNDATION)]
    return any(_is_dug_for(fork, turn) for turn in turns)


@says(KEPT, "lets <CARD> go on <WORDS> in step <NUMBER>")
@says(KEPT, "lets <CARD> go to <WORDS> in step <NUMBER>")
def _played_later(fork, card, target, step):
    """The tempting move is in the way of the card, or spoils the place that it goes to."""
    turns = [t for t in fork.in_step(step) if (t.move.card, _target(fork, t)) == (card, target)]
    return any(_is_dug_for(fork, turn) or turn.move.target in fork.move[1:] for turn in turns)


def _is_dug_for(fork, turn):
    """It is a move from the pile that the tempting move covers, and the answer adds none there."""
    place = fork.move.target
    return turn.move.source == place and all(t.move.target != place for t in fork.before(turn))


@says(KEPT, "borrows <PLACE>: <CARD> leaves in step <NUMBER>")
def _lent(fork, place, card, step):
    leaving = fork.first(lambda turn: turn.move.source == place and not turn.after[place])
    is_taken = fork.turns[0].move[::2] == (card, place) and fork.move.target == place
    return is_taken and leaving.move.card == card and leaving in fork.in_step(step)


@says(KEPT, "keeps the cell empty, to bank <CARD> in step <NUMBER>")
def _cell_empty(fork, card, step):
    banking = fork.first(lambda turn: turn.move[::2] == (card, FOUNDATION))
    is_empty = not any(turn.after[CELL] for turn in fork.before(banking))
    return is_empty and banking in fork.in_step(step)


@says(KEPT, "leaves <CARD> in place until step <NUMBER>")
def _in_place(fork, card, step):
    return fork.move.card == card and _leaving(fork) in fork.in_step(step)


@says(KEPT, "leaves <CARD> in place, to be banked in step <NUMBER>")
def _left_to_bank(fork, card, step):
    return _in_place(fork, card, step) and _leaving(fork).move[::2] == (card, FOUNDATION)


@says(KEPT, "fills <PLACE> too, but step <NUMBER> empties <PLACE>")
def _fills_it_too(fork, target, step, place):
    return fork.turns[0].move.target == fork.move.target == target and _way_to_empty(
        fork, place, step
    )


@says(KEPT, "digs toward <CARD>, which step <NUMBER> banks")
def _digs_toward(fork, card, step):
    right = fork.turns[0]
    banking = fork.first(lambda turn: turn.move == (card, right.move.source, FOUNDATION))
    return card in right.after[right.move.source] and banking.step == step


# The same, in the step that the note stands under


@says(KEPT, "empties <PLACE>")
def _empties_now(fork, place):
    right = fork.turns[0]
    return right.move.source == place and not right.after[place]


@says(KEPT, "lets you empty <PLACE> at once")
def _empties_at_once(fork, place):
    return _way_to_empty(fork, place, fork.turns[0].step) and not _empties_now(fork, place)


@says(KEPT, "lets you bank <CARD> at once")
def _banks_at_once(fork, card):
    _, *later = fork.in_step(fork.turns[0].step)
    return any(turn.move[::2] == (card, FOUNDATION) for turn in later)


@says(KEPT, "lets <CARD> go on <WORDS> at once")
@says(KEPT, "lets <CARD> go to <WORDS> at once")
def _played_at_once(fork, card, target):
    return _played_later(fork, card, target, fork.turns[0].step)


@says(KEPT, "uncovers <CARD>, and this step frees a cell")
def _frees_a_cell_at_once(fork, card):
    return _frees_a_cell(fork, card, fork.turns[0].step)


@says(KEPT, "only borrows <PLACE>: <CARD> leaves at once")
def _lent_for_this_step(fork, place, card):
    return _lent(fork, place, card, fork.turns[0].step)


@says(KEPT, "comes first, and <CARD> moves right after")
def _in_place_for_now(fork, card):
    return _in_place(fork, card, fork.turns[0].step)


@says(KEPT, "banks <CARD>")
def _banked_now(fork, card):
    return fork.turns[0].move[::2] == (card, FOUNDATION)


@says(KEPT, "puts <CARD> on <WORDS>, uncovering <CARD>")
@says(KEPT, "takes <CARD> to <WORDS>, uncovering <CARD>")
def _played_to_uncover(fork, card, target, uncovered):
    return _played_now(fork, card, target) and _uncovers(fork, uncovered)


@says(KEPT, "puts <CARD> on <WORDS>")
@says(KEPT, "takes <CARD> to <WORDS>")
def _played_now(fork, card, target):
    right = fork.turns[0]
    return (right.move.card, _target(fork, right)) == (card, target)
