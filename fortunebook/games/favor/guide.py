"""The words of a Favor book."""

from fortunebook.games import odds
from fortunebook.games.content import (
    Band,
    Diagram,
    Example,
    Figure,
    Heading,
    LeadIn,
    Numbered,
    Prose,
    Scope,
    Spot,
)
from fortunebook.games.favor import drawing
from fortunebook.games.referee import Game
from fortunebook.games.thieves import guide as family
from fortunebook.table import Position, parse_moves

APPENDICES = ()
RECORD = ("Date won", "Notes")
ADVICE = {
    "easy": "Learn to look at the fill before you empty a pile.",
    "medium": "Mind the order of your moves.",
    "hard": "Keep a move in hand, and watch the waste.",
    "expert": "The page shows you the stock, so plan ahead: there is a way through.",
}
_EXAMPLE_DEAL = 32

about_positions = family.about_positions
credit = family.credit
deck_name = family.deck_name
lesson = family.lesson


def level_odds(game: Game) -> dict[str, odds.Odds]:
    """The judge never sees the stock. Great care is that of the graders' careful player."""
    hard = "At this level, a sensible first try usually loses, but great care usually wins."
    expert = "At this level, a first try that ignores the order of the stock seldom wins."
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
    return [
        _introduction(scope),
        Heading("The table"),
        Figure(
            drawing.diagram(family.game_of(scope), example),
            "The Aces start the four *foundations*. Twelve *piles* start with one face-up card "
            "each. The other 36 cards are the face-down *stock*, and the *waste* starts empty.",
        ),
        *family.table_of_a_position(scope),
        Heading("Moves"),
        LeadIn(
            f"{family.TOP_CARD} {family.NO_RUNS} Move one card at a time: the top card of a pile "
            "or of the waste. You may do any of these:"
        ),
        [
            "*Bank* it: put it on its foundation. Foundations build up in suit, from the Ace "
            "to the King, and a banked card stays. Banking is always your choice.",
            "*Build* with it: put it on a pile whose top card is of the same suit and one "
            "rank higher. So {7H} goes on {8H}, and on nothing else.",
            "*Turn* the top card of the stock face up onto the waste. You may do so at any "
            "time, but you go through the stock only once. You may look through the waste.",
        ],
        Heading("Fills and winning"),
        [
            "When a pile is emptied, *fill* it at once with the top card of the waste. If the "
            "waste is empty, fill it from the stock, face up. You have no say in this.",
            "When stock and waste are both spent, an empty pile takes any card.",
            "You win when every card is banked.",
        ],
    ]


def strategy(scope: Scope) -> list[str]:
    return [
        _first_tip(scope),
        "*Look at the fill first.* A move that empties a pile also brings in the top "
        "card of the waste. If that card has a move of its own, usually make that first.",
        "*Keep a move in hand.* A lone card that could be banked or built is a free pile "
        "in reserve. It often pays to turn a card or two, and spend that move "
        "on a card that deserves it.",
        "*Build from the top down.* Two cards never move together. With {9S}, {8S} and "
        "{7S} showing, move the 8 before the 7, and you free two piles instead of one.",
    ]


def _introduction(scope: Scope) -> str:
    kind = "Fortune's Favor is a kind old patience: a shuffled deck nearly always comes out."
    return " ".join([kind, odds.promise(scope.is_only_puzzle), _about_the_stock(scope)])


def _about_the_stock(scope: Scope) -> str:
    if scope.has_hidden_cards:
        return "The stock is hidden, unless a puzzle's page shows it."
    return family.STOCK_IS_SHOWN


def _first_tip(scope: Scope) -> str:
    tip = "*The waste is the enemy.* Games are lost with a low card buried in it."
    if scope.has_narrow_tables:  # their piles may be in any order, and so may block a win too
        return tip
    return f"{tip} Once stock and waste are gone, you cannot lose."


