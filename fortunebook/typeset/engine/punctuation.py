"""The quotes and dashes of print. Our own text lacks only its apostrophes, and a user's all."""

import re
from collections.abc import Sequence

ADDRESS = re.compile(
    r"""
    (?<![^\W_])                                   # at the start of a word
    (?: https?:// | www\. | mailto: | @(?=\w)
      | [^\W_][\w.+-]{0,63} (?: @[\w-]+\. | \.(?:com|org|net)\b | \.[a-z]{2,}/ ) )
    [^\s<>"“”*`]* (?<![_.,;:!?')\]])              # the sentence's own punctuation is no part of it
    """,
    re.VERBOSE,
)
_CODE = r"```[^`]+```|(?<!\\)`[^`\n]+`"
_HTML_TAG = r"</?[a-zA-Z!][^<>\n]*>"
_RULE_OF_A_TABLE = r"\|[ :|-]+\|"
# What a reader may have to type, and markup that is printed as it stands.
VERBATIM = re.compile(f"{ADDRESS.pattern}|{_CODE}|{_HTML_TAG}|{_RULE_OF_A_TABLE}", re.VERBOSE)

_MARK = re.compile(r"""["“”']|-+""")
_BEFORE_AN_OPENING = "([{/-–—“‘"
_AFTER_A_CLOSING = ",;:!?)]}"
_ELISION = re.compile(r"(?i)n'|(\d\ds?|tis|twas|twere|twill|til|em|bout)\b(?!')")
_LONGEST_ELISION = 6  # with the character after it
_DASHES = {"--": "–", "---": "—"}
_MASK = "\0"  # no text has it

# Characters that fonts often lack, and what serves as well.
_STAND_INS = str.maketrans(
    {
        "\N{FIGURE SPACE}": "\N{NO-BREAK SPACE}",
        "\N{NARROW NO-BREAK SPACE}": "\N{NO-BREAK SPACE}",
        "\N{NON-BREAKING HYPHEN}": "-",  # we break no line at a hyphen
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


def curled(text: str) -> str:
    """Our own text, with the apostrophes of print. Its messages have straight ones."""
    return text.replace("'", "’")


def with_stand_ins(text: str) -> str:
    return text.translate(_STAND_INS)


def for_print(text: str) -> str:
    """The text "It's -- or 'twas -- mine" becomes “It’s – or ’twas – mine”."""
    return "".join(_characters(text))


def pieces_for_print(pieces: Sequence[tuple[str, bool]]) -> list[str]:
    """The parts of a paragraph, each given with whether it is to stay as it is.

    They are taken together, since a quote may open in one and close in another.
    """
    masked = [_MARK.sub(_masked, text) if is_literal else text for text, is_literal in pieces]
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
    printed = list(text)
    is_quoting = False
    for mark in _MARK.finditer(VERBATIM.sub(_masked, text)):
        start, end = mark.span()
        before = (printed[start - 1] or text[start - 1]) if start else " "
        after = text[end : end + _LONGEST_ELISION] or " "
        if mark[0] == "'":
            printed[start] = _single_quote(before, after)
        elif mark[0][0] != "-":
            if mark[0] == '"':
                printed[start] = _double_quote(before, after, is_quoting)
            is_quoting = printed[start] == "“"
        elif dash := _dash(mark[0], before, after):
            printed[start:end] = [dash] + [""] * (end - start - 1)
    return printed


def _opens(before: str, after: str) -> bool:
    if after[0].isspace() or after[0] in _AFTER_A_CLOSING:
        return False
    return before.isspace() or before in _BEFORE_AN_OPENING


def _double_quote(before: str, after: str, is_quoting: bool) -> str:
    """The mark for inches, as in 6" by 9", stays straight."""
    if _opens(before, after):
        return "“"
    return '"' if before.isdigit() and not is_quoting else "”"


def _single_quote(before: str, after: str) -> str:
    """The mark for feet, as in 5'10, stays straight. That of '90s or 'tis is an apostrophe."""
    if before.isdigit() and after[0].isdigit():
        return "'"
    return "‘" if _opens(before, after) and not _ELISION.match(after) else "’"


def _dash(hyphens: str, before: str, after: str) -> str | None:
    """One hyphen is a dash only between spaces. Two that start a word are an option's: --seed."""
    if hyphens == "-":
        return "–" if before.isspace() and after[0].isspace() else None
    starts_a_word = before.isspace() or before in "([“‘"
    if hyphens == "--" and starts_a_word and after[0].islower():
        return None
    return _DASHES.get(hyphens)
