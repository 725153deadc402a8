"""What there is to teach about Favor and its relatives."""

from collections import Counter

from fortunebook.games.referee import Game
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Place, Position
from fortunebook.teaching import aims, facts
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import HintFact, play_of

_A_WHILE = 5  # cards of the stock
Departures = dict[Place, int]
"""For each pile, the index of the move by which the card that is exposed at the start leaves it."""


def first_aims(answer: Answer) -> list[HintFact]:
    tempting = temptations(answer.game, answer.start)
    found = []
    if not answer.hidden:
        found += aims.on_an_open_table(answer, tempting)
    if WASTE in answer.game.places:
        found += _with_a_waste(answer, tempting)
    if first := _first_move(answer):
        found.append(first)
    return found


def _first_move(answer: Answer) -> facts.Starting | facts.Bridging | None:
    game = answer.game
    before, move = answer.first_choice()
    play = play_of(game, before, move)
    if before == answer.start and move.source in game.tableau:
        return facts.Starting(play, move.source, uncovered=before.after(move).top(move.source))
    if move.source == STOCK and STOCK not in game.face_down:
        return facts.Bridging(play)
    return None


def _with_a_waste(answer: Answer, tempting: list[Move]) -> list[HintFact]:
    """These name only cards that lie face up at the start."""
    leaves: Departures = {}
    for at, move in enumerate(answer.solution):
        if move.source in answer.game.tableau and move.card == answer.start.top(move.source):
            leaves.setdefault(move.source, at)
    from_piles = [move for move in tempting if move.source in leaves]
    found = [
        _turning(answer, from_piles),
        _saving(answer, from_piles, leaves),
        _ordering(answer, from_piles, leaves),
        _hosting(answer, leaves),
    ]
    return [fact for fact in found if fact]


def _turning(answer: Answer, tempting: list[Move]) -> facts.Turning | None:
    has_fills = isinstance(answer.game, Thieves) and answer.game.forced_fill
    if has_fills and tempting and answer.solution[0].target == WASTE:
        return facts.Turning()
    return None


def _saving(answer: Answer, tempting: list[Move], leaves: Departures) -> facts.Saving | None:
    made = [move for move in tempting if answer.solution[leaves[move.source]] == move]
    if not made:
        return None
    latest = max(made, key=lambda move: leaves[move.source])
    position, _ = answer.played()[leaves[latest.source]]
    drawn = len(answer.start[STOCK]) - len(position[STOCK])
    if drawn < _A_WHILE:
        return None
    return facts.Saving(play_of(answer.game, answer.start, latest), drawn)


def _ordering(answer: Answer, tempting: list[Move], leaves: Departures) -> facts.Ordering | None:
    solution = answer.solution
    for upper in tempting:
        if upper.target == FOUNDATION or solution[leaves[upper.source]] != upper:
            continue
        for lower in tempting:
            could_go_first = lower.target == upper.source
            goes_later = leaves[lower.source] > leaves[upper.source]
            follows = solution[leaves[lower.source]].target == upper.target
            if could_go_first and goes_later and follows:
                return facts.Ordering(upper.card, lower.card)
    return None


def _hosting(answer: Answer, leaves: Departures) -> facts.Hosting | None:
    taken = Counter(
        move.target
        for at, move in enumerate(answer.solution)
        if move.source == WASTE and at < leaves.get(move.target, 0)
    )
    place = max(taken, key=lambda place: taken[place], default=None)
    if place is None or taken[place] < 2:
        return None
    return facts.Hosting(answer.start[place][-1], place, from_waste=taken[place])


def mid_game(answer: Answer) -> HintFact:
    if not answer.hidden:
        return aims.halfway(answer)
    start = answer.start
    positions = [position for position, _ in answer.played()]
    half = next(each for each in positions if 2 * len(each[STOCK]) <= len(start[STOCK]))
    saved = [
        move.card
        for move in temptations(answer.game, half)
        if move.source in answer.game.tableau and move.card in start[move.source]
    ]
    deepest_waste = max(len(each[WASTE]) for each in positions)
    return facts.HalfTheStock(
        waste=len(half[WASTE]),
        deepest_waste=deepest_waste,
        saved=saved[0] if saved and deepest_waste else None,
    )


def temptations(game: Game, position: Position) -> list[Move]:
    """Banking, then building. Turning a card tempts nobody who has a move, nor does parking one."""
    moves = game.legal_moves(position)
    banking = [move for move in moves if move.target == FOUNDATION]
    building = [move for move in moves if move.target in game.tableau and position[move.target]]
    return banking + building
