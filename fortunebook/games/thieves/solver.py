"""The family's solver: plain functions in front of the kernels."""

from itertools import accumulate

from fortunebook.cards import ACE, KING, Card
from fortunebook.errors import FortunebookError
from fortunebook.games.answers.runs import by_way_of
from fortunebook.games.solving import BOOK_BUDGET, Solver
from fortunebook.games.thieves import beam_weights, records
from fortunebook.games.thieves.records import Board, Grading, Row, Search, Start
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.thieves.tidy_solution import tidied
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import WINNABLE, Frontier
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position

_GAMES_WITH_FORESIGHT = 100  # that grade a deal
_GAMES_AT_RANDOM = 1000
_CARDS = {
    at * records.SUIT_CODES + rank: Card(rank, suit)
    for at, suit in enumerate(Thieves.suits)
    for rank in range(ACE, KING + 1)
}
_CODES = {card: code for code, card in _CARDS.items()}


def _frontier(budget: int) -> Frontier:
    return memory.frontier(Board, budget, records.MOST_OPTIONS)


class ThievesSolver(Solver[Search, Grading]):
    game: Thieves
    kernels = Library("fortunebook.games.thieves.kernels")
    screening_limit = 200_000
    waiting_budget = 120_000

    def __init__(self, game: Thieves) -> None:
        if game.piles > records.MOST_PILES or game.decks > 2:
            raise ValueError(f"the kernels hold two decks and {records.MOST_PILES} piles at most")
        if game.free_stock and game.forced_fill:
            raise ValueError("a free stock has no next card to fill a space with")
        super().__init__(game)
        self.grades = game.grades
        joins_freely = game.decks == 1 and game.runs and not game.forced_fill
        self.row = Row(
            piles=len(game.tableau),
            forced_fill=game.forced_fill,
            runs=game.runs,
            free_stock=game.free_stock,
            joins_freely=joins_freely,
        )
        self._heuristics = beam_weights.for_verdicts(game)
        self.survey_batch = 10_000 if game.par_is_proven else 1
        self.proof_budget = 100_000 if game.par_is_proven else 1_000

    def search(self, position: Position | None, budget: int) -> Search:
        start = self._start(position or self.game.lay_out(self.game.deck))
        return Search(
            row=self.row,
            deck=start,
            start=start,
            frontier=_frontier(budget),
            heuristics=self._heuristics,
        )

    def _start(self, position: Position) -> Start:
        position, _ = self.game.after_forced_moves(position)
        piles = [position[place] for place in self.game.tableau]
        waste = position.piles.get(WASTE, ())
        stock = self.game.written_stock(position)
        cards = [_CODES[card] for pile in (*piles, waste, stock) for card in pile]
        feet = (0, *accumulate(map(len, piles)))
        turned = len(stock if self.game.free_stock else waste)
        return Start(size=len(cards), cards=tuple(cards), feet=feet, talon=feet[-1], turned=turned)

    def moves(self, position: Position, start: Start, code: int) -> Moves:
        """A kernel's move as the referee knows it."""
        rest, source = divmod(code, records.FIELD)
        extent, target = divmod(rest, records.FIELD)
        if source == records.FROM_STOCK:
            return (Move(position[STOCK][-1], STOCK, WASTE),)
        piles = self.game.tableau
        goal = FOUNDATION if target == records.TO_FOUNDATION else piles[target]
        if source == records.FROM_WASTE:
            return self._from_talon(position, start, extent, goal)
        return self._from_pile(position, piles[source], extent, goal)

    def _from_talon(self, position: Position, start: Start, index: int, goal: Place) -> Moves:
        """The moves that take the talon's card of this index to its goal, turns included."""
        card = _CARDS[start.cards[start.talon + index]]
        if self.game.free_stock:
            return (Move(card, STOCK, goal),)
        staying = start.size - start.talon - index - 1
        turns = [Move(each, STOCK, WASTE) for each in reversed(position[STOCK][staying:])]
        return (*turns, Move(card, WASTE, goal))

    def _from_pile(self, position: Position, source: Place, count: int, goal: Place) -> Moves:
        """The moves that take the top so many cards of a pile to their goal."""
        run = position[source][-count:]
        move = Move(run[0], source, goal)
        if self.game.runs:
            return (move,)
        spaces = [place for place in self.game.tableau if not position[place] and place != goal]
        return by_way_of(spaces, move, run)

    def _solution(self, position: Position, search: Search, shorten: bool) -> Moves:
        if shorten and self.game.par_is_proven:
            self._find_shortest(search)
        elif shorten:
            self._shorten(search)
        start, opening = self.game.after_forced_moves(position)
        position = start
        solution: list[Move] = []
        for code in search.solution.moves[: search.solution.count]:
            for move in self.moves(position, search.start, code):
                position, fills = self.game.after_forced_moves(position.after(move))
                solution += (move, *fills)
        return opening + tidied(self.game, start, tuple(solution))

    def _shorten(self, search: Search) -> None:
        """Run rounds of beams until one finds a shorter win. The later ones seldom beat that."""
        search.frontier = _frontier(BOOK_BUDGET)
        self.kernels.run("beam_search", search, beam_weights.screening_beam(self.game))
        cost = search.solution.cost
        for beams in beam_weights.shortening_rounds(self.game):
            for beam in beams:
                self.kernels.run("beam_search", search, beam)
            if search.solution.cost < cost:
                return

    def _find_shortest(self, search: Search) -> None:
        """A par that is said to be proven always is: there is no falling back on a longer one."""
        for budget in (BOOK_BUDGET, DEFAULT_BUDGET):
            search.frontier = _frontier(budget)
            self.kernels.run("shortest", search)
            if search.verdict == WINNABLE:
                return
        raise FortunebookError("This can be won, but its par could not be proven. Try --quick.")

    def grading(self, level: str | None) -> Grading:
        game = self.game
        least, most = game.grades[level] if level else (0, 1000)
        return Grading(
            games=_GAMES_WITH_FORESIGHT if game.foresight else _GAMES_AT_RANDOM,
            foresight=game.foresight,
            heuristic=beam_weights.of_players(game),
            least=least,
            most=most,
            screening_beam=beam_weights.screening_beam(game),
            longest=game.longest,
        )


solver_for = ThievesSolver
