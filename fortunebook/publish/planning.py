"""What a recipe or a saved book asks for, with the options over it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.plumbing import forks, notices
from fortunebook.publish import names
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts

if TYPE_CHECKING:
    from fortunebook.book.recipes.recipe import RecipeSource
    from fortunebook.book.recipes.request import Request

_NEW_FORM_OPTIONS = {"layout", "sheets", "booklet"}  # each sets a recipe's printing aside
_NOT_BOUND = dict.fromkeys(["sheets", "booklet", "per_page"])  # a cover sets aside loose pages
# --answers-only sets these aside
_FOR_THE_PLAYERS = ("cover", "per_page", "no_openers", "cutouts", "no_answers")


class Plan(NamedTuple):
    request: "Request"
    edition: Edition
    default_pdf: Path


def plan(source: "RecipeSource | None", options: Mapping[str, Any]) -> Plan:
    """What a recipe and the options over it ask for."""
    with forks.LOCK:  # a saved book needs none of these
        from fortunebook.book.recipes.recipe import name_of, read_recipe
        from fortunebook.book.recipes.request import request_of

    recipe = read_recipe(source, options)
    request = request_of(recipe, None if source is None else name_of(source))
    printing = Printing(**recipe.model_dump(include=set(Printing.model_fields)))
    edition = _edition_of(printing, options)
    are_new = recipe.seed is None and not all(slot.deal for slot in request.slots)
    if edition.answers_only and are_new:
        notices.warn(
            "With no seed, these are new puzzles. For the organizer's copy of sheets that you "
            "have already, run `fortunebook render NAME.json --answers-only`."
        )
    if not edition.cover and (recipe.cover_art or recipe.cover_colors):
        notices.tell("This edition has no cover, so the cover's design is only saved: see --cover.")
    if source is not None:
        request = _remembering(request, printing)
    if isinstance(source, Path):
        pdf = source.with_suffix(".pdf")
    else:
        pdf = names.default_pdf(request.slots[0].game.name, request.empty_book.seed)
    return Plan(request, edition, names.for_edition(edition, pdf))


def _remembering(request: "Request", printing: Printing) -> "Request":
    """A recipe's book keeps how it is printed, with the settings of a layout file for its path.

    It does not keep `answers_only`, or `render` would never again print its puzzles unasked.
    """
    layout = layouts.portable(printing.layout)
    kept = printing.model_copy(update={"layout": layout, "answers_only": None})
    Edition.from_printing(kept)  # refuses options that go together only in the organizer's copy
    return replace(request, empty_book=replace(request.empty_book, printing=kept))


def edition_for(book: Book, options: Mapping[str, Any]) -> Edition:
    """As the book's recipe asked, unless the options ask for another form altogether.

    Its dates belong to the puzzles, and so stay in any form.
    """
    form = {key: options[key] for key in Printing.model_fields if options.get(key) is not None}
    saved = book.printing
    if form.keys() & _NEW_FORM_OPTIONS:
        saved = Printing(first_date=saved.first_date)
    elif form.get("cover", "none").lower() != "none" and (saved.sheets or saved.booklet):
        saved = saved.model_copy(update=_NOT_BOUND)
    return _edition_of(saved.model_copy(update=form), form)


def _edition_of(printing: Printing, options: Mapping[str, Any]) -> Edition:
    """`printing` has the options over a recipe's. An option may ask for the organizer's copy."""
    if options.get("answers_only"):
        printing = printing.model_copy(update={key: options.get(key) for key in _FOR_THE_PLAYERS})
    edition = Edition.from_printing(printing)
    if edition.answers_only and edition.per_page is not None:
        notices.tell("The organizer's copy has no puzzle pages, so --per-page changes nothing.")
    if edition.is_loose and edition.no_openers:
        notices.tell("Only a book has pages that open its levels, so --no-openers changes nothing.")
    return edition
