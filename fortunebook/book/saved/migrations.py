"""Brings a saved book of format 1, 2 or 3 to today's format. No other module knows those.

It works on the JSON before that is checked, and leaves whatever is malformed for the check to name.
"""

import contextlib
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from fortunebook.book.design import colors_of_the_seed, located_if_there
from fortunebook.book.front_matter import MARKDOWN, Matter
from fortunebook.book.saved import checksums, schema
from fortunebook.book.text_files import has_pictures
from fortunebook.english import counted, listed
from fortunebook.games import GAMES
from fortunebook.games.referee import Game
from fortunebook.plumbing.validation import misspellings, name_as_left_out

Json = dict[str, Any]

OLDER_FORMATS = (1, 2, 3)
_MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
_BEFORE_SERIES_HAD_COLORS = ("0.", "1.0.", "1.1.")  # releases
_TARGET = re.compile(r'(?:\][(:] *<?|src=")([^)>"\n]*[^)>"\s])')  # of a picture or a link

# Users were free to add keys like these, such as "sections", before these came.
_KEYS_OF_COMPOSED_STUDIES = ("point", "twin", "course", "chapter", "example")
_KEYS_OF_CELLS = ("cells", "least_cells")
_LATER_KEYS = {
    *("printing", "origin", "own_design", *(Matter.model_fields.keys() - {"title", "author"})),
    *("section", "notes", "par_proven", "study", "topic", "facts", "move", "checksum"),
    *_KEYS_OF_COMPOSED_STUDIES,
    *_KEYS_OF_CELLS,
}


def migrate(book: Json, path: Path) -> None:
    book["format"] = schema.FORMAT
    _drop_keys_like_later_ones(book, schema.SavedBook, path)
    with contextlib.suppress(*_MALFORMED):
        _keep_the_covers_colors(book)
    with contextlib.suppress(*_MALFORMED):
        _keep_markup_that_names_no_picture(book, path.parent)
    for puzzle in _objects(book, "puzzles"):
        if game := GAMES.get(str(puzzle.get("game") or book.get("game")).lower()):
            _drop_own_keys(puzzle, game, path)
            _mark_texts_that_are_ours(puzzle, game)
            if game.par_is_proven:  # that went without saying
                puzzle["par_proven"] = True


def _objects(parent: Json, key: str) -> list[Json]:
    found = parent.get(key)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _keep_the_covers_colors(book: Json) -> None:
    """They went by the seed, even for a volume of a series."""
    origin = book.get("origin")
    if not origin or origin["release"].startswith(_BEFORE_SERIES_HAD_COLORS):
        colors = colors_of_the_seed(book["seed"])
        book.setdefault("own_design", {}).setdefault("cover_colors", colors.model_dump())


def _keep_markup_that_names_no_picture(book: Json, folder: Path) -> None:
    """In a text with no folder it was printed as typed, and still is if no such file is there."""
    for key in MARKDOWN:
        text = book.get(key) or ""
        is_there = any(located_if_there(folder, name) != name for name in _TARGET.findall(text))
        if has_pictures(text) and not is_there:
            folders = book.setdefault("own_design", {}).setdefault("picture_folders", {})
            folders.setdefault(key, None)


# Keys of the user's own, whose names are ours now


def _drop_own_keys(puzzle: Json, game: Game, path: Path) -> None:
    is_narrow = isinstance(puzzle.get("deal"), dict) and puzzle["deal"].get("width")
    if not (is_narrow and puzzle.get("study") is True):
        puzzle.pop("study", None)
    for key in (*_KEYS_OF_COMPOSED_STUDIES, *_KEYS_OF_CELLS):
        puzzle.pop(key, None)
    if "study" in puzzle or not any(map(_is_a_note, _objects(puzzle, "notes"))):
        puzzle.pop("notes", None)
    may_be_proven = game.has_proofs_of_par or "study" in puzzle
    if not (may_be_proven and isinstance(puzzle.get("par_proven"), bool)):
        puzzle.pop("par_proven", None)
    for each in (puzzle, *_objects(puzzle, "tries")):
        each.pop("facts", None)
    for each, model in _with_models(puzzle):
        each.pop("checksum", None)
        _drop_keys_like_later_ones(each, model, path)


