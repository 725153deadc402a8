"""Reads the leeway of a lost position off the boards of the search that proved it lost.

That search leaves out only moves that gain nothing: see kernels/moves.py. None of them banks or
builds a card, uncovers one that is due, or frees a place.
"""

import ctypes

from fortunebook.games.foundation import records
from fortunebook.games.foundation.records import Board, Search
from fortunebook.games.foundation.solver import CARD
from fortunebook.games.leeway import Leeway

_ONE_CARD_FLOORS = ({records.CELL_FLOOR}, {records.CENTER_FLOOR})


def leeway_of(search: Search) -> Leeway:
    """Of a search that is exhausted, and is this thread's last."""
    size = ctypes.sizeof(Board)
    boards = ctypes.string_at(search.frontier.states, search.frontier.count * size)

    def in_any_board(offset: int) -> set[int]:
        return set(boards[offset::size])

    start = search.start
    lies_on = {
        code: in_any_board(Board.under.offset + code)
        for code in CARD
        if start.under[code] != records.BANKED
    }
    bankable = {code for code, under in lies_on.items() if records.BANKED in under}
    built = {code for code, under in lies_on.items() if CARD.keys() & under - {start.under[code]}}
    stuck = {code for code, under in lies_on.items() if under in _ONE_CARD_FLOORS}
    tops = [in_any_board(Board.top.offset + place) for place in range(records.PLACES)]
    return Leeway(
        bankable=frozenset(CARD[code] for code in bankable),
        housed=frozenset(CARD[code] for code in bankable | built),
        stuck=frozenset(CARD[code] for code in stuck),
        has_room=any(records.COLUMN_FLOOR in each for each in tops),
    )
