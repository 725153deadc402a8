"""The parts of a book."""

from fortunebook.book.model import Puzzle


def anchor(part: str, puzzle: Puzzle) -> str:
    """The name of a puzzle's page ("puzzle"), of a hint ("hint 1") or of its "answer"."""
    return f"{part}/{puzzle.number}"
