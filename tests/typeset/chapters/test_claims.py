"""A page speaks only of the puzzles and the parts that its own edition has."""

import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.analysis.review import follow
from fortunebook.book.front_matter import Matter
from fortunebook.games import GAMES, get_guide
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.typeset.chapters import anchor, levels
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import flattened
from tests.helpers import paper
from tests.helpers.support import DATA, body_text, fifty_puzzles, marks, text_of, with_puzzles

BOOK = Edition()
SHEETS = Edition(sheets=True)
in_each_form = pytest.mark.parametrize("edition", [BOOK, SHEETS], ids=["book", "sheets"])
ROUGH = "Here the level is only a rough guide."
PLURALS = (
    r"(?i)each of (them|these)|these (puzzles|deals)|the (puzzles|deals)|(every|each) (puzzle|deal)"
    r"|(easy|medium|hard|expert) puzzles|(first|second|third) hints|full answers"
)


@pytest.fixture
def one_puzzle(books, relatives):
    """Gives a book of just one puzzle of a game."""

    def make(name):
        book = books.get(name) or fortunebook.load_book(DATA / "format2" / "relatives.json")
        if name == "freecell":
            book = relatives(name)
        of_the_game = [puzzle for puzzle in book.puzzles if puzzle.game.name == name]
        return with_puzzles(book, of_the_game[-1:])

    return make


def changed(book, **changes):
    return with_puzzles(book, [replace(puzzle, **changes) for puzzle in book.puzzles])


# Numbers and order


@pytest.mark.sweep
@in_each_form
@pytest.mark.parametrize("name", GAMES)
def test_one_puzzle_is_never_spoken_of_as_several(one_puzzle, name, edition):
    text = body_text(edition, one_puzzle(name))
    assert re.findall(PLURALS, text) == []
    assert re.search("The puzzle (in this book )?can be won", text)


@pytest.mark.parametrize(
    ("pages", "printed"),
    [
        ((24, 24, 25), "Hints: pages 24, 25"),
        ((24, 25, 25), "Hints: pages 24, 25"),
        ((24, 24, 24), "Hints: page 24"),
        ((24, 25, 27), "Hints: pages 24, 25, 27"),
    ],
)
def test_no_page_is_named_twice(one_puzzle, pages, printed):
    book = one_puzzle("favor")
    (puzzle,) = book.puzzles
    theme, _ = SHEETS.pages(book)
    line = puzzle_parts.where_to_look(replace(theme, answers=False), puzzle)
    anchors = [anchor(f"hint {rung}", puzzle) for rung in (1, 2, 3)]
    assert text_of(flattened(line, dict(zip(anchors, pages, strict=True)))) == printed


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ((0, 1, 1, 2, 3), "Easy to expert"),
        ((3, 2, 1, 0), "Easy, medium, hard and expert"),
        ((0, 2, 1, 3), "Easy, medium, hard and expert"),
        ((0, 3), "Easy and expert"),
        ((2, 2), "Hard"),
    ],
)
def test_levels_are_a_range_only_if_they_rise_one_by_one(books, order, words):
    assert levels.label([books["favor"].puzzles[at] for at in order]) == words


def test_a_reordered_book_does_not_go_from_easy_to_expert(books):
    book = books["favor"]
    assert "Easy to expert" in body_text(BOOK, book)
    reordered = body_text(BOOK, with_puzzles(book, book.puzzles[::-1]))
    assert "Easy to expert" not in reordered
    assert "Mixed puzzles (nos. 4, 3, 2, 1)" in reordered


# Levels


@pytest.mark.parametrize("name", ["foundation", "zachtronics", "favor"])
def test_each_opener_gives_the_odds_of_its_level(books, name):
    text = body_text(BOOK, books[name])
    game = books[name].games[0]
    for level, odds in get_guide(game).level_odds(game).items():
        assert f"{level.capitalize()} puzzle {odds.sentence}" in text
    assert "rough" not in text.split()


def test_no_odds_are_given_for_puzzles_on_which_the_levels_were_not_validated(books):
    kinds = {
        "a puzzle that names a fortune": books["challenge"],
        "a deal that our program did not shuffle": changed(books["favor"], id=None),
        "a position": fortunebook.load_book(DATA / "format3" / "book.json"),
    }
    for kind, book in kinds.items():
        text = body_text(BOOK, book)
        assert ROUGH in text
        assert not re.search("At this level|can go wrong", text)
        assert f"only a rough guide for {kind}" in text
        assert f"only a rough guide for {kind}" in body_text(SHEETS, book)


@in_each_form
def test_levels_are_said_to_come_from_simulated_players(one_puzzle, edition):
    assert "come from simulated players" in body_text(edition, one_puzzle("ali-baba"))


# Parts that an edition may lack


@pytest.mark.parametrize("sheets", [False, True], ids=["book", "sheets"])
@pytest.mark.parametrize("suits", ["tarot", "french"])
@pytest.mark.parametrize("cutouts", [None, True, False], ids=["unasked", "asked", "declined"])
def test_cut_outs_are_mentioned_just_where_there_are_some(one_puzzle, sheets, suits, cutouts):
    edition = Edition(sheets=sheets, suits=suits, cutouts=cutouts)
    text = body_text(edition, one_puzzle("foundation"))
    rules, has_cut_outs, _ = text.partition("Cut along the lines")
    assert bool(re.search("cut-out|Cut out", rules)) == bool(has_cut_outs)
    if suits == "french" and not has_cut_outs:
        words = "write the numbers 0 to 21 on 22 spare cards"
        assert ("22 spare cards numbered 0 to 21" if sheets else words) in rules
    assert "unless this book" not in text


