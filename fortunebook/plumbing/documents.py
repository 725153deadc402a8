"""Parses JSON and YAML files, within limits."""

import json
from pathlib import Path
from typing import Any

import yaml

from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits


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

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = []  # not a set, since YAML allows a list as a key
        for key, _ in node.value:
            if key.value in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.append(key.value)
        return super().construct_mapping(node, deep)


class _TextLoader(_Loader):
    """Leaves every value as it was typed: YAML would make a number of 007, and false of No."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        initial: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for initial, resolvers in _Loader.yaml_implicit_resolvers.items()
    }


def load_yaml(path: Path, example: str, as_text: bool = False) -> Any:
    """`example` is the command that prints a sound file of this kind."""
    text = files.read_text(path, limits.MAX_YAML_BYTES)
    text = text.expandtabs(2).replace("\xa0", " ")  # YAML takes neither as indentation
    try:
        _check_yaml_limits(text, path)
        return yaml.load(text, _TextLoader if as_text else _Loader)
    except (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError) as error:
        # PyYAML lets Python's own errors through for a bad date or a misused tag.
        problem = getattr(error, "problem", error)
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else str(path)
        raise InputError(
            f"{where} is not valid YAML: {problem}. Compare it with `{example}`."
        ) from None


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
