"""Answers that are copied from a book or from the terminal, with all that stands around them."""

import json
import subprocess
import sys

import pytest

import fortunebook
from fortunebook.analysis.review import follow
from fortunebook.reading.moves.move_files import read_moves
from tests.helpers.support import DATA

ANSWERS = sorted((DATA / "answers").iterdir())
REWORDED = {
    "BANK": "lift",
    "TURN": "reveal",
    "FILL": "refill",
    "WITH": "using",
    "THE_REST": "what remains",
    "LAST": "finally",
    "PRINTED_ARROW": "↦",
    "ANSWERS": "Solutions",
    "ANSWER": "Key",
    "PUZZLE_ON_PAGE": "see p.",
    "PHASE_MARK": "+",
    "AFTER_STEP": "Check at",
    "YOUR_FORTUNE": "You drew",
    "ALL_BANKED": "Cleared",
    "WINNABLE": "solvable",
}

# The reader builds its patterns when it is imported, so the rewording needs a process of its own.
READ_REWORDED = """
import json, sys
from fortunebook.lexicon import answer_words

reworded, answers = json.load(sys.stdin)
changes = {getattr(answer_words, name): new for name, new in reworded.items()}
for name, new in reworded.items():
    answer_words.FORMERLY[new] = answer_words.wordings(getattr(answer_words, name))
    setattr(answer_words, name, new)

import re, fortunebook
from fortunebook.reading.moves.move_files import read_moves

any_old = "|".join(re.escape(old).replace("\\\\ ", r"\\s") for old in changes)
for puzzle_id, text in answers:
    new_text = re.sub(rf"({any_old})(?![a-z])", lambda old: changes[" ".join(old[0].split())], text)
    for each in (text, new_text):
        _, moves = read_moves(each, "x", fortunebook.deal(puzzle_id))
        print(text == each, [move[:3] for move in moves])
"""


def puzzle_id_of(path):
    return path.stem.rpartition("-")[0]


def moves_in(path):
    deal = fortunebook.deal(puzzle_id_of(path))
    return read_moves(path.read_text(encoding="utf-8"), path.name, deal)


@pytest.mark.parametrize("path", ANSWERS, ids=lambda path: path.stem)
def test_an_answer_of_an_earlier_release_wins(path):
    deal, moves = moves_in(path)
    assert deal.game.is_won(follow(deal, moves).last.position)


def test_a_reworded_answer_reads_and_so_does_the_old_one():
    answers = [(puzzle_id_of(path), path.read_text(encoding="utf-8")) for path in ANSWERS]
    done = subprocess.run(
        [sys.executable, "-c", READ_REWORDED],
        input=json.dumps([REWORDED, answers]),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    expected = []
    for path in ANSWERS:
        moves = [move[:3] for move in moves_in(path)[1]]
        expected += [f"True {moves}", f"False {moves}"]
    assert done.stdout.splitlines() == expected
