"""The words of a book for any game of the family. They follow from its row."""

from collections.abc import Sequence

from fortunebook.english import counted, number_word
from fortunebook.games import content
from fortunebook.games.content import Band, Diagram, Figure, Grid, Heading, Lesson, Prose, Spot
from fortunebook.games.thieves import drawing
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Moves, Position

APPENDICES = ()
RECORD = ("Moves", "Notes")
LEVELS = {
    "easy": "Sensible play usually wins these. Use them to learn what an empty pile is worth.",
    "medium": "The obvious moves win about half the time. Look a few cards ahead before each one.",
    "hard": "Most sensible games are lost here. Find the low cards, and plan the way to them.",
    "expert": "These are seldom won without a plan for the whole game. Each of them can be won.",
}


def credit(game: Thieves) -> str:
    return f"{game.title} is a traditional game."


def deck_name(game: Thieves, french: bool) -> str:
    return "an ordinary deck" if game.decks == 1 else "two ordinary decks"


def example(game: Thieves) -> content.Example:
    """The first deal on which a few obvious moves show a build and some banking."""
    for number in range(1000):
        position = deal = game.deal(number)
        moves: Moves = ()
        while len(moves) < 5 and (legal := game.legal_moves(position)):
            moves += (
                min(legal, key=lambda move: (move.target == WASTE, move.target != FOUNDATION)),
            )
            position = position.after(moves[-1])
        targets = [move.target for move in moves]
        if (
            targets[0] in game.tableau
            and FOUNDATION in targets
            and (WASTE in targets or game.free_stock)
            and not game.forced_move(position)
        ):
            break
    return content.Example(deal, moves)


def lesson(game: Thieves) -> Lesson:
    banked = "AH" + " AC AD AS" * game.aces_up
    if game.free_stock:
        return Lesson(
            {"1": "2H 8S 7S", "2": "JS", STOCK: "9S 10S"},
            banked,
            "Here is a corner of a table. You want {2H}, but {8S} and {7S} have nowhere to go.",
            [
                (
                    "10S stock 2, 9S stock 2",
                    "Use the stock as a bridge. These two lead from {JS} down to a nine.",
                ),
                (
                    "8S 1 2, 2H 1 foundation",
                    "Now {8S} crosses with {7S} on it, in one move. You bank {2H}, and gain an "
                    "empty pile.",
                ),
            ],
        )
    fill = ", KD waste 2" * game.forced_fill
    why = "Moving {7S} first would trap {8S} under it, since two cards never move together."
    return Lesson(
        {WASTE: "2H 5D KD" if game.forced_fill else "2H KD", "1": "9S", "2": "8S", "3": "7S"},
        banked,
        "Here is a corner of a table. You want {2H}, which is buried in the waste. Either {8S} or "
        "{7S} can move. Which goes first?",
        [
            ("8S 2 1" + fill, f"Build from the top down. {why}"),
            (
                "7S 3 1, 5D waste 3, 2H waste foundation"
                if fill
                else "7S 3 1, KD waste 2, 2H waste foundation",
                "So you free two piles, not one. "
                + (
                    "Each takes a card off the waste, and {2H} is free."
                    if fill
                    else "The King takes one, {2H} is free, and you still have a pile in hand."
                ),
            ),
        ],
    )


def _moves(game: Thieves) -> list[str]:
    rules = [
        "*Bank* a card: put it on a foundation. Those build up in suit, from the Ace to the King, "
        "and a banked card stays. Banking is your choice.",
        "*Build* with a card: put it on a pile whose top card is of the same suit and one rank "
        "higher. So {7H} goes on {8H}.",
    ]
    if game.runs:
        rules.append(
            "A *run* is cards of one suit in falling order at the top of a pile. Any card of it "
            "moves together with those on it: {7H} with {6H} on it goes on {8H}."
        )
    if not game.free_stock:
        rules.append("*Turn* the top card of the stock onto the waste. There is no redeal.")
    if game.forced_fill:
        return [
            *rules,
            "*Fill* an emptied pile at once from the waste or, if that is empty, from the stock. "
            "When both are spent, an empty pile takes any card.",
        ]
    return [*rules, "An empty pile takes any card" + " or run" * game.runs + ", whenever you like."]


def _in_play(game: Thieves) -> str:
    other = "any card of the stock" if game.free_stock else "the top card of the waste"
    return f"the top card of a pile, or {other}"


def how_to_play(variants: Sequence[Thieves], example: Position) -> Prose:
    game = variants[0]
    stock = (
        "lie face up as the *stock*, and you may play them in any order"
        if game.free_stock
        else "are the face-down *stock*, and the *waste* starts empty"
    )
    aces = "The Aces start" if game.aces_up else "Aces, as they turn up, start"
    seen = "Nothing is hidden" if game.free_stock else "Each page shows the order of the stock"
    return [
        f"{game.title} is played with {deck_name(game, False)}. {seen}, so nothing is left to "
        "luck. Every deal in this book can be won.",
        Heading("The table"),
        Figure(
            drawing.diagram(game, example),
            f"{aces} the {number_word(4 * game.decks)} *foundations*. There are "
            f"{game.piles} *piles* of {counted(game.height, 'card', 'cards')}. The other "
            f"{len(example[STOCK])} cards {stock}.",
        ),
        Heading("Moves"),
        "A pile's *top* card is the uncovered one, lowest on the page. You may play "
        f"{_in_play(game)}{', one card at a time' * (not game.runs)}. You win when every card is "
        "banked.",
        _moves(game),
        Heading("Some strategy"),
        _strategy(game),
    ]


