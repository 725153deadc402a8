"""Composes studies: plain functions in front of the kernels that climb."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from fortunebook.cards import KING, LAST_MAJOR, MAJOR, Card
from fortunebook.dealer import SplitMix64
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.games.studies.coding import hosts_by_name, place_code, rules_of
from fortunebook.games.studies.definition import with_the_rest_banked
from fortunebook.games.studies.records import (
    GO_BACK,
    MAJOR_SUIT,
    SETTLE,
    Arrangement,
    Candidate,
    Climb,
)
from fortunebook.games.studies.search import KERNELS, new_search
from fortunebook.table import CELL, CENTER, STOCK, Place, Position

_SMALL_ENOUGH = 100  # states: a position whose tries lead to more is too wide to solve by eye
# In cards
_TALLEST_PILE = 7
_TALLEST_FILLED_PILE = 4  # where fills are forced; and the waste and the stock there
_LONGEST_FREE_STOCK = 3  # more could not be drawn beside the piles

_TO_FIND_A_FIRST = 0.4  # the share of its steps after which a climb that has found nothing ends


class Draft(NamedTuple):
    """A position that meets every demand of the kernels."""

    position: Position
    arrangement: Arrangement
    key: Card


class Swap(NamedTuple):
    """Two cards whose exchange turns a draft into a study with another key."""

    cards: tuple[Card, Card]
    motif: int
    position: Position


def _room(game: Game, place: Place, most_parked: int) -> int:
    if place in (CENTER, CELL):
        return most_parked
    if game.forced_fill:
        return _TALLEST_FILLED_PILE
    return _LONGEST_FREE_STOCK if place == STOCK else _TALLEST_PILE


class Composer:
    """One seeded attempt at a study."""

    def __init__(
        self,
        whole: Game,
        kind: str,
        motif: int,
        motifs: Sequence[int],
        key_builds: bool | None,
        seed: int,
    ) -> None:
        """Prepare a `kind` of study, as `standards` names them, in a game with these `motifs`."""
        self.game = game = whole.with_width(standards.standard_of(whole, kind).width)
        chance = SplitMix64(seed)
        self._demands = standards.demands(game, kind, key_builds)
        self._motif = motif
        # No drill is known in which a card goes back, unless it starts by emptying the cell.
        self._demands.key_may_shift = kind == standards.DRILL and motif == GO_BACK
        if kind in LEVELS:  # a drill or an example shows its idea and nothing else
            self._seek_merits(motifs, with_all=chance.below(2) == 0)
        elif kind == standards.EXAMPLE:
            self._demands.merits = standards.AIMS[game.name].in_examples
            self._demands.most_lacking = self._worth(self._demands.merits)
        self._draw_for_majors = chance.below(2**32)
        # Only a drill starts with the center or all the cells full, which makes its key plain.
        most_parked = game.cells if kind == standards.DRILL else chance.below(max(game.cells, 1))
        # With a free stock, a space is the only room. And a drill has too few moves to win one.
        has_a_space = game.free_stock or (kind == standards.DRILL and motif == SETTLE)
        self._climb = Climb(
            suits=len(game.suits) + any(card.is_major for card in game.deck),
            most_spaces=1 if has_a_space else 0,
        )
        self._climb.chance.state = seed
        self._climb.hosts[:] = hosts_by_name(game)
        for at, place in enumerate(game.places):
            self._climb.kinds[at] = place_code(place)
            self._climb.room[at] = _room(game, place, most_parked)

    def _seek_merits(self, motifs: Sequence[int], with_all: bool) -> None:
        aims, demands = standards.AIMS[self.game.name], self._demands
        demands.prized = aims.prized | aims.now_and_then if with_all else aims.prized
        demands.merits = aims.merits | demands.prized
        demands.most_lacking = self._worth(demands.merits)
        demands.tour = aims.tour
        demands.flourish = aims.flourish
        demands.motifs = sum(1 << motif for motif in motifs)

    def _worth(self, merits: int) -> int:
        return merits.bit_count() + (merits & self._demands.prized).bit_count()

    def drafts(self) -> list[Draft]:
        """The drafts of one climb, the best first.

        After each, the climb asks for one merit more, until its steps are spent.
        """
        climb, demands = self._climb, self._demands
        candidate = Candidate(motif=self._motif)
        search = new_search(rules_of(self.game), _SMALL_ENOUGH)
        steps = standards.AIMS[self.game.name].steps
        first_steps = int(_TO_FIND_A_FIRST * steps)
        KERNELS.run("start_climb", search, candidate, climb)
        climb.steps_left = first_steps
        found: list[Draft] = []
        while climb.steps_left and demands.most_lacking >= 0:
            KERNELS.run("ascend", search, candidate, climb, demands)
            if climb.shortfall:
                break
            if not found:
                climb.steps_left += steps - first_steps
            cards = Arrangement.from_buffer_copy(climb.present)
            found.append(Draft(self._position(cards), cards, self._key(cards, candidate)))
            demands.most_lacking = self._worth(candidate.lacking) - 1
        return found[::-1]

    def swaps(self, draft: Draft, motifs: Sequence[int]) -> Iterator[Swap]:
        """The swaps that make a study with one of these motifs.

        The card that takes the key's place would be too easy a guess as the new key.
        """
        climb = self._climb
        demands = standards.demands(self.game, standards.TWIN)
        search = new_search(rules_of(self.game), _SMALL_ENOUGH)
        candidate = Candidate()
        cards = self._cards(draft.arrangement)
        for one, other in combinations(range(len(cards)), 2):
            pair = cards[one], cards[other]
            climb.trial = draft.arrangement
            for column in (climb.trial.suits, climb.trial.ranks):
                column[one], column[other] = column[other], column[one]
            for candidate.motif in motifs:
                KERNELS.run("appraise", search, candidate, climb, demands)
                if not candidate.key:  # it has no win, with any motif
                    break
                if climb.shortfall:
                    continue
                key = self._key(climb.trial, candidate)
                if key == draft.key or {key, draft.key} == set(pair):
                    break
                yield Swap(pair, candidate.motif, self._position(climb.trial))

    def _key(self, cards: Arrangement, candidate: Candidate) -> Card:
        """The candidate's key, as a card. Codes rise suit by suit, and within a suit by rank."""
        suits = [*self.game.suits, MAJOR]
        in_order = sorted(self._cards(cards), key=lambda card: (suits.index(card.suit), card.rank))
        lower_codes = candidate.start.left & ((1 << candidate.key) - 1)
        return in_order[lower_codes.bit_count()]

    def _cards(self, cards: Arrangement) -> list[Card]:
        """The cards of an arrangement. The seed says where among the 22 its majors lie."""
        suits = [*self.game.suits, MAJOR]
        lowest = [KING + 1 - size for size in cards.sizes]
        lowest[MAJOR_SUIT] = 1 + self._draw_for_majors % (LAST_MAJOR - cards.sizes[MAJOR_SUIT])
        named = zip(cards.suits[: cards.count], cards.ranks, strict=False)
        return [Card(lowest[suit] + rank, suits[suit]) for suit, rank in named]

    def _position(self, cards: Arrangement) -> Position:
        piles: dict[Place, list[Card]] = {place: [] for place in self.game.places}
        for card, at in zip(self._cards(cards), cards.places, strict=False):
            piles[self.game.places[at]].append(card)
        return with_the_rest_banked(self.game, piles)
