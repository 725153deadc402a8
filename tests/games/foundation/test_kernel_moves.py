"""Holds the moves that the Foundation kernels try to the referee's, and each rule that prunes
them to a witness: a position at which the moves or the verdict go wrong without it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fortunebook.games import get_game, get_solver
from fortunebook.games.foundation import records
from fortunebook.games.foundation.records import CodedMove, Options, Search
from fortunebook.games.foundation.solver import CODE, PLACES
from fortunebook.table import CENTER, FOUNDATION, Move, parse_moves
from tests.helpers import kernel_probes
from tests.helpers.positions import deal_numbers, endgames, games_played, written
from tests.helpers.sampling import size
from tests.helpers.support import BUDGET, TABLETOP, ZACHTRONICS, cards, corpus

both_rule_sets = pytest.mark.parametrize("game", [TABLETOP, ZACHTRONICS], ids=lambda g: g.rules)


def stepped(search, move=kernel_probes.NO_MOVE):
    """A copy of the search after the move, and the useful moves from there."""
    search, useful = Search.from_buffer_copy(search), Options()
    kernel_probes.foundation_step()(search, move, useful, kernel_probes.Answer())
    return search, useful


def started(game, position, holding=False):
    search = get_solver(game).search(position, 1)
    search.rules.holding = holding
    return stepped(search)


def pairs(options):
    return list(zip(options.source[: options.count], options.target, strict=False))


def named(position, options):
    return {Move(position.top(PLACES[s]), PLACES[s], PLACES[t]) for s, t in pairs(options)}


def settled(game, position):
    """With all banking done, by the referee."""
    for place in game.places:
        move = Move(position.top(place), place, FOUNDATION)
        if move.card and not game.refusal(position, move):
            return settled(game, position.after(move))
    return position


def distinct_moves(game, position):
    """The referee's moves, less those that only change the order of the columns."""
    columns = game.tableau + ((CENTER,) if game is ZACHTRONICS else ())
    empty = [place for place in columns if not position[place]]
    feet = [place for place in columns if len(position[place]) == 1]
    return {
        move
        for move in game.legal_moves(position)
        if move.target not in empty or (move.target == empty[0] and move.source not in feet)
    }


@both_rule_sets
@given(data=st.data())
@settings(max_examples=size(10, 30))
def test_the_same_moves_as_the_referee_along_random_games(game, data):
    starts = deal_numbers.map(game.deal) | endgames(game, range(15, 30))
    for position in data.draw(games_played(game, starts, 25)):
        search, _ = started(game, position)
        position = settled(game, position)
        assert named(position, search.options) == distinct_moves(game, position)


@pytest.mark.sweep
@both_rule_sets
@pytest.mark.parametrize(
    ("start", "depth"),
    [
        (TABLETOP.deal(1), 4),
        (TABLETOP.deal(2), 4),
        (written(TABLETOP, "JC 11 | | KP | 9C QP | QC QW KC KW | 10 | KS | 12 | 13 | 9 | 10C"), 3),
        (written(TABLETOP, "JC KS | 5 QC 7 | QS 9 KC | 6 8"), 3),
    ],
)
def test_as_many_sequences_of_moves_as_the_referee_counts(game, start, depth):
    def by_kernel(search, depth):
        if depth == 1:
            return search.options.count
        moves = (CodedMove(0, *pair) for pair in pairs(search.options))
        return sum(by_kernel(stepped(search, move)[0], depth - 1) for move in moves)

    def by_referee(position, depth):
        position = settled(game, position)
        moves = distinct_moves(game, position)
        if depth == 1:
            return len(moves)
        return sum(by_referee(position.after(move), depth - 1) for move in moves)

    assert by_kernel(started(game, start)[0], depth) == by_referee(start, depth)


