"""The arguments and options that commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fortunebook import resources
from fortunebook.cards import SUIT_STYLES
from fortunebook.games import DEFAULT_GAME, GAMES


def choice(choices: Iterable[str], help: str, panel: str | None = None) -> Any:
    """An option that the shell can complete. The library checks the value, and words the error."""
    return value("|".join(choices), help, panel, choices, lambda given: given and given.lower())


def value(
    metavar: str,
    help: str,
    panel: str | None = None,
    choices: Iterable[str] = (),
    callback: Callable[[str], str] | None = None,
) -> Any:
    def complete(incomplete: str) -> list[str]:
        return [each for each in choices if each.startswith(incomplete)]

    shown: dict[str, Any] = {"help": help, "metavar": metavar, "rich_help_panel": panel}
    return Option(callback=callback, autocompletion=complete if choices else None, **shown)


def flag(name: str, help: str, panel: str | None = None, **more: Any) -> Any:
    return Option(name, metavar="", help=help, rich_help_panel=panel, **more)


_RULE_SETS = dict.fromkeys(rules for game in GAMES.values() for rules in game.rule_sets)
_LAYOUTS = sorted(path.stem for path in resources.LAYOUTS.glob("*.yaml"))
_PRINT = "Printing"

Deal = Annotated[str, Argument(metavar="DEAL", help="A puzzle ID, a file, or - for stdin.")]
Game = Annotated[str | None, choice(GAMES, f"The game. Default: {DEFAULT_GAME}.")]
Rules = Annotated[str | None, choice(_RULE_SETS, "Default: tabletop, unless an ID names another.")]
Seed = Annotated[str | None, value("TEXT", "The same seed gives the same deals. Default: fresh.")]
Jobs = Annotated[int | None, value("N", "Worker threads. Default: one for each core.")]
Budget = Annotated[int, value("STATES", "Positions to search in one deal before saying 'unknown'.")]
SuitNames = Annotated[str, choice(SUIT_STYLES, "french writes an ID's cards in ordinary suits.")]
GameOfDeal = Annotated[str | None, choice(GAMES, "Where the cards leave the game open.")]
Fortune = Annotated[str | None, value("NAME|NUMBER", "Only a win with this fortune counts.")]
AfterMoves = Annotated[str | None, value("FILE", "Start after these moves.")]
Json = Annotated[bool, flag("--json", "Print JSON.")]

Out = Annotated[Path | None, value("FILE.pdf", "Where to write.", _PRINT)]
Force = Annotated[bool, flag("--force", "Replace files that exist.", _PRINT)]
Layout = Annotated[
    str | None, value("NAME|FILE.yaml", f"{', '.join(_LAYOUTS)}, or your own.", _PRINT, _LAYOUTS)
]
Title = Annotated[str | None, value("TEXT", "The book's title.", _PRINT)]
Author = Annotated[str | None, value("TEXT", "A name for the title page.", _PRINT)]
Suits = Annotated[str | None, choice(SUIT_STYLES, "french is for an ordinary deck.", _PRINT)]
Subtitle = Annotated[str | None, value("TEXT", "Such as 'Volume 2'.", _PRINT)]
Cover = Annotated[
    str | None,
    choice(
        ["kdp", "kdp-cream", "lulu", "none"], "Also write NAME-cover.pdf for this printer.", _PRINT
    ),
]
Booklet = Annotated[bool | None, flag("--booklet", "Two pages to a side, for folding.", _PRINT)]
Sheets = Annotated[bool | None, flag("--sheets", "Only brief rules, puzzles and answers.", _PRINT)]
PerPage = Annotated[int | None, value("1|2|4", "With --sheets: puzzles on a page.", _PRINT)]
Cutouts = Annotated[bool | None, flag("--cutouts", "Add the majors to cut out.", _PRINT)]
NoAnswers = Annotated[bool | None, flag("--no-answers", "Leave the answers out.", _PRINT)]
