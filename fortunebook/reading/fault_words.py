"""The one place that puts faults in deals and moves into words."""

from fortunebook.cards import spell
from fortunebook.english import counted, listed
from fortunebook.games import GAMES
from fortunebook.games.referee import NARROW_WIDTHS
from fortunebook.lexicon.faults import Fault, Topic

_MOST_LINES = 6  # that are named for one card
_MOST_SIZES = 14

# The blanks are the fields of a fault, and what `_blanks` works out from them.
SENTENCES = {
    Topic.BAD_ID: "line {line}: {cause}",
    Topic.ID_OF_ANOTHER_GAME: "line {line}: {text} is a deal of {title}. Leave out --game.",
    Topic.NOT_UNDERSTOOD: (
        "line {line}, {text!r:.40}, is not understood; if it is only a note, start it with #"
    ),
    Topic.OUTSIDE_ANY_DEAL: "line {line}, {text!r:.40}, belongs to no deal",
    Topic.FAR_TOO_MUCH: "from line {line} on, there is far too much for one deal",
    Topic.GAME_IS_OPEN: "the cards leave the game open; add {game_options}",
    Topic.MISSPELLED_LABEL: "line {line} has {text!r}; did you mean {meant}?",
    Topic.LABELS_SIDE_BY_SIDE: (
        "line {line} names {labels} side by side, so their cards cannot be told apart; "
        "give each a line, as in '{places[0]}: ...'"
    ),
    Topic.UNKNOWN_HEADING: "line {line} has {text!r}, which no game here has",
    Topic.NO_SUCH_PLACE: "line {line} has the label {places[0]}, but {title} has no such place",
    Topic.PLACE_TWICE: "line {line} gives {place} a second time",
    Topic.UNCLEAR_COLUMNS: (
        "{grouping}. Give ten columns of seven cards, a column to a line or split by |, or seven "
        "rows of ten. In mid-game, label each column, as in '3: 7S 15 5W'"
    ),
    Topic.UNCLEAR_PILES: (
        "{grouping}. For {title}, give the {wanted} piles, then |, then the stock; or label them "
        "'tableau:' and 'stock:'. In mid-game, label each pile, as in '3: 9H 8H'"
    ),
    Topic.UNCLEAR_END: (
        "from line {line} on, it is not clear which cards are the piles; label those 'tableau:'"
    ),
    Topic.NO_PILES: (
        "from line {line} on, all cards go to the {places[0]}, and none to the piles; label those "
        "'tableau:'"
    ),
    Topic.UNKNOWN_LABEL: (
        "line {line}, {text!r:.40}, names no place, so the cards under it have none; label them "
        "with {other_places}, or leave the line out"
    ),
    Topic.WIDTH_TWICE: "line {line} gives the width a second time",
    Topic.WIDTH_IS_NO_NUMBER: (
        "line {line} has a width that is no whole number; write it like 'width: 4'"
    ),
    Topic.WIDTH_OUT_OF_RANGE: (
        "line {line} has the width {found}, but a narrow table has a width of "
        f"{NARROW_WIDTHS[0]} to {NARROW_WIDTHS[-1]}; for the whole table, leave out the width"
    ),
    Topic.PAST_THE_WIDTH: "line {line} has {pile} {places[0]}, but the width is {wanted}",
    Topic.WIDTH_DIFFERS: (
        "line {line} gives the width {wanted}, but the table is typed with {piles_found}. Give a "
        "{pile} to a line or split them by |, with - for an empty one; then label the other places"
    ),
    Topic.NOT_A_CARD: (
        "line {line} has {text!r:.30}, which is not a card here; write it like {cards[0]}"
    ),
    Topic.KNIGHT: "line {line} has a Knight ({text}), and Knights are not used; J is the Page",
    Topic.NUMBERED_COURT: (
        "line {line} has {text!r}, but tarot decks number courts differently; use J Q K"
    ),
    Topic.FIFTH_SUIT: "line {line} has {text}, whose suit is not one of the four that the rest use",
    Topic.UNKNOWN_SUITS: "from line {line}: {text} are not suits; use letters, as in 7C 7S 7W 7P",
    Topic.ACE_ON_THE_TABLE: (
        "line {line} has an Ace ({text}), but the Aces start on the foundations"
    ),
    Topic.TOO_MANY_TOPS: "line {line} has too many cards; give each foundation's top card only",
    Topic.TWICE: "{cards[0]} appears twice ({lines})",
    Topic.MANY_TIMES: "{cards[0]} appears {found} times ({lines})",
    Topic.ALSO_BANKED: "{cards[0]} is on {lines}, but the foundations have it too",
    Topic.ONE_MISSING: "{cards[0]} is missing",
    Topic.SEVERAL_MISSING: "{all_cards} are missing",
    Topic.PERHAPS_BANKED: "{all_cards} are missing; if they are banked, add a 'foundations:' line",
    Topic.UNSEEN_COUNT: "line {line} has {found} of ??, not {wanted}",
    Topic.SKIPPED: "line {line} is skipped: {text!r:.60}",
    Topic.GAME_IS_GUESSED: (
        "line {line}: the cards leave the game open, and are read as {title}. If that is wrong, "
        "add {game_options}."
    ),
    Topic.TITLE_OF_ANOTHER_GAME: (
        "line {line}: the cards are read as {title}, although the title names another game."
    ),
    Topic.OVERFULL: "{place} (line {line}) holds one card, not {found}",
    Topic.NEVER_BUILT: (
        "{place} (line {line}) has {cards[0]} on {cards[1]}, where it can have been neither dealt "
        "nor played; is it in the wrong place?"
    ),
    Topic.PILE_TOO_LONG: "{place} has cards past those dealt that could not have been built",
    Topic.STOCK_TOO_LARGE: (
        "{found} cards lie outside the piles, but the stock starts with {wanted}"
    ),
    Topic.PILES_UNFILLED: "empty piles would have been filled",
    Topic.NOT_A_MOVE: "{text!r:.60} is not a move",
    Topic.MOVE_WITHOUT_CARD: "a move needs a card",
    Topic.COLUMN_OR_MAJOR: "{text} could be a column or a major; a major is [{text}]",
    Topic.NOT_IN_THIS_DEAL: "{text} is not a card of this deal",
    Topic.UNKNOWN_WORD: "{text!r:.30} is no card or place; if it is only a note, start it with #",
    Topic.MISSPELLED_WORD: "{text!r:.30} is no card or place; did you mean {meant}?",
    Topic.BAD_ID_AMONG_MOVES: "{cause}",
    Topic.ID_OF_ANOTHER_DEAL: "it names the puzzle {text}, which is another deal",
}

