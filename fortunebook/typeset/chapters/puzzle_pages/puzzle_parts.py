"""What a puzzle's page is made of: its head, its diagram, its tables and its foot."""

from fortunebook.book.model import Puzzle
from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Exhibit
from fortunebook.games.diagrams import Diagram
from fortunebook.games.referee import Game
from fortunebook.language import long_date, number_word, say, say_in, say_plural
from fortunebook.table import Position
from fortunebook.typeset.art import grids, ornaments
from fortunebook.typeset.chapters import anchor, levels, titles
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Role,
    Style,
    apart,
    beside,
    panel,
    rule,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

_ATTEMPTS = 5
_BANNER_MARGINS = 6  # points, on the left and the right together


def mark(puzzle: Puzzle) -> Anchor:
    """Where links to the puzzle lead, and its bookmark."""
    return Anchor(anchor("puzzle", puzzle), bookmark=titles.of_a_puzzle(puzzle), level=1)


def diagram(puzzle: Puzzle, is_lean: bool) -> Diagram:
    """A lean one has only what play needs, as a study's always has."""
    if puzzle.study:
        return get_drawing(puzzle.game).study_diagram(puzzle.game, puzzle.deal)
    figure = get_drawing(puzzle.game).diagram(puzzle.game, puzzle.deal)
    if is_lean:
        needed = [band for band in figure.bands if not band.spare]
        return figure._replace(bands=needed, captions=False)
    return figure


def tables(theme: Theme, game: Game, position: Position, open_stock: bool) -> list[Box]:
    return [table(theme, exhibit) for exhibit in exhibits(game, position, open_stock)]


def exhibits(game: Game, position: Position, open_stock: bool) -> list[Exhibit]:
    """The last is the one for setting up."""
    found = list(get_drawing(game).exhibits(game, position, open_stock))
    if not game.is_deal(position):
        found.append(
            Exhibit(say_in("how to lay out a position", "Set-up"), _how_to_set_up(game), grids=[])
        )
    return found


def _how_to_set_up(game: Game) -> str:
    """A position has no set-up table."""
    how = say("Lay out the cards as shown. All the other cards have already been banked.")
    if not game.width:
        return how
    # Translators: three to six columns, or piles.
    narrow = say(
        "The table has only these {number} {piles}.",
        number=number_word(game.width),
        piles=say(game.tableau_plural),
    )
    return f"{how} {narrow}"


def head(
    theme: Theme, puzzle: Puzzle, is_alone: bool, is_terse: bool, address: Box | None = None
) -> Box:
    style = theme.style("label", "entry")
    size = "heading" if is_alone else "subheading"
    title = prose.numbered_heading(theme, titles.PUZZLE, puzzle.number, size)
    facts: list[Box | float] = [
        levels.pips(theme, puzzle.difficulty, 0.85 * style.size),
        0.3 * style.size,
        paragraph(theme, levels.label([puzzle]), theme.style("label_bold", "entry")),
    ]
    if puzzle.par is not None:
        par = par_in_words(puzzle, puzzle.par, is_terse)
        facts += [style.size, paragraph(theme, par, style)]
    name = Box(0, 0)
    if puzzle.id is not None:
        of_the_name = style_of_a_name(theme, puzzle.id, "entry", is_alone)
        name = paragraph(theme, titles.of_a_deal(puzzle.id), of_the_name)
    under = date(theme, puzzle)
    if address:
        name, under = _with_an_address(theme, puzzle, name, address)
    row = beside([*facts, style.size, name] if name.width else facts, align=0.5)
    if row.width > theme.width:  # then the ID stands beside the title, and the rest under them
        top = apart(title, name, theme.width, align=prose.NEAR_THE_BASELINE)
        line = prose.head_line(theme, top, beside(facts, align=0.5).cast(Role.PARAGRAPH))
    else:
        line = prose.head_line(theme, title, row.cast(Role.PARAGRAPH))
    parts: list[Box | float] = [line, under]
    if puzzle.game.fortune is not None:
        parts += [3, _goal(theme, puzzle.game.fortune)]
    if puzzle.game.cell_choices:
        parts += [3, _tasks(theme, puzzle, is_terse)]
    return stack(parts)


def _with_an_address(theme: Theme, puzzle: Puzzle, name: Box, address: Box) -> tuple[Box, Box]:
    """What ends a head's line, and what stands under it, so that the address adds no line.

    It takes the place of the weekday or else of the ID, which it holds.
    """
    day = date(theme, puzzle, has_weekday=False)
    if not day.width:
        return address, day
    if day.width + 2 * theme.space + address.width <= theme.width:
        return name, apart(day, address, theme.width)
    return day, address


def style_of_a_name(theme: Theme, puzzle_id: str | None, size: str, is_alone: bool) -> Style:
    """An ID has this `size`, but a number that players type into their apps stands out."""
    if titles.deal_number(puzzle_id):
        return theme.style("label_bold", "subheading" if is_alone else size, "accent")
    return theme.style("label", size)


def head_of_a_second_page(theme: Theme, puzzle: Puzzle) -> Box:
    title = prose.numbered_heading(theme, titles.CONTINUED, puzzle.number, "subheading")
    return stack([title.cast(Role.ORNAMENT), rule(theme.width, theme.color("accent"))])


def date(theme: Theme, puzzle: Puzzle, has_weekday: bool = True) -> Box:
    """An empty box, unless there is a puzzle a day."""
    if puzzle.number not in theme.dates:
        return Box(0, 0)
    style = theme.style("label_bold", "small", "accent")
    return paragraph(theme, long_date(theme.dates[puzzle.number], has_weekday), style, theme.width)


