"""Why the last space is never won back, once that is proven of a rival that takes it.

In Ali Baba the right move mostly takes the same space. So of several true causes, the one is told
that contrasts with what the right move does there.
"""

from collections.abc import Set as AbstractSet

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import STOCK, Move, Place, Position
from fortunebook.teaching import spaces
from fortunebook.teaching.crux import facts
from fortunebook.teaching.crux.facts import Cause, Kept, NoHost, Proof


def cause(
    game: Game, start: Position, rival: Move, proofs: AbstractSet[Proof], kept: Kept
) -> Cause:
    if not spaces.is_a_game_of_spaces(game):
        return facts.FillsLastSpace()
    after = start.after(rival)
    stranded = _stranded(game, after, rival.card)
    fixed = _highest_fixed_card(game, after, rival.source, proofs)
    if fixed is None or (stranded and isinstance(kept, facts.Lent)):
        return stranded or facts.FillsLastSpace()
    if fixed == after.top(rival.source):
        return facts.DeadEnd(fixed)
    if stranded and not isinstance(kept, facts.Clears):
        return stranded
    return facts.Stalls(fixed, rival.source)


def _stranded(game: Game, after: Position, card: Card) -> Cause | None:
    """Why the card's one host is out of reach. Else the card would go there, and leave a space."""
    host = next(iter(game.hosts_of(card)), None)
    if host is None:
        return None
    place = after.place_of(host)
    if place == STOCK:
        return facts.HostInStock(host)
    return facts.HostBuried(host, cover=after[place][after[place].index(host) + 1])


def _highest_fixed_card(
    game: Game, after: Position, place: Place, proofs: AbstractSet[Proof]
) -> Card | None:
    """The highest card of a pile that is never banked or built, by itself or in a run."""
    if place not in game.tableau:
        return None
    for height in range(len(after[place]), 0, -1):
        run = game.movable(Position(after.piles | {place: after[place][:height]}), place)
        if all(NoHost(card) in proofs for card in run):
            return run[-1]
    return None
