"""Solutions as a player might write them: loosely, and with banking and fills left out."""

from fortunebook.analysis.review import EFFORT, follow
from fortunebook.cards import spell
from fortunebook.games.answers.notation import Verb, steps, write_step
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.table import FOUNDATION, STOCK, WASTE

FORMS = {
    "full": "{card} {source} -> {target}",
    "to": "{card} to {target}",
    "on": "{card} on {host}",
    "bare": "{card} {source} {target}",
    "places": "{named_source} -> {target}",
}
PREFIXES = ("", "{}. ", "{}) ", "- ", "Step {}: ")


def choices(puzzle):
    """Each move that is the player's own and no banking, with the position before it."""
    return [
        (before, move)
        for before, move in puzzle.deal.through(puzzle.solution)
        if move.target != FOUNDATION and move != puzzle.game.forced_move(before)
    ]


def as_printed(puzzle):
    """The numbered steps of the book's answer, without their banking and fills."""
    lines = []
    for step in steps(puzzle.game, puzzle.deal, puzzle.solution, puzzle.only_moves):
        actions = tuple(each for each in step.actions if each.verb in (Verb.MOVE, Verb.TURN))
        if actions:
            lines.append(f"{step.number}. {write_step(step._replace(actions=actions))}")
    return lines


def written(puzzle, form, names_turns):
    """A line for each of the player's choices."""
    lines = []
    for before, move in choices(puzzle):
        if move.target == WASTE:
            lines.append(f"turn {move.card}" if names_turns else "turn")
        else:
            lines.append(_written_move(puzzle.game, before, move, form))
    return lines


def _written_move(game, before, move, form):
    """In this form, or in a fuller one where this would not say which move is meant."""
    card, source, target = move
    host = before.top(target) if target in game.tableau else None
    needs_source = game.decks > 1  # to tell equal cards apart
    needs_card = len(before.carried(move)) > 1 or source == STOCK
    if (needs_source and form in ("to", "on")) or (needs_card and form == "places"):
        form = "full"
    elif form == "on" and host is None:
        form = "to"
    return FORMS[form].format(
        card=spell(card),
        source=source,
        named_source=f"column {source}" if source in game.tableau else source,
        target=target,
        host=spell(host) if host else None,
    )


def deal_of(puzzle):
    return Deal(puzzle.game, puzzle.deal, suits_of(puzzle.game.suits))


def followed(puzzle, lines, prefix="", effort=EFFORT):
    text = "\n".join(prefix.format(number) + line for number, line in enumerate(lines, 1))
    return follow(*read_moves(text, "moves", deal_of(puzzle)), effort=effort)


def spoiled(lines, index, card, target):
    """The lines, with a move of this card to this place instead of one of them."""
    return [*lines[:index], f"{spell(card)} to {target}", *lines[index + 1 :]]


def blamed_index(review):
    """The index of the line that a review calls illegal."""
    return review.stuck_at.where.number - 1
