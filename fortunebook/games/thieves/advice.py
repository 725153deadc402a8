"""What the hints say about a deal of the family. While the stock is hidden, they name only the
cards that are dealt face up."""

from collections import Counter

from fortunebook.games import aims
from fortunebook.games.aims import counted, deed
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Position

_A_WHILE = 5  # cards of the stock


def first_aims(game: Thieves, deal: Position, solution: Moves, open_stock: bool) -> aims.Aims:
    tempting = temptations(game, deal)
    if open_stock or game.free_stock:
        yield from aims.on_an_open_table(game, deal, solution, tempting)
    if not game.free_stock:
        yield from _with_a_waste(game, deal, solution, tempting)
    before, first = next(
        (each for each in deal.through(solution) if each[1].target != FOUNDATION),
        (deal, solution[0]),
    )
    if before == deal and first.source in game.tableau:
        under = deal.after(first).top(first.source)
        why = f"uncovers {under.tag}" if under else f"frees pile {first.source}"
        yield "starting", f"Begin by {deed(game, deal, first)}. That {why}."
    elif first.source == STOCK and game.free_stock:
        yield "bridging", f"Look in the stock first: {deed(game, before, first)} opens the way."


def _with_a_waste(
    game: Thieves, deal: Position, solution: Moves, tempting: list[Move]
) -> aims.Aims:
    played = list(deal.through(solution))
    leaves = {}  # when each pile's exposed card first moves
    for at, (_, move) in reversed(list(enumerate(played))):
        if move.source in game.tableau and move.card == deal.top(move.source):
            leaves[move.source] = at
    if tempting and solution[0].target == WASTE and game.forced_fill:
        yield (
            "turning",
            (
                "Turn a card before you touch the table. A pile that you free is worth more when "
                "you can see the card that will fill it."
            ),
        )
    made = [move for move in tempting if solution[leaves[move.source]] == move]
    for move in sorted(made, key=lambda each: -leaves[each.source])[:1]:
        if (drawn := len(deal[STOCK]) - len(played[leaves[move.source]][0][STOCK])) >= _A_WHILE:
            yield (
                "saving",
                (
                    f"Keep a move in hand: {deed(game, deal, move)} can wait until {drawn} cards "
                    "have left the stock. You will have more use for it then."
                ),
            )
    builds = [move for move in tempting if move.target != FOUNDATION and move in solution]
    for upper, lower in ((a, b) for a in builds for b in tempting if b.target == a.source):
        if (
            solution[leaves[upper.source]] == upper
            and leaves[upper.source] < leaves[lower.source]
            and solution[leaves[lower.source]].target == upper.target
        ):
            yield (
                "ordering",
                (
                    f"Build from the top down: move {upper.card.tag} before {lower.card.tag}. "
                    "Cards move one at a time, so only that order clears both."
                ),
            )
            break
    taken = Counter(
        m.target
        for at, (_, m) in enumerate(played)
        if m.source == WASTE and at < leaves.get(m.target, 0)
    )
    for place, count in taken.most_common(1):
        if count > 1:
            yield (
                "hosting",
                (
                    f"Make the most of {deal[place][-1].tag} in pile {place}. The run that grows "
                    f"on it takes {counted(count, 'card')} off the waste."
                ),
            )


def mid_game(game: Thieves, deal: Position, solution: Moves, open_stock: bool) -> str:
    if open_stock or game.free_stock:
        return aims.halfway(game, deal, solution)
    positions = [before for before, _ in deal.through(solution)]
    half = next(each for each in positions if 2 * len(each[STOCK]) <= len(deal[STOCK]))
    deepest = max(len(each[WASTE]) for each in positions)
    spare = [
        move
        for move in temptations(game, half)
        if move.source in game.tableau and move.card in deal[move.source]
    ]
    kept = f" It is still saving the move of {spare[0].card.tag}." if spare else ""
    return (
        f"With half of the stock gone, the answer has {counted(len(half[WASTE]), 'card')} in the "
        f"waste, and it never has more than {counted(deepest, 'card')}.{kept} If your waste is "
        "much deeper, free a pile now."
    )


def temptations(game: Thieves, position: Position) -> list[Move]:
    """Banking, then building. Turning a card tempts nobody who has a move, nor does parking one."""
    moves = [
        m
        for m in game.legal_moves(position)
        if m.target == FOUNDATION or (m.target != WASTE and position[m.target])
    ]
    return sorted(moves, key=lambda move: move.target != FOUNDATION)
