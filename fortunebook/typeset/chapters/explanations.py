"""What a guide or a sheet says of the levels, the IDs, the hints and the answers.

Each sentence is printed only where the puzzles at hand have what it speaks of.
"""

from collections.abc import Sequence

from fortunebook.book.model import Book, Puzzle
from fortunebook.games.answers import bank_to
from fortunebook.games.answers.notation import Step, Verb
from fortunebook.language import listed, message, say, say_plural
from fortunebook.teaching.ladder.facts import FirstSpace, SpacesUntil
from fortunebook.typeset.chapters import levels, printed_steps
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.steps import has_checkpoint

_MOST_HINTS = 3
_ONLY_MOVE = message("A *!* marks the only move that does not lose.")
_CRUX = message(
    "A bar marks a *crux*: a step on which the game turns. The right card to move is underlined, "
    "and a note tells what goes wrong with a move that tempts you instead."
)

# Levels and IDs


def levels_and_odds(book: Book) -> str:
    origin = say(
        "*Levels*, and any odds given for them, come from simulated players: computer programs "
        "that play a puzzle many times and make mistakes. Your own sense of it may differ."
    )
    return " ".join([origin, *levels.caveats(book.puzzles)])


def ids(book: Book) -> list[str]:
    """A paragraph, if the book has IDs. The commands that take them are left to the colophon."""
    first_id = next((puzzle.id for puzzle in book.puzzles if puzzle.id), None)
    if first_id is None:
        return []
    sentences = [
        say(
            "*An ID*, such as {id}, names a deal and its rules, and is the same in any book. You "
            "do not need it to play.",
            id=first_id,
        )
    ]
    if not all(puzzle.id for puzzle in book.puzzles):
        sentences.append(say("Only a puzzle that our program dealt has an ID."))
    if book.matter.colophon:
        sentences.append(say("The colophon says what a computer can do with an ID."))
    return [" ".join(sentences)]


def for_sheets(book: Book) -> str:
    """The promise, the levels and the IDs in a few words."""
    sentences = [
        say_plural("The puzzle can be won.", "Every puzzle can be won.", len(book.puzzles)),
        say("*Levels* come from simulated players."),
        *levels.caveats(book.puzzles),
    ]
    if any(puzzle.id for puzzle in book.puzzles):
        sentences.append(say("An *ID* names a deal; you do not need it to play."))
    return " ".join(sentences)


# Hints


def hints(theme: Theme, book: Book) -> str:
    if not any(puzzle.hints for puzzle in book.puzzles):
        return say("This book has no hints.")
    sentences = _how_many_hints(book.puzzles) + words_in_hints(book)
    texts = " ".join(hint.text for puzzle in book.puzzles for hint in puzzle.hints)
    if not theme.answers and "the answer" in texts.lower():  # as an older book saved it
        sentences.append(
            say(
                "Where a hint speaks of “the answer”, it means the win that our program found, "
                "which this book does not print."
            )
        )
    return " ".join(sentences)


def words_in_hints(book: Book) -> list[str]:
    """Sentences on those that a player could not guess."""
    topics = {hint.topic for puzzle in book.puzzles for hint in puzzle.hints}
    sentences = []
    if topics & {FirstSpace.topic, SpacesUntil.topic}:
        sentences.append(say("A *space* is an empty pile."))
    if FirstSpace.topic in topics:
        sentences.append(
            say(
                "A hint on your first space, or on needing none, shows an easy win, which may miss "
                "par."
            )
        )
    return sentences


def _how_many_hints(puzzles: Sequence[Puzzle]) -> list[str]:
    counts = {len(each.hints) for each in puzzles}
    if max(counts) == 1:
        if counts == {1}:
            one = say_plural("The puzzle has one hint.", "Each puzzle has one hint.", len(puzzles))
        else:
            one = say("A puzzle may have one hint.")
        # Translators: the puzzle's page says where to find its hint.
        return [one, say("Its page says where to find it.")]
    if counts == {_MOST_HINTS}:
        several = say_plural(
            "The puzzle has three hints.", "Each puzzle has three hints.", len(puzzles)
        )
    else:
        several = say("A puzzle has up to three hints.")
    how_to_take_them = say(
        "The hints are in separate lists: take them in order, and only as many as you need. Each "
        "adds to those before it. They lead toward one win, and there may be others. The puzzle's "
        "page says where to find them."
    )
    return [several, how_to_take_them]


# Answers


