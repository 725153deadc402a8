"""The DEAL argument of a command: opened, read, and changed as the options say."""

from collections.abc import Iterator
from dataclasses import replace

from fortunebook.cards import is_french
from fortunebook.errors import InputError
from fortunebook.plumbing import files
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.reading.deal_files import open_deals
from fortunebook.reading.names import read_fortune

_FRENCH_SUITS = ("H", "D", "S", "C")


def deals_in(source: str, game: str | None, suits: str = "tarot") -> Iterator[Deal]:
    """The deals as they are written, with an ID's cards named as --suits asks."""
    suit_letters = _FRENCH_SUITS if is_french(suits) else ()
    for deal in open_deals(source, game):
        yield deal.named(suit_letters)


def under(deals: Iterator[Deal], rules: str | None, fortune: str | None = None) -> Iterator[Deal]:
    """The same deals, with --rules and --fortune applied."""
    goal = None if fortune is None else read_fortune(fortune)
    for deal in deals:
        yield deal.under(rules, goal)


def require_one_standard_input(source: str, moves: str | None) -> None:
    if source == files.STANDARD_INPUT and moves == files.STANDARD_INPUT:
        raise InputError("Only one of DEAL and --moves can be -. Put the other in a file.")


def with_hidden_stock(deals: Iterator[Deal]) -> Iterator[Deal]:
    """The same deals, as if their stocks had been typed as ??."""
    for deal in deals:
        if not deal.game.face_down:
            raise InputError(f"{deal.game.title} has no face-down cards. Leave out --hide-stock.")
        if has_a_study_id(deal):
            raise InputError("A study's stock lies face up. Leave out --hide-stock.")
        yield replace(deal, unseen=any(deal.position[place] for place in deal.game.face_down))