def _with_models(puzzle: Json) -> Iterator[tuple[Json, type[BaseModel]]]:
    yield puzzle, schema.SavedPuzzle
    if "study" in puzzle:
        yield puzzle, schema.SavedStudy
    models: dict[str, type[BaseModel]] = {
        "hints": schema.SavedHint,
        "notes": schema.SavedNote,
        "tries": schema.SavedTry,
    }
    for key, model in models.items():
        for each in _objects(puzzle, key):
            yield each, model


def _is_a_note(note: Json) -> bool:
    """Either sign will do, so that a slip in one key is reported and drops no note."""
    return "instead" in note or ("at" in note and note.get("result") in ("loses", "longer"))


def _drop_keys_like_later_ones(data: Json, model: type[BaseModel], path: Path) -> None:
    for key, meant in misspellings(data, model).items():
        if meant in _LATER_KEYS:
            name_as_left_out(str(path), key, meant)
            del data[key]


# Texts. These formats have no checksums: a text is ours if it is what format 3 said of its facts.


def _mark_texts_that_are_ours(puzzle: Json, game: Game) -> None:
    words = _WordsOfFormat3(game)
    for hint in _objects(puzzle, "hints"):
        if _is_worded_by(words.hint, hint):
            hint["checksum"] = checksums.of(hint)
    for note in _objects(puzzle, "notes"):
        if _is_worded_by(words.note, note):
            note["facts"]["reasons"] = _reasons(note["facts"].pop("fate"))
            note["checksum"] = checksums.of(note)


def _is_worded_by(wording: Callable[[Json], str], saved: Json) -> bool:
    try:
        return wording(saved) == saved["text"]
    except _MALFORMED:  # it has no facts, or those of a topic that is no longer told
        return False


def _reasons(fate: Json) -> list[Json]:
    """An "impasse" held several, of which two at most were told."""
    if fate["topic"] != "impasse":
        return [fate]
    stuck, buried = fate["stuck"], fate["buried"]
    found: list[Json] = []
    if stuck:
        found.append({"topic": "stuck", "card": stuck, "place": fate["stuck_in"]})
    if not fate["has_room"] and not (stuck and buried):
        found.append({"topic": "no space"})
    if buried:
        card, place = fate["homeless"], fate["buried_in"]
        found.append({"topic": "no home", "card": card, "place": place, "buried": buried})
    return found


_PHRASES = {  # by the topic of a fact, whose fields they name
    "emptying": "Aim to empty {place}. Use the room to move {card}",
    "digging early": "Aim to bank {card} early. It is under {depth} in {place}.",
    "joining": "Aim to put {card} on {host} early. They start in {places}.",
    "gathering": "Aim to gather the cards from {foot} to {top} in {place}.",
    "first space": "Bank and build freely, but keep your first space for {card}.",
    "key": "The key is {card}.",
    "bank": "bank {card}",
    "turn": "turn a card",
    "build": "{card} on {host}",
    "park": "{card} to {place}",
    "frees to bank": "frees {card} to be banked",
    "frees to build": "frees {card} to go on {host}",
    "frees a place": "empties {place}",
    "nears": "digs toward {card}",
    "stuck": "{card} never leaves {place}",
    "no space": "no {pile} can be emptied after it",
    "no home": "{card} in {place} finds no card to go on, so {buried} under it is never banked",
    "wrong fortune": "every card can still be banked, but not with {card} as the fortune",
    "place taken": "it takes the place that the answer has for {card}",
    "host gone": "the answer leaves {host} where it is, as a home for {guest}",
    "other fill": "the pile is filled with {now}, where the answer waits for {later}",
}
_DOINGS = {"bank": "banks{it}", "build": "puts{it} on {host}", "park": "moves{it} to {place}"}


