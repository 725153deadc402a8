"""What the hints of a study say, and what its answer says of the point and of the tries."""

from fortunebook.cards import Card
from fortunebook.table import Place
from fortunebook.teaching.facts import Build, Fact, Park
from fortunebook.teaching.studies.purposes import Purpose
from fortunebook.teaching.studies.refutations import Barrier


class Point(Fact):
    """A move of the line that looks like going backwards. No win does without it."""

    topic = "point"
    theme: str
    card: Card  # that moves
    host: Card | None  # that it is built on
    concerned: Card  # that it buries, holds back or the like
    place: Place  # where that one lies


class Sequel(Fact):
    """The card of the point does not stay where it is put."""

    topic = "sequel"
    card: Card
    play: Build | Park  # its next: of itself, or of the foot of a run that carries it


class Why(Fact):
    """What a study's answer explains. With no point, the purpose is that of the key."""

    topic = "idea"
    point: Point | None
    purpose: Purpose | None
    sequel: Sequel | None
    other_key_move: Build | Park | None  # that also starts a win in par


class Problem(Fact):
    """What stops the most tempting try."""

    topic = "problem"
    barrier: Barrier
    is_there_already: bool  # if not, that try itself puts a card in the way
    would_tell_the_key: bool  # to name the card that is in the way


class Key(Fact):
    topic = "key"
    card: Card


StudyHint = Problem | Point | Key
