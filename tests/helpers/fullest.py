"""A book that is made with no search, and whose pages are as full as a real one's can be."""

from dataclasses import replace
from itertools import cycle, islice

from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.book.recipes.request import Request
from fortunebook.book.recipes.slots import Slot
from fortunebook.fortunes import FORTUNES
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.games.studies.definition import with_the_rest_banked
from fortunebook.table import FOUNDATION, Move, Moves, Position
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.studies.study import Study, Try

_LONGEST_FORTUNE = max(FORTUNES, key=lambda fortune: len(fortune.name)).number
_WIDEST_ID = "WWWWW-WWWWW"
_MANY_MOVES = 50  # enough for a checkpoint
_FEW_MOVES = 4
_TALLEST_PILE = 7  # of a composed study
_WIDEST_STUDY_ID = "WWWWW-WWWWW-WWWWW-WWWWW-WWWW"


def fullest_book(request: Request) -> Book:
    """A puzzle for each slot. The last has a long answer."""
    last = request.first_number + len(request.slots) - 1
    titled = []
    for number, slot in enumerate(request.slots, request.first_number):
        length = _MANY_MOVES if number == last else _FEW_MOVES
        if slot.is_study:
            puzzle = _study(slot)
        else:
            puzzle = _puzzle(slot.game, slot.level, _own_position(slot), length)
        titled.append((slot.title, replace(puzzle, number=number)))
    return replace(request.empty_book, sections=gather(titled))


def _own_position(slot: Slot) -> Position | None:
    if slot.deal and not slot.game.is_deal(slot.deal.position):
        return slot.deal.position
    return None


def _largest_study(slot: Slot) -> tuple[Game, Position]:
    """With as many cards as its level may have, and the tallest pile."""
    standard = standards.standard_of(slot.game, slot.level)
    game = slot.game.with_width(standard.width)
    cards = sorted(card for card in game.deck if not card.is_major)[-max(standard.cards) :]
    first, *others = game.tableau
    piles = {place: cards[_TALLEST_PILE + at :: len(others)] for at, place in enumerate(others)}
    return game, with_the_rest_banked(game, {first: cards[:_TALLEST_PILE], **piles})


def _study(slot: Slot) -> Puzzle:
    if slot.deal:
        game, position = slot.game, slot.deal.position
    else:
        game, position = _largest_study(slot)
    puzzle = _puzzle(game, slot.level, position, _FEW_MOVES)
    key = puzzle.solution[0].card
    text = puzzle.hints[0].text
    study = Study(key, slot.theme, why=text, tries=(Try(key, puzzle.solution, text),))
    return replace(puzzle, id=_WIDEST_STUDY_ID, par=_MANY_MOVES, study=study)


def _puzzle(game: Game, level: str, position: Position | None, length: int) -> Puzzle:
    moves = _widest_moves(game, length)
    hint = Hint("opening", text=f"{moves[0].card.tag} mid-game " * 20, moves=_FEW_MOVES)
    return Puzzle(
        number=0,
        id=_WIDEST_ID,
        game=game,
        difficulty=level,
        deal=position or game.deal(0),
        solution=moves,
        par=game.par(moves),
        par_proven=False if game.par_can_be_proven else None,  # its words are the widest
        fortune=_LONGEST_FORTUNE,
        open_stock=level == LEVELS[-1],
        hints=(hint, hint, hint),
        only_moves=tuple(range(_FEW_MOVES)),
    )


def _widest_moves(game: Game, length: int) -> Moves:
    """They are not legal. They take the widest cards between the longest-named places."""
    cards = sorted(game.deck, key=lambda card: len(card.index), reverse=True)[:8]
    *_, third, second, longest = sorted(game.places, key=len)
    routes = [(longest, second), (second, third), (third, longest), (third, FOUNDATION)]
    pairs = islice(zip(cycle(cards), cycle(routes)), length)
    return tuple(Move(card, source, target) for card, (source, target) in pairs)
