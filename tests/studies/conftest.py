import functools
import random
from contextlib import suppress

import pytest

from fortunebook.games import get_game
from fortunebook.games.studies import search, shapes
from fortunebook.games.studies.definition import NotAStudy, variants_of
from fortunebook.games.studies.shapes import Shape
from fortunebook.teaching.studies.themes import themes_of
from tests.helpers.courses import studies_of
from tests.helpers.support import random_walk

# Small and crowded, so that lost positions and studies are not rare. Each has its count of deals.
CROWDED = {
    "foundation": {
        Shape(width=3, cards=14, suits=3): 60,
        Shape(width=3, cards=15, suits=2): 60,
        Shape(width=3, cards=17, suits=3, majors=5): 100,
        Shape(width=3, cards=14, suits=3, majors=3, spaces=1): 30,
    },
    "favor": {
        Shape(width=3, cards=12, suits=2, waste=5, stock=2): 500,
        Shape(width=3, cards=12, suits=2, waste=1, stock=3): 200,
        Shape(width=4, cards=14, suits=2, waste=2): 200,
        Shape(width=4, cards=11, suits=3, spaces=1): 50,
    },
    "ali-baba": {
        Shape(width=3, cards=10, suits=2, spaces=1, stock=2): 100,
        Shape(width=4, cards=13, suits=2, spaces=1): 60,
        Shape(width=4, cards=15, suits=3, spaces=1, stock=2): 60,
    },
    "freecell": {
        Shape(width=3, cards=10, suits=3): 80,
        Shape(width=3, cards=13, suits=4): 80,
        Shape(width=4, cards=14, suits=3, spaces=1): 20,
    },
}


def _composed(name):
    return studies_of(name).puzzles


def _with_twins(name):
    return [*_composed(name), *(each.twin.puzzle for each in _composed(name) if each.twin)]


def _solved(game, position):
    return search.solve(game, position, [theme.motif for theme in themes_of(game)])


@functools.cache
def _unselected(name):
    chance = random.Random(0)
    found = []
    games = variants_of(get_game(name))
    for shape, count in CROWDED[name].items():
        for number in range(count):
            game, start = shapes.in_shape(games[number % len(games)], shape, number)
            *_, later = random_walk(game, start, chance, length=chance.randint(2, 7))
            found += [(game, start), (game, game.after_forced_moves(later)[0])]
    return found


@functools.cache
def _studies(name):
    found = [_solved(puzzle.game, puzzle.deal) for puzzle in _with_twins(name)]
    for game, position in _unselected(name):
        with suppress(NotAStudy):
            found.append(_solved(game, position))
    return found


@pytest.fixture(params=CROWDED)
def game_name(request):
    """Each game that has studies. A test of only some parametrizes this itself."""
    return request.param


@pytest.fixture
def composed(game_name):
    """The puzzles of a book of studies, with every level and theme."""
    return _composed(game_name)


@pytest.fixture
def with_twins(game_name):
    """Those, and then their twins."""
    return _with_twins(game_name)


@pytest.fixture
def unselected(game_name):
    """Games with small positions: as they are dealt, and a few random moves later."""
    return _unselected(game_name)


@pytest.fixture
def studies(game_name):
    """What the search makes of the composed ones and their twins, then of the unselected."""
    return _studies(game_name)
