"""Reads the rules out of a guide's English, as facts such as `{"build_ranks": {1}, "piles": 12}`.

Every sentence must fit one of the forms here, or be listed in data/not-rules.txt.
"""

import functools
import re

from fortunebook.cards import ACE, CARDS, KING, TAG
from fortunebook.games.content import Figure, Grid
from tests.helpers.support import DATA

NOT_RULES = frozenset((DATA / "not-rules.txt").read_text("utf-8").splitlines())


class Misprint(AssertionError):
    """A sentence is not understood, or contradicts another."""


# The blanks of the forms. Each is a pattern, and what its words mean.


def _choice(meanings):
    return "|".join(map(re.escape, meanings)), meanings.get


def _cards(text):
    return tuple(CARDS[name] for name in TAG.findall(text))


def _example(text):
    """ "{7H} with {6H} on it goes on {8H}" gives the cards that move, and their hosts."""
    moved, _, hosts = text.rpartition(" on ")
    return _cards(moved), set(_cards(hosts))


def _letters(text):
    """ "heaps e–j" gives efghj."""
    alphabet = "abcdefghjkmnopqrstuvwxyz"
    span = text.split()[-1]
    return alphabet[alphabet.index(span[0]) : alphabet.index(span[-1]) + 1]


_WORDS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_NUMBERS = {word: number for number, word in enumerate(_WORDS)}
_NUMBERS |= {str(number): number for number in range(200)}
_CARD = r"\{\w+\}"
_BY_KIND = [
    (
        "piles height dealt stock_size foundations deck_size suit_count left_of_center "
        "right_of_center grid_rows grid_columns ranks_dealt minor_count major_count "
        "cells tall_piles short_height last_heap",
        _choice(_NUMBERS),
    ),
    (
        "bank_way low_way high_way",
        _choice({"up": 1, "upward": 1, "down": -1, "downward": -1}),
    ),
    ("bank_first bank_last", _choice({"Ace": ACE, "Queen": KING - 1, "King": KING})),
    (
        "build_suit bank_suit run_suit",
        _choice(
            dict.fromkeys(["its own suit", "the same suit", "its suit", "one suit", "suit"], "same")
            | dict.fromkeys(["the other color", "alternating colors"], "other color")
            | {"any suit": "any"}
        ),
    ),
    (
        "fill_first fill_second turn_from turn_to",
        _choice({"waste": "waste", "stock": "stock"}),
    ),
    (
        "low_start high_start lowest_major highest_major addressed",
        (_CARD, lambda tag: CARDS[tag[1:-1]]),
    ),
    (
        "example other_example",
        (rf"{_CARD}( with {_CARD} on it)?( goes)? on {_CARD}( or {_CARD})?", _example),
    ),
    ("red_suits black_suits", (r"\{\w\} and \{\w\}", lambda tags: "".join(TAG.findall(tags)))),
    ("run_before run_after", (rf"{_CARD}( {_CARD})+", _cards)),
    ("pile_rows stock_rows", (r"heaps? [a-z](–[a-z])?", _letters)),
]
_BLANKS = {name: blank for names, blank in _BY_KIND for name in names.split()} | {
    "build_ranks": _choice(
        {"higher": {1}, "lower": {-1}, "higher or lower": {1, -1}, "up or down": {1, -1}}
        | {"up": {1}, "down": {-1}}
    ),
    "run_way": _choice({"lower": -1, "higher": 1}),
    "runs": _choice({"card": False, "card or run": True, "card or a run": True}),
    "other_source": _choice(
        {
            "the top card of the waste": "top of waste",
            "the top card of the stock": "top of stock",
            "any card of the stock": "any of stock",
        }
    ),
    "banking": _choice({"optional": "choice", "compulsory": "compulsory"}),
    "cell_blocks": _choice(
        {"minor": "minors", "minors": "minors", "major": "majors", "majors": "majors"}
    ),
    "cell_allows": _choice(
        {"Majors": "majors", "majors": "majors", "Minors": "minors", "minors": "minors"}
    ),
    "fortune": _choice({"last": "last major", "first": "first major"}),
    "decks": _choice({"an ordinary deck": 1, "two ordinary decks": 2}),
    "skipped_rows": (r"[a-z]( or [a-z])?", lambda words: words.replace(" or ", "")),
    "last_row": (r"[a-z]", str),
    "address": (r"[a-z]\d+", str),
    "suits": (r"\{\w\}( \{\w\})+", lambda tags: "".join(TAG.findall(tags))),
    "title": (r"[A-Z][\w ]+", str),
    "rules": (r"\w+", str.lower),
}

