"""A hint, as a book holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from fortunebook.table import Move
from fortunebook.teaching.facts import Fact


@dataclass(frozen=True)
class Hint:
    kind: Literal["nudge", "trap", "opening"]
    text: str  # in English. Cards are tags
    moves: int = 0  # so many moves of the solution are shown, but for those of an earlier opening
    topic: str | None = None  # of its fact
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # the rest of that, as JSON
    move: Move | None = None  # of a trap: the one that loses after those moves
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed


def nudge(fact: Fact, text: str) -> Hint:
    """The hint that tells a fact in our own words."""
    return Hint("nudge", text, topic=fact.topic, facts=fact.to_json(), follows_facts=True)
