"""The one place where the facts of a note become English. Cards are written as tags."""

from typing import assert_never

from fortunebook.english import listed
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, WASTE, Move
from fortunebook.teaching import lures
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Crux, Fate
from fortunebook.teaching.facts import Bank, Build, Park, Placement, Play
from fortunebook.teaching.lures import Lure
from fortunebook.teaching.notes import Result
from fortunebook.teaching.sentences import capitalized, play_in_words


def note(game: Game, instead: Move, result: Result, crux: Crux) -> str:
    """Such as "{KW} to the center? It frees {3C} to be banked, but loses: ..."."""
    outcome = "loses" if result == "loses" else "costs par"
    if crux.lure:
        outcome = f"{_lure(game, crux.lure)}, but {outcome}"
    sentences = [
        f"{capitalized(_move(game, instead, crux.play))}?",
        f"It {outcome}: {_fate(game, crux.fate)}.",
    ]
    if crux.way_out:
        sentences.append(_way_out(game, crux.way_out))
    if crux.as_bad:
        cards = listed((card.tag for card in crux.as_bad), "or")
        sentences.append(f"It also loses to give {game.place_name(instead.target)} to {cards}.")
    return " ".join(sentences)


def _move(game: Game, move: Move, play: Play) -> str:
    """With two decks, it takes the places to tell a card from its twin."""
    if game.decks == 1 or move.target == WASTE:
        return play_in_words(game, play)
    card = f"{move.card.tag} from {game.place_name(move.source)}"
    if move.target == FOUNDATION:
        return f"bank {card}"
    return f"{card} to {game.place_name(move.target)}"


def _lure(game: Game, lure: Lure) -> str:
    match lure:
        case lures.FreesToBank(card):
            return f"frees {card.tag} to be banked"
        case lures.FreesToBuild(card, host):
            return f"frees {card.tag} to go on {host.tag}"
        case lures.FreesPlace(place):
            return f"empties {game.place_name(place)}"
        case lures.NearsDue(card):
            return f"digs toward {card.tag}"
        case _:
            assert_never(lure)


def _fate(game: Game, fate: Fate) -> str:
    match fate:
        case facts.Impasse():
            return _impasse(game, fate)
        case facts.WrongFortune(card):
            return f"every card can still be banked, but not with {card.tag} as the fortune"
        case facts.PlaceTaken(card):
            return f"it takes the place that the answer has for {card.tag}"
        case facts.CardCovered(play):
            return f"it covers {play.card.tag}, which the answer soon {_doing(game, play)}"
        case facts.HostGone(host, guest):
            return f"the answer leaves {host.tag} where it is, as a home for {guest.tag}"
        case facts.OtherFill(now, later):
            return f"the pile is filled with {now.tag}, where the answer waits for {later.tag}"
        case facts.OtherUse(play):
            doing = _doing(game, play)
            return f"it shifts {play.card.tag}, which the answer {doing} from where it lies"
        case _:
            assert_never(fate)


def _impasse(game: Game, impasse: facts.Impasse) -> str:
    """Two things at most, so that it stays one plain sentence."""
    parts = []
    if impasse.stuck and impasse.stuck_in:
        parts.append(f"{impasse.stuck.tag} never leaves {game.place_name(impasse.stuck_in)}")
    if not impasse.has_room and not (impasse.stuck and impasse.buried):
        parts.append(f"no {game.tableau_word} can be emptied after it")
    if impasse.buried and impasse.homeless and impasse.buried_in:
        homeless = f"{impasse.homeless.tag} in {game.place_name(impasse.buried_in)}"
        parts.append(
            f"{homeless} finds no card to go on, so {impasse.buried.tag} under it is never banked"
        )
    return ", and ".join(parts)


def _way_out(game: Game, way_out: facts.WayOut) -> str:
    match way_out.play:
        case Bank(card):
            doing = f"banks {card.tag}"
        case Build(card, host):
            doing = f"puts {card.tag} on {host.tag}"
        case Park(card, place):
            doing = f"moves {card.tag} to {game.place_name(place)}"
    return f"The answer {doing} at step {way_out.step}."


def _doing(game: Game, play: Placement) -> str:
    """As it follows "the card that the answer"."""
    match play:
        case Bank():
            return "banks"
        case Build(_, host):
            return f"puts on {host.tag}"
        case Park(_, place):
            return f"moves to {game.place_name(place)}"
