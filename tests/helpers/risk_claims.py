"""Checks each clause of a risky note on the table, with a natural player of its own."""

import random
import re
from typing import NamedTuple

from fortunebook.games.answers.notation import steps
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move
from tests.helpers.claims import Game, read, says

CLAUSES = {}
LEAST_LOST = {"very risky": 1 / 2, "risky": 1 / 4}
NOTE = re.compile(
    r"(.+) would be (?:very )?risky, though not proven to lose: ([^.]+)\. (The right [^.]+\.)"
)


class Fork(NamedTuple):
    game: Game
    at: int
    instead: Move

    @property
    def before(self):
        return self.game.positions[self.at]

    @property
    def after(self):
        return self.game.rules.play(self.before, self.instead)

    def next_move_of(self, card):
        """Its index in the answer."""
        moves = self.game.moves
        return next(at for at in range(self.at, len(moves)) if moves[at].card == card)


def clauses(note):
    return NOTE.fullmatch(note.text).groups()


def untrue(game, note):
    """The clauses that the table or the answer belies. `share_lost` is for natural play."""
    fork = Fork(game, note.at, note.instead)
    readings = {text: read(CLAUSES, text) for text in clauses(note)}
    return [text for text, (_, check, values) in readings.items() if not check(fork, *values)]


def kinds(note):
    return {read(CLAUSES, text)[0] for text in clauses(note)}


def share_lost(rules, start, games):
    """By a player who banks or builds at random, and turns a card only when it can do neither."""
    chance = random.Random(0)
    lost = 0
    for _ in range(games):
        position = start
        while (position[STOCK] or position[WASTE]) and (moves := rules.legal_moves(position)):
            plays = [move for move in moves if move.target != WASTE]
            position = position.after(chance.choice(plays or moves))
        lost += bool(position[WASTE])
    return lost / games


@says(CLAUSES, "Banking <CARD>")
def _bank(fork, card):
    return (fork.instead.card, fork.instead.target) == (card, FOUNDATION)


@says(CLAUSES, "<CARD> on <CARD>")
def _build(fork, card, host):
    return fork.after[fork.instead.target][-2:] == (host, card)


@says(CLAUSES, "it would trap <CARD>")
def _traps(fork, card):
    return fork.after[fork.instead.target] == (card, fork.instead.card)


def _builds(fork, card, host, place):
    move = fork.game.moves[fork.at]
    is_alone = move.source == place and fork.before[place] == (card,)
    return is_alone and move.target != FOUNDATION and fork.before.top(move.target) == host


@says(CLAUSES, "The right order makes two spaces: <CARD> on <CARD>, then <CARD> on <CARD>.")
def _two_spaces(fork, card, host, guest, its_host):
    second = fork._replace(at=fork.next_move_of(guest))
    _, source, target = fork.instead
    is_first = card == its_host and _builds(fork, card, host, target)
    return is_first and _builds(second, guest, card, source)


@says(CLAUSES, "The right move lets <CARD> go on <CARD> in step <NUMBER>, emptying <PLACE>.")
def _keeps_free_for_later(fork, card, host, step, place):
    return step > _own_step(fork) and _keeps_free(fork, card, host, step, place)


@says(CLAUSES, "The right move lets <CARD> go on <CARD> at once, emptying <PLACE>.")
def _frees_at_once(fork, card, host, place):
    return _keeps_free(fork, card, host, _own_step(fork), place)


def _own_step(fork):
    printed = steps(fork.game.rules, fork.game.start, fork.game.moves)
    return sum(each.first_move <= fork.at for each in printed)


def _keeps_free(fork, card, host, step, place):
    at = fork.next_move_of(card)
    is_free = all(now[place] == (card,) for now in fork.game.positions[fork.at : at + 1])
    is_then = _own_step(fork._replace(at=at)) == step
    return is_then and is_free and _builds(fork._replace(at=at), card, host, place)


@says(CLAUSES, "it would give <PLACE> to <CARD>")
def _fills(fork, place, card):
    (fill,) = fork.game.rules.legal_moves(fork.after)
    return (fill.card, fill.target) == (card, place) and not fork.after[place]


@says(CLAUSES, "The right move saves that pile for <CARD>.")
@says(CLAUSES, "The right move saves that pile for <CARD>, to uncover <CARD>.")
def _saves(fork, card, under=None):
    at = fork.next_move_of(fork.instead.card) + 1
    is_another = card != fork.game.rules.forced_move(fork.after).card
    uncovers = under is None or fork.game.positions[at + 1].top(WASTE) == under
    return fork.game.moves[at] == Move(card, WASTE, fork.instead.source) and is_another and uncovers
