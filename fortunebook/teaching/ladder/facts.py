"""What a hint can say. Each fact is about the deal: there is a win of which it is true."""

from fortunebook.cards import Card
from fortunebook.table import Place
from fortunebook.teaching.facts import Fact

# An aim for the first moves, on an open table


class Emptying(Fact):
    topic = "emptying"
    place: Place
    card: Card  # the first to be moved there afterward
    uncovered: Card | None  # by that move


class Digging(Fact):
    topic = "digging early"
    card: Card
    place: Place
    depth: int  # how many cards lie on it


class Joining(Fact):
    """Two cards come together from different places, and one at least is buried."""

    topic = "joining"
    card: Card
    host: Card
    places: tuple[Place, Place]  # where the two start


class Gathering(Fact):
    """A run grows in one place, out of cards from several."""

    topic = "gathering"
    place: Place
    foot: Card
    top: Card


Aim = Emptying | Digging | Joining | Gathering


# Who gets the scarce room


class CardsThatWait(Fact):
    """Only these go to the center or a cell, until the first column is emptied.

    They are in the order in which each first goes there.
    """

    topic = "cards that wait"
    named: tuple[Card, ...]
    place: Place  # that column


class CardsThatWaitOrPass(CardsThatWait):
    """Some are in a cell only while their run moves, and so no printed step parks them."""

    topic = "cards that wait or pass"
    passing: tuple[Card, ...]


class WrongForTheSpace(Fact):
    """A warning: it is proven that to give the first space to any of these loses."""

    topic = "wrong for the space"
    named: tuple[Card, ...]


class FirstSpace(Fact):
    topic = "first space"
    card: Card | None  # None if banking and building alone win


class LaterSpaces(Fact):
    """Who gets the spaces after the first, in order."""

    topic = "later spaces"
    named: tuple[Card, ...]
    is_all: bool  # no more are needed


class SpacesUntil(Fact):
    """Only these go to an empty pile, until a card like the cue is first turned."""

    topic = "spaces until"
    named: tuple[Card, ...]
    cue: Card


# What to do on a cue, where each pile that is emptied is filled at once


class BuildAtOnce(Fact):
    """The build is made the first time that it is on offer."""

    topic = "build at once"
    card: Card
    host: Card


class BuildLater(Fact):
    """The build is on offer too soon: it is not made until the host is on its own host."""

    topic = "build later"
    card: Card
    host: Card
    next_host: Card


class SavedPile(Fact):
    """The card could leave its pile sooner, but makes way when the filler tops the waste."""

    topic = "saved pile"
    card: Card
    filler: Card
    after: Card | None  # the last card turned, if the filler has been on top before


# Moves that are shown


class FirstMoves(Fact):
    topic = "first moves"
    after: int  # so many of them an earlier hint has shown
    moves: int
    then_empty: Place | None = None  # the next that no other hint names


HintFact = (
    Aim
    | CardsThatWait
    | WrongForTheSpace
    | FirstSpace
    | LaterSpaces
    | SpacesUntil
    | BuildAtOnce
    | BuildLater
    | SavedPile
    | FirstMoves
)
