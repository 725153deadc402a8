"""A solution falls into a few phases, whose headings are true."""

from fortunebook.games import get_game
from fortunebook.teaching import headings
from fortunebook.teaching.phases import phases
from tests.helpers import claims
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
    for answer in (*answers, *uses_up_its_stock):
        for goal, steps in phases(answer.game, answer.start, answer.steps):
            heading = headings.heading(answer.game, goal)
            before = answer.played[steps[0].first_move][0]
            assert claims.goal_is_reached(answer.game, before, steps[-1].position, heading), heading
            seen.add(claims.read(claims.GOALS, heading[0].lower() + heading[1:])[0])
    assert seen == set(claims.GOALS)
