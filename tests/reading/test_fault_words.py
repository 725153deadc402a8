"""Faults as values, and their sentences."""

import pytest

from fortunebook import InputError
from fortunebook.reading import fault_words
from fortunebook.reading.deals.split_deals import Splitter
from fortunebook.reading.faults import Fault, Topic
from tests.helpers.support import DATA, cards


def faults_in(name):
    text = (DATA / "inputs" / name).read_text()
    (unreadable,) = Splitter(name, game=None).deals(text)
    return unreadable.faults


def test_a_fault_carries_its_cards_and_lines():
    twice, missing = faults_in("bad-duplicate.txt")
    assert (twice.topic, list(twice.cards), twice.lines) == (Topic.TWICE, cards("5P"), (1, 7))
    assert (missing.topic, list(missing.cards)) == (Topic.ONE_MISSING, cards("2C"))


@pytest.mark.parametrize("topic", Topic, ids=lambda topic: topic.name)
def test_every_topic_has_a_sentence(topic):
    fault = Fault(
        topic,
        line=3,
        text="cel",
        meant="cell",
        game="favor",
        games=("limited", "corona"),
        cards=tuple(cards("2C 3C")),
        places=("4",),
        lines=(1, 2),
        found=5,
        wanted=6,
        sizes=(7, 8),
        cause=InputError("It is too short."),
    )
    sentence = fault_words.in_words(fault)
    assert sentence
    assert "{" not in sentence


def test_a_fault_of_a_whole_deal_names_a_line_only_if_it_has_one():
    fault = Fault(Topic.ONE_MISSING, cards=tuple(cards("7P")))
    assert fault_words.in_words(fault) == "7P is missing"
    assert fault_words.in_words(fault._replace(line=2)) == "line 2: 7P is missing"
