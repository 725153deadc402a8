"""The words of an answer, on a page or in the terminal.

People copy answers back to us with all that stands around the steps. So whatever prints these
messages, and the reader of moves, both take them from here. Books stay in use for years: the
answers in tests/data/answers must still read after any rewording.
"""

import functools
import re

from fortunebook.language import PART, Language, message, say
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Place

ARROW = "->"
PRINTED_ARROW = "→"  # what a page's arrow is copied as
RANGE_DASH = "–"

# The clauses of a step. A move has no words: "7C 3 -> 5".

# Translators: a clause of a step, as in "turn 6S 9C". No two clauses may read alike, and none may
# have a semicolon. Their cards are drawn bare, and take no form.
TURN_CARDS = message("turn {cards}")
# Translators: a clause of a step, as in "fill 4 with KH (stock)".
FILL_PILE = message("fill {pile} with {card}")
# Translators: a clause of a step, as in "bank 2P–6P, 4C".
BANK_CARDS = message("bank {cards}")
# Translators: a clause of a step.
BANK_THE_REST = message("bank the rest")
# Translators: a clause of a step. Bank all that is left, with this major last of the majors.
BANK_THE_REST_AND_LAST = message("bank the rest, {card} last")
# Translators: a clause of a step, as in "keep 5H". These cards must not be banked yet.
KEEP_CARDS = message("keep {cards}")
CLAUSES = (TURN_CARDS, FILL_PILE, BANK_CARDS, BANK_THE_REST, BANK_THE_REST_AND_LAST, KEEP_CARDS)

SHORT_NAMES = {
    # Translators: this and the next three name places in a diagram, and in a step: "7C 3 → cell".
    CELL: message("cell"),
    CENTER: message("center"),
    STOCK: message("stock"),
    WASTE: message("waste"),
}
CELLS = message("cells")  # over several in a diagram

# The headings of phases

PHASE_MARK = "·"  # between the letter of a phase and its heading
# Translators: heads some steps of an answer. The place is a column or a pile.
EMPTY_A_PILE = message("Empty {place}")
# Translators: heads some steps of an answer. Both places are columns.
EMPTY_TWO_PILES = message("Empty {first}, then {place}")
# Translators: heads some steps of an answer.
CLEAR_THE_CELLS = message("Clear the cells")
# Translators: heads some steps of an answer. The place is the stock.
USE_UP = message("Use up {place}")
# Translators: heads some steps of an answer. The place is the waste or the center.
CLEAR = message("Clear {place}")
BANK_AS_FAR_AS = message("Bank as far as {card}")
DIG_OUT = message("Dig out {card}")
DIG_OUT_AND_WIN = message("Dig out {card} and win")
# Translators: heads the last steps of an answer.
FINISH = message("Finish")
# Translators: follows the letter of a long phase, after a diagram.
PHASE_CONTINUED = message("continued")
PHASES = (
    EMPTY_A_PILE,
    EMPTY_TWO_PILES,
    USE_UP,
    CLEAR,
    CLEAR_THE_CELLS,
    BANK_AS_FAR_AS,
    DIG_OUT,
    DIG_OUT_AND_WIN,
    FINISH,
    PHASE_CONTINUED,
)

# Around the steps of a book

ANSWERS = message("Answers")  # the chapter, and so its running head
ANSWER = message("Answer {number}")
ANSWER_CONTINUED = message("Answer {number}, continued")
# Translators: the answer to a study's twin.
ANSWER_OF_TWIN = message("Answer {number} (b)")
ANSWER_OF_TWIN_CONTINUED = message("Answer {number} (b), continued")
HEADINGS = (ANSWER, ANSWER_CONTINUED, ANSWER_OF_TWIN, ANSWER_OF_TWIN_CONTINUED)
GOES_ON = message("This answer continues on the next page.")
PUZZLE_ON_PAGE = message("puzzle on page {page}")
# Translators: heads a small diagram of the table.
AFTER_STEP = message("After step {number}")
# Translators: in that diagram. These are the top cards of the foundations.
BANKED = message("banked: {cards}")
# Translators: under that diagram. The name is "waste" or "stock".
FROM_THE_TOP = message("{name}, from the top: {cards}")
# Translators: under that diagram, as in "stock: 7C 9H".
CARDS_AT = message("{name}: {cards}")
# Translators: this and the next head the annotated example.
HOW_TO_READ = message("How to read the steps")
HOW_TO_READ_A_GAME = message("How to read the steps of {game}")
# Translators: starts a note on the step on which the game turns.
CRUX = message("Crux:")
YOUR_FORTUNE = message("Your fortune: *{fortune}*")
ALL_BANKED = message("All banked.")
# Translators: starts what a study's answer says of the move that it turns on.
POINT = message("Point:")
# Translators: this and the next head a small diagram in a study's answer.
BEFORE_STEP = message("Before step {number}")
DURING_STEP = message("During step {number}")
# Translators: the one first move that wins a study, as in "Key: KS to the cell!"
KEY = message("Key: {Move}!")
# Translators: starts the list of the first moves that lose a study.
TRIES = message("Tries:")

# Around the steps in the terminal, which has only English

WINNABLE = "winnable"
UNWINNABLE = "unwinnable"
UNKNOWN = "unknown"
UNSEEN = "??"  # a card that lies face down
STOCK_IS_UNSEEN = "since the stock is unseen"  # in the verdict before advice
FORTUNE_IS = "Your fortune is"
NEXT = "Next"  # each of these three stands before a colon and a move
HINT = "Hint"
ADVICE = "Advice"
MOVES_IN = "# Moves in"  # heads a game that `play` saves

_FULL_STOP = re.compile(r"[.!?。][\W_]*$")  # and any quotation marks or markup after it


def short_name(place: Place) -> str:
    """A place as a step or a diagram prints it: "3", "cell"."""
    return say(SHORT_NAMES[place]) if place in SHORT_NAMES else place


@functools.cache
def pieces(text: str, language: Language) -> tuple[tuple[str, str], ...]:
    """A message in the order of its translation: some words, and the name of the part after them.

    No part follows the last words, and so their name is empty.
    """
    translation = language.catalog.gettext(text)
    found = []
    start = 0
    for part in PART.finditer(translation):
        found.append((translation[start : part.start()], part["name"].lower()))
        start = part.end()
    return (*found, (translation[start:], ""))


def has_full_stop(text: str) -> bool:
    return bool(_FULL_STOP.search(text))
