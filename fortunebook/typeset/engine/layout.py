"""Layouts: the YAML files that give a book its page, type and colors.

layouts/letter.yaml has every key, with what it means.
"""

import functools
import os
import re
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fortunebook import resources
from fortunebook.errors import InputError
from fortunebook.plumbing.colors import Color
from fortunebook.plumbing.documents import load_yaml
from fortunebook.plumbing.validation import validate
from fortunebook.plumbing.yaml_warnings import Keys

DEFAULT = "letter"
INCH = 72
POINTS_PER_UNIT = {"pt": 1, "in": INCH, "mm": INCH / 25.4, "cm": INCH / 2.54}
_LENGTH = re.compile(r"(?P<number>\d+[.,]?\d*|\.\d+) *(?P<unit>pt|in|mm|cm|)")
_IN_A_BOOK = Path("The book's layout")  # for messages; its folder is the current one
_EXTENSION_OR_FOLDER = re.compile(r"\.[a-zA-Z]|[/\\]")


def _length(value: Any) -> float:
    """A length such as "12mm", in points."""
    found = _LENGTH.fullmatch(str(value).strip().lower())
    if not found:
        raise ValueError(f"{value!r:.40} is not a length; write it like 36, 0.5in, 12mm or 1.2cm")
    return float(found["number"].replace(",", ".")) * POINTS_PER_UNIT[found["unit"] or "pt"]


Length = Annotated[float, Field(le=3600), BeforeValidator(_length)]
Size = Annotated[float, Field(ge=4, le=144), BeforeValidator(_length)]


class _Group(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Paper(_Group):
    width: Length
    height: Length
    mirrored: bool
    links: bool
    grayscale: bool
    save_ink: bool
    least_pages: Annotated[int, Field(ge=1, le=200)]


class Margins(_Group):
    top: Length
    bottom: Length
    inside: Length
    outside: Length
    gutter: dict[int, Length]  # by the least number of pages

    def gutter_for(self, pages: int) -> float:
        """What is added to the inside margin of a book with so many pages."""
        return max((width for least, width in self.gutter.items() if pages >= least), default=0)


class Fonts(_Group):
    text: str
    bold: str
    italic: str
    display: str
    label: str
    label_bold: str


class Type(_Group):
    tiny: Size
    small: Size
    key: Size
    text: Size
    subheading: Size
    index: Size
    heading: Size
    title: Size
    leading: Annotated[float, Field(ge=1.1, le=3)]
    centered: bool


class Colors(_Group):
    ink: Color
    muted: Color
    rule: Color
    tint: Color
    accent: Color
    cups: Color
    swords: Color
    wands: Color
    pentacles: Color
    red: Color


class Answers(_Group):
    columns: Annotated[int, Field(ge=1, le=6)]
    checkpoint_every: Annotated[int, Field(ge=5, le=1000)]


class Layout(_Group):
    description: str
    extends: str | None = None
    page: Paper
    margins: Margins
    fonts: Fonts
    type: Type
    colors: Colors
    answers: Answers

    def changed(self, **groups: dict[str, Any]) -> "Layout":
        """A copy with other values, which are not checked: `changed(type={"tiny": 7})`."""
        new = {name: getattr(self, name).model_copy(update=keys) for name, keys in groups.items()}
        return self.model_copy(update=new)


def built_in() -> dict[str, Path]:
    """The layouts that ship, the default first."""
    paths = {path.stem: path for path in sorted(resources.LAYOUTS.glob("*.yaml"))}
    return {DEFAULT: paths[DEFAULT]} | paths


def is_built_in(layout: object) -> bool:
    """Whether this names a layout that ships, and is not a user's file or its settings."""
    return isinstance(layout, str) and layout.lower() in built_in()


def find(name: str) -> Path:
    """The file of a built-in layout, or a user's own."""
    if path := built_in().get(name.lower()):
        return path
    if _EXTENSION_OR_FOLDER.search(name) or os.path.isfile(name):
        return Path(name)
    raise InputError(
        f"There is no layout {name!r}. Choose {', '.join(built_in())}, or give a .yaml file."
    )


def load(name: str | dict[str, Any]) -> Layout:
    """A checked layout, whose fonts are full paths. A saved book may hold a file's settings."""
    if isinstance(name, str):
        path = find(name)
        settings = _settings_of(name.lower()) if is_built_in(name) else _read(path)
    else:
        path = _IN_A_BOOK
        settings = name
    layout = validate(Layout, _with_inherited(settings, path), str(path))
    fonts = {role: str(_find_font(file, role, path)) for role, file in layout.fonts}
    return layout.changed(fonts=fonts)


def portable(name: str | None) -> Any:
    """What a saved book keeps of a layout: a built-in's name, or the settings in a user's file."""
    if name is None or is_built_in(name):
        return name
    return _read(find(name))


def _read(path: Path) -> Any:
    font_roles = Fonts.model_fields.keys() - Type.model_fields.keys()  # `text` is a size too
    keys = Keys(texts={"description"}, names=font_roles)
    return load_yaml(path, f"fortunebook layouts {DEFAULT}", keys)


@functools.cache
def _settings_of(built_in_name: str) -> dict[str, Any]:
    """A built-in layout's settings, inherited ones too. They are shared, so change none."""
    path = built_in()[built_in_name]
    own = yaml.safe_load(path.read_text(encoding="utf-8"))  # our own files need no advice
    return own if built_in_name == DEFAULT else _with_inherited(own, path)


def _with_inherited(own: Any, path: Path) -> Any:
    """A file's settings laid over those that it extends, which by default are `letter`'s.

    Groups are merged key by key: `margins: {top: 1in}` keeps the other margins.
    """
    if not isinstance(own, dict):
        return own  # validation will say what is wrong
    base = str(own.get("extends", DEFAULT)).lower()
    if base not in built_in():
        raise InputError(f"{path}: extends is {base!r:.40}; choose {', '.join(built_in())}.")
    settings = dict(_settings_of(base))
    for key, value in own.items():
        inherited = settings.get(key)
        if isinstance(value, dict) and isinstance(inherited, dict):
            settings[key] = inherited | value
        else:
            settings[key] = value
    return settings


def _find_font(file: str, role: str, layout: Path) -> Path:
    """A font's file: beside the layout's, or else among our own fonts."""
    given = os.path.expanduser(file.replace("\\", "/"))
    for folder in (layout.parent, resources.FONTS):
        path = folder / given
        if os.path.isfile(path):  # unlike Path.is_file, it takes a name that is too long
            return path.resolve()
    cure = "Put it beside the layout, or give its full path."
    if layout == _IN_A_BOOK:
        cure = "Run this in the folder of the layout's file, or give that file with --layout."
    raise InputError(f"{layout}: fonts.{role} is {file!r:.200}, but there is no such file. {cure}")
