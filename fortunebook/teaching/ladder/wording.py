"""The words for the fact of a hint."""

from collections.abc import Sequence
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.language import listed, number_word, say, say_plural
from fortunebook.table import Place
from fortunebook.teaching.ladder import facts
from fortunebook.teaching.ladder.facts import Departure, HintFact


def hint(game: Game, fact: HintFact) -> str:
    match fact:
        case facts.Emptying(place, card, uncovered):
            return _emptying(game, place, card, uncovered)
        case facts.Digging(card, place, depth):
            return say_plural(
                "Aim to bank {card} early. It is under {number} card in {place}.",
                "Aim to bank {card} early. It is under {number} cards in {place}.",
                depth,
                card=card,
                number=number_word(depth),
                place=game.place_name(place),
            )
        case facts.Joining(card, host, places):
            return say(
                "Aim to put {card} on {host} early. They start in {places}.",
                card=card,
                host=host,
                places=listed(map(game.place_name, places)),
            )
        case facts.Gathering(place, foot, top):
            return say(
                "Aim to gather the cards from {foot} to {top} in {place}.",
                foot=foot,
                top=top,
                place=game.place_name(place),
            )
        case facts.CardsThatWait(cards, place):
            return _cards_that_wait(game, cards, place)
        case facts.WrongForTheSpace(cards):
            return say(
                "When you first have a space, do not give it to {cards}: that loses.",
                cards=listed(cards, "or"),
            )
        case facts.FirstSpace(card):
            if card is None:
                return say("You need no space. Banking and building alone will win.")
            return say("Bank and build freely, but keep your first space for {card}.", card=card)
        case facts.LaterSpaces(cards, is_all):
            return _later_spaces(cards, is_all)
        case facts.EarlySpaces(cards, left):
            return _early_spaces(cards, left)
        case facts.Timetable(departures):
            return _timetable(departures)
        case facts.FirstMoves(after, _, then_empty):
            if after:
                return say("Go on from the last hint like this.")
            if then_empty:
                place_name = game.place_name(then_empty)
                return say("Start like this. Later, aim to empty {place}.", place=place_name)
            return say("Start like this.")
        case _:
            assert_never(fact)


def _emptying(game: Game, place: Place, card: Card, uncovered: Card | None) -> str:
    aim = say("Aim to empty {place}.", place=game.place_name(place))
    if uncovered:
        use = say("Use the room to move {card} off {uncovered}.", card=card, uncovered=uncovered)
    else:
        use = say("Use the room to move {card}.", card=card)
    return f"{aim} {use}"


def _cards_that_wait(game: Game, cards: Sequence[Card], place: Place) -> str:
    if not cards:
        return say(
            "Until {place} is empty, no card needs a turn in the center or the cell.",
            place=game.place_name(place),
        )
    return say_plural(
        "Until {place} is empty, only {cards} needs a turn in the center or the cell.",
        "Until {place} is empty, only {cards} need a turn in the center or the cell, in that "
        "order.",
        len(cards),
        place=game.place_name(place),
        cards=listed(cards),
    )


def _later_spaces(cards: Sequence[Card], is_all: bool) -> str:
    if len(cards) == 1:
        plan = say("Keep your second space for {card}.", card=cards[0])
    else:
        plan = say(
            "Keep the spaces after the first for {cards}, in that order.", cards=listed(cards)
        )
    return " ".join([plan, say("No other card needs a space.")]) if is_all else plan


def _early_spaces(cards: Sequence[Card], left: int) -> str:
    """Two numbers shape this sentence: that of the stock, and that of the cards named."""
    number = number_word(left)
    if not cards:
        return say_plural(
            "Until the stock is down to {number} card, no card needs a space.",
            "Until the stock is down to {number} cards, no card needs a space.",
            left,
            number=number,
        )
    if len(cards) == 1:
        return say_plural(
            "Until the stock is down to {number} card, only {card} needs a space.",
            "Until the stock is down to {number} cards, only {card} needs a space.",
            left,
            number=number,
            card=cards[0],
        )
    return say_plural(
        "Until the stock is down to {number} card, only {cards} need a space.",
        "Until the stock is down to {number} cards, only {cards} need a space.",
        left,
        number=number,
        cards=listed(cards),
    )


def _timetable(departures: Sequence[Departure]) -> str:
    """Such as "Play {6S} with 33 cards left in the stock. Then play {9H} with 31."."""
    first, *later = departures
    start = say_plural(
        "Play {card} with {number} card left in the stock.",
        "Play {card} with {number} cards left in the stock.",
        first.left,
        card=first.card,
        number=number_word(first.left),
    )
    if not later:
        return start
    # Translators: each of the entries is "{card} with {number}" or "{card} with none".
    return " ".join([start, say("Then play {entries}.", entries=listed(map(_entry, later)))])


def _entry(departure: Departure) -> str:
    if departure.left:
        # Translators: with so many cards left in the stock.
        return say("{card} with {number}", card=departure.card, number=departure.left)
    return say("{card} with none", card=departure.card)
