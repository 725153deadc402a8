"""The words that players use in their moves, beyond those that we print."""

from fortunebook.lexicon import answer_words, names
from fortunebook.lexicon.answer_words import ARROW, wordings
from fortunebook.table import CENTER


def _words_of(*printed: str) -> list[str]:
    wordings_in_turn = (wording for each in printed for wording in wordings(each))
    return [word for wording in wordings_in_turn for word in wording.lower().split()]


BANK = (*wordings(answer_words.BANK), "banks", "banked")
TURN = (*wordings(answer_words.TURN), "turns", "turned", "draw", "drew", "flip", "flipped")
FILL = (*wordings(answer_words.FILL), "filled")
VERBS = (*BANK, *TURN, *FILL)
MOVE = ("move", "moved", "put", "play", "played", "place", "placed", "goes")  # these add nothing
NOT_READ = ("undo", "restart", "deal", "next")  # a line that starts so is a move, but none of ours

TO = (ARROW, *wordings(answer_words.TO), "into", "in")
# A card that covers another is drawn lower on the page, so players say both over and under.
ON = ("on", "onto", "upon", "atop", "over", "under", "below", "beneath")
UNTIL = ("until", "till", "through", "thru")
DIRECTIONS = ("up", "down")  # bank up to 7S
UP = ("up", "off", "out", "home", "banked", "foundation")  # 7C up
THE_REST = (*(each.split()[-1] for each in wordings(answer_words.THE_REST)), "all", "everything")
LAST = wordings(answer_words.LAST)
FILLERS = (
    *_words_of(answer_words.WITH, answer_words.THE_REST),
    *MOVE,
    *("a", "an", "the", "and", "from", "of", "top", "card", "step"),
)

EMPTY = ("empty", "free", "open", "vacant", "blank", "new")  # to an empty pile
SPACE = ("space", "spaces", "hole", "slot", "spot")
GAP = "gap"  # the center where there is one, and otherwise a space
NAMED_SPACES = (CENTER,)  # what "a space" may mean besides the numbered places

PLURAL_RANKS = {plural: names.RANKS[rank] for plural, rank in names.RANK_OF_PLURAL.items()}

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)}
COUNTS |= {"once": 1, "twice": 2, "thrice": 3}
COUNTED = ("x", "time", "times", "cards", "more", "again", "over", "up")  # turn over 3 more cards
