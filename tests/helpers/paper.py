"""A reader who has nothing but the finished PDF: set-ups and keys from the text on its pages."""

import io
import random
import re

import pdfplumber

from fortunebook.analysis.review import follow
from fortunebook.cards import CARDS, MAJORS, Card
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from tests.helpers.page_text import runs_on


def open_pdf(data):
    return pdfplumber.open(io.BytesIO(data))


def lines_of(page):
    """The page's lines in the order in which they are stored, which is the order of reading."""
    lines, last = [], None
    for run in runs_on(page):
        if last is None or abs(run.baseline - last.baseline) > 3 or run.left < last.last_left - 3:
            lines.append("")
        elif run.left - last.right > 0.18 * run.size:
            lines[-1] += " "
        lines[-1] += run.text
        last = run
    return [" ".join(line.split()) for line in lines]


def set_up_table(lines):
    """The entries below the caption."""
    start = next(at for at, line in enumerate(lines) if line.startswith("Set-up."))
    return [line.split() for line in lines[start + 1 :]]


def set_up_foundation(game, lines, suits="CSWP"):
    """Sort a shuffled deck into row piles, then lay out each row."""
    rows = set_up_table(lines)
    ranks = next(row for row in rows if row[0] == "2")
    address = {}
    for printed, suit in zip(suits, game.suits, strict=True):
        entries = next(row[1:] for row in rows if row[0] == printed)
        address |= {CARDS[rank + suit]: entry for rank, entry in zip(ranks, entries, strict=True)}
    for at, row in enumerate(rows):
        if row[0].startswith("["):
            address |= {
                MAJORS[int(n[1:-1])]: entry for n, entry in zip(row, rows[at + 2], strict=True)
            }

    piles = {letter: [] for letter in "abcdefg"}
    for card in random.Random(0).sample(game.deck, len(game.deck)):
        piles[address[card][0]].append(card)
    columns = {place: [] for place in game.tableau}
    for pile in piles.values():
        while pile:
            card = pile.pop()
            columns[address[card][1:]].append(card)
    return game.position(columns)


def set_up_favor(game, lines):
    """Lists are heaps, bottom first. Turning one over reverses it."""
    spots = {}
    for suit, *places in (row for row in set_up_table(lines) if row[0] in game.suits):
        face_up = [Card(rank, suit) for rank in range(1, 14)]
        face_down = face_up[::-1]
        assert face_down.pop().index == "A"
        for place in places:
            assert place not in spots
            spots[place] = face_down.pop()
        assert not face_down
    stock = [spots.pop(row + column) for row in "abcdef" for column in "123456"]
    return game.position({place: [card] for place, card in spots.items()} | {"stock": stock})


def set_up_relative(game, lines):
    """Each deck goes by its own line of each suit. Then rows are laid out, or stacked."""
    rows = set_up_table(lines)
    heaps = {}
    for row in rows:
        if all(f"{rank}C" in CARDS for rank in row):  # large print may have two such heads
            ranks = row
        elif row[0] in game.suits:
            for rank, address in zip(ranks, row[1:], strict=True):
                heaps.setdefault(address[0], {})[int(address[1:])] = CARDS[rank + row[0]]
    laid = [[heap[n] for n in sorted(heap)] for _, heap in sorted(heaps.items())]
    piles = dict(zip(game.tableau, zip(*laid[: game.height], strict=True), strict=True))
    face_up = [card for row in laid[game.height :] for card in row]
    return game.position(piles | {"stock": face_up if game.free_stock else face_up[::-1]})


def set_up_position(game, lines):
    """Each card goes to the place that was named last. A list under the diagram is top first."""
    start = next(at for at, line in enumerate(lines) if line.startswith("Puzzle "))
    end = next(at for at, line in enumerate(lines) if line.startswith("Set-up."))
    piles, place = {"foundation": []}, None
    for line in lines[start + 1 : end]:
        if line.startswith(("Stock.", "Waste.")):
            place = line[:5].lower() + " list"
            piles[place] = []
            continue
        for word in line.replace("0 up", "").replace("21 down", "").split():
            name = word.rstrip(":")
            if name in game.places:
                place = name
                piles[place] = []
            elif name in ("foundations", "majors", "minors", "fortune"):
                place = "foundation"
            elif not name.isdecimal() and name.strip("[]") in CARDS:
                piles[place].append(CARDS[name.strip("[]")])
    for place in ("stock", "waste"):
        if f"{place} list" in piles:
            shown, piles[place] = piles[place], piles.pop(f"{place} list")[::-1]
            assert shown in ([], piles[place][-1:])
    tops = piles.pop("foundation")
    on_table = {card for pile in piles.values() for card in pile}
    return game.position(piles | {"foundation": game.banked_under(tops, on_table)})


def set_up(game, lines, suits="CSWP"):
    if game.name == "foundation":
        return set_up_foundation(game, lines, suits)
    return (set_up_favor if game.name == "favor" else set_up_relative)(game, lines)


def answer(game, deal, pages, number):
    """One answer, copied with all that stands around it; and where its moves lead."""
    ending = re.compile(" (?=Your fortune|All banked)")  # it may stand level with the last step
    lines = [part for page in pages for line in page for part in ending.split(line)]
    start = next(at for at, line in enumerate(lines) if re.match(rf"Answer {number}\b", line))
    end = next(
        at for at in range(start, len(lines)) if re.match("Your fortune|All banked", lines[at])
    )
    reader = Deal(game, deal, suits_of(game.suits), id="any")
    return lines[start:end], follow(*read_moves("\n".join(lines[start:end]), "page", reader))
