"""Fills in the templates, and collects the files that pages share.

A shared file is named by its content. So no later book or release changes one that a page needs.
"""

import functools
import hashlib
from pathlib import PurePosixPath
from typing import Any

import jinja2

from fortunebook.language import spoken
from fortunebook.resources import PACKAGE
from fortunebook.site import art, markup
from fortunebook.typeset.engine.punctuation import curled
from fortunebook.typeset.engine.theme import Theme

PAGE = "index.html"  # of a folder
SHARED = "shared"  # the folder
_OWN = PACKAGE / "site"
_DIGITS = 12  # of a digest, in a name


class Files:
    """The files of a site, by their paths within it."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def share(self, name: str, data: bytes) -> str:
        """Add a file under a name like this one, and give its path."""
        plain = PurePosixPath(name)
        path = f"{SHARED}/{plain.stem}-{digest(data)}{plain.suffix}"
        self.contents[path] = data
        return path

    def rendered(self, template: str, theme: Theme, root: str, **values: Any) -> bytes:
        """`root` leads from the page to the top of the site, as "../" does."""
        page = _environment().get_template(template)
        return page.render(
            root=root,
            language=spoken().code,
            style=art.style(theme),
            static=lambda name: root + self.share(name, _static(name)),
            marked_up=functools.partial(markup.marked_up, theme),
            bare=functools.partial(markup.bare, theme),
            **values,
        ).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]


@functools.cache
def _static(name: str) -> bytes:
    """A file of static/, with the same line ends on any system."""
    return (_OWN / "static" / name).read_text(encoding="utf-8").encode()


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_OWN / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["curled"] = curled
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment
