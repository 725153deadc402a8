"""Every piece of advice in a refusal works, when a person follows it."""

import re
from pathlib import Path

import pytest
import yaml

from fortunebook import InputError, publish
from fortunebook.book.dummy_book import stand_in
from fortunebook.book.selection import select
from fortunebook.typeset.edition import Edition, NoRoom
from fortunebook.typeset.engine import layout as layouts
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
    with pytest.raises(InputError) as caught:
        publish.prepare(planned(recipe), jobs=1)
    return str(caught.value)


def make(recipe):
    plan = planned(recipe)
    publish.prepare(plan, jobs=1)
    plan.edition.check(select(plan.request, jobs=1))


def each_way_out(recipe, message):
    """The recipe as each cure in the message would have it."""
    if settings := SETTING.findall(message):
        own = recipe["layout"]
        for group, key, value in settings:
            own = own | {group: own.get(group, {}) | {key: yaml.safe_load(value)}}
        yield recipe | {"layout": own}
    for option, value in re.findall(r"use --([a-z-]+) ([\w.-]*\w)", message, re.IGNORECASE):
        assert str(recipe.get(option)) != value
        yield recipe | {option.replace("-", "_"): value}
    if "leave out --cutouts" in message:
        yield recipe | {"cutouts": False}


@pytest.mark.parametrize(
    ("recipe", "ways", "words"),
    [
        ({"layout": {"extends": "letter"}, "cover": "kdp"}, 2, "--layout 8.5x11"),
        ({"layout": {"extends": "a5"}, "cover": "kdp-cream"}, 2, "--layout 6x9"),
        ({"layout": {"extends": "6x9"}, "cover": "lulu"}, 2, "--layout 6x9-lulu"),
        (
            {
                "layout": {
                    "extends": "6x9",
                    "page": {"width": "4.25in", "height": "6.875in"},
                    "margins": {"inside": "0.1in", "outside": "0.1in"},
                    "type": {"text": 8},
                },
                "cover": "lulu",
                "sections": [{"game": "limited", "count": 1}],
            },
            1,
            "could leave no room",
        ),
        (
            {"layout": {"extends": "6x9", "page": {"least_pages": 1}}, "cover": "kdp"},
            2,
            "has fewer",
        ),
        ({"layout": {"extends": "6x9", "page": {"width": "9in"}}, "cover": "kdp"}, 2, "no trim"),
        (
            {
                "layout": {
                    "extends": "6x9",
                    "type": {"tiny": 5, "small": 5},
                    "margins": {"top": 20},
                },
                "cover": "kdp",
            },
            2,
            "under 7 pt",
        ),
        (
            {"layout": {"extends": "6x9-lulu", "page": {"height": "4in"}}, "cover": "lulu"},
            2,
            "cannot fit",
        ),
        ({"layout": {"margins": {"top": 0}}}, 2, "running heads"),
        ({"layout": {"margins": {"inside": "4in", "outside": "4in"}}}, 2, "almost no room"),
        ({"layout": {"type": {"tiny": 30}}}, 2, "type.tiny"),
        ({"layout": {"extends": "6x9", "page": {"width": "3in"}}}, 2, "page.width"),
        ({"layout": "large-print", "sheets": True, "per_page": 4}, 2, "--per-page"),
        ({"layout": "large-print", "per_page": 4}, 2, "--per-page"),
        ({"cover": "kdp", "sheets": True}, 1, "no cover"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_cure_works(recipe, ways, words):
    message = refusal(recipe)
    assert words in message
    cured = list(each_way_out(recipe, message))
    assert len(cured) == ways, message
    for each in cured:
        make(each)


@pytest.mark.parametrize("game", ["foundation", "favor", "limited"])
def test_no_refusal_shows_a_tag_or_a_mark_of_emphasis(game):
    dummy = stand_in(request(game=game, count=1))
    for width in (200, 230, 260):
        layout = {"extends": "large-print", "page": {"width": 72 + width}}
        with pytest.raises(NoRoom) as caught:
            Edition(layout, sheets=True).pages(dummy)
        assert not re.search(r"[{}*]", str(caught.value))
    with pytest.raises(NoRoom) as caught:
        Edition("large-print", sheets=True, per_page=4).pages(dummy)
    assert not re.search(r"[{}*]", str(caught.value))


def test_texts_that_are_too_long_are_named_with_how_much_of_each_fits():
    texts = {"dedication": "For you\n" * 99, "copyright": "©\n" * 99, "blurb": "A word.\n\n" * 99}
    recipe = {"cover": "kdp", "title": "Evenings"}
    message = refusal(recipe | texts)
    fitting = dict(re.findall(r"the (\w+) .*is too long .* first (\d+) words fit", message))
    assert fitting.keys() == texts.keys()

    def first(key, more=0):
        return "".join(re.findall(r"\S+\s*", texts[key])[: int(fitting[key]) + more])

    make(recipe | {key: first(key) for key in texts})
    assert "the blurb is too long" in refusal(recipe | {"blurb": first("blurb", more=1)})


def test_a_heading_that_is_longer_than_a_page_is_named():
    assert "the afterword has a heading" in refusal({"afterword": "# " + "Goodbye " * 600})


def test_a_long_blurb_is_named_with_the_faults_of_the_layout():
    message = refusal({"layout": {"extends": "a5"}, "cover": "kdp", "blurb": "A word.\n\n" * 40})
    assert "set page.links to false" in message
    assert "the blurb is too long" in message
    assert "no room" not in message


@pytest.mark.parametrize(
    ("count", "ending"),
    [
        (50, "8.5x11 with --cover kdp."),
        (200, "6x9 with --cover kdp."),
        (400, "too thick for that."),
    ],
)
def test_another_layout_is_named_only_for_a_book_that_it_can_hold(count, ending):
    sections = [{"game": "favor", "count": count}]
    recipe = {"layout": {"extends": "letter"}, "cover": "kdp", "sections": sections}
    assert refusal(recipe).endswith(ending)


def test_a_saved_layout_whose_font_is_elsewhere_says_where_to_look():
    with pytest.raises(InputError, match="give that file with --layout"):
        layouts.load({"fonts": {"text": "Mine.ttf"}})


def test_a_cover_sets_aside_the_sheets_that_a_recipe_asked_for(tmp_path):
    book = select(planned({"sheets": True, "per_page": 2}).request, jobs=1)
    published = publish.render(book, {"cover": "kdp"}, tmp_path / "b.pdf", force=False)
    assert [path.name for path in published.paths] == ["b.pdf", "b-cover.pdf"]
