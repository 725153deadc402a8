"""The DEAL object of the JSON formats: a whole deal, or a position. See docs/formats.md."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from fortunebook.cards import CARDS, Card
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Pile, Place, Position

WIDTH = "width"
CELLS = "cells"
FOUNDATIONS = "foundations"


def keys(game: Game) -> tuple[str, ...]:
    """The keys that a deal or a position of this game may have."""
    cells = [CELLS] if game.cell_choices else []
    return WIDTH, *cells, game.tableau_key, *game.other_places, FOUNDATIONS


def to_json(game: Game, position: Position) -> dict[str, Any]:
    if game.is_deal(position):
        return {key: _names(cards) for key, cards in game.named_piles(position).items()}
    data: dict[str, Any] = {WIDTH: game.width} if game.width else {}
    if game.has_other_cells:
        data[CELLS] = game.cells
    data[game.tableau_key] = [_names(position[place]) for place in game.tableau]
    for place in game.other_places:
        data[place] = _names(_turned_if_face_down(game, place, position[place]))
    data[FOUNDATIONS] = _names(game.foundation_tops(position))
    return data


def from_json(game: Game, data: Mapping[str, Any]) -> tuple[Game, Position]:
    """The game at the object's width and cells, and its cards.

    The message of an InputError goes on from the object's key: "deal must hold ...".
    """
    if game.cell_choices and (cells := _whole_number(data, CELLS)) is not None:
        if cells not in game.cell_choices:
            raise InputError(f"has {cells} cells, which {game.title} cannot have")
        game = game.with_cells(cells)
    if WIDTH not in data and FOUNDATIONS not in data:
        return game, _deal(game, data)
    width = _whole_number(data, WIDTH)
    try:
        game = game.with_width(width)
        position = _position(game, data)
        game.require_fit(position)
    except InputError as error:
        raise InputError(f"is no position of {game.title}. {error}") from None
    return game, position


def _whole_number(data: Mapping[str, Any], key: str) -> int | None:
    number = data.get(key)
    if number is not None and type(number) is not int:
        raise InputError(f"has the {key} {number!r:.20}, which is no whole number")
    return number


def _deal(game: Game, data: Mapping[str, Any]) -> Position:
    model = to_json(game, game.lay_out(game.deck))
    given = {key: data.get(key) for key in model}
    names = _flattened(list(given.values()))
    deck = Counter(map(str, game.deck))
    if Counter(names) != deck:
        missing = " ".join(deck - Counter(names)) or "none"
        raise InputError(
            f"must hold each card of {game.title} (missing: {missing}). A puzzle of another game "
            f'needs its own "game", and a position its "{FOUNDATIONS}"'
        )
    deal = game.lay_out([CARDS[name] for name in names])
    if to_json(game, deal) != given:
        sizes = ", ".join(f"{len(each)} in {key}" for key, each in model.items())
        heights = [str(len(deal[place])) for place in game.tableau]
        lengths = "equal length" if len(set(heights)) == 1 else listed(heights)
        raise InputError(f"must have {sizes}, with piles of {lengths}")
    return deal


def _position(game: Game, data: Mapping[str, Any]) -> Position:
    key = game.tableau_key
    numbered = data.get(key)
    if not isinstance(numbered, list) or len(numbered) != len(game.tableau):
        raise InputError(f'Give "{key}" as {len(game.tableau)} lists of cards.')
    piles = {place: _cards(key, names) for place, names in zip(game.tableau, numbered, strict=True)}
    for place in game.other_places:
        piles[place] = _turned_if_face_down(game, place, _cards(place, data.get(place, [])))

    on_table = [card for pile in piles.values() for card in pile]
    tops = _cards(FOUNDATIONS, data.get(FOUNDATIONS, []))
    banked = game.banked_under(tops, set(on_table))
    strangers = [top for top in tops if top not in banked]
    _require_each_card(game, [*on_table, *banked, *strangers])

    position = game.position({**piles, FOUNDATION: banked})
    for oddity in game.oddities(position, in_play=True):
        raise InputError(f"No play could have made {game.place_name(oddity.place)}. Mend it.")
    return position


def _require_each_card(game: Game, cards: list[Card]) -> None:
    found = Counter(cards)
    wanted = Counter(game.deck + game.starters)
    if found != wanted:
        missing = " ".join(map(str, wanted - found)) or "none"
        extra = " ".join(map(str, found - wanted)) or "none"
        raise InputError(
            f'Put each card on the table or under the "{FOUNDATIONS}" '
            f"(missing: {missing}; too many: {extra})."
        )


def _cards(key: str, names: Any) -> Pile:
    if isinstance(names, list) and all(isinstance(name, str) and name in CARDS for name in names):
        return tuple(CARDS[name] for name in names)
    raise InputError(f'In "{key}", give a list of cards such as ["2C", "KS"], not {names!r:.40}.')


def _turned_if_face_down(game: Game, place: Place, pile: Pile) -> Pile:
    """A face-down pile is written top card first. This turns it to that order, or back."""
    return pile[::-1] if place in game.face_down else pile


def _flattened(names: Any, depth: int = 3) -> list[str]:
    """The names in lists within lists. Whatever is no name becomes an empty one."""
    if isinstance(names, list) and depth:
        return [name for each in names for name in _flattened(each, depth - 1)]
    return [names if isinstance(names, str) else ""]


def _names(cards: Any) -> Any:
    """A card, a pile or a list of piles, with names for cards."""
    if isinstance(cards, Card):
        return str(cards)
    return [_names(each) for each in cards]
