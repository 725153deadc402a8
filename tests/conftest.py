import functools
import gc

import pytest
from hypothesis import HealthCheck, settings

import fortunebook
from fortunebook import publish
from fortunebook.plumbing import notices
from tests.helpers import kernel_packages, sampling

# Every run draws the same examples, and no test is timed.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run all of each sweep, not a sample")


def pytest_configure(config):
    sampling.is_thorough = config.getoption("thorough")
    gc.set_threshold(2_000_000)  # as for a command: pages are many objects, with next to no cycles


@pytest.hookimpl(trylast=True)  # so that a sample is taken of what -k leaves
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.path.parent.name != "native")  # it has the longest tests
    if not sampling.is_thorough:
        taken = sampling.for_a_plain_run(items)
        config.hook.pytest_deselected(items=[item for item in items if item not in taken])
        items[:] = [item for item in items if item in taken]


@pytest.fixture(scope="session", autouse=True)
def compiled_once(pytestconfig, worker_id):
    """In a run of all tests, each worker would otherwise compile nearly every kernel."""
    if not pytestconfig.getoption("file_or_dir"):
        kernel_packages.fill_the_cache(worker_id)


@pytest.fixture(scope="session")
def books():
    """One small book of each kind, with every level."""
    return {
        "foundation": fortunebook.make_book("foundation", 4, seed="tests"),
        "zachtronics": fortunebook.make_book("foundation", 4, seed="tests", rules="zachtronics"),
        "challenge": fortunebook.make_book("foundation", 4, seed="tests", fortune="wheel"),
        "favor": fortunebook.make_book("favor", 4, seed="tests"),
    }


@pytest.fixture(scope="session")
def relatives():
    """Gives a book of two puzzles, for FreeCell or any of Favor's relatives."""
    return functools.cache(lambda name: fortunebook.make_book(name, 2, seed="tests"))


@pytest.fixture
def puzzles(books, relatives):
    """Puzzles of most games, as books have them."""
    made = [*books.values(), *map(relatives, ("ali-baba", "corona", "forty-thieves"))]
    return [puzzle for book in made for puzzle in book.puzzles]


@pytest.fixture(params=["foundation", "zachtronics", "challenge", "favor"])
def book(request, books):
    return books[request.param]


@pytest.fixture
def told(caplog):
    """Gives the warnings and notes so far, as a run of its own would show them."""
    notices.start_a_run()
    return lambda: caplog.messages


@pytest.fixture
def planned(tmp_path):
    """Gives the plan for the text of a recipe, and options."""

    def plan(text, **options):
        (tmp_path / "r.yaml").write_text(text, encoding="utf-8")
        return publish.plan(tmp_path / "r.yaml", options)

    return plan


@pytest.fixture
def saved(books, tmp_path):
    """The path of a saved Foundation book."""
    path = tmp_path / "book.json"
    fortunebook.save_book(books["foundation"], path)
    return path


@pytest.fixture
def soon_proven(books):
    """In a plain run, just two of the Foundation book, whose pars are soon proved again."""
    return books["foundation"].with_puzzles(sampling.some(books["foundation"].puzzles, 2))
