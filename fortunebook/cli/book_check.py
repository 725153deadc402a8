"""`check BOOK.json`: it says what was proved, and what was not."""

from pathlib import Path

from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.cli.console import echo, progress
from fortunebook.errors import InputError
from fortunebook.plumbing import files


def require_a_book(source: str) -> None:
    if source != files.STANDARD_INPUT and not Path(source).suffix and not Path(source).is_file():
        raise InputError(f"There is no book {source}. To check a deal, add --moves FILE.")


def check_book(source: str, proofs: bool) -> None:
    book = store.load(Path(source))
    with progress("Puzzles", len(book.puzzles)) as advance:
        prove(book, search=proofs, advance=advance)
    echo(f"{files.name_of(source)}: every answer replays to a win ({len(book.puzzles)} checked).")
    proven_pars = sum(puzzle.has_best_par for puzzle in book.puzzles)
    if proven_pars and proofs:
        echo(f"Every par that is given as the best is proved ({proven_pars} checked).")
    elif proven_pars:
        echo("That a par is the best is not proved here; --proofs does that.")
    least_cells = sum(puzzle.least_cells is not None for puzzle in book.puzzles)
    if least_cells and proofs:
        echo(f"Every number of cells given as the fewest is proved ({least_cells} checked).")
    elif least_cells:
        echo("That a number of cells is the fewest is not proved here; --proofs does that.")
    if proofs:
        echo('Every "!", every trap and every note that a move loses or is longer is proved.')
    else:
        echo('The "!" marks, traps and proven notes are not proved here; --proofs does that.')
    risky = sum(each.result == "risky" for puzzle in book.puzzles for each in puzzle.notes)
    if risky and proofs:
        echo(f"Every risky note holds in simulated games, which are no proof ({risky} checked).")
    elif risky:
        echo("A risky note is no proof; --proofs plays its simulated games again.")
    echo("Levels, the other hints and the reasons in the proven notes are not checked.")
    if book.studies:
        echo("Nor are a study's theme and the sentences of its answer.")
