"""Reads the deals in a file or an argument: IDs, one-line deals, and deals of many lines."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games import GAMES, get_game
from fortunebook.games.referee import Game
from fortunebook.lexicon import boards, names, slips
from fortunebook.lexicon.passages import Unreadable
from fortunebook.lexicon.tokens import Kind, Line, count, line_of, tidied
from fortunebook.plumbing import files, limits
from fortunebook.reading import asides, assembly
from fortunebook.reading.deal import Deal, from_id
from fortunebook.table import FOUNDATION

_READ_AHEAD = 200  # deals: a file of no more is checked whole before its first answer
_MOST_FAULTS = 200
_MINORS_OF_A_DEAL, _MINORS_OF_A_POSITION = 44, 30  # in a line that is a whole one
Found = Deal | Unreadable


def open_deals(argument: str, game: str | None = None) -> Iterator[Deal]:
    """The deals that a command's DEAL argument means: a file, "-", or an ID."""
    if argument == files.STANDARD_INPUT or os.path.exists(argument):
        text = files.read_text(argument, limits.MAX_DEAL_FILE_BYTES)
        return read_deals(text, files.name_of(argument), game)
    if "|" in argument or "\n" in argument:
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
    found = _Reader(source, None if game is None else get_game(game)).deals(text)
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


class _Reader:
    """An ID or a whole deal on one line stands alone. The lines between them make a block."""

    def __init__(self, source: str, game: Game | None) -> None:
        self.source, self.game = source, game
        self.has_begun = False  # a card or an ID has been read
        decks = [game] if game else GAMES.values()
        self.by_size = [
            (each, sorted(each.deck), names.suits_of(each.suit_names)) for each in decks
        ]

    def deals(self, text: str) -> Iterator[Found]:
        """A deal that is typed out right under its own ID counts once."""
        last = None
        for each in self._deals(text):
            if isinstance(each, Unreadable) or each.id or each.position != last:
                yield each
            last = each.position if isinstance(each, Deal) and each.id else None

    def _deals(self, text: str) -> Iterator[Found]:
        block: list[Line] = []
        has_whole = is_list = False  # one whole line may yet have labels beside it; two make a list
        lines = tidied(text, self.source)
        first = list(islice(lines, 2))
        is_exact = all(
            self._in_exact_form(words) for _, words in first
        )  # so no tokenizer is needed
        for number, words in chain(first, lines):
            exact = self._in_exact_form(words) if is_list or is_exact else None
            ids = [] if exact else self._ids(number, words)
            line = None if exact or ids else line_of(number, words)
            if line and not _is_whole(line):
                block += [line] * bool(line.tokens)
            elif line and not is_list and not has_whole:
                has_whole = True
                block.append(line)
            else:
                yield from self._block(block, in_list=True)
                block, is_list = [], True
                yield from [exact] if exact else ids or self._block([line] if line else [], False)
                self.has_begun = True
        yield from self._block(block, is_list)

    def _ids(self, number: int, text: str) -> list[Found]:
        """A line of IDs. Those in the heading that `deal` prints are part of a title."""
        ids = asides.ids_in(text) if len(text) < 400 else []
        if ids and ids != [text.strip()]:
            rest = line_of(number, re.sub("|".join(map(re.escape, ids)), " ", text)).tokens
            if count(rest, Kind.MINOR) or any(game.title in text for game in GAMES.values()):
                return []
        found: list[Found] = []
        for each in ids:
            try:
                deal = from_id(each)
                if self.game and self.game.name != deal.game.name:
                    raise InputError(f"{deal.id} is a deal of {deal.game.title}. Leave out --game.")
                found.append(deal)
            except InputError as error:
                found.append(Unreadable(f"line {number}: {error}"))
        return found

    def _in_exact_form(self, text: str) -> Deal | None:
        """A deal in the one-line form just as we print it. Files of many need no more than this."""
        groups = [tuple(map(CARDS.get, group.split())) for group in text.split("|")]
        cards = [card for group in groups for card in group if card]
        ordered = sorted(cards)
        fits = [
            Deal(game, deal, suits)
            for game, deck, suits in self.by_size
            if deck == ordered and game.groups(deal := game.lay_out(cards)) == groups
        ]
        return fits[0] if len(fits) == 1 else None

    def _block(self, lines: list[Line], in_list: bool) -> Iterator[Found]:
        if (
            in_list
            and len(lines) > 1
            and (at := next((n for n, e in enumerate(lines) if _is_whole(e)), None)) is not None
        ):
            for part in (lines[:at], lines[at : at + 1], lines[at + 1 :]):
                yield from self._block(part, in_list=False)
            return
        kept: list[Line] = []
        faults, titles = [], []
        is_board = boards.is_printed_board(lines)
        for line in lines:
            if not asides.is_prose(line) or (is_board and kept):
                kept.append(line)
                self.has_begun |= any(token.is_card for token in line.tokens)
            elif fault := asides.objection(line, is_title=not self.has_begun):
                faults.append(fault)
            elif self.has_begun or count(line.tokens, Kind.MINOR):
                asides.note_skipped(self.source, line)
            else:
                titles += asides.ids_in(line.text)
        try:
            if faults:
                raise Unreadable(*faults)
            if any(token.is_card for line in kept for token in line.tokens):
                yield _under_title(assembly.read(kept, self.game or _game_of(titles)), titles)
            elif self.has_begun:
                for line in (line for line in kept if re.search(r"\w", line.text)):
                    raise Unreadable(
                        f"line {line.number}, {line.text.strip()!r:.40}, belongs to no deal"
                    )
        except Unreadable as error:
            odd = " ".join(slips.odd_suits(lines))
            cause = (
                f"from line {lines[0].number}: {odd} are not suits; use letters, as in 7C 7S 7W 7P"
            )
            yield Unreadable(cause) if odd else error


def _is_whole(line: Line) -> bool:
    minors, text = count(line.tokens, Kind.MINOR), line.text.lower()
    is_a_part = re.match(r"\W*(stock|talon|deck)\b", text) and not re.search("tableau|pile", text)
    is_position = minors >= _MINORS_OF_A_POSITION and FOUNDATION in text
    return (minors >= _MINORS_OF_A_DEAL or is_position) and not is_a_part


def _game_of(ids: list[str]) -> Game | None:
    try:
        return get_game(from_id(ids[0]).game.name) if ids else None
    except InputError as error:
        raise Unreadable(f"in the title: {error}") from None


def _under_title(deal: Deal, ids: list[str]) -> Deal:
    """An ID in the title says under which rules the cards below it are played."""
    return replace(deal, game=from_id(ids[0]).game) if ids else deal
