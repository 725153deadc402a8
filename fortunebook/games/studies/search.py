"""The study search: plain functions in front of the kernels. Their answers are proofs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.english import listed
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Attempt, Verdict
from fortunebook.games.studies import records
from fortunebook.games.studies.coding import Coding
from fortunebook.games.studies.definition import NotAStudy, require_the_form
from fortunebook.games.studies.records import NOWHERE, Board, Candidate, Rules, Search
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import UNKNOWN, UNWINNABLE
from fortunebook.table import Move, Moves, Position

KERNELS = Library("fortunebook.games.studies.kernels")


class Found(NamedTuple):
    """A point: a move of the line that has a motif, and that no win does without."""

    at: int  # an index into the line
    concerned: Card  # the card that it buries, holds back or the like


class Solved(NamedTuple):
    """A study, with all that the search knows of it."""

    game: Game
    start: Position
    line: Moves  # its first move is the key's
    tries: Moves  # the best-looking move of each other card, the most tempting first
    critical_moves: tuple[int, ...]  # indices into the line, after the key
    other_first_move: Move | None  # of the key, that also starts a win in par
    points: Mapping[int, Found]  # by motif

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


def solve(game: Game, position: Position, motifs: Sequence[int] = ()) -> Solved:
    """Raises NotAStudy, with the cause, unless the position is proven to be one.

    It gets a point for each of these motifs that it has.
    """
    require_the_form(game, position)
    coding = Coding(game, position)
    search = new_search(coding.rules(), BOOK_BUDGET)
    candidate = Candidate(start=coding.board())
    KERNELS.run("examine", search, candidate)
    if not candidate.line.count:
        raise NotAStudy(_why_no_key(coding, search, candidate))
    line = coding.moves(candidate.line, position)
    points = {}
    for candidate.motif in motifs:
        KERNELS.run("find_point", search, candidate)
        if candidate.point != NOWHERE:
            points[candidate.motif] = Found(candidate.point, coding.cards[candidate.concerned])
    other = candidate.other_first_move
    return Solved(
        game=game,
        start=position,
        line=line,
        tries=_tries(coding, candidate),
        critical_moves=tuple(at for at in range(len(line)) if candidate.is_critical[at]),
        other_first_move=coding.move(position, other) if other else None,
        points=points,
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


def player_wins(study: Solved) -> float:
    """The share of its games that the simulated player wins."""
    coding = Coding(study.game, study.start)
    candidate = Candidate(start=coding.board(), most_wins=records.GAMES_PLAYED)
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
    line = fills + coding.moves(search.line, start) if verdict == Verdict.WINNABLE else ()
    return Attempt(verdict, line, states=search.frontier.count)


def is_needed(game: Game, start: Position, played: Position, move: Move) -> bool:
    """Whether it is proven that no win from the start does without a move, made in `played`."""
    coding = Coding(game, start)
    search = new_search(coding.rules(), BOOK_BUDGET)
    search.ban.move = coding.coded(played, move)
    return _is_lost(search, coding)


def is_proven_to_lose(game: Game, position: Position, move: Move) -> bool:
    after, _ = game.after_forced_moves(position.after(move))
    coding = Coding(game, after)
    return not game.is_won(after) and _is_lost(new_search(coding.rules(), BOOK_BUDGET), coding)


def _is_lost(search: Search, coding: Coding) -> bool:
    search.board = coding.board()
    KERNELS.run("decide", search)
    return search.verdict == UNWINNABLE


def is_critical(game: Game, position: Position, move: Move) -> bool:
    """Whether every other card's move is proven to lose, unless it can be undone."""
    return all(
        is_proven_to_lose(game, position, other)
        for other in game.legal_moves(position)
        if other.card != move.card and not game.can_be_undone(position, other)
    )


def new_search(rules: Rules, budget: int) -> Search:
    frontier = memory.frontier(Board, BOOK_BUDGET, records.MOST_OPTIONS)
    return Search(rules=rules, frontier=frontier, budget=budget)
