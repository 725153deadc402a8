"""The options of the commands that print a book."""

from dataclasses import Field
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any

from fortunebook.book.print_options import every_option, type_or_none
from fortunebook.cli.options import choice, flag, value
from fortunebook.plumbing.signatures import keyword

_PRINTING_PANEL = "Printing"

Out = Annotated[Path | None, value("FILE.pdf", "Where to write.", panel=_PRINTING_PANEL)]
Force = Annotated[bool, flag("--force", "Replace files that exist.", panel=_PRINTING_PANEL)]


def _print_parameter(option: Field[Any]) -> Parameter:
    """It is None unless it is typed, which leaves the choice to the recipe or the saved book."""
    about = option.metadata
    if option.type is bool:
        name = "--" + option.name.replace("_", "-")
        declared = flag(name, about["help"], panel=_PRINTING_PANEL)
    elif about["metavar"]:
        declared = value(
            about["metavar"], about["help"], panel=_PRINTING_PANEL, choices=about["choices"]
        )
    else:
        declared = choice(about["choices"], about["help"], panel=_PRINTING_PANEL)
    return keyword(option.name, Annotated[type_or_none(option), declared], default=None)


PRINTING = [_print_parameter(option) for option in every_option()]
