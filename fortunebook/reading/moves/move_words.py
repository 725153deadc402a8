"""The English words of moves, as players write them.

Those of an English book are among them, and stay so if a book is ever reworded.
"""

import re

from fortunebook.games.answers.answer_words import ARROW
from fortunebook.reading import names, typos
from fortunebook.reading.labels import PLACE_WORDS

BANK = ("bank", "banks", "banked")
TURN = ("turn", "turns", "turned", "draw", "drew", "flip", "flipped")
FILL = ("fill", "filled")
KEEP = ("keep", "kept")  # in a game whose answers say so
VERBS = (*BANK, *TURN, *FILL)
MOVE = ("move", "moved", "put", "play", "played", "place", "placed", "goes")  # these add nothing
NOT_READ = ("undo", "restart", "deal", "next")  # a line that starts so is a move, but none of ours

TO = (ARROW, "to", "into", "in")
# A card that covers another is drawn lower on the page, so players say both over and under.
ON = ("on", "onto", "upon", "atop", "over", "under", "below", "beneath")
UNTIL = ("until", "till", "through", "thru")
DIRECTIONS = ("up", "down")  # bank up to 7S
UP = ("up", "off", "out", "home", "banked", "foundation")  # 7C up
THE_REST = ("rest", "all", "everything")
LAST = ("last",)
FILLERS = (*MOVE, "a", "an", "the", "and", "from", "of", "with", "top", "card", "step")

EMPTY = ("empty", "free", "open", "vacant", "blank", "new")  # to an empty pile
SPACE = ("space", "spaces", "hole", "slot", "spot")
GAP = "gap"  # the center where there is one, and otherwise a space

ANY_OF_A_SUIT = re.compile("a [a-z]{3,}")  # "a heart" is not the Ace
PLURAL_RANKS = {plural: names.RANKS[rank] for plural, rank in names.RANK_OF_PLURAL.items()}

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)}
COUNTS |= {"once": 1, "twice": 2, "thrice": 3}
COUNTED = ("x", "time", "times", "cards", "more", "again", "over", "up")  # turn over 3 more cards


def meant(word: str) -> str | None:
    """The verb or the place that this is a typo for."""
    return typos.meant(word, [*VERBS, *PLACE_WORDS])
