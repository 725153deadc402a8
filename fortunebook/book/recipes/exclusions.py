"""What a book must not have: the deals that are excluded, and any deal twice."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from fortunebook.book.model import Book, Puzzle
from fortunebook.book.recipes.slots import Slot
from fortunebook.book.saved import store
from fortunebook.errors import InputError
from fortunebook.games.ids import NUMBER, NUMBERED_GAMES
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import canonical_form
from fortunebook.reading.deal_files import open_deals
from fortunebook.table import Position


def identity(game: Game, position: Position, is_study: bool) -> object:
    """What no two puzzles of a book may share. Studies are the same if only their suits differ."""
    return canonical_form(game, position) if is_study else position


def identities(puzzle: Puzzle) -> set[object]:
    """Its own, and those of the studies that it holds."""
    held = [puzzle, *puzzle.nested.values()]
    return {identity(each.game, each.deal, each.is_study) for each in held}


def identities_in(sources: Iterable[str], kept: Book | None = None) -> Iterator[object]:
    """Of saved books, IDs and files. A position on a narrow table is barred as a study, too."""
    for source in sources:
        _refuse_a_bare_number(source, kept)
        for game, position in _deals_in(source):
            yield position
            if game.width:
                yield canonical_form(game, position)


def _refuse_a_bare_number(source: str, kept: Book | None) -> None:
    """It may be a puzzle's or a deal's, and a puzzle's would name another puzzle next time."""
    if not NUMBER.fullmatch(source) or os.path.exists(source):
        return
    (game,) = NUMBERED_GAMES
    example = f"That of {game.title}'s deal {source} is {game.name}:{source}."
    for puzzle in kept.puzzles if kept else ():
        if str(puzzle.number) == source and puzzle.id:
            example = f"That of puzzle {source} is {puzzle.id}."
        elif str(puzzle.number) == source:
            example = f"Puzzle {source} has none, so give the file that it was typed in."
    raise InputError(f"To exclude a puzzle, give its ID and not just {source}. {example}")


def is_a_book(source: str) -> bool:
    return source.lower().endswith(".json") or os.path.isdir(source)


def _deals_in(source: str) -> list[tuple[Game, Position]]:
    if is_a_book(source):
        puzzles = store.load(Path(source)).puzzles
        nested = [study for puzzle in puzzles for study in puzzle.nested.values()]
        return [(puzzle.game, puzzle.deal) for puzzle in (*puzzles, *nested)]
    store.refuse_a_pdf_or_a_recipe(Path(source))
    return [(deal.game, deal.position) for deal in open_deals(source)]


def refuse_repeats(slots: list[Slot], excluded: frozenset[object]) -> None:
    names: dict[object, str] = {}
    for slot in slots:
        if slot.deal is None:
            continue
        position = slot.deal.position
        alike = identity(slot.game, position, slot.is_study)
        if alike in excluded:
            raise InputError(f"{slot.name} is both asked for and excluded. Drop one of the two.")
        if position in names:
            raise InputError(f"{slot.name} is the same deal as {names[position]}. Give it once.")
        if alike in names:
            raise InputError(f"{slot.name} is {names[alike]} in other suits. Give one of them.")
        names[position] = names[alike] = slot.name
