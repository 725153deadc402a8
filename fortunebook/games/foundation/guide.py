"""The rules, the advice and the notation of a Foundation book. set_up.py has its other words."""

from collections.abc import Sequence

from fortunebook.games import common_words as common
from fortunebook.games import odds
from fortunebook.games.content import Appendix, Figure, Heading, LeadIn, Prose, Scope
from fortunebook.games.definition import TABLETOP
from fortunebook.games.foundation import drawing, examples, set_up
from fortunebook.games.foundation.rules import ZACHTRONICS
from fortunebook.games.referee import Game
from fortunebook.language import message, say
from fortunebook.table import Position

APPENDICES = (Appendix.FORTUNES, Appendix.CUT_OUTS)
# Translators: before a blank, in which readers note how many moves they took.
RECORD = (message("Moves"), message("Fortune"))
ADVICE = {
    "easy": message("Take the time to learn what an empty column is worth."),
    "medium": message("Before you touch a card, choose a column to empty."),
    "hard": message(
        "Count your free places before you dig for a card, and be ready to start again."
    ),
    "expert": message("Allow yourself an evening, and remember that there is a way to win."),
}
MAJORS_AS_A_SUIT = message("The *majors* are numbered {0} to {21}, and count as a fifth suit.")
_CELL = message(
    "The *cell* holds one card, laid sideways across the minor foundations, and nothing is built "
    "on it."
)
_GOAL = message("If a puzzle names a fortune, you win only if that major is the last one banked.")
_FORTUNE = message("The last major that you bank is your *fortune*.")
_WHICH_RULES = message("The top of each puzzle's page tells you which rules to use.")
_RULE_SETS_IN_BRIEF = {
    TABLETOP: message(
        "*Tabletop rules.* The center holds one card, and nothing is built on it. Banking is "
        "optional."
    ),
    ZACHTRONICS: message(
        "*Zachtronics rules.* The center is an extra column. Before each move, bank every card "
        "that can be banked."
    ),
}

EXAMPLE_DEAL = 1322
lesson = examples.lesson
deck_name = set_up.deck_name
decks = set_up.decks
setting_up = set_up.setting_up
about_positions = set_up.about_positions
about_answers = common.about_par_of_single_cards


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """The odds, which are the same under both rule sets."""
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.WINS_HALF,
        "hard": odds.USUALLY_LOSES,
        "expert": odds.SELDOM_WINS,
    }


def credit(games: Sequence[Game]) -> str:
    return say(
        "Fortune's Foundation was invented by Zachtronics, which has no connection with this book."
    )


def _has_rules(scope: Scope, rules: str) -> bool:
    return any(game.rules == rules for game in scope.variants)


def _has_goals(scope: Scope) -> bool:
    return any(game.fortune is not None for game in scope.variants)


def suits(french: bool) -> str:
    if french:
        return say("The *minors* come in four suits: {C} {S} {W} {P}.")
    return say(
        "The *minors* come in four suits: {C}\xa0cups, {S}\xa0swords, {W}\xa0wands and "
        "{P}\xa0pentacles."
    )


# The rules in full


def how_to_play(scope: Scope, example: Position, french: bool) -> Prose:
    kind = say(
        "Fortune's Foundation is a solitaire game with nothing hidden and nothing left to luck."
    )
    minors = [
        say("The deck has two kinds of card."),
        suits(french),
        say("Each suit is ranked A, 2 to 10, J, Q, K."),
    ]
    places = say(
        "The Aces start the four minor *foundations*, and the two major foundations start empty. "
        "The other 70 cards lie face up in ten *columns*, with a gap in the middle called the "
        "*center*."
    )
    reading = say(
        "Lay it on the spot marked “fortune”, which takes no other card, and look up its meaning "
        "at the back of the book."
    )
    return [
        " ".join([kind, common.promise(scope)]),
        # Translators: the one that the cards lie on.
        Heading(say("The table")),
        " ".join([*minors, say(MAJORS_AS_A_SUIT)]),
        " ".join([places, say(_CELL), say(common.TOP_OF_A_COLUMN)]),
        Figure(drawing.diagram(scope.variants[0], example), say(common.AT_THE_START), share=0.52),
        *common.table_of_a_position(scope, say(set_up.NARROW_TABLE)),
        Heading(common.moves_heading()),
        *moves(),
        Heading(say("Banking and winning")),
        [*banking(), " ".join([say(common.WIN), say(_FORTUNE), reading])],
        *_rule_sets(scope),
        *_challenges(scope),
    ]


