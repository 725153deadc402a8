"""Recognizes the game of a typed deal or position, and the width of its table."""

from fortunebook.games import get_typed_forms
from fortunebook.games.referee import Game
from fortunebook.games.typed_forms import TypedDeal
from fortunebook.lexicon.faults import Fault, Topic, Unreadable


def recognized(games: list[Game], typed: TypedDeal) -> Game:
    """The one of these games that fits best. Where several fit as well, the user must say."""
    likeliest = _likeliest(games, typed)
    width = typed.width
    if width is None:
        return _only(likeliest)
    if typed.is_narrow:
        return _only(likeliest).with_width(width.piles)

    # Any other width must be that of the whole table, in a game with these cards.
    as_wide = [
        game for game in games if game.deck == likeliest[0].deck and game.piles == width.piles
    ]
    if not as_wide:
        raise Unreadable(Fault(Topic.WIDTH_OUT_OF_RANGE, width.line, found=width.piles))
    return _only(_likeliest(as_wide, typed))


def _likeliest(games: list[Game], typed: TypedDeal) -> list[Game]:
    """A title settles it only where the cards leave it open."""
    scores = {
        game: (get_typed_forms(game).likeness(game, typed), typed.title_names(game))
        for game in games
    }
    best = max(scores.values())
    return [game for game in games if scores[game] == best]


def _only(games: list[Game]) -> Game:
    if len(games) > 1:
        raise Unreadable(Fault(Topic.GAME_IS_OPEN, games=tuple(game.name for game in games)))
    return games[0]
