"""The words for the facts of a study."""

import functools
from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.language import listed, say
from fortunebook.table import FOUNDATION, WASTE, Move, Moves, Position
from fortunebook.teaching import obstacles
from fortunebook.teaching.facts import Build, Park, Play, play_of
from fortunebook.teaching.obstacles import Obstacle
from fortunebook.teaching.sentences import play_in_words, question
from fortunebook.teaching.studies import facts, points, purposes
from fortunebook.teaching.studies.themes import theme_named

# Moves


def move_in_words(game: Game, position: Position, move: Move) -> str:
    """Such as "{KW} to the center" or "bank {9S}". A turn names its card, which lies open."""
    if move == game.forced_move(position):
        return say("{card} fills {place}", card=move.card, place=game.place_name(move.target))
    if move.target == WASTE:
        return say("turn {card}", card=move.card)
    return play_in_words(game, play_of(game, position, move))


def in_a_row(game: Game, played: Iterable[tuple[Position, Move]]) -> str:
    """Cards that are banked, or turned, one after another share their verb."""
    labels = []
    for target, run in groupby(played, lambda each: each[1].target):
        if target == FOUNDATION:
            labels.append(say("bank {cards}", cards=_side_by_side(move.card for _, move in run)))
        elif target == WASTE:
            labels.append(say("turn {cards}", cards=_side_by_side(move.card for _, move in run)))
        else:
            labels += [move_in_words(game, position, move) for position, move in run]
    return functools.reduce(_followed_by, labels)


def _followed_by(earlier: str, later: str) -> str:
    # Translators: how the moves of a list are parted.
    return say("{earlier}; {later}", earlier=earlier, later=later)


def _side_by_side(cards: Iterable[Card]) -> str:
    return " ".join(card.tag for card in cards)


# Hints and tries


def hint(game: Game, start: Position, fact: facts.StudyHint, move: Move | None) -> str:
    """`move` is that of a trap."""
    match fact:
        case facts.HasTheme(name):
            if name is None:
                return say("This study has none of the usual themes.")
            return say("{theme}.", theme=say(theme_named(game, name).title))
        case facts.Trap():
            assert move
            return say("{Move} first? That loses.", move=move_in_words(game, start, move))
        case facts.Key(card):
            return say("The key is {card}.", card=card)
        case _:
            assert_never(fact)


def refutation(game: Game, start: Position, moves: Moves, obstacle: Obstacle) -> str:
    """Such as "{KW} to the center? Play on: bank {9S}. Then ..."."""
    (_, first), *later = start.through(moves)
    sentences = [question(move_in_words(game, start, first))]
    if later:
        sentences.append(say("Play on: {moves}.", moves=in_a_row(game, later)))
    sentences.append(obstacles.in_words(game, obstacle))
    return " ".join(sentences)


# Why the key works


def why(game: Game, fact: facts.Why, key: Card) -> str:
    sentences = []
    if fact.purpose:
        sentences.append(purpose(game, fact.purpose, key))
    if fact.room_back:
        sentences.append(room_back(game, fact.room_back))
    if fact.point:
        sentences.append(point(game, fact.point))
    return " ".join(sentences)


def purpose(game: Game, fact: purposes.Purpose, key: Card) -> str:
    match fact:
        case purposes.DigsFor(card):
            # Translators: in the answer to a study, "it" is the key, which has just been named.
            return say("It digs for {card}.", card=card)
        case purposes.OpensHome(host, card) if host == key:
            return say("There it becomes a home for {card}.", card=card)
        case purposes.OpensHome(host, card):
            return say("It opens the way to {host}, a home for {card}.", host=host, card=card)
        case purposes.Clears(place, card):
            return say(
                "It makes way for {card} in {place}.", card=card, place=game.place_name(place)
            )
        case purposes.ChangesFill(place, card, rather_than):
            return say(
                "It lets {card}, and not {other}, be the first fill, in {place}.",
                card=card,
                other=rather_than,
                place=game.place_name(place),
            )
        case _:
            assert_never(fact)


def room_back(game: Game, fact: purposes.RoomBack) -> str:
    place = game.place_name(fact.place)
    if isinstance(fact.play, Build):
        return say(
            "{Place} comes free when {card} goes on {host}.",
            place=place,
            card=fact.play.card,
            host=fact.play.host,
        )
    return say("{Place} comes free when {card} is banked.", place=place, card=fact.play.card)


def point(game: Game, fact: points.Point) -> str:
    match fact:
        case points.CellBlocks(card):
            return say("{Card} first would win too, if the cell did not block banking.", card=card)
        case points.RunTurned(run):
            return say("The run {cards} is turned over.", cards=_side_by_side(run))
        case points.BuildLeft(build, step):
            return say(
                "At step {step}, resist {card} on {host}: that build loses.",
                step=step,
                card=build.card,
                host=build.host,
            )
        case points.FarEnd(near, far):
            return say(
                "{Near} lies nearer the top, but {far} goes first: the near end alone cannot win.",
                near=near,
                far=far,
            )
        case points.BetterFill():
            return _better_fill(game, fact)
        case points.HeldBack(card, step=1):
            return say("{Card} could be banked first, but it has to wait.", card=card)
        case points.HeldBack(card, step):
            return say(
                "Hold {card} back: to bank it in place of step {step} loses.", card=card, step=step
            )
        case points.LastSpace(card):
            return say(
                "There is no win without a space at the end, when the stock and the waste are "
                "gone: {card} takes it.",
                card=card,
            )
        case points.SpaceGiven(_, rival, fate):
            return _fate_of_the_rival(rival, fate)
        case points.SpaceLent(card, host):
            return say("The space is only lent: {card} moves on to {host}.", card=card, host=host)
        case points.RunCarried(foot, top):
            return say(
                "The run from {foot} to {top} moves as one. Card by card, there would be no win.",
                foot=foot,
                top=top,
            )
        case points.Bridge(host, bridge, card):
            return say(
                "The stock gives {cards} as a bridge from {host} to {card}.",
                cards=listed(bridge),
                host=host,
                card=card,
            )
        case _:
            assert_never(fact)


def _better_fill(game: Game, fact: points.BetterFill) -> str:
    place = game.place_name(fact.place)
    if fact.guest:
        return say(
            "Emptied at once, {place} would get {now}. By waiting, it gets {later}, a home for "
            "{guest}.",
            place=place,
            now=fact.now,
            later=fact.later,
            guest=fact.guest,
        )
    return say(
        "Emptied at once, {place} would get {now}. By waiting, it gets {later}.",
        place=place,
        now=fact.now,
        later=fact.later,
    )


def _fate_of_the_rival(rival: Card, fate: Play) -> str:
    match fate:
        case Park(card) if card == rival:
            return say("{Rival} gets a space too, but only later.", rival=rival)
        case Park(card):
            return say(
                "{Rival} gets a space too, but only later, in the run of {card}.",
                rival=rival,
                card=card,
            )
        case Build(card, host) if card == rival:
            return say("{Rival} can do without a space: it goes on {host}.", rival=rival, host=host)
        case Build(card, host):
            return say(
                "{Rival} can do without a space, once {card} goes on {host}.",
                rival=rival,
                card=card,
                host=host,
            )
        case _:
            return say("{Rival} can do without a space: it waits to be banked.", rival=rival)
