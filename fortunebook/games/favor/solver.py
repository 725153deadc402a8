"""The Favor solver: plain functions in front of the kernels."""

from fortunebook.cards import Card, aces
from fortunebook.games import solving
from fortunebook.games.favor import records
from fortunebook.games.favor.records import Board, Job, Level
from fortunebook.games.favor.rules import FortunesFavor
from fortunebook.games.solving import BOOK_BUDGET, Find
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Pile, Position

# The shares of games won, in thousandths, at which a deal is taken. They lie well inside the
# levels that docs/difficulty.md defines, since they are measured on a sample of games.
GRADES = {
    "easy": Level(least_casual=730, most_casual=920, least_careful=800, most_careful=1000),
    "medium": Level(least_casual=330, most_casual=620, least_careful=800, most_careful=1000),
    "hard": Level(least_casual=20, most_casual=220, least_careful=800, most_careful=1000),
    "expert": Level(least_casual=0, most_casual=5, least_careful=0, most_careful=150),
}

CODE = {
    card: list(FortunesFavor.suits).index(card.suit) * records.SUIT_CODES + card.rank - 1
    for card in aces("".join(FortunesFavor.suits)) + FortunesFavor.deck
}
CARD = {code: card for card, code in CODE.items()}


def _as_set(cards: Pile | list[Card]) -> int:
    return sum(1 << CODE[card] for card in cards)


class Solver(solving.Solver):
    kernels = Library("fortunebook.games.favor.kernels")
    survey_batch = 100_000
    screening_limit = 20_000_000
    proof_budget = 100_000

    def job(self, position: Position | None, budget: int) -> Job:
        job = Job(frontier=memory.frontier(Board, budget, records.MOST_MOVES + 1))
        if position:
            position, _ = self.game.after_forced_moves(position)
            piles = [position[place] for place in self.game.tableau if position[place]]
            talon = [CODE[card] for card in position[WASTE] + position[STOCK][::-1]]
            job.talon.size, job.talon.cards[: len(talon)] = len(talon), talon
            job.start = Board(
                tops=_as_set([pile[-1] for pile in piles]),
                bases=_as_set([pile[0] for pile in piles]),
                banked=_as_set(position[FOUNDATION]),
                waste=2 ** len(position[WASTE]) - 1,
                drawn=len(position[WASTE]),
            )
        return job

    def _shorten(self, job: Job) -> None:
        job.frontier = memory.frontier(Board, BOOK_BUDGET, records.MOST_MOVES + 1)
        self.kernels.run("shorten", job)

    def move(self, position: Position, code: int) -> Move:
        """A kernel's move, which names no places."""
        if code == records.TURN:
            return Move(position[STOCK][-1], STOCK, WASTE)
        place_of = {position.top(place): place for place in self.game.places}
        card = CARD[code & records.CARD_PART]
        target = place_of[card.shifted(1)] if code >= records.BUILD else FOUNDATION
        return Move(card, place_of[card], target)

    def _solution(self, position: Position, job: Job) -> Moves:
        position, solution = self.game.after_forced_moves(position)
        for code in job.line.moves[: job.line.count]:
            move = self.move(position, code)
            position, fills = self.game.after_forced_moves(position.after(move))
            solution += (move, *fills)
        return solution

    def grade(self, numbers: range, level: Level, seed: int = 0) -> Job | None:
        """The job that found the first of these deals to be graded within the level."""
        job = self.job(None, BOOK_BUDGET)
        job.level, job.players_seed = level, seed
        self.run_over("screen", job, numbers)
        return job if job.number in numbers else None

    def screen(self, level: str, numbers: range) -> Find | None:
        while job := self.grade(numbers, GRADES[level]):
            deal, grade = self.game.deal(job.number), job.casual / 1000
            is_fair = bool(GRADES[level].least_careful)  # the solution is then the careful player's
            solution = (
                self._solution(deal, job) if is_fair else self.solve(deal, BOOK_BUDGET).solution
            )
            if solution and not self.has_needless_build(deal, solution):
                return Find(job.number, grade, solution, open_stock=not is_fair)
            numbers = range(job.number + 1, numbers.stop)
        return None

    def has_needless_build(self, deal: Position, solution: Moves) -> bool:
        """Whether it wins with one build left out, as a blind player's may, in hindsight."""

        def wins(position: Position, moves: Moves) -> bool:
            for card, _, target in moves:
                move = Move(card, position.place_of(card) or FOUNDATION, target)
                if self.game.refusal(position, move):
                    return False
                position = position.after(move)
            return True

        return any(
            move.target in self.game.tableau
            and before[move.target]
            and wins(before, solution[at + 1 :])
            for at, (before, move) in enumerate(deal.through(solution))
        )
