"""Why a losing move loses, in terms that hold however the game goes on."""

from dataclasses import replace
from itertools import pairwise

from fortunebook.cards import MAJORS, Card
from fortunebook.games import get_solver
from fortunebook.games.foundation.leeway import leeway_of
from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.leeway import Leeway
from fortunebook.games.referee import Game
from fortunebook.games.solving import VERDICTS, Verdict
from fortunebook.table import FOUNDATION, Pile, Position
from fortunebook.teaching import spaces
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux.facts import Fate, Impasse, WayOut, WrongFortune
from fortunebook.teaching.crux.rivals import Rival
from fortunebook.teaching.facts import Turn, play_of


def impasse(answer: Answer, rival: Rival) -> Impasse | WrongFortune | None:
    """None in a game with a waste, whose searches leave out too much to tell."""
    game = answer.game
    lost = rival.crossroads.position.after(rival.move)
    leeway = None
    if spaces.is_a_game_of_spaces(game):
        leeway = spaces.leeway_of(game, lost)
    elif isinstance(game, FortunesFoundation):
        solver = get_solver(replace(game, fortune=None))
        search = solver.decide(lost, solver.proof_budget)
        verdict = VERDICTS[search.verdict]
        if verdict == Verdict.WINNABLE and game.fortune is not None:
            return WrongFortune(MAJORS[game.fortune])
        if verdict == Verdict.UNWINNABLE:
            leeway = leeway_of(search)
    return _impasse_from(answer, rival, lost, leeway) if leeway else None


def _impasse_from(answer: Answer, rival: Rival, lost: Position, leeway: Leeway) -> Impasse | None:
    stuck = rival.move.card if rival.move.card in leeway.stuck else None
    buried, homeless = _buried(answer, rival, lost, leeway)
    if not stuck and not buried:
        return None
    return Impasse(
        stuck=stuck,
        stuck_in=rival.move.target if stuck else None,
        has_room=leeway.has_room,
        buried=buried,
        homeless=homeless,
        buried_in=lost.place_of(buried) if buried else None,
    )


def way_out(answer: Answer, rival: Rival, fate: Fate) -> WayOut | None:
    """None if the right move is itself the way out."""
    if not isinstance(fate, Impasse) or not fate.homeless:
        return None
    if fate.homeless == rival.crossroads.move.card:
        return None
    cards = [move.card for move in answer.solution]
    at = cards.index(fate.homeless, rival.crossroads.at)
    play = play_of(answer.game, *answer.played[at])
    assert not isinstance(play, Turn)
    return WayOut(play, step=answer.step_of(at))


def _buried(
    answer: Answer, rival: Rival, lost: Position, leeway: Leeway
) -> tuple[Card, Card] | tuple[None, None]:
    """Of the due cards that a homeless one covers, the one that the answer banks soonest."""
    game = answer.game
    for card, _, target in answer.solution[rival.crossroads.at :]:
        place = lost.place_of(card)
        if target != FOUNDATION or place not in game.tableau or card in leeway.bankable:
            continue
        if game.is_due(lost, card):
            pile = lost[place]
            if homeless := _homeless(game, pile[pile.index(card) :], leeway):
                return card, homeless
    return None, None


def _homeless(game: Game, pile: Pile, leeway: Leeway) -> Card | None:
    """The uppermost card that lies on no host, and never will."""
    for card, under in pairwise(reversed(pile)):
        if card not in leeway.housed and not game.goes_on(card, under):
            return card
    return None
