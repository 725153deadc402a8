"""The finished pages."""

import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from fortunebook import InputError
from fortunebook.cards import spell
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing
from fortunebook.games.answers.notation import steps
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Link, Rect, Text
from fortunebook.typeset.engine.flow import Block, ColumnRun, paginate
from fortunebook.typeset.engine.punctuation import curled
from tests.helpers import paper, preflight
from tests.helpers.fullest import fullest_book
from tests.helpers.padding import padded
from tests.helpers.support import marks, request, text_of, with_puzzles

LAYOUTS = list(layout.built_in())


@pytest.mark.sweep(most=6)
@pytest.mark.parametrize(
    ("name", "edition"),
    [
        ("foundation", Edition()),
        ("zachtronics", Edition("6x9")),
        ("challenge", Edition("large-print", suits="french")),
        ("foundation", Edition("a4", sheets=True)),
        ("favor", Edition()),
        ("ali-baba", Edition("6x9")),
        ("forty-thieves", Edition()),
        ("corona", Edition("large-print-a4")),
        ("forty-thieves", Edition("large-print", cover="lulu")),
        ("favor", Edition("large-print")),
        ("favor", Edition("6x9", sheets=True)),
        ("zachtronics", Edition("ink-saver", sheets=True)),
    ],
    ids=str,
)
def test_a_reader_sets_up_and_wins_from_the_pdf_alone(books, relatives, name, edition):
    if name in books:
        easiest_and_hardest = books[name].puzzles[::3]
        book = with_puzzles(books[name], easiest_and_hardest)
    else:
        book = relatives(name)
    book = padded(book)
    pages = [paper.lines_of(page) for page in paper.open_pdf(edition.typeset(book).pdf).pages]
    suits = "HSCD" if edition.suits == "french" else "CSWP"
    for puzzle in book.puzzles:
        game = puzzle.game
        at = next(at for at, page in enumerate(pages) if f"ID {puzzle.id}" in " ".join(page))
        page = pages[at]
        if f"Puzzle {puzzle.number}, continued" in pages[at + 1]:
            page = page + pages[at + 1]
        deal = paper.set_up(game, page, suits)
        assert deal == puzzle.deal

        first = int(re.search(r"Answer: page (\d+)", " ".join(page))[1])
        lines, found = paper.answer(game, deal, pages[first - 1 :], puzzle.number)
        moves = found.last.moves()
        assert not found.last.guesses()
        assert game.fortune_won(game.replay(deal, moves)) == puzzle.fortune
        assert without_banking(moves) == without_banking(puzzle.solution)
        if edition.suits == "tarot":
            assert_true_checkpoints(puzzle, lines)


def without_banking(moves):
    return [move for move in moves if move.target != "foundation"]


def assert_true_checkpoints(puzzle, lines):
    """Each has every card, in its place."""
    game = puzzle.game
    positions = [step.position for step in steps(game, puzzle.deal, puzzle.solution)]
    text = " ".join(lines)
    captions = list(re.finditer(r"After step (\d+) banked: ", text))
    assert captions or len(positions) < 12
    for caption in captions:
        position = positions[int(caption[1]) - 1]
        expected = [spell(card) for card in game.foundation_tops(position)] or ["–"]
        across = [place for row in get_drawing(game).rows_of_places(game) for place in row]
        for place in across:
            expected += [place, *map(spell, position[place])]
        for at in range(game.cells):
            expected += ["cell", *map(spell, position["cell"][at : at + 1])]
        if game.free_stock:
            expected += ["stock:", *(map(spell, position["stock"]) if position["stock"] else "–")]
        if game.face_down:
            waste, stock = ([*map(spell, position[each][::-1])] for each in ("waste", "stock"))
            expected += ["waste, from the top:" if waste[1:] else "waste:", *(waste or "–")]
            expected += ["stock, from the top:" if stock[1:] else "stock:", *(stock or "–")]
        assert text[caption.end() :].startswith(" ".join(expected))


