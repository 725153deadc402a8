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
    """A theme, with its words as messages."""

    name: str  # as --theme takes it, and a saved book holds it
    motif: int
    title: str  # the first hints of a book of format 3 quote it
    lesson: str
    point: str  # a sentence, which its purpose follows
    question: str  # the second hint
    purpose: Callable[[Solved, int, Card], Purpose | None] = purposes.of_the_move
    key_may_build: bool = True  # false where such studies are too rare to look for
    drilled_as: str | None = None  # the theme of its drills, if it needs too many cards for one


_GO_BACK = StudyTheme(
    "return",
    records.GO_BACK,
    title=message("The card that goes back"),
    lesson=message(
        "When you have just moved a card out of the way, it seems foolish to put it back. But by "
        "then its old column has a different top card, which may be the only one that it can be "
        "built on."
    ),
    point=message("{Card} goes back to {place}, where it started, and is built on {host}."),
    question=message("{Card} has to leave {place}. Does it have to stay away?"),
)
_BURY = StudyTheme(
    "bury",
    records.BURY,
    title=message("Burying the card that you want"),
    lesson=message(
        "The card that you need to bank next can sometimes wait. Building another card over it "
        "does no harm, as long as you can clear that card away in time."
    ),
    point=message("{Card} goes on {host}, burying {concerned} even deeper."),
    question=message("You want to bank {concerned}. Can you afford to bury it deeper?"),
)
_HOLD_POINT = message("{Concerned} could be banked, but is held back while {card} moves.")
_HOLD_QUESTION = message("Before you bank {concerned}, what could it do for you where it lies?")
_UNBUILD_QUESTION = message(
    "{Card} looks settled when it lies on {concerned}. Does it have to stay there?"
)

