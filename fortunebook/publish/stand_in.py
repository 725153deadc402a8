"""Refuses, before the search, a book that could not be printed after it.

A stand-in is set in the book's place. It has the publisher's texts and pictures, and one unsolved
puzzle of each kind. Nothing in it is larger than in the real book, so what has no room for the
stand-in has none for the book.
"""

from dataclasses import replace

from fortunebook.book import extracts
from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.book.recipes.request import Request
from fortunebook.book.recipes.slots import Slot
from fortunebook.games.definition import LEVELS
from fortunebook.games.ids import PuzzleId
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.games.studies.definition import variants_of, with_the_rest_banked
from fortunebook.table import FOUNDATION, Move, Position
from fortunebook.teaching.studies.study import Study
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.edition import Edition

_NARROWEST_ID = "JJJJJ-JJJJJ"


def check(edition: Edition, request: Request) -> None:
    book = book_for(request)
    own_pictures.check_all(book)
    numbered = dict(enumerate(request.slots, request.first_number))
    wanted = edition.numbers_among(list(numbered))
    printed = [slot for number, slot in numbered.items() if number in wanted]
    if edition.only:  # the stand-in has numbers of its own
        kinds = set(map(_kind, printed))
        in_order = enumerate(dict.fromkeys(map(_kind, request.slots)), request.first_number)
        only = extracts.written(number for number, kind in in_order if kind in kinds)
        edition = replace(edition, only=only or None)
    study_count = sum(slot.is_study for slot in printed)
    edition.check(book, least=edition.least_pages(len(printed), study_count))


def book_for(request: Request) -> Book:
    one_of_each = {_kind(slot): slot for slot in request.slots}.values()
    titled = [
        (slot.title, _unsolved(slot, number))
        for number, slot in enumerate(one_of_each, request.first_number)
    ]
    return replace(request.empty_book, sections=gather(titled))


def _kind(slot: Slot) -> object:
    in_a_course = slot.course, slot.chapter
    return slot.title, slot.game, slot.level, slot.is_study, in_a_course, _own_position(slot)


def _own_position(slot: Slot) -> Position | None:
    """All whole deals of a game take the same room, but each position has a shape of its own."""
    if slot.deal and not slot.game.is_deal(slot.deal.position):
        return slot.deal.position
    return None


def _lowest_study(slot: Slot) -> tuple[Game, Position]:
    """One card in each pile that the composer would give it."""
    standard = standards.standard_of(slot.game, slot.purpose or slot.level)
    game = variants_of(slot.game)[0].with_width(standard.width)
    by_rank = sorted(card for card in game.deck if not card.is_major)
    cards = by_rank[-standard.width :]
    piles = {place: [card] for place, card in zip(game.tableau, cards, strict=True)}
    return game, with_the_rest_banked(game, piles)


def _narrowest_id(slot: Slot) -> str:
    game = slot.game
    if game.public_numbers and not slot.is_study:
        return str(PuzzleId(game.name, game.rules, game.dealt_numbers[0]))
    return _NARROWEST_ID


def _unsolved(slot: Slot, number: int) -> Puzzle:
    """Unless it is kept, its answer is to bank any one card, legal or not."""
    game = slot.game
    if slot.kept:
        return slot.kept.numbered(number)
    if slot.deal:  # its level is not known yet, and the lowest has the least on its page
        position, level, puzzle_id = slot.deal.position, LEVELS[0], slot.deal.id
    else:
        position = game.deal(game.dealt_numbers[0])
        level, puzzle_id = slot.level, _narrowest_id(slot)
        if slot.is_study:
            game, position = _lowest_study(slot)
    place = next(place for place in game.places if position[place])
    move = Move(position[place][-1], place, FOUNDATION)
    puzzle = Puzzle(
        number=number,
        id=puzzle_id,
        game=game,
        difficulty=level,
        deal=position,
        solution=(move,),
        par=game.par([move]),
        fortune=game.fortune,
        open_stock=level == LEVELS[-1],
    )
    if slot.is_study:
        study = Study(move.card, slot.theme, why="", tries=())
        return replace(puzzle, par=1, study=study, course=slot.course, chapter=slot.chapter)
    return puzzle
