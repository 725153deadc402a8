"""The quotes, dashes and spaces of print, in the book's language.

Our own text lacks only its apostrophes and no-break spaces. A user's lacks all of them.
"""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.language import Language, say_in, spoken

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
SOFT_HYPHEN = "\N{SOFT HYPHEN}"

ADDRESS = re.compile(
    r"""
    (?<![^\W_])                                   # at the start of a word
    (?: https?:// | www\. | mailto: | @(?=\w)
      | [^\W_][\w.+-]{0,63} (?: @[\w-]+\. | \.(?:com|org|net)\b | \.[a-z]{2,}/ ) )
    [^\s<>"“”«»*`]* (?<![_.,;:!?')\]])            # the sentence's own punctuation is no part of it
    """,
    re.VERBOSE,
)
_CODE = r"```[^`]+```|(?<!\\)`[^`\n]+`"
_HTML_TAG = r"</?[a-zA-Z!][^<>\n]*>"
_RULE_OF_A_TABLE = r"\|[ :|-]+\|"
# What a reader may have to type, and markup that is printed as it stands.
VERBATIM = re.compile(f"{ADDRESS.pattern}|{_CODE}|{_HTML_TAG}|{_RULE_OF_A_TABLE}", re.VERBOSE)

_MARK = re.compile(r"""["“”„«»']|-+""")
_CHANGEABLE = re.compile(rf"{_MARK.pattern}|[:;!?]")
_GAP = r"[^\S\n]*"
_APOSTROPHE = "’"
_BEFORE_AN_OPENING = "([{/-–—"  # or another opening quote
_SINGLE_CLOSING = re.compile(r"\S'(?!\w)")
_AFTER_A_CLOSING = ",;:!?)]}"
_ELISION = re.compile(r"(?i)n'|(\d\ds?|tis|twas|twere|twill|til|em|bout)\b(?!')")
_LONGEST_ELISION = 6  # with the character after it
_DASHES = {"--": "–", "---": "—"}
_MASK = "\0"  # no text has it

# Characters that fonts often lack, and what serves as well.
_STAND_INS = str.maketrans(
    {
        "\N{FIGURE SPACE}": NO_BREAK_SPACE,
        "\N{NARROW NO-BREAK SPACE}": NO_BREAK_SPACE,
        "\N{NON-BREAKING HYPHEN}": "-",
        # These have no ink, and come unseen with pasted text.
        "\N{LEFT-TO-RIGHT MARK}": "",
        "\N{VARIATION SELECTOR-15}": "",
        "\N{VARIATION SELECTOR-16}": "",
        "\N{WORD JOINER}": "",
        "\N{ZERO WIDTH NON-JOINER}": "",
        "\N{ZERO WIDTH SPACE}": "",
        "\N{ZERO WIDTH NO-BREAK SPACE}": "",
    }
)


class _Quotes(NamedTuple):
    opening: str
    closing: str
    are_spaced: bool  # from the words between them


class _Conventions(NamedTuple):
    outer: _Quotes
    inner: _Quotes
    gap: re.Pattern[str] | None  # finds where a no-break space belongs, with any spaces there


@functools.lru_cache(maxsize=8)
def _conventions(language: Language) -> _Conventions:
    # Translators: this and the next two are never printed. They show how to set what a publisher
    # types. Here, the marks for a straight "quote", with any spaces inside them.
    outer = _quotes(say_in("quotation marks", "“{text}”", text=_MASK))
    inner = _quotes(say_in("quotation marks inside others", "‘{text}’", text=_MASK))
    # Translators: put a space before each mark that takes one. It is set as a no-break space.
    sample = say_in("spaces before punctuation", "a: b; c! d?")

    gaps = []
    if marks := "".join(re.findall(r"\s([:;!?])", sample)):
        ends_a_word = rf"[{marks}]+(?![^\s.…*)\]”’»])"  # unlike the colon of 12:30
        gaps.append(rf"(?<=[^\s(\[*“‘{marks}]){_GAP}(?={ends_a_word})")
    for quotes in (outer, inner):
        if quotes.are_spaced:
            opening, closing = re.escape(quotes.opening), re.escape(quotes.closing)
            gaps.append(rf"(?<={opening})(?<!\w{opening}){_GAP}(?=\S)")
            gaps.append(rf"(?<=\S){_GAP}(?={closing}(?!\w))")
    return _Conventions(outer, inner, re.compile("|".join(gaps)) if gaps else None)


def _quotes(sample: str) -> _Quotes:
    before, _, after = sample.partition(_MASK)
    opening, closing = before.strip() or '"', after.strip() or '"'
    return _Quotes(opening, closing, are_spaced=before[-1:].isspace())


def curled(text: str) -> str:
    """Our own text, with the apostrophes and spaces of print."""
    text = text.replace("'", _APOSTROPHE)
    gap = _conventions(spoken()).gap
    return gap.sub(NO_BREAK_SPACE, text) if gap else text


