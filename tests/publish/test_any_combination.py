"""Any games, counts, layouts and options end in a book that prints again, or in a true refusal.

Set FORTUNEBOOK_COMBINATIONS to try more of them.
"""

import json
import os
import random
import re
from dataclasses import asdict, fields
from pathlib import Path

import pytest

import fortunebook
from fortunebook import FortunebookError, publish
from fortunebook.book.print_options import PrintOptions, is_switch, spelled
from fortunebook.book.printers import PRINTERS
from fortunebook.games import GAMES
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from tests.helpers.commands import command

KINDS = [(name, False) for name in GAMES]
KINDS += [(name, True) for name, game in GAMES.items() if themes_of(game)]
LAYOUTS = [*layouts.built_in(), "mine.yaml", None]
VALUES = {
    "layout": LAYOUTS[:-1],
    "language": ["en", "fr", "de"],
    "suits": ["french", "tarot"],
    "cover": list(PRINTERS),
    "per_page": [1, 2, 4],
    "first_date": ["2027-12-30"],
    "every": ["week", "month"],
    "only": ["1"],
    "site_url": ["https://example.org/fb"],
}
VALUES |= {option.name: [True] for option in fields(PrintOptions) if is_switch(option)}


def test_every_setting_is_tried():
    assert VALUES.keys() == {option.name for option in fields(PrintOptions)}


def typed(settings):
    return [word for key, value in settings.items() for word in spelled(key, value).split()]


def cure(message, settings):
    """The settings that a refusal advises. What it says must be so, and it must advise some."""
    if found := re.search(r"(\S+)( \S+)? and (\S+)( \S+)? cannot stand together", message):
        named = [word.strip("-").replace("-", "_") for word in found[0].split()]
        one, other = (key for key in named if key in VALUES)
        assert settings[one] and settings[other]
        return {other: False if settings[other] is True else None}
    if found := re.search(r"these puzzles fit at (\d)", message):
        assert int(found[1]) < settings["per_page"]
        return {"per_page": int(found[1])}
    if "no majors to cut out" in message:
        assert settings["cutouts"]
        assert "Foundation" not in message
        return {"cutouts": False}
    if found := re.search(r"made for this printer: --layout (\S+)", message):
        assert settings["layout"] == "mine.yaml"
        return {"layout": found[1]}
    raise AssertionError(f"No such refusal is due for {settings}: {message}")


def until_it_prints(run, settings, saved):
    """Follows each refusal's advice, which must never be given twice. Gives the notes."""
    cured = set()
    while True:
        try:
            return run(settings)
        except FortunebookError as error:
            assert "Printing the book failed" not in str(error)
            change = cure(str(error), saved | settings)
            assert cured.isdisjoint(change.items())
            cured |= change.items()
            settings |= change


def pdfs(stem):
    return {path.name.removeprefix(stem): path.read_bytes() for path in Path().glob(f"{stem}*.pdf")}


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("number", range(int(os.environ.get("FORTUNEBOOK_COMBINATIONS", 26))))
def test_a_book_prints_again_as_it_was_made_but_for_the_option_that_is_given(
    number, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text("extends: a5\nmargins: {top: 0.8in}")
    chance = random.Random(number)
    game, studies = KINDS[number % len(KINDS)]
    count = chance.choice([1, 2, 3, 5, 8, 13] if studies else [1, 1, 2, 3])
    section = {"game": game, "studies": studies, "count": count}
    section["difficulty"] = GAMES[game].levels[0]
    wanted = {key: chance.choice(values) for key, values in VALUES.items() if chance.random() < 0.3}
    wanted["layout"] = LAYOUTS[number % len(LAYOUTS)]
    share_in_a_recipe = chance.choice([0, 0.5, 1])
    in_a_recipe = {key for key in wanted if chance.random() < share_in_a_recipe}

    def make(settings):
        options = {key: value for key, value in settings.items() if key not in in_a_recipe}
        keys = {key: value for key, value in settings.items() if key in in_a_recipe}
        Path("r.yaml").write_text(json.dumps(keys | {"sections": [section]}))
        source = ["r.yaml"] if share_in_a_recipe else typed(section)
        return command(
            "make", *source, "--seed", 1, "--quick", *typed(options), "--out", "made.pdf", "--force"
        )

    told = until_it_prints(make, wanted, saved={})
    book = fortunebook.load_book("made.json")
    saved = dict(book.printing)
    for key, value in wanted.items():
        is_kept = saved[key] == value or (value == "mine.yaml" and saved[key]["extends"] == "a5")
        assert is_kept or f"sets aside the recipe's {spelled(key, value)}" in told
    command("render", "made.json", "--out", "again.pdf")
    assert pdfs("again") == pdfs("made")

    key = chance.choice(list(VALUES))
    option = {key: chance.choice([*VALUES[key], False if VALUES[key] == [True] else None])}
    used = []
    typeset = Edition.typeset
    monkeypatch.setattr(Edition, "typeset", lambda *given: used.append(given[0]) or typeset(*given))
    told = until_it_prints(
        lambda options: command("render", "made.json", *typed(options), "--out", "other.pdf"),
        option,
        saved=saved | {"layout": wanted["layout"]},
    )
    before, after = asdict(publish.edition_for(book, {})), asdict(used[-1])
    for key, value in before.items():
        if key in option:
            assert option[key] is None or after[key] == option[key]
        elif key == "layout" and after[key] != value:
            assert f"from {value} to {after[key]}" in told
        elif after[key] != value:
            assert f"sets aside the book's {spelled(key, value)}" in told
