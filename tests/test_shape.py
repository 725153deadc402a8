"""The shape of the package, where import-linter cannot see it."""

import ast
import re
from collections import Counter

from fortunebook.games import GAMES
from fortunebook.resources import PACKAGE

SOURCES = {path.relative_to(PACKAGE): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}


def test_at_most_a_dozen_loose_modules():
    assert len(list(PACKAGE.glob("*.py"))) <= 12


def test_no_folder_is_crowded():
    assert max(Counter(path.parent for path in SOURCES).values()) <= 16


def test_no_code_outside_games_and_teaching_names_a_game_or_asks_for_one_of_its_places():
    """The readers know the words for all places, and a migration what older books held."""
    for path, source in SOURCES.items():
        if path.parts[0] in ("games", "teaching", "table.py") or path.name == "migrations.py":
            continue
        nodes = list(ast.walk(ast.parse(source)))
        names = {n.id for n in nodes if isinstance(n, ast.Name)}
        texts = {n.value for n in nodes if isinstance(n, ast.Constant)}
        assert not names & {"TABLETOP", "ZACHTRONICS"}, path
        if path.parent.name == "following":
            names.discard("CELL")  # any game may have cells, and any card in them may move
        if path.parts[0] == "reading":
            texts -= {"foundation", "freecell"}  # the places
        else:
            assert not names & {"STOCK", "WASTE", "CENTER", "CELL"}, path
        assert not texts & {*GAMES, *(game.title for game in GAMES.values())}, path


def test_no_two_classes_share_a_name_unless_each_is_the_same_part_of_its_own_game():
    folders = {game.folder.rpartition(".")[2] for game in GAMES.values()} | {"studies"}
    for folder in folders:
        others = {("games", other) for other in folders - {folder}}
        seen = [text for path, text in SOURCES.items() if path.parts[:2] not in others]
        names = Counter(re.findall(r"(?m)^class ([A-Z]\w+)", "\n".join(seen)))
        assert [name for name, count in names.items() if count > 1] == []