@both_rule_sets
@given(number=deal_numbers, data=st.data())
@settings(max_examples=10)
def test_what_a_board_keeps_up_to_date_is_what_a_recount_gives(game, number, data):
    def kept(board):
        return board.hash, board.beneath[:], board.due[:], board.left, board.breaks

    search, _ = started(game, game.deal(number))
    while search.options.count and search.board.depth < 30:
        move = data.draw(st.sampled_from(pairs(search.options)))
        search, _ = stepped(search, CodedMove(0, *move))
        search.start = records.Board(under=search.board.under, top=search.board.top)
        assert kept(stepped(search)[0].board) == kept(search.board)


def test_boards_are_the_same_just_if_every_card_lies_on_the_same_thing():
    search, _ = started(TABLETOP, TABLETOP.deal(1))
    move, after = CodedMove(0, 0, records.CELL), kernel_probes.Answer()
    expected = stepped(search, move)[0].board
    for card in (None, *CODE.values()):
        other = Search.from_buffer_copy(search)
        other.start = expected  # the hash stays the same
        if card:
            other.start.under[card] ^= 1
        kernel_probes.foundation_step()(other, move, Options(), after)
        assert after.value == (card is None)


@pytest.mark.parametrize(
    ("card", "fortune", "text", "is_held"),
    [
        pytest.param("JC", None, "QS KS JC | QC KC", True, id="a minor that could host its heir"),
        pytest.param("5", 7, "QS KS 5 | 9 6 8 7", True, id="a major below the goal"),
        pytest.param("9", 7, "QS KS 9 | 5 6 8 7", True, id="a major above the goal"),
        pytest.param("5", None, "QS KS 5 | 9 6 8 7", False, id="a major with no goal"),
        pytest.param("KC", None, "QS KS KC", False, id="a king"),
        pytest.param("7", 7, "QS KS 7", False, id="the goal"),
        pytest.param("JC", None, "JC | QC KC", False, id="the foot of a column"),
        pytest.param("JC", None, "QC KC |||||||||| JC", False, id="in the center"),
        pytest.param("JC", None, "QC KC ||||||||||| JC", False, id="in the cell"),
        pytest.param("JC", None, "KC QC JC", False, id="on its heir"),
        pytest.param("JC", None, "QC KC JC", False, id="far above its heir"),
    ],
)
def test_which_cards_are_held(card, fortune, text, is_held):
    game, (card,) = get_game("foundation", fortune=fortune), cards(card)
    position = written(game, text)
    search, _ = started(game, position, holding=True)
    assert (search.board.under[CODE[card]] != records.BANKED) == is_held
    if is_held:  # and it may then only be banked
        moves = {move for move in named(position, search.options) if move.card == card}
        assert moves == {Move(card, "1", FOUNDATION)} < set(game.legal_moves(position))


def crowded(game, columns, free):
    """A position with these first columns, and only these places free. No card in any other
    place can be banked, or has a neighbor among the clubs and the majors."""
    piles = dict(zip(game.places, map(cards, columns.split("|")), strict=False))
    fillers = iter(cards("KS JS 9S 7S KW JW 9W 7W KP JP 9P"))
    piles |= {place: [next(fillers)] for place in game.places if place not in (*piles, *free)}
    used = {card for pile in piles.values() for card in pile}
    piles["9"] = [card for card in game.deck if card not in used] + piles["9"]
    return game.position(piles)


