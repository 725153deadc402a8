"""The values of a YAML file, each beside what was typed for it, as PyYAML's marks show."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import yaml

NO_BREAK = "\N{NO-BREAK SPACE}"
_MARKER = r"(?:(?:#+|[-*+]|\d+[.)])\s+)?"  # of a heading or an item, in Markdown
# The spaces that give a text its shape, and so must be plain ones.
_SHAPING = re.compile(
    "|".join(
        [
            r"\A[&!]\S*\s+",  # after an anchor or a tag
            rf"\A[|>].*\s*{_MARKER}",  # at the head of a block
            rf"(?<!\s)\s*[\n\x85\u2028\u2029]\s*{_MARKER}",  # around a line break
            r"(?<=\\)\xa0",  # in an escape
        ]
    )
)


class Keys(NamedTuple):
    """What the keys of one kind of file hold."""

    texts: Collection[str] = ()  # words that are printed
    markdown: Collection[str] = ()  # those of the texts that have paragraphs
    names: Collection[str] = ()  # other words of the user's choice, such as paths
    lists: Collection[str] = ()  # those of the names that may be several
    optional: Collection[str] = ()  # with no value, they are as if left out

    def is_free_text(self, key: str) -> bool:
        return key in self.texts or key in self.names


class Value(NamedTuple):
    key: str  # for an item of a list, that of the list
    node: yaml.ScalarNode
    before: str  # all that stands between its key and it
    typed: str  # with its quotes, its anchor and its tag
    after: str  # the rest of its last line
    in_braces: bool


def values(text: str, root: yaml.Node | None) -> Iterator[Value]:
    """The scalars under a text's root, in their order. One that an alias repeats comes once."""
    seen = set()

    def under(node: yaml.Node, key: str, key_end: int, in_braces: bool) -> Iterator[Value]:
        if node in seen:
            return
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            for name, child in node.value:
                if isinstance(name, yaml.ScalarNode):
                    yield from under(child, name.value, name.end_mark.index, bool(node.flow_style))
        elif isinstance(node, yaml.SequenceNode):
            for child in node.value:
                yield from under(child, key, child.start_mark.index, in_braces=False)
        elif isinstance(node, yaml.ScalarNode):
            start = node.start_mark.index
            end = node.end_mark.index
            after = text[end:].partition("\n")[0]
            yield Value(key, node, text[key_end:start], text[start:end], after, in_braces)

    if root is not None:
        yield from under(root, key="", key_end=0, in_braces=False)


def with_no_breaks(text: str, typed: str, texts: Iterable[Value]) -> str:
    """`text` is `typed` with plain spaces. Between the words of `texts`, it gets its own back."""
    if " " not in typed:  # an editor has turned every space, and nobody meant it
        return text
    characters = list(text)
    for value in texts:
        span = slice(value.node.start_mark.index, value.node.end_mark.index)
        characters[span] = _SHAPING.sub(lambda found: found[0].replace(NO_BREAK, " "), typed[span])
    return "".join(characters)
