"""Splits a text into its deals.

An ID, or a whole deal on one line, stands alone. The lines between those make a block, which is
one deal with its titles and notes.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from fortunebook.cards import CARDS
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.games.referee import Game
from fortunebook.lexicon import names, solvitaire, typos
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import stands_for_no_card
from fortunebook.lexicon.labels import WIDTH
from fortunebook.lexicon.tokens import Kind, Line, count, line_of, tidied
from fortunebook.reading import narrow, one_deal, titles_and_notes
from fortunebook.reading.deal import Deal, from_id
from fortunebook.table import FOUNDATION

# A line with so many minors is a whole deal or, if it names the foundations, a whole position.
_MINORS_OF_A_DEAL = 44
_MINORS_OF_A_POSITION = 30
_LONGEST_LINE_OF_IDS = 399  # characters
_STOCK_LABEL = re.compile(r"\W*(stock|talon|deck)\b")
_TABLEAU_LABEL = re.compile("tableau|pile")

Found = Deal | Unreadable


class Splitter:
    """Reads one text. `source` is its name in messages, and `game` is what --game says."""

    def __init__(self, source: str, game: Game | None) -> None:
        self.source = source
        self.game = game
        self.games = [game] if game else list(GAMES.values())
        self.has_begun = False  # a card or an ID has been read, so prose is no longer a title
        self.decks = [
            (each, sorted(each.deck), names.suits_of(each.suit_names)) for each in self.games
        ]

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

    def _deals(self, text: str) -> Iterator[Found]:
        """The first whole line may yet have labeled lines beside it. A second makes a list."""
        lines = tidied(text, self.source)
        first_two = list(islice(lines, 2))
        is_list = all(self._in_exact_form(words) for _, words in first_two)
        block: list[Line] = []
        whole_at = None  # the index of the block's whole line, if it has one
        for number, words in chain(first_two, lines):
            exact = self._in_exact_form(words) if is_list else None
            alone: Iterable[Found] = [exact] if exact else self._ids(number, words)
            if not alone:
                line = line_of(number, words)
                if not _is_whole(line):
                    if line.tokens:
                        block.append(line)
                    continue
                if not is_list and whole_at is None:
                    whole_at = len(block)
                    block.append(line)
                    continue
                alone = self._block([line])

            for part in _around(block, whole_at):
                yield from self._block(part)
            yield from alone
            block = []
            whole_at = None
            is_list = True
            self.has_begun = True
        yield from self._block(block)

    def _in_exact_form(self, text: str) -> Deal | None:
        """A deal in the one-line form just as we print it. Files of many need no more than this."""
        groups = [tuple(map(CARDS.get, group.split())) for group in text.split("|")]
        cards = [card for group in groups for card in group if card]
        in_order = sorted(cards)
        fits = []
        for game, deck, suits in self.decks:
            if deck == in_order:
                position = game.lay_out(cards)
                if game.groups(position) == groups:
                    fits.append(Deal(game, position, suits))
        return fits[0] if len(fits) == 1 else None

    def _ids(self, number: int, text: str) -> list[Found]:
        """The deals of a line of IDs. A sentence before the first card is a title instead."""
        if len(text) > _LONGEST_LINE_OF_IDS:
            return []
        ids = titles_and_notes.ids_in(text)
        if ids and ids != [text.strip()]:
            without_ids = re.sub("|".join(map(re.escape, ids)), " ", text)
            rest = line_of(number, without_ids).tokens
            is_title = count(rest, Kind.WORD) > 1 and not self.has_begun
            if is_title or count(rest, Kind.MINOR):
                return []
        return [self._from_id(number, each) for each in ids]

    def _from_id(self, number: int, text: str) -> Found:
        try:
            deal = from_id(text)
        except InputError as error:
            return Unreadable(Fault(Topic.BAD_ID, number, text=text, cause=error))
        if self.game and self.game.name != deal.game.name:
            return Unreadable(
                Fault(Topic.ID_OF_ANOTHER_GAME, number, text=str(deal.id), game=deal.game.name)
            )
        return deal

    def _block(self, lines: list[Line]) -> Iterator[Found]:
        """The deal of a block if it has one, after any other deals that its titles name."""
        try:
            card_lines, titles = self._cards_and_titles(lines)
            named = [
                self._from_id(title.number, each)
                for title in titles
                for each in titles_and_notes.ids_in(title.text)
            ]
            if card_lines:
                title = " ".join(line.text for line in titles)
                yield from _under_title(one_deal.read(card_lines, self.games, title), named)
            else:
                yield from named
        except Unreadable as error:
            signs = typos.unknown_suits(lines)
            if signs:  # the one cause of what would be dozens of faults
                yield Unreadable(Fault(Topic.UNKNOWN_SUITS, lines[0].number, text=" ".join(signs)))
            else:
                yield error

    def _cards_and_titles(self, lines: list[Line]) -> tuple[list[Line], list[Line]]:
        """The lines of cards, and the titles. Any other line is refused, or named as skipped."""
        card_lines: list[Line] = []
        titles = []
        faults = []
        is_board = solvitaire.is_printed_board(lines)
        is_narrow = any(narrow.has_width(line.tokens) for line in lines)
        for line in lines:
            is_within_board = is_board and bool(card_lines)
            is_empty_pile = is_narrow and all(map(stands_for_no_card, line.tokens))
            if typo := narrow.misspelled_width(line.tokens):
                faults.append(
                    Fault(Topic.MISSPELLED_LABEL, line.number, text=typo.text, meant=WIDTH)
                )
            elif is_within_board or is_empty_pile or not titles_and_notes.is_prose(line):
                card_lines.append(line)
                if _has_cards(line):
                    self.has_begun = True
            elif fault := titles_and_notes.objection(line, is_title=not self.has_begun):
                faults.append(fault)
            elif self.has_begun or count(line.tokens, Kind.MINOR):
                titles_and_notes.note_skipped(self.source, line)
            else:
                titles.append(line)

        if not any(map(_has_cards, card_lines)):
            if self.has_begun:
                faults += [
                    Fault(Topic.OUTSIDE_ANY_DEAL, line.number, text=line.text.strip())
                    for line in card_lines
                    if re.search(r"\w", line.text)
                ]
            card_lines = []
        if faults:
            raise Unreadable(*faults)
        return card_lines, titles


def _has_cards(line: Line) -> bool:
    return any(token.is_card for token in line.tokens)


def _is_whole(line: Line) -> bool:
    """Whether one line holds a whole deal or position. The stock of two decks is long, but none."""
    if narrow.is_position(line.tokens):
        return True
    text = line.text.lower()
    if _STOCK_LABEL.match(text) and not _TABLEAU_LABEL.search(text):
        return False
    least = _MINORS_OF_A_POSITION if FOUNDATION in text else _MINORS_OF_A_DEAL
    return count(line.tokens, Kind.MINOR) >= least


def _around(block: list[Line], whole_at: int | None) -> list[list[Line]]:
    """In a list of deals, a whole line is a block of its own."""
    if whole_at is None:
        return [block]
    return [block[:whole_at], [block[whole_at]], block[whole_at + 1 :]]


def _under_title(deal: Deal, named: list[Found]) -> Iterator[Found]:
    """An ID in the title gives the rules for the cards below it, unless they are another deal."""
    for found in named:
        if isinstance(found, Deal) and _may_come_from(deal, found):
            deal = replace(deal, game=found.game.with_width(deal.game.width))
        else:
            yield found
    yield deal


def _may_come_from(typed: Deal, named: Deal) -> bool:
    if typed.game.name != named.game.name:
        return False
    return typed.position == named.position or not typed.game.is_deal(typed.position)