EDITIONS = [Edition(name) for name in LAYOUTS] + [
    Edition("large-print", suits="french"),
    *(Edition(sheets=True, per_page=count) for count in (1, 2, 4)),
]


@pytest.mark.sweep(most=10)
@pytest.mark.parametrize("edition", EDITIONS, ids=str)
@pytest.mark.parametrize("kind", ["challenge", "favor"])
def test_all_text_is_large_enough_inside_the_margins_and_clear_of_other_text(books, kind, edition):
    theme, pages, _ = marks(edition, books[kind])
    sheet = theme.layout.page
    least_size = 18 if "large-print" in edition.layout else 7
    side_margin = 18 if sheet.mirrored else 36
    end_margin = 36 if sheet.links else 18
    for page in pages:
        spans = []
        for x, y, mark in page:
            if isinstance(mark, Text) and mark.text.strip():
                size = mark.style.size
                right = x + mark.style.width(mark.text)
                assert size >= least_size
                assert x >= side_margin - 0.1, mark.text
                assert right <= sheet.width - side_margin + 0.1, mark.text
                assert y - 0.75 * size >= end_margin, mark.text
                assert y <= sheet.height - end_margin, mark.text
                spans.append(
                    Span(top=y - 0.7 * size, bottom=y, left=x, right=right, text=mark.text)
                )
        assert_no_overlap(spans)


class Span(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float
    text: str


def assert_no_overlap(spans):
    spans = sorted(spans)
    for at, span in enumerate(spans):
        for other in spans[at + 1 : at + 60]:
            if other.top < span.bottom:
                overlap = min(span.right, other.right) - max(span.left, other.left)
                assert overlap < 0.1, (span.text, other.text)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["letter", "6x9", "large-print"])
def test_references_lead_to_the_right_pages_and_no_answer_faces_its_puzzle(book, name):
    _, pages, numbers = marks(Edition(name), book)
    linked = {mark.anchor for page in pages for _, _, mark in page if isinstance(mark, Link)}
    assert linked <= set(numbers)
    for puzzle in book.puzzles:
        own = numbers[f"puzzle/{puzzle.number}"]
        answer = numbers[f"answer/{puzzle.number}"]
        tiers = sorted({numbers[f"hint {tier}/{puzzle.number}"] for tier in (1, 2, 3)})
        hints = f"page {tiers[0]}" if len(tiers) == 1 else f"pages {', '.join(map(str, tiers))}"
        assert f"Hints: {hints} Answer: page {answer}" in text_of(pages[own - 1])
        assert f"puzzle on page {own}" in text_of(pages[answer - 1])
        assert own // 2 != answer // 2


def test_puzzle_pages_state_a_goal_and_give_nothing_else_away(books):
    for name, book in books.items():
        _, pages, numbers = marks(Edition(), book)
        for puzzle in book.puzzles:
            text = text_of(pages[numbers[f"puzzle/{puzzle.number}"] - 1])
            assert ("The Wheel of Fortune as your fortune" in text) == (name == "challenge")
            assert not any(fortune.saying in text for fortune in FORTUNES)
            assert ("Stock." in text) == puzzle.open_stock


def test_a_book_has_all_its_parts(book):
    _, pages, _ = marks(Edition(), book)
    text = " ".join(map(text_of, pages))
    for part in ("Contents", "Some strategy", "Your deck", "simulated players", "--seed tests"):
        assert part in text
    is_foundation = book.game == "foundation"
    assert all(curled(fortune.saying) in text for fortune in FORTUNES) == is_foundation
    assert (f"{book.rules.capitalize()} rules Two more rules" in text) == is_foundation


