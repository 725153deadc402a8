"""The words for the fact of a hint."""

from collections.abc import Sequence
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.language import listed, number_word, say, say_plural
from fortunebook.table import CENTER, Place
from fortunebook.teaching.ladder import facts
from fortunebook.teaching.ladder.facts import HintFact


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
                "Aim to build {card} on {host} early. They start in {places}.",
                card=card,
                host=host,
                places=listed(map(game.place_name, places)),
            )
        case facts.Gathering(place, foot, top):
            return say(
                "Aim to build a run from {foot} to {top} in {place}.",
                foot=foot,
                top=top,
                place=game.place_name(place),
            )
        case facts.CardsThatWaitOrPass(cards, place, passing):
            remark = say("You need one for {cards} only while a run moves.", cards=listed(passing))
            return " ".join([_cards_that_wait(game, cards, place), remark])
        case facts.CardsThatWait(cards, place):
            return _cards_that_wait(game, cards, place)
        case facts.WrongForTheSpace(cards):
            return say(
                "Do not put {cards} in your first space: that loses.",
                cards=listed(cards, "or"),
            )
        case facts.FirstSpace(card):
            if card is None:
                return say("You can win without using a space, just by banking and building.")
            return say("Bank and build freely, but keep your first space for {card}.", card=card)
        case facts.LaterSpaces(cards, is_all):
            return _later_spaces(cards, is_all)
        case facts.SpacesUntil(cards, cue):
            return say(
                "Until you first turn {cue}, only {cards} need a space.",
                cue=cue,
                cards=listed(cards),
            )
        case facts.BuildAtOnce(card, host):
            return say("When {card} can go on {host}, build it at once.", card=card, host=host)
        case facts.BuildLater(card, host, next_host):
            return say(
                "Do not build {card} on {host} unless {host} is already on {higher}.",
                card=card,
                host=host,
                higher=next_host,
            )
        case facts.SavedPile(card, filler, after):
            return _saved_pile(card, filler, after)
        case facts.FirstMoves(after, _, then_empty):
            return _first_moves(game, after, then_empty)
        case _:
            assert_never(fact)


def _first_moves(game: Game, after: int, then_empty: Place | None) -> str:
    if then_empty is None:
        if after:
            return say("After the moves of the previous hint, go on like this.")
        return say("Start like this.")
    if after:
        lead = say("After the moves of the previous hint, play those below.")
    else:
        lead = say("Start with the moves below.")
    return " ".join([lead, say("Later, empty {place}.", place=game.place_name(then_empty))])


def _emptying(game: Game, place: Place, card: Card, uncovered: Card | None) -> str:
    aim = say("Aim to empty {place}.", place=game.place_name(place))
    if uncovered:
        # Translators: here and in the next, "it" is the emptied place. The card may start there.
        use = say("Then use it for {card}, to uncover {uncovered}.", card=card, uncovered=uncovered)
    else:
        use = say("Then use it for {card}.", card=card)
    return f"{aim} {use}"


def _cards_that_wait(game: Game, cards: Sequence[Card], place: Place) -> str:
    if CENTER not in game.places:
        aim = say("Aim to empty {place}.", place=game.place_name(place))
        until_then = say_plural(
            "Until then, use a cell only for {cards}.",
            "Until then, use a cell only for {cards}, in that order.",
            len(cards),
            cards=listed(cards),
        )
        return f"{aim} {until_then}"
    if not cards:
        return say(
            "You can empty {place} without using the center or the cell.",
            place=game.place_name(place),
        )
    return say_plural(
        "Until {place} is empty, use the center or the cell only for {cards}.",
        "Until {place} is empty, use the center and the cell only for {cards}, in that order.",
        len(cards),
        place=game.place_name(place),
        cards=listed(cards),
    )


def _later_spaces(cards: Sequence[Card], is_all: bool) -> str:
    if len(cards) == 1:
        plan = say("Keep your second space for {card}.", card=cards[0])
    else:
        plan = say("Keep your next spaces for {cards}, in that order.", cards=listed(cards))
    if is_all:
        return " ".join([plan, say("That is enough to win.")])
    return " ".join([plan, say("You will need more spaces later.")])


def _saved_pile(card: Card, filler: Card, after: Card | None) -> str:
    if after:
        wait = say(
            "Keep {card} in its pile until you have turned {cue}, and then until {filler} is back "
            "on top of the waste.",
            card=card,
            cue=after,
            filler=filler,
        )
    else:
        wait = say(
            "Keep {card} in its pile until {filler} is on top of the waste.",
            card=card,
            filler=filler,
        )
    return " ".join([wait, say("Then play {card}.", card=card)])
