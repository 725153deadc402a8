"""Follows a player's written moves, through every way to fill in the banking left out.

reading   the stated moves in order, with any banking and the forced moves between them

The search is exhaustive, so "no reading is legal" is a proof. It stays small because the moves
ahead say which cards must stay, and because most banking is harmless, and so needs no guess.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.cards import Card, Spelling
from fortunebook.games import refusals
from fortunebook.games.referee import Game
from fortunebook.reading.move_grammar import ALL, Stated
from fortunebook.table import FOUNDATION, Move, Moves, Place, Position


class Played(NamedTuple):
    """A position in one reading of the moves."""

    position: Position
    done: int = 0  # how many stated moves are behind it
    move: Move | None = None
    before: "Played | None" = None
    is_guess: bool = False  # the move is banking that was not stated
    rivals: Moves = ()  # other moves that the same words could mean

    def history(self) -> list["Played"]:
        """From the start to here."""
        found = [self]
        while found[-1].before:
            found.append(found[-1].before)
        return found[::-1]

    def ambiguity(self, spelling: Spelling) -> tuple[int, str] | None:
        """The index of the first stated move that could mean several, and those in words."""
        for each in self.history():
            if each.move and each.rivals:
                moves = (
                    f"{spelling(card)} {at} -> {to}" for card, at, to in (each.move, *each.rivals)
                )
                return each.done - 1, " or ".join(sorted(moves))
        return None

    def moves(self) -> Moves:
        return tuple(each.move for each in self.history() if each.move)


class _Ahead(NamedTuple):
    """What the moves still to come ask of the table."""

    first: dict[Card, Stated]  # the next move that names each card, as mover or as host
    may_host: dict[
        Card, list[Place]
    ]  # where a card that goes on it is sent, before it moves itself
    places: frozenset[Place]  # named at all
    blind: frozenset[Place]  # moved from, with no card named
    draws: Counter[Place]  # from each face-down place


def _look_ahead(game: Game, stated: list[Stated]) -> list[_Ahead]:
    found = [_Ahead({}, {}, frozenset(), frozenset(), Counter())]
    for move in reversed(stated):
        first, may_host, places, blind, draws = found[-1]
        card, source, target, _ = move
        named = [each for each in (card, target) if isinstance(each, Card)]
        may_host = {host: at for host, at in may_host.items() if host != card}
        if card and target != FOUNDATION and isinstance(target, str):
            may_host |= {h: [target, *may_host.get(h, [])] for h in map(card.shifted, game.hosts)}
        given = {each for each in (source, target) if isinstance(each, str)}
        places, blind = places | given, blind if card or source == ALL else blind | given
        draws = draws + Counter([source] if source in game.face_down else [])
        found.append(_Ahead(first | dict.fromkeys(named, move), may_host, places, blind, draws))
    return found[::-1]


class Follower:
    """Searches the readings, the likeliest first. With no `guess`, it adds only forced moves."""

    def __init__(self, game: Game, start: Position, stated: list[Stated], guess: bool) -> None:
        self.game, self.stated, self.guess = game, stated, guess
        self.ahead = _look_ahead(game, stated)
        self.furthest = Played(start)
        self.waiting, self.unlikely = [self.furthest], list[Played]()
        self.seen: set[object] = set()

    @property
    def is_exhausted(self) -> bool:
        return not self.waiting and not self.unlikely

    def readings(self, effort: int) -> Iterator[Played]:
        """The ends of whole readings, until all are found or so many positions have been tried."""
        while not self.is_exhausted and len(self.seen) < effort:
            played = (self.waiting or self.unlikely).pop()
            named = self.ahead[played.done].places
            if (shape := (played.done, self.game.shape(played.position, named))) in self.seen:
                continue
            self.seen.add(shape)
            if played.done > self.furthest.done or played.before is self.furthest:
                self.furthest = played
            following = list(self._following(played))
            for each, is_likely in reversed(following):
                (self.waiting if is_likely else self.unlikely).append(each)
            if played.done == len(self.stated) and not following:
                yield played

    def _following(self, played: Played) -> Iterator[tuple[Played, bool]]:
        game, (position, done, *_) = self.game, played
        ahead = self.ahead[done]
        stated = [(each, True) for each in self._as_stated(played)]
        if forced := game.forced_move(position):
            yield from stated
            if stated and forced.target == FOUNDATION:  # its order is the player's own
                return
            if not self.guess or (fit := self._fit(position, forced, ahead)) is not None:
                yield (
                    Played(position.after(forced), done, forced, played),
                    not self.guess or bool(fit),
                )
            return
        early: list[tuple[Played, bool]] = []
        late: list[tuple[Played, bool]] = []
        for move in _banking(game, position) if self.guess else ():
            wanted = ahead.first.get(move.card)
            if wanted and game.decks == 1:
                continue
            after = Played(position.after(move), done, move, played, is_guess=True)
            may_host = move.source in (*ahead.may_host.get(move.card, ()), *ahead.blind)
            if not may_host and self._is_harmless(after, move):
                yield after, True
                return
            is_needed = may_host or (wanted and wanted.source in (None, move.source))
            (late if is_needed else early).append((after, True))
        yield from (*early, *stated, *late)

    def _is_harmless(self, after: Played, move: Move) -> bool:
        """Whether banking a card that nobody needs leaves every later move as legal as it was.

        It may not if it changes what fills a pile, or takes the turn of an equal card.
        """
        game = self.game
        changes_fills = game.face_down and move.source not in game.tableau
        return game.decks == 1 and not changes_fills and not game.forced_move(after.position)

    def _fit(self, position: Position, forced: Move, ahead: _Ahead) -> bool | None:
        """Whether the moves ahead expect this forced move. None if they rule it out."""
        card, source, target = forced
        if target == FOUNDATION:
            return True
        if len(position[source]) <= ahead.draws[source]:
            return None
        wanted = ahead.first.get(card)
        if (
            wanted
            and wanted.card == card
            and wanted.source not in (None, target)
            and self.game.decks == 1
        ):
            return None
        return self.game.decks > 1 or ahead.may_host.get(card, [target])[0] == target

    def _as_stated(self, played: Played) -> Iterator[Played]:
        if played.done == len(self.stated):
            return
        game, position, move = self.game, played.position, self.stated[played.done]
        if move.source == ALL:
            yield from _bank_all(game, played, move.card)
            return
        legal = tuple(
            each for each in meanings(game, position, move) if not game.refusal(position, each)
        )
        for each in legal:
            rivals = tuple(other for other in legal if other != each)
            yield Played(position.after(each), played.done + 1, each, played, rivals=rivals)
        if not legal and _was_forced(game, played, move):
            yield played._replace(done=played.done + 1)


def _bank_all(game: Game, start: Played, last: Card | None) -> Iterator[Played]:
    played = start
    while True:
        position = played.position
        banked = sum(card.suit == last.suit for card in position[FOUNDATION]) if last else 0
        held = (
            last
            if last and banked + 1 < sum(c.suit == last.suit for c in game.deck + game.starters)
            else None
        )
        moves = [move for move in _banking(game, position) if move.card != held]
        forced = game.forced_move(position)
        move = next(iter(moves), forced if forced and forced.target != FOUNDATION else None)
        if move is None:
            break
        played = Played(position.after(move), start.done + 1, move, played)
    if played is not start or not any(position[place] for place in game.places):
        yield played._replace(done=start.done + 1)


def _banking(game: Game, position: Position) -> Iterator[Move]:
    """But not of the card that is to be the fortune, before its time."""
    for place in game.places:
        for card in game.movable(position, place):
            move = Move(card, place, FOUNDATION)
            if not game.refusal(position, move) and not game.spoils_goal(position.after(move)):
                yield move


def _was_forced(game: Game, played: Played, move: Stated) -> bool:
    """Whether the rules have just made this banking unasked, in an order of their own."""
    while played.before and played.move and played.move.target == move.target == FOUNDATION:
        if played.move.card == move.card:
            return not played.is_guess and game.forced_move(played.before.position) == played.move
        played = played.before
    return False


def meanings(game: Game, position: Position, move: Stated) -> list[Move]:
    """The moves, legal or not, that fill in the card, the source or the place of a host."""
    card, source, target, _ = move
    if card is None:
        card = position.top(source) if source in game.places else None
    if card is None:
        return []
    sources = [source] if source else position.places_of(card) or [FOUNDATION]
    hosts = (place for place in game.places if position.top(place) == target)
    targets = list(hosts) if isinstance(target, Card) else [target]
    return [Move(card, each, to) for each in sources for to in targets]


def refusal(game: Game, position: Position, move: Stated) -> str:
    """Why no meaning of a stated move is legal."""
    if move.source == ALL:
        return "nothing can be banked"
    for each in meanings(game, position, move):
        if refused := game.refusal(position, each):
            return refusals.in_words(game, refused, lambda card: card.tag)
        return "the moves before it rule it out"
    if move.card is None and not (move.source in game.places and position[move.source]):
        return f"there is no card in {game.place_name(str(move.source))}"
    assert isinstance(move.target, Card)
    return f"{move.target.tag} is not exposed, so nothing can go on it"
