"""Words for a file that is not valid YAML: the cause, and how to write the line."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import yaml

from fortunebook.plumbing.yaml_advice import (
    CURLY_QUOTED,
    CURLY_QUOTES,
    REAL_COMMENT,
    as_entry,
    in_quotes,
)
from fortunebook.plumbing.yaml_values import Keys

_ENTRY_IN_BRACES = re.compile(
    r"[{,] *(?P<key>\w+): +(?P<text>\S.*?)(?=, *\w+:| *}[\]}, ]*($|[{#]))"
)
_ENTRY_ON_A_LINE = re.compile(r"[ -]*(?P<key>\w+): +(?P<text>\S.*)")
_KEY_AFTER_A_COMMA = re.compile(r", *(\w+): ")
_NO_SPACE_AFTER_COLON = re.compile(r"([ -]*\w+:)(\S.*)")
_LINES_TO_SUSPECT = 4  # PyYAML may read on for a while before it meets a fault
_LONGEST_SUSPECT = 2_000  # characters
_MOST_TRIALS = 6


class RepeatedKey(yaml.MarkedYAMLError):
    """A key is given twice."""


def in_general(path: Path, saved: str, error: Exception, example: str) -> str:
    """PyYAML's own words, and the likeliest cures. `saved` is the text with its tabs."""
    line = _line_of(error)
    where = str(path) if line is None else f"{path}, line {line + 1}"
    if isinstance(error, RepeatedKey):
        cure = "Keep one of the two or, if it starts the next item of a list, put a - before it."
    elif re.search(r"(?m)^ *\t", saved) and re.search(r"(?m)^ ", saved):
        cure = "The file is indented with both tabs and spaces. Use spaces alone."
    else:
        cure = (
            "Check the indentation, the brackets and the quotes. A text of several lines needs a | "
            "after its key."
        )
    problem = str(error)
    if isinstance(error, yaml.MarkedYAMLError):
        problem = ", ".join(part for part in (error.context, error.problem) if part)
    return f"{where} is not valid YAML: {problem}. {cure} Compare it with `{example}`."


def with_a_repair(
    path: Path,
    text: str,
    error: Exception,
    keys: Keys,
    error_in: Callable[[str, Path], Exception | None],
) -> str | None:
    """Advice that was tried, and got PyYAML past its error. None if no change to a line did."""
    failed_at = _line_of(error)
    if failed_at is None or isinstance(error, RepeatedKey):
        return None
    lines = text.split("\n")
    suspects = [
        *range(failed_at, failed_at - _LINES_TO_SUSPECT, -1),
        _line_of(error, "context_mark"),
    ]
    trials = (
        (at, mended, advice)
        for at in dict.fromkeys(suspects)
        if at is not None and 0 <= at < len(lines) and len(lines[at]) <= _LONGEST_SUSPECT
        for mended, advice in _repairs(lines[at], keys)
    )
    for at, mended, advice in islice(trials, _MOST_TRIALS):
        next_error = error_in("\n".join([*lines[:at], mended, *lines[at + 1 :]]), path)
        if next_error is None or (_line_of(next_error) or 0) > failed_at:
            return f"{path}, line {at + 1} is not valid YAML: {advice}"
    return None


def _line_of(error: Exception, mark: str = "problem_mark") -> int | None:
    """Counted from 0."""
    found = getattr(error, mark, None)
    return found.line if found else None


def _repairs(line: str, keys: Keys) -> Iterator[tuple[str, str]]:
    """Ways to write a line of an invalid file, each with its advice."""
    entries = [each for each in _ENTRY_IN_BRACES.finditer(line) if keys.is_free_text(each["key"])]
    whole = _ENTRY_ON_A_LINE.match(line)
    if whole and whole["text"][0] not in "[{":
        further_keys = _KEY_AFTER_A_COMMA.findall(whole["text"])
        if further_keys and (whole["key"] not in keys.texts or further_keys[0] in keys.optional):
            start = whole.start("key")
            yield f"{line[:start]}{whole['key']}: 0", "give each key a line of its own."
    if whole and keys.is_free_text(whole["key"]):
        entries.append(whole)
    for entry in entries:
        key = entry["key"]
        text = REAL_COMMENT.sub("", entry["text"]).rstrip()
        advice = _why_quotes(key, text, keys)
        if key in keys.markdown:
            advice += f"\nOr write `{key}: |`, with the text indented on the lines below."
        yield line[: entry.start("text")] + in_quotes(text) + line[entry.end("text") :], advice
    if cramped := _NO_SPACE_AFTER_COLON.match(line):
        yield f"{cramped[1]} {cramped[2]}", "a key needs a space after its colon. Add one."


def _why_quotes(key: str, text: str, keys: Keys) -> str:
    first = text[0]
    if CURLY_QUOTED.fullmatch(text):
        return f"{CURLY_QUOTES}. Write {as_entry(key, text)}"
    if first == text[-1] == '"' and text.count('"') == 2:
        return f"in double quotes, a backslash starts an escape. Write {as_entry(key, text[1:-1])}"
    if first == '"' and text.count('"') == 1:
        return f"the quotes of {key} are not closed. Write {as_entry(key, text[1:])}"
    if first == text[-1] == "'":
        return f"an apostrophe ends single quotes. Write {as_entry(key, text[1:-1])}"
    if first in "[{" and key in keys.lists:
        return f"the list of {key} has a fault. Close its brackets, and put odd names in quotes."
    if first in "'\"":
        cause = f"the {first} that starts {key} must also end it"
    elif first in "*&!@`%[]{}|>,?-":
        cause = f"YAML gives a meaning to the {first} that starts {key}"
    elif ": " in f"{text} ":
        cause = f"the colon within {key} would start another key"
    else:
        cause = f"YAML gives a meaning to the punctuation in {key}"
    return f"{cause}. Put the whole text in quotes: {as_entry(key, text)}"
