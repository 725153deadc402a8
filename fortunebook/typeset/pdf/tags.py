"""Tags a PDF for screen readers, by PDF/UA-1, and gives it its links.

The painter has numbered the runs of marks on each page. This adds the two ways between those and
the elements. The structure tree leads down from each element to its runs and its links. The parent
tree leads back up:

    a page's StructParents  ->  an array, with the element of each marked content ID on that page
    a link's StructParent   ->  its element

A book has some ten thousand elements, so pikepdf gets them all in one call, in qpdf's JSON. There
"/P" is a name, "u:Page 3" a text, and "12 0 R" a reference to object 12.
"""

import itertools
import json
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf

from fortunebook.typeset.engine.boxes import Role
from fortunebook.typeset.pdf.painter import Destination
from fortunebook.typeset.pdf.structure import TAGS, Annotation, Content, Element

_SCOPES = {Role.COLUMN_HEAD: "/Column", Role.ROW_HEAD: "/Row"}
_PRINT_FLAG = 4  # of an annotation


def add(pdf: Pdf, root: Element, destinations: Sequence[Destination], title: str) -> None:
    _declare_accessible(pdf, title)
    _TreeWriter(pdf, destinations).write(root)


def _declare_accessible(pdf: Pdf, title: str) -> None:
    pdf.Root.MarkInfo = Dictionary(Marked=True)
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    for page in pdf.pages:
        page.obj.Tabs = Name.S  # the Tab key visits links in the order of the structure
    # As the editor, pikepdf would write the time of day into the file.
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
        metadata["pdfuaid:part"] = "1"
        metadata["dc:title"] = title


class _TreeWriter:
    """Writes the structure tree, and meanwhile notes the owners that the parent tree lists."""

    def __init__(self, pdf: Pdf, destinations: Sequence[Destination]) -> None:
        self.pdf = pdf
        self.destinations = {each.anchor.name: each for each in destinations}
        self.pages = [_reference(page.obj) for page in pdf.pages]
        self.objects: dict[str, dict[str, Any]] = {}
        self.content_owners: list[dict[int, str]] = [{} for _ in self.pages]  # by page and ID
        self.link_owners: list[str] = []
        self.links: list[list[str]] = [[] for _ in self.pages]  # by page

        # Each page's list of links is made here, so that the JSON can fill it in.
        for key, page in enumerate(pdf.pages):
            page.obj.StructParents = key
            page.obj.Annots = pdf.make_indirect(Array())
            self._set(_reference(page.obj.Annots), self.links[key])
        pdf.Root.StructTreeRoot = pdf.make_indirect(Dictionary())
        newest, _ = pdf.Root.StructTreeRoot.objgen
        self.free_numbers = itertools.count(newest + 1)
        self.attributes = {
            role: self._new({"/O": "/Table", "/Scope": scope}) for role, scope in _SCOPES.items()
        }

    def write(self, root: Element) -> None:
        tree = _reference(self.pdf.Root.StructTreeRoot)
        document = self._element(root, parent=tree)
        parents = self._new({"/Nums": self._keys_and_owners()})
        self._set(tree, {"/Type": "/StructTreeRoot", "/K": document, "/ParentTree": parents})
        update = json.dumps({"qpdf": [{"jsonversion": 2}, self.objects]}, check_circular=False)
        self.pdf.update_from_qpdf_json(BytesIO(update.encode("ascii")))

    def _set(self, reference: str, value: object) -> None:
        self.objects[f"obj:{reference}"] = {"value": value}

    def _new(self, value: object) -> str:
        """The reference to a new object. Its value may still be added to."""
        reference = f"{next(self.free_numbers)} 0 R"
        self._set(reference, value)
        return reference

    def _element(self, element: Element, parent: str) -> str:
        entries: dict[str, Any] = {"/S": TAGS[element.role], "/P": parent}
        written = self._new(entries)
        if element.alt:
            entries["/Alt"] = f"u:{element.alt}"
        if element.role in _SCOPES:
            entries["/A"] = self.attributes[element.role]
        children: list[object] = []
        for child in element.children:
            if isinstance(child, Content):
                own_page = entries.setdefault("/Pg", self.pages[child.page])
                children.append(self._content(child, written, own_page))
            elif isinstance(child, Element):
                children.append(self._element(child, parent=written))
            else:
                children.append(self._annotation(child, written))
        entries["/K"] = children[0] if len(children) == 1 else children
        return written

    def _content(self, content: Content, owner: str, own_page: str) -> object:
        """A reference to a run of marks. On its element's own page, the bare ID is enough."""
        self.content_owners[content.page][content.mcid] = owner
        page = self.pages[content.page]
        if page == own_page:
            return content.mcid
        return {"/Type": "/MCR", "/Pg": page, "/MCID": content.mcid}

    def _annotation(self, annotation: Annotation, owner: str) -> object:
        """A reference to the clickable area of a link."""
        _, page, top = self.destinations[annotation.anchor]
        link = self._new(
            {
                "/Type": "/Annot",
                "/Subtype": "/Link",
                "/Rect": [round(edge, 2) for edge in annotation.area],
                "/Border": [0, 0, 0],
                "/F": _PRINT_FLAG,
                "/Contents": f"u:Page {page + 1}",
                "/Dest": [self.pages[page], "/XYZ", 0, round(top, 2), 0],
                "/StructParent": len(self.pages) + len(self.link_owners),
            }
        )
        self.links[annotation.page].append(link)
        self.link_owners.append(owner)
        return {"/Type": "/OBJR", "/Pg": self.pages[annotation.page], "/Obj": link}

    def _keys_and_owners(self) -> list[object]:
        """The parent tree's list. The pages have the first keys, and the links the rest."""
        of_pages = [[owners[mcid] for mcid in sorted(owners)] for owners in self.content_owners]
        keys_and_owners: list[object] = []
        for key, owners in enumerate([*of_pages, *self.link_owners]):
            keys_and_owners += [key, owners]
        return keys_and_owners


def _reference(indirect: Object) -> str:
    number, generation = indirect.objgen
    return f"{number} {generation} R"
