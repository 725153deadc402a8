"""Tags a PDF for screen readers, by PDF/UA-1, and gives it its links.

The painter has numbered the runs of marks on each page. This adds the two ways between those and
the elements. The structure tree leads down from each element to its runs and its links. The parent
tree leads back up:

    a page's StructParents  ->  an array, with the element of each marked content ID on that page
    a link's StructParent   ->  its element
"""

from collections.abc import Mapping
from html import escape

from pydyf import Array, Dictionary, Stream

from fortunebook.language import say
from fortunebook.typeset.engine.boxes import Role
from fortunebook.typeset.pdf.file import File, SpeltOnce, text
from fortunebook.typeset.pdf.painter import Destination
from fortunebook.typeset.pdf.structure import TAGS, Annotation, Content, Element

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


def add(file: File, root: Element, destinations: Mapping[str, Destination], title: str) -> None:
    _declare_accessible(file, title)
    _TreeWriter(file, destinations).write(root)


def _declare_accessible(file: File, title: str) -> None:
    xml = _METADATA.format(title=escape(title)).encode()
    file.catalog["Metadata"] = file.add(Stream([xml], {"Type": "/Metadata", "Subtype": "/XML"}))
    file.catalog["MarkInfo"] = Dictionary({"Marked": "true"})
    file.catalog["ViewerPreferences"] = Dictionary({"DisplayDocTitle": "true"})
    for page in file.pages:
        page["Tabs"] = "/S"  # the Tab key visits links in the order of the structure


class _TreeWriter:
    """Writes the structure tree, and meanwhile notes the owners that the parent tree lists."""

    def __init__(self, file: File, destinations: Mapping[str, Destination]) -> None:
        self.file = file
        self.destinations = destinations
        self.pages = [page.reference for page in file.pages]
        self.content_owners: list[dict[int, bytes]] = [{} for _ in self.pages]  # by page and ID
        self.link_owners: list[bytes] = []
        self.attributes = {
            role: file.add(Dictionary({"O": "/Table", "Scope": scope}))
            for role, scope in _SCOPES.items()
        }

    def write(self, root: Element) -> None:
        for key, page in enumerate(self.file.pages):
            page["StructParents"] = key
        entries = Dictionary({"Type": "/StructTreeRoot"})
        tree = self.file.catalog["StructTreeRoot"] = self.file.add(entries)
        entries["K"] = self._element(root, parent=tree)
        entries["ParentTree"] = self.file.add(Dictionary({"Nums": self._keys_and_owners()}))

    def _element(self, element: Element, parent: bytes) -> bytes:
        entries = SpeltOnce({"S": TAGS[element.role], "P": parent})
        written = self.file.add(entries)
        if element.alt:
            entries["Alt"] = text(element.alt)
        if element.role in _SCOPES:
            entries["A"] = self.attributes[element.role]
        children: list[object] = []
        for child in element.children:
            if isinstance(child, Content):
                own_page = entries.setdefault("Pg", self.pages[child.page])
                children.append(self._content(child, written, own_page))
            elif isinstance(child, Element):
                children.append(self._element(child, parent=written))
            else:
                children.append(self._annotation(child, written))
        entries["K"] = children[0] if len(children) == 1 else Array(children)
        return written

    def _content(self, content: Content, owner: bytes, own_page: bytes) -> object:
        """A reference to a run of marks. On its element's own page, the bare ID is enough."""
        self.content_owners[content.page][content.mcid] = owner
        page = self.pages[content.page]
        if page == own_page:
            return content.mcid
        return Dictionary({"Type": "/MCR", "Pg": page, "MCID": content.mcid})

    def _annotation(self, annotation: Annotation, owner: bytes) -> object:
        """A reference to the clickable area of a link."""
        page, top = self.destinations[annotation.anchor]
        link = self.file.add(
            Dictionary(
                {
                    "Type": "/Annot",
                    "Subtype": "/Link",
                    "Rect": Array([round(edge, 2) for edge in annotation.area]),
                    "Border": Array([0, 0, 0]),
                    "F": _PRINT_FLAG,
                    "Contents": text(say("Page {number}", number=page + 1)),
                    "Dest": Array([self.pages[page], "/XYZ", 0, round(top, 2), 0]),
                    "StructParent": len(self.pages) + len(self.link_owners),
                }
            )
        )
        self.file.pages[annotation.page].setdefault("Annots", Array()).append(link)
        self.link_owners.append(owner)
        return Dictionary({"Type": "/OBJR", "Pg": self.pages[annotation.page], "Obj": link})

    def _keys_and_owners(self) -> Array:
        """The parent tree's list. The pages have the first keys, and the links the rest."""
        of_pages = [
            Array([owners[mcid] for mcid in sorted(owners)]) for owners in self.content_owners
        ]
        keys_and_owners = Array()
        for key, owners in enumerate([*of_pages, *self.link_owners]):
            keys_and_owners += [key, owners]
        return keys_and_owners
