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
    "easy": message("Take the chance to learn what an empty column is worth."),
    "medium": message("Choose a column to clear before you touch a card."),
    "hard": message("Count your free places before every dig, and be ready to start again."),
    "expert": message("Give it an evening: there is a way through."),
}
_WHICH_RULES = message("The top of each puzzle's page names the rules that it is made for.")
_RULE_SETS_IN_BRIEF = {
    TABLETOP: message("*Tabletop rules.* The center holds one card. Banking is your choice."),
    ZACHTRONICS: message(
        "*Zachtronics rules.* The center is one more column. You must bank whatever you can, at "
        "once."
    ),
}

example = examples.example
lesson = examples.lesson
deck_name = set_up.deck_name
decks = set_up.decks
setting_up = set_up.setting_up
about_positions = set_up.about_positions


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """The same under both rule sets."""
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.WINS_HALF,
        "hard": odds.USUALLY_LOSES,
        "expert": odds.SELDOM_WINS,
    }


def credit(games: Sequence[Game]) -> str:
    return say("Fortune's Foundation was invented by Zachtronics, which has no part in this book.")


def _has_rules(scope: Scope, rules: str) -> bool:
    return any(game.rules == rules for game in scope.variants)


def _has_goals(scope: Scope) -> bool:
    return any(game.fortune is not None for game in scope.variants)


# The rules in full


def how_to_play(scope: Scope, example: Position) -> Prose:
    introduction = [
        say("Fortune's Foundation is a patience with nothing hidden and nothing left to luck."),
        common.promise(scope),
        say("The last major that you put away tells your fortune."),
    ]
    return [
        " ".join(introduction),
        # Translators: the one that the cards lie on.
        Heading(say("The table")),
        say(
            "The deck has two kinds of card. The *minors* come in four suits, {C} {S} {W} {P}, "
            "each ranked A, 2 to 10, J, Q, K. The *majors*, {0} to {21}, count as a fifth suit. "
            "This book always prints a major's number on a badge."
        ),
        Figure(
            drawing.diagram(scope.variants[0], example),
            say(
                "The Aces start the minor foundations. The other 70 cards lie face up in ten "
                "columns, with a gap, the *center*, in the middle. Only a column's *top* card is "
                "*exposed*: the one lowest on the page, in row g to begin with. The *cell* is a "
                "place for one card, laid sideways across the minor foundations."
            ),
            share=0.52,
        ),
        *common.table_of_a_position(scope, say(set_up.NARROW_TABLE)),
        Heading(common.moves_heading()),
        LeadIn(
            say(
                "Move one card at a time: an exposed card, or the card in the center or the cell. "
                "It may go to any of these:"
            )
        ),
        [
            say(
                "Onto an exposed card of its own suit, one rank higher or lower. So {7C} goes on "
                "{6C} or {8C}, and {13} on {12} or {14}. Ranks do not wrap around."
            ),
            say(
                "Into an empty column, the empty center or the empty cell. The cell holds one card."
            ),
            say("Onto its foundation. This is called *banking*, and a banked card stays."),
        ],
        Heading(say("Banking and winning")),
        [
            say("Each minor foundation builds up in its suit, from the Ace to the King."),
            say(
                "The majors build up from {0} on one pile and down from {21} on another, until "
                "the two meet."
            ),
            say(
                "While a card lies in the cell, no other minor may be banked. Majors may, and so "
                "may the cell's own card."
            ),
            say(
                "You win when every card is banked. Set the last major to one side: it is your "
                "*fortune*, and the table at the back of the book reads it for you."
            ),
        ],
        *_rule_sets(scope),
        *_challenges(scope),
    ]


def _rule_sets(scope: Scope) -> Prose:
    lead_in = LeadIn(
        say("Players differ on the center and on banking. This book uses these rules:")
    )
    if not _has_rules(scope, ZACHTRONICS):
        return [Heading(say("This book's rules: tabletop")), lead_in, _tabletop(scope)]
    if not _has_rules(scope, TABLETOP):
        return [Heading(say("This book's rules: zachtronics")), lead_in, _zachtronics()]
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
            "Banking is your choice. It is nearly always right to bank a minor at once."
        )
    else:
        as_a_rule = say("Banking is your choice. It is nearly always right to bank a card at once.")
    exception = say(
        "Once in a while it pays to leave {5C}, say, so that {6C} has somewhere to go while the "
        "cell is in use."
    )
    return [
        say("The center holds one card, and nothing is built on it."),
        " ".join([as_a_rule, exception]),
    ]


