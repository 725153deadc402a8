"""Books of formats 1 to 3 open whole, and are written in today's."""

import gzip
import json

import pytest

import fortunebook
from fortunebook import InputError, publish
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.cards import tagged_cards
from fortunebook.cli import text_table
from fortunebook.teaching import printed
from tests.helpers.support import DATA
from tests.teaching.conftest import answer_of

FORMAT_1 = DATA / "format1"
TEXTS = "format3/texts.json.gz"
FROZEN = [
    *(str(path.relative_to(DATA)) for path in sorted(DATA.glob("format[123]/*.json"))),
    TEXTS,
]


def frozen(name):
    data = (DATA / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


@pytest.fixture
def opened(tmp_path):
    def load(data):
        (tmp_path / "book.json").write_text(json.dumps(data))
        return fortunebook.load_book(tmp_path / "book.json")

    return load


def cut_to(new, old):
    """The new JSON with only the keys that the old one has."""
    if isinstance(old, dict):
        return {key: cut_to(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("name", FROZEN)
def test_every_value_of_an_older_book_is_written_again_and_reads_back(name, opened):
    old = frozen(name)
    book = opened(old)
    new = json.loads(store.dumps(book))
    for note in (note for puzzle in old["puzzles"] for note in puzzle.get("notes", [])):
        del note["facts"]["fate"]  # it becomes "reasons"
    assert cut_to(new, old) == old | {"format": 4}
    assert opened(new) == book
    assert prove(book) is None


@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_books_and_layouts_of_format_1_print(name, tmp_path):
    book = fortunebook.load_book(FORMAT_1 / f"{name}.json")
    assert fortunebook.render(book, tmp_path / "b.pdf", layout=FORMAT_1 / "layout.yaml") > 10


def test_ids_of_format_1_name_the_same_deals():
    for line in (FORMAT_1 / "ids.tsv").read_text().splitlines():
        puzzle_id, rules, cards = line.split("\t")
        deal = fortunebook.deal(puzzle_id)
        assert (deal.game.rules, text_table.one_line(deal)) == (rules, cards)


def test_a_book_and_a_recipe_of_format_2_print(tmp_path):
    path = DATA / "format2" / "book.json"
    book = fortunebook.load_book(path)
    titles = [section.title for section in book.sections]
    assert titles == [None, "An interlude", None, "From our table"]
    assert fortunebook.render(book, tmp_path / "b.pdf") > 24
    assert (tmp_path / "b-cover.pdf").exists()
    assert publish.plan(path.with_name("recipe.yaml"), {}).request.empty_book.matter == book.matter


def test_the_relatives_ids_of_format_2_name_the_same_deals():
    book = fortunebook.load_book(DATA / "format2" / "relatives.json")
    assert [puzzle.id[0] for puzzle in book.puzzles] == list("ABMCX")
    assert all(fortunebook.deal(puzzle.id).position == puzzle.deal for puzzle in book.puzzles)
    assert [puzzle.par_proven for puzzle in book.puzzles] == [True, None, None, None, None]


def test_the_positions_of_format_3_are_proved_again():
    book = fortunebook.load_book(DATA / "format3" / "book.json")
    assert [puzzle.game.width for puzzle in book.puzzles] == [3, None, None, 4, None, 4, None, None]
    assert prove(book, search=True) is None


def test_the_hints_of_format_3_are_worded_anew_with_the_same_cards(opened):
    for puzzle in opened(frozen(TEXTS)).without_studies().puzzles:
        texts = [printed.hint_text(puzzle.game, each) for each in puzzle.hints]
        assert all(note.follows_facts for note in puzzle.notes)  # test_notes.py checks their words
        for text, saved in zip(texts, puzzle.hints, strict=True):
            is_retired = saved.topic in ("timetable", "early spaces")
            assert text == saved.text if is_retired else saved.follows_facts, saved.text
            assert tagged_cards(text) == tagged_cards(saved.text)


@pytest.mark.parametrize("name", ["format3/studies.json", TEXTS])
def test_a_study_of_format_3_prints_its_hints_and_its_answer_as_saved(name, opened):
    for puzzle in opened(frozen(name)).studies:
        game, start, study = puzzle.game, puzzle.deal, puzzle.study
        assert [hint.follows_facts for hint in puzzle.hints] == [False, False, True]
        assert all(printed.hint_text(game, hint) == hint.text for hint in puzzle.hints)
        assert printed.why_text(game, study) == study.why
        assert printed.texts_of_tries(game, start, study.tries) == [t.text for t in study.tries]


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + " Good luck!",
        lambda text: text.replace(".", "!"),
        lambda text: text.rpartition(". ")[0] + ".",  # it may now read as another of our own
    ],
)
def test_a_text_of_format_3_that_was_edited_prints_as_saved(opened, edit):
    data = frozen(TEXTS)
    for puzzle in data["puzzles"]:
        for each in (*puzzle["hints"], *puzzle.get("notes", [])):
            each["text"] = edit(each["text"])
    for puzzle in opened(data).puzzles:
        for hint in puzzle.hints:
            assert printed.hint_text(puzzle.game, hint) == hint.text
        for note in puzzle.notes:
            assert printed.note_text(answer_of(puzzle), note) == note.text


@pytest.mark.parametrize(
    "own",
    [
        {"notes": "solved on the train"},
        {"notes": [{"at": "home"}], "note": "twice"},
        {"par_proven": True},
        {"study": True, "key": 7, "theme": ["mine"], "tries": 3},
        {"sections": 2, "checksum": 5, "facts": "none"},
    ],
)
def test_a_users_own_keys_in_an_older_book_stay_free(opened, own):
    data = frozen("format1/favor.json")
    plain = opened(data)
    data["puzzles"][0] |= own
    assert opened(data | {"subtitles": []}) == plain


@pytest.mark.parametrize(
    "key", ["checks", "checksum", "fact", "facts", "course", "chapter", "example"]
)
def test_a_users_own_keys_in_an_older_study_stay_free(opened, key):
    data = frozen("format3/studies.json")
    plain = opened(data)
    for each in (data["puzzles"][0], data["puzzles"][0]["tries"][0]):
        each[key] = "mine"
    assert opened(data) == plain


def test_the_puzzles_of_an_older_book_can_be_pasted_into_a_new_one(opened, books):
    new = json.loads(store.dumps(books["favor"]))
    old = frozen("format1/favor.json")
    new["puzzles"] += [each | {"number": 10 + each["number"]} for each in old["puzzles"]]
    merged = opened(new)
    assert [each.deal for each in merged.puzzles[4:]] == [each.deal for each in opened(old).puzzles]
    assert prove(merged) is None


def test_a_slip_in_an_older_book_is_still_named(opened):
    data = frozen("format1/favor.json")
    data["puzzles"][0]["hnts"] = data["puzzles"][0].pop("hints")
    with pytest.raises(InputError, match="'hnts' looks like a misspelling of 'hints'"):
        opened(data)
    data = frozen("format1/favor.json") | {"game": None}
    data["puzzles"][0]["id"] = None
    with pytest.raises(InputError, match=r'puzzles\[0\] has no "game"'):
        opened(data)


def test_a_book_from_before_series_had_colors_keeps_those_of_its_seed():
    colors = fortunebook.load_book(DATA / "format2" / "book.json").design.cover_colors
    assert (colors.ground, colors.ink) == ("#54121f", "#e8bf6a")