_FORMS = []


def form(text, **implied):
    """A sentence with `<blanks>`. It states what is in them, and the `implied` facts."""

    def pattern(blank):
        return f"(?P<{blank[1]}>{_BLANKS[blank[1]][0]})"

    _FORMS.append((re.compile(re.sub(r"<(\w+)>", pattern, re.escape(text))), implied))


# The cards

form("<title> is played with <decks>.")
form("Use <decks>.")
form("Use <decks> of <deck_size> cards, without jokers.")
form("Use <decks> of <minor_count> cards, without its jokers.")
form("Take out the four Knights, which leaves <deck_size> cards.")
form("Use <decks> of <minor_count> cards and the <major_count> cut-out majors.")
form("Use <decks> of <minor_count> cards, and <major_count> spare cards numbered 0 to 21.")
form("For the majors, write the numbers 0 to 21 on <major_count> spare cards.")
form(
    "Cut out the <major_count> majors at the back of this book, and paste them onto spare cards or "
    "slip them into sleeves."
)
form("The red suits are <red_suits>, and the black suits are <black_suits>.")
form("Aces are low.", lowest_rank=ACE)
form("Each suit is ranked A, 2 to 10, J, Q, K.", lowest_rank=ACE)
form("The minors come in <suit_count> suits: <suits>.")
form(
    "The minors come in <suit_count> suits: {C}\xa0cups, {S}\xa0swords, {W}\xa0wands and "
    "{P}\xa0pentacles.",
    suits="CSWP",
)
form(
    "The majors are numbered <lowest_major> to <highest_major>, and count as a fifth suit.",
    suit_count=4,
)
form(
    "Each suit has two lines in the table: use the upper for one deck, the lower for the other.",
    decks=2,
)
form("When you can play either of the two, play the one that uncovers more.", decks=2)

# The table

form(
    "The Aces start the <foundations> minor foundations, and the two major foundations start "
    "empty.",
    aces_up=True,
)
form("The waste, beside it, starts empty.", has_waste=True)
form("The Aces start the <foundations> foundations.", aces_up=True)
form("The <foundations> foundations start empty, and each must begin with an Ace.", aces_up=False)
form("Treat the Aces like any other card: the foundations start empty.", aces_up=False)
form("Put the Ace aside, face up, as a foundation.", aces_up=True)
form("Put the Aces aside, face up, as the foundations.", aces_up=True)
form("The Aces start the foundations.", aces_up=True)
form(
    "The other <dealt> cards lie face up in <piles> columns, with a gap in the middle called the "
    "center."
)
form("Sort the cards into <height> face-up heaps of <piles>, by the letter in each address.")
form("Suppose that the set-up table gives <addressed> the address <address>.")
form("Leave a gap, the center, between columns <left_of_center> and <right_of_center>.")
form("Repeat with heaps b to <last_row>.")
form("Check that row <last_row> matches the diagram.")
form(
    "All <dealt> cards lie face up in <piles> columns: <height> in each of the first <tall_piles>, "
    "and <short_height> in each of the others."
)
form("The <foundations> foundations, above them on the right, start empty.", aces_up=False)
form("The foundations start empty.", aces_up=False)
form("You have <cells> cell, which is a place for one card.")
form("You have <cells> cells, each a place for one card.")
form("FreeCell usually has cells to park cards in, but here you have none.", cells=0)
form("Sort the cards into <height> face-up heaps, by the letter in each address.")
form("Heap <last_row> gets <last_heap> cards, and each of the others gets <piles>.")
form("There are <piles> piles of <height> card each.")
form("There are <piles> piles of <height> cards each.")
form(
    "The other <stock_size> cards lie face down as the stock.",
    has_waste=True,
)
form(
    "The other <stock_size> cards lie face up as the stock, and you may play them in any order.",
    has_waste=False,
    other_source="any of stock",
)
form("Sort the cards by suit into <suit_count> face-up heaps.")
form(
    "Make room for <piles> piles, and for a grid of <grid_rows> rows of <grid_columns>, as in the "
    "picture."
)
form("Deal the other <ranks_dealt> cards face down to the places on that line, from left to right.")
form("Turn the <piles> piles face up.")
form("Lay out <pile_rows> in that order: each makes one row of the piles.")
form("Lay out <pile_rows>.", height=1)
form("There is no heap <skipped_rows>.")
form("Spread the cards of <stock_rows> face up, side by side: that is the stock.", has_waste=False)
form("Its order does not matter, so you may ignore the numbers in its addresses.", has_waste=False)
form("Make the stock from <stock_rows>, in alphabetical order.", has_waste=True)
form("Spread the stock face up, as drawn.", has_waste=False)
form("Lay out the piles and the stock face up, as drawn.", has_waste=False)
form(
    "Stack the stock and the waste face up, each with the first card of its list on top.",
    has_waste=True,
)
form(
    "A narrow table has only the columns that are drawn: you may not start any others.",
    narrow="no other places",
)
form(
    "A narrow table has only the piles that are drawn: you may not start any others.",
    narrow="no other places",
)
form("It still has the center and the cell.", narrow_keeps=("center", "cell"))

