"""The tests of the themes. Each gives the point of a study, or None if it has no such point."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import TypeVar

from fortunebook.cards import Card
from fortunebook.games.answers.notation import study_steps
from fortunebook.games.referee import Game
from fortunebook.games.studies.search import Solved, is_proven_to_lose, would_win
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Place, Position
from fortunebook.teaching.facts import Bank, Build, Fact, Park, Play, play_of

P = TypeVar("P", Bank, Build)


@dataclass(frozen=True)
class CellBlocks(Fact):
    """The most tempting try would win, if the cell did not block banking."""

    topic = "cell blocks"
    card: Card


@dataclass(frozen=True)
class RunTurned(Fact):
    """The line moves a run card by card, so that it lands upside down."""

    topic = "run turned"
    run: tuple[Card, ...]  # its top card first


@dataclass(frozen=True)
class BuildLeft(Fact):
    """At a step at which the line moves a card to an empty place, this build loses."""

    topic = "build left"
    build: Build
    step: int


@dataclass(frozen=True)
class FarEnd(Fact):
    """A try digs for the end of the majors that is nearer the top. That end alone cannot win."""

    topic = "far end"
    near: Card
    far: Card  # the first major that the line banks


@dataclass(frozen=True)
class BetterFill(Fact):
    """A try empties a pile at once. The line empties it later, and gets another card."""

    topic = "better fill"
    place: Place
    now: Card
    later: Card
    guest: Card | None  # the first that the line builds on that one


@dataclass(frozen=True)
class HeldBack(Fact):
    """At this step of the line a card could be banked, but that loses."""

    topic = "held back"
    card: Card
    step: int


@dataclass(frozen=True)
class LastSpace(Fact):
    """There is no win without a space, and the line's first is for this card."""

    topic = "last space"
    card: Card


@dataclass(frozen=True)
class SpaceGiven(Fact):
    """The key takes a space, and so does the most tempting try."""

    topic = "space given"
    card: Card
    rival: Card
    fate: Play  # of the rival in the line: a move to a space if it has one, or else its first


@dataclass(frozen=True)
class SpaceLent(Fact):
    """The key takes the space, and later gives it back by moving on to its host."""

    topic = "space lent"
    card: Card
    host: Card


@dataclass(frozen=True)
class RunCarried(Fact):
    """The line moves a run as one. There is no win card by card."""

    topic = "run carried"
    foot: Card
    top: Card


@dataclass(frozen=True)
class Bridge(Fact):
    """The line lays cards of the stock between two others. Only banking the stock cannot win."""

    topic = "bridge"
    host: Card
    bridge: tuple[Card, ...]
    card: Card


Point = (
    CellBlocks
    | RunTurned
    | BuildLeft
    | FarEnd
    | BetterFill
    | HeldBack
    | LastSpace
    | SpaceGiven
    | SpaceLent
    | RunCarried
    | Bridge
)


def _play(study: Solved, move: Move) -> Play:
    return play_of(study.game, study.start, move)


def _cards_on(position: Position, card: Card) -> int:
    pile = position[position.place_of(card)]
    return len(pile) - 1 - pile.index(card)


def cell_blocks(study: Solved) -> CellBlocks | None:
    if would_win(study.game, study.start.after(study.lure), cell_blocks=False):
        return CellBlocks(study.lure.card)
    return None


def run_turned(study: Solved) -> RunTurned | None:
    """Cards that go one after another from one column to another can only be a run."""
    tableau = study.game.tableau
    runs = [
        tuple(move.card for move in moves)
        for (source, target), moves in groupby(study.line, lambda move: (move.source, move.target))
        if source in tableau and target in tableau
    ]
    longest = max(runs, key=len, default=())
    return RunTurned(longest) if len(longest) > 1 else None


def build_left(study: Solved) -> BuildLeft | None:
    for step, position, played in _choices(study):
        if isinstance(played, Park):
            builds = list(_losing_plays(study.game, position, Build))
            of_that_card = [build for build in builds if build.card == played.card]
            if builds:
                return BuildLeft((of_that_card or builds)[0], step)
    return None


