"""Large print cannot shrink, so it folds what is too wide, and spreads what is too tall."""

from itertools import pairwise
from statistics import mode

import pytest

import fortunebook
from fortunebook.cards import Card
from fortunebook.games import GAMES, get_drawing
from fortunebook.games.content import Grid
from fortunebook.typeset.art import diagrams, folding
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Rect, Text, flattened
from fortunebook.typeset.engine.theme import Theme
from tests.helpers.fullest import fullest_book
from tests.helpers.support import DATA, marks, request, text_of

EDITIONS = [Edition("large-print"), Edition("large-print-a4"), Edition("large-print", cover="lulu")]


def drawn(edition, game):
    theme = Theme(edition.loaded_layout(), game, french=False)
    figure = get_drawing(game).diagram(game, game.deal(0))
    return theme, figure, flattened(diagrams.diagram(theme, figure, theme.height), {})


@pytest.mark.parametrize("edition", EDITIONS, ids=["letter", "a4", "lulu"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_labels_stand_apart_rows_have_letters_and_tens_are_clear_of_their_borders(game, edition):
    theme, figure, placed = drawn(edition, game)
    texts = [(y, x, mark) for x, y, mark in placed if isinstance(mark, Text)]
    labels = [each for each in texts if each[2].text in ("stock", "waste", "foundations")]
    for (y, x, left), (next_y, next_x, _) in pairwise(sorted(labels, key=lambda each: each[:2])):
        assert y != next_y or next_x - x - left.width >= 9

    letters = {letter for band in figure.bands for letter in band.row_labels}
    assert letters <= {mark.text for _, _, mark in texts}

    ten = inline_cards.card(theme, Card(10, next(iter(game.suits))), size=18)
    outlines = [mark for _, _, mark in placed if isinstance(mark, Rect) and mark.stroke]
    assert mode(outline.width for outline in outlines) >= ten.width + 5.5


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("game", ["busy-aces", "limited", "corona"])
def test_a_two_deck_puzzle_lies_open_on_facing_pages(game):
    edition = Edition("large-print", cover="kdp")
    _, pages, numbers = marks(edition, fullest_book(request(game=game, count=2)))
    for number in (1, 2):
        first = numbers[f"puzzle/{number}"]
        assert first % 2 == 0
        left, right = text_of(pages[first - 1]), text_of(pages[first])
        assert f"{left} {right}".count("Stock.") == 1
        assert f"Puzzle {number}, continued" in right and "Set-up." in right


def test_a_folded_list_keeps_its_order_and_each_row_names_its_first_place():
    rows = [["b", "w", "x", "y", "z"], ["c", "u", "v", "", ""]]
    table = Grid([["", "1", "2", "3", "4"]], rows, has_row_heads=True, is_a_list=True)
    (folded,) = folding.folded_grid(table)
    assert folded.rows == [["b1", "w", "x"], ["b3", "y", "z"], ["c1", "u", "v"]]


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["large-print", "large-print-a4"])
def test_every_study_has_cards_of_full_width_whatever_shares_its_page(layout):
    book = fortunebook.load_book(DATA / "format4" / "book.json")
    theme, pages, numbers = marks(Edition(layout), book)
    for study in book.studies:
        page = pages[numbers[f"puzzle/{study.number}"] - 1]
        cards = [mark for _, _, mark in page if isinstance(mark, Rect) and mark.stroke]
        assert mode(card.width for card in cards) > theme.width / 10


@pytest.mark.parametrize(("layout", "says_so"), [("large-print-a4", True), ("a4", False)])
def test_the_title_page_says_so(books, layout, says_so):
    _, pages, _ = marks(Edition(layout), books["favor"])
    assert ("Large print" in text_of(pages[0])) == says_so
