"""The judge takes many short cuts. On small positions, a search that takes none must agree."""

import random

import pytest

from fortunebook.analysis.review import Result, follow
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.moves.stated import SPACE, Stated, Where
from fortunebook.reading.names import suits_of
from fortunebook.table import CELL, FOUNDATION, WASTE, Move
from tests.games.two_cells.rules import HIGHEST, TwoCells
from tests.helpers import small_games, support
from tests.helpers.runs import fewest_moves
from tests.helpers.support import TABLETOP, ZACHTRONICS


class TwoCellsWithRuns(TwoCells):
    title = "Two Cells with runs"
    runs = True


class TwoCellsWithSupermoves(TwoCells):
    title = "Two Cells with supermoves"
    supermoves = True


WITH_FILLS = small_games.relative(goes_on=TwoCells.goes_on, decks=1, forced_fill=True)
IN_COLORS = [TwoCells(), TwoCellsWithRuns(), TwoCellsWithSupermoves(), WITH_FILLS]
CASES = 60
NARROW = [
    game.with_width(3)
    for game in (*GAMES.values(), ZACHTRONICS, *IN_COLORS)
    if game.name != "forty-thieves"
]


def small_position(game, chance):
    if game.name == TABLETOP.name:
        return support.endgame(game, chance, size=11)
    if isinstance(game, TwoCells):
        tops = {suit: chance.randrange(HIGHEST - 2) for suit in game.suits}
        left = [card for card in game.deck if card.rank > tops[card.suit]]
        chance.shuffle(left)
        piles = {place: left[at :: game.width] for at, place in enumerate(game.tableau)}
        return small_games.rest_banked(game, piles)
    return small_games.endgame(game, chance, size=11)


def steps_open(game, position):
    """The legal moves, and the runs that single moves could carry from column to column."""
    runs = [
        Move(card, source, target)
        for source in game.tableau
        for card in position[source][:-1]
        for target in game.tableau
        if game.supermoves and target != source
    ]
    return game.legal_moves(position) + [run for run in runs if fewest_moves(game, position, run)]


def loosely(game, before, move, chance):
    """The move with some of its parts left out."""
    card, source, target = move
    if target == WASTE:
        return Stated(chance.choice([card, None]), source, target)
    if target in game.tableau and chance.random() < 0.3:
        target = before.top(target) or SPACE
    if card == before.top(source) and chance.random() < 0.15:
        return Stated(None, source, target)
    return Stated(card, chance.choice([source, source, None]), target)


def random_game(game, position, chance):
    """Its moves without the banking and most fills, and at times with one move spoiled."""
    stated = []
    for _ in range(chance.randrange(4, 30)):
        moves = steps_open(game, position)
        banking = [move for move in moves if move.target == FOUNDATION]
        if not moves:
            break
        move = chance.choice(banking if banking and chance.random() < 0.6 else moves)
        is_fill = move == game.forced_move(position)
        if move.target != FOUNDATION and (not is_fill or chance.random() < 0.2):
            stated.append(loosely(game, position, move, chance))
        position = position.after(move)
    if stated and chance.random() < 0.4:
        at = chance.randrange(len(stated))
        stated[at] = stated[at]._replace(source=None, target=chance.choice(game.tableau))
        if stated[at].card is None:
            del stated[at]
    return [move._replace(where=Where(number)) for number, move in enumerate(stated)]


def fits(game, position, move, stated):
    if stated.target == SPACE:
        is_a_space = move.target in (*game.tableau, "center")
        has_target = is_a_space and not position[move.target]
    else:
        has_target = stated.target in (move.target, position.top(move.target))
        if move.target == FOUNDATION or (move.target == CELL and stated.target != CELL):
            has_target = False
    takes_any = stated.source == CELL or game.supermoves
    card = stated.card or (move.card if takes_any else position.top(stated.source))
    return has_target and move.card == card and stated.source in (None, move.source)


def after_any_banking(game, positions):
    """Every position that banking and forced moves lead to, these included."""
    found = {layout(game, position): position for position in positions}
    waiting = list(found.values())
    while waiting:
        position = waiting.pop()
        for move in game.legal_moves(position):
            if move.target == FOUNDATION or move == game.forced_move(position):
                after = position.after(move)
                if found.setdefault(layout(game, after), after) is after:
                    waiting.append(after)
    return list(found.values())


def layout(game, position):
    return tuple(position[place] for place in game.places)


def all_readings(game, start, stated):
    """How many moves some reading makes, and where the readings stand after so many."""
    positions = after_any_banking(game, [start])
    for done, each in enumerate(stated):
        afters = [
            position.after(move)
            for position in positions
            for move in steps_open(game, position)
            if fits(game, position, move, each)
        ]
        if not afters:
            return done, positions
        positions = after_any_banking(game, afters)
    return len(stated), positions


def can_be_won(game, positions):
    return any(support.naive_verdict(game, each, 10**6) == "winnable" for each in positions)


@pytest.mark.sweep(most=6)
@pytest.mark.parametrize("game", NARROW, ids=lambda game: game.label)
def test_the_judgment_and_the_readings_for_the_outlook_are_those_of_a_full_search(game):
    results = set()
    for seed in range(CASES):
        chance = random.Random(seed)
        start = small_position(game, chance)
        stated = random_game(game, start, chance)
        try:
            found = follow(Deal(game, start, suits_of(game.suits)), stated)
        except InputError:  # a move could mean either of two equal cards
            continue
        results.add(found.result)
        done, positions = all_readings(game, start, stated)
        if found.result != Result.WON and any(map(game.is_won, positions)):
            assert done < len(stated), seed
        if done < len(stated):
            assert (found.result, found.stuck_at) == (Result.ILLEGAL, stated[done]), seed
        elif found.result == Result.LEGAL:
            readings = [each.position for each in (found.last, *found.others)]
            assert found.is_complete, seed
            assert can_be_won(game, readings) == can_be_won(game, positions), seed
        else:
            assert found.result == Result.WON, seed
            game.replay(start, found.last.moves())
    assert results == {Result.ILLEGAL, Result.LEGAL, Result.WON}


def followed(game, piles, text):
    deal = Deal(game, support.table(game, piles), suits_of(game.suits))
    return follow(*read_moves(text, "moves", deal))


def test_a_host_that_a_run_carries_is_not_taken_to_be_banked():
    piles = {"1": "3C 2H", "2": "4H", "3": "AS AH", "4": "5C"}
    found = followed(TwoCellsWithRuns(), piles, "3C 1 -> 2\nAS 3 -> 2")
    assert found.result == Result.LEGAL


def test_where_fills_are_forced_the_host_that_is_not_used_may_be_banked():
    piles = {"1": "9C 3D", "2": "9S 2S", "3": "KC 3H 2H AH", "4": "9D QD", "stock": "KS"}
    found = followed(WITH_FILLS.with_width(4), piles, "QD on KC\n2S 2 -> 1\nturn")
    assert found.result == Result.LEGAL