def test_print_on_demand(books):
    book = with_puzzles(books["favor"], books["favor"].puzzles[:1])
    data = Edition("6x9").typeset(book).pdf
    pdf = paper.open_pdf(data)
    assert len(pdf.pages) == 24
    assert b"/Annots" not in data
    assert b"/Outlines" not in data
    assert not any(
        re.search(rb"\b3 Tr", page.page_obj.contents[0].get_data()) for page in pdf.pages
    )
    odd, even = (min(char["x0"] for char in pdf.pages[at].chars) for at in (2, 3))
    assert odd - even == pytest.approx(15.84, abs=0.1)
    for page in pdf.pages[:10]:
        for part in (*page.chars, *page.curves, *page.rects):
            colors = [part["non_stroking_color"], part["stroking_color"]]
            assert not any(isinstance(color, tuple | list) and len(color) > 1 for color in colors)


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("options", [{"fortune": "wheel"}, {"game": "favor"}], ids=str)
def test_built_in_layouts_hold_the_fullest_page_of_the_thickest_book(name, options):
    book = fullest_book(request(count=4, **options))
    assert Edition(name, suits="french").pages(book, least=800)[1]


def test_the_gutter_follows_the_published_margins():
    margins = layout.load("6x9").margins
    for pages, inches in ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)):
        assert margins.inside + margins.gutter_for(pages) >= 72 * inches


def test_a_thick_book_gets_the_wider_gutter(books):
    puzzles = tuple(replace(books["favor"].puzzles[0], number=n) for n in range(1, 85))
    theme, pages = Edition("6x9").pages(with_puzzles(books["favor"], puzzles))
    assert len(pages) > 150
    assert theme.gutter == theme.layout.margins.gutter_for(len(pages))
    assert theme.gutter > theme.layout.margins.gutter_for(150)


def test_a_book_for_home_has_bookmarks_links_and_only_embedded_fonts(books):
    data = Edition().typeset(books["foundation"]).pdf
    pdf = paper.open_pdf(data)
    titles = [title for _, title, *_ in pdf.doc.get_outlines()]
    assert {"How to play", "Puzzle 1", "Answer 4", "The fortunes"} <= set(titles)
    assert len(pdf.pages[1].annots) > 10
    keys = [key for each in preflight.dictionaries(data) for key in each]
    assert keys.count("/BaseFont") == keys.count("/FontFile2") > 0


def test_french_suits_come_with_22_majors_of_poker_size(books):
    _, pages, _ = marks(Edition(suits="french"), books["foundation"])
    sizes = [mark[:2] for page in pages for _, _, mark in page if isinstance(mark, Rect)]
    assert sizes.count((180, 252)) == 22


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["letter", "large-print"])
@pytest.mark.parametrize(
    "title", ["Q&A", "<Mum> *and* {7C}", "Łódź Жук", "Ωδή", "long words " * 18, "W" * 200]
)
def test_titles_print_as_typed(books, name, title):
    book = with_puzzles(books["favor"], books["favor"].puzzles[:1]).retitled(
        title=title, author=title[:60]
    )
    _, pages, _ = marks(Edition(name), book)
    assert text_of(pages[0]).replace(" ", "").startswith(title.replace(" ", ""))


def test_a_character_that_the_fonts_lack_is_refused_by_name(books):
    with pytest.raises(InputError, match=r"The author .* \(U\+2603, SNOWMAN\)"):
        Edition().pages(books["favor"].retitled(author="Mr ☃"))


def test_a_heading_stays_with_what_follows_and_a_last_page_is_not_left_nearly_empty():
    line = Block(Box(10, 10))
    with_heading = [line] * 9 + [line._replace(keep=True)] + [line] * 4
    assert [page.height for page in paginate(with_heading, 10, 100)] == [90, 50]
    assert [page.height for page in paginate([line] * 11, 10, 100)] == [70, 40]


def test_columns_are_balanced_and_their_heading_is_repeated():
    in_columns = ColumnRun(Box(20, 10), Box(20, 5), [Box(10, 10)] * 26, columns=2)
    assert [page.height for page in paginate([in_columns], 20, 100)] == [100, 45]
    with pytest.raises(DoesNotFit):
        paginate([Block(Box(10, 101))], 10, 100)
