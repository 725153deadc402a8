"""The rules, the advice and the notation of any game of the family. They follow from its row.

set_up.py has the other words of its book.
"""

from collections.abc import Sequence

from fortunebook.games import common_words as common
from fortunebook.games import ordinary_decks
from fortunebook.games.content import Figure, Heading, Prose, Scope
from fortunebook.games.definition import LEVELS
from fortunebook.games.diagrams import Diagram
from fortunebook.games.odds import (
    ALMOST_NEVER_WINS,
    MORE_OFTEN_LOSES,
    MORE_OFTEN_WINS,
    NEARLY_ALWAYS_WINS,
    SELDOM_WINS,
    USUALLY_LOSES,
    USUALLY_WINS,
    WINS_HALF,
    Odds,
)
from fortunebook.games.thieves import drawing, examples, set_up
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.thieves.set_up import game_of
from fortunebook.language import listed, message, number_word, say, say_plural
from fortunebook.table import STOCK, Position

APPENDICES = ()
RECORD = (message("Moves"), message("Notes"))
ADVICE = {
    "easy": message("Take the time to learn what a space is worth."),
    "medium": message("Look a few cards ahead before each move."),
    "hard": message("Find the low cards, and plan how to reach them."),
    "expert": message(
        "Plan the whole game before you start, and remember that there is a way to win."
    ),
}
_ODDS = {  # from easy to expert. docs/maintaining/validation.md has the figures
    "ali-baba": (NEARLY_ALWAYS_WINS, USUALLY_WINS, MORE_OFTEN_WINS, USUALLY_LOSES),
    "busy-aces": (NEARLY_ALWAYS_WINS, MORE_OFTEN_WINS, WINS_HALF, SELDOM_WINS),
    "limited": (USUALLY_WINS, MORE_OFTEN_WINS, MORE_OFTEN_LOSES, USUALLY_LOSES),
    "corona": (MORE_OFTEN_WINS, USUALLY_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
    "forty-thieves": (USUALLY_WINS, MORE_OFTEN_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
}
TOP_CARD = message("A pile's *top card* is the one with no card on it, drawn lowest on the page.")
STOCK_IS_SHOWN = message(
    "The order of the stock is printed with the puzzle, so nothing is left to luck."
)

EXAMPLE_DEAL = 37
lesson = examples.lesson
deck_name = ordinary_decks.deck_name
decks = set_up.decks
setting_up = set_up.setting_up
about_positions = set_up.about_positions


def level_odds(game: Thieves) -> dict[str, Odds]:
    return dict(zip(LEVELS, _ODDS.get(game.name, ()), strict=False))


def credit(games: Sequence[Thieves]) -> str:
    return say_plural(
        "{Games} is a traditional game.",
        "{Games} are traditional games.",
        len(games),
        games=listed(game.printed_title for game in games),
    )


# The rules


def how_to_play(scope: Scope, example: Position, french: bool) -> Prose:
    diagram = drawing.diagram(game_of(scope), example)
    return [_introduction(scope), *table_and_moves(scope, example, diagram)]


def table_and_moves(scope: Scope, example: Position, diagram: Diagram) -> Prose:
    game = game_of(scope)
    return [
        Heading(say("The table")),
        " ".join([_the_table(game, example), say(TOP_CARD)]),
        Figure(diagram, say(common.AT_THE_START)),
        *common.table_of_a_position(scope, say(set_up.NARROW_TABLE)),
        Heading(common.moves_heading()),
        *rules_in_brief(scope),
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    game = game_of(scope)
    deal = set_up.deal_in_brief(game) if scope.has_deals else []
    position = [set_up.position_in_brief(scope)] if scope.has_positions else []
    on_the_page = [say(TOP_CARD)]
    if not game.free_stock:
        on_the_page.append(say(STOCK_IS_SHOWN))
    return [*deal, *position, " ".join(on_the_page), *rules_in_brief(scope), _par(game)]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    game = game_of(scope)
    return [cards_in_play(game), moves(game), say(common.WIN)]


def _introduction(scope: Scope) -> str:
    game = game_of(scope)
    deck = deck_name(game, french=False)
    sentences = [say("{Game} is played with {deck}.", game=game.printed_title, deck=deck)]
    if game.free_stock:
        sentences.append(say("Nothing is hidden, so nothing is left to luck."))
    else:
        sentences.append(say(STOCK_IS_SHOWN))
    sentences.append(common.promise(scope))
    return " ".join(sentences)


def _the_table(game: Thieves, deal: Position) -> str:
    count = number_word(len(game.suits) * game.decks)
    if game.aces_up:
        foundations = say("The Aces start the {number} *foundations*.", number=count)
    else:
        foundations = say(
            "The {number} *foundations* start empty, and each must begin with an Ace.", number=count
        )
    piles = say_plural(
        "There are {piles} *piles* of {number} card each.",
        "There are {piles} *piles* of {number} cards each.",
        game.height,
        piles=number_word(game.piles),
        number=number_word(game.height),
    )
    if game.free_stock:
        stock = message(
            "The other {number} cards lie face up as the *stock*, and you may play them in any "
            "order."
        )
    else:
        stock = message(
            "The other {number} cards lie face down as the *stock*. The *waste*, beside it, starts "
            "empty."
        )
    return " ".join([foundations, piles, say(stock, number=number_word(len(deal[STOCK])))])


def cards_in_play(game: Thieves) -> str:
    if game.free_stock:
        return say(
            "You may play the top card of a pile, a run (see below), or any card of the stock."
        )
    return say(
        "You may play the top card of a pile, or the top card of the waste. Cards always move one "
        "at a time, even when one is built on another."
    )


def moves(game: Thieves) -> list[str]:
    rules = [
        say(
            "*Bank* a card by moving it to a foundation. Each foundation takes one suit, in order "
            "from the Ace up to the King. Banking is optional, but a banked card never comes back."
        ),
        say(
            "*Build* a card on a pile whose top card is of the same suit and one rank higher. For "
            "example, {7H} goes on {8H}."
        ),
    ]
    if game.runs:
        rules.append(
            say(
                "A *run* is a series of cards of one suit at the top of a pile, each one rank "
                "lower than the card under it. When you move any card of a run, the cards on it "
                "go too: {7H} with {6H} on it goes on {8H}."
            )
        )
    if not game.free_stock:
        rules.append(
            say(
                "*Turn* a card by moving it from the top of the stock to the *waste*, where it "
                "lies face up. You may turn even when you have other moves. You go through the "
                "stock only once."
            )
        )
    if game.forced_fill:
        rules.append(
            say(
                "An empty pile is called a *space*. You must *fill* it at once with the top card "
                "of the waste or, if the waste is empty, of the stock. When both are used up, a "
                "space takes the top card of any pile."
            )
        )
    elif game.runs:
        rules.append(
            say(
                "An empty pile is called a *space*. It takes any card or run that you can play, "
                "and you may leave it empty."
            )
        )
    else:
        rules.append(
            say(
                "An empty pile is called a *space*. It takes any card that you can play, and you "
                "may leave it empty."
            )
        )
    return rules


def strategy(scope: Scope) -> list[str]:
    game = game_of(scope)
    low_cards = say("*Find the low cards.* See what lies on them, and where those cards could go.")
    if game.forced_fill:
        piles = say(
            "*Look before you empty a pile.* The best time is when the waste shows a card that you "
            "want to move off it."
        )
    else:
        piles = say(
            "*Spaces are precious.* Use one for a card that can soon move again, or that you can "
            "build on."
        )
    if game.free_stock:
        stock = say(
            "*Use the stock to bridge gaps.* Build a card from the stock when it lets you move "
            "another card onto it. Otherwise it only costs a move."
        )
    else:
        stock = say(
            "*Look ahead in the stock.* A low card that you leave on the waste will soon be "
            "buried, so have a place ready for it."
        )
    if game.decks == 1:
        return [low_cards, piles, stock]
    twins = say(
        "*Choose between identical cards.* When you can play either of the two, play the one that "
        "uncovers more."
    )
    return [low_cards, piles, stock, twins]


# The answers


def about_answers(scope: Scope) -> list[str]:
    return [_par(game_of(scope))]


def _par(game: Thieves) -> str:
    sentences = [common.what_par_is(is_proven=game.par_is_proven), common.what_par_counts(game)]
    if not game.par_is_proven:
        sentences.append(say(common.PAR_CAN_BE_BEATEN))
    return " ".join(sentences)
