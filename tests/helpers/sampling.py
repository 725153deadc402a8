"""A plain run takes a sample of each sweep, and `pytest --thorough` takes all of it.

size(plain, thorough)   how many seeds, rows or examples a test takes
some(cases, count)      so many of these cases, evenly spread
mark.sweep              of a test's combinations of parameters, enough to have each value once
mark.sweep(most=3)      the first three of those, where the values are only variants of one thing
mark.thorough           a test, or one case of it, that is too slow for a plain run
"""

import random
from collections import defaultdict
from itertools import islice

is_thorough = False  # conftest.py sets it, before any test is imported


def size(plain, thorough):
    return thorough if is_thorough else plain


def some(cases, count):
    """With the first, and the last if there are two or more."""
    cases = list(cases)
    if is_thorough or len(cases) <= count:
        return cases
    return [cases[nth * (len(cases) - 1) // max(count - 1, 1)] for nth in range(count)]


def for_a_plain_run(items):
    """Those of pytest's items that it takes."""
    taken = set()
    sweeps = defaultdict(list)
    for item in items:
        if item.get_closest_marker("thorough"):
            continue
        if item.get_closest_marker("sweep"):
            sweeps[item.nodeid.partition("[")[0]].append(item)
        else:
            taken.add(item)
    for name, cases in sweeps.items():
        most = cases[0].get_closest_marker("sweep").kwargs.get("most")
        taken.update(islice(_covering(cases, random.Random(name)), most))
    return taken


def _covering(cases, chance):
    """Every run picks the same ones, and tests over the same parameters pick different ones."""
    values = {case: _values_of(case) for case in chance.sample(cases, len(cases))}
    missing = set().union(*values.values())
    while missing:
        best = max(values, key=lambda case: len(values[case] & missing))
        missing -= values[best]
        yield best


def _values_of(case):
    """Parameters that are listed together count as one."""
    given = {name: id(value) for name, value in case.callspec.params.items()}
    values = set()
    for mark in case.iter_markers("parametrize"):
        names = mark.args[0]
        if isinstance(names, str):
            names = [name.strip() for name in names.split(",")]
        values.add(tuple((name, given.pop(name)) for name in names))
    return values | given.items()  # those of fixtures are left