# These concern a deal as a whole, so they have a line only if the deal is typed on one.
_OF_A_WHOLE_DEAL = (
    Topic.GAME_IS_OPEN,
    Topic.ONE_MISSING,
    Topic.SEVERAL_MISSING,
    Topic.PERHAPS_BANKED,
)


def in_words(fault: Fault) -> str:
    """A sentence with no capital, to stand in a list or to follow a colon."""
    sentence = SENTENCES[fault.topic].format_map(_blanks(fault))
    if fault.topic in _OF_A_WHOLE_DEAL and fault.line is not None:
        return f"line {fault.line}: {sentence}"
    return sentence


def as_sentence(fault: Fault) -> str:
    """The same words with a full stop, unless they end in a mark of their own."""
    if SENTENCES[fault.topic].endswith((".", "?", "{cause}")):
        return in_words(fault)
    return f"{in_words(fault)}."


def move_in_words(fault: Fault) -> str:
    """The fault of a move, with its line in a file of moves."""
    return f"line {fault.line} is not understood: {in_words(fault)}"


def _blanks(fault: Fault) -> dict[str, object]:
    spelling = fault.suits.spell if fault.suits else spell
    cards = [spelling(card) for card in fault.cards]
    blanks: dict[str, object] = fault._asdict()
    blanks["cards"] = cards
    blanks["all_cards"] = " ".join(cards)
    blanks["game_options"] = " or ".join(f"--game {name}" for name in fault.games)
    if fault.lines:
        blanks["lines"] = _lines(fault.lines)
    if fault.places:
        blanks["labels"] = listed(fault.places)
    if fault.sizes:
        blanks["grouping"] = _grouping(fault)
    if fault.game:
        game = GAMES[fault.game]
        pile = game.tableau_word
        blanks["title"] = game.title
        blanks["pile"] = pile
        blanks["other_places"] = listed((f"'{place}:'" for place in game.other_places), "or")
        if fault.found is not None:
            blanks["piles_found"] = counted(fault.found, pile, f"{pile}s")
        if fault.places:
            blanks["place"] = game.place_name(fault.places[0])
    return blanks


def _lines(numbers: tuple[int, ...]) -> str:
    different = [str(number) for number in dict.fromkeys(numbers)]
    if len(different) == 1:
        return f"line {different[0]}"
    return f"lines {listed(different[:_MOST_LINES])}"


def _grouping(fault: Fault) -> str:
    if len(fault.sizes) == 1:
        return f"line {fault.line} has {fault.sizes[0]} cards in one run, which is ambiguous"
    shown = [str(size) for size in fault.sizes[:_MOST_SIZES]]
    if len(fault.sizes) > _MOST_SIZES:
        shown.append("...")
    return f"from line {fault.line}, the cards come in groups of {', '.join(shown)}"
