"""A reader who takes a sentence at its word, and checks it on the table. Here are the headings.

It knows only the printed sentence, the referee and the solution. Each check returns whether the
sentence is true. A sentence that no check understands is an error.
"""

import re
from typing import NamedTuple

from fortunebook.cards import CARDS, tagged_cards
from fortunebook.games import get_solver
from fortunebook.table import CELL, FOUNDATION
from tests.helpers.support import BUDGET

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
SLOTS = {
    "CARD": r"(\{\w+\})",
    "PLACE": r"(?:column|pile|the|a) (\d+|center|cell|stock|waste)",
    "CARDS": r"(one card|(?!one)\w+ cards)",
    "NUMBER": r"(\d+)",
    "LIST": r"((?:\{\w+\}(?:, | and | or )?)+)",
    "WORDS": r"(.+)",
}
GOALS = {}


class Game(NamedTuple):
    """A solution, with the position before each move and after the last."""

    rules: object
    moves: tuple
    positions: list
    shown: int = 0  # how many moves the book shows with the hint
    earlier: str = ""  # the hints before it

    @property
    def start(self):
        return self.positions[0]

    @property
    def turns(self):
        return list(zip(self.positions, self.moves, strict=False))


def played(rules, start, moves):
    positions = [start]
    for move in moves:
        positions.append(rules.play(positions[-1], move))
    return Game(rules, moves, positions)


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
    if slot == "LIST":
        return tagged_cards(text)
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


def goal_is_reached(rules, before, after, text):
    _, check, values = read(GOALS, text[0].lower() + text[1:])
    return check(rules, before, after, *values)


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


@says(GOALS, "empty <PLACE>, then <PLACE>")
def _empty_two(rules, before, after, first, place):
    """The first may be in use again by the end. test_phases.py holds it to its word."""
    return first != place and bool(before[first]) and _empty(rules, before, after, place)


@says(GOALS, "clear the cells")
def _clear_the_cells(rules, before, after):
    return len(before[CELL]) > 1 and not after[CELL]


@says(GOALS, "bank as far as <CARD>")
def _bank_to(rules, before, after, card):
    is_on_top = card in rules.foundation_tops(after) or rules.fortune_won(after) is not None
    return newly_banked(before, after, card) and (is_on_top or rules.decks > 1)


@says(GOALS, "dig out <CARD>")
def _dig_out(rules, before, after, card):
    in_reach = [each for place in rules.places for each in rules.movable(before, place)]
    return card not in in_reach and newly_banked(before, after, card)


@says(GOALS, "dig out <CARD> and win")
def _dig_out_and_win(rules, before, after, card):
    return _dig_out(rules, before, after, card) and rules.is_won(after)


@says(GOALS, "finish")
def _finish(rules, before, after):
    return rules.is_won(after)