_SET_UP_IN_BRIEF = (
    "*Set up.* Sort 52 cards into four heaps by suit, face down, each running from the Ace on "
    "top to the King. Turn up the Aces as *foundations*. Deal each suit face down to the places "
    "on its line of the puzzle's list: a bold number is one of twelve *piles*, and c4 is row c, "
    "fourth spot, of a grid of six by six. Stack the grid face down, from a1, a2 and so on to f6 "
    "on top: that is the *stock*. Turn the piles face up."
)


def in_brief(scope: Scope, french: bool) -> Prose:
    set_up = []
    if scope.has_deals:
        set_up.append(_SET_UP_IN_BRIEF)
    if scope.has_positions:
        set_up.append(family.position_in_brief(scope))
    return [*set_up, f"{family.TOP_CARD} {_about_the_stock(scope)}", *rules_in_brief(scope)]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    return [
        LeadIn("*Play* one card at a time, from the top of a pile or of the waste:"),
        [
            "*Bank* it on its foundation, up in suit. It stays there. Banking is your choice.",
            "Or put it on a pile whose top is of its suit and one rank higher: {7H} on {8H}.",
            f"Or *turn* a card from the stock onto the *waste*. {family.ONE_PASS}",
            "*Fill* an emptied pile at once from the waste or, if that is empty, from the stock. "
            "When both are spent, an empty pile takes any card.",
        ],
        f"{family.NO_RUNS} *Win* by banking every card.",
    ]


def decks(scope: Scope, french: bool) -> Prose:
    room = "The game needs a table about 43 cm (17 in) wide."
    if scope.has_deals:
        room += " Setting up needs a second space as wide, and about 56 cm (22 in) deep."
    return [
        LeadIn(
            "Use an ordinary deck of 52 cards, without its jokers. Aces are low. The four suits "
            "are drawn like this:"
        ),
        family.SUITS,
        "On a French deck, V, D and R are J, Q and K; on a German one, B, D and K. A tarot deck "
        "will do too. Take out the majors and the Knights, and read wands as clubs, pentacles as "
        "diamonds, cups as hearts, swords as spades, and the Page as J.",
        room,
    ]


def setting_up(game: Game, example: Position) -> Prose:
    return [
        "You can put the stock in order without learning that order. You deal the cards face "
        "down, by a list of places. A bold number in the list is one of the twelve piles. A "
        "letter and a number, such as c4, is a spot in a grid of six rows of six.",
        Figure(
            _piles_beside_the_grid(game),
            "The twelve piles, and the grid that becomes the stock. Put the grid wherever there "
            "is room. If a line of the list begins c4, *7*, then the two of that suit goes to row "
            "c, fourth spot, and the three goes to pile 7.",
        ),
        Numbered(
            [
                "*Sort* the deck into four face-up heaps, one for each suit, with the Ace at the "
                "bottom and the King on top. A won game leaves it just like that.",
                "*Deal.* Take the heap that the first line of the list names, and turn the whole "
                "heap face down. Its top card is now the Ace: put that face up as a foundation. "
                "Deal the other twelve from the top, face down, to the places on that line, from "
                "left to right. Do the same with the other three suits.",
                "*Gather* the grid into the stock, keeping the cards face down. Start with a1, "
                "put a2 on top of it, then a3, and so on, row by row. The last card, f6, ends up "
                "on top.",
                "*Check.* Turn the twelve piles face up. They should match the diagram.",
            ]
        ),
    ]


def _piles_beside_the_grid(game: Game) -> Diagram:
    """Empty spots, with a card's width between the piles on the left and the grid."""
    across = drawing.ACROSS
    grid_left = across + 1
    piles = [Spot(at % across, note=place) for at, place in enumerate(game.tableau)]
    grid = [Spot(grid_left + at % across, note=spot) for at, spot in enumerate(drawing.SPOTS)]
    bands = []
    for first in range(0, len(grid), across):
        row = slice(first, first + across)
        bands.append(Band(piles[row] + grid[row]))
    return Diagram(grid_left + across, bands)


def notation(scope: Scope) -> list[str]:
    notes = family.steps_explained(family.game_of(scope))
    if scope.has_hidden_cards and scope.has_answers:
        notes.append(
            "Where the stock is hidden, the answer comes from a game won without seeing it."
        )
    return notes
