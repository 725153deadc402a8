"""One declaration of a print option reaches every way of giving it."""

import inspect
import subprocess
import sys
from dataclasses import fields

import pytest

import fortunebook
from fortunebook.book.front_matter import Printing
from fortunebook.book.print_options import PrintOptions, every_option
from fortunebook.book.recipes.recipe import Recipe
from tests.helpers.support import environment, run


@pytest.mark.parametrize("command", ["make", "render"])
def test_each_is_an_option_of_the_command(command):
    shown = run(command, "--help", COLUMNS="200").stdout
    for option in every_option():
        (line,) = [line for line in shown.splitlines() if option.metadata["help"] in line]
        assert f"--{option.name.replace('_', '-')} " in line


def test_each_is_a_keyword_of_render_and_a_key_of_recipes():
    names = {option.name for option in every_option()}
    assert names <= inspect.signature(fortunebook.render).parameters.keys()
    assert names <= Recipe.model_fields.keys()


def test_a_book_keeps_only_the_choices_that_were_made():
    assert list(Printing.model_fields) == [option.name for option in fields(PrintOptions)]
    printing = Printing(sheets=False, per_page=1)
    assert printing.model_dump(exclude_none=True) == {"sheets": False, "per_page": 1}


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "fortunebook", "make", "--help"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "reportlab", "bs4", "numba"}
