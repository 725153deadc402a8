"""Tells which of the lines that hold no move are, word for word, what we print around the steps.

The sentences are those of the template of messages, so a reworded book needs no change here. Text
and messages are compared as outlines: their words and stops in lower case, with § for each card,
number or name. "Then 10S in column 3 has no home." is "then § in § has no home .".
"""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from fortunebook.cards import CARDS, RANKS, TAG
from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.games.answers import answer_words as words
from fortunebook.language import (
    BETWEEN_FORMS,
    ENGLISH,
    PART,
    listed,
    rank_letters,
    say,
    speaking,
    spoken,
)
from fortunebook.plumbing import forks
from fortunebook.reading import names, own_output, titles_and_notes
from fortunebook.reading.deals import game_titles
from fortunebook.reading.glossary import in_base_letters, per_language
from fortunebook.reading.moves import copied_answers, printed_words
from fortunebook.reading.moves.printed_words import either
from fortunebook.reading.moves.symbols import letters_of, symbols_of
from fortunebook.reading.skipped import NumberedLine
from fortunebook.reading.tokens import Kind, line_of, tidy
from fortunebook.resources import PACKAGE

# Messages that are no sentences, or have only the words of moves
_LABELS = (
    *words.HEADINGS,
    words.ANSWERS,
    "par {par}",
    words.PUZZLE_ON_PAGE,
    words.YOUR_FORTUNE,
    words.ALL_BANKED,
    words.CRUX,
    words.KEEP_CARDS,
    words.POINT,
    words.KEY,
    words.TRIES,
    "{Move}?",
    "{Move} would lose",
    "Play on: {moves}.",
)
_MOVES = (
    "{card} from {source} to {target}",
    "{card} to {place}",
    "{card} on {host}",
    "{card} fills {place}",
    "bank {card} from {source}",  # in older books
    "bank {card}",
    words.BANK_CARDS,
    "turn {card}",
    words.TURN_CARDS,
    "turn a card",
    "banking {card} from {source}",
    "banking {card}",
    "turning a card",
)
_REMARKS = ("{move} (with its run)", "{move} (forced)")
_TWO_CLAUSES = "{Verdict}: {reason}."
# Older books have these. A sentence that is missing there is only named as skipped.
_FORMER_SENTENCES = PACKAGE / "reading" / "moves" / "former_sentences.txt"
_LEAST_OF_A_CLAUSE = 3  # words

_HYPHENATED = re.compile(r"(?<=[^\W\d])-\s*\n\s*([^\W\d]+)")
# All but brackets, quotation marks and the like. A hyphen alone is an empty place.
_WORD_OR_STOP = re.compile(r"[^\W_]+|\n|(?<!\S)-(?!\S)|[^-\w\s·*()\[\]'\"‘’‚“”„«»]")
_FOOT = re.compile(r"\s*\d+( .*)?|.* \d+\s*")  # the page's number, and perhaps the author
# A letter for each line: n a page's number, f a foot with words, h a running head, A the heading of
# an answer. Where two lines could be the same part of a margin, neither is known for certain.
_MARGINS = re.compile("(?<![nh])(?:nh?|hn)(?=A|$)|(?<![nfh])(?:(?:fh|hf)(?=A|$)|h(?=A))")


def not_ours(lines: list[NumberedLine], unread: set[NumberedLine]) -> list[NumberedLine]:
    """Those of a text's unread lines that say something which we do not print."""
    margins = _margins(lines, unread)
    found = []
    in_the_body = [line for line in lines if line not in margins]
    for is_unread, run in groupby(in_the_body, key=unread.__contains__):
        if is_unread:
            found += _unknown([line for line in run if not _is_ours_alone(line[1])])
    return found


def without_steps_in_words(lines: list[NumberedLine]) -> list[NumberedLine]:
    """A web page says each step again under it, in sentences that would read as more moves."""
    pairs = [pair for pair in pairwise(lines) if copied_answers.is_printed_step(pair[0][1])]
    if pairs and all(_says_again(step, line) for (_, step), (_, line) in pairs):
        repeated = {line for _, line in pairs}
        return [line for line in lines if line not in repeated]
    return lines


