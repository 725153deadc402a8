"""The one place where the facts of a study become English. Cards are written as tags."""

from itertools import groupby
from typing import assert_never

from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, WASTE, Move, Position
from fortunebook.teaching.facts import Build, Park, play_of
from fortunebook.teaching.sentences import capitalized, play_in_words
from fortunebook.teaching.studies import points, purposes, refutations
from fortunebook.teaching.studies.refutations import Failure, Refutation


def move_in_words(game: Game, position: Position, move: Move) -> str:
    """Such as "{KW} to the center" or "bank {9S}"."""
    if move == game.forced_move(position):
        return f"{move.card.tag} fills {game.place_name(move.target)}"
    if move.target == WASTE:
        return f"turn {move.card.tag}"
    return play_in_words(game, play_of(game, position, move))


def opening(game: Game, position: Position, move: Move) -> str:
    """The same, to start a sentence."""
    return capitalized(move_in_words(game, position, move))


def refutation(game: Game, start: Position, refuted: Refutation) -> str:
    """Such as "{KW} to the center? Then {10S} has no home, and {9S} stays buried."."""
    (_, first), *later = start.through(refuted.moves)
    sentences = [f"{opening(game, start, first)}?"]
    if later:
        sentences.append(f"Play on: {in_a_row(game, later)}.")
    sentences.append(f"Then {_failure(refuted.failure)}.")
    return " ".join(sentences)


def in_a_row(game: Game, played: list[tuple[Position, Move]]) -> str:
    """Cards that are banked, or turned, one after another share their verb."""
    verbs = {FOUNDATION: "bank", WASTE: "turn"}
    phrases = []
    for verb, run in groupby(played, lambda each: verbs.get(each[1].target)):
        if verb:
            phrases.append(" ".join([verb, *(move.card.tag for _, move in run)]))
        else:
            phrases += [move_in_words(game, position, move) for position, move in run]
    return "; ".join(phrases)


def _failure(failure: Failure) -> str:
    match failure:
        case refutations.NoHome(card, buried):
            return f"{card.tag} has no home, and {buried.tag} stays buried"
        case refutations.CellStuck(card, blocked):
            return f"{card.tag} is stuck in the cell, so {blocked.tag} cannot be banked"
        case refutations.DeadEnd(blocked) if blocked:
            return f"the cell blocks {blocked.tag}, and no more cards can be banked"
        case refutations.DeadEnd():
            return "no more cards can be banked"
        case _:
            assert_never(failure)


def purpose(game: Game, fact: purposes.Purpose, key: Move) -> str:
    match fact:
        case purposes.DigsFor(card):
            return f"It digs for {card.tag}."
        case purposes.OpensHome(host, card) if host == key.card:
            return f"There it becomes a home for {card.tag}."
        case purposes.OpensHome(host, card):
            return f"It opens the way to {host.tag}, a home for {card.tag}."
        case purposes.Clears(place, card):
            return f"It makes way for {card.tag} in {game.place_name(place)}."
        case purposes.ChangesFill(place, card, rather_than):
            pile = game.place_name(place)
            return f"It lets {card.tag}, and not {rather_than.tag}, be the first fill, in {pile}."
        case _:
            assert_never(fact)


def room_back(game: Game, fact: purposes.RoomBack) -> str:
    play = fact.play
    event = f"goes on {play.host.tag}" if isinstance(play, Build) else "is banked"
    place = game.place_name(fact.place)
    return f"{place.capitalize()} comes free when {play.card.tag} {event}."


def point(game: Game, fact: points.Point) -> str:
    match fact:
        case points.CellBlocks(card):
            return f"{card.tag} first would win too, if the cell did not block banking."
        case points.RunTurned(run):
            return f"The run {' '.join(card.tag for card in run)} is turned over."
        case points.BuildLeft(build, step):
            return f"At step {step}, resist {build.card.tag} on {build.host.tag}: that build loses."
        case points.FarEnd(near, far):
            return (
                f"{near.tag} lies nearer the top, but {far.tag} goes first: the near end alone "
                "cannot win."
            )
        case points.BetterFill(place, now, later, guest):
            use = f", a home for {guest.tag}" if guest else ""
            return (
                f"Emptied at once, {game.place_name(place)} would get {now.tag}. By waiting, it "
                f"gets {later.tag}{use}."
            )
        case points.HeldBack(card, step=1):
            return f"{card.tag} could be banked first, but it has to wait."
        case points.HeldBack(card, step):
            return f"Hold {card.tag} back: to bank it in place of step {step} loses."
        case points.LastSpace(card):
            return (
                f"There is no win without a space at the end, when the stock and the waste are "
                f"gone: {card.tag} takes it."
            )
        case points.SpaceGiven(_, rival, Park(card)):
            carrier = "" if card == rival else f", in the run of {card.tag}"
            return f"{rival.tag} gets a space too, but only later{carrier}."
        case points.SpaceGiven(_, rival, Build(card, host)) if card == rival:
            return f"{rival.tag} can do without a space: it goes on {host.tag}."
        case points.SpaceGiven(_, rival, Build(card, host)):
            return f"{rival.tag} can do without a space, once {card.tag} goes on {host.tag}."
        case points.SpaceGiven(_, rival):
            return f"{rival.tag} can do without a space: it waits to be banked."
        case points.SpaceLent(card, host):
            return f"The space is only lent: {card.tag} moves on to {host.tag}."
        case points.RunCarried(foot, top):
            return (
                f"The run from {foot.tag} to {top.tag} moves as one. Card by card, there would be "
                "no win."
            )
        case points.Bridge(host, bridge, card):
            span = " ".join(each.tag for each in bridge)
            return f"The stock gives {span} as a bridge from {host.tag} to {card.tag}."
        case _:
            assert_never(fact)
