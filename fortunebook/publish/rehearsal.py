"""Refuses, before the search, a book that could not be printed after it.

Most faults show on a dummy. Some depend on the number of pages, and so on the length of the
answers. Only where one of those may arise is a sample of the puzzles solved first.
"""

import logging
import math
from collections import defaultdict
from dataclasses import replace

from fortunebook.book.dummy_book import stand_in
from fortunebook.book.model import Book
from fortunebook.book.request import Request
from fortunebook.book.selection import select
from fortunebook.errors import FortunebookError, InputError
from fortunebook.publish import advice
from fortunebook.typeset import thickness
from fortunebook.typeset.chapters import own_pictures
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.objections import Thickness

_SAMPLE = 24  # puzzles
_LEAST_OF_A_GAME = 4  # in a sample

_log = logging.getLogger("fortunebook")


def rehearse(edition: Edition, request: Request, jobs: int | None = None) -> None:
    dummy = stand_in(request)
    own_pictures.check_all(dummy)
    pages = thickness.rough(edition, dummy)
    if edition.works(dummy, pages, strict=True):
        return
    _check(edition, dummy, pages)
    if edition.is_loose:  # it has no printer, and is not thick
        return
    _log.info("Solving a few of the puzzles first, to see how thick the book will be.")
    try:
        sample = select(sampled(request), jobs)
    except FortunebookError:  # the search will meet this too, and can name all such puzzles
        return
    if len(sample.puzzles) == len(dummy.puzzles):
        _check(edition, sample, pages=None)
        return
    with advice.added(edition, dummy, pages):
        pages = thickness.estimated(edition, dummy, sample)
    _check(edition, dummy, pages)
    try:
        edition.check(dummy, pages, strict=True)
    except InputError as doubt:
        _log.warning(
            f"Warning: This book will have {pages.least} to {pages.most} pages, and may yet be "
            f"refused. Its puzzles are saved in any case.\n{doubt}"
        )


def _check(edition: Edition, book: Book, pages: Thickness | None) -> None:
    with advice.added(edition, book, pages):
        edition.check(book, pages)


def sampled(request: Request) -> Request:
    """Some slots of each game, evenly spread over its levels and sections."""
    by_game = defaultdict(list)
    for index, slot in enumerate(request.slots):
        by_game[slot.game.label, slot.is_study].append(index)
    chosen = set()
    for indices in by_game.values():
        size = max(_LEAST_OF_A_GAME, math.ceil(_SAMPLE * len(indices) / len(request.slots)))
        chosen |= {indices[int((nth + 0.5) * len(indices) / size)] for nth in range(size)}
    return replace(request, slots=[request.slots[index] for index in sorted(chosen)])
