"""What print-on-demand services ask of a book, as they publish it. Lengths are in inches."""

from typing import NamedTuple

_SAME_SIZE = 0.02  # a size that is given in whole millimeters may be off by so much


class Trim(NamedTuple):
    """The size of a page, once the book is cut."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 3):g} by {round(self.height, 3):g} in"

    def holds(self, other: "Trim") -> bool:
        return other.width <= self.width + _SAME_SIZE and other.height <= self.height + _SAME_SIZE

    def is_about(self, other: "Trim") -> bool:
        return self.holds(other) and other.holds(self)


class Printer(NamedTuple):
    name: str
    layouts: tuple[str, ...]  # the built-in ones that are made for it, with the default first
    trims: tuple[Trim, ...]  # all that it has or, with `any_trim_between`, the least and the most
    any_trim_between: bool
    least_pages: int
    most_pages: dict[float, int]  # from each trim width on
    inside: dict[int, float]  # the least margin, from each page count on
    outside: float  # the least margin at the other three edges
    lightest_gray: float  # as a share of black
    page_thickness: float
    added_to_spine: float
    spine_text_from: int  # pages
    spine_clearance: float  # at each fold
    adds_the_barcode: bool  # to a cover that leaves room for it

    def nearest_trim(self, wanted: Trim) -> Trim:
        """The least change to a size that it prints. One that loses no room comes first."""
        if self.any_trim_between:
            least, most = self.trims
            return Trim(
                width=min(max(wanted.width, least.width), most.width),
                height=min(max(wanted.height, least.height), most.height),
            )

        def distance(trim: Trim) -> float:
            return abs(trim.width - wanted.width) + abs(trim.height - wanted.height)

        large_enough = [trim for trim in self.trims if trim.holds(wanted)]
        return min(large_enough or self.trims, key=distance)

    def most_pages_at(self, trim: Trim) -> int:
        width = round(trim.width, 2)
        return min(pages for least, pages in self.most_pages.items() if width >= least)

    def inside_margin(self, pages: int) -> float:
        return max(width for least, width in self.inside.items() if pages >= least)

    def spine(self, pages: int) -> float:
        return pages * self.page_thickness + self.added_to_spine


LEAST_TYPE = 7  # points, inside the book and on its cover

_KDP = Printer(
    name="KDP",
    layouts=("6x9", "8.5x11"),
    trims=(Trim(4, 6), Trim(8.5, 11.69)),
    any_trim_between=True,
    least_pages=24,
    most_pages={0: 828, 8.25: 800, 8.27: 780, 8.5: 590},
    inside={1: 0.375, 151: 0.5, 301: 0.625, 501: 0.75, 701: 0.875},
    outside=0.25,
    lightest_gray=0.1,
    page_thickness=0.002252,
    added_to_spine=0,
    spine_text_from=80,
    spine_clearance=0.0625,
    adds_the_barcode=True,
)
_KDP_CREAM = _KDP._replace(
    name="KDP on cream",
    most_pages={0: 776, 8.25: 750, 8.27: 730, 8.5: 550},
    page_thickness=0.0025,
)
_LULU = Printer(
    name="Lulu",
    layouts=("6x9-lulu",),
    trims=(
        Trim(4.25, 6.875),  # Pocket Book
        Trim(5, 8),  # Novella
        Trim(5.5, 8.5),  # Digest
        Trim(5.83, 8.27),  # A5
        Trim(6, 9),  # US Trade
        Trim(6.14, 9.21),  # Royal
        Trim(6.625, 10.25),  # Comic Book
        Trim(7, 10),  # Executive
        Trim(7.44, 9.68),  # Crown Quarto
        Trim(7.5, 7.5),  # Small Square
        Trim(8.27, 11.69),  # A4
        Trim(8.5, 8.5),  # Square
        Trim(8.5, 11),  # US Letter
        Trim(9, 7),  # Small Landscape
        Trim(11, 8.5),  # US Letter Landscape
        Trim(11.69, 8.27),  # A4 Landscape
    ),
    any_trim_between=False,
    least_pages=32,
    most_pages={0: 800},
    inside={1: 0.7, 151: 1, 401: 1.125, 601: 1.25},
    outside=0.5,
    lightest_gray=0.2,
    page_thickness=1 / 444,
    added_to_spine=0.06,
    spine_text_from=81,
    spine_clearance=0.125,
    adds_the_barcode=False,
)
PRINTERS = {"kdp": _KDP, "kdp-cream": _KDP_CREAM, "lulu": _LULU}
