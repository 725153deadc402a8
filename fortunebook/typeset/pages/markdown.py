"""Sets a user's Markdown: paragraphs, headings, emphasis, lists, breaks and pictures.

The rest is printed as it was typed.
"""

import os
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from fortunebook.book.design import located
from fortunebook.errors import InputError
from fortunebook.plumbing import notices
from fortunebook.typeset.art import bitmaps, ornaments
from fortunebook.typeset.engine import picture_files, punctuation, user_text
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import lines
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

_MOST_PICTURE_HEIGHT = 0.6  # of the text area

_Leaves = list[tuple[Any, Style]]


def parse(text: str, what: str, picture_folder: str | None = None) -> list[Any]:
    """The text's blocks, as markdown-it's nodes. `what` names the text in a message.

    Its pictures are read from that folder, and checked. With none, they are only text.
    """
    if not text:
        return []

    from fortunebook.typeset.pages import markdown_reader  # markdown-it is slow to load

    nodes = markdown_reader.read(text, what, with_pictures=picture_folder is not None)
    for image in (image for node in nodes for image in images_in(node)):
        path = _path(image.attrs["src"], Path(picture_folder or ""), what)
        image.meta["file"] = picture_files.checked(path, f"{what}'s picture")
    return nodes


def images_in(node: Any) -> list[Any]:
    if node.type == "image":
        return [node]
    return [image for child in node.children for image in images_in(child)]


def _path(typed: str, folder: Path, what: str) -> str:
    """A picture's path in the folder. An editor may have written a space in it as %20."""
    if not typed:
        raise InputError(f"{what} has a picture with no file. Write it like ![A deck](deck.png).")
    path = located(folder, typed)
    return path if os.path.isfile(path) else located(folder, unquote(typed))


def plain(node: Any) -> str:
    """A node's words, with no emphasis. A line break has no content, and becomes a space."""
    if node.children:
        return "".join(map(plain, node.children))
    return node.content or " "


def blocks(theme: Theme, nodes: list[Any], what: str, width: float) -> Iterator[Block]:
    for node in nodes:
        if node.type in ("heading", "paragraph"):
            yield from _words_and_pictures(theme, node, what, width, is_last=node is nodes[-1])
        elif node.type == "hr":
            yield _break(theme, width, keep=node is not nodes[-1])
        else:
            yield from _list(theme, node, what, width)


def _words_and_pictures(
    theme: Theme, node: Any, what: str, width: float, is_last: bool
) -> Iterator[Block]:
    """A picture stands on a line of its own, even in the middle of a paragraph."""
    style = theme.style("text", "text")
    if node.type == "heading":
        style = theme.style("bold", "subheading" if node.tag in ("h1", "h2") else "text", "accent")
    runs = groupby(_leaves(theme, node, style), lambda leaf: leaf[0].type == "image")
    for are_pictures, run in runs:
        leaves = list(run)
        if are_pictures:
            yield from (_picture(theme, image, width) for image, _ in leaves)
        elif node.type == "heading":
            yield from _heading(theme, _rows(theme, leaves, style, what, width), keep=not is_last)
        else:
            yield from prose.breakable(theme, _rows(theme, leaves, style, what, width))


def _picture(theme: Theme, image: Any, width: float) -> Block:
    file = image.meta["file"]
    alt = " ".join(plain(image).split()) or image.attrs.get("title")
    if not alt:
        alt = Path(file.path).stem
        notices.warn(
            f"{file.path} has no text for those who cannot see it, so its name stands in. Say "
            "what it shows between the brackets: ![A deck on a table](deck.png)."
        )
    room = Box(width, _MOST_PICTURE_HEIGHT * theme.height)
    picture = bitmaps.in_a_text(theme, file, room, alt)
    return Block(stack([picture, theme.space / 2], width, theme.align), before=1.4 * theme.space)


def _heading(theme: Theme, rows: list[Box], keep: bool) -> Iterator[Block]:
    identity = object()
    for at, row in enumerate(rows):
        before = 1.7 * theme.space if at == 0 else 0
        yield Block(row.cast(Role.HEADING, joins=identity), before=before, keep=keep)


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


def _rows(theme: Theme, leaves: _Leaves, style: Style, what: str, width: float) -> list[Box]:
    """The lines of a heading or a paragraph, broken where they are full and at each hard break."""
    between_breaks: list[list[Text]] = [[]]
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


def _piece(leaf: Any) -> tuple[str, bool]:
    """An escape such as \\" is a leaf of its own, and stays as it is."""
    if leaf.type in ("softbreak", "hardbreak"):
        return " ", False
    return leaf.content, leaf.type == "text_special"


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
    """The texts, breaks and pictures under a node, each with the style of its emphasis."""
    if node.type == "strong":
        style = theme.variant(style, "*")
    elif node.type == "em":
        style = theme.variant(style, "_")
    if node.type == "image" or not node.children:
        yield node, style
        return
    for child in node.children:
        yield from _leaves(theme, child, style)
