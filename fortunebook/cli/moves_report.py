"""What is said of a player's own moves, by `check --moves` and by `play`."""

from fortunebook.analysis.outlook import Outlook, Standing
from fortunebook.analysis.review import Result, Review
from fortunebook.cli import text_moves
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers.answer_words import BANK_CARDS
from fortunebook.games.answers.notation import write_move
from fortunebook.language import say
from fortunebook.reading.deal import Deal

_STANDINGS = {
    Standing.WINNABLE: "The game is unfinished, and can still be {won}.",
    Standing.NEVER_WINNABLE: "The game cannot be {won}. It was unwinnable before the first move.",
    Standing.LOST: "The game is unfinished, and can no longer be {won}.",
    Standing.LOST_AS_READ: "With that banking, the game can no longer be {won}.",
}
_AS_EARLY = "Cards are taken to be banked as early as the moves allow."
_AS_MICROSOFT = "Cards are taken to be banked when that is safe, as in Microsoft's FreeCell."
UNDECIDED = (
    "Whether the game can still be won is unknown: the search ran out at {budget:,} states. "
    "A larger --budget buys more."
)


def review_text(review: Review) -> str:
    """The judgment of the moves."""
    deal = review.deal
    if review.result == Result.WON:
        fortune = text_moves.fortune_lines(deal.game, review.last.position)
        return "\n".join(["These moves win.", *fortune])
    if review.result == Result.LEGAL:
        return "The moves are legal."
    if review.stuck_at and review.reason:
        text = f"Illegal move ({review.stuck_at.where}): {review.reason}."
        return f"{text} {_how_banked(review.is_standard)}" if review.last.guesses() else text
    if review.stuck_at:
        return (
            f"The moves could not be followed as far as {review.stuck_at.where}: there are too "
            f"many ways to fill in the banking. They may be legal. {_ask_for_banking(deal)}"
        )
    return (
        "The moves could not be followed through every way to fill in the banking. They are "
        f"legal, and they may win. {_ask_for_banking(deal)}"
    )


def _how_banked(is_standard: bool) -> str:
    return _AS_MICROSOFT if is_standard else _AS_EARLY


def _ask_for_banking(deal: Deal) -> str:
    any_card = deal.suits.spell(deal.game.deck[1])
    return f"Add the cards that you banked, as in '{say(BANK_CARDS, cards=any_card)}'."


def outlook_text(deal: Deal, outlook: Outlook, budget: int, is_standard: bool = False) -> str:
    """How the game stands after legal moves that do not win."""
    game = deal.game
    standing, reading, loss = outlook
    if standing == Standing.UNDECIDED:
        return UNDECIDED.format(budget=budget)
    text = ""
    if standing != Standing.WINNABLE and reading.guesses():
        text = f"{_how_banked(is_standard)} "
    elif standing == Standing.LOST_AS_READ:
        text = "No banking is added to the moves. "

    won = text_moves.with_goal(game, "won")
    ending = game.fortune_won(reading.position)
    if loss and ending is not None and not game.cards_left(reading.position):
        text += f"The game ends in {FORTUNES[ending].name}, and is not {won}."
    else:
        text += _STANDINGS[standing].format(won=won)

    if loss:
        move = f"{write_move(loss.move, deal.suits.spell)} ({loss.where})"
        if loss.instead:
            better = text_moves.moves_text(deal, loss.before, loss.instead)
            text += f" It was lost by the move {move}.\nThis would have kept it: {better}"
        else:
            text += f" It was lost no later than the move {move}."
    if standing == Standing.LOST_AS_READ:
        text += f"\nNot every other way of banking was tried. {_ask_for_banking(deal)}"
    return text
