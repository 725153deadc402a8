"""The DEAL and --moves arguments of a command, opened, read and followed."""

from collections.abc import Iterator
from dataclasses import replace

from fortunebook.analysis.review import Review, follow, review
from fortunebook.cards import is_french
from fortunebook.cli import moves_report
from fortunebook.cli.console import note
from fortunebook.errors import FortunebookError, InputError
from fortunebook.lexicon.names import read_fortune
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import only, open_deals
from fortunebook.reading.move_files import read_moves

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


def review_moves(deals: Iterator[Deal], moves: str, budget: int | None) -> tuple[Deal, Review]:
    """The one deal, and what the moves in a file make of it.

    With no budget the moves are only followed, and nothing is solved.
    """
    deal = only(deals)
    text = files.read_text(moves, limits.MAX_MOVES_FILE_BYTES)
    deal, stated = read_moves(text, files.name_of(moves), deal)
    if budget is None:
        return deal, on_a_worker(follow, deal, stated)
    return deal, on_a_worker(review, deal, stated, budget)


def require_legal_moves(
    deals: Iterator[Deal], moves: str, budget: int | None = None
) -> tuple[Deal, Review]:
    """As `review_moves`, but it refuses illegal moves, and names the banking that was filled in."""
    deal, found = review_moves(deals, moves, budget)
    if not found.is_legal:
        raise FortunebookError(moves_report.review_text(deal, found))
    if guesses := found.last.guesses():
        cards = " ".join(deal.suits.spell(move.card) for move in guesses)
        note(f"Taken to be banked: {cards}")
    return deal, found


def after_moves(deals: Iterator[Deal], moves: str | None, budget: int | None) -> Iterator[Deal]:
    """The position that --moves leads to or, without that option, the deals themselves."""
    if moves is None:
        return deals
    deal, found = require_legal_moves(deals, moves, budget)
    return iter([replace(deal, position=found.last.position)])