def _strategy(game: Thieves) -> list[str]:
    tips = ["*Find the low cards.* See what lies on them, and where those cards could go."]
    if game.forced_fill:
        tips.append(
            "*Look at the fill first.* Empty a pile when the waste has a card that deserves it."
        )
    else:
        tips.append(
            "*An empty pile is your only freedom.* Give it a card that you can move on, or "
            "build on."
        )
    if game.free_stock:
        return [
            *tips,
            "*Save the stock.* Its cards are bridges. One that is played too soon only buries "
            "another.",
        ]
    return [
        *tips,
        "*Read the stock.* A low card that you turn past will be buried. Have a place ready for "
        "it.",
        "*Think twice about twins.* Of two equal cards, play the one that uncovers more.",
    ][: 2 + game.decks]


def in_brief(variants: Sequence[Thieves], french: bool) -> Prose:
    game = variants[0]
    return [
        f"*Set up.* Use {deck_name(game, french)}. " + " ".join(_set_up(game)).replace("*", ""),
        f"*Play* {_in_play(game)}. *Win* by banking every card.",
        _moves(game),
    ]


def decks(game: Thieves, french: bool) -> Prose:
    apart = " Decks with different backs are easiest to tell apart." * (game.decks > 1)
    return [
        f"Use {deck_name(game, french)} of 52 cards, without jokers.{apart} Aces are low. The four "
        "suits are drawn like this:",
        Grid([["{C}", "{D}", "{H}", "{S}"]], [["clubs", "diamonds", "hearts", "spades"]]),
        f"The game needs a table about {7 * game.piles} cm ({round(2.76 * game.piles)} in) wide.",
    ]


def _set_up(game: Thieves) -> list[str]:
    letters = list(drawing.rows(game, game.deal(0)))
    piles, stock = (
        "–".join(dict.fromkeys((part[0], part[-1])))
        for part in (letters[: game.height], letters[game.height :])
    )
    each = (
        "Each suit has two lines in the table: use the upper for one deck, the lower for the "
        "other. " * (game.decks > 1)
    )
    aces = "Put the Aces on the foundations. " * game.aces_up
    steps = [
        f"*Sort.* {aces}{each}Look up each card in the set-up table, and drop it on a heap by its "
        "letter.",
        f"*Lay out* {'heaps' if game.height > 1 else 'heap'} {piles}, a row at a time. Each card "
        "goes face up on the pile with its number.",
    ]
    if game.free_stock:
        return [*steps, f"Spread heap {stock} face up: that is the stock."]
    return [
        *steps,
        f"*Stack* heaps {stock} in turn (there is no i or l). Lay one out to the side, by number. "
        "Gather it face up, from 1 onward, onto one growing stack. Turn the finished stack over: "
        "that is the stock.",
    ]


def setting_up(game: Thieves, example: Position) -> Prose:
    rows = drawing.rows(game, example)
    letter = list(rows)[game.height - 1]
    card = rows[letter][3]
    heaps = [Spot(at, [card if each == letter else None], each) for at, each in enumerate(rows)]
    piles = [
        Spot(at, [card] if place == "4" else [], place) for at, place in enumerate(game.tableau)
    ]
    twins = (
        " Once a card is in a heap, use its address with that letter. If twins share a heap, "
        "either may take either number." * (game.decks > 1)
    )
    return [
        "You never have to hunt for a card. A set-up table gives every card an address: a letter "
        f"for its row, and a number for its place in that row.{twins}",
        content.Numbered(_set_up(game)),
        Figure(
            Diagram(max(game.piles, len(heaps)), [Band(heaps, low=True), Band(piles, low=True)]),
            f"Suppose that the table gives {card.tag} the address *{letter}4*. It goes first to "
            f"heap {letter}, and from there to pile 4.",
        ),
    ]


def notation(variants: Sequence[Thieves]) -> list[str]:
    game = variants[0]
    par = (
        "It is proven that no win is shorter, so par cannot be beaten."
        if game.par_is_proven
        else "You may be able to beat it."
    )
    what = "a card" + " or a run" * game.runs + " on a pile" + ", except fills" * game.forced_fill
    lines = {
        "A step names a card, the place where it is, an arrow, and the place where it goes. A "
        "plain number is always a pile. Several cards in one step go one at a time, in the order "
        "printed.": True,
        "If the card named has others on it, the whole run moves.": game.runs,
        "*turn* names the cards that you turn from the stock onto the waste.": not game.free_stock,
        "*bank* lists the cards that go to the foundations, in order, with their places in "
        "parentheses. Bank only those, and only then.": True,
        "*fill* names the pile just emptied, the card that fills it, and where that comes "
        "from.": game.forced_fill,
        f"*Par* counts the moves that put {what}. {par}": game.par(()) is not None,
    }
    return [text for text, applies in lines.items() if applies]
