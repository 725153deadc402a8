"""A dummy of a book, made with no search, whose pages are as full as the real one's can be.

Typesetting it shows, before any long work, whether the layout has room.
"""

from dataclasses import replace
from itertools import cycle, islice

from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.book.request import Request, Slot
from fortunebook.fortunes import FORTUNES
from fortunebook.games.referee import LEVELS, Game
from fortunebook.table import FOUNDATION, Move, Moves, Position
from fortunebook.teaching.hints import Hint

_LONGEST_FORTUNE = max(FORTUNES, key=lambda fortune: len(fortune.name)).number
_WIDEST_ID = "WWWWW-WWWWW"
_MANY_MOVES = 50  # enough for a checkpoint
_FEW_MOVES = 4


def stand_in(request: Request) -> Book:
    """One puzzle for each kind of slot, numbered as the book's last are. The last is long."""
    slots = list({_kind(slot): slot for slot in request.slots}.values())
    last = request.first_number + len(request.slots) - 1
    titled = []
    for number, slot in enumerate(slots, last + 1 - len(slots)):
        length = _MANY_MOVES if number == last else _FEW_MOVES
        titled.append((slot.title, _puzzle(slot, number, length)))
    return replace(request.empty_book, sections=gather(titled))


def _kind(slot: Slot) -> object:
    return slot.section, slot.game.name, slot.game.rules, slot.level, _own_position(slot)


def _own_position(slot: Slot) -> Position | None:
    """All deals of a game take the same room, but each position has a shape of its own."""
    if slot.deal and not slot.game.is_deal(slot.deal.position):
        return slot.deal.position
    return None


def _puzzle(slot: Slot, number: int, length: int) -> Puzzle:
    game = slot.game
    if game.fortune is not None:
        game = replace(game, fortune=_LONGEST_FORTUNE)
    moves = _widest_moves(game, length)
    hint = Hint("opening", text=f"{moves[0].card.tag} mid-game " * 20, moves=_FEW_MOVES)
    return Puzzle(
        number=number,
        id=_WIDEST_ID,
        game=game,
        difficulty=slot.level,
        deal=_own_position(slot) or game.deal(0),
        solution=moves,
        par=game.par(moves),
        fortune=_LONGEST_FORTUNE,
        open_stock=slot.level == LEVELS[-1],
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
