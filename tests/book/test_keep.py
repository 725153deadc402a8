"""`make --keep`, the one way to revise a book; and what stays put without it."""

import functools
import itertools
import json
import shutil

import pytest
import yaml

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book import selection
from fortunebook.book.saved import store
from fortunebook.games import get_solver
from fortunebook.games.definition import LEVELS
from tests.helpers.commands import command, text_in
from tests.helpers.courses import course_of
from tests.helpers.support import DATA, request

SPRING = {"game": "favor", "difficulty": {"easy": 3}, "title": "Spring"}
SUMMER = {"game": "favor", "difficulty": {"easy": 2}, "title": "Summer"}
AUTUMN = {"game": "favor", "difficulty": {"easy": 1, "hard": 1}, "title": "Autumn"}
OWN = "FVAY3-SJVNT"
SAVED = sorted(DATA.glob("format*/*.json"))


def made(*sections, **keys):
    return fortunebook.make_book(recipe={"seed": "x", "sections": sections, **keys}, jobs=1)


def revised(book, *sections, **keys):
    """Under another seed, so that a puzzle which is there again has been kept."""
    recipe = {"seed": "y", "sections": sections, **keys}
    return fortunebook.make_book(recipe=recipe, keep=book, jobs=1)


def untitled(section):
    return section | {"title": None}


def ids(holder):
    return [puzzle.id for puzzle in holder.puzzles]


def levels(book):
    return [puzzle.difficulty for puzzle in book.puzzles]


def by_title(book):
    return {section.title: ids(section) for section in book.sections}


def changed_places(old, new):
    return [at for at, (a, b) in enumerate(zip(ids(old), ids(new), strict=True)) if a != b]


@functools.cache
def seasons():
    return made(SPRING, SUMMER)


@functools.cache
def eight():
    return fortunebook.make_book("favor", 8, seed="x", jobs=1)


@pytest.fixture
def no_search(monkeypatch):
    def refuse(*_):
        raise AssertionError("nothing is missing")

    return lambda: [monkeypatch.setattr(selection, name, refuse) for name in ("_screen", "_assess")]


# Without --keep


def test_a_sections_puzzles_do_not_depend_on_where_it_stands():
    expected = by_title(seasons())
    assert by_title(made(SUMMER, SPRING)) == expected
    assert by_title(made(SUMMER)) == {"Summer": expected["Summer"]}
    assert by_title(made(AUTUMN, SPRING, SUMMER)).items() >= expected.items()


def test_nor_do_the_streams_of_untitled_sections_studies_and_courses():
    sections = [
        untitled(SPRING),
        untitled(SUMMER),
        {"game": "favor", "studies": True, "count": 3},
        {"game": "favor", "studies": True, "count": 2},
        {"game": "favor", "studies": True, "count": 2, "title": "More"},
        {"game": "favor", "course": True, "count": 8},
    ]

    def streams(order):
        recipe = {"seed": "x", "sections": [sections[at] for at in order]}
        slots = fortunebook.publish.plan(recipe, {}).request.slots
        return [[slot.name for slot in slots if order[slot.section] == at] for at in range(6)]

    expected = streams(range(6))
    assert streams([5, 4, 3, 2, 1, 0]) == streams([3, 1, 5, 0, 4, 2]) == expected
    assert len({name for names in expected for name in names}) == 20


def test_an_exclusion_moves_no_others_even_after_another():
    section = {"game": "favor", "difficulty": {"easy": 3, "medium": 2}}
    book = made(section)
    exclude = []
    for at in (1, 0, 1, 2, 4):
        exclude.append(ids(book)[at])
        corrected = made(section, exclude=exclude)
        assert changed_places(book, corrected) == [at]
        assert levels(corrected) == levels(book)
        book = corrected


def test_a_second_volume_from_the_same_seed_grows_harder_too(tmp_path):
    section = {"game": "favor", "difficulty": {"easy": 6}}
    fortunebook.save_book(made(section), tmp_path / "1.json")
    second = made(section, exclude=tmp_path / "1.json")
    harder = get_solver(second.puzzles[0].game).harder
    grades = [harder * puzzle.grade for puzzle in second.puzzles]
    assert grades == sorted(grades)
    assert not second.origin.by_options  # its IDs, excluded one by one, would give another order


