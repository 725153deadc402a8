"""Cutting boxes into pages."""

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.flow import Block, ColumnRun, Frame, paginate
from fortunebook.typeset.pages.packing import packed


def heights(items):
    return [page.height for page in paginate(items, width=20, height=100)]


def test_the_example_in_the_docstring():
    title = Block(Box(20, 20), keep=True)
    steps = ColumnRun(heading=Box(20, 10), again=Box(20, 5), boxes=[Box(10, 10)] * 22, columns=2)
    assert heights([title, steps]) == [100, 45]


def answer(lines, heading=10, **options):
    boxes = [Box(20, 10)] * lines
    return [ColumnRun(Box(20, heading), Box(20, 10), boxes, breaks_freely=True, **options)]


def packed_heights(*entries, **options):
    return [page.height for page in packed(entries, Frame(20, 100, **options))]


def test_an_answer_is_divided_only_where_that_saves_a_page():
    assert packed_heights(answer(5), answer(5)) == [60, 60]
    assert packed_heights(answer(5), answer(5), answer(5)) == [100, 90]
    assert packed_heights(answer(5), answer(5), answer(5), answer(7)) == [100, 90, 80]
    assert packed_heights(answer(3), answer(3)) == [80]


def test_a_bound_book_divides_an_answer_between_facing_pages_if_it_can():
    four = [answer(5)] * 4
    assert packed_heights(*four, starts_left=True, bound=True) == [100, 90, 60]
    assert packed_heights(*four, starts_left=False, bound=True) == [60, 100, 90]


def test_a_whole_run_stays_in_view():
    short, long = answer(2, whole=True), answer(14, whole=True)
    assert packed_heights(short, long, starts_left=False, bound=True) == [30, 100, 60]
    under_a_tall_heading = answer(4, heading=85, whole=True)
    assert packed_heights(under_a_tall_heading, starts_left=True, bound=True) == [95, 40]
    assert packed_heights(under_a_tall_heading, starts_left=False, bound=True) == [0, 95, 40]
