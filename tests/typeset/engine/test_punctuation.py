"""A user's text gets the quotes and dashes of print."""

import pytest

from fortunebook.typeset.engine.punctuation import for_print


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("\"Ann's 'best' cards\"", "“Ann’s ‘best’ cards”"),
        ('"\'No,\' he said." ("Why?")', "“‘No,’ he said.” (“Why?”)"),
        (
            "'Tis the '90s: rock 'n' roll, the players' '21'",
            "’Tis the ’90s: rock ’n’ roll, the players’ ‘21’",
        ),
        ('"Volume 2" is 6" by 9"', '“Volume 2” is 6" by 9"'),
        ('"Stop--" and---"go"', "“Stop–” and—“go”"),
        ("a - b -- c, pp. 3--9\n--Ann", "a – b – c, pp. 3–9\n–Ann"),
        ('"See www.x.org/a--b."', "“See www.x.org/a--b.”"),
    ],
)
def test_quotes_and_dashes(typed, printed):
    assert for_print(typed) == printed
    assert for_print(printed) == printed


@pytest.mark.parametrize(
    "text",
    [
        "well-known, 978-0-306-40615-7, T8TAC-VB7D8, -5, ----",
        "5'10\"",
        "type --seed or `make --title 'x' -- y`",
        "https://x.org/ann's--page o--b@x.de my--site.com",
        "",
    ],
)
def test_what_stays_as_typed(text):
    assert for_print(text) == text
