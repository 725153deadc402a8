"""The deal that a guide of the family shows, and its worked example."""

from fortunebook.games.content import Example, Lesson, Stage
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Position

_DEALS_TRIED = 1000
_MOVES_SHOWN = 5
_BURIED_IN_THE_WASTE = (
    "Here is a corner of a table. You want {2H}, which is buried in the waste. Either {8S} or "
    "{7S} can move. Which goes first?"
)
_FROM_THE_TOP_DOWN = (
    "Build from the top down. Moving {7S} first would trap {8S} under it, since two cards never "
    "move together."
)


def example(game: Thieves) -> Example:
    """The first deal on which a few obvious moves show each kind of step, or the last one tried."""
    for number in range(_DEALS_TRIED):
        deal = game.deal(number)
        found = Example(deal, _obvious_moves(game, deal))
        if _is_instructive(game, found):
            break
    return found


def _obvious_moves(game: Thieves, position: Position) -> Moves:
    moves: list[Move] = []
    for _ in range(_MOVES_SHOWN):
        legal = game.legal_moves(position)
        if not legal:
            break
        banks = [move for move in legal if move.target == FOUNDATION]
        builds = [move for move in legal if move.target in game.tableau]
        move = (banks or builds or legal)[0]
        moves.append(move)
        position = position.after(move)
    return tuple(moves)


def _is_instructive(game: Thieves, example: Example) -> bool:
    """Whether it opens with a build, banks, turns if the game does, and leaves no fill to make."""
    targets = [move.target for move in example.moves]
    if FOUNDATION not in targets or targets[0] not in game.tableau:
        return False
    if WASTE in game.places and WASTE not in targets:
        return False
    position = example.deal
    for move in example.moves:
        position = position.after(move)
    return game.forced_move(position) is None


def lesson(game: Thieves) -> Lesson:
    banked = "AH AC AD AS" if game.aces_up else "AH"
    if game.free_stock:
        return _the_stock_as_a_bridge(banked)
    if game.forced_fill:
        return _two_fills(banked)
    return _two_empty_piles(banked)


def _the_stock_as_a_bridge(banked: str) -> Lesson:
    return Lesson(
        piles={"1": "2H 8S 7S", "2": "JS", STOCK: "9S 10S"},
        banked=banked,
        situation="Here is a corner of a table. You want {2H}, but {8S} and {7S} have nowhere "
        "to go.",
        stages=[
            Stage(
                "10S stock 2, 9S stock 2",
                "Use the stock as a bridge. These two lead from {JS} down to a nine.",
            ),
            Stage(
                "8S 1 2, 2H 1 foundation",
                "Now {8S} crosses with {7S} on it, in one move. You bank {2H}, and gain an "
                "empty pile.",
            ),
        ],
    )


def _two_fills(banked: str) -> Lesson:
    return Lesson(
        piles={WASTE: "2H 5D KD", "1": "9S", "2": "8S", "3": "7S"},
        banked=banked,
        situation=_BURIED_IN_THE_WASTE,
        stages=[
            Stage("8S 2 1, KD waste 2", _FROM_THE_TOP_DOWN),
            Stage(
                "7S 3 1, 5D waste 3, 2H waste foundation",
                "So you free two piles, not one. Each takes a card off the waste, and {2H} is "
                "free.",
            ),
        ],
    )


def _two_empty_piles(banked: str) -> Lesson:
    return Lesson(
        piles={WASTE: "2H KD", "1": "9S", "2": "8S", "3": "7S"},
        banked=banked,
        situation=_BURIED_IN_THE_WASTE,
        stages=[
            Stage("8S 2 1", _FROM_THE_TOP_DOWN),
            Stage(
                "7S 3 1, KD waste 2, 2H waste foundation",
                "So you free two piles, not one. The King takes one, {2H} is free, and you still "
                "have a pile in hand.",
            ),
        ],
    )
