"""Parses JSON and YAML files, within limits."""

import json
from pathlib import Path
from typing import Any

import yaml

from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits, notices, yaml_advice, yaml_refusals, yaml_values
from fortunebook.plumbing.yaml_values import NO_BREAK, Keys

# PyYAML lets Python's own errors through for a bad date or a misused tag.
_YAML_ERRORS = (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError)


def _too_deep(path: Path) -> InputError:
    return InputError(
        f"{path} is nested more than {limits.MAX_NESTING} deep. Is it the right file?"
    )


def load_json(path: Path) -> Any:
    try:
        return json.loads(files.read_text(path, limits.MAX_BOOK_FILE_BYTES))
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError as error:
        advice = "Give the .json file that `make` wrote."
        raise InputError(f"{path} is not valid JSON: {error}. {advice}") from None


class _Loader(yaml.SafeLoader):
    """Refuses a key that is given twice, of which YAML would silently keep the last."""

    def check_printable(self, data: str) -> None:
        """Control characters are left to the schemas, as they are in JSON and in options."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = []  # not a set, since YAML allows a list as a key
        for key, _ in node.value:
            if key.value in seen:
                raise yaml_refusals.RepeatedKey(
                    problem=f"{key.value} is given twice", problem_mark=key.start_mark
                )
            seen.append(key.value)
        return super().construct_mapping(node, deep)


class _TextLoader(_Loader):
    """Leaves every value as it was typed: YAML would make a number of 007, and false of No."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        initial: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for initial, resolvers in _Loader.yaml_implicit_resolvers.items()
    }


def load_yaml(path: Path, example: str, keys: Keys | None = None, as_text: bool = False) -> Any:
    """`example` is the command that prints a sound file of this kind.

    Every value means what YAML says. Where its writer will have meant more, there is a warning.
    """
    keys = keys or Keys()
    saved = files.read_text(path, limits.MAX_YAML_BYTES)
    typed = saved.replace("\r\n", "\n").replace("\r", "\n").expandtabs(2)
    text = typed.replace(NO_BREAK, " ")  # YAML takes neither this nor a tab as indentation
    loader = _TextLoader if as_text else _Loader
    try:
        _check_yaml_limits(text, path)
        values = list(yaml_values.values(text, yaml.compose(text, loader)))
        texts = [value for value in values if value.key in keys.texts]
        data = yaml.load(yaml_values.with_no_breaks(text, typed, texts), loader)
    except _YAML_ERRORS as error:
        message = yaml_refusals.with_a_repair(path, text, error, keys, _error_in)
        raise InputError(message or yaml_refusals.in_general(path, saved, error, example)) from None

    aliases = {
        each.anchor for each in yaml.parse(text, loader) if isinstance(each, yaml.AliasEvent)
    }
    for value in values:
        if doubt := yaml_advice.doubt(value, keys, aliases):
            notices.warn(f"{path}, line {value.node.start_mark.line + 1}: {doubt}")
    return data


def _error_in(text: str, path: Path) -> Exception | None:
    try:
        _check_yaml_limits(text, path)
        yaml.load(text, _TextLoader)
    except _YAML_ERRORS as error:
        return error
    return None


def _check_yaml_limits(text: str, path: Path) -> None:
    """Refuse a file that would take too much stack or memory, before any of it is built."""
    depth = 0
    aliases = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
        if depth > limits.MAX_NESTING:
            raise _too_deep(path)
        if aliases > limits.MAX_YAML_ALIASES:
            most = limits.MAX_YAML_ALIASES
            raise InputError(f"{path} has more than {most} aliases. Write the values out.")
