"""The Foundation solver: plain functions in front of the kernels."""

import ctypes
import functools

from fortunebook.cards import Card
from fortunebook.games.definition import TABLETOP
from fortunebook.games.foundation import records
from fortunebook.games.foundation.records import Beam, Board, Grading, Search, Weights
from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.shortest import proving
from fortunebook.games.shortest.proving import Banking, Table
from fortunebook.games.solving import VERDICTS, Attempt, Solver, Verdict
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import UNWINNABLE, WINNABLE
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Moves, Position

# The grades of each level, in hundredths. docs/difficulty.md explains them.
GRADES = {"easy": (0, 940), "medium": (1000, 1090), "hard": (1140, 1230), "expert": (1280, 9999)}
MARGIN = 20  # a deal is taken only this far inside its level, since a grade is a sample
# Only deals with these log odds of a win, or better, are graded. See kernels/prospects.py.
LEAST_ODDS = {"easy": -100, "medium": -250, "hard": -325, "expert": -325}
ANY_ODDS = -(2**31)

# Based on a run of benchmarks/tuning/foundation.py, on deals outside the corpus
WEIGHTS = Weights(
    covers=(14, 4, 1, 2, 0, 9, 4, 3, 1, 0),
    run_share=32,
    nth_break=(26, 66, 74, 86, 82, 55),
    blocks_minor=42,
    blocks_both_ends=31,
    blocks_sooner=2,
    in_center=86,
    in_cell=270,
    nth_empty=(22, 11, 19),
)


def _code(card: Card) -> int:
    if card.is_major:
        return records.FOOL + card.rank
    return list(FortunesFoundation.suits).index(card.suit) * records.SUIT_CODES + card.rank - 1


PLACES = (*FortunesFoundation().places, FOUNDATION)
CODE = {card: _code(card) for card in FortunesFoundation.deck}
CARD = {code: card for card, code in CODE.items()}


def _banking(card: Card, fortune: int | None) -> Banking:
    if not card.is_major:
        return Banking(CODE[card] // records.SUIT_CODES)
    return Banking(
        suit=records.LOW_MAJORS,
        follows_lower=fortune is not None and card.rank <= fortune,
        follows_higher=fortune is not None and card.rank >= fortune,
    )


@functools.cache
def _bankings(fortune: int | None) -> dict[int, Banking]:
    return {code: _banking(card, fortune) for card, code in CODE.items()}


class FoundationSolver(Solver[Search, Grading]):
    kernels = Library("fortunebook.games.foundation.kernels")
    beam_kernels = Library(
        "fortunebook.games.foundation.kernels.beam", name="the search for short solutions"
    )
    par_kernels = Library("fortunebook.games.foundation.shortest.kernels", name="the proof of par")
    survey_batch = 20
    screening_limit = 2_000_000
    proof_budget = 4_000
    waiting_budget = 1_200_000
    par_budget = 3_000_000
    par_bytes = proving.bytes_for(par_budget)
    grades = GRADES
    grade_scale = 100
    beam_width = 1_800
    weights = WEIGHTS

    def search(self, position: Position | None, budget: int) -> Search:
        tabletop = self.game.rules == TABLETOP
        rules = records.Rules(
            center_floor=records.CENTER_FLOOR if tabletop else records.COLUMN_FLOOR,
            may_hold=tabletop,
            goal=records.NO_GOAL if self.game.fortune is None else records.FOOL + self.game.fortune,
        )
        search = Search(rules, frontier=memory.frontier(Board, budget, records.MOST_OPTIONS))
        if position:
            table = self._table(position, rules)
            search.start = Board(**table.linked(records.CODES, records.BANKED))
        return search

    def _table(self, position: Position, rules: records.Rules) -> Table:
        floors = dict.fromkeys(self.game.tableau, records.COLUMN_FLOOR)
        floors |= {CENTER: rules.center_floor, CELL: records.CELL_FLOOR}
        places = PLACES[: records.PLACES]
        return Table(
            floors=[floors.get(place, records.NO_COLUMN) for place in places],
            piles=[[CODE[card] for card in position.piles.get(place, ())] for place in places],
            banking=_bankings(self.game.fortune),
            counts_builds=False,  # it would spare a few states, in far more time
        )

    def decide(self, position: Position, budget: int) -> Search:
        if self.game.spoils_goal(position):
            return Search(verdict=UNWINNABLE)
        return super().decide(position, budget)

    def _solution(self, position: Position, search: Search, shorten: bool) -> Moves:
        if shorten:
            beam = Beam.from_address(memory.scratch(ctypes.sizeof(Beam))[0])
            beam.appraiser.weights = self.weights
            beam.width = self.beam_width
            self.beam_kernels.run("shorten", search, beam)
        return self.written(search, tidy=shorten)

    def written(self, search: Search, tidy: bool) -> Moves:
        """The search's choices with all their banking; if `tidy`, in an order that reads well."""
        coded = records.CodedMoves()
        if tidy:
            self.kernels.run("tidy", search, coded)
        self.kernels.run("write_out", search, coded)
        moves = coded.moves[: coded.count]
        return tuple(Move(CARD[m.card], PLACES[m.source], PLACES[m.target]) for m in moves)

    def shortest_within(self, position: Position, most: int | None, budget: int) -> Attempt:
        if self.game.spoils_goal(position):
            return Attempt(Verdict.UNWINNABLE)
        search = self.search(position, budget=1)
        table = self._table(position, search.rules)
        if self.game.rules == TABLETOP:  # shortest/kernels/moves.py says why
            table.floors[records.CELL] = records.CENTER_FLOOR
        proof = proving.prove(self.par_kernels, search, table, most, budget, self.par_bytes)
        solution: Moves = ()
        if proof.verdict == WINNABLE:
            solution = self.written(search, tidy=True)
            self.game.replay(position, solution)
        return Attempt(VERDICTS[proof.verdict], solution, proof.frontier.count)

    def grading(self, level: str | None) -> Grading:
        if level is None:
            return Grading(most=GRADES["expert"][1], least_odds=ANY_ODDS)
        least, most = GRADES[level]
        return Grading(least=least + MARGIN, most=most - MARGIN, least_odds=LEAST_ODDS[level])


solver_for = FoundationSolver
