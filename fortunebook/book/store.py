"""The saved form of a book: JSON. docs/formats.md describes it."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fortunebook.book.front_matter import Matter, music_number_fault
from fortunebook.book.model import Book, Origin, Puzzle, gather
from fortunebook.book.schema import (
    SavedBook,
    SavedHint,
    SavedMove,
    SavedNotes,
    SavedOrigin,
    SavedPuzzle,
    SavedStudy,
)
from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import deal_json, get_game
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import require_studies
from fortunebook.plumbing import notices
from fortunebook.plumbing.documents import load_json
from fortunebook.plumbing.validation import validate
from fortunebook.table import Move
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.notes import Note
from fortunebook.teaching.studies.study import Study, Try

FORMAT = 3  # the newest
_INNERMOST = re.compile(r"[\[{]\n[^\[\]{}]*[\]}]")  # a list or an object with none inside it


def dumps(book: Book, folder: Path | None = None) -> bytes:
    """The book in the oldest format that can hold it, with a line for each move and each pile.

    The paths of its pictures lead from the `folder` where it is to stay, or else are absolute.
    """
    version = _oldest_format(book)
    data = {
        "format": version,
        "game": book.game,
        "rules": book.rules,
        "seed": book.seed,
        "difficulty": book.difficulty,
        "fortune": book.fortune,
        "title": book.matter.title,
        "author": book.matter.author,
        **book.matter.model_dump(exclude_defaults=True),
    }
    design = book.design if folder is None else book.design.seen_from(folder)
    if own_design := design.model_dump(exclude_defaults=True):
        data["own_design"] = own_design
    if printing := book.printing.model_dump(exclude_none=True):
        data["printing"] = printing
    if book.origin:
        data["origin"] = asdict(book.origin)
    data["puzzles"] = [
        _puzzle_json(puzzle, section.title, version)
        for section in book.sections
        for puzzle in section.puzzles
    ]
    text = _INNERMOST.sub(_on_one_line, json.dumps(data, indent=1))
    return text.encode() + b"\n"


def _oldest_format(book: Book) -> int:
    if any(puzzle.is_position for puzzle in book.puzzles):
        return 3
    if len(book.games) > 1 or not all(puzzle.id for puzzle in book.puzzles):
        return 2
    return book.games[0].first_format


def _puzzle_json(puzzle: Puzzle, section: str | None, version: int) -> dict[str, Any]:
    has_own_game = version > 1
    optional = {
        "game": puzzle.game.name if has_own_game else None,
        "rules": puzzle.game.rules if has_own_game else None,
        "section": section,
        "difficulty": puzzle.difficulty,
        "deal": deal_json.to_json(puzzle.game, puzzle.deal),
        "solution": [move.to_json() for move in puzzle.solution],
        "par": puzzle.par,
        "fortune": puzzle.fortune,
        "challenge": puzzle.challenge,
        "open_stock": puzzle.open_stock,
        "grade": puzzle.grade,
        "hints": [_hint_json(hint) for hint in puzzle.hints],
        "only_moves": puzzle.only_moves,
    }
    if puzzle.study:
        optional |= _study_json(puzzle.study)
    else:
        optional["par_proven"] = puzzle.par_proven
        optional["notes"] = [note.to_json() for note in puzzle.notes] or None
    return {"number": puzzle.number, "id": puzzle.id, **_without_nulls(optional)}


def _study_json(study: Study) -> dict[str, Any]:
    return {
        "study": True,
        "par_proven": True,
        "key": str(study.key),
        "theme": study.theme,
        "why": study.why,
        "tries": [_try_json(each) for each in study.tries],
        "critical_moves": study.critical_moves,
    }


def _try_json(attempt: Try) -> dict[str, Any]:
    moves = [move.to_json() for move in attempt.moves]
    return {"card": str(attempt.card), "moves": moves, "text": attempt.text}


def _hint_json(hint: Hint) -> dict[str, Any]:
    move = hint.move.to_json() if hint.move else None
    return _without_nulls(vars(hint) | {"move": move})


def _without_nulls(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _on_one_line(found: re.Match[str]) -> str:
    spaced = re.sub(r",\n *", ", ", found[0])
    return re.sub(r"\n *", "", spaced)


def load(path: Path) -> Book:
    """Read a saved book. This checks its form; `proof.prove` checks its solutions."""
    data = load_json(path)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(
            f"{path} has format {data['format']}, which is newer than this fortunebook reads "
            f"(format {FORMAT}). Upgrade fortunebook."
        )
    saved = validate(SavedBook, data, str(path))
    try:
        titled = [(each.section, _puzzle(saved, at)) for at, each in enumerate(saved.puzzles)]
        if len({puzzle.number for puzzle in saved.puzzles}) < len(saved.puzzles):
            raise InputError("two puzzles have the same number; give each its own")
    except InputError as error:
        raise InputError(listing(f"{path} cannot be used:", [str(error)])) from None
    if fault := music_number_fault(saved.isbn):
        notices.warn(f"{path}: {fault}.")
    return Book(
        sections=gather(titled),
        seed=saved.seed,
        difficulty=saved.difficulty,
        fortune=saved.fortune,
        matter=Matter(**saved.model_dump(include=set(Matter.model_fields))),
        printing=saved.printing,
        origin=_origin(saved.origin) if saved.origin else None,
        design=saved.own_design.found_in(path.parent),
    )


def _origin(saved: SavedOrigin) -> Origin:
    return Origin(
        digest=saved.digest,
        release=saved.release,
        dealt=saved.dealt,
        by_options=saved.by_options,
        passed_over=tuple(saved.passed_over),
    )


def _puzzle(book: SavedBook, at: int) -> Puzzle:
    saved = book.puzzles[at]
    if any(index >= len(saved.solution) for index in saved.only_moves):
        raise InputError(f"puzzles[{at}].only_moves must be indices into its solution")
    name = saved.game or book.game
    if not name:
        raise InputError(f"game is missing, and puzzles[{at}] has none of its own")
    goal = saved.fortune if saved.challenge else None
    game = get_game(name, saved.rules or book.rules, goal)
    try:
        game, deal = deal_json.from_json(game, saved.deal)
    except InputError as error:
        raise InputError(f"puzzles[{at}].deal {error}") from None
    if not game.cards_left(deal):
        raise InputError(f"puzzles[{at}].deal has no card left to play; take that puzzle out")
    study = _study(book, at, game)
    return Puzzle(
        number=saved.number,
        id=saved.id,
        game=game,
        difficulty=saved.difficulty,
        deal=deal,
        solution=tuple(_move(move) for move in saved.solution),
        par=saved.par,
        fortune=saved.fortune,
        open_stock=saved.open_stock,
        grade=saved.grade,
        hints=tuple(_hint(hint) for hint in saved.hints),
        only_moves=tuple(saved.only_moves),
        study=study,
        par_proven=True if study else _par_proven(saved, game),
        notes=() if study else _notes(saved, at),
    )


def _par_proven(saved: SavedPuzzle, game: Game) -> bool | None:
    """Where it could not be ours, the key is the user's own."""
    value = (saved.model_extra or {}).get("par_proven")
    has_proofs = game.par_can_be_proven or game.par_is_proven
    return value if has_proofs and isinstance(value, bool) else None


