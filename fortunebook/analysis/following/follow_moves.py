"""Follows a player's written moves, through every way to fill in the banking left out.

stated move   a move as the player wrote it, which may leave out its card or its places
reading       the stated moves in order, with any banking and the forced moves between them
guess         banking that a reading has, but the player did not state
delay         a card that a reading could have banked before a stated move, or has yet to bank
              before one can be made

The search is exhaustive, so "no reading is legal" is a proof. It stays small because the moves
ahead say which cards must stay, and because most banking is harmless, and so needs no guess.
Players mostly bank what they can, so the readings that pass up little banking come first.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from fortunebook.analysis.following import bank_to
from fortunebook.analysis.following.banking import (
    automatic_banking,
    awaited_by,
    banking_moves,
    changes_fills,
    is_alike_at_any_time,
)
from fortunebook.analysis.following.moves_ahead import can_be_met, look_ahead
from fortunebook.analysis.following.rounds import Rounds
from fortunebook.analysis.following.stated_moves import is_carried_already, meanings
from fortunebook.cards import Card, Spelling
from fortunebook.games.answers import runs
from fortunebook.games.answers.notation import write_move
from fortunebook.games.referee import Game
from fortunebook.reading.deal import Spots, in_cells
from fortunebook.reading.moves.stated import ALL, SPACE, Stated
from fortunebook.table import CELL, FOUNDATION, Move, Moves, Pile, Position

# What counts against a reading, for each card. A good player holds banking back for the sake of a
# fill, so where fills are forced, delays tell less than the waste does.
_COST_OF_A_CARD = 3
_COST_ASIDE_WITH_FILLS = 10


class Reading(NamedTuple):
    """A reading as far as one position. It links back through its moves to the start."""

    position: Position
    done: int = 0  # how many stated moves are behind it
    move: Move | None = None  # the one that led here
    before: "Reading | None" = None
    is_guess: bool = False  # the move is banking that was not stated
    rivals: Moves = ()  # other moves that the same words could mean
    is_midway: bool = False  # in its last stated move, which is one like "bank the rest"
    owed: Pile = ()  # the cards that it has yet to bank, if that move is a "bank to"
    cells: Spots = ()  # in a game that tells them apart

    @property
    def in_hand(self) -> int:
        """The index of the stated move that it makes next, or is making."""
        return self.done - 1 if self.is_midway else self.done

    @property
    def is_stated(self) -> bool:
        """Whether its last move is the first or only one that a stated move makes."""
        return self.before is not None and self.done > self.before.done and not self.is_guess

    def after_stated(self, move: Move, rivals: Moves = (), is_midway: bool = False) -> "Reading":
        position = self.position.after(move)
        cells = in_cells(self.cells, position)
        return Reading(
            position, self.in_hand + 1, move, self, rivals=rivals, is_midway=is_midway, cells=cells
        )

    def after_unstated(self, move: Move, is_guess: bool = False) -> "Reading":
        position = self.position.after(move)
        cells = in_cells(self.cells, position)
        return Reading(
            position, self.done, move, self, is_guess, (), self.is_midway, self.owed, cells
        )

    def past_stated(self) -> "Reading":
        """The same position, where the stated move in hand has nothing left to do."""
        return self._replace(done=self.in_hand + 1, is_midway=False)

    def backwards(self) -> Iterator["Reading"]:
        """This reading at each of its positions, from here to the start."""
        reading: Reading | None = self
        while reading:
            yield reading
            reading = reading.before

    def history(self) -> list["Reading"]:
        """This reading at each of its positions, from the start to here."""
        return list(self.backwards())[::-1]

    def moves(self) -> Moves:
        return tuple(each.move for each in self.history() if each.move)

    def guesses(self) -> Moves:
        return tuple(each.move for each in self.history() if each.move and each.is_guess)

    def first_ambiguity(self, spelling: Spelling) -> tuple[int, str] | None:
        """The index of a stated move with several meanings, and those: "7H 1 -> 3 or 7H 2 -> 3"."""
        for each in self.history():
            if each.move and each.rivals:
                choices = sorted(write_move(move, spelling) for move in (each.move, *each.rivals))
                return each.done - 1, " or ".join(choices)
        return None


class _Way(NamedTuple):
    """A way in which a reading can go on."""

    reading: Reading
    delays: int = 0
    is_likely: bool = True  # it leaves all the cards that the moves ahead most likely need


_Queue = Rounds[tuple[Reading, int]]  # each reading with the delays of all its ways so far


class ReadingSearch:
    """A search of the readings, the likeliest first.

    Unless it `may_guess`, it adds only the forced moves to those that were stated. If it does,
    its readings end with all the banking that they can, and some reading wins if any does.
    One `for_outlook` guesses nothing after the last move, and leaves out no reading from which
    the game could be won by further moves. One that `is_automatic` banks what Microsoft's
    FreeCell would. The `cells` are those of the start.
    """

    def __init__(
        self,
        game: Game,
        start: Position,
        stated: list[Stated],
        may_guess: bool,
        for_outlook: bool = False,
        is_automatic: bool = False,
        cells: Spots = (),
    ) -> None:
        self._game = game
        self._start = start
        self._stated = stated
        self._may_guess = may_guess
        self._for_outlook = for_outlook
        self._is_automatic = is_automatic
        self._names_cells = any(move.cell is not None for move in stated)
        self._side_places = [each for each in game.other_places if each not in game.face_down]
        self._ahead = look_ahead(game, stated)
        self.readings: list[Reading] = []  # the whole ones that were found, the likeliest first
        self.win: Reading | None = None  # the last of those, if it wins
        self.furthest = Reading(start, cells=cells)  # of all that were tried, whole or not
        self.positions_tried = 0
        self._likely = _Queue()
        self._unlikely = _Queue()  # these wait until no likely one is left
        self._likely.push((self.furthest, 0), stage=0, cost=0)
        self._seen: set[object] = set()

    @property
    def is_exhausted(self) -> bool:
        return not self._likely and not self._unlikely

    def run(self, most_positions: int, most_readings: int | None = None) -> None:
        """Search until a reading wins, none is left, or either limit is reached."""
        while not self.is_exhausted and self.positions_tried < most_positions:
            queue = self._likely or self._unlikely
            reading, delays = queue.pop()
            if not self._visit(reading):
                queue.stay()
                continue
            forced = self._game.forced_move(reading.position)
            ways = self._with_forced(reading, forced) if forced else self._with_choices(reading)
            for way in reversed(ways):
                into = queue if way.is_likely else self._unlikely
                self._put(into, way.reading, delays + way.delays)
            if forced:
                queue.stay()
            elif not ways and reading.in_hand == len(self._stated):
                self.readings.append(reading)
                if self._game.is_won(reading.position):
                    self.win = reading
                if self.win or len(self.readings) == most_readings:
                    return

    def _put(self, queue: _Queue, reading: Reading, delays: int) -> None:
        """A reading competes with those that have made as many stated and banking moves.

        The likeliest has the fewest delays, the fewest cards put aside, as in the waste, and the
        most banked.
        """
        self.positions_tried += 1
        banked = len(reading.position[FOUNDATION])
        put_aside = sum(len(reading.position[place]) for place in self._side_places)
        cost_aside = _COST_ASIDE_WITH_FILLS if self._game.forced_fill else _COST_OF_A_CARD
        cost = _COST_OF_A_CARD * (delays - banked) + cost_aside * put_aside
        queue.push((reading, delays), stage=reading.in_hand + banked, cost=cost)

    def _visit(self, reading: Reading) -> bool:
        """Note how far it has come. False if one like it was visited before."""
        named_places = self._ahead[reading.in_hand].named_places
        shape = self._game.shape(reading.position, named_places)
        seen_before = len(self._seen)
        cells = reading.cells if self._names_cells else ()
        self._seen.add((reading.done, reading.is_midway, reading.owed, cells, shape))
        if len(self._seen) == seen_before:  # which spares hashing it twice
            return False
        is_further = reading.in_hand > self.furthest.done or reading.before is self.furthest
        if is_further and not reading.is_midway:
            self.furthest = reading
        return True

    def _with_forced(self, reading: Reading, forced: Move) -> list[_Way]:
        """The player may have stated the forced move, or left it out."""
        as_stated = [_Way(each) for each in self._with_stated(reading, forced)]
        if forced.target == FOUNDATION:  # the player chooses the order of compulsory banking
            return as_stated or [_Way(reading.after_unstated(forced))]
        if not self._may_guess:
            return [*as_stated, _Way(reading.after_unstated(forced))]
        left_out = self._with_unstated_fill(reading, forced)
        return [*as_stated, left_out] if left_out else as_stated

    def _with_unstated_fill(self, reading: Reading, fill: Move) -> _Way | None:
        """A card that no stated move uses must be banked before the next one that names its pile.

        It cannot be, if it awaits a card that is still in the stock then.
        """
        card, source, pile = fill
        ahead = self._ahead[reading.in_hand]
        stock = [each for place in self._game.face_down for each in reading.position[place]]
        if source in self._game.face_down and len(stock) <= ahead.turns:
            return None
        way = self._with_unstated(reading, fill, is_guess=False)
        if way is None or pile not in ahead.turns_after or ahead.may_use(card, pile):
            return way

        awaited = awaited_by(card, reading.position)
        unturned = stock[: ahead.turns_after[pile]]
        free_foundations = self._game.decks - reading.position[FOUNDATION].count(card)
        if any(unturned.count(each) >= free_foundations for each in awaited):
            return None
        return way._replace(delays=len(awaited))

    def _with_choices(self, reading: Reading) -> list[_Way]:
        """Each banking, and then the stated move.

        If some banking is harmless, it is the only way on: no other order can do better.
        """
        is_due = self._is_automatic and reading.done > 0
        if is_due and (unasked := automatic_banking(self._game, reading.position)):
            return [_Way(reading.after_unstated(unasked, is_guess=True))]
        ahead = self._ahead[reading.in_hand]
        banked = []
        for move in self._guesses(reading):
            if way := self._with_unstated(reading, move, is_guess=True):
                is_unused = not ahead.may_use(move.card, move.source)
                if is_unused and self._is_harmless(move, way.reading.position):
                    return [way]
                banked.append(way)
        as_stated = [_Way(each, delays=len(banked)) for each in self._with_stated(reading)]
        return [*banked, *as_stated]

    def _guesses(self, reading: Reading) -> Iterable[Move]:
        if not self._may_guess:
            return ()
        if reading.in_hand == len(self._stated):
            is_needless = self._for_outlook
        else:
            is_needless = self._stated[reading.in_hand].banks_the_rest or bool(reading.owed)
        return () if is_needless else banking_moves(self._game, reading.position)

    def _with_unstated(self, reading: Reading, move: Move, is_guess: bool) -> _Way | None:
        """None if the move takes away what a stated move needs."""
        game = self._game
        ahead = self._ahead[reading.in_hand]
        after = reading.after_unstated(move, is_guess)
        if can_be_met(game, ahead.likely_needs, after.position, move.card):
            return _Way(after)
        if can_be_met(game, ahead.needs, after.position, move.card):
            return _Way(after, is_likely=False)
        return None

    def _is_harmless(self, banking: Move, after: Position) -> bool:
        """Whether banking a card that no stated move uses leaves them all as legal as they were.

        It may not if it changes what fills a pile, or takes the turn of an equal card. For the
        outlook, the card must also be of no use to the moves that the player has yet to make.
        """
        game = self._game
        if changes_fills(game, banking, after):
            return False
        if game.decks == 1 and not self._for_outlook:
            return True
        return game.is_spent(after, banking.card)

    def _with_stated(self, reading: Reading, forced: Move | None = None) -> list[Reading]:
        """The reading after each legal meaning of the stated move in hand."""
        if reading.in_hand == len(self._stated):
            return []
        game = self._game
        position = reading.position
        stated = self._stated[reading.in_hand]
        if stated.as_far_as is not None:
            return _with_banking_to(game, reading, stated)
        if stated.source == ALL:
            return self._with_banking_all(reading, stated, forced)
        if is_carried_already(game, position, stated):
            return [reading.past_stated()]

        legal = _legal_meanings(game, reading, stated)
        if not legal and stated.backwards:
            legal = _legal_meanings(game, reading, stated.backwards)
        if not legal and _was_just_forced(game, reading, stated):
            return [reading.past_stated()]
        afters = []
        for move, (first, *others) in legal.items():
            after = reading.after_stated(
                first,
                rivals=_rivals(move, legal, stated),
                is_midway=stated.turns_until and move.card != stated.card,
            )
            if stated.cell is not None and move.target == CELL:
                cells = (
                    *reading.cells[: stated.cell],
                    move.card,
                    *reading.cells[stated.cell + 1 :],
                )
                after = after._replace(cells=cells)
            afters.append(reduce(Reading.after_unstated, others, after))
        return afters

    def _with_banking_all(
        self, reading: Reading, stated: Stated, forced: Move | None
    ) -> list[Reading]:
        """One more card of "bank the rest", in each order that may matter; or else its end."""
        game = self._game
        afters = []
        for move in banking_moves(game, reading.position):
            if _is_meant_by(game, reading.position, stated, move.card):
                after = reading.after_stated(move, is_midway=True)
                if self._is_harmless(move, after.position):
                    return [after]
                afters.append(after)
        if afters or forced:
            return afters
        if reading.is_midway or self._is_banked_already(reading.position, stated):
            return [reading.past_stated()]
        return []

    def _is_banked_already(self, position: Position, banking_all: Stated) -> bool:
        """With nothing left for it to bank, it is no fault if a guess may have done its work."""
        if not self._may_guess:
            return banking_all.rank is None and not self._game.cards_left(position)
        since_the_start = position[FOUNDATION][len(self._start[FOUNDATION]) :]
        return any(banking_all.rank in (None, card.rank) for card in since_the_start)


def _with_banking_to(game: Game, reading: Reading, stated: Stated) -> list[Reading]:
    """One more card of a "bank to", for each of its meanings and in each order that may matter."""
    position = reading.position
    if reading.owed:
        each_meaning = [reading.owed]
    else:
        each_meaning = bank_to.cards_meant(game, position, stated.as_far_as or (), stated.card)
    afters = []
    for meant in each_meaning:
        if not meant:
            return [reading.past_stated()]
        moves = bank_to.moves_toward(game, position, meant, last=stated.card)
        at_any_time = [move for move in moves if is_alike_at_any_time(game, position, move)]
        for move in at_any_time[:1] or moves:
            owed = bank_to.without(meant, move.card)
            equals = tuple(each for each in moves if each.card == move.card and each != move)
            rivals = () if move.card in owed else equals
            after = reading.after_stated(move, rivals, is_midway=bool(owed))
            afters.append(after._replace(owed=owed))
    return afters


def _legal_meanings(game: Game, reading: Reading, stated: Stated) -> dict[Move, Moves]:
    """Each with the moves that make it. The later cards of a run go where the one before went."""
    moves = meanings(game, reading.position, stated, reading.cells)
    if stated.follows:
        made = (each.move for each in reading.backwards() if each.move and each.is_stated)
        last = next(made, None)
        moves = [move for move in moves if last and move.target == last.target]
    singles = {move: runs.single_moves(game, reading.position, move) for move in moves}
    return {move: made_of for move, made_of in singles.items() if made_of}


def _rivals(move: Move, legal: Iterable[Move], stated: Stated) -> Moves:
    """One space is as good as another. How much of a run goes there is settled by a rule."""
    is_between_places = stated.card is None and not isinstance(stated.target, Card)
    if stated.target == SPACE or (is_between_places and stated.source != CELL):
        return tuple(each for each in legal if each.source != move.source)
    return tuple(each for each in legal if each != move)


def _is_meant_by(game: Game, position: Position, banking_all: Stated, card: Card) -> bool:
    """The card that is named as the last waits for all others of its suit."""
    if card == banking_all.card:
        left = (each for place in game.places for each in position[place])
        return all(each == card or each.suit != card.suit for each in left)
    return banking_all.rank is None or (card.rank == banking_all.rank and not card.is_major)


def _was_just_forced(game: Game, reading: Reading, stated: Stated) -> bool:
    """Whether the rules have just made this banking unasked, in an order of their own."""
    if stated.target != FOUNDATION:
        return False
    while reading.before and reading.move and reading.move.target == FOUNDATION:
        if reading.move.card == stated.card:
            was_forced = game.forced_move(reading.before.position) == reading.move
            return was_forced and not reading.is_guess
        reading = reading.before
    return False
