"""Sets a user's own text. It has no markup, and gets the quotes and dashes of print.

`what` names the text at the start of an error message: "The title", for example.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator

from fortunebook.errors import InputError
from fortunebook.typeset.engine import fonts, punctuation
from fortunebook.typeset.engine.boxes import Box, Style, Text, stack
from fortunebook.typeset.engine.punctuation import NO_BREAK_SPACE, SOFT_HYPHEN
from fortunebook.typeset.engine.text import Word, divided_to_fit, lines, word
from fortunebook.typeset.engine.theme import BOLD, Theme

_SPACES = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")  # those at which a line may break
_BREAK = re.compile(f"({_SPACES.pattern}|{SOFT_HYPHEN})")
DISPLAY_LEADING = 1.16  # large type needs less space between its lines than prose does
_SHRINK_STEP = 2  # points


def printable(theme: Theme, text: str, style: Style, what: str) -> Text:
    """A whole text, with the quotes and dashes of print."""
    return verbatim(theme, punctuation.for_print(text), style, what)


def verbatim(theme: Theme, text: str, style: Style, what: str) -> Text:
    """In this style, or in another of the layout's fonts if its own lacks a character."""
    text = punctuation.with_stand_ins(unicodedata.normalize("NFC", text))
    _refuse_combining_marks(text, what)
    candidates = [style.font, theme.font("bold"), theme.font("label_bold")]
    inked = _BREAK.sub("", text)
    for font in candidates:
        if font.has(inked):
            return Text(text, style._replace(font=font))
    best = max(candidates, key=lambda font: sum(font.has(character) for character in inked))
    lacking = [fonts.describe(each) for each in dict.fromkeys(inked) if not best.has(each)]
    raise InputError(
        f"{what} has characters that the fonts lack: {', '.join(lacking)}. Leave them out, or use "
        "a layout that names a font which has them."
    )


def _refuse_combining_marks(text: str, what: str) -> None:
    """An accent that is a character of its own would be drawn beside its letter."""
    previous = ""
    for character in text:
        if unicodedata.category(character).startswith("M"):
            raise InputError(
                f"{what} has the mark {fonts.describe(character)}, which the fonts cannot place on "
                f"{previous!r}. Leave it out, or use a letter that comes with its accent."
            )
        previous = character


def words(runs: Iterable[Text], width: float = math.inf, is_prose: bool = False) -> Iterator[Word]:
    """The words of printable texts. One wider than `width` is cut up, in prose by syllables.

    A word may span several runs, as when only its start is bold.
    """
    found = _whole_words(runs)
    for each in divided_to_fit(found, width) if is_prose else found:
        yield from _cut_to_fit(each, width)


def _whole_words(runs: Iterable[Text]) -> Iterator[Word]:
    pieces: list[Text] = []
    for run in runs:
        for token in _BREAK.split(run.text):
            if _BREAK.fullmatch(token):
                if pieces:
                    yield word(*pieces)._replace(hyphen="-" if token == SOFT_HYPHEN else None)
                pieces = []
            elif token:
                pieces.append(Text(token, run.style))
    if pieces:
        yield word(*pieces)


def _cut_to_fit(whole: Word, width: float) -> Iterator[Word]:
    """One word or, if it is wider than `width`, parts of it.

    A part ends at a no-break space if it has one, and otherwise between any two letters.
    """
    if whole.width <= width:
        yield whole
        return

    pieces = [piece for piece in whole.pieces if isinstance(piece, Text)]
    letters = [Text(letter, piece.style) for piece in pieces for letter in piece.text]
    part: list[Text] = []
    used = 0.0
    for letter in letters:
        part.append(letter)
        used += letter.width
        while len(part) > 1 and used > width:
            line, part = _split_at_last_space(part)
            yield word(*line)
            used = sum(each.width for each in part)
    if part:
        yield word(*part)._replace(hyphen=whole.hyphen)


def _split_at_last_space(letters: list[Text]) -> tuple[list[Text], list[Text]]:
    """The letters before the last no-break space and after it; or else the last one apart."""
    for at in range(len(letters) - 1, 0, -1):
        if letters[at].text == NO_BREAK_SPACE:
            return letters[:at], letters[at + 1 :]
    return letters[:-1], letters[-1:]


def rows(theme: Theme, text: str, style: Style, what: str, width: float) -> list[Box]:
    """Its lines, broken where it breaks them and where they are full."""
    return verbatim_rows(theme, punctuation.for_print(text), style, what, width)


def verbatim_rows(theme: Theme, text: str, style: Style, what: str, width: float) -> list[Box]:
    """The same for a text that a reader may have to type, such as a seed."""
    found = []
    for typed_line in text.splitlines():
        run = verbatim(theme, typed_line, style, what)
        found += lines(theme, words([run], width), style, width) or [Box(0, theme.space)]
    return found


def fitted(theme: Theme, text: str, style: Style, what: str, room: Box, align: float) -> Box:
    """A display text, as large as fits. Words are cut only when no size would hold them."""
    has_digits = any(character.isdigit() for character in text)
    if has_digits and style.font is theme.font("display"):
        style = theme.variant(style, BOLD)  # a display font's 11 can read as II
    text, style = printable(theme, text, style, what)
    least_size = min(style.size, theme.style("text", "text").size)
    while True:
        run = Text(text, style)
        wrapped = lines(theme, words([run], room.width), style, room.width)
        for line in wrapped:
            line.height = DISPLAY_LEADING * style.size
        box = stack(wrapped, align=align)
        is_uncut = all(each.width <= room.width for each in words([run]))
        if style.size <= least_size or (is_uncut and box.height <= room.height):
            return box
        style = style._replace(size=max(least_size, style.size - _SHRINK_STEP))


def on_one_line(theme: Theme, text: str, style: Style, what: str) -> Box:
    return shortened(theme, text, style, what, math.inf)


def shortened(theme: Theme, text: str, style: Style, what: str, width: float, end: str = "") -> Box:
    """One line. If it is too long, `text` is cut short with an ellipsis, but `end` is kept."""
    both = printable(theme, f"{text}\n{end}", style, what)  # together, so that they share a font
    parts = both.text.rsplit("\n", 1)
    text, end = (_SPACES.sub(" ", part).replace(SOFT_HYPHEN, "") for part in parts)
    style = both.style
    while len(text) > 1 and style.width(text + end) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return stack(lines(theme, [word(Text(text + end, style))], style))
