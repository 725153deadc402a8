"""The study search: plain functions in front of the kernels. Their answers are proofs."""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.english import listed
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Attempt, Verdict
from fortunebook.games.studies import records
from fortunebook.games.studies.coding import Coding, rules_of
from fortunebook.games.studies.definition import NotAStudy, require_the_form
from fortunebook.games.studies.records import Board, Candidate, CodedShape, Demands, Rules, Search
from fortunebook.games.studies.shapes import Shape
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Deals
from fortunebook.table import Move, Moves, Position

KERNELS = Library("fortunebook.games.studies.kernels")
_SMALL_ENOUGH = 500  # states: the composer passes over a position whose tries lead to more


class Solved(NamedTuple):
    """A study, with all that the search knows of it."""

    game: Game
    start: Position
    line: Moves  # its first move is the key's
    tries: Moves  # the best-looking move of each other card, the most tempting first
    critical_moves: tuple[int, ...]  # indices into the line, after the key

    @property
    def key(self) -> Move:
        return self.line[0]

    @property
    def lure(self) -> Move:
        return self.tries[0]

    @property
    def par(self) -> int:
        return self.game.count_moves(self.start, self.line)

    def played(self) -> Iterator[tuple[Position, Move]]:
        """Each move of the line, with the position before it."""
        return self.start.through(self.line)


def solve(game: Game, position: Position) -> Solved:
    """Raises NotAStudy, with the cause, unless the position is proven to be one."""
    require_the_form(game, position)
    coding = Coding(game, position)
    search = _search(coding.rules(), BOOK_BUDGET)
    candidate = Candidate(start=coding.board())
    KERNELS.run("examine", search, candidate)
    if not candidate.line.count:
        raise NotAStudy(_why_no_key(coding, search, candidate))
    line = coding.moves(candidate.line)
    return Solved(
        game=game,
        start=position,
        line=line,
        tries=_tries(coding, candidate),
        critical_moves=tuple(at for at in range(len(line)) if candidate.is_critical[at]),
    )


def _why_no_key(coding: Coding, search: Search, candidate: Candidate) -> str:
    if search.verdict == UNKNOWN:
        return "may be a study, but the search gave up before it could prove that"
    if not candidate.key:
        return "cannot be won"
    if search.verdict == UNWINNABLE:
        return f"has no win in {records.HIGHEST_PAR} moves, which is too long for a study"
    winners = [coding.cards[candidate.key], coding.cards[search.choices.moves[0] & records.BYTE]]
    return f"has no single key: {listed(map(str, winners))} can each move first and win"


def _tries(coding: Coding, candidate: Candidate) -> Moves:
    options = candidate.first_moves
    by_card: dict[Card, Move] = {}
    for at in sorted(range(options.count), key=lambda at: -candidate.appeal[at]):
        move = coding.move(coding.position, options.moves[at])
        by_card.setdefault(move.card, move)
    del by_card[coding.cards[candidate.key]]
    return tuple(by_card.values())


def player_wins(study: Solved, most: float = 1) -> float:
    """The share of its games that the simulated player wins, or any share over `most`."""
    coding = Coding(study.game, study.start)
    candidate = Candidate(start=coding.board(), most_wins=int(most * records.GAMES_PLAYED))
    KERNELS.run("grade", Search(rules=coding.rules()), candidate)
    return candidate.wins / records.GAMES_PLAYED


def shortest_within(game: Game, position: Position, most: int | None, budget: int) -> Attempt:
    """A shortest win from any position that a study leads to, if it has at most so many moves."""
    start, fills = game.after_forced_moves(position)
    coding = Coding(game, start)
    frontier = memory.frontier(Board, min(budget, BOOK_BUDGET), records.MOST_OPTIONS)
    search = Search(rules=coding.rules(), frontier=frontier, board=coding.board())
    search.most_par = records.HIGHEST_PAR if most is None else min(most, records.HIGHEST_PAR)
    KERNELS.run("shortest", search)
    verdict = VERDICTS[search.verdict]
    if verdict == Verdict.UNWINNABLE and search.most_par != most:
        verdict = Verdict.UNKNOWN  # a longer win may be left
    line = fills + coding.moves(search.line) if verdict == Verdict.WINNABLE else ()
    return Attempt(verdict, line, states=search.frontier.count)


def would_win(
    game: Game,
    position: Position,
    *,
    cell_blocks: bool = True,
    spaces_take: bool = True,
    stock_builds: bool = True,
    runs: bool = True,
    withheld: Card | None = None,
) -> bool | None:
    """The verdict if one of `records.Rules` is bent, or None if the search gave up."""
    coding = Coding(game, position)
    rules = coding.rules()
    rules.cell_blocks &= cell_blocks
    rules.spaces_take &= spaces_take
    rules.stock_builds &= stock_builds
    rules.runs &= runs
    rules.withheld = coding.set_of(withheld) if withheld else 0
    search = _search(rules, BOOK_BUDGET)
    search.board = coding.board()
    KERNELS.run("decide", search)
    return None if search.verdict == UNKNOWN else search.verdict == WINNABLE


def is_proven_to_lose(game: Game, position: Position, move: Move) -> bool:
    after, _ = game.after_forced_moves(position.after(move))
    return not game.is_won(after) and would_win(game, after) is False


def is_critical(game: Game, position: Position, move: Move) -> bool:
    """Whether every other card's move is proven to lose, unless it can be undone."""
    return all(
        is_proven_to_lose(game, position, other)
        for other in game.legal_moves(position)
        if other.card != move.card and not game.can_be_undone(position, other)
    )


def screen(game: Game, shape: Shape, demands: Demands, numbers: range) -> Iterator[int]:
    """Those of these consecutive numbers whose positions are studies that meet the demands."""
    coded_shape = CodedShape(
        piles=shape.width - shape.spaces,
        cards=shape.cards,
        suits=shape.suits,
        majors=shape.majors,
        waste=shape.waste,
        stock=shape.stock,
    )
    deals = Deals(numbers.start, numbers.stop)
    while True:
        search = _search(rules_of(game.with_width(shape.width)), _SMALL_ENOUGH)
        KERNELS.run("screen", search, Candidate(), coded_shape, demands, deals)
        if deals.number == deals.end:
            return
        yield deals.number
        deals.number += 1


def _search(rules: Rules, budget: int) -> Search:
    frontier = memory.frontier(Board, BOOK_BUDGET, records.MOST_OPTIONS)
    return Search(rules=rules, frontier=frontier, budget=budget)
