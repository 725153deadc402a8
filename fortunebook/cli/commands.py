"""The commands. Each imports what it needs, so that none pays for another's libraries."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from fortunebook.cards import is_french
from fortunebook.cli import options
from fortunebook.cli.console import progress, say
from fortunebook.cli.options import flag, value
from fortunebook.errors import InputError
from fortunebook.games import DEFAULT_GAME, get_game
from fortunebook.games.solving import LEVELS
from fortunebook.plumbing import files, limits
from fortunebook.version import __version__

if TYPE_CHECKING:
    from fortunebook.reading.deals import Deal

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"fortunebook {command}" for command in commands)])


def _command(*examples: str) -> Any:
    return app.command(cls=options.Command, epilog=_examples(*examples))


def _given(context: typer.Context, *but: str) -> dict[str, Any]:
    """The options that were typed, which are keys of a recipe too."""
    unset: tuple[Any, ...] = (None, (), [])
    return {
        key: each for key, each in context.params.items() if key not in but and each not in unset
    }


def _open(source: str, suits: str) -> list["Deal"]:
    from fortunebook.reading.deals import open_deals

    return [each.named("HDSC" if is_french(suits) else "") for each in open_deals(source)]


def _show_version(asked: bool) -> None:
    if asked:
        say(f"fortunebook {__version__}")
        raise typer.Exit


@app.callback(epilog=_examples("make --game foundation --count 50", "solve --help"))
def fortunebook(
    version: Annotated[
        bool, flag("--version", "Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Printable solitaire puzzle books for play with a real deck."""


@_command(
    "make --game foundation --count 50",
    "make --count 4 --difficulty easy,medium --sheets --per-page 2",
    "make --deal T8TAC-VB7D8 --deal typed.txt --booklet",
    "make volume-1.yaml",
)
def make(
    context: typer.Context,
    recipe: Annotated[
        Path | None, Argument(metavar="[RECIPE.yaml]", help="See `fortunebook recipe`.")
    ] = None,
    game: options.Game = None,
    count: Annotated[int | None, value("N", "Default: 50, or 22 with --fortune all.")] = None,
    seed: options.Seed = None,
    difficulty: Annotated[
        list[str] | None,
        value(
            "LEVELS", f"{', '.join(LEVELS)} or mixed; easy,medium; easy=10,hard=2.", None, LEVELS
        ),
    ] = None,
    rules: options.Rules = None,
    fortune: Annotated[str | None, value("NAME|NUMBER|all", "Win with this fortune.")] = None,
    deals: Annotated[
        list[str] | None, Option("--deal", metavar="DEAL", help="Print these, and deal none.")
    ] = None,
    exclude: Annotated[list[str] | None, value("BOOK.json|ID", "Avoid these deals.")] = None,
    first_number: Annotated[int | None, value("N", "The first puzzle's number.")] = None,
    jobs: options.Jobs = None,
    out: options.Out = None,
    force: options.Force = False,
    layout: options.Layout = None,
    title: options.Title = None,
    subtitle: options.Subtitle = None,
    author: options.Author = None,
    suits: options.Suits = None,
    cover: options.Cover = None,
    booklet: options.Booklet = None,
    sheets: options.Sheets = None,
    per_page: options.PerPage = None,
    cutouts: options.Cutouts = None,
    no_answers: options.NoAnswers = None,
) -> None:
    """Deal, grade, solve and typeset a book. Writes NAME.pdf and NAME.json, by default in out/."""
    from fortunebook import publish
    from fortunebook.book.selection import select
    from fortunebook.cli import reports

    plan = publish.plan(recipe, _given(context, "recipe", "jobs", "out", "force"))
    pdf = publish.pdf_path(out, plan.default)
    publish.prepare(plan, pdf, force)
    with progress("Puzzles", len(plan.request.slots)) as advance:
        book = select(plan.request, jobs, advance)
    say(reports.summary(publish.finish(book, plan.edition, pdf, force)))


@_command("render out/book.json --layout large-print --out large.pdf")
def render(
    context: typer.Context,
    book: Annotated[Path, Argument(metavar="BOOK.json", help="A book that `make` saved.")],
    out: options.Out = None,
    force: options.Force = False,
    layout: options.Layout = None,
    title: options.Title = None,
    subtitle: options.Subtitle = None,
    author: options.Author = None,
    suits: options.Suits = None,
    cover: options.Cover = None,
    booklet: options.Booklet = None,
    sheets: options.Sheets = None,
    per_page: options.PerPage = None,
    cutouts: options.Cutouts = None,
    no_answers: options.NoAnswers = None,
) -> None:
    """Typeset a saved book again, with no search. By default the PDF goes beside it."""
    from fortunebook import publish
    from fortunebook.book import store
    from fortunebook.cli import reports

    loaded, pdf = store.load(book), publish.pdf_path(out, book.with_suffix(".pdf"))
    say(
        reports.summary(publish.render(loaded, _given(context, "book", "out", "force"), pdf, force))
    )


