"""Judges a player's own moves: whether they are legal, and whether they win.

It takes up to three searches of the readings: of the moves as they stand; with banking guessed,
for a win or at least a legal reading; and then for all that the outlook must consider, or else
for the first illegal move. FreeCell's standard notation has rules of its own.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import groupby

from fortunebook.analysis.following.banking import banking_moves, is_automatic
from fortunebook.analysis.following.follow_moves import Reading, ReadingSearch
from fortunebook.analysis.following.stated_moves import RULED_OUT, is_never_legal, why_illegal
from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.stated import ALL, Stated
from fortunebook.table import FOUNDATION

EFFORT = 40_000  # positions to try in all, before the moves are called too hard to follow
_LITERAL_SHARE = 0.4  # of those, at most, for the moves as they stand
_MOST_COMPARED = 1_000  # readings, to find those that stand for others
_MOST_READINGS = 50  # of which to ask whether the game can still be won


class Result(Enum):
    ILLEGAL = auto()  # in every reading
    UNFOLLOWED = auto()  # the search gave up: at `stuck_at` or, if that is None, looking for a win
    LEGAL = auto()  # and no win
    WON = auto()


@dataclass(frozen=True)
class Review:
    deal: Deal
    stated: list[Stated]
    result: Result
    last: Reading  # the likeliest one, as far as the moves could be followed
    others: tuple[Reading, ...] = ()  # further whole readings
    stuck_at: Stated | None = None  # the move that is illegal, or could not be followed
    reason: str | None = None  # why it is illegal
    is_complete: bool = True  # `last` and `others` stand for every reading that could matter
    is_standard: bool = False  # its banking is as written, or as Microsoft's FreeCell does it

    def where(self, reading: Reading) -> str:
        """Where the last move of a reading stands among the written ones."""
        if not reading.is_guess and reading.done > 0:
            return str(self.stated[reading.done - 1].where)
        if reading.done < len(self.stated):
            return f"filled in before {self.stated[reading.done].where}"
        return "filled in at the end"

    def uncounted_runs(self, reading: Reading) -> list[tuple[Stated, int]]:
        """Each move that names no card and takes a run to a space, with that run's size."""
        if not self.deal.game.supermoves:
            return []
        found = []
        made = (each for each in reading.history() if each.move and not each.is_guess)
        for done, group in groupby(made, key=lambda each: each.done):
            stated, steps = self.stated[done - 1], list(group)
            moves = [each.move for each in steps if each.move]
            if stated.card or stated.size or len(moves) == 1:
                continue
            pile = steps[-1].position[moves[-1].target]
            if set(pile) == {move.card for move in moves}:
                found.append((stated, len(pile)))
        return found


def follow(deal: Deal, stated: list[Stated], effort: int = EFFORT) -> Review:
    """Whether the moves are legal, and where they lead. It needs no solver.

    Moves that are legal as they stand are taken so, unless they name no banking and win with it.
    """
    return _Judge(deal.seen(), stated, effort).review()


def names_banking(stated: list[Stated]) -> bool:
    """A closing "bank the rest" does not count: it stays when the banking is left out."""
    if stated and stated[-1].banks_the_rest:
        stated = stated[:-1]
    if any(move.is_saved for move in stated):
        return True
    return any(move.target == FOUNDATION and not move.is_suggested for move in stated)


