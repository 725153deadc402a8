"""What `solve` prints."""

from typing import Any

from fortunebook.cli import text_table
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_typed_forms
from fortunebook.games.notation import steps, write_step
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal import Deal
from fortunebook.table import Moves, Position


def fortune(game: Game, won: Position) -> list[str]:
    number = game.fortune_won(won)
    if number is None:
        return []
    return [f"Your fortune is {FORTUNES[number].name}. {FORTUNES[number].saying}"]


def written(deal: Deal, position: Position, moves: Moves) -> str:
    """A few moves on one line."""
    return "; ".join(write_step(s, deal.suits.spell) for s in steps(deal.game, position, moves))


def advice_text(deal: Deal, position: Position, moves: Moves) -> str:
    """It names no card that is still face down."""
    if not moves:
        return "no move is left"
    _, source, target = moves[0]
    if source not in deal.game.face_down:
        return written(deal, position, moves)
    return (
        f"fill {deal.game.place_name(target)} from the {source}"
        if target in deal.game.tableau
        else "turn"
    )


def as_json(deal: Deal, outcome: Outcome) -> dict[str, Any]:
    moves = [move.to_json() for move in outcome.solution]
    if deal.unseen:
        moves = [m | {"card": "??"} if m["from"] in deal.game.face_down else m for m in moves]
    return {
        "verdict": outcome.verdict.value,
        "game": deal.game.name,
        "rules": deal.game.rules,
        "deal": deal.to_json(),
        **({"solution": [], "advice": moves} if deal.unseen else {"solution": moves}),
    }


def as_text(deal: Deal, outcome: Outcome, hint: bool) -> str:
    game, solution = deal.game, outcome.solution
    verdict = outcome.verdict.value
    if game.fortune is not None:
        verdict += f" with {FORTUNES[game.fortune].name} as the fortune"
    if deal.unseen:
        move = advice_text(deal, deal.position, solution)
        caution = "What follows is a simulated player's advice, not a proof."
        return f"{verdict}, since the stock is unseen. {caution}\nAdvice: {move}"
    if outcome.verdict == Verdict.UNKNOWN:
        return f"{verdict}: the search ran out of budget or memory. Try a larger --budget."
    if outcome.verdict == Verdict.UNWINNABLE:
        return f"{verdict} ({game.label})"
    if not solution:
        return f"{verdict}: every card is banked already"
    if hint:
        return f"{verdict}. Next: {written(deal, deal.position, solution)}"
    found = steps(game, deal.position, solution)
    par = "" if game.par(solution) is None else f", par {game.par(solution)}"
    lines = [f"{step.number:3}. {write_step(step, deal.suits.spell)}" for step in found]
    return "\n".join([f"{verdict} ({game.label}{par})", *lines, *fortune(game, found[-1].position)])


def as_read(deal: Deal, outcome: Outcome, is_alone: bool) -> str | None:
    """The table, if it was typed and its verdict may come of a slip."""
    game = deal.game
    doubt = None if deal.id else get_typed_forms(game).doubt(game, deal.position)
    is_lost = outcome.verdict == Verdict.UNWINNABLE and not deal.id
    if not doubt and not (is_lost and (is_alone or not game.is_deal(deal.position))):
        return None
    why = f"No play could reach this position: {doubt}. " if doubt else ""
    table = "".join(f"\n#   {line}".rstrip() for line in text_table.on_the_table(deal).splitlines())
    return f"# {why}It was read as {game.title}, like this:{table}"
