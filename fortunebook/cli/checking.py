"""What `check --moves` does: it judges a player's moves, and then gives the outlook."""

from fortunebook.analysis.outlook import Standing
from fortunebook.analysis.review import Result
from fortunebook.cli import moves_report
from fortunebook.cli.console import say
from fortunebook.cli.moves_argument import Played
from fortunebook.games import get_solver


def report_on_moves(played: Played, budget: int | None, command_for_a_hint: str) -> None:
    """The judgment is printed before the search for the outlook begins."""
    deal, _, review = played
    say(moves_report.review_text(deal, review))
    if review.result == Result.UNFOLLOWED:
        say("Or give a larger --budget, with which more ways are tried.")
    if review.stuck_at or review.result == Result.WON:
        return

    budget = budget or get_solver(deal.game).waiting_budget
    outlook = played.outlook(budget)
    is_winnable = outlook.standing == Standing.WINNABLE
    if review.result == Result.LEGAL:
        say(moves_report.outlook_text(deal, outlook, budget))
    elif is_winnable:  # anything worse would be said of moves that may have won
        say("If you have cards left, then with some banking the game can still be won.")
    if is_winnable:
        say(f"For the next move: {command_for_a_hint}")
