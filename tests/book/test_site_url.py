"""The address of a site, as people type it."""

import re
from pathlib import Path

import pytest

from fortunebook.book import site_url
from fortunebook.book.front_matter import Printing
from fortunebook.book.print_options import PrintOptions
from fortunebook.errors import InputError
from fortunebook.publish import writing

URL = "example.org/fb"


@pytest.mark.parametrize(
    ("typed", "whole", "to_type"),
    [
        ("https://example.org/fb", "https://example.org/fb/", "example.org/fb/"),
        (" example.org/fb// \n", "https://example.org/fb/", "example.org/fb/"),
        ("HTTPS://Example.ORG/Vol_2", "https://example.org/Vol_2/", "example.org/Vol_2/"),
        ("www.example.org", "https://www.example.org/", "www.example.org/"),
        ("example.org:8443/~a/v1.2", "https://example.org:8443/~a/v1.2/", None),
        ("Http://localhost:8000", "http://localhost:8000/", "http://localhost:8000/"),
        ("example.org/my%20book", "https://example.org/my%20book/", None),
        ("example.org/ra\u0308tsel", "https://example.org/r%C3%A4tsel/", "example.org/rätsel/"),
        ("Straße.example", "https://xn--strae-oqa.example/", "straße.example/"),
        ("example.org/*a*{7C}<b>", "https://example.org/*a*%7B7C%7D%3Cb%3E/", None),
    ],
)
def test_forms(typed, whole, to_type):
    assert site_url.parse(typed) == (whole, to_type or f"{typed}/")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("example.org/fb?ref=book", "has a ?"),
        ("example.org/fb#top", "has a #"),
        ("example.org/my book", "as %20"),
        ("example.org/f\u200bb", "invisible"),
        ("ftp://example.org", "neither https://"),
        ("mailto:a@example.org", "neither https://"),
        ("javascript:alert(1)", "neither https://"),
        ("https:/example.org", "neither https://"),
        ("file:///srv/site", "on a disk"),
        ("/srv/site", "on a disk"),
        ("./site", "on a disk"),
        ("~/site", "on a disk"),
        ("C:\\My Site", "on a disk"),
        ("out/book-site", "name of a host"),
        ("", "name of a host"),
        ("https://", "name of a host"),
        ("example..org", "name of a host"),
        ("“example.org”", "name of a host"),
        ("example.org:99999", "name of a host"),
        ("example.org/fb/index.html", "Leave out index.html"),
        ("book.json", "names a file"),
        ("example.org/a/../b", "stray"),
        ("example.org/100%", "stray"),
        ("example.org/" + "a" * 61, "takes 81 characters"),
        ("example.org/" + "ä" * 11, "too long"),
    ],
)
def test_what_cannot_be_a_base_is_refused(typed, words):
    with pytest.raises(InputError, match=f"^--site-url .*{re.escape(words)}"):
        site_url.parse(typed)


@pytest.mark.parametrize("start", ["", "https://", "ftp://"])
def test_a_password_is_refused_and_not_repeated(start):
    with pytest.raises(InputError, match="user name") as refusal:
        site_url.parse(f"{start}ann:sesame@example.org/fb")
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize(
    ("saved", "printed", "options"),
    [
        ({}, {"layout": "a4", "sheets": True}, ""),
        ({}, {"no_answers": True, "sheets": True}, " --no-answers --sheets"),
        ({"no_answers": True, "sheets": True}, {"no_answers": True}, " --no-sheets"),
        ({"no_answers": True}, {"no_answers": True}, ""),
        ({"language": "de"}, {"language": "fr"}, " --language fr"),
        ({}, {"no_answers": True, "suits": "french"}, " --suits french --no-answers"),
        ({"no_answers": True, "only": "1"}, {}, " --answers --only none"),
    ],
)
def test_the_command_makes_the_site_of_this_edition(saved, printed, options):
    edition = PrintOptions(site_url=URL, **printed)
    (line,) = writing.how_to_make_the_site(Path("my book.json"), Printing(**saved), edition)
    assert f"https://{URL}/" in line
    assert line.endswith(f": fortunebook site 'my book.json'{options}")


def test_an_edition_with_no_codes_needs_no_site():
    for edition in (PrintOptions(), PrintOptions(site_url=URL, answers_only=True)):
        assert writing.how_to_make_the_site(Path("book.json"), Printing(), edition) == []
