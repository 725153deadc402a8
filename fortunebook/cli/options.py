"""The arguments and options that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fortunebook import resources
from fortunebook.cards import SUIT_STYLES
from fortunebook.games import GAMES


def choice(choices: list[str], help: str, **more: Any) -> Any:
    """An option that the shell can complete. The library checks the value, and words the error."""
    return Option(
        help=help,
        metavar="|".join(choices),
        autocompletion=_completer(choices),
        callback=lambda value: value and value.lower(),
        **more,
    )


def _completer(choices: list[str]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        return [each for each in choices if each.startswith(incomplete)]

    return complete


_RULE_SETS = list(dict.fromkeys(rules for game in GAMES.values() for rules in game.rule_sets))
_LAYOUTS = sorted(path.stem for path in resources.LAYOUTS.glob("*.yaml"))
_PRINTING = "Printing"

Deal = Annotated[
    str, Argument(metavar="DEAL", help="A puzzle ID, a file, or - for standard input.")
]
Game = Annotated[str, choice(list(GAMES), "The game.")]
Rules = Annotated[
    str | None, choice(_RULE_SETS, "The rule set: tabletop, unless an ID names another.")
]
Seed = Annotated[
    str | None,
    Option(
        metavar="TEXT", help="Any text; the same seed gives the same deals. Default: a fresh one."
    ),
]
Jobs = Annotated[
    int | None, Option(metavar="N", help="Worker threads. Default: one for each core.")
]
Budget = Annotated[
    int, Option(metavar="STATES", help="Positions to search in one deal before saying 'unknown'.")
]
SuitNames = Annotated[
    str,
    choice(list(SUIT_STYLES), "french writes an ID's cards as a book in French suits has them."),
]
Json = Annotated[bool, Option("--json", metavar="", help="Print JSON.")]

Out = Annotated[
    Path | None, Option(metavar="FILE.pdf", help="Where to write.", rich_help_panel=_PRINTING)
]
Force = Annotated[
    bool, Option("--force", metavar="", help="Replace files that exist.", rich_help_panel=_PRINTING)
]
Layout = Annotated[
    str,
    Option(
        metavar="NAME|FILE.yaml",
        help=f"{', '.join(_LAYOUTS)}, or your own.",
        autocompletion=_completer(_LAYOUTS),
        rich_help_panel=_PRINTING,
    ),
]
Title = Annotated[
    str | None, Option(metavar="TEXT", help="The book's title.", rich_help_panel=_PRINTING)
]
Author = Annotated[
    str | None, Option(metavar="TEXT", help="A name for the title page.", rich_help_panel=_PRINTING)
]
Suits = Annotated[
    str,
    choice(
        list(SUIT_STYLES),
        "french prints tarot games for an ordinary deck, with majors to cut out.",
        rich_help_panel=_PRINTING,
    ),
]
Sheets = Annotated[
    bool,
    Option(
        "--sheets", metavar="", help="Only puzzles and compact answers.", rich_help_panel=_PRINTING
    ),
]
