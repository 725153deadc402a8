"""What is wrong with typed deals and moves, as values. reading/fault_words.py words them."""

from enum import Enum, auto
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.lexicon.names import Suits
from fortunebook.table import Place


class Topic(Enum):
    # A line of a deal
    BAD_ID = auto()
    ID_OF_ANOTHER_GAME = auto()
    NOT_UNDERSTOOD = auto()
    OUTSIDE_ANY_DEAL = auto()
    FAR_TOO_MUCH = auto()
    GAME_IS_OPEN = auto()

    # Labels and piles
    MISSPELLED_LABEL = auto()
    LABELS_SIDE_BY_SIDE = auto()
    UNKNOWN_HEADING = auto()
    NO_SUCH_PLACE = auto()
    PLACE_TWICE = auto()
    UNCLEAR_COLUMNS = auto()
    UNCLEAR_PILES = auto()
    UNCLEAR_END = auto()
    NO_PILES = auto()
    UNKNOWN_LABEL = auto()

    # A narrow table
    WIDTH_TWICE = auto()
    WIDTH_IS_NO_NUMBER = auto()
    WIDTH_OUT_OF_RANGE = auto()
    PAST_THE_WIDTH = auto()
    WIDTH_DIFFERS = auto()

    # Cards
    NOT_A_CARD = auto()
    KNIGHT = auto()
    NUMBERED_COURT = auto()
    FIFTH_SUIT = auto()
    UNKNOWN_SUITS = auto()
    ACE_ON_THE_TABLE = auto()
    TOO_MANY_TOPS = auto()
    TWICE = auto()
    MANY_TIMES = auto()
    ALSO_BANKED = auto()
    ONE_MISSING = auto()
    SEVERAL_MISSING = auto()
    PERHAPS_BANKED = auto()
    UNSEEN_COUNT = auto()

    # Remarks on a deal that was read
    SKIPPED = auto()
    GAME_IS_GUESSED = auto()
    TITLE_OF_ANOTHER_GAME = auto()

    # Positions that are refused, as more likely mistyped than meant
    OVERFULL = auto()
    NEVER_BUILT = auto()

    # Positions that are solved as they stand, although no play could reach them
    PILE_TOO_LONG = auto()
    STOCK_TOO_LARGE = auto()
    PILES_UNFILLED = auto()

    # A line of moves
    NOT_A_MOVE = auto()
    MOVE_WITHOUT_CARD = auto()
    COLUMN_OR_MAJOR = auto()
    NOT_IN_THIS_DEAL = auto()
    UNKNOWN_WORD = auto()
    MISSPELLED_WORD = auto()
    BAD_ID_AMONG_MOVES = auto()
    ID_OF_ANOTHER_DEAL = auto()


class Fault(NamedTuple):
    """A topic, with those facts that its sentence needs."""

    topic: Topic
    line: int | None = None
    text: str = ""  # as it was typed
    meant: str = ""  # the word that it is a typo for
    game: str | None = None  # by name
    games: tuple[str, ...] = ()  # to choose from
    cards: tuple[Card, ...] = ()
    suits: Suits | None = None  # to spell the cards in
    places: tuple[Place, ...] = ()
    lines: tuple[int, ...] = ()  # on which a card stands
    found: int | None = None  # a count, and what it should have been
    wanted: int | None = None
    sizes: tuple[int, ...] = ()  # of the groups that the cards come in
    cause: InputError | None = None  # why an ID was refused


class Unreadable(Exception):
    """All that is wrong with one deal, or with one line of moves."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults
