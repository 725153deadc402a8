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
_TOKEN_LEVELS = 2 * MAX_NESTING  # a list takes two: its own, and its item's


def parse(text: str, what: str) -> list[Any]:
    """The text's blocks, as markdown-it's nodes. `what` names the text in an error."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("zero", {"maxNesting": 2 * _TOKEN_LEVELS}).enable(_RULES)
    tokens = parser.parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    if any(token.level > _TOKEN_LEVELS for token in tokens + inline):
        raise InputError(f"{what} has lists or emphasis more than {MAX_NESTING} deep. Simplify it.")
    return SyntaxTreeNode(tokens).children


def plain(node: Any) -> str:
    """A node's words, with no emphasis. A line break has no content, and becomes a space."""
    if node.children:
        return "".join(map(plain, node.children))
    return node.content or " "


def blocks(theme: Theme, nodes: list[Any], what: str, width: float) -> Iterator[Block]:
    for node in nodes:
        if node.type == "heading":
            yield from _heading(theme, node, what, width, keep=node is not nodes[-1])
        elif node.type == "paragraph":
            rows = _rows(theme, node, theme.style("text", "text"), what, width)
            yield from prose.breakable(theme, rows)
        else:
            yield from _list(theme, node, what, width)


def _heading(theme: Theme, node: Any, what: str, width: float, keep: bool) -> Iterator[Block]:
    size = "subheading" if node.tag in ("h1", "h2") else "text"
    rows = _rows(theme, node, theme.style("bold", size, "accent"), what, width)
    for at, row in enumerate(rows):
        before = 1.7 * theme.space if at == 0 else 0
        yield Block(row.cast(Role.HEADING, joins=node), before=before, keep=keep)


def _list(theme: Theme, node: Any, what: str, width: float) -> Iterator[Block]:
    """Once lists within lists have used up half the page, they get no markers and no indent."""
    markers = _markers(theme, node)
    has_room = width > theme.width / 2
    indent = max(marker.width for marker in markers) if has_room else 0
    for marker, item in zip(markers, node.children, strict=True):
        item_blocks = list(blocks(theme, item.children, what, width - indent))
        for at, block in enumerate(item_blocks or [Block(Box(0, 0))]):
            if at == 0 and has_room:
                row = beside([marker, indent - marker.width, block.box])
            else:
                row = beside([indent, block.box])
            before = 0.5 * theme.space if at == 0 else block.before
            yield block._replace(box=prose.in_a_list(row, node, item), before=before)


def _markers(theme: Theme, node: Any) -> list[Box]:
    if node.tag != "ol":
        return [prose.bullet(theme) for _ in node.children]
    first = int(node.attrs.get("start", 1))
    return [prose.list_number(theme, first + at) for at in range(len(node.children))]


def _rows(theme: Theme, node: Any, style: Style, what: str, width: float) -> list[Box]:
    """The lines of a heading or a paragraph, broken where they are full and at each hard break."""
    between_breaks: list[list[Text]] = [[]]
    for leaf, leaf_style in _leaves(theme, node, style):
        if leaf.type == "hardbreak":
            between_breaks.append([])
        else:
            text = " " if leaf.type == "softbreak" else leaf.content
            between_breaks[-1].append(user_text.printable(theme, text, leaf_style, what))
    rows = []
    for runs in between_breaks:
        rows += lines(theme, user_text.words(runs, width), style, width)
    return rows


def _leaves(theme: Theme, node: Any, style: Style) -> Iterator[tuple[Any, Style]]:
    """The texts and breaks under a node, each with the style of the emphasis around it."""
    if node.type == "strong":
        style = theme.variant(style, "*")
    elif node.type == "em":
        style = theme.variant(style, "_")
    if not node.children:
        yield node, style
    for child in node.children:
        yield from _leaves(theme, child, style)
