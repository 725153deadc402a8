"""What FreeCell's guide says beyond its rules, and its diagrams, held against the referee."""

import re
from functools import reduce

import pytest

from fortunebook.cards import CARDS, KING, TAG, Card
from fortunebook.games import get_game
from fortunebook.games.content import Scope
from fortunebook.games.freecell import drawing, guide
from fortunebook.language import number_word
from fortunebook.table import CELL, FOUNDATION, Move, parse_moves, parse_piles
from tests.helpers.printed_rules import sentences

RUN = tuple(Card(rank, "SH"[rank % 2]) for rank in range(KING, 0, -1))
NUMBERS = {number_word(number): number for number in range(10)}
each_game = pytest.mark.parametrize("game", get_game("freecell").variants(), ids=lambda g: g.label)


def words(*games, **has):
    scope = Scope(games, **has)
    prose = [*guide.how_to_play(scope, games[0].deal(1), False), *guide.in_brief(scope, False)]
    return " ".join(each for part in prose for each in sentences(part))


def moves_for_a_run(length, cells, empty_columns, onto_a_card):
    """The fewest that take it from column 1 to column 2, or None. Breadth first, by the referee."""
    game = get_game("freecell", cells=cells)
    host, *run = RUN[: length + 1]
    others = game.tableau[2:][empty_columns:]
    blocker = CARDS["AC"]  # nothing goes on it
    target = (host,) if onto_a_card else ()
    start = game.position({"1": [blocker, *run], "2": target, **dict.fromkeys(others, (blocker,))})
    seen = {game.shape(start, named=("1", "2"))}
    level = [start]
    moves = 0
    while level:
        if any(position["2"] == (*target, *run) for position in level):
            return moves
        following = [
            position.after(move)
            for position in level
            for move in game.legal_moves(position)
            if move.card != blocker
        ]
        shapes = {game.shape(position, named=("1", "2")): position for position in following}
        level = [position for shape, position in shapes.items() if shape not in seen]
        seen.update(shapes)
        moves += 1
    return None


def longest_run(cells, empty_columns, onto_a_card=True):
    lengths = range(1, len(RUN))
    return next(n for n in lengths if not moves_for_a_run(n, cells, empty_columns, onto_a_card)) - 1


@pytest.mark.parametrize("onto_a_card", [True, False])
@pytest.mark.parametrize(
    ("cells", "columns"), [(0, 0), (1, 0), (4, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (0, 3)]
)
def test_the_longest_run_is_the_cells_and_one_doubled_for_each_other_column(
    cells, columns, onto_a_card
):
    assert longest_run(cells, columns, onto_a_card) == (cells + 1) * 2**columns


@each_game
def test_the_example_of_the_longest_run_is_true(game):
    places = r"So with (?:(\w+) empty cells? and )?(\w+) empty columns?"
    example = re.search(rf"{places} you can move (\w+) cards, or (\w+)", words(game))
    found = example.groups(default=number_word(0))
    cells, columns, onto_a_card, into_a_column = (NUMBERS[word] for word in found)
    assert cells <= game.cells
    assert longest_run(cells, columns) == onto_a_card
    assert longest_run(cells, columns - 1, onto_a_card=False) == into_a_column


@pytest.mark.parametrize(("cells", "columns"), [(2, 0), (1, 1), (0, 2), (4, 2)])
def test_a_run_of_three_takes_five_moves(cells, columns):
    assert "five moves to move a run of three" in words(get_game("freecell", cells=cells))
    assert moves_for_a_run(3, cells, columns, onto_a_card=True) == 5


def test_the_run_of_the_rules_moves_as_they_say():
    game = get_game("freecell")
    found = re.search(r"To move (.+?) onto (\S+), park (.+?), and then build (.+?)\.", words(game))
    run, host, parked, built = (tuple(map(CARDS.get, TAG.findall(each))) for each in found.groups())
    position = game.position({"1": run, "2": host})
    for card in parked:
        position = game.play(position, Move(card, "1", CELL))
    for card in built:
        position = game.play(position, Move(card, position.place_of(card), "2"))
    assert position["2"] == host + run


@each_game
def test_the_worked_example_takes_the_moves_that_it_says(game):
    lesson = guide.lesson(game)
    first, second = (parse_moves(stage.moves) for stage in lesson.stages)
    assert "three moves" in lesson.stages[0].reason
    assert "nine moves" in lesson.stages[1].reason
    assert (game.par(first), game.par(first + second)) == (3, 9)
    end = reduce(game.play, first + second, lesson.start(game))
    assert [place for place in lesson.piles if end[place]] == ["2"]


def test_each_passage_is_printed_only_where_the_book_has_what_it_speaks_of():
    four, two = get_game("freecell"), get_game("freecell", cells=2)
    assert "second task" not in words(four)
    assert "second task" in words(four, has_second_tasks=True)
    assert "fewer cells than the app" not in words(four)
    assert "fewer cells than the app" in words(two)
    assert not re.search(r"\bapps?\b", words(four, has_ids=False))
    assert "page says how many cells" in words(four, two)
    assert not re.search("You have .* cells", words(four, two))


@each_game
@pytest.mark.parametrize("width", [None, 3, 6])
@pytest.mark.parametrize("draw", [drawing.diagram, drawing.study_diagram])
def test_a_diagram_has_the_games_cells_left_of_the_foundations(game, width, draw):
    game = game.with_width(width)
    parked = " ".join(["KC", "KD", "KH"][: game.cells])
    position = game.position(parse_piles({"1": "KS", CELL: parked, FOUNDATION: "AS"}))
    figure = draw(game, position)
    top, columns = (band.spots for band in figure.bands)
    cells, foundations = top[:-4], top[-4:]
    assert len(cells) == game.cells
    assert tuple(card for spot in cells for card in spot.cards) == position[CELL]
    assert all(spot.x + 1 < foundations[0].x for spot in cells)
    assert [spot.label for spot in columns] == list(game.tableau)
    assert all(0 <= spot.x <= figure.width - 1 for spot in (*top, *columns))


def test_the_set_up_table_lays_out_the_deal():
    game = get_game("freecell")
    deal = game.deal(617)
    (exhibit,) = drawing.exhibits(game, deal, open_stock=False)
    (grid,) = exhibit.grids
    cards = {
        address: CARDS[rank + suit.strip("{}")]
        for suit, *addresses in grid.rows
        for rank, address in zip(grid.heads[0][1:], addresses, strict=True)
    }
    columns = {place: [] for place in game.tableau}
    for address in sorted(cards):
        columns[address[1:]].append(cards[address])
    assert game.position(columns) == deal
