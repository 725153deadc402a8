"""The packages of kernels, and how two workers share the work of compiling them."""

from fortunebook.native import library

# The two take equally long. Each ends with a small one, which the other may find not yet cached.
SHARES = (
    (
        "fortunebook.games.thieves.kernels",
        "fortunebook.games.foundation.kernels",
        "fortunebook.games.foundation.shortest.kernels",
        "fortunebook.games.favor.kernels",
        "fortunebook.games.foundation.kernels.beam",
    ),
    (
        "fortunebook.games.studies.kernels",
        "fortunebook.games.freecell.kernels",
        "fortunebook.games.freecell.shortest.kernels",
    ),
)
PACKAGES = [package for share in SHARES for package in share]


def fill_the_cache(worker_id):
    """With the share of this worker, if it has one."""
    for package in dict(zip(("gw0", "gw1"), SHARES, strict=True)).get(worker_id, ()):
        library._load(package, name="the solver")
