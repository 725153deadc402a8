"""The saved form of a book: JSON. docs/formats.md describes it."""

import json
import os
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from fortunebook.book.design import located_if_there, relative
from fortunebook.book.front_matter import Matter, music_number_fault
from fortunebook.book.model import IN_THE_TEST, Book, Origin, Puzzle, Twin, gather
from fortunebook.book.saved import checksums, merges, migrations, own_keys
from fortunebook.book.saved.schema import (
    FORMAT,
    SavedBook,
    SavedHint,
    SavedMove,
    SavedNote,
    SavedOrigin,
    SavedPuzzle,
    SavedStudy,
    SavedTry,
    SavedTwin,
)
from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import deal_json, get_game
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import require_studies
from fortunebook.plumbing import notices
from fortunebook.plumbing.documents import load_json
from fortunebook.plumbing.validation import name_if_near, validate
from fortunebook.table import Move
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.notes import Note
from fortunebook.teaching.studies.study import Study, Try
from fortunebook.teaching.studies.themes import theme_named

# Keys that a nested study, which is a twin or an example, takes from its holder or cannot have
_SHARED = ("number", "game", "rules", "study")
_NOT_NESTED = ("twin", "example", "course", "chapter", "section")
_INNERMOST = re.compile(r"[\[{]\n[^\[\]{}]*[\]}]")  # a list or an object with none inside it


def dumps(book: Book, folder: Path | None = None) -> bytes:
    """The book, with a line for each move and each pile.

    Paths to pictures and fonts lead from the `folder` where it is to stay, or else are absolute.
    """
    data = {
        "format": FORMAT,
        "game": book.game,
        "rules": book.rules,
        "seed": book.seed,
        "difficulty": book.difficulty,
        "fortune": book.fortune,
        "title": book.matter.title,
        "author": book.matter.author,
        **book.matter.model_dump(exclude_defaults=True),
    }
    design, settings = book.design, book.printing
    if folder is not None:
        design = design.seen_from(folder)
        settings = settings.with_fonts(lambda f: relative(f, folder) if os.path.isabs(f) else f)
    if own_design := design.model_dump(exclude_defaults=True):
        data["own_design"] = own_design
    if printing := settings.model_dump(exclude_none=True):
        data["printing"] = printing
    if book.origin:
        data["origin"] = _without_nulls(asdict(book.origin) | {"given": book.origin.given or None})
    data["puzzles"] = [
        _puzzle_json(puzzle, section.title)
        for section in book.sections
        for puzzle in section.puzzles
    ]
    own_keys.put_back(book.own_keys, data)
    text = _INNERMOST.sub(_on_one_line, json.dumps(data, indent=1))
    return text.encode() + b"\n"


def _puzzle_json(puzzle: Puzzle, section: str | None) -> dict[str, Any]:
    optional = {
        "game": puzzle.game.name,
        "rules": puzzle.game.rules,
        "cells": puzzle.game.cells if puzzle.game.cell_choices else None,
        "section": section,
        "course": puzzle.course,
        "chapter": puzzle.chapter,
        "difficulty": puzzle.difficulty,
        "deal": deal_json.to_json(puzzle.game, puzzle.deal),
        "solution": [move.to_json() for move in puzzle.solution],
        "par": puzzle.par,
        "par_proven": puzzle.par_proven,
        "least_cells": puzzle.least_cells,
        "fortune": puzzle.fortune,
        "challenge": puzzle.challenge,
        "open_stock": puzzle.open_stock,
        "grade": puzzle.grade,
        "hints": [_hint_json(hint) for hint in puzzle.hints],
        "only_moves": puzzle.only_moves,
        "notes": [_with_checksum(note, note.to_json()) for note in puzzle.notes] or None,
    }
    if puzzle.study:
        optional |= _study_json(puzzle.study)
    if puzzle.twin:
        swap = [str(card) for card in puzzle.twin.swap]
        optional["twin"] = {"swap": swap, **_nested_json(puzzle.twin.puzzle)}
    if puzzle.example:
        optional["example"] = _nested_json(puzzle.example)
    saved = {"number": puzzle.number, "id": puzzle.id, **_without_nulls(optional)}
    own_keys.put_back(puzzle.own_keys, saved)
    return saved


def _nested_json(study: Puzzle) -> dict[str, Any]:
    saved = _puzzle_json(study, section=None)
    return {key: value for key, value in saved.items() if key not in _SHARED}


def _study_json(study: Study) -> dict[str, Any]:
    why = {"key": str(study.key), "why": study.why, "facts": study.facts}
    return {
        "study": True,
        "theme": study.theme,
        **_with_checksum(study, why),
        "tries": [_try_json(each) for each in study.tries],
        "critical_moves": study.critical_moves,
        "point": study.point,
    }


