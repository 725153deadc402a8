"""The worked example of a FreeCell guide."""

from fortunebook.games.content import Lesson, Stage
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import CELL


def lesson(game: Game) -> Lesson:
    """With no cell, a second empty column does its work."""
    spare = CELL if game.cells else "4"
    if game.cells:
        room = say("Only one cell and column 3 are empty. Can you move the run?")
    else:
        room = say("Only columns 3 and 4 are empty. Can you move the run?")
    situation = say(
        "In this corner of a table, {AD} lies under a run of four cards, which could go on {10H}."
    )
    return Lesson(
        piles={"1": "AD 9S 8H 7C 6D", "2": "10H", "3": "", spare: ""},
        banked="",
        situation=" ".join([situation, room]),
        stages=[
            Stage(
                f"6D 1 {spare}, 7C 1 3, 6D {spare} 3",
                say(
                    "Half of the run now waits in column 3. That took three moves, because {6D} "
                    "had to be parked while {7C} crossed."
                ),
            ),
            Stage(
                f"8H 1 {spare}, 9S 1 2, 8H {spare} 2, 6D 3 {spare}, 7C 3 2, 6D {spare} 2, "
                "AD 1 foundation",
                say(
                    "Each half crosses in the same way. The whole run has taken nine moves, and "
                    "you have gained an empty column."
                ),
            ),
        ],
    )
