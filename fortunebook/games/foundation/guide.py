"""The words of a Foundation book."""

from collections.abc import Sequence

from fortunebook.games import bank_to, odds
from fortunebook.games.content import (
    Appendix,
    Band,
    Diagram,
    Figure,
    Grid,
    Heading,
    LeadIn,
    Numbered,
    Prose,
    Scope,
    Spot,
)
from fortunebook.games.foundation import drawing, examples
from fortunebook.games.foundation.rules import ACROSS, ZACHTRONICS
from fortunebook.games.referee import TABLETOP, Game
from fortunebook.lexicon.answer_words import BANK
from fortunebook.table import CENTER, Position

APPENDICES = (Appendix.FORTUNES, Appendix.CUT_OUTS)
RECORD = ("Moves", "Fortune")
ADVICE = {
    "easy": "Take the chance to learn what an empty column is worth.",
    "medium": "Choose a column to clear before you touch a card.",
    "hard": "Count your free places before every dig, and be ready to start again.",
    "expert": "Give it an evening: there is a way through.",
}
_ORDINARY_SUITS = "hearts for cups, spades for swords, clubs for wands and diamonds for pentacles"
_WHAT_PAR_COUNTS = "Each card of a run counts, and banking does not."

example = examples.example
lesson = examples.lesson


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """They hold under both rule sets."""
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.WINS_HALF,
        "hard": odds.USUALLY_LOSES,
        "expert": odds.SELDOM_WINS,
    }


def credit(games: Sequence[Game]) -> str:
    return "Fortune's Foundation was invented by Zachtronics, which has no part in this book."


def deck_name(game: Game, french: bool) -> str:
    return "an ordinary deck and 22 cut-out cards" if french else "a tarot deck"


# The rules


def how_to_play(scope: Scope, example: Position) -> Prose:
    return [
        "Fortune's Foundation is a patience with nothing hidden and nothing left to luck. "
        f"{odds.promise(scope.is_only_puzzle)} The last major that you put away tells your "
        "fortune.",
        Heading("The table"),
        "The deck has two kinds of card. The *minors* come in four suits, {C} {S} {W} {P}, each "
        "ranked A, 2 to 10, J, Q, K. The *majors*, {0} to {21}, count as a fifth suit. This book "
        "always prints a major's number on a badge.",
        Figure(
            drawing.diagram(scope.variants[0], example),
            "The Aces start the minor foundations. The other 70 cards lie face up in ten columns, "
            "with a gap, the *center*, in the middle. Only a column's *top* card is *exposed*: the "
            "one lowest on the page, in row g to begin with. The *cell* is a place for one card, "
            "laid sideways across the minor foundations.",
            share=0.52,
        ),
        *_table_of_a_position(scope),
        Heading("Moves"),
        LeadIn(
            "Move one card at a time: an exposed card, or the card in the center or the cell. It "
            "may go to any of these:"
        ),
        [
            "Onto an exposed card of its own suit, one rank higher or lower. So {7C} goes on "
            "{6C} or {8C}, and {13} on {12} or {14}. Ranks do not wrap around.",
            "Into an empty column, the empty center or the empty cell. The cell holds one card.",
            "Onto its foundation. This is called *banking*, and a banked card stays.",
        ],
        Heading("Banking and winning"),
        [
            "Each minor foundation builds up in its suit, from the Ace to the King.",
            "The majors build up from {0} on one pile and down from {21} on another, until "
            "the two meet.",
            "While a card lies in the cell, no other minor may be banked. Majors may, and so "
            "may the cell's own card.",
            "You win when every card is banked. Set the last major to one side: it is your "
            "*fortune*, and the table at the back of the book reads it for you.",
        ],
        *_rule_sets(scope),
        *_challenges(scope.variants),
    ]


def strategy(scope: Scope) -> list[str]:
    return [
        _first_tip(scope),
        "*Empty a column early.* It is worth more than a few banked cards, because it can "
        "take a whole *run*: cards of one suit that lie in order of rank.",
        "*A run turns over when it moves.* Cards go one at a time, so {9S} {8S} {7S} "
        "arrives as {7S} {8S} {9S}. Moving it again turns it back.",
        "*Know the way out.* Before you put a card in the cell, see where it will go "
        "next. Until it leaves, the minors are stuck.",
    ]


