"""Other ways to read typed passages, for where not all of the parts have labels.

A label takes all that follows it, so that a long stock may run over many lines. But in
`stock: 9D 5D ...` with ten bare lines under it, those lines are the piles.
"""

from collections.abc import Iterator
from dataclasses import replace

from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.reading.deals.groups import is_wrapped
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.labels import UNLABELED
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.tokens import NEWLINE, Token
from fortunebook.table import FOUNDATION, STOCK, WASTE

_MOST_LINES_OF_PILES = 12  # no game has more piles


def has_piles(passages: list[Passage]) -> bool:
    return any(
        passage.is_numbered or (passage.is_tableau and not passage.is_blank) for passage in passages
    )


def may_hide_piles(passage: Passage) -> bool:
    """Whether a stock, a waste or the foundations have more cards after a line end or a bar."""
    cards_at = [at for at, token in enumerate(passage.tokens) if token.is_card]
    if passage.label not in (STOCK, WASTE, FOUNDATION) or not cards_at:
        return False
    among_the_cards = passage.tokens[cards_at[0] : cards_at[-1]]
    return any(token.text in (NEWLINE, "|") for token in among_the_cards)


def with_a_short_label(passages: list[Passage]) -> Iterator[list[Passage]]:
    """One label takes only what stands right after it. The longest passage is tried first."""
    for passage in sorted(passages, key=lambda each: len(each.cards), reverse=True):
        for end in _near_ends(passage):
            if _says_what_it_holds(passage.tokens[:end]) or not _heads_a_line(passage, passages):
                yield from _cut(passages, passage, end)


def as_whole_deals(passages: list[Passage]) -> Iterator[list[Passage]]:
    """Readings that count only if they make a whole deal, whose fixed shape bears them out."""
    yield from _without_line_numbers(passages)
    yield from _with_the_rest_as_stock(passages)
    for passage in passages:
        for end in _near_ends(passage):
            for cut in _cut(passages, passage, end):
                yield cut
                yield from _with_the_rest_as_stock(cut)
    for passage in passages:
        is_unseen = any(token.text == UNSEEN for token in passage.tokens)
        if passage.label == STOCK and not is_unseen:
            for end in _wrapped_ends(passage.tokens):
                yield from _cut(passages, passage, end)


def _line_ends(tokens: list[Token]) -> list[int]:
    return [at for at, token in enumerate(tokens) if token.text == NEWLINE]


def _says_what_it_holds(tokens: list[Token]) -> bool:
    """Cards, or a sign that there are none to see."""
    return any(
        token.is_card or token.is_empty_place or token.text in ("]", UNSEEN) for token in tokens
    )


def _heads_a_line(passage: Passage, passages: list[Passage]) -> bool:
    """Whether the line under a label that stands alone must be its own, and no pile.

    A narrow table needs no foundations, so their top cards would always pass for one more pile.
    """
    has_a_width = any(each.label == WIDTH for each in passages)
    return has_piles(passages) or (has_a_width and passage.label == FOUNDATION)


def _near_ends(passage: Passage) -> list[int]:
    """The first bar on a label's line, and its end. A label that stands alone may head a line."""
    if passage.is_tableau:
        return []
    line_ends = _line_ends(passage.tokens)
    own_line = passage.tokens[: line_ends[0]] if line_ends else passage.tokens
    bars = [at for at, token in enumerate(own_line) if token.text == "|"]
    return bars[:1] + line_ends[: 1 if _says_what_it_holds(own_line) else 2]


def _wrapped_ends(tokens: list[Token]) -> Iterator[int]:
    """The line ends up to which the cards look like one long line that was wrapped."""
    line_ends = _line_ends(tokens)
    sizes = []
    start = 0
    for index, end in enumerate(line_ends):
        if size := sum(token.is_card for token in tokens[start:end]):
            sizes.append(size)
        start = end
        lines_after = len(line_ends) - 1 - index
        if len(sizes) > 1 and lines_after <= _MOST_LINES_OF_PILES and is_wrapped(sizes):
            yield end


def _cut(passages: list[Passage], passage: Passage, end: int) -> Iterator[list[Passage]]:
    """The passages with one of them cut in two, unless that cuts a list or leaves no cards over."""
    kept = passage.tokens[:end]
    rest = passage.tokens[end + 1 :]
    marks = [token.text for token in kept]
    if any(token.is_card for token in rest) and marks.count("[") <= marks.count("]"):
        halves = [replace(passage, tokens=kept), Passage(UNLABELED, rest[0].line, rest)]
        yield [part for each in passages for part in (halves if each is passage else [each])]


def _with_the_rest_as_stock(passages: list[Passage]) -> Iterator[list[Passage]]:
    """If the piles have labels and the stock has none, the cards with no label are the stock."""
    rest = [passage for passage in passages if passage.label == UNLABELED and passage.cards]
    others = [passage for passage in passages if passage.label != UNLABELED]
    has_a_stock = any(passage.label == STOCK for passage in passages)
    if len(rest) == 1 and has_piles(others) and not has_a_stock:
        yield [*others, replace(rest[0], label=STOCK)]


def _without_line_numbers(passages: list[Passage]) -> Iterator[list[Passage]]:
    """Numbers may count lines and not piles: rows of one length, and perhaps then the stock."""
    numbered = [passage for passage in passages if passage.is_numbered]
    counts_up = all(passage.label == str(at) for at, passage in enumerate(numbered, 1))
    lengths = {len(passage.cards) for passage in numbered[:-1]}
    if counts_up and len(lengths) == 1:
        yield [replace(each, label=UNLABELED) if each.is_numbered else each for each in passages]
