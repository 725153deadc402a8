"""The one place where facts become English. Cards are written as tags."""

from typing import assert_never

from fortunebook.english import counted, listed
from fortunebook.games.referee import Game
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Goal, HintFact, Play


def hint(game: Game, fact: HintFact) -> str:
    name = game.place_name
    match fact:
        case facts.Emptying(place, card, uncovered):
            if uncovered:
                return (
                    f"Aim to empty {name(place)}. You will need the room to move {card.tag} off "
                    f"{uncovered.tag}."
                )
            return f"Aim to empty {name(place)}. You will need the room to move {card.tag}."
        case facts.Digging(card, place, depth, banked):
            return (
                f"Dig for {card.tag}, under {_cards(depth)} in {name(place)}. Reaching it lets "
                f"you bank {_cards(banked)} in a row."
            )
        case facts.Gathering(place, foot, top):
            return (
                f"Gather the cards from {foot.tag} to {top.tag} in {name(place)}. As one run, "
                "they stop covering the cards that you need."
            )
        case facts.Waiting(first_place, card):
            return (
                f"Start your work in {name(first_place)}. Leave {card.tag} alone for now, "
                "although it has a move: the answer has no need of that yet."
            )
        case facts.Parking(card, source, target, uncovered):
            return (
                f"{card.tag} is in the way in {name(source)}. Let it wait in {name(target)}, so "
                f"that you can get at {uncovered.tag}."
            )
        case facts.Starting(play, place, uncovered):
            if uncovered:
                return f"Begin by {_playing(game, play)}. That uncovers {uncovered.tag}."
            return f"Begin by {_playing(game, play)}. That frees {name(place)}."
        case facts.Bridging(play):
            return f"Look in the stock first: {_playing(game, play)} opens the way."
        case facts.Turning():
            return (
                "Turn a card before you touch the table. A pile that you free is worth more when "
                "you can see the card that will fill it."
            )
        case facts.Saving(play, drawn):
            return (
                f"Keep a move in hand: {_playing(game, play)} can wait until {drawn} cards have "
                "left the stock. You will have more use for it then."
            )
        case facts.Ordering(upper, lower):
            return (
                f"Build from the top down: move {upper.tag} before {lower.tag}. Cards move one at "
                "a time, so only that order clears both."
            )
        case facts.Hosting(card, place, from_waste):
            return (
                f"Make the most of {card.tag} in {name(place)}. The run that grows on it takes "
                f"{_cards(from_waste)} off the waste."
            )
        case facts.Aiming(first, second):
            aim = f"Your first aim is to {_aim(game, first)}."
            return f"{aim} That clears the way to {_aim(game, second)}." if second else aim
        case facts.Placing(place):
            return f"The first work on the table is in {name(place)}."
        case facts.Leaving(place):
            return f"Nothing needs to leave {name(place)} until every other has given a card."
        case facts.Trap(play, after_moves):
            playing = _playing(game, play)
            if after_moves:
                return f"After the start shown below, {playing} looks good, but it loses the game."
            return f"As a first move, {playing} looks good, but it loses the game."
        case facts.OnlyMove(play, step):
            playing = _playing(game, play)
            if step == 1:
                return f"At the start, every move loses but one: {playing}."
            return f"At step {step} of the answer, every move loses but one: {playing}."
        case facts.Halfway():
            return _halfway(game, fact)
        case facts.HalfTheStock():
            return _half_the_stock(fact)
        case _:
            assert_never(fact)


def _halfway(game: Game, fact: facts.Halfway) -> str:
    aims = ", then ".join(_aim(game, goal) for goal in fact.goals)
    if not fact.banked:
        return f"In mid-game, the answer has banked nothing yet. From there: {aims}."
    tops = listed(card.tag for card in fact.banked)
    return f"In mid-game, the answer has banked as far as {tops}. From there: {aims}."


def _half_the_stock(fact: facts.HalfTheStock) -> str:
    if not fact.deepest_waste:
        return "The answer never turns a card: fills use up the whole stock."
    sentences = [
        f"With half of the stock gone, the answer has {_cards(fact.waste)} in the waste, and it "
        f"never has more than {_cards(fact.deepest_waste)}."
    ]
    if fact.saved:
        sentences.append(f"It is still saving the move of {fact.saved.tag}.")
    sentences.append("If your waste is much deeper, free a pile now.")
    return " ".join(sentences)


def heading(game: Game, goal: Goal) -> str:
    """A goal as it stands over its phase."""
    match goal:
        case facts.Empty(place):
            if place in game.tableau:
                return f"Empty {game.place_name(place)}"
            if place in game.face_down:
                return f"Use up {game.place_name(place)}"
            return f"Clear {game.place_name(place)}"
        case facts.BankTo(card):
            return f"Bank as far as {card.tag}"
        case facts.DigOut(card, as_far_as):
            if as_far_as:
                return f"Dig out {card.tag} and bank to {as_far_as.tag}"
            return f"Dig out {card.tag}"
        case facts.Finish(dug_out):
            return f"Dig out {dug_out.tag} and win" if dug_out else "Finish"


def _aim(game: Game, goal: Goal) -> str:
    """A goal as it follows "Your aim is to"."""
    match goal:
        case facts.Empty(place):
            if place in game.tableau:
                return f"empty {game.place_name(place)}"
            if place in game.face_down:
                return f"use up {game.place_name(place)}"
            return f"clear {game.place_name(place)}"
        case facts.BankTo(card):
            return f"bank as far as {card.tag}"
        case facts.DigOut(card, as_far_as):
            if as_far_as:
                return f"dig out {card.tag} and bank to {as_far_as.tag}"
            return f"dig out {card.tag}"
        case facts.Finish(dug_out):
            return f"dig out {dug_out.tag} and win" if dug_out else "finish"


def _playing(game: Game, play: Play) -> str:
    """A move as it follows "Begin by"."""
    match play:
        case facts.Bank(card):
            return f"banking {card.tag}"
        case facts.Turn():
            return "turning a card"
        case facts.Build(card, host):
            return f"putting {card.tag} on {host.tag}"
        case facts.Park(card, place):
            return f"moving {card.tag} to {game.place_name(place)}"


def _cards(number: int) -> str:
    return counted(number, "card", "cards")
