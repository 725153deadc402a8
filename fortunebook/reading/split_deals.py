"""Parts a text into its deals. An ID or a whole deal on one line stands alone, and the lines
between those make a block."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from fortunebook.cards import CARDS
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.games.referee import Game
from fortunebook.lexicon import names, solvitaire, typos
from fortunebook.lexicon.passages import Unreadable, is_empty_mark
from fortunebook.lexicon.tokens import Kind, Line, count, line_of, tidied
from fortunebook.reading import narrow, one_deal, titles_and_notes
from fortunebook.reading.deal import Deal, from_id
from fortunebook.table import FOUNDATION

_MINORS_OF_A_DEAL, _MINORS_OF_A_POSITION = 44, 30  # in a line that is a whole one
Found = Deal | Unreadable


class Parter:
    def __init__(self, source: str, game: Game | None) -> None:
        self.source, self.game = source, game
        self.has_begun = False  # a card or an ID has been read
        games = [game] if game else GAMES.values()
        self.decks = [(each, sorted(each.deck), names.suits_of(each.suit_names)) for each in games]

    def deals(self, text: str) -> Iterator[Found]:
        """A deal that is typed out right under its own ID counts once."""
        last = None
        for each in self._deals(text):
            if isinstance(each, Unreadable) or each.id or each.position != last:
                yield each
            last = each.position if isinstance(each, Deal) and each.id else None

    def _deals(self, text: str) -> Iterator[Found]:
        """One whole line may yet have labeled lines beside it. Two make a list."""
        block: list[Line] = []
        whole = None  # the index of that line in the block
        lines = tidied(text, self.source)
        first = list(islice(lines, 2))
        is_list = all(self._in_exact_form(words) for _, words in first)
        for number, words in chain(first, lines):
            exact = self._in_exact_form(words) if is_list else None
            found: list[Found] = [exact] if exact else self._ids(number, words)
            line = None if found else line_of(number, words)
            if line and not (_is_whole(line) and (is_list or whole is not None)):
                whole = len(block) if _is_whole(line) else whole
                block += [line] * bool(line.tokens)
                continue
            parts = (
                [block]
                if whole is None
                else [block[:whole], block[whole : whole + 1], block[whole + 1 :]]
            )
            for part in (*parts, [line] if line else []):
                yield from self._block(part)
            yield from found
            block, whole, is_list, self.has_begun = [], None, True, True
        yield from self._block(block)

    def _ids(self, number: int, text: str) -> list[Found]:
        """Those of a line of IDs. A sentence before the first card is a title instead."""
        ids = titles_and_notes.ids_in(text) if len(text) < 400 else []
        if ids and ids != [text.strip()]:
            rest = line_of(number, re.sub("|".join(map(re.escape, ids)), " ", text)).tokens
            if count(rest, Kind.MINOR) or (count(rest, Kind.WORD) > 1 and not self.has_begun):
                return []
        return [self._from_id(number, each) for each in ids]

    def _from_id(self, number: int, text: str) -> Found:
        try:
            deal = from_id(text)
        except InputError as error:
            return Unreadable(f"line {number}: {error}")
        if self.game and self.game.name != deal.game.name:
            return Unreadable(
                f"line {number}: {deal.id} is a deal of {deal.game.title}. Leave out --game."
            )
        return deal

    def _in_exact_form(self, text: str) -> Deal | None:
        """A deal in the one-line form just as we print it. Files of many need no more than this."""
        groups = [tuple(map(CARDS.get, group.split())) for group in text.split("|")]
        cards = [card for group in groups for card in group if card]
        ordered = sorted(cards)
        fits = [
            Deal(game, deal, suits)
            for game, deck, suits in self.decks
            if deck == ordered and game.groups(deal := game.lay_out(cards)) == groups
        ]
        return fits[0] if len(fits) == 1 else None

    def _block(self, lines: list[Line]) -> Iterator[Found]:
        try:
            cards, titles = self._sorted_out(lines)
            named = [
                self._from_id(each.number, id_)
                for each in titles
                for id_ in titles_and_notes.ids_in(each.text)
            ]
            if not cards:
                yield from named
                return
            title = " ".join(each.text for each in titles)
            yield from _under_title(one_deal.read(cards, self.game, title), named)
        except Unreadable as error:
            if odd := " ".join(typos.odd_suits(lines)):
                cure = "use letters, as in 7C 7S 7W 7P"
                yield Unreadable(f"from line {lines[0].number}: {odd} are not suits; {cure}")
            else:
                yield error

    def _sorted_out(self, lines: list[Line]) -> tuple[list[Line], list[Line]]:
        """The lines of cards, and the titles. Any other is refused, or named as skipped."""
        kept: list[Line] = []
        faults, titles = [], []
        is_board = solvitaire.is_printed_board(lines)
        is_narrow = any(narrow.has_width(line.tokens) for line in lines)
        for line in lines:
            is_empty_pile = is_narrow and all(map(is_empty_mark, line.tokens))
            if word := narrow.misspelled_width(line.tokens):
                faults.append(f"line {line.number} has {word.text!r}; did you mean width?")
            elif not titles_and_notes.is_prose(line) or (is_board and kept) or is_empty_pile:
                kept.append(line)
                self.has_begun |= any(token.is_card for token in line.tokens)
            elif fault := titles_and_notes.objection(line, is_title=not self.has_begun):
                faults.append(fault)
            elif self.has_begun or count(line.tokens, Kind.MINOR):
                titles_and_notes.note_skipped(self.source, line)
            else:
                titles.append(line)
        if not any(token.is_card for line in kept for token in line.tokens):
            worded = [line for line in kept if self.has_begun and re.search(r"\w", line.text)]
            faults += [
                f"line {e.number}, {e.text.strip()!r:.40}, belongs to no deal" for e in worded
            ]
            kept = []
        if faults:
            raise Unreadable(*faults)
        return kept, titles


def _is_whole(line: Line) -> bool:
    if narrow.is_position(line.tokens):
        return True
    minors, text = count(line.tokens, Kind.MINOR), line.text.lower()
    is_a_part = re.match(r"\W*(stock|talon|deck)\b", text) and not re.search("tableau|pile", text)
    is_position = minors >= _MINORS_OF_A_POSITION and FOUNDATION in text
    return (minors >= _MINORS_OF_A_DEAL or is_position) and not is_a_part


def _under_title(deal: Deal, named: list[Found]) -> Iterator[Found]:
    """An ID in the title gives the rules for the cards below it, unless they are another deal."""
    for each in named:
        is_alike = isinstance(each, Deal) and each.game.name == deal.game.name
        if (
            isinstance(each, Deal)
            and is_alike
            and (each.position == deal.position or not deal.game.is_deal(deal.position))
        ):
            deal = replace(deal, game=each.game.with_width(deal.game.width))
        else:
            yield each
    yield deal
