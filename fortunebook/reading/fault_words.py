"""The one place that puts faults in deals and moves into words."""

from fortunebook.cards import spell
from fortunebook.english import counted, listed
from fortunebook.games import GAMES
from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.referee import Game
from fortunebook.reading.faults import Fault, Topic
from fortunebook.table import STOCK

_MOST_LINES = 6  # that are named for one card
_MOST_SIZES = 14

# These concern a deal as a whole, so they have a line only if the deal is typed on one.
_OF_A_WHOLE_DEAL = (
    Topic.GAME_IS_OPEN,
    Topic.ONE_MISSING,
    Topic.SEVERAL_MISSING,
    Topic.PERHAPS_BANKED,
)


def in_words(fault: Fault) -> str:
    """A sentence with no capital, to stand in a list or to follow a colon."""
    sentence = fault.topic.value.format_map(_blanks(fault))
    if fault.topic in _OF_A_WHOLE_DEAL and fault.line is not None:
        return f"line {fault.line}: {sentence}"
    return sentence


def as_sentence(fault: Fault) -> str:
    """The same words with a full stop, unless they end in a mark of their own."""
    if fault.topic.value.endswith((".", "?", "{cause}")):
        return in_words(fault)
    return f"{in_words(fault)}."


def move_in_words(fault: Fault) -> str:
    """The fault of a move, with its line in a file of moves."""
    return f"line {fault.line} is not understood: {in_words(fault)}"


def _blanks(fault: Fault) -> dict[str, object]:
    spelling = fault.suits.spell if fault.suits else spell
    cards = [spelling(card) for card in fault.cards]
    blanks: dict[str, object] = fault._asdict()
    blanks["cards"] = cards
    blanks["all_cards"] = " ".join(cards)
    blanks["game_options"] = " or ".join(f"--game {name}" for name in fault.games)
    blanks["narrow_widths"] = f"{NARROW_WIDTHS[0]} to {NARROW_WIDTHS[-1]}"
    if fault.wanted is not None:
        blanks["cards_wanted"] = counted(fault.wanted, "card", "cards")
    if fault.lines:
        blanks["lines"] = _lines(fault.lines)
    if fault.places:
        blanks["labels"] = listed(fault.places)
    if fault.sizes:
        blanks["grouping"] = _grouping(fault)
        blanks["shapes"] = " ".join(_shape(GAMES[name]) for name in fault.games)
    if fault.game:
        game = GAMES[fault.game]
        pile = game.tableau_word
        blanks["title"] = game.title
        blanks["pile"] = pile
        blanks["other_places"] = listed((f"'{place}:'" for place in game.other_places), "or")
        if fault.found is not None:
            blanks["piles_found"] = counted(fault.found, pile, f"{pile}s")
        if fault.places:
            blanks["place"] = game.place_name(fault.places[0])
    return blanks


def _lines(numbers: tuple[int, ...]) -> str:
    different = [str(number) for number in dict.fromkeys(numbers)]
    if len(different) == 1:
        return f"line {different[0]}"
    return f"lines {listed(different[:_MOST_LINES])}"


def _grouping(fault: Fault) -> str:
    if len(fault.sizes) == 1:
        return f"line {fault.line} has {fault.sizes[0]} cards in one run, which is ambiguous"
    shown = [str(size) for size in fault.sizes[:_MOST_SIZES]]
    if len(fault.sizes) > _MOST_SIZES:
        shown.append("...")
    return f"from line {fault.line}, the cards come in groups of {', '.join(shown)}"


def _shape(game: Game) -> str:
    deal = game.lay_out(game.deck)
    heights = sorted({len(deal[place]) for place in game.tableau})
    piles = f"{game.piles} {game.tableau_word}s of {listed(map(str, heights), 'or')}"
    if STOCK in game.places:
        return f"For {game.title}, give {piles}, and then a 'stock:' of {len(deal[STOCK])}."
    return f"For {game.title}, give {piles}."
