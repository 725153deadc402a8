"""What a move of a study's line is for: the first thing that the line gains by it.

Each function takes the index of the move and the card that it concerns, and gives None if the
line gains nothing of its kind.
"""

from collections.abc import Iterator
from itertools import zip_longest

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import cell_blocks_banking
from fortunebook.games.studies.search import Solved
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Place, Position
from fortunebook.teaching.facts import Fact, host_of


class Uncovers(Fact):
    """Of the cards under the one that moves, the line banks this one first."""

    topic = "uncovers"
    card: Card
    at_once: bool  # it lay directly underneath


class OpensHome(Fact):
    """The line builds on a card that lay under the one that moves."""

    topic = "opens a home"
    host: Card
    guest: Card


class IsHome(Fact):
    """The line builds on this card before it moves again."""

    topic = "is a home"
    host: Card
    guest: Card


class Frees(Fact):
    """The move's place, once empty, takes this card: the first that is not banked at once."""

    topic = "frees"
    place: Place
    card: Card


class Unblocks(Fact):
    """The move empties the cell, and this card, which it blocked, is banked before it is used."""

    topic = "unblocks"
    card: Card


class LaterFill(Fact):
    """A pile is emptied later than it could be, and so gets another card, or stays a space."""

    topic = "later fill"
    place: Place
    now: Card
    later: Card | None


class IsFill(Fact):
    """A card of the waste stays there until it fills a pile."""

    topic = "is a fill"
    card: Card
    place: Place


class StaysFree(Fact):
    """A card that could have been built on is itself the next of its pile to move."""

    topic = "stays free"
    card: Card


Purpose = Uncovers | OpensHome | IsHome | Frees | Unblocks | LaterFill | IsFill | StaysFree


def _from(study: Solved, at: int) -> list[tuple[Position, Move]]:
    return list(study.played())[at:]


def _is_last_room(game: Game, position: Position, place: Place) -> bool:
    """Whether a card could not be parked there if the place held one more."""
    if place == CELL:
        return len(position[CELL]) == game.cells - 1
    return place != WASTE and not position[place]


def of_the_move(study: Solved, at: int, concerned: Card | None = None) -> Purpose | None:
    """What a move uncovers or makes room for, or the card that it lets be built."""
    return next(_gains(study, at), None)


def of_the_key(study: Solved) -> Purpose | None:
    """What the key digs for. That is told where the point is for the key, which is named next."""
    return next((gain for gain in _gains(study, 0) if isinstance(gain, Uncovers | OpensHome)), None)


def of_leaving(study: Solved, at: int, host: Card) -> Purpose | None:
    """What a card gains by leaving its host. It could have been built on there, or stayed there."""
    card = study.line[at].card
    for gain in _gains(study, at):
        if not isinstance(gain, IsHome) and gain != OpensHome(host, card):
            return gain
    return None


def of_breaking_up(study: Solved, at: int, host: Card) -> Purpose | None:
    """Like `of_leaving`, but None if the card goes straight back: that is just how a run moves."""
    (_, parking), *later = _from(study, at)
    its_next = next(played for played in later if played[1].card == parking.card)
    return None if host_of(*its_next) == host else of_leaving(study, at, host)


def _gains(study: Solved, at: int) -> Iterator[Purpose]:
    """All that the line gains by a move, in the order in which it comes to them."""
    game = study.game
    (before, move), *later = _from(study, at)
    pile = (move.card,) if move.source == CELL else before[move.source]
    beneath = () if move.source == STOCK else pile[: pile.index(move.card)]
    unblocks = move.source == CELL and cell_blocks_banking(game)
    is_where_it_went = move.target != WASTE
    for (position, each), following in zip_longest(later, study.line[at + 2 :]):
        host = host_of(position, each)
        passes_through = following == Move(each.card, each.target, FOUNDATION)
        if each.target == FOUNDATION and each.card in beneath:
            yield Uncovers(each.card, at_once=each.card == beneath[-1])
        if each.target == FOUNDATION and unblocks and not each.card.is_major:
            yield Unblocks(each.card)
        if host == move.card and is_where_it_went and each.card not in pile:
            yield IsHome(move.card, each.card)
        if host and host in beneath and each.card not in beneath:
            yield OpensHome(host, each.card)
        takes_its_place = each.target == move.source and _is_last_room(game, position, move.source)
        if takes_its_place and not passes_through:
            yield Frees(move.source, each.card)
        if move.card in position.carried(each):
            is_where_it_went = False


def of_keeping(study: Solved, at: int, kept: Card) -> Purpose | None:
    """What a card does by staying where it is, when it could have been banked or built."""
    game = study.game
    played = _from(study, at)
    before = played[0][0]
    place = before.place_of(kept)
    for position, move in played:
        if host_of(position, move) == kept:
            return IsHome(kept, move.card)
        if move.card != kept:
            continue
        if move == game.forced_move(position):
            return IsFill(kept, move.target)
        now = game.forced_move(before.after(Move(kept, place, FOUNDATION)))
        if now is None or position.after(move)[place]:
            return None
        later = game.forced_move(position.after(move))
        if later is None:
            return LaterFill(place, now.card, later=None)
        return None if later.card == now.card else LaterFill(place, now.card, later.card)
    return None


def of_passing(study: Solved, at: int, passed: Card) -> Purpose | None:
    """What the line gains by not building a card on its host."""
    (host,) = study.game.hosts_of(passed)
    for position, move in _from(study, at):
        if host_of(position, move) == host:
            break
        if move.card == host and move.target != FOUNDATION:
            return StaysFree(host)
    return of_keeping(study, at, passed)


def of_hosting(study: Solved, at: int, card: Card) -> Purpose | None:
    """What a card does where the move puts it."""
    return of_keeping(study, at + 1, card)