class _Judge:
    """Runs the searches that one list of moves needs, on one allowance of effort."""

    def __init__(self, deal: Deal, stated: list[Stated], effort: int) -> None:
        self.deal = deal
        self.game = deal.game
        self.stated = stated
        self.effort = effort  # what is left of it
        self._review = partial(Review, deal, stated)

    def review(self) -> Review:
        literal = self._search(self.stated, may_guess=False, share=_LITERAL_SHARE)
        if literal.win:
            return self._review(Result.WON, literal.win)
        if any(move.is_standard for move in self.stated):
            review = self._in_standard_notation(literal)
            is_mixed = not all(move.is_standard or move.is_suggested for move in self.stated)
            if not (review.stuck_at and is_mixed):
                return review
        if literal.readings and names_banking(self.stated):
            banks_alike = all(move.source != ALL for move in self.stated)  # in every reading
            is_no_win = literal.is_exhausted or banks_alike
            return self._legal(literal.readings[0], literal, is_no_win=is_no_win)

        may_win = self._may_win()
        guessed = self._search(self.stated, most_readings=None if may_win else 1)
        if guessed.win:
            return self._review(Result.WON, guessed.win)
        if readings := literal.readings[:1] + guessed.readings[:1]:
            if self.game.supermoves:  # as they stand, they may carry a card that was banked
                readings.sort(
                    key=lambda each: self.game.count_moves(self.deal.position, each.moves())
                )
            endings = self._search(self.stated, for_outlook=True, most_readings=_MOST_COMPARED)
            return self._legal(readings[0], endings, is_no_win=guessed.is_exhausted or not may_win)
        if not guessed.is_exhausted:
            return self._given_up(guessed.furthest)
        if self.game.fortune is not None:
            return self._without_goal()
        return self._find_illegal_move(guessed.furthest, literal.furthest)

    def _in_standard_notation(self, literal: ReadingSearch) -> Review:
        """Its moves name no cards, so other banking makes them other moves.

        They are made as they stand or with Microsoft's banking. Any other must lead to a win.
        """
        automatic = self._search(self.stated, may_guess=False, is_automatic=True)
        if automatic.win:
            return self._review(Result.WON, automatic.win, is_standard=True)
        guessed = self._search(self.stated, share=_LITERAL_SHARE)
        if guessed.win:
            return self._review(Result.WON, guessed.win)

        played = self.deal.position.through(literal.furthest.moves())
        writes_banking = any(is_automatic(self.game, *each) for each in played)
        searches = (literal, automatic) if writes_banking else (automatic, literal)
        for search in searches:
            if search.readings:
                return self._review(Result.LEGAL, search.readings[0], is_standard=True)
        furthest = max((search.furthest for search in searches), key=lambda each: each.done)
        return replace(self._illegal(furthest), is_standard=True)

    def _search(
        self,
        stated: list[Stated],
        *,
        may_guess: bool = True,
        for_outlook: bool = False,
        is_automatic: bool = False,
        most_readings: int | None = None,
        share: float = 1,
    ) -> ReadingSearch:
        """A finished search. Looking ahead costs about as much as a position for each move."""
        deal = self.deal
        search = ReadingSearch(
            deal.game, deal.position, stated, may_guess, for_outlook, is_automatic, deal.cells
        )
        search.run(int(share * self.effort), most_readings)
        self.effort -= search.positions_tried + len(stated)
        return search

    def _may_win(self) -> bool:
        """Without fills, only turns bring the cards of the stock into play."""
        if self.game.forced_fill or any(move.turns_until for move in self.stated):
            return True
        return all(
            sum(move.source == place for move in self.stated) >= len(self.deal.position[place])
            for place in self.game.face_down
        )

    # Legal moves

    def _legal(self, likeliest: Reading, endings: ReadingSearch, is_no_win: bool) -> Review:
        """`endings` are where the moves may lead, before any banking that follows them."""
        if ambiguity := likeliest.first_ambiguity(self.deal.suits.spell):
            at, choices = ambiguity
            where = str(self.stated[at].where).capitalize()
            raise InputError(f"{where} could mean {choices}. Give the places.")
        others = self._needed_for_outlook(endings.readings[:_MOST_COMPARED])
        others = [each for each in others if each.position != likeliest.position]
        has_all = endings.is_exhausted and len(endings.readings) <= _MOST_COMPARED
        return self._review(
            Result.LEGAL if is_no_win else Result.UNFOLLOWED,
            likeliest,
            others=tuple(others[:_MOST_READINGS]),
            is_complete=has_all and len(others) <= _MOST_READINGS,
        )

    def _needed_for_outlook(self, endings: list[Reading]) -> list[Reading]:
        """One that is another with a card banked adds nothing: the solver tries that banking."""
        game = self.game
        reachable = {
            game.shape(game.after_forced_moves(ending.position.after(move))[0])
            for ending in endings
            for move in banking_moves(game, ending.position)
        }
        return [each for each in endings if game.shape(each.position) not in reachable]

    def _without_goal(self) -> Review:
        """Moves may be legal only with banking that misses the fortune. Then they are no win."""
        deal = replace(self.deal, game=replace(self.game, fortune=None))
        found = _Judge(deal, self.stated, self.effort).review()
        if found.stuck_at:
            return replace(found, deal=self.deal)
        return self._review(Result.LEGAL, found.last)

    # Illegal moves

    def _given_up(self, reached: Reading) -> Review:
        move = self.stated[reached.done] if reached.done < len(self.stated) else None
        if move and is_never_legal(self.game, move):
            return self._illegal(reached)
        return self._review(Result.UNFOLLOWED, reached, stuck_at=move, is_complete=False)

    def _find_illegal_move(self, reached: Reading, literal: Reading) -> Review:
        """The first move at which no reading is legal, given how far a failed search has come.

        That search dropped readings early because of moves far ahead, so it may have stopped
        short of the faulty move. Beginnings of the list are therefore tried on their own, in a
        binary search. `literal` is as far as the moves go as they stand.
        """
        reached = max(reached, literal, key=lambda reading: reading.done)
        failing_length = len(self.stated)  # of the shortest beginning that is known to fail
        length = reached.done + 1
        while reached.done + 1 < failing_length:
            found = self._search(self.stated[:length], most_readings=1)
            if found.readings:
                reached = found.readings[0]
            else:
                reached = max(found.furthest, reached, key=lambda reading: reading.done)
                if not found.is_exhausted:
                    return self._given_up(reached)
                failing_length = length
            length = (reached.done + failing_length + 1) // 2

        guessed = self._explained(reached)
        if literal.done < reached.done:
            return guessed
        as_written = self._explained(literal)
        needs_no_guess = names_banking(self.stated) or as_written.reason == guessed.reason
        return as_written if needs_no_guess else guessed

    def _explained(self, reached: Reading) -> Review:
        """A player is not told that a card is banked, if that banking is only our guess."""
        legal = self.stated[: reached.done]
        move = self.stated[reached.done]
        guessed = {guess.card for guess in reached.guesses()}
        for card in (move.card, move.target):
            if isinstance(card, Card) and card in guessed and not reached.position.places_of(card):
                onto_itself = Stated(card, None, card)  # never legal, but it keeps the card
                keeping_it = self._search([*legal, onto_itself], most_readings=1)
                if keeping_it.furthest.done == reached.done:
                    reached = keeping_it.furthest
                    break
                if keeping_it.is_exhausted:
                    name = self.deal.suits.spell(card)
                    why = f"the moves before it work only if {name} is banked"
                    return self._illegal(reached, why)
                return self._illegal(reached, RULED_OUT)
        return self._illegal(reached)

    def _illegal(self, reached: Reading, reason: str | None = None) -> Review:
        move = self.stated[reached.done]
        reason = reason or why_illegal(self.deal, reached.position, move, reached.cells)
        return self._review(Result.ILLEGAL, reached, stuck_at=move, reason=reason)
