"""The --moves option: following a player's moves, and what the commands then do with them."""

from collections.abc import Iterator
from dataclasses import replace

from fortunebook.analysis.following.follow_moves import Reading
from fortunebook.analysis.outlook import Standing, outlook_after
from fortunebook.analysis.review import EFFORT, Result, Review, follow
from fortunebook.analysis.score import Scorer, find_scorer
from fortunebook.analysis.written_score import score_written
from fortunebook.cli import moves_report, score_report
from fortunebook.cli.console import echo, note, searched
from fortunebook.cli.solving import Solving, how_it_was_read
from fortunebook.errors import FortunebookError
from fortunebook.games import get_solver
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import only
from fortunebook.reading.moves.move_files import read_moves

_MOST_EFFORTS = 20  # the positions of a reading are Python objects, and take much memory


def review_moves(
    deals: Iterator[Deal], moves: str, budget: int | None = None, cells: int | None = None
) -> Review:
    """A --budget that is so many times the default of `check` buys so many times the effort."""
    deal = only(deals)
    text = files.read_text(moves, limits.MAX_MOVES_FILE_BYTES)
    deal, stated = read_moves(text, files.name_of(moves), deal, cells)
    effort = EFFORT
    if budget:
        times = budget / get_solver(deal.game).waiting_budget
        effort = int(EFFORT * min(max(times, 1), _MOST_EFFORTS))
    return searched("Following the moves", follow, deal, stated, effort)


def require_legal_moves(
    deals: Iterator[Deal], moves: str, budget: int | None = None, cells: int | None = None
) -> Review:
    """Moves that were followed to their end will do, even if other readings were left untried."""
    review = review_moves(deals, moves, budget, cells)
    if review.stuck_at:
        raise FortunebookError(moves_report.review_text(review))
    return review


def after_reading(deal: Deal, reading: Reading) -> Deal:
    """The position that it leads to. The banking that was filled in is named."""
    if guesses := reading.guesses():
        cards = " ".join(deal.suits.spell(move.card) for move in guesses)
        note(f"Taken to be banked: {cards}")
    return replace(deal, position=reading.position, cell_order=reading.cells)


def scorer_for(deal: Deal, budget: int) -> Scorer | None:
    """Moves can be judged and played with no score, so a search that fails here ends nothing."""
    try:
        return searched("Finding par", find_scorer, deal, budget)
    except FortunebookError as error:
        note(f"Moves are not scored, since par could not be found. {error}")
        return None


def check_moves(review: Review, budget: int | None, command_for_a_hint: str) -> None:
    """The judgment, the outlook and the score. Each is printed before the next search begins."""
    echo(moves_report.review_text(review))
    if review.result == Result.UNFOLLOWED:
        echo("Or give a larger --budget, with which more ways are tried.")
    if review.stuck_at:
        return

    budget = budget or get_solver(review.deal.game).waiting_budget
    outlook = None
    if review.result != Result.WON:
        outlook = searched("Searching", outlook_after, review, budget)
        if review.result == Result.LEGAL:
            echo(moves_report.outlook_text(review.deal, outlook, budget, review.is_standard))
        elif outlook.standing == Standing.WINNABLE:  # no worse is said of moves that may have won
            echo("If you have cards left, then with some banking the game can still be won.")
        if outlook.standing == Standing.NEVER_WINNABLE:
            return

    if scorer := scorer_for(review.deal, budget):
        score, reading = searched("Scoring", score_written, scorer, review, outlook)
        echo(score_report.written_text(review, score, reading, outlook.loss if outlook else None))
    if outlook and outlook.standing == Standing.WINNABLE:
        echo(f"For the next move: {command_for_a_hint}")


def solve_after(solving: Solving, review: Review) -> None:
    """For the position after a player's moves. If the game is lost, say which move lost it."""
    outlook = searched("Searching", outlook_after, review, solving.budget)
    deal = after_reading(review.deal, outlook.reading)
    if outlook.standing == Standing.WINNABLE:
        solving.answer(iter([deal]))
        return
    is_proven = outlook.standing in (Standing.LOST, Standing.NEVER_WINNABLE)
    outcome = Outcome(Verdict.UNWINNABLE if is_proven else Verdict.UNKNOWN)
    solving.show(deal, outcome)
    if outlook.standing != Standing.UNDECIDED:
        solving.remark(
            moves_report.outlook_text(review.deal, outlook, solving.budget, review.is_standard)
        )
    if is_proven and (table := how_it_was_read(deal, outcome, is_alone=True)):
        solving.remark(table)
