"""What `solve` does: it searches, and prints each answer as it comes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from fortunebook.analysis.verdicts import solve_all
from fortunebook.cli import text_table
from fortunebook.cli.console import echo, note, working
from fortunebook.cli.text_moves import advice_text, fortune_lines, moves_text, with_goal
from fortunebook.games import deal_json, get_solver
from fortunebook.games.answers import answer_words
from fortunebook.games.answers.notation import steps, with_kept_cards, write_step
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.language import ENGLISH, say, speaking
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import forks, notices
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.reading.own_output import AFTER_THE_GAME, BEFORE_ADVICE, READ_AS
from fortunebook.reading.unreachable import why_unreachable

if TYPE_CHECKING:
    from fortunebook.teaching.answer import Answer
    from fortunebook.teaching.notes import Note


@dataclass(frozen=True)
class Solving:
    """The options of `solve`, and what it does with them."""

    budget: int
    quick: bool
    hint: bool
    jobs: int | None
    as_json: bool
    shortest: bool = False

    def answer(self, deals: Iterator[Deal]) -> None:
        first_two = list(islice(deals, 2))
        is_alone = len(first_two) == 1
        deals = chain(first_two, deals)
        solved = solve_all(deals, self.budget, self.quick, self.hint, self.jobs, self.shortest)
        with working("Searching"):
            for number, (deal, outcome) in enumerate(solved, 1):
                self.show(deal, outcome, label="" if is_alone else f"Deal {number}: ")
                if table := how_it_was_read(deal, outcome, is_alone):
                    self.remark(table)

    def show(self, deal: Deal, outcome: Outcome, label: str = "") -> None:
        notes = on_a_worker(_notes_on, deal, outcome) if self.shortest and not self.hint else ()
        if self.as_json:
            answer = as_json(deal, outcome)
            if self.shortest:
                answer["shortest"] = outcome.shortest
                answer["notes"] = [each.to_json() for each in notes]
            echo(json.dumps(answer))
        else:
            notes = _in_the_language(deal, outcome, notes) if notes else ()
            echo(label + as_text(deal, outcome, self.hint, self.shortest, notes))

        if deal.unseen and (self.quick or self.shortest):
            option = "--quick" if self.quick else "--shortest"
            notices.changes_nothing(option, "With the stock unseen there is only advice")
        if self.shortest and outcome.verdict == Verdict.WINNABLE and not outcome.shortest:
            why = "the search for the shortest ran out of budget or memory. Try a larger --budget."
            if not deal.game.par_can_be_proven:
                why = f"there is no such proof for {deal.game.title}."
            note(f"{label}This win is not proven shortest: {why}")

    def remark(self, text: str) -> None:
        """With --json, it goes to standard error."""
        if self.as_json:
            note(text)
        else:
            echo(text)


@speaking(ENGLISH)
def _notes_on(deal: Deal, outcome: Outcome) -> "tuple[Note, ...]":
    """The notes that a book would print, in English as JSON has them. A study has none."""
    if outcome.verdict != Verdict.WINNABLE or has_a_study_id(deal):
        return ()
    annotation = forks.late_import("fortunebook.teaching.annotation")
    return annotation.notes_for(get_solver(deal.game), _as_answer(deal, outcome))


def _in_the_language(deal: Deal, outcome: Outcome, notes: "Sequence[Note]") -> "tuple[Note, ...]":
    note_text = forks.late_import("fortunebook.teaching.printed").note_text
    answer = _as_answer(deal, outcome)
    return tuple(replace(each, text=note_text(answer, each)) for each in notes)


def _as_answer(deal: Deal, outcome: Outcome) -> "Answer":
    with forks.LOCK:  # a plain `solve` needs none of teaching/
        from fortunebook.teaching.answer import Answer

    return Answer(
        deal.game, deal.position, outcome.solution, open_stock=True, is_shortest=outcome.shortest
    )


def as_json(deal: Deal, outcome: Outcome) -> dict[str, Any]:
    moves = [move.to_json() for move in outcome.solution]
    answer = {
        "verdict": outcome.verdict.value,
        "game": deal.game.name,
        "rules": deal.game.rules,
        **({deal_json.CELLS: deal.game.cells} if deal.game.cell_choices else {}),
        "deal": deal.to_json(),
        "solution": moves,
    }
    if not deal.unseen:
        return answer
    for move in moves:
        if move["from"] in deal.game.face_down:
            move["card"] = answer_words.UNSEEN
    return answer | {"solution": [], "advice": moves}


def as_text(
    deal: Deal, outcome: Outcome, hint: bool, shortest: bool = False, notes: "Sequence[Note]" = ()
) -> str:
    game, solution = deal.game, outcome.solution
    verdict = with_goal(game, outcome.verdict.value)
    if deal.unseen:
        advice = advice_text(deal, deal.position, solution[0] if solution else None)
        return f"{verdict}, {answer_words.STOCK_IS_UNSEEN}. {BEFORE_ADVICE}\n{advice}"
    if outcome.verdict == Verdict.UNKNOWN:
        return f"{verdict}: the search ran out of budget or memory. Try a larger --budget."
    if outcome.verdict == Verdict.UNWINNABLE:
        return f"{verdict} ({game.label})"
    if not solution:
        return f"{verdict}: every card is banked already"
    if hint:
        return f"{verdict}. {answer_words.NEXT}: {moves_text(deal, deal.position, solution)}"

    par = game.count_moves(deal.position, solution) if has_a_study_id(deal) else game.par(solution)
    about = game.label if par is None else f"{game.label}, par {par}"
    if shortest:
        about += ", proven shortest" if outcome.shortest else ", not proven shortest"
    lines = [f"{verdict} ({about})"]
    all_steps = with_kept_cards(game, steps(game, deal.position, solution))
    for step in all_steps:
        lines.append(f"{step.number:3}. {write_step(step, deal.suits.spell)}")
        for crux in notes:
            if step.first_move <= crux.at < step.end:
                lines.append(f"     {say(answer_words.CRUX)} {deal.suits.spell_tags(crux.text)}")
    return "\n".join([*lines, *fortune_lines(game, all_steps[-1].position)])


def how_it_was_read(deal: Deal, outcome: Outcome, is_alone: bool) -> str | None:
    """The table as comment lines, if it was typed and its verdict may come of a typing slip.

    In a file of many whole deals, some are bound to be lost, and those are not shown.
    """
    game = deal.game
    if deal.id:
        return None
    unreachable = why_unreachable(game, deal.position)
    is_lost = outcome.verdict == Verdict.UNWINNABLE
    is_one_of_many_deals = game.is_deal(deal.position) and not is_alone
    if not unreachable and (not is_lost or is_one_of_many_deals):
        return None

    sentences = [f"{READ_AS} {game.label}{AFTER_THE_GAME}"]
    if unreachable:
        sentences.insert(0, f"No play could reach this position: {unreachable}.")
    table = [f"#   {line}".rstrip() for line in text_table.on_the_table(deal).splitlines()]
    return "\n".join([f"# {' '.join(sentences)}", *table])
