"""Faults in deals and moves, as sentences."""

from fortunebook.reading.faults import Unreadable


def in_words(fault: str) -> str:
    return fault


def as_sentence(fault: str) -> str:
    return str(Unreadable(fault))
