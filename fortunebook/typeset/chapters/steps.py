"""Draws the steps of a solution."""

from collections.abc import Iterator

from fortunebook.games.notation import Clause, Step, clauses
from fortunebook.lexicon.tokens import ARROW
from fortunebook.table import Place
from fortunebook.typeset import inline
from fortunebook.typeset.boxes import Box, Role, Style, Text, beside, panel, stack
from fortunebook.typeset.text import Word, lines, paragraph, word
from fortunebook.typeset.theme import Theme

_MOST_ROWS = 12


def step_boxes(theme: Theme, step: Step, width: float, compact: bool = False) -> list[Box]:
    """The number, then a line for the move and one for each banking and fill that follows.

    It is one box, unless it has so many lines that it may have to break.
    """
    style = theme.style("label", "small" if compact else "key")
    number = paragraph(theme, f"{step.number}.", style._replace(color=theme.color("muted")))
    margin = stack([number], style.width("88."), align=1)
    indent = margin.width + (0.5 if step.number < 100 else 0.2) * style.size
    worded = [list(_words(theme, clause, style, width - indent)) for clause in clauses(step)]
    if compact:
        worded = [[each for clause in worded for each in clause]]
    rows = [row for clause in worded for row in lines(theme, clause, style, width - indent)]
    first, *rest = (stack(rows[at : at + _MOST_ROWS]) for at in range(0, len(rows), _MOST_ROWS))
    parts = [
        beside([margin, indent - margin.width, first]),
        *(beside([indent, each]) for each in rest),
    ]
    parts[-1].height += (0.1 if compact or theme.tight else 0.3) * style.size
    return [part.cast(Role.PARAGRAPH) for part in parts]


def _words(theme: Theme, clause: Clause, style: Style, width: float) -> Iterator[Word]:
    """A list of banked cards is cut into groups that fit on a line, each with its place."""
    muted = style._replace(color=theme.color("muted"))
    space, used = Text(" ", muted), muted.width(clause.lead)
    if clause.lead:
        yield from (word(Text(each, muted)) for each in clause.lead.split())
    for phrase in clause.phrases:
        faces = [inline.card(theme, card, style.size) for card in phrase.cards]
        mark = [Text(f" {phrase.mark}", theme.variant(style, "*"))] if phrase.mark else []
        source, arrow, target = phrase.places.partition(ARROW)
        if arrow:
            tab = Box(max(0.3 * style.size, 2.3 * style.size - len(faces) * faces[-1].width), 0)
            route = Text(f" {source}", style), inline.arrow(style), Text(target, style)
            last = [word(faces[-1], tab, *route, *mark)]
            if last[0].width > width:  # a narrow column takes it in parts
                last = [
                    word(faces[-1]),
                    word(Text(source, style), route[1]),
                    word(Text(target[1:], style), *mark),
                ]
            yield from [*map(word, faces[:-1]), *last]
        elif phrase.places:
            ending = [Text(phrase.places, muted), *mark, Text(",", muted)]
            groups: list[list[Text | Box]] = [[]]
            for face in faces:
                if (
                    groups[-1]
                    and used + word(*groups[-1], face, space, *ending, space).width > width
                ):
                    groups, used = [*groups, []], 0
                groups[-1] += [face, space]
            for group in groups:
                is_last = phrase is clause.phrases[-1] and group is groups[-1]
                end = ending[:-1] if is_last else ending
                whole, ending, used = word(*group, *end), [ending[0], ending[-1]], 0
                yield from [whole] if whole.width <= width else [word(*group[:-1]), word(*end)]
        else:
            yield from [*map(word, faces[:-1]), word(faces[-1], *mark)]


def checkpoint(theme: Theme, step: Step, width: float) -> Box:
    """The exposed cards and the foundations after a step."""
    game, position = theme.game, step.position
    style, muted = theme.style("label", "small"), theme.style("label", "small", "muted")
    padding = (0.4 if theme.tight else 0.6) * style.size
    inner = width - 2 * padding

    def shown(place: Place) -> str:
        if place in game.face_down:
            return f"{len(position[place])}\xa0left"
        nothing = "–" if place in game.tableau else "empty"
        return card.tag if (card := position.top(place)) else nothing

    fits = max(1, int(inner // (2.25 * style.size)))  # cards in a row
    half = next(n for parts in range(2, 13) if (n := -(-len(game.tableau) // parts)) <= fits)
    rows = [paragraph(theme, f"*After step {step.number}*", style, inner)]
    for places in (game.tableau[at : at + half] for at in range(0, len(game.tableau), half)):
        numbers, tops = (
            beside(stack([paragraph(theme, text, face)], inner / half, 0.5) for text in texts)
            for texts, face in ((places, muted), (map(shown, places), style))
        )
        rows += [panel(numbers, 0, theme.color("tint"), radius=0), tops]
    others = [f"{place}\xa0{shown(place)}" for place in game.places if place not in game.tableau]
    banked = " ".join(card.tag for card in game.foundation_tops(position))
    rows.append(paragraph(theme, " · ".join(others), style, inner))
    rows.append(paragraph(theme, f"banked: {banked}", style, inner))
    table = stack(rows, inner).cast(Role.TABLE)
    return stack([padding / 2, panel(table, padding, None, theme.color("rule")), padding])