def _zachtronics() -> list[str]:
    return [
        say("The center is one more column: you may build on it like any other."),
        say("Banking is compulsory. Before each move, bank every card that can be banked."),
    ]


def _challenges(scope: Scope) -> Prose:
    if not _has_goals(scope):
        return []
    return [
        Heading(say("Playing for a fortune")),
        say(
            "Where a puzzle names a fortune, only a win with that fortune counts. Bank the majors "
            "below it upward and those above it downward, and hold it back until it is the last "
            "one left."
        ),
    ]


def strategy(scope: Scope) -> list[str]:
    return [
        say("*Look before you move.* Find each foundation's next card, and see what lies on it."),
        say(
            "*Empty a column early.* It is worth more than a few banked cards, because it can "
            "take a whole *run*: cards of one suit that lie in order of rank."
        ),
        say(
            "*A run turns over when it moves.* Cards go one at a time, so {9S} {8S} {7S} "
            "arrives as {7S} {8S} {9S}. Moving it again turns it back."
        ),
        say(
            "*Know the way out.* Before you put a card in the cell, see where it will go "
            "next. Until it leaves, the minors are stuck."
        ),
    ]


# The rules in brief


def in_brief(scope: Scope, french: bool) -> Prose:
    if french:
        suits = say("The suits are {C} {S} {W} {P}.")
    else:
        suits = say("The suits are {C} cups, {S} swords, {W} wands and {P} pentacles.")
    majors_and_tops = say(
        "The majors, {0} to {21}, are a fifth suit. A column's *top* card is the uncovered one, "
        "lowest on the page."
    )
    return [
        *set_up.in_brief(scope, french),
        " ".join([suits, majors_and_tops]),
        *rules_in_brief(scope),
        _par(scope),
    ]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    winning = [say(common.WIN_IN_BRIEF), say("The last major banked is your *fortune*.")]
    if _has_goals(scope):
        # Translators: "one" is a fortune.
        winning.append(say("Where a puzzle names one, only that counts."))
    return [
        LeadIn(say("*Play* one top card, or the card in the center or the cell:")),
        [
            say(
                "On a top card of its own suit, one rank up or down: {7C} on {6C} or {8C}. A *run* "
                "of such cards moves one by one, so {9S} {8S} {7S} arrives as {7S} {8S} {9S}."
            ),
            say(
                "Into an empty column, the empty *center* (among the columns), or the empty *cell* "
                "(one card, laid across the minor foundations)."
            ),
            say(
                "To its foundation, for good. This is *banking*. Suits build up; majors build up "
                "from {0} and down from {21}. While the cell is full, only its card and majors "
                "bank."
            ),
        ],
        *_rule_sets_in_brief(scope),
        " ".join(winning),
    ]


def _rule_sets_in_brief(scope: Scope) -> list[str]:
    rule_sets = dict.fromkeys(game.rules for game in scope.variants)
    paragraphs = [say(_RULE_SETS_IN_BRIEF[rules]) for rules in rule_sets]
    if len(paragraphs) > 1:
        return [say(_WHICH_RULES), *paragraphs]
    return paragraphs


# The answers


def about_answers(scope: Scope) -> list[str]:
    par = [_par(scope)]
    if scope.proven_pars == "none":
        par.append(say(common.PAR_CAN_BE_BEATEN))
    return [" ".join(par)]


def _par(scope: Scope) -> str:
    sentences = [
        common.what_par_is(is_proven=scope.proven_pars == "all"),
        say("Each card of a run counts, and banking does not."),
    ]
    if scope.proven_pars == "some":
        sentences.append(say("A par that is marked *the best* cannot be beaten."))
    return " ".join(sentences)
