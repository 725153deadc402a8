"""The words for a note that is no proof, in the form of one that is."""

from fortunebook.games.referee import Game
from fortunebook.language import message, say
from fortunebook.table import Move
from fortunebook.teaching.risks.facts import USUALLY, Risk, SpendsPile, Traps
from fortunebook.teaching.sentences import move_as_subject, verdict_with_reason


def note(game: Game, step: int, instead: Move, risk: Risk) -> str:
    """The text of a risky note, which stands under this step."""
    move = move_as_subject(game, instead, risk.play)
    if risk.least_lost == USUALLY:
        verdict = say("{Move} would be very risky, though not proven to lose", move=move)
    else:
        verdict = say("{Move} would be risky, though not proven to lose", move=move)
    (reason,) = risk.reasons
    if isinstance(reason, Traps):
        harm = say("it would trap {card}", card=reason.card)
        cure = _frees(game, step, instead, reason)
    else:
        place = game.place_name(instead.source)
        harm = say("it would give {place} to {card}", place=place, card=reason.now)
        cure = _saves_the_pile(reason)
    return " ".join([verdict_with_reason(verdict, harm), cure])


def _frees(game: Game, step: int, instead: Move, reason: Traps) -> str:
    if reason.empties_both:
        return say(
            "The right order makes two spaces: {card} on {host}, then {moved} on {card}.",
            card=reason.card,
            host=reason.host,
            moved=instead.card,
        )
    at_once = message("The right move lets {card} go on {host} at once, emptying {place}.")
    later = message("The right move lets {card} go on {host} in step {step}, emptying {place}.")
    return say(
        at_once if reason.step == step else later,
        card=reason.card,
        host=reason.host,
        step=reason.step,
        place=game.place_name(instead.target),
    )


def _saves_the_pile(reason: SpendsPile) -> str:
    if reason.uncovered:
        return say(
            "The right move saves that pile for {card}, to uncover {uncovered}.",
            card=reason.later,
            uncovered=reason.uncovered,
        )
    return say("The right move saves that pile for {card}.", card=reason.later)
