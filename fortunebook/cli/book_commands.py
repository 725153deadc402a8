"""The commands that make books, and those that list what books can be made of."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import echo, progress
from fortunebook.cli.options import flag, value
from fortunebook.cli.print_arguments import PRINTING, Force, Out
from fortunebook.games import GAMES, get_guide
from fortunebook.games.definition import LEVELS
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.signatures import with_keywords

_LEVELS_HELP = f"{', '.join(LEVELS)} or mixed; easy,medium; easy=10,hard=2."


@command(
    "make --game foundation --count 50",
    "make --game foundation --studies --count 100",
    "make --count 4 --difficulty easy,medium --sheets --per-page 2",
    "make --deal T8TAC-VB7D8 --deal typed.txt --booklet",
    "make volume-1.yaml",
)
@with_keywords(PRINTING)
def make(
    recipe: Annotated[
        Path | None, Argument(metavar="[RECIPE.yaml]", help="See `fortunebook recipe`.")
    ] = None,
    game: options.Game = None,
    count: Annotated[int | None, value("N", "Default: 50, or 22 with --fortune all.")] = None,
    seed: options.Seed = None,
    difficulty: Annotated[list[str] | None, value("LEVELS", _LEVELS_HELP, choices=LEVELS)] = None,
    rules: options.Rules = None,
    fortune: Annotated[str | None, value("NAME|NUMBER|all", "Win with this fortune.")] = None,
    studies: Annotated[bool, flag("--studies", "Small problems with one key move.")] = False,
    theme: Annotated[str | None, value("NAME", "Studies of one theme: see `games`.")] = None,
    deals: Annotated[
        list[str] | None, Option("--deal", metavar="DEAL", help="Print these, and deal none.")
    ] = None,
    exclude: Annotated[list[str] | None, value("BOOK.json|ID", "Avoid these deals.")] = None,
    first_number: Annotated[int | None, value("N", "The first puzzle's number.")] = None,
    quick: Annotated[bool, flag("--quick", "Do not prove Foundation's par.")] = False,
    jobs: options.Jobs = None,
    out: Out = None,
    force: Force = False,
    **printing: Any,
) -> None:
    """Deal, grade, solve and typeset a book. Writes NAME.pdf and NAME.json, by default in out/."""
    from fortunebook import publish
    from fortunebook.book.selection import select
    from fortunebook.cli import reports
    from fortunebook.publish import names, writing

    puzzles = {
        "game": game,
        "count": count,
        "seed": seed,
        "difficulty": difficulty,
        "rules": rules,
        "fortune": fortune,
        "studies": studies or None,
        "theme": theme,
        "deals": deals,
        "exclude": exclude,
        "first_number": first_number,
        "quick": quick or None,
    }
    plan = publish.plan(recipe, puzzles | printing)
    pdf = names.pdf_path(out, plan.default_pdf)
    publish.prepare(plan, pdf, force)
    with progress("Puzzles", len(plan.request.slots)) as advance:
        book = select(plan.request, jobs, advance)
    echo(reports.summary(publish.finish(book, plan.edition, pdf, force)))
    if plan.edition.answers_only:
        echo(writing.how_to_print_the_sheets(plan.edition, pdf))


@command(
    "render out/book.json --layout large-print --out large.pdf",
    "render out/book.json --answers-only",
)
@with_keywords(PRINTING)
def render(
    book: Annotated[Path, Argument(metavar="BOOK.json", help="A book that `make` saved.")],
    out: Out = None,
    force: Force = False,
    **printing: Any,
) -> None:
    """Typeset a saved book again, with no search. By default the PDF goes beside it."""
    from fortunebook import publish
    from fortunebook.book.saved import store
    from fortunebook.cli import reports
    from fortunebook.publish import names

    loaded = store.load(book)
    edition = publish.edition_for(loaded, printing)
    pdf = names.pdf_path(out, names.for_edition(edition, book.with_suffix(".pdf")))
    echo(reports.summary(publish.render(loaded, printing, pdf, force)))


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


@command("games")
def games() -> None:
    """List the games, with the deck that each needs, and the themes of its studies."""
    from fortunebook.teaching.studies.themes import themes_of

    for game in GAMES.values():
        deck = get_guide(game).deck_name(game, french=False)
        line = f"{game.name:<15}{game.title}, for {deck}"
        if len(game.rule_sets) > 1:
            line += f"; rules: {', '.join(game.rule_sets)}"
        if game.levels != LEVELS:
            line += f"; {', '.join(game.levels)} only"
        if themes := themes_of(game):
            line += f"; studies: {', '.join(theme.name for theme in themes)}"
        echo(line)