# The cards that may move

form(
    "Move one card at a time: the top card of a column, or the card in the center or the cell.",
    runs=False,
    other_source="center and cell",
)
form(
    "Move one card at a time: the top card of a column, or a card in a cell.",
    runs=False,
    other_source="any cell",
)
form("Move one card at a time: the top card of a column.", runs=False, other_source=None)
form("It moves one card at a time, so it needs empty places to pass through.", runs=False)
form("Cards always move one at a time, even when one is built on another.", runs=False)
form("You may play the top card of a pile, or <other_source>.")
form("You may play the top card of a pile, a run (see below), or <other_source>.", runs=True)
form(
    "A pile's top card is the one with no card on it, drawn lowest on the page.",
    top_is_drawn="last",
)
form(
    "A column's top card is the one with no card on it, drawn lowest on the page.",
    top_is_drawn="last",
)
form(
    "A run such as <run_before> moves one card at a time, and so arrives as <run_after>.",
    runs=False,
)
form("Moving a run reverses it.", runs=False)
form("Moving it again restores the order.", runs=False)
form("Two cards never move together.", runs=False)
form("The cards go one at a time, so <run_before> arrives as <run_after>.", runs=False)
form(
    "A run is a series of cards of <run_suit> at the top of a pile, each one rank <run_way> than "
    "the card under it."
)
form(
    "A run is a series of cards of <run_suit> at the top of a column, each one rank <run_way> than "
    "the card under it."
)
form("When you move any card of a run, the cards on it go too: <other_example>.", runs=True)

# Building, and empty places

form("Build it on a top card of <build_suit> that is one rank <build_ranks>.")
form("Build a card on a pile whose top card is of <build_suit> and one rank <build_ranks>.")
form("Build it on a column whose top card is of <build_suit> and one rank <build_ranks>.")
form("For example, <example>.")
form("For example, <example>, and <other_example>.")
form("Ranks do not wrap around.", wraps=False)
_FREE_PLACES = {"empty_takes_a_card": True, "free_places": ("center", "cell")}
form(
    "Park it in a free place: an empty column, the empty center or the empty cell.", **_FREE_PLACES
)
form(
    "The cell holds one card, laid sideways across the minor foundations, and nothing is built on "
    "it.",
    cell="one card",
)
form("Park it in an empty cell or an empty column.", free_places=("cell",))
form("Either takes any card.", empty_takes_a_card=True)
form("Park it in an empty column, which takes any card.", empty_takes_a_card=True)
form("The center holds one card, and nothing is built on it.", center="one card")
form(
    "The center and the cell, drawn to the right of the columns, hold one card each, and nothing "
    "is built on them.",
    center="one card",
    cell="one card",
)
form("The center is an extra column.", center="column")
form("The center is an extra column: you may build on it like any other.", center="column")
form(
    "It takes any <runs> that you can play, and you may leave it empty.",
    empty_takes_a_card=True,
    has_fills=False,
)
form("When both are used up, a space takes the top <runs> of any pile.", empty_takes_a_card=True)

# Turning and filling

form(
    "Turn a card by moving it from the top of the <turn_from> to the <turn_to>, where it lies face "
    "up."
)
form("You go through the stock only once.", redeal=False, has_waste=True)
form(
    "You must fill it at once with the top card of the <fill_first> or, if the waste is empty, of "
    "the <fill_second>.",
    has_fills=True,
)
form("The top card of the <fill_first> will fill it.", has_fills=True)
form("You may turn even when you have other moves.", turns_freely=True)
form("Look before you empty a pile.", has_fills=True)

