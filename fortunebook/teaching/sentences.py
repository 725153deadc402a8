"""The words for a move: as a label in a list or before a question mark, and as a subject."""

from typing import assert_never

from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import FOUNDATION, WASTE, Move
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Play


def play_in_words(game: Game, play: Play) -> str:
    """A move as a label, such as "{KW} to the center" or "bank {9S}"."""
    match play:
        case facts.Bank(card):
            return say("bank {card}", card=card)
        case facts.Turn():
            return say("turn a card")
        case facts.Build(card, host):
            return say("{card} on {host}", card=card, host=host)
        case facts.Park(card, place):
            return say("{card} to {place}", card=card, place=game.place_name(place))
        case _:
            assert_never(play)


def move_as_subject(game: Game, move: Move, play: Play) -> str:
    """A move as a sentence's subject. With two decks, its places tell like cards apart."""
    card, source = move.card, game.place_name(move.source)
    if move.target == WASTE:
        return say("turning a card")
    if move.target == FOUNDATION and game.decks == 1:
        return say("banking {card}", card=card)
    if move.target == FOUNDATION:
        return say("banking {card} from {source}", card=card, source=source)
    if game.decks == 1:
        return play_in_words(game, play)
    target = game.place_name(move.target)
    return say("{card} from {source} to {target}", card=card, source=source, target=target)


def verdict_with_reason(verdict: str, reason: str) -> str:
    # Translators: two whole clauses. The second says why the first is so.
    return say("{Verdict}: {reason}.", verdict=verdict, reason=reason)


def question(move: str) -> str:
    # Translators: a tempting move, such as "KW to the center" or "bank 9S".
    return say("{Move}?", move=move)
