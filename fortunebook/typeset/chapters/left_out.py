"""Names the words and pictures that a publisher has given, and that an edition does not print."""

from collections.abc import Iterator

from fortunebook.book.design import colors_of_the_seed
from fortunebook.book.model import Book
from fortunebook.book.print_options import PrintOptions
from fortunebook.english import listed
from fortunebook.plumbing import notices


def tell(book: Book, options: PrintOptions) -> None:
    given = dict(book.matter) | dict(book.design)
    if book.design.cover_colors == colors_of_the_seed(book.seed):  # an older book gains these
        given["cover_colors"] = None
    for keys, reason in _with_no_place(options):
        if names := [key for key in keys if given[key]]:
            notices.tell(f"This edition leaves out your {listed(names)}, since {reason}.")


def _with_no_place(options: PrintOptions) -> Iterator[tuple[list[str], str]]:
    """Keys of a recipe, and why they have none. Every edition prints all the others whole."""
    if not options.cover:
        yield ["blurb", "cover_art", "cover_title", "cover_colors"], "it has no --cover"
    if options.sheets or options.serial or options.answers_only:
        yield ["dedication", "isbn"], "it is not a book"
    elif options.only:
        yield ["isbn"], "it is an extract"
    if options.answers_only:
        yield ["introduction", "afterword"], "it is not for the players"
    elif options.serial:
        yield ["introduction", "afterword"], "each issue goes out by itself"
