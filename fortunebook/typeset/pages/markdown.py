"""Sets a user's Markdown: paragraphs, headings, emphasis, lists and breaks. The rest is text."""

from collections.abc import Iterator
from typing import Any

from fortunebook.errors import InputError
from fortunebook.plumbing import notices
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.engine import punctuation, user_text
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import lines
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose


def parse(text: str, what: str) -> list[Any]:
    """The text's blocks, as markdown-it's nodes. `what` names the text in a message."""
    if not text:
        return []

    from fortunebook.typeset.pages import markdown_reader  # markdown-it is slow to load

    return markdown_reader.read(text, what)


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
        elif node.type == "hr":
            yield _break(theme, width, keep=node is not nodes[-1])
        else:
            yield from _list(theme, node, what, width)


def _heading(theme: Theme, node: Any, what: str, width: float, keep: bool) -> Iterator[Block]:
    size = "subheading" if node.tag in ("h1", "h2") else "text"
    rows = _rows(theme, node, theme.style("bold", size, "accent"), what, width)
    for at, row in enumerate(rows):
        before = 1.7 * theme.space if at == 0 else 0
        yield Block(row.cast(Role.HEADING, joins=node), before=before, keep=keep)


def _break(theme: Theme, width: float, keep: bool) -> Block:
    divider = ornaments.divider(theme, max(width / 4, 4 * theme.layout.type.text))
    box = stack([divider, 0.7 * theme.space], width, theme.align)
    return Block(box.cast(Role.ORNAMENT), before=1.5 * theme.space, keep=keep)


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
    leaves = list(_leaves(theme, node, style))
    texts = punctuation.pieces_for_print([_piece(leaf) for leaf, _ in leaves])
    for (leaf, leaf_style), text in zip(leaves, texts, strict=True):
        if leaf.type == "hardbreak":
            between_breaks.append([])
        elif leaf.info == "entity":
            between_breaks[-1].append(_entity(theme, leaf, leaf_style, what))
        else:
            between_breaks[-1].append(user_text.verbatim(theme, text, leaf_style, what))
    rows = []
    for runs in between_breaks:
        rows += lines(theme, user_text.words(runs, width), style, width)
    return rows


def _piece(leaf: Any) -> punctuation.Piece:
    """An escape such as \\" is a leaf of its own, and stays as it is."""
    if leaf.type in ("softbreak", "hardbreak"):
        return punctuation.Piece(" ")
    return punctuation.Piece(leaf.content, is_literal=leaf.type == "text_special")


def _entity(theme: Theme, leaf: Any, style: Style, what: str) -> Text:
    """Its character or, if the fonts cannot set that, the entity as it was typed."""
    try:
        return user_text.verbatim(theme, leaf.content, style, what)
    except InputError:
        notices.warn(
            f"{what} has {leaf.markup}, which the fonts lack, so it is printed as typed. Leave it "
            "out, or use a layout that names a font which has it."
        )
        return user_text.verbatim(theme, leaf.markup, style, what)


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
