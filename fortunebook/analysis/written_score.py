"""The score of written moves, which may leave out their banking.

Banking is free, but its timing can cost par. As in the outlook, a game is on par if it is in any
reading. The slip is sought in the reading that banks as early as the moves allow. Where it turns
out to be a guess of ours, that banking is put off, for as long as the moves can do without it.
"""

from fortunebook.analysis.following.follow_moves import Reading, ReadingSearch
from fortunebook.analysis.outlook import Outlook, Standing
from fortunebook.analysis.review import EFFORT, Result, Review, names_banking
from fortunebook.analysis.score import Score, Scorer
from fortunebook.games.referee import Game
from fortunebook.table import Move


def score_written(scorer: Scorer, review: Review, outlook: Outlook | None) -> tuple[Score, Reading]:
    """The score of legal moves, and the reading in which its slip was found.

    A won game has no outlook. One that may be won is only counted.
    """
    if review.result == Result.UNFOLLOWED or not scorer.has_best_par:
        return scorer.count(review.last.moves()), review.last

    is_lost = outlook is not None and outlook.standing == Standing.LOST
    endings = [each.moves() for each in (review.last, *review.others)]
    reading = _banked_early(review)
    while slip := scorer.first_slip(reading.moves(), endings, is_lost):
        later = _put_off(review.deal.game, reading.history(), at=slip.at + 1)
        if later is None:
            break
        reading = later

    score = scorer.score(reading.moves(), endings, is_lost)
    is_winnable = outlook is not None and outlook.standing == Standing.WINNABLE
    if outlook and is_winnable and score.slip and score.slip.loses:  # only by our guesses
        reading = outlook.reading
        score = scorer.score(reading.moves(), endings)
    return score, reading


def _banked_early(review: Review) -> Reading:
    """The review takes moves as they stand if they are legal so, though they name no banking."""
    deal, reading = review.deal, review.last
    if not (reading.guesses() or names_banking(review.stated) or review.is_standard):
        search = ReadingSearch(deal.game, deal.position, review.stated, may_guess=True)
        if review.result == Result.WON:
            search.run(EFFORT)
            reading = search.win or reading
        else:
            search.run(EFFORT, most_readings=1)
            reading = search.readings[0] if search.readings else reading
    return _without_closing_guesses(deal.game, reading)


def _without_closing_guesses(game: Game, reading: Reading) -> Reading:
    """In an unfinished game, the banking after the last move is still the player's choice."""
    if not game.is_won(reading.position):
        while reading.is_guess and reading.before:
            reading = reading.before
    return reading


def _put_off(game: Game, history: list[Reading], at: int) -> Reading | None:
    """The same reading, with the guess `at` made only after the next stated move.

    Guesses that depend on it wait too. None if it is no guess, or the stated moves need it.
    """
    guess = history[at]
    if not guess.is_guess or guess.move is None or guess.done == history[-1].done:
        return None
    reading = history[at - 1]
    waiting = [guess.move]
    for step in history[at + 1 :]:
        assert step.move
        if not game.refusal(reading.position, step.move):
            reading = step._replace(position=reading.position.after(step.move), before=reading)
        elif step.is_guess:
            waiting.append(step.move)
        else:
            return None
        while reading.done > guess.done and (banking := _first_legal(game, reading, waiting)):
            waiting.remove(banking)
            reading = reading.after_unstated(banking, is_guess=True)
    if game.is_won(history[-1].position) and not game.is_won(reading.position):
        return None
    return _without_closing_guesses(game, reading)


def _first_legal(game: Game, reading: Reading, moves: list[Move]) -> Move | None:
    return next((move for move in moves if not game.refusal(reading.position, move)), None)
