"""The guide, the rules in brief and the rest of a book say what is true of the book at hand."""

import functools
import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.printers import PRINTERS
from fortunebook.games import get_guide
from fortunebook.typeset.chapters.guides.guide import scope_of
from fortunebook.typeset.cover import cover
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Box, Role, Text
from tests.helpers import printed_rules
from tests.helpers.support import DATA, body_text, marks, text_of, with_puzzles

TYPED = {
    "mid-game": ("foundation", (DATA / "inputs" / "foundation-position.txt").read_text("utf-8")),
    "narrow foundation": (
        "foundation",
        "width: 3\n1: 15 QP KP QC JS\n2: 9S 13 10S KW KS\n3: QS QW KC 16 14\n"
        "foundations: JC 8S JW JP 12 17",
    ),
    "narrow favor": (
        "favor",
        "width: 3\n1: QH KS\n2: KH JS\n3: QS\nstock: KD\nwaste: JH QD\nfoundations: KC JD 10H 10S",
    ),
    "narrow ali-baba": (
        "ali-baba",
        "width: 3\n1: QH KS\n2: JH KH\n3: QS\nstock: KD JS\nfoundations: KC QD 10H 10S",
    ),
}
NO_OTHER_PLACES = "and no others to move to|you may not start any others"
SHEETS = Edition(sheets=True)
WHOLE_DEALS_ONLY = (
    "You never have to hunt|These steps put the stock in order|set-up table gives|Sort|is hidden,"
)


@pytest.fixture(scope="module")
def position_book(tmp_path_factory):
    """Gives a book of one of the typed positions."""

    @functools.cache
    def make(name):
        game, text = TYPED[name]
        path = tmp_path_factory.mktemp("typed") / "position.txt"
        path.write_text(text, "utf-8")
        return fortunebook.make_book(recipe={"sections": [{"game": game, "deals": [str(path)]}]})

    return make


def lower_case_letters(text):
    """What a sentence has in common with its print, where cards are drawn."""
    return re.sub("[^a-z]", "", text)


@pytest.mark.parametrize("name", ["format2/book.json", "format2/relatives.json"])
def test_the_pages_print_every_sentence_of_each_games_rules(name):
    book = fortunebook.load_book(DATA / name)
    in_the_book = lower_case_letters(body_text(Edition(), book))
    on_sheets = lower_case_letters(body_text(SHEETS, book))
    theme, _ = Edition().pages(book)
    for game in book.games:
        guide = get_guide(game)
        scope = scope_of(theme.of(game), book, has_cut_outs=False)
        rules = [
            *guide.how_to_play(scope, game.deal(guide.EXAMPLE_DEAL), french=False),
            guide.about_answers(scope),
        ]
        rules.append(guide.strategy(scope))
        for prose, printed in ((rules, in_the_book), (guide.in_brief(scope, False), on_sheets)):
            for part in prose:
                for sentence in printed_rules.sentences(part):
                    assert lower_case_letters(sentence) in printed, sentence


@pytest.mark.sweep
@pytest.mark.parametrize("edition", [Edition(), SHEETS], ids=["book", "sheets"])
@pytest.mark.parametrize("name", TYPED)
def test_a_book_of_positions_says_how_to_set_them_up_and_nothing_of_dealing(
    position_book, name, edition
):
    book = position_book(name)
    text = body_text(edition, book)
    assert re.search("Bank all the other cards|All the other cards are already on the", text)
    assert re.search(r"Lay out the (columns|piles|cards)( and the stock)? face up, as drawn", text)
    assert bool(re.search(NO_OTHER_PLACES, text)) == bool(book.puzzles[0].game.width)
    assert not re.search(WHOLE_DEALS_ONLY, text.replace("Nothing is hidden,", ""))
    assert not re.search("Every deal|these deals|An ID|every set-up table|cannot lose", text)


@pytest.mark.sweep
@pytest.mark.parametrize("edition", [Edition(), SHEETS], ids=["book", "sheets"])
def test_a_book_of_whole_deals_says_nothing_of_positions(book, edition):
    assert not re.search("position|narrow table", body_text(edition, book))


