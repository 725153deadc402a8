"""Names what a user has given, and this edition or this book has no use for."""

from collections.abc import Iterable, Mapping
from typing import Any

from fortunebook.book.design import Design
from fortunebook.book.model import Book
from fortunebook.book.print_options import spelled
from fortunebook.cards import are_tarot
from fortunebook.english import listed, plural
from fortunebook.games.referee import Game
from fortunebook.plumbing import notices
from fortunebook.typeset.edition import Edition


def name_settings(given: Mapping[str, Any], edition: Edition, book: Book) -> None:
    name_suits(given, book.games)
    _name_cover_title(edition, book.design)
    if edition.serial and given.get("sheets") is False:
        notices.changes_nothing("--no-sheets", "A --serial is always on sheets")
    if not edition.first_date:
        _name(given, ["every"], "With no --first-date the puzzles have no dates")
    if edition.answers_only:
        why = "The organizer's copy has no puzzle pages"
        _name(given, ["sheets", "per_page", "no_openers", "site_url"], why)
    elif edition.is_loose:
        _name(given, ["no_openers"], "Only a book has pages that open its levels")
    elif not book.without_studies().puzzles:
        _name(given, ["no_openers"], "No page opens a level of studies")


def name_suits(given: Mapping[str, Any], games: Iterable[Game]) -> None:
    if not any(are_tarot(game.suits) for game in games):
        _name(given, ["suits"], "No game here is played with a tarot deck")


def name_quick(book: Book) -> None:
    if not any(game.par_can_be_proven for game in book.without_studies().games):
        _name({"quick": True}, ["quick"], "No par here takes a search of its own to prove")


def _name_cover_title(edition: Edition, design: Design) -> None:
    if edition.cover and design.cover_title and not design.cover_art:
        notices.tell("There is no cover_art to print the title over, so cover_title is left out.")


def _name(given: Mapping[str, Any], keys: list[str], why: str) -> None:
    if options := [spelled(key, given[key]) for key in keys if given.get(key)]:
        change = plural(len(options), "changes", "change")
        notices.tell(f"{why}, so {listed(options)} {change} nothing in this file.")
