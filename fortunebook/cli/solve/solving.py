"""What `solve` does: it searches, and prints each answer as it comes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING

from fortunebook.analysis.verdicts import solve_all
from fortunebook.cli.console import echo, note, working
from fortunebook.cli.solve import solve_report
from fortunebook.games import get_solver
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import forks
from fortunebook.reading.deal import Deal, has_a_study_id

if TYPE_CHECKING:
    from fortunebook.teaching.notes import Note


@dataclass(frozen=True)
class Solving:
    """The command, with its options."""

    budget: int
    quick: bool
    hint: bool
    jobs: int | None
    as_json: bool
    shortest: bool = False

    def answer(self, deals: Iterator[Deal]) -> None:
        first_two = list(islice(deals, 2))
        is_alone = len(first_two) == 1
        solved = solve_all(
            chain(first_two, deals),
            self.budget,
            quick=self.quick,
            hint=self.hint,
            jobs=self.jobs,
            shortest=self.shortest,
        )
        with working("Searching"):
            for number, (deal, outcome) in enumerate(solved, 1):
                self.show(deal, outcome, label="" if is_alone else f"Deal {number}: ")
                if table := solve_report.how_it_was_read(deal, outcome, is_alone):
                    self.remark(table)

    def show(self, deal: Deal, outcome: Outcome, label: str = "") -> None:
        notes = on_a_worker(_notes_on, deal, outcome) if self.shortest and not self.hint else ()
        if self.as_json:
            answer = solve_report.as_json(deal, outcome, shortest=self.shortest, notes=notes)
            echo(json.dumps(answer))
        else:
            text = solve_report.as_text(
                deal, outcome, hint=self.hint, shortest=self.shortest, notes=notes
            )
            echo(label + text)
        if self.shortest and outcome.verdict == Verdict.WINNABLE and not outcome.shortest:
            note(label + solve_report.why_not_proven(deal.game))

    def remark(self, text: str) -> None:
        """Among lines of JSON, it has no place."""
        if self.as_json:
            note(text)
        else:
            echo(text)


def _notes_on(deal: Deal, outcome: Outcome) -> "tuple[Note, ...]":
    """Those that a book would print. It gives a study none."""
    if outcome.verdict != Verdict.WINNABLE or has_a_study_id(deal):
        return ()
    with forks.LOCK:  # a plain `solve` needs none of this
        from fortunebook.teaching.answer import Answer
        from fortunebook.teaching.crux import notes_for

    answer = Answer(
        deal.game, deal.position, outcome.solution, open_stock=True, is_shortest=outcome.shortest
    )
    return notes_for(get_solver(deal.game), answer)
