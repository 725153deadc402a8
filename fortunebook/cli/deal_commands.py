"""The commands about deals: showing, solving, judging and playing them."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import echo, progress
from fortunebook.cli.options import flag, value
from fortunebook.errors import InputError
from fortunebook.games import DEFAULT_GAME, get_game, get_solver
from fortunebook.plumbing import files, limits
from fortunebook.table import Moves


def _require_budget(budget: int | None) -> None:
    if budget is not None:
        limits.require_range("--budget", budget, limits.MAX_BUDGET)


@command(
    "deal T8TAC-VB7D8",
    "deal typed.txt --line",
    "deal FEQMG-HCSYC --moves mine.txt --hide-stock",
)
def deal(
    source: options.Deal,
    line: Annotated[bool, flag("--line", "Print the one-line form.")] = False,
    moves: options.AfterMoves = None,
    hide_stock: options.HideStock = False,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    suits: options.SuitNames = "tarot",
) -> None:
    """Show a deal as it lies on the table.

    It shows the stock, even one that the puzzle's page hides, unless you add --hide-stock.
    """
    from fortunebook.cli import deal_arguments, text_table

    deal_arguments.require_one_standard_input(source, moves)
    deals = deal_arguments.deals_in(source, game, suits)
    if rules:  # without them, a position is shown even if only another rule set allows it
        deals = deal_arguments.under(deals, rules)
    if moves is not None:
        from fortunebook.cli.moves_argument import after_moves

        deals = iter([after_moves(deals, moves)])
    if hide_stock:
        deals = deal_arguments.with_hidden_stock(deals)
    for index, each in enumerate(deals):
        if line:
            echo(text_table.one_line(each))
            continue
        if index > 0:
            echo("")
        echo(f"{text_table.heading(each)}\n\n{text_table.on_the_table(each)}")


@command(
    "solve T8TAC-VB7D8",
    "solve T8TAC-VB7D8 --shortest",
    "solve T8TAC-VB7D8 --moves mine.txt --hint",
    "solve deals.txt --quick --json --rules zachtronics",
)
def solve(
    source: options.Deal,
    moves: options.AfterMoves = None,
    hint: Annotated[bool, flag("--hint", "Give only the next move.")] = False,
    quick: Annotated[bool, flag("--quick", "Any solution, not a short one.")] = False,
    shortest: Annotated[bool, flag("--shortest", "Prove that no solution is shorter.")] = False,
    hide_stock: options.HideStock = False,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    suits: options.SuitNames = "tarot",
) -> None:
    """Say whether deals or positions can be won, and how.

    It may name cards of a stock that the puzzle's page hides, unless you add --hide-stock.
    """
    from fortunebook.cli import deal_arguments
    from fortunebook.cli.solve.solving import Solving

    _require_budget(budget)
    deal_arguments.require_one_standard_input(source, moves)
    deals = deal_arguments.under(deal_arguments.deals_in(source, game, suits), rules, fortune)
    solving = Solving(
        budget=budget, quick=quick, hint=hint, jobs=jobs, as_json=as_json, shortest=shortest
    )
    if moves is None:
        solving.answer(deal_arguments.with_hidden_stock(deals) if hide_stock else deals)
    else:
        from fortunebook.cli.moves_argument import require_legal_moves
        from fortunebook.cli.solve.solving_after_moves import answer_after

        raised_budget = budget if budget > limits.DEFAULT_BUDGET else None
        played = require_legal_moves(deals, moves, raised_budget)
        answer_after(solving, played, hide_stock)


@command("check out/book.json", "check T8TAC-VB7D8 --moves mine.txt")
def check(
    source: Annotated[
        str, Argument(metavar="BOOK.json|DEAL", help="A saved book; or, with --moves, a deal.")
    ],
    moves: Annotated[str | None, value("FILE", "Your moves in the book's notation, or -.")] = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    budget: options.WaitingBudget = None,
    proofs: Annotated[bool, flag("--proofs", "Prove its pars, traps, notes and ! marks.")] = False,
) -> None:
    """Replay every answer in a book, or judge your own moves."""
    if moves is None:
        _check_book(source, proofs)
        return
    from fortunebook.cli import deal_arguments, moves_argument
    from fortunebook.cli.check import moves_report
    from fortunebook.cli.check.checking import report_on_moves

    _require_budget(budget)
    deal_arguments.require_one_standard_input(source, moves)
    deals = deal_arguments.under(deal_arguments.deals_in(source, game), rules, fortune)
    played = moves_argument.review_moves(deals, moves, budget)
    given = {"moves": moves, "game": game, "rules": rules, "fortune": fortune}
    report_on_moves(played, budget, moves_report.hint_command(source, given))
    if played.review.stuck_at:
        raise typer.Exit(1)


def _check_book(source: str, proofs: bool) -> None:
    from fortunebook.book.proofs.proof import prove
    from fortunebook.book.saved import store

    if source != files.STANDARD_INPUT and not Path(source).suffix and not Path(source).is_file():
        raise InputError(f"There is no book {source}. To check a deal, add --moves FILE.")
    book = store.load(Path(source))
    with progress("Puzzles", len(book.puzzles)) as advance:
        prove(book, search=proofs, advance=advance)
    echo(f"{files.name_of(source)}: every answer replays to a win ({len(book.puzzles)} checked).")
    proven_pars = sum(puzzle.has_best_par for puzzle in book.puzzles)
    if proven_pars and proofs:
        echo(f"Every par that is given as the best is proved ({proven_pars} checked).")
    elif proven_pars:
        echo("That a par is the best is not proved here; --proofs does that.")
    if proofs:
        echo('Every "!", every trap and the move of every note is proved.')
    else:
        echo('The "!" marks, the traps and the notes are not proved here; --proofs does that.')
    echo("Levels, the other hints and the reasons in the notes are not checked.")
    if book.studies:
        echo("Nor are a study's theme and the sentences of its answer.")


@command("play T8TAC-VB7D8", "play T8TAC-VB7D8 --moves saved.txt")
def play(
    source: Annotated[str, Argument(metavar="DEAL", help="A puzzle ID, or a file.")],
    moves: options.AfterMoves = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    fortune: options.Fortune = None,
    open_stock: Annotated[bool, flag("--open-stock", "Show the stock, as some pages do.")] = False,
    budget: options.WaitingBudget = None,
    suits: options.SuitNames = "tarot",
) -> None:
    """Play in the terminal, with no cards. Type moves, or help for the commands."""
    from fortunebook.cli import deal_arguments, moves_argument
    from fortunebook.cli.play.terminal_game import TerminalGame
    from fortunebook.reading.deal_files import only

    _require_budget(budget)
    if files.STANDARD_INPUT in (source, moves):
        raise InputError("`play` reads your moves from standard input. Put the rest in files.")
    deals = deal_arguments.under(deal_arguments.deals_in(source, game, suits), rules, fortune)
    made: Moves = ()
    if moves is None:
        start = only(deals).seen()
    else:
        start, _, review = moves_argument.require_legal_moves(deals, moves, budget)
        moves_argument.note_guesses(start, review.last)
        made = review.last.moves()
    budget = budget or get_solver(start.game).waiting_budget
    TerminalGame(start, made=made, open_stock=open_stock, budget=budget).run()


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

    chosen = get_game(game or DEFAULT_GAME, rules)
    if seed is None:
        seed = fresh_seed()
    with progress("Deals", deals) as advance:
        tally = verdicts.survey(chosen, deals, seed, budget, jobs, advance)
    if as_json:
        echo(json.dumps(reports.survey_json(chosen, seed, tally)))
    else:
        echo(reports.survey_text(chosen, seed, tally))
