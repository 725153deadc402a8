"""The words for the facts of a note: two sentences, one on the tempting move, one on the right.

The first says "would" throughout, since it stands under a step that makes another move.
"""

from typing import Any

from fortunebook.games.referee import Game
from fortunebook.language import Part, message, say
from fortunebook.table import FOUNDATION, Move, Position
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Crux, Kept, NoHost, NoSpace, Stuck, WrongFortune
from fortunebook.teaching.facts import Bank, Build, Fact, Park, Placement
from fortunebook.teaching.notes import Result
from fortunebook.teaching.sentences import move_as_subject, verdict_with_reason

_STRANDED_IN_THE_CELL = message("it would strand {stuck} in the cell, blocking the minors")
# By the cause, and the proof that goes with it if there is one
_REASONS: dict[tuple[type[Fact], ...], str] = {
    # Translators: here "it" is the tempting move that has just been named, and {moved} is its card.
    (facts.CoversColumn,): message("it would build on {place}, the next to empty"),
    (facts.CoversColumn, NoSpace): message(
        "it would build on {place}, and no {pile} could then be emptied"
    ),
    (facts.Covers,): message("it would cover {card} too soon"),
    (facts.Covers, Stuck): message("it would cover {card} for good"),
    (facts.Covers, NoSpace): message("it would cover {card}, and no {pile} could then be emptied"),
    (facts.Buries,): message("it would bury {card} deeper"),
    (facts.Buries, Stuck): message("it would bury {card} for good"),
    (facts.Buries, NoSpace): message("it would bury {card}, and no {pile} could then be emptied"),
    (facts.Buries, facts.CellBlocked): message(
        "it would bury {card} and strand {stuck} in the cell, blocking the minors"
    ),
    (facts.PlaceTaken,): message("it would take the place meant for {card}"),
    (facts.PlaceTaken, Stuck): message("{moved} would be stuck in the place meant for {card}"),
    (facts.PlaceTaken, NoHost): message("{card} would never have a card to go on"),
    (facts.PlaceTaken, NoSpace): message(
        "{card} could not go there, and no {pile} could then be emptied"
    ),
    (facts.PlaceTaken, facts.CellBlocked): _STRANDED_IN_THE_CELL,
    (facts.FillsLastSpace, NoSpace): message("it would take the last empty {pile} for good"),
    (facts.HostBuried, NoSpace): message(
        "{moved} would never leave the last space, with {host} stuck under {cover}"
    ),
    (facts.HostInStock, NoSpace): message(
        "{moved} would never leave the last space, with {host} in the stock"
    ),
    (facts.DeadEnd, NoSpace): message(
        "it would spend the last space uncovering {card}, which could then never move"
    ),
    (facts.Stalls, NoSpace): message(
        "it would spend the last space, yet never shift {card} from {place}"
    ),
    (facts.NoCellLeft,): message("it would leave no cell for {card}"),
    (facts.NoCellLeft, Stuck): message("{moved} would be stuck in a cell that {card} needs"),
    (facts.SpendsLastCell, Stuck): message(
        "it would spend the last cell uncovering {card}, which could then never move"
    ),
    (facts.BlocksBanking,): message("it would block the banking of {card}"),
    (facts.BlocksBanking, Stuck): message("{moved} would be stuck there, blocking the minors"),
    (facts.HostGone,): message("{guest} could no longer go on {host}"),
    (facts.HostGone, NoHost): message("{guest} would never have a card to go on"),
    (facts.HostGone, facts.CellBlocked): _STRANDED_IN_THE_CELL,
    (facts.OtherFill,): message("the emptied pile would be filled with {now}"),
    (facts.BanksFortune,): message("{card} must be the last major to be banked"),
    (facts.Needless,): message("{card} would make a needless move"),
    (facts.TooSoon,): message("it would move {card} too soon"),
    (facts.WrongWay,): message("it would move {card} to the wrong place"),
}

# By the kind of the answer's move
_NOW: dict[type[Fact], str] = {
    Bank: message("The right move banks {card}."),
    Build: message("The right move puts {card} on {target}."),
    Park: message("The right move takes {card} to {target}."),
}
_NOW_UNCOVERING: dict[type[Fact], str] = {
    Build: message("The right move puts {card} on {target}, uncovering {uncovered}."),
    Park: message("The right move takes {card} to {target}, uncovering {uncovered}."),
}
_AT_ONCE: dict[type[Fact], str] = {
    Bank: message("The right move lets you bank {card} at once."),
    Build: message("The right move lets {card} go on {target} at once."),
    Park: message("The right move lets {card} go to {target} at once."),
}
_LATER: dict[type[Fact], str] = {
    Bank: message("The right move lets you bank {card} in step {step}."),
    Build: message("The right move lets {card} go on {target} in step {step}."),
    Park: message("The right move lets {card} go to {target} in step {step}."),
}


