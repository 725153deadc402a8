"""Draws the steps of a solution, in columns."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from fortunebook.games.notation import Clause, Step, clauses
from fortunebook.lexicon.tokens import ARROW
from fortunebook.table import Place
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside, panel, stack
from fortunebook.typeset.engine.text import Word, lines, paragraph, word
from fortunebook.typeset.engine.theme import Theme

_MOST_ROWS = 12  # that stay together
_LEAST_COLUMN = 11  # ems
_LEADING = 1.21  # at most: steps are short lines


def column_gap(theme: Theme) -> float:
    return 0.9 * theme.layout.type.key


def columns(theme: Theme, most: int, least_ems: float = _LEAST_COLUMN) -> tuple[int, float]:
    """How many columns there is room for, and their width."""
    gap = column_gap(theme)
    count = max(1, min(most, int((theme.width + gap) // (least_ems * theme.layout.type.key + gap))))
    return count, (theme.width - (count - 1) * gap) / count


@functools.lru_cache(maxsize=64)
def close_set(theme: Theme) -> Theme:
    sizes = theme.layout.type
    closer = sizes.model_copy(update={"leading": min(sizes.leading, _LEADING)})
    return replace(theme, layout=theme.layout.model_copy(update={"type": closer}))


def step_boxes(theme: Theme, step: Step, width: float) -> list[Box]:
    """The number, then a line for the move and one for each banking and fill that follows.

    It is one box, unless it has so many lines that it may have to break.
    """
    theme = close_set(theme)
    style = theme.style("label", "key")
    number = paragraph(theme, f"{step.number}.", theme.style("label", "key", "muted"))
    margin = stack([number], style.width("88."), align=1)
    indent = margin.width + 0.35 * style.size
    worded = (_words(theme, clause, style, width - indent) for clause in clauses(step))
    rows = [row for clause in worded for row in lines(theme, clause, style, width - indent)]
    first, *rest = (stack(rows[at : at + _MOST_ROWS]) for at in range(0, len(rows), _MOST_ROWS))
    parts = [
        beside([margin, indent - margin.width, first]),
        *(beside([indent, each]) for each in rest),
    ]
    parts[-1].height += 0.1 * style.size
    for part in parts:
        part.role = Role.PARAGRAPH
    return parts


def _words(theme: Theme, clause: Clause, style: Style, width: float) -> Iterator[Word]:
    """A list of banked cards is cut into groups that fit on a line, each with its place."""
    muted = theme.style("label", "key", "muted")
    space, used = Text(" ", muted), muted.width(clause.lead + " ")
    yield from (word(Text(each, muted)) for each in clause.lead.split())
    for phrase in clause.phrases:
        faces = [inline_cards.card(theme, card, style.size) for card in phrase.cards]
        mark = [Text(f"  {phrase.mark}", theme.variant(style, "*"))] if phrase.mark else []
        source, arrow, target = phrase.places.partition(ARROW)
        if arrow:
            tab = Box(max(0.25 * style.size, 2.2 * style.size - len(faces) * faces[-1].width), 0)
            sign = inline_cards.arrow(theme, style)
            last = [
                word(faces[-1], tab, Text(f" {source}", style), sign, Text(target, style), *mark)
            ]
            if last[0].width > width:  # a narrow column takes it in parts
                last = [
                    word(faces[-1]),
                    word(Text(source, style), sign),
                    word(Text(target[1:], style), *mark),
                ]
            yield from [*map(word, faces[:-1]), *last]
        elif phrase.places:
            ending = [Text(phrase.places, muted), *mark, Text(",", muted)]
            groups: list[list[Text | Box]] = [[]]
            for face in faces:
                if groups[-1] and used + word(*groups[-1], face, space, *ending).width > width:
                    groups, used = [*groups, []], 0
                groups[-1] += [face, space]
            for group in groups:
                is_last = phrase is clause.phrases[-1] and group is groups[-1]
                end = ending[:-1] if is_last else ending
                whole, ending, used = word(*group, *end), [ending[0], ending[-1]], 0
                yield from [whole] if whole.width <= width else [word(*group[:-1]), word(*end)]
        elif faces:
            yield from [*map(word, faces[:-1]), word(faces[-1], *mark)]


def checkpoint(theme: Theme, step: Step, width: float) -> Box:
    """The exposed cards from left to right, and the foundations, after a step."""
    theme, game, position = close_set(theme), theme.game, step.position
    style = theme.style("label", "small")
    padding = 0.3 * style.size
    inner = width - 2 * padding

    def shown(place: Place) -> str:
        if place in game.face_down or len(game.movable(position, place)) > 1 > (
            place in game.tableau
        ):
            return f"{len(position[place])}\xa0left"
        return card.tag if (card := position.top(place)) else "–"

    fits = max(1, int(inner // (2.2 * style.size)))  # cards in a row
    across = next(n for parts in range(1, 14) if (n := -(-len(game.tableau) // parts)) <= fits)
    rows = [paragraph(theme, f"*After step {step.number}*", style, inner)]
    for at in range(0, len(game.tableau), across):
        tops = (paragraph(theme, shown(place), style) for place in game.tableau[at : at + across])
        rows.append(beside(stack([top], inner / across, 0.5) for top in tops))
    others = [f"{place}\xa0{shown(place)}" for place in game.places if place not in game.tableau]
    banked = " ".join(
        card.tag for card in game.foundation_tops(position) if card not in game.starters
    )
    rows += [
        paragraph(theme, text, style, inner)
        for text in (" · ".join(others), f"banked: {banked or '–'}")
    ]
    table = stack(rows, inner).cast(Role.PARAGRAPH)
    return stack([padding / 2, panel(table, padding, None, theme.color("rule")), padding])
