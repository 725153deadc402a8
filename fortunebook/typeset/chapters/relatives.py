"""What the guide to a game need not repeat, since the book has explained a relative of it.

The table and the moves are never shared: a reader who looks up a rule finds it in one place.
"""

from collections import defaultdict
from typing import NamedTuple

from fortunebook.games.content import Figure, Prose
from fortunebook.games.referee import Game


class GuideTopic(NamedTuple):
    """A part of a guide, with the words that send a reader to the same part of another."""

    key: str
    if_the_same: str
    if_alike: str = ""  # without such words, only the very same text is shared
    before_the_rest: str = ""  # of a text that is only alike


STRATEGY = GuideTopic("strategy", "The advice is as for")
LESSON = GuideTopic("lesson", "See the example for")
DECK = GuideTopic("deck", "The cards, and the room for them, are as for", "The cards are as for")
SET_UP = GuideTopic("set-up", "Set up as for")  # another's steps, if they differ, would mislead
STEPS = GuideTopic(
    "help",
    if_the_same="Steps are written as for",
    if_alike="Steps are written as for",
    before_the_rest="The sample there follows that game's rules. In this game:",
)


class Shared(NamedTuple):
    relative: Game
    words: str  # that lead up to its name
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
            words = topic.if_alike if rest else topic.if_the_same
            if words and other[0] == text[0]:
                found.append(Shared(relative, words, rest))
        if not found:
            self._texts[topic][game] = text
            return None
        return min(found, key=lambda each: len(each.rest))


def _not_in(other: Prose, text: Prose) -> Prose:
    """One figure of an idea is enough, though each game would draw it with its own cards."""
    return [part for part in text if part not in other and not isinstance(part, Figure)]
