"""The fixed words of an answer, on a page or in the terminal.

People copy answers back to us with all that stands around the steps. So whatever prints these
words, and the reader of moves, both take them from here. Books stay in use for years: after
rewording one of them, keep the old wording in `FORMERLY`.
"""

# In a step, in lower case. The three verbs, TO and LAST are one word each.
BANK = "bank"
TURN = "turn"
FILL = "fill"
WITH = "with"  # fill 4 with KH
TO = "to"  # bank to 7S [5]
THE_REST = "the rest"  # bank the rest
LAST = "last"  # bank the rest, [17] last
ARROW = "->"
PRINTED_ARROW = "→"  # what a page's arrow is copied as

# Around the steps of a book
ANSWERS = "Answers"  # the chapter, and so its running head
ANSWER = "Answer"  # Answer 12
PUZZLE_ON_PAGE = "puzzle on page"
PHASE_MARK = "·"  # between the letter of a phase and its heading
AND = "and"  # joins the two aims of such a heading, and is one word
AFTER_STEP = "After step"  # heads a checkpoint
CRUX = "Crux"  # before a colon and a note, under the step on which the game turns
YOUR_FORTUNE = "Your fortune"
ALL_BANKED = "All banked"
KEY = "Key"  # each of these two stands before a colon, in the answer to a study
TRIES = "Tries"

# Around the steps in the terminal
WINNABLE = "winnable"
UNWINNABLE = "unwinnable"
UNKNOWN = "unknown"
UNSEEN = "??"  # a card that lies face down
STOCK_IS_UNSEEN = "since the stock is unseen"  # in the verdict before advice
NEXT = "Next"  # each of these three stands before a colon and a move
HINT = "Hint"
ADVICE = "Advice"
MOVES_IN = "# Moves in"  # heads a game that `play` saves

FORMERLY: dict[str, tuple[str, ...]] = {}
"""For a wording above, those that earlier releases printed in its place."""


def wordings(printed: str) -> tuple[str, ...]:
    """All that a reader must take for one of the wordings above."""
    return (printed, *FORMERLY.get(printed, ()))


def ends_a_sentence(text: str) -> bool:
    """The first line of a note that does so is its last."""
    return text.rstrip().rstrip(")”’\"'*_").endswith((".", "!", "?"))
