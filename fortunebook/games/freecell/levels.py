"""What a book says of FreeCell's levels."""

from fortunebook.games import odds
from fortunebook.games.referee import Game
from fortunebook.language import message

_LEAST_CELLS = 2  # for which the odds hold: with fewer, the judge does worse

# Each is true with any number of cells, or with none.
ADVICE = {
    "easy": message("Find the Aces and the twos first, and see what lies on them."),
    "medium": message("Before you touch a card, choose a column to empty."),
    "hard": message("Before you dig for a card, find a place for every card that covers it."),
    "expert": message("Plan a long way ahead, and be ready to start again."),
}


def level_odds(game: Game) -> dict[str, odds.Odds]:
    if game.cells < _LEAST_CELLS:
        return {}
    return {
        "easy": odds.USUALLY_WINS,
        "medium": odds.MORE_OFTEN_WINS,
        "hard": odds.MORE_OFTEN_LOSES,
        "expert": odds.SELDOM_WINS,
    }