def par_in_words(puzzle: Puzzle, par: int, is_terse: bool) -> str:
    """They have plurals, since another language may count moves here."""
    if puzzle.has_best_par and not is_terse:
        return say_plural("Par {par} (shortest win)", "Par {par} (shortest win)", par, par=par)
    if puzzle.par_proven is False and not is_terse:
        return say_plural("Par {par} (shortest found)", "Par {par} (shortest found)", par, par=par)
    return say_plural("Par {par}", "Par {par}", par, par=par)


def goal_in_words(fortune: int) -> str:
    return say(
        "*Goal:* win with {card} *{fortune}* as your fortune.",
        card=MAJORS[fortune],
        fortune=FORTUNES[fortune].printed_name,
    )


def _goal(theme: Theme, fortune: int) -> Box:
    goal = goal_in_words(fortune)
    text = paragraph(theme, goal, theme.style("label", "entry"), theme.width - _BANNER_MARGINS)
    return _banner(theme, text)


def tasks_in_words(puzzle: Puzzle, is_terse: bool) -> list[str]:
    """With how many cells to win, and then with how few."""
    tasks = [say("*Win* with {cells}.", cells=titles.cells(puzzle.game.cells))]
    if puzzle.has_second_task:
        tasks.append(_second_task(puzzle.least_cells or 0, is_terse))
    return tasks


def _tasks(theme: Theme, puzzle: Puzzle, is_terse: bool) -> Box:
    """A banner with the tasks, each after a box to tick."""
    style = theme.style("label", "entry")
    inner = theme.width - _BANNER_MARGINS
    side = 0.9 * style.size
    tick = stack([(theme.line_height(style) - side) / 2, ornaments.checkbox(theme, side)])
    gap = 0.45 * style.size
    first, *second = (
        beside([tick, gap, paragraph(theme, task, style, inner - side - gap)])
        for task in tasks_in_words(puzzle, is_terse)
    )
    return _banner(theme, apart(first, second[0] if second else Box(0, 0), inner))


def _second_task(cells: int, is_terse: bool) -> str:
    if cells and not is_terse:
        return say(
            "*Second task:* win with {cells}, the fewest possible.", cells=titles.cells(cells)
        )
    return say("*Second task:* win with {cells}.", cells=titles.cells(cells))


def _banner(theme: Theme, content: Box) -> Box:
    padding = 1 if theme.tight else _BANNER_MARGINS / 2
    inner = stack([content], theme.width - _BANNER_MARGINS, theme.align)
    return panel(inner, padding, fill=theme.color("tint"))


def table(theme: Theme, exhibit: Exhibit) -> Box:
    caption = prose.run_in(exhibit.title, exhibit.caption)
    padding = theme.space * (0.12 if theme.tight else exhibit.padding)
    parts = [paragraph(theme, caption, theme.style("label", "small"), theme.width)]
    parts += [stack([3, grids.grid(theme, grid, theme.width, padding)]) for grid in exhibit.grids]
    return stack(parts)


def record(theme: Theme) -> Box:
    """Boxes to tick for attempts, then a short line and a long one to write on."""
    style = theme.style("label_bold", "small")
    side = 1.1 * style.size
    gap = 0.45 * style.size
    attempts = say_in("attempts at a puzzle, to tick off", "Attempts")
    parts: list[Box | float] = [paragraph(theme, attempts, style), gap]
    for _ in range(_ATTEMPTS):
        parts += [ornaments.checkbox(theme, side), gap]
    labels = [paragraph(theme, say(blank), style) for blank in get_guide(theme.game).RECORD]
    for_lines = theme.width - beside(parts).width - sum(label.width + 3 * gap for label in labels)
    for label, share in zip(labels, (0.3, 0.7), strict=True):
        line = stack([side, rule(max(share * for_lines, side), theme.color("rule"))])
        parts += [2 * gap, label, gap, line]
    return beside(parts, align=0.5).cast(Role.ORNAMENT)


def where_to_look(
    theme: Theme, puzzle: Puzzle, for_a_page: bool = False, address: Box | None = None
) -> Box:
    """The pages of its hints on the left, and that of its answer on the right.

    `for_a_page` words them for a page of studies, of which this is the first. An `address` stands
    between the two if there is room, or else above them.
    """

    def hints(count: int, pages: str) -> str:
        if for_a_page:
            return say_plural(
                "Hints start on page {pages}", "Hints start on pages {pages}", count, pages=pages
            )
        if len(puzzle.hints) == 1:
            return say("Hint: page {page}", page=pages)
        return say_plural("Hints: page {pages}", "Hints: pages {pages}", count, pages=pages)

    def answer(page: int) -> str:
        if for_a_page:
            return say("Answers: from page {page}", page=page)
        return say("Answer: page {page}", page=page)

    muted = theme.style("label", "small", "muted")
    left = right = Box(0, 0)
    if puzzle.hints:
        anchors = [anchor(f"hint {at + 1}", puzzle) for at in range(len(puzzle.hints))]
        left = prose.page_list(theme, anchors, hints, muted)
    if theme.answers:
        right = prose.page_reference(theme, anchor("answer", puzzle), answer, muted, align=1)
    line = apart(left, right, theme.width)
    if not address:
        return line
    spare = theme.width - left.width - address.width - right.width
    if spare < 2 * muted.size:
        return stack([address, line], align=1)
    return beside([left, spare / 2, address, spare / 2, right], align=0.5)
