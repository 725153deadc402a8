"""The words for the facts of a note."""

from typing import Any, assert_never

from fortunebook.games.referee import Game
from fortunebook.language import listed, message, say
from fortunebook.table import FOUNDATION, WASTE, Move
from fortunebook.teaching import lures, obstacles
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Crux, Reason
from fortunebook.teaching.facts import Bank, Build, Park, Placement, Play
from fortunebook.teaching.lures import Lure
from fortunebook.teaching.notes import Result
from fortunebook.teaching.sentences import play_in_words, question

_OUTCOMES = {
    # Translators: in a note, "it" is the tempting move that has just been named.
    (lures.FreesToBank, "loses"): message("It frees {card} to be banked, but loses."),
    (lures.FreesToBank, "longer"): message("It frees {card} to be banked, but costs par."),
    (lures.FreesToBuild, "loses"): message("It frees {card} to go on {host}, but loses."),
    (lures.FreesToBuild, "longer"): message("It frees {card} to go on {host}, but costs par."),
    (lures.FreesPlace, "loses"): message("It empties {place}, but loses."),
    (lures.FreesPlace, "longer"): message("It empties {place}, but costs par."),
    (lures.NearsDue, "loses"): message("It digs toward {card}, but loses."),
    (lures.NearsDue, "longer"): message("It digs toward {card}, but costs par."),
}
_COVERED = {
    Bank: message("It covers {card}, which the answer soon banks."),
    Build: message("It covers {card}, which the answer soon puts on {host}."),
    Park: message("It covers {card}, which the answer soon moves to {place}."),
}
_SHIFTED = {
    Bank: message("It shifts {card}, which the answer banks from where it lies."),
    Build: message("It shifts {card}, which the answer puts on {host} from where it lies."),
    Park: message("It shifts {card}, which the answer moves to {place} from where it lies."),
}
_WAYS_OUT = {
    Bank: message("The answer banks {card} at step {step}."),
    Build: message("The answer puts {card} on {host} at step {step}."),
    Park: message("The answer moves {card} to {place} at step {step}."),
}


def note(game: Game, instead: Move, result: Result, crux: Crux) -> str:
    """Such as "{KW} to the center? It frees {3C} to be banked, but loses. ..."."""
    sentences = [question(_move(game, instead, crux.play)), _outcome(game, crux.lure, result)]
    sentences += [_reason(game, reason) for reason in crux.reasons]
    if crux.way_out:
        play = crux.way_out.play
        sentences.append(_about(game, _WAYS_OUT[type(play)], play, step=crux.way_out.step))
    if crux.as_bad:
        sentences.append(
            say(
                "It also loses to give {place} to {cards}.",
                place=game.place_name(instead.target),
                cards=listed(crux.as_bad, "or"),
            )
        )
    return " ".join(sentences)


def _about(game: Game, text: str, fact: Placement | Lure, **more: int) -> str:
    """A message whose parts are the fields of a fact."""
    parts: dict[str, Any] = vars(fact) | more
    if "place" in parts:
        parts["place"] = game.place_name(parts["place"])
    return say(text, **parts)


def _move(game: Game, move: Move, play: Play) -> str:
    """With two decks, it takes the places to tell a card from its twin."""
    if game.decks == 1 or move.target == WASTE:
        return play_in_words(game, play)
    source = game.place_name(move.source)
    if move.target == FOUNDATION:
        return say("bank {card} from {source}", card=move.card, source=source)
    target = game.place_name(move.target)
    return say("{card} from {source} to {target}", card=move.card, source=source, target=target)


def _outcome(game: Game, lure: Lure | None, result: Result) -> str:
    if lure:
        return _about(game, _OUTCOMES[type(lure), result], lure)
    return say("It loses.") if result == "loses" else say("It costs par.")


def _reason(game: Game, reason: Reason) -> str:
    match reason:
        case obstacles.Stuck() | obstacles.NoSpace() | obstacles.NoHome():
            return obstacles.in_words(game, reason)
        case facts.WrongFortune(card):
            return say(
                "Every card can still be banked, but not with {card} as the fortune.", card=card
            )
        case facts.PlaceTaken(card):
            return say("It takes the place that the answer has for {card}.", card=card)
        case facts.CardCovered(play):
            return _about(game, _COVERED[type(play)], play)
        case facts.HostGone(host, guest):
            return say(
                "The answer leaves {host} where it is, as a home for {guest}.",
                host=host,
                guest=guest,
            )
        case facts.OtherFill(now, later):
            return say(
                "The pile is filled with {now}, where the answer waits for {later}.",
                now=now,
                later=later,
            )
        case facts.OtherUse(play):
            return _about(game, _SHIFTED[type(play)], play)
        case _:
            assert_never(reason)