_NARROW_TABLE = (
    "A *narrow table* has only the columns that are drawn, and no others to move to. It keeps "
    "the center and the cell."
)


def _table_of_a_position(scope: Scope) -> list[str]:
    """How the table of a position differs from the whole deal in the figure."""
    if not scope.has_positions:
        return []
    sentences = [
        "That is a whole deal. A puzzle that is a *position* starts later in a game, with the "
        "cards as its page shows them. All other cards are banked."
    ]
    if scope.has_narrow_tables:
        sentences.append(_NARROW_TABLE)
    return [" ".join(sentences)]


def _first_tip(scope: Scope) -> str:
    if scope.has_deals:
        return (
            "*Look before you move.* Find the four twos, and the majors {0} and {21}, and see what "
            "lies on them."
        )
    return "*Look before you move.* Find each foundation's next card, and see what lies on it."


_WHICH_RULES = "The top of each puzzle's page names the rules that it is made for."


def _rules(scope: Scope, name: str) -> list[str]:
    """What sets a rule set apart."""
    if name == TABLETOP:
        card = "a minor" if _has_goals(scope.variants) else "a card"
        return [
            "The center holds one card, and nothing is built on it.",
            f"Banking is your choice. It is nearly always right to bank {card} at once. Once in a "
            "while it pays to leave {5C}, say, so that {6C} has somewhere to go while the cell is "
            "in use.",
        ]
    return [
        f"The center is {_center_as_a_column(scope)}: you may build on it like any other.",
        "Banking is compulsory. Before each move, bank every card that can be banked.",
    ]


def _rules_in_brief(scope: Scope, name: str) -> str:
    if name == TABLETOP:
        return "*Tabletop rules.* The center holds one card. Banking is your choice."
    return (
        f"*Zachtronics rules.* The center is {_center_as_a_column(scope)}. You must bank whatever "
        "you can, at once."
    )


def _center_as_a_column(scope: Scope) -> str:
    return "one more column" if scope.has_narrow_tables else "an eleventh column"


def _rule_names(variants: Sequence[Game]) -> list[str]:
    return list(dict.fromkeys(game.rules for game in variants))


def _has_goals(variants: Sequence[Game]) -> bool:
    return any(game.fortune is not None for game in variants)


def _rule_sets(scope: Scope) -> Prose:
    names = _rule_names(scope.variants)
    if len(names) == 1:
        return [
            Heading(f"This book's rules: {names[0]}"),
            LeadIn("Players differ on the center and on banking. This book goes by this:"),
            _rules(scope, names[0]),
        ]
    parts: list[str | list[str]] = [
        Heading("Two ways to play"),
        _WHICH_RULES,
    ]
    for name in (TABLETOP, ZACHTRONICS):
        parts += [LeadIn(f"Under *{name}* rules:"), _rules(scope, name)]
    return parts


