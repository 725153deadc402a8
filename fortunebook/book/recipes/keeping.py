"""Gives the puzzles of a kept book to the slots of its new edition.

A saved book knows its sections only by their titles and games, so those are what is matched.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from fortunebook.book.model import VARIED, Book, Order, Puzzle
from fortunebook.book.proofs.proof import prove
from fortunebook.book.recipes.exclusions import identities
from fortunebook.book.recipes.slots import Slot, theme_of

_Claims = dict[int, int]  # the index of a kept puzzle, by that of its slot


class _Run(NamedTuple):
    """Slots or puzzles in a row that a book would set under one title."""

    title: str | None
    kind: object
    indices: tuple[int, ...]


def matched(
    slots: Sequence[Slot], book: Book, excluded: Set[object], order: Order, first_number: int
) -> list[Slot]:
    """The slots of a recipe, each with the kept puzzle that fits it, if one is left."""
    pairs = _pairs(slots, book)
    claims = _claims(slots, book, pairs, excluded)
    keeps_order = order == book.order
    unmoved = _under_their_numbers(slots, book, claims, first_number) if keeps_order else None
    claims = unmoved or claims
    puzzles = book.puzzles
    found = list(slots)
    for at, index in claims.items():
        found[at] = found[at]._replace(kept=puzzles[index])
    examples = {index: each.example for index, each in enumerate(puzzles) if each.example}
    for wanted, held in pairs:
        found[wanted.indices[0]] = _with_its_example(found[wanted.indices[0]], held, examples)
    if not keeps_order:
        return found
    return _in_their_order(found, claims, new_go_last=order == VARIED and not unmoved)


def _claims(
    slots: Sequence[Slot], book: Book, pairs: Iterable[tuple[_Run, _Run]], excluded: Set[object]
) -> _Claims:
    """The user's own deals are claimed first, wherever they stand."""
    puzzles = book.puzzles
    claims = {}
    by_cards = {(each.game, each.deal, each.is_study): at for at, each in enumerate(puzzles)}
    for at, slot in enumerate(slots):
        if slot.deal and (cards := (slot.game, slot.deal.position, slot.is_study)) in by_cards:
            claims[at] = by_cards[cards]

    def is_first_to_go(index: int) -> tuple[bool, bool]:
        return bool(identities(puzzles[index]) & excluded), book.is_given(puzzles[index])

    for wanted, held in pairs:
        offered = sorted(set(held.indices) - set(claims.values()))
        offered.sort(key=is_first_to_go)
        for at in wanted.indices:
            fitting = (index for index in offered if _fits(slots[at], puzzles[index]))
            if at not in claims and (index := next(fitting, None)) is not None:
                claims[at] = index
                offered.remove(index)
    return claims


def _under_their_numbers(
    slots: Sequence[Slot], book: Book, claims: _Claims, first_number: int
) -> _Claims | None:
    """If each puzzle can keep its number, it does, and what is missing fills the gaps."""
    puzzles = book.puzzles
    unmoved: _Claims = {}
    for at, index in claims.items():
        own = puzzles[index].number - first_number
        if own in unmoved or not 0 <= own < len(slots):
            return None
        is_in_its_section = slots[own].section == slots[at].section
        if own != at and not (is_in_its_section and _fits(slots[own], puzzles[index])):
            return None
        unmoved[own] = index
    return unmoved


def _pairs(slots: Sequence[Slot], book: Book) -> list[tuple[_Run, _Run]]:
    """Each run of slots with each run of puzzles that it may take from, the likeliest first.

    A title that is new to the book may stand for one that the recipe has lost.
    """
    puzzles = book.puzzles
    titles = [section.title for section in book.sections for _ in section.puzzles]
    wanted_runs = _runs(slots, [slot.title for slot in slots])
    held_runs = _runs(puzzles, titles)
    in_both = {slot.title for slot in slots} & set(titles)
    wanted_turns = _turns(wanted_runs, in_both)
    held_turns = _turns(held_runs, in_both)

    def may_match(wanted: _Run, held: _Run) -> bool:
        is_spoken_for = any(run.title and run.title in in_both for run in (wanted, held))
        return wanted.kind == held.kind and (wanted.title == held.title or not is_spoken_for)

    def unlikeness(pair: tuple[_Run, _Run]) -> tuple[bool, bool, bool]:
        wanted, held = pair
        wanted_levels = sorted(slots[at].level for at in wanted.indices)
        held_levels = sorted(puzzles[at].difficulty for at in held.indices)
        is_out_of_turn = wanted_turns[wanted] != held_turns[held]
        return wanted.title != held.title, wanted_levels != held_levels, is_out_of_turn

    pairs = [pair for pair in product(wanted_runs, held_runs) if may_match(*pair)]
    return sorted(pairs, key=unlikeness)


