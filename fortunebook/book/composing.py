"""Makes puzzles of studies: those that the dealer finds, and a user's own."""

from collections.abc import Iterator

from fortunebook.book.model import Puzzle
from fortunebook.book.recipes.request import Slot
from fortunebook.dealer import first_number
from fortunebook.games.ids import PuzzleId, parse_id
from fortunebook.games.studies import levels, search, shapes
from fortunebook.games.studies.search import Solved
from fortunebook.teaching.studies import refutations
from fortunebook.teaching.studies import study as teaching
from fortunebook.teaching.studies.study import Study
from fortunebook.teaching.studies.themes import StudyTheme, theme_named, themes_of

SCREENING_LIMIT = 20_000_000  # positions, for one study. The rarest kind is about one in 100,000


def composed(slot: Slot, seed: str) -> Iterator[Puzzle]:
    """The studies of a slot's stream that have its level and its theme."""
    assert slot.theme
    theme = theme_named(slot.game, slot.theme)
    shape = shapes.shape_for(slot.game, slot.level, theme.name)
    standard = levels.standard_of(slot.game, slot.level)
    numbers = shapes.numbers_of(slot.game, shape)
    first = numbers[first_number(seed, slot.name) % (len(numbers) - SCREENING_LIMIT)]
    stream = range(first, first + SCREENING_LIMIT)
    for number in search.screen(slot.game, shape, levels.demands(slot.game, shape), stream):
        solved = search.solve(*shapes.deal(slot.game, shape, number))
        if not theme.test(solved):
            continue
        wins = search.player_wins(solved, most=standard.most_wins)
        if wins > standard.most_wins:
            continue
        if refutations.cards_in_play_after(solved, solved.lure) < standard.least_lure_moves:
            continue
        study = teaching.explained(solved, theme)
        if teaching.is_easy_to_explain(solved, study):
            puzzle_id = PuzzleId(slot.game.name, slot.game.rules, number, is_study=True)
            yield _puzzle(str(puzzle_id), solved, study, theme, wins)


def own(slot: Slot) -> Puzzle:
    """Raises NotAStudy, with the cause, if the slot's position is none."""
    assert slot.deal
    solved = search.solve(slot.game, slot.deal.position)
    theme = next((theme for theme in _themes_to_try(slot) if theme.test(solved)), None)
    study = teaching.explained(solved, theme)
    return _puzzle(slot.deal.id, solved, study, theme, search.player_wins(solved))


def _themes_to_try(slot: Slot) -> list[StudyTheme]:
    """That of its ID, and then the others, the rarest first."""
    assert slot.deal
    themes = list(reversed(themes_of(slot.game)))
    if slot.deal.id:
        shape = shapes.shape_of(slot.game, parse_id(slot.deal.id).number)
        themes.insert(0, theme_named(slot.game, shape.theme))
    return themes


def _puzzle(
    puzzle_id: str | None, solved: Solved, study: Study, theme: StudyTheme | None, wins: float
) -> Puzzle:
    game = solved.game
    return Puzzle(
        number=0,  # until the puzzles are in order
        id=puzzle_id,
        game=game,
        difficulty=levels.level_of(game, solved.par),
        deal=solved.start,
        solution=solved.line,
        par=solved.par,
        fortune=game.fortune_won(game.replay(solved.start, solved.line)),
        open_stock=bool(game.face_down),
        grade=wins,
        hints=teaching.hints(solved, study, theme),
        only_moves=teaching.only_moves(solved),
        study=study,
        par_proven=True,
    )
