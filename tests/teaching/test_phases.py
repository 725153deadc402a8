"""A solution falls into a few phases, whose headings are true."""

from fortunebook.teaching import sentences
from tests.helpers import claims


def test_the_phases_are_few_and_hold_every_step(answers):
    for answer in answers:
        assert [step for phase in answer.phases for step in phase.steps] == answer.steps
        assert len(answer.phases) <= 9
        if answer.game.is_deal(answer.start) and len(answer.steps) > 15:
            assert len(answer.phases) >= 2


def test_every_kind_of_heading_is_true_of_its_phase(answers):
    seen = set()
    for answer in answers:
        for goal, steps in answer.phases:
            heading = sentences.heading(answer.game, goal)
            before = answer.position_before(steps[0])
            assert claims.goal_is_reached(answer.game, before, steps[-1].position, heading), heading
            seen.add(claims.read(claims.GOALS, heading[0].lower() + heading[1:])[0])
    assert seen == set(claims.GOALS)
