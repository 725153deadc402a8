"""A club's score: the rule, and the blanks of a sheet that it is worked out from."""

from collections.abc import Sequence

from fortunebook.book.model import Puzzle
from fortunebook.language import say, say_in
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Role, beside, rule, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_POINTS_FOR_A_HINT = 3
_LEAST_BLANK = 1.6  # ems: room to write two figures
_NAME_SHARE = 0.75  # of the two lines for the name and the time


def in_a_paragraph(puzzles: Sequence[Puzzle]) -> str:
    return prose.run_in(say("Scoring"), " ".join(_sentences(puzzles)))


def chapter(theme: Theme, puzzles: Sequence[Puzzle]) -> Chapter:
    """The rule on a page of its own, for sheets whose rules leave no room for it."""
    heading = prose.chapter_heading(theme, "scoring", say("Scoring"))
    return flowed(theme, [heading, *prose.blocks(theme, [_sentences(puzzles)])])


def _sentences(puzzles: Sequence[Puzzle]) -> list[str]:
    """Each is printed only where the puzzles at hand have what it speaks of."""
    to_lay_out = [puzzle for puzzle in puzzles if not puzzle.study]
    sentences = [
        say(
            "The player with the most wins comes first. A tie goes to the player with the fewest "
            "points, and then to the one with the shortest total time."
        )
    ]
    if any(puzzle.study for puzzle in puzzles):
        sentences.append(
            say("To win a study, a player must write its key and be ready to show the whole win.")
        )
    if any(puzzle.twin for puzzle in puzzles):
        sentences.append(say("A twin is scored as a study of its own."))
    if any(puzzle.challenge for puzzle in puzzles):
        sentences.append(say("If a puzzle names a fortune, only a win with that fortune counts."))
    if any(puzzle.has_second_task for puzzle in puzzles):
        sentences.append(say("A second task is not scored."))
    sentences += _points_for_a_win(puzzles)
    if to_lay_out:
        sentences.append(say("A loss scores 1 point for each card that is not banked."))
    if any(puzzle.hints for puzzle in puzzles):
        sentences.append(
            say(
                "Each hint from the organizer adds {points} points, win or lose.",
                points=_POINTS_FOR_A_HINT,
            )
        )
    if to_lay_out:
        sentences.append(
            say(
                "No move may be taken back. A player may start again and count moves from zero, "
                "but the clock runs on."
            )
        )
    return sentences


def _points_for_a_win(puzzles: Sequence[Puzzle]) -> list[str]:
    with_par = [puzzle for puzzle in puzzles if puzzle.par is not None]
    if not with_par:
        return [say("A win scores 0, however many moves it takes.")]
    sentences = [say("A win scores 1 point for each move over par.")]
    if not all(puzzle.study or puzzle.has_best_par for puzzle in with_par):
        sentences.append(say("Each move under par takes 1 point off."))
    if len(with_par) < len(puzzles):
        sentences.append(say("A win scores 0 if the puzzle has no par."))
    return [*sentences, say("Moves are counted as for par.")]


def name_and_time(theme: Theme) -> Box:
    """The line at the top of a sheet."""
    name = say_in("score sheet", "Name")
    time = say_in("score sheet", "Time")
    return _blanks(theme, [name, time], shares=[_NAME_SHARE, 1 - _NAME_SHARE])


def blanks(theme: Theme, puzzle: Puzzle) -> Box:
    """What the rule needs to know of one puzzle, and then its points."""
    labels = [say_in("score sheet", "Key")] if puzzle.study else []
    if puzzle.par is not None:
        labels.append(say_in("score sheet", "Moves"))
    if not puzzle.study:
        labels.append(say_in("score sheet", "Cards left"))
    if puzzle.hints:
        labels.append(say_in("score sheet", "Hints"))
    labels.append(say_in("score sheet", "Points"))
    return _blanks(theme, labels, shares=[1 / len(labels)] * len(labels))


def _blanks(theme: Theme, names: list[str], shares: list[float]) -> Box:
    """Labels, each before a line to write on. The lines share the width that is left."""
    style = theme.style("label_bold", "small")
    gap = 0.3 * style.size
    labels = [paragraph(theme, name, style) for name in names]
    for_lines = theme.width - sum(label.width + 3 * gap for label in labels) + 2 * gap
    if for_lines * min(shares) < _LEAST_BLANK * style.size:
        raise DoesNotFit("a sheet has no room for its lines to write on")
    parts: list[Box | float] = []
    for label, share in zip(labels, shares, strict=True):
        line = stack([0.85 * label.height, rule(share * for_lines, theme.color("rule"))])
        parts += [label, gap, line, 2 * gap]
    return beside(parts[:-1]).cast(Role.ORNAMENT)
