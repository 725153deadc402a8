"""The order in which a search takes up the positions that it has yet to try."""

import bisect
import heapq
import itertools
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Rounds(Generic[Item]):
    """A queue that goes round and round its stages, and gives the cheapest item of each.

    So a search reaches its last stage in one round, as a depth-first one does. But it is never
    stuck there with an early mistake, since every round tries something new at every stage.
    """

    def __init__(self) -> None:
        self._heaps: dict[int, list[tuple[int, int, Item]]] = {}
        self._stages: list[int] = []  # those that have items, in order
        self._last_stage = -1
        self._arrivals = itertools.count()

    def __bool__(self) -> bool:
        return bool(self._stages)

    def push(self, item: Item, stage: int, cost: int) -> None:
        """Of items with one stage and cost, the latest comes first."""
        if stage not in self._heaps:
            self._heaps[stage] = []
            bisect.insort(self._stages, stage)
        heapq.heappush(self._heaps[stage], (cost, -next(self._arrivals), item))

    def pop(self) -> Item:
        at = bisect.bisect_right(self._stages, self._last_stage) % len(self._stages)
        stage = self._last_stage = self._stages[at]
        _, _, item = heapq.heappop(self._heaps[stage])
        if not self._heaps[stage]:
            del self._heaps[stage]
            del self._stages[at]
        return item

    def stay(self) -> None:
        """The stage of the last item gets another turn in this round."""
        self._last_stage -= 1
