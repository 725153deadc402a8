"""What the site's pages say, read with no browser."""

import functools
import re
from dataclasses import replace

import pytest

import fortunebook
from benchmarks.site import weight
from fortunebook.book.front_matter import Printing
from fortunebook.cards import CARDS, TAG
from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES, get_drawing
from fortunebook.games.answers.notation import write_step
from fortunebook.site.table import CardTable
from fortunebook.teaching.printed import hint_text
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.edition import Edition
from tests.helpers import sites
from tests.helpers.pseudo_language import pseudo_text
from tests.helpers.sites import contents_of, every_page, frozen, one_page, page_of
from tests.helpers.support import with_puzzles

HOSTILE = """</script></title><script>x=1</script> {{ 7*7 }} {% raw %} "q" <b>&amp; *s* _u_ \\"""

parsed = functools.cache(sites.parsed)


def words(element):
    """With each drawn card as its tag."""
    pieces = []
    for each in element.descendants:
        if each.name == "b":
            pieces.append(f"{{{each.text.strip('[]')}}}")
        elif not each.name and not each.find_parent("b"):
            pieces.append(each)
    return " ".join("".join(pieces).replace("’", "'").split())


def without_hints(puzzle):
    return puzzle.with_each(lambda each: replace(each, hints=()))


def test_these_tests_have_every_game():
    assert {puzzle.game.name for puzzle, _ in every_page()} == set(GAMES)


def test_a_page_is_light_with_all_that_it_loads():
    for _, path in every_page():
        assert weight(path) < sites.MOST_BYTES


@pytest.mark.parametrize("name", sites.BOOKS)
def test_every_link_leads_to_a_file_of_the_site_and_every_card_has_a_face(name):
    folder = sites.site_of(name)
    for path in folder.rglob("*.html"):
        text = path.read_text("utf-8")
        assert "default-src 'none'" in text
        ids = re.findall(r' id="(.*?)"', text)
        assert len(ids) == len(set(ids))
        for target in set(re.findall(r'(?:href|src)="(?!data:)(.*?)"', text)):
            if target.startswith("#"):
                assert target[1:] in ids
            else:
                found = (path.parent / target).resolve(strict=True)
                assert found.is_file() and found.is_relative_to(folder.resolve())


def test_steps_and_notes_and_hints_are_the_books():
    for puzzle, path in every_page():
        page = parsed(path)
        printed = printed_steps.of_answer(puzzle)
        for step, item in zip(printed, page.select("#answer .steps li"), strict=True):
            notation = write_step(step, lambda card: card.tag).replace("->", "→")
            assert words(item.p) == f"{step.number}. {notation}"
            notes = [words(each).rstrip(".") for each in item.select(".note")]
            expected = printed_steps.notes_on(puzzle, step)
            assert notes == [f"Crux: {text}".rstrip(".") for text in expected]
            assert bool(item.em) == bool(notes)
        hints = [words(each.p) for each in page.select(".hint")]
        assert hints == [" ".join(hint_text(puzzle.game, each).split()) for each in puzzle.hints]


def test_a_phase_has_the_books_steps():
    puzzle, path = one_page("format4/book")
    lists = parsed(path).select("#answer h3 + ol")
    phases = printed_steps.phases_of(puzzle)
    assert [len(each.select("li")) for each in lists] == [len(each.steps) for each in phases]


def test_the_fortune_comes_last():
    puzzle, path = one_page("format4/book")
    text = parsed(path).get_text()
    name = FORTUNES[puzzle.fortune].name
    assert text.count(name) == 1 and text.index(name) > text.rindex("Bank")


