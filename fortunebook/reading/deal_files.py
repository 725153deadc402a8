"""Reads the deals in a file or an argument: IDs, one-line deals, and deals of many lines."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice

from fortunebook.errors import InputError, listing
from fortunebook.games import get_game
from fortunebook.lexicon.passages import WIDTH, Unreadable
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.split_deals import Found, Parter

_READ_AHEAD = 200  # deals: a file of no more is checked whole before its first answer
_MOST_FAULTS = 200


def open_deals(argument: str, game: str | None = None) -> Iterator[Deal]:
    """The deals that a command's DEAL argument means: a file, "-", or an ID."""
    if argument == files.STANDARD_INPUT or os.path.exists(argument):
        text = files.read_text(argument, limits.MAX_DEAL_FILE_BYTES)
        return read_deals(text, files.name_of(argument), game)
    if "|" in argument or "\n" in argument or f"{WIDTH}:" in argument:
        return read_deals(argument, "The deal", game)
    if re.search(r"[./\\]", argument):
        raise InputError(f"There is no file {argument}. Check the path, or give a puzzle ID.")
    try:
        deal = from_id(argument)
    except InputError as error:
        raise InputError(f"{error} There is no file of that name either.") from None
    return read_deals(deal.id or "", "The ID", game)


def only(deals: Iterator[Deal]) -> Deal:
    first, *others = islice(deals, 2)
    if others:
        raise InputError("There are several deals here. Give one at a time.")
    return first


def read_deals(text: str, source: str, game: str | None = None) -> Iterator[Deal]:
    """Each deal in a text, as it is needed. At the first fault, an InputError lists them all."""
    if '"puzzles"' in text and '"format"' in text:
        raise InputError(f"{source} is a whole book. Give the ID of one of its puzzles.")
    found = Parter(source, None if game is None else get_game(game)).deals(text)
    first = list(islice(found, _READ_AHEAD))
    if not first:
        raise InputError(f"{source} has no cards. Give a deal, such as `deal ID --line` prints.")

    def refusal(rest: Iterator[Found]) -> InputError:
        faults = (fault for each in rest if isinstance(each, Unreadable) for fault in each.args)
        return InputError(listing(f"{source} cannot be read:", list(islice(faults, _MOST_FAULTS))))

    def until_a_fault() -> Iterator[Deal]:
        for each in chain(first, found):
            if isinstance(each, Unreadable):
                raise refusal(chain([each], islice(found, _READ_AHEAD)))
            yield each

    if any(isinstance(each, Unreadable) for each in first):
        raise refusal(iter(first))
    return until_a_fault()
