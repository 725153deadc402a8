"""A reader who takes each hint and heading at its word, and checks it on the table.

It knows only the printed sentence, the referee and the solution. Each check returns whether the
sentence is true. A sentence that no check understands is an error.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import CARDS
from fortunebook.games import get_solver
from fortunebook.games.notation import steps
from fortunebook.table import FOUNDATION, STOCK, WASTE
from tests.helpers.support import BUDGET

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
SLOTS = {
    "CARD": r"(\{\w+\})",
    "PLACE": r"(?:column|pile|the) (\d+|center|cell|stock|waste)",
    "CARDS": r"(one card|(?!one)\w+ cards)",
    "NUMBER": r"(\d+)",
    "WORDS": r"(.+)",
}
HINTS, GOALS = {}, {}


class Game(NamedTuple):
    """A solution, with the position before each move and after the last."""

    rules: object
    moves: tuple
    positions: list
    shown: int = 0  # how many moves the book shows with the hint

    @property
    def start(self):
        return self.positions[0]

    @property
    def turns(self):
        return list(zip(self.positions, self.moves, strict=False))

    def first_off(self, place):
        """The index of the first move that takes the card which is exposed there at the start."""
        card = self.start.top(place)
        return next(at for at, move in enumerate(self.moves) if move[:2] == (card, place))


def played(rules, start, moves, shown=0):
    positions = [start]
    for move in moves:
        positions.append(rules.play(positions[-1], move))
    return Game(rules, moves, positions, shown)


def says(table, sentence):
    """Registers the check of a sentence. Its <SLOTS> become the check's arguments."""
    slots = re.findall(r"<([A-Z]+)>", sentence)
    pattern = re.sub(r"<([A-Z]+)>", lambda slot: SLOTS[slot[1]], re.escape(sentence))

    def register(check):
        table[sentence] = (re.compile(pattern), slots, check)
        return check

    return register


def value(slot, text):
    if slot == "CARD":
        return CARDS[text[1:-1]]
    if slot in ("CARDS", "NUMBER"):
        word = text.split()[0]
        return int(word) if word.isdecimal() else NUMBERS.index(word)
    return text


def read(table, text):
    """The first sentence of the table that this text is, its check, and the values in it."""
    for sentence, (pattern, slots, check) in table.items():
        if found := pattern.fullmatch(text):
            return (
                sentence,
                check,
                [value(*each) for each in zip(slots, found.groups(), strict=True)],
            )
    raise AssertionError(f"no check understands {text!r}")


def hint_is_true(game, text):
    _, check, values = read(HINTS, text)
    return check(game, *values)


def goal_is_reached(rules, before, after, text):
    """Of a heading, or of an aim in a hint."""
    _, check, values = read(GOALS, text[0].lower() + text[1:])
    return check(rules, before, after, *values)


def meant(rules, position, words):
    """The legal moves that words such as "putting {7C} on {8C}" describe."""

    def described(move):
        if move.target == FOUNDATION:
            return f"banking {move.card.tag}"
        if move.target == WASTE:
            return "turning a card"
        if position[move.target]:
            return f"putting {move.card.tag} on {position[move.target][-1].tag}"
        return f"moving {move.card.tag} to {rules.place_name(move.target)}"

    return [move for move in rules.legal_moves(position) if described(move) == words]


def is_lost(rules, position):
    return get_solver(rules).verdict(position, BUDGET) == "unwinnable"


# Headings


def newly_banked(before, after, card):
    return after[FOUNDATION].count(card) > before[FOUNDATION].count(card)


@says(GOALS, "empty <PLACE>")
@says(GOALS, "clear <PLACE>")
@says(GOALS, "use up <PLACE>")
def _empty(rules, before, after, place):
    return bool(before[place]) and not after[place]


@says(GOALS, "bank as far as <CARD>")
def _bank_to(rules, before, after, card):
    is_on_top = card in rules.foundation_tops(after) or rules.fortune_won(after) is not None
    return newly_banked(before, after, card) and (is_on_top or rules.decks > 1)


@says(GOALS, "dig out <CARD>")
def _dig_out(rules, before, after, card):
    in_reach = [each for place in rules.places for each in rules.movable(before, place)]
    return card not in in_reach and newly_banked(before, after, card)


@says(GOALS, "dig out <CARD> and bank to <CARD>")
def _dig_out_and_bank(rules, before, after, card, last):
    banked = after[FOUNDATION][len(before[FOUNDATION]) :]
    follows = card in banked and last in banked[banked.index(card) + 1 :] and last.suit == card.suit
    return _dig_out(rules, before, after, card) and follows and _bank_to(rules, before, after, last)


