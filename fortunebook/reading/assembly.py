"""Puts one deal or position together from its lines, or finds all that is wrong with them."""

from dataclasses import replace
from itertools import pairwise

from fortunebook.games import get_game
from fortunebook.games.foundation.rules import ACROSS, ROWS
from fortunebook.games.referee import Game
from fortunebook.lexicon import names
from fortunebook.lexicon.passages import SOLVITAIRE, TABLEAU, Passage, label_at, passages_of
from fortunebook.lexicon.tokens import Kind, Token, count
from fortunebook.reading import census, shapes
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Position

_MOST_TOKENS = 5_000  # in one deal

Assembled = tuple[Game, Position, names.Suits]


class Faults(Exception):
    """All that is wrong with one deal."""


def is_title(line: list[Token]) -> bool:
    """Words, and a minor at most. To skip it is safe, since every card must still be found."""
    start = next((at for at, token in enumerate(line) if token.kind != Kind.MARK), 0)
    label, length = label_at(line, start)
    words = [token for token in line[start + length :] if token.kind == Kind.WORD]
    if label and label.isdecimal():
        return False
    words = [token for token in words if len(token.text) > 2 and not label_at([token], 0)[0]]
    return bool(words) and count(line, Kind.MINOR) <= (not label)


def _is_header(line: list[Token]) -> bool:
    """The numbers of the columns or piles in order, with no cards among them."""
    numbers = [token.rank for token in line if token.kind == Kind.NUMBER]
    bare = not count(line, Kind.MINOR) and all(token.text != ":" for token in line)
    return bare and len(numbers) >= 6 and all(b == a + 1 for a, b in pairwise(numbers))


def read(lines: list[list[Token]]) -> Assembled:
    if sum(map(len, lines)) > _MOST_TOKENS:
        raise Faults([f"from line {lines[0][0].line} on, there is far too much for one deal"])
    lines = [line for line in lines if not is_title(line)]
    headless = [line for line in lines if not _is_header(line)]
    if len(headless) == len(lines) or not headless:
        return _assemble(lines, has_header=False)
    try:
        return _assemble(headless, has_header=True)
    except Faults as faults:
        try:  # a run of majors looks like a header
            return _assemble(lines, has_header=False)
        except Faults:
            raise faults from None


def _assemble(lines: list[list[Token]], has_header: bool) -> Assembled:
    passages = passages_of(lines) if lines else []
    game = _recognize(passages)
    tokens = [token for passage in passages for token in passage.tokens]
    suits = names.suits_of(game.name, (token.ending for token in tokens if token.ending))
    tops = [token for each in passages if each.label == FOUNDATION for token in each.tokens]
    passages = [passage for passage in passages if passage.label != FOUNDATION]
    faults = list(census.strangers(game, suits, tops, aces_too=True))
    in_play = bool(tops) or any(
        each.label in (CENTER, CELL, WASTE) and each.cards for each in passages
    )
    try:
        piles = _piles(game, passages, in_play, has_header)
        dealt = [token for pile in piles.values() for token in pile]
    except shapes.ShapeError as error:
        piles, dealt = {}, [token for passage in passages for token in passage.cards]
        faults.append(str(error))
    words = [token for each in passages for token in each.tokens if _is_stray_word(token)]
    faults[:0] = census.strangers(game, suits, sorted(dealt + words, key=_line), aces_too=False)

    cards = {place: [c for t in pile if (c := t.card(suits))] for place, pile in piles.items()}
    top_cards = [card for token in tops if (card := token.card(suits))]
    on_table = {card for token in dealt if (card := token.card(suits))}
    cards[FOUNDATION] = game.banked_under(top_cards, on_table)
    faults += census.surplus_tops(game, tops, top_cards, cards[FOUNDATION])
    faults += census.miscounts(game, suits, dealt, cards[FOUNDATION])
    if STOCK in cards and all(passage.label != SOLVITAIRE for passage in passages):
        cards[STOCK].reverse()
    position = game.position(cards)
    if faults := faults or list(census.impossibilities(game, position, piles, in_play, suits)):
        if len(lines) == 1:
            where = f"line {lines[0][0].line}"
            faults = [fault if where in fault else f"{where}: {fault}" for fault in faults]
        raise Faults(faults)
    return game, position, suits


def _is_stray_word(token: Token) -> bool:
    return token.kind == Kind.WORD and token.text.lower() not in ("empty", "none")


def _line(token: Token) -> int:
    return token.line


def _recognize(passages: list[Passage]) -> Game:
    """Favor has a stock, or else French suits and no majors to speak of."""
    labels = {passage.label for passage in passages}
    cards = [token for passage in passages for token in passage.cards]
    minors = [token.ending.lstrip("_").lower() for token in cards if token.kind == Kind.MINOR]
    french = sum(name in names.FRENCH for name in minors) > 0.8 * len(minors)
    banked = [token for each in passages if each.label == FOUNDATION for token in each.cards]
    majors = len(cards) - len(minors) > 3 or any(token.kind != Kind.MINOR for token in banked)
    is_favor = labels & {STOCK, WASTE} or (french and not majors and not labels & {CENTER, CELL})
    return get_game("favor" if is_favor else "foundation")


def _piles(game: Game, passages: list[Passage], in_play: bool, has_header: bool) -> shapes.Piles:
    numbered = [passage for passage in passages if passage.label.isdecimal()]
    labels = [passage.label for passage in passages]
    is_favor = STOCK in game.places
    if not is_favor and not in_play and [len(each.cards) for each in numbered] == [10] * ROWS:
        rows = [token for passage in numbered for token in passage.tokens]
        return shapes.foundation(Passage(TABLEAU, numbered[0].line, rows), in_play, has_header)
    if len(passages) == len(numbered) == 1 and not in_play:  # a number in front of a whole deal
        passages = [replace(passages[0], label=TABLEAU)]
    # Eleven numbered columns count the center as the sixth.
    eleven = {str(at): place for at, place in enumerate(ACROSS, 1)}
    renamed = eleven if "11" in labels and not is_favor else {}
    piles: shapes.Piles = {}
    for passage in passages:
        if passage.label not in (TABLEAU, SOLVITAIRE):
            found = {renamed.get(passage.label, passage.label): passage.cards}
        elif not passage.cards:
            continue
        elif is_favor:
            found = shapes.favor(passage, STOCK in labels or in_play)
        else:
            found = shapes.foundation(passage, in_play, has_header)
        for place, cards in found.items():
            if place not in game.places:
                raise shapes.ShapeError(
                    f"line {passage.line} has the label {place}, but {game.title} has no such place"
                )
            if piles.get(place) and cards:
                name = game.place_name(place)
                raise shapes.ShapeError(f"line {passage.line} gives {name} a second time")
            piles[place] = piles.get(place) or cards
    return piles
