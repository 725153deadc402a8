"""Reads the deals in a file or an argument: IDs, one-line deals, and deals of many lines."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from fortunebook.errors import InputError, listing
from fortunebook.games import GAMES, get_game
from fortunebook.games.ids import NUMBER, NUMBERED_GAMES, has_a_number
from fortunebook.games.referee import Game
from fortunebook.plumbing import files, forks, limits
from fortunebook.reading import own_output
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.exact_form import ExactForm
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.other_languages import suggesting_a_language
from fortunebook.reading.own_output import BEFORE_AN_ID, WIDTH

_READ_AHEAD = 200  # deals: a file of no more is checked whole before its first answer
_SIGNS_OF_CARDS = ("|", "\n", f"{WIDTH}:", BEFORE_AN_ID)  # in an argument, or of our own heading
_A_NUMBER = re.compile(rf"(?i)\s*(?P<word>deal )?#?(?P<number>{NUMBER.pattern})\s*")
_SIGN_OF_A_PATH = re.compile(r"[./\\]")


def open_deals(argument: str, game: str | None = None) -> Iterator[Deal]:
    """The deals that a command's DEAL argument means: a file, "-", typed cards, or an ID."""
    if argument == files.STANDARD_INPUT or os.path.exists(argument):
        text = files.read_text(argument, limits.MAX_DEAL_FILE_BYTES)
        return read_deals(text, files.name_of(argument), game)
    if _A_NUMBER.fullmatch(argument) or any(sign in argument for sign in _SIGNS_OF_CARDS):
        return read_deals(argument, "The deal", game)
    if _SIGN_OF_A_PATH.search(argument) and not has_a_number(argument):
        raise InputError(f"There is no file {argument}. Check the path, or give a puzzle ID.")
    try:
        deal = from_id(argument)
    except InputError as error:
        if has_a_number(argument):
            raise
        raise InputError(f"{error} There is no file of that name either.") from None
    if game is None:
        return iter([deal])
    return read_deals(str(deal.id), "The ID", game)


def only(deals: Iterator[Deal]) -> Deal:
    first, *others = islice(deals, 2)
    if others:
        raise InputError("There are several deals here. Give one at a time.")
    return first


def read_deals(text: str, source: str, game: str | None = None) -> Iterator[Deal]:
    """Each deal in a text, as it is needed. At the first fault, an InputError lists them all."""
    if '"puzzles"' in text and '"format"' in text:
        raise InputError(f"{source} is a whole book. Give the ID of one of its puzzles.")
    text = _with_numbers_named(text, source, game)
    text = own_output.with_its_table_shown(own_output.without_colors(text), source)
    found = _found_in(text, source, None if game is None else get_game(game))
    first = list(islice(found, _READ_AHEAD))
    with suggesting_a_language(text):
        if not first:
            raise InputError(f"{source} has no cards. Give a deal, as `deal ID --line` prints it.")
        if any(isinstance(each, Unreadable) for each in first):
            raise _refusal(source, first)
    return _until_a_fault(source, chain(first, found))


def _with_numbers_named(text: str, source: str, game: str | None) -> str:
    """`Deal 617` alone is the one that a page heads so. A bare number needs its game."""
    (numbered,) = NUMBERED_GAMES
    is_asked_for = game is not None and get_game(game) == numbered
    alone = _A_NUMBER.fullmatch(text)
    if alone and (alone["word"] or is_asked_for):
        return f"{numbered.name}:{alone['number']}"
    lines = text.strip().splitlines()
    if (
        lines
        and not is_asked_for
        and (alone or all(NUMBER.fullmatch(line.strip()) for line in lines))
    ):
        number = alone["number"] if alone else lines[0].strip()
        raise InputError(
            f"{source} gives a number, but not its game. Write {numbered.name}:{number}, or add "
            f"--game {numbered.name}."
        )
    return text


def _found_in(text: str, source: str, game: Game | None) -> Iterator[Deal | Unreadable]:
    """The reader of typed deals takes longer to load than a short list in exact form to read."""
    lines = text.splitlines()
    if len(lines) <= _READ_AHEAD:
        exact_form = ExactForm([game] if game else GAMES.values())
        deals = [deal for deal in map(exact_form.read, lines) if deal]
        if len(deals) == len(lines):
            return iter(deals)
    with forks.LOCK:
        from fortunebook.reading.deals.split_deals import Splitter
    return Splitter(source, game).deals(text)


def _until_a_fault(source: str, found: Iterator[Deal | Unreadable]) -> Iterator[Deal]:
    for each in found:
        if isinstance(each, Unreadable):
            raise _refusal(source, chain([each], islice(found, _READ_AHEAD)))
        yield each


def _refusal(source: str, found: Iterable[Deal | Unreadable]) -> InputError:
    faults = [fault for each in found if isinstance(each, Unreadable) for fault in each.faults]
    return InputError(listing(f"{source} cannot be read:", faults))
