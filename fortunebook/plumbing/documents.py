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
        names = [key.value for key, _ in node.value]
        for at, (key, _) in enumerate(node.value):
            if key.value in names[:at]:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


class _TextLoader(_Loader):
    """Leaves every value as it was typed: YAML would make a number of 007, and false of No."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [each for each in resolvers if each[0].endswith((":null", ":merge"))]
        for first, resolvers in _Loader.yaml_implicit_resolvers.items()
    }


def load_yaml(path: Path, example: str, as_text: bool = False) -> Any:
    """`example` is the command that prints a sound file of this kind."""
    text = files.read_text(path, limits.MAX_YAML_BYTES).expandtabs(2).replace("\xa0", " ")
    try:
        depth = aliases = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > limits.MAX_NESTING:
                raise _too_deep(path)
            if aliases > limits.MAX_YAML_ALIASES:
                most = limits.MAX_YAML_ALIASES
                raise InputError(f"{path} has more than {most} aliases. Write the values out.")
        return yaml.load(text, _TextLoader if as_text else _Loader)
    except (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError) as error:
        # PyYAML lets Python's own errors through for a bad date or a misused tag.
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        where = f", line {mark.line + 1}" if mark else ""
        advice = f"Compare it with `{example}`."
        raise InputError(f"{path}{where} is not valid YAML: {problem}. {advice}") from None
