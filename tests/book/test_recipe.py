"""Recipes, and the options that are a recipe of one section."""

import json
import shutil

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.recipes.difficulty_mix import Mix, Share
from fortunebook.book.recipes.recipe import EXAMPLE
from fortunebook.games import get_solver
from tests.helpers.sampling import size
from tests.helpers.support import DATA, FAVOR, TABLETOP, corpus, request, run

ID = "T8TAC-VB7D8"


def ids(book):
    return [puzzle.id for puzzle in book.puzzles]


@pytest.mark.parametrize(
    ("difficulty", "count", "levels"),
    [
        ("Medium, easy", 3, "easy easy medium"),
        ("hard=1,easy = 2", None, "easy easy hard"),
        (["easy", "hard"], 2, "easy hard"),
        ({"easy": 1, "expert": None}, 3, "easy expert expert"),
    ],
)
def test_the_mix_of_levels(difficulty, count, levels):
    assert [s.level for s in request(difficulty=difficulty, count=count).slots] == levels.split()


@pytest.mark.parametrize(
    "given", ["Easy = 2 hard", ["easy=2", "hard"], {"easy": "2", "hard": None}]
)
def test_every_form_of_a_mix_is_the_same_value(given):
    assert Mix.parse(given) == Mix((Share("easy", 2), Share("hard")))


@pytest.mark.parametrize("word", ["", "tough", "easy=few", "easy=-1", "easy=12345", "mixed=3"])
def test_a_difficulty_that_does_not_exist_is_quoted(word):
    with pytest.raises(InputError, match=f"There is no difficulty '{word}'"):
        request(difficulty=word)


@pytest.mark.parametrize(
    ("section", "options", "levels"),
    [
        ("{difficulty: {easy: 10, hard: 2}}", {"count": 2}, "easy hard"),
        ("{difficulty: easy=10 hard=2}", {"count": 2}, "easy hard"),
        ("{difficulty: {easy: 1, hard: 2}}", {"difficulty": "medium"}, "medium medium medium"),
        ("{count: 9}", {"difficulty": "hard=1"}, "hard"),
        ("{count: 1, difficulty: tough}", {"difficulty": "easy"}, "easy"),
    ],
)
def test_an_option_leaves_the_count_and_the_mix_in_agreement(planned, section, options, levels):
    slots = planned(f"sections: [{section}]", **options).request.slots
    assert [slot.level for slot in slots] == levels.split()


def test_a_count_of_nothing_is_refused_beside_a_difficulty():
    with pytest.raises(InputError, match="--count must be between 1"):
        request(count=0, difficulty="easy")


def test_the_example_is_sound_and_values_stay_as_typed(planned):
    assert len(planned(EXAMPLE.read_text("utf-8")).request.slots) == 26
    book = planned("{title: No, seed: 007, isbn: 0306406152, sections: [{}]}").request.empty_book
    assert (book.matter.title, book.seed, book.matter.isbn) == ("No", "007", "0306406152")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("ISBN-13: 978–0–306–40615–7", "978-0-306-40615-7"), ("0 8044 2957 X", "0 8044 2957 X")],
)
def test_an_isbn_loses_its_label_and_its_dashes(planned, typed, printed):
    book = planned(f"isbn: '{typed}'\nsections: [{{}}]").request.empty_book
    assert book.matter.isbn == printed


