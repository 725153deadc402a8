"""Reads a player's moves: the book's notation, its looser forms, or a solution in JSON."""

import json
import re
from collections.abc import Iterable

from fortunebook.cards import CARDS
from fortunebook.errors import InputError, listing
from fortunebook.fortunes import FORTUNES
from fortunebook.games.referee import Game
from fortunebook.lexicon import typos
from fortunebook.lexicon.labels import PLACE_WORDS
from fortunebook.lexicon.tokens import ARROW, Kind, Line, line_of, tidied
from fortunebook.reading import titles_and_notes
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.move_grammar import VERBS, Stated, Wording
from fortunebook.table import FOUNDATION, Place

MOST_MOVES = 5_000
_JSON = re.compile(r"\s*(\[\s*)?\{")
_HASH_NUMBER = re.compile(r"(?m)^\s*#(?=\d+\b.*(->|→| to | on |bank|turn))")
_NEXT = re.compile(r"^.*\b(Next|Advice|Hint): ")
# What the book and `solve` print around the steps. A box or a heading runs on to the next step.
_FURNITURE = re.compile(r"\s*(Answers?\b|winnable\b)|.*(puzzle on page|\bAnswers\s*$)")
_RUNS_ON = re.compile(r"\s*(After step \d|Your fortune\b|All banked\b|[A-Z] ?· )")
_A_STEP = re.compile(
    r"\s*(\d+\.|(bank|turn|fill) (?!to\b|as\b))|.*(->|→)"
    r"|\s*\[?[\dAJQK]\S* (\w+ )?(to|on|onto|\d+|cell|center|waste) \S+\s*$"
)
_STARTS = re.compile(r"\s*(\d+\. |(bank|turn|fill)\b(?! to\b| as\b))")
_GOES_ON = re.compile(
    r"\s*([\d\[(]|[AJQK]\w\b|(last|with|rest|the rest|center|cell|waste|stock)\b)"
)
_ARROW = re.compile("→|->")
_SAYINGS = {fortune.saying.replace("'", "’") for fortune in FORTUNES}


def read_moves(text: str, source: str, deal: Deal) -> tuple[Deal, list[Stated]]:
    """The moves in a text, and the deal in its suit names. An InputError lists all faults."""
    moves = _from_json(text, source)
    if moves is None:
        tidy = tidied(_HASH_NUMBER.sub("", text), source)
        unwrapped = _unwrapped(tidy) if "→" in text or "Answer" in text else tidy
        lines = [line_of(number, _NEXT.sub("", words)) for number, words in unwrapped]
        deal = deal.named(token.ending for line in lines for token in line.tokens if token.ending)
        reader, moves, faults = MoveReader(deal, source), [], []
        for line in lines:
            try:
                moves += reader.read(line)
            except InputError as error:
                faults.append(f"line {line.number} is not understood: {error}")
        if faults:
            raise InputError(
                f"{listing(f'{source} cannot be read:', faults)}\n{how_to_write(deal)}"
            )
    if len(moves) > MOST_MOVES or not (moves or text.lstrip().startswith("#")):
        raise InputError(f"{source} has {len(moves):,} moves. Give from 1 to {MOST_MOVES:,}.")
    return deal, moves


