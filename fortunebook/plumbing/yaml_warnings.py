"""Warnings of valid YAML that does not mean what its writer did, each with its cure."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

import yaml

_WORDS_AFTER_A_HASH = re.compile(r" +#.*")
_WORDS_AFTER_A_COMMA = re.compile(r"(,[^,:{}\[\]#]*[^\s,:{}\[\]#])+(?= *[,}])")
# A comment that is meant stands two spaces from a text. After a name, which seldom has a # of its
# own, one will do. "#2" is a number.
_COMMENT_AFTER_A_TEXT = re.compile(r"(?<=\S)  +#(?!\d).*")
_COMMENT_AFTER_A_NAME = re.compile(r"(?<=\S)(  +#| # )(?!\d).*")
# A line such as "#1 fan". A comment that is meant has a space after its #.
_LINE_AFTER_A_HASH = re.compile(r"\s*^(?P<indent> *)(?P<line>#\w.*)", re.MULTILINE)
_ANCHOR = re.compile(r"^&\S+\s*")
_CURLY_QUOTED = re.compile(r"[“”„‘’](?P<inside>[^“”„]*)[“”‘’]")
_PATH_WITH_AN_ESCAPE = re.compile(r'"[\w./: -]*(\\\w[\w -]*)+\.[a-zA-Z]{2,8}"')
_IDS_OR_FILES = re.compile(r"\w+[-.][\w./-]+(, *\w+[-.][\w./-]+)+")
_BLANK_LINE = re.compile(r"\S *\n *\n\s*\S")
_LONGEST_SHOWN = 70  # characters of a text in a message


class Keys(NamedTuple):
    """What the keys of one kind of file hold."""

    texts: Collection[str] = ()  # words that are printed
    markdown: Collection[str] = ()  # those of the texts that have paragraphs
    names: Collection[str] = ()  # other words of the user's choice, such as paths
    lists: Collection[str] = ()  # those of the names that may be several
    optional: Collection[str] = ()  # with no value, they are as if left out


class Value(NamedTuple):
    key: str  # for an item of a list, that of the list
    node: yaml.ScalarNode
    start: int  # in the file's text: just after its key, if it has one
    in_braces: bool
    key_column: int = 0

    @classmethod
    def of(cls, key: str, node: yaml.ScalarNode, parent: Any, index: Any) -> "Value":
        if isinstance(index, yaml.Node):
            return cls(
                key, node, index.end_mark.index, bool(parent.flow_style), index.start_mark.column
            )
        return cls(key, node, node.start_mark.index, in_braces=False)


def warning_for(value: Value, text: str, keys: Keys, is_aliased: bool) -> str | None:
    """The warning that a value in this text of a valid file deserves, if any."""
    key = value.key
    if key in keys.texts or key in keys.names:
        typed = _as_typed(value, text, keys)
        if is_aliased:
            typed = _ANCHOR.sub("", typed)
        if warning := _misreading(value, typed, keys):
            return warning
    if key in keys.texts and (line := _line_that_is_dropped(value, text)):
        return (
            f"YAML takes {_in_quotes(line)} for a comment, and leaves it out of {key}. To print "
            f"it, write `{key}: |`, with all its lines indented alike below. If it is a comment, "
            "put a space after its #."
        )
    if key in keys.optional and value.node.start_mark.index == value.node.end_mark.index:
        return f"{key} has no value, so it counts as left out. Give it one, or take the key out."
    return None


def _line_that_is_dropped(value: Value, text: str) -> str | None:
    """The line after a text's last, if it starts with a # and yet looks like more of that text."""
    if value.node.style in ("'", '"') or value.in_braces:
        return None
    found = _LINE_AFTER_A_HASH.match(text, value.node.end_mark.index)
    if not found:
        return None
    line = found["line"]
    is_under_the_key = len(found["indent"]) > value.key_column
    return line if is_under_the_key or (value.node.style and line[1].isdigit()) else None


def _misreading(value: Value, typed: str, keys: Keys) -> str | None:
    """How the words that YAML has read differ from those that were typed."""
    key = value.key
    read = "" if value.node.tag.endswith(":null") else value.node.value
    is_unquoted = value.node.style is None and not typed.startswith("!!")  # such a tag is meant
    loses_words = is_unquoted and read.split() != typed.split()
    is_folded = value.node.style != "|" and "\n\n" not in read.strip()
    loses_paragraphs = is_folded and _BLANK_LINE.search(typed)
    if key in keys.markdown and "\n" in typed and (loses_words or loses_paragraphs):
        return (
            f"YAML runs the paragraphs of {key} together, and drops a line that starts with #. "
            f"Write `{key}: |`, with the text indented on the lines below."
        )
    if key in keys.lists and _IDS_OR_FILES.fullmatch(typed):
        return f"a list needs brackets: {key}: [{short(typed)}]"
    if loses_words:
        result = f"as {_in_quotes(read)}" if read else "as left out"
        cure = "To keep it whole"
        if "#" in typed:
            cure = "If the rest is a comment, put two spaces before it. If not"
        return f"YAML reads {key} {result}. {cure}, add quotes: {key}: {_in_quotes(typed)}"
    if _PATH_WITH_AN_ESCAPE.fullmatch(typed):
        return f"in double quotes, a backslash starts an escape. Write {key}: '{typed[1:-1]}'"
    if curly := _CURLY_QUOTED.fullmatch(typed):
        return (
            f"YAML knows only straight quotes, so the curly ones are part of {key}. To drop them, "
            f"write {key}: {_in_quotes(curly['inside'])}. To keep them, add straight ones."
        )
    return None


def _as_typed(value: Value, text: str, keys: Keys) -> str:
    """What a person would take for the value: with what a # or a comma cut off, but no comment."""
    end = value.node.end_mark.index
    cut_off = _WORDS_AFTER_A_HASH.match(text, end)
    if value.in_braces:
        cut_off = cut_off or _WORDS_AFTER_A_COMMA.match(text, end)
    if cut_off and value.node.style is None:
        end = cut_off.end()
    comment = _COMMENT_AFTER_A_TEXT if value.key in keys.texts else _COMMENT_AFTER_A_NAME
    return comment.sub("", text[value.start : end]).strip().removeprefix(":").strip()


def _in_quotes(text: str) -> str:
    text = short(" ".join(text.split()))
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def short(text: str) -> str:
    """A long text keeps its two ends, which is where the quotes go."""
    if len(text) <= _LONGEST_SHOWN:
        return text
    half = _LONGEST_SHOWN // 2
    return f"{text[:half]}…{text[-half:]}"
