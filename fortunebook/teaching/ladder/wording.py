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
        case facts.Joining(card, host):
            return f"Aim to put {card.tag} on {host.tag} early, and clear the way for that."
        case facts.Gathering(place, foot, top):
            return f"Aim to gather the cards from {foot.tag} to {top.tag} in {name(place)}."
        case facts.CardsThatWait(cards, place):
            waiting = _who_needs(cards)
            return f"Until {name(place)} is empty, {waiting} to wait in the center or the cell."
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
    return f"{plan} You need no more." if is_all else plan


def _timetable(departures: Sequence[Departure]) -> str:
    if len(departures) == 1:
        card, left = departures[0].card, departures[0].left
        return f"The time to play {card.tag} is when the stock has {_cards(left)} left."
    times = ", ".join(f"{each.card.tag} at {each.left}" for each in departures)
    return f"Play each of these when the stock has so many cards left: {times}."


def _cards(number: int) -> str:
    return counted(number, "card", "cards")
