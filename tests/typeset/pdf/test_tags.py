"""The structure of a tagged PDF, read back by pdfminer, which has no part in writing it."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

from fortunebook.book.front_matter import Matter
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Box, Rect, Role
from fortunebook.typeset.pdf.document import paint
from tests.helpers import paper
from tests.helpers.support import with_puzzles

LONGER_THAN_A_PAGE = "This paragraph goes on. " * 300
INTRODUCTION = f"Hello\n\n## Sub\n\n- one\n  - two\n- three\n\n{LONGER_THAN_A_PAGE}"


@pytest.fixture(scope="module")
def data(books):
    book = with_puzzles(books["foundation"], books["foundation"].puzzles[:1])
    matter = Matter(title="Q&A", introduction=INTRODUCTION)
    return Edition().typeset(replace(book, matter=matter)).pdf


@pytest.fixture(scope="module")
def catalog(data):
    return catalog_of(data)


@pytest.fixture(scope="module")
def pages(data):
    return paper.open_pdf(data).pages


@pytest.fixture(scope="module")
def elements(catalog):
    """Each element of the structure tree, by its object number."""
    return elements_under(catalog["StructTreeRoot"])


@pytest.fixture(scope="module")
def parent_tree(catalog):
    numbers = resolve1(resolve1(catalog["StructTreeRoot"])["ParentTree"])["Nums"]
    keys, values = numbers[::2], numbers[1::2]
    assert keys == sorted(set(keys))
    return dict(zip(keys, values, strict=True))


def catalog_of(data):
    return PDFDocument(PDFParser(io.BytesIO(data))).catalog


def kids(element):
    """What an element holds, with references left as references."""
    return element["K"] if isinstance(element["K"], list) else [element["K"]]


def is_a(kid, kind):
    return isinstance(kid, dict) and kid["Type"].name == kind


def elements_under(parent):
    found = {}
    for kid in kids(resolve1(parent)):
        element = resolve1(kid)
        if isinstance(element, dict) and "S" in element:
            assert element["P"].objid == parent.objid
            found[kid.objid] = element
            found |= elements_under(kid)
    return found


def tag(element):
    return element["S"].name


def content_of(element):
    """The page's object number and the MCID of each run of marks that an element claims."""
    for kid in kids(element):
        if isinstance(kid, int):
            yield element["Pg"].objid, kid
        elif is_a(kid, "MCR"):
            yield kid["Pg"].objid, kid["MCID"]


def marked_content(page):
    """The tag and the MCID of each run of marks that a page draws."""
    operators = page.page_obj.contents[0].get_data().decode("latin-1")
    found = re.findall(r"/(\w+)\s*<<\s*/MCID (\d+)\s*>>\s*BDC", operators)
    return [(name, int(mcid)) for name, mcid in found]


def test_the_file_says_that_it_is_tagged_and_has_a_title(catalog, pages):
    assert resolve1(catalog["MarkInfo"])["Marked"] is True
    assert resolve1(catalog["ViewerPreferences"])["DisplayDocTitle"] is True
    metadata = resolve1(catalog["Metadata"]).get_data()
    assert re.search(rb'pdfuaid:part(="1"|[^>]*>1<)', metadata)  # as an attribute or an element
    assert re.search(rb"(?s)<dc:title.*>Q&amp;A<", metadata)
    assert {page.page_obj.attrs["Tabs"].name for page in pages} == {"S"}


def test_each_page_leads_to_the_elements_that_own_its_marks(pages, elements, parent_tree):
    owners = {}
    for number, element in elements.items():
        for content in content_of(element):
            assert content not in owners
            owners[content] = number
    assert any(is_a(kid, "MCR") for element in elements.values() for kid in kids(element))

    for page in pages:
        listed = resolve1(parent_tree[page.page_obj.attrs["StructParents"]])
        drawn = marked_content(page)
        assert [mcid for _, mcid in drawn] == list(range(len(listed)))
        for name, mcid in drawn:
            owner = owners.pop((page.page_obj.pageid, mcid))
            assert listed[mcid].objid == owner
            assert tag(elements[owner]) == name
    assert not owners, "elements claim marks that no page draws"


