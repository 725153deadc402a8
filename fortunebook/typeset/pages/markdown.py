"""Sets a user's Markdown: paragraphs, headings, emphasis and lists. The rest is text."""

from collections.abc import Iterator
from typing import Any

from fortunebook.errors import InputError
from fortunebook.plumbing.limits import MAX_NESTING
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import lines
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

_RULES = ["heading", "lheading", "list", "emphasis", "escape", "newline"]


def parse(text: str, what: str) -> list[Any]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("zero", {"maxNesting": 4 * MAX_NESTING}).enable(_RULES)
    tokens = parser.parse(text)
    if any(
        each.level > 2 * MAX_NESTING
        for token in tokens
        for each in (token, *(token.children or ()))
    ):
        raise InputError(f"{what} has lists or emphasis more than {MAX_NESTING} deep. Simplify it.")
    return SyntaxTreeNode(tokens).children


def plain(node: Any) -> str:
    return "".join(map(plain, node.children)) if node.children else node.content or " "


def blocks(theme: Theme, nodes: list[Any], what: str, width: float) -> Iterator[Block]:
    for node in nodes:
        if node.type == "heading":
            style = theme.style(
                "bold", "subheading" if node.tag in ("h1", "h2") else "text", "accent"
            )
            for at, row in enumerate(_rows(theme, node, style, what, width)):
                yield Block(
                    row.cast(Role.HEADING, joins=node),
                    0 if at else 1.7 * theme.space,
                    node is not nodes[-1],
                )
        elif node.type == "paragraph":
            yield from prose.breakable(
                theme, _rows(theme, node, theme.style("text", "text"), what, width)
            )
        else:
            yield from _list(theme, node, what, width)


def _list(theme: Theme, node: Any, what: str, width: float) -> Iterator[Block]:
    first = int(node.attrs.get("start", 1))
    markers = [
        prose.marker(theme, at if node.tag == "ol" else None)
        for at, _ in enumerate(node.children, first)
    ]
    indent = max(marker.width for marker in markers) * (width > theme.width / 2)
    for marker, item in zip(markers, node.children, strict=True):
        inner = list(blocks(theme, item.children, what, width - indent)) or [Block(Box(0, 0))]
        for at, block in enumerate(inner):
            margin = [indent] if at or not indent else [marker, indent - marker.width]
            before = block.before if at else 0.5 * theme.space
            yield block._replace(
                box=prose.in_a_list(beside([*margin, block.box]), node, item), before=before
            )


def _rows(theme: Theme, node: Any, style: Style, what: str, width: float) -> list[Box]:
    parts: list[list[Text]] = [[]]

    def gather(node: Any, style: Style) -> None:
        if mark := {"strong": "*", "em": "_"}.get(node.type):
            style = theme.variant(style, mark)
        if node.type == "hardbreak":
            parts.append([])
        elif not node.children:
            parts[-1].append(
                user_text.printable(
                    theme, node.content or " " * (node.type == "softbreak"), style, what
                )
            )
        for child in node.children:
            gather(child, style)

    gather(node, style)
    return [
        row for runs in parts for row in lines(theme, user_text.words(runs, width), style, width)
    ]
