"""Warnings of valid YAML that does not mean what its writer did, each with its cure."""

import re
from collections.abc import Collection

from fortunebook.plumbing.yaml_values import Keys, Value

CURLY_QUOTED = re.compile(r"[“”„‘’](?P<inside>[^“”„]*)[“”‘’]")
CURLY_QUOTES = "YAML knows only straight quotes"
# A comment has a space after its #, or stands well apart. "#2" and "# 2" are numbers.
_CUT_AT_HASH = re.compile(r" +#\d| #[^\s#]| # \d+\b")
REAL_COMMENT = re.compile(r"  +# .*| # \D.*")
_COMMENT_ON_ITS_OWN_LINE = re.compile(r"\n +(#+ .*)")
_BLANK_LINE = re.compile(r"\S *\n *\n\s*\S")
_ANCHOR = re.compile(r"&([\w-]+)")
_PATH_WITH_AN_ESCAPE = re.compile(r'"[\w./: -]*(\\\w[\w -]*)+\.[a-zA-Z]{2,8}"')
_WORDS_AFTER_A_COMMA = re.compile(r"(,[^,:{}\[\]#]*[^\s,:{}\[\]#])+(?= *[,}])")
_IDS_OR_FILES = re.compile(r"\w+[-.][\w./-]+(, *\w+[-.][\w./-]+)+")
_LONGEST_SHOWN = 70  # characters of a text in a message


def doubt(value: Value, keys: Keys, aliases: Collection[str | None]) -> str | None:
    """The warning that a value of a valid file deserves, if any. `aliases` are the file's own."""
    key = value.key
    typed = value.typed
    is_bare = value.node.style is None
    if is_bare and (curly := CURLY_QUOTED.fullmatch(typed)):
        return (
            f"{CURLY_QUOTES}, so the curly ones are part of {key}. To drop them, write "
            f"{as_entry(key, curly['inside'])}. To keep them, put straight ones around them."
        )
    with_its_tail = typed + _cut_off_by_a_comma(value)
    if key in keys.lists and is_bare and _IDS_OR_FILES.fullmatch(with_its_tail):
        return f"a list needs brackets: {key}: [{_short(with_its_tail)}]"
    if keys.is_free_text(key) and (loss := _loss(value, aliases)):
        return loss
    if key in keys.markdown and _loses_its_lines(value):
        return (
            f"YAML runs the paragraphs of {key} together, and drops a line that starts with #. "
            f"Write `{key}: |`, with the text indented on the lines below."
        )
    if key in keys.optional and not typed and ":" in value.before:
        return f"{key} has no value, so it counts as left out. Give it one, or take the key out."
    return None


def _loss(value: Value, aliases: Collection[str | None]) -> str | None:
    """How a free text has lost some of its characters."""
    key = value.key
    typed = value.typed
    if value.node.style == '"' and _PATH_WITH_AN_ESCAPE.fullmatch(typed):
        return (
            f"in double quotes, a backslash starts an escape. Write {as_entry(key, typed[1:-1])}."
        )
    if value.node.style is not None:
        return None

    anchor = _ANCHOR.match(typed)
    if _CUT_AT_HASH.match(value.after):
        cause = "YAML takes a # and all after it for a comment"
        typed += REAL_COMMENT.sub("", value.after)
    elif tail := _cut_off_by_a_comma(value):
        cause = "within { }, a comma ends a value"
        typed += tail
    elif anchor and anchor[1] not in aliases:
        cause = f"YAML takes {anchor[0]} for a label"
    elif typed.partition(" ")[0] == "!":
        cause = "YAML takes a ! at the start for a tag"
    elif typed and value.node.tag.endswith(":null"):
        cause = f"YAML takes {typed} for no value"
    else:
        return None
    is_empty = value.node.tag.endswith(":null")
    result = "is left out" if is_empty else f"is read as {in_quotes(_short(value.node.value))}"
    return f"{cause}, so {key} {result}. To keep it whole, add quotes: {as_entry(key, typed)}"


def _cut_off_by_a_comma(value: Value) -> str:
    """In `{title: Rain, Wind, count: 2}`, this is ", Wind"."""
    found = _WORDS_AFTER_A_COMMA.match(value.after) if value.in_braces else None
    return found[0] if found else ""


def _loses_its_lines(value: Value) -> bool:
    if value.node.style is None and _COMMENT_ON_ITS_OWN_LINE.search(value.before):
        return True
    is_folded = value.node.style != "|" and "\n\n" not in value.node.value.strip()
    return is_folded and _BLANK_LINE.search(value.typed) is not None


def as_entry(key: str, text: str) -> str:
    """A key and its text as they should be typed."""
    text = " ".join(text.split())
    if curly := CURLY_QUOTED.fullmatch(text):
        text = curly["inside"]
    return f"{key}: {in_quotes(_short(text))}"


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _short(text: str) -> str:
    """A long text keeps its two ends, which is where the quotes go."""
    if len(text) <= _LONGEST_SHOWN:
        return text
    half = _LONGEST_SHOWN // 2
    return f"{text[:half]}…{text[-half:]}"
