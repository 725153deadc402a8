"""The words of a book for any game of the family. They follow from its row."""

from collections.abc import Sequence
from typing import cast

from fortunebook.english import counted, listed, number_word, plural
from fortunebook.games import bank_to
from fortunebook.games.content import (
    Band,
    Diagram,
    Figure,
    Grid,
    Heading,
    LeadIn,
    Numbered,
    Prose,
    Scope,
    Spot,
)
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
    promise,
)
from fortunebook.games.referee import LEVELS
from fortunebook.games.thieves import drawing, examples
from fortunebook.games.thieves.rules import Thieves
from fortunebook.lexicon.answer_words import BANK, FILL, TURN
from fortunebook.table import STOCK, Position

APPENDICES = ()
RECORD = ("Moves", "Notes")
ADVICE = {
    "easy": "Take the chance to learn what an empty pile is worth.",
    "medium": "Look a few cards ahead before each move.",
    "hard": "Find the low cards, and plan the way to them.",
    "expert": "Make a plan for the whole game: there is a way through.",
}
_ODDS = {  # from easy to expert. docs/difficulty.md has the figures
    "ali-baba": (NEARLY_ALWAYS_WINS, USUALLY_WINS, MORE_OFTEN_WINS, USUALLY_LOSES),
    "busy-aces": (NEARLY_ALWAYS_WINS, MORE_OFTEN_WINS, WINS_HALF, SELDOM_WINS),
    "limited": (USUALLY_WINS, MORE_OFTEN_WINS, MORE_OFTEN_LOSES, USUALLY_LOSES),
    "corona": (MORE_OFTEN_WINS, USUALLY_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
    "forty-thieves": (USUALLY_WINS, MORE_OFTEN_LOSES, SELDOM_WINS, ALMOST_NEVER_WINS),
}
TOP_CARD = "A pile's *top* card is the uncovered one, lowest on the page."
STOCK_IS_SHOWN = "A puzzle's page shows the order of the stock, so nothing is left to luck."
ONE_PASS = "You go through the stock only once."
NO_RUNS = "A *run*, such as {8H} with {7H} on it, never moves as one."
SUITS = Grid(heads=[["{C}", "{D}", "{H}", "{S}"]], rows=[["clubs", "diamonds", "hearts", "spades"]])
_NARROW_TABLE = "A *narrow table* has only the piles that are drawn, and no others to move to."
_CM_PER_PILE = 7
_CM_PER_INCH = 2.54

example = examples.example
lesson = examples.lesson


def level_odds(game: Thieves) -> dict[str, Odds]:
    return dict(zip(LEVELS, _ODDS.get(game.name, ()), strict=False))


def credit(games: Sequence[Thieves]) -> str:
    names = listed(game.title for game in games)
    return plural(len(games), f"{names} is a traditional game.", f"{names} are traditional games.")


def deck_name(game: Thieves, french: bool) -> str:
    return plural(game.decks, "an ordinary deck", f"{number_word(game.decks)} ordinary decks")


def game_of(scope: Scope) -> Thieves:
    """A game of the family has one rule set and no goals, and so only one variant."""
    return cast(Thieves, scope.variants[0])


# The rules


def how_to_play(scope: Scope, example: Position) -> Prose:
    game = game_of(scope)
    return [
        _introduction(scope),
        Heading("The table"),
        Figure(drawing.diagram(game, example), _the_table(game, example)),
        *table_of_a_position(scope),
        Heading("Moves"),
        f"{TOP_CARD} {_cards_in_play(game)} You win when every card is banked.",
        _moves(game),
    ]


def in_brief(scope: Scope, french: bool) -> Prose:
    game = game_of(scope)
    set_up: list[str | list[str]] = []
    if scope.has_deals:
        set_up += _set_up_in_brief(game)
    if scope.has_positions:
        set_up.append(position_in_brief(scope))
    on_the_page = TOP_CARD if game.free_stock else f"{TOP_CARD} {STOCK_IS_SHOWN}"
    return [*set_up, on_the_page, *rules_in_brief(scope), _par(game)]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    game = game_of(scope)
    return [f"*Win* by banking every card. {_cards_in_play(game)}", _moves(game)]


def _introduction(scope: Scope) -> str:
    game = game_of(scope)
    sentences = [f"{game.title} is played with {deck_name(game, french=False)}."]
    if game.free_stock:
        sentences.append("Nothing is hidden, so nothing is left to luck.")
    else:
        sentences.append(STOCK_IS_SHOWN)
    sentences.append(promise(scope.is_only_puzzle))
    return " ".join(sentences)


def _foundations(game: Thieves) -> str:
    count = number_word(len(game.suits) * game.decks)
    if game.aces_up:
        return f"The Aces start the {count} *foundations*."
    return f"Aces, as they turn up, start the {count} *foundations*."


def _the_table(game: Thieves, deal: Position) -> str:
    piles = f"There are {game.piles} *piles* of {counted(game.height, 'card', 'cards')}."
    others = len(deal[STOCK])
    if game.free_stock:
        stock = (
            f"The other {others} cards lie face up as the *stock*, and you may play them in any "
            "order."
        )
    else:
        stock = f"The other {others} cards are the face-down *stock*, and the *waste* starts empty."
    return f"{_foundations(game)} {piles} {stock}"


def table_of_a_position(scope: Scope) -> list[str]:
    """How the table of a position differs from the whole deal in the figure."""
    if not scope.has_positions:
        return []
    sentences = [
        "That is a whole deal. A puzzle that is a *position* starts later in a game, with the "
        "cards as its page shows them. All other cards are banked."
    ]
    if scope.has_narrow_tables:
        sentences.append(_NARROW_TABLE)
    return [" ".join(sentences)]


def _cards_in_play(game: Thieves) -> str:
    other = "any card of the stock" if game.free_stock else "the top card of the waste"
    if game.runs:
        return f"You may play the top card of a pile, or {other}."
    return f"You may play the top card of a pile, or {other}, one card at a time. {NO_RUNS}"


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
        rules.append(f"*Turn* the top card of the stock face up onto the *waste*. {ONE_PASS}")
    if game.forced_fill:
        rules.append(
            "*Fill* an emptied pile at once from the waste or, if that is empty, from the stock. "
            "When both are spent, an empty pile takes any card."
        )
    elif game.runs:
        rules.append("An empty pile takes any card or run, whenever you like.")
    else:
        rules.append("An empty pile takes any card, whenever you like.")
    return rules


def strategy(scope: Scope) -> list[str]:
    game = game_of(scope)
    tips = ["*Find the low cards.* See what lies on them, and where those cards could go."]
    if game.forced_fill:
        tips.append(
            "*Look at the fill first.* Empty a pile when the waste has a card that deserves it."
        )
    else:
        tips.append(
            "*An empty pile is precious.* Give it a card that you can move on, or build on."
        )
    if game.free_stock:
        tips.append(
            "*Use the stock for bridges.* A card of it that joins nothing only costs a move."
        )
    else:
        tips.append(
            "*Read the stock.* A low card that you turn past will be buried. Have a place ready "
            "for it."
        )
    if game.decks > 1:
        tips.append(
            "*Think twice about twins.* Of two equal cards, play the one that uncovers more."
        )
    return tips


# The cards, and setting them up


def decks(scope: Scope, french: bool) -> Prose:
    game = game_of(scope)
    sentences = [f"Use {deck_name(game, french)} of 52 cards, without jokers."]
    if game.decks > 1:
        sentences.append("Decks with different backs are easiest to tell apart.")
    sentences.append("Aces are low. The four suits are drawn like this:")
    width = _CM_PER_PILE * game.piles
    return [
        LeadIn(" ".join(sentences)),
        SUITS,
        f"The game needs a table about {width} cm ({round(width / _CM_PER_INCH)} in) wide.",
    ]


def setting_up(game: Thieves, example: Position) -> Prose:
    return [
        "You never have to hunt for a card. A set-up table gives every card an address: a letter "
        "for its row, and a number for its place in that row.",
        _set_up_steps(game),
        _one_cards_way(game, example),
    ]


_INTO_THE_STOCK = (
    "Lay a heap out to the side, by number. Gather it face up, from 1 onward, onto one growing "
    "stack, and go on with the next heap. Turn the finished stack over: that is the stock."
)


def _set_up_steps(game: Thieves) -> Numbered:
    for_piles, for_stock = _heaps(game)
    laying_out = plural(game.height, for_piles, f"{for_piles}, a row at a time")
    steps = [
        f"*Sort.* {_sorting(game)}",
        f"*Lay out* {laying_out}. Each card goes face up on the pile with its number.",
    ]
    if game.free_stock:
        steps.append(f"*Spread* {for_stock} face up, side by side: that is the stock.")
    else:
        steps.append(f"*Stack* {for_stock} in turn (there is no i or l). {_INTO_THE_STOCK}")
    return Numbered(steps)


def _set_up_in_brief(game: Thieves) -> list[str | list[str]]:
    sentences = [
        f"*Set up.* Use {deck_name(game, french=False)}.",
        "The set-up table gives every card an address: c4 means heap c, number 4.",
    ]
    if not game.aces_up:
        sentences.append("Sort the Aces with the rest: they reach the *foundations* only in play.")
    return [LeadIn(" ".join(sentences)), _set_up_steps(game)]


def _sorting(game: Thieves) -> str:
    sentences = []
    if game.aces_up:
        sentences.append("Put the Aces on the foundations.")
    if game.decks > 1:
        sentences.append(
            "Each suit has two lines in the table: use the upper for one deck, the lower for the "
            "other."
        )
    sentences.append("Look up each card in the set-up table, and drop it on a heap by its letter.")
    if game.decks > 1:
        sentences.append(
            "Once a card is in a heap, use its address with that letter. If twins share a heap, "
            "either may take either number."
        )
    return " ".join(sentences)


def _heaps(game: Thieves) -> tuple[str, str]:
    """The heaps that become the piles, and those that become the stock: "heaps a–d", "heap e"."""

    def named(letters: list[str]) -> str:
        return plural(len(letters), f"heap {letters[0]}", f"heaps {letters[0]}–{letters[-1]}")

    letters = list(drawing.rows(game, game.deal(0)))
    return named(letters[: game.height]), named(letters[game.height :])


def _one_cards_way(game: Thieves, example: Position) -> Figure:
    """The top card of one pile: in its heap, and then on the table."""
    pile = "4"
    card = example[pile][-1]
    letters = list(drawing.rows(game, example))
    letter = letters[game.height - 1]
    heaps = [
        Spot(x, cards=[card if each == letter else None], label=each)
        for x, each in enumerate(letters)
    ]
    piles = [
        Spot(x, cards=[card] if place == pile else [], label=place)
        for x, place in enumerate(game.tableau)
    ]
    width = max(len(piles), len(heaps))
    return Figure(
        Diagram(width, [Band(heaps, low=True), Band(piles, low=True)]),
        f"Suppose that the table gives {card.tag} the address *{letter}{pile}*. It goes first to "
        f"heap {letter}, and from there to pile {pile}.",
    )


def about_positions(scope: Scope) -> Prose:
    if game_of(scope).free_stock:
        stock = "*Spread* the stock face up, as drawn."
    else:
        stock = (
            "*Stack* the stock and the waste face up, each with the first card of its list on top. "
            "One that is not listed is empty."
        )
    steps = [
        "*Lay out* the piles face up, as drawn. Start each with the card that is highest on the "
        "page.",
        stock,
        "*Bank* all other cards. The diagram shows the top card of each foundation. Only those "
        "matter, so you may leave the rest in the box.",
    ]
    return [
        "A position has no set-up table, and none of its cards is hidden.",
        Numbered(steps),
    ]


def position_in_brief(scope: Scope) -> str:
    game = game_of(scope)
    if scope.has_deals:
        sentences = ["*A position* has no set-up table."]
    else:
        sentences = [f"*Set up.* Use {deck_name(game, french=False)}."]
    if game.free_stock:
        sentences.append("Lay out the *piles* and the *stock* face up, as drawn.")
    else:
        sentences.append(
            "Lay out the *piles* face up, as drawn. Stack the *stock* and the *waste* face up, "
            "each with the first card of its list on top."
        )
    sentences.append("All other cards are banked, under the top cards that the *foundations* show.")
    if scope.has_narrow_tables:
        sentences.append(_NARROW_TABLE)
    return " ".join(sentences)


# The answers


def notation(scope: Scope) -> list[str]:
    game = game_of(scope)
    return [*steps_explained(game), _par(game)]


def steps_explained(game: Thieves) -> list[str]:
    notes = [
        "A step names a card, the place where it is, an arrow, and the place where it goes. A "
        "plain number is always a pile. Several cards before one arrow go one at a time, in the "
        "order printed."
    ]
    if game.runs:
        notes.append("If the card named has others on it, the whole run moves.")
    if not game.free_stock:
        notes.append(f"*{TURN}* names the cards that you turn from the stock onto the waste.")
    notes.append(
        f"*{BANK}* lists the cards that go to the foundations, in order, with their places in "
        "parentheses. Bank only where a step says so, and only as far as it says."
    )
    notes.append(bank_to.IN_WORDS)
    if game.forced_fill:
        notes.append(
            f"*{FILL}* names the pile just emptied, the card that fills it, and where that comes "
            "from."
        )
    return notes


def _par(game: Thieves) -> str:
    moved = "a card or a run" if game.runs else "a card"
    if game.forced_fill:
        counts = f"It counts only the moves that put {moved} on a pile, except fills."
    else:
        counts = f"It counts only the moves that put {moved} on a pile."
    if game.par_is_proven:
        return f"*Par* is the length of the shortest win, and cannot be beaten. {counts}"
    found = "*Par* is the length of the shortest win that we found."
    return f"{found} {counts} You may be able to beat it."