@both_rule_sets
@pytest.mark.parametrize(
    ("columns", "free", "is_tried"),
    [
        pytest.param("9C 5", "cell", False, id="idle in the cell"),
        pytest.param("9C 5", "center", False, id="idle in the center"),
        pytest.param("9C 5", "10", False, id="idle in a column"),
        pytest.param("6 5", "cell", False, id="the uncovered card cannot follow to the cell"),
        pytest.param("9C 5 | 4", "cell", False, id="nothing is built in the cell"),
        pytest.param("9C 5", "cell 10", True, id="not the last free place"),
        pytest.param("5", "cell", True, id="frees a place"),
        pytest.param("0 5", "cell", True, id="uncovers a card to bank"),
        pytest.param("9C 5 | 8C", "cell", True, id="uncovers a card with a lower neighbor"),
        pytest.param("9C 5 | 10C", "cell", True, id="uncovers a card with a higher neighbor"),
        pytest.param("6 5", "10", True, id="the uncovered card can follow"),
        pytest.param("9C 5 | 4", "10", True, id="a lower card can be built on the parked one"),
        pytest.param("9C 5 | 6", "10", True, id="a higher card can be built on the parked one"),
        pytest.param("9C 5 | 2C 12 | 13", "cell", True, id="the cell may hold off banking"),
        pytest.param("9C 5 | 2C 12 | 13", "10", False, id="a column holds off nothing"),
    ],
)
def test_which_parking_is_idle(game, columns, free, is_tried):
    position = crowded(game, columns, free.split())
    search, useful = started(game, position)
    (parking,) = parse_moves(f"5 1 {free.split()[0]}")
    assert parking in named(position, search.options)
    assert (parking in named(position, useful)) == is_tried


WON_ONLY_BY = {
    "holding a major below the goal": (
        get_game("foundation", fortune=2),
        "10W KP 9S 7S | 4 5 7 6 | KC 8S QP KW | 10S | 8P 2 | 10P 10 QC | QW JP JS 9P | 11 8 9 "
        "| 8W KS JW | JC 3 7W 1 | QS | 9W",
    ),
    "holding a major above the goal": (
        get_game("foundation", fortune=15),
        "9P 8 10P | KS 5 7S | QS QP JS | 10W QW 7C | 12 JW | 14 6S 10 8C JC KC 10C | 9S QC KW "
        "| 13 6 | 7 11 10S 9 16 | 9W 8S JP 9C 5S | 15 | KP",
    ),
    "parking idly while another place is free": (
        TABLETOP,
        "| JP | QS | QP QW KC 18 KS 15 KW KP | 10W | | | 14 | 16 | 17 | JW | QC",
    ),
    "parking that frees a place": (
        TABLETOP,
        "KP 7S | QP KW 10S 5 | 8W QC 3 QS 7W KC | 6W 10 9W | 2 4W 1 JC | 9S 5W | QW 8S JP | JS "
        "| 10W 10P 6 JW 12 KS | 11 9 9P 4 | 7 | 8",
    ),
    "parking that uncovers a card to bank": (
        ZACHTRONICS,
        "10S 9 9W | QC QS 8W 13 7 | 9P 7P KW JC | 10P QW 9C 10W 8P 10 | 14 JW | 2 KP 5 11 9S | JP "
        "| 12 6 3 8C 6W | 10C QP KC | 8 8S JS 4 | KS | 7W",
    ),
    "parking that uncovers a card to build with": (
        ZACHTRONICS,
        "JP KP | 18 JW 10P QS 9C 10C 6C | 9 14 KC | QC JS | 7C KW | 13 8C QP | 10S 11 15 | JC 9S "
        "| 16 KS | QW 5C 10 12 | 17 |",
    ),
    "parking that starts to turn a run over": (
        TABLETOP,
        "12 QC KC 8S | 9P 8P JC 16 | KS 18 | JP | 9S 17 QW 6P 15 JS | QP 9W 9 10 10S 7P KP | 8 "
        "| 8C 14 | QS 7 13 10C 11 | 9C 10W 10P | JW | KW",
    ),
}


@pytest.mark.parametrize("exception", WON_ONLY_BY)
def test_a_position_that_is_won_only_by(exception):
    game, text = WON_ONLY_BY[exception]
    position = written(game, text)
    solution = get_solver(game).solve(position, BUDGET, quick=True).solution
    assert game.is_won(game.replay(position, solution))


def test_a_deal_that_is_won_only_by_holding_a_minor():
    deal = corpus(TABLETOP)[-1]["position"]
    solution = get_solver(TABLETOP).solve(deal, BUDGET, quick=True).solution
    assert TABLETOP.is_won(TABLETOP.replay(deal, solution))
