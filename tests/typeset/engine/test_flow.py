"""Cutting boxes into pages."""

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.flow import Block, ColumnRun, paginate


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
