"""The words for the goal of a phase. Cards are written as tags."""

from fortunebook.games.referee import Game
from fortunebook.lexicon.answer_words import AND
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Goal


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
