"""Every command works for Favor's relatives, and one more takes only a row."""

import json
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.review import Result, follow
from fortunebook.book.recipes.recipe import read_recipe
from fortunebook.book.recipes.request import request_of
from fortunebook.cli import text_table
from fortunebook.games import GAMES
from fortunebook.games.thieves.rules import RELATIVES, Thieves
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.table import Position
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers import loose_moves, paper
from tests.helpers.fullest import fullest_book
from tests.helpers.support import games_in_play, marks, request, run, table

each_relative = pytest.mark.parametrize("game", RELATIVES, ids=lambda game: game.name)
LIMITED = GAMES["limited"]


def given_as(game, position):
    return Deal(game, position, suits_of(game.suits))


def forms(deal):
    return text_table.one_line(deal), text_table.on_the_table(deal), json.dumps(deal.to_json())


@each_relative
def test_a_deal_is_known_by_its_shape_unless_two_games_share_it(game):
    for text in forms(given_as(game, game.deal(1))):
        if game.name in ("limited", "corona"):
            with pytest.raises(InputError, match="add --game limited or --game corona"):
                fortunebook.deal(text)
        else:
            assert fortunebook.deal(text).game == game
        assert fortunebook.deal(text, game=game.name).position == game.deal(1)
        assert fortunebook.deal(f"{game.title}\n{text}").game == game


@each_relative
@settings(max_examples=10)
@given(data=st.data())
def test_positions_read_back(game, data):
    start, moves = data.draw(games_in_play(game, 120))
    deal = given_as(game, reduce(Position.after, moves, start))
    for text in forms(deal):
        assert fortunebook.deal(text, game=game.name).to_json() == deal.to_json(), text


def test_a_move_that_could_mean_either_twin_asks_for_the_place():
    piles = dict.fromkeys(LIMITED.tableau, "KS") | {"1": "7H", "2": "7H", "3": "8H"}
    deal = given_as(LIMITED, table(LIMITED, piles))
    with pytest.raises(InputError, match="Line 1 could mean 7H 1 -> 3 or 7H 2 -> 3"):
        follow(*read_moves("7H on 8H", "x", deal))
    assert follow(*read_moves("7H 2 on 8H", "x", deal)).last.position["2"] == ()


@pytest.mark.parametrize("name", ["ali-baba", "corona", "forty-thieves"])
def test_a_solution_is_solved_checked_and_played(relatives, name, tmp_path):
    puzzle = relatives(name).puzzles[0]
    solved = run("solve", puzzle.id).stdout
    (tmp_path / "moves.txt").write_text(solved)
    assert "These moves win" in run("check", puzzle.id, "--moves", tmp_path / "moves.txt").stdout
    assert "You win" in run("play", puzzle.id, stdin=solved).stdout
    lines = loose_moves.written(puzzle, "full", names_turns=True)
    assert loose_moves.followed(puzzle, lines).result == Result.WON


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("name", layout.built_in())
def test_the_fullest_pages_fit_every_layout(name):
    sections = [{"game": each, "count": 1} for each in ("ali-baba", "busy-aces", "limited")]
    sample = fullest_book(request_of(read_recipe({"sections": sections}, {})))
    assert len(Edition(name).pages(sample, least=300)[1]) > 15


@each_relative
def test_sheets_have_the_rules_on_one_page(game):
    _, _, numbers = marks(
        Edition(sheets=True, per_page=2), fullest_book(request(game=game.name, count=2))
    )
    assert min(page for name, page in numbers.items() if name.startswith("puzzle")) == 2


def test_games_lists_each_with_its_deck():
    listed = run("games").stdout.splitlines()
    assert [line.split()[0] for line in listed] == list(GAMES)
    assert "two ordinary decks" in listed[list(GAMES).index("forty-thieves")]


class Lucas(Thieves):
    name = "lucas"
    title = "Lucas"
    letter = "K"
    piles = 13
    height = 3
    aces_up = True


def test_a_seventh_relative_is_one_row_and_makes_a_book(monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "lucas", Lucas())
    fortunebook.save_book(fortunebook.make_book("lucas", 1, seed="x"), tmp_path / "b.json")
    book = fortunebook.load_book(tmp_path / "b.json")
    (puzzle,) = book.puzzles
    assert fortunebook.deal(puzzle.id).position == puzzle.deal
    assert fortunebook.deal(text_table.one_line(given_as(puzzle.game, puzzle.deal))).game == Lucas()
    pages = [
        paper.lines_of(page)
        for page in paper.open_pdf(Edition(sheets=True).typeset(book).pdf).pages
    ]
    assert paper.set_up(puzzle.game, pages[1]) == puzzle.deal
    assert paper.answer(puzzle.game, puzzle.deal, pages[2:], 1)[1].result == Result.WON
    assert fortunebook.render(book, tmp_path / "b.pdf") > 8
