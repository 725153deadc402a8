"""What the guide to a game need not repeat, since the book has explained a relative of it.

The table and the moves are never shared: a reader who looks up a rule finds it in one place.
A paragraph is left out only if the very same one has been printed, whatever its language.
"""

from collections import defaultdict
from typing import NamedTuple

from fortunebook.games.content import Figure, Prose
from fortunebook.games.referee import Game
from fortunebook.language import message


class GuideTopic(NamedTuple):
    """A part of a guide, with the messages that send a reader to the same part of another."""

    key: str
    if_the_same: str
    if_alike: str = ""  # without this, only the very same text is shared


STRATEGY = GuideTopic("strategy", message("Follow the advice for {game}, on page {page}."))
LESSON = GuideTopic("lesson", message("See the example for {game}, on page {page}."))
DECK = GuideTopic(
    "deck",
    if_the_same=message("You need the same cards and as much room as for {game}, on page {page}."),
    if_alike=message("You need the same cards as for {game}, on page {page}."),
)
# Another game's steps of setting up, if they differ, would mislead.
SET_UP = GuideTopic("set-up", message("Set up in the same way as for {game}, on page {page}."))
STEPS = GuideTopic("steps", message("Steps are written as for {game}, on page {page}."))


class Shared(NamedTuple):
    relative: Game
    pointer: str  # the message that leads to its guide
    rest: Prose  # what its guide does not say


class Explained:
    """The topics that the guides so far have printed in full. No pointer leads to another."""

    def __init__(self) -> None:
        self._texts: dict[GuideTopic, dict[Game, Prose]] = defaultdict(dict)

    def share(self, topic: GuideTopic, game: Game, text: Prose) -> Shared | None:
        """Of the earlier texts that open as this one does, the one that leaves the least to say.

        If there is none, this one counts as printed in full.
        """
        found = []
        for relative, other in self._texts[topic].items():
            rest = _not_in(other, text)
            pointer = topic.if_alike if rest else topic.if_the_same
            if pointer and other[:1] == text[:1]:
                found.append(Shared(relative, pointer, rest))
        if not found:
            self._texts[topic][game] = text
            return None
        return min(found, key=lambda each: len(each.rest))


def _not_in(other: Prose, text: Prose) -> Prose:
    """One figure of an idea is enough, though each game would draw it with its own cards."""
    return [part for part in text if part not in other and not isinstance(part, Figure)]
