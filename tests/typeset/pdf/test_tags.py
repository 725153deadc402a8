"""The structure of a tagged PDF, read back from the file."""

import io
import re
from dataclasses import replace

import pytest
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1

from fortunebook.book.front_matter import Matter
from fortunebook.typeset.edition import Edition
from tests.helpers import paper
from tests.helpers.support import with_puzzles


@pytest.fixture(scope="module")
def data(books):
    book = with_puzzles(books["foundation"], books["foundation"].puzzles[:1])
    matter = Matter(title="Q&A", introduction="Hello\n\n## Sub\n\n- one\n  - two\n- three")
    return Edition().typeset(replace(book, matter=matter)).pdf


@pytest.fixture(scope="module")
def catalog(data):
    return PDFDocument(PDFParser(io.BytesIO(data))).catalog


def kids(element):
    found = resolve1(element["K"])
    return list(map(resolve1, found if isinstance(found, list) else [found]))


def walk(element):
    for kid in kids(element):
        if isinstance(kid, dict) and "S" in kid:
            yield element, kid
            yield from walk(kid)


@pytest.fixture(scope="module")
def tree(catalog):
    return list(walk(resolve1(catalog["StructTreeRoot"])))[1:]


def test_the_file_says_that_it_is_tagged_and_has_a_title(catalog):
    assert resolve1(catalog["MarkInfo"])["Marked"] is True
    assert resolve1(catalog["ViewerPreferences"])["DisplayDocTitle"] is True
    assert re.search(rb"(?s)pdfuaid:part>1<.*Q&amp;A", resolve1(catalog["Metadata"]).get_data())


def test_lists_tables_and_headings_are_well_formed(tree):
    parents = {"LI": {"L"}, "LBody": {"LI"}, "TR": {"Table"}, "TD": {"TR"}, "TH": {"TR"}}
    assert {kid["S"].name for _, kid in tree} >= {*parents, "H1", "H2", "H3", "P", "Figure", "Link"}
    level = 0
    for parent, kid in tree:
        name = kid["S"].name
        assert parent["S"].name in parents.get(name, {parent["S"].name})
        if name == "Table":
            assert len({len(kids(row)) for row in kids(kid)}) == 1
        assert (name == "TH") == ("A" in kid)
        if re.fullmatch(r"H\d", name):
            assert int(name[1]) <= level + 1
            level = int(name[1])


def test_every_figure_is_described_and_every_link_is_in_the_tree(data, tree, books):
    figures = [kid["Alt"].decode() for _, kid in tree if kid["S"].name == "Figure"]
    assert all(len(text) > 15 for text in figures)
    card = next(card for card in books["foundation"].puzzles[0].deal["1"] if not card.is_major)
    assert any(
        re.search(rf"\. 1: [^.]*{card.index} of {card.suit.lower()}", each) for each in figures
    )
    linked = [kids(kid)[-1]["Obj"].objid for _, kid in tree if kid["S"].name == "Link"]
    assert len(set(linked)) == sum(len(page.annots) for page in paper.open_pdf(data).pages) > 10


def test_all_text_is_in_the_tree_or_is_a_running_head_and_reads_in_order(data):
    pages = paper.open_pdf(data).pages
    for page in pages:
        loose = "".join(char["text"] for char in page.chars if char["mcid"] is None)
        assert len(loose) < 60
        numbers = [char["mcid"] for char in page.chars if char["mcid"] is not None]
        assert numbers == sorted(numbers)
    page = next(page for page in pages if "Tries" in page.extract_text())
    tags = list(dict.fromkeys(char["tag"] for char in page.chars))
    assert tags[:6] == ["Artifact", "H2", "P", "Figure", "TH", "TD"]