def _try_json(attempt: Try) -> dict[str, Any]:
    saved = {
        "card": str(attempt.card),
        "moves": [move.to_json() for move in attempt.moves],
        "text": attempt.text,
        "facts": attempt.facts,
    }
    return _with_checksum(attempt, saved)


def _hint_json(hint: Hint) -> dict[str, Any]:
    saved = {
        "kind": hint.kind,
        "text": hint.text,
        "moves": hint.moves,
        "topic": hint.topic,
        "facts": hint.facts,
        "move": hint.move.to_json() if hint.move else None,
    }
    return _with_checksum(hint, saved)


def _with_checksum(worded: Hint | Note | Study | Try, saved: dict[str, Any]) -> dict[str, Any]:
    checksum = checksums.of(saved) if worded.follows_facts else None
    return _without_nulls(saved | {"checksum": checksum})


def _without_nulls(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _on_one_line(found: re.Match[str]) -> str:
    spaced = re.sub(r",\n *", ", ", found[0])
    return re.sub(r"\n *", "", spaced)


def refuse_a_pdf_or_a_recipe(path: Path) -> None:
    """People give either where the saved book is meant."""
    if path.suffix.lower() in (".pdf", ".yaml", ".yml"):
        saved_as = path.with_suffix(".json")
        raise InputError(f"{path} cannot be used here: give the saved book, such as {saved_as}.")


def load(path: Path, to_revise: bool = False) -> Book:
    """Read a saved book. This checks its form; `proof.prove` checks its solutions.

    One that is to be revised may have any numbers, and comes with the user's own keys.
    """
    refuse_a_pdf_or_a_recipe(path)
    data = load_json(path)
    if isinstance(data, dict):
        merges.name_each_game(data)
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version in migrations.OLDER_FORMATS:
        migrations.migrate(data, path)
    elif type(version) is int and version > FORMAT:
        raise InputError(
            f"{path} has format {version}, which is newer than this fortunebook reads "
            f"(format {FORMAT}). Upgrade fortunebook."
        )
    saved = validate(SavedBook, data, str(path))
    try:
        puzzles = [_puzzle(each, saved, f"puzzles[{at}]") for at, each in enumerate(saved.puzzles)]
        if not to_revise:
            puzzles = merges.with_rising_numbers(puzzles, path)
    except InputError as error:
        raise InputError(listing(f"{path} cannot be used:", [str(error)])) from None
    if fault := music_number_fault(saved.isbn):
        notices.warn(f"{path}: {fault}.")
    book = Book(
        sections=gather(zip((each.section for each in saved.puzzles), puzzles, strict=True)),
        seed=saved.seed,
        difficulty=saved.difficulty,
        fortune=saved.fortune,
        matter=Matter(**saved.model_dump(include=set(Matter.model_fields))),
        printing=saved.printing.with_fonts(lambda file: located_if_there(path.parent, file)),
        origin=_origin(saved.origin) if saved.origin else None,
        design=saved.own_design.found_in(path.parent, saved),
    )
    return own_keys.gathered(book, data) if to_revise else book


def _origin(saved: SavedOrigin) -> Origin:
    return Origin(
        digest=saved.digest,
        release=saved.release,
        dealt=saved.dealt,
        by_options=saved.by_options,
        passed_over=tuple(saved.passed_over),
        order=saved.order,
        given=tuple(saved.given),
    )


def _puzzle(saved: SavedPuzzle, book: SavedBook, name: str) -> Puzzle:
    _require_indices(saved.only_moves, saved, f"{name}.only_moves")
    _require_indices([note.at for note in saved.notes], saved, f'the "at" of {name}.notes')
    goal = saved.fortune if saved.challenge else None
    game_name = saved.game or book.game
    if not game_name:
        raise InputError(f'{name} has no "game", and nor has the book; add that key to it')
    game = get_game(game_name, saved.rules or book.rules, goal)
    _require_choices_of_cells(saved, game, name)
    for key in saved.deal:
        name_if_near(f"{name}.deal", key, deal_json.keys(game))
    try:
        game, deal = deal_json.from_json(game.with_cells(saved.cells), saved.deal)
    except InputError as error:
        raise InputError(f"{name}.deal {error}") from None
    if saved.cells not in (None, game.cells):
        raise InputError(f'{name} and its deal differ in "cells"; give both the same number')
    if not game.cards_left(deal):
        raise InputError(f"{name}.deal has no card left to play; take that puzzle out")
    if saved.par_proven is not None and not (game.has_proofs_of_par or saved.study):
        raise InputError(f"{name}: no par of {game.title} is proven; take out par_proven")
    study = _keys_of_a_study(saved, game, name) if saved.study else None
    puzzle = Puzzle(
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
        study=_study(study, saved, name) if study else None,
        par_proven=True if saved.study else saved.par_proven,
        least_cells=saved.least_cells,
        notes=tuple(_note(note) for note in saved.notes),
    )
    if study is None:
        return puzzle
    _require_a_place_in_a_course(study, game, name)
    if study.twin is not None:
        puzzle = replace(puzzle, twin=_twin(study.twin, saved, book, f"{name}.twin"))
    if study.example is not None:
        puzzle = replace(puzzle, example=_nested(study.example, saved, book, f"{name}.example"))
    return replace(puzzle, course=study.course, chapter=study.chapter)


def _require_choices_of_cells(saved: SavedPuzzle, game: Game, name: str) -> None:
    choices = game.cell_choices
    for key in ("cells", "least_cells"):
        if getattr(saved, key) in (None, *choices):
            continue
        if not choices:
            raise InputError(f"{name}: {game.title} has no choice of cells; take out {key}")
        raise InputError(f"{name}.{key} must be from {choices[0]} to {choices[-1]}")


def _require_a_place_in_a_course(saved: SavedStudy, game: Game, name: str) -> None:
    if saved.course in (None, IN_THE_TEST):
        for key in ("chapter", "example"):
            if getattr(saved, key) is not None:
                raise InputError(
                    f'{name} can have the key "{key}" only if its "course" is drill or study'
                )
    elif saved.chapter is None:
        raise InputError(f'{name} is in a chapter of a course; add "chapter", with its theme')
    else:
        try:
            theme_named(game, saved.chapter)
        except InputError as error:
            raise InputError(f"{name}.chapter: {error}") from None


def _twin(data: dict[str, Any], holder: SavedPuzzle, book: SavedBook, name: str) -> Twin:
    saved = validate(SavedTwin, data, name)
    one, other = (CARDS[card] for card in saved.swap)
    return Twin((one, other), _nested(saved.model_extra or {}, holder, book, name))


def _nested(data: dict[str, Any], holder: SavedPuzzle, book: SavedBook, name: str) -> Puzzle:
    for key in _NOT_NESTED:
        if key in data:
            raise InputError(f'{name} has a "{key}" of its own; take that out')
    shared = {key: getattr(holder, key) for key in _SHARED}
    return _puzzle(validate(SavedPuzzle, data | shared, name), book, name)


def _require_indices(indices: list[int], puzzle: SavedPuzzle, name: str) -> None:
    if any(index >= len(puzzle.solution) for index in indices):
        raise InputError(f"{name} must be indices into its solution")


def _keys_of_a_study(puzzle: SavedPuzzle, game: Game, name: str) -> SavedStudy:
    require_studies(game)
    if not game.width:
        raise InputError(f'{name} is given as a study, but its deal has no "width"')
    if puzzle.notes:
        raise InputError(f'{name} is a study, and so prints no "notes"; put those words in "why"')
    return validate(SavedStudy, puzzle.model_extra, name)


def _study(saved: SavedStudy, puzzle: SavedPuzzle, name: str) -> Study:
    if saved.point is not None:
        _require_indices([saved.point], puzzle, f"{name}.point")
    _require_indices(saved.critical_moves, puzzle, f"{name}.critical_moves")
    return Study(
        key=CARDS[saved.key],
        theme=saved.theme,
        why=saved.why,
        tries=tuple(_try(each) for each in saved.tries),
        critical_moves=tuple(saved.critical_moves),
        point=saved.point,
        facts=saved.facts,
        follows_facts=saved.follows_facts,
    )


def _try(saved: SavedTry) -> Try:
    return Try(
        card=CARDS[saved.card],
        moves=tuple(_move(move) for move in saved.moves),
        text=saved.text,
        facts=saved.facts,
        follows_facts=saved.follows_facts,
    )


def _note(saved: SavedNote) -> Note:
    return Note(
        at=saved.at,
        instead=_move(saved.instead),
        result=saved.result,
        text=saved.text,
        facts=saved.facts,
        follows_facts=saved.follows_facts,
    )


def _hint(saved: SavedHint) -> Hint:
    return Hint(
        kind=saved.kind,
        text=saved.text,
        moves=saved.moves,
        topic=saved.topic,
        facts=saved.facts,
        move=_move(saved.move) if saved.move else None,
        follows_facts=saved.follows_facts,
    )


def _move(saved: SavedMove) -> Move:
    return Move(CARDS[saved.card], saved.source, saved.target)