@says(GOALS, "dig out <CARD> and win")
def _dig_out_and_win(rules, before, after, card):
    return _dig_out(rules, before, after, card) and rules.is_won(after)


@says(GOALS, "finish")
def _finish(rules, before, after):
    return rules.is_won(after)


def are_reached_in_order(game, at, aims):
    """Whether the solution, from its position of this index, reaches one aim after another."""
    if not aims:
        return True
    return any(
        goal_is_reached(game.rules, game.positions[at], game.positions[end], aims[0])
        and are_reached_in_order(game, end, aims[1:])
        for end in range(at + 1, len(game.positions))
    )


# First aims


@says(HINTS, "Aim to empty <PLACE>. You will need the room to move <CARD>.")
@says(HINTS, "Aim to empty <PLACE>. You will need the room to move <CARD> off <CARD>.")
def _emptying(game, place, card, under=None):
    uses = [(now, move) for now, move in game.turns if move.target == place and not now[place]]
    now, move = uses[0]
    is_off = under is None or now.after(move).top(move.source) == under
    return bool(game.start[place]) and move.card == card and is_off


@says(
    HINTS, "Dig for <CARD>, under <CARDS> in <PLACE>. Reaching it lets you bank <CARDS> in a row."
)
def _digging(game, card, depth, place, count):
    *_, buried = game.start[place][: len(game.start[place]) - depth]
    streaks = []
    for at, move in enumerate(game.moves):
        if move == (card, place, FOUNDATION):
            later = [each.target == FOUNDATION for each in game.moves[at:]]
            streaks.append([*later, False].index(False))
    return depth > 0 and buried == card and count in streaks


@says(
    HINTS,
    "Gather the cards from <CARD> to <CARD> in <PLACE>. As one run, they stop covering the cards "
    "that you need.",
)
def _gathering(game, foot, top, place):
    way = 1 if top.rank > foot.rank else -1
    if game.rules.hosts == (1,) and way == 1:
        return False
    run = tuple(foot.shifted(way * step) for step in range(abs(top.rank - foot.rank) + 1))
    gathered = [position[place][-len(run) :] == run for position in game.positions]
    return run[-1] == top and any(gathered) and not gathered[0]


@says(
    HINTS,
    "Start your work in <PLACE>. Leave <CARD> alone for now, although it has a move: the answer "
    "has no need of that yet.",
)
def _waiting(game, place, card):
    first = next((move for move in game.moves if move.target != FOUNDATION), game.moves[0])
    has_a_move = any(move.card == card for move in game.rules.legal_moves(game.start))
    return first.source == place and has_a_move and card not in [m.card for m in game.moves[:4]]


@says(
    HINTS,
    "<CARD> is in the way in <PLACE>. Let it wait in <PLACE>, so that you can get at <CARD>.",
)
def _parking(game, card, source, target, under):
    return (under, card) in pairwise(game.start[source]) and (card, source, target) in game.moves


@says(HINTS, "Begin by <WORDS>. That uncovers <CARD>.")
def _starting(game, words, under):
    move = game.moves[0]
    is_meant = move in meant(game.rules, game.start, words)
    return is_meant and game.positions[1].top(move.source) == under


@says(HINTS, "Begin by <WORDS>. That frees <PLACE>.")
def _freeing(game, words, place):
    return _starting(game, words, None) and game.moves[0].source == place


@says(HINTS, "Look in the stock first: <WORDS> opens the way.")
def _bridging(game, words):
    now, move = next((each for each in game.turns if each[1].target != FOUNDATION), game.turns[0])
    return move.source == STOCK and move in meant(game.rules, now, words)


@says(
    HINTS,
    "Turn a card before you touch the table. A pile that you free is worth more when you can see "
    "the card that will fill it.",
)
def _turning(game):
    could_touch = any(m.source in game.rules.tableau for m in game.rules.legal_moves(game.start))
    return game.moves[0].target == WASTE and could_touch and game.rules.forced_fill


@says(
    HINTS,
    "Keep a move in hand: <WORDS> can wait until <NUMBER> cards have left the stock. You will "
    "have more use for it then.",
)
def _saving(game, words, drawn):
    def waits(move):
        at = game.first_off(move.source)
        left = len(game.start[STOCK]) - len(game.positions[at][STOCK])
        return game.moves[at] == move and left == drawn

    moves = meant(game.rules, game.start, words)
    return any(waits(move) for move in moves if move.source in game.rules.tableau)


