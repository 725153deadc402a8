"""Sets a user's Markdown: paragraphs, headings, emphasis, lists, quotes, links and pictures.

The rest is printed as it was typed.
"""

import os
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from fortunebook.book.design import located
from fortunebook.errors import InputError
from fortunebook.plumbing import notices
from fortunebook.typeset.art import bitmaps, ornaments, web_links
from fortunebook.typeset.engine import picture_files, punctuation, user_text
from fortunebook.typeset.engine.boxes import Box, Rect, Role, Style, Text, beside, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.layout import INCH, POINTS_PER_UNIT
from fortunebook.typeset.engine.text import Word, lines
from fortunebook.typeset.engine.theme import BOLD, ITALIC, Theme
from fortunebook.typeset.pages import prose

_MOST_PICTURE_HEIGHT = 0.6  # of the text area
_LENGTH = re.compile(r"(?P<number>\d{0,9}\.?\d+) ?(?P<unit>[a-z%]*)")
_PIXEL = INCH / 96
_QUOTE_INDENT = 1.5  # ems
_QUOTE_BAR = 1.5  # points
_SCRIPT_SIZE = 0.7  # of the type around it
_RISES = {"sup": 0.33, "sub": -0.15}  # ems


class _Leaf(NamedTuple):
    """A text, a break or a picture, and how the nodes around it have it set."""

    node: Any
    style: Style
    rise: float = 0  # above the baseline
    is_caption: bool = False


class _StyleOfLeaf(Style):
    """Stays with each piece of a leaf's text, as that is cut into words."""

    leaf: _Leaf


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
    """A node's words, with no emphasis."""
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return "".join(map(plain, node.children)) if node.children else node.content


def blocks(theme: Theme, nodes: list[Any], what: str, width: float) -> Iterator[Block]:
    for node in nodes:
        if node.type in ("heading", "paragraph"):
            yield from _words_and_pictures(theme, node, what, width, is_last=node is nodes[-1])
        elif node.type == "hr":
            yield _break(theme, width, keep=node is not nodes[-1])
        elif node.type == "blockquote":
            yield from _quote(theme, node, what, width)
        else:
            yield from _list(theme, node, what, width)


def _words_and_pictures(
    theme: Theme, node: Any, what: str, width: float, is_last: bool
) -> list[Block]:
    """A picture stands on a line of its own, even in the middle of a paragraph."""
    style = theme.style("text", "text")
    if node.type == "heading":
        style = theme.style("bold", "subheading" if node.tag in ("h1", "h2") else "text", "accent")
    found: list[Block] = []
    for kind, run in groupby(_leaves(theme, _Leaf(node, style)), _kind):
        if kind == "image":
            found += [_picture(theme, leaf.node, width) for leaf in run]
        elif kind == "caption":
            found[-1:] = [block._replace(keep=True) for block in found[-1:]]
            found += _caption(theme, list(run), what, width)
        elif node.type == "heading":
            found += _heading(theme, _rows(theme, list(run), style, what, width), keep=not is_last)
        else:
            found += prose.breakable(theme, _rows(theme, list(run), style, what, width))
    return found


def _kind(leaf: _Leaf) -> str:
    if leaf.node.type == "image":
        return "image"
    return "caption" if leaf.is_caption else "words"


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
    given_width = _length(image, "width", whole=width)
    given_height = _length(image, "height", whole=theme.height)
    if given_width or given_height:
        room.width = min(room.width, given_width or room.width)
        room.height = min(room.height, given_height or room.height)
        picture = bitmaps.within(theme, file, room, theme.paper, alt)
    else:
        picture = bitmaps.in_a_text(theme, file, room, alt)
    return Block(stack([picture, theme.space / 2], width, theme.align), before=1.4 * theme.space)


def _length(image: Any, side: str, whole: float) -> float | None:
    """The width or the height that is asked for, in points. `whole` is that of 100%."""
    typed = image.meta.get("attributes", {}).get(side, "auto").strip().lower()
    units = {**POINTS_PER_UNIT, "px": _PIXEL, "": _PIXEL, "%": whole / 100}
    found = _LENGTH.fullmatch(typed)
    if found and found["unit"] in units:
        points = float(found["number"]) * units[found["unit"]]
        if points >= 1:
            return points
    if typed != "auto":
        notices.warn(
            f"{image.meta['file'].path} has a {side} of {typed!r:.40}, which is not used. Give one "
            "such as 2in, 5cm, 50mm, 144pt, 200px or 50%."
        )
    return None


def _caption_style(theme: Theme) -> Style:
    return theme.style("label", "small")


