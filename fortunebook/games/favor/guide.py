"""The rules, the advice and the notation of a Favor book. set_up.py has its other words."""

from fortunebook.games import common_words as common
from fortunebook.games import odds
from fortunebook.games.content import Heading, Prose, Scope
from fortunebook.games.favor import drawing, set_up
from fortunebook.games.referee import Game
from fortunebook.games.thieves import guide as family
from fortunebook.games.thieves.set_up import game_of
from fortunebook.language import message, say
from fortunebook.table import Position

APPENDICES = ()
RECORD = (message("Date won"), message("Notes"))
ADVICE = {
    "easy": message("Before you empty a pile, see which card will fill it."),
    "medium": message("Mind the order of your moves."),
    "hard": message("Keep a move in reserve, and watch the waste."),
    "expert": message("The page shows you the stock, so plan ahead: there is a way through."),
}
EXAMPLE_DEAL = 32

about_positions = family.about_positions
credit = family.credit
deck_name = family.deck_name
lesson = family.lesson
rules_in_brief = family.rules_in_brief
decks = set_up.decks
setting_up = set_up.setting_up


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """The judge never sees the stock. "Very careful" is how the grader's careful player plays."""
    hard = message(
        "At this level, a sensible first attempt usually loses, but very careful play usually wins."
    )
    expert = message(
        "At this level, a first attempt that ignores the order of the stock seldom wins."
    )
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.WINS_HALF,
        "hard": odds.USUALLY_LOSES._replace(sentence=hard),
        "expert": odds.SELDOM_WINS._replace(sentence=expert),
    }


def how_to_play(scope: Scope, example: Position, french: bool) -> Prose:
    kind = say("Fortune's Favor is a gentle old game: nearly every shuffled deck can be won.")
    return [
        " ".join([kind, common.promise(scope), _about_the_stock(scope)]),
        *family.table_and_moves(scope, example, drawing.diagram(game_of(scope), example)),
        say("You may look through the waste."),
    ]


def _about_the_stock(scope: Scope) -> str:
    if scope.has_hidden_cards:
        return say("The stock is hidden, unless a puzzle's page shows it.")
    return say(family.STOCK_IS_SHOWN)


def strategy(scope: Scope) -> list[str]:
    waste = [say("*Keep the waste small.* Games are lost when a low card is buried in it.")]
    if not scope.has_narrow_tables:  # their piles may be in any order, and so may block a win too
        waste.append(say("Once the stock and the waste are used up, you cannot lose."))
    return [
        " ".join(waste),
        say(
            "*Look before you empty a pile.* The top card of the waste will fill it. If that card "
            "can be banked or built, it is usually better to do so first."
        ),
        say(
            "*Keep a move in reserve.* If the only card of a pile can be banked or built, you can "
            "empty that pile whenever you like. It often pays to wait until the waste shows a card "
            "with nowhere else to go."
        ),
        say(
            "*Build from the top down.* Two cards never move together. With {9S}, {8S} and {7S} "
            "showing, move the 8 before the 7, and you empty two piles instead of one."
        ),
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    on_the_page = " ".join([say(family.TOP_CARD), _about_the_stock(scope)])
    return [
        *set_up.in_brief(scope),
        Heading(say("How to play")),
        on_the_page,
        *rules_in_brief(scope),
    ]


def about_answers(scope: Scope) -> list[str]:
    if scope.has_hidden_cards and scope.has_answers:
        return [say("Where the stock is hidden, the answer was found without looking at it.")]
    return []
