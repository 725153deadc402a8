"""Puts right what is left wrong when the puzzles of saved books are reordered or merged by hand."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fortunebook.book.model import Puzzle
from fortunebook.errors import InputError
from fortunebook.games.ids import is_id, parse_id
from fortunebook.plumbing import notices, shell

_MOST_NAMED = 4  # of the numbers that change


def name_each_game(book: dict[str, Any]) -> None:
    """A puzzle that names no game or rules takes them from its ID, before those of its book."""
    puzzles = book.get("puzzles")
    for puzzle in puzzles if isinstance(puzzles, list) else []:
        if not isinstance(puzzle, dict) or (puzzle.get("game") and puzzle.get("rules")):
            continue
        if isinstance(puzzle.get("id"), str) and is_id(puzzle["id"]):
            named = parse_id(puzzle["id"])
            puzzle["game"] = puzzle.get("game") or named.game
            puzzle["rules"] = puzzle.get("rules") or named.rules


def with_rising_numbers(puzzles: Sequence[Puzzle], path: Path) -> list[Puzzle]:
    """A reader finds hints and answers by number. The order stands, and the numbers yield."""
    numbers = sorted(puzzle.number for puzzle in puzzles)
    if len(set(numbers)) < len(numbers):
        raise InputError(
            "two puzzles have the same number; give each its own, or number them all anew with: "
            f"fortunebook make --keep {shell.file_name(path)} --force"
        )
    pairs = list(zip(puzzles, numbers, strict=True))
    changes = [f"{each.number} is now {new}" for each, new in pairs if each.number != new]
    if not changes:
        return list(puzzles)
    and_more = ", and so on" if len(changes) > _MOST_NAMED else ""
    notices.warn(
        f"The numbers in {path} are out of order, so they are given out again as the puzzles "
        f"stand: {', '.join(changes[:_MOST_NAMED])}{and_more}. For each puzzle to keep its number, "
        "put it in that place in the list."
    )
    return [puzzle.numbered(number) for puzzle, number in pairs]
