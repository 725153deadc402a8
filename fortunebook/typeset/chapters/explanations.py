"""What a guide or a sheet says of the levels, the IDs, the hints and the answers.

Each sentence is printed only where the puzzles at hand have what it speaks of.
"""

from collections.abc import Sequence

from fortunebook.book.model import Book, Puzzle
from fortunebook.english import listed, plural
from fortunebook.games import bank_to
from fortunebook.games.notation import Step, Verb
from fortunebook.lexicon.answer_words import BANK, CRUX, LAST, THE_REST
from fortunebook.teaching.ladder.facts import TOPICS, EarlySpaces, FirstSpace, Timetable
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.steps import has_checkpoint

_MOST_HINTS = 3
_ONLY_MOVE = "A *!* marks the only move that does not lose."
_CRUX = (
    f"A bar marks a *{CRUX.lower()}*: a step on which the game turns. The right card to move is "
    "underlined, and a note tells what goes wrong with a move that tempts you instead."
)
_IN_A_STUDY = (
    "In a study, a *!* marks the one card to move: a move of any other loses, unless it can be "
    "taken straight back. After a try, “play on” shows how the attempt might go, and every other "
    "way loses as well. A card that “has no home” can never be moved again, nor banked."
)


# Levels and IDs


def why_level_is_rough(puzzle: Puzzle) -> str | None:
    """The kind of puzzle that it is, unless the levels were validated on its kind."""
    if puzzle.is_position:
        return "a position"
    if puzzle.challenge:
        return "a puzzle with a fortune to play for"
    if puzzle.id is None:
        return "a deal that was shuffled elsewhere"
    return None


def levels(book: Book) -> str:
    sentences = [
        "*Levels*, and any odds given for them, come from simulated players: computer programs "
        "that play a puzzle many times and make mistakes. Your own sense of it may differ."
    ]
    return " ".join(sentences + _rough_levels(book))


def _rough_levels(book: Book) -> list[str]:
    kinds = dict.fromkeys(filter(None, map(why_level_is_rough, book.puzzles)))
    if not kinds:
        return []
    return [f"The level is only a rough guide for {listed(kinds, 'or')}."]


def ids(book: Book) -> list[str]:
    """A paragraph, if the book has IDs. The commands that take them are left to the colophon."""
    first_id = next((puzzle.id for puzzle in book.puzzles if puzzle.id), None)
    if first_id is None:
        return []
    sentences = [
        f"*An ID*, such as {first_id}, names a deal and its rules, and is the same in any book. "
        "You do not need it to play."
    ]
    if not all(puzzle.id for puzzle in book.puzzles):
        sentences.append("Only a puzzle that our program dealt has one.")
    if book.matter.colophon:
        sentences.append("The colophon says what a computer can do with it.")
    return [" ".join(sentences)]


def for_sheets(book: Book) -> str:
    """The promise, the levels and the IDs in a few words."""
    sentences = [
        plural(len(book.puzzles), "The puzzle can be won.", "Every puzzle can be won."),
        "*Levels* come from simulated players.",
        *_rough_levels(book),
    ]
    if any(puzzle.id for puzzle in book.puzzles):
        sentences.append("An *ID* names a deal; you do not need it to play.")
    return " ".join(sentences)


# Hints


def hints(theme: Theme, book: Book) -> str:
    count = len(book.puzzles)
    if not any(puzzle.hints for puzzle in book.puzzles):
        return "This book has no hints."
    sentences = _kinds_of_hints(book, puzzle=plural(count, "The puzzle", "Each puzzle"))
    topics = {hint.topic for puzzle in book.puzzles for hint in puzzle.hints}
    sentences += words_in_hints(book)
    if not theme.answers and not topics <= TOPICS:  # an older book's hints may speak of it
        sentences.append(
            "Where a hint speaks of “the answer”, it means the win that our program found, which "
            "this book does not print."
        )
    return " ".join(sentences)


