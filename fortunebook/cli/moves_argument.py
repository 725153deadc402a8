"""The --moves option of a command: opened, read and followed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fortunebook.analysis.following.follow_moves import Reading
from fortunebook.analysis.outlook import Outlook, outlook_after
from fortunebook.analysis.review import EFFORT, Review, follow
from fortunebook.cli.check import moves_report
from fortunebook.cli.console import note, working
from fortunebook.errors import FortunebookError
from fortunebook.games import get_solver
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import only
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.moves.stated import Stated

_MOST_EFFORTS = 20  # the positions of a reading are Python objects, and take much memory


class Played(NamedTuple):
    """A deal, a player's moves in it, and the judgment of them."""

    deal: Deal
    stated: list[Stated]
    review: Review

    def outlook(self, budget: int) -> Outlook:
        with working("Searching"):
            return on_a_worker(outlook_after, self.deal.game, self.stated, self.review, budget)


def review_moves(deals: Iterator[Deal], moves: str, budget: int | None = None) -> Played:
    """A --budget that is so many times the default of `check` buys so many times the effort."""
    deal = only(deals)
    text = files.read_text(moves, limits.MAX_MOVES_FILE_BYTES)
    deal, stated = read_moves(text, files.name_of(moves), deal)
    effort = EFFORT
    if budget:
        times = budget / get_solver(deal.game).waiting_budget
        effort = int(EFFORT * min(max(times, 1), _MOST_EFFORTS))
    with working("Following the moves"):
        return Played(deal, stated, on_a_worker(follow, deal, stated, effort))


def require_legal_moves(deals: Iterator[Deal], moves: str, budget: int | None = None) -> Played:
    """Moves that were followed to their end will do, even if other readings were left untried."""
    played = review_moves(deals, moves, budget)
    if played.review.stuck_at:
        raise FortunebookError(moves_report.review_text(played.deal, played.review))
    return played


def note_guesses(deal: Deal, reading: Reading) -> None:
    """Name the banking that was filled in."""
    if guesses := reading.guesses():
        cards = " ".join(deal.suits.spell(move.card) for move in guesses)
        note(f"Taken to be banked: {cards}")


def after_reading(deal: Deal, reading: Reading) -> Deal:
    note_guesses(deal, reading)
    return replace(deal, position=reading.position)


def after_moves(deals: Iterator[Deal], moves: str) -> Deal:
    """The position that --moves leads to."""
    deal, _, review = require_legal_moves(deals, moves)
    return after_reading(deal, review.last)
