"""A few moves as plain text, and the fortune that they win, for `solve`, `check` and `play`."""

from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.games.referee import Game
from fortunebook.language import is_english, say
from fortunebook.reading.deal import Deal
from fortunebook.reading.own_output import fortune_line
from fortunebook.table import Move, Moves, Position


def fortune_lines(game: Game, won: Position) -> list[str]:
    """The line that tells the fortune, or none in a game without fortunes."""
    number = game.fortune_won(won)
    return [] if number is None else [fortune_line(number)]


def with_goal(game: Game, word: str) -> str:
    """Such as "won", or in a challenge "won with The Star as the fortune"."""
    if game.fortune is None:
        return word
    return f"{word} with {FORTUNES[game.fortune].name} as the fortune"


def moves_text(deal: Deal, position: Position, moves: Moves) -> str:
    """A few moves on one line."""
    return "; ".join(
        write_step(step, deal.suits.spell) for step in steps(deal.game, position, moves)
    )


def turning() -> str:
    """The move that turns whichever card comes next."""
    return "turn" if is_english() else say("turn a card")


def advice_text(deal: Deal, position: Position, move: Move | None) -> str:
    """A move that is advised without seeing the stock. It names no card that is still face down."""
    game = deal.game
    if move is None and game.legal_moves(position):
        advice = "none, since no win was found with any guess at the stock"
    elif move is None:
        advice = "no move is left"
    elif move.source not in game.face_down:
        advice = moves_text(deal, position, (move,))
    elif move.target in game.tableau:
        advice = f"fill {game.tableau_word} {move.target} from the {move.source}"
    else:
        advice = turning()
    return f"{answer_words.ADVICE}: {advice}"
