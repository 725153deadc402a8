"""Tags a PDF for screen readers, by PDF/UA-1, and gives it its links.

Boxes nest for the sake of geometry, and only some of them have a role. Each of those becomes an
element of the structure tree. Lists, items, tables and rows hold other elements. Any other element
owns all the marks in its box, whatever roles lie inside it, except those of a link. A mark that no
element owns is decoration.

Marks in a row that have one owner are a run, with a "marked content ID" (MCID) on their page. A
paragraph with a link in the middle has three:

    Document
      P      run 0
        Link run 1, and the clickable area
             run 2

The parent tree leads back up: from a page's StructParents to an array with the owner of each run,
and from a link's StructParent to its element.
"""

import functools
from html import escape

from pydyf import Array, Dictionary, Stream

from fortunebook.language import say
from fortunebook.typeset.art.web_links import WebLink
from fortunebook.typeset.engine.boxes import Box, Link, Role
from fortunebook.typeset.pdf.file import File, text

CONTAINERS = {Role.DOCUMENT, Role.LIST, Role.ITEM, Role.TABLE, Role.ROW}
_SCOPES = {Role.COLUMN_HEAD: "/Column", Role.ROW_HEAD: "/Row"}
_PRINT_FLAG = 4  # of an annotation
_METADATA = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
    xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


class Element(Dictionary):
    def __init__(self, role: Role, parent: bytes) -> None:
        super().__init__({"S": "/TH" if role in _SCOPES else f"/{role}", "P": parent})
        self.role = role
        self.children: list[object] = []

    @functools.cached_property
    def data(self) -> bytes:
        """Kept, since there are thousands, and pydyf asks for each again to make the file's ID."""
        self["K"] = self.children[0] if len(self.children) == 1 else Array(self.children)
        return super().data


class Tags:
    """The trees of one file, which grow as its pages are painted in turn."""

    def __init__(self, file: File, title: str) -> None:
        self._file = file
        self._joined: dict[object, Element] = {}
        self._owners_by_key = Array()  # the parent tree: each key, and then what it leads to
        self._owners_of_runs = Array()  # on the latest page
        self._links: list[tuple[Dictionary, str]] = []  # each with its anchor
        self._destinations: dict[str, tuple[int, float]] = {}  # an anchor's page, from 0, and top
        self._scopes = {
            role: file.add(Dictionary({"O": "/Table", "Scope": scope}))
            for role, scope in _SCOPES.items()
        }
        tree = Dictionary({"Type": "/StructTreeRoot"})
        self.root = Element(Role.DOCUMENT, parent=file.add(tree))
        tree["K"] = file.add(self.root)
        tree["ParentTree"] = file.add(Dictionary({"Nums": self._owners_by_key}))

        xml = _METADATA.format(title=escape(title)).encode()
        file.catalog["Metadata"] = file.add(Stream([xml], {"Type": "/Metadata", "Subtype": "/XML"}))
        file.catalog["StructTreeRoot"] = tree.reference
        file.catalog["MarkInfo"] = Dictionary({"Marked": "true"})
        file.catalog["ViewerPreferences"] = Dictionary({"DisplayDocTitle": "true"})

    def start_page(self) -> None:
        """Tag the page that the file has just started."""
        self._owners_of_runs = Array()
        page = self._file.leaves[-1]
        page["StructParents"] = self._key_for(self._owners_of_runs)
        page["Tabs"] = "/S"  # the Tab key visits links in the order of the structure

    def _key_for(self, owners: object) -> int:
        key = len(self._owners_by_key) // 2
        self._owners_by_key += [key, owners]
        return key

    def element_of(self, box: Box, parent: Element) -> Element | None:
        """The element that a box's parts belong to: a new one, one that it joins, or `parent`.

        An ornament has none.
        """
        role = box.role
        in_container = parent.role in CONTAINERS
        if role is None or (not in_container and role != Role.LINK):
            return parent
        if role == Role.ORNAMENT:
            return None
        if box.joins in self._joined:
            return self._joined[box.joins]
        if in_container and role == Role.LINK:
            parent = self._add_element(Role.PARAGRAPH, parent)  # a link may only stand in text
        element = self._add_element(role, parent)
        if box.alt:
            element["Alt"] = text(box.alt)
        if box.joins is not None:
            self._joined[box.joins] = element
        return element

    def _add_element(self, role: Role, parent: Element) -> Element:
        element = Element(role, parent.reference)
        parent.children.append(self._file.add(element))
        if role in _SCOPES:
            element["A"] = self._scopes[role]
        return element

    def add_run(self, owner: Element) -> str:
        """Give the next run of marks to an element. The result starts that run on the page."""
        mcid = len(self._owners_of_runs)
        self._owners_of_runs.append(owner.reference)
        page = self._file.leaves[-1].reference
        if owner.setdefault("Pg", page) == page:
            owner.children.append(mcid)
        else:
            owner.children.append(Dictionary({"Type": "/MCR", "Pg": page, "MCID": mcid}))
        return f"{owner['S']}<</MCID {mcid}>>BDC"

    def add_link(self, owner: Element, area: tuple[float, ...], mark: Link) -> None:
        """`area` has the left, bottom, right and top edges."""
        link = Dictionary({"Type": "/Annot", "Subtype": "/Link", "F": _PRINT_FLAG})
        link["Rect"] = Array([round(edge, 2) for edge in area])
        link["Border"] = Array([0, 0, 0])
        link["StructParent"] = self._key_for(owner.reference)
        page = self._file.leaves[-1]
        page.setdefault("Annots", Array()).append(self._file.add(link))
        child = Dictionary({"Type": "/OBJR", "Pg": page.reference, "Obj": link.reference})
        owner.children.append(child)
        if isinstance(mark, WebLink):
            link["Contents"] = text(mark.anchor)
            link["A"] = Dictionary({"S": "/URI", "URI": f"<{mark.anchor.encode().hex()}>"})
        else:
            self._links.append((link, mark.anchor))

    def add_anchor(self, name: str, top: float) -> None:
        self._destinations[name] = len(self._file.leaves) - 1, round(top, 2)

    def lead_links_to_anchors(self) -> None:
        """Give each link its destination, once all pages are painted."""
        for link, anchor in self._links:
            page, top = self._destinations[anchor]
            link["Contents"] = text(say("Page {number}", number=page + 1))
            link["Dest"] = Array([self._file.leaves[page].reference, "/XYZ", 0, top, 0])
