"""The passes of the search, and their weights, which benchmarks/tuning/freecell.py fits.

Starting again with other weights cuts off the long searches, and so does the weight `familiar`.
There is no weight for the cards that cover a due one, since it saves only 3% of the states.
"""

from fortunebook.games.freecell.records import Pass, Weights
from fortunebook.plumbing.limits import MAX_BUDGET

_FIRST = Weights(
    card=26,
    par=9,
    familiar=70,
    crowding=(923, 763, 352, 128, 23, 1757, 474, 14, -72, -14, 667, 45, -29, -192, -34),
    misfit=317,
    misfit_gap=51,
    misfit_suit=16,
    misfit_host=41,
    built_gap=64,
    floor=207,
    cell_rank=54,
)
_SECOND = Weights(
    card=27,
    par=9,
    familiar=370,
    crowding=(830, 875, 489, 239, 36, 3343, 358, 23, -235, -54, 313, 34, -36, -126, -57),
    misfit=309,
    misfit_gap=30,
    misfit_suit=-5,
    misfit_host=35,
    built_gap=45,
    floor=625,
    cell_rank=97,
)
_THIRD = Weights(
    card=24,
    par=11,
    familiar=180,
    crowding=(1665, 1141, 568, 313, 48, 1552, 406, -5, -228, -12, 311, 88, -50, -213, -73),
    misfit=201,
    misfit_gap=68,
    misfit_suit=-9,
    misfit_host=70,
    built_gap=110,
    floor=512,
    cell_rank=14,
)
_FOURTH = Weights(
    card=20,
    par=12,
    familiar=119,
    crowding=(1164, 741, 346, 180, 31, 2508, 461, 10, -92, -24, 682, 69, -30, -155, -41),
    misfit=187,
    misfit_gap=15,
    misfit_suit=11,
    misfit_host=47,
    built_gap=60,
    floor=118,
    cell_rank=65,
)
_SHORT = Weights(
    card=8,
    par=432,
    familiar=12,
    crowding=(120, 135, 32, 15, -15, 111, 52, -5, 0, 5, 117, 34, -18, -2, -36),
    misfit=90,
    misfit_gap=78,
    misfit_suit=84,
    misfit_host=25,
    built_gap=171,
    floor=50,
    cell_rank=8,
)


def _varied(weights: Weights, **changes: int) -> Weights:
    varied = Weights.from_buffer_copy(weights)
    for name, value in changes.items():
        setattr(varied, name, value)
    return varied


# Each hasty pass is fitted to the deals that those before it leave, the fourth with three cells.
# A win that they all miss needs an unlikely move, and so the last pass looks far and wide.
PASSES = (
    Pass(700, _FIRST, is_hasty=True),
    Pass(1_500, _SECOND, is_hasty=True),
    Pass(3_000, _THIRD, is_hasty=True),
    Pass(20_000, _FOURTH, is_hasty=True),
    Pass(MAX_BUDGET, _varied(_FOURTH, familiar=1_000)),
)

# The more that a move weighs, the shorter is the win, if one is found at all
SHORT_PASS = Pass(75_000, _SHORT)
SHORT_PASSES = tuple(
    Pass(SHORT_PASS.states, _varied(_SHORT, par=_SHORT.par * percent // 100))
    for percent in (120, 100, 80, 55, 25)
)
