"""A study's answer and hints, as they are saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fortunebook.cards import Card
from fortunebook.games.studies.search import Solved
from fortunebook.table import Moves
from fortunebook.teaching.facts import Build, Park, host_of, play_of
from fortunebook.teaching.hints import Hint, nudge
from fortunebook.teaching.studies import facts, purposes, wording
from fortunebook.teaching.studies.refutations import Immovable, Refutation
from fortunebook.teaching.studies.themes import StudyTheme, theme_named


@dataclass(frozen=True)
class Try:
    card: Card
    moves: Moves  # from the study's position: the try, and all that its text plays on with
    text: str  # in English. Cards are tags
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # its barrier, as JSON
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed


@dataclass(frozen=True)
class Study:
    """What a puzzle has, beyond a position and a solution, if it is a study."""

    key: Card
    theme: str | None  # a study of one's own may have none
    why: str  # the point and what it is for, in English. Cards are tags
    tries: tuple[Try, ...]  # the most tempting first
    critical_moves: tuple[int, ...] = ()  # indices into the solution, after the key
    point: int | None = None  # an index into the solution. A study of one's own may have none
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # what `why` says, as JSON
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed


def idea(solved: Solved, theme: StudyTheme) -> facts.Why | None:
    """The study's point of this theme, and its purpose. None if it has none that can be named."""
    if theme.motif not in solved.points:
        return None
    at, concerned = solved.points[theme.motif]
    purpose = theme.purpose(solved, at, concerned)
    if purpose is None:
        return None
    position, move = list(solved.played())[at]
    host = host_of(position, move)
    if at == 0 and host and purpose == purposes.IsHome(host, move.card):
        purpose = purposes.of_the_key(solved) or purpose
    point = facts.Point(theme.name, move.card, host, concerned, position.place_of(concerned))
    is_of_its_card = theme.purpose is purposes.of_the_move
    sequel = _sequel(solved, at) if host and is_of_its_card else None
    return facts.Why(point, purpose, sequel, _other_key_move(solved))


def without_a_point(solved: Solved) -> facts.Why:
    return facts.Why(None, purposes.of_the_move(solved, 0), None, _other_key_move(solved))


def _sequel(solved: Solved, at: int) -> facts.Sequel | None:
    card = solved.line[at].card
    for position, move in list(solved.played())[at + 1 :]:
        if card in position.carried(move):
            play = play_of(solved.game, position, move)
            return facts.Sequel(card, play) if isinstance(play, Build | Park) else None
    return None


def _other_key_move(solved: Solved) -> Build | Park | None:
    if solved.other_first_move is None:
        return None
    play = play_of(solved.game, solved.start, solved.other_first_move)
    return play if isinstance(play, Build | Park) else None


def explained(solved: Solved, why: facts.Why, refuted: list[Refutation]) -> Study:
    game = solved.game
    theme = theme_named(game, why.point.theme) if why.point else None
    return Study(
        key=solved.key.card,
        theme=theme.name if theme else None,
        why=wording.why(game, why),
        tries=tuple(_try(solved, each) for each in refuted),
        critical_moves=solved.critical_moves,
        point=solved.points[theme.motif].at if theme else None,
        facts=why.with_topic(),
        follows_facts=True,
    )


def _try(solved: Solved, refuted: Refutation) -> Try:
    moves, barrier = refuted
    text = wording.refutation(solved.game, solved.start, moves, barrier)
    return Try(moves[0].card, moves, text, barrier.with_topic(), follows_facts=True)


def _problem(solved: Solved, lure: Refutation) -> facts.Problem:
    barrier, start = lure.barrier, solved.start
    if not isinstance(barrier, Immovable):
        return facts.Problem(barrier, is_there_already=True, would_tell_the_key=False)
    return facts.Problem(
        barrier,
        is_there_already=start.place_of(barrier.card) == start.place_of(barrier.wanted),
        would_tell_the_key=barrier.card == solved.key.card,
    )


def hints(solved: Solved, why: facts.Why, lure: Refutation) -> tuple[Hint, ...]:
    """A ladder: what stops the most tempting try, a question that leads to the point, the key."""
    rungs = [_problem(solved, lure), why.point, facts.Key(solved.key.card)]
    return tuple(nudge(fact, wording.hint(solved.game, fact)) for fact in rungs if fact)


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