@_command("recipe > volume-1.yaml")
def recipe() -> None:
    """Print a recipe to start from: sections, front matter and a cover."""
    from fortunebook.book.recipe import EXAMPLE

    say(EXAMPLE.read_text(encoding="utf-8").rstrip())


@_command("deal T8TAC-VB7D8", "deal typed.txt --line")
def deal(
    source: options.Deal,
    line: Annotated[bool, flag("--line", "Print the one-line form.")] = False,
    suits: options.SuitNames = "tarot",
) -> None:
    """Show a deal as it lies on the table."""
    from fortunebook.cli import reports, tableau

    for at, each in enumerate(_open(source, suits)):
        if line:
            say(tableau.one_line(each))
        else:
            say("\n" * bool(at) + f"{reports.heading(each)}\n\n{tableau.on_the_table(each)}")


@_command(
    "solve T8TAC-VB7D8",
    "solve position.txt --hint",
    "solve deals.txt --quick --json --rules zachtronics",
)
def solve(
    source: options.Deal,
    rules: options.Rules = None,
    fortune: Annotated[str | None, value("NAME|NUMBER", "Win with this fortune.")] = None,
    hint: Annotated[bool, flag("--hint", "Give only the next move.")] = False,
    quick: Annotated[bool, flag("--quick", "Any solution, not a short one.")] = False,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    suits: options.SuitNames = "tarot",
) -> None:
    """Say whether deals or positions can be won, and how."""
    from fortunebook.analysis.verdicts import solve_all
    from fortunebook.cli import reports

    deals = _open(source, suits)
    outcomes = solve_all(deals, rules, fortune, budget, quick, jobs)
    for number, (each, outcome) in enumerate(outcomes, 1):
        if as_json:
            say(json.dumps(reports.outcome_json(each, outcome, hint)))
        else:
            say(f"Deal {number}: " * (len(deals) > 1) + reports.outcome_text(each, outcome, hint))


@_command("check out/book.json", "check T8TAC-VB7D8 --moves mine.txt")
def check(
    source: Annotated[
        str, Argument(metavar="BOOK.json|DEAL", help="A saved book; or, with --moves, a deal.")
    ],
    moves: Annotated[str | None, value("FILE", "Your moves in the book's notation, or -.")] = None,
    rules: options.Rules = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
) -> None:
    """Replay every answer in a book, or judge your own moves."""
    if moves is not None:
        return _check_moves(source, moves, rules, budget)
    from fortunebook.book import store
    from fortunebook.book.proof import prove

    if source != files.STANDARD_INPUT and not Path(source).suffix and not Path(source).is_file():
        raise InputError(f"There is no book {source}. To check a deal, add --moves FILE.")
    book = store.load(Path(source))
    prove(book)
    say(f"{files.name_of(source)}: every answer replays to a win ({len(book.puzzles)} checked).")


def _check_moves(source: str, moves: str, rules: str | None, budget: int) -> None:
    from fortunebook.analysis.review import Result, review
    from fortunebook.cli import reports
    from fortunebook.native.workers import in_order
    from fortunebook.reading.deals import only, open_deals
    from fortunebook.reading.moves import read_moves, suit_names

    limits.require_range("--budget", budget, limits.MAX_BUDGET)
    if source == moves == files.STANDARD_INPUT:
        raise InputError("Only one of DEAL and --moves can be -. Put the other in a file.")
    start = only(open_deals(source)).under(rules)
    text = files.read_text(moves, limits.MAX_MOVES_FILE_BYTES)
    start = start.named(suit_names(text, files.name_of(moves)))
    stated = read_moves(text, files.name_of(moves), start)
    (verdict,) = in_order(lambda each: review(start, each, budget), [stated], 1)
    say(reports.review_text(start, verdict))
    if verdict.result == Result.ILLEGAL:
        raise typer.Exit(1)


@_command("survey --game foundation --deals 1000 --rules zachtronics")
def survey(
    game: options.Game = None,
    deals: Annotated[int, value("N", "How many random deals.")] = 1000,
    rules: options.Rules = None,
    seed: options.Seed = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Count how many random deals can be won."""
    from fortunebook.analysis import verdicts
    from fortunebook.cli import reports
    from fortunebook.dealer import fresh_seed

    chosen, seed = get_game(game or DEFAULT_GAME, rules), fresh_seed() if seed is None else seed
    with progress("Deals", deals) as advance:
        tally = verdicts.survey(chosen, deals, seed, budget, jobs, advance)
    if as_json:
        about = {"game": chosen.name, "rules": chosen.rules, "seed": seed}
        counts = {"deals": deals, **tally._asdict(), "interval": verdicts.interval(tally)}
        say(json.dumps(counts | about))
    else:
        say(reports.survey_text(chosen, seed, tally))


@_command("layouts", "layouts letter > mine.yaml")
def layouts(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The layout to print.")] = None,
) -> None:
    """List the layouts, or print one to start your own from."""
    from fortunebook.typeset import layout

    if name is None:
        for each in layout.built_in():
            say(f"{each:<14}{layout.load(each).description}")
    else:
        layout.load(name)
        say("\n".join(files.read_text(layout.find(name), limits.MAX_YAML_BYTES).splitlines()))
