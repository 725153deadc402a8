"""Reads a player's moves: the book's notation, its looser forms, or a solution in JSON."""

import json
import re

from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.games.answers.answer_words import (
    ADVICE,
    ARROW,
    HINT,
    MOVES_IN,
    NEXT,
    PRINTED_ARROW,
)
from fortunebook.games.ids import is_id
from fortunebook.plumbing import notices
from fortunebook.reading import own_output, titles_and_notes, typos
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.deals.cells import in_a_title
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import PLACE_WORDS
from fortunebook.reading.moves import copied_answers, move_words, own_words, standard, transcript
from fortunebook.reading.moves.figures import without_figures
from fortunebook.reading.moves.grammar import MoveLine
from fortunebook.reading.moves.move_words import NOT_READ, TO, VERBS
from fortunebook.reading.moves.stated import Stated, Where
from fortunebook.reading.moves.symbols import letters_of, symbols_of
from fortunebook.reading.moves.translation import in_english
from fortunebook.reading.other_languages import suggesting_a_language
from fortunebook.reading.skipped import NumberedLine, name_skipped
from fortunebook.reading.tokens import Kind, Line, in_one_order, line_of, tidied
from fortunebook.table import FOUNDATION, Place

MOST_MOVES = 5_000
_EXAMPLE_CARD = 5  # its index in the deck
_MOST_WORDS_OF_A_MOVE = 2  # as in "turn stock"
_LINES_OF_A_HEADING = 2  # its ID may have one of its own
_JSON_START = re.compile(r"\s*(\[\s*)?\{")
# Such as "winnable. Next: ", and perhaps the number of a step before it
_BEFORE_A_HINT = re.compile(rf"^[\W\d]*(?:{own_output.VERDICT}\. )?(?:{NEXT}|{ADVICE}|{HINT}): ")
_HASH_BEFORE_A_STEP = re.compile(r"(?m)^[ \t]*#(?=\d+\b.*(->|→| to | on |bank|turn))")  # #3 7C to 5


def read_moves(
    text: str, source: str, deal: Deal, cells: int | None = None
) -> tuple[Deal, list[Stated]]:
    """The moves in a text, and the deal in its suit names. An InputError lists all faults.

    A saved game has its own cells, unless `cells` were asked for.
    """
    text = own_output.without_colors(text)
    with suggesting_a_language(text):
        if _JSON_START.match(text):
            moves = _from_json(text, source)
        else:
            deal, moves = _from_text(text, source, deal)
        may_be_empty = text.lstrip().startswith("#")  # as `play` saves a game with no move
        if len(moves) > MOST_MOVES or not (moves or may_be_empty):
            raise InputError(f"{source} has {len(moves):,} moves. Give from 1 to {MOST_MOVES:,}.")
    if text.lstrip().startswith(MOVES_IN):
        heading = text.lstrip().splitlines()[0]
        if cells is None and (saved_with := in_a_title(deal.game, heading)) is not None:
            deal = deal.under(None, cells=saved_with)
        _warn_if_saved_elsewhere(heading, source, deal)
        moves = [move._replace(is_saved=True) for move in moves]
    return deal, moves


def example_move(deal: Deal) -> tuple[str, Place, Place]:
    """A card, a source and a target that this table has."""
    is_wide = "5" in deal.game.tableau and not deal.game.width
    source, target = ("3", "5") if is_wide else ("1", "3")
    return deal.suits.spell(deal.game.deck[_EXAMPLE_CARD]), source, target


def how_to_write(deal: Deal) -> str:
    card, source, target = example_move(deal)
    text = f"A move is the card, where it is and where it goes: {card} {source} -> {target}"
    return f"{text}; or just the places: 13, 1a, 1h" if deal.game.cell_choices else text


