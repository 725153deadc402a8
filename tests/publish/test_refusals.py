"""A refusal names its cause, and its cure works when a person follows it."""

import re
from pathlib import Path

import pytest
import yaml

from fortunebook import InputError, publish
from fortunebook.book.selection import select
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from tests.helpers.fullest import fullest_book
from tests.helpers.support import request

SETTING = re.compile(r'([a-z]+)\.([a-z_]+) to (\{.*?\}|"#\w+"|[\w.]*\w)')


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(recipe):
    """A layout that is given as its settings is put in a file."""
    if isinstance(recipe.get("layout"), dict):
        Path("mine.yaml").write_text(yaml.safe_dump(recipe["layout"]))
        recipe = recipe | {"layout": "mine.yaml"}
    return publish.plan({"seed": "x", "sections": [{"game": "favor", "count": 1}]} | recipe, {})


def refusal(recipe):
    """Before the search."""
    with pytest.raises(InputError) as caught:
        publish.prepare(planned(recipe))
    return str(caught.value)


def make(recipe):
    plan = planned(recipe)
    publish.prepare(plan)
    return plan.edition.typeset(select(plan.request, jobs=1))


def with_the_settings_in(message, layout):
    for group, key, value in SETTING.findall(message):
        layout = layout | {group: layout.get(group, {}) | {key: yaml.safe_load(value)}}
    return layout


@pytest.mark.parametrize(
    ("layout", "cover", "words"),
    [
        ({"extends": "letter", "page": {"least_pages": 24}}, "kdp", "page.links to false"),
        ({"extends": "a5", "page": {"least_pages": 24}}, "kdp-cream", "paler than a gray of 10%"),
        ({"extends": "6x9", "page": {"least_pages": 32}}, "lulu", "inside margin of 0.7 in"),
        ({"extends": "6x9", "page": {"width": "9in"}}, "kdp", "page.width to 8.5in"),
        (
            {"extends": "6x9", "type": {"tiny": 5, "small": 5}, "margins": {"top": 20}},
            "kdp",
            "type.tiny to 7",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_both_cures_for_a_printers_objections_work(layout, cover, words):
    message = refusal({"layout": layout, "cover": cover})
    assert words in message
    assert "Change the settings in mine.yaml" in message
    assert make({"layout": with_the_settings_in(message, layout), "cover": cover}).cover
    built_in = re.search(rf"--layout (\S+) --cover {cover}$", message)[1]
    assert make({"layout": built_in, "cover": cover}).cover


def test_a_layout_of_ones_own_is_padded_to_the_printers_least_pages():
    layout = {"extends": "6x9", "page": {"least_pages": 1}}
    assert make({"layout": layout, "cover": "kdp"}).pages == 24


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"margins": {"top": 0}}, r"running heads .* \d+ pt"),
        ({"margins": {"inside": "4in", "outside": "4in"}}, "almost no room"),
        ({"type": {"tiny": 30}}, r"\d+ pt"),
        ({"extends": "6x9", "page": {"width": "3in"}}, r"\d+ pt"),
    ],
)
def test_a_layout_with_no_room_is_named_as_the_place_of_the_cure(layout, cause):
    message = refusal({"layout": layout})
    assert re.search(cause, message)
    assert message.endswith("change the page, the margins or the type in mine.yaml.")


def test_a_built_in_layout_with_no_room_is_to_be_replaced_and_not_changed():
    assert "choose a --layout" in refusal({"layout": "large-print", "per_page": 4})


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("game", ["foundation", "favor", "limited"])
def test_no_refusal_shows_a_tag_or_a_mark_of_emphasis(game):
    dummy = fullest_book(request(game=game, count=1))
    for width in (200, 230, 260):
        layout = {"extends": "large-print", "page": {"width": 72 + width}}
        with pytest.raises(InputError) as caught:
            Edition(layout, sheets=True).pages(dummy)
        assert not re.search(r"[{}*]", str(caught.value))
    with pytest.raises(InputError) as caught:
        Edition("large-print", sheets=True, per_page=4).pages(dummy)
    assert not re.search(r"[{}*]", str(caught.value))


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("dedication", "For you\n" * 99, "the dedication needs"),
        ("copyright", "©\n" * 99, "the copyright notice needs"),
        ("blurb", "A word.\n\n" * 99, "the back of the cover needs"),
        ("tagline", "Hm\n" * 60, "the title page needs"),
        ("afterword", "# " + "Goodbye " * 600, "in the afterword"),
    ],
    ids=lambda value: value[:12],
)
def test_a_text_that_is_too_long_is_named_with_its_measure(key, text, cause):
    assert re.search(rf"{cause}.* \d+ pt.*; shorten", refusal({"cover": "kdp", key: text}))


def test_a_blurb_of_the_greatest_length_fits_as_prose():
    assert make({"cover": "kdp", "blurb": ("Evenings of patience. " * 99)[:1500]}).cover


@pytest.mark.parametrize("sheets", [False, True])
def test_too_many_to_a_page_are_refused_with_the_option_to_change(sheets):
    recipe = {"layout": "large-print", "sheets": sheets}
    assert "use a lower --per-page" in refusal(recipe | {"per_page": 4})
    assert make(recipe | {"per_page": 1}).pages


def test_render_sets_a_book_once_even_to_refuse_it(books, monkeypatch):
    editions = []
    pages = Edition.pages

    def noting(edition, book):
        editions.append(edition)
        return pages(edition, book)

    monkeypatch.setattr(Edition, "pages", noting)
    with pytest.raises(InputError, match="cannot fit this book"):
        publish.render(
            books["favor"], {"layout": "large-print", "per_page": 4}, Path("b.pdf"), False
        )
    assert editions == [Edition("large-print", per_page=4)]


def test_a_saved_layout_whose_font_is_elsewhere_says_where_to_look():
    with pytest.raises(InputError, match="give that file with --layout"):
        layouts.load({"fonts": {"text": "Mine.ttf"}})


def test_a_cover_sets_aside_the_sheets_that_a_recipe_asked_for(tmp_path):
    book = select(planned({"sheets": True, "per_page": 2}).request, jobs=1)
    published = publish.render(book, {"cover": "kdp"}, tmp_path / "b.pdf", force=False)
    assert [path.name for path in published.paths] == ["b.pdf", "b-cover.pdf"]
