"""Every way to win a study in par, and what becomes of each move that leaves those ways.

fork    a position on the way to such a win, at which the player has a say
branch  one legal move from it

Three things keep the forks few. Banking that can do no harm is done at once, and so is the last
of it. Positions that differ only in the order of their piles are one fork. And no move is followed
that takes more moves than par.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Verdict
from fortunebook.games.studies import records
from fortunebook.games.studies.coding import Coding
from fortunebook.games.studies.definition import NotAStudy, require_the_form
from fortunebook.games.studies.records import NOWHERE, Board, Outcome
from fortunebook.games.studies.search import KERNELS, new_search
from fortunebook.table import Moves, Position

# Past either of these, no further way to win is followed. Composed studies stay far below them.
MOST_BRANCHES = 1_200
MOST_STATES = 4_000_000  # of all searches together

_MOST_FOR_A_BARRIER = 5_000  # states
_SHAPE = slice(Board.moved.offset)  # the bytes of a board that say where its cards lie


@dataclass
class Branch:
    moves: Moves  # the player's, and then any fills and banking that need no thought
    is_the_end: bool  # those bank the last card
    verdict: Verdict  # of the position after it
    least: int | None  # the moves of the shortest win with it, from the study's start, if known
    wanted: Card | None  # if it loses, and a barrier was found: a card that is never banked
    stuck: Card | None  # one that never moves, and lies over that one or in the cell
    leads_to: int | None = None  # an index into the forks, if it is followed and does not end play


class Fork(NamedTuple):
    position: Position
    made: int  # the moves on the way to it that count for par
    branches: list[Branch]  # all of them. Of several empty piles, a move takes only the first


def wins_in_par(game: Game, start: Position, line: Moves) -> list[Fork]:
    """The start comes first. A win can be reached from each fork, and the line is among the wins.

    Raises NotAStudy unless the line is proven to be a shortest win.
    """
    require_the_form(game, start)
    walk = _Walk(game, start, par=game.count_moves(start, line))
    guide = [walk.coding.coded(position, move) for position, move in start.through(line)]
    walk.follow(0, walk.choice(0, guide), guide)
    for at, boards in enumerate(walk.boards):  # the list grows
        for branch in boards:
            if walk.has_room or walk.is_known(at, branch):
                walk.follow(at, branch, guide=[])
    return walk.forks


class _Walk:
    def __init__(self, game: Game, start: Position, par: int) -> None:
        self.game = game
        self.par = par
        self.coding = Coding(game, start)
        self.search = new_search(self.coding.rules(), BOOK_BUDGET)
        self.judged = records.Fork(most_for_a_barrier=_MOST_FOR_A_BARRIER)
        self.forks: list[Fork] = []
        self.boards: list[dict[int, Board]] = []  # of each fork: after its branches that keep par
        self.indices: dict[bytes, int] = {}  # of the forks, by their shapes
        self.branches = 0
        self._add(self.coding.board(), start, made=0)

    @property
    def has_room(self) -> bool:
        return self.branches < MOST_BRANCHES and self.search.frontier.earlier < MOST_STATES

    def is_known(self, fork: int, branch: int) -> bool:
        return bytes(self.boards[fork][branch])[_SHAPE] in self.indices

    def choice(self, fork: int, guide: list[int]) -> int:
        """The branch in par whose move comes first in the guide, which is used up that far."""
        position, _, branches = self.forks[fork]
        by_move = {
            self.coding.coded(position, branches[at].moves[0]): at for at in self.boards[fork]
        }
        while guide:
            if (move := guide.pop(0)) in by_move:
                return by_move[move]
        return min(by_move.values())

    def follow(self, fork: int, branch: int, guide: list[int]) -> None:
        """Go on from a branch in par until the game is won, or a known fork is met."""
        while (board := self.boards[fork][branch]).left:
            position, made, branches = self.forks[fork]
            if self.is_known(fork, branch):
                branches[branch].leads_to = self.indices[bytes(board)[_SHAPE]]
                return
            moves = branches[branch].moves
            made += self.game.counts_for_par(position, moves[0])
            for move in moves:
                position = position.after(move)
            fork = branches[branch].leads_to = len(self.forks)
            self._add(board, position, made)
            branch = self.choice(fork, guide)

    def _add(self, board: Board, position: Position, made: int) -> None:
        self.judged.board = board
        KERNELS.run("judge_moves", self.search, self.judged)
        outcomes: Sequence[Outcome] = self.judged.outcomes[: self.judged.options.count]
        branches = [self._branch(outcome, position, made) for outcome in outcomes]
        if (
            min((each.least for each in branches if each.least is not None), default=None)
            != self.par
        ):
            raise NotAStudy("has an answer that is not proven to be a shortest win")
        self.indices[bytes(board)[_SHAPE]] = len(self.forks)
        self.forks.append(Fork(position, made, branches))
        self.boards.append(
            {
                at: Board.from_buffer_copy(outcomes[at].board)
                for at, branch in enumerate(branches)
                if branch.least == self.par
            }
        )
        self.branches += len(branches)

    def _branch(self, outcome: Outcome, position: Position, made: int) -> Branch:
        return Branch(
            moves=self.coding.moves(outcome.line, position),
            is_the_end=not outcome.board.left,
            verdict=VERDICTS[outcome.verdict],
            least=None if outcome.least == NOWHERE else made + outcome.least,
            wanted=self.coding.cards.get(outcome.wanted),
            stuck=self.coding.cards.get(outcome.stuck),
        )
