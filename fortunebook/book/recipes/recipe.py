"""Recipes: the YAML files that describe a book.

The options of `make` are laid over a recipe. By themselves, they are a recipe of one section.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    InstanceOf,
    PlainValidator,
    field_validator,
)

from fortunebook.book import text_files
from fortunebook.book.design import PICTURES, Design, DesignKeys, located
from fortunebook.book.front_matter import (
    MARKDOWN,
    NOTICES,
    Matter,
    Printing,
    Title,
    music_number_fault,
)
from fortunebook.book.model import Book, Order
from fortunebook.book.print_options import TEXT_OPTIONS
from fortunebook.book.recipes.difficulty_mix import Mix
from fortunebook.book.saved import store
from fortunebook.errors import InputError, listing
from fortunebook.games.ids import is_id
from fortunebook.plumbing import limits
from fortunebook.plumbing.documents import load_yaml
from fortunebook.plumbing.validation import validate
from fortunebook.plumbing.yaml_warnings import Keys
from fortunebook.resources import PACKAGE

EXAMPLE = PACKAGE / "data" / "recipe.yaml"
_LOOKS_LIKE_A_PATH = re.compile(r"\.[a-zA-Z]+$|[/\\]")  # the dot of 8.5x11 starts no suffix


def _as_list(value: Any) -> list[Any]:
    """One name may stand for a list of one, and a path for its text."""
    if value is None:
        return []
    values = value if isinstance(value, list | tuple) else [value]
    return [_as_name(each) for each in values]


def _as_name(value: Any) -> Any:
    """YAML reads an ID as a mapping if a space follows its colon."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping) and len(value) == 1:
        ((game, number),) = value.items()
        if is_id(f"{game}:{number}"):
            return f"{game}:{number}"
    return value


def _as_mix(value: Any) -> Mix | None:
    if value is None or isinstance(value, Mix):
        return value
    return Mix.parse(value)


def _in_lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


_Names = Annotated[list[str], BeforeValidator(_as_list), Field(max_length=limits.MAX_COUNT)]
_KNOWN_KEYS_ONLY = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class RecipeSection(BaseModel):
    """What a recipe says of one section."""

    model_config = _KNOWN_KEYS_ONLY

    title: Title | None = None
    game: str | None = None
    rules: str | None = None
    cells: int | None = None
    count: int | None = None
    difficulty: Annotated[Mix | None, PlainValidator(_as_mix)] = None
    fortune: str | None = None
    studies: bool | None = None
    course: bool | None = None
    theme: str | None = None
    deals: _Names = []


class Recipe(Matter, DesignKeys, Printing):
    model_config = _KNOWN_KEYS_ONLY

    layout: str | None = None
    language: str | None = None
    seed: str | None = None
    first_number: int = 1
    quick: bool = False
    order: Annotated[Order | None, BeforeValidator(_in_lower_case)] = None
    keep: Annotated[str | None, BeforeValidator(_as_name)] = None
    exclude: _Names = Field(default=[])
    sections: Annotated[list[RecipeSection], Field(min_length=1, max_length=limits.MAX_SECTIONS)]

    @field_validator("isbn")
    @classmethod
    def _refuse_a_music_number(cls, isbn: str | None) -> str | None:
        if fault := music_number_fault(isbn):
            raise ValueError(fault)
        return isbn


class RecipeWithOptions(Recipe):
    """The options for the book are laid over it. Those for sections and for printing wait."""

    layout: Any = None  # a kept book may hold the settings of a file
    language: Any = None  # or the text of one
    sections: list[RecipeSection]  # none if the kept book is the recipe
    for_sections: RecipeSection
    picture_folders: dict[str, str | None]
    kept: InstanceOf[Book] | None = None

    @property
    def design(self) -> Design:
        return Design(**{key: getattr(self, key) for key in Design.model_fields})


RecipeSource = Path | Mapping[str, Any]  # a YAML file, or its keys
_SECTION_OPTIONS = RecipeSection.model_fields.keys() - {"title"}  # --title is the book's
_REFUSED_IF_EMPTY = {"sections", "colophon", "first_number", "deals"}
_KEYS = Keys(
    texts={*TEXT_OPTIONS, *NOTICES, *MARKDOWN, "tagline"},
    markdown=MARKDOWN,
    names={"seed", "layout", "language", "keep", "exclude", "deals", *PICTURES},
    lists={"exclude", "deals"},
    optional={*Recipe.model_fields, *_SECTION_OPTIONS} - _REFUSED_IF_EMPTY,
)


def name_of(source: RecipeSource) -> str:
    """What messages call a recipe."""
    return str(source) if isinstance(source, Path) else "The recipe"


