"""What a note can say of a move after which natural play often loses."""

from fortunebook.cards import Card
from fortunebook.teaching.facts import Fact, Play

# Natural play loses more than this share of its games
OFTEN = 1 / 4
USUALLY = 1 / 2


class Traps(Fact):
    """The move covers a card that is alone in its pile, and that the answer builds on another."""

    topic = "traps"
    card: Card
    host: Card
    step: int  # in which the answer does so
    empties_both: bool  # it does so now, and the move's card, which is alone too, follows later
    is_usual: bool  # natural play then loses usually, and not just often


class SpendsPile(Fact):
    """The move empties a pile that the answer saves for another card. It usually loses."""

    topic = "spends a pile"
    now: Card  # fills it after the move
    later: Card  # fills it in the answer, from the waste
    uncovered: Card | None  # lies under that, if the answer banks or builds it next


class Risk(Fact):
    topic = "risk"
    play: Play  # the tempting one
    reasons: tuple[Traps | SpendsPile]  # a list, as in a proven note

    @property
    def least_lost(self) -> float:
        (reason,) = self.reasons
        return OFTEN if isinstance(reason, Traps) and not reason.is_usual else USUALLY
