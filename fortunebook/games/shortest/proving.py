"""Runs the search for a shortest win, in the thread's working memory."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fortunebook.games.shortest.records import (
    LONGEST,
    MOST_BITS,
    CardRules,
    KnownBounds,
    Proof,
    State,
    Task,
)
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import UNKNOWN, UNWINNABLE, Record

_SPARE_STATES = 1  # the search asks about the budget before it stores each child
_MOST_SLOTS = 2**18  # for relaxed positions. More would miss the processor's cache too often
_CACHE_LINE = 64
_PROOF_BYTES = (ctypes.sizeof(Proof) // _CACHE_LINE + 1) * _CACHE_LINE
_FIXED_BYTES = _PROOF_BYTES + _MOST_SLOTS * ctypes.sizeof(KnownBounds)


class Banking(NamedTuple):
    """When a card is banked. With neither flag, its suit is banked from both ends."""

    suit: int  # within which the codes rise with the ranks
    follows_lower: bool = True  # after each lower card of its suit
    follows_higher: bool = False


class Table(NamedTuple):
    """A position, in a game's codes."""

    floors: list[int]  # for each place. Places with the same floor are alike
    piles: Sequence[Sequence[int]]  # buried card first
    banking: Mapping[int, Banking]  # of each card. Only one suit may be banked downward
    counts_builds: bool  # in deadlocks. That makes the estimate stronger, and slower
    due: Sequence[int] = ()  # the card that each foundation has reached, unless the entry says

    def linked(self, codes: int, banked: int) -> dict[str, tuple[int, ...]]:
        """The fields of a game's `Board`: what lies `under` each code, and each place's `top`."""
        under = [banked] * codes
        tops = list(self.floors)
        for place, pile in enumerate(self.piles):
            for card in pile:
                under[card] = tops[place]
                tops[place] = card
        return {"under": tuple(under), "top": tuple(tops)}


def bytes_for(budget: int) -> int:
    return _FIXED_BYTES + memory.bytes_for(State, budget, _SPARE_STATES)


def prove(
    kernels: Library, rules: Record, table: Table, most: int | None, budget: int, assured: int
) -> Proof:
    """Search for a shortest win of at most so many moves. UNWINNABLE: none is that short.

    Only past `assured` bytes may the machine's memory cut the budget short. The proof lasts until
    this thread's next search of any kind.
    """
    address, size = memory.scratch(bytes_for(budget), assured)
    proof = Proof.from_address(address)
    proof.task = _task(table, LONGEST if most is None else min(most, LONGEST))
    _set_up_relaxed_game(proof, table)
    proof.relaxed.known = address + _PROOF_BYTES
    proof.relaxed.slots = min(2 ** budget.bit_length(), _MOST_SLOTS)
    ctypes.memset(proof.relaxed.known, 0, proof.relaxed.slots * ctypes.sizeof(KnownBounds))
    proof.frontier = memory.frontier_in(
        address + _FIXED_BYTES, size - _FIXED_BYTES, State, budget, _SPARE_STATES
    )
    kernels.run("prove", proof, rules)
    if proof.verdict == UNWINNABLE and proof.task.most != most:
        proof.verdict = UNKNOWN  # a longer win may be left
    return proof


def winning_line(proof: Proof) -> Iterator[State]:
    """The start, once it is settled, and the state after each move of the win."""
    states = (State * proof.frontier.count).from_address(proof.frontier.states)
    index = proof.first
    while index >= 0:
        yield states[index]
        index = states[index].link


def _task(table: Table, most: int) -> Task:
    task = Task(
        most=most,
        counts_builds=table.counts_builds,
        floors=tuple(table.floors),
        heights=tuple(map(len, table.piles)),
        dealt=tuple(card for pile in table.piles for card in pile),
        due=tuple(table.due),
    )
    for card, banking in table.banking.items():
        task.cards[card] = CardRules(
            suit=banking.suit,
            follows_lower=banking.follows_lower,
            follows_higher=banking.follows_higher,
        )
    return task


def _set_up_relaxed_game(proof: Proof, table: Table) -> None:
    rising: dict[int, int] = defaultdict(int)
    falling = 0
    cards = sorted(_relaxed_cards(table), key=lambda card: (table.banking[card].suit, card))
    for nth, card in enumerate(cards):
        banking = table.banking[card]
        proof.task.cards[card].bit = 1 << nth
        if banking.follows_lower or not banking.follows_higher:
            rising[banking.suit] |= 1 << nth
        if banking.follows_higher or not banking.follows_lower:
            falling |= 1 << nth
    proof.relaxed.firsts = sum(chain & -chain for chain in rising.values())
    proof.relaxed.lasts = sum(1 << (chain.bit_length() - 1) for chain in rising.values())
    proof.relaxed.falling = falling


def _relaxed_cards(table: Table) -> list[int]:
    """The cards of the relaxed game: as many as a set holds.

    To leave cards out only lowers the estimate, and least for those that start above a lower card
    of their suit, which must move anyway.
    """
    must_move = {}
    for pile in table.piles:
        lowest: dict[int, int] = {}
        for card in pile:
            banking = table.banking[card]
            lowest[banking.suit] = min(card, lowest.get(banking.suit, card))
            must_move[card] = banking.follows_lower and lowest[banking.suit] < card
    return sorted(must_move, key=must_move.__getitem__)[:MOST_BITS]
