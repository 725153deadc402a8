"""Every way to win a study in par, and what becomes of each move that leaves those ways.

node    a position on the way to such a win, at which the player has a say
branch  one legal move from it

Three things keep the nodes few. Banking that can do no harm is done at once, and so is the last
of it. Positions that differ only in the order of their piles are one node. And no move is followed
that takes more moves than par.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.games.studies import records
from fortunebook.games.studies.coding import Coding
from fortunebook.games.studies.definition import NotAStudy, require_the_form
from fortunebook.games.studies.records import NOWHERE, Board, JudgedMove
from fortunebook.games.studies.search import KERNELS, new_search
from fortunebook.native.records import UNWINNABLE
from fortunebook.table import Moves, Position

# Past either of these, no further way to win is followed. Composed studies stay far below them.
MOST_BRANCHES = 2_000  # a web page with so many stays under 200 kB
MOST_STATES = 4_000_000  # of all searches together

_MOST_FOR_A_BARRIER = 5_000  # states


@dataclass
class Branch:
    moves: Moves  # the player's, and then any fills and banking that need no thought
    is_the_end: bool  # those bank the last card
    loses: bool  # that is proven
    least: int | None  # the moves of the shortest win with it, from the study's start, if known
    wanted: Card | None  # if it loses, and a barrier was found: a card that is never banked
    stuck: Card | None  # one that never moves, and lies over that one or in the cell
    leads_to: int | None = None  # an index into the nodes, if it is followed and does not end play


class ParNode(NamedTuple):
    position: Position
    is_start: bool
    made: int  # the moves on the way to it that count for par
    branches: list[Branch]  # all of them. Of several empty piles, a move takes only the first


def wins_in_par(game: Game, start: Position, line: Moves) -> list[ParNode]:
    """The nodes, with the start first. A win can be reached from each, and the line is among them.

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
    return walk.nodes


class _Walk:
    """The nodes found so far. Its methods name a node, and a branch of that, by their indices."""

    def __init__(self, game: Game, start: Position, par: int) -> None:
        self.game = game
        self.par = par
        self.coding = Coding(game, start)
        self.search = new_search(self.coding.rules(), BOOK_BUDGET)
        self.judged = records.JudgedPosition(most_for_a_barrier=_MOST_FOR_A_BARRIER)
        self.nodes: list[ParNode] = []
        self.boards: list[dict[int, Board]] = []  # of each node: after its branches that keep par
        self.indices: dict[object, int] = {}  # of the nodes, by their shapes
        self.branches = 0
        self._add(self.coding.board(), start, made=0)

    @property
    def has_room(self) -> bool:
        return self.branches < MOST_BRANCHES and self.search.frontier.earlier < MOST_STATES

    def is_known(self, node: int, branch: int) -> bool:
        return self.game.shape(self._after(node, branch)) in self.indices

    def _after(self, node: int, branch: int) -> Position:
        position, _, _, branches = self.nodes[node]
        return functools.reduce(Position.after, branches[branch].moves, position)

    def choice(self, node: int, guide: list[int]) -> int:
        """The branch in par whose move comes first in the guide, which is used up that far."""
        position, _, _, branches = self.nodes[node]
        by_move = {
            self.coding.coded(position, branches[at].moves[0]): at for at in self.boards[node]
        }
        while guide:
            if (move := guide.pop(0)) in by_move:
                return by_move[move]
        return min(by_move.values())

    def follow(self, node: int, branch: int, guide: list[int]) -> None:
        """Go on from a branch in par until the game is won, or a known node is met."""
        while (board := self.boards[node][branch]).left:
            position, _, made, branches = self.nodes[node]
            taken, after = branches[branch], self._after(node, branch)
            taken.leads_to = self.indices.get(self.game.shape(after))
            if taken.leads_to is not None:
                return
            node = taken.leads_to = len(self.nodes)
            self._add(board, after, made + self.game.counts_for_par(position, taken.moves[0]))
            branch = self.choice(node, guide)

    def _add(self, board: Board, position: Position, made: int) -> None:
        self.judged.board = board
        KERNELS.run("judge_moves", self.search, self.judged)
        moves: Sequence[JudgedMove] = self.judged.moves[: self.judged.options.count]
        branches = [self._branch(judged, position, made) for judged in moves]
        lengths = {branch.least for branch in branches if branch.least is not None}
        if not lengths or min(lengths) != self.par:
            raise NotAStudy("has an answer that is not proven to be a shortest win")
        self.indices[self.game.shape(position)] = len(self.nodes)
        self.nodes.append(ParNode(position, not self.nodes, made, branches))
        self.boards.append(
            {
                at: Board.from_buffer_copy(moves[at].board)
                for at, branch in enumerate(branches)
                if branch.least == self.par
            }
        )
        self.branches += len(branches)

    def _branch(self, judged: JudgedMove, position: Position, made: int) -> Branch:
        return Branch(
            moves=self.coding.moves(judged.line, position),
            is_the_end=not judged.board.left,
            loses=judged.verdict == UNWINNABLE,
            least=None if judged.least == NOWHERE else made + judged.least,
            wanted=self.coding.cards.get(judged.wanted),
            stuck=self.coding.cards.get(judged.stuck),
        )
