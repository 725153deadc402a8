"""The commands about deals: showing, solving, judging and playing them."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument

from fortunebook.cards import is_french
from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import note, progress, say
from fortunebook.cli.options import flag, value
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games import DEFAULT_GAME, get_game
from fortunebook.lexicon.names import read_fortune
from fortunebook.plumbing import files, limits

if TYPE_CHECKING:
    from fortunebook.analysis.review import Review
    from fortunebook.reading.deal import Deal


def _open(
    source: str, game: str | None, rules: str | None, fortune: str | None, suits: str = "tarot"
) -> Iterator["Deal"]:
    from fortunebook.reading.deal_files import open_deals

    names, goal = "HDSC" * is_french(suits), None if fortune is None else read_fortune(fortune)
    for each in open_deals(source, game):
        yield each.named(names).under(rules, goal)


def _review(
    deals: Iterator["Deal"], source: str, moves: str, budget: int | None
) -> tuple["Deal", "Review"]:
    """With no budget, the moves are only followed."""
    from fortunebook.analysis.review import follow, review
    from fortunebook.native.workers import in_order
    from fortunebook.reading.deal_files import only
    from fortunebook.reading.move_files import read_moves

    limits.require_range("--budget", 1 if budget is None else budget, limits.MAX_BUDGET)
    if source == moves == files.STANDARD_INPUT:
        raise InputError("Only one of DEAL and --moves can be -. Put the other in a file.")
    start, text = only(deals), files.read_text(moves, limits.MAX_MOVES_FILE_BYTES)
    start, stated = read_moves(text, files.name_of(moves), start)
    (found,) = in_order(
        lambda _: review(start, stated, budget) if budget else follow(start, stated), [0], 1
    )
    return start, found


def _after(
    deals: Iterator["Deal"], source: str, moves: str, budget: int | None
) -> tuple["Deal", "Review"]:
    """Refuses moves that lead nowhere, and says what banking it took for granted."""
    from fortunebook.cli import reports

    start, found = _review(deals, source, moves, budget)
    if not found.is_legal:
        raise FortunebookError(reports.review_text(start, found))
    if found.guesses:
        note(f"Taken to be banked: {' '.join(start.suits.spell(m.card) for m in found.guesses)}")
    return start, found


def _moved_on(start: "Deal", found: "Review") -> Iterator["Deal"]:
    yield replace(start, position=found.last.position)


@command("deal T8TAC-VB7D8", "deal typed.txt --line", "deal T8TAC-VB7D8 --moves mine.txt")
def deal(
    source: options.Deal,
    line: Annotated[bool, flag("--line", "Print the one-line form.")] = False,
    moves: options.AfterMoves = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    suits: options.SuitNames = "tarot",
) -> None:
    """Show a deal as it lies on the table."""
    from fortunebook.cli import text_table
    from fortunebook.reading.deal_files import open_deals

    deals = (each.named("HDSC" * is_french(suits)) for each in open_deals(source, game))
    deals = (each.under(rules) if rules else each for each in deals)
    for at, each in enumerate(
        deals if moves is None else _moved_on(*_after(deals, source, moves, None))
    ):
        if line:
            say(text_table.one_line(each))
        else:
            say("\n" * bool(at) + f"{text_table.heading(each)}\n\n{text_table.on_the_table(each)}")


@command(
    "solve T8TAC-VB7D8",
    "solve T8TAC-VB7D8 --moves mine.txt --hint",
    "solve deals.txt --quick --json --rules zachtronics",
)
def solve(
    source: options.Deal,
    moves: options.AfterMoves = None,
    hint: Annotated[bool, flag("--hint", "Give only the next move.")] = False,
    quick: Annotated[bool, flag("--quick", "Any solution, not a short one.")] = False,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    suits: options.SuitNames = "tarot",
) -> None:
    """Say whether deals or positions can be won, and how."""
    from fortunebook.analysis.verdicts import solve_all
    from fortunebook.cli import solve_report

    deals = _open(source, game, rules, fortune, suits)
    if moves is not None:
        deals = _moved_on(*_after(deals, source, moves, budget))
    first = list(islice(deals, 2))
    solved = solve_all(chain(first, deals), budget, quick, hint, jobs)
    for number, (each, outcome) in enumerate(solved, 1):
        reading = solve_report.as_read(each, outcome, is_alone=len(first) == 1)
        if as_json:
            say(json.dumps(solve_report.as_json(each, outcome)))
        else:
            say(f"Deal {number}: " * (len(first) > 1) + solve_report.as_text(each, outcome, hint))
        if reading:
            (note if as_json else say)(reading)


@command("check out/book.json", "check T8TAC-VB7D8 --moves mine.txt")
def check(
    source: Annotated[
        str, Argument(metavar="BOOK.json|DEAL", help="A saved book; or, with --moves, a deal.")
    ],
    moves: Annotated[str | None, value("FILE", "Your moves in the book's notation, or -.")] = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    proofs: Annotated[bool, flag("--proofs", "Prove a book's ! marks and traps again.")] = False,
) -> None:
    """Replay every answer in a book, or judge your own moves."""
    if moves is None:
        return _check_book(source, proofs)
    from fortunebook.cli import reports

    start, found = _review(_open(source, game, rules, fortune), source, moves, budget)
    given = {"moves": moves, "game": game, "rules": rules, "fortune": fortune}
    say(reports.review_text(start, found, reports.hint_command(source, given)))
    if not found.is_legal:
        raise typer.Exit(1)


def _check_book(source: str, proofs: bool) -> None:
    from fortunebook.book import store
    from fortunebook.book.proof import prove
    from fortunebook.native.workers import in_order

    if source != files.STANDARD_INPUT and not Path(source).suffix and not Path(source).is_file():
        raise InputError(f"There is no book {source}. To check a deal, add --moves FILE.")
    book = store.load(Path(source))
    list(in_order(lambda each: prove(each, proofs), [book], 1))
    say(f"{files.name_of(source)}: every answer replays to a win ({len(book.puzzles)} checked).")
    unchecked = "Levels and the other hints are not checked."
    if proofs:
        say(f'Every "!" and every trap is proved. {unchecked}')
    else:
        say(f'The "!" marks and the traps are not proved here; --proofs does that. {unchecked}')


@command("play T8TAC-VB7D8", "play T8TAC-VB7D8 --moves saved.txt")
def play(
    source: Annotated[str, Argument(metavar="DEAL", help="A puzzle ID, or a file.")],
    moves: options.AfterMoves = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    open_stock: Annotated[
        bool, flag("--open-stock", "Show the stock, as some puzzles do.")
    ] = False,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    suits: options.SuitNames = "tarot",
) -> None:
    """Play in the terminal, with no cards. Type moves, or undo, hint, status, save FILE, quit."""
    from fortunebook.cli.play import Sitting
    from fortunebook.reading.deal_files import only

    limits.require_range("--budget", budget, limits.MAX_BUDGET)
    if files.STANDARD_INPUT in (source, moves):
        raise InputError("`play` reads your moves from standard input. Put the rest in files.")
    deals = _open(source, game, rules, fortune, suits)
    if moves is None:
        Sitting(only(deals).seen(), (), open_stock, budget).run()
    else:
        start, found = _after(deals, source, moves, None)
        Sitting(start, found.last.moves(), open_stock, budget).run()


@command("survey --game foundation --deals 1000 --rules zachtronics")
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
