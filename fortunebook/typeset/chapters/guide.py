"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

import math
from collections.abc import Iterator
from functools import reduce
from typing import Literal

from fortunebook.book.model import Book, Puzzle
from fortunebook.english import curled
from fortunebook.games import get_guide
from fortunebook.games.content import (
    Band,
    Diagram,
    Example,
    Figure,
    Heading,
    LeadIn,
    Lesson,
    Numbered,
    Prose,
    Scope,
    Spot,
    is_spread_out,
    spread_out,
)
from fortunebook.games.notation import Action, Verb, steps
from fortunebook.games.referee import Game
from fortunebook.games.short_banking import with_short_banking
from fortunebook.table import Moves, Place, Position, parse_moves
from fortunebook.typeset.chapters import explanations
from fortunebook.typeset.engine.boxes import panel, stack
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed
from fortunebook.typeset.pages.steps import step_boxes

# A lesson's figure, in card widths
_LEAST_FIGURE_WIDTH = 11  # so that its cards are no larger than a puzzle's
_LEAST_WIDTH_OF_TWO_STAGES = 9
_GAP_BETWEEN_STAGES = 0.7
_MOST_LARGE_SPOTS = 3  # in a stage, if large print is to show all three stages
_LEAST_SPOT_WIDTH = 2.7  # in ems of the smallest type: room for a ten and a gap


def chapter(theme: Theme, book: Book, is_first: bool, has_cut_outs: bool) -> Chapter:
    """The guide to the theme's game. Only the first of a book tells of hints, levels and IDs.

    Its examples come from a deal that is not in the book, so they give nothing away.
    """
    game = theme.game
    guide = get_guide(game)
    example = guide.example(game)
    scope = scope_of(theme, book, has_cut_outs)
    has_other_games = book.game is None
    name = curled(game.title) if has_other_games else ""

    def heading(key: str, title: str, *, room: float, note: str = name) -> Block:
        return prose.chapter_heading(theme, f"guide/{game.name}/{key}", title, note, room=room)

    play_title = f"How to play {name}" if has_other_games else "How to play"
    items = [
        heading("play", play_title, room=1, note=""),
        *prose.blocks(theme, guide.how_to_play(scope, example.deal)),
        *_lesson(theme, guide.lesson(game)),
        heading("deck", "Your deck", room=0.3),
        *prose.blocks(theme, guide.decks(scope, theme.french)),
        heading("set-up", "Setting up", room=0.62 if scope.has_deals else 0.3),
        *prose.blocks(theme, _setting_up(game, scope, example.deal)),
        heading("help", _help_title(theme, book, is_first), room=0.3),
    ]
    if is_first:
        puzzles = book.without_studies()  # they have a guide of their own
        general = [explanations.hints(theme, puzzles), explanations.levels(puzzles)]
        if book.studies:
            general.append(
                "Studies have hints and levels of their own, which their guide explains."
            )
        items += prose.blocks(theme, general + explanations.ids(puzzles))
    items += _sample_steps(theme, example)
    notes = guide.notation(scope)
    if theme.answers:
        notes += explanations.answers(theme, _puzzles_of(book, game))
    items += prose.blocks(theme, [notes])
    return flowed(theme, items)


def scope_of(theme: Theme, book: Book, has_cut_outs: bool) -> Scope:
    """What this edition of the book has of the theme's game."""
    game = theme.game
    puzzles = _puzzles_of(book, game)
    deals = [puzzle for puzzle in puzzles if not puzzle.is_position]
    return Scope(
        variants=book.without_studies().variants(game),
        has_deals=bool(deals),
        has_positions=len(deals) < len(puzzles),
        has_narrow_tables=any(puzzle.game.width for puzzle in puzzles),
        has_hidden_cards=bool(game.face_down) and not all(deal.open_stock for deal in deals),
        has_cut_outs=has_cut_outs,
        has_answers=theme.answers,
        is_only_puzzle=len(book.puzzles) == 1,
        proven_pars=_proven_pars(puzzles),
    )


def _proven_pars(puzzles: list[Puzzle]) -> Literal["all", "some", "none"]:
    if all(puzzle.has_best_par for puzzle in puzzles):
        return "all"
    return "some" if any(puzzle.has_best_par for puzzle in puzzles) else "none"


def _puzzles_of(book: Book, game: Game) -> list[Puzzle]:
    """Under any of its rule sets, but no studies."""
    return [puzzle for puzzle in book.without_studies().puzzles if puzzle.game.name == game.name]


