"""The themes of each game's studies. Each has a test, in `points`, and a lesson."""

from collections.abc import Callable
from typing import NamedTuple

from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.games.studies.search import Solved
from fortunebook.language import message
from fortunebook.teaching.studies import points
from fortunebook.teaching.studies.points import Point


class StudyTheme(NamedTuple):
    name: str  # as --theme takes it, and a saved book holds it
    title: str  # a message, as the lesson is
    test: Callable[[Solved], Point | None]
    lesson: str


# A mixed book goes through them in this order. The first is the commonest.
_THEMES = {
    "foundation": (
        StudyTheme(
            "cell",
            message("The cell that blocks banking"),
            points.cell_blocks,
            message(
                "A dig that needs both the center and the cell may reach its card, and then be "
                "unable to bank it. Before you fill the cell, see how that card will get out "
                "again."
            ),
        ),
        StudyTheme(
            "run",
            message("Turning a run over"),
            points.run_turned,
            message(
                "A run is neighbors of a suit, one on another. Moved one by one, they land in the "
                "opposite order. One home is enough for them all, and the buried end comes to the "
                "top."
            ),
        ),
        StudyTheme(
            "majors",
            message("The end to bank the majors from"),
            points.far_end,
            message(
                "Both the lowest and the highest major can be banked. The one that is easier to "
                "reach may lead nowhere: look at where the major after it lies."
            ),
        ),
        StudyTheme(
            "build",
            message("The build to leave alone"),
            points.build_left,
            message(
                "A build seems to cost nothing, but it covers a card, and all that lies under that "
                "card. It can be better to spend the center or the cell, and keep the column open."
            ),
        ),
    ),
    "favor": (
        StudyTheme(
            "waste",
            message("Watching the waste"),
            points.better_fill,
            message(
                "A pile that you empty is filled at once, and you choose the card only by choosing "
                "the moment. Empty it when the waste shows a card that has no other way out."
            ),
        ),
        StudyTheme(
            "hold",
            message("Holding a card back"),
            points.held_back,
            message(
                "A card on a pile that can be banked now can be banked later. If it is the last of "
                "its pile, it is a fill in hand: keep it until the right card is on the waste."
            ),
        ),
        StudyTheme(
            "space",
            message("The space at the end"),
            points.last_space,
            message(
                "Once the stock and the waste have run out, an emptied pile stays empty, and takes "
                "any card. A tangle that no build can undo may have to wait for that."
            ),
        ),
    ),
    "ali-baba": (
        StudyTheme(
            "space",
            message("Which card gets the space"),
            points.space_given,
            message(
                "A space takes any card, and is then used up. Look for the card whose move leads "
                "to a space again, and distrust the one that banks the most at once."
            ),
        ),
        StudyTheme(
            "run",
            message("Moving a run as one"),
            points.run_carried,
            message(
                "A run needs only one home, however long it is. Gather cards on a card that will "
                "have to move anyway, and they all go with it."
            ),
        ),
        StudyTheme(
            "loan",
            message("Lending the space"),
            points.space_lent,
            message(
                "A card in the space need not stay there. If you can uncover the card that it "
                "builds on, the space was only lent, and you can use it again."
            ),
        ),
        StudyTheme(
            "bridge",
            message("The stock as a bridge"),
            points.bridge,
            message(
                "Two cards of a suit that are two ranks apart can be joined, if the card between "
                "them is in the stock. Lay that on the higher one, and the lower one has a home."
            ),
        ),
    ),
}


def themes_of(game: Game) -> tuple[StudyTheme, ...]:
    return _THEMES.get(game.name, ())


def theme_named(game: Game, name: str) -> StudyTheme:
    themes = themes_of(game)
    for theme in themes:
        if theme.name == name.strip().lower():
            return theme
    choices = listed((theme.name for theme in themes), "or")
    raise InputError(f"{game.title} has no studies with the theme {name!r:.40}. Choose {choices}.")
