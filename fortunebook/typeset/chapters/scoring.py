"""A club's score: the rule, and the blanks of a sheet that it is worked out from."""

from collections.abc import Sequence

from fortunebook.book.model import Puzzle
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Role, beside, rule, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_POINTS_FOR_A_HINT = 3
_LEAST_BLANK = 1.6  # ems: room to write two figures
_NAME_SHARE = 0.75  # of the two lines for the name and the time


def in_a_paragraph(puzzles: Sequence[Puzzle]) -> str:
    return " ".join(["*Scoring.*", *_sentences(puzzles)])


def chapter(theme: Theme, puzzles: Sequence[Puzzle]) -> Chapter:
    """The rule on a page of its own, for sheets whose rules leave no room for it."""
    heading = prose.chapter_heading(theme, "scoring", "Scoring")
    return flowed(theme, [heading, *prose.blocks(theme, [_sentences(puzzles)])])


def _sentences(puzzles: Sequence[Puzzle]) -> list[str]:
    """Each is printed only where the puzzles at hand have what it speaks of."""
    to_lay_out = [puzzle for puzzle in puzzles if not puzzle.study]
    sentences = ["Rank by most wins; break a tie by fewest points, then by least time in all."]
    if any(puzzle.study for puzzle in puzzles):
        sentences.append("To win a study, write its key and be ready to show the whole win.")
    if any(puzzle.challenge for puzzle in puzzles):
        sentences.append("Where there is a goal, no other fortune is a win.")
    sentences.append(_points_for_a_win(puzzles))
    if to_lay_out:
        sentences.append("A puzzle not won scores 1 for each card left unbanked.")
    if any(puzzle.hints for puzzle in puzzles):
        sentences.append(f"Each hint from the organizer adds {_POINTS_FOR_A_HINT}, win or lose.")
    if to_lay_out:
        sentences.append("Take no move back. You may start again, but the clock runs on.")
    return sentences


def _points_for_a_win(puzzles: Sequence[Puzzle]) -> str:
    with_par = [puzzle for puzzle in puzzles if puzzle.par is not None]
    if not with_par:
        return "A win scores 0, however many moves it takes."
    against_par = "A win scores its moves minus par, counting only the moves that par counts"
    if len(with_par) < len(puzzles):
        return f"{against_par}; with no par, it scores 0."
    return f"{against_par}."


def name_and_time(theme: Theme) -> Box:
    """The line at the top of a sheet."""
    return _blanks(theme, {"Name": _NAME_SHARE, "Time": 1 - _NAME_SHARE})


def blanks(theme: Theme, puzzle: Puzzle) -> Box:
    """What the rule needs to know of one puzzle, and then its points."""
    labels = ["Key"] if puzzle.study else []
    if puzzle.par is not None:
        labels.append("Moves")
    if not puzzle.study:
        labels.append("Cards left")
    if puzzle.hints:
        labels.append("Hints")
    labels.append("Points")
    return _blanks(theme, dict.fromkeys(labels, 1 / len(labels)))


def _blanks(theme: Theme, shares: dict[str, float]) -> Box:
    """Labels, each before a line to write on. The lines share the width that is left."""
    style = theme.style("label", "small")
    gap = 0.3 * style.size
    labels = [paragraph(theme, f"*{label}*", style) for label in shares]
    for_lines = theme.width - sum(label.width + 3 * gap for label in labels) + 2 * gap
    if for_lines * min(shares.values()) < _LEAST_BLANK * style.size:
        raise DoesNotFit("a sheet has no room for its lines to write on")
    parts: list[Box | float] = []
    for label, share in zip(labels, shares.values(), strict=True):
        line = stack([0.85 * label.height, rule(share * for_lines, theme.color("rule"))])
        parts += [label, gap, line, 2 * gap]
    return beside(parts[:-1]).cast(Role.ORNAMENT)
