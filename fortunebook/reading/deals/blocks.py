"""Reads a block of lines: one deal or position, with its titles and notes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.games.referee import Game
from fortunebook.reading import titles_and_notes, typos
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.deals import cells, game_titles, one_deal, solvitaire
from fortunebook.reading.deals.passages import passages_of
from fortunebook.reading.deals.which_game import Recognized
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.skipped import name_half_read, name_skipped
from fortunebook.reading.titles_and_notes import quoted
from fortunebook.reading.tokens import Kind, Line, in_one_order
from fortunebook.table import FOUNDATION

Found = Deal | Unreadable


@dataclass
class SortedLines:
    cards: list[Line] = field(default_factory=list)
    titles: list[Line] = field(default_factory=list)
    unknown_labels: list[Line] = field(default_factory=list)  # such as `Hand:`, above cards


class BlockReader:
    """Reads the blocks of one text, in order. `source` is its name, and `game` what --game says."""

    def __init__(self, source: str, game: Game | None) -> None:
        self.source = source
        self.game = game
        self.games = [game] if game else list(GAMES.values())
        self.has_begun = False  # a card or an ID has been read, so prose is no longer a title
        self.guessed: set[str] = set()  # the games that a remark has called a guess

    def read(self, lines: list[Line]) -> Iterator[Found]:
        """The deal of a block if it has one, after any other deals that its titles name."""
        lines = in_one_order(lines)
        try:
            block = self._sorted(lines)
            named = [
                self.from_id(title.number, each, title.text)
                for title in block.titles
                for each in titles_and_notes.ids_in(title.text)
            ]
            if block.cards:
                yield from _under_titles(self._deal(block), block.titles, named)
            else:
                yield from named
        except Unreadable as error:
            if fault := typos.unknown_notation(lines):  # the one cause of dozens of faults
                yield Unreadable(f"from line {lines[0].number}: {fault}")
            else:
                yield error

    def from_id(self, number: int, text: str, line: str) -> Found:
        """The line that it stands in may give the cells."""
        try:
            deal = from_id(text)
            deal = deal.under(None, cells=cells.in_a_title(deal.game, line))
        except InputError as error:
            return Unreadable(f"line {number}: {error}")
        if self.game and self.game.name != deal.game.name:
            return Unreadable(
                f"line {number}: {deal.id} is a deal of {deal.game.title}. Leave out --game."
            )
        return deal

    def _sorted(self, lines: list[Line]) -> SortedLines:
        """Every line is cards or a title, or else is refused, or named as skipped."""
        block = SortedLines()
        faults = []
        within_board = solvitaire.lines_of_board(lines)
        for at, line in enumerate(lines):
            if at == 0 and _heads_a_deal(lines):
                block.titles.append(line)
            elif line.number in within_board or not titles_and_notes.is_prose(line):
                block.cards.append(line)
                if has_cards(line):
                    self.has_begun = True
            elif fault := titles_and_notes.objection(line, is_title=not self.has_begun):
                faults.append(fault)
            elif self.has_begun or titles_and_notes.may_hold_cards(line):
                if at + 1 < len(lines) and titles_and_notes.is_unknown_label(line, lines[at + 1]):
                    block.unknown_labels.append(line)
            else:
                block.titles.append(line)

        if not any(map(has_cards, block.cards)):
            if self.has_begun:
                strays = filter(_says_something, block.cards)
                faults += [f"{quoted(line)} belongs to no deal" for line in strays]
            block.cards = []
        if faults:
            raise Unreadable(*faults)
        self._name_what_is_not_read(lines, block)
        return block

    def _name_what_is_not_read(self, lines: list[Line], block: SortedLines) -> None:
        """A title is read only for the game or the puzzle that it names."""
        read = {line.number for line in block.cards}
        for title in block.titles:
            if game_titles.says_no_more(title.text):
                read.add(title.number)
            elif game_titles.games_named([title]):
                read.add(title.number)
                name_half_read(self.source, title.number, title.text)
        unread = [line for line in lines if line.number not in read and _says_something(line)]
        name_skipped(self.source, [(line.number, line.text) for line in unread])

    def _deal(self, block: SortedLines) -> Deal:
        """The user is asked or told wherever the cards do not settle the game."""
        tokens = [token for line in block.cards for token in line.tokens]
        if unclear := [token for token in tokens if token.unclear_pairing]:
            raise Unreadable(*(f"line {each.line}: {each.unclear_pairing}" for each in unclear))
        named = game_titles.games_named(block.titles)
        choice = self._reading(block.cards, named)
        deal = choice.deal
        name = deal.game.name
        first_line = block.cards[0].number

        if not choice.is_whole_deal:
            _refuse_unknown_labels(block, deal.game)
        if choice.is_open:
            where = f"line {first_line}: " if len(block.cards) == 1 else ""
            options = _options([name, *choice.rivals])
            raise Unreadable(f"{where}the cards leave the game open; add {options}")

        title = deal.game.title
        if game_titles.games_titled(block.titles) and name not in named and not self.game:
            remark = f"the cards are read as {title}, although the title names another game."
            titles_and_notes.note(self.source, first_line, remark)
        elif choice.rivals and name not in self.guessed:
            self.guessed.add(name)
            remark = (
                f"the cards leave the game open, and are read as {title}. "
                f"If that is wrong, add {_options(choice.rivals)}."
            )
            titles_and_notes.note(self.source, first_line, remark)
        for each in block.titles:
            try:
                if (number := cells.in_a_title(deal.game, each.text)) is not None:
                    deal = deal.under(None, cells=number)
            except InputError as error:
                raise Unreadable(f"line {each.number}: {error}") from None
        return replace(deal, game=game_titles.under_its_rules(deal.game, block.titles))

    def _reading(self, lines: list[Line], named: tuple[str, ...]) -> Recognized:
        """A first line such as `The Star` is a title, if a whole deal stands under it."""
        try:
            return one_deal.read(lines, self.games, named)
        except Unreadable:
            if len(lines) > 1 and titles_and_notes.may_be_a_title(lines[0]):
                with suppress(Unreadable):
                    reading = one_deal.read(lines[1:], self.games, named)
                    if reading.is_whole_deal:
                        name_skipped(self.source, [(lines[0].number, lines[0].text)])
                        return reading
            raise


def has_cards(line: Line) -> bool:
    return any(token.is_card for token in line.tokens)


def _says_something(line: Line) -> bool:
    """A rule does not, nor an empty row of a spreadsheet."""
    return any(token.kind != Kind.MARK for token in line.tokens)


def _options(games: Iterable[str]) -> str:
    return " or ".join(f"--game {name}" for name in games)


def _refuse_unknown_labels(block: SortedLines, game: Game) -> None:
    """The cards under one would join the stock, the waste or the pile before it unnoticed."""
    for label in block.unknown_labels:
        before = [line.tokens for line in block.cards if line.number < label.number]
        joined = passages_of(before)[-1] if before else None
        if joined and not joined.is_tableau and joined.label != FOUNDATION:
            places = listed((f"'{place}:'" for place in game.other_places), "or")
            raise Unreadable(
                f"{quoted(label)} names no place, so the cards under it have none; "
                f"label them with {places}, or leave the line out"
            )


def _heads_a_deal(lines: list[Line]) -> bool:
    """Our own heading is a title even after other deals, unless it has nothing to head."""
    heading, *rest = lines
    if not game_titles.is_heading(heading.text):
        return False
    return any(map(has_cards, rest)) or bool(titles_and_notes.ids_in(heading.text))


def _under_titles(deal: Deal, titles: list[Line], named: list[Found]) -> Iterator[Found]:
    """An ID in the title gives the rules for the cards below it, unless they are another deal."""
    is_as_printed = len(titles) == 1 and game_titles.is_heading(titles[0].text)
    for found in named:
        if isinstance(found, Unreadable) or found.game.name != deal.game.name:
            yield found
        elif is_as_printed and found.position == deal.position and not deal.unseen:
            deal = replace(deal, game=found.game, id=found.id)
        elif is_as_printed or _may_come_from(deal, found):
            deal = replace(deal, game=replace(deal.game, rules=found.game.rules))
        else:
            yield found
    yield deal


def _may_come_from(typed: Deal, named: Deal) -> bool:
    """Whether typed cards may be the named deal, or a position in it."""
    game = typed.game
    if not game.is_deal(typed.position):
        return True
    seen = [place for place in game.places if not (typed.unseen and place in game.face_down)]
    return all(typed.position[place] == named.position[place] for place in seen)
