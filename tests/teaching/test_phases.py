"""A solution falls into a few phases, whose headings are true."""

from fortunebook.games import get_game
from fortunebook.table import CELL
from fortunebook.teaching import headings
from fortunebook.teaching.facts import Empty
from fortunebook.teaching.phases import phases
from tests.helpers import claims
from tests.helpers.support import table
from tests.teaching.conftest import solved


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
        for goal, steps in phases(answer.game, answer.start, answer.steps)
    ]
    freecell = get_game("freecell")  # its short wins seldom leave every cell empty
    cases.append((freecell, Empty(CELL), table(freecell, {CELL: "2C 3C 4C"}), table(freecell, {})))
    for game, goal, before, after in cases:
        heading = headings.heading(game, goal)
        assert claims.goal_is_reached(game, before, after, heading), heading
        seen.add(claims.read(claims.GOALS, heading[0].lower() + heading[1:])[0])
    assert seen == set(claims.GOALS)
