"""A guide's worked example: a lesson on part of a table."""

import math
from functools import reduce

from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.answers.in_words import step_in_words
from fortunebook.games.answers.notation import steps
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.games.content import Figure, Lesson, Numbered, Prose
from fortunebook.games.diagrams import Band, Diagram, Spot, is_spread_out, spread_out
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import Place, Position, parse_moves
from fortunebook.typeset.engine.theme import Theme

# A lesson's figure, in card widths
_LEAST_FIGURE_WIDTH = 11  # so that its cards are no larger than a puzzle's
_LEAST_WIDTH_OF_TWO_STAGES = 9
_GAP_BETWEEN_STAGES = 0.7
_MOST_LARGE_SPOTS = 3  # in a stage, if large print is to show all three stages
_LEAST_SPOT_WIDTH = 2.7  # in ems of the smallest type: room for a ten and a gap


def lesson_in_stages(theme: Theme, lesson: Lesson) -> Prose:
    """The corner of the table before, between and after the stages, and the reasons for them."""
    game = theme.game
    positions = [lesson.start(game)]
    stages = Numbered()
    for stage in lesson.stages:
        moves = parse_moves(stage.moves)
        printed = with_ranges(game, positions[-1], steps(game, positions[-1], moves))
        stages.append(" ".join([*(step_in_words(game, step) for step in printed), stage.reason]))
        positions.append(reduce(game.play, moves, positions[-1]))

    corners = _corners(game, positions, list(lesson.piles))
    spot_width = theme.width / _side_by_side(corners, _LEAST_FIGURE_WIDTH).width
    is_too_narrow = spot_width < _LEAST_SPOT_WIDTH * theme.layout.type.tiny
    if is_too_narrow or (theme.is_large_print and len(corners[0]) > _MOST_LARGE_SPOTS):
        diagram = _side_by_side(corners[:2], _LEAST_WIDTH_OF_TWO_STAGES)
        caption = say("At the start, and after step 1.")
    else:
        diagram = _side_by_side(corners, _LEAST_FIGURE_WIDTH)
        caption = say("From left to right: at the start, after step 1, and after step 2.")
    return [lesson.situation, Figure(diagram, caption, share=0.25), stages]


def _corners(game: Game, positions: list[Position], places: list[Place]) -> list[list[Spot]]:
    """The same few places in each position. Cards that may go in any order lie side by side."""
    start = positions[0]
    corners = []
    for position in positions:
        spots: list[Spot] = []
        for place in places:
            label = short_name(place)
            if is_spread_out(game, start, place):
                spots += spread_out(position[place], len(spots), label, room=len(start[place]))
            else:
                spots.append(Spot(len(spots), position[place], label=label))
        corners.append(spots)
    return corners


def _side_by_side(corners: list[list[Spot]], least_width: int) -> Diagram:
    pitch = len(corners[0]) + _GAP_BETWEEN_STAGES
    spots = [
        spot._replace(x=stage * pitch + spot.x)
        for stage, corner in enumerate(corners)
        for spot in corner
    ]
    width = math.ceil(pitch * len(corners) - _GAP_BETWEEN_STAGES)
    return Diagram(max(least_width, width), [Band(spots)])