def _choices(study: Solved) -> Iterator[tuple[int, Position, Play]]:
    """The number of each step of the line, the position before it, and its first move."""
    position = study.start
    for step in study_steps(study.game, study.start, study.line, study.critical_moves):
        yield step.number, position, play_of(study.game, position, study.line[step.first_move])
        position = step.position


def _losing_plays(game: Game, position: Position, kind: type[P]) -> Iterator[P]:
    for move in game.legal_moves(position):
        play = play_of(game, position, move)
        if not isinstance(play, kind) or game.can_be_undone(position, move):
            continue
        if is_proven_to_lose(game, position, move):
            yield play


def far_end(study: Solved) -> FarEnd | None:
    start = study.start
    banked = [move.card for move in study.line if move.target == FOUNDATION and move.card.is_major]
    if not banked:
        return None
    far = banked[0]
    near = min(banked) if far == max(banked) else max(banked)
    is_nearer = _cards_on(start, near) < _cards_on(start, far)
    is_dug_for = any(move.source == start.place_of(near) for move in study.tries)
    if is_nearer and is_dug_for and would_win(study.game, start, withheld=far) is False:
        return FarEnd(near, far)
    return None


def better_fill(study: Solved) -> BetterFill | None:
    game = study.game
    fills = [move for position, move in study.played() if move == game.forced_move(position)]
    for move in study.tries:
        if now := game.forced_move(study.start.after(move)):
            later = next((fill for fill in fills if fill.target == now.target), now)
            if later.card != now.card:
                return BetterFill(now.target, now.card, later.card, _guest(study, later.card))
    return None


def _guest(study: Solved, host: Card) -> Card | None:
    for position, move in study.played():
        if move.target in study.game.tableau and position.top(move.target) == host:
            return move.card
    return None


def held_back(study: Solved) -> HeldBack | None:
    for step, position, played in _choices(study):
        if not isinstance(played, Bank) and not study.game.forced_move(position):
            bank = next(_losing_plays(study.game, position, Bank), None)
            if bank:
                return HeldBack(bank.card, step)
    return None


def last_space(study: Solved) -> LastSpace | None:
    for position, move in study.played():
        has_run_out = not position[WASTE] and not position[STOCK]
        if has_run_out and isinstance(play_of(study.game, position, move), Park):
            is_needed = would_win(study.game, study.start, spaces_take=False) is False
            return LastSpace(move.card) if is_needed else None
    return None


def space_given(study: Solved) -> SpaceGiven | None:
    rival = study.lure.card
    if not all(isinstance(_play(study, move), Park) for move in (study.key, study.lure)):
        return None
    plays = [
        play_of(study.game, position, move)
        for position, move in study.played()
        if rival in position.carried(move)
    ]
    fate = next((play for play in plays if isinstance(play, Park)), plays[0])
    return SpaceGiven(study.key.card, rival, fate)


def space_lent(study: Solved) -> SpaceLent | None:
    key = study.key
    if not isinstance(_play(study, key), Park):
        return None
    for position, move in study.played():
        play = play_of(study.game, position, move)
        if (move.card, move.source) == (key.card, key.target) and isinstance(play, Build):
            return SpaceLent(key.card, play.host)
    return None


def run_carried(study: Solved) -> RunCarried | None:
    longest = max((position.carried(move) for position, move in study.played()), key=len)
    if len(longest) > 1 and would_win(study.game, study.start, runs=False) is False:
        return RunCarried(foot=longest[0], top=longest[-1])
    return None


def bridge(study: Solved) -> Bridge | None:
    stock = study.start[STOCK]
    for position, move in study.played():
        if move.target == FOUNDATION or move.card in stock:
            continue
        pile = position[move.target]
        span = tuple(takewhile(lambda card: card in stock, reversed(pile)))[::-1]
        if 0 < len(span) < len(pile):
            is_needed = would_win(study.game, study.start, stock_builds=False) is False
            return Bridge(pile[-len(span) - 1], span, move.card) if is_needed else None
    return None
