"""Recipes: the YAML files that describe a book. The options of `make` are one of one section."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fortunebook.book.front_matter import MARKDOWN, Matter, Printing, Title
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.documents import load_yaml
from fortunebook.plumbing.validation import validate
from fortunebook.resources import PACKAGE

EXAMPLE = PACKAGE / "data" / "recipe.yaml"


def _listed(value: Any) -> Any:
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [os.fspath(each) if isinstance(each, os.PathLike) else each for each in values]


def _as_option(levels: Any) -> Any:
    """A list of levels, or a count for each, as --difficulty takes them."""
    if isinstance(levels, Mapping):
        levels = [name if count is None else f"{name}={count}" for name, count in levels.items()]
    return ",".join(map(str, levels)) if isinstance(levels, list | tuple) else levels


_Names = Annotated[list[str], BeforeValidator(_listed), Field(max_length=limits.MAX_COUNT)]
_STRICT = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Part(BaseModel):
    """What a recipe says of one section."""

    model_config = _STRICT

    title: Title | None = None
    game: str | None = None
    rules: str | None = None
    count: int | None = None
    difficulty: Annotated[str | None, BeforeValidator(_as_option)] = None
    fortune: str | None = None
    deals: _Names = []


class Recipe(Matter, Printing):
    model_config = _STRICT

    layout: str | None = None
    seed: str | None = None
    first_number: int = 1
    exclude: _Names = Field(default=[])
    sections: Annotated[list[Part], Field(min_length=1, max_length=limits.MAX_SECTIONS)]


def read_recipe(source: Path | Mapping[str, Any] | None, options: Mapping[str, Any]) -> Recipe:
    """A recipe with these options laid over it, and all its paths as seen from here."""
    given = {key: value for key, value in options.items() if value is not None}
    for key in ("title", "subtitle", "author"):
        limits.require_text(f"--{key}", given.get(key, ""), limits.MAX_TITLE_LENGTH)
    limits.require_text("--seed", given.get("seed", ""), limits.MAX_SEED_LENGTH)
    asked = {key: given.pop(key) for key in Part.model_fields.keys() - {"title"} if key in given}
    part = validate(Part, asked, "The options")
    recipe = Recipe(sections=[part]) if source is None else _load(source)
    parts = [part] if part.deals else _overridden(recipe.sections, part)
    exclude = recipe.exclude + _listed(given.pop("exclude", None))
    return validate(
        Recipe, {**dict(recipe), **given, "sections": parts, "exclude": exclude}, "The options"
    )


def _overridden(parts: list[Part], options: Part) -> list[Part]:
    """An option goes to each section that can take it. If none can, the first will refuse it."""

    def takes(part: Part, key: str) -> bool:
        game = GAMES.get((options.game or part.game or "").lower())
        if key == "rules":
            return game is None or options.rules in game.rule_sets
        return not part.deals

    for key, value in options.model_dump(exclude_defaults=True).items():
        for at in [at for at, part in enumerate(parts) if takes(part, key)] or [0]:
            update = {key: value}
            if key == "count" and not options.difficulty and (levels := parts[at].difficulty):
                update["difficulty"] = re.sub("=[^,]*", "", levels)
            elif key == "difficulty" and not options.count:
                total = sum(map(int, re.findall(r"= *(\d{1,9})", parts[at].difficulty or "")))
                update["count"] = None if "=" in value else parts[at].count or total or None
            parts = [*parts[:at], parts[at].model_copy(update=update), *parts[at + 1 :]]
    return parts


def _load(source: Path | Mapping[str, Any]) -> Recipe:
    name, folder, data = "The recipe", Path(), source
    if isinstance(source, Path):
        if source.suffix.lower() == ".json":
            raise InputError(f"{source} is no recipe. For a saved book, use `fortunebook render`.")
        name, folder = str(source), source.parent
        data = load_yaml(source, "fortunebook recipe", as_text=True)
    recipe = validate(Recipe, data, name)

    def beside(text: str) -> str:
        """A name with a dot or a slash in it is a path, unless it is a layout such as 8.5x11."""
        path = folder / os.path.expanduser(text.replace("\\", "/"))
        is_path = re.search(r"\.[a-zA-Z]+$|[/\\]", text) or os.path.isfile(path)
        return str(path) if is_path and not re.search(r"[|\n]", text) else text

    found: dict[str, Any] = {
        "layout": recipe.layout and beside(recipe.layout),
        "exclude": list(map(beside, recipe.exclude)),
        "sections": [dict(part, deals=list(map(beside, part.deals))) for part in recipe.sections],
    }
    for key in MARKDOWN:
        if re.fullmatch(r"(?i).+\.(md|markdown|txt)", text := (getattr(recipe, key) or "").strip()):
            found[key] = files.read_text(beside(text), 4 * limits.MAX_ESSAY_LENGTH)
    return validate(Recipe, dict(recipe) | found, name)
