"""What several test files need."""

import csv
import functools
import gzip
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hypothesis import strategies as st

from fortunebook.book.recipes.recipe import read_recipe
from fortunebook.book.recipes.request import request_of
from fortunebook.book.saved import store
from fortunebook.cards import CARDS, MAJORS, Card
from fortunebook.games import get_game, refusals
from fortunebook.publish import stand_in
from fortunebook.table import FOUNDATION, parse_moves
from fortunebook.typeset.engine.boxes import Text, Turned, flattened, page_numbers
from tests.helpers import commands, sampling

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "fortunebook"]
TABLETOP = get_game("foundation")
ZACHTRONICS = get_game("foundation", "zachtronics")
FAVOR = get_game("favor")
BUDGET = 10_000_000


def cards(text):
    return [CARDS[name] for name in text.split() if name != "|"]


@functools.cache
def fifty_puzzles():
    """A saved book of 50 mixed Foundation puzzles."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fifty.json")
        path.write_bytes(gzip.decompress((DATA / "fifty.json.gz").read_bytes()))
        return store.load(path)


def with_puzzles(book, puzzles):
    return book.with_puzzles(puzzles)


def marks(edition, book):
    """The marks of each page, with no drawing."""
    theme, pages = edition.pages(book)
    numbers = page_numbers(pages)
    placed = [flattened(page, numbers) for page in pages]
    return theme, placed, numbers


def text_of(page):
    return " ".join(" ".join(_texts(page)).split())


def _texts(placed):
    for _, _, mark in placed:
        if isinstance(mark, Text):
            yield mark.text
        elif isinstance(mark, Turned):
            yield from _texts(flattened(mark.box, page_numbers={}))


def body_text(edition, book):
    """All pages as one text, without their running heads and numbers."""
    theme, pages, _ = marks(edition, book)
    top = theme.layout.margins.top
    return " ".join(
        text_of([(x, y, mark) for x, y, mark in page if top <= y <= top + theme.height])
        for page in pages
    )


def request(**options):
    return request_of(read_recipe(None, {"seed": "x", **options}))


def rehearse(edition, **options):
    """What `make` checks before the search."""
    stand_in.check(edition, request(**options))


def move(text):
    return parse_moves(text)[0]


def why_not(game, position, text):
    """The sentence with which the referee refuses a move."""
    return refusals.in_words(game, game.refusal(position, move(text)))


def corpus(game):
    """The rows of a game's corpus, each with its deal as a `position`."""
    with (DATA / f"{game.name}.tsv").open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return [row | {"position": game.lay_out(cards(row["deal"]))} for row in rows]


def table(game, piles, banked=""):
    """A position with just these cards. `banked` is added to the aces."""
    position = game.position({place: cards(text) for place, text in piles.items()})
    return game.position({**position.piles, FOUNDATION: (*position[FOUNDATION], *cards(banked))})


def endgame(game, chance, size):
    """A Foundation position with about `size` cards left, and few free places or none."""
    low = chance.randrange(len(MAJORS) - size // 3)
    left = list(MAJORS[low : low + size // 3])
    tops = dict.fromkeys(game.suits, 13)
    while len(left) < size:
        suit = chance.choice([suit for suit in tops if tops[suit] > 1])
        left.append(Card(tops[suit], suit))
        tops[suit] -= 1
    chance.shuffle(left)
    piles = {place: [left.pop()] for place in game.places if chance.random() < 0.93}
    for card in left:
        piles[chance.choice([place for place in game.tableau if place in piles])].append(card)
    placed = {card for pile in piles.values() for card in pile}
    banked = [card for card in game.deck if card not in placed]
    return game.position(piles | {FOUNDATION: (*game.position({})[FOUNDATION], *banked)})


def random_walk(game, position, chance, length):
    """The positions of a game played at random."""
    for _ in range(length):
        yield position
        if not (moves := game.legal_moves(position)):
            return
        position = position.after(chance.choice(moves))


@st.composite
def games_in_play(draw, game, most):
    """A deal, and up to so many legal moves from it."""
    start = position = game.deal(draw(st.integers(0, 2**35 - 1)))
    moves = ()
    for _ in range(draw(st.integers(1, most))):
        if legal := game.legal_moves(position):
            moves += (draw(st.sampled_from(legal)),)
            position = position.after(moves[-1])
    return start, moves


def naive_verdict(game, start, most_states):
    """Whether any sequence of legal moves wins, with no pruning; None if that takes too long."""

    def shape(position):  # which column is which does not matter
        others = [position[place] for place in game.places if place not in game.tableau]
        return (*sorted(position[place] for place in game.tableau), *others)

    goal = None if game.fortune is None else MAJORS[game.fortune]
    waiting, seen = [start], {shape(start)}
    while waiting:
        position = waiting.pop()
        if game.is_won(position):
            return "winnable"
        if len(seen) > most_states:
            return None
        for each in sorted(game.legal_moves(position), key=lambda m: m.target == FOUNDATION):
            after = position.after(each)
            missed = goal in after[FOUNDATION] and game.fortune_won(after) != game.fortune
            if shape(after) not in seen and not missed:
                seen.add(shape(after))
                waiting.append(after)
    return "unwinnable"


def environment(**more):
    return os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | more


def run(*arguments, cwd=None, stdin="", **variables):
    """The command line, run as a user runs it. It must never show a traceback.

    It has a process of its own in a thorough run, or if it is given variables for its environment.
    """
    if not (variables or sampling.is_thorough):
        return commands.as_if_apart(arguments, cwd, stdin)
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
