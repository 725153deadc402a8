"""The hints, in three lists. A reader who looks up one hint does not see the next.

Each hint has an anchor that the next one spoils, and so no page has both the same way up. Short
lists share a page, each turned its own way. pages/binding.py keeps facing pages apart.
"""

import contextlib
import functools
from collections.abc import Sequence
from itertools import product

from fortunebook.book.model import Book, Puzzle
from fortunebook.language import Language, say, say_plural, spoken
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.printed import hint_text
from fortunebook.typeset.chapters import anchor, printed_steps, titles
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    rule,
    sideways,
    stack,
    upside_down,
)
from fortunebook.typeset.engine.flow import Block, ColumnRun, Item
from fortunebook.typeset.engine.text import (
    escaped,
    lines,
    linked,
    own_words,
    paragraph,
    word,
)
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose, steps
from fortunebook.typeset.pages.binding import Chapter, Page, flowed, spoils

_LEAST_ROOM = 0.2  # the share of a page that a list needs to begin on
_WHOLE_PAGE = 1
_LEAST_APART = 0.06  # of a page: between lists that are turned different ways
_LEAST_COLUMN = 17  # ems
_MOST_COLUMNS = 3
_LEAST_TOGETHER = 3  # steps, at either end of an entry that breaks
_TALLEST_ENTRY = 0.5  # of the page; a taller one may break
_TALLEST_WHEN_TIGHT = 0.2  # the same, where that saves a page

_List = tuple[Block, ColumnRun]
"""A heading, and the entries under it."""


def chapter(theme: Theme, book: Book) -> Chapter:
    """For a player, on as few pages as keep each hint from the next."""
    whole = _for_a_player(theme, book, _TALLEST_ENTRY)
    if len(whole) == 1:
        return whole
    return min(whole, _for_a_player(theme, book, _TALLEST_WHEN_TIGHT), key=len)


def _for_a_player(theme: Theme, book: Book, tallest: float) -> Chapter:
    lists = _lists(theme, book, tallest)
    if len(lists) == 3:
        with contextlib.suppress(DoesNotFit):
            return [_three_on_a_page(theme, book, lists[0], lists[1], tallest)]
    ways = [_upright(theme, lists)]
    if len(lists) > 1:
        with contextlib.suppress(DoesNotFit):
            ways.append([_two_on_a_page(theme, *lists[:2]), *_upright(theme, lists[2:])])
    return min(ways, key=len)


def for_the_organizer(theme: Theme, book: Book) -> Chapter:
    """One list after another, since nothing is kept from this reader."""
    lists = _lists(theme, book, _TALLEST_ENTRY)
    return _flowed(theme, lists, rooms=[_LEAST_ROOM] * len(lists))


# Lists on pages


def _upright(theme: Theme, lists: Sequence[_List]) -> Chapter:
    """A list starts under the end of another only if that spoils nothing, and saves a page."""
    tried = [
        _flowed(theme, lists, rooms=[_WHOLE_PAGE, *later])
        for later in product((_WHOLE_PAGE, _LEAST_ROOM), repeat=len(lists[1:]))
    ]
    return min((pages for pages in tried if not any(map(spoils, pages, pages))), key=len)


def _flowed(theme: Theme, lists: Sequence[_List], rooms: Sequence[float]) -> Chapter:
    items: list[Item] = []
    for (heading, entries), room in zip(lists, rooms, strict=False):
        items += [heading._replace(before=2 * theme.space, room=room), entries]
    return flowed(theme, items) if items else []


def _two_on_a_page(theme: Theme, first: _List, second: _List) -> Page:
    how = say("For a second hint, turn the page upside down.")
    top, bottom, between = _head_to_foot(theme, first, second, how)
    return Page(stack([top, between, bottom]), head=say("Hints"))


def _three_on_a_page(theme: Theme, book: Book, first: _List, second: _List, tallest: float) -> Page:
    how = say("For a second hint, turn the page upside down. For a third, turn it sideways.")
    top, bottom, between = _head_to_foot(theme, first, second, how)
    gap = _LEAST_APART * theme.height
    band = between - 2 * gap
    if band < _LEAST_COLUMN * theme.layout.type.key:
        raise DoesNotFit("a page has no room for three lists of hints")
    turned = theme.within(band, theme.width)
    third = sideways(_in_one_box(turned, _list(turned, book, rung=3, tallest=tallest)))
    content = stack([top, between, bottom]).put(0, top.height + gap, third)
    return Page(content, head=say("Hints"))


def _head_to_foot(theme: Theme, first: _List, second: _List, how: str) -> tuple[Box, Box, float]:
    """The first list over words on `how` to go on, the second upside down, and the room between."""
    note = paragraph(theme, how, theme.style("italic", "text", "muted"), theme.width)
    top = stack([_in_one_box(theme, first), theme.space, note])
    bottom = upside_down(_in_one_box(theme, second))
    between = theme.height - top.height - bottom.height
    if between < _LEAST_APART * theme.height:
        raise DoesNotFit("a page has no room for two lists of hints")
    return top, bottom, between


def _in_one_box(theme: Theme, hints: _List) -> Box:
    page, *more = flowed(theme, hints)
    if more:
        raise DoesNotFit("a list of hints needs more than a page")
    return page.content


# A list


def _lists(theme: Theme, book: Book, tallest: float) -> list[_List]:
    most = max(len(puzzle.hints) for puzzle in _by_name(book).values())
    return [_list(theme, book, rung, tallest) for rung in range(1, most + 1)]


