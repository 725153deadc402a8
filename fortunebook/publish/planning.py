"""What a recipe and the options of `make` ask for."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fortunebook.book.front_matter import Printing
from fortunebook.language import catalogs, speaking
from fortunebook.plumbing import forks, notices
from fortunebook.publish import names, settings, suits, unused
from fortunebook.typeset.edition import Edition

if TYPE_CHECKING:
    from fortunebook.book.recipes.recipe import RecipeSource
    from fortunebook.book.recipes.request import Request


class Plan(NamedTuple):
    request: "Request"  # its book holds the edition's settings
    edition: Edition
    default_pdf: Path


def plan(source: "RecipeSource | None", options: Mapping[str, Any]) -> Plan:
    with forks.LOCK:  # a saved book needs none of these
        from fortunebook.book.recipes.recipe import name_of, read_recipe
        from fortunebook.book.recipes.request import request_of
        from fortunebook.publish import stand_in

    recipe = read_recipe(source, options)
    language = settings.given_in(options).get("language", recipe.language)
    with speaking(catalogs.load(language)):  # in which its own deals may be typed
        request = request_of(recipe, None if source is None else name_of(source))
    whose = "the book's" if source is None else "the recipe's"
    asked = settings.overlaid(request.empty_book.printing, options, whose)
    printing = suits.as_typed(asked, [slot.deal for slot in request.slots])
    if settings.may_give_way(printing, options):
        printing, _ = settings.first_that_prints(
            printing, options, lambda edition: stand_in.check(edition, request), whose
        )
    edition = Edition.from_printing(printing)
    settings.require_readable_answers(edition)

    book = stand_in.book_for(request)
    settings.warn_of_a_shared_isbn(book, edition, options)
    unused.name_settings(dict(asked), edition, book)
    if recipe.quick:
        unused.name_quick(book)
    are_new = recipe.seed is None and not all(slot.deal for slot in request.slots)
    if edition.answers_only and are_new:
        notices.warn(
            "With no seed, these are new puzzles. For the organizer's copy of sheets that you "
            "have already, run `fortunebook render NAME.json --answers-only`."
        )

    if isinstance(source, Path):
        pdf = names.for_edition(edition, source.with_suffix(".pdf"))
    elif request.kept and isinstance(options.get("keep"), Path):
        pdf = names.beside(options["keep"], request.kept, edition)
    else:
        by_seed = names.default_pdf(request.slots[0].game.name, request.empty_book.seed)
        pdf = names.for_edition(edition, by_seed)
    return Plan(_with_settings(request, printing), edition, pdf)


def _with_settings(request: "Request", printing: Printing) -> "Request":
    layout, language = settings.portable(printing.layout), catalogs.portable(printing.language)
    saved = printing.model_copy(update={"layout": layout, "language": language})
    return replace(request, empty_book=replace(request.empty_book, printing=saved))