def read_recipe(source: RecipeSource | None, options: Mapping[str, Any]) -> RecipeWithOptions:
    """A recipe with these options laid over it. Its paths are relative to the working folder."""
    given = {
        key: value
        for key, value in options.items()
        if value is not None and key not in Printing.model_fields
    }
    for key in TEXT_OPTIONS:
        limits.require_text(f"--{key}", given.get(key, ""), limits.MAX_TITLE_LENGTH)
    limits.require_text("--seed", given.get("seed", ""), limits.MAX_SEED_LENGTH)
    for_sections = {key: value for key, value in given.items() if key in _SECTION_OPTIONS}
    for_book = {key: value for key, value in given.items() if key not in _SECTION_OPTIONS}

    asked = validate(RecipeSection, for_sections, "The options")
    kept = _kept(for_book.pop("keep", None))
    keys: dict[str, Any]
    if source is not None:
        recipe, picture_folders = _load(source)
        keys = dict(recipe) | {"picture_folders": picture_folders}
        kept = kept or _kept(recipe.keep)
    elif kept:
        keys = _keys_of(kept)
    else:
        keys = {"sections": [asked], "picture_folders": {}}
    if asked.deals:
        keys["sections"] = [RecipeSection(deals=asked.deals, game=asked.game)]
    if kept and keys.get("seed") is None:
        keys["seed"] = kept.seed
    exclude = keys.get("exclude", []) + _as_list(given.get("exclude"))
    merged = {**keys, **for_book, "exclude": exclude, "for_sections": asked, "kept": kept}
    return validate(RecipeWithOptions, merged, "The options")


def _kept(given: Book | str | os.PathLike[str] | None) -> Book | None:
    if given is None or isinstance(given, Book):
        return given
    return store.load(Path(given), to_revise=True)


def _keys_of(book: Book) -> dict[str, Any]:
    """All that a recipe would say of it, but for its sections."""
    provable = [
        puzzle for puzzle in book.without_studies().puzzles if puzzle.game.par_can_be_proven
    ]
    return {
        **dict(book.matter),
        **dict(book.design),
        **dict(book.printing),
        "first_number": min(puzzle.number for puzzle in book.puzzles),
        "quick": bool(provable) and all(puzzle.lacks_a_proof_of_par for puzzle in provable),
        "sections": [],
    }


def _load(source: RecipeSource) -> tuple[Recipe, dict[str, str]]:
    name = name_of(source)
    if not isinstance(source, Path):
        return _with_its_files(_validated(source, name), Path(), name)
    if source.suffix.lower() == ".json":
        raise InputError(
            f"{source} is no recipe. For a saved book, use `fortunebook render`, or give it to "
            "--keep to revise it."
        )
    data = load_yaml(source, "fortunebook recipe", as_text=True, keys=_KEYS)
    return _with_its_files(_validated(data, name), source.parent, name)


def _validated(data: Any, name: str) -> Recipe:
    recipe = validate(Recipe, data, name)
    faults = [
        f"section {number}: deals is empty. List IDs or files, or take it out for new puzzles"
        for number, section in enumerate(recipe.sections, 1)
        if _lacks_its_deals(section)
    ]
    if faults:
        raise InputError(listing(f"{name} cannot be used:", faults))
    return recipe


def _lacks_its_deals(section: RecipeSection) -> bool:
    """Whether `deals` is empty by mistake. Beside a count or a difficulty, that is meant."""
    is_empty = "deals" in section.model_fields_set and not section.deals
    return is_empty and section.count is None and section.difficulty is None


def _with_its_files(recipe: Recipe, folder: Path, name: str) -> tuple[Recipe, dict[str, str]]:
    """The recipe with its paths found in its folder and its Markdown files read.

    With it comes, for each text that may have pictures, the folder from which their paths lead.
    """
    values = dict(recipe)
    for key in ("layout", "language"):
        if values[key]:
            values[key] = _located(values[key], folder)
    if recipe.keep:
        values["keep"] = str(text_files.path_in(folder, recipe.keep))
    values["exclude"] = [_located(each, folder) for each in recipe.exclude]
    values["sections"] = [
        section.model_copy(update={"deals": [_located(each, folder) for each in section.deals]})
        for section in recipe.sections
    ]
    for key in PICTURES:
        if values[key]:
            values[key] = located(folder, values[key])
    picture_folders = {}
    for key in (*MARKDOWN, *NOTICES):
        if given := values[key]:
            values[key] = text_files.text_of(key, given, folder)
            if key in MARKDOWN and text_files.has_pictures(values[key]):
                picture_folders[key] = os.path.realpath(text_files.folder_of(given, folder))
    return validate(Recipe, values, name), picture_folders


def _located(text: str, folder: Path) -> str:
    """A file's path within the folder. A typed deal, an ID or a built-in name stays as it is."""
    if is_typed_deal(text):
        return text
    path = text_files.path_in(folder, text)
    if _LOOKS_LIKE_A_PATH.search(text) or os.path.isfile(path):
        return str(path)
    return text


def is_typed_deal(text: str) -> bool:
    """Whether an entry of `deals` or `exclude` is the cards themselves."""
    return "|" in text or "\n" in text
