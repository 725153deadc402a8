"""A diagram's labels, its cards' captions and its alternative text are in the spoken language."""

import re

import pytest

from fortunebook.games import GAMES, get_drawing
from fortunebook.language import speaking
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import flattened
from fortunebook.typeset.engine.theme import Theme
from tests.helpers.pseudo_language import pseudo_language
from tests.helpers.support import text_of


def latin_words(theme):
    figure = get_drawing(theme.game).diagram(theme.game, theme.game.deal(0))
    box = diagrams.diagram(theme, figure, theme.height)
    return set(re.findall(r"[A-Za-z][a-z]+", f"{text_of(flattened(box, {}))} {box.alt}"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_diagram_drawn_in_english_leaves_no_word_in_the_next_language(game):
    theme = Theme(Edition().loaded_layout(), game, french=False)
    english = latin_words(theme)
    assert "foundations" in english
    assert ("Priestess" in english) == (game.name == "foundation")
    with speaking(pseudo_language()):
        assert latin_words(theme) == set()