# Banking

form("A banked card never comes back.", banked_stays=True)
form("Banking is <banking>, but a banked card never comes back.", banked_stays=True)
form(
    "Each minor foundation takes <bank_suit>, in order from the <bank_first> <bank_way> to the "
    "<bank_last>."
)
form(
    "Each foundation takes <bank_suit>, in order from the <bank_first> <bank_way> to the "
    "<bank_last>."
)
form(
    "The majors go <low_way> from <low_start> on the left foundation and <high_way> from "
    "<high_start> on the right, until they meet."
)
form("Hold it back while you bank the lower majors <low_way> and the higher ones <high_way>.")
form("Any card in the cell, even a major, stops you from banking <cell_blocks>.")
form("Until it leaves, it blocks the <cell_blocks>.")
form("You may still bank <cell_allows>, and the card in the cell itself.", cell_banks_its_own=True)
form("Minors may still be banked after it.", minors_may_follow=True)
form("Banking is <banking>.")
form("Before each move, bank every card that can be banked.", banking="compulsory")
form(
    "Now and then it pays to keep a card such as {5C}, so that {6C} can be built on it while the "
    "cell is in use.",
    banking="choice",
)
form("Banking is <banking>, though it is nearly always right to bank a card at once.")
form(
    "Banking is <banking>, though it is nearly always right to bank a minor at once.",
    goal_binds=True,
)

# Winning, and par

form("You win when every card is banked.", win="all banked")
form(
    "Lay it on the spot marked “fortune”, which takes no other card"
    ", and look up its meaning at the back of the book.",
    has_fortune_spot=True,
)
form("The <fortune> major that you bank is your fortune.")
form(
    "If a puzzle names a fortune, you win only if that major is the last one banked.",
    goal_binds=True,
)
form("Par is the number of moves in the shortest win that our program found.", par_is_proven=False)
form("You may be able to beat par.", par_is_proven=False)
form("Par is the fewest moves in which a puzzle can be won.", par_is_proven=True)
form("A par marked shortest win cannot be beaten.", marked_par_is_proven=True)
form(
    "Each card that you move counts as one move, but banking does not count.",
    par_counts={"build"},
    runs=False,
)
form("A move counts only if it puts a <runs> on a pile.", par_counts={"build", "fill"})
form(
    "A move counts only if it puts a <runs> on a pile, but filling a space from the waste or the "
    "stock does not count.",
    par_counts={"build"},
    has_fills=True,
)
form("<rules> rules")

_RULE_SET = re.compile(r"Under (\w+) rules:|(Tabletop|Zachtronics) rules\.")


def sentences(part):
    """Those of a paragraph, a list or a figure's caption, with no bold."""
    if isinstance(part, Grid):
        return []
    if isinstance(part, Figure):
        part = part.caption
    paragraphs = part if isinstance(part, list) else [part]
    return [each for text in paragraphs for each in re.split(r"(?<=[.?]) ", text.replace("*", ""))]


def _under(prose, rules):
    """The sentences that hold under a rule set.

    "Under tabletop rules:" governs the next part, and "Tabletop rules." the rest of its own.
    """
    governing = None
    for part in prose:
        for sentence in sentences(part):
            if named := _RULE_SET.fullmatch(sentence):
                governing = (named[1] or named[2]).lower()
            elif governing in (None, rules):
                yield sentence
        if not (isinstance(part, str) and part.endswith(":")):
            governing = None


@functools.cache
def facts_in(sentence):
    """What a sentence states, or None if it fits no form."""
    for pattern, implied in _FORMS:
        if found := pattern.fullmatch(sentence):
            read = {name: _BLANKS[name][1](words) for name, words in found.groupdict().items()}
            return read | implied
    return None


def read(prose, rules):
    """All that the prose states of the game under a rule set."""
    facts = {}
    for sentence in _under(prose, rules):
        if sentence in NOT_RULES:
            continue
        stated = facts_in(sentence)
        if stated is None:
            raise Misprint(f"Give this a form, or list it in not-rules.txt: {sentence}")
        for name, value in stated.items():
            if facts.setdefault(name, value) != value:
                raise Misprint(f"{name} was {facts[name]} before this: {sentence}")
    return facts