@pytest.mark.sweep
@pytest.mark.parametrize("sheets", [False, True], ids=["book", "sheets"])
@pytest.mark.parametrize("name", ["foundation", "favor", "corona"])
def test_with_no_answers_only_an_old_hint_speaks_of_one_and_the_guide_says_so(
    books, relatives, name, sheets
):
    edition = Edition(sheets=sheets, no_answers=True)
    book = books.get(name) or relatives(name)
    book = with_puzzles(book, book.puzzles[-1:])
    assert "answer" not in body_text(edition, book).lower()
    old = changed(book, hints=fifty_puzzles().puzzles[0].hints[2:])
    assert ("which this book does not print" in body_text(edition, old)) != sheets


@in_each_form
def test_the_example_explains_only_the_signs_that_the_answers_have(one_puzzle, edition):
    only_move = "This is the only move that does not lose."
    assert only_move not in body_text(edition, changed(one_puzzle("ali-baba"), only_moves=()))
    assert only_move in body_text(edition, changed(one_puzzle("corona"), only_moves=(0,)))


@pytest.mark.sweep
@in_each_form
@pytest.mark.parametrize("name", GAMES)
def test_the_example_explains_the_steps_of_its_own_game(one_puzzle, name, edition):
    _, example = body_text(edition, one_puzzle(name)).split("Answer ")[0].split("How to read the")
    game = GAMES[name]
    assert "Bank all the cards that are left" in example
    assert bool(re.search("with (the cards that lie|J ?S) on it", example)) == (
        game.runs or game.supermoves
    )
    assert ("onto the waste" in example) == bool(game.face_down)
    assert ("Fill pile" in example) == game.forced_fill


def test_with_no_answers_the_example_has_only_the_steps_that_hints_need(one_puzzle):
    text = body_text(Edition(no_answers=True), one_puzzle("foundation"))
    assert "A dash joins" in text
    assert not re.search("phase|After step|bank the rest", text)
    assert "How to read" not in body_text(
        Edition(no_answers=True), changed(one_puzzle("favor"), hints=())
    )


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "6x9", "large-print"])
@pytest.mark.parametrize("name", ["foundation", "favor", "ali-baba", "freecell"])
def test_a_sheets_answer_reads_back_with_its_example(one_puzzle, name, layout):
    book = one_puzzle(name)
    edition = Edition(layout, sheets=True)
    first = marks(edition, book)[2]["answers"]
    pdf = paper.open_pdf(edition.typeset(book).pdf)
    pages = ["\n".join(paper.lines_of(page)) for page in pdf.pages]
    first = next(at for at, page in enumerate(pages) if "How to read the steps" in page)
    text = "\n".join(pages[first:])
    deal, moves = read_moves(text, "sheet", fortunebook.deal(book.puzzles[0].id))
    assert deal.game.is_won(follow(deal, moves).last.position)


def test_favor_speaks_of_a_hidden_stock_only_if_it_has_one(books):
    easy, *_, expert = books["favor"].puzzles
    for edition in (BOOK, SHEETS):
        assert "stock is hidden" in body_text(edition, with_puzzles(books["favor"], [easy]))
        assert "stock is hidden" not in body_text(edition, with_puzzles(books["favor"], [expert]))


# IDs


@in_each_form
@pytest.mark.parametrize("colophon", [True, False])
def test_ids_are_explained_wherever_there_are_some(one_puzzle, edition, colophon):
    book = replace(one_puzzle("favor"), matter=Matter(colophon=colophon))
    text = body_text(edition, book)
    assert re.search("An ID.* (identifies|names) a deal", text)
    assert ("The colophon, at the back" in text) == ("fortunebook solve" in text)
    assert "ID" not in body_text(edition, changed(book, id=None))


def test_the_colophon_says_that_an_id_lacks_the_fortune_to_play_for(books):
    assert "add that with --fortune" in body_text(BOOK, books["challenge"])
    assert "add that with --fortune" not in body_text(BOOK, books["foundation"])


def test_a_seed_is_printed_as_it_was_typed(books):
    book = replace(books["favor"], seed='it\'s--"so"')
    book = replace(book, origin=replace(book.origin, digest=book.digest))
    assert 'with the seed “it\'s--"so"”' in body_text(BOOK, book)


# Room


@pytest.mark.sweep
@pytest.mark.parametrize("no_answers", [False, True], ids=["for one", "for a club"])
@pytest.mark.parametrize(("layout", "most"), [("letter", 1), ("a4", 1), ("large-print", 3)])
@pytest.mark.parametrize("name", GAMES)
def test_the_rules_with_their_set_up_take_one_page_but_in_large_print(
    one_puzzle, name, layout, most, no_answers
):
    book = one_puzzle(name)
    _, pages, numbers = marks(Edition(layout, sheets=True, no_answers=no_answers), book)
    assert numbers[anchor("puzzle", book.puzzles[0])] <= most + 1
    assert re.search(r"Set up\..* 1\. Sort.* 2\. .* 3\. ", " ".join(map(text_of, pages[:most])))
    assert layout == "large-print" or "scoring" not in numbers


def test_tonights_handout_is_four_pages_before_its_answers():
    book = fortunebook.make_book("foundation", 4, seed="tonight")
    _, _, numbers = marks(Edition(sheets=True, per_page=2), book)
    assert numbers["answers"] == 5


def test_no_page_is_empty_under_a_running_head():
    book = fortunebook.make_book("foundation", 1, seed="e")
    _, pages, _ = marks(Edition("large-print"), book)
    words_on_each = [len(text_of(page).split()) for page in pages]
    assert [
        text_of(page)
        for page, words in zip(pages, words_on_each, strict=True)
        if 0 < words < 7 and "Notes" not in text_of(page)
    ] == []
