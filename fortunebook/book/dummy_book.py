"""A stand-in for a book, made with no search, whose pages are as full as the real one's can be."""

from dataclasses import replace
from itertools import cycle, islice

from fortunebook.book.model import Book, Hint, Puzzle, gather
from fortunebook.book.request import Request, Slot
from fortunebook.fortunes import FORTUNES
from fortunebook.games.solving import LEVELS
from fortunebook.table import FOUNDATION, Move

_LONGEST = max(FORTUNES, key=lambda fortune: len(fortune.name)).number
_MOVES = 50  # enough for a checkpoint


def stand_in(request: Request) -> Book:
    """One puzzle for each kind of slot."""
    kinds = {(s.part, s.game.name, s.game.rules, s.level): s for s in request.slots}
    last = request.first_number + len(request.slots) - 1
    numbered = enumerate(kinds.values(), last + 1 - len(kinds))
    puzzles = ((slot.title, _puzzle(slot, n, n == last)) for n, slot in numbered)
    return replace(request.blank, sections=gather(puzzles))


def _puzzle(slot: Slot, number: int, is_long: bool) -> Puzzle:
    """Its moves are not legal. They take the widest cards between the longest-named places."""
    game = replace(slot.game, fortune=None if slot.game.fortune is None else _LONGEST)
    deal = game.deal(0)
    cards = sorted(game.deck, key=lambda card: -len(card.index))[:8]
    *_, far, wide, widest = sorted(game.places, key=len)
    routes = [(widest, wide), (wide, far), (far, widest), (far, FOUNDATION)]
    pairs = islice(zip(cycle(cards), cycle(routes)), _MOVES if is_long else 4)
    moves = tuple(Move(card, *route) for card, route in pairs)
    hints = (Hint("opening", f"{cards[0].tag} mid-game " * 20, 4),) * 3
    facts = (game.par(moves), _LONGEST, slot.level == LEVELS[-1], None, hints, (0, 1, 2, 3))
    return Puzzle(number, "WWWWW-WWWWW", game, slot.level, deal, moves, *facts)
