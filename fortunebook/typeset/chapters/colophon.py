"""The colophon, with the command that makes the book again."""

import shlex
from collections.abc import Callable

from fortunebook.book.model import Book
from fortunebook.games import get_guide
from fortunebook.typeset import ornaments, prose
from fortunebook.typeset.binding import Chapter, flowed
from fortunebook.typeset.boxes import Text, panel, stack
from fortunebook.typeset.flow import Block
from fortunebook.typeset.text import lines, word
from fortunebook.typeset.theme import Theme
from fortunebook.version import __version__


def quoted(text: str, can_print: Callable[[str], bool]) -> str:
    """A shell word for the text. What a reader could not see and retype goes in $'...' escapes."""
    if can_print(text) and text == " ".join(text.split()):
        return shlex.quote(text)
    safe = (c if c.isascii() and c.isalnum() else _escaped(c) for c in text)
    return f"$'{''.join(safe)}'"


def _escaped(character: str) -> str:
    return "".join(f"\\x{byte:02x}" for byte in character.encode())


def command(book: Book, layout: str, suits: str, can_print: Callable[[str], bool]) -> list[str]:
    """The command, as phrases: an option stays with its value."""
    options = {
        "game": book.game,
        "count": len(book.puzzles),
        "seed": book.seed,
        "difficulty": book.difficulty,
        "rules": book.rules if len(book.games[0].rule_sets) > 1 else None,
        "fortune": book.fortune,
        "layout": layout,
        "suits": suits if suits == "french" else None,
        "title": book.title,
        "author": book.author,
    }
    given = ((name, str(value)) for name, value in options.items() if value is not None)
    return ["fortunebook make", *(f"--{name} {quoted(value, can_print)}" for name, value in given)]


def chapter(theme: Theme, book: Book, layout: str, suits: str) -> Chapter:
    style, padding = theme.style("label", "key"), theme.space
    width = theme.width - 2 * padding
    words = []
    for phrase in command(book, layout, suits, style.font.has):
        while phrase:  # a phrase too long for a line is continued the way that shells do it
            end = len(phrase)
            while style.width(phrase[:end] + " ") > width and end > 1:
                end = min(end - 1, 200)
            words.append(word(Text(phrase[:end], style)))
            phrase = phrase[end:]
    rows = lines(theme, words, style, width)
    parts = [stack(rows[at : at + 12], width) for at in range(0, len(rows), 12)]
    used = (theme.style(role, "text").font.family for role, _ in theme.layout.fonts)
    *faces, last = dict.fromkeys(used)
    credit = " ".join(dict.fromkeys(get_guide(game).CREDIT for game in book.games))
    text = [
        f"This book was dealt, solved and typeset by fortunebook {__version__}. Every answer was "
        "played through against the rules before it was printed. The levels come from simulated "
        f"players. {credit}",
        f"It is set in {' and '.join(filter(None, [', '.join(faces), last]))}.",
        "A puzzle's ID names its deal for good. Given an ID, *fortunebook solve* finds a solution, "
        "and *fortunebook check* judges your own moves.",
        "To make this book again, type this as one line:",
    ]
    items = [
        prose.chapter_heading(theme, "colophon", "Colophon"),
        *prose.blocks(theme, text),
        *(Block(panel(part, padding, theme.color("tint")), padding) for part in parts),
        Block(stack([ornaments.wheel(theme, 0.2 * theme.height)], theme.width, 0.5), 6 * padding),
    ]
    return flowed(theme, items)
