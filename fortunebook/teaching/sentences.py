"""The English for a move. Cards are written as tags."""

from typing import assert_never

from fortunebook.games.referee import Game
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Play


def play_in_words(game: Game, play: Play) -> str:
    """Such as "{KW} to the center" or "bank {9S}"."""
    match play:
        case facts.Bank(card):
            return f"bank {card.tag}"
        case facts.Turn():
            return "turn a card"
        case facts.Build(card, host):
            return f"{card.tag} on {host.tag}"
        case facts.Park(card, place):
            return f"{card.tag} to {game.place_name(place)}"
        case _:
            assert_never(play)


def capitalized(words: str) -> str:
    """To start a sentence. `str.capitalize` would spoil the tags."""
    return words[0].upper() + words[1:]
