"""The English for a goal and for a move. Cards are written as tags."""

from typing import assert_never

from fortunebook.games.referee import Game
from fortunebook.lexicon.answer_words import AND
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Goal, Play


def heading(game: Game, goal: Goal) -> str:
    """A goal as it stands over its phase."""
    match goal:
        case facts.Empty(place):
            if place in game.tableau:
                return f"Empty {game.place_name(place)}"
            if place in game.face_down:
                return f"Use up {game.place_name(place)}"
            return f"Clear {game.place_name(place)}"
        case facts.BankTo(card):
            return f"Bank as far as {card.tag}"
        case facts.DigOut(card, as_far_as):
            if as_far_as:
                return f"Dig out {card.tag} {AND} bank to {as_far_as.tag}"
            return f"Dig out {card.tag}"
        case facts.Finish(dug_out):
            return f"Dig out {dug_out.tag} {AND} win" if dug_out else "Finish"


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