def _list(theme: Theme, book: Book, rung: int, tallest: float) -> _List:
    """An entry may break if it is taller than this share of the page."""
    hinted = {name: each for name, each in _by_name(book).items() if len(each.hints) >= rung}
    count, width = _columns(theme, [puzzle.hints[rung - 1] for puzzle in hinted.values()])
    entries = {}
    for name, puzzle in hinted.items():
        parts = _entry(theme.of(puzzle.game), puzzle, name, rung, width, spoken())
        entries[name] = _grouped(parts, tallest * theme.height)
    heading = prose.chapter_heading(theme, f"hints/{rung}", title(rung, len(hinted)))
    return heading, _in_columns(theme, entries, count)


def _by_name(book: Book) -> dict[str, Puzzle]:
    """A twin has entries of its own, so that no hint for its study gives it away."""
    found = {}
    for puzzle in book.puzzles:
        found[str(puzzle.number)] = puzzle
        if puzzle.twin:
            found[_of_a_twin(puzzle.number)] = puzzle.twin.puzzle
    return found


def _of_a_twin(number: int) -> str:
    # Translators: the twin of a study, in a list of hints.
    return say("{number} (b)", number=number)


def title(rung: int, count: int) -> str:
    if rung == 1:
        return say_plural("First hint", "First hints", count)
    if rung == 2:
        return say_plural("Second hint", "Second hints", count)
    return say_plural("Third hint", "Third hints", count)


def _in_columns(theme: Theme, entries: dict[str, list[Box]], count: int) -> ColumnRun:
    """A page that starts within an entry says whose it is."""
    style = theme.style("label_bold", "key", "accent")
    again_before = {
        part: paragraph(theme, say(titles.CONTINUED, number=number), style).cast(Role.ORNAMENT)
        for number, parts in entries.items()
        for part in parts[1:]
    }
    nothing = Box(0, 0)
    boxes = [part for parts in entries.values() for part in parts]
    gap = steps.column_gap(theme)
    return ColumnRun(nothing, nothing, boxes, columns=count, gap=gap, again_before=again_before)


def _columns(theme: Theme, hints: list[Hint]) -> tuple[int, float]:
    """How many, and how wide. A list that is mostly moves has narrow ones.

    A short list has fewer, so that no line is broken without need.
    """
    if 2 * sum(hint.kind == "opening" for hint in hints) > len(hints):
        return steps.columns(theme, theme.layout.answers.columns)
    return steps.columns(theme, min(len(hints), _MOST_COLUMNS), least_ems=_LEAST_COLUMN)


@functools.lru_cache(maxsize=2048)  # the lists are tried in several ways
def _entry(
    theme: Theme, puzzle: Puzzle, name: str, rung: int, width: float, language: Language
) -> list[Box]:
    """The puzzle's title with the words of its hint, and then any steps. The list is shared."""
    theme = steps.close_set(theme, steps.LEADING if theme.is_large_print else steps.CLOSER_LEADING)
    hint = puzzle.hints[rung - 1]
    size = theme.layout.type.key
    above: list[Box | float] = [0.3 * size]
    if hint.moves:  # or the title is lost among the steps
        above += [rule(width, theme.color("rule")), 0.2 * size]
    head = _titled(theme, puzzle, name, hint_text(puzzle.game, hint), width - 0.5 * size)
    start, end = _anchors(puzzle, name, rung)
    parts = [stack([*above, head]).put(0, 0, start)]
    for step in printed_steps.of_hint(puzzle, rung):
        parts += steps.step_boxes(theme, step, width)
    parts[-1] = stack([parts[-1]]).put(0, 0, end)
    return parts


def _grouped(parts: list[Box], tallest: float) -> list[Box]:
    """An entry as one box or, if it is too tall, as those between which a column may end."""
    whole = stack(parts)
    first, last = 1 + _LEAST_TOGETHER, len(parts) - _LEAST_TOGETHER
    if whole.height <= tallest or last < first:
        return [whole]
    return [stack(parts[:first]), *parts[first:last], stack(parts[last:])]


def _titled(theme: Theme, puzzle: Puzzle, name: str, text: str, width: float) -> Box:
    """A paragraph that begins "Puzzle 7", since a bare 7 could number a hint or a step."""
    bold, plain = theme.style("label_bold", "key", "accent"), theme.style("label", "key")
    title_message = titles.message_for(puzzle)
    label = paragraph(theme, say(title_message, number=name), bold)
    room_for_title = word(Box(label.width + 0.3 * bold.size, 0))
    words = [room_for_title, *own_words(theme, escaped(text), plain, width)]
    body = stack(lines(theme, words, plain, width, is_prose=True))
    whole = Box(body.width, body.height, role=Role.PARAGRAPH)
    return whole.put(0, 0, linked(label, anchor("puzzle", puzzle))).put(0, 0, body)


def _anchors(puzzle: Puzzle, name: str, rung: int) -> tuple[Anchor, Anchor]:
    """For an entry's start, to be kept from the puzzle, and its end, to be kept from the next."""
    own = f"hint {rung}/{name}"
    following = f"hint {rung + 1}/{name}" if rung < len(puzzle.hints) else anchor("answer", puzzle)
    return Anchor(own, spoils=anchor("puzzle", puzzle)), Anchor(f"end of {own}", spoils=following)
