"""Where a puzzle's page is on the web. Addresses are printed, so they never change.

See "Addresses" in docs/formats.md.
"""

import hashlib
from dataclasses import replace

from fortunebook.book.model import Puzzle
from fortunebook.errors import InputError
from fortunebook.games.ids import PuzzleId, parse_id


def address(puzzle: Puzzle) -> str:
    """The name of its folder: what names its cards, and then whatever makes it another task.

    Each word of the task has a letter that no ID has, so it is never taken for part of one.
    """
    game = puzzle.game
    puzzle_id = true_id(puzzle)
    parts = [str(puzzle_id).lower().replace(":", "-") if puzzle_id else _digest(puzzle)]
    if game.fortune is not None:
        parts.append(f"for{game.fortune}")
    if game.has_other_cells and not (puzzle_id and puzzle_id.is_study):
        parts.append(f"cells{game.cells}")
    if game.width and not puzzle.study:
        parts.append("plain")
    if puzzle.open_stock and not puzzle.is_position:
        parts.append("open")
    return "-".join(parts)


def true_id(puzzle: Puzzle) -> PuzzleId | None:
    """Its ID, unless an edit has left it one that does not name its cards and rules.

    A whole deal's ID says nothing of the cells.
    """
    if puzzle.id is None:
        return None
    try:
        parsed = parse_id(puzzle.id)
        game, position = parsed.dealt()
    except InputError:
        return None
    if game.cell_choices and puzzle.game.cell_choices and not parsed.is_study:
        game = game.with_cells(puzzle.game.cells)
    is_true = game == replace(puzzle.game, fortune=None) and position == puzzle.deal
    return parsed if is_true else None


def _digest(puzzle: Puzzle) -> str:
    """It starts with "u", as no ID does."""
    game, deal = puzzle.game, puzzle.deal
    piles = [" ".join(map(str, deal[place])) for place in game.places]
    tops = " ".join(sorted(map(str, game.foundation_tops(deal))))
    text = "|".join([game.name, game.rules, *piles, tops])
    digits = hashlib.sha256(text.encode()).hexdigest()
    return f"u{digits[:5]}-{digits[5:11]}"
