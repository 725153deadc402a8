"""The colophon: credits and, where a true one exists, the command that makes the puzzles again."""

from collections import Counter
from collections.abc import Iterator

from fortunebook.book.difficulty_mix import Mix
from fortunebook.book.model import MIXED, Book
from fortunebook.games import get_guide
from fortunebook.games.content import LeadIn
from fortunebook.plumbing import shell
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Style, Text, panel, stack
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.text import lines, word
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed
from fortunebook.version import __version__

_MOST_IDS = 60  # that anyone would type
Options = list[tuple[str, object]]


def _is_as_made(book: Book) -> bool:
    origin = book.origin
    return origin is not None and (origin.digest, origin.release) == (book.digest, __version__)


def _choices(book: Book) -> Iterator[Options]:
    """The options that would choose just these puzzles: by their seed, or else by their IDs."""
    puzzles, first = book.puzzles, book.puzzles[0]
    numbers = [puzzle.number for puzzle in puzzles]
    shared: Options = [
        ("fortune", book.goal),
        ("first-number", first.number if first.number > 1 else None),
    ]
    if _is_as_made(book) and book.origin and book.origin.by_options:
        levels = [puzzle.difficulty for puzzle in puzzles]
        counts = Counter(levels)
        words = (MIXED, ",".join(counts), ",".join(f"{level}={n}" for level, n in counts.items()))
        difficulty = next(
            (each for each in words if Mix.parse(each).levels(first.game, len(levels)) == levels),
            None,
        )
        if difficulty and len(book.origin.passed_over) <= _MOST_IDS:
            rules = book.rules if len(first.game.rule_sets) > 1 else None
            dealt = {
                "game": book.game,
                "count": len(levels),
                "seed": book.seed,
                "difficulty": difficulty,
                "rules": rules,
            }
            yield [
                *dealt.items(),
                *shared,
                *(("exclude", name) for name in book.origin.passed_over),
            ]
    same_goals = book.goal is not None or not any(puzzle.challenge for puzzle in puzzles)
    in_order = numbers == list(range(first.number, first.number + len(numbers)))
    if in_order and same_goals and len(puzzles) <= _MOST_IDS and all(p.id for p in puzzles):
        yield [*(("deal", puzzle.id) for puzzle in puzzles), *shared]


def command(book: Book, looks: Options, style: Style, width: float) -> list[str]:
    """The command as phrases that each fit on a line; none, if it cannot be typed from a page."""

    def phrase(name: str, value: object) -> str | None:
        text = f"--{name} {shell.quoted(str(value))}"
        can_be_typed = shell.is_plain(str(value)) and style.font.has(text) and "\xad" not in text
        return text if can_be_typed and style.width(text) <= width else None

    for options in _choices(book):
        needed = [phrase(*each) for each in options if each[1] is not None]
        if all(needed):
            wished = (phrase(*each) for each in looks if each[1] is not None)
            return ["fortunebook make", *filter(None, (*needed, *wished))]
    return []


def chapter(theme: Theme, book: Book, looks: Options) -> Chapter:
    """`looks` are the options of printing. One that cannot be typed is left out."""
    faces = titles.joined(theme.style(role, "text").font.family for role, _ in theme.layout.fonts)
    credit = " ".join(dict.fromkeys(get_guide(game).credit(game) for game in book.games))
    text = [
        f"This book was solved and typeset by fortunebook {__version__}. Every puzzle's solution "
        f"was played through against the rules before it was printed. {credit}",
        f"It is set in {faces}.",
    ]
    items = [prose.chapter_heading(theme, "colophon", "Colophon"), *prose.blocks(theme, text)]
    if book.matter.colophon:
        items += _making(theme, book, looks)
    wheel = stack([ornaments.wheel(theme, 0.2 * theme.height)], theme.width, 0.5)
    pages = flowed(theme, [*items, Block(wheel, 6 * theme.space)])
    return min(pages, flowed(theme, items), key=len)


def _making(theme: Theme, book: Book, looks: Options) -> Iterator[Item]:
    style, padding = theme.style("label", "entry"), theme.space
    width, matter = theme.width - 2 * padding, book.matter
    titles = [("title", matter.title), ("subtitle", matter.subtitle), ("author", matter.author)]
    phrases = command(book, [*looks, *titles], style, width)
    text = []
    if any(puzzle.id for puzzle in book.puzzles):
        text.append(
            "A puzzle's ID names its deal for good. Given an ID, *fortunebook solve* finds a "
            "solution, and *fortunebook check* judges your own moves."
        )
    yield from prose.blocks(theme, text)
    is_dealt = book.origin and book.origin.dealt
    if (
        is_dealt
        and _is_as_made(book)
        and style.font.has(book.seed)
        and "--seed" not in " ".join(phrases)
    ):
        body = theme.style("text", "text")
        seed = f"The dealer’s seed was “{book.seed}”."
        yield from prose.breakable(
            theme, user_text.rows(theme, seed, body, "The seed", theme.width)
        )
    if phrases:
        yield from prose.blocks(
            theme, [LeadIn("To make these puzzles again, type this as one line:")]
        )
        rows = lines(theme, [word(Text(each, style)) for each in phrases], style, width)
        for at in range(0, len(rows), 12):
            yield Block(
                panel(stack(rows[at : at + 12], width), padding, theme.color("tint")), padding
            )
