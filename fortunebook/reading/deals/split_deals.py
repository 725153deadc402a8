"""Splits a text into its deals.

An ID, or a whole deal on one line, stands alone. The lines between those make a block, which is
one deal with its titles and notes. A heading as `deal` prints it starts a new block.
"""

import functools
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from fortunebook.errors import InputError
from fortunebook.games import get_game
from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.games.ids import NUMBER, has_a_number
from fortunebook.games.referee import Game
from fortunebook.reading import titles_and_notes
from fortunebook.reading.deal import Deal
from fortunebook.reading.deals import cells, game_titles
from fortunebook.reading.deals.blocks import BlockReader, Found, has_cards
from fortunebook.reading.deals.other_readings import has_piles, may_hide_piles
from fortunebook.reading.deals.passages import Passage, passages_of
from fortunebook.reading.exact_form import ExactForm
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import label_at
from fortunebook.reading.own_output import CELLS, WIDTH
from fortunebook.reading.skipped import NumberedLine, name_half_read
from fortunebook.reading.tokens import Kind, Line, count, in_one_order, line_of, tidied
from fortunebook.table import CELL, FOUNDATION

# A line with so many minors is a whole deal or, if it names the foundations, a whole position.
_MINORS_OF_A_DEAL = 44
_MINORS_OF_A_POSITION = 30
_LONGEST_LINE_OF_IDS = 399  # characters. A longer line is not searched for any
# The label of a cell, which is also a game: alone, or before a major or a deal's number
_CELL_OR_GAME = re.compile(r"(?i)\bfree ?cell(?=[\s:,]*(?:(?:1?\d|2[01])\b(?![,.]\d| cell)|$))")


class Splitter:
    """Reads one text. `source` is its name in messages, and `game` is what --game says."""

    def __init__(self, source: str, game: Game | None) -> None:
        self.source = source
        self.reader = BlockReader(source, game)
        self.exact_form = ExactForm(self.reader.games)

    def deals(self, text: str) -> Iterator[Found]:
        """Each deal, or its faults. One that is typed out right under its own ID counts once."""
        just_named = None
        for found in self._deals(text):
            if isinstance(found, Deal) and found.id:
                just_named = found.position
                yield found
                continue
            if isinstance(found, Unreadable) or found.position != just_named:
                yield found
            just_named = None

    def _lines(self, text: str) -> Iterator[NumberedLine]:
        """Beside a table of tarot cards, `freecell: 11` is a card in the cell, and no ID."""
        is_tarot = functools.cache(lambda: _has_a_tarot_table(text, self.source))
        for number, words in tidied(text, self.source):
            is_our_heading = words.partition(",")[0] in (game.title for game in self.reader.games)
            if _CELL_OR_GAME.search(words) and not is_our_heading and is_tarot():
                yield number, _CELL_OR_GAME.sub(CELL, words)
            else:
                yield number, cells.with_gaps_marked(words)

    def _deals(self, text: str) -> Iterator[Found]:
        """The first whole line may yet have labeled lines beside it. A second makes a list."""
        is_list = False
        block: list[Line] = []
        whole_at = None  # the index of the block's whole line, if it has one
        for number, words in self._lines(text):
            exact = self.exact_form.read(words) if is_list else None
            if not exact and _starts_a_block(number, words, block, is_list):
                yield from self.reader.read(block)
                block = [line_of(number, words)]
                whole_at = None
                is_list = False
                continue

            alone: Iterable[Found] = [exact] if exact else self._answer_or_ids(number, words)
            if not alone:
                line = line_of(number, words)
                if not _is_whole(line) or _ends_with_a_label(block):
                    if line.tokens:
                        block.append(line)
                    continue
                if not is_list and whole_at is None:
                    whole_at = len(block)
                    block.append(line)
                    continue
                alone = self.reader.read([line])

            for part in _around(block, whole_at):
                yield from self.reader.read(part)
            yield from alone
            block = []
            whole_at = None
            is_list = True
            self.reader.has_begun = True
        yield from self.reader.read(block)

    def _answer_or_ids(self, number: int, text: str) -> list[Found]:
        """A line of `solve --json` is read as its deal, under a heading of its game and rules."""
        if text.startswith('{"verdict"'):
            with suppress(ValueError, KeyError, TypeError, RecursionError, InputError):
                answer = json.loads(text)
                game = get_game(str(answer["game"]), str(answer["rules"]), cells=answer.get(CELLS))
                lines = [line_of(number, game.label), line_of(number, json.dumps(answer["deal"]))]
                return list(self.reader.read([line for line in lines if line.tokens]))
        return self._ids(number, text)

    def _ids(self, number: int, text: str) -> list[Found]:
        """The deals of a line of IDs. A sentence before the first card is a title instead."""
        if len(text) > _LONGEST_LINE_OF_IDS:
            return []
        game = self.reader.game
        if game and game.public_numbers and NUMBER.fullmatch(text.strip()):
            text = f"{game.name}:{text.strip()}"
        ids = [text.strip()] if has_a_number(text) else titles_and_notes.ids_in(text)
        if ids and ids != [text.strip()]:
            rest = line_of(number, titles_and_notes.without_ids(text)).tokens
            is_title = count(rest, Kind.WORD) > 1 and not self.reader.has_begun
            if is_title or titles_and_notes.sure_minors(rest):
                return []
            if not game_titles.says_no_more(text):
                name_half_read(self.source, number, text)
        return [self.reader.from_id(number, each, text) for each in ids]


