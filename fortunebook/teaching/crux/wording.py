"""The words for the facts of a note: two sentences, one on the tempting move, one on the right."""

from typing import Any

from fortunebook.games.referee import Game
from fortunebook.language import Part, message, say
from fortunebook.table import FOUNDATION, WASTE, Move
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Crux, Kept, NoHost, NoSpace, Stuck, WrongFortune
from fortunebook.teaching.facts import Bank, Build, Fact, Park, Placement, Play
from fortunebook.teaching.notes import Result
from fortunebook.teaching.sentences import play_in_words

# By the cause, and the proof that goes with it if there is one
_REASONS: dict[tuple[type[Fact], ...], str] = {
    # Translators: in these clauses, "it" is the tempting move that has just been named.
    (facts.CoversColumn,): message("it covers {place}, which is to be emptied"),
    (facts.CoversColumn, NoSpace): message("it covers {place}, and then no {pile} can be emptied"),
    (facts.Covers,): message("it covers {card} too soon"),
    (facts.Covers, Stuck): message("it covers {card} for good"),
    (facts.Covers, NoSpace): message("it covers {card}, and then no {pile} can be emptied"),
    (facts.Buries,): message("it buries {card} deeper"),
    (facts.Buries, Stuck): message("it buries {card} for good"),
    (facts.Buries, NoSpace): message("it buries {card}, and then no {pile} can be emptied"),
    (facts.PlaceTaken,): message("it takes the place meant for {card}"),
    (facts.PlaceTaken, Stuck): message("it takes the place meant for {card}, and is stuck there"),
    (facts.PlaceTaken, NoHost): message("it leaves {card} no card to go on, now or later"),
    (facts.PlaceTaken, NoSpace): message("it shuts out {card}, and then no {pile} can be emptied"),
    (facts.FillsLastSpace, NoSpace): message(
        "it fills the last empty {pile}, and you never get another"
    ),
    (facts.BlocksBanking,): message("it blocks the banking of {card}"),
    (facts.BlocksBanking, Stuck): message("it is stuck there, so no more minors can be banked"),
    (facts.HostGone,): message("{guest} can no longer go on it"),
    (facts.HostGone, NoHost): message("it leaves {guest} no card to go on, now or later"),
    (facts.OtherFill,): message("it empties the pile too soon, and {now} fills it"),
    (facts.BanksFortune,): message("{card} must be the last major to be banked"),
    (facts.Needless,): message("it spends a move on {card}"),
    (facts.TooSoon,): message("it moves {card} too soon"),
    (facts.WrongWay,): message("it sends {card} the wrong way"),
}
# Translators: {target} is a card or a place.
_KEPT: dict[tuple[type[Fact], ...], str] = {  # by what is kept, and the kind of its move
    (facts.WayToEmpty,): message("The right move keeps the way open: step {step} empties {place}."),
    (facts.InReach, Bank): message(
        "The right move keeps {card} in reach, to be banked in step {step}."
    ),
    (facts.InReach, Build): message(
        "The right move keeps {card} in reach, to go on {target} in step {step}."
    ),
    (facts.InReach, Park): message(
        "The right move keeps {card} in reach, to go to {target} in step {step}."
    ),
    (facts.Reserved, Build): message(
        "The right move keeps {target} for {card} to go on in step {step}."
    ),
    (facts.Reserved, Park): message("The right move keeps {target} for {card} in step {step}."),
    (facts.Given, Build): message("The right move keeps {target} for {card} to go on."),
    (facts.Given, Park): message("The right move keeps {target} for {card}."),
    (facts.Lent, Park): message(
        "The right move keeps {target} in play: {card} leaves it in step {step}."
    ),
    (facts.CellEmpty,): message(
        "The right move keeps the cell empty, to bank {card} in step {step}."
    ),
    (facts.InPlace,): message("The right move keeps {card} where it is until step {step}."),
    (facts.LeftToBank,): message(
        "The right move keeps {card} where it is, to be banked in step {step}."
    ),
    (facts.BetterUse, Bank): message("The right move keeps {card} free, and banks it."),
    (facts.BetterUse, Build): message(
        "The right move keeps {card} in play, and puts it on {target}."
    ),
    (facts.BetterUse, Park): message(
        "The right move keeps {card} in play, and moves it to {target}."
    ),
}


def note(game: Game, instead: Move, result: Result, crux: Crux) -> str:
    """Such as "{9S} on {10S} loses: it buries {2W} for good. The right move keeps ..."."""
    kinds = tuple(type(each) for each in crux.reasons if not isinstance(each, WrongFortune))
    reason = say(_REASONS[kinds], pile=say(game.tableau_word), **_parts(game, crux.reasons[0]))
    # Translators: two whole clauses. The second says why the first is so.
    first = say(
        "{Verdict}: {reason}.", verdict=_verdict(game, instead, result, crux), reason=reason
    )
    return " ".join([first, _kept(game, crux.kept)])


def _parts(game: Game, fact: Fact) -> dict[str, Any]:
    """Its fields, as the parts of a message."""
    parts = vars(fact).copy()
    if "place" in parts:
        parts["place"] = game.place_name(parts["place"])
    return parts


def _verdict(game: Game, instead: Move, result: Result, crux: Crux) -> str:
    move = _move(game, instead, crux.play)
    if result == "longer":
        return say("{Move} makes the win longer", move=move)
    if isinstance(crux.reasons[-1], WrongFortune):
        return say("{Move} loses the fortune", move=move)
    return say("{Move} loses", move=move)


def _move(game: Game, move: Move, play: Play) -> str:
    """As the subject of a clause. With two decks, it takes the places to tell like cards apart."""
    card, source = move.card, game.place_name(move.source)
    if move.target == WASTE:
        return say("turning a card")
    if move.target == FOUNDATION and game.decks == 1:
        return say("banking {card}", card=card)
    if move.target == FOUNDATION:
        return say("banking {card} from {source}", card=card, source=source)
    if game.decks == 1:
        return play_in_words(game, play)
    target = game.place_name(move.target)
    return say("{card} from {source} to {target}", card=card, source=source, target=target)


def _kept(game: Game, kept: Kept) -> str:
    parts = _parts(game, kept)
    kinds: tuple[type[Fact], ...] = (type(kept),)
    if play := parts.pop("play", None):
        kinds += (type(play),)
        parts |= _ends(game, play)
    if parts.get("uncovered"):
        return say("The right move keeps {target} for {card}, which uncovers {uncovered}.", **parts)
    return say(_KEPT[kinds], **parts)


def _ends(game: Game, play: Placement) -> dict[str, Part]:
    """The card of a move, and the card or the place that it goes to."""
    match play:
        case Build(card, host):
            return {"card": card, "target": host}
        case Park(card, place):
            return {"card": card, "target": game.place_name(place)}
        case _:
            return {"card": play.card}