def test_a_varied_book_has_the_same_puzzles_with_levels_by_turns():
    book = fortunebook.make_book("favor", 8, seed="x", order="varied", jobs=1)
    assert levels(book) == [*LEVELS, *LEVELS]
    assert sorted(book.puzzles, key=lambda each: LEVELS.index(each.difficulty)) == [
        old.numbered(ids(book).index(old.id) + 1) for old in eight().puzzles
    ]


@pytest.mark.parametrize("count", range(2, 54, 3))
def test_no_level_follows_itself_in_a_varied_book_of_even_shares(count):
    slots = request(count=count, order="varied").slots
    assert all(one.level != other.level for one, other in itertools.pairwise(slots))


def test_a_rare_level_is_spread_out():
    slots = request(difficulty="easy=8,hard=2", order="Varied").slots
    assert [at for at, slot in enumerate(slots) if slot.level == "hard"] == [2, 7]


def test_what_has_an_order_of_its_own_is_named_and_an_unknown_order_refused(told):
    slots = request(fortune="all", order="varied").slots
    assert [slot.game.fortune for slot in slots] == list(range(22))
    assert "--order varied changes nothing" in told()[0]
    with pytest.raises(InputError, match="'rising' or 'varied'"):
        request(order="random")


# With --keep


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_book_of_any_format_is_its_own_recipe(path, no_search):
    no_search()
    assert fortunebook.make_book(keep=path) == store.load(path)


@pytest.mark.parametrize(
    ("recipe", "book"),
    [
        ("format2/recipe.yaml", "format2/book.json"),
        ("format3/recipe.yaml", "format3/book.json"),
        ("format3/studies.yaml", "format3/studies.json"),
        ("format4/recipe.yaml", "format4/book.json"),
        ("format4/freecell.yaml", "format4/freecell.json"),
    ],
)
def test_an_older_book_is_kept_whole_by_its_recipe(recipe, book, no_search):
    no_search()
    again = fortunebook.make_book(recipe=DATA / recipe, keep=DATA / book)
    assert again.sections == store.load(DATA / book).sections


def test_puzzles_stay_with_sections_that_are_reordered_or_retitled(no_search):
    spring, summer = by_title(seasons()).values()
    no_search()
    assert ids(revised(seasons(), SUMMER, SPRING)) == summer + spring
    both_new = revised(seasons(), SUMMER | {"title": "June"}, SPRING | {"title": "May"})
    assert by_title(both_new) == {"June": summer, "May": spring}
    assert by_title(revised(seasons(), SUMMER)) == {"Summer": summer}


def test_untitled_sections_are_told_apart_by_their_sizes(no_search):
    between = {"game": "ali-baba", "count": 1}
    book = made(untitled(SPRING), untitled(SUMMER), between, untitled(SUMMER))
    no_search()
    same = revised(book, untitled(SPRING), untitled(SUMMER), between, untitled(SUMMER))
    assert ids(same) == ids(book)
    turned = revised(book, untitled(SUMMER), between, untitled(SPRING), untitled(SUMMER))
    assert ids(turned) == ids(book)[6:] + ids(book)[5:6] + ids(book)[:5]


@pytest.mark.sweep
@pytest.mark.parametrize("titles", [(None, None), ("Summer", "Summer"), ("May", "June")])
@pytest.mark.parametrize("size", [1, 3])
def test_like_sections_do_not_trade_puzzles_when_the_first_changes_its_size(titles, size):
    like = SUMMER if titles[0] else untitled(SUMMER)
    between = {"game": "ali-baba", "count": 1, "title": "Between"}
    book = made(like, between, like)
    first, last = (like | {"title": title} for title in titles)
    resized = revised(book, first | {"difficulty": {"easy": size}}, between, last)
    assert ids(resized)[0] == ids(book)[0]
    assert ids(resized)[-3:] == ids(book)[-3:]


def test_no_section_takes_what_another_has_dropped():
    spring, summer = by_title(seasons()).values()
    book = revised(seasons(), SPRING | {"difficulty": {"easy": 1}}, AUTUMN, SUMMER)
    assert by_title(book)["Spring"] == spring[:1]
    assert by_title(book)["Summer"] == summer
    assert set(by_title(book)["Autumn"]).isdisjoint(spring)