@says(
    HINTS,
    "Build from the top down: move <CARD> before <CARD>. Cards move one at a time, so only that "
    "order clears both.",
)
def _ordering(game, upper, lower):
    def leavings(card):
        return [game.first_off(p) for p in game.rules.tableau if game.start.top(p) == card]

    return upper == lower.shifted(1) and any(
        first < second and game.moves[first].target == game.moves[second].target != FOUNDATION
        for first in leavings(upper)
        for second in leavings(lower)
    )


@says(
    HINTS,
    "Make the most of <CARD> in <PLACE>. The run that grows on it takes <CARDS> off the waste.",
)
def _hosting(game, card, place, count):
    taken = [move for move in game.moves[: game.first_off(place)] if move[1:] == (WASTE, place)]
    return game.start.top(place) == card and len(taken) == count


@says(HINTS, "Your first aim is to <WORDS>.")
@says(HINTS, "Your first aim is to <WORDS>. That clears the way to <WORDS>.")
def _aiming(game, *aims):
    return are_reached_in_order(game, 0, aims)


def givers(game):
    """The numbered places, in the order in which a card first leaves each."""
    return list(dict.fromkeys(m.source for m in game.moves if m.source in game.rules.tableau))


@says(HINTS, "The first work on the table is in <PLACE>.")
def _placing(game, place):
    return givers(game)[0] == place


@says(HINTS, "Nothing needs to leave <PLACE> until every other has given a card.")
def _leaving(game, place):
    return givers(game).index(place) == len(game.rules.tableau) - 1


# Warnings


@says(HINTS, "As a first move, <WORDS> looks good, but it loses the game.")
def _first_trap(game, words):
    return not game.shown and _loses(game.rules, game.start, words)


@says(HINTS, "After the start shown below, <WORDS> looks good, but it loses the game.")
def _later_trap(game, words):
    return game.shown > 0 and _loses(game.rules, game.positions[game.shown], words)


def _loses(rules, position, words):
    moves = meant(rules, position, words)
    return bool(moves) and all(is_lost(rules, position.after(move)) for move in moves)


@says(HINTS, "At step <NUMBER> of the answer, every move loses but one: <WORDS>.")
def _only_move(game, number, words):
    step = steps(game.rules, game.start, game.moves)[number - 1]
    position, move = game.turns[step.first_move]
    others = [other for other in game.rules.legal_moves(position) if other != move]
    all_lose = all(is_lost(game.rules, position.after(other)) for other in others)
    return move in meant(game.rules, position, words) and bool(others) and all_lose


@says(HINTS, "At the start, every move loses but one: <WORDS>.")
def _only_first_move(game, words):
    return _only_move(game, 1, words)


# Mid-game


@says(HINTS, "In mid-game, the answer has banked as far as <WORDS>. From there: <WORDS>.")
def _halfway(game, tops, aims):
    named = sorted(CARDS[name] for name in re.findall(r"\{(\w+)\}", tops))

    def banked(position):
        return sorted(
            c for c in game.rules.foundation_tops(position) if c not in game.rules.starters
        )

    return any(
        banked(position) == named and are_reached_in_order(game, at, aims.split(", then "))
        for at, position in enumerate(game.positions)
        if at > 0
    )


@says(HINTS, "In mid-game, the answer has banked nothing yet. From there: <WORDS>.")
def _nothing_yet(game, aims):
    return _halfway(game, "", aims)


HALF = (
    "With half of the stock gone, the answer has <CARDS> in the waste, and it never has more than"
)
DEEPER = "If your waste is much deeper, free a pile now."


@says(HINTS, f"{HALF} <CARDS>. {DEEPER}")
@says(HINTS, f"{HALF} <CARDS>. It is still saving the move of <CARD>. {DEEPER}")
def _half_the_stock(game, waste, deepest, saved=None):
    half = next(now for now in game.positions if len(now[STOCK]) == len(game.start[STOCK]) // 2)
    depths = [len(position[WASTE]) for position in game.positions]
    can_move = saved is None or saved in [move.card for move in game.rules.legal_moves(half)]
    return len(half[WASTE]) == waste and max(depths) == deepest and can_move


@says(HINTS, "The answer never turns a card: fills use up the whole stock.")
def _never_turns(game):
    from_the_stock = [move for move in game.moves if move.source == STOCK]
    return all(move.target in game.rules.tableau for move in from_the_stock)
