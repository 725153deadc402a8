"""What a note can say of a tempting move, and of the right one.

cause   what the tempting move does on the table to the answer's next moves
proof   what no play after the tempting move gets round
kept    what the right move leaves for the answer to use
"""

from fortunebook.cards import Card
from fortunebook.table import Place
from fortunebook.teaching.facts import Build, Fact, Park, Placement, Play

# Causes


class CoversColumn(Fact):
    """The move builds on the column or pile that the answer empties next."""

    topic = "covers a column"
    place: Place


class Covers(Fact):
    """The move covers a top card that the answer plays."""

    topic = "covers"
    card: Card


class Buries(Fact):
    """The move puts one more card above one that the answer digs out, to play or to build on."""

    topic = "buries"
    card: Card


class PlaceTaken(Fact):
    """The answer puts another card where the move puts its own."""

    topic = "place taken"
    card: Card


class FillsLastSpace(Fact):
    topic = "fills the last space"


class HostBuried(Fact):
    """The move takes the last space, and the one card that its own goes on stays under another."""

    topic = "host buried"
    host: Card
    cover: Card


class HostInStock(Fact):
    """The move takes the last space, and the one card that its own goes on stays in the stock."""

    topic = "host in the stock"
    host: Card


class DeadEnd(Fact):
    """The move takes the last space, and uncovers a card that never moves."""

    topic = "dead end"
    card: Card


class Stalls(Fact):
    """The move takes the last space to dig into a pile, and never gets past this card."""

    topic = "stalls"
    card: Card
    place: Place


class NoCellLeft(Fact):
    """The move fills one of several cells, and the answer needs all of them to park this card."""

    topic = "no cell left"
    card: Card


class SpendsLastCell(Fact):
    """The move fills the last of several cells, and uncovers a card that never moves."""

    topic = "spends the last cell"
    card: Card


class BlocksBanking(Fact):
    """The move fills the cell, and the answer banks a card that this would block."""

    topic = "blocks banking"
    card: Card


class HostGone(Fact):
    """The answer leaves the card where it is, and builds on it."""

    topic = "host gone"
    host: Card
    guest: Card


class OtherFill(Fact):
    """The move empties a pile too soon."""

    topic = "other fill"
    now: Card
    later: Card


class BanksFortune(Fact):
    topic = "banks the fortune"
    card: Card


class Needless(Fact):
    """The answer banks the card from where it is."""

    topic = "needless"
    card: Card


class TooSoon(Fact):
    """The answer moves the card at a later step."""

    topic = "too soon"
    card: Card


class WrongWay(Fact):
    """The right move takes the same card elsewhere."""

    topic = "wrong way"
    card: Card


Cause = (
    CoversColumn
    | Covers
    | Buries
    | PlaceTaken
    | FillsLastSpace
    | HostBuried
    | HostInStock
    | DeadEnd
    | Stalls
    | NoCellLeft
    | SpendsLastCell
    | BlocksBanking
    | HostGone
    | OtherFill
    | BanksFortune
    | Needless
    | TooSoon
    | WrongWay
)


# Proofs


class Stuck(Fact):
    """A card never leaves a place."""

    topic = "stuck"
    card: Card
    place: Place


class CellBlocked(Fact):
    """A card that is in the cell already never leaves it, and so no more minors are banked."""

    topic = "cell blocked"
    stuck: Card


class NoSpace(Fact):
    """No column or pile can be emptied."""

    topic = "no space"


class NoHost(Fact):
    """A card is never built on another, nor banked."""

    topic = "no host"
    card: Card


class WrongFortune(Fact):
    """All cards can still be banked, but the fortune to play for is lost."""

    topic = "wrong fortune"
    card: Card


Proof = Stuck | CellBlocked | NoSpace | NoHost | WrongFortune


# What is kept. Each `step` is the one at which the answer uses it.


class WayToEmpty(Fact):
    topic = "way to empty"
    place: Place
    step: int
    uncovered: Card | None = None  # by the right move, where both moves take the last space


class Clears(Fact):
    """The right move takes the last space too, for a card of the place that is emptied next."""

    topic = "clears"
    place: Place
    step: int


class InReach(Fact):
    """Nothing is put above a card until it makes this move."""

    topic = "in reach"
    play: Placement
    step: int


class Reserved(Fact):
    """The card or the place that this move goes to is still there for it."""

    topic = "reserved"
    play: Build | Park
    step: int


class Given(Fact):
    """The right move itself takes the place."""

    topic = "given"
    play: Build | Park
    uncovered: Card | None


class DigsToward(Fact):
    """The right move itself takes the place, with a card that lay above this one, soon banked."""

    topic = "digs toward"
    card: Card
    step: int


class Lent(Fact):
    """The right move parks a card that soon moves on."""

    topic = "lent"
    play: Park
    step: int


class CellEmpty(Fact):
    """The cell stays empty until this card is banked."""

    topic = "cell empty"
    card: Card
    step: int


class FreesCell(Fact):
    """The right move takes the last cell too, and soon a card leaves one."""

    topic = "frees a cell"
    uncovered: Card
    step: int


class InPlace(Fact):
    """The tempting move's card stays where it is."""

    topic = "in place"
    card: Card
    step: int


class LeftToBank(Fact):
    """The tempting move's card stays where it is, until it is banked."""

    topic = "left to bank"
    card: Card
    step: int


class BetterUse(Fact):
    """The right move plays the card in this way."""

    topic = "better use"
    play: Placement


Kept = (
    WayToEmpty
    | Clears
    | InReach
    | Reserved
    | Given
    | DigsToward
    | Lent
    | CellEmpty
    | FreesCell
    | InPlace
    | LeftToBank
    | BetterUse
)


class Crux(Fact):
    topic = "fork"
    play: Play  # the tempting one
    reasons: tuple[Cause] | tuple[Cause, Proof]
    kept: Kept
