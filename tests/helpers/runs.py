"""What a run needs where one card moves at a time, by a search that knows no way of moving one."""

from itertools import count, pairwise

from fortunebook.table import CELL


def fewest_moves(game, start, run):
    """How many carry it, if only its own cards move, and only through free places. Or None."""
    cards = start.carried(run)
    host = start.top(run.target)
    if not all(game.goes_on(card, under) for under, card in pairwise((host, *cards)) if under):
        return None
    places = {run.source, run.target, CELL, *(each for each in game.tableau if not start[each])}
    named = (run.source, run.target)
    goal = game.shape(start.after(run), named)
    layer, seen = [start], {game.shape(start, named)}
    for moves in count():
        if goal in seen:
            return moves
        if not layer:
            return None
        afters = [
            position.after(move)
            for position in layer
            for move in game.legal_moves(position)
            if move.card in cards and move.target in places
        ]
        layer = []
        for after in afters:
            if game.shape(after, named) not in seen:
                seen.add(game.shape(after, named))
                layer.append(after)
