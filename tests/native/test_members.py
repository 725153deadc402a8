"""The loop over the bits of a word, which kernels use for their sets."""

import pytest

from fortunebook.native.library import call
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, members


@Entry
def list_members(deals: Deals, stop: Stop) -> None:
    for member in members(deals.number):
        deals.cards[deals.end] = member
        deals.end += 1


@pytest.mark.parametrize("bits", [[], [0], [63], [1, 31, 32, 62], list(range(64))])
def test_each_bit_that_is_set_comes_once_and_in_order(bits):
    deals = Deals(number=sum(1 << bit for bit in bits))
    call(list_members.address, deals)
    assert deals.cards[: deals.end] == bits