def test_setting_up_gives_each_card_the_address_of_the_books_table():
    for puzzle, path in every_page():
        dealt = [
            (f"{{{each.b.text.strip('[]')}}}", each.strong.text.removeprefix("pile "))
            for each in parsed(path).select("#set-up .steps p")
        ]
        if puzzle.is_position:
            assert dealt == []
            continue
        game = puzzle.game
        table = get_drawing(game).addresses(game, puzzle.deal)
        cards = game.deck if game.decks == 1 else list(dict.fromkeys(game.deck)) * game.decks
        assert len(dealt) == len(cards)
        is_hidden = game.face_down and not puzzle.open_stock
        found = {}
        for card, (shown, address) in zip(cards, dealt, strict=True):
            if is_hidden:
                assert shown == f"{{{card.suit}}}"
            found.setdefault(card if is_hidden else CARDS[shown[1:-1]], []).append(address)
        assert found == {
            card: [own.strip("*")] if isinstance(own, str) else own for card, own in table.items()
        }


def test_nothing_but_the_hints_and_the_answer_names_a_card_of_a_hidden_stock():
    puzzle, path = one_page("format1/favor")
    assert not puzzle.open_stock
    page = sites.parsed(path)
    for part in page.select(".hint, #answer .listing, .symbols"):
        part.extract()
    named = {*TAG.findall(words(page)), *re.findall(r'(?:card-|[" ])(\w+)(?=[" ])', str(page))}
    assert named & set(map(str, puzzle.deal["1"]))
    assert not named & set(map(str, puzzle.deal["stock"]))


def test_a_study_leads_to_its_twin_and_back():
    folder = sites.site_of("format4/freecell")
    study = next(each for each in frozen("format4/freecell").puzzles if each.twin)
    own, twins = page_of(folder, study), page_of(folder, study.twin.puzzle)
    assert (own.parent / parsed(own).select_one(".twin a")["href"]).samefile(twins)
    assert parsed(own).select_one(".task + .twin")
    assert parsed(twins).h1.text == f"Study {study.number} (b)"
    assert (twins.parent / parsed(twins).select_one("[rel=prev]")["href"]).samefile(own)


def test_a_page_states_a_goal_and_a_date(tmp_path):
    first, second = frozen("format2/book").puzzles
    challenge = replace(second, game=replace(second.game, fortune=second.fortune))
    book = with_puzzles(frozen("format2/book"), [first, challenge.numbered(first.number + 1)])
    book = replace(book, printing=Printing(first_date="2027-01-01"))
    fortunebook.write_site(book, tmp_path, only=str(first.number + 1))
    text = words(sites.parsed(page_of(tmp_path, challenge)).main)
    assert f"Goal: win with {{{second.fortune}}} " in text and "Saturday, January 2, 2027" in text


@pytest.mark.parametrize("name", ["format4/book", "format4/freecell"])
def test_with_no_answers_no_page_has_any_part_of_one(name, tmp_path):
    book = with_puzzles(frozen(name), list(map(without_hints, frozen(name).puzzles)))
    fortunebook.write_site(replace(book, printing=Printing(no_answers=True)), tmp_path)
    for puzzle in book.puzzles:
        page = sites.parsed(page_of(tmp_path, puzzle))
        for part in page.select("#set-up"):
            part.extract()
        assert not page.select("details, .steps, [data-shifts], #medallion, script:not([src])")
        assert not re.search("Key:|Crux:|Your fortune:|Tries:|Bank ", str(page))
    scripts = {name.partition("-")[0] for name in contents_of(tmp_path) if name.endswith(".js")}
    assert scripts == {"shared/table", "shared/player"}


@pytest.mark.parametrize(
    ("saved", "asked", "parts"),
    [
        ({}, True, ["hint-1"]),
        ({"no_answers": True}, None, ["hint-1"]),
        ({"no_answers": True}, False, ["hint-1", "answer"]),
        ({"no_answers": True, "sheets": True}, None, []),
        ({"answers_only": True}, True, ["hint-1"]),
    ],
)
def test_a_site_has_the_help_that_its_book_prints(saved, asked, parts, tmp_path):
    book = replace(frozen("format1/favor"), printing=Printing(**saved))
    fortunebook.write_site(book, tmp_path, only="1", no_answers=asked)
    page = sites.parsed(page_of(tmp_path, book.puzzles[0]))
    assert [each["id"] for each in page.select("#hint-1, #answer")] == parts


