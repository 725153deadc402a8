"""Reads the Markdown that we set, and warns of the rest, which is printed as it was typed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, hr
from markdown_it.tree import SyntaxTreeNode

from fortunebook.english import listed, plural
from fortunebook.errors import InputError, listing
from fortunebook.plumbing import notices
from fortunebook.plumbing.limits import MAX_NESTING
from fortunebook.typeset.engine import punctuation

_RULES = ["heading", "lheading", "list", "hr", "emphasis", "escape", "entity", "newline"]
_TOKEN_LEVELS = 2 * MAX_NESTING  # a list takes two: its own, and its item's
# The settings that an editor of notes or of web pages keeps at the top of a file.
_HEADER = re.compile(
    r"""
    \s*(?:---|\+\+\+)[ \t]*\n
    (?:\#.*\n)*
    \w[\w -]*[:=].*\n                               # a key
    (?:(?:\w[\w -]*[:=].*|[ \t\#].*|-[ ].*|)\n)*?   # more keys, and what belongs to them
    (?:---|\+\+\+|\.\.\.)[ \t]*$
    """,
    re.VERBOSE | re.MULTILINE,
)
_ADDRESS_IN_ANGLES = re.compile(rf"<(?P<address>{punctuation.ADDRESS.pattern})>", re.VERBOSE)
_MARKER_AND_NO_BREAK = re.compile(r"(?m)^( *(?:#+|\*))\xa0")  # a slip of the Option key, on a Mac
# Markdown wants < and > around such a name, and few people know it.
_NAME_WITH_SPACES = re.compile(
    r"(?<!\\)(?P<start>!\[[^\[\]\n]*\]\( *)"
    r"(?P<name>[^\s<>\"][^<>\"\n\[\]]*?\.(png|jpe?g))(?=\)| +\")",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\\?([_*]|!(?=\[))")  # that starts emphasis, or a picture

# What we do not set, by its look. A backslash before it says that the marks are meant.
_UNSET = {
    "a table": r"^[^|\n]*\|.*\n(?=.*\|)[ |:]*-[ |:-]*$",
    "a block quote": r"^ *>",
    "code": r"^ *(```|~~~)(?s:.*?)(\1|\Z)|`[^`\n]+`",
    "HTML": r"(?<!\]\()<(/?[a-zA-Z][a-zA-Z\d-]*(\s[^<>]*)?/?>|!--)",  # not a path in ](<...>)
    "an image": r"!\[[^\[\]]*\]\(",
    "a link": r"(?<!!)\[[^\[\]]*\]\(|\[\[[^\[\]]+\]\]|^ *\[[^\[\]^\n]+\]: +\S+[./]",
    "strikethrough": r"~~[^~\s][^~]*~~",
    "a footnote": r"\[\^[\w-]+\]|\^\[",
    "a check box": r"^[ \t]*[-*+] +\[[ xX]\] ",
    "highlighting": r"(?<!=)==\w[^=\n]*==",
    "a formula": r"(?<!\$)\$\$(?!\$)",
    "a heading's attributes": r"^#.*\{[#.][\w-]+\} *$",
}
_INDENT_OF_CODE = ("    ", "\t")
_MOST_LINES_NAMED = 5


def read(text: str, what: str, with_pictures: bool) -> list[Any]:
    """The text's blocks, as markdown-it's nodes."""
    text = _without_header(text.replace("\r\n", "\n").replace("\r", "\n"), what)
    text = _MARKER_AND_NO_BREAK.sub(r"\1 ", text)
    text = _ADDRESS_IN_ANGLES.sub(r"\g<address>", text)
    to_parse = punctuation.VERBATIM.sub(_without_markup, text)
    if with_pictures:
        to_parse = _NAME_WITH_SPACES.sub(r"\g<start><\g<name>>", to_parse)
    tokens = _parser(with_pictures).parse(to_parse)
    inline = [child for token in tokens for child in token.children or ()]
    if any(token.level > _TOKEN_LEVELS for token in tokens + inline):
        raise InputError(f"{what} has lists or emphasis more than {MAX_NESTING} deep. Simplify it.")
    _warn_of_the_unset(text, tokens, what, with_pictures)
    if with_pictures:
        _warn_of_mistyped_pictures(tokens, what)
    return SyntaxTreeNode(tokens).children


def _without_header(text: str, what: str) -> str:
    """Blank lines take its place, so that the others keep their numbers."""
    header = _HEADER.match(text)
    if not header:
        return text
    breaks = header[0].count("\n")
    notices.tell(f"{what} has a header of settings, up to line {breaks + 1}. It is not printed.")
    return "\n" * breaks + text[header.end() :]


def _without_markup(verbatim: re.Match[str]) -> str:
    return _MARKUP.sub(r"\\\1", verbatim[0])


class _Parser(MarkdownIt):
    """A picture's path stays as it was typed, whatever it is: it is never taken for an address."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


def _parser(with_pictures: bool) -> MarkdownIt:
    """Without "text_join", each escape and entity stays a node of its own."""
    parser = _Parser("zero", {"maxNesting": 2 * _TOKEN_LEVELS})
    if with_pictures:
        parser.enable("image")
    parser.block.ruler.at("hr", _break, {"alt": ["paragraph", "list"]})
    return parser.enable(_RULES).disable("text_join")


def _break(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Markdown's own rule, except that a long row of underscores stays a line to write on."""
    if state.src.startswith("______", state.bMarks[line] + state.tShift[line]):
        return False
    return hr(state, line, end_line, silent)


def _warn_of_the_unset(text: str, tokens: list[Any], what: str, with_pictures: bool) -> None:
    lines_of: dict[str, list[int]] = defaultdict(list)
    for line, kind in sorted(set(_unset(text, tokens))):
        lines_of[kind].append(line + 1)
    if with_pictures:
        lines_of.pop("an image", None)
    if lines_of:
        heading = (
            f"{what} has Markdown that is not set, but printed as plain text with its marks. "
            "Rewrite it as paragraphs, headings, emphasis or lists:"
        )
        notices.warn(listing(heading, [f"{kind}, {_at(at)}" for kind, at in lines_of.items()]))


def _warn_of_mistyped_pictures(tokens: list[Any], what: str) -> None:
    """Each is named by the line on which its paragraph starts."""
    lines = [
        token.map[0] + 1
        for token in tokens
        if any(child.type == "text" and "![" in child.content for child in token.children or ())
    ]
    if lines:
        notices.warn(
            f"{what} has a ![ that starts no picture, from {_at(lines)}, so it is printed as "
            "typed. Write a PNG or JPEG picture like ![A deck](deck.png)."
        )


def _at(lines: list[int]) -> str:
    names = [str(line) for line in lines[:_MOST_LINES_NAMED]]
    if len(lines) > _MOST_LINES_NAMED:
        names.append(f"{len(lines) - _MOST_LINES_NAMED} more")
    return f"{plural(len(lines), 'line', 'lines')} {listed(names)}"


def _unset(text: str, tokens: list[Any]) -> Iterator[tuple[int, str]]:
    """Each thing that fuller Markdown would set, after its line, which counts from 0."""
    for kind, look in _UNSET.items():
        for found in re.finditer(rf"(?<!\\)(?:{look})", text, re.MULTILINE):
            yield text.count("\n", 0, found.start()), kind
    lines = text.split("\n")
    for token in tokens:
        is_in_no_list = token.type == "paragraph_open" and token.level == 0
        if is_in_no_list and lines[token.map[0]].startswith(_INDENT_OF_CODE):
            yield token.map[0], "indented code"
