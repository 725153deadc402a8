"""A note on an answer: the tempting move at its crux, and what goes wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from fortunebook.table import Move

Result = Literal["loses", "longer", "risky"]


@dataclass(frozen=True)
class Note:
    at: int  # the index in the solution of the move that is right
    instead: Move  # the tempting one
    result: Result  # of that: no win is left, or none in par; or natural play often loses
    text: str  # in English. Cards are tags
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # what the text says, as JSON
    follows_facts: bool = False  # its text is ours, and so is worded anew when it is printed

    def to_json(self) -> dict[str, Any]:
        return {
            "at": self.at,
            "instead": self.instead.to_json(),
            "result": self.result,
            "text": self.text,
            "facts": self.facts,
        }
