"""The rules, the advice and the notation of a Favor book. set_up.py has its other words."""

from fortunebook.games import common_words as common
from fortunebook.games import odds
from fortunebook.games.content import Example, Prose, Scope
from fortunebook.games.favor import drawing, set_up
from fortunebook.games.referee import Game
from fortunebook.games.thieves import guide as family
from fortunebook.games.thieves.set_up import game_of
from fortunebook.language import message, say
from fortunebook.table import Position, parse_moves

APPENDICES = ()
RECORD = (message("Date won"), message("Notes"))
ADVICE = {
    "easy": message("Learn to look at the fill before you empty a pile."),
    "medium": message("Mind the order of your moves."),
    "hard": message("Keep a move in hand, and watch the waste."),
    "expert": message("The page shows you the stock, so plan ahead: there is a way through."),
}
_EXAMPLE_DEAL = 32

about_positions = family.about_positions
credit = family.credit
deck_name = family.deck_name
lesson = family.lesson
rules_in_brief = family.rules_in_brief
decks = set_up.decks
setting_up = set_up.setting_up


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """The judge never sees the stock. "Great care" is how the grader's careful player plays."""
    hard = message(
        "At this level, a sensible first try usually loses, but great care usually wins."
    )
    expert = message("At this level, a first try that ignores the order of the stock seldom wins.")
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.WINS_HALF,
        "hard": odds.USUALLY_LOSES._replace(sentence=hard),
        "expert": odds.SELDOM_WINS._replace(sentence=expert),
    }


def example(game: Game) -> Example:
    moves = (
        "QC 8 4, 3S stock 8, 2C stock waste, 2C waste foundation, 6S stock waste, JC stock waste"
    )
    return Example(game.deal(_EXAMPLE_DEAL), parse_moves(moves))


def how_to_play(scope: Scope, example: Position) -> Prose:
    kind = say("Fortune's Favor is a kind old patience: a shuffled deck nearly always comes out.")
    return [
        " ".join([kind, common.promise(scope), _about_the_stock(scope)]),
        *family.table_and_moves(scope, example, drawing.diagram(game_of(scope), example)),
        say("You may turn a card whenever no fill is due. You may look through the waste."),
    ]


def _about_the_stock(scope: Scope) -> str:
    if scope.has_hidden_cards:
        return say("The stock is hidden, unless a puzzle's page shows it.")
    return say(family.STOCK_IS_SHOWN)


def strategy(scope: Scope) -> list[str]:
    waste = [say("*The waste is the enemy.* Games are lost with a low card buried in it.")]
    if not scope.has_narrow_tables:  # their piles may be in any order, and so may block a win too
        waste.append(say("Once stock and waste are gone, you cannot lose."))
    return [
        " ".join(waste),
        say(
            "*Look at the fill first.* A move that empties a pile also brings in the top card of "
            "the waste. If that card has a move of its own, usually make that first."
        ),
        say(
            "*Keep a move in hand.* A lone card that could be banked or built is a free pile in "
            "reserve. It often pays to turn a card or two, and spend that move on a card that "
            "deserves it."
        ),
        say(
            "*Build from the top down.* Two cards never move together. With {9S}, {8S} and {7S} "
            "showing, move the 8 before the 7, and you free two piles instead of one."
        ),
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    on_the_page = " ".join([say(family.TOP_CARD), _about_the_stock(scope)])
    return [*set_up.in_brief(scope), on_the_page, *rules_in_brief(scope)]


def about_answers(scope: Scope) -> list[str]:
    if scope.has_hidden_cards and scope.has_answers:
        return [
            say("Where the stock is hidden, the answer comes from a game won without seeing it.")
        ]
    return []