def _unwrapped(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Joins the lines into which a narrow column of the book breaks one part of a step."""
    found: list[tuple[int, str]] = []
    step = None  # the index of the last line that may go on
    for number, text in lines:
        if _STARTS.match(text):
            step = len(found)
        elif _RUNS_ON.match(text) or _FURNITURE.match(text):
            step = step if _FURNITURE.match(text) else None
        elif step is not None and _GOES_ON.match(text):
            last = found[step][1].rstrip()
            is_a_list = re.search("bank|turn|fill", last) and not _ARROW.search(text)
            is_a_move = not re.search("bank|turn|fill", last) and not re.search(r"(→|->) *\w", last)
            if is_a_move or (is_a_list and not text.strip().isdecimal()):  # that is a page number
                found[step] = found[step][0], f"{last} {text}"
                continue
        found.append((number, text))
    return found


def example_places(game: Game) -> tuple[Place, Place]:
    """A source and a target that this table has."""
    return ("1", "3") if game.width else ("3", "5")


def how_to_write(deal: Deal) -> str:
    source, target = example_places(deal.game)
    example = f"{deal.suits.spell(deal.game.deck[5])} {source} -> {target}"
    return f"A move is the card, where it is and where it goes: {example}"


def _from_json(text: str, source: str) -> list[Stated] | None:
    if not _JSON.match(text):
        return None
    try:
        data = json.loads(text)
        return [
            Stated(CARDS[move["card"]], str(move["from"]), str(move["to"]), f"move {at}")
            for at, move in enumerate(data["solution"] if isinstance(data, dict) else data, 1)
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        example = '[{"card": "7C", "from": "3", "to": "5"}]'
        raise InputError(f"{source} is not a list of moves in JSON, such as {example}.") from None


class MoveReader:
    """Takes lines one at a time. Each is understood, refused, or named as skipped."""

    def __init__(self, deal: Deal, source: str) -> None:
        self.deal, self.source = deal, source
        self.last: Stated | None = None
        self.step = 0  # the number of the last step, if that was a bare number
        self.is_copied = self.in_box = False

    def read(self, line: Line) -> list[Stated]:
        if not line.tokens or self._is_furniture(line):
            return []
        is_banking = self.last is not None and self.last.target == FOUNDATION
        wording = Wording(line, self.deal, is_banking, self.step)
        if wording.stranger or (self.is_copied and line.text.strip().isdecimal()):
            self._skip(line, wording)
            return []
        moves = wording.moves()
        if not moves and re.search(r"\w", line.text):
            self._skip(line, wording)
        self.last, self.step = moves[-1] if moves else self.last, wording.step
        return moves

    def _is_furniture(self, line: Line) -> bool:
        text = line.text
        if ids := titles_and_notes.ids_in(text):
            other = from_id(ids[0])
            if self.deal.game.is_deal(self.deal.position) and other.position != self.deal.position:
                raise InputError(f"it names the puzzle {other.id}, which is another deal")
        if _RUNS_ON.match(text):
            self.in_box = True
        elif _A_STEP.match(text):
            self.in_box = False
            return False
        is_furniture = (
            self.in_box or bool(ids or _FURNITURE.match(text)) or text.strip() in _SAYINGS
        )
        self.is_copied |= is_furniture
        return is_furniture and (self.in_box or not any(map(typos.is_near_card, line.tokens)))

    def _skip(self, line: Line, wording: Wording) -> None:
        """Prose is skipped, unless it may be a move with a slip in it."""
        words = [token.text.lower() for token in line.tokens if token.kind == Kind.WORD]
        is_near = any(typos.is_near_card(token) or token.text == ARROW for token in line.tokens)
        is_near |= bool(re.search(r"[BTF][cn]|[cnp][>^][cnp]|^[cn]n?[>^]", wording.letters))
        is_near |= len(words) < 3 and any(typos.meant(word, VERBS) for word in words[:1])
        if self.last and self.deal.game.title not in line.text.replace("’", "'"):
            is_near |= any(word in PLACE_WORDS or word in VERBS for word in words)
            is_near |= any(
                token.kind == Kind.MAJOR and len(token.text) > 1 for token in line.tokens
            )
        if is_near and wording.stranger:
            guess = typos.meant(wording.stranger, [*VERBS, *PLACE_WORDS])
            cure = f"did you mean {guess}?" if guess else "if it is only a note, start it with #"
            raise InputError(f"{wording.stranger!r:.30} is no card or place; {cure}")
        if self.last:
            titles_and_notes.note_skipped(self.source, line)
