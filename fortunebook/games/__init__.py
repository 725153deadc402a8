"""The games by name. Each is a folder with the same parts; docs/architecture.md lists them."""

from importlib import import_module
from typing import Any

from fortunebook.cards import LAST_MAJOR
from fortunebook.errors import InputError
from fortunebook.games.content import Advice, Drawing, Guide
from fortunebook.games.favor.rules import FortunesFavor
from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.referee import TABLETOP, Game
from fortunebook.games.solving import Solver

GAMES: dict[str, type[Game]] = {game.name: game for game in (FortunesFoundation, FortunesFavor)}


def get_game(name: str, rules: str | None = None, fortune: int | None = None) -> Game:
    """A game under a rule set (by default `tabletop`), perhaps with a fortune to play for."""
    if name not in GAMES:
        raise InputError(f"There is no game {name!r}. Choose {' or '.join(GAMES)}.")
    game = GAMES[name](rules or TABLETOP, fortune)
    if game.rules not in game.rule_sets:
        raise InputError(
            f"{game.title} has no rules {rules!r}. Choose {' or '.join(game.rule_sets)}."
        )
    if fortune is not None:
        if not any(card.is_major for card in game.deck):
            raise InputError(f"{game.title} has no fortunes to play for. Leave out --fortune.")
        if game.rules != TABLETOP:
            raise InputError(
                f"Playing for a fortune needs the player's choice in banking, which the "
                f"{game.rules} rules take away. Use --rules {TABLETOP}, or leave out --fortune."
            )
        if not 0 <= fortune <= LAST_MAJOR:
            raise InputError(f"There is no fortune {fortune}. They run from 0 to {LAST_MAJOR}.")
    return game


def get_solver(game: Game) -> Solver:
    """The compiled search of a game. Machine code is loaded only once a search runs."""
    return _part(game, "solver").Solver(game)


def get_guide(game: Game) -> Guide:
    return _part(game, "guide")


def get_drawing(game: Game) -> Drawing:
    return _part(game, "drawing")


def get_advice(game: Game) -> Advice:
    return _part(game, "advice")


def _part(game: Game, name: str) -> Any:
    return import_module(f"{__name__}.{game.name}.{name}")
