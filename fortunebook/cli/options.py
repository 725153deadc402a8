"""The arguments and options that commands share."""

from collections.abc import Iterable
from typing import Annotated, Any

from typer import Argument, Option

from fortunebook.cards import SUIT_STYLES
from fortunebook.games import DEFAULT_GAME, GAMES
from fortunebook.language import BUILT_IN, CHOICES


def value(metavar: str, help: str, *, choices: Iterable[str] = (), **more: Any) -> Any:
    """An option that takes a value. The shell offers `choices`, but others are allowed."""

    def complete(incomplete: str) -> list[str]:
        return [each for each in choices if each.startswith(incomplete)]

    return Option(metavar=metavar, help=help, autocompletion=complete if choices else None, **more)


def choice(choices: Iterable[str], help: str, **more: Any) -> Any:
    """One of these, in any letter case. The code that uses it checks it, and words the error."""
    return value("|".join(choices), help, choices=choices, callback=_in_lower_case, **more)


def flag(name: str, help: str, **more: Any) -> Any:
    return Option(name, metavar="", help=help, **more)


def _in_lower_case(given: str | None) -> str | None:
    return None if given is None else given.lower()


_RULE_SETS = dict.fromkeys(rules for game in GAMES.values() for rules in game.rule_sets)

Deal = Annotated[str, Argument(metavar="DEAL", help="A puzzle ID, a file, or - for stdin.")]
Game = Annotated[str | None, choice(GAMES, f"The game. Default: {DEFAULT_GAME}.")]
Rules = Annotated[str | None, choice(_RULE_SETS, "Default: tabletop, unless an ID names another.")]
Cells = Annotated[int | None, value("N", "FreeCell's free cells, 0 to 4. Default: 4.")]
Seed = Annotated[str | None, value("TEXT", "The same seed gives the same deals. Default: fresh.")]
Jobs = Annotated[int | None, value("N", "Worker threads. Default: one for each core.")]
Budget = Annotated[int, value("STATES", "Positions to search in one deal before saying 'unknown'.")]
WaitingBudget = Annotated[
    int | None, value("STATES", "Positions to search. Default: a few seconds' worth.")
]
HideStock = Annotated[
    bool, flag("--hide-stock", "Neither show nor use the order of a face-down stock.")
]
SuitNames = Annotated[
    str | None, choice(SUIT_STYLES, "french writes an ID's cards in ordinary suits.")
]
Language = Annotated[str | None, value(CHOICES, "Of the words and cards.", choices=BUILT_IN)]
GameOfDeal = Annotated[str | None, choice(GAMES, "Where the cards leave the game open.")]
Fortune = Annotated[str | None, value("NAME|NUMBER", "Only a win with this fortune counts.")]
AfterMoves = Annotated[str | None, value("FILE", "Start after these moves.")]
Json = Annotated[bool, flag("--json", "Print JSON.")]
