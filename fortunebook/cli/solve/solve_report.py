"""What `solve` prints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fortunebook.cli import text_table
from fortunebook.cli.text_moves import advice_text, fortune_lines, moves_text
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words
from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading import fault_words
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.reading.own_output import READ_AS
from fortunebook.reading.unreachable import why_unreachable
from fortunebook.table import Move, Moves

if TYPE_CHECKING:
    from fortunebook.teaching.notes import Note

_VERDICT_WORDS = {
    Verdict.WINNABLE: answer_words.WINNABLE,
    Verdict.UNWINNABLE: answer_words.UNWINNABLE,
    Verdict.UNKNOWN: answer_words.UNKNOWN,
}


def as_json(
    deal: Deal, outcome: Outcome, shortest: bool = False, notes: "Sequence[Note]" = ()
) -> dict[str, Any]:
    answer: dict[str, Any] = {
        "verdict": outcome.verdict.value,
        "game": deal.game.name,
        "rules": deal.game.rules,
        "deal": deal.to_json(),
    }
    if deal.unseen:
        answer["solution"] = []
        answer["advice"] = [_advice_as_json(deal.game, move) for move in outcome.solution]
    else:
        answer["solution"] = [move.to_json() for move in outcome.solution]
    if shortest:
        answer["shortest"] = outcome.shortest
        answer["notes"] = [note.to_json() for note in notes]
    return answer


def _advice_as_json(game: Game, move: Move) -> dict[str, str]:
    if move.source in game.face_down:
        return move.to_json() | {"card": UNSEEN}
    return move.to_json()


def as_text(
    deal: Deal, outcome: Outcome, hint: bool, shortest: bool = False, notes: "Sequence[Note]" = ()
) -> str:
    solution = outcome.solution
    verdict = _verdict_text(deal.game, outcome.verdict)
    if deal.unseen:
        advice = advice_text(deal, deal.position, solution[0] if solution else None)
        return (
            f"{verdict}, {answer_words.STOCK_IS_UNSEEN}. "
            f"What follows is a simulated player's advice, not a proof.\n{advice}"
        )
    if outcome.verdict == Verdict.UNKNOWN:
        return f"{verdict}: the search ran out of budget or memory. Try a larger --budget."
    if outcome.verdict == Verdict.UNWINNABLE:
        return f"{verdict} ({deal.game.label})"
    if not solution:
        return f"{verdict}: every card is banked already"
    if hint:
        return f"{verdict}. {answer_words.NEXT}: {moves_text(deal, deal.position, solution)}"
    about = _game_and_par(deal, solution)
    if shortest:
        about += ", proven shortest" if outcome.shortest else ", not proven shortest"
    return _solution_text(deal, f"{verdict} ({about})", solution, notes)


def why_not_proven(game: Game) -> str:
    if game.par_can_be_proven:
        cause = "the search for the shortest ran out of budget or memory. Try a larger --budget."
    else:
        cause = f"there is no such proof for {game.title}."
    return f"This win is not proven shortest: {cause}"


def _verdict_text(game: Game, verdict: Verdict) -> str:
    word = _VERDICT_WORDS[verdict]
    if game.fortune is None:
        return word
    return f"{word} with {FORTUNES[game.fortune].name} as the fortune"


def _game_and_par(deal: Deal, solution: Moves) -> str:
    game = deal.game
    par = game.par(solution)
    if has_a_study_id(deal):
        par = game.count_moves(deal.position, solution)
    return game.label if par is None else f"{game.label}, par {par}"


def _solution_text(deal: Deal, heading: str, solution: Moves, notes: "Sequence[Note]") -> str:
    game = deal.game
    all_steps = steps(game, deal.position, solution)
    lines = []
    for step in all_steps:
        lines.append(f"{step.number:3}. {write_step(step, deal.suits.spell)}")
        for note in notes:
            if note.at == step.first_move:
                lines.append(f"     {answer_words.CRUX} {deal.suits.spell_tags(note.text)}")
    return "\n".join([heading, *lines, *fortune_lines(game, all_steps[-1].position)])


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

    sentences = [f"{READ_AS} {game.label}, like this:"]
    if unreachable:
        why = fault_words.in_words(unreachable)
        sentences.insert(0, f"No play could reach this position: {why}.")
    table = [f"#   {line}".rstrip() for line in text_table.on_the_table(deal).splitlines()]
    return "\n".join([f"# {' '.join(sentences)}", *table])
