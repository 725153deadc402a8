"""What `solve` does: it searches, and prints each answer as it comes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from fortunebook.analysis.outlook import Standing
from fortunebook.analysis.verdicts import solve_all
from fortunebook.cli import moves_report, solve_report
from fortunebook.cli.console import note, say, working
from fortunebook.cli.deal_arguments import Played, after_reading, note_guesses, with_hidden_stock
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal import Deal


@dataclass(frozen=True)
class Solving:
    """The command, with its options."""

    budget: int
    quick: bool
    hint: bool
    jobs: int | None
    as_json: bool

    def answer(self, deals: Iterator[Deal]) -> None:
        first_two = list(islice(deals, 2))
        is_alone = len(first_two) == 1
        solved = solve_all(
            chain(first_two, deals), self.budget, quick=self.quick, hint=self.hint, jobs=self.jobs
        )
        with working("Searching"):
            for number, (deal, outcome) in enumerate(solved, 1):
                self._print(deal, outcome, label="" if is_alone else f"Deal {number}: ")
                if table := solve_report.how_it_was_read(deal, outcome, is_alone):
                    self._remark(table)

    def answer_after(self, played: Played, hide_stock: bool = False) -> None:
        """For the position after a player's moves. If the game is lost, say which move lost it."""
        start, _, review = played
        if hide_stock:
            (hidden,) = with_hidden_stock(iter([replace(start, position=review.last.position)]))
            if hidden.unseen:  # or else the stock is spent, and nothing is left to hide
                note_guesses(start, review.last)
                self.answer(iter([hidden]))
                return

        outlook = played.outlook(self.budget)
        deal = after_reading(start, outlook.reading)
        if outlook.standing == Standing.WINNABLE:
            self.answer(iter([deal]))
        elif outlook.standing == Standing.UNDECIDED:
            self._print(deal, Outcome(Verdict.UNKNOWN))
        elif outlook.standing == Standing.LOST_AS_READ:  # no proof: the banking is only a guess
            self._print(deal, Outcome(Verdict.UNKNOWN))
            self._remark(moves_report.outlook_text(start, outlook, self.budget))
        else:
            outcome = Outcome(Verdict.UNWINNABLE)
            self._print(deal, outcome)
            self._remark(moves_report.outlook_text(start, outlook, self.budget))
            if table := solve_report.how_it_was_read(deal, outcome, is_alone=True):
                self._remark(table)

    def _print(self, deal: Deal, outcome: Outcome, label: str = "") -> None:
        if self.as_json:
            say(json.dumps(solve_report.as_json(deal, outcome)))
        else:
            say(label + solve_report.as_text(deal, outcome, self.hint))

    def _remark(self, text: str) -> None:
        """Among lines of JSON, it has no place."""
        if self.as_json:
            note(text)
        else:
            say(text)