def test_what_goes_first_from_a_smaller_section_is_excluded_or_was_the_users_own(no_search):
    book = made({"deals": [OWN]}, {"game": "favor", "difficulty": {"expert": 2}})
    spring = by_title(seasons())["Spring"]
    no_search()
    assert ids(revised(book, {"game": "favor", "difficulty": {"expert": 2}})) == ids(book)[1:]
    smaller = SPRING | {"difficulty": {"easy": 2}}
    assert ids(revised(seasons(), smaller, exclude=spring[0])) == spring[1:]


@pytest.mark.parametrize("recipe", [None, {"sections": [{"game": "favor", "count": 8}]}])
def test_only_an_excluded_puzzle_is_searched_for_and_it_has_the_same_level(recipe, monkeypatch):
    book = eight()
    dealt = []
    puzzle_of = selection._puzzle
    monkeypatch.setattr(selection, "_puzzle", lambda *a: dealt.append(a) or puzzle_of(*a))
    corrected = fortunebook.make_book(recipe=recipe, keep=book, exclude=[ids(book)[2]])
    assert changed_places(book, corrected) == [2]
    assert levels(corrected) == levels(book)
    assert len(dealt) == 1
    assert corrected.seed == book.seed
    assert not corrected.origin.by_options
    assert corrected.origin.passed_over == (ids(book)[2],)


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_puzzle_is_replaced_in_a_book_of_any_format(path):
    book = store.load(path)
    old = next(puzzle for puzzle in book.puzzles if puzzle.id)
    corrected = fortunebook.make_book(keep=path, exclude=[old.id], quick=True)
    (at,) = changed_places(book, corrected)
    new = corrected.puzzles[at]
    assert (new.number, new.difficulty, new.is_study) == (old.number, old.difficulty, old.is_study)
    assert new.game.with_width(None) == old.game.with_width(None)
    assert all(new in book.puzzles for new in corrected.puzzles if new.number != old.number)


def test_more_puzzles_end_their_levels_or_follow_a_varied_book():
    rising = fortunebook.make_book(count=12, keep=eight())
    assert [name for at, name in enumerate(ids(rising)) if at % 3 < 2] == ids(eight())
    varied = fortunebook.make_book(keep=eight(), order="varied")
    assert levels(varied) == [*LEVELS, *LEVELS]
    longer = fortunebook.make_book(count=11, keep=varied)
    assert longer.puzzles[:8] == varied.puzzles
    uneven = fortunebook.make_book(difficulty="easy=5,medium=2,hard=2,expert=2", keep=varied)
    assert uneven.puzzles[:8] == varied.puzzles
    assert fortunebook.make_book(keep=varied, order="rising").puzzles == eight().puzzles


def test_a_new_order_is_saved_even_if_it_moves_nothing_yet():
    varied = fortunebook.make_book(keep=seasons(), order="varied")
    assert (varied.puzzles, varied.order) == (seasons().puzzles, "varied")


@pytest.mark.parametrize(("count", "easy"), [(2, 1), (4, 3), (5, 4), (6, 4), (10, 5)])
def test_a_count_adds_to_uneven_levels_or_drops_from_them_but_never_both(count, easy):
    book = made({"game": "favor", "difficulty": {"easy": 4, "medium": 1}})
    resized = fortunebook.make_book(count=count, keep=book)
    assert levels(resized) == ["easy"] * easy + ["medium"] * (count - easy)
    assert len(set(ids(resized)) & set(ids(book))) == min(count, 5)


def test_an_option_passes_over_the_own_deals_of_a_book_that_is_its_recipe(told):
    book = made({"deals": [OWN], "title": "Ours"}, SUMMER)
    larger = fortunebook.make_book(count=3, keep=book)
    assert ids(larger)[:3] == ids(book)
    assert [len(section.puzzles) for section in larger.sections] == [1, 3]
    assert "Section 1 cannot take --count" in told()[0]


