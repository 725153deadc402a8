"""What a Favor answer does at moments that a player can recognize, whatever the moves before.

A cue is a build that is on offer, or a card that comes to the top of the waste. Hints and notes
are both made of these.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.favor.trials import NO_TACTICS, Keep, Tactics
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move
from fortunebook.teaching.answer import Answer, Offer
from fortunebook.teaching.ladder.facts import BuildAtOnce, BuildLater, SavedPile


class Cue(NamedTuple):
    fact: BuildAtOnce | BuildLater | SavedPile
    at: int  # the index of the move that the answer makes in the end
    passed_up: tuple[Offer, ...] = ()  # before that, the moves that the fact rules out

    @property
    def first_needed(self) -> int:
        return self.passed_up[0].at if self.passed_up else self.at

    @property
    def tactics(self) -> Tactics:
        if isinstance(self.fact, BuildAtOnce):
            return Tactics(hurried=(self.fact.card,))
        if isinstance(self.fact, BuildLater):
            return Tactics(delayed=(self.fact.card,))
        cue = self.fact.after or self.fact.filler
        return Tactics(kept=(Keep(self.fact.card, self.fact.filler, cue),))


def cues_of(answer: Answer) -> list[Cue]:
    """The cues of an answer, in the order in which they are needed. Every pile must be a run."""
    found: list[Cue] = []
    for at, (position, move) in enumerate(answer.played):
        if not position[STOCK] and not position[WASTE]:  # the game is as good as won
            break
        if move.target in answer.game.tableau and position[move.target]:
            found += _of_a_build(answer, at, move)
        if move.source in answer.game.tableau and len(position[move.source]) == 1:
            found += _of_a_space(answer, at, move)
    return sorted(found, key=lambda cue: (cue.first_needed, cue.at))


def tactics_of(cues: Iterable[Cue]) -> Tactics:
    return sum((cue.tactics for cue in cues), NO_TACTICS)


def _offers_before(answer: Answer, at: int, card: Card) -> list[Offer]:
    return [offer for offer in answer.offers.get(card, []) if offer.at < at]


def _of_a_build(answer: Answer, at: int, move: Move) -> Iterator[Cue]:
    card, host, guest = move.card, move.card.shifted(1), move.card.shifted(-1)
    if not _offers_before(answer, at, card):
        yield Cue(BuildAtOnce(card, host), at)
    offers = _offers_before(answer, at + 1, guest)
    too_soon = tuple(offer for offer in offers if offer.move.target != FOUNDATION)
    # A guest that is banked by now may have been built, and has done no harm.
    if too_soon and guest not in answer.played[at][0][FOUNDATION]:
        yield Cue(BuildLater(guest, card, host), at, too_soon)


def _of_a_space(answer: Answer, at: int, move: Move) -> Iterator[Cue]:
    filler = answer.played[at][0].top(WASTE)
    if filler is None:
        return
    on_top = [now for now in range(at + 1) if answer.played[now][0].top(WASTE) == filler]
    turns = [now for now in range(on_top[0], at) if answer.solution[now].target == WASTE]
    after = answer.solution[turns[-1]].card if turns else None
    since = next(now for now in on_top if not turns or now > turns[-1])
    offers = _offers_before(answer, since, move.card)
    if too_soon := tuple(offer for offer in offers if offer.move.source == move.source):
        yield Cue(SavedPile(move.card, filler, after), at, too_soon)
