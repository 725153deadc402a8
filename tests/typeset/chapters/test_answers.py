"""Answers are set to be followed."""

import pytest

from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Box, Rect, Text
from fortunebook.typeset.engine.flow import ColumnRun, paginate
from tests.helpers.support import fifty_puzzles, marks, text_of


@pytest.mark.parametrize(("layout", "most"), [("letter", 100), ("6x9", 120)])
def test_fifty_puzzles_fit_their_pages_and_no_answer_runs_over_a_turn(layout, most):
    theme, pages, numbers = marks(Edition(layout), fifty_puzzles())
    assert len(pages) <= most
    assert theme.layout.type.key >= 9
    texts = list(map(text_of, pages))
    for number, text in enumerate(texts, 1):
        assert "continued" not in text or (layout == "6x9" and number % 2)
        assert ("Notes" in text.split()[:4]) == (text.count("Notes") == 2)
    among_hints = texts[numbers["hints/1"] - 1 : numbers["answers"]]
    assert sum("Notes" in text for text in among_hints) <= (0 if layout == "letter" else 1)
    assert layout == "letter" or all(page % 2 for name, page in numbers.items() if "opener" in name)
    assert layout == "letter" or numbers["fortunes"] % 2 == 0
    assert " ".join(texts).count("simulated") == 1


def test_a_long_answer_starts_on_the_left_and_a_short_one_may_cross_only_the_fold():
    def answer(boxes):
        return ColumnRun(Box(10, 10), Box(10, 10), [Box(10, 10)] * boxes, whole=True)

    def heights(sizes, **options):
        return [page.height for page in paginate(list(map(answer, sizes)), 10, 100, **options)]

    assert heights([5, 5], starts_left=True, bound=True) == [100, 30]
    assert (
        heights([5, 5], starts_left=False, bound=True)
        == heights([5, 5], starts_left=True)
        == [60, 60]
    )
    assert heights([2, 14], starts_left=False) == [30, 100, 60]


@pytest.mark.parametrize(
    "edition", [Edition(), Edition("6x9"), Edition("large-print-a4", "french")], ids=str
)
def test_nothing_is_clipped_or_touches_the_edge_of_a_card(books, edition):
    _, pages, numbers = marks(edition, books["foundation"])
    card, seen = None, 0
    for x, _, mark in pages[numbers["puzzle/1"] - 1]:
        if isinstance(mark, Rect) and mark.stroke:
            card = (
                (x, x + mark.width)
                if mark.radius == 0.09 * mark.width and not mark.dashed
                else None
            )
        elif (
            isinstance(mark, Text)
            and card
            and card[0] - 3 < x < card[1]
            and mark.text not in "abcdefg center"
        ):
            if "Set-up" in mark.text:
                break
            assert "." not in mark.text
            assert card[0] + 1.4 <= x and x + mark.style.width(mark.text) <= card[1] - 1.4, (
                mark.text
            )
            seen += 1
        if seen > 160:
            break
    assert seen > 100
