"""The examples in the manual run as written."""

import re
import shlex
from dataclasses import replace

import pytest
from typer.main import get_command

import fortunebook
from fortunebook.cli.app import app
from fortunebook.games.studies import search
from fortunebook.typeset.edition import Edition
from tests.helpers.support import ROOT, move, run

DOCS = sorted((ROOT / "docs").rglob("*.md"))
MANUAL = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))


def block(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.thorough
def test_the_examples_in_the_readme(tmp_path):
    """A line that follows a command must be in its output."""
    blocks = re.findall(r"(?s)```console\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    examples = "".join(blocks).split("$ ")[1:]
    assert len(examples) > 4
    for line, *shown in map(str.splitlines, examples):
        command, _, file = line.partition(" > ")
        program, *arguments = shlex.split(command)
        done = run(*arguments, cwd=tmp_path) if program == "fortunebook" else None
        assert not done or done.returncode == 0, done.stderr
        output = done.stdout if done else arguments[0]
        assert [each for each in shown if each not in output.splitlines()] == []
        if file:
            (tmp_path / file).write_text(output, encoding="utf-8")


def test_the_example_of_the_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block("docs/api.md", "python"), {})
    assert (tmp_path / "example.pdf").read_bytes().startswith(b"%PDF")


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in fortunebook.__all__ if f"`{name}" not in page] == []


def test_every_command_and_option_is_documented():
    commands = get_command(app).commands
    options = [each for command in commands.values() for each in command.params]
    flags = {flag for each in options for flag in (*each.opts, *each.secondary_opts)}
    assert [name for name in commands if not re.search(rf"`(fortunebook )?{name}\b", MANUAL)] == []
    assert {flag for flag in flags if flag.startswith("--")} <= set(re.findall(r"--[\w-]+", MANUAL))


def test_the_example_of_a_layout(tmp_path, books):
    (tmp_path / "mine.yaml").write_text(block("docs/layouts.md", "yaml"))
    assert Edition(str(tmp_path / "mine.yaml")).typeset(books["foundation"]).pages > 15


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS):
        text = re.sub(r"(?s)```.*?```|`!.*?`", "", page.read_text(encoding="utf-8"))
        for name, heading in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            assert not heading or heading in anchors_of(target), (page, name, heading)


def test_the_readme_lists_every_page():
    listed = re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", (ROOT / "README.md").read_text("utf-8"))
    assert {ROOT / name for name in listed} == {ROOT / "CHANGELOG.md", *DOCS}


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_study_in_the_readme_is_as_it_says():
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    puzzle_id, par, columns = re.search(r'alt="Study (\S+), par (\d+)\. .*?: (.*)"', text).groups()
    (puzzle,) = fortunebook.make_book(recipe={"sections": [{"deals": [puzzle_id]}]}).puzzles
    shown = fortunebook.deal(puzzle_id).to_json()["columns"]
    assert (shown, puzzle.par) == ([each.split() for each in columns.split(";")], int(par))
    moves = [(str(each.card), each.target) for each in puzzle.solution]
    assert moves[:8] == [
        ("KW", "cell"),
        ("17", "foundation"),
        ("KS", "center"),
        ("8S", "1"),
        ("QW", "3"),
        ("20", "foundation"),
        ("18", "foundation"),
        ("KW", "2"),
    ]
    assert "JW could be banked, but that loses" in text
    banked = puzzle.game.play(puzzle.deal, move("JW 3 foundation"))
    after_it = replace(fortunebook.deal(puzzle_id), position=banked, id=None)
    assert fortunebook.solve(after_it).verdict == "unwinnable"
    assert search.is_needed(
        puzzle.game, puzzle.deal, *list(puzzle.deal.through(puzzle.solution))[4]
    )
