"""The words for the goal of a phase. Cards are written as tags."""

from fortunebook.games.answers import answer_words as words
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import CELL
from fortunebook.teaching import facts
from fortunebook.teaching.facts import Goal


def heading(game: Game, goal: Goal) -> str:
    """A goal as it stands over its phase."""
    match goal:
        case facts.Empty(place, first):
            if first:
                names = {"first": game.place_name(first), "place": game.place_name(place)}
                return say(words.EMPTY_TWO_PILES, **names)
            if place in game.tableau:
                return say(words.EMPTY_A_PILE, place=game.place_name(place))
            if place in game.face_down:
                return say(words.USE_UP, place=game.place_name(place))
            if place == CELL and game.cells > 1:
                return say(words.CLEAR_THE_CELLS)
            return say(words.CLEAR, place=game.place_name(place))
        case facts.BankTo(card):
            return say(words.BANK_AS_FAR_AS, card=card)
        case facts.DigOut(card):
            return say(words.DIG_OUT, card=card)
        case facts.Finish(dug_out):
            return say(words.DIG_OUT_AND_WIN, card=dug_out) if dug_out else say(words.FINISH)
