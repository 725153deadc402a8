"""The template has every message, and each is whole."""

import ast
import re

from fortunebook.language import PART, template
from fortunebook.resources import PACKAGE

# For each function, where its messages stand among its arguments
MESSAGES = {
    "say": slice(0, 1),
    "say_in": slice(1, 2),
    "say_plural": slice(0, 2),
}


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in MESSAGES:
                yield f"{path.name}:{node.lineno}", node, node.args[MESSAGES[node.func.id]]


def test_the_shipped_template_is_up_to_date():
    """If it is not, run `python -m fortunebook.language.template`."""
    assert template.TEMPLATE.read_bytes() == template.contents()


def test_no_message_is_glued_together_and_each_part_is_given():
    found = list(calls())
    assert len(found) > 400
    for where, call, messages in found:
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id.endswith("plural"):
            given.add("number")
        for message in messages:
            assert not isinstance(message, ast.JoinedStr | ast.BinOp | ast.Call), where
            if isinstance(message, ast.Constant) and None not in given:
                assert {part["name"].lower() for part in PART.finditer(message.value)} <= given, (
                    where
                )


def test_no_message_starts_or_ends_as_a_fragment_does():
    for message in template.extracted():
        for text in message.id if message.pluralizable else [message.id]:
            assert not re.search(r"^[ ,.;:]|[ ,;]$", text), text
