import random

import pytest

import fortunebook
from fortunebook.cards import minors
from fortunebook.games import GAMES, get_game, get_solver
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.teaching.answer import Answer
from tests.helpers.positions import composed
from tests.helpers.sampling import size
from tests.helpers.support import DATA, FAVOR, ZACHTRONICS, fifty_puzzles


def answer_of(puzzle):
    return Answer(puzzle.game, puzzle.deal, puzzle.solution, puzzle.open_stock, puzzle.has_best_par)


def from_move(answer, at):
    """The rest of an answer, as that of a position in mid-game."""
    position, _ = answer.played[at]
    return Answer(answer.game, position, answer.solution[at:], open_stock=True)


def solved(game, positions, open_stock):
    for position in positions:
        if solution := get_solver(game).solve(position, BOOK_BUDGET, quick=True).solution:
            yield Answer(game, position, solution, open_stock)


@pytest.fixture(scope="session")
def freecell_puzzles():
    counts = {1: 8, 2: size(4, 8), 4: size(4, 8)}  # by cells
    books = (fortunebook.make_book("freecell", counts[n], seed="teaching", cells=n) for n in counts)
    return [puzzle for book in books for puzzle in book.puzzles]


@pytest.fixture(scope="session")
def answers(freecell_puzzles):
    """Solutions of every game: from whole deals, from mid-game, and on narrow tables."""
    relatives = fortunebook.load_book(DATA / "format2" / "relatives.json")
    found = [answer_of(puzzle) for puzzle in (*fifty_puzzles().puzzles[::3], *relatives.puzzles)]
    for game in (ZACHTRONICS, FAVOR, get_game("ali-baba")):
        found += solved(game, map(game.deal, range(20)), open_stock=False)
    for name, options in (
        ("ali-baba", {"count": 24}),
        ("favor", {"count": 12}),
        ("foundation", {"count": 4, "difficulty": "easy"}),
        ("foundation", {"count": 4, "difficulty": "medium", "fortune": "fool"}),
    ):
        found += map(answer_of, fortunebook.make_book(name, seed="teaching", **options).puzzles)

    chance = random.Random(0)
    for whole in list(found):
        found.append(from_move(whole, chance.randrange(1, len(whole.solution))))
    for puzzle in fifty_puzzles().puzzles:
        found += [from_move(answer_of(puzzle), at) for at in puzzle.only_moves[:1]]
    for whole in GAMES.values():
        game = whole.with_width(3)
        positions = [composed(game, chance, size=12) for _ in range(25)]
        found += solved(game, positions, open_stock=True)

    found += map(answer_of, freecell_puzzles)

    game = FAVOR.with_width(4)
    all_in_order = {
        place: minors(suit)[::-1] for place, suit in zip("1234", game.suits, strict=True)
    }
    return [*found, *solved(game, [game.position(all_in_order)], open_stock=True)]