@pytest.mark.parametrize("has_a_recipe", [False, True])
def test_a_course_keeps_its_lessons_and_replaces_like_with_like(has_a_recipe):
    book = course_of("favor")
    section = {"game": "favor", "course": True, "count": len(book.puzzles)}
    recipe = {"sections": [section]} if has_a_recipe else None
    drill = book.puzzles[0]
    with_a_twin = next(puzzle for puzzle in book.puzzles if puzzle.twin)
    second_lesson = book.sections[1].puzzles[0]
    exclude = [drill.id, with_a_twin.twin.puzzle.id, second_lesson.example.id]
    corrected = fortunebook.make_book(recipe=recipe, keep=book, exclude=exclude)
    assert changed_places(book, corrected) == [0, with_a_twin.number - 1]
    for old, new in zip(book.puzzles, corrected.puzzles, strict=True):
        assert (new.course, new.chapter) == (old.course, old.chapter)
        assert new.study.theme == old.study.theme
        assert new.is_drill or new.difficulty == old.difficulty
        assert (new.example == old.example) == (old != second_lesson)
        assert bool(new.example) == bool(old.example)


def test_a_section_that_asks_for_a_theme_keeps_only_studies_of_it():
    book = store.load(DATA / "format4" / "book.json")
    study = book.studies[0]
    section = {"studies": True, "theme": study.study.theme, "difficulty": {"easy": 2}}
    first, second = revised(book, section).puzzles
    assert first == study.numbered(1)
    assert second.study.theme == study.study.theme


# The command, and books that were edited by hand


@pytest.fixture
def edited(tmp_path):
    """Saves the book of eight, as a function has changed its JSON."""

    def save(change=lambda data: None):
        data = json.loads(store.dumps(eight()))
        change(data)
        (tmp_path / "b.json").write_text(json.dumps(data))
        return tmp_path / "b.json"

    return save


def test_edits_and_keys_of_ones_own_survive_a_correction_in_place(edited, capsys):
    def change(data):
        data["editor"] = {"proof": 2}
        data["printing"] = {"sheets": True, "remark": "loose"}
        first = data["puzzles"][0]
        first["hints"][0] |= {"text": "Look left.", "remark": "ours"}
        first["solution"][3]["remark"] = "nice"
        first["deal"]["remark"] = "tidy"
        first["checked_by"] = "Thursday"
        data["puzzles"][1]["checked_by"] = "Friday"

    path = edited(change)
    before = json.loads(path.read_text())
    gone = ids(eight())[1]
    command("make", "--keep", path, "--exclude", gone, "--title", "Second proof", "--force")
    after = json.loads(path.read_text())
    del before["puzzles"][0]["hints"][0]["checksum"]
    assert after["puzzles"][0] == before["puzzles"][0]
    assert after["puzzles"][2:] == before["puzzles"][2:]
    assert "checked_by" not in after["puzzles"][1]
    assert (after["editor"], after["printing"]) == (before["editor"], before["printing"])
    assert after["title"] == "Second proof"
    assert "Look left." in text_in(path.with_suffix(".pdf"))
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "Kept: nos. 1,3-8",
        f"Replaced: no. 2 ({gone} by {after['puzzles'][1]['id']})",
        "Added: none",
        "Dropped: none",
    ]


def test_a_puzzle_that_was_cut_by_hand_leaves_a_gap_for_the_new_one(edited):
    path = edited(lambda data: data["puzzles"].pop(2))
    book = fortunebook.make_book(recipe={"sections": [{"game": "favor", "count": 8}]}, keep=path)
    assert changed_places(eight(), book) == [2]
    assert levels(book) == levels(eight())


def test_it_ends_with_what_was_renumbered_added_and_dropped(edited, tmp_path, capsys):
    section = {"game": "favor", "difficulty": {"easy": 1, "medium": 2, "hard": 2, "expert": 3}}
    recipe = tmp_path / "r.yaml"
    recipe.write_text(yaml.dump({"keep": edited().name, "sheets": True, "sections": [section]}))
    command("make", recipe)
    assert capsys.readouterr().out.splitlines()[-5:] == [
        "Renumbered: 3-8 as 2-7",
        "Kept: nos. 1-7",
        "Replaced: none",
        "Added: no. 8",
        f"Dropped: {ids(eight())[1]} (it was no. 2)",
    ]