def _challenges(variants: Sequence[Game]) -> Prose:
    if not _has_goals(variants):
        return []
    return [
        Heading("Playing for a fortune"),
        "Where a puzzle names a fortune, only a win with that fortune counts. Bank the majors "
        "below it upward and those above it downward, and hold it back until it is the last one "
        "left.",
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    if french:
        suits = "The suits are {C} {S} {W} {P}."
    else:
        suits = "The suits are {C} cups, {S} swords, {W} wands and {P} pentacles."
    return [
        *_set_up_in_brief(scope, french),
        f"{suits} The majors, {{0}} to {{21}}, are a fifth. A column's *top* card is the uncovered "
        "one, lowest on the page.",
        *rules_in_brief(scope),
        _par(scope),
    ]


def _par(scope: Scope) -> str:
    if scope.proven_pars == "all":
        return f"*Par* is the length of the shortest win, and cannot be beaten. {_WHAT_PAR_COUNTS}"
    found = f"*Par* is the number of moves in the shortest win that we found. {_WHAT_PAR_COUNTS}"
    if scope.proven_pars == "some":
        return f"{found} A par that is marked *the best* cannot be beaten."
    return found


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    return [
        LeadIn("*Play* one top card, or the card in the center or the cell:"),
        [
            "On a top card of its own suit, one rank up or down: {7C} on {6C} or {8C}. A *run* of "
            "such cards moves one by one, so {9S} {8S} {7S} arrives as {7S} {8S} {9S}.",
            _free_places_in_brief(scope),
            "To its foundation, for good. This is *banking*. Suits build up; majors build up from "
            "{0} and down from {21}. While the cell is full, only its card and majors bank.",
        ],
        *_rule_sets_in_brief(scope),
        _winning_in_brief(scope.variants),
    ]


def _rule_sets_in_brief(scope: Scope) -> list[str]:
    paragraphs = [_rules_in_brief(scope, name) for name in _rule_names(scope.variants)]
    if len(paragraphs) > 1:
        return [_WHICH_RULES, *paragraphs]
    return paragraphs


def _deck_in_brief(scope: Scope, french: bool) -> str:
    if french and scope.has_cut_outs:
        return "Use 52 cards and 22 cut-out majors."
    if french:
        return "Use 52 cards and, as the majors, 22 spare cards that you number 0 to 21."
    tarot = "Use a tarot deck, less its Knights (J is the Page)."
    if scope.has_cut_outs:
        return f"{tarot} Or use the cut-out majors and an ordinary deck: {_ORDINARY_SUITS}."
    return tarot


def _set_up_in_brief(scope: Scope, french: bool) -> list[str]:
    deck = _deck_in_brief(scope, french)
    if not scope.has_deals:
        return [f"*Set up.* {deck} {_position_in_brief(scope)}"]
    paragraphs = [
        f"*Set up.* {deck} The Aces start the *foundations*. Lay out the rest face up, as drawn, "
        "row a first, so that row g is uncovered. In the set-up table, c4 means row c, column 4: "
        "sort by letter, then deal by number."
    ]
    if scope.has_positions:
        paragraphs.append(f"*A position* has no set-up table. {_position_in_brief(scope)}")
    return paragraphs


def _position_in_brief(scope: Scope) -> str:
    sentences = [
        "Lay out the cards face up, as drawn. All other cards are banked, under the top cards "
        "that the *foundations* show."
    ]
    if scope.has_narrow_tables:
        sentences.append(_NARROW_TABLE)
    return " ".join(sentences)


def _free_places_in_brief(scope: Scope) -> str:
    """A position may have fewer columns, and its foundations may be past the Aces."""
    if scope.has_positions:
        return (
            "Into an empty column, the empty *center* (among the columns), or the empty *cell* "
            "(one card, laid across the minor foundations)."
        )
    return (
        "Into an empty column, the empty *center* (between columns 5 and 6), or the empty *cell* "
        "(one card, laid across the Aces)."
    )


def _winning_in_brief(variants: Sequence[Game]) -> str:
    sentences = ["*Win* by banking every card. The last major banked is your *fortune*."]
    if _has_goals(variants):
        sentences.append("Where a puzzle names one, only that counts.")
    return " ".join(sentences)


# The cards, and setting them up

_SUITS = Grid(heads=[["{C}", "{S}", "{W}", "{P}"]], rows=[["cups", "swords", "wands", "pentacles"]])
_TABLE_SPACE: Prose = [
    Heading("Table space"),
    "Full-size tarot cards need a table about 85 cm (34 in) wide and 56 cm (22 in) deep. "
    "Ordinary cards need about 77 cm (30 in) across, and mini cards about 55 cm (22 in).",
]


def decks(scope: Scope, french: bool) -> Prose:
    if french:
        return [
            "Use an ordinary deck of 52 cards, without its jokers. "
            f"{_home_made_majors(scope)} All cards lie face up, so the backs need not match.",
            *_a_tarot_deck(scope),
            LeadIn("With a tarot deck, read the suits like this:"),
            _SUITS,
            *_TABLE_SPACE,
        ]
    return [
        LeadIn("The four suits are drawn like this:"),
        _SUITS,
        *_a_tarot_deck(scope),
        Heading("No tarot deck?"),
        f"Use an ordinary one: {_ORDINARY_SUITS}. {_home_made_majors(scope)}",
        *_TABLE_SPACE,
    ]


def _home_made_majors(scope: Scope) -> str:
    if scope.has_cut_outs:
        return (
            "Cut out the 22 majors at the back of this book. Paste them onto spare cards, or slip "
            "them into sleeves."
        )
    return "For the majors, write 0 to 21 on the cards of an old deck."


def _a_tarot_deck(scope: Scope) -> Prose:
    if scope.has_deals:
        numerals = "Most decks give the majors Roman numerals, so every set-up table shows those."
    else:
        numerals = "Most decks give the majors Roman numerals."
    return [
        Heading("A tarot deck"),
        LeadIn(
            "Take out the four *Knights*, which leaves 74 cards. The Page is printed as J. Decks "
            "name things in their own ways:"
        ),
        [
            "The Page may be a Valet or a Princess. With a Thoth deck, take out the Princes, "
            "and let its Knights be the K.",
            "Pentacles may be Coins or Disks, and wands may be Batons or Rods.",
            "Strength is {8} and Justice {11} in this book. Marseille decks swap the two. "
            "Always play by the number on your card.",
            f"{numerals} IIII is {{4}} and VIIII is {{9}}. A Fool with no number is {{0}}.",
        ],
    ]


def setting_up(game: Game, example: Position) -> Prose:
    return [
        "You never have to hunt for a card. Under each diagram, a set-up table gives every card "
        "an address: a *row* from a to g, and a *column* from 1 to 10. Find a minor by its suit "
        "and rank, and a major by its number. Your deck may be in any order.",
        Numbered(
            [
                "*Sort.* Go through the deck. Put each Ace on its foundation. Look up each "
                "remaining card, and drop it face up on one of seven piles, by its letter. Each "
                "pile ends up with ten cards.",
                "*Lay out.* Pick up pile a. Look up each card again, and put it in the column "
                "with its number. Leave a gap between columns 5 and 6.",
                "Do the same with piles b to g, in order. Each row overlaps the one before and "
                "comes nearer to you. Then glance at row g, to see that it matches the diagram.",
            ]
        ),
        _one_cards_way(example),
    ]


def _one_cards_way(example: Position) -> Figure:
    """The card at c4: in its pile, and then in its column, on top of rows a and b."""
    card = example["4"][drawing.ROW_LETTERS.index("c")]
    indent = (len(ACROSS) - len(drawing.ROW_LETTERS)) // 2
    piles = [
        Spot(x, cards=[card if letter == "c" else None], label=letter)
        for x, letter in enumerate(drawing.ROW_LETTERS, indent)
    ]
    columns = []
    for x, place in enumerate(ACROSS):
        if place == CENTER:
            columns.append(Spot(x, label=place))
        elif place == "4":
            columns.append(Spot(x, cards=[None, None, card], label=place))
        else:
            columns.append(Spot(x, cards=[None, None], label=place))
    bands = [Band(piles, low=True), Band(columns, row_labels="abc", low=True)]
    return Figure(
        Diagram(len(ACROSS), bands, captions=True),
        f"Suppose that the table gives {card.tag} the address *c4*. It goes first to pile c. When "
        "rows a and b are down, it goes to column 4.",
    )


def about_positions(scope: Scope) -> Prose:
    steps = [
        "*Lay out* the columns face up, as drawn. Start each with the card that is highest on the "
        "page.",
        "*Add* any cards that are drawn in the center and the cell.",
        "*Bank* all other cards. The diagram shows the top card of each foundation. Only those "
        "matter, so you may leave the rest in the box.",
    ]
    return ["A position has no set-up table.", Numbered(steps)]


# The answers


def notation(scope: Scope) -> list[str]:
    if TABLETOP in _rule_names(scope.variants):
        banking = "Bank only where a step says so, and only as far as it says."
    else:
        banking = "The steps give all compulsory banking."
    par = _par(scope)
    if scope.proven_pars == "none":
        par += " You may be able to beat it."
    return [
        "A step names a card, the place where it is, an arrow, and the place where it "
        "goes. A plain number is always a column.",
        "Several cards before one arrow are a run. Move them one at a time, in the order printed.",
        f"*{BANK}* lists, in light type, the cards that then go to the foundations, in order. "
        f"After each card or group, the place where you find it stands in parentheses. {banking}",
        f"{bank_to.IN_WORDS} {bank_to.LAST_IN_WORDS}",
        par,
    ]