# A mixed book, and a course, go through them in this order.
_THEMES = {
    "foundation": (
        _GO_BACK,
        StudyTheme(
            "cell",
            records.DETOUR,
            title=message("The cell that blocks banking"),
            lesson=message(
                "You may uncover a card, only to find that you cannot bank it because the cell is "
                "in use. It need not sit and wait. Build it on another column, and keep digging "
                "for a way to empty the cell."
            ),
            point=message(
                "{Card} is the next card for its foundation, but is built on {host} instead."
            ),
            question=message("If the cell stops you from banking {card}, where else can it go?"),
        ),
        StudyTheme(
            "build",
            records.WRONG_WAY,
            title=message("The build to leave alone"),
            lesson=message(
                "When two top cards can be built on each other, it is natural to put the lower on "
                "the higher, ready for banking. But your choice also decides which column you dig "
                "into, and that can matter more."
            ),
            point=message("{Card} goes on {host}, and not the other way around."),
            # Translators: their ranks fit. Either card may still be buried.
            question=message("{Host} fits on {card}. Is that the only way to join them?"),
        ),
        _BURY._replace(
            motif=records.COVER,
            lesson=message(
                "You can still build on the card that you need to bank next. Covering it feels "
                "like undoing your own work, but it may be the only way to get a free place back."
            ),
            point=message("{Card} covers {host}, the next card for its foundation."),
            question=message("You want to bank {host}. What could it do for you first?"),
        ),
        StudyTheme(
            "run",
            records.TURN_OVER,
            title=message("Turning a run over"),
            lesson=message(
                "A run is a series of cards of one suit that lie on one another in order of rank. "
                "Moved one at a time, they land in the opposite order. So the whole run needs only "
                "one place to go, even if you must reverse it again later."
            ),
            point=message("{Card} goes on {host}, the very card that lay on it."),
            question=message("{Host} lies on {card}. What if {card} lay on {host} instead?"),
        ),
        StudyTheme(
            "majors",
            records.BURY_MAJOR,
            title=message("The end to bank the majors from"),
            lesson=message(
                "The majors can be banked from either end, so you can often do without one end for "
                "a while. It is tempting to dig for the major that is nearly uncovered, but you "
                "may do better to bury it."
            ),
            point=message(
                "{Card} goes on {host}, burying {concerned} deeper, although that major was within "
                "reach."
            ),
            question=message("Do you need {concerned} soon, or can you afford to bury it?"),
        ),
        StudyTheme(
            "hold",
            records.HOLD,
            title=message("Holding a card back"),
            lesson=message(
                "While the cell is in use, you cannot bank the other minors, but you can still "
                "build them. So it may pay not to bank a card, and to keep it for the next card of "
                "its suit to go on."
            ),
            point=_HOLD_POINT,
            question=_HOLD_QUESTION,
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
                "A pile that you empty is filled at once, so the only way to choose the card that "
                "fills it is to choose your moment. Empty it when the waste shows a card that has "
                "nowhere else to go."
            ),
            point=message("{Concerned} could be built, but waits in {place} while {card} moves."),
            question=message(
                "At some stage you can empty a pile by building {concerned}. Should you do it at "
                "once?"
            ),
            purpose=purposes.of_keeping,
        ),
        _BURY,
        StudyTheme(
            "hold",
            records.HOLD,
            title=message("Holding a card back"),
            lesson=message(
                "You need not bank a card as soon as you can. If it is the last card of a pile, "
                "another card fills the space at once. If it is on the waste, banking it changes "
                "which card fills the next space. Choose your moment."
            ),
            point=_HOLD_POINT,
            question=message(
                "If you bank {concerned} as soon as you can, which cards will fill the spaces?"
            ),
            purpose=purposes.of_keeping,
        ),
        StudyTheme(
            "space",
            records.UNBUILD,
            title=message("The space at the end"),
            lesson=message(
                "Once the stock and the waste are used up, a space is no longer filled for you, "
                "and takes the top card of any pile. You can then use spaces to separate cards "
                "that you built earlier."
            ),
            point=message(
                "{Card} is already built on {concerned}, but is moved off it into a space."
            ),
            question=_UNBUILD_QUESTION,
        ),
        StudyTheme(
            "pass",
            records.PASS,
            title=message("Passing up a build"),
            lesson=message(
                "Building a card from the waste always looks like progress. But it covers the card "
                "that it lands on, and the two cannot move on together."
            ),
            point=message(
                "{Concerned} could be built from the waste, but is left there while {card} moves."
            ),
            question=message("What would it cost you to build {concerned} from the waste?"),
            purpose=purposes.of_passing,
        ),
    ),
    "ali-baba": (
        StudyTheme(
            "space",
            records.QUIET,
            title=message("Which card gets the space"),
            lesson=message(
                "A space takes a card of any rank, but then it is gone. Look for the move that "
                "will win you a space back, and be wary of the one that lets you bank the most "
                "cards right away."
            ),
            point=message("{Card} takes a space, although that uncovers nothing to bank."),
            question=message(
                "It is tempting to move {concerned} to a space. Does another card need it more?"
            ),
        ),
        _BURY._replace(
            name="run",
            title=message("Moving a run as one"),
            lesson=message(
                "However long a run is, it needs only one place to go. So it can cost nothing to "
                "build over a card that you want: when the highest card of the run moves, the "
                "others go with it."
            ),
        ),
        _GO_BACK._replace(
            name="loan",
            title=message("Lending the space"),
            lesson=message(
                "A card in a space need not stay there. It may even go back to its old pile, once "
                "you have uncovered a card there to build it on. Then you can use the space again."
            ),
        ),
        StudyTheme(
            "bridge",
            records.BRIDGE,
            title=message("The stock as a bridge"),
            lesson=message(
                "A card in the stock is in nobody's way, so it seems a pity to move it. But once "
                "it is on a pile, you can build the next lower card of its suit on it."
            ),
            point=message("{Card} is built from the stock, burying {concerned} even deeper."),
            question=message("{Card} is safe in the stock. What could it do on a pile?"),
        ),
    ),
    "freecell": (
        StudyTheme(
            "hold",
            records.HOLD,
            title=message("Holding a card back"),
            lesson=message(
                "You cannot build on a card once it is banked. So before you bank one, look for "
                "the two cards that fit on it. If either is still in play, it may have nowhere "
                "else to go."
            ),
            point=_HOLD_POINT,
            question=_HOLD_QUESTION,
            purpose=purposes.of_keeping,
        ),
        _GO_BACK,
        StudyTheme(
            "rival",
            records.RIVAL,
            title=message("Two cards for one place"),
            lesson=message(
                "Two cards of the same rank and color fit on the same card, but only one can have "
                "the place. Before you give it to the first that you see, ask where the other one "
                "will go."
            ),
            point=message("{Card} goes on {host}, although {concerned} fits there too."),
            question=message("{Concerned} fits on {host}. Does another card need that place more?"),
        ),
        StudyTheme(
            "switch",
            records.SWITCH,
            title=message("Moving a card across"),
            lesson=message(
                "A card that is already built looks settled. But it fits just as well on the other "
                "card of that rank and color. Moving it across takes no cell, and lets you dig "
                "into the column that it leaves."
            ),
            point=message("{Card} is already built on {concerned}, but is moved across to {host}."),
            question=_UNBUILD_QUESTION,
            purpose=purposes.of_leaving,
        ),
        StudyTheme(
            "column",
            records.SETTLE,
            title=message("An empty column is more than a cell"),
            lesson=message(
                "An empty column is hard to win, so it seems wise to keep it, or to save it for a "
                "King. But you cannot build on a card in a cell. In a column, the same card makes "
                "a place for the next one down."
            ),
            point=message("{Card} takes an empty column, because a cell will not do."),
            question=message("What could {card} do in a column that it cannot do in a cell?"),
            purpose=purposes.of_hosting,
        ),
        StudyTheme(
            "run",
            records.UNBUILD,
            title=message("Breaking up a run"),
            lesson=message(
                "A run looks finished, and it seems a pity to undo it, or to move it except as a "
                "whole. But to reach what lies under it, you may have to send its cards their "
                "separate ways."
            ),
            point=message(
                "{Card} is already built on {concerned}, but is taken off it and parked."
            ),
            question=_UNBUILD_QUESTION,
            purpose=purposes.of_breaking_up,
        ),
        StudyTheme(
            "step",
            records.DETOUR,
            title=message("A stepping stone"),
            lesson=message(
                "A card that is ready to bank can still be built instead. That gets it out of the "
                "way just as well, and keeps it in play, so that you can build a lower card on it."
            ),
            point=message("{Card} could be banked, but is built on {host} instead."),
            question=message("{Card} can be banked as soon as it is free. Where else can it go?"),
            purpose=purposes.of_hosting,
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
