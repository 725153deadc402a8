"""Courses that several tests share, and the parts of their pages."""

import functools

import fortunebook
from fortunebook.cards import CARDS
from fortunebook.games import get_game
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.engine.boxes import Box, Role

NAMES = ("foundation", "favor", "ali-baba", "freecell")


@functools.cache
def course_of(name):
    """The shortest that has every theme."""
    count = 4 * len(themes_of(get_game(name)))
    return fortunebook.make_book(name, count, course=True, seed="tests", jobs=1)


@functools.cache
def studies_of(name):
    """A book of studies, with every level and theme."""
    return fortunebook.make_book(name, 16, studies=True, seed="tests", jobs=1)


def with_nested(book):
    """Its puzzles, and their twins and examples."""
    return [each for puzzle in book.puzzles for each in (puzzle, *puzzle.nested.values())]


def figures_in(box):
    if box.role == Role.FIGURE:
        return [box]
    return [each for *_, part in box.parts if isinstance(part, Box) for each in figures_in(part)]


def piles_shown(game, figure):
    """From its alternative text: the cards under each label, and any that is "Marked"."""
    suits = {name: letter for letter, name in game.suits.items()}

    def card(words):
        rank, _, suit = words.partition(" of ")
        return CARDS[rank + suits[suit] if suit else words.removeprefix("major ")]

    piles = {}
    label = None
    for sentence in figure.alt.removesuffix(".").split(". ")[1:]:
        named, _, cards = sentence.rpartition(": ")
        label = named or label
        shown = [] if cards == "empty" else map(card, cards.split(", "))
        piles[label] = (*piles.get(label, ()), *shown)
    return piles
