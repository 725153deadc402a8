"""The words for the facts of a study."""

import functools
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.studies import records
from fortunebook.language import listed, message, say
from fortunebook.table import FOUNDATION, WASTE, Move, Moves, Position
from fortunebook.teaching.facts import Build, play_of
from fortunebook.teaching.sentences import play_in_words, question
from fortunebook.teaching.studies import facts, purposes
from fortunebook.teaching.studies.refutations import Barrier, Blocked, Immovable, NoFurther
from fortunebook.teaching.studies.themes import theme_named

# Moves


def move_in_words(game: Game, position: Position, move: Move) -> str:
    """A move as a label, such as "bank {9S}". A turn names its card, which lies open."""
    if move == game.forced_move(position):
        return say("{card} fills {place}", card=move.card, place=game.place_name(move.target))
    if move.target == WASTE:
        return say("turn {card}", card=move.card)
    return play_in_words(game, play_of(game, position, move))


def _with_remarks(game: Game, position: Position, move: Move) -> str:
    label = move_in_words(game, position, move)
    if len(position.carried(move)) > 1:
        # Translators: the cards that lie on this one move along with it.
        label = say("{move} (with its run)", move=label)
    if move != game.forced_move(position) and game.legal_moves(position) == [move]:
        # Translators: the player has no other move.
        return say("{move} (forced)", move=label)
    return label


def in_a_row(
    game: Game,
    played: Iterable[tuple[Position, Move]],
    in_words: Callable[[Game, Position, Move], str] = _with_remarks,
) -> str:
    """Cards that are banked, or turned, one after another share their verb."""
    labels = []
    for target, run in groupby(played, lambda each: each[1].target):
        if target == FOUNDATION:
            labels.append(say("bank {cards}", cards=_side_by_side(move.card for _, move in run)))
        elif target == WASTE:
            labels.append(say("turn {cards}", cards=_side_by_side(move.card for _, move in run)))
        else:
            labels += [in_words(game, position, move) for position, move in run]
    return functools.reduce(_followed_by, labels)


def _followed_by(earlier: str, later: str) -> str:
    # Translators: how the moves of a list are parted.
    return say("{earlier}; {later}", earlier=earlier, later=later)


def _side_by_side(cards: Iterable[Card]) -> str:
    return " ".join(card.tag for card in cards)


# Hints

_IN_THE_WAY = (
    message("{Card} is in the way of {wanted}. How can you clear it away?"),
    message("To reach {wanted}, you must get past {card}. Where can that card go?"),
    message("{Wanted} is buried under {card}. How will you dig it out?"),
    message("The obstacle is {card}, which keeps you from {wanted}. What will shift it?"),
)
_BLOCKED = (
    message("The cell must be empty when you come to bank {wanted}. How can you arrange that?"),
    message(
        "You cannot bank {wanted} while the cell is in use. How will you have it empty in time?"
    ),
    message("You can bank {wanted} only while the cell is empty. Where else can a card wait?"),
)


def hint(game: Game, fact: facts.StudyHint) -> str:
    match fact:
        case facts.Problem():
            return _problem(fact)
        case facts.Point():
            return _of_the_point(game, theme_named(game, fact.theme).question, fact)
        case facts.Key(card):
            return say("The key is {card}.", card=card)
        case _:
            assert_never(fact)


def _problem(fact: facts.Problem) -> str:
    match barrier := fact.barrier:
        case Immovable(_, wanted) if fact.would_tell_the_key:
            return say(
                "The most tempting try never uncovers {wanted}. How can you reach it?",
                wanted=wanted,
            )
        case Immovable(card, wanted) if not fact.is_there_already:
            return say(
                "How would you reach {wanted} if {card} were in its way?", card=card, wanted=wanted
            )
        case Immovable(card, wanted):
            return _one_of(_IN_THE_WAY, card=card, wanted=wanted)
        case Blocked(wanted, stuck):
            if stuck:
                return say("{Card} must get out of the cell. Where can it go?", card=stuck)
            return _one_of(_BLOCKED, wanted=wanted)
        case NoFurther():
            return say("The most tempting first move loses. What does it use up?")
        case _:
            assert_never(barrier)


def _one_of(texts: Sequence[str], **cards: Card) -> str:
    """One of these texts. The cards pick it, so that a page of hints does not repeat itself."""
    checksum = zlib.crc32(" ".join(map(str, cards.values())).encode())
    return say(texts[checksum % len(texts)], **cards)


# Tries


def refutation(game: Game, start: Position, moves: Moves, barrier: Barrier) -> str:
    """Why a try fails: "{KW} to the center? Play on: bank {9S}. However you go on, ..."."""
    (_, first), *later = start.through(moves)
    sentences = [question(move_in_words(game, start, first))]
    if later:
        sentences.append(say("Play on: {moves}.", moves=in_a_row(game, later)))
    sentences.append(barrier_in_words(barrier, end=functools.reduce(Position.after, moves, start)))
    return " ".join(sentences)