def note(answer: Answer, at: int, instead: Move, result: Result, crux: Crux) -> str:
    """Such as "{9S} on {10S} would lose: it would bury {2W} for good. The right move lets ..."."""
    game = answer.game
    reasons = [each for each in crux.reasons if not isinstance(each, WrongFortune)]
    parts: dict[str, Part] = {"pile": say(game.tableau_word), "moved": instead.card}
    for each in reversed(reasons):  # where both have a card, the cause's is meant
        parts |= _parts(game, each)
    reason = say(_REASONS[tuple(map(type, reasons))], **parts)
    first = verdict_with_reason(_verdict(game, instead, result, crux), reason)
    return " ".join([first, _kept(answer, at, instead, crux)])


def _parts(game: Game, fact: Fact) -> dict[str, Any]:
    """A fact's fields, as the parts of a message."""
    parts = vars(fact).copy()
    if "place" in parts:
        parts["place"] = game.place_name(parts["place"])
    return parts


def _verdict(game: Game, instead: Move, result: Result, crux: Crux) -> str:
    move = move_as_subject(game, instead, crux.play)
    if result == "longer":
        return say("{Move} would make the win longer", move=move)
    if isinstance(crux.reasons[-1], WrongFortune):
        return say("{Move} would lose the fortune", move=move)
    return say("{Move} would lose", move=move)


def _kept(answer: Answer, at: int, instead: Move, crux: Crux) -> str:
    game, kept = answer.game, crux.kept
    parts = _parts(game, kept)
    if play := parts.pop("play", None):
        parts |= _ends(game, play)
    position, right = answer.as_printed[at]
    takes_it_too = (
        isinstance(crux.reasons[0], facts.FillsLastSpace) and right.target == instead.target
    )
    if parts.get("step") == answer.step_of(at):
        text = _message_for_this_step(kept, right, position.after(right))
    elif takes_it_too and isinstance(kept, facts.WayToEmpty | facts.Clears):
        text = message("The right move fills {target} too, but step {step} empties {place}.")
        parts["target"] = game.place_name(right.target)
    else:
        text = _message_for(kept)
    return say(text, **parts)


def _message_for_this_step(kept: Kept, right: Move, after: Position) -> str:
    """A note does not name the step that it stands under."""
    match kept:
        case facts.WayToEmpty(place) | facts.Clears(place):
            if place == right.source and not after[place]:
                return message("The right move empties {place}.")
            return message("The right move lets you empty {place} at once.")
        case facts.InReach(play) | facts.Reserved(play):
            return _AT_ONCE[type(play)]
        case facts.DigsToward(card) | facts.CellEmpty(card) | facts.LeftToBank(card):
            return (
                _NOW[Bank] if (right.card, right.target) == (card, FOUNDATION) else _AT_ONCE[Bank]
            )
        case facts.FreesCell():
            return message("The right move uncovers {uncovered}, and this step frees a cell.")
        case facts.Lent():
            return message("The right move only borrows {target}: {card} leaves at once.")
        case facts.InPlace():
            return message("The right move comes first, and {card} moves right after.")
        case _:
            return _message_for(kept)


def _message_for(kept: Kept) -> str:
    match kept:
        case facts.WayToEmpty(uncovered=None):
            return message("The right move lets you empty {place} in step {step}.")
        case facts.WayToEmpty():
            return message("The right move uncovers {uncovered}, and step {step} empties {place}.")
        case facts.Clears():
            return message("The right move starts clearing {place}, which step {step} empties.")
        case facts.InReach(play) | facts.Reserved(play):
            return _LATER[type(play)]
        case facts.Given(play, uncovered=None) | facts.BetterUse(play):
            return _NOW[type(play)]
        case facts.Given(play):
            return _NOW_UNCOVERING[type(play)]
        case facts.DigsToward():
            return message("The right move digs toward {card}, which step {step} banks.")
        case facts.Lent():
            return message("The right move borrows {target}: {card} leaves in step {step}.")
        case facts.CellEmpty():
            return message("The right move keeps the cell empty, to bank {card} in step {step}.")
        case facts.FreesCell():
            return message("The right move uncovers {uncovered}, and step {step} frees a cell.")
        case facts.InPlace():
            return message("The right move leaves {card} in place until step {step}.")
        case facts.LeftToBank():
            return message("The right move leaves {card} in place, to be banked in step {step}.")


def _ends(game: Game, play: Placement) -> dict[str, Part]:
    """The card of a move, and the card or the place that it goes to."""
    match play:
        case Build(card, host):
            return {"card": card, "target": host}
        case Park(card, place):
            return {"card": card, "target": game.place_name(place)}
        case _:
            return {"card": play.card}
