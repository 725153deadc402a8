"""What a Favor book says of the cards to use, and of laying out a puzzle with its stock unseen."""

from collections.abc import Sequence

from fortunebook.games import common_words as common
from fortunebook.games import ordinary_decks
from fortunebook.games.content import Figure, LeadIn, Numbered, Prose, Scope
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.games.favor import drawing
from fortunebook.games.referee import Game
from fortunebook.games.thieves import set_up as family
from fortunebook.language import message, say
from fortunebook.table import Position

_UNSEEN = message("These steps put the stock in order without showing you that order.")
# Translators: these are printed on the backs of two small cards, in the order of dealing.
_DEALT = {"c4": message("1st"), "7": message("2nd")}
_WIDTH = 2 * drawing.ACROSS + 1  # of both pictures, in cards
_GATHERED = ("a1", "", "a2", "…", "a6", "", "b1", "…", "f6")  # "" is an arrow


def decks(scope: Scope, french: bool) -> Prose:
    room = [ordinary_decks.table_space(cm=43)]
    if scope.has_deals:
        room.append(
            say("Setting up needs a second area of the same width, about 56 cm (22 in) deep.")
        )
    return [
        *ordinary_decks.cards_and_suits(family.game_of(scope)),
        say(
            "On a French deck, V, D and R are J, Q and K; on a German one, B, D and K. A tarot "
            "deck will do too. Take out the majors and the Knights, and read wands as clubs, "
            "pentacles as diamonds, cups as hearts, swords as spades, and the Page as J."
        ),
        " ".join(room),
    ]


def setting_up(game: Game, example: Position) -> Prose:
    return [LeadIn(say(_UNSEEN)), _steps(), _dealing(game), _gathering()]


def in_brief(scope: Scope) -> Prose:
    game = family.game_of(scope)
    text: Prose = []
    if scope.has_deals:
        lead = " ".join([say(common.SET_UP), ordinary_decks.in_brief(game), say(_UNSEEN)])
        text = [LeadIn(lead), _steps(), _dealing(game), _gathering()]
    if scope.has_positions:
        return [*text, family.position_in_brief(scope)]
    return text


def _steps() -> Numbered:
    return Numbered(
        [
            say(
                "*Sort* the cards by suit into four face-up heaps. Put each in order, from the Ace "
                "at the bottom to the King on top."
            ),
            say(
                "*Make room* for twelve *piles*, and for a grid of six rows of six, as in the "
                "picture. It helps to mark the grid's edges with slips of paper, a to f and 1 to 6."
            ),
            say(
                "*Deal* each suit like this. Turn its heap over, so that the Ace is on top. Put "
                "the Ace aside, face up, as a *foundation*. Find the suit's line in the puzzle's "
                "set-up table. Deal the other twelve cards face down to the places on that line, "
                "from left to right. A bold number is a pile, and c4 is row c, place 4 in the grid."
            ),
            say(
                "*Gather* the grid face down, one row after another. Put a2 on a1, a3 on a2, and "
                "so on, until f6 is on top. This is the *stock*."
            ),
            say("*Check.* Turn the twelve piles face up. They should match the puzzle's diagram."),
        ]
    )


def _dealing(game: Game) -> Figure:
    """The piles on the left and the grid on the right, when two cards have been dealt."""

    def spots(places: Sequence[str], left: int, label: str) -> list[Spot]:
        first, *others = [_spot(left + at % across, place) for at, place in enumerate(places)]
        return [first._replace(label=label, span=across), *others]

    across = drawing.ACROSS
    piles = spots(game.tableau, left=0, label=say("piles"))
    # Translators: the label of the places from which the stock is gathered.
    grid = spots(drawing.SPOTS, left=across + 1, label=say("grid"))
    bands = [
        Band(piles[at : at + across] + grid[at : at + across], low=True)
        for at in range(0, len(grid), across)
    ]
    description = say(
        "Piles 1 to 6 lie in a row, with piles 7 to 12 below them. Beside them is the grid. Its "
        "top row is a1 to a6, from left to right, and its bottom row is f1 to f6."
    )
    caption = say(
        "*Step 3.* If a line began c4, *7*, the first card after the Ace would go to c4, and the "
        "second to pile 7."
    )
    return Figure(Diagram(_WIDTH, bands, description=description), caption, share=0.22)


def _spot(x: int, place: str) -> Spot:
    if place in _DEALT:
        number = list(_DEALT).index(place) + 1
        return Spot(x, note=say(_DEALT[place]), short_note=f"{number}.", face_down=True)
    return Spot(x, note=f"*{place}*" if place.isdigit() else place)


def _gathering() -> Figure:
    """Some of the grid's cards in their order, with arrows and dots between them."""
    spots = []
    for x, note in enumerate(_GATHERED, start=(_WIDTH - len(_GATHERED)) // 2):
        is_a_card = note in drawing.SPOTS
        spots.append(Spot(x, note=note, face_down=is_a_card, is_arrow=not is_a_card))
    first, *between, last = spots
    # Translators: this and the next are the labels of the two ends of the stock.
    bottom = first._replace(label=say("bottom"))
    top = last._replace(label=say("top"))
    description = say("The stock has a1 at the bottom, then a2 to a6, then b1, and f6 on top.")
    row = Diagram(_WIDTH, [Band([bottom, *between, top], low=True)], description=description)
    return Figure(row, say("*Step 4.* Each card goes on top of the one before it."), share=0.07)
