"""A player who knows a game only from the facts that were read out of its printed rules.

It shares no code with the referee. A fact that it needs and was not told raises KeyError. What
rules mention only where a game has it, such as runs or fills, is taken to be absent otherwise.
"""

from fortunebook.cards import ACE, KING, Card
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move

FOLLOWED = frozenset(
    """
    other_source runs run_suit run_way build_suit build_ranks wraps empty_takes_a_card free_places
    center cell turn_from turn_to turns_freely redeal fill_first fill_second banked_stays banking
    bank_way bank_suit bank_first bank_last low_way low_start high_way high_start cell_blocks
    cell_allows cell_banks_its_own cells red_suits black_suits
    """.split()  # noqa: SIM905
)
"""The facts that decide its moves."""


def allowed_moves(facts, position):
    piles = [place for place in position.piles if place.isdigit()]
    if fill := _fill(facts, position, piles):
        return {fill}
    banks = set()
    others = set()
    for card, source in _in_play(facts, position, piles):
        is_alone = source in (STOCK, CELL) or card == position.top(source)
        if is_alone and source != FOUNDATION and _may_bank(facts, position, card, source):
            banks.add(Move(card, source, FOUNDATION))
        for target in (*piles, *facts.get("free_places", ())):
            if target != source and _takes(facts, position, target, card):
                others.add(Move(card, source, target))
    if banks and facts.get("banking") == "compulsory":
        return banks
    if (banks or others) and not facts.get("turns_freely"):
        return banks | others
    return banks | others | _turns(facts, position)


def _fill(facts, position, piles):
    empty = [pile for pile in piles if not position[pile]]
    if empty and "fill_first" in facts:
        for source in (facts["fill_first"], facts["fill_second"]):
            if position[source]:
                return Move(position.top(source), source, empty[0])
    return None


def _turns(facts, position):
    if "turn_from" not in facts:
        return set()
    source = facts["turn_from"]
    target = facts["turn_to"]
    if position[source]:
        return {Move(position.top(source), source, target)}
    if facts["redeal"] and position[target]:
        return {Move(position.top(target), target, source)}
    return set()


def _in_play(facts, position, piles):
    """Each card that a move may name, with its place."""
    places = list(piles)
    match facts["other_source"]:
        case "center and cell":
            places += [CENTER, CELL]
        case "any cell":
            yield from ((card, CELL) for card in position[CELL])
        case "top of waste":
            places.append(WASTE)
        case "top of stock":
            places.append(STOCK)
        case "any of stock":
            yield from ((card, STOCK) for card in position[STOCK])
    if not facts["banked_stays"]:
        places.append(FOUNDATION)
    for place in places:
        from_the_top = position[place][::-1]
        for depth, card in enumerate(from_the_top):
            if depth and not (place in piles and _is_run(facts, card, from_the_top[depth - 1])):
                break
            yield card, place


def _is_run(facts, under, over):
    if not facts.get("runs"):
        return False
    return _suits_fit(facts, "run_suit", under, over) and over.rank - under.rank == facts["run_way"]


def _suits_fit(facts, rule, card, other):
    if facts[rule] == "other color":
        colors = facts["red_suits"], facts["black_suits"]
        return all(len({card.suit, other.suit} & set(color)) == 1 for color in colors)
    return facts[rule] == "any" or card.suit == other.suit


def _takes(facts, position, place, card):
    if place == CELL and "cells" in facts:
        return len(position[CELL]) < facts["cells"] and facts["empty_takes_a_card"]
    host = position.top(place)
    if host is None:
        return facts["empty_takes_a_card"]
    if place in (CENTER, CELL) and facts[place] == "one card":
        return False
    steps = {host.rank - card.rank}
    if facts.get("wraps"):
        steps |= {host.rank - card.rank + KING, host.rank - card.rank - KING}
    return _suits_fit(facts, "build_suit", card, host) and bool(steps & facts["build_ranks"])


def _may_bank(facts, position, card, source):
    if "cell_blocks" in facts and position[CELL] and _is_blocked(facts, card, source):
        return False
    banked = position[FOUNDATION]
    if card.is_major:
        low = _next_major(banked, facts["low_start"], facts["low_way"])
        high = _next_major(banked, facts["high_start"], facts["high_way"])
        return card in (low, high)
    way = facts["bank_way"]
    first = facts.get("bank_first", ACE if way == 1 else KING)
    if card.rank == first:
        return True
    if card.rank - way == facts.get("bank_last"):
        return False
    fitting = [each for each in banked if _suits_fit(facts, "bank_suit", card, each)]
    ranks = [each.rank for each in fitting if not each.is_major]
    return ranks.count(card.rank - way) > ranks.count(card.rank)


def _is_blocked(facts, card, source):
    """By a card in the cell."""
    if source == CELL and facts["cell_banks_its_own"]:
        return False
    kind = "majors" if card.is_major else "minors"
    return kind != facts["cell_allows"] or kind == facts["cell_blocks"]


def _next_major(banked, card, way):
    while card in banked:
        card = Card(card.rank + way, card.suit)
    return card
