"""Puts one deal or position together from its lines, or finds what is wrong with them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from fortunebook.cards import ACE
from fortunebook.games import GAMES, get_typed_forms
from fortunebook.games.referee import NARROW_WIDTHS, Game, Oddity, Overfull
from fortunebook.lexicon import names, solvitaire
from fortunebook.lexicon.passages import (
    SOLVITAIRE,
    TABLEAU,
    WIDTH,
    Passage,
    Piles,
    Typed,
    Unreadable,
    passages_of,
)
from fortunebook.lexicon.tokens import UNSEEN, Kind, Line, Token, count
from fortunebook.reading import card_checks, narrow
from fortunebook.reading.deal import Deal
from fortunebook.table import FOUNDATION

_MOST_TOKENS = 5_000  # in one deal


def read(lines: list[Line], game: Game | None, title: str) -> Deal:
    """`lines` has no titles. Unless a game is given, it is the one that fits best."""
    games = [game] if game else list(GAMES.values())
    asked = partial(_recognized, games, title)
    if sum(len(line.tokens) for line in lines) > _MOST_TOKENS:
        raise Unreadable(f"from line {lines[0].number} on, there is far too much for one deal")
    try:
        if solvitaire.is_printed_board(lines):
            return _assemble(solvitaire.passages_of(lines), asked, has_header=False)
        tokens = [line.tokens for line in lines]
        if any(map(narrow.has_width, tokens)):
            passages = passages_of(tokens, keep_blank=True)
            width = narrow.width_of(passages)
            if width:
                asked = partial(_recognized_at_width, games, title, width)
            if width and width.rank in NARROW_WIDTHS:
                return _assemble(passages, asked, has_header=False)
        return _with_or_without_header(tokens, asked)
    except Unreadable as error:
        where = f"line {lines[0].number}" if len(lines) == 1 else ""
        raise Unreadable(*(f if where in f else f"{where}: {f}" for f in error.args)) from None


def _is_header(line: list[Token]) -> bool:
    """The numbers of the columns or piles in order, with no cards among them."""
    numbers = [token.rank for token in line if token.kind == Kind.NUMBER]
    bare = not count(line, Kind.MINOR) and all(token.text != ":" for token in line)
    return bare and len(numbers) >= 5 and all(b == a + 1 for a, b in pairwise(numbers))


def _with_or_without_header(lines: list[list[Token]], asked: Callable[[Typed], Game]) -> Deal:
    headless = [line for line in lines if not _is_header(line)]
    if len(headless) == len(lines) or not headless:
        return _assemble(_passages(lines), asked, has_header=False)
    try:
        return _assemble(_passages(headless), asked, has_header=True)
    except Unreadable as faults:
        try:  # a run of majors looks like a header
            return _assemble(_passages(lines), asked, has_header=False)
        except Unreadable:
            raise faults from None


def _passages(lines: list[list[Token]]) -> list[Passage]:
    """A line of just the four Aces is the foundations, unless there are other Aces."""
    aces = [[t for t in line if t.kind == Kind.MINOR and t.rank == ACE] for line in lines]
    for line, four in zip(lines, aces, strict=True):
        if len(four) == sum(token.kind != Kind.MARK for token in line) == sum(map(len, aces)) == 4:
            rest = [each for each in lines if each is not line]
            passages = passages_of(rest) if rest else []
            unfilled = [
                each
                for each in passages
                if each.label == FOUNDATION and each.line == line[0].line - 1
            ]
            if not unfilled:
                return [*passages, Passage(FOUNDATION, line[0].line, four)]
    return passages_of(lines)


def _assemble(passages: list[Passage], asked: Callable[[Typed], Game], has_header: bool) -> Deal:
    tops = [token for each in passages if each.label == FOUNDATION for token in each.cards]
    typed = Typed(
        [each for each in passages if each.label not in (FOUNDATION, WIDTH)],
        tops,
        has_header=has_header,
    )
    game = asked(typed)
    tokens = [token for passage in passages for token in passage.tokens]
    suits = names.suits_of(game.suit_names, (token.ending for token in tokens if token.ending))
    bare = [
        place for place, pile in game.with_width(None).lay_out(game.deck).piles.items() if not pile
    ]
    in_play = bool(tops or game.width) or any(
        each.label in bare and each.cards for each in passages
    )
    try:
        if game.width:
            line = next(each.line for each in passages if each.label == WIDTH)
            typed = typed._replace(passages=narrow.piles(game, typed.passages, line))
        piles, misshapen = _piles(game, typed._replace(in_play=in_play)), list[str]()
        dealt = [token for pile in piles.values() for token in pile]
    except Unreadable as error:
        piles, misshapen = {}, list(error.args)
        dealt = [token for passage in typed.passages for token in passage.cards]

    cards = {place: [c for t in pile if (c := t.card(suits))] for place, pile in piles.items()}
    top_cards = [card for token in tops if (card := token.card(suits))]
    on_table = [card for token in dealt if (card := token.card(suits))]
    banked = cards[FOUNDATION] = game.banked_under(top_cards, set(on_table))
    absent = list((Counter(game.deck) - Counter(on_table + banked)).elements())
    hidden = [each for each in passages if each.label in game.face_down]
    if unseen := sum(token.text == UNSEEN for each in hidden for token in each.tokens):
        if unseen not in (1, len(absent)):
            misshapen = [f"line {hidden[0].line} has {unseen} of ??, not {len(absent)}"]
        cards[hidden[0].label], absent = sorted(cards.get(hidden[0].label, []) + absent), []

    # Each kind of fault makes the later kinds unsure, so only the first is reported.
    strays = sorted([*dealt, *filter(_is_stray_word, tokens)], key=lambda token: token.line)
    if card_checks.surplus_tops(game, top_cards, banked) and not any(map(_is_stray_word, tokens)):
        raise Unreadable(
            f"line {tops[0].line} has too many cards; give each foundation's top card only"
        )
    faults = [
        *card_checks.strangers(game, suits, strays, False),
        *card_checks.strangers(game, suits, tops, True),
    ]
    could_explain = len(faults) or len(absent)
    if all("did you mean" not in fault for fault in faults):
        faults += card_checks.surplus(game, suits, dealt, banked)
        if 0 < len(absent) <= could_explain:
            faults.append(
                card_checks.missing(game, suits, absent, may_be_banked=not tops and not faults)
            )
    _refuse(faults or misshapen)
    for place in game.face_down if all(each.label != SOLVITAIRE for each in passages) else ():
        cards.get(place, []).reverse()
    position = game.position(cards)
    _refuse(
        [
            f"{game.place_name(place)} (line {piles[place][0].line}) {_odd(oddity, suits)}"
            for oddity in game.oddities(position, in_play)
            for place in [oddity.place]
        ]
    )
    return Deal(game, position, suits, unseen=bool(unseen and position[hidden[0].label][1:]))


def _odd(oddity: Oddity, suits: names.Suits) -> str:
    if isinstance(oddity, Overfull):
        return f"holds one card, not {oddity.cards}"
    return (
        f"has {suits.spell(oddity.card)} on {suits.spell(oddity.host)}, where it can have been "
        "neither dealt nor played; is it in the wrong place?"
    )


def _refuse(faults: Sequence[str]) -> None:
    if faults:
        raise Unreadable(*faults)


def _recognized(games: list[Game], title: str, typed: Typed) -> Game:
    """A title settles it only where the cards leave it open."""
    likeness = {
        g: (get_typed_forms(g).likeness(g, typed), g.title.lower() in title.lower()) for g in games
    }
    game, *others = (each for each in likeness if likeness[each] == max(likeness.values()))
    if others:
        choices = " or ".join(f"--game {each.name}" for each in (game, *others))
        raise Unreadable(f"the cards leave the game open; add {choices}")
    return game


def _recognized_at_width(games: list[Game], title: str, width: Token, typed: Typed) -> Game:
    if width.rank in NARROW_WIDTHS:
        typed = typed._replace(is_narrow=True, title=title)
        return _recognized(games, title, typed).with_width(width.rank)
    likeliest = max(games, key=lambda game: get_typed_forms(game).likeness(game, typed))
    as_wide = [game for game in games if game.deck == likeliest.deck and game.piles == width.rank]
    if not as_wide:
        raise narrow.bad_width(width)
    return _recognized(as_wide, title, typed)


def _is_stray_word(token: Token) -> bool:
    return token.kind == Kind.WORD and token.text.lower() not in ("empty", "none")


def _piles(game: Game, typed: Typed) -> Piles:
    shapes = get_typed_forms(game)
    passages = typed.passages if game.width else shapes.labeled(typed)
    if len(passages) == 1 and passages[0].label.isdecimal() and not typed.in_play:
        passages = [replace(passages[0], label=TABLEAU)]  # a number in front of a whole deal
    piles: Piles = {}
    for passage in passages:
        found = {passage.label: passage.cards}
        if passage.label in (TABLEAU, SOLVITAIRE):
            found = shapes.piles(game, passage, typed) if passage.cards else {}
        for place, cards in found.items():
            if game.width and place.isdecimal() and place not in game.places:
                raise Unreadable(
                    f"line {passage.line} has {game.tableau_word} {place}, "
                    f"but the width is {game.width}"
                )
            if place not in game.places and (cards or place.isdecimal()):
                raise Unreadable(
                    f"line {passage.line} has the label {place}, but {game.title} has no such place"
                )
            if piles.get(place) and cards:
                raise Unreadable(
                    f"line {passage.line} gives {game.place_name(place)} a second time"
                )
            if place in game.places:
                piles[place] = piles.get(place) or cards
    return piles
