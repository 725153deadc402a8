"""Where a line of our own text may end."""

import pytest

from fortunebook.cards import CARDS
from fortunebook.games import get_game
from fortunebook.language import catalogs, listed, speaking
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import flattened
from fortunebook.typeset.engine.text import own_lines
from fortunebook.typeset.engine.theme import Theme
from tests.helpers.support import text_of


def broken(text, width):
    theme = Theme(layout.load("letter"), get_game("foundation"), french=False)
    return own_lines(theme, text, theme.style("label", "key"), width)


def line_ends(text):
    """The last word of any line, at many widths."""
    rows = (row for width in range(70, 160, 3) for row in broken(text, width))
    return {text_of(flattened(row, page_numbers={})).split()[-1] for row in rows}


def test_a_number_stays_with_the_word_before_it():
    ends = line_ends("Put it in column 3, as in step 18, and go on to column 10.")
    assert "3," in ends and not ends & {"column", "step"}


@pytest.mark.parametrize("code", ["fr", "de"])
def test_a_card_stays_with_its_article(code):
    with speaking(catalogs.load(code)):
        forms = listed([CARDS["KC"]]).forms.values()
        named = next(form for form in forms if form.split()[1:] == ["{KC}"])
        ends = line_ends(" xx ".join([named] * 6))
    assert "xx" in ends and named.split()[-2] not in ends


def test_they_part_rather_than_stick_out():
    (whole,) = broken("column 3", 100)
    assert len(broken("column 3", whole.width - 1)) == 2