def with_stand_ins(text: str) -> str:
    return text.translate(_STAND_INS)


def unmarked(text: str) -> str:
    """Our own text, where it has no markup and is never broken."""
    return with_stand_ins(curled(text)).replace(SOFT_HYPHEN, "")


def for_print(text: str) -> str:
    """The text "It's -- or 'twas -- mine" becomes “It’s – or ’twas – mine”."""
    (printed,) = pieces_for_print([(text, False)])
    return printed


def pieces_for_print(pieces: Sequence[tuple[str, bool]]) -> list[str]:
    """The parts of a paragraph, each given with whether it is to stay as it is.

    They are taken together, since a quote may open in one and close in another.
    """
    masked = [_CHANGEABLE.sub(_masked, text) if is_literal else text for text, is_literal in pieces]
    characters = _characters("".join(masked))
    texts = []
    start = 0
    for text, is_literal in pieces:
        end = start + len(text)
        texts.append(text if is_literal else "".join(characters[start:end]))
        start = end
    return texts


def _masked(found: re.Match[str]) -> str:
    return _MASK * len(found[0])


def _characters(text: str) -> list[str]:
    """What is printed for each character. For the later hyphens of a dash, that is nothing."""
    conventions = _conventions(spoken())
    printed = list(text)
    marks = list(VERBATIM.sub(_masked, text))  # the same, but for what is verbatim
    quoting = _Quoting(conventions, text)
    for mark in _MARK.finditer("".join(marks)):
        start, end = mark.span()
        before = (printed[start - 1] or text[start - 1]) if start else " "
        after = text[end : end + _LONGEST_ELISION] or " "
        if mark[0] == "'":
            printed[start] = quoting.single(before, after, end)
        elif mark[0][0] != "-":
            printed[start] = quoting.double(mark[0], before, after)
        elif dash := _dash(mark[0], before, after):
            printed[start:end] = [dash] + [""] * (end - start - 1)
        marks[start] = printed[start][0]

    for gap in conventions.gap.finditer("".join(marks)) if conventions.gap else ():
        start, end = gap.span()
        if gap[0]:
            printed[start:end] = [NO_BREAK_SPACE] + [""] * (end - start - 1)
        elif marks[start - 1] in (conventions.outer.opening, conventions.inner.opening):
            printed[start - 1] += NO_BREAK_SPACE  # with its mark: what follows may be literal
        else:
            printed[start] = NO_BREAK_SPACE + printed[start]
    return printed


class _Quoting:
    """Gives the mark to print for each quote of a text in turn, and knows which are open."""

    def __init__(self, conventions: _Conventions, text: str) -> None:
        self._outer = conventions.outer
        self._inner = conventions.inner
        self._text = text
        self._is_in_outer = False
        self._is_in_inner = False

    def double(self, typed: str, before: str, after: str) -> str:
        """Only a straight one changes. The mark for inches, as in 6" by 9", stays straight."""
        if typed != '"':
            self._is_in_outer = typed == self._outer.opening
            return typed
        was_in_outer = self._is_in_outer
        follows_an_elision = before == _APOSTROPHE and after[0].isalpha()  # l'"or"
        stands_apart = self._outer.are_spaced and before.isspace() and after[0].isspace()
        self._is_in_outer = self._opens(before, after) or (
            not was_in_outer and (follows_an_elision or stands_apart)
        )
        if self._is_in_outer:
            return self._outer.opening
        return typed if before.isdigit() and not was_in_outer else self._outer.closing

    def single(self, before: str, after: str, end: int) -> str:
        """The mark for feet, as in 5'10, stays straight. That of '90s or 'tis is an apostrophe."""
        if before.isdigit() and after[0].isdigit():
            return "'"
        if self._opens(before, after) and not _ELISION.match(after):
            # Where an apostrophe cannot pass for its end, a quote needs one: "so 'ne" has none.
            self._is_in_inner = end < self._last_closing or self._inner.closing == _APOSTROPHE
            return self._inner.opening if self._is_in_inner else _APOSTROPHE
        if self._is_in_inner and not after[0].isalnum():
            self._is_in_inner = False
            return self._inner.closing
        return _APOSTROPHE

    @functools.cached_property
    def _last_closing(self) -> int:
        return max((found.end() for found in _SINGLE_CLOSING.finditer(self._text)), default=0)

    def _opens(self, before: str, after: str) -> bool:
        if after[0].isspace() or after[0] in _AFTER_A_CLOSING:
            return False
        openings = (self._outer.opening, self._inner.opening)
        return before.isspace() or before in _BEFORE_AN_OPENING or before in openings


def _dash(hyphens: str, before: str, after: str) -> str | None:
    """One hyphen is a dash only between spaces. Two that start a word are an option's: --seed."""
    if hyphens == "-":
        return "–" if before.isspace() and after[0].isspace() else None
    starts_a_word = before.isspace() or before in "([“‘„‚«"
    if hyphens == "--" and starts_a_word and after[0].islower():
        return None
    return _DASHES.get(hyphens)
