"""What is said of a player's own moves, by `check --moves` and by `play`."""

from collections.abc import Mapping
from typing import assert_never

from fortunebook.analysis.following.stated_moves import Obstacle, WhyIllegal
from fortunebook.analysis.outlook import Loss, Mention, Outlook, Standing
from fortunebook.analysis.review import Result, Review
from fortunebook.cards import RANKS
from fortunebook.cli import text_moves
from fortunebook.fortunes import FORTUNES
from fortunebook.games import refusals
from fortunebook.games.answers.notation import write_move
from fortunebook.games.refusals import Refusal
from fortunebook.plumbing.shell import quoted
from fortunebook.reading.deal import Deal

_STANDINGS = {
    Standing.WINNABLE: "The game is unfinished, and can still be {won}.",
    Standing.NEVER_WINNABLE: "The game cannot be {won}. It was unwinnable before the first move.",
    Standing.LOST: "The game is unfinished, and can no longer be {won}.",
    Standing.LOST_AS_READ: "With that banking, the game can no longer be {won}.",
}
_AS_EARLY = "Cards are taken to be banked as early as the moves allow."
UNDECIDED = (
    "Whether the game can still be won is unknown: the search ran out at {budget:,} states. "
    "A larger --budget buys more."
)


def hint_command(source: str, options: Mapping[str, str | None]) -> str:
    """The command that gives the next move, with those of the options that were given."""
    given = [f"--{name} {quoted(value)}" for name, value in options.items() if value is not None]
    return " ".join(["fortunebook solve", quoted(source), *given, "--hint"])


def why_illegal_text(deal: Deal, why: WhyIllegal) -> str:
    """A sentence with no capital and no full stop, to follow a colon."""
    game = deal.game
    if isinstance(why, Refusal):
        return refusals.in_words(game, why, deal.suits.spell)
    card = deal.suits.spell(why.card) if why.card else None
    match why.obstacle:
        case Obstacle.NOTHING_TO_BANK:
            return "nothing can be banked"
        case Obstacle.NONE_OF_THE_RANK:
            return f"no card of the rank {RANKS[why.rank - 1]} can be banked"
        case Obstacle.NOTHING_TO_TURN:
            return f"no card is turned in {game.title}"
        case Obstacle.NO_SPACE:
            return f"no {game.tableau_word} is empty"
        case Obstacle.NO_SUCH_PILE:
            return f"this table has no {game.tableau_word} {why.place}"
        case Obstacle.EMPTY_SOURCE:
            return f"there is no card in {game.place_name(str(why.place))}"
        case Obstacle.HOST_NOT_EXPOSED:
            return f"{card} is not exposed, so nothing can go on it"
        case Obstacle.HOST_OUT_OF_PLAY:
            return f"{card} is in {game.place_name(str(why.place))}, so this card cannot go on it"
        case Obstacle.RULED_OUT:
            return "the moves before it rule it out"
        case Obstacle.BANKED_EARLIER:
            return f"the moves before it work only if {card} is banked"
        case _:
            assert_never(why.obstacle)


def review_text(deal: Deal, review: Review) -> str:
    """The judgment of the moves."""
    if review.result == Result.WON:
        fortune = text_moves.fortune_lines(deal.game, review.last.position)
        return "\n".join(["These moves win.", *fortune])
    if review.result == Result.LEGAL:
        return "The moves are legal."
    if review.stuck_at and review.reason:
        why = why_illegal_text(deal, review.reason)
        text = f"Illegal move ({review.stuck_at.where}): {why}."
        return f"{text} {_AS_EARLY}" if review.last.guesses() else text
    if review.stuck_at:
        return (
            f"The moves could not be followed as far as {review.stuck_at.where}: there are too "
            f"many ways to fill in the banking. They may be legal. {_ask_for_banking(deal)}"
        )
    return (
        "The moves could not be followed through every way to fill in the banking. They are "
        f"legal, and they may win. {_ask_for_banking(deal)}"
    )


def _ask_for_banking(deal: Deal) -> str:
    any_card = deal.suits.spell(deal.game.deck[1])
    return f"Add the cards that you banked, as in 'bank {any_card}'."


def outlook_text(deal: Deal, outlook: Outlook, budget: int) -> str:
    """How the game stands after legal moves that do not win."""
    if outlook.standing == Standing.UNDECIDED:
        return UNDECIDED.format(budget=budget)
    sentences = []
    if outlook.standing != Standing.WINNABLE and outlook.reading.guesses():
        sentences.append(_AS_EARLY)
    elif outlook.standing == Standing.LOST_AS_READ:
        sentences.append("No banking is added to the moves.")
    sentences.append(_standing_text(deal, outlook))
    if outlook.loss:
        sentences.append(_loss_text(deal, outlook.loss))

    lines = [" ".join(sentences)]
    if outlook.loss and outlook.loss.instead:
        better = text_moves.moves_text(deal, outlook.loss.before, outlook.loss.instead)
        lines.append(f"This would have kept it: {better}")
    if outlook.standing == Standing.LOST_AS_READ:
        lines.append(f"Not every other way of banking was tried. {_ask_for_banking(deal)}")
    return "\n".join(lines)


def _standing_text(deal: Deal, outlook: Outlook) -> str:
    game = deal.game
    if game.fortune is None:
        return _STANDINGS[outlook.standing].format(won="won")
    won = f"won with {FORTUNES[game.fortune].name} as the fortune"
    ending = game.fortune_won(outlook.reading.position)
    if outlook.loss and ending is not None and not game.cards_left(outlook.reading.position):
        return f"The game ends in {FORTUNES[ending].name}, and is not {won}."
    return _STANDINGS[outlook.standing].format(won=won)


def _loss_text(deal: Deal, loss: Loss) -> str:
    move = f"{write_move(loss.move, deal.suits.spell)} ({mention_text(loss.mention)})"
    if loss.instead:
        return f"It was lost by the move {move}."
    return f"It was lost no later than the move {move}."


def mention_text(mention: Mention) -> str:
    if mention.stated is None:
        return "filled in at the end"
    if mention.is_filled_in:
        return f"filled in before {mention.stated.where}"
    return str(mention.stated.where)
