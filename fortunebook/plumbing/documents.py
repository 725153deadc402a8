"""Parses JSON and YAML files, within limits."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from fortunebook.errors import InputError, listing
from fortunebook.plumbing import files, limits, notices
from fortunebook.plumbing.yaml_warnings import Keys, Value, short, warning_for

# PyYAML lets Python's own errors through for a bad date or a misused tag.
_YAML_ERRORS = (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError)
_NO_BREAK = "\N{NO-BREAK SPACE}"
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as PyYAML counts lines
# The spaces that give Markdown its shape: at a line's ends, and after a heading's or item's mark.
_SHAPING_SPACES = re.compile(r"^\s*((#+|[-*+]|\d+[.)])\s+)?|(?<!\s)\s+$", re.MULTILINE)


def _too_deep(path: Path) -> InputError:
    return InputError(
        f"{path} is nested more than {limits.MAX_NESTING} deep. Is it the right file?"
    )


def load_json(path: Path) -> Any:
    def with_repeats_named(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        """Of a key that is given twice, JSON keeps the last."""
        kept = dict(pairs)
        if len(kept) < len(pairs):
            for key in (key for key, value in pairs if value not in (None, kept[key])):
                notices.warn(f"{path}: {key!r:.40} is given twice, and only the last counts.")
        return kept

    try:
        text = files.read_text(path, limits.MAX_BOOK_FILE_BYTES)
        return json.loads(text, object_pairs_hook=with_repeats_named)
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError as error:
        advice = "Give the .json file that `make` wrote."
        raise InputError(f"{path} is not valid JSON: {error}. {advice}") from None


def load_yaml(path: Path, example: str, keys: Keys, as_text: bool = False) -> Any:
    """`example` is the command that prints a sound file of this kind.

    Every value means what YAML says. Where its writer will have meant more, there is a warning.
    """
    saved = files.read_text(path, limits.MAX_YAML_BYTES)
    text = saved.replace("\r\n", "\n").replace("\r", "\n").expandtabs(2)  # YAML indents with no tab
    if " " not in text:  # an editor has turned every space, and nobody meant it
        text = _with_plain_spaces(text)
    loader = (_TextLoader if as_text else _Loader)(text, path, keys)
    try:
        data = loader.get_single_data()
    except _YAML_ERRORS as error:
        raise InputError(_not_valid(path, text, error, example)) from None

    plain = _with_plain_spaces(text)
    for value in loader.values:
        if warning := warning_for(value, plain, keys, value.node in loader.aliased):
            notices.warn(f"{path}, line {value.node.start_mark.line + 1}: {warning}")
    return data


def _not_valid(path: Path, text: str, error: Exception, example: str) -> str:
    """PyYAML's own words, the lines that it marks, and the likeliest cures."""
    cure = (
        "Put a text in straight quotes if it has a colon or a #, or starts with punctuation. "
        "A text of several lines needs a | after its key. Indent with spaces, put one after each "
        f"key's colon, and compare the file with `{example}`."
    )
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return f"{path} is not valid YAML: {error}. {cure}"
    problem = ", ".join(part for part in (error.context, error.problem) if part)
    at = error.problem_mark.line
    suspects = {at - 1, at}  # PyYAML may meet a fault only on the next line
    if error.context_mark:
        suspects.add(error.context_mark.line)
    shown = [
        f"line {index + 1}: {short(line)}"
        for index, line in enumerate(_LINE_BREAK.split(text))
        if index in suspects and line
    ]
    heading = f"{path}, line {at + 1} is not valid YAML: {problem}."
    return f"{listing(heading, shown)}\n{cure}"


def _with_plain_spaces(text: str) -> str:
    return text.replace(_NO_BREAK, " ")


class _Loader(yaml.SafeLoader):
    """Keeps a file within our limits, and lists its values with the marks of where they stand."""

    def __init__(self, text: str, path: Path, keys: Keys) -> None:
        super().__init__(text)
        self.values: list[Value] = []
        self.aliased: list[yaml.Node] = []  # once for each alias
        self._path = path
        self._keys = keys
        self._keys_above: list[str] = []  # one for each node that is being composed

    def check_printable(self, data: str) -> None:
        """Control characters are left to the schemas, as they are in JSON and in options."""

    def peek(self, index: int = 0) -> str:
        """To YAML's syntax, a no-break space is a space. Within a value it stays as typed."""
        return _with_plain_spaces(super().peek(index))

    def compose_node(self, parent: Any, index: Any) -> Any:
        """`index` is a key's node, an item's number, or None for the root and for a key itself."""
        if self.check_event(yaml.AliasEvent):
            return self._compose_alias(parent, index)
        if len(self._keys_above) > limits.MAX_NESTING:
            raise _too_deep(self._path)
        key = ""
        if isinstance(index, yaml.ScalarNode):
            key = index.value
        elif isinstance(index, int):
            key = self._keys_above[-1]
        self._keys_above.append(key)
        node = super().compose_node(parent, index)
        self._keys_above.pop()
        if isinstance(node, yaml.ScalarNode):
            node.value = self._with_its_spaces(key, node)
            self.values.append(Value.of(key, node, parent, index))
        return node

    def _compose_alias(self, parent: Any, index: Any) -> Any:
        node: Any = super().compose_node(parent, index)
        self.aliased.append(node)
        if len(self.aliased) > limits.MAX_YAML_ALIASES:
            most = limits.MAX_YAML_ALIASES
            raise InputError(f"{self._path} has more than {most} aliases. Write the values out.")
        return node

    def _with_its_spaces(self, key: str, node: yaml.ScalarNode) -> str:
        """No-break spaces are kept only between the words of a text that is printed."""
        if key not in self._keys.texts:
            return _with_plain_spaces(node.value)
        if node.style in ("|", ">"):
            return _SHAPING_SPACES.sub(lambda found: _with_plain_spaces(found[0]), node.value)
        return node.value

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        """Refuses a key that is given twice, of which YAML would silently keep the last."""
        seen = []  # not a set, since YAML allows a list as a key
        for key, _ in node.value:
            if key.value in seen:
                raise InputError(
                    f"{self._path}, line {key.start_mark.line + 1}: {key.value} is given twice. "
                    "Keep one or, if it starts the next item of a list, put a - before it."
                )
            seen.append(key.value)
        return super().construct_mapping(node, deep)


class _TextLoader(_Loader):
    """Leaves every value as it was typed: YAML would make a number of 007, and false of No."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        initial: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for initial, resolvers in _Loader.yaml_implicit_resolvers.items()
    }
