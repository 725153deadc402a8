"""The composer: it changes a position by a card or two at a time, and keeps what falls less short.

Now and then it keeps a change for the worse, as in annealing, to get off a hill that is too low.
"""

from fortunebook.games.studies.kernels.appraising import SLIGHT, shortfall_of
from fortunebook.games.studies.kernels.board import as_set
from fortunebook.games.studies.records import (
    CELL,
    CODES,
    FOUNDATION,
    MAJOR_SUIT,
    MOST_OF_A_SUIT,
    MOST_PLACES,
    NOTHING,
    PILES,
    STOCK,
    Arrangement,
    Board,
    Candidate,
    Climb,
    Demands,
    Rules,
    Search,
)
from fortunebook.native.randomness import below
from fortunebook.native.toolkit import Stop, copy, count_bits, inlined, kernel, members, stopped

_WORST = 1_000  # a shortfall that any position improves on
_FEWEST_CARDS = 6
_FIRST_CARDS = 10  # few, since small positions are quick to search, and show a motif as readily
_WARMTH = 2  # by so much, on average, a change may be worse and still be kept

_CHANGES = 10  # of so many, these are of each kind
_SWAPS = 5
_SHIFTS = 2
_ADDITIONS = 2  # and the rest are removals


@inlined
def _code(cards: Arrangement, at: int) -> int:
    code = 1 + cards.ranks[at]
    for suit in range(cards.suits[at]):
        code += cards.sizes[suit] + 1  # with the gap after it
    return code


@inlined
def _name(cards: Arrangement, at: int) -> int:
    suit = cards.suits[at]
    return suit * MOST_OF_A_SUIT + cards.sizes[suit] - 1 - cards.ranks[at]


@inlined
def _find_hosts(climb: Climb, rules: Rules) -> None:
    """A card's code changes with the sizes of the suits, but its name says what it goes on."""
    cards = climb.trial
    for code in range(CODES):
        rules.hosts[code] = 0
        rules.guests[code] = 0
    on_table = 0
    for at in range(cards.count):
        on_table |= 1 << _name(cards, at)
    for at in range(cards.count):
        name = _name(cards, at)
        card = climb.codes[name]
        for name_of_host in members(climb.hosts[name] & on_table):
            host = climb.codes[name_of_host]
            rules.hosts[card] |= as_set(host)
            rules.guests[host] |= as_set(card)


@kernel
def lay_out(climb: Climb, rules: Rules, board: Board) -> bool:
    """Make a board of `climb.trial`, and say whether that has the heights and spaces wanted."""
    cards = climb.trial
    board.left = 0
    rules.majors = 0
    for code in range(CODES):
        board.under[code] = NOTHING
    for place in range(FOUNDATION):
        board.exposed[place] = 0
    for place in range(MOST_PLACES):
        climb.tops[place] = NOTHING
        climb.heights[place] = 0
    for at in range(cards.count):
        code = _code(cards, at)
        place = cards.places[at]
        climb.codes[_name(cards, at)] = code
        board.left |= as_set(code)
        if cards.suits[at] == MAJOR_SUIT:
            rules.majors |= as_set(code)
        climb.heights[place] += 1
        if climb.heights[place] > climb.room[place]:
            return False
        kind = climb.kinds[place]
        if kind == CELL or (kind == STOCK and rules.free_stock):  # its cards lie side by side
            board.exposed[kind] |= as_set(code)
        else:
            board.under[code] = climb.tops[place]
            climb.tops[place] = code
    for place in range(MOST_PLACES):
        board.exposed[climb.kinds[place]] |= as_set(climb.tops[place])
    _find_hosts(climb, rules)
    return rules.width - count_bits(board.exposed[PILES]) <= climb.most_spaces


@inlined
def _any_place(climb: Climb) -> int:
    while True:
        place = below(climb.chance, MOST_PLACES)
        if climb.room[place]:
            return place


@inlined
def _swap(cards: Arrangement, one: int, other: int) -> None:
    cards.suits[one], cards.suits[other] = cards.suits[other], cards.suits[one]
    cards.ranks[one], cards.ranks[other] = cards.ranks[other], cards.ranks[one]


@kernel
def _add_a_card(climb: Climb) -> None:
    """Add a card of any suit and rank, anywhere on the table. The higher ranks move up."""
    cards = climb.trial
    suit = below(climb.chance, climb.suits)
    if cards.sizes[suit] == MOST_OF_A_SUIT:
        return
    rank = below(climb.chance, cards.sizes[suit] + 1)
    for at in range(cards.count):
        if cards.suits[at] == suit and cards.ranks[at] >= rank:
            cards.ranks[at] += 1
    new = below(climb.chance, cards.count + 1)
    for at in range(cards.count, new, -1):
        _swap(cards, at, at - 1)
        cards.places[at] = cards.places[at - 1]
    cards.suits[new] = suit
    cards.ranks[new] = rank
    cards.places[new] = _any_place(climb)
    cards.sizes[suit] += 1
    cards.count += 1


@inlined
def _remove(cards: Arrangement, gone: int) -> None:
    suit, rank = cards.suits[gone], cards.ranks[gone]
    cards.sizes[suit] -= 1
    cards.count -= 1
    for at in range(gone, cards.count):
        _swap(cards, at, at + 1)
        cards.places[at] = cards.places[at + 1]
    for at in range(cards.count):
        if cards.suits[at] == suit and cards.ranks[at] > rank:
            cards.ranks[at] -= 1


@inlined
def _change(climb: Climb, demands: Demands) -> None:
    cards = climb.trial
    one = below(climb.chance, cards.count)
    kind = below(climb.chance, _CHANGES)
    if kind < _SWAPS:
        other = below(climb.chance, cards.count - 1)
        _swap(cards, one, other if other < one else other + 1)
    elif kind < _SWAPS + _SHIFTS:
        cards.places[one] = _any_place(climb)
    elif kind < _SWAPS + _SHIFTS + _ADDITIONS and cards.count < demands.most_cards:
        _add_a_card(climb)
    elif cards.count > _FEWEST_CARDS:
        _remove(cards, one)


@inlined
def _leniency(climb: Climb) -> int:
    """How much worse a change may be, and still be kept. Each step further is less likely."""
    leniency = 0
    while below(climb.chance, _WARMTH + 1):
        leniency += 1
    return leniency


@kernel
def start(search: Search, candidate: Candidate, climb: Climb) -> None:
    """Deal the first cards at random."""
    while True:
        climb.trial.count = 0
        for suit in range(MAJOR_SUIT + 1):
            climb.trial.sizes[suit] = 0
        while climb.trial.count < _FIRST_CARDS:
            _add_a_card(climb)
        if lay_out(climb, search.rules, candidate.start):
            copy(climb.present, climb.trial)
            climb.shortfall = _WORST
            return


@kernel
def ascend(
    search: Search, candidate: Candidate, climb: Climb, demands: Demands, stop: Stop
) -> None:
    """Go on to the next arrangement that has no shortfall, or until the steps run out."""
    climb.shortfall = max(climb.shortfall, SLIGHT)  # if it had none, more is demanded now
    while climb.steps_left and not stopped(stop):
        copy(climb.trial, climb.present)
        _change(climb, demands)
        if not lay_out(climb, search.rules, candidate.start):
            continue
        climb.steps_left -= 1
        allowed = climb.shortfall + _leniency(climb)
        shortfall = shortfall_of(search, candidate, demands, allowed, stop)
        if shortfall <= allowed:
            copy(climb.present, climb.trial)
            climb.shortfall = shortfall
            if shortfall == 0:
                return
    climb.shortfall = _WORST
