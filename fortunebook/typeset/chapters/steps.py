"""Draws the steps of a solution."""

from collections.abc import Iterator
from itertools import groupby

from fortunebook.games.notation import Action, Step
from fortunebook.table import Place
from fortunebook.typeset import inline
from fortunebook.typeset.boxes import Box, Rect, Style, Text, beside, panel, stack
from fortunebook.typeset.text import Word, lines, paragraph, word
from fortunebook.typeset.theme import Theme


def step_box(theme: Theme, step: Step, width: float, compact: bool = False) -> Box:
    """The number, then a line for the move and one for each banking and fill that follows."""
    style = theme.style("label", "small" if compact else "key")
    number = paragraph(theme, f"{step.number}.", style._replace(color=theme.color("muted")))
    margin = stack([number], style.width("88."), align=1)
    indent = margin.width + 0.5 * style.size
    clauses: list[list[Word]] = []
    for verb, group in groupby(step.actions, lambda action: action.verb):
        actions = list(group)
        for part in [actions] if verb == "bank" else [[action] for action in actions]:
            clauses.append(
                list(_words(theme, part, style, width - indent, step.only_move and not clauses))
            )
    if compact:
        clauses = [[each for clause in clauses for each in clause]]
    rows = [row for clause in clauses for row in lines(theme, clause, style, width - indent)]
    return stack(
        [
            beside([margin, indent - margin.width, stack(rows)]),
            (0.1 if compact or theme.tight else 0.3) * style.size,
        ]
    )


def _words(
    theme: Theme, actions: list[Action], style: Style, width: float, only: bool
) -> Iterator[Word]:
    """One clause: a move, a turn, a fill, or all the banking in a row."""
    muted = style._replace(color=theme.color("muted"))
    mark = [Text(" !", theme.variant(style, "*"))] if only else []
    verb, cards, source, target = actions[0]
    faces = [inline.card(theme, card, style.size) for card in cards]
    if verb == "move":
        tab = Box(max(0.3 * style.size, 2.3 * style.size - len(faces) * faces[-1].width), 0)
        route: list[Text | Box] = [
            Text(f" {source} ", style),
            inline.arrow(style),
            Text(f" {target}", style),
        ]
        yield from [*map(word, faces[:-1]), word(faces[-1], tab, *route, *mark)]
    elif verb == "turn":
        yield from [word(Text(verb, muted)), *map(word, faces[:-1]), word(faces[-1], *mark)]
    else:
        lead = word(Text(f"fill {target} with" if verb == "fill" else verb, muted))
        groups = list(_groups(theme, actions, muted, width - word(*mark).width, lead.width))
        yield lead
        for at, group in enumerate(groups):
            comma = [Text(",", muted)] if at < len(groups) - 1 else []
            yield word(*group, *(mark if at == 0 else ()), *comma)


def _groups(
    theme: Theme, actions: list[Action], style: Style, width: float, used: float
) -> Iterator[list[Text | Box]]:
    """Cards with their place, in groups that fit on a line: so the place is never far away."""
    space = Text(" ", style)
    for action in actions:
        place = Text(f"({action.source})", style)
        group: list[Text | Box] = []
        for card in action.cards:
            face = inline.card(theme, card, style.size)
            if group and used + word(*group, face, space, place, space, space).width > width:
                yield [*group, place]
                group, used = [], 0
            group += [face, space]
        yield [*group, place]
        used = 0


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

    half = len(game.tableau) // 2
    rows = [paragraph(theme, f"*After step {step.number}*", style)]
    for places in (game.tableau[:half], game.tableau[half:]):
        numbers, tops = (
            beside(stack([paragraph(theme, text, face)], inner / half, 0.5) for text in texts)
            for texts, face in ((places, muted), (map(shown, places), style))
        )
        band = Box(inner, numbers.height).put(
            0, 0, Rect(inner, numbers.height, theme.color("tint"))
        )
        rows += [band.center(numbers), tops]
    others = [f"{place}\xa0{shown(place)}" for place in game.places if place not in game.tableau]
    banked = " ".join(card.tag for card in game.foundation_tops(position))
    rows.append(paragraph(theme, " · ".join(others), style, inner))
    rows.append(paragraph(theme, f"banked: {banked}", style, inner))
    return stack(
        [padding / 2, panel(stack(rows, inner), padding, None, theme.color("rule")), padding]
    )
