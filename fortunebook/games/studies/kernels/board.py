"""The rules of every game that has studies, compiled. Piles have no numbers here."""

from fortunebook.games.studies.records import (
    BYTE,
    CELL,
    CENTER,
    CODES,
    FOUNDATION,
    HOST_SHIFT,
    NOTHING,
    PILES,
    SOURCE_SHIFT,
    STOCK,
    TARGET_SHIFT,
    WASTE,
    Board,
    Options,
    Rules,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, inlined, kernel, lowest_bit, members


@inlined
def as_set(card: int) -> int:
    """The set of this card alone. That of NOTHING is empty."""
    return (1 << card) & ~1


@inlined
def coded(card: int, host: int, source: int, target: int) -> int:
    return card | host << HOST_SHIFT | source << SOURCE_SHIFT | target << TARGET_SHIFT


@inlined
def card_of(move: int) -> int:
    return move & BYTE


@inlined
def host_of(move: int) -> int:
    return move >> HOST_SHIFT & BYTE


@inlined
def source_of(move: int) -> int:
    return move >> SOURCE_SHIFT & BYTE


@inlined
def target_of(move: int) -> int:
    return move >> TARGET_SHIFT


@inlined
def counts_for_par(move: int) -> bool:
    """Whether a move that the player chooses counts for par."""
    return target_of(move) != FOUNDATION and target_of(move) != WASTE


@inlined
def is_build(move: int) -> bool:
    return target_of(move) == PILES and host_of(move) != NOTHING


@inlined
def is_same_move(move: int, other: int) -> bool:
    """Whether one card goes to one end, from wherever. The center and the cell count as one."""
    if card_of(move) != card_of(other):
        return False
    if target_of(move) == PILES:
        return target_of(other) == PILES and host_of(move) == host_of(other)
    if target_of(move) in (CENTER, CELL):
        return target_of(other) in (CENTER, CELL)
    return target_of(move) == target_of(other)


@inlined
def spaces(board: Board, rules: Rules) -> int:
    return rules.width - count_bits(board.exposed[PILES])


@inlined
def due_among(left: int, rules: Rules) -> int:
    """The cards that a foundation has reached: each suit's lowest, and the highest major."""
    return left & ~(left << 1) | rules.majors & left & ~(left >> 1)


@inlined
def due(board: Board, rules: Rules) -> int:
    return due_among(board.left, rules)


@inlined
def is_on_a_host(board: Board, rules: Rules, card: int) -> bool:
    return rules.hosts[card] >> board.under[card] & 1 != 0


@inlined
def guests_of(rules: Rules, hosts: int) -> int:
    """The set of the cards that may be built on any of these."""
    guests = 0
    for host in members(hosts):
        guests |= rules.guests[host]
    return guests


@inlined
def has_a_free_cell(board: Board, rules: Rules) -> bool:
    return count_bits(board.exposed[CELL]) < rules.cells


@inlined
def pile_from(board: Board, card: int) -> int:
    """The set of a card and all that lie under it."""
    cards = 0
    while card:
        cards |= as_set(card)
        card = board.under[card]
    return cards


@inlined
def carried_by(board: Board, card: int) -> int:
    """The set of a card that can move, and of any run that lies on it."""
    cards = as_set(card)
    while board.under[card - 1] == card:
        card -= 1
        cards |= as_set(card)
    return cards


@inlined
def bankable(board: Board, rules: Rules, place: int) -> int:
    if place == STOCK and not rules.free_stock:
        return 0
    cards = board.exposed[place] & due(board, rules)
    if rules.cell_blocks and board.exposed[CELL] and place != CELL:
        return cards & rules.majors
    return cards


@inlined
def is_same(board: Board, other: Board) -> bool:
    differs = board.left != other.left
    for place in range(FOUNDATION):
        differs |= board.exposed[place] != other.exposed[place]
    for card in range(CODES):
        differs |= board.under[card] != other.under[card]
    return not differs


@inlined
def play(board: Board, move: int) -> None:
    """Make a move. If its card is the foot of a run, the rest goes along."""
    card, host = card_of(move), host_of(move)
    source, target = source_of(move), target_of(move)
    beneath = board.under[card]
    lifted = board.exposed[source] & as_set(card)
    board.exposed[source] ^= lifted | as_set(beneath)
    board.under[card] = host
    board.moved |= as_set(card)
    if target == FOUNDATION:
        board.left ^= lifted
    else:
        board.exposed[target] ^= lifted | as_set(host)
    board.hash ^= scramble(coded(card, beneath, 0, source)) ^ scramble(coded(card, host, 0, target))


@inlined
def forced_fill(board: Board, rules: Rules) -> int:
    """The fill that the rules force now, or NOTHING."""
    if rules.forced_fill and spaces(board, rules):
        for place in (WASTE, STOCK):
            if board.exposed[place]:
                return coded(lowest_bit(board.exposed[place]), NOTHING, place, PILES)
    return NOTHING


@inlined
def _may_be_missed(board: Board, rules: Rules, card: int) -> bool:
    """Whether a card is left that could be built on this one, or on a run from it, and is not due.

    If not, a win that builds any of those cards can bank it instead, which takes fewer moves.
    """
    guests = rules.guests[card] & board.left
    while guests:
        if guests & ~due(board, rules):
            return True
        guests = guests_of(rules, guests) & board.left
    return False


@inlined
def _may_pay_to_hold(board: Board, rules: Rules, card: int, place: int) -> bool:
    """Whether keeping back a card that can be banked might win, or save a move.

    Where fills are forced, banking may force one, or change the card that the next one takes.
    Otherwise, the card could serve only as a host. Where the cell blocks banking, its guest is the
    next of its suit, which can be banked as well if it is a major. And there a space is as good as
    a host that lies alone, since that has nowhere else to take its guest.
    """
    is_alone = board.under[card] == NOTHING
    if rules.forced_fill:
        if place == WASTE:
            return True
        return is_alone and (board.exposed[WASTE] | board.exposed[STOCK]) != 0
    if rules.cell_blocks:
        return not is_alone and rules.guests[card] & board.left & ~rules.majors != 0
    return _may_be_missed(board, rules, card)


@inlined
def automatic_move(board: Board, rules: Rules) -> int:
    """A forced fill, or banking that can do no harm, or NOTHING."""
    fill = forced_fill(board, rules)
    if fill:
        return fill
    exposed = 0
    for place in range(FOUNDATION):
        exposed |= board.exposed[place]
    if not exposed & due(board, rules):  # as it is after most moves
        return NOTHING
    for place in range(FOUNDATION):
        for card in members(bankable(board, rules, place)):
            if not _may_pay_to_hold(board, rules, card, place):
                return coded(card, NOTHING, place, FOUNDATION)
    return NOTHING


@inlined
def optional_banking(board: Board, rules: Rules, kept: int) -> int:
    """The banking of any card but these, or NOTHING.

    There is none where its timing matters, because it may force a fill or must wait for the cell.
    """
    if rules.forced_fill or rules.cell_blocks:
        return NOTHING
    for place in range(FOUNDATION):
        cards = bankable(board, rules, place) & ~kept
        if cards:
            return coded(lowest_bit(cards), NOTHING, place, FOUNDATION)
    return NOTHING


@kernel
def advance(board: Board, rules: Rules, move: int) -> None:
    """Make a move, and the automatic ones that follow it."""
    board.move = move
    while move:
        play(board, move)
        move = automatic_move(board, rules)


@inlined
def can_be_undone(board: Board, rules: Rules, move: int) -> bool:
    """Whether the card could go straight back."""
    card, source = card_of(move), source_of(move)
    if not counts_for_par(move) or source in (WASTE, STOCK):
        return False
    if board.under[card] == NOTHING:
        return not (rules.forced_fill and board.exposed[WASTE] | board.exposed[STOCK])
    return is_on_a_host(board, rules, card)


@inlined
def _add(options: Options, card: int, host: int, source: int, target: int) -> None:
    options.moves[options.count] = coded(card, host, source, target)
    options.count += 1


@inlined
def movable(board: Board, rules: Rules, place: int) -> int:
    """The cards of a place that may go to a pile."""
    if place == STOCK and not rules.free_stock:
        return 0
    cards = board.exposed[place]
    if place == PILES and rules.runs:
        for card in members(board.exposed[PILES]):
            while is_on_a_host(board, rules, card):
                card = board.under[card]
                cards |= as_set(card)
    return cards


@inlined
def _add_moves_of(board: Board, rules: Rules, card: int, source: int, options: Options) -> None:
    if source != CELL and has_a_free_cell(board, rules):
        _add(options, card, NOTHING, source, CELL)
    if spaces(board, rules):
        _add(options, card, NOTHING, source, PILES)
    if rules.has_center and not board.exposed[CENTER]:
        _add(options, card, NOTHING, source, CENTER)
    for host in members(rules.hosts[card] & board.exposed[PILES]):
        _add(options, card, host, source, PILES)


@kernel
def list_moves(board: Board, rules: Rules, options: Options) -> None:
    """Every legal move, when no fill is due. Among equals, a search prefers the later ones."""
    options.count = 0
    if board.exposed[STOCK] and not rules.free_stock:
        waste_top = lowest_bit(board.exposed[WASTE]) if board.exposed[WASTE] else NOTHING
        _add(options, lowest_bit(board.exposed[STOCK]), waste_top, STOCK, WASTE)
    for place in range(FOUNDATION):
        for card in members(movable(board, rules, place)):
            _add_moves_of(board, rules, card, place, options)
    for place in range(FOUNDATION):
        for card in members(bankable(board, rules, place)):
            _add(options, card, NOTHING, place, FOUNDATION)
