"""What a player is told of each move, where a study is played on a screen.

Positions that differ only in the order of their piles share their replies. So no reply names a
pile by its number, except to a try that the book tells.
"""

from enum import StrEnum
from typing import NamedTuple

from fortunebook.games.referee import Game
from fortunebook.games.studies.wins_in_par import Branch, ParNode
from fortunebook.language import say, say_plural
from fortunebook.table import CELL, Move, Moves, Position
from fortunebook.teaching.sentences import question
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.refutations import Barrier, Blocked, Immovable


class Ruling(StrEnum):
    """What becomes of a move. After any but the first two rulings, it is taken back."""

    KEEPS_PAR = "keeps-par"
    WINS = "wins"  # it ends the game, in par
    LOSES = "loses"
    LONGER = "longer"  # a win is left, but none in par
    NOT_FOLLOWED = "not-followed"  # it keeps par, in a study with too many ways to do so
    UNKNOWN = "unknown"  # the search gave up


class Reply(NamedTuple):
    ruling: Ruling
    moves: Moves  # to show on the table, the player's first
    text: str  # cards are tags
    barrier: Barrier | None = None


def to_a_move(game: Game, par: int, node: ParNode, branch: Branch) -> Reply:
    move = branch.moves[0]
    key = [say("You have found the key.")] if _is_of_the_key(node, branch) else []
    if branch.leads_to is not None:
        told = [_told(game, node, branch), *key, say("You can still win in par.")]
        return Reply(Ruling.KEEPS_PAR, branch.moves, " ".join(told))
    if branch.least == par and branch.is_the_end:
        told = [_told(game, node, branch), *key, say("You have won in par.")]
        return Reply(Ruling.WINS, branch.moves, " ".join(told))
    end, fills = game.after_forced_moves(node.position.after(move))
    asked = question(_in_words(game, node.position, move))
    if branch.loses:
        barrier = _barrier(branch, end)
        why = [wording.barrier_in_words(barrier, end)] if barrier else []
        return to_a_loss((move, *fills), " ".join([asked, *why]), barrier)
    ruling, why_not = _why_not(par, branch)
    told = [asked, *key, why_not, say("The move is taken back.")]
    return Reply(ruling, (move, *fills), " ".join(told))


def to_a_loss(moves: Moves, why: str, barrier: Barrier | None) -> Reply:
    """The reply to a move that is proven to lose. For a try, the book has the moves and words."""
    text = " ".join([why, say("The move loses, and is taken back.")])
    return Reply(Ruling.LOSES, moves, text, barrier)


def _is_of_the_key(node: ParNode, branch: Branch) -> bool:
    others = (each for each in node.branches if each.moves[0].card != branch.moves[0].card)
    return node.is_start and all(each.loses for each in others)


def _told(game: Game, node: ParNode, branch: Branch) -> str:
    played = wording.in_a_row(game, node.position.through(branch.moves), _in_words)
    # Translators: one move or several, such as "KW to the center; bank 9S 10S".
    return say("{Moves}.", moves=played)


def _why_not(par: int, branch: Branch) -> tuple[Ruling, str]:
    if branch.least is None:
        return Ruling.UNKNOWN, say("It is not known whether you could then win in par.")
    if branch.least == par:
        return Ruling.NOT_FOLLOWED, say(
            "That also wins in par, but this page has no room for every way to do so."
        )
    return Ruling.LONGER, say_plural(
        "You could still win, but it would take at least {number} move in all, and par is {par}.",
        "You could still win, but it would take at least {number} moves in all, and par is {par}.",
        branch.least,
        par=par,
    )


def _barrier(branch: Branch, end: Position) -> Immovable | Blocked | None:
    wanted, stuck = branch.wanted, branch.stuck
    if wanted is None:
        return None
    if stuck is None or stuck in end.piles.get(CELL, ()):
        return Blocked(wanted, stuck)
    return Immovable(stuck, wanted)


def _in_words(game: Game, position: Position, move: Move) -> str:
    card = move.card
    if move.target not in game.tableau or position[move.target]:
        return wording.move_in_words(game, position, move)
    if move == game.forced_move(position):
        return say("{card} fills the space", card=card)
    if CELL in game.places:
        return say("{card} to an empty column", card=card)
    return say("{card} to a space", card=card)
