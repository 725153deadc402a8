"""Prints a list of banking as "bank to", wherever that is shorter and leads no reader astray.

    bank 5S 6S (3), [4] (8), 7S (cell), [5] (1)        bank to 7S [5]

A reader banks the cards in any order that works. So the list stays where an order could force a
fill or take the wrong twin, and where a card that the answer holds back might seem to be meant.
"""

from collections.abc import Iterator
from itertools import groupby

from fortunebook.cards import Card
from fortunebook.games.answers import bank_to
from fortunebook.games.answers.notation import Action, Step, Verb, after_actions, is_plain_banking
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, STOCK, WASTE, Pile, Position

_MOST_POSITIONS = 200  # to try among the orders of twins, before the list is kept


def with_short_banking(game: Game, start: Position, found: list[Step]) -> list[Step]:
    """The steps of a solution, or of its beginning, with "bank to" for their lists."""
    befores = [start, *(step.position for step in found)]
    return [_shortened(game, before, step) for before, step in zip(befores, found, strict=False)]


def _shortened(game: Game, start: Position, step: Step) -> Step:
    first, end = _plain_banking(step)
    opening, banks, closing = step.actions[:first], step.actions[first:end], step.actions[end:]
    if sum(len(action.cards) for action in banks) < 2:
        return step
    before = after_actions(start, opening)
    after = after_actions(before, banks)
    short = _bank_to(game, before, after)
    shortened = step._replace(actions=(*opening, short, *closing))
    if _length(shortened) >= _length(step) or _may_mislead(game, before, after, short):
        return step
    return shortened


def _length(step: Step) -> int:
    """In words, cards and places. It is the same in every language, so that the answer is too."""
    length = 0
    for verb, actions in groupby(step.actions, key=lambda action: action.verb):
        length += 2 if verb == Verb.BANK_TO else 1
        for action in actions:
            length += len(action.cards)
            if action.source:
                length += 1
            if action.last:
                length += 2  # the card, and the word for it
    return length


def _plain_banking(step: Step) -> tuple[int, int]:
    """The slice of its actions that a short form may stand for.

    That leaves out all as far as a "!" or a crux, and the banking that forces a fill.
    """
    end = len(step.actions)
    if step.actions[-1].verb == Verb.FINISH:
        end -= 1
    elif step.actions[-1].verb == Verb.FILL:
        end = max(end - 2, 0)
    first = end
    least = 1 if step.only_move else 0
    while first > least and is_plain_banking(step.actions[first - 1]):
        first -= 1
    return first, end


def _banked_between(before: Position, after: Position) -> Pile:
    return after[FOUNDATION][len(before[FOUNDATION]) :]


def _bank_to(game: Game, before: Position, after: Position) -> Action:
    """It names the new top of each foundation that grows, or the fortune for both of the majors.

    They stand in the order in which the answer banks them.
    """
    named: list[Card] = []
    tops = game.foundation_tops(after)
    for at, top in enumerate(tops):
        # With two decks, the higher foundation of a suit comes first, and has the first copies.
        higher = [each for each in tops[:at] if each.suit == top.suit and not top.is_major]
        if before[FOUNDATION].count(top) <= len(higher):
            named.append(top)
    last = None
    if game.fortune_won(before) != game.fortune_won(after):
        last = named.pop()
    banked = _banked_between(before, after)
    named.sort(key=banked.index)
    return Action(Verb.BANK_TO, tuple(named), source="", target=FOUNDATION, last=last)


def _may_mislead(game: Game, before: Position, after: Position, short: Action) -> bool:
    banked = _banked_between(before, after)
    has_empty_pile = not all(after[place] for place in game.tableau)
    if game.forced_fill and has_empty_pile and (before[STOCK] or before[WASTE]):
        return True
    if any(banked.count(card) > short.cards.count(card) for card in short.cards):
        return True  # its twin goes on the way to a higher card, and would be taken for it
    if bank_to.moves_toward(game, after, tuple(_seeming_meant(game, before, banked, short))):
        return True
    return _order_matters(game, before, after, banked)


def _seeming_meant(game: Game, before: Position, banked: Pile, short: Action) -> Iterator[Card]:
    """The cards that would lead to a named one by the wrong foundation, if they could be banked."""
    for top in short.cards:
        if top.is_major:
            for meant in bank_to.cards_meant(game, before, short.cards, short.last):
                others = [card for card in meant if card not in banked]
                yield from others[:1]
        elif game.decks > 1:
            yield from (top.shifted(-ranks) for ranks in range(top.rank))


def _order_matters(game: Game, before: Position, after: Position, banked: Pile) -> bool:
    """Whether some order of banking these cards may get stuck, or leave another table.

    To bank a card that has no twin only uncovers others, so it need not be tried in every order.
    """
    if not any(bank_to.has_twin(game, before, card) for card in banked):
        return False
    waiting = [(before, banked)]
    seen = {game.table(before)}
    while waiting:
        position, meant = waiting.pop()
        moves = bank_to.moves_toward(game, position, meant)
        if not moves and game.table(position) != game.table(after):
            return True
        if len(seen) > _MOST_POSITIONS:
            return True
        alone = [move for move in moves if not bank_to.has_twin(game, position, move.card)]
        for move in alone[:1] or moves:
            following = position.after(move)
            if game.table(following) not in seen:
                seen.add(game.table(following))
                waiting.append((following, bank_to.without(meant, move.card)))
    return False
