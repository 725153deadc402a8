"""The entries of the family's kernels. They read the game from `search.row`."""

from fortunebook.games.thieves.kernels import searching
from fortunebook.games.thieves.kernels.grading import is_puzzle
from fortunebook.games.thieves.records import Beam, Grading, Search
from fortunebook.native.randomness import shuffle_deck
from fortunebook.native.records import UNKNOWN, WINNABLE, Deals
from fortunebook.native.toolkit import Entry, Stop, copy, kernel, stopped


@kernel
def _deal(search: Search, deals: Deals) -> None:
    """Make the start the present deal."""
    deck = search.deck
    shuffle_deck(deals, deck.cards[: deck.size])
    for at in range(deck.size):
        search.start.cards[at] = deals.cards[at]


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def prove(search: Search, stop: Stop) -> None:
    """The exhaustive search alone. In `decide`, a beam could hide a win that it loses."""
    search.verdict = searching.prove(search, stop)


@Entry
def beam_search(search: Search, beam: Beam, stop: Stop) -> None:
    """Replace the solution, if this beam finds a cheaper one."""
    copy(search.heuristic, beam.heuristic)
    searching.beam_search(search, beam.width, stop)


@Entry
def shortest(search: Search, stop: Stop) -> None:
    search.verdict = WINNABLE if searching.shortest(search, stop) else UNKNOWN


@Entry
def tally(search: Search, deals: Deals, stop: Stop) -> None:
    while deals.number < deals.end and not stopped(stop):
        _deal(search, deals)
        deals.verdicts[searching.decide(search, stop)] += 1
        deals.number += 1


@Entry
def screen(search: Search, grading: Grading, deals: Deals, stop: Stop) -> None:
    """Advance to the first deal within the bounds, or else to the end."""
    while deals.number < deals.end and not stopped(stop):
        if not grading.is_given:
            _deal(search, deals)
        if is_puzzle(search, grading, deals.number, stop):
            return
        deals.number += 1
