"""Positions on a narrow table: the `width:` label, and piles that have no labels."""

from itertools import pairwise

from fortunebook.games.referee import NARROW_WIDTHS, Game
from fortunebook.lexicon import typos
from fortunebook.lexicon.passages import (
    NEWLINE,
    TABLEAU,
    WIDTH,
    Passage,
    Unreadable,
    is_empty_mark,
    label_at,
)
from fortunebook.lexicon.tokens import Kind, Token

_PILE_ENDS = (NEWLINE, "|")


def has_width(tokens: list[Token]) -> bool:
    return any(token.text.lower() == WIDTH for token in tokens)


def misspelled_width(tokens: list[Token]) -> Token | None:
    """A label such as `widht:`. It needs its colon, since "with" is as near."""
    for token, following in pairwise(tokens):
        is_label = following.text == ":" and token.kind == Kind.WORD
        if is_label and token.text.lower() != WIDTH and typos.meant(token.text, [WIDTH]):
            return token
    return None


def is_position(tokens: list[Token]) -> bool:
    """Whether one line has a width and several piles."""
    if not has_width(tokens) and not misspelled_width(tokens):
        return False
    labels = [label_at(tokens, at)[0] for at in range(len(tokens))]
    numbered = {label for label in labels if label and label.isdecimal()}
    return len(numbered) > 1 or any(token.text in ("|", "[") for token in tokens)


def width_of(passages: list[Passage]) -> Token | None:
    """The number after the label `width`, if there is such a label."""
    given = [passage for passage in passages if passage.label == WIDTH]
    if not given:
        return None
    if len(given) > 1:
        raise Unreadable(f"line {given[1].line} gives the width a second time")
    tokens = [token for token in given[0].tokens if token.text != NEWLINE]
    if len(tokens) != 1 or not _is_whole_number(tokens[0]):
        raise Unreadable(
            f"line {given[0].line} has a width that is no whole number; write it like 'width: 4'"
        )
    return tokens[0]._replace(rank=tokens[0].rank or int(float(tokens[0].text)))


def _is_whole_number(token: Token) -> bool:
    return token.kind == Kind.NUMBER or (token.text.isdecimal() and len(token.text) < 10)


def bad_width(width: Token) -> Unreadable:
    return Unreadable(
        f"line {width.line} has the width {width.rank}, but a narrow table has a width of "
        f"{NARROW_WIDTHS[0]} to {NARROW_WIDTHS[-1]}; for the whole table, leave out the width"
    )


def piles(game: Game, passages: list[Passage], line: int) -> list[Passage]:
    """The passages, with a label on each pile."""
    labeled = [passage for passage in passages if passage.label != TABLEAU]
    found = [pile for each in passages if each.label == TABLEAU for pile in _divided(each.tokens)]
    if not found and any(passage.label.isdecimal() for passage in labeled):
        return labeled
    if len(found) != game.width:
        word = game.tableau_word
        raise Unreadable(
            f"line {line} gives the width {game.width}, but the {word}s number {len(found)}. "
            f"Give a {word} to a line or split them by |, with - for an empty one, "
            "and label the other places after them"
        )
    unlabeled = [
        Passage(place, pile[0].line, pile) for place, pile in zip(game.tableau, found, strict=True)
    ]
    return unlabeled + labeled


def _divided(tokens: list[Token]) -> list[list[Token]]:
    """The tokens of each pile. Those of an empty pile are the marks that stand for it."""
    if not tokens:
        return []
    if any(token.text == "[" for token in tokens):
        return _in_brackets(tokens)
    found: list[list[Token]] = []
    pile: list[Token] = []
    is_after_bar = False
    for token in [*tokens, Token(Kind.MARK, NEWLINE, tokens[-1].line)]:
        pile.append(token)
        if token.text in _PILE_ENDS:
            is_bar = token.text == "|"
            if is_bar or is_after_bar or any(t.is_card or is_empty_mark(t) for t in pile):
                found.append(pile)
            pile = []
            is_after_bar = is_bar
    return found


def _in_brackets(tokens: list[Token]) -> list[list[Token]]:
    """The innermost lists, as JSON and YAML write them."""
    found: list[list[Token]] = []
    pile: list[Token] = []
    for token in tokens:
        if token.text == "[":
            pile = [token]
        elif token.text == "]" and pile:
            found.append(pile)
            pile = []
        elif pile:
            pile.append(token)
        elif token.is_card:
            found.append([token])
    return found
