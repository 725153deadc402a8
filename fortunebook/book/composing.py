"""Makes puzzles of studies: those that the composer finds, and a user's own."""

from collections.abc import Iterator
from dataclasses import replace

from fortunebook.book.model import Puzzle, Twin
from fortunebook.book.recipes.slots import Slot
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.games.ids import study_id
from fortunebook.games.referee import Game
from fortunebook.games.studies import search, standards
from fortunebook.games.studies.composer import Composer, Draft
from fortunebook.games.studies.definition import variants_of
from fortunebook.games.studies.search import Solved
from fortunebook.table import Position
from fortunebook.teaching.studies import refutations
from fortunebook.teaching.studies import study as teaching
from fortunebook.teaching.studies.facts import Why
from fortunebook.teaching.studies.refutations import NoFurther, Refutation
from fortunebook.teaching.studies.themes import StudyTheme, theme_named, themes_of

MOST_ATTEMPTS = 500  # for one study. The rarest kinds take about ten
_PASSED_OVER_FOR_A_TWIN = 4  # studies that have none. Then the slot does without


def composed(slot: Slot, seed: str) -> Iterator[Puzzle]:
    """The studies of a slot's stream: one at most from each attempt, so that no two are near.

    Where the cells are a choice that was not made, the stream makes it.
    """
    assert slot.theme
    theme = theme_named(slot.game, slot.theme)
    kind = slot.purpose or slot.level
    motifs = [each.motif for each in themes_of(slot.game)]
    stream = first_number(seed, slot.name)
    seeds = SplitMix64(stream)
    games = [slot.game] if slot.game.has_other_cells else variants_of(slot.game)
    game = games[stream % len(games)]
    with_no_twin = 0
    for _ in range(MOST_ATTEMPTS):
        composer = Composer(
            game, kind, theme.motif, motifs, slot.key_builds, seed=seeds.below(2**32)
        )
        puzzle = _best_of(composer, theme, slot.has_twin)
        if puzzle is None:
            continue
        if slot.has_twin and not puzzle.twin and with_no_twin < _PASSED_OVER_FOR_A_TWIN:
            with_no_twin += 1
        else:
            yield puzzle


def _best_of(composer: Composer, theme: StudyTheme, with_twin: bool) -> Puzzle | None:
    """If a twin is wanted, a lesser study that has one comes before a better that has none."""
    best = None
    for draft in composer.drafts():
        puzzle = _if_easy_to_tell(composer.game, draft.position, theme)
        if puzzle is None:
            continue
        if not with_twin:
            return puzzle
        if twin := _twin(composer, draft):
            return replace(puzzle, twin=twin)
        best = best or puzzle
    return best


def _twin(composer: Composer, draft: Draft) -> Twin | None:
    """It has a point of any theme."""
    themes = {each.motif: each for each in themes_of(composer.game)}
    for swap in composer.swaps(draft, list(themes)):
        if twin := _if_easy_to_tell(composer.game, swap.position, themes[swap.motif]):
            return Twin(swap.cards, twin)
    return None


def _if_easy_to_tell(game: Game, position: Position, theme: StudyTheme) -> Puzzle | None:
    """None unless its point has a purpose to name, and each try a barrier that soon shows."""
    solved = search.solve(game, position, [theme.motif])
    why = teaching.idea(solved, theme)
    if why is None:
        return None
    refuted = []
    for each in refutations.refute(solved):
        if isinstance(each.barrier, NoFurther):
            return None
        refuted.append(each)
    return _puzzle(str(study_id(game, position)), solved, why, refuted)


def own(slot: Slot) -> Puzzle:
    """Raises NotAStudy, with the cause, if the slot's position is none."""
    assert slot.deal
    themes = themes_of(slot.game)
    solved = search.solve(slot.game, slot.deal.position, [theme.motif for theme in themes])
    ideas = (teaching.idea(solved, theme) for theme in reversed(themes))  # the rarer ones first
    why = next(filter(None, ideas), None) or teaching.without_a_point(solved)
    return _puzzle(slot.deal.id, solved, why, list(refutations.refute(solved)))


def _puzzle(puzzle_id: str | None, solved: Solved, why: Why, refuted: list[Refutation]) -> Puzzle:
    game = solved.game
    wins = search.player_wins(solved)
    return Puzzle(
        number=0,  # until the puzzles are in order
        id=puzzle_id,
        game=game,
        difficulty=standards.level_of(wins),
        deal=solved.start,
        solution=solved.line,
        par=solved.par,
        fortune=game.fortune_won(game.replay(solved.start, solved.line)),
        open_stock=bool(game.face_down),
        grade=wins,
        hints=teaching.hints(solved, why, lure=refuted[0]),
        only_moves=teaching.only_moves(solved),
        study=teaching.explained(solved, why, refuted),
        par_proven=True,
    )
