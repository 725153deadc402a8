"""What a game's modules supply. What it says and shows in a book is plain data.

Text is lightly marked up: `{7C}` is a card, `{C}` a suit, `*this*` bold and `_this_` italic.
A function returns its text in the language that is spoken. A constant holds a message, which
`say` words when it is printed.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import reduce
from typing import Literal, NamedTuple, Protocol

from fortunebook.cards import Card
from fortunebook.games.diagrams import Diagram
from fortunebook.games.odds import Odds
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Moves, Place, Position, parse_moves, parse_piles

USUAL_PADDING = 1.4  # in units of vertical spacing


class Addressed(NamedTuple):
    """A card of a deal, while that is being set up."""

    card: Card
    address: str  # as the set-up table prints it
    place: Place  # where it ends up


class Grid(NamedTuple):
    """A table of short entries in equal cells."""

    heads: Sequence[Sequence[str]]  # rows above the entries
    rows: Sequence[Sequence[str]]
    has_row_heads: bool = False
    is_a_list: bool = False  # it is read row by row, and nothing is looked up in it


class Exhibit(NamedTuple):
    """Grids under a caption."""

    title: str
    caption: str
    grids: Sequence[Grid]
    padding: float = USUAL_PADDING  # added to the height of each row


class Heading(str):
    """A subheading. A plain string is a paragraph, and a plain list has bullets."""


class LeadIn(str):
    """A paragraph that introduces what follows, and so stays on the page with it."""


class Numbered(list[str]):
    """A list of steps."""


class Figure(NamedTuple):
    diagram: Diagram
    caption: str
    share: float = 0.38  # of the page's height, at most


Prose = Sequence[str | list[str] | Figure | Grid]


class Stage(NamedTuple):
    """A part of a lesson."""

    moves: str  # as `parse_moves` reads them
    reason: str


class Lesson(NamedTuple):
    """A worked example, on a corner of the table."""

    piles: Mapping[str, str]  # the cards at the places shown, buried card first
    banked: str
    situation: str
    stages: Sequence[Stage]

    def start(self, game: Game) -> Position:
        """The places that are not shown hold a card that goes nowhere."""
        written = dict.fromkeys(game.tableau, "KC") | {FOUNDATION: self.banked, **self.piles}
        return game.position(parse_piles(written))


class SampleAnswer(NamedTuple):
    """What a game's `sample_answer` module gives."""

    piles: Mapping[str, str]  # of a narrow table, buried card first. All other cards are banked
    line: str  # as `parse_moves` reads it, up to where only banking is left

    def played(self, whole: Game) -> tuple[Game, Position, Moves]:
        """The game on its narrow table, the start, and all the moves."""
        game = whole.with_width(sum(place.isdecimal() for place in self.piles))
        piles = parse_piles(self.piles)
        on_table = Counter(card for pile in piles.values() for card in pile)
        banked = sorted((Counter(game.starters + game.deck) - on_table).elements())
        start = game.position({**piles, FOUNDATION: banked})
        moves = parse_moves(self.line)
        position = reduce(game.play, moves, start)
        while game.cards_left(position):
            moves += (
                next(move for move in game.legal_moves(position) if move.target == FOUNDATION),
            )
            position = position.after(moves[-1])
        return game, start, moves


class Appendix(Enum):
    FORTUNES = auto()
    CUT_OUTS = auto()


class Scope(NamedTuple):
    """What a book has of one game, and so what its guide must cover."""

    variants: Sequence[Game]  # on the whole table: under each rule set, and with each goal
    has_deals: bool = True
    has_positions: bool = False  # puzzles that start in mid-game, or on a narrow table
    has_narrow_tables: bool = False
    has_ids: bool = True  # some whole deal has one
    has_second_tasks: bool = False  # to win with fewer cells
    has_hidden_cards: bool = False  # in some puzzle, the page does not show them all
    has_cut_outs: bool = False
    has_answers: bool = True
    is_only_puzzle: bool = False  # the book has one puzzle, and no other of any game
    proven_pars: Literal["all", "some", "none"] = "none"  # how many of its pars are the best


class Guide(Protocol):
    """A game's `guide` module: the words of its books."""

    APPENDICES: tuple[Appendix, ...]
    EXAMPLE_DEAL: int  # the number of the one to pass to `how_to_play` and `setting_up`
    RECORD: tuple[str, str]  # what a reader notes on a puzzle's page: a short entry and a long one
    ADVICE: dict[str, str]  # for each level. It says nothing of the odds

    def level_odds(self, game: Game) -> Mapping[str, Odds]:
        """A reader's chances at each level, where they have been measured."""

    def credit(self, games: Sequence[Game]) -> str:
        """A sentence on where these games come from. Relatives may share this function."""

    def deck_name(self, game: Game, french: bool) -> str:
        """The deck in words: "a tarot deck". If `french`, its suits are ordinary ones."""

    def lesson(self, game: Game) -> Lesson:
        """A worked example in two stages."""

    def how_to_play(self, scope: Scope, example: Position, french: bool) -> Prose:
        """The table and the rules."""

    def strategy(self, scope: Scope) -> list[str]:
        """A few tips."""

    def in_brief(self, scope: Scope, french: bool) -> Prose:
        """The set-up and the rules in a few lines, for loose sheets."""

    def rules_in_brief(self, scope: Scope) -> list[str | list[str]]:
        """The part of `in_brief` that holds away from a page: the moves, and what wins."""

    def decks(self, scope: Scope, french: bool) -> Prose:
        """The cards that will do, and the room that they need."""

    def setting_up(self, game: Game, example: Position) -> Prose:
        """How to lay out a whole deal from its set-up table."""

    def about_positions(self, scope: Scope) -> Prose:
        """How to lay out a position, which has no set-up table."""

    def about_answers(self, scope: Scope) -> list[str]:
        """Paragraphs on what par counts, or on how the answers were found."""


class Sample(NamedTuple):
    """The study that the page of rules shows and solves."""

    width: int
    piles: Mapping[str, str]  # buried card first. All other cards are banked
    line: str  # as `parse_moves` reads it, up to where only banking is left
    moral: str  # a message on why a try loses. The first card that it names is the try's
    cells: int | None = None  # in a game that has a choice


class StudyGuide(Protocol):
    """A game's `study_guide` module: the words of the page that gets a newcomer started."""

    SAMPLE: Sample

    def rules(self, french: bool) -> Prose:
        """The table as a diagram shows it, and the moves. If `french`, suits are ordinary ones."""


class Drawing(Protocol):
    """A game's `drawing` module: the pictures and tables of a puzzle page."""

    def rows_of_places(self, game: Game) -> list[tuple[Place, ...]]:
        """The places that lie side by side on the table, row by row."""

    def diagram(self, game: Game, position: Position) -> Diagram:
        """Any position, with its foundations as they stand."""

    def study_diagram(self, game: Game, position: Position) -> Diagram:
        """A narrow table with every card face up, and no wider than it must be."""

    def exhibits(self, game: Game, position: Position, open_stock: bool) -> Sequence[Exhibit]:
        """The set-up table of a deal, and lists of the cards that the diagram cannot show."""

    def set_up_rows(self, game: Game, deal: Position) -> list[list[Addressed]]:
        """All that a deal's set-up table has, row by row: first the piles, then any stock."""
