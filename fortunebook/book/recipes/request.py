"""What a recipe comes to: a slot for each puzzle. All that needs no search is checked here."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from fortunebook.book.front_matter import Matter, Printing
from fortunebook.book.model import RISING, VARIED, Book, Order
from fortunebook.book.recipes import book_as_recipe, exclusions, keeping, slots
from fortunebook.book.recipes.recipe import RecipeSection, RecipeWithOptions
from fortunebook.book.recipes.section_options import Part, parts_of, with_options
from fortunebook.book.recipes.slots import Slot
from fortunebook.dealer import fresh_seed
from fortunebook.english import listed, plural
from fortunebook.errors import InputError, listing
from fortunebook.games.ids import is_id
from fortunebook.plumbing import limits, notices


@dataclass(frozen=True)
class Request:
    slots: list[Slot]
    first_number: int
    excluded: frozenset[object]  # as `exclusions.identity` gives them
    empty_book: Book  # everything but the puzzles
    quick: bool = False  # no search is made to prove a par
    order: Order = RISING
    is_a_sequel: bool = False  # it excludes a whole book
    kept: Book | None = None  # its last edition

    @property
    def with_examples(self) -> list[Slot]:
        """Its slots, and then those for the lessons of a course."""
        return [*self.slots, *(slot.example for slot in self.slots if slot.example)]


def request_of(recipe: RecipeWithOptions, source: str | None = None) -> Request:
    """`source` names the recipe in messages, unless it is only a command's options."""
    seed = fresh_seed() if recipe.seed is None else recipe.seed
    limits.require_text("--seed", seed, limits.MAX_SEED_LENGTH)
    kept = recipe.kept
    order = recipe.order or (kept.order if kept else RISING)
    excluded = frozenset(exclusions.identities_in(recipe.exclude, kept))
    empty_book = _empty_book(recipe, seed)
    has_new_sections = bool(recipe.sections) or recipe.for_sections != RecipeSection()
    if kept and order == kept.order and not has_new_sections:
        wanted = book_as_recipe.slots(kept)
        empty_book = replace(empty_book, difficulty=kept.difficulty, fortune=kept.fortune)
    else:
        faults = _Faults(source)
        parts = _parts(recipe, faults)
        wanted = _slots(parts, seed, order, faults)
        faults.raise_any()
        limits.require_range("The number of puzzles", len(wanted), limits.MAX_COUNT)
        exclusions.refuse_repeats(wanted, excluded)
        if recipe.order == VARIED:
            _name_sections_in_their_own_order(parts)
        empty_book = _with_what_was_asked(empty_book, parts)
        if kept:
            wanted = keeping.matched(wanted, kept, excluded, order, recipe.first_number)
    limits.require_range("--first-number", recipe.first_number, limits.MAX_NUMBER + 1 - len(wanted))
    if kept:
        wanted = keeping.settled(wanted, kept, excluded)
    if kept and kept.origin:  # what was excluded once does not come back
        excluded |= set(exclusions.identities_in(filter(is_id, kept.origin.passed_over)))
    return Request(
        slots=wanted,
        first_number=recipe.first_number,
        excluded=excluded,
        empty_book=empty_book,
        quick=recipe.quick,
        order=order,
        is_a_sequel=any(map(exclusions.is_a_book, recipe.exclude)),
        kept=kept,
    )


class _Faults:
    """The faults of all the sections of a recipe are reported together."""

    def __init__(self, source: str | None) -> None:
        self.source = source
        self.by_section: dict[int, InputError] = {}

    def add(self, index: int, error: InputError) -> None:
        if self.source is None:
            raise error
        self.by_section[index] = error

    def raise_any(self) -> None:
        lines = [
            f"section {index + 1}: {error}" for index, error in sorted(self.by_section.items())
        ]
        if lines:
            raise InputError(listing(f"{self.source} cannot be used:", lines))


def _parts(recipe: RecipeWithOptions, faults: _Faults) -> list[Part]:
    parts: list[Part] = []
    if recipe.kept and not recipe.sections:
        parts += book_as_recipe.parts(recipe.kept, recipe.for_sections.count)
    for index, section in enumerate(recipe.sections):
        try:
            parts += parts_of(index, section, recipe.for_sections.game)
        except InputError as error:
            faults.add(index, error)
    try:
        return with_options(parts, recipe.for_sections)
    except InputError:
        faults.raise_any()  # a section that could not be read might have taken the option
        raise


def _slots(parts: list[Part], seed: str, order: Order, faults: _Faults) -> list[Slot]:
    """Sections get their streams in an order that owes nothing to where they stand."""
    sections = [list(run) for _, run in groupby(parts, lambda part: part.at)]
    found: list[Slot] = []
    streams_used: Counter[str] = Counter()
    for own in sorted(sections, key=lambda own: repr(own[0].section)):
        try:
            wanted = slots.of_a_section(own, seed, streams_used)
        except InputError as error:
            faults.add(own[0].at, error)
            continue
        if order == VARIED and slots.can_be_varied(own[0].section):
            wanted = slots.varied(wanted)
        found += wanted
    return sorted(found, key=lambda slot: slot.section)


def _name_sections_in_their_own_order(parts: list[Part]) -> None:
    fixed = dict.fromkeys(part.at + 1 for part in parts if not slots.can_be_varied(part.section))
    why = "A course, your own deals and the Fool's Journey keep their order"
    if len(fixed) == len({part.at for part in parts}):
        notices.changes_nothing(f"--order {VARIED}", why)
    elif fixed:
        sections = plural(len(fixed), "section", "sections")
        numbers = listed(map(str, fixed))
        notices.tell(f"{why}, so --order {VARIED} passes over {sections} {numbers}.")


def _empty_book(recipe: RecipeWithOptions, seed: str) -> Book:
    return Book(
        sections=(),
        seed=seed,
        matter=Matter(**recipe.model_dump(include=set(Matter.model_fields))),
        printing=Printing(**recipe.model_dump(include=set(Printing.model_fields))),
        design=recipe.design,
        own_keys=recipe.kept.own_keys if recipe.kept else (),
    )


def _with_what_was_asked(book: Book, parts: list[Part]) -> Book:
    """Only a book of one section records its difficulty and its fortune."""
    section = parts[0].section
    if any(part.at or part.section.fortune != section.fortune for part in parts):
        return book
    return replace(book, difficulty=slots.mix_of(section).summary, fortune=slots.goal_of(section))
