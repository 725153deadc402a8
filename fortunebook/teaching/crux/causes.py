"""Reads off the table, with no search, what a rival spoils and what the right move keeps.

clash   the first of the answer's moves that the rival is in the way of. There always is one, since
        the answer moves the rival's own card in the end
"""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from dataclasses import replace
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Position, last_index
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.crux import facts, last_space
from fortunebook.teaching.crux.facts import Cause, Crux, Kept, NoHost, NoSpace, Proof, Stuck
from fortunebook.teaching.facts import Bank, Build, Park, Placement, host_of, play_of
from fortunebook.teaching.notes import Result

SOON = 8  # steps: a reader sees no further ahead


class Diagnosis(NamedTuple):
    cause: Cause
    kept: Kept
    proof: Proof | None = None


class Fork:
    """A rival, the answer from there on, and all that is proven of the position after the rival."""

    def __init__(
        self,
        answer: Answer,
        at: int,
        rival: Move,
        result: Result,
        proofs: AbstractSet[Proof] = frozenset(),
    ) -> None:
        self.answer, self.game = answer, answer.game
        self.at, self.rival, self.result, self.proofs = at, rival, result, proofs
        self.turns = answer.as_printed
        self.start, self.right = self.turns[at]

    def crux(self) -> Crux:
        cause, kept, proof = self._diagnosis()
        fortunes = (each for each in self.proofs if isinstance(each, facts.WrongFortune))
        proof = next(fortunes, proof)
        play = play_of(self.game, self.start, self.rival)
        return Crux(play, reasons=(cause, proof) if proof else (cause,), kept=kept)

    def _diagnosis(self) -> Diagnosis:
        card, source, target = self.rival
        if self.game.spoils_goal(self.start.after(self.rival)):
            return Diagnosis(facts.BanksFortune(card), self._own_move().kept)
        is_still_a_host = target in self.game.places_to_build
        # A run takes a card on it along, and so that card is in the way of nothing.
        is_in_the_way = not (self.game.runs and host_of(self.start, self.rival))
        for at, (position, move) in self._ahead():
            if self._takes_the_card(position, move):
                break
            if move.target == target == CELL and self.game.cells > 1:
                if len(position[CELL]) + 1 == self.game.cells:
                    return self._no_cell_left(at)
            elif is_in_the_way and move.target == target and target not in (FOUNDATION, WASTE):
                return self._place_taken(at)
            if is_in_the_way and move.source == target != CELL:
                return self._covered(at)
            if target == CELL and self._blocks(card, position, move):
                kept = facts.CellEmpty(move.card, self.answer.step_of(at))
                return Diagnosis(facts.BlocksBanking(move.card), kept, self._stuck(card))
            if move.target == source and host_of(position, move) == card and not is_still_a_host:
                cause = facts.HostGone(host=card, guest=move.card)
                proof = self._cell_blocked(at) or self._proven(NoHost(move.card))
                return Diagnosis(cause, self._reserved(at), proof)
        return self._own_move()

    # The kinds of clash

    def _place_taken(self, at: int) -> Diagnosis:
        card, _, target = self.rival
        guest = self._move(at).card
        cause, kept, stuck = facts.PlaceTaken(guest), self._reserved(at), self._stuck(card)
        no_space = self._proven(NoSpace())
        if host_of(self.start, self.rival):
            no_host = self._cell_blocked(at) or self._proven(NoHost(guest))
            return Diagnosis(cause, kept, no_host or stuck or no_space)
        if no_space and target in self.game.places_to_build:
            kept = self._way_to_another_space() or kept
            why = last_space.cause(self.game, self.start, self.rival, self.proofs, kept)
            if isinstance(why, facts.DeadEnd) and isinstance(kept, facts.Clears):
                kept = facts.WayToEmpty(kept.place, kept.step, self._uncovered())
            return Diagnosis(why, kept, no_space)
        if not stuck:
            return Diagnosis(cause, kept, no_space)
        if target == CELL and (first := self._first_blocked_by(card)):
            return Diagnosis(facts.BlocksBanking(first), self._lent() or kept, stuck)
        return Diagnosis(cause, self._lent() or kept, stuck)

    def _no_cell_left(self, at: int) -> Diagnosis:
        card, source, _ = self.rival
        kept = self._reserved(at)
        if at == self.at:
            kept = self._way_to_more_room() or kept
        after = self.start.after(self.rival)
        uncovered = after.top(source)
        dead_end = self._proven(Stuck(uncovered, source)) if uncovered else None
        if uncovered and dead_end and len(after[CELL]) == self.game.cells:
            return Diagnosis(facts.SpendsLastCell(uncovered), kept, dead_end)
        return Diagnosis(facts.NoCellLeft(self._move(at).card), kept, self._stuck(card))

    def _covered(self, clash: int) -> Diagnosis:
        place = self.rival.target
        at = self._dug_for(clash)
        position, move = self.turns[at]
        card = position[place][-1]
        above = self.start.after(self.rival)[place][len(position[place]) :]
        stuck = next(filter(None, map(self._stuck, above)), None)
        no_space = self._proven(NoSpace())
        way = self._way_to_empty()
        if way and way.place == place and (no_space or not stuck):
            return Diagnosis(facts.CoversColumn(place), way, no_space)

        cause = facts.Covers(card) if at == clash else facts.Buries(card)
        if move.target == place:
            return Diagnosis(cause, self._reserved(at), self._cell_blocked(at) or stuck or no_space)
        kept: Kept
        if at == self.at:
            kept = facts.BetterUse(self._play(at))
        else:
            kept = facts.InReach(self._play(at), self.answer.step_of(at))
        return Diagnosis(cause, kept, stuck or no_space)

    def _own_move(self) -> Diagnosis:
        card = self.rival.card
        at = next(at for at, turn in self._ahead() if self._takes_the_card(*turn))
        position, move = self.turns[at]
        step = self.answer.step_of(at)
        if self.game.forced_fill:
            now = self.game.forced_move(self.start.after(self.rival))
            later = self.game.forced_move(position.after(move))
            if now and later and now.card != later.card:
                return Diagnosis(facts.OtherFill(now.card, later.card), self._reserved(at + 1))
        is_counted = self.game.counts_for_par(self.start, self.rival)
        if self.result == "longer" and is_counted and move.target == FOUNDATION:
            return Diagnosis(facts.Needless(card), facts.LeftToBank(card, step))
        if at == self.at:
            return Diagnosis(facts.WrongWay(card), facts.BetterUse(self._play(at)))
        return Diagnosis(facts.TooSoon(card), facts.InPlace(card, step))

    # What the answer does with what it keeps

    def _reserved(self, at: int) -> Kept:
        play = self._play(at)
        assert not isinstance(play, Bank)
        if at > self.at:
            return facts.Reserved(play, self.answer.step_of(at))
        return self._digs_toward() or facts.Given(play, self._uncovered())

    def _digs_toward(self) -> facts.DigsToward | None:
        """The first card to be banked from under the right move's, if none goes there before."""
        place = self.right.source
        for at, (_, move) in self._soon():
            if move.target == place or place not in self.game.tableau:
                break
            if (move.source, move.target) == (place, FOUNDATION):
                return facts.DigsToward(move.card, self.answer.step_of(at))
        return None

    def _uncovered(self) -> Card | None:
        """The card that the right move uncovers."""
        source = self.right.source
        is_dug_up = source in (*self.game.tableau, WASTE)
        return self.start.after(self.right).top(source) if is_dug_up else None

    def _way_to_another_space(self) -> Kept | None:
        """If the right move takes the last space too, this says how it does better with it."""
        way, lent = self._way_to_empty(), self._lent()
        if not way or self.right.target != self.rival.target:
            return way
        if lent and lent.step == way.step:
            return lent
        if way.place == self.right.source:
            return facts.Clears(way.place, way.step)
        return replace(way, uncovered=self._uncovered())

    def _lent(self) -> facts.Lent | None:
        card, _, place = self.right
        if place == self.rival.target:
            for at, (_, move) in self._soon():
                if (move.card, move.source) == (card, place):
                    return facts.Lent(Park(card, place), self.answer.step_of(at))
        return None

    def _way_to_empty(self) -> facts.WayToEmpty | None:
        """The next column or pile that the answer empties, if that is soon."""
        for at, (position, move) in self._soon():
            if move.source in self.game.tableau and not position.after(move)[move.source]:
                return facts.WayToEmpty(move.source, self.answer.step_of(at))
        return None

    def _way_to_more_room(self) -> Kept | None:
        """If the right move takes the last cell too, this says how it does better with it."""
        uncovered = self._uncovered()
        freeing = next((at for at, (_, move) in self._soon() if move.source == CELL), None)
        if uncovered is None or freeing is None:
            return self._way_to_empty()
        return facts.FreesCell(uncovered, self.answer.step_of(freeing))

    def _dug_for(self, clash: int) -> int:
        """The move that shows best what the answer digs into the covered pile for."""
        place = self.rival.target
        digs = [clash]
        for at, (position, move) in self._soon():
            if at > clash and move.source == place:
                digs.append(at)
            if at > clash and move.target == place:
                if host_of(position, move):
                    digs.append(at)
                break
        banking = [at for at in digs if self._move(at).target == FOUNDATION]
        later = [at for at in digs if at > self.at]
        return [*banking, *later, clash][0]

    # The answer's moves, set beside the rival

    def _ahead(self) -> Iterator[tuple[int, tuple[Position, Move]]]:
        return ((at, turn) for at, turn in self.turns.items() if at >= self.at)

    def _soon(self) -> Iterator[tuple[int, tuple[Position, Move]]]:
        end = self.answer.moves_in(self.answer.step_of(self.at) + SOON)
        return ((at, turn) for at, turn in self._ahead() if at < end)

    def _move(self, at: int) -> Move:
        _, move = self.turns[at]
        return move

    def _play(self, at: int) -> Placement:
        position, move = self.turns[at]
        if move.target == FOUNDATION:
            return Bank(move.card)
        host = host_of(position, move)
        return Build(move.card, host) if host else Park(move.card, move.target)

    def _takes_the_card(self, position: Position, move: Move) -> bool:
        """Whether it moves the rival's very card, alone or in a run, and not one like it."""
        card, source, _ = self.rival
        if move.source != source:
            return False
        if source in (STOCK, CELL):
            return move.card == card
        return len(position.after(move)[source]) <= last_index(self.start[source], card)

    def _blocks(self, card: Card, position: Position, move: Move) -> bool:
        """Whether the card, in the cell, would block the banking that this move is."""
        if move.target != FOUNDATION or move.source == CELL:
            return False
        return self.game.refusal(Position(position.piles | {CELL: (card,)}), move) is not None

    def _first_blocked_by(self, card: Card) -> Card | None:
        blocked = (move.card for _, (now, move) in self._ahead() if self._blocks(card, now, move))
        return next(blocked, None)

    def _cell_blocked(self, at: int) -> Proof | None:
        """The proof that the card of the answer's move `at` is shut in the cell by the rival."""
        card = self._move(at).card
        is_stuck = card != self.rival.card and Stuck(card, CELL) in self.proofs
        return facts.CellBlocked(card) if is_stuck and self._first_blocked_by(card) else None

    def _proven(self, proof: Proof) -> Proof | None:
        return proof if proof in self.proofs else None

    def _stuck(self, card: Card) -> Proof | None:
        return self._proven(Stuck(card, self.rival.target))