def with_a_position(book, position):
    return with_puzzles(book, [book.puzzles[0], replace(position, number=2)])


def test_a_book_of_both_kinds_tells_how_to_set_up_each(books, position_book):
    both = with_a_position(books["favor"], position_book("narrow favor").puzzles[0])
    text = body_text(Edition(), both)
    assert re.search(
        "A whole deal These steps put the stock in order .* A position A position has no", text
    )
    assert "The stock is hidden, unless" in text
    assert "Only a puzzle that the program dealt has an ID." in text
    assert "fortunebook make" not in text
    assert re.search(
        "Sort the cards by suit .* A position has no set-up table", body_text(SHEETS, both)
    )


def test_each_games_guide_covers_only_that_games_puzzles(books, position_book):
    both = with_a_position(books["favor"], position_book("mid-game").puzzles[0])
    text = body_text(Edition(), both)
    favor, foundation = text.split("How to play Fortune’s Foundation", 2)[1:]  # after the contents
    assert "These steps put the stock in order" in favor
    assert "The picture shows a whole deal" not in favor
    assert "The picture shows a whole deal" in foundation
    assert "You never have to hunt" not in foundation


@pytest.mark.parametrize(
    ("counts", "promise"),
    [
        ((3, 3), "Each puzzle has three hints."),
        ((3, 1), "A puzzle has up to three hints."),
        ((1, 1), "Each puzzle has one hint."),
        ((0, 0), "This book has no hints."),
    ],
)
def test_the_guide_promises_only_the_hints_that_there_are(books, counts, promise):
    book = books["favor"]
    puzzles = [
        replace(puzzle, hints=puzzle.hints[:count])
        for puzzle, count in zip(book.puzzles, counts, strict=False)
    ]
    text = body_text(Edition(), with_puzzles(book, puzzles))
    assert promise in text
    assert ("with hints" in text) == all(counts)


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("name", layout.built_in())
def test_every_layout_has_room_for_the_longest_rules_in_brief(books, position_book, name):
    both = with_a_position(books["zachtronics"], position_book("narrow foundation").puzzles[0])
    assert "may not start any others" in body_text(Edition(name, sheets=True), both)


def parts_of(box):
    for _, _, part in box.parts:
        yield part
        if isinstance(part, Box):
            yield from parts_of(part)


@pytest.mark.parametrize("name", TYPED)
def test_the_cover_shows_a_position_with_its_foundations(position_book, name):
    book = position_book(name)
    theme, pages = Edition("6x9").pages(book)
    parts = list(parts_of(cover(theme, book, PRINTERS["kdp"], len(pages)).page))
    text = " ".join(part.text for part in parts if isinstance(part, Text))
    assert "The puzzle in this book can be won" in " ".join(text.split())
    figures = [part.alt for part in parts if isinstance(part, Box) and part.role == Role.FIGURE]
    assert any("foundations" in alt for alt in figures)


@pytest.mark.parametrize("name", ["letter", "large-print"])
def test_no_figure_lays_one_card_of_ali_babas_stock_on_another(relatives, position_book, name):
    book = with_a_position(relatives("ali-baba"), position_book("narrow ali-baba").puzzles[0])
    _, pages = Edition(name).pages(book)
    boxes = (part for page in pages for part in parts_of(page) if isinstance(part, Box))
    figures = " ".join(box.alt for box in boxes if box.role == Role.FIGURE)
    first_spots = re.findall(r"stock(?:: play any of these)?: ([^.]+)\.", figures)
    assert "9 of spades" in first_spots  # in the worked example
    assert [cards for cards in first_spots if "," in cards] == []


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "a4", "6x9"])
@pytest.mark.parametrize("sheets", [False, True])
def test_favors_steps_of_setting_up_stand_on_one_page_with_both_pictures(books, layout, sheets):
    _, pages, _ = marks(Edition(layout, sheets=sheets), books["favor"])
    (text,) = [text for text in map(text_of, pages) if "Sort the cards by suit" in text]
    assert re.search(r"5\. Check.* 2nd .* c3 1st c5 .* bottom a1 .* top f6 Step 4", text)
