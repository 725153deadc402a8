"""Gets the commands a scorer, where there is a par to score against."""

from fortunebook.analysis.score import Scorer
from fortunebook.cli.console import note, working
from fortunebook.errors import FortunebookError
from fortunebook.native.workers import on_a_worker
from fortunebook.reading.deal import Deal


def scorer_for(deal: Deal, budget: int) -> Scorer | None:
    """Moves can be judged and played with no score, so a search that fails here ends nothing."""
    try:
        with working("Finding par"):
            scorer = on_a_worker(Scorer, deal, budget)
    except FortunebookError as error:
        note(f"Moves are not scored, since par could not be found. {error}")
        return None
    return scorer if scorer.keeps_score else None
