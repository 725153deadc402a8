"""Tags a PDF for screen readers, by PDF/UA-1.

ReportLab has no tagging, and writes every object uncompressed. A tree with an element for each
cell would double the file that way. So the tree is appended as an update, in compressed streams.
"""

import zlib
from typing import Any
from xml.sax.saxutils import escape

from reportlab.pdfbase import pdfdoc

from fortunebook.typeset.pdf.structure import Element, Run

_OBJECTS_IN_A_STREAM = 2000
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="w"?>"""


class Tags:
    """Follows the painter page by page, and then finishes its file."""

    def __init__(self, canvas: Any, title: str) -> None:
        self.canvas, self.document = canvas, canvas._doc
        self.pages: list[list[Element]] = [[]]  # the owner of each piece of marked content
        self.marked: dict[int, tuple[int, int]] = {}  # for each run, its page and its number there
        self.links: list[tuple[Element, int]] = []
        catalog = self.document.Catalog
        catalog.StructTreeRoot = self.document.Reference(pdfdoc.PDFDictionary(), "tree")
        catalog.MarkInfo = pdfdoc.PDFDictionary({"Marked": "true"})
        kind = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        catalog.Metadata = pdfdoc.PDFStream(kind, _XMP.format(title=escape(title)).encode(), [])
        canvas.setViewerPreference("DisplayDocTitle", "true")

    def begin(self, run: Run) -> str:
        """The operator that opens a run's marked content."""
        element, owners = run[0], self.pages[-1]
        if element is None:
            return "/Artifact BMC"
        self.marked[id(run)] = len(self.pages) - 1, len(owners)
        owners.append(element)
        return f"/{str(element.role).split()[0]}<</MCID {len(owners) - 1}>>BDC"

    def link(self, element: Element, area: tuple[float, ...], anchor: str, page: int) -> None:
        entries = {
            "Type": "/Annot",
            "Subtype": "/Link",
            "Contents": pdfdoc.PDFString(f"Page {page}"),
        }
        entries |= {"Rect": pdfdoc.PDFArray(area), "Border": "[0 0 0]", "F": 4}
        entries |= {
            "Dest": self.canvas._bookmarkReference(anchor),
            "StructParent": _link_key(len(self.links)),
        }
        self.canvas._addAnnotation(pdfdoc.PDFDictionary(entries), f"link {len(self.links)}")
        self.links.append((element, len(self.pages) - 1))

    def end_page(self) -> None:
        page = self.document.Pages.pages[-1]
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = 2 * (len(self.pages) - 1), "/S"
        self.pages.append([])

    def finished(self, pdf: bytes, root: Element) -> bytes:
        numbers = {name: pair[0] for name, pair in self.document.idToObjectNumberAndVersion.items()}
        elements = [root]
        for element in elements:
            elements += [kid for kid in element.kids if isinstance(kid, Element)]
        first = max(numbers.values()) + 1
        ref = {element: f"{at} 0 R" for at, element in enumerate(elements, first)}
        page_refs = [f"{numbers[f'Page{at}']} 0 R" for at in range(1, len(self.pages))]
        annotations = {
            element: f"<</Type/OBJR/Pg {page_refs[page]}/Obj {numbers[f'Annot.link {at}']} 0 R>>"
            for at, (element, page) in enumerate(self.links)
        }

        def written(element: Element) -> str:
            kids, home = [], None
            for kid in element.kids:
                if isinstance(kid, Element):
                    kids.append(ref[kid])
                    continue
                page, number = self.marked[id(kid)]
                home = page if home is None else home
                kids.append(
                    str(number)
                    if page == home
                    else f"<</Type/MCR/Pg {page_refs[page]}/MCID {number}>>"
                )
            name, _, scope = (element.role or "Document").partition(" ")
            parent = ref[element.parent] if element.parent else f"{numbers['tree']} 0 R"
            more = "" if home is None else f"/Pg {page_refs[home]}"
            more += f"/A<</O/Table/Scope/{scope}>>" * bool(
                scope
            ) + f"/Alt{_text(element.alt)}" * bool(element.alt)
            return (
                f"<</S/{name}/P {parent}{more}/K[{' '.join(kids)}{annotations.get(element, '')}]>>"
            )

        parents = {
            2 * at: f"[{' '.join(map(ref.__getitem__, owners))}]"
            for at, owners in enumerate(self.pages[:-1])
        }
        parents |= {_link_key(at): ref[element] for at, (element, _) in enumerate(self.links)}
        nums = " ".join(f"{key} {parents[key]}" for key in sorted(parents))
        objects = {
            numbers["tree"]: f"<</Type/StructTreeRoot/K {ref[root]}/ParentTree<</Nums[{nums}]>>>>"
        }
        return _updated(pdf, objects | dict(enumerate(map(written, elements), first)))


def _link_key(at: int) -> int:
    """Pages have the even keys of the parent tree."""
    return 2 * at + 1


def _text(text: str) -> str:
    plain = text.encode("ascii", "replace").decode()
    return "(" + plain.replace("\\", "").replace("(", "\\(").replace(")", "\\)") + ")"


def _stream(number: int, entries: str, data: bytes) -> bytes:
    data = zlib.compress(data)
    head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
    return head.encode() + data + b"\nendstream\nendobj\n"


def _updated(pdf: bytes, objects: dict[int, str]) -> bytes:
    """The file with these objects added, in object streams, under a cross-reference stream."""
    trailer = pdf[pdf.rindex(b"trailer") :].decode()
    previous = int(trailer.partition("startxref")[2].split()[0])
    kept = trailer[trailer.index("/ID") : trailer.index("/Size")]
    items, free, places = list(objects.items()), max(objects) + 1, {}
    for start in range(0, len(items), _OBJECTS_IN_A_STREAM):
        index, body = "", ""
        for at, (number, text) in enumerate(batch := items[start : start + _OBJECTS_IN_A_STREAM]):
            index, body = index + f"{number} {len(body)} ", body + text + "\n"
            places[number] = (2, free, at)
        places[free] = (1, len(pdf), 0)
        pdf += _stream(
            free, f"/Type/ObjStm/N {len(batch)}/First {len(index)}", (index + body).encode()
        )
        free += 1
    places[free] = (1, len(pdf), 0)
    replaced, first, *_ = ordered = sorted(places)
    rows = b"".join(
        bytes([kind]) + where.to_bytes(4) + at.to_bytes(2)
        for kind, where, at in map(places.__getitem__, ordered)
    )
    entries = f"/Type/XRef/W[1 4 2]/Index[{replaced} 1 {first} {free + 1 - first}]"
    entries += f"/Size {free + 1}/Prev {previous}{kept}"
    return pdf + _stream(free, entries, rows) + f"startxref\n{len(pdf)}\n%%EOF\n".encode()
