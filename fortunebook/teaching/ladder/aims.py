"""Aims for the first moves, for a player who can see every card."""

import zlib

from fortunebook.cards import Card
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Position
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder.facts import (
    Aim,
    CardsThatWait,
    CardsThatWaitOrPass,
    Digging,
    Emptying,
    Gathering,
    Joining,
)

_LEAST_EARLY = 8  # steps
_LEAST_DEPTH = 2  # cards that are in the way: with fewer, the aim is plain to see
_LEAST_RUN = 4  # cards that are worth gathering
_LEAST_SOURCES = 3  # places that they come from
_MOST_WAITING = 8  # cards: a longer list rules out too little

_Played = list[tuple[Position, Move]]


def first_aim(answer: Answer) -> list[Aim]:
    """One aim, or none. Where several apply, a checksum of the deal picks, so that hints vary."""
    found = all_aims(answer)
    if not found:
        return []
    checksum = zlib.crc32(str(answer.game.groups(answer.start)).encode())
    return [found[checksum % len(found)]]


def all_aims(answer: Answer) -> list[Aim]:
    """The aims that are reached in the first few steps, or by the time a place is first emptied."""
    count = answer.moves_in(_LEAST_EARLY)
    if answer.emptied:
        count = max(count, answer.emptied[0].at + 1)
    early = answer.played[:count]
    found = [
        emptying(answer),
        _digging(answer, early),
        _joining(answer, early),
        _gathering(answer, early),
    ]
    return [aim for aim in found if aim]


def cards_that_wait(answer: Answer) -> list[CardsThatWait]:
    if not answer.emptied:
        return []
    at, place = answer.emptied[0]
    moves = enumerate(answer.solution[: at + 1])
    parked = {now: move.card for now, move in moves if move.target in (CENTER, CELL)}
    cards = tuple(dict.fromkeys(parked.values()))
    if len(cards) > _MOST_WAITING:
        return []
    staying = {card for now, card in parked.items() if not _only_passes(answer, now)}
    if passing := tuple(card for card in cards if card not in staying):
        return [CardsThatWaitOrPass(cards, place, passing)]
    return [CardsThatWait(cards, place)]


def emptying(answer: Answer) -> Emptying | None:
    for at, move in answer.parkings:
        if answer.emptied and move.target == answer.emptied[0].place:
            if _only_passes(answer, at):
                return None
            position, _ = answer.played[at]
            uncovered = None
            if move.source in answer.game.tableau:
                uncovered = position.after(move).top(move.source)
            return Emptying(move.target, move.card, uncovered)
    return None


def _only_passes(answer: Answer, at: int) -> bool:
    """Whether this move sets a card aside while its run moves, and so is no step of its own."""
    return any(0 <= at - first < len(moves) // 2 for first, moves in answer.supermoves.items())


def _depth(answer: Answer, card: Card) -> int:
    """How many cards lie on it at the start."""
    place = answer.start.place_of(card)
    return answer.start[place][::-1].index(card) if place in answer.game.tableau else 0


def _digging(answer: Answer, early: _Played) -> Digging | None:
    banked = [move.card for _, move in early if move.target == FOUNDATION]
    card = max(banked, key=lambda card: _depth(answer, card), default=None)
    if card is None or _depth(answer, card) < _LEAST_DEPTH:
        return None
    return Digging(card, answer.start.place_of(card), _depth(answer, card))


def _joining(answer: Answer, early: _Played) -> Joining | None:
    def depth(pair: Joining) -> int:
        return _depth(answer, pair.card) + _depth(answer, pair.host)

    place_of = answer.start.place_of
    pairs = []
    for position, move in early:
        host = position.top(move.target) if move.target in answer.game.tableau else None
        if host and place_of(host) != place_of(move.card):
            pairs.append(Joining(move.card, host, places=(place_of(move.card), place_of(host))))
    deepest = max(pairs, key=depth, default=None)
    return deepest if deepest and depth(deepest) >= _LEAST_DEPTH else None


def _gathering(answer: Answer, early: _Played) -> Gathering | None:
    for position, move in early:
        if move.target in answer.game.tableau:
            run = answer.game.run_on_top(position.after(move)[move.target])
            sources = {answer.start.place_of(card) for card in run}
            if len(run) >= _LEAST_RUN and len(sources) >= _LEAST_SOURCES:
                return Gathering(move.target, foot=run[0], top=run[-1])
    return None