def _turns(runs: Iterable[_Run], in_both: Set[str | None]) -> dict[_Run, int]:
    """The place of each among those that no title or kind tells apart from it."""
    alike = defaultdict(list)
    for run in runs:
        alike[run.kind, run.title if run.title in in_both else ""].append(run)
    return {run: turn for group in alike.values() for turn, run in enumerate(group)}


def _kind(item: Slot | Puzzle) -> object:
    return item.game.name, item.is_study, item.course is None, item.chapter


def _runs(items: Sequence[Slot | Puzzle], titles: Sequence[str | None]) -> list[_Run]:
    runs = groupby(range(len(items)), lambda at: (titles[at] or None, _kind(items[at])))
    return [_Run(title, kind, tuple(indices)) for (title, kind), indices in runs]


def _fits(slot: Slot, puzzle: Puzzle) -> bool:
    """A study's theme and cells count only where they were asked for."""
    if slot.deal or puzzle.id is None or _kind(puzzle) != _kind(slot):
        return False
    if puzzle.course != slot.course:
        return False
    if puzzle.difficulty != slot.level and not puzzle.is_drill:
        return False
    if not puzzle.study:
        return puzzle.game == slot.game
    if slot.is_theme_asked_for and puzzle.study.theme != slot.theme:
        return False
    return puzzle.game.cells == slot.game.cells or not slot.game.has_other_cells


def _with_its_example(slot: Slot, held: _Run, examples: dict[int, Puzzle]) -> Slot:
    """A lesson keeps its example, whichever puzzle comes to open the chapter."""
    holders = [index for index in held.indices if index in examples]
    if slot.example is None or slot.example.kept or not holders:
        return slot
    return slot._replace(example=slot.example._replace(kept=examples.pop(holders[0])))


def _in_their_order(slots: list[Slot], claims: _Claims, new_go_last: bool) -> list[Slot]:
    """The kept puzzles of a section trade places until they stand as they did."""
    places = defaultdict(list)
    for at, slot in enumerate(slots):
        if not slot.deal and (at in claims or new_go_last):
            places[slot.section, slot.chapter, slot.course].append(at)
    ordered = list(slots)
    for alike in places.values():
        kept = sorted((at for at in alike if at in claims), key=lambda at: claims[at])
        new = [at for at in alike if at not in claims]
        for place, at in zip(alike, kept + new, strict=True):
            ordered[place] = slots[at]._replace(example=slots[place].example)
    return ordered


def settled(slots: Iterable[Slot], book: Book, excluded: Set[object]) -> list[Slot]:
    """A kept puzzle that is excluded, or that a merge has repeated, is to be replaced by its like.

    The referee replays the others. All that is searched for gets a new stream, so that no time is
    spent on finding the book's own puzzles again.
    """
    barred = set(excluded)
    digest = book.digest

    def settle(slot: Slot) -> Slot:
        if not slot.deal:
            slot = slot._replace(name=f"{slot.name}/{digest}")
        if slot.kept is None:
            return slot
        puzzle = replace(slot.kept, example=None)
        if not slot.deal and identities(puzzle) & barred:
            return _for_the_like_of(puzzle, slot)
        barred.update([puzzle.deal, *identities(puzzle)])
        return slot._replace(kept=puzzle)

    found = [settle(slot)._replace(example=slot.example and settle(slot.example)) for slot in slots]
    staying = [each.kept for slot in found for each in (slot, slot.example) if each and each.kept]
    prove(book.with_puzzles(staying))
    return found


def _for_the_like_of(puzzle: Puzzle, slot: Slot) -> Slot:
    slot = slot._replace(kept=None, replaces=puzzle)
    if not puzzle.study:
        return slot
    theme = theme_of(puzzle) or slot.theme
    return slot._replace(theme=theme, key_builds=None, has_twin=puzzle.twin is not None)
