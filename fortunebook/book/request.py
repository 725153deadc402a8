"""What a recipe comes to: a slot for each puzzle. All that needs no search is checked here."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from fortunebook.book import store
from fortunebook.book.front_matter import Matter
from fortunebook.book.model import ALL_FORTUNES, MIXED, Book
from fortunebook.book.recipe import Part, Recipe
from fortunebook.dealer import fresh_seed
from fortunebook.errors import InputError, listing
from fortunebook.fortunes import FORTUNES
from fortunebook.games import DEFAULT_GAME, get_game
from fortunebook.games.referee import Game
from fortunebook.games.solving import LEVELS
from fortunebook.lexicon.names import read_fortune
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import open_deals
from fortunebook.table import Position

DEFAULT_COUNT = 50


class Slot(NamedTuple):
    """A puzzle to be found in a stream of deals; or, if it has a `deal`, to be made of that."""

    part: int  # its section in the recipe
    title: str | None  # of that
    game: Game  # with the fortune to play for
    name: str  # of its stream, or of its deal in a message
    level: str = LEVELS[-1]
    deal: Deal | None = None


@dataclass(frozen=True)
class Request:
    slots: list[Slot]
    first_number: int
    excluded: frozenset[Position]
    blank: Book  # all but the puzzles


def request_of(recipe: Recipe, source: str | None = None) -> Request:
    """`source` names the recipe in messages, unless it is only a command's options."""
    seed = fresh_seed() if recipe.seed is None else recipe.seed
    limits.require_text("--seed", seed, limits.MAX_SEED_LENGTH)
    slots: list[Slot] = []
    taken: Counter[str] = Counter()
    faults = []
    for at, part in enumerate(recipe.sections):
        try:
            slots += _chosen(at, part) if part.deals else _dealt(at, part, taken)
        except InputError as error:
            if source is None:
                raise
            faults.append(f"section {at + 1}: {error}")
    if faults:
        raise InputError(listing(f"{source} cannot be used:", faults))
    limits.require_range("The number of puzzles", len(slots), limits.MAX_COUNT)
    limits.require_range("--first-number", recipe.first_number, limits.MAX_NUMBER + 1 - len(slots))
    excluded = frozenset(deal for each in recipe.exclude for deal in _deals_in(each))
    _refuse_repeats(slots, excluded)
    part, *others = recipe.sections
    word = (part.difficulty or "").lower()
    level = word if word in LEVELS and not others else MIXED
    matter = Matter(**recipe.model_dump(include=set(Matter.model_fields)))
    blank = Book((), seed, level, None if others else _goal(part), matter)
    return Request(slots, recipe.first_number, excluded, blank)


def _goal(part: Part) -> int | Literal["all"] | None:
    if part.fortune is None:
        return None
    return ALL_FORTUNES if part.fortune.lower() == ALL_FORTUNES else read_fortune(part.fortune)


def _goal_at(part: Part, at: int) -> int | None:
    return at % len(FORTUNES) if (goal := _goal(part)) == "all" else goal


def levels_of(
    game: Game, difficulty: str, count: int | None, default: int = DEFAULT_COUNT
) -> list[str]:
    """The level of each puzzle, easiest first. Levels with no count share what is left."""
    counts: Counter[str] = Counter()
    sharing: set[str] = set()
    for entry in re.split(r"[,\s]+", re.sub(r"\s*=\s*", "=", difficulty.lower()).strip(", ")):
        name, equals, number = entry.partition("=")
        if name not in (*LEVELS, MIXED) or (
            equals and (name == MIXED or not re.fullmatch("[0-9]{1,4}", number))
        ):
            raise InputError(
                f"There is no difficulty {entry!r}. Choose {', '.join(LEVELS)} or {MIXED}; or "
                "several, as in easy,medium or easy=10,hard=2."
            )
        if name not in (*game.levels, MIXED):
            raise InputError(
                f"{game.title} has no {name} puzzles. Choose {' or '.join(game.levels)}."
            )
        if equals:
            counts[name] += int(number)
        else:
            sharing.update(game.levels if name == MIXED else [name])
    if count is None:
        if counts and sharing:
            raise InputError("Give every level of --difficulty its number, or add --count.")
        count = counts.total() if counts else default
    limits.require_range("--count", count, limits.MAX_COUNT)
    left, shares = count - counts.total(), sorted(sharing, key=LEVELS.index)
    if left < 0 or (left and not shares):
        raise InputError(
            f"--count is {count}, but the numbers in --difficulty add up to {counts.total()}. "
            "Leave out --count, or make them agree."
        )
    counts.update(shares[at % len(shares)] for at in range(left))
    return sorted(counts.elements(), key=LEVELS.index)


def _dealt(at: int, part: Part, taken: Counter[str]) -> Iterator[Slot]:
    default = len(FORTUNES) if _goal(part) == ALL_FORTUNES else DEFAULT_COUNT
    difficulty = MIXED if part.difficulty is None else part.difficulty
    plain = get_game(DEFAULT_GAME if part.game is None else part.game, part.rules)
    for nth, level in enumerate(levels_of(plain, difficulty, part.count, default)):
        goal = _goal_at(part, nth)
        game = replace(plain, fortune=goal)
        kind = f"{game.name}/{game.rules}/{'any' if goal is None else goal}/{level}"
        taken[kind] += 1
        yield Slot(at, part.title, game, f"{kind}/{taken[kind]}", level)


def _chosen(at: int, part: Part) -> Iterator[Slot]:
    if part.count is not None or part.difficulty is not None:
        raise InputError(
            "Your own deals are all printed, at the levels that they turn out to have. Leave out "
            "--count and --difficulty, or mix them with dealt puzzles in a recipe."
        )
    named = []
    for source in part.deals:
        deals = list(islice(open_deals(source, part.game), limits.MAX_COUNT + 1))
        where = "the typed deal" if re.search(r"[|\n]", source) else files.name_of(source)
        for nth, deal in enumerate(deals, 1):
            named.append((deal.id or (f"deal {nth} of {where}" if deals[1:] else where), deal))
    for nth, (name, deal) in enumerate(named):
        if deal.game.cards_left(deal.seen().position) == 0:
            raise InputError(
                f"{name} has no card left to play. Give a position from before the win."
            )
        deal = deal.under(part.rules, _goal_at(part, nth))
        yield Slot(at, part.title, deal.game, name, deal=deal)


def _deals_in(source: str) -> list[Position]:
    if source.lower().endswith(".json") or os.path.isdir(source):
        return [puzzle.deal for puzzle in store.load(Path(source)).puzzles]
    if source.lower().endswith(".pdf"):
        raise InputError(f"To exclude the puzzles of {source}, give the .json file beside it.")
    return [deal.position for deal in open_deals(source)]


def _refuse_repeats(slots: list[Slot], excluded: frozenset[Position]) -> None:
    first: dict[Position, Slot] = {}
    for slot in slots:
        if slot.deal and slot.deal.position in excluded:
            raise InputError(f"{slot.name} is both asked for and excluded. Drop one of the two.")
        if slot.deal and (other := first.setdefault(slot.deal.position, slot)) is not slot:
            raise InputError(f"{slot.name} is the same deal as {other.name}. Give it once.")
