"""Gives today's facts to a note that a released book saved with proofs, but with no cause."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from fortunebook.cards import CARDS
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux.causes import Fork
from fortunebook.teaching.crux.facts import NoHost, NoSpace, Proof, Stuck, WrongFortune
from fortunebook.teaching.facts import fact_from_json
from fortunebook.teaching.notes import Note


def renewed(answer: Answer, note: Note) -> Note:
    """Any other note, and one that a user has edited, is returned as it is."""
    if not (note.follows_facts and note.facts and "way_out" in note.facts):
        return note
    proofs = _proofs(note.facts["reasons"])
    crux = Fork(answer, note.at, note.instead, note.result, proofs).crux()
    return replace(note, facts=crux.to_json())


def _proofs(reasons: Iterable[Mapping[str, Any]]) -> set[Proof]:
    found: set[Proof] = set()
    for reason in reasons:
        if reason["topic"] in (Stuck.topic, NoSpace.topic, WrongFortune.topic):
            found.add(fact_from_json(reason))
        elif reason["topic"] == "no home":
            found.add(NoHost(CARDS[reason["card"]]))
    return found
