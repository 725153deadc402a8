"""Why a losing move loses, in terms that hold however the game goes on."""

import functools
from dataclasses import replace

from fortunebook.cards import MAJORS, Card
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.table import FOUNDATION, Move, Position
from fortunebook.teaching import obstacles, spaces
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.continuations import Continuations, continuations
from fortunebook.teaching.crux.facts import Reason, WayOut, WrongFortune
from fortunebook.teaching.crux.rivals import Rival
from fortunebook.teaching.facts import Turn, play_of
from fortunebook.teaching.obstacles import NoHome, NoSpace, Stuck

_MOST_POSITIONS = 5_000  # a loss with more ways to go on is not one that a reader could see


def reasons(answer: Answer, rival: Rival) -> tuple[Reason, ...]:
    """Two at most. None with a hidden stock, which they might give away, nor with two decks."""
    game = answer.game
    if game.face_down or game.decks > 1:
        return ()
    lost = rival.choice.position.after(rival.move)
    if game.fortune is not None:
        solver = get_solver(replace(game, fortune=None))
        if solver.verdict(lost, solver.proof_budget) == Verdict.WINNABLE:
            return (WrongFortune(MAJORS[game.fortune]),)
    future = continuations(game, lost, _MOST_POSITIONS, functools.partial(_moves_that_matter, game))
    if future is None:
        return ()
    found: list[Reason] = []
    card, _, target = rival.move
    if obstacles.is_stuck(game, card, target, future):
        found.append(Stuck(card, target))
    if no_home := _soonest_wanted(answer, rival, lost, future):
        found.append(no_home)
    if len(found) == 1 and not future.has_space:
        found.insert(0 if no_home else 1, NoSpace())
    return tuple(found)


def _moves_that_matter(game: Game, position: Position) -> list[Move]:
    """With these alone, every card gets as far as it could with all legal moves."""
    if spaces.is_a_game_of_spaces(game):
        sure = spaces.banking_or_build(game, position)
        return [sure] if sure else spaces.moves_to_a_space(game, position)
    moves = game.legal_moves(position)
    for move in moves:
        if move.target == FOUNDATION and game.is_spent(position.after(move), move.card):
            return [move]
    return moves


def _soonest_wanted(
    answer: Answer, rival: Rival, lost: Position, future: Continuations
) -> NoHome | None:
    """Of the due cards that a homeless one covers, the one that the answer banks first."""
    game = answer.game
    by_buried_card: dict[Card, NoHome] = {}
    for place in game.tableau:
        pile = lost[place]
        for no_home in obstacles.no_homes(game, lost, place, future):
            under = pile[pile.index(no_home.card) - 1]
            if not game.goes_on(no_home.card, under):  # a card on its host seems to have a home
                by_buried_card.setdefault(no_home.buried, no_home)
    for move in answer.solution[rival.choice.at :]:
        if move.target == FOUNDATION and move.card in by_buried_card:
            return by_buried_card[move.card]
    return None


def way_out(answer: Answer, rival: Rival, told: tuple[Reason, ...]) -> WayOut | None:
    """None unless a card has no home, and None if the right move is itself its way out."""
    homeless = next((reason.card for reason in told if isinstance(reason, NoHome)), None)
    if homeless in (None, rival.choice.move.card):
        return None
    cards = [move.card for move in answer.solution]
    at = cards.index(homeless, rival.choice.at)
    play = play_of(answer.game, *answer.played[at])
    assert not isinstance(play, Turn)
    return WayOut(play, step=answer.step_of(at))