def test_options_override_the_recipe_in_each_section_that_can_take_them(planned):
    text = f"title: A\nsections: [{{difficulty: {{hard: 9}}}}, {{game: favor}}, {{deals: {ID}}}]"
    asked = planned(text, title="B", count=1, rules="zachtronics").request
    assert asked.empty_book.matter.title == "B"
    assert [(slot.game.rules, slot.deal and slot.deal.id[0]) for slot in asked.slots] == [
        ("zachtronics", None),
        ("tabletop", None),
        ("zachtronics", "Z"),
    ]
    assert asked.slots[0].level == "hard"
    assert len(planned(text, difficulty="easy").request.slots) == 9 + 50 + 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: x", "sections is missing"),
        ("titel: x\nsections: [{}]", "Did you mean title"),
        ("sections: [{cuont: 2}]", r"sections\[0\].cuont .* Did you mean count"),
        ("sections: [{count: few}]", r"sections\[0\].count is 'few'"),
        ("sections: [{game: spider}, {difficulty: tough}]", "section 1: .*section 2: .*'tough'"),
        ("sections: [{count: 3, difficulty: {easy: 2}}]", "add up to 2"),
        ("sections: [{difficulty: 'easy=2,hard'}]", "or add --count"),
        ("sections: [{count: 2000}, {count: 1}]", "number of puzzles .* 2,000"),
        ("first_number: 9990\nsections: [{}]", "first-number must be between 1 and 9,950"),
        ("isbn: 978-0-306-40615-8\nsections: [{}]", "fails its check digit"),
        ("isbn: 12345\nsections: [{}]", "is no ISBN"),
        ("introduction: gone.md\nsections: [{}]", "Cannot read .*gone.md"),
        (f"dedication: {'x' * 1501}\nsections: [{{}}]", "at most 1500"),
        ("exclude: v1.pdf\nsections: [{}]", "give the saved book"),
        ("exclude: T8TAC-VB7D9\nsections: [{}]", "mistyped"),
        (f"exclude: {ID}\nsections: [{{deals: {ID}}}]", "both asked for and excluded"),
        (f"sections: [{{deals: [{ID}, {ID.lower()}]}}]", "the same deal"),
        (f"sections: [{{deals: {ID}, count: 2}}]", "Leave out --count"),
        (f"sections: [{{deals: {ID}, game: favor}}]", "a deal of Fortune's Foundation"),
        ("cover: ingram\nsections: [{}]", "Choose kdp"),
        ("{cover: kdp, sheets: true, sections: [{}]}", "have no cover"),
        ("per_page: 3\nsections: [{}]", "must be 1, 2 or 4"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_recipe_is_refused_with_no_search(planned, text, words):
    with pytest.raises(InputError, match=f"(?s){words}"):
        planned(text)


def test_a_position_in_mid_game_gets_a_slot(planned):
    text = f"sections: [{{deals: {DATA}/inputs/foundation-position.txt}}]"
    (slot,) = planned(text).request.slots
    assert not slot.game.is_deal(slot.deal.position)


def test_a_position_that_is_already_won_is_refused_by_name(planned, tmp_path):
    (tmp_path / "won.txt").write_text("foundations: KC KS KW KP 21")
    with pytest.raises(InputError, match=r"won\.txt has no card left to play"):
        planned("sections: [{deals: won.txt}]")


def test_a_stock_that_is_not_known_is_refused(planned, tmp_path):
    tableau = fortunebook.deal("FEQMG-HCSYC").to_json()["tableau"]
    (tmp_path / "blind.txt").write_text(f"tableau: {' '.join(tableau)}\nstock: ??")
    with pytest.raises(InputError, match="needs the order of the stock"):
        planned("sections: [{deals: blind.txt}]")


def test_excluding_one_id_swaps_that_puzzle_and_a_second_volume_repeats_none(tmp_path):
    section = {"game": "favor", "difficulty": {"easy": 4}}
    first = fortunebook.make_book(recipe={"seed": 1, "sections": [section]})
    grades = [puzzle.grade for puzzle in first.puzzles]
    assert grades == sorted(grades, reverse=True)  # the fewer wins, the harder

    swapped = fortunebook.make_book(
        recipe={"seed": 1, "exclude": ids(first)[1], "sections": [section]}
    )
    assert set(ids(first)) - set(ids(swapped)) == {ids(first)[1]}

    fortunebook.save_book(first, tmp_path / "1.json")
    more = {"seed": 1, "exclude": [tmp_path / "1.json"], "first_number": 5, "sections": [section]}
    second = fortunebook.make_book(recipe=more)
    assert not set(ids(first)) & set(ids(second))
    assert [puzzle.number for puzzle in second.puzzles] == [5, 6, 7, 8]


def test_two_sections_of_one_kind_share_no_puzzle_and_each_rises_by_grade():
    sections = [{"difficulty": {"medium": 3}, "title": "A"}, {"difficulty": {"medium": 1}}]
    book = fortunebook.make_book(recipe={"seed": "x", "sections": sections})
    assert len(set(ids(book))) == 4
    assert [p.grade for p in book.puzzles[:3]] == sorted(p.grade for p in book.puzzles[:3])


def test_a_chosen_id_is_the_same_puzzle_as_when_it_was_dealt(book):
    end = size(2, 3)
    section = {"deals": ids(book)[1:end], "fortune": book.fortune}
    again = fortunebook.make_book(recipe={"first_number": 2, "sections": [section]})
    assert again.puzzles == book.puzzles[1:end]


def test_deals_that_cannot_be_won_are_refused_by_name(tmp_path):
    rows = corpus(TABLETOP)
    (tmp_path / "mine.txt").write_text("\n".join(rows[at]["deal"] for at in (3, 0)))
    with pytest.raises(FortunebookError, match=r"deal 2 of .*mine.txt cannot be won") as error:
        fortunebook.make_book(recipe={"sections": [{"deals": tmp_path / "mine.txt"}]})
    assert "deal 1" not in str(error.value)


def test_a_deal_whose_search_gave_up_is_not_called_unwinnable(monkeypatch):
    solver = type(get_solver(FAVOR))
    monkeypatch.setattr(solver, "assess", lambda *_: None)
    monkeypatch.setattr(solver, "verdict", lambda *_: "unknown")
    with pytest.raises(FortunebookError, match="may be winnable"):
        fortunebook.make_book(recipe={"sections": [{"deals": "FEQMG-HCSYC"}]})


def test_one_command_makes_a_volume_and_its_json_needs_no_other_file(tmp_path):
    folder = tmp_path / "volume"
    folder.mkdir()
    shutil.copy(DATA / "inputs" / "favor-labeled.txt", folder / "ours.txt")
    (folder / "intro.md").write_text("# Welcome\n\nSit *down*.")
    (folder / "mine.yaml").write_text("extends: 6x9\nmargins: {gutter: {1: 0.15in}}")
    (folder / "v.yaml").write_text(
        "{layout: mine.yaml, cover: kdp, introduction: intro.md, sections: "
        f"[{{deals: [{ID}, ours.txt], title: Ours}}]}}"
    )
    made = run("make", "volume/v.yaml", cwd=tmp_path)
    assert made.returncode == 0, made.stderr
    saved = json.loads((folder / "v.json").read_text())
    assert (saved["format"], [puzzle["id"] for puzzle in saved["puzzles"]]) == (4, [ID, None])
    assert str(tmp_path) not in json.dumps(saved)

    shutil.copy(folder / "v.json", tmp_path)
    folder.rename(tmp_path / "gone")
    assert run("render", "v.json", cwd=tmp_path).returncode == 0
    for name in ("v.pdf", "v-cover.pdf"):
        assert (tmp_path / name).read_bytes() == (tmp_path / "gone" / name).read_bytes()
    assert "cover" not in run("render", "v.json", "--cover", "none", "--force", cwd=tmp_path).stdout


def test_repeated_options_combine(tmp_path):
    options = ["--difficulty", "easy", "--difficulty", "hard", "--sheets", "--out", tmp_path]
    assert "1 easy, 1 hard" in run("make", "--game", "favor", "--count", 2, *options).stdout
