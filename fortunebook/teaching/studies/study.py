"""A study's answer and hints, as they are saved. A book prints their texts as they stand."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.games.studies.search import Solved
from fortunebook.table import Moves
from fortunebook.teaching.facts import Fact, Play, play_of
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.studies import purposes, refutations, wording
from fortunebook.teaching.studies.points import Point, SpaceLent
from fortunebook.teaching.studies.purposes import Purpose
from fortunebook.teaching.studies.themes import StudyTheme

_LONGEST_TRY = 7  # moves, as `refutations.length` counts them


@dataclass(frozen=True)
class Trap(Fact):
    topic = "trap"
    play: Play
    after_moves: int  # of the solution, which the book shows with the hint


@dataclass(frozen=True)
class Try:
    card: Card
    moves: Moves  # from the study's position: the try, and all that its text plays on with
    text: str  # cards are tags


@dataclass(frozen=True)
class Study:
    """What a puzzle has, beyond a position and a solution, if it is a study."""

    key: Card
    theme: str | None  # a study of one's own may have none
    why: str  # the key works. Cards are tags
    tries: tuple[Try, ...]  # the most tempting first
    critical_moves: tuple[int, ...] = ()  # indices into the solution, after the key


def explained(solved: Solved, theme: StudyTheme | None) -> Study:
    """`theme` is one whose test the study passes."""
    tries = []
    for move in solved.tries:
        refuted = refutations.refute(solved, move)
        text = wording.refutation(solved.game, solved.start, refuted)
        tries.append(Try(move.card, refuted.moves, text))
    return Study(
        key=solved.key.card,
        theme=theme.name if theme else None,
        why=_why(solved, theme.test(solved) if theme else None),
        tries=tuple(tries),
        critical_moves=solved.critical_moves,
    )


def _why(solved: Solved, point: Point | None) -> str:
    game = solved.game
    said = []
    purpose = purposes.purpose(solved)
    if purpose and not _repeats(point, purpose):
        said.append(wording.purpose(game, purpose, solved.key))
    room = purposes.room_back(solved)
    if room and not isinstance(point, SpaceLent):  # that point says how the room comes back
        said.append(wording.room_back(game, room))
    if point:
        said.append(wording.point(game, point))
    return " ".join(said)


def _repeats(point: Point | None, purpose: Purpose) -> bool:
    return point is not None and len(purpose.cards()) > 1 and point.cards() >= purpose.cards()


def is_easy_to_explain(solved: Solved, study: Study) -> bool:
    """Whether the key has a purpose to name, and every try fails within a few moves."""
    longest = max(refutations.length(each.moves) for each in study.tries)
    return purposes.purpose(solved) is not None and longest <= _LONGEST_TRY


def hints(solved: Solved, study: Study, theme: StudyTheme | None) -> tuple[Hint, ...]:
    """A ladder: the theme, the most tempting try, and the key."""
    game = solved.game
    if theme:
        first = Hint("nudge", f"{theme.title}.", topic="theme", facts={"name": theme.name})
    else:
        first = Hint("nudge", "It has none of the usual themes.", topic="theme")
    lure = study.tries[0].moves[0]
    trap = Trap(play_of(game, solved.start, lure), after_moves=0)
    key = solved.key.card
    return (
        first,
        Hint(
            "trap",
            f"{wording.opening(game, solved.start, lure)} first? That loses.",
            topic=trap.topic,
            facts=trap.to_json(),
            move=lure,
        ),
        Hint("nudge", f"The key is {key.tag}.", topic="key", facts={"card": str(key)}),
    )


def only_moves(solved: Solved) -> tuple[int, ...]:
    """The key and those critical moves to which every other move loses, with no exception."""
    game = solved.game
    found = []
    for at, (position, move) in enumerate(solved.played()):
        if at == 0 or at in solved.critical_moves:
            others = [other for other in game.legal_moves(position) if other != move]
            has_another_way = any(other.card == move.card for other in others)
            can_wait = any(game.can_be_undone(position, other) for other in others)
            if not has_another_way and not can_wait:
                found.append(at)
    return tuple(found)
