"""The fonts of suits that ship."""

from io import BytesIO

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from fortunebook.games import GAMES
from fortunebook.typeset.engine import suit_font
from fortunebook.typeset.engine.suit_font_builder import built


def glyphs(data):
    """The width and the outline of each character."""
    font = TTFont(BytesIO(data))
    found = {}
    for code, name in font.getBestCmap().items():
        glyph = font.getGlyphSet()[name]
        pen = RecordingPen()
        glyph.draw(pen)
        found[chr(code)] = glyph.width, pen.value
    return found


@pytest.mark.parametrize("deck", suit_font.DECKS)
def test_a_font_is_as_the_builder_makes_it_of_the_outlines(deck):
    shipped = glyphs(suit_font.path(deck).read_bytes())
    assert shipped == glyphs(built(deck)), "run the builder again"


def test_every_suit_of_every_game_has_its_sign():
    for game in GAMES.values():
        font = suit_font.font(set(game.suits.values()))
        assert font.has("".join(map(suit_font.character, game.suits.values())) + suit_font.ARROW)
