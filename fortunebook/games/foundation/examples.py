"""The worked example of a Foundation guide."""

from fortunebook.games.content import Lesson, Stage
from fortunebook.games.referee import Game
from fortunebook.language import say


def lesson(game: Game) -> Lesson:
    return Lesson(
        piles={"1": "5W 9S 8S 7S", "2": "6W KP", "3": ""},
        banked="AC AS AP AW 2W 3W 4W",
        situation=say(
            "In this corner of a table, {4W} has just been banked. Both {5W} and {6W} are buried, "
            "and column 3 is empty. How can you bank them and still have an empty column?"
        ),
        stages=[
            Stage(
                "7S 1 3, 8S 1 3, 9S 1 3, 5W 1 foundation",
                say(
                    "The empty column is better spent on the run than on the King: it takes three "
                    "cards, and you empty another column in return."
                ),
            ),
            Stage(
                "KP 2 1, 6W 2 foundation",
                say(
                    "In the cell, the King would have stopped you from banking {6W}. This way you "
                    "end with an empty column again."
                ),
            ),
        ],
    )
