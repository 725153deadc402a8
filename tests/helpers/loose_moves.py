"""Solutions as a player might write them: loosely, and with banking and fills left out."""

from fortunebook.analysis.review import follow
from fortunebook.cards import spell
from fortunebook.lexicon.names import suits_of
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_files import read_moves
from fortunebook.table import FOUNDATION

FORMS = {
    "full": lambda card, source, target, host: f"{card} {source} -> {target}",
    "to": lambda card, source, target, host: f"{card} to {target}",
    "on": lambda card, source, target, host: f"{card} on {host}" if host else f"{card} to {target}",
    "bare": lambda card, source, target, host: f"{card} {source} {target}",
    "places": lambda card, source, target, host: (
        f"column {source} -> {target}".replace("column c", "c")
        .replace("column w", "w")
        .replace("column s", "s")
    ),
}
PREFIXES = ("", "{}. ", "{}) ", "- ", "Step {}: ")


def choices(puzzle):
    """Each move that is the player's own and no banking, with the position before it."""
    return [
        (before, move)
        for before, move in puzzle.deal.through(puzzle.solution)
        if move.target != FOUNDATION and move != puzzle.game.forced_move(before)
    ]


def written(puzzle, form, names_turns):
    lines = []
    for before, move in choices(puzzle):
        card, source, target = move
        host = before.top(target) if target in puzzle.game.tableau else None
        if puzzle.game.decks > 1 and form in ("to", "on"):  # equal cards need their places
            form = "full"
        if target == "waste":
            lines.append(f"turn {card}" if names_turns else "turn")
        else:
            is_run = len(before.carried(move)) > 1
            shape = "full" if form == "places" and (is_run or source == "stock") else form
            lines.append(FORMS[shape](spell(card), source, target, host and spell(host)))
    return lines


def followed(puzzle, lines, prefix=""):
    deal = Deal(puzzle.game, puzzle.deal, suits_of(puzzle.game.suit_names))
    text = "\n".join(prefix.format(at) + line for at, line in enumerate(lines, 1))
    return follow(*read_moves(text, "moves", deal))


def spoiled(puzzle, lines, at, card, target):
    return [*lines[:at], f"{spell(card)} to {target}", *lines[at + 1 :]]
