"""The true par by breadth-first search on the referee, and positions to try it on."""

from collections import deque
from unittest import mock

from fortunebook.cards import KING, MAJORS, Card
from fortunebook.games import get_game, get_solver
from fortunebook.native.records import UNKNOWN, WINNABLE
from fortunebook.table import CELL, CENTER, FOUNDATION
from tests.helpers import kernel_probes
from tests.helpers.positions import with_the_rest_banked


def true_par(game, start, may_hold=True):
    """None if there is no win. It tries every legal move; or, unless it `may_hold`, only banking
    while a card can be banked."""
    seen = set()
    waiting = deque([(0, start)])
    while waiting:
        par, position = waiting.popleft()
        shape = game.shape(position)
        if shape in seen or game.spoils_goal(position):
            continue
        seen.add(shape)
        if game.is_won(position):
            return par
        for move in _moves(game, position, may_hold):
            if move.target == FOUNDATION:
                waiting.appendleft((par, position.after(move)))
            else:
                waiting.append((par + 1, position.after(move)))
    return None


def _moves(game, position, may_hold):
    moves = game.legal_moves(position)
    if may_hold:
        return moves
    banking = [move for move in moves if move.target == FOUNDATION]
    return [move for move in banking if not game.spoils_goal(position.after(move))][:1] or moves


def small_position(chance, kind, size):
    """A game of this kind on three columns, and a crowded position with cards of few suits."""
    low = chance.randrange(len(MAJORS) - size)
    majors = list(MAJORS[low : low + chance.randint(4 * (kind == "challenge"), size // 2 + 2)])
    suits = chance.sample("CS" * (KING - 1), k=size - len(majors))
    left = majors + [Card(KING - suits[:at].count(suit), suit) for at, suit in enumerate(suits)]
    chance.shuffle(left)
    rules = "zachtronics" if kind == "zachtronics" else "tabletop"
    fortune = chance.choice(majors).rank if kind == "challenge" else None
    game = get_game("foundation", rules, fortune).with_width(3)
    piles = {place: [left.pop()] for place in (*game.tableau, CENTER) if chance.random() < 0.9}
    columns = [place for place in piles if place != CENTER or kind == "zachtronics"] or ["1"]
    for card in left:
        piles.setdefault(chance.choice(columns), []).append(card)
    return game, with_the_rest_banked(game, piles)


def small_freecell(chance, size):
    """FreeCell on three columns with up to three cells, and a position of its highest cards."""
    game = get_game("freecell", cells=chance.choice([0, 1, 1, 2, 2, 3])).with_width(3)
    suits = chance.sample("CDHS" * 4, k=size)
    left = [Card(KING - suits[:at].count(suit), suit) for at, suit in enumerate(suits)]
    chance.shuffle(left)
    piles = {CELL: [left.pop() for _ in range(chance.randint(0, game.cells))]}
    for card in left:
        piles.setdefault(chance.choice(game.tableau), []).append(card)
    return game, with_the_rest_banked(game, piles)


def estimate(game, position):
    """The search's estimate of a position."""
    solver = get_solver(game)
    estimates = []

    def run(_entry, proof, rules):
        kernel_probes.first_estimate(game.name)(proof, rules)
        estimates.append(0 if proof.verdict == WINNABLE else proof.first)
        proof.verdict = UNKNOWN

    with mock.patch.object(solver.par_kernels, "run", run):
        solver.shortest_within(position, most=None, budget=10_000)
    return estimates[0]
