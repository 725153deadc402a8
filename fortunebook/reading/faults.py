"""What is wrong with typed deals and moves, as values. reading/fault_words.py fills them in."""

from enum import Enum, unique
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.reading.names import Suits
from fortunebook.table import Place


@unique
class Topic(Enum):
    """Each is a sentence. Its blanks are the fields of a fault, or are worked out from them."""

    # A line of a deal
    BAD_ID = "line {line}: {cause}"
    ID_OF_ANOTHER_GAME = "line {line}: {text} is a deal of {title}. Leave out --game."
    NOT_UNDERSTOOD = (
        "line {line}, {text!r:.40}, is not understood; if it is only a note, start it with #"
    )
    OUTSIDE_ANY_DEAL = "line {line}, {text!r:.40}, belongs to no deal"
    FAR_TOO_MUCH = "from line {line} on, there is far too much for one deal"
    GAME_IS_OPEN = "the cards leave the game open; add {game_options}"

    # Labels and piles
    MISSPELLED_LABEL = "line {line} has {text!r}; did you mean {meant}?"
    LABELS_SIDE_BY_SIDE = (
        "line {line} names {labels} side by side, so their cards cannot be told apart; "
        "give each a line, as in '{places[0]}: ...'"
    )
    UNKNOWN_HEADING = "line {line} has {text!r}, which no game here has"
    NO_SUCH_PLACE = "line {line} has the label {places[0]}, but {title} has no such place"
    PLACE_TWICE = "line {line} gives {place} a second time"
    UNCLEAR_PILES = (
        "{grouping}. {shapes} Split the {pile}s by | or by line ends, or give them row by row. "
        "In mid-game, label each {pile}, as in '3: 9S 8S'"
    )
    UNCLEAR_END = (
        "from line {line} on, it is not clear which cards are the piles; label those 'tableau:'"
    )
    NO_PILES = (
        "from line {line} on, all cards go to the {places[0]}, and none to the piles; label those "
        "'tableau:'"
    )
    UNKNOWN_LABEL = (
        "line {line}, {text!r:.40}, names no place, so the cards under it have none; label them "
        "with {other_places}, or leave the line out"
    )

    # A narrow table
    WIDTH_TWICE = "line {line} gives the width a second time"
    WIDTH_IS_NO_NUMBER = "line {line} has a width that is no whole number; write it like 'width: 4'"
    WIDTH_OUT_OF_RANGE = (
        "line {line} has the width {found}, but a narrow table has a width of {narrow_widths}; "
        "for the whole table, leave out the width"
    )
    PAST_THE_WIDTH = "line {line} has {pile} {places[0]}, but the width is {wanted}"
    WIDTH_DIFFERS = (
        "line {line} gives the width {wanted}, but the table is typed with {piles_found}. Give a "
        "{pile} to a line or split them by |, with - for an empty one; then label the other places"
    )

    # Cards
    NOT_A_CARD = "line {line} has {text!r:.30}, which is not a card here; write it like {cards[0]}"
    KNIGHT = "line {line} has a Knight ({text}), and Knights are not used; J is the Page"
    NUMBERED_COURT = (
        "line {line} has {text!r}, but tarot decks number courts differently; use J Q K"
    )
    FIFTH_SUIT = "line {line} has {text}, whose suit is not one of the four that the rest use"
    UNKNOWN_SUITS = "from line {line}: {text} are not suits; use letters, as in 7C 7S 7W 7P"
    ACE_ON_THE_TABLE = "line {line} has an Ace ({text}), but the Aces start on the foundations"
    TOO_MANY_TOPS = "line {line} has too many cards; give each foundation's top card only"
    TWICE = "{cards[0]} appears twice ({lines})"
    MANY_TIMES = "{cards[0]} appears {found} times ({lines})"
    ALSO_BANKED = "{cards[0]} is on {lines}, but the foundations have it too"
    ONE_MISSING = "{cards[0]} is missing"
    SEVERAL_MISSING = "{all_cards} are missing"
    PERHAPS_BANKED = "{all_cards} are missing; if they are banked, add a 'foundations:' line"
    UNSEEN_COUNT = "line {line} has {found} of ??, not {wanted}"

    # Remarks on a deal that was read
    SKIPPED = "line {line} is skipped: {text!r:.60}"
    GAME_IS_GUESSED = (
        "line {line}: the cards leave the game open, and are read as {title}. If that is wrong, "
        "add {game_options}."
    )
    TITLE_OF_ANOTHER_GAME = (
        "line {line}: the cards are read as {title}, although the title names another game."
    )

    # Positions that are refused, as more likely mistyped than meant
    OVERFULL = "{place} (line {line}) holds {cards_wanted}, not {found}"
    NEVER_BUILT = (
        "{place} (line {line}) has {cards[0]} on {cards[1]}, where it can have been neither dealt "
        "nor played in {title}; is it in the wrong place?"
    )

    # Positions that are solved as they stand, although no play could reach them
    PILE_TOO_LONG = "{place} has cards past those dealt that could not have been built"
    STOCK_TOO_LARGE = "{found} cards lie outside the piles, but the stock starts with {wanted}"
    PILES_UNFILLED = "empty piles would have been filled"

    # A line of moves
    NOT_A_MOVE = "{text!r:.60} is not a move"
    MOVE_WITHOUT_CARD = "a move needs a card"
    COLUMN_OR_MAJOR = "{text} could be a column or a major; a major is [{text}]"
    NOT_IN_THIS_DEAL = "{text} is not a card of this deal"
    UNKNOWN_WORD = "{text!r:.30} is no card or place; if it is only a note, start it with #"
    MISSPELLED_WORD = "{text!r:.30} is no card or place; did you mean {meant}?"
    BAD_ID_AMONG_MOVES = "{cause}"
    ID_OF_ANOTHER_DEAL = "it names the puzzle {text}, which is another deal"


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
