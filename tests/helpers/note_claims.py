"""Checks each sentence of a note on the table. What "never" happens, no legal moves bring about."""

import re
from dataclasses import replace
from typing import NamedTuple

from fortunebook.cards import tagged_cards
from fortunebook.games import get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.table import FOUNDATION, WASTE
from tests.helpers.claims import is_lost, read, says
from tests.helpers.support import BUDGET

LURES, REASONS = {}, {}
MOST_POSITIONS = 600
NOTE = re.compile(
    r"(?P<move>[^?]+)\? It (?:(?P<lure>[^.]+), but )?(?P<result>loses|costs par)\."
    r" (?P<reasons>.+?)\."
    r"(?: The answer (?P<way_out>[^.]+ at step \d+)\.)?"
    r"(?: It also loses to give (?P<more>[^.]+)\.)?"
)


class Fork(NamedTuple):
    """The position of a note, the tempting move, and the answer's turns from there."""

    rules: object
    position: object
    move: object
    turns: list

    @property
    def after(self):
        return self.position.after(self.move)


def faults(game, note):
    """The parts of a note that are false."""
    fork = Fork(game.rules, game.positions[note.at], note.instead, game.turns[note.at :])
    parts = NOTE.fullmatch(note.text)
    checks = {
        "move": lambda words: [fork.move] == _meant(fork.rules, fork.position, words),
        "lure": lambda words: _holds(LURES, fork, words),
        "result": lambda words: _has_result(game, fork, note, words),
        "reasons": lambda words: all(_holds(REASONS, fork, each) for each in words.split(". ")),
        "more": lambda words: _more_lose(fork, words),
        "way_out": lambda words: _is_at_that_step(game, note, words),
    }
    return [name for name, check in checks.items() if parts[name] and not check(parts[name])]


def kinds(note):
    """The sentences of LURES and REASONS that a note uses."""
    parts = NOTE.fullmatch(note.text)
    found = {read(REASONS, each)[0] for each in parts["reasons"].split(". ")}
    return found | {read(LURES, parts["lure"])[0]} if parts["lure"] else found


def _holds(table, fork, words):
    _, check, values = read(table, words)
    return check(fork, *values)


def _meant(rules, position, words):
    def wordings(move):
        card, source, target = move
        if target == WASTE:
            return ["turn a card"]
        names = [card.tag, f"{card.tag} from {rules.place_name(source)}"]
        if target == FOUNDATION:
            return [f"bank {name}" for name in names]
        found = [f"{name} to {rules.place_name(target)}" for name in names]
        return [*found, f"{card.tag} on {position[target][-1].tag}"] if position[target] else found

    words = words[0].lower() + words[1:]
    return [move for move in rules.legal_moves(position) if words in wordings(move)]


def _has_result(game, fork, note, words):
    if words == "loses":
        return note.result == "loses" and is_lost(fork.rules, fork.after)
    rest = get_solver(fork.rules).prove_par(fork.after, BUDGET)
    best = fork.rules.par([*game.moves[: note.at], fork.move, *rest])
    return note.result == "longer" and best > fork.rules.par(game.moves)


def _more_lose(fork, words):
    others = tagged_cards(words)
    moves = [
        move
        for move in fork.rules.legal_moves(fork.position)
        if move.target == fork.move.target and move.card in others
    ]
    all_lose = all(is_lost(fork.rules, fork.position.after(move)) for move in moves)
    is_the_place = words.startswith(f"{fork.rules.place_name(fork.move.target)} to ")
    return is_the_place and len(moves) == len(others) and all_lose


def _is_at_that_step(game, note, words):
    verb, what, number = re.fullmatch(r"(banks|puts|moves) (.+) at step (\d+)", words).groups()
    starts = [step.first_move for step in steps(game.rules, game.start, game.moves)]
    first, end = [*starts, len(game.moves)][int(number) - 1 :][:2]
    words = f"bank {what}" if verb == "banks" else what
    made = [move in _meant(game.rules, now, words) for now, move in game.turns[first:end]]
    return first >= note.at and any(made)


