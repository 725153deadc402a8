"""The themes of each game's studies. Each is a motif of the search, and the words for it.

A theme's `point` and `question` may name the {card} that moves, the {host} that it is built on,
the card that is {concerned}, and the {place} where that one lies.
"""

from collections.abc import Callable
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.games.studies import records
from fortunebook.games.studies.search import Solved
from fortunebook.language import message
from fortunebook.teaching.studies import purposes
from fortunebook.teaching.studies.purposes import Purpose


class StudyTheme(NamedTuple):
    """Its texts are messages."""

    name: str  # as --theme takes it, and a saved book holds it
    motif: int
    title: str
    lesson: str
    point: str  # a whole clause, with no stop: its purpose follows
    question: str  # the second hint
    purpose: Callable[[Solved, int, Card], Purpose | None] = purposes.of_the_move
    key_may_build: bool = True  # false where such studies are too rare to look for
    drilled_as: str | None = None  # the theme of its drills, if it needs too many cards for one


_GO_BACK = StudyTheme(
    "return",
    records.GO_BACK,
    title=message("The card that goes back"),
    lesson=message(
        "You have just moved a card out of the way, and it seems foolish to put it back. But its "
        "column shows another card by then, and that may be its only home."
    ),
    point=message("{Card} goes back to {place}, where it started"),
    question=message("{Card} has to leave {place}. Does it have to stay away?"),
)
_BURY = StudyTheme(
    "bury",
    records.BURY,
    title=message("Burying the card that you want"),
    lesson=message(
        "A card that is next to be banked may be able to wait. One more card over it does no "
        "harm, if that card can be cleared away in time."
    ),
    point=message("{Card} goes on {host}, and buries {concerned} still deeper"),
    question=message("You want to bank {concerned}. Can you afford to bury it deeper?"),
)
_HOLD_POINT = message("{Concerned} could be banked, but is held back")

