"""What `solve --moves` does."""

from dataclasses import replace

from fortunebook.analysis.outlook import Standing
from fortunebook.cli.check import moves_report
from fortunebook.cli.deal_arguments import with_hidden_stock
from fortunebook.cli.moves_argument import Played, after_reading, note_guesses
from fortunebook.cli.solve import solve_report
from fortunebook.cli.solve.solving import Solving
from fortunebook.games.solving import Outcome, Verdict


def answer_after(solving: Solving, played: Played, hide_stock: bool = False) -> None:
    """For the position after a player's moves. If the game is lost, say which move lost it."""
    start, _, review = played
    if hide_stock:
        (hidden,) = with_hidden_stock(iter([replace(start, position=review.last.position)]))
        if hidden.unseen:  # or else the stock is spent, and nothing is left to hide
            note_guesses(start, review.last)
            solving.answer(iter([hidden]))
            return

    outlook = played.outlook(solving.budget)
    deal = after_reading(start, outlook.reading)
    if outlook.standing == Standing.WINNABLE:
        solving.answer(iter([deal]))
    elif outlook.standing == Standing.UNDECIDED:
        solving.show(deal, Outcome(Verdict.UNKNOWN))
    elif outlook.standing == Standing.LOST_AS_READ:  # no proof: the banking is only a guess
        solving.show(deal, Outcome(Verdict.UNKNOWN))
        solving.remark(moves_report.outlook_text(start, outlook, solving.budget))
    else:
        outcome = Outcome(Verdict.UNWINNABLE)
        solving.show(deal, outcome)
        solving.remark(moves_report.outlook_text(start, outlook, solving.budget))
        if table := solve_report.how_it_was_read(deal, outcome, is_alone=True):
            solving.remark(table)
