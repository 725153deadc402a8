"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

import math
from collections.abc import Iterator
from functools import reduce

from fortunebook.book.model import Book
from fortunebook.games import get_guide
from fortunebook.games.content import (
    Appendix,
    Band,
    Diagram,
    Figure,
    LeadIn,
    Lesson,
    Numbered,
    Prose,
    Spot,
)
from fortunebook.games.notation import Action, steps
from fortunebook.games.referee import Game
from fortunebook.table import Moves, Position, parse_moves
from fortunebook.typeset.engine.boxes import panel, stack
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed
from fortunebook.typeset.pages.steps import step_boxes

_HINTS = (
    "Each puzzle has three hints. The first gives an aim, the second warns of a trap or tells "
    "more, and the third {}. They stand in three separate lists, so you need read only the one "
    "that you want. The puzzle's page says where to find them."
)
_LEVELS = (
    "*A note on the levels.* They come from simulated players: computer programs that play each "
    "deal many times and make mistakes. Your own sense of a puzzle may differ."
)
_MARKS = [
    "An answer falls into lettered phases, and each heading says what its steps achieve. Try "
    "reading only the headings, and finding the moves yourself.",
    "*bank the rest* means that all cards left can be banked with no other moves.{}",
    "A *!* marks the only move that does not lose.",
    "In a long answer, a box shows the exposed card of each place from 1 onward (a dash if there "
    "is none), and how far you have banked. If your table differs, you slipped before it.",
]


def chapter(theme: Theme, book: Book, is_first: bool) -> Chapter:
    """Its examples come from a deal that is not in the book, so they give nothing away."""
    game, guide = theme.game, get_guide(theme.game)
    (deal, moves), variants = guide.example(game), book.variants(game)
    name = game.title.replace("'", "’") * (not book.game)

    def part(key: str, title: str, room: float, words: Prose) -> list[Item]:
        heading = prose.chapter_heading(
            theme, f"guide/{game.name}/{key}", title, name * (key != "play")
        )
        return [heading._replace(room=room), *prose.blocks(theme, words)]

    opens = any(hint.kind == "opening" for puzzle in book.puzzles for hint in puzzle.hints)
    hints = _HINTS.format("shows the opening" if opens else "is for when you are stuck in mid-game")
    first = [hints, _LEVELS] if is_first else []
    last = " Hold back the card that goes *last*." * (Appendix.FORTUNES in guide.APPENDICES)
    marks = [each.format(last) for each in _MARKS if theme.answers]
    help_ = "Hints and answers" if theme.answers and is_first else "Reading the steps"
    items = [
        *part("play", f"How to play {name}".strip(), 1, guide.how_to_play(variants, deal)),
        *_lesson(theme, guide.lesson(game)),
        *part("deck", "Your deck", 0.3, guide.decks(game, theme.french)),
        *part("set-up", "Setting up", 0.62, guide.setting_up(game, deal)),
        *part("help", help_, 0.4, first),
        *prose.blocks(
            theme, [LeadIn("The deal shown under _How to play_ might begin with these steps:")]
        ),
        _in_a_box(theme, deal, moves),
        *prose.blocks(
            theme,
            [
                f"In words: {_in_words(game, deal, moves)}",
                guide.notation(variants) + marks,
            ],
        ),
    ]
    return flowed(theme, items)


def _in_a_box(theme: Theme, start: Position, moves: Moves) -> Block:
    width = theme.width - 2 * theme.space
    rows = [
        box for step in steps(theme.game, start, moves) for box in step_boxes(theme, step, width)
    ]
    return Block(panel(stack(rows, width), theme.space, None, theme.color("rule")), theme.space)


def _in_words(game: Game, deal: Position, moves: Moves) -> str:
    def said(action: Action) -> str:
        cards = " and then ".join(card.tag for card in action.cards)
        source, target = game.place_name(action.source), game.place_name(action.target)
        verb = "you must move" if action.verb == "fill" else action.verb
        return f"{verb} {cards} from {source}" + f" to {target}" * (action.verb != "bank")

    return "; ".join(said(each) for step in steps(game, deal, moves) for each in step.actions) + "."


def _lesson(theme: Theme, lesson: Lesson) -> Iterator[Item]:
    """The corner of the table before, between and after the stages, and the reasons for them."""
    game, places = theme.game, list(lesson.piles)
    positions, reasons = [lesson.start(game)], []
    for text, why in lesson.stages:
        moves = parse_moves(text)
        done = _in_words(game, positions[-1], moves)
        reasons.append(f"{done[0].upper()}{done[1:]} {why}")
        positions.append(reduce(game.play, moves, positions[-1]))
    span = len(places) + 0.7
    spots = [
        Spot(at * span + x, position[place], place)
        for at, position in enumerate(positions)
        for x, place in enumerate(places)
    ]
    figure = Diagram(max(11, math.ceil(span * len(positions) - 0.7)), [Band(spots)])
    caption = "From left to right: at the start, after step 1, and after step 2."
    if theme.is_large_print and len(places) > 3:  # there is room for two
        figure, caption = (
            Diagram(11, [Band(spots[: 2 * len(places)])]),
            "At the start, and after step 1.",
        )
    yield prose.subheading(theme, "A worked example")._replace(room=0.42)
    yield from prose.blocks(
        theme, [lesson.situation, Figure(figure, caption, 0.25), Numbered(reasons)]
    )
