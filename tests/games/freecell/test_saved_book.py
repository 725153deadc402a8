"""A FreeCell book as it was first saved opens whole, and its IDs keep their cards."""

import fortunebook
from fortunebook.games.ids import parse_id
from tests.helpers.support import DATA


def test_the_frozen_book_opens_and_prints(tmp_path):
    book = fortunebook.load_book(DATA / "format4" / "freecell.json")
    deals = [puzzle for puzzle in book.puzzles if not puzzle.study]
    assert [puzzle.game.cells for puzzle in deals] == [4, 4, 2]
    assert all(puzzle.least_cells and puzzle.par_proven for puzzle in deals)
    assert len(book.studies) == 3
    for puzzle in book.puzzles:
        game, position = parse_id(puzzle.id).dealt()
        assert game.table(position) == game.table(puzzle.deal)
        assert puzzle.game.is_won(puzzle.game.replay(puzzle.deal, puzzle.solution))
    fortunebook.render(book, tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").stat().st_size > 0