# Lures


@says(LURES, "frees <CARD> to be banked")
def _frees_to_bank(fork, card):
    return (card, fork.move.source, FOUNDATION) in fork.rules.legal_moves(fork.after)


@says(LURES, "frees <CARD> to go on <CARD>")
def _frees_to_build(fork, card, host):
    is_free = card in fork.rules.movable(fork.after, fork.move.source)
    has_host = host in map(fork.after.top, fork.rules.tableau)
    return is_free and has_host and fork.rules.goes_on(card, host)


@says(LURES, "empties <PLACE>")
def _empties(fork, place):
    return bool(fork.position[place]) and not fork.after[place]


@says(LURES, "digs toward <CARD>")
def _digs_toward(fork, card):
    alone = fork.rules.position({"1": (card,), FOUNDATION: fork.after[FOUNDATION]})
    is_due = (card, "1", FOUNDATION) in fork.rules.legal_moves(alone)
    return card in fork.after[fork.move.source] and is_due


# Obstacles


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


@says(REASONS, "<CARD> never leaves <PLACE>")
def _stuck(fork, card, place):
    return all(each[place] == (card,) for each in reachable(fork))


@says(REASONS, "No column can be emptied after it")
@says(REASONS, "No pile can be emptied after it")
def _no_room(fork):
    center = ["center"] if fork.rules.rules == "zachtronics" else []
    return all(each[place] for each in reachable(fork) for place in (*fork.rules.tableau, *center))


@says(REASONS, "Then <CARD> in <PLACE> has no home to go to, so <CARD> under it is never banked")
def _buried(fork, card, place, buried):
    pile = fork.after[place]
    for each in reachable(fork):
        if card in each[FOUNDATION] or buried in each[FOUNDATION]:
            return False
        now = each[each.place_of(card)]
        if now[0] != card and fork.rules.goes_on(card, now[now.index(card) - 1]):
            return False
    return buried in pile[: pile.index(card)]


@says(REASONS, "Every card can still be banked, but not with <CARD> as the fortune")
def _wrong_fortune(fork, card):
    solver = get_solver(replace(fork.rules, fortune=None))
    return card.rank == fork.rules.fortune and bool(solver.solve(fork.after, BUDGET, True).solution)


# Setbacks


@says(REASONS, "It takes the place that the answer has for <CARD>")
def _place_taken(fork, card):
    target = fork.move.target
    now, move = next(each for each in fork.turns if each[1].target == target)
    return move.card == card and now[target] == fork.position[target]


def _does(fork, place, card, words):
    """Whether this is what the answer next does with a card of that place."""
    now, move = next(each for each in fork.turns if each[1][:2] == (card, place))
    if words == "banks":
        return move.target == FOUNDATION
    if words.startswith("puts on"):
        return [now.top(move.target)] == tagged_cards(words)
    return words == f"moves to {fork.rules.place_name(move.target)}" and not now[move.target]


@says(REASONS, "It covers <CARD>, which the answer soon <WORDS>")
def _covered(fork, card, words):
    return fork.position.top(fork.move.target) == card and _does(
        fork, fork.move.target, card, words
    )


@says(REASONS, "It shifts <CARD>, which the answer <WORDS> from where it lies")
def _shifted(fork, card, words):
    return fork.move.card == card and _does(fork, fork.move.source, card, words)


@says(REASONS, "The answer leaves <CARD> where it is, as a home for <CARD>")
def _host_gone(fork, host, guest):
    now, move = next(each for each in fork.turns if fork.move.source in each[1][1:])
    return (fork.move.card, now.top(move.target), move.card) == (host, host, guest)


@says(REASONS, "The pile is filled with <CARD>, where the answer waits for <CARD>")
def _other_fill(fork, now, later):
    place = fork.move.source
    fill = next(move for before, move in fork.turns if move.target == place and not before[place])
    return fork.rules.forced_move(fork.after)[::2] == (now, place) and fill.card == later
