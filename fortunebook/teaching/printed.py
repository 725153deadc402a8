"""What a book prints for a hint, a note or a study: its facts, worded now.

Each also has its text in English, for programs. That is printed only where it `follows_facts` no
more, since a user has edited it, or where it never had any.
"""

from collections.abc import Sequence
from typing import Any

from fortunebook.games.referee import Game
from fortunebook.table import Place, Position
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux import wording as crux_wording
from fortunebook.teaching.crux.facts import Crux
from fortunebook.teaching.facts import Fact, fact_from_json
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.ladder import wording as ladder_wording
from fortunebook.teaching.ladder.facts import CardsThatWait, Emptying
from fortunebook.teaching.notes import Note
from fortunebook.teaching.risks import wording as risk_wording
from fortunebook.teaching.risks.facts import Risk
from fortunebook.teaching.studies import wording as study_wording
from fortunebook.teaching.studies.facts import StudyHint, Why
from fortunebook.teaching.studies.refutations import Barrier, Blocked, Immovable
from fortunebook.teaching.studies.study import Study, Try


def fact_of(worded: Hint | Note | Study | Try, topic: str | None = None) -> Fact | None:
    """The fact behind a text of ours. None if the text is edited, or the fact is no longer told."""
    if not worded.follows_facts:
        return None
    try:
        return fact_from_json(worded.facts, topic)
    except KeyError:
        return None


def hint_text(game: Game, hint: Hint) -> str:
    fact: Any = fact_of(hint, hint.topic)
    if fact is None:
        return hint.text
    if isinstance(fact, StudyHint):
        return study_wording.hint(game, fact)
    return ladder_wording.hint(game, fact)


def place_to_empty(hints: Sequence[Hint]) -> Place | None:
    """The place that these hints aim to empty first."""
    facts = (fact_of(hint, hint.topic) for hint in hints)
    return next((fact.place for fact in facts if isinstance(fact, Emptying | CardsThatWait)), None)


def note_text(answer: Answer, note: Note) -> str:
    if note.result == "risky":
        risk = fact_of(note, Risk.topic)
        if not isinstance(risk, Risk):
            return note.text
        return risk_wording.note(answer.game, answer.step_of(note.at), note.instead, risk)
    crux = fact_of(note, Crux.topic)
    if not isinstance(crux, Crux):
        return note.text
    return crux_wording.note(answer, note.at, note.instead, note.result, crux)


def why_text(game: Game, study: Study) -> str:
    why = fact_of(study)
    return study_wording.why(game, why) if isinstance(why, Why) else study.why


def try_text(game: Game, start: Position, attempt: Try) -> str:
    if barrier := barrier_of(attempt):
        return study_wording.refutation(game, start, attempt.moves, barrier)
    return attempt.text


def texts_of_tries(game: Game, start: Position, tries: Sequence[Try]) -> list[str]:
    """A barrier is told once. The other tries that meet it share the next text."""
    alike: dict[object, list[Try]] = {}
    for attempt in tries:
        barrier = barrier_of(attempt)
        is_shared = isinstance(barrier, Immovable | Blocked)
        alike.setdefault(barrier if is_shared else attempt.card, []).append(attempt)
    texts = []
    for first, *others in alike.values():
        texts.append(try_text(game, start, first))
        if others:
            first_moves = tuple(each.moves[0] for each in others)
            texts.append(study_wording.fail_alike(game, start, first_moves))
    return texts


def barrier_of(attempt: Try) -> Barrier | None:
    barrier = fact_of(attempt)
    return barrier if isinstance(barrier, Barrier) else None
