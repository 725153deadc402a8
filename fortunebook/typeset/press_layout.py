"""Makes a built-in layout fit for a printer. A user's own layout is never changed unasked."""

import functools

import yaml

from fortunebook.book.printers import PRINTERS
from fortunebook.games import DEFAULT_GAME, GAMES
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.layout import Layout
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.objections import objections

_BLACK_AND_WHITE = "6x9"  # the layout whose colors and gray any other takes


def padded(layout: Layout, cover: str) -> Layout:
    """Any layout gets the printer's least number of pages, since that changes no page's look."""
    least = max(layout.page.least_pages, PRINTERS[cover].least_pages)
    return layout.changed(page={"least_pages": least})


@functools.cache
def for_printer(name: str, cover: str) -> Layout:
    """It keeps its trim and its type, turns black and white, and meets each of the objections."""
    layout = padded(layouts.load(name), cover)
    if not layout.page.grayscale:
        colors = dict(layouts.load(_BLACK_AND_WHITE).colors)
        del colors["rule"]  # large print has darker lines
        layout = layout.changed(page={"grayscale": True}, colors=colors)

    printer = PRINTERS[cover]
    any_theme = Theme(layout, GAMES[DEFAULT_GAME], french=False)
    settings = layout.model_dump(exclude_none=True)
    for pages in printer.inside:  # each count at which it asks for a wider margin, from 1 on
        for objection in objections(printer, any_theme, pages):
            for setting, value in objection.settings.items():
                group, key = setting.split(".")
                settings[group][key] = yaml.safe_load(value)
    return layouts.load(settings)