def test_each_link_leads_to_the_element_that_owns_it_and_its_words(pages, elements, parent_tree):
    links = {number for number, element in elements.items() if tag(element) == "Link"}
    assert len(links) > 10
    for page in pages:
        for reference in resolve1(page.page_obj.annots) or []:
            annotation = resolve1(reference)
            owner = parent_tree[annotation["StructParent"]].objid
            links.remove(owner)
            (claim,) = [kid for kid in kids(elements[owner]) if is_a(kid, "OBJR")]
            assert claim["Obj"].objid == reference.objid
            assert claim["Pg"].objid == page.page_obj.pageid

            content = set(content_of(elements[owner]))
            letters = [c for c in page.chars if (page.page_obj.pageid, c["mcid"]) in content]
            assert letters
            left, bottom, right, top = annotation["Rect"]
            for letter in letters:
                assert left < (letter["x0"] + letter["x1"]) / 2 < right
                assert bottom < (letter["y0"] + letter["y1"]) / 2 < top
    assert not links, "link elements that nothing on a page belongs to"


def test_lists_and_tables_are_well_formed(elements):
    parents = {"LI": "L", "LBody": "LI", "TR": "Table", "TD": "TR", "TH": "TR"}
    tags = {tag(element) for element in elements.values()}
    assert tags >= {*parents, "H1", "H2", "H3", "P", "Figure", "Link"}
    for element in elements.values():
        if tag(element) in parents:
            assert tag(resolve1(element["P"])) == parents[tag(element)]
        if tag(element) == "Table":
            assert len({len(kids(resolve1(row))) for row in kids(element)}) == 1
        assert (tag(element) == "TH") == ("A" in element)


def test_headings_skip_no_level(elements):
    level = 0
    for element in elements.values():
        if heading := re.fullmatch(r"H(\d)", tag(element)):
            assert int(heading[1]) <= level + 1
            level = int(heading[1])


def test_every_figure_is_described(elements, books):
    figures = [decode_text(each["Alt"]) for each in elements.values() if tag(each) == "Figure"]
    assert all(len(text) > 15 for text in figures)
    card = next(card for card in books["foundation"].puzzles[0].deal["1"] if not card.is_major)
    in_first_column = rf"\. 1: [^.]*{card.index} of {card.suit.lower()}"
    assert any(re.search(in_first_column, text) for text in figures)


@pytest.mark.parametrize(
    "alt",
    ["Zoë’s café", "Łódź, Жук and 7♥ → 🂡", r"a\b \n \\ \051 and \ ", "(one (two) :) ((", "\\"],
)
def test_alternative_text_reads_back_as_it_was_written(books, alt):
    theme, _ = Edition(sheets=True).pages(books["favor"])
    figure = Box(50, 50, role=Role.FIGURE, alt=alt).put(0, 0, Rect(50, 50, fill="#000000"))
    data = paint(theme, [figure], {}, {"title": "A figure", "author": "", "subject": ""})
    _document, read_back = elements_under(catalog_of(data)["StructTreeRoot"]).values()
    assert decode_text(read_back["Alt"]) == alt


def test_all_text_is_in_the_tree_or_is_a_running_head_and_reads_in_order(pages):
    for page in pages:
        loose = "".join(char["text"] for char in page.chars if char["mcid"] is None)
        assert len(loose) < 60
        numbers = [char["mcid"] for char in page.chars if char["mcid"] is not None]
        assert numbers == sorted(numbers)
    page = next(page for page in pages if "Attempts" in page.extract_text())
    tags = list(dict.fromkeys(char["tag"] for char in page.chars))
    assert tags[:6] == ["Artifact", "H2", "P", "Figure", "TH", "TD"]


@pytest.mark.parametrize(
    ("title", "kept"),
    [
        ("Two\x0cpages", "Two pages"),
        ("\x00a\x1b\r\n\x85b\ufffe\ud800", "a b"),
        ('<Q&A> ]]> "Zoë’s" &amp; 🂡', '<Q&A> ]]> "Zoë’s" &amp; 🂡'),
    ],
    ids=["form feed", "controls", "markup"],
)
def test_the_metadata_is_valid_xml_whatever_the_title(books, title, kept):
    theme, _ = Edition(sheets=True).pages(books["favor"])
    data = paint(theme, [Box(50, 50)], {}, {"title": title, "author": title, "subject": ""})
    xml = ElementTree.fromstring(resolve1(catalog_of(data)["Metadata"]).get_data())
    assert xml.findtext(".//{*}title//{*}li") == kept
