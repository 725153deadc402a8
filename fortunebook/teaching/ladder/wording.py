"""The one place where the fact of a hint becomes English. Cards are written as tags."""

from collections.abc import Sequence
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.english import counted, listed, plural
from fortunebook.games.referee import Game
from fortunebook.teaching.ladder import facts
from fortunebook.teaching.ladder.facts import Departure, HintFact


def hint(game: Game, fact: HintFact) -> str:
    name = game.place_name
    match fact:
        case facts.Emptying(place, card, uncovered):
            off = f" off {uncovered.tag}" if uncovered else ""
            return f"Aim to empty {name(place)}. Use the room to move {card.tag}{off}."
        case facts.Digging(card, place, depth):
            return f"Aim to bank {card.tag} early. It is under {_cards(depth)} in {name(place)}."
        case facts.Joining(card, host, places):
            starts = listed(map(name, places))
            return f"Aim to put {card.tag} on {host.tag} early. They start in {starts}."
        case facts.Gathering(place, foot, top):
            return f"Aim to gather the cards from {foot.tag} to {top.tag} in {name(place)}."
        case facts.CardsThatWait(cards, place):
            order = ", in that order" if len(cards) > 1 else ""
            turns = f"{_who_needs(cards)} a turn in the center or the cell{order}"
            return f"Until {name(place)} is empty, {turns}."
        case facts.WrongForTheSpace(cards):
            return f"When you first have a space, do not give it to {_any(cards)}: that loses."
        case facts.FirstSpace(None):
            return "You need no space. Banking and building alone will win."
        case facts.FirstSpace(card):
            assert card
            return f"Bank and build freely, but keep your first space for {card.tag}."
        case facts.LaterSpaces(cards, is_all):
            return _later_spaces(cards, is_all)
        case facts.EarlySpaces(cards, left):
            return f"Until the stock is down to {_cards(left)}, {_who_needs(cards)} a space."
        case facts.Timetable(departures):
            return _timetable(departures)
        case facts.FirstMoves(after, _, then_empty):
            if after:
                return "Go on from the last hint like this."
            later = f" Later, aim to empty {name(then_empty)}." if then_empty else ""
            return f"Start like this.{later}"
        case _:
            assert_never(fact)


def _who_needs(cards: Sequence[Card]) -> str:
    if not cards:
        return "no card needs"
    return f"only {listed(card.tag for card in cards)} {plural(len(cards), 'needs', 'need')}"


def _any(cards: Sequence[Card]) -> str:
    return listed((card.tag for card in cards), "or")


def _later_spaces(cards: Sequence[Card], is_all: bool) -> str:
    tags = listed(card.tag for card in cards)
    plan = f"Keep the spaces after the first for {tags}, in that order."
    if len(cards) == 1:
        plan = f"Keep your second space for {tags}."
    return f"{plan} No other card needs one." if is_all else plan


def _timetable(departures: Sequence[Departure]) -> str:
    """Such as "Play {6S} with 33 cards left in the stock, {9H} with 31 and {2D} with 17."."""
    first, *later = departures
    times = [f"{first.card.tag} with {_cards(first.left)} left in the stock"]
    times += [f"{each.card.tag} with {each.left or 'none'}" for each in later]
    return f"Play {listed(times)}."


def _cards(number: int) -> str:
    return counted(number, "card", "cards")
