"""Three players who cannot see the stock.

greedy    banks if it can, or else builds, or else turns
casual    makes any available move at random, and turns only when there is none
careful   tries each move against many guesses at the stock, and takes the one that does best
"""

from typing import Any

from fortunebook.games.favor.kernels.board import (
    bankable,
    bit,
    buildable,
    is_cleared,
    list_moves,
    note,
    play,
    waste_top,
)
from fortunebook.games.favor.kernels.searching import prove
from fortunebook.games.favor.records import BANK, BUILD, TURN, Board, Player, Search, Talon, Trial
from fortunebook.native.randomness import below, shuffle
from fortunebook.native.records import WINNABLE, Chance
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel, lowest_bit

GUESSES = 48
_FIRST_GUESSES = 12
_SHORT_STOCK = 12  # with no waste, that is as good as won
_WORTH_OF_A_WIN = 64


@inlined
def _is_nearly_won(board: Board, talon: Talon, short: int) -> bool:
    """Whether the waste is empty, and the stock no longer than this."""
    return board.waste == 0 and talon.size - board.drawn <= short


@kernel
def play_greedily(board: Board, talon: Talon, short: int) -> int:
    """Play until stuck, or until only a stock so short is left. Returns the deepest that the waste
    has been."""
    deepest = count_bits(board.waste)
    while not _is_nearly_won(board, talon, short):
        to_bank, to_build = bankable(board, talon), buildable(board, talon)
        if to_bank:
            move = BANK + lowest_bit(to_bank)
        elif to_build:
            move = BUILD + lowest_bit((to_build & waste_top(board, talon)) or to_build)
        elif board.drawn < talon.size:
            move = TURN
            deepest = max(deepest, count_bits(board.waste) + 1)
        else:
            break
        play(board, talon, move)
    return deepest


@inlined
def _nth_card(cards: int, nth: int) -> int:
    """A card of a set, counted from 0."""
    for _ in range(nth):
        cards &= cards - 1
    return lowest_bit(cards)


@inlined
def _any_move(to_bank: int, to_build: int, chance: Chance) -> int:
    banks = count_bits(to_bank)
    choice = below(chance, banks + count_bits(to_build))
    if choice < banks:
        return BANK + _nth_card(to_bank, choice)
    return BUILD + _nth_card(to_build, choice - banks)


@inlined
def allowed_by_plan(plan: Trial, board: Board, to_bank: int, to_build: int) -> tuple[int, int]:
    """Of the cards that could be banked and built, those that the plan has a player choose from."""
    kept = released = 0
    for each in range(plan.keeps):
        card = bit(plan.kept[each]) & board.tops
        filler = plan.fillers[each]
        tops_the_waste = board.waste >> filler == 1
        if tops_the_waste and board.drawn > plan.cues[each]:
            released |= card
        elif board.waste & bit(filler) or board.drawn <= filler:
            kept |= card
    urgent_banks = to_bank & released
    urgent_builds = to_build & (released | plan.hurried)
    if urgent_banks | urgent_builds:
        return urgent_banks, urgent_builds
    delayed = plan.delayed & (board.bases >> 1)
    return to_bank & ~kept, to_build & ~(kept | delayed)


@inlined
def _all_allowed(_: None, board: Board, to_bank: int, to_build: int) -> tuple[int, int]:
    return to_bank, to_build


@inlined
def casual_wins(search: Search, chance: Chance) -> bool:
    return casual_wins_by(search, chance, _all_allowed, None)


@kernel
def casual_wins_by(search: Search, chance: Chance, allowed: Any, plan: Any) -> bool:
    """Play one game. The player makes a move that is not `allowed` only when it has no other."""
    search.board = search.start
    board, talon = search.board, search.talon
    while not is_cleared(board, talon):
        to_bank, to_build = bankable(board, talon), buildable(board, talon)
        banks, builds = allowed(plan, board, to_bank, to_build)
        if banks | builds:
            play(board, talon, _any_move(banks, builds, chance))
        elif board.drawn < talon.size:
            play(board, talon, TURN)
        elif to_bank | to_build:
            play(board, talon, _any_move(to_bank, to_build, chance))
        else:
            return False
    return True


@kernel
def _sort_stock(player: Player, drawn: int, talon: Talon) -> None:
    """Put the unseen cards in `player.guess`, in an order that owes nothing to the real one."""
    player.guess = talon
    unseen = 0
    for at in range(drawn, talon.size):
        unseen |= bit(talon.cards[at])
    for at in range(drawn, talon.size):
        player.guess.cards[at] = lowest_bit(unseen)
        unseen &= unseen - 1


@kernel
def careful_move(search: Search, player: Player) -> int:
    """The careful player's move from `search.board`, which has cards in the stock.

    Nearly all guesses are won whatever the move, so a shallow waste counts too, as a margin.
    """
    board, talon, options = search.board, search.talon, search.options
    list_moves(board, talon, options)
    if options.count == 1:
        return options.moves[0]
    for option in range(options.count):
        player.worth[option] = 0
    _sort_stock(player, board.drawn, talon)
    best = 0
    for guess in range(1, GUESSES + 1):
        shuffle(player.chance, player.guess.cards[board.drawn : talon.size])
        best = worst = 0
        for option in range(options.count):
            player.trial = board
            play(player.trial, player.guess, options.moves[option])
            player.worth[option] -= play_greedily(player.trial, player.guess, _SHORT_STOCK)
            if _is_nearly_won(player.trial, player.guess, _SHORT_STOCK):
                player.worth[option] += _WORTH_OF_A_WIN
            if player.worth[option] >= player.worth[best]:  # ties go to banking, listed last
                best = option
            if player.worth[option] < player.worth[worst]:
                worst = option
        if guess == _FIRST_GUESSES and player.worth[best] == player.worth[worst]:
            break  # the moves come to the same
    return options.moves[best]


@kernel
def careful_wins(search: Search, player: Player, stop: Stop) -> bool:
    """Play one game into the solution. Once the stock is spent, all is known and worked out."""
    search.board = search.start
    while search.board.drawn < search.talon.size:
        play(search.board, search.talon, careful_move(search, player))
        note(search.solution, search.board)
    return prove(search, stop) == WINNABLE