class _WordsOfFormat3:
    """Its English, which is never printed, and never changes."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def hint(self, hint: Json) -> str:
        facts = hint["facts"]
        named = _tags(facts.get("named", ()))
        match hint["topic"]:
            case "emptying":
                off = f" off {_tag(facts['uncovered'])}" if facts["uncovered"] else ""
                return f"{self._filled(_PHRASES['emptying'], facts)}{off}."
            case "first space" if facts["card"] is None:
                return "You need no space. Banking and building alone will win."
            case "digging early" | "joining" | "gathering" | "first space" | "key":
                return self._filled(_PHRASES[hint["topic"]], facts)
            case "cards that wait":
                order = ", in that order" if len(named) > 1 else ""
                turns = f"{_who_needs(named)} a turn in the center or the cell{order}"
                return f"Until {self._place(facts['place'])} is empty, {turns}."
            case "wrong for the space":
                cards = listed(named, "or")
                return f"When you first have a space, do not give it to {cards}: that loses."
            case "later spaces":
                plan = f"Keep the spaces after the first for {listed(named)}, in that order."
                if len(named) == 1:
                    plan = f"Keep your second space for {named[0]}."
                return f"{plan} No other card needs one." if facts["is_all"] else plan
            case "first moves" if facts["after"]:
                return "Go on from the last hint like this."
            case "first moves" if facts["then_empty"]:
                return f"Start like this. Later, aim to empty {self._place(facts['then_empty'])}."
            case "first moves":
                return "Start like this."
        raise KeyError(hint["topic"])

    def note(self, note: Json) -> str:
        facts, instead = note["facts"], note["instead"]
        outcome = "loses" if note["result"] == "loses" else "costs par"
        if facts["lure"]:
            outcome = f"{self._phrase(facts['lure'])}, but {outcome}"
        reasons = ", and ".join(map(self._reason, _reasons(facts["fate"])))
        text = f"{_capitalized(self._move(instead, facts['play']))}? It {outcome}: {reasons}."
        if way_out := facts["way_out"]:
            doing = self._doing(way_out["play"], it=f" {_tag(way_out['play']['card'])}")
            text += f" The answer {doing} at step {way_out['step']}."
        if facts["as_bad"]:
            cards = listed(_tags(facts["as_bad"]), "or")
            text += f" It also loses to give {self._place(instead['to'])} to {cards}."
        return text

    def _move(self, move: Json, play: Json) -> str:
        if self.game.decks == 1 or move["to"] == "waste":
            return self._phrase(play)
        card = f"{_tag(move['card'])} from {self._place(move['from'])}"
        if move["to"] == "foundation":
            return f"bank {card}"
        return f"{card} to {self._place(move['to'])}"

    def _reason(self, reason: Json) -> str:
        if "play" not in reason:
            return self._phrase(reason)
        card, doing = _tag(reason["play"]["card"]), self._doing(reason["play"], it="")
        if reason["topic"] == "card covered":
            return f"it covers {card}, which the answer soon {doing}"
        return f"it shifts {card}, which the answer {doing} from where it lies"

    def _doing(self, play: Json, it: str) -> str:
        return self._filled(_DOINGS[play["topic"]], play, it=it)

    def _phrase(self, fact: Json) -> str:
        return self._filled(_PHRASES[fact["topic"]], fact, pile=self.game.tableau_word)

    def _filled(self, phrase: str, facts: Json, **more: str) -> str:
        words = {key: _tag(value) for key, value in facts.items()}
        if "place" in facts:
            words["place"] = self._place(facts["place"])
        if "places" in facts:
            words["places"] = listed(map(self._place, facts["places"]))
        if "depth" in facts:
            words["depth"] = _cards(facts["depth"])
        return phrase.format(**words, **more)

    def _place(self, place: str) -> str:
        return f"{self.game.tableau_word} {place}" if place.isdecimal() else f"the {place}"


def _tag(card: str) -> str:
    return f"{{{card}}}"


def _tags(cards: list[str]) -> list[str]:
    return [_tag(card) for card in cards]


def _cards(number: int) -> str:
    return counted(number, "card", "cards")


def _who_needs(tags: list[str]) -> str:
    if not tags:
        return "no card needs"
    return f"only {tags[0]} needs" if len(tags) == 1 else f"only {listed(tags)} need"


def _capitalized(words: str) -> str:
    return words[0].upper() + words[1:]
