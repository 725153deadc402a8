"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_guide
from fortunebook.games.content import Heading, Prose, Scope
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import Position
from fortunebook.typeset.chapters import explanations
from fortunebook.typeset.chapters.guides import relatives, worked_examples
from fortunebook.typeset.chapters.guides.relatives import Explained, GuideTopic, Shared
from fortunebook.typeset.engine.boxes import Anchor
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed


class _Part(NamedTuple):
    """What follows the rules, under a heading of its own."""

    topic: GuideTopic
    title: str
    text: Prose
    room: float = 0  # the share of a page that it needs to begin on
    is_a_chapter: bool = False  # in a guide that is printed whole
    is_a_list: bool = False  # its text has bullets
    opening: Sequence[Item] = ()  # before its text, unless that is shared


def chapter(
    theme: Theme, book: Book, explained: Explained, is_first: bool, has_cut_outs: bool
) -> Chapter:
    """The guide to the theme's game. Only the first of a book tells of hints, levels and IDs.

    Its examples come from a deal that is not in the book, so they give nothing away. A guide that
    leans on a relative's is one short chapter.
    """
    game = theme.game
    guide = get_guide(game)
    scope = scope_of(theme, book, has_cut_outs)
    title = say("How to play") if book.game else say("How to play {game}", game=game.printed_title)
    items: list[Item] = [
        prose.chapter_heading(theme, f"guide/{game.name}/play", title, room=1),
        *prose.blocks(theme, guide.how_to_play(scope, guide.example(game).deal)),
    ]
    parts = _parts(theme, book, scope, is_first)
    shares = [explained.share(part.topic, game, part.text) for part in parts]
    for part, shared in zip(parts, shares, strict=True):
        heading = _heading(theme, part, is_a_chapter=part.is_a_chapter and not any(shares))
        if shared:
            items += [heading, *_by_reference(theme, part, shared)]
        else:
            items += [heading._replace(room=part.room), *part.opening]
            items += _set(theme, part, part.text)
    return flowed(theme, items)


def _parts(theme: Theme, book: Book, scope: Scope, is_first: bool) -> list[_Part]:
    game = theme.game
    guide = get_guide(game)
    example = guide.example(game)
    lesson = worked_examples.lesson_in_stages(theme, guide.lesson(game))
    before_notes: list[Item] = [
        *prose.blocks(theme, _for_every_game(theme, book) if is_first else []),
        *worked_examples.sample_steps(theme, example, names_its_game=book.game is None),
    ]
    notes = guide.about_answers(scope)
    if theme.answers:
        notes += explanations.answers(theme, _puzzles_of(book, game))
    return [
        _Part(relatives.STRATEGY, say("Some strategy"), guide.strategy(scope), is_a_list=True),
        _Part(relatives.LESSON, say("A worked example"), lesson, room=0.42),
        _Part(
            relatives.DECK,
            say("Your deck"),
            guide.decks(scope, theme.french),
            room=0.3,
            is_a_chapter=True,
        ),
        _Part(
            relatives.SET_UP,
            say("Setting up"),
            _setting_up(game, scope, example.deal),
            room=prose.CHAPTER_ROOM if scope.has_deals else 0.3,
            is_a_chapter=True,
        ),
        _Part(
            relatives.STEPS,
            _help_title(theme, book, is_first),
            notes,
            room=0.3,
            is_a_chapter=True,
            is_a_list=True,
            opening=before_notes,
        ),
    ]


def _heading(theme: Theme, part: _Part, is_a_chapter: bool) -> Block:
    name = _anchor(theme.game, part.topic)
    if is_a_chapter:
        return prose.chapter_heading(theme, name, part.title)
    heading = prose.subheading(theme, part.title)
    heading.box.put(0, 0, Anchor(name))
    return heading


def _anchor(game: Game, topic: GuideTopic) -> str:
    return f"guide/{game.name}/{topic.key}"


def _by_reference(theme: Theme, part: _Part, shared: Shared) -> Iterator[Block]:
    def words(page: int) -> str:
        return say(shared.pointer, game=shared.relative.printed_title, page=page)

    there = _anchor(shared.relative, part.topic)
    pointer = prose.page_reference(theme, there, words, theme.style("text", "text"), theme.width)
    yield Block(pointer, before=prose.BETWEEN_PARAGRAPHS * theme.space, keep=bool(shared.rest))
    yield from _set(theme, part, shared.rest)


def _set(theme: Theme, part: _Part, text: Prose) -> Iterator[Block]:
    if part.is_a_list:
        return prose.blocks(theme, [[str(line) for line in text]])
    return prose.blocks(theme, text)


def _for_every_game(theme: Theme, book: Book) -> Prose:
    puzzles = book.without_studies()  # they have a guide of their own
    text = [explanations.hints(theme, puzzles), explanations.levels_and_odds(puzzles)]
    if book.studies:
        text.append(say("Studies have hints and levels of their own, which their guide explains."))
    return text + explanations.ids(puzzles)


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
        return say("Reading the steps")
    has_hints = any(puzzle.hints for puzzle in book.puzzles)
    if theme.answers:
        return say("Hints and answers") if has_hints else say("Levels and answers")
    return say("Hints and levels") if has_hints else say("Levels and par")


def _setting_up(game: Game, scope: Scope, example: Position) -> Prose:
    guide = get_guide(game)
    if not scope.has_positions:
        return guide.setting_up(game, example)
    if not scope.has_deals:
        return guide.about_positions(scope)
    return [
        Heading(say("A whole deal")),
        *guide.setting_up(game, example),
        Heading(say("A position")),
        *guide.about_positions(scope),
    ]
