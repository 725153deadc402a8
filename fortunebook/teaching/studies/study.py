"""A study's answer and hints, as they are saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fortunebook.cards import Card
from fortunebook.games.studies.search import Solved
from fortunebook.table import Move, Moves
from fortunebook.teaching.facts import play_of
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.studies import facts, purposes, refutations, wording
from fortunebook.teaching.studies.points import Point, SpaceLent
from fortunebook.teaching.studies.purposes import Purpose
from fortunebook.teaching.studies.themes import StudyTheme

_LONGEST_TRY = 7  # moves, as `refutations.length` counts them


@dataclass(frozen=True)
class Try:
    card: Card
    moves: Moves  # from the study's position: the try, and all that its text plays on with
    text: str  # in English. Cards are tags
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # its obstacle, as JSON
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed


@dataclass(frozen=True)
class Study:
    """What a puzzle has, beyond a position and a solution, if it is a study."""

    key: Card
    theme: str | None  # a study of one's own may have none
    why: str  # the key works, in English. Cards are tags
    tries: tuple[Try, ...]  # the most tempting first
    critical_moves: tuple[int, ...] = ()  # indices into the solution, after the key
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # what `why` says, as JSON
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed


def explained(solved: Solved, theme: StudyTheme | None) -> Study:
    """`theme` is one whose test the study passes."""
    why = _why(solved, theme.test(solved) if theme else None)
    return Study(
        key=solved.key.card,
        theme=theme.name if theme else None,
        why=wording.why(solved.game, why, solved.key.card),
        tries=tuple(_try(solved, move) for move in solved.tries),
        critical_moves=solved.critical_moves,
        facts=why.to_json(),
        follows_facts=True,
    )


def _try(solved: Solved, move: Move) -> Try:
    moves, obstacle = refutations.refute(solved, move)
    text = wording.refutation(solved.game, solved.start, moves, obstacle)
    return Try(move.card, moves, text, obstacle.with_topic(), follows_facts=True)


def _why(solved: Solved, point: Point | None) -> facts.Why:
    purpose = purposes.purpose(solved)
    if purpose and _repeats(point, purpose):
        purpose = None
    tells_of_the_room = isinstance(point, SpaceLent)
    room_back = None if tells_of_the_room else purposes.room_back(solved)
    return facts.Why(purpose, room_back, point)


def _repeats(point: Point | None, purpose: Purpose) -> bool:
    return point is not None and len(purpose.cards()) > 1 and point.cards() >= purpose.cards()


def is_easy_to_explain(solved: Solved, study: Study) -> bool:
    """Whether the key has a purpose to name, and every try fails within a few moves."""
    longest = max(refutations.length(each.moves) for each in study.tries)
    return purposes.purpose(solved) is not None and longest <= _LONGEST_TRY


def hints(solved: Solved, study: Study, theme: StudyTheme | None) -> tuple[Hint, ...]:
    """A ladder: the theme, the most tempting try, and the key."""
    lure = study.tries[0].moves[0]
    trap = facts.Trap(play_of(solved.game, solved.start, lure), after_moves=0)
    return (
        _hint(solved, facts.HasTheme(theme.name if theme else None)),
        _hint(solved, trap, move=lure),
        _hint(solved, facts.Key(solved.key.card)),
    )


def _hint(solved: Solved, fact: facts.StudyHint, move: Move | None = None) -> Hint:
    return Hint(
        kind="trap" if move else "nudge",
        text=wording.hint(solved.game, solved.start, fact, move),
        topic=fact.topic,
        facts=fact.to_json(),
        move=move,
        follows_facts=True,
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
