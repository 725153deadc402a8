"""Whether the hints help: the judges' wins with none, and with each rung added to those before it.

A judge gets a hint's saved facts, which are all that its sentence says. At hard and expert, the run
fails unless each rung raises the wins and, in a game of one deck, all three halve the losses and
enough answers have a note.

The kinds of hint were chosen on another seed than the default. Favor's judge heeds a hint by the
cards that are face up, and is not the player by whose games those hints are picked.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import Any

import fortunebook
from benchmarks.players import favor, foundation, freecell, thieves
from benchmarks.players.advice import Advice
from fortunebook.book.model import Puzzle
from fortunebook.cards import CARDS
from fortunebook.games import GAMES
from fortunebook.games.definition import LEVELS
from fortunebook.native.workers import in_order
from fortunebook.table import STOCK, Pile
from fortunebook.teaching.hints import Hint

SEED = "hints"
LEVELS_WITH_TARGETS = ("hard", "expert")
LEAST_WITH_NOTES = {"foundation": 0.9, "ali-baba": 0.9, "favor": 0.75, "freecell": 0.75}
JUDGES = {"foundation": foundation, "favor": favor, "freecell": freecell}


def advice_of(puzzle: Puzzle, hints: Sequence[Hint]) -> Advice:
    advice = Advice()
    for hint in hints:
        heed(advice, puzzle, hint.topic, dict(hint.facts or {}))
    return advice


def heed(advice: Advice, puzzle: Puzzle, topic: str | None, facts: dict[str, Any]) -> None:
    named: Pile = tuple(CARDS[name] for name in facts.get("named", ()))
    match topic:
        case "emptying":
            advice.to_empty.append(facts["place"])
        case "digging early":
            advice.to_bank.append(CARDS[facts["card"]])
        case "joining":
            advice.to_gather.append((CARDS[facts["host"]], CARDS[facts["card"]]))
        case "gathering":
            advice.to_gather.append((CARDS[facts["foot"]], CARDS[facts["top"]]))
        case "cards that wait" | "cards that wait or pass":
            advice.may_wait, advice.until_empty = set(named), facts["place"]
            advice.to_empty.append(facts["place"])
        case "wrong for the space":
            advice.next_space_not_to = set(named)
        case "first space":
            advice.next_space_not_to = set()
            advice.spaces_to += [CARDS[facts["card"]]] if facts["card"] else []
        case "later spaces":
            advice.spaces_to += named
        case "spaces until":
            advice.may_wait = set(named)
            advice.until_drawn = puzzle.deal[STOCK][::-1].index(CARDS[facts["cue"]]) + 1
        case "build at once":
            advice.built_at_once.add(CARDS[facts["card"]])
        case "build later":
            advice.built_later.add(CARDS[facts["card"]])
        case "saved pile":
            kept = CARDS[facts["card"]]
            advice.filler_for[kept] = CARDS[facts["filler"]]
            advice.cue_for[kept] = CARDS[facts["after"] or facts["filler"]]
        case "first moves":
            advice.opening = puzzle.solution[: facts["moves"]]
            advice.to_empty += [facts["then_empty"]] if facts["then_empty"] else []
        case _:
            raise ValueError(f"No judge knows what to do with a hint on {topic!r}.")


def win_rate(puzzle: Puzzle, rungs: int, games: int) -> float:
    game, advice = puzzle.game, advice_of(puzzle, puzzle.hints[:rungs])
    judge = JUDGES.get(game.name, thieves)
    return judge.win_rate(game, puzzle.deal, games, puzzle.number, advice)


def report(name: str, level: str, count: int, games: int, seed: str) -> list[str]:
    """Print the row of a game and one for each kind of first hint. Give the targets missed."""
    puzzles = fortunebook.make_book(name, count, seed=seed, difficulty=level).puzzles
    rates = list(
        in_order(lambda each: [win_rate(each, rungs, games) for rungs in range(4)], puzzles, None)
    )
    wins = [mean(column) for column in zip(*rates, strict=True)]
    with_notes = mean(bool(puzzle.notes) for puzzle in puzzles)
    figures = " | ".join(f"{share:.0%}" for share in (*wins, with_notes))
    print(f"| {GAMES[name].title} | {level} | {figures} |", flush=True)

    of_kind = defaultdict(list)
    for puzzle, (before, after, *_) in zip(puzzles, rates, strict=True):
        of_kind[puzzle.hints[0].topic].append(after - before)
    if len(of_kind) > 1:
        for topic, gains in of_kind.items():
            print(f"  first hints on {topic}: {len(gains)}, {100 * mean(gains):+.0f} points")

    if level not in LEVELS_WITH_TARGETS:
        return []
    missed = []
    if any(later <= earlier for earlier, later in pairwise(wins)):
        missed.append("a rung does not help")
    if name in LEAST_WITH_NOTES and 1 - wins[-1] > (1 - wins[0]) / 2:
        missed.append("the hints do not halve the losses")
    if with_notes < LEAST_WITH_NOTES.get(name, 0):
        missed.append("too few answers have a note")
    return [f"{name}, {level}: {each}" for each in missed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--levels", nargs="+", default=["hard"], choices=LEVELS)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--games", type=int, default=40, help="for each puzzle and rung")
    options = parser.parse_args()
    print("| game | level | no hint | 1 | 1 and 2 | all three | answers with a note |")
    missed = []
    for name in options.names:
        for level in options.levels:
            missed += report(name, level, options.puzzles, options.games, options.seed)
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