def test_users_text_stays_text(tmp_path):
    book = frozen("format1/favor").retitled(title=HOSTILE, subtitle=HOSTILE, author=HOSTILE)
    puzzle = book.puzzles[0]
    edited = replace(puzzle.hints[0], text=f"{HOSTILE} {{7C}} {{7W}}", follows_facts=False)
    section = replace(book.sections[0], title=HOSTILE, puzzles=(replace(puzzle, hints=(edited,)),))
    fortunebook.write_site(replace(book, sections=(section,)), tmp_path)
    fortunebook.write_site(frozen("format2/book"), tmp_path, only="51", force=True)

    page = sites.parsed(page_of(tmp_path, puzzle))
    as_a_title = HOSTILE.replace('"q"', "“q”")
    assert page.title.text == f"Puzzle 1 · {as_a_title}"
    assert words(page.select_one(".hint p")) == f"{HOSTILE} {{7C}} {{7W}}"
    assert len(page.select(".hint p b")) == 1
    contents = sites.parsed(page_of(tmp_path, puzzle).parent / page.header.a["href"])
    assert [each.text for each in contents.select("h1, h2, .title p")] == [as_a_title] * 4
    assert sites.parsed(tmp_path / "index.html").select_one(".books a").text.count(as_a_title) == 2
    assert not any(b"<script>" in data for data in contents_of(tmp_path).values())


def test_french_suits_are_drawn_and_named(tmp_path):
    book = frozen("format4/book")
    fortunebook.write_site(book, tmp_path, only="1", suits="french")
    text = page_of(tmp_path, book.puzzles[0]).read_text("utf-8")
    assert "7 of hearts" in text and "7<u>H</u>" in text and "cups" not in text


def test_every_word_comes_from_the_catalog(tmp_path):
    """Some hints of these books were saved as English, which a printed page keeps too."""
    for name, only in (("format4/book", "1,2"), ("format4/freecell", None)):
        first, *others = frozen(name).puzzles
        book = with_puzzles(frozen(name), [first, *map(without_hints, others)])
        book = book.retitled(title="1", subtitle="2", author="3")
        book = replace(book, sections=tuple(replace(each, title=None) for each in book.sections))
        (tmp_path / "pseudo.po").write_text(pseudo_text(), encoding="utf-8")
        fortunebook.write_site(
            book, tmp_path, language=tmp_path / "pseudo.po", only=only, force=True
        )
    for path in tmp_path.rglob("*.html"):
        text = re.sub(r"(?s)<style>.*?</style>|<script.*?</script>", "", path.read_text("utf-8"))
        assert '<html lang="ru">' in text
        spoken = re.findall(r'(?:aria-label|alt|data-(?:note|name|empty|cards))="(.*?)"', text)
        shown = re.sub(r"<[^>]*>|&#?\w+;|\{(?:label|cards)\}", " ", " ".join([text, *spoken]))
        assert re.findall(r"\b[A-Za-z]?[a-z]{2,}\b", shown) == [], path


def test_a_table_can_start_from_any_position_of_any_game():
    """As that of a typed position may. Its diagram changes as the foundations and the stock do."""
    for puzzle, _ in every_page():
        game = puzzle.game
        theme = Edition().theme_for(game)
        played = list(enumerate(puzzle.deal.through(puzzle.solution)))
        for at, (position, _) in played[1::17] + played[-2:]:
            table = CardTable(theme, get_drawing(game).diagram(game, position), position)
            end, _ = table.play(table.start, puzzle.solution[at:])
            places = {spot.place for spot, pile in zip(table.spots, end.piles, strict=True) if pile}
            assert places and places.isdisjoint(game.places)
