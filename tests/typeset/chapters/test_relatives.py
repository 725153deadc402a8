"""Relatives in one book share what their guides have in common, and the contents group by game."""

import re

import pytest

import fortunebook
from fortunebook.games import get_guide
from fortunebook.typeset.chapters.guides.guide import scope_of
from fortunebook.typeset.edition import Edition
from tests.helpers import printed_rules
from tests.helpers.support import DATA, marks, text_of

POINTER = re.compile(
    r"(?P<words>Follow the advice|See the example|You need[a-z ]* as|Set up in the same way as"
    r"|Steps are written as) for (?P<game>[\w’ ]+), on page (?P<page>\d+)"
)
HEADINGS = {
    "Follow the": "Some strategy",
    "See the": "A worked example",
    "You need": "Your deck",
    "Set up": "Setting up",
    "Steps are": "How to read the steps",
}


@pytest.fixture(scope="module")
def family():
    book = fortunebook.load_book(DATA / "format2" / "relatives.json")
    theme, pages, numbers = marks(Edition(layout="6x9"), book)
    return book, theme, [text_of(page) for page in pages], numbers


def letters(text):
    return re.sub(r"[^a-z]", "", re.sub(r"\{\w+\}", "", text).lower())


def test_every_pointer_leads_back_to_a_page_that_has_its_topic_in_full(family):
    _, _, texts, _ = family
    pointers = [(at, each) for at, text in enumerate(texts, 1) for each in POINTER.finditer(text)]
    assert len(pointers) >= 8
    for at, pointer in pointers:
        page = int(pointer["page"])
        heading = HEADINGS[" ".join(pointer["words"].replace(",", "").split()[:2])]
        found = re.findall(rf"{heading} .{{0,90}}", texts[page - 1])
        assert page < at and found, pointer[0]
        after_heading = re.split(heading, texts[page - 1])[-1].strip()
        assert not POINTER.match(after_heading), pointer[0]


def test_what_guides_have_in_common_is_printed_once(family):
    _, _, texts, _ = family
    whole = " ".join(texts)
    assert whole.count("An answer is divided into phases") == 3  # with runs, with fills, and plain
    assert whole.count("decks have different backs") == 1


def test_each_game_has_all_its_rules_under_its_own_heading(family):
    book, theme, texts, numbers = family
    for game in book.games:
        guide = get_guide(game)
        first = numbers[f"guide/{game.name}/play"]
        printed = letters(" ".join(texts[first - 1 : first + 1]))
        scope = scope_of(theme.of(game), book, has_cut_outs=False)
        *_, moves, _ = guide.how_to_play(scope, game.deal(guide.EXAMPLE_DEAL), french=False)
        for sentence in printed_rules.sentences(moves):
            assert letters(sentence.partition("{")[0])[:30] in printed, sentence


def test_the_contents_name_each_game_once_above_its_chapters(family):
    book, _, texts, numbers = family
    contents = texts[numbers["contents"] - 1]
    for game in book.games:
        name = game.title.replace("'", "’")
        assert f"{name} How to play {name} {numbers[f'guide/{game.name}/play']}" in contents
        assert len(re.findall(rf"(?<!: ){name}", contents)) == 2  # an opener may add it


def test_the_colophon_credits_relatives_in_one_sentence(family):
    _, _, texts, _ = family
    assert texts[-1].count("traditional") == 1 and "are traditional games" in texts[-1]
