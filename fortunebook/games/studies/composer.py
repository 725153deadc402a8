"""Composes studies: plain functions in front of the kernels that climb."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from fortunebook.cards import KING, LAST_MAJOR, MAJOR, Card
from fortunebook.dealer import SplitMix64
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.games.studies.coding import place_code, rules_of
from fortunebook.games.studies.definition import with_the_rest_banked
from fortunebook.games.studies.records import MAJOR_SUIT, Candidate, Climb
from fortunebook.games.studies.search import KERNELS, new_search
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Place, Position

STEPS = 4_000  # of one climb. A longer one seldom gets off its hill
_FIRST_CARDS = 10  # few, since small positions are quick to search, and show a motif as readily
_SMALL_ENOUGH = 300  # states: a position whose tries lead to more is too wide to solve by eye
_TALLEST_PILE = 7  # cards
_TALLEST_FILLED_PILE = 4  # where fills are forced, piles are dealt one card high
_ROOM = {CENTER: 1, CELL: 1, WASTE: 7, STOCK: 4}
_MOST_SPACES = 2  # in a game in which they are the only room that there is


class Ascent:
    """One climb from a seeded start. Each study that it finds is a small change from the last."""

    def __init__(
        self, whole: Game, motif: int, kind: str, key_builds: bool | None, seed: int
    ) -> None:
        """`kind` is a level, or `standards.DRILL`. With `key_builds` None, any key will do."""
        self.game = game = whole.with_width(standards.standard_of(whole, kind).width)
        self._candidate = Candidate(motif=motif)
        self._demands = standards.demands(game, kind, key_builds)
        self._seed = seed
        self._climb = Climb(
            steps_left=STEPS,
            suits=len(game.suits) + any(card.is_major for card in game.deck),
            most_spaces=_MOST_SPACES if game.free_stock else 0,
            warmth=4,
            first_cards=_FIRST_CARDS,
        )
        self._climb.chance.state = seed
        may_start_parked = kind == standards.DRILL or key_builds
        for at, place in enumerate(game.places):
            self._climb.kinds[at] = place_code(place)
            if place in game.tableau:
                self._climb.room[at] = _TALLEST_FILLED_PILE if game.forced_fill else _TALLEST_PILE
            elif may_start_parked or place not in (CENTER, CELL):
                self._climb.room[at] = _ROOM[place]

    def positions(self) -> Iterator[Position]:
        """Those that meet every demand, until the steps run out."""
        climb = self._climb
        candidate = self._candidate
        search = new_search(rules_of(self.game), _SMALL_ENOUGH)
        KERNELS.run("start_climb", search, candidate, climb)
        while climb.steps_left:
            KERNELS.run("ascend", search, candidate, climb, self._demands)
            if climb.shortfall == 0:
                yield self._position(self._cards())

    def twins(self, motifs: Sequence[int]) -> Iterator[tuple[tuple[Card, Card], int, Position]]:
        """Of the last position: each swap that makes a study with another key, and its motif."""
        climb = Climb.from_buffer_copy(self._climb)
        demands = standards.demands(self.game, standards.TWIN)
        search = new_search(rules_of(self.game), _SMALL_ENOUGH)
        candidate = Candidate()
        cards = self._cards()
        for one, other in combinations(range(len(cards)), 2):
            climb.trial = climb.present
            for column in (climb.trial.suits, climb.trial.ranks):
                column[one], column[other] = column[other], column[one]
            for candidate.motif in motifs:
                KERNELS.run("appraise", search, candidate, climb, demands)
                if climb.shortfall == 0 and candidate.key != self._candidate.key:
                    swapped = cards.copy()
                    swapped[one], swapped[other] = cards[other], cards[one]
                    yield (cards[one], cards[other]), candidate.motif, self._position(swapped)
                if not candidate.key:  # it has no win, with any motif
                    break

    def _cards(self) -> list[Card]:
        """Those of the present arrangement. The seed says where among the 22 its majors lie."""
        cards = self._climb.present
        suits = [*self.game.suits, MAJOR]
        lowest = [KING + 1 - size for size in cards.sizes]
        lowest[MAJOR_SUIT] = 1 + SplitMix64(self._seed).below(LAST_MAJOR - cards.sizes[MAJOR_SUIT])
        named = zip(cards.suits[: cards.count], cards.ranks, strict=False)
        return [Card(lowest[suit] + rank, suits[suit]) for suit, rank in named]

    def _position(self, cards: list[Card]) -> Position:
        piles: dict[Place, list[Card]] = {place: [] for place in self.game.places}
        for card, at in zip(cards, self._climb.present.places, strict=False):
            piles[self.game.places[at]].append(card)
        return with_the_rest_banked(self.game, piles)
