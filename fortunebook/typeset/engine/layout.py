"""Layouts: the YAML files that give a book its page, type and colors."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fortunebook import resources
from fortunebook.errors import InputError
from fortunebook.plumbing.documents import load_yaml
from fortunebook.plumbing.validation import validate

DEFAULT = "letter"
_POINTS = {"": 1.0, "pt": 1.0, "in": 72.0, "mm": 72 / 25.4, "cm": 72 / 2.54}


def _length(value: Any) -> float:
    found = re.fullmatch(r"(\d+[.,]?\d*|\.\d+) *(pt|in|mm|cm|)", str(value).strip().lower())
    if not found:
        raise ValueError(f"{value!r:.40} is not a length; write it like 36, 0.5in, 12mm or 1.2cm")
    return float(found[1].replace(",", ".")) * _POINTS[found[2]]


def _color(value: Any) -> str:
    if not re.fullmatch(r"#([0-9a-f]{3}){1,2}", str(value).lower()):
        raise ValueError(f'{value!r:.40} is not a color; write it like "#33285f", with the quotes')
    return value if len(value) == 7 else "#" + "".join(2 * digit for digit in value[1:])


Length = Annotated[float, Field(le=3600), BeforeValidator(_length)]
Size = Annotated[float, Field(ge=4, le=144), BeforeValidator(_length)]
Color = Annotated[str, BeforeValidator(_color)]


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
    gutter: dict[int, Length]

    def gutter_for(self, pages: int) -> float:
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


def built_in() -> dict[str, Path]:
    """The layouts that ship, the default first."""
    paths = sorted(resources.LAYOUTS.glob("*.yaml"), key=lambda path: (path.stem != DEFAULT, path))
    return {path.stem: path for path in paths}


def find(name: str) -> Path:
    """The file of a built-in layout, or a user's own."""
    if path := built_in().get(name.lower()):
        return path
    if re.search(r"\.[a-zA-Z]|[/\\]", name) or os.path.isfile(name):
        return Path(name)
    raise InputError(
        f"There is no layout {name!r}. Choose {', '.join(built_in())}, or give a .yaml file."
    )


def load(name: str | dict[str, Any]) -> Layout:
    """A checked layout, whose fonts are full paths. A saved book may hold a file's settings."""
    path = find(name) if isinstance(name, str) else Path("The book's layout")
    layout = validate(
        Layout, _settings(path, _own(path) if isinstance(name, str) else name), str(path)
    )
    fonts = {role: str(_find_font(file, role, path)) for role, file in layout.fonts}
    return layout.model_copy(update={"fonts": Fonts(**fonts)})


def portable(name: str | None) -> Any:
    """A built-in layout's name, or the settings in a user's file."""
    return name if name is None or name.lower() in built_in() else _own(find(name))


def _own(path: Path) -> Any:
    return load_yaml(path, f"fortunebook layouts {DEFAULT}")


def _settings(path: Path, own: Any) -> Any:
    """A file's settings laid over those that it extends, which by default are `letter`'s."""
    if not isinstance(own, dict) or path == built_in()[DEFAULT]:
        return own
    base = str(own.get("extends", DEFAULT)).lower()
    if base not in built_in():
        raise InputError(f"{path}: extends is {base!r:.40}; choose {', '.join(built_in())}.")
    settings = _settings(built_in()[base], _own(built_in()[base]))
    for key, value in own.items():
        both = isinstance(value, dict) and isinstance(settings.get(key), dict)
        settings[key] = settings[key] | value if both else value
    return settings


def _find_font(file: str, role: str, layout: Path) -> Path:
    for folder in (layout.parent, resources.FONTS):
        if os.path.isfile(path := folder / os.path.expanduser(file.replace("\\", "/"))):
            return path.resolve()
    raise InputError(
        f"{layout}: fonts.{role} is {file!r:.200}, but there is no such file. Put it beside the "
        "layout, or give its full path."
    )