def _help_title(theme: Theme, book: Book, is_first: bool) -> str:
    if not is_first:
        return "Reading the steps"
    has_hints = any(puzzle.hints for puzzle in book.puzzles)
    if theme.answers:
        return "Hints and answers" if has_hints else "Levels and answers"
    return "Hints and levels" if has_hints else "Levels and par"


def _setting_up(game: Game, scope: Scope, example: Position) -> Prose:
    guide = get_guide(game)
    if not scope.has_positions:
        return guide.setting_up(game, example)
    if not scope.has_deals:
        return guide.about_positions(scope)
    return [
        Heading("A whole deal"),
        *guide.setting_up(game, example),
        Heading("A position"),
        *guide.about_positions(scope),
    ]


def _sample_steps(theme: Theme, example: Example) -> Iterator[Item]:
    """A few steps as an answer prints them, and the same in words."""
    deal, moves = example
    lead_in = LeadIn("The deal shown under _How to play_ might begin with these steps:")
    yield from prose.blocks(theme, [lead_in])

    width = theme.width - 2 * theme.space
    rows = []
    for step in with_short_banking(theme.game, deal, steps(theme.game, deal, moves)):
        rows += step_boxes(theme, step, width)
    framed = panel(stack(rows, width), theme.space, fill=None, stroke=theme.color("rule"))
    yield Block(framed, before=theme.space)

    words = _in_words(theme.game, deal, moves, opens_sentence=False)
    yield from prose.blocks(theme, [f"In words: {words}"])


def _in_words(game: Game, start: Position, moves: Moves, *, opens_sentence: bool) -> str:
    """Such as "Move {8S} from pile 2 to pile 1; bank {2H} from the waste."."""
    first, *others = (action for step in steps(game, start, moves) for action in step.actions)
    clauses = [_clause(game, first, opens_sentence=opens_sentence)]
    clauses += [_clause(game, action, opens_sentence=False) for action in others]
    return "; ".join(clauses) + "."


def _clause(game: Game, action: Action, *, opens_sentence: bool) -> str:
    verb: str = "you must move" if action.verb == Verb.FILL else action.verb
    if opens_sentence:
        verb = verb.capitalize()
    cards = " and then ".join(card.tag for card in action.cards)
    source = game.place_name(action.source)
    if action.verb == Verb.BANK:
        return f"{verb} {cards} from {source}"
    return f"{verb} {cards} from {source} to {game.place_name(action.target)}"


def _lesson(theme: Theme, lesson: Lesson) -> Iterator[Item]:
    """The corner of the table before, between and after the stages, and the reasons for them."""
    game = theme.game
    positions = [lesson.start(game)]
    stages = Numbered()
    for stage in lesson.stages:
        moves = parse_moves(stage.moves)
        stages.append(
            f"{_in_words(game, positions[-1], moves, opens_sentence=True)} {stage.reason}"
        )
        positions.append(reduce(game.play, moves, positions[-1]))

    corners = _corners(game, positions, list(lesson.piles))
    spot_width = theme.width / _side_by_side(corners, _LEAST_FIGURE_WIDTH).width
    is_too_narrow = spot_width < _LEAST_SPOT_WIDTH * theme.layout.type.tiny
    if is_too_narrow or (theme.is_large_print and len(corners[0]) > _MOST_LARGE_SPOTS):
        diagram = _side_by_side(corners[:2], _LEAST_WIDTH_OF_TWO_STAGES)
        caption = "At the start, and after step 1."
    else:
        diagram = _side_by_side(corners, _LEAST_FIGURE_WIDTH)
        caption = "From left to right: at the start, after step 1, and after step 2."
    yield prose.subheading(theme, "A worked example")._replace(room=0.42)
    yield from prose.blocks(theme, [lesson.situation, Figure(diagram, caption, share=0.25), stages])


def _corners(game: Game, positions: list[Position], places: list[Place]) -> list[list[Spot]]:
    """The same few places in each position. Cards that may go in any order lie side by side."""
    start = positions[0]
    corners = []
    for position in positions:
        spots: list[Spot] = []
        for place in places:
            if is_spread_out(game, start, place):
                spots += spread_out(position[place], len(spots), place, room=len(start[place]))
            else:
                spots.append(Spot(len(spots), position[place], label=place))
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