def _from_json(text: str, source: str) -> list[Stated]:
    """A list of moves, or an object with one as its "solution"."""
    try:
        data = json.loads(text)
        moves = data["solution"] if isinstance(data, dict) else data
        return [
            Stated(
                card=CARDS[move["card"]],
                source=str(move["from"]),
                target=str(move["to"]),
                where=Where(number, is_line=False),
            )
            for number, move in enumerate(moves, 1)
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        example = '[{"card": "7C", "from": "3", "to": "5"}]'
        raise InputError(f"{source} is not a list of moves in JSON, such as {example}.") from None


def _from_text(text: str, source: str, deal: Deal) -> tuple[Deal, list[Stated]]:
    if deal.game.cell_choices:
        text = transcript.in_standard_notation(text, source)
    numbered = copied_answers.parted_at_endings(tidied(_HASH_BEFORE_A_STEP.sub("", text), source))
    numbered = own_words.without_steps_in_words(numbered)
    numbered = _of_one_study(without_figures(numbered), source, deal)
    joined = copied_answers.in_whole_steps(numbered, source)
    lines = lines_of_moves([(each.number, _BEFORE_A_HINT.sub("", each.text)) for each in joined])
    deal = deal.named(suits_typed(lines), is_copied=PRINTED_ARROW in text)

    has_pages = any(copied_answers.heads_an_answer(line.text) for line in lines)
    reader = MoveReader(deal, has_pages)
    moves: list[Stated] = []
    faults = []
    unread = set(numbered)  # a line leaves it only as a move or a fault
    for each, line in zip(joined, lines, strict=True):
        is_hint = bool(_BEFORE_A_HINT.match(each.text))
        try:
            if stated := reader.read(line):
                moves += [move._replace(is_suggested=is_hint) for move in stated]
                unread.difference_update(each.parts)
        except Unreadable as error:
            faults.append(f"line {line.number} is not understood: {error.faults[0]}")
            unread.difference_update(each.parts)
        if len(moves) > MOST_MOVES:
            raise InputError(f"{source} has more than {MOST_MOVES:,} moves. Give fewer.")
    name_skipped(source, own_words.not_ours(numbered, unread))
    if faults:
        raise InputError(f"{listing(f'{source} cannot be read:', faults)}\n{how_to_write(deal)}")
    return deal, moves


def lines_of_moves(numbered: list[NumberedLine]) -> list[Line]:
    return [in_english(line) for line in in_one_order([line_of(*each) for each in numbered])]


def suits_typed(lines: list[Line]) -> list[str]:
    """The ending of each minor, but for the words of prose that only look like one."""
    endings = []
    for line in lines:
        minors = [token for token in line.tokens if token.kind == Kind.MINOR]
        if any(map(typos.may_be_prose, minors)) and "?" in letters_of(symbols_of(line.tokens)):
            minors = [token for token in minors if not typos.may_be_prose(token)]
        endings += [token.ending for token in minors]
    return endings


def _of_one_study(lines: list[NumberedLine], source: str, deal: Deal) -> list[NumberedLine]:
    """Of the answers to a study and to its twin, the one for the deal at hand."""
    at = copied_answers.start_of_a_twin(lines)
    if at is None:
        return lines
    number, _ = lines[at]
    heading = " ".join(text for _, text in lines[at : at + _LINES_OF_A_HEADING])
    named = filter(is_id, titles_and_notes.ids_in(heading))
    if any(from_id(each).position == deal.position for each in named):
        titles_and_notes.note(source, number, "this is the twin at hand, so reading starts here.")
        return lines[at:]
    titles_and_notes.note(source, number, "the twin is another study, so reading stops here.")
    return lines[:at]


def _warn_if_saved_elsewhere(heading: str, source: str, deal: Deal) -> None:
    for puzzle_id in filter(is_id, titles_and_notes.ids_in(heading)):
        saved = from_id(puzzle_id)
        is_same_game = (saved.game.name, saved.game.rules) == (deal.game.name, deal.game.rules)
        if _is_another_deal(saved, deal) or not is_same_game:
            notices.warn(
                f"{source} was saved in puzzle {saved.id} ({saved.game.label}), which is not the "
                "one at hand. To go on with that game, give that ID."
            )


def _is_another_deal(named: Deal, at_hand: Deal) -> bool:
    """A position in mid-game may have come from any puzzle."""
    return at_hand.game.is_deal(at_hand.position) and named.position != at_hand.position


class MoveReader:
    """Takes lines one at a time. Each gives its moves, or none, or is refused.

    Only if the text `has_pages` of a book can a line that looks like a move be a running head.
    """

    def __init__(self, deal: Deal, has_pages: bool = False) -> None:
        self.has_pages = has_pages
        self.deal = deal
        self.last_move: Stated | None = None
        self.last_step = 0  # the number of the last step that had a bare number
        self.standard_moves = 0  # how many there were in the standard notation
        self.is_copied = False  # some line has shown that this is one of our own answers
        self.is_in_box = False

    def read(self, line: Line) -> list[Stated]:
        """The moves of a line, if it has any. Raises Unreadable."""
        if not line.tokens or self._stands_around_the_steps(line):
            return []
        if self.is_copied and copied_answers.is_page_number(line.text):
            return []
        if self.deal.game.cell_choices and standard.is_standard(line, self.last_move):
            moves = standard.moves_of(line, self.standard_moves)
            self.standard_moves += len(moves)
            self.last_move = moves[-1]
            return moves
        after_banking = self.last_move is not None and self.last_move.target == FOUNDATION
        parsed = MoveLine(line, self.deal, after_banking, self.last_step)
        if word := parsed.unknown_word:
            if parsed.has_part_of_a_move or self._may_be_meant_as_a_move(line):
                raise _unknown(word)
            return []

        try:
            moves = parsed.moves()
        except Unreadable:
            if parsed.has_part_of_a_move or not self._may_be_a_title(line):
                raise
            moves = []
        if moves:
            self.last_move = moves[-1]
        self.last_step = parsed.step
        return moves

    def _stands_around_the_steps(self, line: Line) -> bool:
        """Whether it is a heading or in a box of a copied answer, or names the puzzle."""
        text = line.text
        ids = titles_and_notes.ids_in(text)
        if ids:
            self._require_this_deal(ids[0])
        if copied_answers.starts_box(text):
            self.is_in_box = True
        elif self._is_running_head(text):
            self.is_copied = True
            return True
        elif copied_answers.is_step(text) or (self.is_in_box and copied_answers.is_lone_move(text)):
            self.is_in_box = False
            return False

        if not (self.is_in_box or ids or copied_answers.is_heading(text)):
            return False
        self.is_copied = True
        if self.is_in_box or own_output.frames_a_solution(text):  # whose "as" is no Ace of Swords
            return True
        return not any(map(typos.is_near_card, line.tokens))

    def _is_running_head(self, text: str) -> bool:
        may_be_one = self.has_pages or not copied_answers.is_step(text)
        return may_be_one and copied_answers.is_running_head(text)

    def _require_this_deal(self, puzzle_id: str) -> None:
        try:
            named = from_id(puzzle_id)
        except InputError as error:
            raise Unreadable(str(error)) from None
        if _is_another_deal(named, self.deal):
            raise Unreadable(f"it names the puzzle {named.id}, which is another deal")

    def _may_be_a_title(self, line: Line) -> bool:
        """Such as "Played under the Moon", all of whose words a move may have too."""
        words = {token.word for token in line.tokens if token.kind == Kind.WORD}
        if self.last_move or not words or self._may_be_meant_as_a_move(line):
            return False
        return words.isdisjoint([*VERBS, *PLACE_WORDS, *TO, "on", "onto"])

    def _may_be_meant_as_a_move(self, line: Line) -> bool:
        """Prose is skipped, but not if it may be a move with a typo in it."""
        if any(typos.is_near_card(token) or token.text == ARROW for token in line.tokens):
            return True
        words = [token.word for token in line.tokens if token.kind == Kind.WORD]
        if 0 < len(words) <= _MOST_WORDS_OF_A_MOVE and typos.meant(words[0], VERBS):
            return True

        # A title may speak of places and majors. So does "Fortune's Foundation", anywhere.
        names_the_game = self.deal.game.title in line.text.replace("’", "'")
        if self.last_move is None or names_the_game:
            return False
        names_a_major = any(
            token.kind == Kind.MAJOR and len(token.text) > 1  # "I" is more likely the player
            for token in line.tokens
        )
        if names_a_major or (0 < len(words) <= _MOST_WORDS_OF_A_MOVE and words[0] in NOT_READ):
            return True
        return any(word in PLACE_WORDS or word in VERBS for word in words)


def _unknown(word: str) -> Unreadable:
    if meant := move_words.meant(word):
        return Unreadable(f"{word!r:.30} is no card or place; did you mean {meant}?")
    return Unreadable(f"{word!r:.30} is no card or place; if it is only a note, start it with #")
