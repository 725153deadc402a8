"""The options of printing, each declared once.

A field here is an option of `make` and of `render`, and a keyword of `fortunebook.render`. One of
`PrintOptions` is also a key of recipes and of a saved book's `printing`, and an attribute of the
`Edition` that typesets the book. A switch gets its opposite, and any other setting takes "none" for
its default. Every command imports this module, so it must stay light.
"""

from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields
from typing import Any, NamedTuple

from fortunebook import resources
from fortunebook.book.printers import PRINTERS
from fortunebook.cards import SUIT_STYLES
from fortunebook.language import BUILT_IN, CHOICES
from fortunebook.plumbing import shell

NONE = "none"  # takes a setting back to its default
PERIODS = ("day", "week", "month")
_LAYOUTS = sorted(path.stem for path in resources.LAYOUTS.glob("*.yaml"))


def _option(default: Any, help: str, metavar: str = "", choices: Sequence[str] = ()) -> Any:
    """The shell completes `choices`, and --help shows them where there is no `metavar`."""
    return field(default=default, metadata={"help": help, "metavar": metavar, "choices": choices})


@dataclass(frozen=True)
class PrintOptions:
    """The form in which a book is printed."""

    layout: str | None = _option(
        None, f"{', '.join(_LAYOUTS)}, or your own.", metavar="NAME|FILE.yaml", choices=_LAYOUTS
    )
    language: str | None = _option(None, "Of the words and cards.", CHOICES, choices=BUILT_IN)
    suits: str = _option("tarot", "french is for an ordinary deck.", choices=SUIT_STYLES)
    cover: str | None = _option(
        None, "Also write NAME-cover.pdf for this printer.", choices=[*PRINTERS, NONE]
    )
    booklet: bool = _option(False, "Two pages to a side, for folding.")
    sheets: bool = _option(False, "Only brief rules, puzzles, hints and answers.")
    per_page: int | None = _option(None, "Puzzles on a page.", metavar="1|2|4|none")
    no_openers: bool = _option(False, "Leave out the page that opens each level.")
    cutouts: bool | None = _option(None, "The majors to cut out, as in a French-suited book.")
    no_answers: bool = _option(False, "Leave the answers out.")
    answers_only: bool = _option(False, "The organizer's copy: scoring, hints, answers.")
    only: str | None = _option(None, "Print just these puzzles.", metavar="1-3,7|none")
    serial: bool = _option(False, "Sheets that each answer the one before.")
    first_date: str | None = _option(None, "Give each puzzle a date.", metavar="YYYY-MM-DD|none")
    every: str = _option("day", "From one date to the next.", choices=PERIODS)
    site_url: str | None = _option(None, "Print codes for the book's site.", metavar="URL|none")


class Conflict(NamedTuple):
    """Two settings that cannot stand together."""

    one: str
    other: str
    reason: str


CONFLICTS = (
    Conflict("answers_only", "no_answers", "they make two different files"),
    Conflict("answers_only", "cover", "the organizer's copy has no cover"),
    Conflict("sheets", "cover", "sheets have no cover"),
    Conflict("booklet", "cover", "a booklet has no cover"),
    Conflict("serial", "cover", "a serial has no cover"),
    Conflict("serial", "booklet", "each issue goes out by itself"),
    Conflict("serial", "cutouts", "each issue goes out by itself"),
    Conflict("serial", "per_page", "each issue has one puzzle"),
    Conflict("serial", "no_answers", "each issue answers the one before"),
    Conflict("serial", "answers_only", "they make two different files"),
)
# Whether these stand together shows only in typesetting. If not, a saved setting gives way to one
# of the options after it. A layout never does.
GIVES_WAY = {"per_page": ("layout", "cover", "booklet", "sheets"), "cover": ("layout",)}


@dataclass(frozen=True)
class TextOptions:
    """Words of a book's front matter that an option can replace."""

    title: str | None = _option(None, "The book's title.", metavar="TEXT")
    subtitle: str | None = _option(None, "Such as 'Volume 2'.", metavar="TEXT")
    author: str | None = _option(None, "A name for the title page.", metavar="TEXT")
    isbn: str | None = _option(None, "This edition's own ISBN.", metavar="ISBN|none")


TEXT_OPTIONS = [option.name for option in fields(TextOptions)]


def type_or_none(option: Field[Any]) -> Any:
    """The type of an option where None can stand for its not being given."""
    declared: Any = option.type
    return declared | None


def is_switch(option: Field[Any]) -> bool:
    return type_or_none(option) == bool | None


def spelled(name: str, value: Any = True) -> str:
    """A setting as it is typed for a shell: --per-page 2, --sheets, --no-sheets or --answers."""
    option = "--" + name.replace("_", "-")
    if value is True:
        return option
    if value is False:
        return spelled(name.removeprefix("no_") if name.startswith("no_") else f"no_{name}")
    return f"{option} {shell.file_name(NONE if value is None else str(value))}"


def every_option() -> list[Field[Any]]:
    """In the order of --help."""
    layout, *others = fields(PrintOptions)
    return [layout, *fields(TextOptions), *others]
