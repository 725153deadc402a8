"""The passes of the search, and their weights, which benchmarks/freecell_tuning.py fits."""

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
    card=26,
    par=15,
    familiar=82,
    crowding=(828, 736, 388, 171, 29, 1520, 484, 9, -84, -11, 616, 49, -36, -196, -35),
    misfit=302,
    misfit_gap=61,
    misfit_suit=21,
    misfit_host=48,
    built_gap=61,
    floor=173,
    cell_rank=54,
)
_LAST = Weights(
    card=26,
    par=15,
    familiar=82,
    crowding=(828, 736, 388, 171, 29, 1520, 484, 9, -84, -11, 616, 49, -36, -196, -35),
    misfit=302,
    misfit_gap=61,
    misfit_suit=21,
    misfit_host=48,
    built_gap=61,
    floor=173,
    cell_rank=54,
)
_SHORT = Weights(
    card=10,
    par=200,
    familiar=40,
    crowding=(256, 176, 114, 58, 6, 262, 76, 0, -26, -11, 195, 15, -11, -82, -17),
    misfit=200,
    misfit_gap=15,
    misfit_suit=150,
    misfit_host=37,
    built_gap=15,
    floor=60,
    cell_rank=10,
)

# Each is fitted to the deals that those before it leave undecided
PASSES = (
    Pass(700, _FIRST, is_hasty=True),
    Pass(1_500, _SECOND, is_hasty=True),
    Pass(3_000, _THIRD, is_hasty=True),
    Pass(20_000, _FOURTH, is_hasty=True),
    Pass(MAX_BUDGET, _LAST),
)
SHORT_PASS = Pass(20_000, _SHORT)
