"""How a rival gets in the way of the answer's next moves."""

from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Position
from fortunebook.teaching.answer import Answer, Choice
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Setback
from fortunebook.teaching.crux.rivals import Rival
from fortunebook.teaching.facts import Bank, Play, Turn, play_of

_SOON = 8  # steps


def setback(answer: Answer, rival: Rival) -> Setback | None:
    """From the first of those that touches one of its two places. None if that tells nothing."""
    game, start = answer.game, rival.choice.position
    card, source, target = rival.move
    for position, move in _soon_after(answer, rival.choice):
        if (move.card, move.source) == (card, source):
            return _other_use(answer, rival, position, move)
        if move.target == target and target not in (FOUNDATION, WASTE):
            return facts.PlaceTaken(move.card)
        if move.source == target:
            return _card_covered(game, play_of(game, position, move))
        if move.target == source and source in game.tableau and start.top(source) == card:
            return facts.HostGone(host=card, guest=move.card)
        is_shared = source != STOCK or not game.free_stock
        if is_shared and source in (move.source, move.target):
            return None
    return None


def _card_covered(game: Game, play: Play) -> Setback | None:
    """Where a run moves as one, a card on it hinders only banking."""
    if isinstance(play, Turn) or (game.runs and not isinstance(play, Bank)):
        return None
    return facts.CardCovered(play)


def _other_use(answer: Answer, rival: Rival, position: Position, move: Move) -> Setback | None:
    game, start = answer.game, rival.choice.position
    now = game.forced_move(start.after(rival.move))
    later = game.forced_move(position.after(move))
    if game.forced_fill and now and later and now.card != later.card:
        return facts.OtherFill(now.card, later.card)
    play = play_of(game, position, move)
    if play == play_of(game, start, rival.move) or isinstance(play, Turn):
        return None
    return facts.OtherUse(play)


def _soon_after(answer: Answer, choice: Choice) -> list[tuple[Position, Move]]:
    return answer.played[choice.at : answer.moves_in(choice.step + _SOON)]
