"""What a puzzle's page is made of: its head, its diagram, its tables and its foot."""

from fortunebook.book.model import Puzzle
from fortunebook.cards import MAJORS
from fortunebook.english import number_word, plural
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Diagram, Exhibit
from fortunebook.games.referee import LEVELS, Game
from fortunebook.table import Position
from fortunebook.typeset.art import grids, ornaments
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.engine.boxes import Box, Role, apart, beside, panel, rule, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

_TRIES = 5


def pips(theme: Theme, level: str, side: float) -> Box:
    return ornaments.pips(theme, LEVELS.index(level) + 1, len(LEVELS), side)


def diagram(puzzle: Puzzle, is_lean: bool) -> Diagram:
    figure = get_drawing(puzzle.game).diagram(puzzle.game, puzzle.deal)
    if is_lean:
        needed = [band for band in figure.bands if not band.spare]
        return figure._replace(bands=needed, captions=False)
    return figure


def tables(theme: Theme, game: Game, position: Position, open_stock: bool) -> list[Box]:
    """The last is the one for setting up."""
    exhibits = list(get_drawing(game).exhibits(game, position, open_stock))
    if not game.is_deal(position):
        exhibits.append(Exhibit("Set-up", _how_to_set_up(game), grids=[]))
    return [_exhibit(theme, exhibit) for exhibit in exhibits]


def _how_to_set_up(game: Game) -> str:
    """A position has no set-up table."""
    how = "Lay out the cards as shown. All others are banked, under the foundations' top cards."
    if game.width:
        return f"{how} The table has only these {number_word(game.width)} {game.tableau_word}s."
    return how


def head(theme: Theme, puzzle: Puzzle, is_alone: bool, is_terse: bool) -> Box:
    style = theme.style("label", "entry")
    title = prose.numbered(theme, "Puzzle", puzzle.number, "heading" if is_alone else "subheading")
    facts: list[Box | float] = [
        pips(theme, puzzle.difficulty, 0.85 * style.size),
        0.3 * style.size,
        paragraph(theme, f"*{puzzle.difficulty.capitalize()}*", style),
    ]
    if puzzle.par is not None:
        par = f"Par {puzzle.par}" if is_terse else _par(puzzle)
        facts += [style.size, paragraph(theme, par, style)]
    if puzzle.id is not None:
        facts += [style.size, paragraph(theme, f"ID {puzzle.id}", style)]
    line = apart(title, beside(facts, align=0.5).cast(Role.PARAGRAPH), theme.width, align=0.7)
    parts: list[Box | float] = [line, rule(theme.width, theme.color("accent")), date(theme, puzzle)]
    if puzzle.game.fortune is not None:
        parts += [3, _goal(theme, puzzle.game.fortune)]
    return stack(parts)


def head_of_a_second_page(theme: Theme, puzzle: Puzzle) -> Box:
    title = prose.numbered(theme, "Puzzle", puzzle.number, "subheading", after=", continued")
    return stack([title.cast(Role.ORNAMENT), rule(theme.width, theme.color("accent"))])


def date(theme: Theme, puzzle: Puzzle) -> Box:
    """An empty box, unless there is a puzzle a day."""
    if puzzle.number not in theme.dates:
        return Box(0, 0)
    style = theme.style("label_bold", "small", "accent")
    return paragraph(theme, theme.dates[puzzle.number], style, theme.width)


def _par(puzzle: Puzzle) -> str:
    if puzzle.has_best_par:
        return f"Par {puzzle.par} (the best)"
    if puzzle.par_proven is False:
        return f"Par {puzzle.par} (unproven)"
    return f"Par {puzzle.par}"


def _goal(theme: Theme, fortune: int) -> Box:
    goal = f"*Goal:* win, with {MAJORS[fortune].tag} *{FORTUNES[fortune].name}* as your fortune."
    inner = theme.width - 6
    text = paragraph(theme, goal, theme.style("label", "entry"), inner)
    padding = 1 if theme.tight else 3
    return panel(stack([text], inner, theme.align), padding, fill=theme.color("tint"))


def _exhibit(theme: Theme, exhibit: Exhibit) -> Box:
    caption = f"*{exhibit.title}.* {exhibit.caption}"
    padding = theme.space * (0.12 if theme.tight else exhibit.padding)
    parts = [paragraph(theme, caption, theme.style("label", "small"), theme.width)]
    parts += [stack([3, grids.grid(theme, grid, theme.width, padding)]) for grid in exhibit.grids]
    return stack(parts)


def record(theme: Theme) -> Box:
    """Boxes to tick for tries, then a short line and a long one to write on."""
    style = theme.style("label", "small")
    side = 1.1 * style.size
    gap = 0.45 * style.size
    parts: list[Box | float] = [paragraph(theme, "*Tries*", style), gap]
    for _ in range(_TRIES):
        parts += [ornaments.checkbox(theme, side), gap]
    labels = [paragraph(theme, f"*{blank}*", style) for blank in get_guide(theme.game).RECORD]
    for_lines = theme.width - beside(parts).width - sum(label.width + 3 * gap for label in labels)
    for label, share in zip(labels, (0.3, 0.7), strict=True):
        line = stack([side, rule(max(share * for_lines, side), theme.color("rule"))])
        parts += [2 * gap, label, gap, line]
    return beside(parts, align=0.5).cast(Role.ORNAMENT)


def where_to_look(theme: Theme, puzzle: Puzzle, with_hints: bool) -> Box:
    muted = theme.style("label", "small", "muted")
    hints = answer = Box(0, 0)
    if with_hints and puzzle.hints:
        anchors = [anchor(f"hint {at + 1}", puzzle) for at in range(len(puzzle.hints))]
        label = plural(len(anchors), "Hint:", "Hints:")
        hints = prose.page_list(theme, anchors, muted, label=label)
    if theme.answers:
        page = prose.Reference(anchor("answer", puzzle), before="Answer: page")
        answer = prose.references(theme, [page], muted, align=1)
    return apart(hints, answer, theme.width)
