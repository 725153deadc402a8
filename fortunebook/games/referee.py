"""The referee: it judges the moves of every game. Plain Python, apart from any search.

Unless a game says more than its definition, an exposed card may go on a host, into an empty place
or a free cell, or to its foundation, up by suit from the Ace.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from fortunebook.cards import Card
from fortunebook.errors import FortunebookError
from fortunebook.games.definition import Definition
from fortunebook.games.refusals import Refusal, in_words
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Moves, Pile, Place, Position

OCCUPIED = "{target} holds one card, and {cards} is in it"


class IllegalMove(FortunebookError):
    """A move that the rules refuse, or a solution that does not win."""


class Game(Definition):
    """A game under one rule set."""

    # What a game may say otherwise

    def movable(self, position: Position, place: Place) -> Pile:
        """The cards of a place that a move may name, buried card first."""
        pile = position.piles[place]
        if place == CELL or (place == STOCK and self.free_stock):
            return pile
        return self.run_on_top(pile) if self.runs and place in self.tableau else pile[-1:]

    def forced_move(self, position: Position) -> Move | None:
        """A move that the rules make now, whatever the player wants."""
        return None

    def _why_not_on(self, card: Card, host: Card) -> str:
        """The reason of a refusal to build. The host is its {cards}."""
        return "{card} cannot go on {cards}"

    def _objection(self, position: Position, move: Move) -> Refusal | None:
        """Why the rules forbid moving a movable card, if they do.

        A game may forbid more. If it allows more, its `legal_moves` must list that too.
        """
        if move.target == FOUNDATION:
            return self._objection_to_banking(position, move)
        if move.target == CELL:
            return self._objection_to_parking(position, move)
        host = position.top(move.target)
        if host and not self.goes_on(move.card, host):
            return Refusal(self._why_not_on(move.card, host), move, cards=(host,))
        return None

    def _objection_to_banking(self, position: Position, move: Move) -> Refusal | None:
        if self.runs and (covers := position.carried(move)[1:]):
            reason = "cards are banked one at a time, and {cards} covers {card}"
            return Refusal(reason, move, cards=covers[-1:])
        if move.card in self.due(position):
            return None
        if self.decks > 1:
            reason = "{card} cannot be banked: no foundation shows {any_card}"
        else:
            reason = "{card} cannot be banked before {any_card}"
        return Refusal(reason, move, cards=self.banked_after(move.card))

    def _objection_to_parking(self, position: Position, move: Move) -> Refusal | None:
        if self.runs and (covers := position.carried(move)[1:]):
            return Refusal("a cell holds one card, and {cards} covers {card}", move, covers[-1:])
        parked = position[CELL]
        if len(parked) < self.cells:
            return None
        if not parked:
            return Refusal("this game is played with no cell", move)
        if len(parked) == 1:
            return Refusal(OCCUPIED, move, cards=parked)
        return Refusal("the cells are full: they hold {cards}", move, cards=parked)

    # What follows from that

    def run_on_top(self, pile: Pile) -> Pile:
        """The longest run on top of a pile, deepest card first."""
        deepest = len(pile) - 1
        while deepest > 0 and self.goes_on(pile[deepest], pile[deepest - 1]):
            deepest -= 1
        return pile[deepest:]

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why a move is illegal, or None if it is legal."""
        card, source, target = move
        for place in (source, target):
            if place not in position.piles:
                table = "this narrow table" if self.width else self.title
                return Refusal(table + " has no place called {as_typed}", move, places=(place,))
        if source == FOUNDATION or card not in self.movable(position, source):
            return self._why_out_of_reach(position, move)
        if source == target:
            return Refusal("{card} is already in {target}", move)
        return self._objection(position, move)

    def _why_out_of_reach(self, position: Position, move: Move) -> Refusal:
        card, source, _ = move
        places = position.places_of(card)
        if not places and card in position[FOUNDATION]:
            return Refusal("{card} is banked, and a banked card stays", move)
        if not places:
            return Refusal("{card} is not a card of this game", move)
        if source not in places:
            return Refusal("{card} is in {places}, not {source}", move, places=tuple(places))
        if source in self.face_down:
            return Refusal("{card} is still in {source}", move)  # whose next card may be a secret
        cover = position[source][-1]
        reason = "{card} is not exposed: {cards} covers it"
        if not self.moves_runs and cover.rank < card.rank and self.goes_on(cover, card):
            reason += ", and one card moves at a time"
        return Refusal(reason, move, cards=(cover,))

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move. Raises IllegalMove with the reason otherwise."""
        if refusal := self.refusal(position, move):
            raise IllegalMove(in_words(self, refusal))
        return position.after(move)

    def after_forced_moves(self, position: Position) -> tuple[Position, Moves]:
        """The position at which the player next has a say, and the moves that lead there."""
        moves = []
        while move := self.forced_move(position):
            position = position.after(move)
            moves.append(move)
        return position, tuple(moves)

    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move. To save time, `_objection` is asked only about likely targets."""
        due = self.due(position)
        places_showing: dict[Card | None, list[Place]] = defaultdict(list)
        for place in self.places:
            is_free_cell = place == CELL and len(position[CELL]) < self.cells
            places_showing[None if is_free_cell else position.top(place)].append(place)

        def targets(card: Card, source: Place) -> Sequence[Place]:
            if source in self.face_down:
                return self.places
            found = list(places_showing[None])
            for host in self.hosts_of(card):
                found += places_showing[host]
            found.sort(key=self.places.index)
            return [FOUNDATION, *found] if card in due else found

        moves = [
            Move(card, source, target)
            for source in self.places
            for card in dict.fromkeys(self.movable(position, source))
            for target in targets(card, source)
            if target != source
        ]
        return [move for move in moves if not self._objection(position, move)]

    def bankings(self, position: Position) -> Iterator[Move]:
        """The legal moves that bank a card which lies face up."""
        due = self.due(position)
        for place in self.places:
            cards = position.piles[place][-1:]
            if place in self.other_places:
                cards = () if place in self.face_down else self.movable(position, place)
            for card in cards:
                if card in due:
                    move = Move(card, place, FOUNDATION)
                    if not self.refusal(position, move):
                        yield move

    def can_be_undone(self, position: Position, move: Move) -> bool:
        after = position.after(move)
        back = Move(move.card, source=move.target, target=move.source)
        return not self.refusal(after, back) and not self.forced_move(after)

    def counts_for_par(self, position: Position, move: Move) -> bool:
        """Whether a move counts for par. Banking, turning and a forced fill do not."""
        return move.target not in (FOUNDATION, WASTE) and move != self.forced_move(position)

    def count_moves(self, start: Position, moves: Moves) -> int:
        """How many of these moves count for par. Unlike `par`, it takes any moves of any game."""
        return sum(self.counts_for_par(position, move) for position, move in start.through(moves))

    def replay(self, position: Position, solution: Iterable[Move]) -> Position:
        """Play a whole solution and return the won position. Raises IllegalMove if it is no win."""
        for number, move in enumerate(solution, 1):
            if refusal := self.refusal(position, move):
                raise IllegalMove(f"move {number} is illegal: {in_words(self, refusal)}")
            position = position.after(move)
        if left := self.cards_left(position):
            raise IllegalMove(f"the moves end with {left} of the cards not banked")
        if self.spoils_goal(position):
            raise IllegalMove(self._how_goal_is_missed(position))
        return position
