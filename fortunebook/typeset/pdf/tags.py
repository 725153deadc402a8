"""Tags a painted PDF for screen readers, by PDF/UA-1. ReportLab cannot, so pikepdf does.

The painter has numbered the runs of marks on each page. This adds the two ways between those and
the elements. The structure tree leads down from each element to its runs and its links. The parent
tree leads back up:

    a page's StructParents  ->  an array, with the element of each marked content ID on that page
    a link's StructParent   ->  its element
"""

from io import BytesIO

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, Pdf, String

from fortunebook.typeset.engine.boxes import Role
from fortunebook.typeset.pdf.structure import Annotation, Content, Element, tag_name

_TAGS = {role: Name(f"/{tag_name(role)}") for role in Role}
_SCOPES = {Role.COLUMN_HEAD: Name.Column, Role.ROW_HEAD: Name.Row}


def tagged(painted: bytes, root: Element, title: str) -> bytes:
    """The file with its tags. The same input always gives the same bytes."""
    output = BytesIO()
    with Pdf.open(BytesIO(painted)) as pdf:
        pdf.Root.StructTreeRoot = _TreeWriter(pdf).write(root)
        _declare_accessible(pdf, title)
        pdf.save(
            output,
            # With an element for each cell of a table, plain objects would double the file.
            object_stream_mode=ObjectStreamMode.generate,
            deterministic_id=True,
            fix_metadata_version=False,
        )
    return output.getvalue()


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

    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self.pages = [page.obj for page in pdf.pages]
        self.content_owners: list[dict[int, Object]] = [{} for _ in self.pages]  # by page and ID
        self.link_owners: list[tuple[Object, Object]] = []  # an annotation, and its element

    def write(self, root: Element) -> Object:
        tree = self.pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        tree.K = self._element(root, parent=tree)
        tree.ParentTree = self._parent_tree()
        return tree

    def _element(self, element: Element, parent: Object) -> Object:
        written = self.pdf.make_indirect(Dictionary(S=_TAGS[element.role], P=parent))
        if element.alt:
            written.Alt = String(element.alt)
        if element.role in _SCOPES:
            written.A = Dictionary(O=Name.Table, Scope=_SCOPES[element.role])
        own_page = _first_page(element)
        if own_page is not None:
            written.Pg = self.pages[own_page]
        children: list[Object | int] = []
        for child in element.children:
            if isinstance(child, Element):
                children.append(self._element(child, parent=written))
            elif isinstance(child, Content):
                children.append(self._content(child, written, own_page))
            else:
                children.append(self._annotation(child, written))
        written.K = Array(children)
        return written

    def _content(self, content: Content, owner: Object, own_page: int | None) -> Object | int:
        """A reference to a run of marks. On its element's own page, the bare ID is enough."""
        self.content_owners[content.page][content.mcid] = owner
        if content.page == own_page:
            return content.mcid
        return Dictionary(Type=Name.MCR, Pg=self.pages[content.page], MCID=content.mcid)

    def _annotation(self, annotation: Annotation, owner: Object) -> Object:
        """A reference to the clickable area of a link."""
        page = self.pages[annotation.page]
        link = page.Annots[annotation.position]
        self.link_owners.append((link, owner))
        return Dictionary(Type=Name.OBJR, Pg=page, Obj=link)

    def _parent_tree(self) -> Object:
        """Give each page and then each link the next key, and list the owners under those keys."""
        keys_and_owners: list[int | Object] = []
        for key, (page, owners) in enumerate(zip(self.pages, self.content_owners, strict=True)):
            page.StructParents = key
            keys_and_owners += [key, Array([owners[mcid] for mcid in range(len(owners))])]
        for key, (link, owner) in enumerate(self.link_owners, start=len(self.pages)):
            link.StructParent = key
            keys_and_owners += [key, owner]
        return self.pdf.make_indirect(Dictionary(Nums=Array(keys_and_owners)))


def _first_page(element: Element) -> int | None:
    """The page where an element's own marks begin, or None if it only holds other elements."""
    for child in element.children:
        if isinstance(child, Content):
            return child.page
    return None
