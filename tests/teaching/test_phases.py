"""A solution falls into a few phases, whose headings are true."""

import re

from fortunebook.games import get_game
from fortunebook.table import CELL
from fortunebook.teaching import headings, printed
from fortunebook.teaching.facts import Empty
from fortunebook.teaching.phases import phases
from fortunebook.typeset.chapters import printed_steps
from tests.helpers import claims
from tests.helpers.support import fifty_puzzles, table
from tests.teaching.conftest import solved


def first_emptied(answer):
    return answer.emptied[0].place if answer.emptied else None


def test_the_phases_are_few_and_hold_every_step(answers):
    for answer in answers:
        divided = phases(answer.game, answer.start, answer.steps)
        assert [step for phase in divided for step in phase.steps] == answer.steps
        assert len(divided) <= 9
        if answer.game.is_deal(answer.start) and len(answer.steps) > 15:
            assert len(divided) >= 2


def test_every_kind_of_heading_is_true_of_its_phase(answers):
    seen = set()
    limited = get_game("limited")
    uses_up_its_stock = solved(limited, [limited.deal(7)], open_stock=True)
    cases = [
        (answer.game, goal, answer.played[steps[0].first_move][0], steps[-1].position)
        for answer in (*answers, *uses_up_its_stock)
        for goal, steps in phases(answer.game, answer.start, answer.steps, first_emptied(answer))
    ]
    freecell = get_game("freecell")  # its short wins seldom leave every cell empty
    cases.append((freecell, Empty(CELL), table(freecell, {CELL: "2C 3C 4C"}), table(freecell, {})))
    for game, goal, before, after in cases:
        heading = headings.heading(game, goal)
        assert claims.goal_is_reached(game, before, after, heading), heading
        seen.add(claims.read(claims.GOALS, heading[0].lower() + heading[1:])[0])
    assert seen == set(claims.GOALS)


def test_no_heading_aims_at_another_column_before_the_one_of_the_first_hint(freecell_puzzles):
    with_two = 0
    for puzzle in (*freecell_puzzles, *fifty_puzzles().puzzles):
        text = " ".join(printed.hint_text(puzzle.game, hint) for hint in puzzle.hints)
        if aim := re.search(r"(?:Aim to empty|Until) column (\d+)", text):
            phases_of = printed_steps.phases_of(puzzle)
            phase = next(p for p in phases_of if any(not s.position[aim[1]] for s in p.steps))
            named = re.findall(r"column (\d+)", headings.heading(puzzle.game, phase.goal))
            assert named[:1] in ([], [aim[1]])
            with_two += len(named) == 2
    assert with_two