def answers(theme: Theme, puzzles: Sequence[Puzzle]) -> list[str]:
    """Notes on what a book's answers have besides their steps."""
    printed = [printed_steps.of_answer(puzzle) for puzzle in puzzles]
    notes = [
        say(
            "An answer falls into lettered phases, and each heading says what its steps achieve. "
            "Try reading only the headings, and finding the moves yourself."
        ),
        *_ending([step for answer in printed for step in answer]),
    ]
    if any(puzzle.only_moves for puzzle in puzzles):
        notes.append(say(_ONLY_MOVE))
    if any(puzzle.notes for puzzle in puzzles):
        notes.append(say(_CRUX))
    if any(has_checkpoint(theme, step, len(answer)) for answer in printed for step in answer):
        notes.append(
            # Translators: {pile} is "column" or "pile".
            say(
                "In a long answer, a box gives the number of each {pile} with its uncovered card "
                "(a dash if it is empty), and how far you have banked. If your table differs, you "
                "slipped before it.",
                pile=say(theme.game.tableau_word),
            )
        )
    return notes


def legend(puzzles: Sequence[Puzzle]) -> str:
    """How to read the answers on sheets, which have no guide.

    People copy it with the steps, so no line of it may read as a move.
    """
    puzzles = [*puzzles, *(puzzle.twin.puzzle for puzzle in puzzles if puzzle.twin)]
    printed = [step for puzzle in puzzles for step in printed_steps.of_answer(puzzle)]
    sentences = [
        say(
            "A step gives the card, where it is, and where it goes; several cards move one at a "
            "time, in the order printed."
        ),
        *_runs(puzzles),
        say("Bank only where a step says so; parentheses tell where the cards lie."),
        *_banking_to(printed),
        *_ending(printed),
    ]
    if any(puzzle.only_moves for puzzle in puzzles if not puzzle.study):
        sentences.append(say(_ONLY_MOVE))
    if any(puzzle.notes for puzzle in puzzles):
        sentences.append(say(_CRUX))
    if any(puzzle.study for puzzle in puzzles):
        sentences += _in_studies([puzzle for puzzle in puzzles if puzzle.study])
    return " ".join(sentences)


def _in_studies(puzzles: Sequence[Puzzle]) -> list[str]:
    tries = " ".join(attempt.text for each in puzzles if each.study for attempt in each.study.tries)
    sentences = [
        say(
            "In a study, a *!* marks the one card to move: a move of any other loses, unless it "
            "can be taken straight back."
        ),
        # Translators: the words in quotes, here and in the next two, are those of an answer.
        say(
            "After a try, “play on” shows how the attempt might go, and every other way loses as "
            "well."
        ),
    ]
    if "has no home" in tries:  # as an older book saved it
        sentences.append(
            say("There, a card that “has no home” can never be moved again, nor banked.")
        )
    if any(each.study and each.study.point is not None for each in puzzles):
        sentences.append(say("A move is “forced” if no other is legal."))
        sentences.append(
            say(
                "A small diagram shows the cards that are left just before the point, with a heavy "
                "outline on the one to move."
            )
        )
    return sentences


def _banking_to(printed: Sequence[Step]) -> list[str]:
    found = [action for step in printed for action in step.actions if action.verb == Verb.BANK_TO]
    if not found:
        return []
    if any(action.last for action in found):
        return [say(bank_to.IN_WORDS), say(bank_to.LAST_IN_WORDS)]
    return [say(bank_to.IN_WORDS)]


def _runs(puzzles: Sequence[Puzzle]) -> list[str]:
    games = {}
    for puzzle in puzzles:
        played = puzzle.deal.through(puzzle.solution)
        if any(len(position.carried(move)) > 1 for position, move in played):
            games[puzzle.game.name] = puzzle.game
    if not games:
        return []
    if all(each.game.name in games for each in puzzles):
        return [say("If the card named has others on it, the whole run moves.")]
    titles = listed(game.printed_title for game in games.values())
    return [
        say("In {games}, if the card named has others on it, the whole run moves.", games=titles)
    ]


def _ending(printed: Sequence[Step]) -> list[str]:
    endings = [action for step in printed for action in step.actions if action.verb == Verb.FINISH]
    if not endings:
        return []
    # Translators: the words in quotes, here and in the next message, are those of a step.
    meaning = say("“bank the rest” means that all cards left can be banked with no other moves.")
    if any(ending.cards for ending in endings):
        return [" ".join([meaning, say("Hold back the card that goes “last”.")])]
    return [meaning]