def _says_again(step: str, text: str) -> bool:
    if not words.has_full_stop(text):
        return False
    first_card = re.search(rf"{printed_words.minor()}|\[\d+\]", step)
    if first_card and first_card[0] not in text:
        return False
    return not _sentences_of_moves().sub("", _sentences().sub("", _outline(text))).strip()


def _margins(lines: list[NumberedLine], unread: set[NumberedLine]) -> set[NumberedLine]:
    """What stands between two pages. A title and an author are known only by their place."""

    def kind(line: NumberedLine) -> str:
        _, text = line
        if copied_answers.heads_an_answer(text):
            return "A"
        if line not in unread or copied_answers.is_heading_of_facts(text):
            return "."
        if copied_answers.is_page_number(text):
            return "n"
        if copied_answers.is_running_head(text):
            return "h"
        return "f" if _FOOT.fullmatch(text) and _unknown([line]) else "."

    kinds = "".join(map(kind, lines))
    if "A" not in kinds:
        return set()
    return {line for found in _MARGINS.finditer(kinds) for line in lines[slice(*found.span())]}


def _is_ours_alone(text: str) -> bool:
    """A rule or the like, a verdict, or the name of the game and the puzzle."""
    has_only_marks = all(token.kind == Kind.MARK for token in line_of(0, text).tokens)
    return has_only_marks or own_output.frames_a_solution(text) or game_titles.says_no_more(text)