def barrier_in_words(barrier: Barrier, end: Position) -> str:
    """The sentence on a barrier, for a reader who has the position `end` in view."""
    match barrier:
        case Immovable(card, wanted) if end.top(end.place_of(card)) != card:
            return say(
                "However you go on, {card} is stuck even if you uncover it, so {wanted} stays "
                "buried.",
                card=card,
                wanted=wanted,
            )
        case Immovable(card, wanted):
            return say(
                "However you go on, {card} is stuck, so {wanted} stays buried.",
                card=card,
                wanted=wanted,
            )
        case Blocked(wanted, stuck):
            if stuck:
                return say(
                    "However you go on, {card} is stuck in the cell, so {wanted} cannot be banked.",
                    card=stuck,
                    wanted=wanted,
                )
            return say(
                "However you go on, the cell will be in use when you come to bank {wanted}.",
                wanted=wanted,
            )
        case NoFurther():
            return say("However you go on, you cannot bank more cards than that.")
        case _:
            assert_never(barrier)


def fail_alike(game: Game, start: Position, tries: Moves) -> str:
    moves = listed((move_in_words(game, start, move) for move in tries), "or")
    # Translators: it answers a question, such as "KW to the center or 9S on 10S?"
    return " ".join([question(moves), say("The same thing goes wrong.")])


# The point

_BUILT_AGAIN = message("That lets {concerned} move, and then {card} is built on it again.")


def why(game: Game, fact: facts.Why) -> str:
    sentences = []
    if fact.point:
        words = theme_named(game, fact.point.theme).point
        sentences.append(_of_the_point(game, words, fact.point))
    if fact.point and _is_built_again(game, fact.point, fact.purpose):
        sentences.append(_of_the_point(game, _BUILT_AGAIN, fact.point))
    elif fact.purpose:
        sentences.append(purpose(game, fact.purpose))
    if fact.sequel:
        sentences.append(_sequel(game, fact.sequel))
    if fact.other_key_move:
        other = play_in_words(game, fact.other_key_move)
        sentences.append(say("{Move} also wins in par.", move=other))
    return " ".join(sentences)


def _is_built_again(game: Game, point: facts.Point, aim: purposes.Purpose | None) -> bool:
    """Whether the card leaves its host to return to it. As an aim, that would sound circular."""
    unbuilds = theme_named(game, point.theme).motif == records.UNBUILD
    return unbuilds and aim == purposes.OpensHome(point.concerned, point.card)


def _of_the_point(game: Game, words: str, point: facts.Point) -> str:
    return say(
        words,
        card=point.card,
        host=point.host or point.concerned,
        concerned=point.concerned,
        place=game.place_name(point.place),
    )


def purpose(game: Game, fact: purposes.Purpose) -> str:
    match fact:
        case purposes.Uncovers(card, at_once):
            if at_once:
                return say("The aim is to uncover {card} and bank it.", card=card)
            return say("The aim is to dig down to {card} and bank it.", card=card)
        case purposes.OpensHome(host, guest):
            return say(
                "The aim is to reach {host} and build {guest} on it.", host=host, guest=guest
            )
        case purposes.IsHome(host, guest):
            return say("That lets you build {guest} on {host}.", guest=guest, host=host)
        case purposes.Frees(place, card) if place in game.tableau:  # others may have to leave too
            name = game.place_name(place)
            return say("The aim is to empty {place} for {card}.", place=name, card=card)
        case purposes.Frees(place, card):
            return say("That frees {place} for {card}.", place=game.place_name(place), card=card)
        case purposes.Unblocks(card):
            return say("That empties the cell, so that {card} can be banked.", card=card)
        case purposes.LaterFill(place, now, later):
            name = game.place_name(place)
            if later:
                return say(
                    "That way {place} is filled with {later} instead of {now}.",
                    place=name,
                    later=later,
                    now=now,
                )
            return say(
                "That way {place} becomes a space instead of being filled with {now}.",
                place=name,
                now=now,
            )
        case purposes.IsFill(_, place):
            return say(
                "It stays on the waste until it can fill {place}.", place=game.place_name(place)
            )
        case purposes.StaysFree(card):
            return say("That leaves {card} free to move.", card=card)
        case _:
            assert_never(fact)


def _sequel(game: Game, fact: facts.Sequel) -> str:
    card, play = fact.card, fact.play
    if play.card != card:
        return say(
            "Later {card} moves again, as part of a run with {foot}.", foot=play.card, card=card
        )
    if isinstance(play, Build):
        return say("Later {card} is built on {host}.", card=card, host=play.host)
    return say("Later {card} moves to {place}.", card=card, place=game.place_name(play.place))
