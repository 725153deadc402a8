"""What `check --moves` finds and says, without the command line."""

from fortunebook.analysis.outlook import outlook_after
from fortunebook.analysis.review import Result, follow
from fortunebook.cli.moves_report import outlook_text, review_text
from tests.helpers.support import BUDGET


def report(deal, stated, budget=BUDGET):
    """The judgment of the moves and, after legal ones that do not win, the outlook."""
    review = follow(deal, stated)
    if review.result != Result.LEGAL:
        return review_text(review)
    outlook = outlook_after(review, budget)
    return f"{review_text(review)} {outlook_text(deal, outlook, budget)}"
