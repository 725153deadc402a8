"""The rules, compiled: moving, filling, and the moves worth trying."""

import numpy as np

from fortunebook.games.favor.records import (
    ACES,
    BANK,
    BUILD,
    CARD_PART,
    DEALT,
    PILES,
    SUIT_CODES,
    TURN,
    Board,
    CodedMoves,
    Options,
    Search,
    Talon,
)
from fortunebook.native.randomness import shuffle_deck
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import highest_bit, inlined, kernel, lowest_bit, members

_DECK = np.array([code for code in range(4 * SUIT_CODES) if code % SUIT_CODES], np.uint8)


@inlined
def bit(code: int) -> int:
    return 1 << code


@kernel
def deal(search: Search, deals: Deals) -> None:
    """Make the present deal the start."""
    shuffle_deck(deals, _DECK)
    board = search.start
    talon = search.talon
    piles = 0
    for at in range(PILES):
        piles |= bit(deals.cards[at])
    for at in range(PILES, DEALT):
        talon.cards[at - PILES] = deals.cards[at]
    talon.size = DEALT - PILES
    board.tops, board.bases, board.banked = piles, piles, ACES
    board.waste = board.drawn = board.detours = board.depth = 0


@inlined
def waste_top(board: Board, talon: Talon) -> int:
    """The exposed card of the waste, as a set."""
    return bit(talon.cards[highest_bit(board.waste)]) if board.waste else 0


@inlined
def bankable(board: Board, talon: Talon) -> int:
    return (board.tops | waste_top(board, talon)) & (board.banked << 1)


@inlined
def buildable(board: Board, talon: Talon) -> int:
    """The cards whose host is exposed. The top of a longer pile covers its host, so is not one."""
    return (board.tops | waste_top(board, talon)) & (board.tops >> 1)


@inlined
def is_cleared(board: Board, talon: Talon) -> bool:
    """Whether stock and waste are spent. That wins, since each suit's lowest card is exposed."""
    return board.waste == 0 and board.drawn == talon.size


@inlined
def play(board: Board, talon: Talon, move: int) -> None:
    """Make a move, and the fill that it forces."""
    board.move = move
    board.depth += 1
    if move == TURN:
        board.waste |= bit(board.drawn)
        board.drawn += 1
        return
    card = bit(move & CARD_PART)
    if not board.tops & card:
        board.waste ^= bit(highest_bit(board.waste))
    elif board.bases & card:
        board.tops ^= card
        board.bases ^= card
        _fill(board, talon)
    else:
        board.tops ^= card | card << 1
    if move >= BUILD:
        board.tops ^= card | card << 1
        board.detours += 1
    else:
        board.banked |= card


@inlined
def _fill(board: Board, talon: Talon) -> None:
    card = waste_top(board, talon)
    if card:
        board.waste ^= bit(highest_bit(board.waste))
        board.detours += 1
    elif board.drawn < talon.size:
        card = bit(talon.cards[board.drawn])
        board.drawn += 1
    board.tops |= card
    board.bases |= card


@inlined
def _add(options: Options, kind: int, cards: int) -> None:
    for card in members(cards):
        options.moves[options.count] = kind + card
        options.count += 1


@kernel
def list_moves(board: Board, talon: Talon, options: Options) -> None:
    """The moves worth trying. Two kinds of legal move are left out.

    - All others, when a card on top of a longer pile can be banked. That forces no fill, and
      the card can host only one that is banked already, so it takes no move away.
    - Building with a card that can be banked. It would then be on top of a longer pile, so the
      first rule makes that the same as banking it.
    """
    options.count = 0
    ready = bankable(board, talon)
    harmless = ready & board.tops & ~board.bases
    if harmless:
        _add(options, BANK, bit(lowest_bit(harmless)))
        return
    if board.drawn < talon.size:
        options.moves[0] = TURN
        options.count = 1
    _add(options, BUILD, buildable(board, talon) & ~ready)
    _add(options, BANK, ready)


@inlined
def note(solution: CodedMoves, board: Board) -> None:
    """Make the move that led to this board the last of the solution."""
    solution.moves[board.depth - 1] = board.move
    solution.count, solution.detours = board.depth, board.detours
