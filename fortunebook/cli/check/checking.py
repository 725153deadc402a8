"""What `check --moves` does: it judges a player's moves, then gives the outlook and the score."""

from fortunebook.analysis.outlook import Outlook, Standing
from fortunebook.analysis.review import Result
from fortunebook.analysis.written_score import score_written
from fortunebook.cli.check import moves_report, score_report
from fortunebook.cli.check.scoring import scorer_for
from fortunebook.cli.console import echo, working
from fortunebook.cli.moves_argument import Played
from fortunebook.games import get_solver
from fortunebook.native.workers import on_a_worker


def report_on_moves(played: Played, budget: int | None, command_for_a_hint: str) -> None:
    """Each part is printed before the search for the next begins."""
    deal, _, review = played
    echo(moves_report.review_text(deal, review))
    if review.result == Result.UNFOLLOWED:
        echo("Or give a larger --budget, with which more ways are tried.")
    if review.stuck_at:
        return

    budget = budget or get_solver(deal.game).waiting_budget
    if review.result == Result.WON:
        _report_score(played, None, budget)
        return

    outlook = played.outlook(budget)
    is_winnable = outlook.standing == Standing.WINNABLE
    if review.result == Result.LEGAL:
        echo(moves_report.outlook_text(deal, outlook, budget))
    elif is_winnable:  # anything worse would be said of moves that may have won
        echo("If you have cards left, then with some banking the game can still be won.")
    if outlook.standing != Standing.NEVER_WINNABLE:
        _report_score(played, outlook, budget)
    if is_winnable:
        echo(f"For the next move: {command_for_a_hint}")


def _report_score(played: Played, outlook: Outlook | None, budget: int) -> None:
    deal, stated, review = played
    if scorer := scorer_for(deal, budget):
        with working("Scoring"):
            written = on_a_worker(score_written, scorer, deal, stated, review, outlook)
        echo(score_report.written_text(deal, stated, written, outlook.loss if outlook else None))
