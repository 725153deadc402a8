"""Recognizes the game of a typed deal or position, and the width of its table."""

from typing import NamedTuple

from fortunebook.games import get_typed_forms
from fortunebook.games.referee import Game
from fortunebook.games.typed_forms import TypedDeal
from fortunebook.lexicon.faults import Fault, Topic, Unreadable


class Choice(NamedTuple):
    """The game that fits best, and by name the others that the cards allow."""

    game: Game
    rivals: tuple[str, ...]
    is_open: bool  # not even a guess sets it above its rivals, so the user must say

    def question(self, line: int | None = None) -> Fault:
        return Fault(Topic.GAME_IS_OPEN, line, games=(self.game.name, *self.rivals))


def recognized(games: list[Game], typed: TypedDeal) -> Choice:
    choice = _likeliest(games, typed)
    width = typed.width
    if width is None:
        return choice
    if typed.is_narrow:
        return choice._replace(game=choice.game.with_width(width.piles))

    # Any other width must be that of the whole table, in a game with these cards.
    as_wide = [
        game for game in games if game.deck == choice.game.deck and game.piles == width.piles
    ]
    if not as_wide:
        raise Unreadable(Fault(Topic.WIDTH_OUT_OF_RANGE, width.line, found=width.piles))
    return _likeliest(as_wide, typed)


def _likeliest(games: list[Game], typed: TypedDeal) -> Choice:
    likenesses = {game: get_typed_forms(game).likeness(game, typed) for game in games}
    best = max(likenesses.values())
    game, *equals = (game for game in games if likenesses[game] == best)
    rivals = [
        other.name
        for other, likeness in likenesses.items()
        if other != game and (likeness.claim, likeness.signs) == (best.claim, best.signs)
    ]
    return Choice(game, tuple(rivals), is_open=bool(equals))
