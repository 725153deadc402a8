"""The saved form of a book: JSON. docs/formats.md describes it."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fortunebook.book.front_matter import Matter
from fortunebook.book.model import Book, Hint, Origin, Puzzle, gather
from fortunebook.book.schema import SavedBook, SavedMove, SavedPuzzle
from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import deal_json, get_game
from fortunebook.plumbing.documents import load_json
from fortunebook.plumbing.validation import validate
from fortunebook.table import Move

FORMAT = 2  # the newest
_PLAIN_KEYS = ("par", "fortune", "challenge", "open_stock", "grade")


def dumps(book: Book) -> bytes:
    """The book in the oldest format that can hold it, with a line for each move and each pile."""
    game, *others = book.games
    version = FORMAT if others or not all(p.id for p in book.puzzles) else game.first_format
    heading = {
        "format": version,
        **{key: getattr(book, key) for key in ("game", "rules", "seed", "difficulty", "fortune")},
        **book.matter.model_dump(include={"title", "author"}),
        **book.matter.model_dump(exclude_defaults=True),
        **({"printing": asked} if (asked := book.printing.model_dump(exclude_none=True)) else {}),
        **({"origin": asdict(book.origin)} if book.origin else {}),
    }
    puzzles = [_saved(p, each.title, version) for each in book.sections for p in each.puzzles]
    text = json.dumps({**heading, "puzzles": puzzles}, indent=1)
    innermost = r"[\[{]\n[^\[\]{}]*[\]}]"
    return re.sub(innermost, lambda found: _on_one_line(found[0]), text).encode() + b"\n"


def _saved(puzzle: Puzzle, section: str | None, version: int) -> dict[str, Any]:
    own = {"game": puzzle.game.name, "rules": puzzle.game.rules} if version > 1 else {}
    stated = {
        **own,
        "section": section,
        "difficulty": puzzle.difficulty,
        "deal": deal_json.to_json(puzzle.game, puzzle.deal),
        "solution": [move.to_json() for move in puzzle.solution],
        **{key: getattr(puzzle, key) for key in _PLAIN_KEYS},
        "hints": [
            _stated(vars(hint) | {"move": hint.move and hint.move.to_json()})
            for hint in puzzle.hints
        ],
        "only_moves": puzzle.only_moves,
    }
    named = {"number": puzzle.number, "id": puzzle.id}
    return named | _stated(stated)


def _stated(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _move(saved: SavedMove) -> Move:
    return Move(CARDS[saved.card], saved.source, saved.target)


def _on_one_line(text: str) -> str:
    return re.sub(r"\n *", "", re.sub(r",\n *", ", ", text))


def load(path: Path) -> Book:
    """Read a saved book. This checks its form; `proof.prove` checks its solutions."""
    source, data = str(path), load_json(path)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(
            f"{source} has format {data['format']}, which is newer than this fortunebook reads "
            f"(format {FORMAT}). Upgrade fortunebook."
        )
    saved = validate(SavedBook, data, source)
    try:
        sections = gather(
            (each.section, _puzzle(saved, at, each)) for at, each in enumerate(saved.puzzles)
        )
        if len({puzzle.number for puzzle in saved.puzzles}) < len(saved.puzzles):
            raise InputError("two puzzles have the same number; give each its own")
    except InputError as error:
        raise InputError(listing(f"{source} cannot be used:", [str(error)])) from None
    matter, origin = Matter(**saved.model_dump(include=set(Matter.model_fields))), None
    if made := saved.origin:
        origin = Origin(**{**dict(made), "passed_over": tuple(made.passed_over)})
    return Book(
        sections, saved.seed, saved.difficulty, saved.fortune, matter, saved.printing, origin
    )


def _puzzle(book: SavedBook, at: int, saved: SavedPuzzle) -> Puzzle:
    if any(index >= len(saved.solution) for index in saved.only_moves):
        raise InputError(f"puzzles[{at}].only_moves must be indices into its solution")
    if not (name := saved.game or book.game):
        raise InputError(f"game is missing, and puzzles[{at}] has none of its own")
    game = get_game(name, saved.rules or book.rules, saved.fortune if saved.challenge else None)
    try:
        game, deal = deal_json.from_json(game, saved.deal)
    except InputError as error:
        raise InputError(f"puzzles[{at}].deal {error}") from None
    return Puzzle(
        **saved.model_dump(include={"number", "id", "difficulty", *_PLAIN_KEYS} - {"challenge"}),
        game=game,
        deal=deal,
        solution=tuple(map(_move, saved.solution)),
        hints=tuple(
            Hint(h.kind, h.text, h.moves, h.topic, _move(h.move) if h.move else None)
            for h in saved.hints
        ),
        only_moves=tuple(saved.only_moves),
    )
