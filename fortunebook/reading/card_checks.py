"""Accounts for every card of a typed position: on the table, or banked."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from fortunebook.cards import ACE, MAJOR, Card
from fortunebook.games.referee import Game
from fortunebook.lexicon import typos
from fortunebook.lexicon.names import KNIGHT, Suits
from fortunebook.lexicon.passages import LABEL_WORDS
from fortunebook.lexicon.tokens import Kind, Token


def surplus_tops(game: Game, tops: list[Card], banked: list[Card]) -> bool:
    """Whether the foundations are given neither by their top cards nor in full."""
    return any(
        count > (2 if suit == MAJOR else game.decks)
        and not all(card in tops for card in banked if card.suit == suit and card.rank != ACE)
        for suit, count in Counter(card.suit for card in tops).items()
    )


def strangers(game: Game, suits: Suits, tokens: list[Token], are_tops: bool) -> Iterator[str]:
    """Faults for the tokens that are no cards of this game."""
    for token in tokens:
        card, where = token.card(suits), f"line {token.line} has"
        if card in game.deck or (are_tops and card and not card.is_major and 0 <= card.rank <= ACE):
            continue
        if token.kind == Kind.MINOR and token.rank == KNIGHT:
            yield f"{where} a Knight ({token.text}), and Knights are not used; J is the Page"
        elif token.is_numbered_court and token.suit_name in suits.family:
            yield f"{where} {token.text!r}, but tarot decks number courts differently; use J Q K"
        elif token.kind == Kind.MINOR and card is None:
            yield f"{where} {token.text}, whose suit is not one of the four that the rest use"
        elif card in game.starters:
            yield f"{where} an Ace ({token.text}), but the Aces start on the foundations"
        elif token.kind == Kind.WORD and (label := typos.meant(token.text, LABEL_WORDS)):
            yield f"{where} {token.text!r}; did you mean {label}?"
        else:
            example = suits.spell(game.deck[8])
            yield f"{where} {token.text!r:.30}, which is not a card here; write it like {example}"


def surplus(game: Game, suits: Suits, tokens: list[Token], banked: list[Card]) -> Iterator[str]:
    """Faults for the cards that are there too often."""
    lines = defaultdict(list)
    for token in tokens:
        lines[token.card(suits)].append(str(token.line))
    for card, copies in Counter(game.deck).items():
        found, name = lines[card], suits.spell(card)
        if len(found) > copies:
            times = "twice" if len(found) == 2 else f"{len(found)} times"
            yield f"{name} appears {times} ({_on_lines(found)})"
        elif len(found) + banked.count(card) > copies:
            yield f"{name} is on {_on_lines(found)}, but the foundations have it too"


def missing(game: Game, suits: Suits, cards: list[Card], may_be_banked: bool) -> str:
    fault = f"{' '.join(map(suits.spell, cards))} {'is' if len(cards) == 1 else 'are'} missing"
    could_be = may_be_banked and any(card.rank <= ACE + 1 or card.is_major for card in cards)
    return fault + "; if they are banked, add a 'foundations:' line" * (could_be and len(cards) > 1)


def _on_lines(lines: list[str]) -> str:
    *rest, last = list(dict.fromkeys(lines))[:6]
    return f"lines {', '.join(rest)} and {last}" if rest else f"line {last}"