def _unknown(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The lines that are ours neither in the language being spoken nor in English."""
    unknown = _unknown_in_one_language(lines)
    if unknown and spoken() != ENGLISH:
        with speaking(ENGLISH):
            in_english = set(_unknown_in_one_language(lines))
        return [line for line in unknown if line in in_english]
    return unknown


def _unknown_in_one_language(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The lines of which anything is left, when all our messages are struck out of them."""
    if not lines:
        return []
    text = "\n".join(titles_and_notes.without_ids(text) for _, text in lines)
    rest = _outline(_HYPHENATED.sub(lambda found: found[1] + _line_ends(found), text))
    for pattern in (_boxes, _sentences):  # many texts need no more than the first
        if rest.strip():
            rest = pattern().sub(_line_ends, rest)
    return [line for line, left in zip(lines, rest.split("\n"), strict=True) if left.strip(" .")]


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


# Outlines


def _outline(text: str) -> str:
    """It has a space after each word, and as many lines as the text. A colon is a full stop."""
    with_names = _names().sub(lambda found: f" § {_line_ends(found)}", in_base_letters(text))
    found = _WORD_OR_STOP.findall(with_names.lower().replace(":", "."))
    return "".join(each if each == "\n" else f"{each} " for each in found)


@per_language
def _names() -> re.Pattern[str]:
    """All that an outline has § for."""
    nouns = {fortune.printed_name for fortune in FORTUNES}
    nouns |= {say(name) for name in words.SHORT_NAMES.values()}
    nouns |= {game.printed_title for game in GAMES.values()}
    spelled = either(r"[\s'’-]*".join(re.findall(r"\w+", in_base_letters(each))) for each in nouns)
    pile = either(re.escape(in_base_letters(say(game.tableau_word))) for game in GAMES.values())
    rank = either(re.escape(in_base_letters(each)) for each in (*RANKS, *rank_letters()))
    card = f"(?-i:{rank})[_-]?{either(map(re.escape, names.suit_names()))}"
    return re.compile(rf"(?i)(?<!\w)(?:{spelled}|{pile}(?:\s+\d+)?|{card}|\d+)(?!\w)")


@per_language
def _nouns() -> dict[str | None, str]:
    """For each form, a pattern for all that may fill a part in it. None is the plain form."""
    nouns = {say("the cells"), *(listed([card]) for card in CARDS.values())}
    nouns |= {fortune.printed_name for fortune in FORTUNES}
    for game in GAMES.values():
        nouns |= {game.printed_title, say(game.tableau_word), *map(game.place_name, game.places)}
    forms = {noun: getattr(noun, "forms", {}) for noun in nouns}
    patterns = {}
    for form in {None}.union(*forms.values()):
        wordings = {TAG.sub("0", forms[noun].get(form, noun)) for noun in nouns}
        patterns[form] = either(map(_literal, wordings))
    return patterns


def _any_of(messages: Iterable[str]) -> str:
    """A pattern for their outlines."""
    return either(_pattern(spoken().catalog.gettext(text)) for text in messages)


def _pattern(translation: str) -> str:
    first, *others = PART.split(translation.partition(BETWEEN_FORMS)[0])
    pattern = _literal(first)
    for name, form, literal in zip(others[::3], others[1::3], others[2::3], strict=True):
        pattern += _part(name.lower(), form) + _literal(literal)
    return pattern


def _literal(text: str) -> str:
    """Some viewers lose a space between two words, so none is needed."""
    outline = _outline(tidy(text).replace("\n", " "))
    return "".join(rf"{re.escape(word)}\s*" for word in outline.split())


def _part(name: str, form: str | None) -> str:
    if name in ("move", "moves"):
        return _moves()
    noun = _nouns().get(form) or _nouns()[None]
    if name.endswith("s"):
        return rf"(?:{noun}(?:{_separator()})?){{,{names.MOST_CARDS}}}{noun}"
    return noun


@per_language
def _moves() -> str:
    remarks = (PART.sub("", spoken().catalog.gettext(text)) for text in _REMARKS)
    move = f"{_any_of(_MOVES)}{either(map(_literal, remarks))}*"
    return f"(?>{move}{_separator()}){{,{names.MOST_CARDS}}}{move}"


@per_language
def _separator() -> str:
    """What stands between two items of a list."""
    conjunctions = (listed("12", "and").strip("12"), listed("12", "or").strip("12"))
    return either(map(_literal, (";", ",", *conjunctions)))


@per_language
def _boxes() -> re.Pattern[str]:
    """The headings of phases, older books' checkpoints, and studies' diagrams.

    Each has its lines to itself.
    """
    phase = rf"\w\s*{_any_of(printed_words.PHASES)}"
    top = r"[§-]\s*"
    piles = rf"(?:§\s*\.\s*{top})+|(?:{top})+"  # earlier releases gave no numbers
    place = _any_of([*words.SHORT_NAMES.values(), words.CELLS])
    left = _any_of(["{number}\xa0left"])
    others = rf"(?:{place}(?:\.\s*)?(?:{left}|{top}))*"
    banked = _any_of([words.BANKED]).replace("§", "[§-]")
    checkpoint = rf"{_any_of([words.AFTER_STEP])}(?:(?:{piles}){others}{banked})?"
    caption = _any_of([words.BEFORE_STEP, words.DURING_STEP])
    diagram = rf"{caption}(?:{top}|{_any_of([words.CELLS])})*"
    return re.compile(rf"(?m)^(?:{phase}|{checkpoint}|{diagram})(?:(?<=\n)|$)")


@per_language
def _sentences_of_moves() -> re.Pattern[str]:
    sentences = filter(words.has_full_stop, _messages())
    return re.compile(_any_of(text for text in sentences if not _is_prose(text)))


@per_language
def _sentences() -> re.Pattern[str]:
    sentences = list(filter(_is_prose, _messages()))
    if spoken() == ENGLISH:
        sentences += _FORMER_SENTENCES.read_text(encoding="utf-8").splitlines()
    conjunctions = [
        _literal(each) for each, _ in words.pieces(_TWO_CLAUSES, spoken()) if re.search(r"\w", each)
    ]
    return re.compile(rf"(?<!\S){either([_any_of([*sentences, *_LABELS]), *conjunctions])}")


def _messages() -> list[str]:
    return forks.late_import("fortunebook.language.template").saved_messages()


@speaking(ENGLISH)
def _is_prose(text: str) -> bool:
    """A sentence or a clause, and none that a player might write for a move: "Bank {card}."."""
    literals = " ".join(literal for literal, _ in words.pieces(text, ENGLISH))
    is_whole = words.has_full_stop(text) or len(literals.split()) >= _LEAST_OF_A_CLAUSE
    return is_whole and "?" in letters_of(symbols_of(line_of(0, literals).tokens))
