"""What a recipe comes to: a slot for each puzzle. All that needs no search is checked here."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from fortunebook.book import store
from fortunebook.book.difficulty_mix import DEFAULT_COUNT, Mix
from fortunebook.book.front_matter import Matter
from fortunebook.book.model import ALL_FORTUNES, Book
from fortunebook.book.recipe import Recipe, RecipeSection, is_typed_deal
from fortunebook.dealer import fresh_seed
from fortunebook.errors import InputError, listing
from fortunebook.fortunes import FORTUNES
from fortunebook.games import DEFAULT_GAME, get_game
from fortunebook.games.referee import LEVELS, Game
from fortunebook.lexicon.names import read_fortune
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import open_deals
from fortunebook.table import Position


class Slot(NamedTuple):
    """A puzzle that the book needs. It is made of `deal`, or else found in a stream of deals."""

    section: int  # the index of its section in the recipe
    title: str | None  # of that section
    game: Game  # with the fortune to play for, and the width of a narrow table
    name: str  # of its stream of deals; or, for messages, of its own deal
    level: str = LEVELS[-1]
    deal: Deal | None = None


@dataclass(frozen=True)
class Request:
    slots: list[Slot]
    first_number: int
    excluded: frozenset[Position]
    empty_book: Book  # everything but the puzzles


def request_of(recipe: Recipe, source: str | None = None) -> Request:
    """`source` names the recipe in messages, unless it is only a command's options."""
    seed = fresh_seed() if recipe.seed is None else recipe.seed
    limits.require_text("--seed", seed, limits.MAX_SEED_LENGTH)
    slots = _slots(recipe, source)
    limits.require_range("The number of puzzles", len(slots), limits.MAX_COUNT)
    limits.require_range("--first-number", recipe.first_number, limits.MAX_NUMBER + 1 - len(slots))
    excluded = frozenset(deal for each in recipe.exclude for deal in _deals_in(each))
    _refuse_repeats(slots, excluded)
    return Request(slots, recipe.first_number, excluded, _empty_book(recipe, seed))


def _slots(recipe: Recipe, source: str | None) -> list[Slot]:
    """The faults of all the sections of a recipe are reported together."""
    slots: list[Slot] = []
    streams_used: Counter[str] = Counter()
    faults = []
    for index, section in enumerate(recipe.sections):
        try:
            if section.deals:
                slots += _slots_for_own_deals(index, section)
            else:
                slots += _slots_to_deal(index, section, streams_used)
        except InputError as error:
            if source is None:
                raise
            faults.append(f"section {index + 1}: {error}")
    if faults:
        raise InputError(listing(f"{source} cannot be used:", faults))
    return slots


def _empty_book(recipe: Recipe, seed: str) -> Book:
    """Only a book of one section records the difficulty and the fortune that were asked for."""
    matter = Matter(**recipe.model_dump(include=set(Matter.model_fields)))
    book = Book(sections=(), seed=seed, matter=matter)
    if len(recipe.sections) > 1:
        return book
    (section,) = recipe.sections
    return replace(book, difficulty=_mix(section).summary, fortune=_goal(section))


def _mix(section: RecipeSection) -> Mix:
    return section.difficulty or Mix()


def _goal(section: RecipeSection) -> int | Literal["all"] | None:
    if section.fortune is None:
        return None
    if section.fortune.lower() == ALL_FORTUNES:
        return ALL_FORTUNES
    return read_fortune(section.fortune)


def _fortune_of_puzzle(section: RecipeSection, nth: int) -> int | None:
    """With "all", a section's puzzles go through the fortunes in turn."""
    goal = _goal(section)
    if goal == "all":
        return nth % len(FORTUNES)
    return goal


def _slots_to_deal(
    index: int, section: RecipeSection, streams_used: Counter[str]
) -> Iterator[Slot]:
    """Each slot gets a stream of its own, such as "favor/tabletop/any/easy/3".

    The seed and that name decide the puzzle, so the name's form must never change.
    """
    default_count = len(FORTUNES) if _goal(section) == ALL_FORTUNES else DEFAULT_COUNT
    game = get_game(DEFAULT_GAME if section.game is None else section.game, section.rules)
    for nth, level in enumerate(_mix(section).levels(game, section.count, default_count)):
        fortune = _fortune_of_puzzle(section, nth)
        goal = "any" if fortune is None else fortune
        kind = f"{game.name}/{game.rules}/{goal}/{level}"
        streams_used[kind] += 1
        yield Slot(
            section=index,
            title=section.title,
            game=replace(game, fortune=fortune),
            name=f"{kind}/{streams_used[kind]}",
            level=level,
        )


def _slots_for_own_deals(index: int, section: RecipeSection) -> Iterator[Slot]:
    if section.count is not None or section.difficulty is not None:
        raise InputError(
            "Your own deals are all printed, at the levels that they turn out to have. Leave out "
            "--count and --difficulty, or mix them with dealt puzzles in a recipe."
        )
    named = [each for source in section.deals for each in _named_deals(source, section.game)]
    for nth, (name, deal) in enumerate(named):
        deal = deal.seen()
        if deal.game.cards_left(deal.position) == 0:
            raise InputError(
                f"{name} has no card left to play. Give a position from before the win."
            )
        deal = deal.under(section.rules, _fortune_of_puzzle(section, nth))
        yield Slot(section=index, title=section.title, game=deal.game, name=name, deal=deal)


def _named_deals(source: str, game: str | None) -> Iterator[tuple[str, Deal]]:
    """The deals of an ID, a file or typed cards, each after what messages call it."""
    deals = list(islice(open_deals(source, game), limits.MAX_COUNT + 1))
    where = "the typed deal" if is_typed_deal(source) else files.name_of(source)
    for number, deal in enumerate(deals, 1):
        if deal.id:
            yield deal.id, deal
        elif len(deals) > 1:
            yield f"deal {number} of {where}", deal
        else:
            yield where, deal


def _deals_in(source: str) -> list[Position]:
    if source.lower().endswith(".json") or os.path.isdir(source):
        return [puzzle.deal for puzzle in store.load(Path(source)).puzzles]
    if source.lower().endswith(".pdf"):
        raise InputError(f"To exclude the puzzles of {source}, give the .json file beside it.")
    return [deal.position for deal in open_deals(source)]


def _refuse_repeats(slots: list[Slot], excluded: frozenset[Position]) -> None:
    names: dict[Position, str] = {}
    for slot in slots:
        if slot.deal is None:
            continue
        position = slot.deal.position
        if position in excluded:
            raise InputError(f"{slot.name} is both asked for and excluded. Drop one of the two.")
        if position in names:
            raise InputError(f"{slot.name} is the same deal as {names[position]}. Give it once.")
        names[position] = slot.name
