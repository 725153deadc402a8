"""The ways to divide a run of typed cards into groups, which may be piles or rows."""

from collections.abc import Iterator

from fortunebook.reading.tokens import NEWLINE, Token

_DIVIDERS = ("]", NEWLINE, "|", ";", "/", "\t", ",")  # the plainest first
_CELL_ENDS = (";", ",", "\t")  # in a spreadsheet
_LEAST_OF_A_FULL_LINE = 0.7  # as a share of the longest

Group = list[Token | None]
"""Cards in order. None is a place that was marked as empty."""


def cards_of(group: Group) -> list[Token]:
    return [token for token in group if token]


def sizes_of(groups: list[Group]) -> list[int]:
    return [len(cards_of(group)) for group in groups]


def has_a_gap(group: Group) -> bool:
    """Whether a card follows an empty place, as it may in a row, and cannot in a pile."""
    return None in group and any(group[group.index(None) :])


def is_wrapped(sizes: list[int]) -> bool:
    """Whether lines of so many cards are about equally long, but for a short last one."""
    return all(size >= _LEAST_OF_A_FULL_LINE * max(sizes) for size in sizes[:-1])


def groupings(tokens: list[Token], plainest: bool = False) -> Iterator[list[Group]]:
    """The ways to divide the cards: at each kind of divider, and last at both bars and line ends.

    Where sizes cannot tell a right division from a wrong one, ask for the `plainest` only: those
    up to the first divider that divides anything.
    """
    for divider in _DIVIDERS:
        with_blanks = [group_of(part) for part in _split(tokens, divider)]
        if divider == "|":  # two bars in a row have an empty pile between them
            yield with_blanks
        elif divider == "]":
            yield bracketed_lists(tokens)
        groups = [group for group in with_blanks if any(group) or group == [None]]
        yield groups
        if plainest and len(groups) > 1:
            return
    if not plainest:
        yield [group_of(part) for part in _split(tokens, "|", NEWLINE)]


def bracketed_lists(tokens: list[Token]) -> list[Group]:
    """The lists of JSON or YAML, empty ones too. `[[2C, 3C], []]` has two."""
    parts = _split(tokens, "]")
    return [
        group_of(part) for part in parts if any(each.text == "[" or each.is_card for each in part)
    ]


def piles_of_any_size(tokens: list[Token]) -> list[Group]:
    """In brackets, or between bars and line ends. `KH | | QH |` is four, and two are empty."""
    if any(token.text == "[" for token in tokens):
        return bracketed_lists(tokens)
    return [
        group_of(part)
        for line in _split(tokens, NEWLINE)
        if any(token.is_card or token.text == "|" or token.is_empty_place for token in line)
        for part in _split(line, "|")
    ]


def _split(tokens: list[Token], *dividers: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in dividers:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def group_of(tokens: list[Token]) -> Group:
    """`2C - 3C` and `2C,,3C` both have an empty place between their cards."""
    group: Group = []
    previous = NEWLINE
    for token in tokens:
        ends_empty_cell = token.text in _CELL_ENDS and previous in (NEWLINE, token.text)
        if token.is_card:
            group.append(token)
        elif token.is_empty_place or ends_empty_cell:
            group.append(None)
        previous = token.text
    if previous in _CELL_ENDS:
        group.append(None)
    return group
