"""Saves a solved book whose files could not be written, and gives the command that goes on."""

import itertools
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path

from fortunebook.book import store
from fortunebook.book.model import Book
from fortunebook.english import listed, plural
from fortunebook.errors import FortunebookError
from fortunebook.plumbing import files, shell
from fortunebook.publish import names
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts


@dataclass(frozen=True)
class Rescue:
    """What `make` was about to write. Each method gives the words that end an error."""

    book: Book
    edition: Edition
    pdf: Path
    force: bool

    def unsaved(self) -> str:
        """The JSON could not be written, so it goes to the folder for temporary files."""
        place = names.json_path(self.pdf)
        spare = _save_a_spare(self.book, place.name)
        if spare is None:
            return (
                "The solved book could not be saved anywhere. The same command makes it again, "
                f"with --seed {shell.quoted(self.book.seed)}"
            )
        if os.path.isdir(place.parent) and os.access(place.parent, os.W_OK):
            out = self._out(is_json_written=False)
            how_to_keep = f"move the file to {names.json_path(out)}"
        else:
            out = spare.with_suffix(".pdf")
            how_to_keep = "move its files out of there"
        lines = [
            f"The solved book is safe in {spare}. That folder is temporary: once the book is "
            f"typeset, {how_to_keep}.",
            *self._left_over([*names.pdfs(self.edition, self.pdf), place]),
            self._how_to_go_on(spare, out),
        ]
        return "\n".join(lines)

    def unprinted(self) -> str:
        """The JSON is in its place, but the PDFs are not."""
        saved = names.json_path(self.pdf)
        lines = [
            f"The solved book is safe in {saved}.",
            *self._left_over(names.pdfs(self.edition, self.pdf)),
            self._how_to_go_on(saved, self._out(is_json_written=True)),
        ]
        return "\n".join(lines)

    def interrupted(self) -> str:
        """Like `unprinted`, but at once: the command is not tried first."""
        saved = names.json_path(self.pdf)
        command = self._command(self.edition, saved, self._out(is_json_written=True))
        return f"The solved book is safe in {saved}. To typeset it, run: {command}"

    def _left_over(self, paths: list[Path]) -> list[str]:
        old = [str(path) for path in paths if os.path.isfile(path)]
        if not old:
            return []
        return [f"{listed(old)} {plural(len(old), 'is', 'are')} from an earlier run."]

    def _out(self, is_json_written: bool) -> Path:
        """The PDF's own name or, if something has taken that during the search, a free one."""
        paths = names.pdfs(self.edition, self.pdf)
        if not is_json_written:
            paths.append(names.json_path(self.pdf))
        is_taken = os.path.isdir if self.force else os.path.lexists
        if not any(map(is_taken, paths)):
            return self.pdf
        others = (self.pdf.with_name(f"rescued-{number}.pdf") for number in itertools.count(1))
        return next(pdf for pdf in others if _is_free(pdf))

    def _how_to_go_on(self, saved: Path, out: Path) -> str:
        edition = self._edition_that_works()
        command = self._command(edition, saved, out)
        if edition == self.edition:
            return f"To typeset it, run: {command}"
        changes = []
        for option in fields(edition):
            value = getattr(edition, option.name)
            if value != getattr(self.edition, option.name):
                changes.append(f"{'with another' if value else 'without'} {_flag(option.name)}")
        return (
            "As things stand, the same options would only fail again. To typeset it "
            f"{listed(changes)}, run: {command}"
        )

    def _edition_that_works(self) -> Edition:
        """The nearest to what was asked. If the program itself is at fault, no change helps."""
        try:
            return next(each for each in _editions(self.edition) if each.works(self.book))
        except Exception:
            return self.edition

    def _command(self, edition: Edition, saved: Path, out: Path) -> str:
        """It gives every option, and `--layout` sets aside those that the saved book may hold."""
        words = ["fortunebook render", shell.file_name(saved)]
        words += ["--layout", shell.file_name(edition.layout)]
        for option in fields(edition):
            value = getattr(edition, option.name)
            if option.name == "layout" or value == option.default:
                continue
            words.append(_flag(option.name))
            if value is not True:
                words.append(shell.quoted(str(value)))
        if out != names.for_edition(edition, saved.with_suffix(".pdf")):
            words += ["--out", shell.file_name(out)]
        if self.force:
            words.append("--force")
        return " ".join(words)


def _save_a_spare(book: Book, name: str) -> Path | None:
    """In a new folder, where no earlier spare can be in the way."""
    try:
        folder = Path(tempfile.mkdtemp(prefix="fortunebook-"))
    except OSError:
        return None
    try:
        files.write(folder / name, store.dumps(book), force=False)
    except FortunebookError:
        folder.rmdir()
        return None
    return folder / name


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _is_free(pdf: Path) -> bool:
    return not any(map(os.path.lexists, (pdf, names.cover_path(pdf), names.json_path(pdf))))


def _editions(asked: Edition) -> Iterator[Edition]:
    """What was asked, and then editions that are less and less like it."""
    yield asked
    if asked.printer:
        yield from (replace(asked, layout=name) for name in asked.printer.layouts)
        yield replace(asked, cover=None)
    yield from (
        replace(asked, per_page=count) for count in (2, 1) if count < asked.puzzles_to_a_page
    )
    yield from (replace(asked, cover=None, layout=name) for name in layouts.built_in())
    yield Edition(
        suits=asked.suits,
        no_answers=asked.no_answers,
        answers_only=asked.answers_only,
        first_date=asked.first_date,
    )
