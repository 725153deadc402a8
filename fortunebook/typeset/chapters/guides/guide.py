"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_guide
from fortunebook.games.answers.answer_words import HOW_TO_READ
from fortunebook.games.content import Heading, Prose, Scope
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import Position
from fortunebook.typeset.chapters import explanations, levels
from fortunebook.typeset.chapters.guides import annotated_answer, relatives, worked_examples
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


def chapter(
    theme: Theme, book: Book, explained: Explained, is_first: bool, has_cut_outs: bool
) -> Chapter:
    """The guide to the theme's game. Only a book's first tells of hints, levels, codes and IDs.

    Its examples come from a deal that is not in the book, so they give nothing away. A guide that
    leans on a relative's is one short chapter.
    """
    game = theme.game
    guide = get_guide(game)
    scope = scope_of(theme, book, has_cut_outs)
    example = game.deal(guide.EXAMPLE_DEAL)
    title = say("How to play") if book.game else say("How to play {game}", game=game.printed_title)
    items: list[Item] = [
        prose.chapter_heading(theme, f"guide/{game.name}/play", title, room=1),
        *prose.blocks(theme, guide.how_to_play(scope, example, theme.french)),
    ]
    parts = _parts(theme, scope, example)
    shares = [explained.share(part.topic, game, part.text) for part in parts]
    for part, shared in zip(parts, shares, strict=True):
        heading = _heading(theme, part, is_a_chapter=part.is_a_chapter and not any(shares))
        if shared:
            items += [heading, *_by_reference(theme, part, shared)]
        else:
            blocks = list(_set(theme, part, part.text))
            items += [heading._replace(room=_room(theme, part, [heading, *blocks])), *blocks]
    notation = _notation(theme, book, explained)

    def pages(own: Theme, is_brief: bool) -> Chapter:
        return flowed(theme, [*items, *_help(own, book, scope, is_first, is_brief), *notation])

    return explanations.with_codes(theme, pages)


def _room(theme: Theme, part: _Part, blocks: list[Block]) -> float:
    """A worked example's steps are read with its figure, so it gets room for all, if a page has."""
    if part.topic != relatives.LESSON:
        return part.room
    needed = sum(block.before + block.box.height for block in blocks) / theme.height
    return needed if needed <= 1 else part.room


def _parts(theme: Theme, scope: Scope, example: Position) -> list[_Part]:
    game = theme.game
    guide = get_guide(game)
    lesson = worked_examples.lesson_in_stages(theme, guide.lesson(game))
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
            _setting_up(game, scope, example),
            room=prose.CHAPTER_ROOM if scope.has_deals else 0.3,
            is_a_chapter=True,
        ),
    ]


def _help(theme: Theme, book: Book, scope: Scope, is_first: bool, is_brief: bool) -> list[Item]:
    """What is said of one game's hints, levels and answers stays in that game's guide."""
    own = _puzzles_of(book, theme.game)
    about_its_own = " ".join([*explanations.words_in_hints(own), *levels.caveats(own)])
    text = [*get_guide(theme.game).about_answers(scope), *filter(None, [about_its_own])]
    if not is_first:
        heading = prose.subheading(theme, _help_title(theme, book))
        return [heading, *prose.blocks(theme, text)] if text else []
    name = f"guide/{theme.game.name}/help"
    heading = prose.chapter_heading(theme, name, _help_title(theme, book), room=0.3)
    return [heading, *prose.blocks(theme, [*_for_every_game(theme, book, is_brief), *text])]


def _notation(theme: Theme, book: Book, explained: Explained) -> list[Item]:
    rows = annotated_answer.rows(theme, _puzzles_of(book, theme.game))
    if not rows:
        return []
    part = _Part(relatives.STEPS, say(HOW_TO_READ), [row.meaning for row in rows])
    heading = _heading(theme, part, is_a_chapter=False)
    if shared := explained.share(part.topic, theme.game, part.text):
        return [heading, *_by_reference(theme, part, shared)]
    return [heading, *annotated_answer.blocks(theme, rows)]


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


def _for_every_game(theme: Theme, book: Book, is_brief: bool) -> Prose:
    puzzles = book.without_studies()  # they have a guide of their own
    text = [explanations.hints(theme, puzzles), explanations.about_levels()]
    if book.studies:
        text.append(say("Studies have hints and levels of their own, which their guide explains."))
    text += explanations.codes(theme, puzzles.puzzles, is_brief)
    return text if is_brief else text + explanations.ids(puzzles)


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
        has_ids=any(deal.id for deal in deals),
        has_second_tasks=any(puzzle.has_second_task for puzzle in puzzles),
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


def _help_title(theme: Theme, book: Book) -> str:
    has_hints = any(puzzle.hints for puzzle in book.puzzles)
    if theme.answers:
        return say("Hints and answers") if has_hints else say("Levels and answers")
    return say("Hints and levels") if has_hints else say("Levels")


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
