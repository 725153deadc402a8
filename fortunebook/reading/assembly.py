"""Puts one deal or position together from its lines, or finds all that is wrong with them."""

from dataclasses import replace
from itertools import pairwise

from fortunebook.cards import untag
from fortunebook.games import GAMES, get_shapes
from fortunebook.games.referee import Game
from fortunebook.lexicon import names
from fortunebook.lexicon import passages as cut
from fortunebook.lexicon.passages import SOLVITAIRE, TABLEAU, Piles, Typed, Unreadable, label_at
from fortunebook.lexicon.tokens import Kind, Token, count
from fortunebook.reading import census
from fortunebook.table import FOUNDATION, Position

_MOST_TOKENS = 5_000  # in one deal

Assembled = tuple[Game, Position, names.Suits]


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
        raise Unreadable(f"from line {lines[0][0].line} on, there is far too much for one deal")
    lines = [line for line in lines if not is_title(line)]
    headless = [line for line in lines if not _is_header(line)]
    if len(headless) == len(lines) or not headless:
        return _assemble(lines, has_header=False)
    try:
        return _assemble(headless, has_header=True)
    except Unreadable as faults:
        try:  # a run of majors looks like a header
            return _assemble(lines, has_header=False)
        except Unreadable:
            raise faults from None


def _assemble(lines: list[list[Token]], has_header: bool) -> Assembled:
    passages = cut.passages_of(lines) if lines else []
    tops = [token for each in passages if each.label == FOUNDATION for token in each.cards]
    typed = Typed([each for each in passages if each.label != FOUNDATION], tops)
    game = max(GAMES.values(), key=lambda game: get_shapes(game).likeness(game, typed))
    tokens = [token for passage in passages for token in passage.tokens]
    suits = names.suits_of(game.suit_names, (token.ending for token in tokens if token.ending))
    faults = list(census.strangers(game, suits, tops, aces_too=True))
    bare = [place for place, pile in game.lay_out(game.deck).piles.items() if not pile]
    in_play = bool(tops) or any(each.label in bare and each.cards for each in passages)
    try:
        piles = _piles(game, typed._replace(in_play=in_play, has_header=has_header))
        dealt = [token for pile in piles.values() for token in pile]
    except Unreadable as error:
        piles, dealt = {}, [token for passage in typed.passages for token in passage.cards]
        faults += error.args
    strays = sorted([*dealt, *filter(_is_stray_word, tokens)], key=lambda token: token.line)
    faults[:0] = census.strangers(game, suits, strays, aces_too=False)

    cards = {place: [c for t in pile if (c := t.card(suits))] for place, pile in piles.items()}
    top_cards = [card for token in tops if (card := token.card(suits))]
    on_table = {card for token in dealt if (card := token.card(suits))}
    cards[FOUNDATION] = game.banked_under(top_cards, on_table)
    faults += census.surplus_tops(game, tops, top_cards, cards[FOUNDATION])
    faults += census.miscounts(game, suits, dealt, cards[FOUNDATION])
    for place in game.face_down if all(each.label != SOLVITAIRE for each in passages) else ():
        cards.get(place, []).reverse()
    position = game.position(cards)
    faults = faults or [
        f"{game.place_name(place)} (line {piles[place][0].line}) {untag(oddity, suits.spell)}"
        for place, oddity in game.oddities(position, in_play)
    ]
    if faults:
        where = f"line {lines[0][0].line}" if len(lines) == 1 else ""
        raise Unreadable(*(each if where in each else f"{where}: {each}" for each in faults))
    return game, position, suits


def _is_stray_word(token: Token) -> bool:
    return token.kind == Kind.WORD and token.text.lower() not in ("empty", "none")


def _piles(game: Game, typed: Typed) -> Piles:
    shapes = get_shapes(game)
    passages = shapes.labeled(typed)
    if len(passages) == 1 and passages[0].label.isdecimal() and not typed.in_play:
        passages = [replace(passages[0], label=TABLEAU)]  # a number in front of a whole deal
    piles: Piles = {}
    for passage in passages:
        found = {passage.label: passage.cards}
        if passage.label in (TABLEAU, SOLVITAIRE):
            found = shapes.piles(game, passage, typed) if passage.cards else {}
        for place, cards in found.items():
            if place not in game.places:
                raise Unreadable(
                    f"line {passage.line} has the label {place}, but {game.title} has no such place"
                )
            if piles.get(place) and cards:
                name = game.place_name(place)
                raise Unreadable(f"line {passage.line} gives {name} a second time")
            piles[place] = piles.get(place) or cards
    return piles
