"""What `check` does: it replays a book, or judges a player's moves."""

from pathlib import Path

from fortunebook.analysis.outlook import Standing
from fortunebook.analysis.review import Result
from fortunebook.cli import moves_report
from fortunebook.cli.console import say, working
from fortunebook.cli.deal_arguments import Played
from fortunebook.errors import InputError
from fortunebook.games import get_solver
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import files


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


def report_on_book(source: str, proofs: bool) -> None:
    """Its imports stand here, since judging moves does not need them."""
    from fortunebook.book import store
    from fortunebook.book.proof import prove

    if source != files.STANDARD_INPUT and not Path(source).suffix and not Path(source).is_file():
        raise InputError(f"There is no book {source}. To check a deal, add --moves FILE.")
    book = store.load(Path(source))
    with working("Checking"):
        on_a_worker(prove, book, proofs)
    say(f"{files.name_of(source)}: every answer replays to a win ({len(book.puzzles)} checked).")
    unchecked = "Levels and the other hints are not checked."
    if proofs:
        say(f'Every "!" and every trap is proved. {unchecked}')
    else:
        say(f'The "!" marks and the traps are not proved here; --proofs does that. {unchecked}')
