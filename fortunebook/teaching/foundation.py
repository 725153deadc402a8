"""What there is to teach about Fortune's Foundation."""

from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Position
from fortunebook.teaching import aims, facts
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import HintFact


def first_aims(answer: Answer) -> list[HintFact]:
    found = aims.on_an_open_table(answer, temptations(answer.game, answer.start))
    if parking := _parking(answer):
        found.append(parking)
    return found


def _parking(answer: Answer) -> facts.Parking | None:
    for step in answer.opening:
        action = step.actions[0]
        if action.target not in (CENTER, CELL) or action.source not in answer.game.tableau:
            continue
        card = action.cards[0]
        column = answer.start[action.source]
        if card in column[1:]:
            uncovered = column[column.index(card) - 1]
            return facts.Parking(card, action.source, action.target, uncovered)
    return None


def mid_game(answer: Answer) -> HintFact:
    return aims.halfway(answer)


def temptations(game: Game, position: Position) -> list[Move]:
    """Moves that uncover a card to bank, then other builds. Mere parking tempts nobody."""

    def frees_a_card(move: Move) -> bool:
        after = position.after(move)
        card = after.top(move.source)
        return card is not None and not game.refusal(after, Move(card, move.source, FOUNDATION))

    moves = [move for move in game.legal_moves(position) if move.target != FOUNDATION]
    freeing = [move for move in moves if frees_a_card(move)]
    builds = [move for move in moves if position[move.target] and move not in freeing]
    return freeing + builds
