"""What is said of a player's moves against par, by `check --moves` and by `play`."""

from fortunebook.analysis.outlook import Loss, mention_of
from fortunebook.analysis.par import Par
from fortunebook.analysis.score import Pace, Score, Slip
from fortunebook.analysis.written_score import WrittenScore
from fortunebook.cli import text_moves
from fortunebook.cli.check import moves_report
from fortunebook.english import plural
from fortunebook.games.answers.notation import write_move
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.stated import Stated
from fortunebook.table import FOUNDATION

_RAN_OUT = "the search ran out. A larger --budget buys more."
_WITH_GUESSES = "What follows is true of the banking that was filled in. Add your own to be sure."


def count_text(made: int, par: Par | None) -> str:
    """The line under the table of `play`."""
    return f"moves: {made:,}, par {_par_text(par) if par else 'unknown'}"


def _par_text(par: Par) -> str:
    return f"{par.moves} ({'the best' if par.is_best else 'unproven'})"


def written_text(deal: Deal, stated: list[Stated], written: WrittenScore, loss: Loss | None) -> str:
    """A slip is named by its line in the file, unless it is the `loss` that was just named."""
    score, reading, is_of_every_reading = written
    lines = [_standing_text(score, is_of_every_reading)]
    slip = score.slip
    if slip and slip.loses and loss and (loss.before, loss.move) == (slip.before, slip.move):
        lines.append("Until that move, you were on par.")
    elif slip:
        mention = mention_of(reading.history()[slip.at + 1], stated)
        lines += _slip_lines(deal, slip, where=moves_report.mention_text(mention))
        if reading.guesses():
            lines.insert(1, _WITH_GUESSES)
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
    sentences = [f"You took {made}." if score.is_won else f"You have made {made}."]
    if score.par is None:
        return f"{sentences[0]} Par is unknown: {_RAN_OUT}"
    sentences.append(f"Par is {_par_text(score.par)}.")
    if score.is_won:
        sentences.append(_result_text(over=score.made - score.par.moves))
    elif score.pace == Pace.ON_PAR:
        sentences.append("You can still make par.")
    elif score.pace == Pace.UNDECIDED:
        sentences.append(f"Whether you can still make par is unknown: {_RAN_OUT}")
    elif score.pace == Pace.OFF_PAR:
        you = "You" if is_of_every_reading else "With the banking that was tried, you"
        if score.is_lost:
            sentences.append(f"{you} can no longer make par, or win.")
        elif score.best is None:
            sentences.append(f"{you} can no longer make par.")
        else:
            sentences.append(f"{you} can no longer make par. The best left is {score.best} in all.")
    return " ".join(sentences)


def _result_text(over: int) -> str:
    if over > 0:
        return f"You are {over:,} over par."
    if over < 0:
        return f"You beat par by {-over}."
    return "You made par."


def _slip_lines(deal: Deal, slip: Slip, where: str) -> list[str]:
    move = f"{write_move(slip.move, deal.suits.spell)} ({where})"
    if slip.instead is None:
        sentences = [f"Par was lost no later than the move {move}."]
        if slip.on_par_after:
            sentences.append(f"It was still in reach after {_moves(slip.on_par_after)}.")
        sentences.append(f"Which move first cost it is unknown: {_RAN_OUT}")
        return [" ".join(sentences)]

    if all(each.target == FOUNDATION for each in slip.instead):
        better = "Banking alone would have won."
    else:
        moves = text_moves.moves_text(deal, slip.before, slip.instead)
        better = f"This would have kept par: {moves}"
    return [f"The first move to cost par was {move}. {_cost_text(slip)}", better]


def _cost_text(slip: Slip) -> str:
    if slip.loses:
        return "It left no win at all."
    if slip.cost is None:
        return f"How much it cost is unknown: {_RAN_OUT}"
    return f"It cost {_moves(slip.cost)}."
