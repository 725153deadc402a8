"""The commands that make books, and those that list what books can be made of."""

import os
from collections import Counter
from dataclasses import Field
from inspect import Parameter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from fortunebook.book.print_options import every_option, is_switch, spelled
from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import echo, progress, write_utf8
from fortunebook.cli.options import choice, flag, value
from fortunebook.english import plural
from fortunebook.games import GAMES, get_guide
from fortunebook.games.definition import LEVELS
from fortunebook.plumbing import files, limits, notices
from fortunebook.plumbing.shell import file_name, quoted
from fortunebook.plumbing.signatures import keyword, with_keywords

if TYPE_CHECKING:
    from fortunebook.publish.writing import Published

_LEVELS_HELP = f"{', '.join(LEVELS)} or mixed; easy,medium; easy=10,hard=2."
_ORDERS = ("rising", "varied")
_PANEL = "Printing"  # of --help

Out = Annotated[Path | None, value("FILE.pdf", "Where to write.", rich_help_panel=_PANEL)]
Force = Annotated[bool, flag("--force", "Replace files that exist.", rich_help_panel=_PANEL)]


def _switch(name: str, help: str, **more: Any) -> Any:
    """A flag and its opposite."""
    return flag(f"{spelled(name, True)}/{spelled(name, False)}", help, **more)


def _print_parameter(option: Field[Any]) -> Parameter:
    """It is None unless it is typed, which leaves the choice to the recipe or the saved book."""
    about = option.metadata
    if is_switch(option):
        switch = _switch(option.name, about["help"], rich_help_panel=_PANEL)
        return keyword(option.name, Annotated[bool | None, switch], default=None)
    if about["metavar"]:
        declared = value(**about, rich_help_panel=_PANEL)
    else:
        declared = choice(about["choices"], about["help"], rich_help_panel=_PANEL)
    return keyword(option.name, Annotated[str | None, declared], default=None)


_PRINTING = [_print_parameter(option) for option in every_option()]


@command(
    "make --game foundation --count 50",
    "make --game foundation --studies --count 100",
    "make --game favor --course",
    "make --game freecell --cells 3",
    "make --count 4 --difficulty easy,medium --sheets --per-page 2",
    "make --deal T8TAC-VB7D8 --deal typed.txt --booklet",
    "make volume-1.yaml",
    "make volume-1.yaml --keep volume-1.json --exclude T8TAC-VB7D8 --force",
)
@with_keywords(_PRINTING)
def make(
    recipe: Annotated[
        Path | None, Argument(metavar="[RECIPE.yaml]", help="See `fortunebook recipe`.")
    ] = None,
    game: options.Game = None,
    count: Annotated[
        int | None, value("N", "Default: 50; 22 with --fortune all; 8 a theme in a course.")
    ] = None,
    seed: options.Seed = None,
    difficulty: Annotated[list[str] | None, value("LEVELS", _LEVELS_HELP, choices=LEVELS)] = None,
    order: Annotated[
        str | None, choice(_ORDERS, "Easiest first (the default), or levels by turns.")
    ] = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    fortune: Annotated[str | None, value("NAME|NUMBER|all", "Win with this fortune.")] = None,
    studies: Annotated[bool | None, _switch("studies", "Small problems with one key move.")] = None,
    course: Annotated[bool | None, _switch("course", "Studies with lessons and drills.")] = None,
    theme: Annotated[str | None, value("NAME", "Studies of one theme: see `games`.")] = None,
    deals: Annotated[
        list[str] | None, Option("--deal", metavar="DEAL", help="Print these, and deal none.")
    ] = None,
    keep: Annotated[
        Path | None, value("BOOK.json", "Keep its puzzles, and find only what is missing.")
    ] = None,
    exclude: Annotated[list[str] | None, value("BOOK.json|ID", "Avoid these deals.")] = None,
    first_number: Annotated[int | None, value("N", "The first puzzle's number.")] = None,
    quick: Annotated[bool | None, _switch("quick", "Do not prove par: for a draft.")] = None,
    jobs: options.Jobs = None,
    out: Out = None,
    force: Force = False,
    **printing: Any,
) -> None:
    """Deal, grade, solve and typeset a book. Writes NAME.pdf and NAME.json, by default in out/."""
    from fortunebook import publish
    from fortunebook.book.selection import select
    from fortunebook.cli import revision_report
    from fortunebook.publish import names, writing

    puzzles = {
        "game": game,
        "count": count,
        "seed": seed,
        "difficulty": difficulty,
        "order": order,
        "rules": rules,
        "cells": cells,
        "fortune": fortune,
        "studies": studies,
        "course": course,
        "theme": theme,
        "deals": deals,
        "keep": keep,
        "exclude": exclude,
        "first_number": first_number,
        "quick": quick,
    }
    plan = publish.plan(recipe, puzzles | printing)
    pdf = names.pdf_path(out, plan.default_pdf)
    request = plan.request
    if os.path.isfile(names.json_path(pdf)) and not (force or request.kept):
        saved = file_name(names.json_path(pdf))
        notices.tell(f"To revise {saved} and keep its puzzles, add: --keep {saved} --force")
    publish.prepare(plan, pdf, force)
    with progress("Puzzles", sum(not slot.kept for slot in request.with_examples)) as advance:
        book = select(request, jobs, advance)
    echo(_summary(publish.finish(book, plan.edition, pdf, force)))
    if plan.edition.answers_only:
        echo(writing.how_to_print_the_sheets(pdf))
    for line in writing.how_to_make_the_site(names.json_path(pdf), book.printing, plan.edition):
        echo(line)
    if request.kept:
        echo("\n".join(revision_report.lines(request.kept, book, request.slots)))


