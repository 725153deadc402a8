"""The commands about deals: showing, solving, judging and playing them."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer
from typer import Argument

from fortunebook.analysis import verdicts
from fortunebook.cards import are_tarot, is_french
from fortunebook.cli import options, text_table
from fortunebook.cli.app import command
from fortunebook.cli.console import echo, progress
from fortunebook.cli.options import flag, value
from fortunebook.cli.solving import Solving
from fortunebook.dealer import fresh_seed
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games import DEFAULT_GAME, get_game, get_solver
from fortunebook.language import speaking
from fortunebook.plumbing import files, limits, notices
from fortunebook.plumbing.shell import quoted
from fortunebook.reading.deal import Deal, Spots, has_a_study_id
from fortunebook.reading.deal_files import only, open_deals
from fortunebook.reading.names import french_endings, read_fortune
from fortunebook.table import Moves


def _speak(context: typer.Context, language: str | None) -> None:
    """For the rest of the command, cards, places and steps are read and written in it."""
    if language is None:
        return
    from fortunebook.language import catalogs

    context.with_resource(speaking(catalogs.load(language)))
    if catalogs.is_a_users(language):
        from fortunebook.reading.moves.translation import require_readable_steps

        require_readable_steps()


def _deals_in(
    source: str, moves: str | None, game: str | None, suits: str | None = None
) -> Iterator[Deal]:
    """The deals as they are written, with an ID's cards named as --suits asks."""
    if source == moves == files.STANDARD_INPUT:
        raise InputError("Only one of DEAL and --moves can be -. Put the other in a file.")
    wants_french = suits is not None and is_french(suits)
    suit_letters = french_endings() if wants_french else ()
    for deal in open_deals(source, game):
        if suits and not are_tarot(deal.game.suits):
            notices.changes_nothing("--suits", f"{deal.game.title} is played with no tarot deck")
        elif suits and not deal.id and deal.suits.are_french != wants_french:
            notices.changes_nothing("--suits", "A typed deal keeps the suits that it was typed in")
        yield deal.named(suit_letters)


def _under(
    deals: Iterator[Deal], rules: str | None, cells: int | None, fortune: str | None = None
) -> Iterator[Deal]:
    goal = None if fortune is None else read_fortune(fortune)
    return (deal.under(rules, goal, cells) for deal in deals)


def _with_hidden_stock(deal: Deal) -> Deal:
    """As if its stock had been typed as ??."""
    if not deal.game.face_down:
        raise InputError(f"{deal.game.title} has no face-down cards. Leave out --hide-stock.")
    if has_a_study_id(deal):
        raise InputError("A study's stock lies face up. Leave out --hide-stock.")
    return replace(deal, unseen=any(deal.position[place] for place in deal.game.face_down))


def _require_budget(budget: int | None) -> None:
    if budget is not None:
        limits.require_range("--budget", budget, limits.MAX_BUDGET)


@command(
    "deal T8TAC-VB7D8",
    "deal freecell:11982",
    "deal typed.txt --line",
    "deal FEQMG-HCSYC --moves mine.txt --hide-stock",
)
def deal(
    context: typer.Context,
    source: options.Deal,
    line: Annotated[bool, flag("--line", "Print the one-line form.")] = False,
    moves: options.AfterMoves = None,
    hide_stock: options.HideStock = False,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    suits: options.SuitNames = None,
    language: options.Language = None,
) -> None:
    """Show a deal as it lies on the table.

    It shows the stock, even one that the puzzle's page hides, unless you add --hide-stock.
    """
    _speak(context, language)
    deals = _deals_in(source, moves, game, suits)
    if rules or cells is not None:  # or else a position is shown even if only other rules allow it
        deals = _under(deals, rules, cells)
    if moves is not None:
        from fortunebook.cli import moves_argument

        review = moves_argument.require_legal_moves(deals, moves, cells=cells)
        deals = iter([moves_argument.after_reading(review.deal, review.last)])
    if hide_stock:
        deals = map(_with_hidden_stock, deals)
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
    "solve freecell:617 --cells 3",
    "solve T8TAC-VB7D8 --moves mine.txt --hint",
    "solve deals.txt --quick --json --rules zachtronics",
)
def solve(
    context: typer.Context,
    source: options.Deal,
    moves: options.AfterMoves = None,
    hint: Annotated[bool, flag("--hint", "Give only the next move.")] = False,
    quick: Annotated[bool, flag("--quick", "Any solution, not a short one.")] = False,
    shortest: Annotated[bool, flag("--shortest", "Prove that no solution is shorter.")] = False,
    hide_stock: options.HideStock = False,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    fortune: options.Fortune = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    suits: options.SuitNames = None,
    language: options.Language = None,
) -> None:
    """Say whether deals or positions can be won, and how.

    It may name cards of a stock that the puzzle's page hides, unless you add --hide-stock.
    """
    _speak(context, language)
    _require_budget(budget)
    if suits and as_json and moves is None:
        notices.changes_nothing("--suits", "JSON always has the standard letters")
    deals = _under(_deals_in(source, moves, game, suits), rules, cells, fortune)
    solving = Solving(
        budget=budget, quick=quick, hint=hint, jobs=jobs, as_json=as_json, shortest=shortest
    )
    if moves is None:
        solving.answer(map(_with_hidden_stock, deals) if hide_stock else deals)
        return
    from fortunebook.cli import moves_argument

    raised_budget = budget if budget > limits.DEFAULT_BUDGET else None
    review = moves_argument.require_legal_moves(deals, moves, raised_budget, cells)
    reached = replace(review.deal, position=review.last.position)
    if hide_stock and (hidden := _with_hidden_stock(reached)).unseen:  # unless it is spent
        solving.answer(iter([moves_argument.after_reading(hidden, review.last)]))
    else:
        moves_argument.solve_after(solving, review)


