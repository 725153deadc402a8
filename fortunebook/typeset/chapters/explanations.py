"""What a guide or a sheet says of the levels, the IDs, the codes, the hints and the answers.

Each sentence is printed only where the puzzles at hand have what it speaks of.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fortunebook.book.model import Book, Puzzle
from fortunebook.language import message, say, say_plural
from fortunebook.teaching.ladder.facts import FirstSpace
from fortunebook.typeset.chapters import levels, titles
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import Chapter

_MOST_HINTS = 3
_CODES_IN_BRIEF = message("Each QR code leads to a page on the web.")

# Levels and IDs


def about_levels() -> str:
    return say(
        "*The levels*, and any odds given for them, come from simulated players: computer programs "
        "that play a puzzle many times and make mistakes, as people do. You may find a puzzle "
        "easier or harder than they did."
    )


def ids(book: Book) -> list[str]:
    """A paragraph, if the book has IDs. The commands that take them are left to the colophon."""
    first_id = _first_id(book)
    if first_id is None:
        return []
    sentences = [
        say(
            "*An ID*, such as {id}, identifies a deal to the program that made this book. You do "
            "not need it to play.",
            id=first_id,
        )
    ]
    if not all(puzzle.id for puzzle in book.puzzles):
        sentences.append(say("Only a puzzle that the program dealt has an ID."))
    if book.matter.colophon:
        sentences.append(say("The colophon, at the back, explains how to use it."))
    return [" ".join(sentences)]


def _first_id(book: Book) -> str | None:
    """The first ID that a page prints as an ID, and not as the number of a deal."""
    named = (puzzle.id for puzzle in book.puzzles if puzzle.id)
    return next((each for each in named if not titles.deal_number(each)), None)


def for_sheets(theme: Theme, book: Book, is_brief: bool) -> str:
    """The promise, the levels, the IDs and the codes in a few words."""
    sentences = [
        say_plural("The puzzle can be won.", "Every puzzle can be won.", len(book.puzzles)),
        say("*Levels* come from simulated players."),
        *levels.caveats(book.puzzles),
    ]
    if _first_id(book) and not is_brief:
        sentences.append(say("An *ID* names a deal; you do not need it to play."))
    return " ".join(sentences + codes(theme, book.puzzles, is_brief, on_sheets=True))


# Codes


def with_codes(theme: Theme, make: Callable[[Theme, bool], Chapter]) -> Chapter:
    """A chapter that tells of any codes, on no more pages than it has without them.

    `make` also takes `is_brief`: whether a few words on the codes replace those on the IDs. If
    even those would add a page, they are the running head of the last.
    """
    whole = make(theme, False)
    if not _has_codes(theme) or len(whole) == 1:
        return whole
    plain = make(replace(theme, site_url=None), False)
    if len(whole) <= len(plain):
        return whole
    brief = make(theme, True)
    if len(brief) <= len(plain):
        return brief
    return [*plain[:-1], plain[-1]._replace(head=say(_CODES_IN_BRIEF))]


def _has_codes(theme: Theme) -> bool:
    return bool(theme.site_url) and theme.puzzle_pages


def codes(
    theme: Theme, puzzles: Sequence[Puzzle], is_brief: bool, on_sheets: bool = False
) -> list[str]:
    """A paragraph, if there are codes. All the puzzles are studies, or none is."""
    if not _has_codes(theme):
        return []
    if is_brief:
        return [say(_CODES_IN_BRIEF)]
    if puzzles[0].study:
        sentences = [say("*The QR code* and the address with a study lead to its page on the web.")]
        if theme.answers:
            sentences.append(say("There you can play it by tapping the cards."))
    else:
        sentences = [
            say("*The QR code* and the address with a puzzle lead to its page on the web.")
        ]
        if not any(puzzle.is_position for puzzle in puzzles):
            sentences.append(say("There you can set it up card by card."))
    is_for_a_club = on_sheets and not theme.answers  # the organizer has the hints
    has_hints = any(puzzle.hints for puzzle in puzzles) and not is_for_a_club
    if has_hints and theme.answers:
        sentences.append(
            say("That page gives the hints one at a time, and the answer step by step.")
        )
    elif has_hints:
        sentences.append(say("That page gives the hints one at a time."))
    elif theme.answers:
        sentences.append(say("That page gives the answer step by step."))
    return [" ".join(sentences)]


# Hints


def hints(theme: Theme, book: Book) -> str:
    if not any(puzzle.hints for puzzle in book.puzzles):
        return say("This book has no hints.")
    sentences = _how_many_hints(book.puzzles)
    texts = " ".join(hint.text for puzzle in book.puzzles for hint in puzzle.hints)
    if not theme.answers and "the answer" in texts.lower():  # as an older book saved it
        sentences.append(
            say(
                "Where a hint speaks of “the answer”, it means the win that our program found, "
                "which this book does not print."
            )
        )
    return " ".join(sentences)


def words_in_hints(puzzles: Sequence[Puzzle]) -> list[str]:
    """Sentences on the kinds of hint whose use a player could not guess."""
    if not any(hint.topic == FirstSpace.topic for puzzle in puzzles for hint in puzzle.hints):
        return []
    return [
        say(
            "Some hints say which cards get the spaces. They lead to an easy win. A win in par may "
            "be shorter, and use the spaces differently."
        )
    ]


def _how_many_hints(puzzles: Sequence[Puzzle]) -> list[str]:
    counts = {len(each.hints) for each in puzzles}
    if max(counts) == 1:
        if counts == {1}:
            one = say_plural("The puzzle has one hint.", "Each puzzle has one hint.", len(puzzles))
        else:
            one = say("A puzzle may have one hint.")
        return [one, say("The puzzle's page says where to find it.")]
    if counts == {_MOST_HINTS}:
        several = say_plural(
            "The puzzle has three hints.", "Each puzzle has three hints.", len(puzzles)
        )
    else:
        several = say("A puzzle has up to three hints.")
    how_to_take_them = say(
        "They are printed on different pages, or facing different ways on one page, so that you "
        "will not read the next by accident. The puzzle's page says where to find them. Take them "
        "in order. They lead to one way of winning, and there may be others."
    )
    return [several, how_to_take_them]


# Answers


def studies_answers(studies: Sequence[Puzzle]) -> str:
    """Explains what the answers to studies have besides their steps."""
    tries = [attempt for each in studies if each.study for attempt in each.study.tries]
    # Translators: the words in quotes, here and in the next two, are those of an answer.
    sentences = [
        say("After a try, “Play on” shows one way to continue. Every other way loses too.")
    ]
    if any("has no home" in attempt.text for attempt in tries):  # as an older book saved it
        sentences.append(
            say("There, a card that “has no home” can never be moved again, nor banked.")
        )
    if any(each.study and each.study.point is not None for each in studies):
        sentences.append(say("A move marked “forced” is the only legal one."))
        sentences.append(
            say(
                "A small diagram shows the table just before the point, with the card to move "
                "outlined."
            )
        )
    return " ".join(sentences)