@command(
    "render out/book.json --layout large-print --out large.pdf",
    "render out/book.json --answers-only",
)
@with_keywords(_PRINTING)
def render(
    book: Annotated[Path, Argument(metavar="BOOK.json", help="A book that `make` saved.")],
    out: Out = None,
    force: Force = False,
    **printing: Any,
) -> None:
    """Typeset a saved book again, with no search. By default the PDF goes beside it.

    It keeps its settings, but for those that you give. The value none restores a default.
    """
    from fortunebook import publish
    from fortunebook.book.saved import store
    from fortunebook.publish import names, writing

    loaded = store.load(book)
    edition = publish.edition_for(loaded, printing)
    pdf = names.pdf_path(out, names.beside(book, loaded, edition))
    echo(_summary(publish.render(loaded, printing, pdf, force)))
    for line in writing.how_to_make_the_site(book, loaded.printing, edition):
        echo(line)


def _summary(published: "Published") -> str:
    book, printed, (pdf, *other_files) = published
    lines = [f"Wrote {pdf} ({printed.pages} {plural(printed.pages, 'page', 'pages')})"]
    lines += [f"Wrote {path}" for path in other_files]
    for game in book.games:
        puzzles = [each for part in book.sections if part.game == game for each in part.puzzles]
        puzzles.sort(key=lambda each: LEVELS.index(each.difficulty))
        deals = Counter(each.difficulty for each in puzzles if not each.study)
        studies = Counter(each.difficulty for each in puzzles if each.study and not each.is_drill)
        if drills := sum(each.is_drill for each in puzzles):
            studies[plural(drills, "drill", "drills")] = drills
        for label, levels in ((game.label, deals), (f"{game.title}, studies", studies)):
            if counts := [f"{count} {level}" for level, count in levels.items()]:
                lines.append(f"{label}: {', '.join(counts)}")
    return "\n".join([*lines, *printed.advice, f"Seed: {quoted(book.seed)}"])


@command("recipe > volume-1.yaml")
def recipe() -> None:
    """Print a recipe to start from: sections, front matter and a cover."""
    from fortunebook.book.recipes.recipe import EXAMPLE

    echo(EXAMPLE.read_text(encoding="utf-8").rstrip())


@command("layouts", "layouts letter > mine.yaml")
def layouts(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The layout to print.")] = None,
) -> None:
    """List the layouts, or print one to start your own from."""
    from fortunebook.typeset.engine import layout

    if name is None:
        for each in layout.built_in():
            echo(f"{each:<16}{layout.load(each).description}")
    else:
        layout.load(name)  # refuses one that is faulty
        text = files.read_text(layout.find(name), limits.MAX_YAML_BYTES)
        echo("\n".join(text.splitlines()))


@command("languages", "languages es > es.po", "languages en > my-words.po")
def languages(
    code: Annotated[
        str | None, Argument(metavar="[CODE]", help="Any language, such as es or pt_BR.")
    ] = None,
) -> None:
    """List the languages, or print a .po file to add or reword one."""
    from fortunebook.language import BUILT_IN, ENGLISH, catalogs, po_files, template

    write_utf8()
    if code is None:
        for each in BUILT_IN:
            echo(f"{each:<4}{po_files.locale_named(each, 'The language').english_name}")
    elif catalogs.is_built_in(code) and code.lower() != ENGLISH.code:
        echo(catalogs.shipped_file(code.lower()).read_text(encoding="utf-8").rstrip())
    else:
        echo(template.for_a_translator(po_files.locale_named(code, "The language")).rstrip())


@command("games")
def games() -> None:
    """List the games, with the deck that each needs, and the themes of its studies."""
    from fortunebook.teaching.studies.themes import themes_of

    for game in GAMES.values():
        deck = get_guide(game).deck_name(game, french=False)
        line = f"{game.name:<15}{game.title}, for {deck}"
        if len(game.rule_sets) > 1:
            line += f"; rules: {', '.join(game.rule_sets)}"
        if game.cell_choices:
            line += f"; cells: {game.cell_choices[0]} to {game.cell_choices[-1]}"
        if game.levels != LEVELS:
            line += f"; {', '.join(game.levels)} only"
        if themes := themes_of(game):
            line += f"; studies: {', '.join(theme.name for theme in themes)}"
        echo(line)
