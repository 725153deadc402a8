"""Cutting boxes into pages."""

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.flow import Block, ColumnRun, Frame, paginate
from fortunebook.typeset.engine.packing import packed


def heights(items, **options):
    return [page.height for page in paginate(items, width=20, height=100, **options)]


def test_the_example_in_the_docstring():
    title = Block(Box(20, 20), keep=True)
    steps = ColumnRun(heading=Box(20, 10), again=Box(20, 5), boxes=[Box(10, 10)] * 22, columns=2)
    assert heights([title, steps]) == [100, 45]


def test_a_whole_run_whose_heading_nearly_fills_a_page_starts_on_a_left_page():
    in_columns = ColumnRun(
        heading=Box(20, 85), again=Box(20, 5), boxes=[Box(10, 10)] * 4, whole=True
    )
    assert heights([in_columns], starts_left=True) == [95, 35]
    assert heights([in_columns], starts_left=False) == [0, 95, 35]


def entry(*lines_in_each_setting):
    def items(setting):
        boxes = [Box(20, 10)] * lines_in_each_setting[setting]
        return [ColumnRun(Box(20, 10), Box(20, 10), boxes, whole=True)]

    return items


def packed_heights(*entries, starts_left=True):
    frame = Frame(20, 100, starts_left=starts_left, bound=True)
    return [page.height for page in packed(entries, settings=3, frame=frame)]


def test_answers_are_set_only_as_close_as_saves_paper():
    just_too_long = entry(10, 9, 8)
    assert packed_heights(just_too_long, just_too_long) == [100, 100]
    assert packed_heights(just_too_long, starts_left=False) == [100]
    far_too_long = entry(14, 13, 12)
    assert packed_heights(far_too_long, far_too_long) == [100, 60, 100, 60]
    assert packed_heights(entry(3, 2, 1), entry(3, 2, 1)) == [80]
