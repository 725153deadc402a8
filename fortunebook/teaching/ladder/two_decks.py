"""The rungs of the games of two decks. The page shows the stock, and it is moves that help."""

from fortunebook.table import STOCK
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import openings
from fortunebook.teaching.ladder.facts import HintFact, SpacesUntil

_STEPS_SHOWN = 30
_EARLY_SHARE = 4  # one in so many cards of the stock leaves it early
_EARLY_SPACES = range(2, 9)  # cards to name


def rungs(answer: Answer) -> list[HintFact]:
    return openings.topped_up(answer, [*_early_spaces(answer)], _STEPS_SHOWN)


def _early_spaces(answer: Answer) -> list[SpacesUntil]:
    """It helps only where no pile starts deep, so that spaces come often."""
    game, stock = answer.game, answer.start[STOCK][::-1]
    early = stock[: len(stock) // _EARLY_SHARE]
    has_deep_piles = any(len(answer.start[place]) > 1 for place in game.tableau)
    if has_deep_piles or game.forced_fill or not early or answer.hidden:
        return []
    *_, cue = dict.fromkeys(early)  # the last that is not the second of two like cards
    turned = next(
        at for at, move in enumerate(answer.solution) if (move.card, move.source) == (cue, STOCK)
    )
    named = tuple(dict.fromkeys(move.card for at, move in answer.parkings if at < turned))
    return [SpacesUntil(named, cue)] if len(named) in _EARLY_SPACES else []
