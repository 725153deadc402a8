"""What to do, for a reader who has one puzzle and no guide."""

from fortunebook.book.model import Puzzle
from fortunebook.games.common_words import what_par_counts
from fortunebook.games.referee import Game
from fortunebook.language import message, say, say_plural
from fortunebook.typeset.chapters import titles

WIN = message("You win by moving every card to the *foundations*, which is called *banking*.")
KEY = message("Several cards can move first, but only one of them, the *key*, leads to a win.")
TWIN = message(
    "A line marked *(b)* under a diagram gives a second study, its *twin*. Swap the two cards "
    "named and solve it again: the key is different."
)


def _in_any_game(is_study: bool) -> list[str]:
    return [say(WIN), say(KEY), say("Find it.")] if is_study else [say(WIN)]


def of_a_deal(game: Game, is_study: bool) -> list[str]:
    """With no search there is no par, and no promise that a whole deal can be won."""
    sentences = _in_any_game(is_study)
    if game.cell_choices:
        sentences.insert(1, say("You have {cells}.", cells=titles.cells(game.cells)))
    return sentences


def of_a_puzzle(puzzle: Puzzle) -> list[str]:
    """Sentences to go with its head, which names any fortune or cells, and with its twin's line."""
    sentences = _in_any_game(puzzle.is_study)
    if puzzle.challenge:
        sentences.append(say("The last major that you bank is your *fortune*."))
    if puzzle.par is not None:
        par = say_plural(
            "Try to win in *par*, which is {number} move.",
            "Try to win in *par*, which is {number} moves.",
            puzzle.par,
        )
        sentences += [par, what_par_counts(puzzle.game)]
    if puzzle.twin:
        sentences.append(say(TWIN))
    return sentences
