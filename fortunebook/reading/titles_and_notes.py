"""Lines that are no cards and no moves: titles, notes and IDs. None is dropped unsaid."""

import logging
import re

from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.games.ids import parse_id
from fortunebook.lexicon import typos
from fortunebook.lexicon.passages import LABEL_WORDS, WIDTH, label_at
from fortunebook.lexicon.tokens import Kind, Line, count

_log = logging.getLogger(__name__)
_LIKE_AN_ID = re.compile(r"(?i)\b[a-z][a-z0-9]{3,5}-?[a-z0-9]{4,6}\b")
_SPACED_ID = re.compile(r"(?i)\s*[a-z0-9]{5}[\s-]*[a-z0-9]{5}\s*")


def note_skipped(source: str, line: Line) -> None:
    _log.warning(f"{source}, line {line.number} is skipped: {line.text.strip()!r:.60}")


def _is_id(text: str) -> bool:
    try:
        return bool(parse_id(text))
    except InputError:
        return False


def ids_in(text: str) -> list[str]:
    """The puzzle IDs in a line, and the words that look like one with a slip in it."""
    if _SPACED_ID.fullmatch(text) and _is_id(text):
        return [text.strip()]
    letters = [letter for game in GAMES.values() for letter in game.rule_sets.values()]

    def is_meant(word: str) -> bool:
        has_both = re.search(r"\d", word) and len(re.findall("[a-zA-Z]", word)) > 1
        is_code = has_both and word in (word.upper(), word.lower()) and 9 <= len(word) <= 12
        is_hyphened = "-" in word and word[0].upper() in letters
        return bool(is_code and (is_hyphened or re.search(r"\d.*[a-z]", word.lower()))) or (
            is_hyphened and _is_id(word)
        )

    return list(filter(is_meant, _LIKE_AN_ID.findall(text)))


def is_prose(line: Line) -> bool:
    """Words, and a minor at most."""
    tokens = line.tokens
    start = next((at for at, token in enumerate(tokens) if token.kind != Kind.MARK), 0)
    label, length = label_at(tokens, start)
    words = [token for token in tokens[start + length :] if token.kind == Kind.WORD]
    if label and label.isdecimal():
        return False
    if label == WIDTH and (length > 1 or len(words) < 2):
        return False
    words = [token for token in words if len(token.text) > 2 and not label_at([token], 0)[0]]
    words = [token for token in words if not label or token.text.lower() not in ("empty", "none")]
    return bool(words) and count(tokens, Kind.MINOR) <= (not label)


def objection(line: Line, is_title: bool) -> str | None:
    """Why a line of prose in a deal may not be skipped. A title may say what it likes."""
    first, *rest = (token for token in line.tokens if token.kind != Kind.MARK or token.text == ":")
    label = typos.meant(first.text, LABEL_WORDS) if first.kind == Kind.WORD else None
    is_labeled = all(token.is_card or token.text == ":" for token in rest)
    if label and first.text.lower() not in LABEL_WORDS and is_labeled and (rest or not is_title):
        return f"line {line.number} has {first.text!r}; did you mean {label}?"
    has_place = label is not None and rest and rest[0].text == ":"
    if not is_title and (has_place or any(map(typos.is_near_card, line.tokens))):
        return (
            f"line {line.number}, {line.text.strip()!r:.40}, is not understood; {typos.AS_A_NOTE}"
        )
    return None
