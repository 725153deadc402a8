"""Saves a game in the book's notation. No save takes the place of anything that it lacks."""

import os
from itertools import count
from pathlib import Path

from fortunebook.cli import text_table
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games.answers import answer_words
from fortunebook.games.answers.notation import Step, steps, write_step
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import MOST_MOVES
from fortunebook.table import Moves


def save(deal: Deal, moves: Moves, name: str) -> str:
    """Write the moves under this name or, if that would lose a file, beside it. Says which."""
    asked = _path_of(name)
    path = _safe_path(asked, deal, moves)
    text = "".join(f"{line}\n" for line in _lines(deal, moves))
    files.write(path, text.encode(), force=True, named_by="name")

    sentences = []
    if path != asked:
        sentences.append(f"{asked} exists, and holds what this game does not. It is left as it is.")
    sentences.append(f"Saved {path}.")
    if len(moves) > MOST_MOVES:
        sentences.append(f"It has {len(moves):,} moves, and --moves reads {MOST_MOVES:,} at most.")
    else:
        sentences.append("Give it to check or play with --moves.")
    return " ".join(sentences)


def _path_of(name: str) -> Path:
    if not name or "\0" in name:
        raise InputError("Give a file's name, as in: save mine.txt")
    limits.require_text("The name", name, limits.MAX_LINE_LENGTH)
    try:
        path = Path(name).expanduser()
    except RuntimeError:
        raise InputError(f"{name} is in no known home folder. Give another name.") from None
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{name} is a folder or a device. Give the name of a file.")
    return path


def _safe_path(asked: Path, deal: Deal, moves: Moves) -> Path:
    """The first of mine.txt, mine-2.txt and so on that is free, or holds how this game began."""
    path = asked
    numbers = count(2)
    while os.path.lexists(path) and not _holds_a_beginning(path, deal, moves):
        path = asked.with_name(f"{asked.stem}-{next(numbers)}{asked.suffix}")
    return path


def _holds_a_beginning(path: Path, deal: Deal, moves: Moves) -> bool:
    """Whether the file is just what a save wrote, or would have written, earlier in this game."""
    if not os.path.isfile(path):
        return False
    try:
        saved = files.read_text(path, limits.MAX_MOVES_FILE_BYTES).splitlines()
    except FortunebookError:
        return False
    # Its last step may have grown since, by more banking or turning. Try each length of that step.
    starts = [step.first_move for step in _steps(deal, moves)]
    bounds = [0, *starts, len(moves)]
    if not 0 < len(saved) < len(bounds):
        return False
    lengths = range(bounds[len(saved) - 1], bounds[len(saved)] + 1)
    return any(_lines(deal, moves[:length]) == saved for length in lengths)


def _steps(deal: Deal, moves: Moves) -> list[Step]:
    """Card by card, so that later moves never merge the steps of an earlier save."""
    return steps(deal.game, deal.position, moves, whole_runs=False)


def _lines(deal: Deal, moves: Moves) -> list[str]:
    written = [
        f"{step.number}. {write_step(step, deal.suits.spell)}" for step in _steps(deal, moves)
    ]
    return [f"{answer_words.MOVES_IN} {text_table.heading(deal)}", *written]