def _caption(theme: Theme, leaves: list[_Leaf], what: str, width: float) -> list[Block]:
    rows = _rows(theme, leaves, _caption_style(theme), what, width)
    aligned = [stack([row], width, theme.align) for row in rows]
    if aligned:
        aligned[-1].height += theme.space / 2
    return [block._replace(before=0) for block in prose.breakable(theme, aligned)]


def _quote(theme: Theme, node: Any, what: str, width: float) -> Iterator[Block]:
    """Indented, beside a bar. As with lists, that ends once half the page is used up."""
    if width <= theme.width / 2:
        yield from blocks(theme, node.children, what, width)
        return
    indent = _QUOTE_INDENT * theme.layout.type.text
    inner = list(blocks(theme, node.children, what, width - indent))
    for at, block in enumerate(inner):
        is_last = at == len(inner) - 1
        gap = 0 if is_last else inner[at + 1].before  # the bar runs on through it
        row = beside([indent, stack([block.box, gap])])
        row.put(2, 0, Rect(_QUOTE_BAR, row.height, fill=theme.color("accent")))
        if is_last:
            row.height += theme.space / 2
        yield block._replace(box=row, before=1.3 * theme.space if at == 0 else 0)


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


def _rows(theme: Theme, leaves: list[_Leaf], style: Style, what: str, width: float) -> list[Box]:
    """The lines of a heading or a paragraph, broken where they are full and at each hard break."""
    between_breaks: list[list[Text]] = [[]]
    texts = punctuation.pieces_for_print([_piece(leaf.node) for leaf in leaves])
    for leaf, text in zip(leaves, texts, strict=True):
        if leaf.node.type == "hardbreak":
            between_breaks.append([])
        else:
            between_breaks[-1].append(_run(theme, leaf, text, what))
    has_code = any("`" in text for text in texts)  # in which a hyphen would be typed
    is_prose = style == theme.style("text", "text") and not has_code
    rows = []
    for runs in between_breaks:
        words = map(_placed, user_text.words(runs, width, is_prose=not has_code))
        rows += lines(theme, words, style, width, is_prose)
    return rows


def _piece(node: Any) -> tuple[str, bool]:
    """An escape such as \\" is a leaf of its own. It stays as it is, as do a tag and an address."""
    if node.type in ("softbreak", "hardbreak"):
        return " ", False
    return node.content, node.type in ("text_special", "html_inline") or "address" in node.meta


def _run(theme: Theme, leaf: _Leaf, text: str, what: str) -> Text:
    if leaf.node.info == "entity":
        run = _entity(theme, leaf.node, leaf.style, what)
    else:
        run = user_text.verbatim(theme, text, leaf.style, what)
    if not leaf.rise and "address" not in leaf.node.meta:
        return run
    style = _StyleOfLeaf(*run.style)
    style.leaf = leaf
    return Text(run.text, style)


def _placed(word: Word) -> Word:
    """With any part of it that is raised, lowered or an address in a box of its own."""
    pieces: list[Text | Box] = []
    texts = [piece for piece in word.pieces if isinstance(piece, Text)]
    for _, same in groupby(texts, lambda text: id(text.style)):  # a cut word is in single letters
        first, *others = same
        text = Text(first.text + "".join(other.text for other in others), first.style)
        if isinstance(text.style, _StyleOfLeaf):
            leaf = text.style.leaf
            piece = web_links.clickable(text, leaf.node.meta.get("address", ""))
            pieces.append(Box(text.width, 0).put(0, -leaf.rise, piece) if leaf.rise else piece)
        else:
            pieces.append(text)
    return word._replace(pieces=tuple(pieces))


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


def _leaves(theme: Theme, branch: _Leaf) -> Iterator[_Leaf]:
    node, style = branch.node, branch.style
    if node.type == "strong" or (node.type == "em" and theme.font("italic") is theme.font("text")):
        branch = branch._replace(style=theme.variant(style, BOLD))  # large print has no italics
    elif node.type == "em":
        branch = branch._replace(style=theme.variant(style, ITALIC))
    elif node.type == "caption":
        branch = branch._replace(style=_caption_style(theme), is_caption=True)
    elif node.type in _RISES:
        smaller = style._replace(size=max(_SCRIPT_SIZE * style.size, theme.layout.type.tiny))
        branch = branch._replace(style=smaller, rise=_RISES[node.type] * style.size)
    if node.type == "image" or not node.children:
        yield branch
        return
    for child in node.children:
        yield from _leaves(theme, branch._replace(node=child))
