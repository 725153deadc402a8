"""The rules, the advice and the notation of any game of the family. They follow from its row.

set_up.py has the other words of its book.
"""

from collections.abc import Sequence

from fortunebook.games import common_words as common
from fortunebook.games.content import Diagram, Figure, Heading, Prose, Scope
from fortunebook.games.definition import LEVELS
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
    "easy": message("Take the chance to learn what an empty pile is worth."),
    "medium": message("Look a few cards ahead before each move."),
    "hard": message("Find the low cards, and plan the way to them."),
    "expert": message("Make a plan for the whole game: there is a way through."),
}
_ODDS = {  # from easy to expert. docs/maintaining/validation.md has the figures
    "ali-baba": (NEARLY_ALWAYS_WINS, USUALLY_WINS, MORE_OFTEN_WINS, USUALLY_LOSES),
    "busy-aces": (NEARLY_ALWAYS_WINS, MORE_OFTEN_WINS, WINS_HALF, SELDOM_WINS),
    "limited": (USUALLY_WINS, MORE_OFTEN_WINS, MORE_OFTEN_LOSES, USUALLY_LOSES),
    "corona": (MORE_OFTEN_WINS, USUALLY_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
    "forty-thieves": (USUALLY_WINS, MORE_OFTEN_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
}
TOP_CARD = message("A pile's *top* card is the uncovered one, lowest on the page.")
STOCK_IS_SHOWN = message(
    "A puzzle's page shows the order of the stock, so nothing is left to luck."
)

example = examples.example
lesson = examples.lesson
deck_name = set_up.deck_name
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


def how_to_play(scope: Scope, example: Position) -> Prose:
    diagram = drawing.diagram(game_of(scope), example)
    return [_introduction(scope), *table_and_moves(scope, example, diagram)]


def table_and_moves(scope: Scope, example: Position, diagram: Diagram) -> Prose:
    game = game_of(scope)
    win = say("You win when every card is banked.")
    return [
        Heading(say("The table")),
        Figure(diagram, _the_table(game, example)),
        *common.table_of_a_position(scope, say(set_up.NARROW_TABLE)),
        Heading(common.moves_heading()),
        " ".join([say(TOP_CARD), cards_in_play(game), win]),
        moves(game),
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    game = game_of(scope)
    laying_out: list[str | list[str]] = []
    if scope.has_deals:
        laying_out += set_up.deal_in_brief(game)
    if scope.has_positions:
        laying_out.append(set_up.position_in_brief(scope))
    on_the_page = [say(TOP_CARD)]
    if not game.free_stock:
        on_the_page.append(say(STOCK_IS_SHOWN))
    return [*laying_out, " ".join(on_the_page), *rules_in_brief(scope), _par(game)]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    game = game_of(scope)
    return [" ".join([say(common.WIN_IN_BRIEF), cards_in_play(game)]), moves(game)]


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
        foundations = say("Aces, as they turn up, start the {number} *foundations*.", number=count)
    piles = say_plural(
        "There are {piles} *piles* of {number} card.",
        "There are {piles} *piles* of {number} cards.",
        game.height,
        piles=game.piles,
        number=number_word(game.height),
    )
    if game.free_stock:
        stock = message(
            "The other {number} cards lie face up as the *stock*, and you may play them in any "
            "order."
        )
    else:
        stock = message(
            "The other {number} cards are the face-down *stock*, and the *waste* starts empty."
        )
    return " ".join([foundations, piles, say(stock, number=len(deal[STOCK]))])


def cards_in_play(game: Thieves) -> str:
    if game.free_stock:
        return say("You may play the top card of a pile, or any card of the stock.")
    return say(
        "You may play the top card of a pile, or the top card of the waste, one card at a time. A "
        "*run*, such as {8H} with {7H} on it, never moves as one."
    )


def moves(game: Thieves) -> list[str]:
    rules = [
        say(
            "*Bank* a card: put it on a foundation. Those build up in suit, from the Ace to the "
            "King, and a banked card stays. Banking is your choice."
        ),
        say(
            "*Build* with a card: put it on a pile whose top card is of the same suit and one rank "
            "higher. So {7H} goes on {8H}."
        ),
    ]
    if game.runs:
        rules.append(
            say(
                "A *run* is cards of one suit in falling order at the top of a pile. Any card of "
                "it moves together with those on it: {7H} with {6H} on it goes on {8H}."
            )
        )
    if not game.free_stock:
        rules.append(
            say(
                "*Turn* the top card of the stock face up onto the *waste*. You go through the "
                "stock only once."
            )
        )
    if game.forced_fill:
        rules.append(
            say(
                "*Fill* an emptied pile at once from the waste or, if that is empty, from the "
                "stock. When both are spent, an empty pile takes any card."
            )
        )
    elif game.runs:
        rules.append(say("An empty pile takes any card or run, whenever you like."))
    else:
        rules.append(say("An empty pile takes any card, whenever you like."))
    return rules


def strategy(scope: Scope) -> list[str]:
    game = game_of(scope)
    low_cards = say("*Find the low cards.* See what lies on them, and where those cards could go.")
    if game.forced_fill:
        piles = say(
            "*Look at the fill first.* Empty a pile when the waste has a card that deserves it."
        )
    else:
        piles = say(
            "*An empty pile is precious.* Give it a card that you can move on, or build on."
        )
    if game.free_stock:
        stock = say(
            "*Use the stock for bridges.* A card of it that joins nothing only costs a move."
        )
    else:
        stock = say(
            "*Read the stock.* A low card that you turn past will be buried. Have a place ready "
            "for it."
        )
    if game.decks == 1:
        return [low_cards, piles, stock]
    twins = say("*Think twice about twins.* Of two equal cards, play the one that uncovers more.")
    return [low_cards, piles, stock, twins]


# The answers


def about_answers(scope: Scope) -> list[str]:
    return [_par(game_of(scope))]


def _par(game: Thieves) -> str:
    sentences = [common.what_par_is(is_proven=game.par_is_proven), _what_par_counts(game)]
    if not game.par_is_proven:
        sentences.append(say(common.PAR_CAN_BE_BEATEN))
    return " ".join(sentences)


def _what_par_counts(game: Thieves) -> str:
    if game.runs:
        # Translators: here and in the like messages, "It" is par.
        return say("It counts only the moves that put a card or a run on a pile.")
    if game.forced_fill:
        return say("It counts only the moves that put a card on a pile, except fills.")
    return say("It counts only the moves that put a card on a pile.")