def test_the_kept_book_is_not_replaced_without_force_and_make_tells_of_keep(edited, told):
    path = edited()
    before = path.read_bytes()
    with pytest.raises(InputError, match="--force"):
        command("make", "--keep", path, "--exclude", ids(eight())[0])
    with pytest.raises(InputError, match="--force"):
        command("make", "--game", "favor", "--out", path.with_suffix(".pdf"))
    assert [note.partition("add: ")[2] for note in told()] == [f"--keep {path} --force"]
    assert path.read_bytes() == before


def test_a_faulty_answer_is_refused_before_the_search_unless_it_is_excluded(edited):
    path = edited(lambda data: data["puzzles"][3]["solution"].pop())
    with pytest.raises(FortunebookError, match="Puzzle 4"):
        fortunebook.publish.plan(None, {"keep": path})
    corrected = fortunebook.make_book(keep=path, exclude=[ids(eight())[3]])
    assert changed_places(eight(), corrected) == [3]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--keep", "b.pdf"], r"give the saved book, such as b\.json"),
        (["--keep", "missing.json"], "missing.json"),
        (["--keep", DATA / "format2" / "book.json", "--exclude", "52"], f"puzzle 52 is {OWN}"),
        (["--keep", DATA / "format2" / "book.json", "--exclude", "54"], "file that it was typed"),
        (["b.json"], "give it to --keep"),
    ],
)
def test_a_slip_is_refused_with_the_cure(arguments, words):
    with pytest.raises(InputError, match=words):
        command("make", *arguments)


def test_pictures_are_still_found_from_another_folder(tmp_path):
    shutil.copytree(DATA / "own-design", tmp_path / "first")
    (tmp_path / "second").mkdir()
    command("make", "--keep", tmp_path / "first" / "book.json", "--out", tmp_path / "second")
    first, second = (store.load(tmp_path / name / "book.json") for name in ("first", "second"))
    assert second == first


def test_numbers_out_of_order_are_given_out_again_and_named(edited, told):
    path = edited(lambda data: data["puzzles"].insert(0, data["puzzles"].pop(2)))
    book = store.load(path)
    assert [puzzle.number for puzzle in book.puzzles] == list(range(1, 9))
    assert ids(book)[:3] == [ids(eight())[at] for at in (2, 0, 1)]
    assert "3 is now 1, 1 is now 2, 2 is now 3." in told()[0]
    recipe = {"sections": [{"game": "favor", "count": 8}]}
    assert fortunebook.make_book(recipe=recipe, keep=path).puzzles == book.puzzles


def test_a_merge_that_repeats_numbers_and_a_puzzle_is_mended_by_the_cure_that_is_named(edited):
    def merge(data):
        data["puzzles"] += [*json.loads(store.dumps(seasons()))["puzzles"], data["puzzles"][0]]

    path = edited(merge)
    with pytest.raises(InputError, match=r"same number.*make --keep .*b\.json --force"):
        store.load(path)
    book = fortunebook.make_book(keep=path)
    assert [puzzle.number for puzzle in book.puzzles] == list(range(1, 15))
    assert ids(book)[:13] == ids(eight()) + ids(seasons())
    assert len(set(ids(book))) == 14


def test_merged_puzzles_that_name_no_rules_take_those_of_their_ids(books, tmp_path):
    data = json.loads((DATA / "format1" / "foundation.json").read_text())
    for number, name in ((3, "zachtronics"), (4, "favor")):
        puzzle = json.loads(store.dumps(books[name]))["puzzles"][0] | {"number": number}
        data["puzzles"].append({key: puzzle[key] for key in puzzle.keys() - {"game", "rules"}})
    path = tmp_path / "merged.json"
    path.write_text(json.dumps(data))
    book = store.load(path)
    assert book.games == [books[name].games[0] for name in ("foundation", "zachtronics", "favor")]
    fortunebook.check_book(book)

    data["puzzles"][2]["id"] = None
    path.write_text(json.dumps(data))
    with pytest.raises(FortunebookError, match=r'Puzzle 3: .* give it "rules": "zachtronics"'):
        fortunebook.check_book(store.load(path))
