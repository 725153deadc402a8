"""Names what a user's Markdown has that is not set, or is left out. Lines count from 0 here."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from markdown_it.token import Token

from fortunebook.english import listed, plural
from fortunebook.errors import listing
from fortunebook.plumbing import notices
from fortunebook.typeset.pages.markdown_extras import ATTRIBUTES

RULE_OF_PANDOCS_TABLE = r"^  -{3,}(?: +-{3,})+$|^  -{8,}$"

# What we do not set, by its look. A backslash before it says that the marks are meant.
_UNSET = {
    "a table": rf"^[^|\n]*\|.*\n(?=.*\|)[ |:]*-[ |:-]*$|^\+[-=:+]+\+$|{RULE_OF_PANDOCS_TABLE}",
    "code": r"^ *(```|~~~)(?s:.*?)(\1|\Z)|`[^`\n]+`",
    "strikethrough": r"~~[^~\s][^~]*~~",
    "a footnote": r"\[\^[\w-]+\]|\^\[",
    "a check box": r"^[ \t]*[-*+] +\[[ xX]\] ",
    "highlighting": r"(?<!=)==\w[^=\n]*==",
    "a formula": r"(?<!\$)\$\$(?!\$)|(?<![\w$])\$[^\s\d$](?:[^$\n]*[^\s$\\])?\$(?!\d)",
    "a list with letters": r"(?:\A|(?<=\n\n)) *(?:[a-zA-Z]\.  |\(?[a-z]\) |\(\d+\) )",
    "a definition": r"^: +\S",
    "a division": r"^:::",
}
# What is left in the text, once all that is well formed has been read.
_LEFT_OVER = {
    "a link that is mistyped, or has no address": (
        r"(?<!!)\[[^\[\]^]*\](\(|\[(?!\^))|\[\[[^\[\]]+\]\]|^\[[^\[\]^\n]+\]: +\S+[./]"
    ),
    "attributes in braces": rf"(?=\{{[^}}]*[a-z]){ATTRIBUTES.pattern}",
    "a superscript or subscript": r"(?<!\[)\^[^\s^\[]*[^\W_][^\s^\[]*\^",
}
_LOOKS_LEFT_OUT = {"smallcaps": "the small capitals of words", "mark": "the highlighting of words"}
_INDENT_OF_CODE = ("    ", "\t")
_MOST_LINES_NAMED = 5

_Found = Iterator[tuple[int, str]]  # each kind of thing, after its line


def warn(text: str, tokens: list[Token], env: dict[str, Any], what: str) -> None:
    """`env` is markdown-it's, once it has read the text."""
    unset = [*_by_look(text, _UNSET), *_indented_code(text, tokens)]
    mistyped = []
    for first, paragraph in _paragraphs(tokens):
        unset += _unread(paragraph, first)
        if any(token.type == "text" and "![" in token.content for token in paragraph):
            mistyped.append(first)
    if not env["with_pictures"]:
        unset += [(line, "an image") for line in mistyped]
    elif mistyped:
        notices.warn(
            f"{what} has a ![ that starts no picture, from {_at(mistyped)}, so it is printed as "
            "typed. Write a PNG or JPEG picture like ![A deck](deck.png)."
        )
    if unset:
        heading = (
            f"{what} has Markdown that is not set, but printed as plain text with its marks. "
            "Rewrite it as paragraphs, headings, emphasis, lists or quotes:"
        )
        notices.warn(listing(heading, _by_kind(unset)))
    if left_out := [*_left_out(tokens), *_unused_definitions(tokens, env)]:
        notices.tell(listing(f"{what} is printed without:", _by_kind(left_out)))


def _by_kind(found: Iterable[tuple[int, str]]) -> list[str]:
    lines_of: dict[str, list[int]] = defaultdict(list)
    for line, kind in sorted(set(found)):
        lines_of[kind].append(line)
    return [f"{kind}, {_at(lines)}" for kind, lines in lines_of.items()]


def _at(lines: list[int]) -> str:
    names = [str(line + 1) for line in lines[:_MOST_LINES_NAMED]]
    if len(lines) > _MOST_LINES_NAMED:
        names.append(f"{len(lines) - _MOST_LINES_NAMED} more")
    return f"{plural(len(lines), 'line', 'lines')} {listed(names)}"


def _by_look(text: str, looks: dict[str, str], first: int = 0) -> _Found:
    for kind, look in looks.items():
        for found in re.finditer(rf"(?<!\\)(?:{look})", text, re.MULTILINE):
            yield first + text.count("\n", 0, found.start()), kind


def _indented_code(text: str, tokens: list[Token]) -> _Found:
    lines = text.split("\n")
    for token in tokens:
        is_in_no_list = token.type == "paragraph_open" and token.level == 0
        if is_in_no_list and token.map and lines[token.map[0]].startswith(_INDENT_OF_CODE):
            yield token.map[0], "indented code"


def _paragraphs(tokens: list[Token]) -> list[tuple[int, list[Token]]]:
    """The tokens of each paragraph or heading, after its first line."""
    return [(token.map[0], token.children) for token in tokens if token.map and token.children]


def _unread(paragraph: list[Token], first: int) -> _Found:
    text = ""
    for token in paragraph:
        if token.type == "html_inline":
            yield first + text.count("\n"), "HTML"
        if token.type in ("softbreak", "hardbreak"):
            text += "\n"
        else:
            text += token.content if token.type == "text" else "\0"
    yield from _by_look(text, _LEFT_OVER, first)


def _left_out(tokens: list[Token]) -> _Found:
    """Each is named by the line on which its paragraph starts."""
    for first, paragraph in _paragraphs(tokens):
        for token in paragraph:
            if kind := token.meta.get("left_out"):
                yield first, kind
            for name in str(token.attrs.get("class", "")).split():
                if name in _LOOKS_LEFT_OUT:
                    yield first, _LOOKS_LEFT_OUT[name]


def _unused_definitions(tokens: list[Token], env: dict[str, Any]) -> _Found:
    used = {token.meta.get("label") for _, each in _paragraphs(tokens) for token in each}
    unused = [each for label, each in env.get("references", {}).items() if label not in used]
    for definition in unused + env.get("duplicate_refs", []):
        yield definition["map"][0], "a [name]: whose address no link or picture uses"
