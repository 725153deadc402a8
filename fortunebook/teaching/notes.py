"""A note on an answer: the tempting move at its crux, and what goes wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from fortunebook.table import Move

Result = Literal["loses", "longer"]


@dataclass(frozen=True)
class Note:
    """A note as it is saved. A book prints its `text`, so it reads the same in every release."""

    at: int  # the index in the solution of the move that is right
    instead: Move  # the tempting one
    result: Result  # of that: no win is left, or none in par
    text: str  # cards are tags
    facts: Mapping[str, Any] | None = field(default=None, hash=False)  # what the text says, as JSON

    def to_json(self) -> dict[str, Any]:
        found = vars(self) | {"instead": self.instead.to_json()}
        return {key: value for key, value in found.items() if value is not None}
