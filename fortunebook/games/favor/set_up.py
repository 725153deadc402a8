"""What a Favor book says of the cards to use, and of laying out a puzzle with its stock unseen."""

from fortunebook.games.content import Band, Diagram, Figure, Numbered, Prose, Scope, Spot
from fortunebook.games.favor import drawing
from fortunebook.games.referee import Game
from fortunebook.games.thieves import set_up as family
from fortunebook.language import say
from fortunebook.table import Position


def decks(scope: Scope, french: bool) -> Prose:
    room = [family.table_space(cm=43)]
    if scope.has_deals:
        room.append(say("Setting up needs a second space as wide, and about 56 cm (22 in) deep."))
    return [
        *family.cards_and_suits(family.game_of(scope)),
        say(
            "On a French deck, V, D and R are J, Q and K; on a German one, B, D and K. A tarot "
            "deck will do too. Take out the majors and the Knights, and read wands as clubs, "
            "pentacles as diamonds, cups as hearts, swords as spades, and the Page as J."
        ),
        " ".join(room),
    ]


def setting_up(game: Game, example: Position) -> Prose:
    places = say(
        "You can put the stock in order without learning that order. You deal the cards face "
        "down, by a list of places. A bold number in the list is one of the twelve piles. A "
        "letter and a number, such as c4, is a spot in a grid of six rows of six."
    )
    caption = say(
        "The twelve piles, and the grid that becomes the stock. Put the grid wherever there is "
        "room. If a line of the list begins c4, *7*, then the two of that suit goes to row c, "
        "fourth spot, and the three goes to pile 7."
    )
    steps = [
        say(
            "*Sort* the deck into four face-up heaps, one for each suit, with the Ace at the "
            "bottom and the King on top. A won game leaves it just like that."
        ),
        say(
            "*Deal.* Take the heap that the first line of the list names, and turn the whole heap "
            "face down. Its top card is now the Ace: put that face up as a foundation. Deal the "
            "other twelve from the top, face down, to the places on that line, from left to "
            "right. Do the same with the other three suits."
        ),
        say(
            "*Gather* the grid into the stock, keeping the cards face down. Start with a1, put a2 "
            "on top of it, then a3, and so on, row by row. The last card, f6, ends up on top."
        ),
        say("*Check.* Turn the twelve piles face up. They should match the diagram."),
    ]
    return [places, Figure(_piles_beside_the_grid(game), caption), Numbered(steps)]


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


def in_brief(scope: Scope) -> list[str]:
    paragraphs = []
    if scope.has_deals:
        paragraphs.append(
            say(
                "*Set up.* Sort 52 cards into four heaps by suit, face down, each running from the "
                "Ace on top to the King. Turn up the Aces as *foundations*. Deal each suit face "
                "down to the places on its line of the puzzle's list: a bold number is one of "
                "twelve *piles*, and c4 is row c, fourth spot, of a grid of six by six. Stack the "
                "grid face down, from a1, a2 and so on to f6 on top: that is the *stock*. Turn the "
                "piles face up."
            )
        )
    if scope.has_positions:
        paragraphs.append(family.position_in_brief(scope))
    return paragraphs
