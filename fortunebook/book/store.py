"""The saved form of a book: JSON, format 1. docs/formats.md describes it."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from fortunebook.book.model import Book, Hint, Puzzle
from fortunebook.book.schema import SavedBook, SavedPuzzle
from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import get_game
from fortunebook.games.referee import Game
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.validation import too_deep, validate
from fortunebook.table import Move

FORMAT = 1


def dumps(book: Book) -> bytes:
    """The book as JSON, with each move and each list of cards on a line of its own."""
    game = book.referee()
    heading = {key: value for key, value in vars(book).items() if key != "puzzles"}
    puzzles = [
        vars(puzzle)
        | {
            "deal": game.to_json(puzzle.deal),
            "solution": [move.to_json() for move in puzzle.solution],
            "hints": [asdict(hint) for hint in puzzle.hints],
        }
        for puzzle in book.puzzles
    ]
    stated = [{key: value for key, value in each.items() if value is not None} for each in puzzles]
    text = json.dumps({"format": FORMAT, **heading, "puzzles": stated}, indent=1)
    innermost = r"[\[{]\n[^\[\]{}]*[\]}]"
    return re.sub(innermost, lambda found: _on_one_line(found[0]), text).encode() + b"\n"


def _on_one_line(text: str) -> str:
    return re.sub(r"\n *", "", re.sub(r",\n *", ", ", text))


def load(path: Path) -> Book:
    """Read a saved book. This checks its form; `proof.prove` checks its keys."""
    source = str(path)
    text = files.read_text(path, limits.MAX_BOOK_FILE_BYTES)
    try:
        data = json.loads(text)
    except RecursionError:
        raise too_deep(source) from None
    except ValueError as error:
        raise InputError(
            f"{source} is not valid JSON: {error}. Give the .json file that `make` wrote."
        ) from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(
            f"{source} has format {data['format']}, which is newer than this fortunebook reads "
            f"(format {FORMAT}). Upgrade fortunebook."
        )
    saved = validate(SavedBook, data, source)
    try:
        game = get_game(saved.game, saved.rules)
        puzzles = tuple(_puzzle(game, at, each) for at, each in enumerate(saved.puzzles))
        if len({puzzle.number for puzzle in puzzles}) < len(puzzles):
            raise InputError("two puzzles have the same number; give each its own")
    except InputError as error:
        raise InputError(listing(f"{source} cannot be used:", [str(error)])) from None
    heading = saved.model_dump(exclude={"format", "rules", "puzzles"})
    return Book(rules=game.rules, puzzles=puzzles, **heading)


def _puzzle(game: Game, at: int, saved: SavedPuzzle) -> Puzzle:
    if any(index >= len(saved.solution) for index in saved.only_moves):
        raise InputError(f"puzzles[{at}].only_moves must be indices into its solution")
    if saved.challenge:
        get_game(game.name, game.rules, saved.fortune)
    try:
        deal = game.from_json(saved.deal)
    except InputError as error:
        raise InputError(f"puzzles[{at}].deal {error}") from None
    return Puzzle(
        **saved.model_dump(exclude={"deal", "solution", "hints", "only_moves"}),
        deal=deal,
        solution=tuple(Move(CARDS[m.card], m.source, m.target) for m in saved.solution),
        hints=tuple(Hint(hint.kind, hint.text, hint.moves) for hint in saved.hints),
        only_moves=tuple(saved.only_moves),
    )
