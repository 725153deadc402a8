"""Plurals and lists."""

from fortunebook.english import counted, listed


def test_a_count_agrees_with_its_noun():
    said = [counted(number, "card", "cards") for number in (0, 1, 2, 10, 11)]
    assert said == ["no cards", "one card", "two cards", "ten cards", "11 cards"]


def test_a_list_of_any_length():
    assert [listed(words) for words in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
    assert listed("abc", "or") == "a, b or c"
