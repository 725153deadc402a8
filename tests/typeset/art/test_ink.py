"""What really reaches the paper: real pages, rasterized."""

import itertools
from collections import namedtuple

import numpy as np
import pytest

from fortunebook.plumbing.colors import WHITE
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Emblem, Polygon, Rect, Symbol, Text
from tests.helpers.ink import cut, outline, rasterized
from tests.helpers.support import marks

Inked = namedtuple("Inked", "ink x y mark")

EDITIONS = {
    "tarot": ("foundation", Edition()),
    "gray": ("foundation", Edition("6x9")),
    "french": ("favor", Edition("large-print")),
    "hollow": ("favor", Edition("6x9")),
}


@pytest.fixture(scope="module", params=EDITIONS)
def pages(request, books):
    """The marks and the ink of a puzzle's page, and of its answer's."""
    name, edition = EDITIONS[request.param]
    data = edition.typeset(books[name]).pdf
    _, placed, numbers = marks(edition, books[name])
    wanted = (numbers["puzzle/1"], numbers["answer/1"])
    return [(placed[number - 1], rasterized(data, number)) for number in wanted]


def of_kind(pages, kind):
    """The marks of one kind, each with the ink of its page."""
    return [
        Inked(ink, x, y, mark)
        for page, ink in pages
        for x, y, mark in page
        if isinstance(mark, kind)
    ]


def is_sign(mark):
    return mark.style.font.family.startswith("Signs")


def signs(pages):
    """The suits and arrows in the text, each with the ink in its square."""
    found = [
        each for each in of_kind(pages, Text) if is_sign(each.mark) and each.mark.text not in "[]"
    ]
    return [
        (text, cut(ink, x, y - 0.79 * style.size, 0.88 * style.size, 0.88 * style.size))
        for ink, x, y, (text, style) in found
    ]


def test_every_pip_and_emblem_is_inked_and_no_two_emblems_are_alike(books):
    data = Edition().typeset(books["foundation"]).pdf
    _, placed, numbers = marks(Edition(), books["foundation"])
    wanted = (numbers["puzzle/1"], numbers["fortunes"], numbers["fortunes"] + 1)
    pages = [(placed[number - 1], rasterized(data, number)) for number in wanted]
    for ink, x, y, mark in of_kind(pages[:1], Symbol | Emblem):
        assert 0.08 < (cut(ink, x, y, mark.size, mark.size) > 0.4).mean() < 0.95, mark
    shapes = [
        outline(cut(ink, x, y, m.size, m.size)) for ink, x, y, m in of_kind(pages[1:], Emblem)
    ]
    assert len(shapes) == 22
    assert min(np.abs(one - other).mean() for one, other in itertools.combinations(shapes, 2)) > 0.1


def test_every_suit_and_arrow_is_inked(pages):
    assert len({name for name, _ in signs(pages)}) >= 5
    assert "→" in dict(signs(pages))
    for name, ink in signs(pages):
        assert 0.1 < (ink > 0.4).mean() < 0.95, name


def test_each_sign_is_told_from_the_others_by_its_shape_alone(pages):
    shapes = [(name, outline(ink)) for name, ink in signs(pages)]
    usual = {name: np.median([s for n, s in shapes if n == name], 0) for name in dict(shapes)}
    for one, other in itertools.combinations(usual, 2):
        assert np.abs(usual[one] - usual[other]).mean() > 0.08, (one, other)
    for name, shape in shapes:
        assert min(usual, key=lambda each: np.abs(usual[each] - shape).mean()) == name


def test_an_arrow_points_to_the_right(pages):
    for name, ink in signs(pages):
        if name == "→":
            columns = outline(ink).sum(0)
            assert columns[6:8].mean() > 1.5 * columns[1:5].mean()


def test_every_text_stands_out_from_its_ground_and_nothing_covers_it(pages):
    texts = [each for each in of_kind(pages, Text) if any(map(str.isalnum, each.mark.text))]
    shown = [each for each in texts if not is_sign(each.mark)]
    assert len(shown) >= 200
    for ink, x, y, (text, style, *_) in shown:
        area = cut(ink, x, y - 0.7 * style.size, style.width(text), 0.7 * style.size)
        assert area.max() - area.min() > 0.5, text
        assert style.color != WHITE or area.mean() > 0.25, text


def test_outlines_and_filled_shapes_are_inked(pages):
    frames = [each for each in of_kind(pages, Rect) if each.mark.stroke]
    assert len(frames) > 20
    for ink, x, y, frame in frames:
        assert cut(ink, x - 1, y, 2, frame.height).max() > 0.3
    pips = of_kind(pages, Polygon)
    dark = [cut(ink, x - 1, y - 1, 2, 2).mean() > 0.5 for ink, x, y, _ in pips[:4]]
    assert dark == [True, False, False, False]  # easy


@pytest.mark.parametrize(
    ("name", "edition", "is_hollow"),
    [
        ("favor", Edition("6x9"), True),
        ("favor", Edition("ink-saver"), True),
        ("favor", Edition({"page": {"grayscale": True}}), True),
        ("favor", Edition({"colors": {"red": "#777"}}), True),
        ("foundation", Edition("8.5x11", suits="french"), True),
        ("favor", Edition(), False),
    ],
    ids=str,
)
def test_with_no_red_hearts_and_diamonds_are_hollow_and_black(books, name, edition, is_hollow):
    _, placed, numbers = marks(edition, books[name])
    number = numbers["puzzle/1"]
    pages = [(placed[number - 1], rasterized(edition.typeset(books[name]).pdf, number))]
    pips = [
        (mark.name[0].upper(), cut(ink, x, y, mark.size, mark.size))
        for ink, x, y, mark in of_kind(pages, Symbol)
        if mark.name != "star"
    ]
    found = signs(pages) + pips
    assert {letter for letter, _ in found} == set("CDHS")
    for letter, ink in found:
        has_empty_middle = outline(ink)[5, 4:6].mean() < 0.2
        assert has_empty_middle == (is_hollow and letter in "DH")
        assert ink.max() > 0.95 or not is_hollow
