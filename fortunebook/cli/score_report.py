"""What is said of a player's moves against par, by `check --moves` and by `play`."""

from fortunebook.analysis.following.follow_moves import Reading
from fortunebook.analysis.outlook import Loss
from fortunebook.analysis.review import Review
from fortunebook.analysis.score import Par, Score, Slip
from fortunebook.cli import text_moves
from fortunebook.english import listed, plural
from fortunebook.games.answers.notation import write_move
from fortunebook.games.solving import Verdict
from fortunebook.reading.deal import Deal
from fortunebook.table import FOUNDATION

_RAN_OUT = "the search ran out. A larger --budget buys more."
_WITH_GUESSES = "What follows is true of the banking that was filled in. Add your own to be sure."


def count_text(made: int, par: Par | None) -> str:
    """The line under the table of `play`."""
    return f"moves: {made:,}, par {_par_text(par) if par else 'unknown'}"


def _par_text(par: Par) -> str:
    return f"{par.moves} ({'shortest win' if par.is_best else 'shortest found'})"


def written_text(review: Review, score: Score, reading: Reading, loss: Loss | None) -> str:
    """A slip is named by its line in the file, unless it is the `loss` that was just named."""
    lines = [_standing_text(score, is_of_every_reading=review.is_complete)]
    if runs := review.uncounted_runs(reading):
        sizes = listed([f"{size} cards ({move.where})" for move, size in runs])
        lines.append(f"Taken to go to an empty column: {sizes}. For fewer, write it like 63v1.")
    slip = score.slip
    if slip and slip.loses and loss and (loss.before, loss.move) == (slip.before, slip.move):
        lines.append("Until that move, you were on par.")
    elif slip:
        if reading.guesses() and not review.is_standard:
            lines.append(_WITH_GUESSES)
        lines += _slip_lines(review.deal, slip, review.where(reading.history()[slip.at + 1]))
    return "\n".join(lines)


def played_text(deal: Deal, score: Score) -> str:
    """A slip is named by the count of moves, which `play` shows under the table."""
    lines = [_standing_text(score)]
    if slip := score.slip:
        if deal.game.counts_for_par(slip.before, slip.move):
            where = f"move {slip.made_before + 1}"
        elif slip.made_before:
            where = f"after move {slip.made_before}"
        else:
            where = "before move 1"
        lines += _slip_lines(deal, slip, where)
    return "\n".join(lines)


def _moves(number: int) -> str:
    return f"{number:,} {plural(number, 'move', 'moves')}"


def _standing_text(score: Score, is_of_every_reading: bool = True) -> str:
    made = _moves(score.made)
    text = f"You took {made}." if score.is_won else f"You have made {made}."
    if score.par is None:
        return f"{text} Par is unknown: {_RAN_OUT}"
    text += f" Par is {_par_text(score.par)}."
    if score.is_won:
        over = score.made - score.par.moves
        if over > 0:
            return f"{text} You are {over:,} over par."
        return f"{text} You beat par by {-over}." if over else f"{text} You won in par."

    if score.in_par is None:
        return text
    if score.in_par == Verdict.WINNABLE:
        return f"{text} You can still win in par."
    if score.in_par == Verdict.UNKNOWN:
        return f"{text} Whether you can still win in par is unknown: {_RAN_OUT}"
    you = "You" if is_of_every_reading else "With the banking that was tried, you"
    if score.is_lost:
        return f"{text} {you} can no longer win."
    if score.best is None:
        return f"{text} {you} can no longer win in par."
    shortest = f"The shortest win now takes {_moves(score.best)} in all."
    return f"{text} {you} can no longer win in par. {shortest}"


def _slip_lines(deal: Deal, slip: Slip, where: str) -> list[str]:
    move = f"{write_move(slip.move, deal.suits.spell)} ({where})"
    if slip.instead is None:
        sentences = [f"Par went out of reach no later than the move {move}."]
        if slip.on_par_after:
            sentences.append(f"It was still in reach after {_moves(slip.on_par_after)}.")
        sentences.append(f"Which move put it out of reach is unknown: {_RAN_OUT}")
        return [" ".join(sentences)]

    if all(each.target == FOUNDATION for each in slip.instead):
        better = "Banking alone would have won."
    else:
        moves = text_moves.moves_text(deal, slip.before, slip.instead)
        better = f"This would have kept par in reach: {moves}"
    return [f"The first move to put par out of reach was {move}. {_cost_text(slip)}", better]


def _cost_text(slip: Slip) -> str:
    if slip.loses:
        return "It left no win at all."
    if slip.cost is None:
        return f"How much it cost is unknown: {_RAN_OUT}"
    return f"It cost {_moves(slip.cost)}."
