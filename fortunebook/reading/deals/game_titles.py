"""What the titles above a typed deal say of its game and its rules."""

import re
from dataclasses import replace

from fortunebook.games import GAMES
from fortunebook.games.ids import is_id, parse_id
from fortunebook.games.referee import Game
from fortunebook.reading.deals.cells import IN_A_TITLE
from fortunebook.reading.own_output import AFTER_THE_GAME, BEFORE_AN_ID, READ_AS
from fortunebook.reading.titles_and_notes import ids_in, without_ids
from fortunebook.reading.tokens import Line


def _plain(text: str) -> str:
    """Just the words, with a space on each side of each, so that `in` finds only whole ones."""
    in_american_spelling = re.sub(r"our\b", "or", text.lower())
    words = re.findall(r"\w+", re.sub("['’]", "", in_american_spelling))
    return f" {' '.join(words)} "


_HEADINGS = {_plain(each.label) for game in GAMES.values() for each in game.variants()}
_NAMES = {_plain(name) for name in (*GAMES, *(game.title for game in GAMES.values()))}
_AS_IT_WAS_READ = re.compile(f".*{READ_AS}(.*){AFTER_THE_GAME}")
_AROUND_A_NAME = re.compile(r"^ (\d+ )?(game )?|(puzzle|id) $")  # as in `3. Corona, puzzle ID`


def games_titled(titles: list[Line]) -> list[str]:
    """The games whose full titles stand in these lines."""
    words = _plain(" ".join(title.text for title in titles))
    return [name for name, game in GAMES.items() if _plain(game.title) in words]


def games_named(titles: list[Line]) -> tuple[str, ...]:
    """Those too that are named by an ID, or as in `Favor, day 2` and `game: favor`."""
    named = games_titled(titles)
    for title in titles:
        named += [parse_id(each).game for each in ids_in(title.text) if is_id(each)]
        words = _plain(title.text).removeprefix(" game")
        named += [name for name in GAMES if words.startswith(_plain(name))]
    return tuple(named)


def under_its_rules(game: Game, titles: list[Line]) -> Game:
    """With the rule set that a title gives in our own words. To mention one is not enough."""
    words = _plain(" ".join(title.text for title in titles))
    for rules in game.rule_sets:
        ruled = replace(game, rules=rules)
        if _plain(ruled.label) in words:
            return ruled
    return game


def is_heading(text: str) -> bool:
    """Whether a line is one that `deal` prints above a table: the game, and perhaps the ID."""
    label, _, puzzle_id = text.partition(BEFORE_AN_ID)
    if re.search("[:=]", label):  # `Freecell:` is the label of a place
        return False
    return _plain(label) in _HEADINGS and (not puzzle_id or is_id(puzzle_id.strip()))


def says_no_more(text: str) -> bool:
    """Whether a line names a game or some puzzles, and has nothing else to be read."""
    if not is_heading(text) and ids_in(text):
        text = IN_A_TITLE.sub("", text)
    rest = without_ids(text)
    words = _AROUND_A_NAME.sub(" ", _plain(_AS_IT_WAS_READ.sub(r"\1", rest)))
    return _plain(words) in _HEADINGS | _NAMES or (rest != text and not words.strip())
