"""Why a key works: what the line first gains by it, and how the room that it takes comes back."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.games.studies.search import Solved
from fortunebook.table import FOUNDATION, STOCK, WASTE, Place
from fortunebook.teaching.facts import Bank, Build, Fact, Park, play_of


@dataclass(frozen=True)
class DigsFor(Fact):
    """Of the cards under the key, the line banks this one first."""

    topic = "digs for"
    card: Card


@dataclass(frozen=True)
class OpensHome(Fact):
    """The line builds on the key or on a card under it: with the key, or one from elsewhere."""

    topic = "opens home"
    host: Card
    card: Card


@dataclass(frozen=True)
class Clears(Fact):
    """The key's pile is emptied, and takes this card next."""

    topic = "clears"
    place: Place
    card: Card


@dataclass(frozen=True)
class ChangesFill(Fact):
    """The key is a turn, and the line's first fill takes another card than a fill would now."""

    topic = "changes fill"
    place: Place
    card: Card
    rather_than: Card


@dataclass(frozen=True)
class RoomBack(Fact):
    """The key goes to an empty place. This is the first move that empties it, or a pile."""

    topic = "room back"
    place: Place
    play: Bank | Build


Purpose = DigsFor | OpensHome | Clears | ChangesFill


def purpose(study: Solved) -> Purpose | None:
    game, key = study.game, study.key
    if key.target == WASTE:
        return _changes_fill(study)
    pile = study.start[key.source]
    beneath = () if key.source == STOCK else pile[: pile.index(key.card)]
    others = set(pile) - {key.card}
    hosts = {key.card, *beneath}
    for position, move in list(study.played())[1:]:
        play = play_of(game, position, move)
        if isinstance(play, Bank) and move.card in beneath:
            return DigsFor(move.card)
        if isinstance(play, Build) and play.host in hosts and move.card not in others:
            return OpensHome(play.host, move.card)
        if isinstance(play, Park) and move.target == key.source:
            return Clears(key.source, move.card)
        if key.card in position.carried(move):
            hosts.discard(key.card)
    return None


def _changes_fill(study: Solved) -> ChangesFill | None:
    now = study.start.top(WASTE)
    for position, move in study.played():
        if move == study.game.forced_move(position):
            return ChangesFill(move.target, move.card, now) if now and now != move.card else None
    return None


def room_back(study: Solved) -> RoomBack | None:
    """None, too, if the line has no more need of room by then."""
    game, key = study.game, study.key
    if not isinstance(play_of(game, study.start, key), Park):
        return None
    for at, (position, move) in enumerate(study.played()):
        play = play_of(game, position, move)
        is_room = move.source == key.target or move.source in game.tableau
        if is_room and isinstance(play, Bank | Build) and not position.after(move)[move.source]:
            is_needed = any(later.target != FOUNDATION for later in study.line[at + 1 :])
            return RoomBack(move.source, play) if is_needed else None
    return None