def moves() -> list[str | list[str]]:
    """The rules on moving. A book, its sheets and its studies share them, as they do `banking`."""
    return [
        LeadIn(
            say(
                "Move one card at a time: the top card of a column, or the card in the center or "
                "the cell. You may:"
            )
        ),
        [
            say(
                "*Build* it on a top card of the same suit that is one rank higher or lower. For "
                "example, {7C} goes on {6C} or {8C}, and {13} on {12} or {14}. Ranks do not wrap "
                "around."
            ),
            say(
                "*Park* it in a *free place*: an empty column, the empty center or the empty cell."
            ),
            say(common.BANK_IT),
        ],
    ]


def banking() -> list[str]:
    return [
        say("Each minor foundation takes one suit, in order from the Ace up to the King."),
        say(
            "The majors go up from {0} on the left foundation and down from {21} on the right, "
            "until they meet."
        ),
        say(
            "Any card in the cell, even a major, stops you from banking minors. You may still bank "
            "majors, and the card in the cell itself."
        ),
    ]


def _rule_sets(scope: Scope) -> Prose:
    lead_in = LeadIn(say("Two more rules complete the game:"))
    if not _has_rules(scope, ZACHTRONICS):
        return [Heading(say("Tabletop rules")), lead_in, _tabletop(scope)]
    if not _has_rules(scope, TABLETOP):
        return [Heading(say("Zachtronics rules")), lead_in, _zachtronics()]
    return [
        Heading(say("Two ways to play")),
        say(_WHICH_RULES),
        LeadIn(say("Under *tabletop* rules:")),
        _tabletop(scope),
        LeadIn(say("Under *zachtronics* rules:")),
        _zachtronics(),
    ]


def _tabletop(scope: Scope) -> list[str]:
    if _has_goals(scope):  # a major may have to be held back
        as_a_rule = say(
            "Banking is optional, though it is nearly always right to bank a minor at once."
        )
    else:
        as_a_rule = say(
            "Banking is optional, though it is nearly always right to bank a card at once."
        )
    exception = say(
        "Now and then it pays to keep a card such as {5C}, so that {6C} can be built on it while "
        "the cell is in use."
    )
    return [
        say("The center holds one card, and nothing is built on it."),
        " ".join([as_a_rule, exception]),
    ]


def _zachtronics() -> list[str]:
    return [
        say("The center is an extra column: you may build on it like any other."),
        say("Banking is compulsory. Before each move, bank every card that can be banked."),
    ]


def _challenges(scope: Scope) -> Prose:
    if not _has_goals(scope):
        return []
    how = say(
        "Hold it back while you bank the lower majors upward and the higher ones downward. Minors "
        "may still be banked after it."
    )
    return [Heading(say("Playing for a fortune")), " ".join([say(_GOAL), how])]


def strategy(scope: Scope) -> list[str]:
    return [
        say(
            "*Look before you move.* Find the next card for each foundation, and see what lies on "
            "it."
        ),
        say(
            "*Empty a column early.* An empty column is worth more than a few banked cards, "
            "because it can take a whole *run*: cards of one suit that lie on one another in order "
            "of rank."
        ),
        say(
            "*Moving a run reverses it.* The cards go one at a time, so {9S} {8S} {7S} arrives as "
            "{7S} {8S} {9S}. Moving it again restores the order."
        ),
        say(
            "*Be careful with the cell.* Before you put a card there, know where it will go next. "
            "Until it leaves, it blocks the minors."
        ),
    ]


# The rules in brief


def in_brief(scope: Scope, french: bool) -> Prose:
    run = say(
        "A *run* such as {9S} {8S} {7S} moves one card at a time, and so arrives as {7S} {8S} {9S}."
    )
    return [
        *set_up.in_brief(scope, french),
        " ".join([suits(french), say(MAJORS_AS_A_SUIT), say(common.TOP_OF_A_COLUMN)]),
        *rules_in_brief(scope),
        " ".join([run, common.par_of_single_cards(scope)]),
    ]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    winning = [say(common.WIN), say(_FORTUNE)]
    if _has_goals(scope):
        winning.append(say(_GOAL))
    foundations = " ".join([say(_CELL), *banking()])
    return [*moves(), foundations, *_rule_sets_in_brief(scope), " ".join(winning)]


def _rule_sets_in_brief(scope: Scope) -> list[str]:
    rule_sets = dict.fromkeys(game.rules for game in scope.variants)
    paragraphs = [say(_RULE_SETS_IN_BRIEF[rules]) for rules in rule_sets]
    if len(paragraphs) > 1:
        return [say(_WHICH_RULES), *paragraphs]
    return paragraphs