# A mixed book, and a course, go through them in this order.
_THEMES = {
    "foundation": (
        _GO_BACK,
        StudyTheme(
            "cell",
            records.DETOUR,
            title=message("The cell that blocks banking"),
            lesson=message(
                "You may uncover a card, only to find that the full cell stops you from "
                "banking it. That card need not sit and wait. Build it on another column, and "
                "dig on for a way to empty the cell."
            ),
            point=message("{Card} is next to be banked, and yet it is built on {host}"),
            question=message("When the cell blocks {card}, where else can that card go?"),
        ),
        StudyTheme(
            "build",
            records.WRONG_WAY,
            title=message("The build to leave alone"),
            lesson=message(
                "When two neighbors are both uncovered, habit puts the lower on the higher, ready "
                "for banking. But the build also decides which column you dig, and that can "
                "matter more."
            ),
            point=message("{Card} goes on {host}, and not {host} on {card}"),
            question=message("{Host} fits on {card}. Is that the only way to join them?"),
        ),
        _BURY._replace(
            motif=records.COVER,
            lesson=message(
                "A card that is next to be banked is still a home for its neighbor. Covering it "
                "feels like undoing your own work, but it may be the only way to get a free place "
                "back."
            ),
            point=message("{Card} buries {host}, which is next to be banked"),
            question=message("You want to bank {host}. What could it do for you first?"),
        ),
        StudyTheme(
            "run",
            records.TURN_OVER,
            title=message("Turning a run over"),
            lesson=message(
                "A run is neighbors of a suit, one on another. Moved one by one, they land in the "
                "opposite order. One home is enough for them all, even if you must turn them over "
                "again later."
            ),
            point=message("{Card} goes on {host}, the very card that lay on it"),
            question=message("{Host} lies on {card}. What if they lay the other way up?"),
        ),
        StudyTheme(
            "majors",
            records.BURY_MAJOR,
            title=message("The end to bank the majors from"),
            lesson=message(
                "Both the lowest and the highest major can be banked, so neither is needed soon. "
                "The one that lies near the top is tempting, but you may do better to bury it."
            ),
            point=message("{Card} goes on {host}, and buries {concerned}, a major within reach"),
            question=message("Do you need {concerned} soon, or can you afford to bury it?"),
        ),
        StudyTheme(
            "hold",
            records.HOLD,
            title=message("Holding a card back"),
            lesson=message(
                "While the cell is in use, the next card of a suit cannot follow its neighbor to "
                "the foundation. It can still be built on that neighbor, if you have not banked "
                "it."
            ),
            point=_HOLD_POINT,
            question=message(
                "Before you bank {concerned}, what could it do for you where it lies?"
            ),
            purpose=purposes.of_keeping,
            key_may_build=False,
            drilled_as="bury",
        ),
    ),
    "favor": (
        StudyTheme(
            "waste",
            records.WAIT,
            title=message("Watching the waste"),
            lesson=message(
                "A pile that you empty is filled at once, and you choose the card only by choosing "
                "the moment. Empty it when the waste shows a card that has no other way out."
            ),
            point=message("{Concerned} waits in {place}, though it could be built"),
            question=message("A time comes when building {concerned} empties a pile. Should you?"),
            purpose=purposes.of_keeping,
        ),
        _BURY,
        StudyTheme(
            "hold",
            records.HOLD,
            title=message("Holding a card back"),
            lesson=message(
                "A card that can be banked need not be banked yet. Banking the last card of a "
                "pile brings a fill, and banking from the waste changes the next one. Choose "
                "your moment."
            ),
            point=_HOLD_POINT,
            question=message(
                "If you bank {concerned} as soon as you can, which fills will you get?"
            ),
            purpose=purposes.of_keeping,
        ),
        StudyTheme(
            "space",
            records.UNBUILD,
            title=message("The space at the end"),
            lesson=message(
                "Once the stock and the waste have run out, an emptied pile stays empty, and takes "
                "any card. So a build is not for ever: with spaces, you can take it apart again."
            ),
            point=message("{Card} is taken off {concerned}, where it fits, and put in a space"),
            question=message("Once {card} is on {concerned}, does it have to stay there?"),
        ),
        StudyTheme(
            "pass",
            records.PASS,
            title=message("Passing up a build"),
            lesson=message(
                "Getting a card off the waste always looks like progress. But a build covers the "
                "card that it lands on, and only one card moves at a time."
            ),
            point=message("{Concerned} could be built from the waste, but is passed over"),
            question=message("When {concerned} can be built from the waste, what would that cost?"),
            purpose=purposes.of_passing,
        ),
    ),
    "ali-baba": (
        StudyTheme(
            "space",
            records.QUIET,
            title=message("Which card gets the space"),
            lesson=message(
                "A space takes any card, and is then used up. Look for the card whose move leads "
                "to a space again, and distrust the one that banks the most at once."
            ),
            point=message("{Card} takes a space, though it uncovers nothing to bank"),
            question=message(
                "A space for {concerned} may look best. Does another card need it more?"
            ),
        ),
        _BURY._replace(
            name="run",
            title=message("Moving a run as one"),
            lesson=message(
                "A run needs only one home, however long it is. So it costs nothing to build "
                "over a card that you want: when the card underneath moves, the whole run "
                "goes with it."
            ),
        ),
        _GO_BACK._replace(
            name="loan",
            title=message("Lending the space"),
            lesson=message(
                "A card in a space need not stay there. It may even go back to its own pile, once "
                "the card that it builds on is uncovered. Then you can use the space again."
            ),
        ),
        StudyTheme(
            "bridge",
            records.BRIDGE,
            title=message("The stock as a bridge"),
            lesson=message(
                "A card in the stock is in nobody's way, and it seems a pity to move it. But laid "
                "on a pile, it is a home for the next card of its suit."
            ),
            point=message("{Card} leaves the stock, and buries {concerned} still deeper"),
            question=message("{Card} is safe in the stock. What could it do on a pile?"),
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
