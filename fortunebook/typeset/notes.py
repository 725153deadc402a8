"""Ruled lines for the reader's notes, where a page would otherwise be bare."""

from fortunebook.typeset import prose
from fortunebook.typeset.boxes import Box, rule, stack
from fortunebook.typeset.theme import Theme


def below(theme: Theme, content: Box) -> Box:
    """The content, with lines to the foot of the page if it takes less than half."""
    if content.height > theme.height / 2:
        return content
    space = 5 * theme.space if content.height else 0
    top = stack([content, space, prose.subheading(theme, "Notes").box])
    line = stack([2.2 * theme.layout.type.text, rule(theme.width, theme.color("rule"))])
    return stack([top, *[line] * int((theme.height - top.height) // line.height)])


def page(theme: Theme) -> Box:
    return below(theme, Box(0, 0))
