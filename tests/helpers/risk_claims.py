"""Checks each sentence of a risky note on the table, with a natural player of its own."""

import random
import re
from typing import NamedTuple

from fortunebook.table import FOUNDATION, STOCK, WASTE, Move
from tests.helpers.claims import Game, read, says

SENTENCES = {}
LEAST_LOST = {"usually": 1 / 2, "often": 1 / 4}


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


def sentences(note):
    return re.split(r"(?<=[.?]) ", note.text)


def untrue(game, note):
    """The sentences that the table or the answer belies. `share_lost` is for natural play."""
    fork = Fork(game, note.at, note.instead)
    readings = {text: read(SENTENCES, text) for text in sentences(note)}
    return [text for text, (_, check, values) in readings.items() if not check(fork, *values)]


def kinds(note):
    return {read(SENTENCES, text)[0] for text in sentences(note)}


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


@says(SENTENCES, "Bank <CARD>?")
def _bank(fork, card):
    return (fork.instead.card, fork.instead.target) == (card, FOUNDATION)


@says(SENTENCES, "<CARD> on <CARD>?")
def _build(fork, card, host):
    return fork.after[fork.instead.target][-2:] == (host, card)


@says(SENTENCES, "That traps <CARD> in its pile, and natural play usually loses.")
@says(SENTENCES, "That traps <CARD> in its pile, and natural play often loses.")
def _traps(fork, card):
    return fork.after[fork.instead.target] == (card, fork.instead.card)


@says(SENTENCES, "The answer builds <CARD> on <CARD> to make a space.")
def _builds(fork, card, host):
    move = fork.game.moves[fork.at]
    return fork.before[move.source] == (card,) and fork.before.top(move.target) == host


@says(SENTENCES, "The answer keeps <CARD> free to go on <CARD> later.")
def _keeps_free(fork, card, host):
    at = fork.next_move_of(card)
    pile = fork.before.place_of(card)
    is_free = all(now[pile] == (card,) for now in fork.game.positions[fork.at : at + 1])
    return at > fork.at and is_free and _builds(fork._replace(at=at), card, host)


@says(SENTENCES, "That gives <PLACE> to <CARD>, and natural play usually loses.")
def _fills(fork, place, card):
    (fill,) = fork.game.rules.legal_moves(fork.after)
    return (fill.card, fill.target) == (card, place) and not fork.after[place]


@says(SENTENCES, "The answer saves that pile for <CARD>.")
@says(SENTENCES, "The answer saves that pile for <CARD>, to uncover <CARD>.")
def _saves(fork, card, under=None):
    at = fork.next_move_of(fork.instead.card) + 1
    is_another = card != fork.game.rules.forced_move(fork.after).card
    uncovers = under is None or fork.game.positions[at + 1].top(WASTE) == under
    return fork.game.moves[at] == Move(card, WASTE, fork.instead.source) and is_another and uncovers


@says(SENTENCES, "(Not a proof.)")
def _no_proof(fork):
    return True
