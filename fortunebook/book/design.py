"""The publisher's own design: pictures, the cover's colors, and a tagline."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from fortunebook.book.front_matter import MARKDOWN, Matter, Title
from fortunebook.book.text_files import has_pictures, path_in
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.errors import InputError
from fortunebook.plumbing import limits
from fortunebook.plumbing.colors import Color

PICTURES = ("cover_art", "logo")  # the keys that name a file


def _typed_path(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError(f"{text!r:.40} is no path; name a file, or take the key out")
    return text.strip()


_Path = Annotated[str, Field(max_length=limits.MAX_PATH_LENGTH), AfterValidator(_typed_path)]


class Palette(NamedTuple):
    ground: str
    ink: str  # of the ornaments and, unless it is one of our metals, of the words

    def __str__(self) -> str:
        return f'cover_colors: {{ground: "{self.ground}", ink: "{self.ink}"}}'


PALETTES = (
    Palette("#1c1b47", "#e2b955"),
    Palette("#0d3b3a", "#e6c36a"),
    Palette("#54121f", "#e8bf6a"),
    Palette("#102a4c", "#f0b860"),
    Palette("#3a1747", "#e9c17a"),
    Palette("#17351f", "#dfc068"),
    Palette("#1b1d24", "#d9a94a"),
    Palette("#0b4256", "#f2c98a"),
    Palette("#5a2413", "#efcb7c"),
)


def drawn_palette(chance: SplitMix64) -> Palette:
    return PALETTES[chance.below(len(PALETTES))]


class CoverColors(BaseModel):
    """Either may be left out, but one that is named needs a value: a bare # starts a comment."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    ground: Color = ""
    ink: Color = ""


def colors_of_the_seed(seed: str) -> CoverColors:
    """Those of its cover, unless a book is a volume of a series."""
    return CoverColors(**drawn_palette(SplitMix64(first_number(seed, "cover")))._asdict())


class DesignKeys(BaseModel):
    """As a recipe gives them."""

    model_config = ConfigDict(frozen=True)

    tagline: Title | None = None  # None for ours, and "" for none at all
    cover_art: _Path | None = None
    cover_title: bool = False  # the title is printed over the art
    cover_colors: CoverColors | None = None
    logo: _Path | None = None


class Design(DesignKeys):
    """In memory its paths are absolute. In a saved book they lead from the book's own folder."""

    model_config = ConfigDict(extra="forbid")

    # By the key of a text in Markdown. One that has no folder here has no pictures.
    picture_folders: dict[Literal[MARKDOWN], _Path | None] = {}  # type: ignore[valid-type]

    def seen_from(self, folder: Path) -> "Design":
        """With relative paths, so that a book and its pictures can be moved together."""
        return self._with_paths(lambda path: relative(path, folder))

    def found_in(self, folder: Path, matter: Matter) -> "Design":
        """The pictures of a text that names no folder are in the book's."""
        beside = {key: os.curdir for key in MARKDOWN if has_pictures(getattr(matter, key) or "")}
        design = self.model_copy(update={"picture_folders": beside | self.picture_folders})
        return design._with_paths(lambda path: located(folder, path))

    def _with_paths(self, change: Callable[[str], str]) -> "Design":
        files = {key: change(path) for key in PICTURES if (path := getattr(self, key))}
        folders = {key: path and change(path) for key, path in self.picture_folders.items()}
        return self.model_copy(update={**files, "picture_folders": folders})


def located(folder: Path, name: str) -> str:
    """A picture's absolute path, on whichever system it was typed."""
    slashed = name.replace("\\", "/")
    if "://" in slashed or slashed.startswith(("//", "data:")):  # Windows would ask for that host
        raise InputError(
            f"The picture {name:.100} is no local file, and nothing is fetched from a network. "
            "Save it beside the recipe, and give its name."
        )
    return os.path.normpath(path_in(Path(os.path.realpath(folder)), name))


def located_if_there(folder: Path, name: str) -> str:
    """A file's absolute path, if it is in the folder. If not, the name as it is."""
    path = os.path.normpath(path_in(Path(os.path.realpath(folder)), name))
    return path if os.path.isfile(path) else name


def relative(path: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
    except ValueError:  # it is on another drive
        return path
