"""Translates between the referee's positions and moves, and those of the study kernels."""

import functools

from fortunebook.cards import KING, MAJOR, Card
from fortunebook.games.referee import Game
from fortunebook.games.studies import records
from fortunebook.games.studies.definition import cell_blocks_banking, has_no_order
from fortunebook.games.studies.records import BYTE, NOTHING, Board, CodedLine, Rules
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position

_PLACE_CODES = {
    CENTER: records.CENTER,
    CELL: records.CELL,
    WASTE: records.WASTE,
    STOCK: records.STOCK,
    FOUNDATION: records.FOUNDATION,
}
_PLACES = {code: place for place, code in _PLACE_CODES.items()}


def place_code(place: Place) -> int:
    return _PLACE_CODES.get(place, records.PILES)


class Coding:
    """The codes of the cards that are on the table in one position."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.position = position
        on_table = game.on_the_table(position)
        self.codes: dict[Card, int] = {}
        code = 1
        for suit in (*game.suits, MAJOR):
            cards = sorted(card for card in on_table if card.suit == suit)
            for card in cards:
                self.codes[card] = code
                code += 1
            if cards:
                code += 1  # the gap between suits
        self.cards = {code: card for card, code in self.codes.items()}

    def board(self) -> Board:
        board = Board(left=sum(1 << code for code in self.cards))
        for place in self.game.places:
            pile = self.position[place]
            if has_no_order(self.game, place):
                board.exposed[place_code(place)] = self.set_of(*pile)
                continue
            beneath = NOTHING
            for card in pile:
                board.under[self.codes[card]] = beneath
                beneath = self.codes[card]
            board.exposed[place_code(place)] |= self.set_of(*pile[-1:])
        return board

    def rules(self) -> Rules:
        rules = rules_of(self.game)
        rules.majors = self.set_of(*(card for card in self.codes if card.is_major))
        for card, code in self.codes.items():
            rules.hosts[code] = self.set_of(*self.game.hosts_of(card))
            rules.guests[code] = self.set_of(*self.game.guests_of(card))
        return rules

    def set_of(self, *cards: Card) -> int:
        """The set of those of these cards that are on the table."""
        return sum(1 << self.codes[card] for card in cards if card in self.codes)

    def move(self, position: Position, coded: int) -> Move:
        """The referee's move for a coded one. A move to a space takes the first space."""
        card = self.cards[coded & BYTE]
        host = self.cards.get(coded >> records.HOST_SHIFT & BYTE)
        target = _PLACES.get(coded >> records.TARGET_SHIFT)
        if target is None:
            target = next(place for place in self.game.tableau if position.top(place) == host)
        source = next(place for place in self.game.places if card in position[place])
        return Move(card, source, target)

    def coded(self, position: Position, move: Move) -> int:
        """The code of a move. It says where the card goes, but not where it comes from."""
        host = position.top(move.target) if move.target in self.game.tableau else None
        host_code = self.codes[host] if host else NOTHING
        target = place_code(move.target)
        return (
            self.codes[move.card] | host_code << records.HOST_SHIFT | target << records.TARGET_SHIFT
        )

    def moves(self, line: CodedLine, position: Position) -> Moves:
        moves = []
        for coded in line.moves[: line.count]:
            moves.append(self.move(position, coded))
            position = position.after(moves[-1])
        return tuple(moves)


def rules_of(game: Game) -> Rules:
    """A game's rules, without those that depend on which cards are on the table."""
    return Rules(
        width=len(game.tableau),
        cells=game.cells,
        has_center=CENTER in game.places,
        cell_blocks=cell_blocks_banking(game),
        runs=game.runs,
        free_stock=game.free_stock,
        forced_fill=game.forced_fill,
    )


@functools.cache
def hosts_by_name(game: Game) -> list[int]:
    """The set of each card's hosts, for `Climb.hosts`. Any twelve majors in a row play alike."""
    ranks = range(KING, KING - records.MOST_OF_A_SUIT, -1)
    cards = [Card(rank, suit) for suit in (*game.suits, MAJOR) for rank in ranks]
    return [
        sum(1 << name for name, host in enumerate(cards) if host in game.hosts_of(card))
        for card in cards
    ]
