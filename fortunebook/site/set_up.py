"""Goes through the cards of a deal in the order of its set-up table, and shows where each belongs.

Where the stock is hidden, every card is dealt face down and only its suit is named, as in the book.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from fortunebook.book.model import Puzzle
from fortunebook.cards import MAJOR, Card
from fortunebook.games import get_drawing
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.content import Addressed
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.games.referee import Game
from fortunebook.language import say, say_in
from fortunebook.site.steps import Replay, StepGroup, WordedStep
from fortunebook.site.table import CardTable
from fortunebook.table import Move, Position
from fortunebook.typeset.engine.theme import BOLD, Theme

_IN_HAND = "hand"  # the place of the cards that are still to be dealt


def replay(theme: Theme, puzzle: Puzzle) -> Replay:
    game = puzzle.game
    is_hidden = bool(game.face_down) and not puzzle.open_stock
    rows = get_drawing(game).set_up_rows(game, puzzle.deal)
    suits = _by_deck_and_suit(game, rows)
    in_order = [each for cards in suits.values() for each in cards]
    in_hand = tuple(each.card for each in reversed(in_order))
    start = Position({_IN_HAND: in_hand} | {each.address: () for each in in_order})
    table = CardTable(theme, _chart(game, rows, is_hidden), start)

    state = table.start
    groups = []
    for (deck, suit), cards in suits.items():
        steps = []
        for each in cards:
            state, shifts = table.play(state, (Move(each.card, _IN_HAND, each.address),))
            sentence = _face_down(game, each) if is_hidden else _face_up(game, each)
            steps.append(WordedStep(sentence, shifts=shifts))
        name = _name(theme, deck, suit)
        groups.append(StepGroup(name, name, steps))
    return Replay(table.drawn(), _opening(game, is_hidden), groups)


def _opening(game: Game, is_hidden: bool) -> str:
    sentences = [say("Put each suit in order, from its lowest card up.")]
    if game.starters:
        sentences.append(say("Put the Aces aside, face up, as the *foundations*."))
    if is_hidden:
        sentences.append(say("Turn each suit face down, so that its lowest card is on top."))
    return " ".join([*sentences, say("Press *Next* for each card, and lay it as the chart shows.")])


def _by_deck_and_suit(
    game: Game, rows: Sequence[Sequence[Addressed]]
) -> dict[tuple[int, str], list[Addressed]]:
    """One deck after the other, and each suit from its lowest card up."""
    seen: Counter[Card] = Counter()
    found = defaultdict(list)
    for each in chain.from_iterable(rows):
        seen[each.card] += 1
        found[seen[each.card], each.card.suit].append(each)
    keys = [(deck + 1, suit) for deck in range(game.decks) for suit in (*game.suits, MAJOR)]
    return {key: sorted(found[key]) for key in keys if key in found}


def _chart(game: Game, rows: Sequence[Sequence[Addressed]], is_hidden: bool) -> Diagram:
    """A spot for each address, and under them the cards in hand."""
    width = max(map(len, rows))
    bands = []
    labels = set()
    for row in rows:
        spots = [
            Spot(x, note=address.strip(BOLD), face_down=is_hidden, place=address)
            for x, (_, address, _) in enumerate(row)
        ]
        place = row[0].place
        label = say(game.tableau_plural) if place in game.tableau else short_name(place)
        if label not in labels:
            labels.add(label)
            spots[0] = spots[0]._replace(label=label, span=width)
        bands.append(Band(spots))
    hand = Spot((width - 1) / 2, face_down=True, place=_IN_HAND)
    return Diagram(width, [*bands, Band([hand])])


def _name(theme: Theme, deck: int, suit: str) -> str:
    name = say("majors") if suit == MAJOR else say(theme.suit(suit).name)
    if theme.game.decks == 1:
        return say_in("a suit, standing alone", "{Suit}", suit=name)
    return say("Deck {number}: {suit}", number=deck, suit=name)


def _face_up(game: Game, each: Addressed) -> str:
    place = game.place_name(each.place)
    if _is_a_pile(each):
        return say("{Card} goes to *{place}*.", card=each.card, place=place)
    # Translators: the address is one such as c4, and the place is a column, a pile or the stock.
    return say(
        "{Card} goes to *{address}*, in {place}.", card=each.card, address=each.address, place=place
    )


def _face_down(game: Game, each: Addressed) -> str:
    place = game.place_name(each.place) if _is_a_pile(each) else each.address
    sign = f"{{{each.card.suit}}}"
    # Translators: the suit is drawn as its sign. The place is a pile, or an address such as c4.
    return say(
        "Deal the next card of {suit} face down to *{place}*.",
        suit=sign,
        place=place,
    )


def _is_a_pile(each: Addressed) -> bool:
    """Whether its address is no more than the number of one."""
    return each.address.strip(BOLD) == each.place
