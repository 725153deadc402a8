"""Accounts for every card of a typed position: on the table, or banked."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from fortunebook.cards import ACE, MAJOR, Card
from fortunebook.games.referee import Game
from fortunebook.lexicon.names import KNIGHT, Suits
from fortunebook.lexicon.tokens import Kind, Token


def surplus_tops(
    game: Game, tokens: list[Token], tops: list[Card], banked: list[Card]
) -> Iterator[str]:
    """A fault unless the foundations are given by their top cards, or else in full."""
    listed = Counter(card.suit for card in tops)
    for suit, count in listed.items():
        in_full = all(card in tops for card in banked if card.suit == suit and card.rank != ACE)
        if count > (2 if suit == MAJOR else game.decks) and not in_full:
            yield f"line {tokens[0].line} has too many cards; give each foundation's top card only"
            return


def strangers(game: Game, suits: Suits, tokens: list[Token], aces_too: bool) -> Iterator[str]:
    """Faults for the tokens that are no cards of this game."""
    for token in tokens:
        card, where = token.card(suits), f"line {token.line} has"
        if token.kind == Kind.MARK or card in game.deck:
            continue
        if token.kind == Kind.MINOR and token.rank == KNIGHT:
            yield f"{where} a Knight ({token.text}), and Knights are not used; J is the Page"
        elif token.kind == Kind.MINOR and card is None:
            yield f"{where} {token.text}, whose suit is not one of the four that the rest use"
        elif token.kind == Kind.MINOR:
            if not aces_too:
                yield f"{where} an Ace ({token.text}), but the Aces start on the foundations"
        else:
            example = suits.spell(game.deck[8])
            yield f"{where} {token.text!r:.30}, which is not a card here; write it like {example}"


def miscounts(game: Game, suits: Suits, tokens: list[Token], banked: list[Card]) -> Iterator[str]:
    """Faults for the cards that are there twice or not at all."""
    lines = defaultdict(list)
    for token in tokens:
        lines[token.card(suits)].append(str(token.line))
    missing = []
    for card, copies in Counter(game.deck).items():
        found, name = lines[card], suits.spell(card)
        absent = copies - len(found) - banked.count(card)
        if len(found) > copies:
            times = "twice" if len(found) == 2 else f"{len(found)} times"
            yield f"{name} appears {times} ({_on_lines(found)})"
        elif absent < 0:
            yield f"{name} is on {_on_lines(found)}, but the foundations have it too"
        missing += [name] * absent
    if missing:
        fault = f"{' '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing"
        unbanked = len(missing) > 1 and len(banked) == len(game.starters)
        yield fault + ("; if they are banked, add a 'foundations:' line" if unbanked else "")


def _on_lines(lines: list[str]) -> str:
    *rest, last = list(dict.fromkeys(lines))[:6]
    return f"lines {', '.join(rest)} and {last}" if rest else f"line {last}"
