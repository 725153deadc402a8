"""The words for a move, as a label that can stand in a list or before a question mark."""

from typing import assert_never

from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Play


def play_in_words(game: Game, play: Play) -> str:
    """Such as "{KW} to the center" or "bank {9S}"."""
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


def question(move: str) -> str:
    # Translators: a tempting move, such as "KW to the center" or "bank 9S".
    return say("{Move}?", move=move)
