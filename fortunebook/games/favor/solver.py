"""The Favor solver: plain functions in front of the kernels.

These kernels are built for deals: every pile is a run, and the graders cannot see the stock. A
narrow table's piles may hold anything, and a position's page shows its stock. For those, the
family's solver steps in.
"""

from fortunebook.cards import Card, aces
from fortunebook.games.favor import records
from fortunebook.games.favor.records import Board, Bounds, Grading, Search
from fortunebook.games.favor.rules import FortunesFavor
from fortunebook.games.solving import BOOK_BUDGET, Find, Solver, outside
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.thieves.solver import ThievesSolver
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Pile, Position

# The shares of games won, in thousandths, at which a deal is taken. They lie well inside the
# levels that docs/difficulty.md defines, since they are measured on a sample of games.
GRADES = {
    "easy": Bounds(least_casual=730, most_casual=920, least_careful=800, most_careful=1000),
    "medium": Bounds(least_casual=330, most_casual=620, least_careful=800, most_careful=1000),
    "hard": Bounds(least_casual=20, most_casual=220, least_careful=800, most_careful=1000),
    "expert": Bounds(least_casual=0, most_casual=5, least_careful=0, most_careful=150),
}
ANY_GRADE = Bounds(least_casual=0, most_casual=1000, least_careful=0, most_careful=1000)
OPEN_LEVEL = "expert"  # its stock is printed. At the others, the solution is the careful player's

CODE = {
    card: list(FortunesFavor.suits).index(card.suit) * records.SUIT_CODES + card.rank - 1
    for card in aces(FortunesFavor.suits) + FortunesFavor.deck
}
CARD = {code: card for card, code in CODE.items()}


def as_set(cards: Pile | list[Card]) -> int:
    return sum(1 << CODE[card] for card in cards)


class FavorSolver(Solver[Search, Grading]):
    game: Thieves
    kernels = Library("fortunebook.games.favor.kernels")
    survey_batch = 100_000
    screening_limit = 20_000_000
    proof_budget = 100_000
    waiting_budget = 1_500_000
    harder = -1
    open_levels = (OPEN_LEVEL,)

    def search(self, position: Position | None, budget: int) -> Search:
        search = Search(frontier=memory.frontier(Board, budget, records.MOST_OPTIONS))
        if position:
            position, _ = self.game.after_forced_moves(position)
            piles = [position[place] for place in self.game.tableau if position[place]]
            talon = [CODE[card] for card in position[WASTE] + position[STOCK][::-1]]
            search.talon.size = len(talon)
            search.talon.cards[: len(talon)] = talon
            search.start = Board(
                tops=as_set([pile[-1] for pile in piles]),
                bases=as_set([pile[0] for pile in piles]),
                banked=as_set(position[FOUNDATION]),
                waste=2 ** len(position[WASTE]) - 1,
                drawn=len(position[WASTE]),
            )
        return search

    def move(self, position: Position, code: int) -> Move:
        """A kernel's move, which names no places, as the referee knows it."""
        if code == records.TURN:
            return Move(position[STOCK][-1], STOCK, WASTE)
        place_of = {position.top(place): place for place in self.game.places}
        card = CARD[code & records.CARD_PART]
        target = place_of[card.shifted(1)] if code >= records.BUILD else FOUNDATION
        return Move(card, place_of[card], target)

    def advise(self, position: Position) -> Move:
        search = self.search(position, 1)
        self.kernels.run("advise", search, records.Player())
        return self.move(position, search.solution.moves[0])

    def _solution(self, position: Position, search: Search, shorten: bool = False) -> Moves:
        if shorten:
            search.frontier = memory.frontier(Board, BOOK_BUDGET, records.MOST_OPTIONS)
            self.kernels.run("shorten", search)
        position, solution = self.game.after_forced_moves(position)
        for code in search.solution.moves[: search.solution.count]:
            move = self.move(position, code)
            position, fills = self.game.after_forced_moves(position.after(move))
            solution += (move, *fills)
        return solution

    def grading(self, level: str | None) -> Grading:
        return Grading(bounds=GRADES[level] if level else ANY_GRADE)

    def nearest_level(self, grading: Grading) -> str:
        def distance(level: str) -> int:
            bounds = GRADES[level]
            by_casual = outside(grading.casual, bounds.least_casual, bounds.most_casual)
            return by_casual + outside(grading.careful, bounds.least_careful, bounds.most_careful)

        return min(GRADES, key=distance) if grading.careful else OPEN_LEVEL

    def screen(self, level: str, numbers: range) -> Find | None:
        grading = self.grading(level)
        for number, search in self.screened(numbers, grading):
            deal = self.game.deal(number)
            if level == OPEN_LEVEL:
                solution = self.solve(deal, BOOK_BUDGET).solution
            else:
                solution = self._solution(deal, search)
            if solution and solution == self.without_needless_builds(deal, solution):
                return self._find(number, level, grading.casual, solution)
        return None

    def assess(self, position: Position, number: int | None = None) -> Find | None:
        if self.game.is_deal(position):
            return super().assess(position, number)
        return ThievesSolver(self.game).assess(position)

    def _assess(self, deal: Position, number: int, solution: Moves) -> Find:
        grading = self.grading(None)
        search = self.grade(deal, number, grading)
        level = self.nearest_level(grading)
        if level != OPEN_LEVEL:
            solution = self._solution(deal, search)
        solution = self.without_needless_builds(deal, solution)
        return self._find(number, level, grading.casual, solution)

    def without_needless_builds(self, deal: Position, solution: Moves) -> Moves:
        """The solution without the builds of a blind player that, in hindsight, can be left out."""
        for at, (before, move) in enumerate(deal.through(solution)):
            is_build = move.target in self.game.tableau and before[move.target]
            rest = self._follow(before, solution[at + 1 :]) if is_build else ()
            if rest:
                return self.without_needless_builds(deal, solution[:at] + rest)
        return solution

    def _follow(self, position: Position, moves: Moves) -> Moves:
        """The same cards to the same targets, from wherever they lie; none if that is illegal."""
        followed = []
        for card, _, target in moves:
            move = Move(card, position.place_of(card), target)
            if self.game.refusal(position, move):
                return ()
            position = position.after(move)
            followed.append(move)
        return tuple(followed)


def solver_for(game: Thieves) -> Solver:
    return ThievesSolver(game) if game.width else FavorSolver(game)