@command("check out/book.json", "check T8TAC-VB7D8 --moves mine.txt")
def check(
    context: typer.Context,
    source: Annotated[
        str, Argument(metavar="BOOK.json|DEAL", help="A saved book; or, with --moves, a deal.")
    ],
    moves: Annotated[str | None, value("FILE", "Your moves in the book's notation, or -.")] = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    fortune: options.Fortune = None,
    budget: options.WaitingBudget = None,
    proofs: Annotated[bool, flag("--proofs", "Prove its pars, traps, notes and ! marks.")] = False,
    language: options.Language = None,
) -> None:
    """Replay every answer in a book, or judge your own moves."""
    of_the_game = {"--game": game, "--rules": rules, "--cells": cells, "--fortune": fortune}
    if moves is None:
        from fortunebook.cli import book_check

        book_check.require_a_book(source)
        for_moves = of_the_game | {"--budget": budget}
        if extra := [option for option, given in for_moves.items() if given is not None]:
            raise InputError(
                f"A saved book is checked as it stands. Leave out {listed(extra)}, or check a deal "
                "with --moves FILE."
            )
        if language is not None:
            notices.changes_nothing("--language", "A saved book is the same in every language")
        book_check.check_book(source, proofs)
        return
    if proofs:
        raise InputError(
            "--proofs is for a saved book, and --moves for a deal. Give one of the two."
        )
    from fortunebook.cli import moves_argument

    _speak(context, language)
    _require_budget(budget)
    deals = _under(_deals_in(source, moves, game), rules, cells, fortune)
    review = moves_argument.review_moves(deals, moves, budget, cells)
    given = {"--moves": moves, **of_the_game, "--language": language}
    flags = " ".join(f"{name} {quoted(str(it))}" for name, it in given.items() if it is not None)
    moves_argument.check_moves(review, budget, f"fortunebook solve {quoted(source)} {flags} --hint")
    if review.stuck_at:
        raise typer.Exit(1)


@command("play T8TAC-VB7D8", "play T8TAC-VB7D8 --moves saved.txt")
def play(
    context: typer.Context,
    source: Annotated[str, Argument(metavar="DEAL", help="A puzzle ID, or a file.")],
    moves: options.AfterMoves = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    fortune: options.Fortune = None,
    open_stock: Annotated[bool, flag("--open-stock", "Show the stock, as some pages do.")] = False,
    budget: options.WaitingBudget = None,
    suits: options.SuitNames = None,
    language: options.Language = None,
) -> None:
    """Play in the terminal, with no cards. Type moves, or help for the commands."""
    from fortunebook.analysis.game_record import GameRecord
    from fortunebook.cli import moves_argument
    from fortunebook.cli.play.terminal_game import TerminalGame

    _speak(context, language)
    _require_budget(budget)
    if files.STANDARD_INPUT in (source, moves):
        raise InputError("`play` reads your moves from standard input. Put the rest in files.")
    deals = _under(_deals_in(source, moves, game, suits), rules, cells, fortune)
    made: Moves = ()
    in_cells: Spots = ()
    if moves is None:
        start = only(deals).seen()
    else:
        review = moves_argument.require_legal_moves(deals, moves, budget, cells)
        start, made, in_cells = review.deal, review.last.moves(), review.last.cells
        moves_argument.after_reading(start, review.last)  # names the banking that was filled in
    if open_stock and not start.game.face_down:
        notices.changes_nothing("--open-stock", f"{start.game.title} has no face-down cards")
    budget = budget or get_solver(start.game).waiting_budget
    TerminalGame(
        start, GameRecord(start, made, in_cells), open_stock=open_stock, budget=budget
    ).run()


@command(
    "survey --game foundation --deals 1000 --rules zachtronics", "survey --game freecell --cells 2"
)
def survey(
    game: options.Game = None,
    deals: Annotated[int, value("N", "How many random deals.")] = 1000,
    rules: options.Rules = None,
    cells: options.Cells = None,
    seed: options.Seed = None,
    budget: options.Budget = limits.DEFAULT_BUDGET,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Count how many random deals can be won."""
    chosen = get_game(game or DEFAULT_GAME, rules, cells=cells)
    if seed is None:
        seed = fresh_seed()
    with progress("Deals", deals) as advance:
        tally = verdicts.survey(chosen, deals, seed, budget, jobs, advance)
    low, high = verdicts.interval(tally)
    if as_json:
        asked: dict[str, str | int] = {"game": chosen.name, "rules": chosen.rules, "seed": seed}
        if chosen.cell_choices:
            asked["cells"] = chosen.cells
        echo(json.dumps({"deals": deals, **tally._asdict(), "interval": [low, high], **asked}))
        return

    # Enough to show the interval's width, in percent, to two figures: 3 for 0.025.
    decimals = max(1, 1 - math.floor(math.log10(100 * (high - low))))
    count_width = len(f"{deals:,}")
    share_width = len(f"{1:.{decimals}%}")
    echo(f"{chosen.label}: {deals:,} deals, seed {quoted(seed)}")
    for verdict, count in tally._asdict().items():
        echo(f"{verdict:<11}{count:>{count_width},}  {count / deals:>{share_width}.{decimals}%}")
    echo(f"95% interval for winnable: {low:.{decimals}%} to {high:.{decimals}%}")