def _notes(saved: SavedPuzzle, at: int) -> tuple[Note, ...]:
    """Unless one of them looks like ours, "notes" is a key of the user's own."""
    given = (saved.model_extra or {}).get("notes")
    if not isinstance(given, list):
        return ()
    if not any(map(_looks_like_a_note, given)):
        return ()
    notes = validate(SavedNotes, {"notes": given}, f"puzzles[{at}]").notes
    if any(note.at >= len(saved.solution) for note in notes):
        raise InputError(f'the "at" of puzzles[{at}].notes must be an index into its solution')
    return tuple(
        Note(note.at, _move(note.instead), note.result, note.text, note.facts) for note in notes
    )


def _looks_like_a_note(value: object) -> bool:
    """Either sign will do, so that a slip in one key is reported and drops no note."""
    if not isinstance(value, dict):
        return False
    return "instead" in value or ("at" in value and value.get("result") in ("loses", "longer"))


def _study(book: SavedBook, at: int, game: Game) -> Study | None:
    """Only a narrow table can hold one. On any other puzzle, "study" is a key of the user's own."""
    keys = book.puzzles[at].model_extra or {}
    if keys.get("study") is not True or not game.width:
        return None
    require_studies(game)
    saved = validate(SavedStudy, keys, f"puzzles[{at}]")
    if any(index >= len(book.puzzles[at].solution) for index in saved.critical_moves):
        raise InputError(f"puzzles[{at}].critical_moves must be indices into its solution")
    return Study(
        key=CARDS[saved.key],
        theme=saved.theme,
        why=saved.why,
        tries=tuple(
            Try(CARDS[each.card], tuple(map(_move, each.moves)), each.text) for each in saved.tries
        ),
        critical_moves=tuple(saved.critical_moves),
    )


def _hint(saved: SavedHint) -> Hint:
    return Hint(
        kind=saved.kind,
        text=saved.text,
        moves=saved.moves,
        topic=saved.topic,
        facts=saved.facts,
        move=_move(saved.move) if saved.move else None,
    )


def _move(saved: SavedMove) -> Move:
    return Move(CARDS[saved.card], saved.source, saved.target)
