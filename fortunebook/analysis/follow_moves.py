"""Follows a player's written moves, through every way to fill in the banking left out.

stated move   a move as the player wrote it, which may leave out its card or its places
reading       the stated moves in order, with any banking and the forced moves between them
guess         banking that a reading has, but the player did not state

The search is exhaustive, so "no reading is legal" is a proof. It stays small because the moves
ahead say which cards must stay, and because most banking is harmless, and so needs no guess.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.stated_moves import meanings
from fortunebook.cards import Card, Spelling
from fortunebook.games.referee import Game
from fortunebook.reading.move_grammar import ALL, Stated
from fortunebook.table import FOUNDATION, Move, Moves, Place, Position


class Ambiguity(NamedTuple):
    """A stated move that has several legal meanings."""

    stated_at: int  # its index among the stated moves
    moves: Moves

    def choices(self, spelling: Spelling) -> str:
        """Such as "7H 1 -> 3 or 7H 2 -> 3"."""
        written = (f"{spelling(card)} {source} -> {target}" for card, source, target in self.moves)
        return " or ".join(sorted(written))


class Reading(NamedTuple):
    """A reading as far as one position. It links back through its moves to the start."""

    position: Position
    done: int = 0  # how many stated moves are behind it
    move: Move | None = None  # the one that led here
    before: "Reading | None" = None
    is_guess: bool = False  # the move is banking that was not stated
    rivals: Moves = ()  # other moves that the same words could mean

    def after_stated(self, move: Move, rivals: Moves) -> "Reading":
        return Reading(self.position.after(move), self.done + 1, move, before=self, rivals=rivals)

    def after_unstated(self, move: Move, is_guess: bool = False) -> "Reading":
        return Reading(self.position.after(move), self.done, move, before=self, is_guess=is_guess)

    def history(self) -> list["Reading"]:
        """This reading at each of its positions, from the start to here."""
        history = [self]
        while history[-1].before:
            history.append(history[-1].before)
        return history[::-1]

    def moves(self) -> Moves:
        return tuple(each.move for each in self.history() if each.move)

    def guesses(self) -> Moves:
        return tuple(each.move for each in self.history() if each.move and each.is_guess)

    def first_ambiguity(self) -> Ambiguity | None:
        for each in self.history():
            if each.move and each.rivals:
                return Ambiguity(stated_at=each.done - 1, moves=(each.move, *each.rivals))
        return None


class _Ahead(NamedTuple):
    """What the stated moves that are still to come ask of the table.

    With "6C to 4" ahead, 7C may be needed as its host: `host_places[7C]` is ["4"]. So if 7C lies
    at 4, banking it now is a real choice. Anywhere else, no move ahead will miss it.
    """

    next_mention: dict[Card, Stated]  # the next move that names each card, as mover or as host
    host_places: dict[Card, list[Place]]  # where each card may be built on before it next moves
    named_places: frozenset[Place]
    cardless_places: frozenset[Place]  # those of the moves that name no card
    draws: Counter[Place]  # how many cards are taken from each face-down place

    def preceded_by(self, game: Game, move: Stated) -> "_Ahead":
        cards = [each for each in (move.card, move.target) if isinstance(each, Card)]
        places = {each for each in (move.source, move.target) if isinstance(each, Place)}

        host_places = {host: at for host, at in self.host_places.items() if host != move.card}
        if move.card and isinstance(move.target, Place) and move.target != FOUNDATION:
            for host in map(move.card.shifted, game.hosts):
                host_places[host] = [move.target, *host_places.get(host, [])]

        cardless_places = self.cardless_places
        if move.card is None and move.source != ALL:
            cardless_places |= places

        draws = self.draws
        if move.source in game.face_down:
            draws = draws + Counter([move.source])

        return _Ahead(
            next_mention=self.next_mention | dict.fromkeys(cards, move),
            host_places=host_places,
            named_places=self.named_places | places,
            cardless_places=cardless_places,
            draws=draws,
        )

    def may_need(self, card: Card, place: Place) -> bool:
        """Whether a move ahead may use this card at this place, without naming it."""
        return place in self.cardless_places or place in self.host_places.get(card, ())


def _look_ahead(game: Game, stated: list[Stated]) -> list[_Ahead]:
    """What lies ahead before each stated move, and after the last."""
    ahead = _Ahead(
        next_mention={},
        host_places={},
        named_places=frozenset(),
        cardless_places=frozenset(),
        draws=Counter(),
    )
    from_the_end = [ahead]
    for move in reversed(stated):
        ahead = ahead.preceded_by(game, move)
        from_the_end.append(ahead)
    return from_the_end[::-1]


class _Fit(Enum):
    """How a forced move suits the stated moves ahead."""

    LIKELY = auto()
    UNLIKELY = auto()
    IMPOSSIBLE = auto()


class _Continuations(NamedTuple):
    """The ways in which a reading can go on."""

    likely: list[Reading]  # the likeliest first
    unlikely: Reading | None = None


class ReadingSearch:
    """A depth-first search of the readings, the likeliest first.

    Unless it `may_guess`, it adds only the forced moves to those that were stated.
    """

    def __init__(self, game: Game, start: Position, stated: list[Stated], may_guess: bool) -> None:
        self._game = game
        self._stated = stated
        self._may_guess = may_guess
        self._ahead = _look_ahead(game, stated)
        self.furthest = Reading(start)  # of all that were tried, whole or not
        self._likely = [self.furthest]
        self._unlikely: list[Reading] = []
        self._seen: set[object] = set()

    @property
    def is_exhausted(self) -> bool:
        return not self._likely and not self._unlikely

    @property
    def positions_tried(self) -> int:
        return len(self._seen)

    def next_reading(self, most_positions: int) -> Reading | None:
        """Another whole reading. None if there are no more, or so many positions were tried."""
        while not self.is_exhausted and len(self._seen) < most_positions:
            reading = self._likely.pop() if self._likely else self._unlikely.pop()
            named_places = self._ahead[reading.done].named_places
            state = (reading.done, self._game.shape(reading.position, named_places))
            if state in self._seen:
                continue
            self._seen.add(state)
            if reading.done > self.furthest.done or reading.before is self.furthest:
                self.furthest = reading

            likely, unlikely = self._continuations(reading)
            self._likely += reversed(likely)
            if unlikely:
                self._unlikely.append(unlikely)
            elif not likely and reading.done == len(self._stated):
                return reading
        return None

    def _continuations(self, reading: Reading) -> _Continuations:
        as_stated = self._with_next_stated(reading)
        forced = self._game.forced_move(reading.position)
        if forced:
            return self._with_forced_move(reading, forced, as_stated)
        if self._may_guess:
            return _Continuations(self._with_guesses(reading, as_stated))
        return _Continuations(as_stated)

    def _with_next_stated(self, reading: Reading) -> list[Reading]:
        """The reading after each legal meaning of the next stated move."""
        if reading.done == len(self._stated):
            return []
        game = self._game
        stated = self._stated[reading.done]
        if stated.source == ALL:
            banked = _after_banking_all(game, reading, last=stated.card)
            return [banked] if banked else []
        legal = [
            move
            for move in meanings(game, reading.position, stated)
            if not game.refusal(reading.position, move)
        ]
        if not legal and _was_just_forced(game, reading, stated):
            return [reading._replace(done=reading.done + 1)]
        return [
            reading.after_stated(move, rivals=tuple(other for other in legal if other != move))
            for move in legal
        ]

    def _with_forced_move(
        self, reading: Reading, forced: Move, as_stated: list[Reading]
    ) -> _Continuations:
        if as_stated and forced.target == FOUNDATION:
            return _Continuations(as_stated)  # the player chooses the order of compulsory banking
        fit = self._fit_of(forced, reading) if self._may_guess else _Fit.LIKELY
        if fit == _Fit.LIKELY:
            return _Continuations([*as_stated, reading.after_unstated(forced)])
        if fit == _Fit.UNLIKELY:
            return _Continuations(as_stated, unlikely=reading.after_unstated(forced))
        return _Continuations(as_stated)

    def _fit_of(self, forced: Move, reading: Reading) -> _Fit:
        card, source, target = forced
        ahead = self._ahead[reading.done]
        if target == FOUNDATION:
            return _Fit.LIKELY
        if len(reading.position[source]) <= ahead.draws[source]:
            return _Fit.IMPOSSIBLE  # it would leave too few cards to turn
        if self._game.decks > 1:
            return _Fit.LIKELY  # what is said of the card may be meant of its twin
        mention = ahead.next_mention.get(card)
        if mention and mention.card == card and mention.source not in (None, target):
            return _Fit.IMPOSSIBLE  # the card next moves from another place
        if card in ahead.host_places and ahead.host_places[card][0] != target:
            return _Fit.UNLIKELY
        return _Fit.LIKELY

    def _with_guesses(self, reading: Reading, as_stated: list[Reading]) -> list[Reading]:
        """Banking that nothing ahead needs, then the stated move, then the other banking.

        If some banking is harmless, it is the only way on: no other order can do better.
        """
        ahead = self._ahead[reading.done]
        unneeded = []
        needed = []
        for move in _banking_moves(self._game, reading.position):
            mention = ahead.next_mention.get(move.card)
            if mention and self._game.decks == 1:
                continue  # a move ahead names this very card, so it is not banked yet
            banked = reading.after_unstated(move, is_guess=True)
            if ahead.may_need(move.card, move.source):
                needed.append(banked)
            elif self._is_harmless(move, banked.position):
                return [banked]
            elif mention and mention.source in (None, move.source):
                needed.append(banked)
            else:
                unneeded.append(banked)
        return [*unneeded, *as_stated, *needed]

    def _is_harmless(self, banking: Move, after: Position) -> bool:
        """Whether banking a card that nobody needs leaves every later move as legal as it was.

        It may not if it changes what fills a pile, or takes the turn of an equal card.
        """
        game = self._game
        changes_fills = game.face_down and banking.source not in game.tableau
        return game.decks == 1 and not changes_fills and not game.forced_move(after)


def _banking_moves(game: Game, position: Position) -> Iterator[Move]:
    """The legal ones, except that of the fortune to play for, before its time."""
    for place in game.places:
        for card in game.movable(position, place):
            move = Move(card, place, FOUNDATION)
            if not game.refusal(position, move) and not game.spoils_goal(position.after(move)):
                yield move


def _after_banking_all(game: Game, start: Reading, last: Card | None) -> Reading | None:
    """The reading after "bank the rest". None if cards are left, and none can be banked."""
    done = start.done + 1
    reading = start
    while move := _next_of_banking_all(game, reading.position, last):
        reading = Reading(reading.position.after(move), done, move, before=reading)
    if reading is not start:
        return reading
    if game.cards_left(start.position):
        return None
    return start._replace(done=done)


def _next_of_banking_all(game: Game, position: Position, last: Card | None) -> Move | None:
    """Any banking, or else a forced fill. The card `last` waits for all others of its suit."""
    held = None
    if last:
        banked = sum(card.suit == last.suit for card in position[FOUNDATION])
        in_suit = sum(card.suit == last.suit for card in game.deck + game.starters)
        if banked < in_suit - 1:
            held = last
    for move in _banking_moves(game, position):
        if move.card != held:
            return move
    forced = game.forced_move(position)
    if forced and forced.target != FOUNDATION:
        return forced
    return None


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
