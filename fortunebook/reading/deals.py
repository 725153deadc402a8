"""Reads deals and positions: from IDs, or from cards in any of the accepted forms."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import GAMES, get_game
from fortunebook.games.ids import parse_id
from fortunebook.games.referee import Game
from fortunebook.lexicon import names
from fortunebook.lexicon.passages import Unreadable
from fortunebook.lexicon.tokens import Kind, Token, count, lines_of
from fortunebook.plumbing import files, limits
from fortunebook.reading import assembly
from fortunebook.table import Position

_ID = re.compile(r"\s*[a-z0-9]{5}[\s\-\u2010-\u2015]?[a-z0-9]{5}\s*", re.IGNORECASE)
_CARDS_OF_A_WHOLE_LINE = 30  # two lines this long make a file of many deals
_GAME_OF_DECK = {tuple(sorted(game.deck)): game for game in GAMES.values()}


@dataclass(frozen=True)
class Deal:
    """A deal or a position, with its game and the suit names that it was given in."""

    game: Game
    position: Position
    suits: names.Suits
    id: str | None = None

    def to_json(self) -> dict[str, Any]:
        """The DEAL object of the JSON formats."""
        return self.game.to_json(self.position)

    def named(self, typed: Iterable[str]) -> "Deal":
        """A deal from an ID has no suit names of its own, so it takes those that its user types."""
        return replace(self, suits=names.suits_of(self.game.suit_names, typed)) if self.id else self

    def under(self, rules: str | None, fortune: int | None = None) -> "Deal":
        """The same cards under other rules, or with a fortune to play for."""
        game = get_game(self.game.name, rules or self.game.rules, fortune)
        game.require_fit(self.position)
        named = self.id and str(parse_id(self.id)._replace(rules=game.rules))
        return replace(self, game=game, id=named)


def open_deals(argument: str) -> list[Deal]:
    """The deals that a command's DEAL argument means: a file, "-", or an ID."""
    if argument == files.STANDARD_INPUT or os.path.exists(argument):
        text = files.read_text(argument, limits.MAX_DEAL_FILE_BYTES)
        return read_deals(text, files.name_of(argument))
    if "|" in argument or "\n" in argument:
        return read_deals(argument, "The deal")
    if re.search(r"[./\\]", argument):
        raise InputError(f"There is no file {argument}. Check the path, or give a puzzle ID.")
    try:
        return [_from_id(argument)]
    except InputError as error:
        raise InputError(f"{error} There is no file of that name either.") from None


def only(deals: list[Deal]) -> Deal:
    if len(deals) > 1:
        raise InputError(f"There are {len(deals)} deals here. Give one at a time.")
    return deals[0]


def _from_id(text: str) -> Deal:
    puzzle_id = parse_id(text)
    game = get_game(puzzle_id.game, puzzle_id.rules)
    return Deal(game, game.deal(puzzle_id.number), names.suits_of(game.suit_names), str(puzzle_id))


def read_deals(text: str, source: str) -> list[Deal]:
    """Every deal in a text. Raises an InputError that lists all faults at once."""
    filled = [line for line in text.splitlines() if line.strip()]
    if filled and all(_ID.fullmatch(line) for line in filled):
        return [_from_id(line.strip()) for line in filled]
    exact = list(takewhile(bool, map(_in_exact_form, filled)))
    if filled and len(exact) == len(filled):
        return [deal for deal in exact if deal]
    if '"puzzles"' in text and '"format"' in text:
        raise InputError(f"{source} is a whole book. Give the ID of one of its puzzles.")
    deals = []
    faults: list[str] = []
    for lines in _split(text, source):
        try:
            deals.append(Deal(*assembly.read(lines)))
        except Unreadable as error:
            faults += error.args
    if faults:
        raise InputError(listing(f"{source} cannot be read:", faults))
    return deals


def _in_exact_form(line: str) -> Deal | None:
    """A deal in the one-line form just as we print it. Files of many need no more than this."""
    groups = [tuple(map(CARDS.get, group.split())) for group in line.split("|")]
    cards = [card for group in groups for card in group if card]
    game = _GAME_OF_DECK.get(tuple(sorted(cards)))
    if game and game.groups(deal := game.lay_out(cards)) == groups:
        return Deal(game, deal, names.suits_of(game.suit_names))
    return None


def _split(text: str, source: str) -> list[list[list[Token]]]:
    """The lines of each deal in a text."""
    lines = list(lines_of(text, source))
    if not any(token.is_card for line in lines if not assembly.is_title(line) for token in line):
        raise InputError(f"{source} has no cards. Give a deal, such as `deal ID --line` prints.")
    if sum(count(line, Kind.MINOR) >= _CARDS_OF_A_WHOLE_LINE for line in lines) < 2:
        return [lines]
    return [[line] for line in lines if count(line, Kind.MINOR)]