def words_in_hints(book: Book) -> list[str]:
    """Sentences on those that a player could not guess."""
    topics = {hint.topic for puzzle in book.puzzles for hint in puzzle.hints}
    sentences = []
    if topics & {FirstSpace.topic, EarlySpaces.topic}:
        sentences.append("A *space* is an empty pile.")
    if FirstSpace.topic in topics:
        sentences.append(
            "A hint on your first space, or on needing none, shows an easy win, which may miss par."
        )
    if Timetable.topic in topics:
        sentences.append(
            "Where a hint goes by the size of the stock, count it just before the move. Then bank "
            "the card or build it, whichever you can."
        )
    return sentences


def _kinds_of_hints(book: Book, puzzle: str) -> list[str]:
    counts = {len(each.hints) for each in book.puzzles}
    if counts == {1}:
        return [f"{puzzle} has one hint. Its page says where to find it."]
    if max(counts) == 1:
        return ["A puzzle may have one hint. Its page says where to find it."]
    if counts == {_MOST_HINTS}:
        how_many = f"{puzzle} has three hints."
    else:
        how_many = "A puzzle has up to three hints."
    return [
        how_many,
        "They are in separate lists: take them in order, and only as many as you need.",
        "Each adds to those before it. They lead toward one win, and there may be others.",
        "The puzzle's page says where to find them.",
    ]


# Answers


def answers(theme: Theme, puzzles: Sequence[Puzzle]) -> list[str]:
    """Notes on what a book's answers have besides their steps."""
    printed = [printed_steps.of_answer(puzzle) for puzzle in puzzles]
    notes = [
        "An answer falls into lettered phases, and each heading says what its steps achieve. Try "
        "reading only the headings, and finding the moves yourself.",
        *_ending([step for answer in printed for step in answer]),
    ]
    if any(puzzle.only_moves for puzzle in puzzles):
        notes.append(_ONLY_MOVE)
    if any(puzzle.notes for puzzle in puzzles):
        notes.append(_CRUX)
    if any(has_checkpoint(theme, step, len(answer)) for answer in printed for step in answer):
        notes.append(
            f"In a long answer, a box gives the number of each {theme.game.tableau_word} with its "
            "uncovered card (a dash if it is empty), and how far you have banked. If your table "
            "differs, you slipped before it."
        )
    return notes


def legend(puzzles: Sequence[Puzzle]) -> str:
    """How to read the answers on sheets, which have no guide.

    People copy it with the steps, so no line of it may read as a move.
    """
    printed = [step for puzzle in puzzles for step in printed_steps.of_answer(puzzle)]
    sentences = [
        "A step gives the card, where it is, and where it goes; several cards move one at a time, "
        "in the order printed."
    ]
    if with_runs := {each.game.title for each in puzzles if _moves_a_run_as_one(each)}:
        is_true_of_all = all(each.game.title in with_runs for each in puzzles)
        opening = "If" if is_true_of_all else f"In {listed(sorted(with_runs))}, if"
        sentences.append(f"{opening} the card named has others on it, the whole run moves.")
    sentences.append("Bank only where a step says so; parentheses tell where the cards lie.")
    sentences += _banking_to(printed) + _ending(printed)
    if any(puzzle.only_moves for puzzle in puzzles if not puzzle.study):
        sentences.append(_ONLY_MOVE)
    if any(puzzle.notes for puzzle in puzzles):
        sentences.append(_CRUX)
    if any(puzzle.study for puzzle in puzzles):
        sentences.append(_IN_A_STUDY)
    return " ".join(sentences)


def _banking_to(printed: Sequence[Step]) -> list[str]:
    found = [action for step in printed for action in step.actions if action.verb == Verb.BANK_TO]
    if not found:
        return []
    if any(action.last for action in found):
        return [bank_to.IN_WORDS, bank_to.LAST_IN_WORDS]
    return [bank_to.IN_WORDS]


def _moves_a_run_as_one(puzzle: Puzzle) -> bool:
    played = puzzle.deal.through(puzzle.solution)
    return any(len(position.carried(move)) > 1 for position, move in played)


def _ending(printed: Sequence[Step]) -> list[str]:
    endings = [action for step in printed for action in step.actions if action.verb == Verb.FINISH]
    if not endings:
        return []
    meaning = f"“{BANK} {THE_REST}” means that all cards left can be banked with no other moves."
    if any(ending.cards for ending in endings):
        return [f"{meaning} Hold back the card that goes “{LAST}”."]
    return [meaning]