def _has_a_tarot_table(text: str, source: str) -> bool:
    """A line that is a whole deal, or that names one, is no part of a table."""
    for number, words in tidied(text, source):
        if has_a_number(words) or _CELL_OR_GAME.search(words) or titles_and_notes.ids_in(words):
            continue
        line = line_of(number, words)
        if not line.tokens or titles_and_notes.is_prose(line):
            continue
        with suppress(Unreadable):
            passages = passages_of([line.tokens])
            is_of_a_table = count(line.tokens, Kind.MINOR) or label_at(line.tokens, 0)
            if is_of_a_table and cells.are_of_a_tarot_deck(passages) and not _is_whole(line):
                return True
    return False


def _starts_a_block(number: int, text: str, block: list[Line], is_list: bool) -> bool:
    """A game's name among the lines of one deal does not, so there a blank line must come first."""
    if not game_titles.is_heading(text):
        return False
    if not block:
        return True
    is_set_off = is_list or block[-1].number < number - 1 or _is_whole(block[-1])
    return is_set_off and any(map(has_cards, block))


def _ends_with_a_label(block: list[Line]) -> bool:
    """Whether the last line is just `stock:` or the like, so that the next one belongs to it."""
    if not block or has_cards(block[-1]):
        return False
    label = label_at(block[-1].tokens, 0)
    return label is not None and label.length == len(block[-1].tokens)


def _is_whole(line: Line) -> bool:
    """Whether one line holds a whole deal or position."""
    (line,) = in_one_order([line])
    try:
        passages = passages_of([line.tokens]) if line.tokens else []
    except Unreadable:
        return False
    may_be_hidden = any(map(may_hide_piles, passages))
    if not (has_piles(passages) or may_be_hidden):
        return False  # the stock of two decks is long, but no deal

    labels = {passage.label for passage in passages}
    is_unseen = any(token.text == UNSEEN for token in line.tokens)
    if _has_several_piles(passages) and (labels & {FOUNDATION, WIDTH} or is_unseen):
        return True
    if WIDTH in labels and may_be_hidden:
        return True
    least = _MINORS_OF_A_POSITION if FOUNDATION in labels else _MINORS_OF_A_DEAL
    return count(line.tokens, Kind.MINOR) >= least


def _has_several_piles(passages: list[Passage]) -> bool:
    """With a label each, or split by bars or brackets."""
    tableaus = [passage for passage in passages if passage.is_tableau and not passage.is_blank]
    is_split = any(token.text in ("|", "[") for tableau in tableaus for token in tableau.tokens)
    return is_split or sum(passage.is_numbered for passage in passages) > 1


def _around(block: list[Line], whole_at: int | None) -> list[list[Line]]:
    """In a list of deals, a whole line is a block of its own."""
    if whole_at is None:
        return [block]
    return [block[:whole_at], [block[whole_at]], block[whole_at + 1 :]]
