"""Divides pages into equal cells."""

from collections.abc import Iterator, Sequence

from fortunebook.typeset.engine.boxes import Box


class Tiles:
    """Each pair is one measure across the page and one down it."""

    def __init__(
        self, area: tuple[float, float], counts: tuple[int, int], gaps: tuple[float, float]
    ) -> None:
        self._area = area
        self._across, down = counts
        self._gap_across, self._gap_down = gaps
        self.count = self._across * down
        self.width = (area[0] + self._gap_across) / self._across - self._gap_across  # of a cell
        self.height = (area[1] + self._gap_down) / down - self._gap_down

    def pages(self, boxes: Sequence[Box]) -> Iterator[Box]:
        """Pages with a box in each cell, row by row."""
        for first in range(0, len(boxes), self.count):
            page = Box(*self._area)
            for at, box in enumerate(boxes[first : first + self.count]):
                row, column = divmod(at, self._across)
                x = column * (self.width + self._gap_across)
                page.put(x, row * (self.height + self._gap_down), box)
            yield page
