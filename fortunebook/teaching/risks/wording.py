"""The words for a note that is no proof."""

from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import Move
from fortunebook.teaching.risks.facts import Risk, SpendsPile, Traps
from fortunebook.teaching.sentences import play_in_words, question


def note(game: Game, instead: Move, risk: Risk) -> str:
    (reason,) = risk.reasons
    if isinstance(reason, Traps):
        sentences = _traps(reason)
    else:
        sentences = _spends_a_pile(reason, game.place_name(instead.source))
    return " ".join([question(play_in_words(game, risk.play)), *sentences, say("(Not a proof.)")])


def _traps(reason: Traps) -> tuple[str, str]:
    card, host = reason.card, reason.host
    if reason.is_usual:
        harm = say("That traps {card} in its pile, and natural play usually loses.", card=card)
    else:
        harm = say("That traps {card} in its pile, and natural play often loses.", card=card)
    if reason.is_next:
        cure = say("The answer builds {card} on {host} to make a space.", card=card, host=host)
    else:
        cure = say("The answer keeps {card} free to go on {host} later.", card=card, host=host)
    return harm, cure


def _spends_a_pile(reason: SpendsPile, place: str) -> tuple[str, str]:
    harm = say(
        "That gives {place} to {card}, and natural play usually loses.",
        place=place,
        card=reason.now,
    )
    if reason.uncovered:
        cure = say(
            "The answer saves that pile for {card}, to uncover {uncovered}.",
            card=reason.later,
            uncovered=reason.uncovered,
        )
    else:
        cure = say("The answer saves that pile for {card}.", card=reason.later)
    return harm, cure
