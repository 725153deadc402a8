"""What a book prints for a hint, a note or a study: its facts, worded now.

Each also has its text in English, for programs. That is printed only where it `follows_facts` no
more, since a user has edited it, or where it never had any.
"""

from fortunebook.games.referee import Game
from fortunebook.table import Position
from fortunebook.teaching.crux import wording as crux_wording
from fortunebook.teaching.crux.facts import Crux
from fortunebook.teaching.facts import fact_from_json
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.ladder import wording as ladder_wording
from fortunebook.teaching.notes import Note
from fortunebook.teaching.studies import wording as study_wording
from fortunebook.teaching.studies.facts import StudyHint, Why
from fortunebook.teaching.studies.study import Study, Try


def hint_text(game: Game, start: Position, hint: Hint) -> str:
    if not hint.follows_facts:
        return hint.text
    fact = fact_from_json(hint.facts, hint.topic)
    if isinstance(fact, StudyHint):
        return study_wording.hint(game, start, fact, hint.move)
    return ladder_wording.hint(game, fact)


def note_text(game: Game, note: Note) -> str:
    if not note.follows_facts:
        return note.text
    crux = fact_from_json(note.facts, Crux.topic)
    return crux_wording.note(game, note.instead, note.result, crux)


def why_text(game: Game, study: Study) -> str:
    if not study.follows_facts:
        return study.why
    return study_wording.why(game, fact_from_json(study.facts, Why.topic), study.key)


def try_text(game: Game, start: Position, attempt: Try) -> str:
    if not attempt.follows_facts:
        return attempt.text
    return study_wording.refutation(game, start, attempt.moves, fact_from_json(attempt.facts))
