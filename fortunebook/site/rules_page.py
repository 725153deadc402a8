"""The rules in brief, as loose sheets have them, for a reader who has a link and no book."""

from typing import Any, NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.errors import InputError
from fortunebook.games import get_guide
from fortunebook.games.content import Figure, Grid, Heading, Numbered, Prose
from fortunebook.language import say
from fortunebook.plumbing import notices
from fortunebook.site.rendering import Files
from fortunebook.typeset import svg
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import explanations
from fortunebook.typeset.chapters.guides import guide, study_guide
from fortunebook.typeset.engine.boxes import LINE, DoesNotFit, panel
from fortunebook.typeset.engine.text import escaped
from fortunebook.typeset.engine.theme import Theme

_FIGURE_AREA = (330, 300)  # points, which a phone shows as about so many pixels


class _Passage(NamedTuple):
    kind: str
    content: Any


class _Picture(NamedTuple):
    path: str
    description: str
    caption: str


def path_for(files: Files, theme: Theme, book: Book, puzzles: list[Puzzle]) -> str:
    """Add the page for these puzzles, which are of one game. All are studies, or none is."""
    game = theme.game
    if puzzles[0].study:
        title = say("Studies in {game}", game=game.printed_title)
        text = study_guide.rules_in_words(theme, puzzles)
    else:
        title = game.printed_label
        scope = guide.scope_of(theme, book.with_puzzles(puzzles), has_cut_outs=False)
        rules = get_guide(game).in_brief(scope, theme.french)
        text = [*rules, *explanations.words_in_hints(puzzles)]
    page = files.rendered(
        "rules.html",
        theme,
        root="../",
        title=title,
        subtitle=say("The rules in brief"),
        contents=say("Contents"),
        passages=_passages(files, theme, text),
    )
    return files.share("rules.html", page)


def _passages(files: Files, theme: Theme, text: Prose) -> list[_Passage]:
    found = []
    for part in text:
        match part:
            case Heading():
                found.append(_Passage("heading", part))
            case str():
                found.append(_Passage("paragraph", part))
            case Numbered():
                found.append(_Passage("numbered", part))
            case list():
                found.append(_Passage("bullets", part))
            case Grid():
                found.append(_Passage("grid", part))
            case Figure():
                found.append(_figure(files, theme, part))
    return found


def _figure(files: Files, theme: Theme, figure: Figure) -> _Passage:
    """A browser has fonts for any language, but a figure's labels are drawn in ours."""
    narrow = theme.within(*_FIGURE_AREA)
    try:
        box = diagrams.diagram(narrow, figure.diagram, narrow.height)
    except (InputError, DoesNotFit):
        notices.warn(
            "The site's rules give a figure in words, since its labels are too long or have "
            "letters that the built-in fonts lack. To have it drawn, change them in the .po file."
        )
        words = escaped(diagrams.in_words(theme, figure.diagram))
        return _Passage("paragraph", f"{words} {figure.caption}")
    drawn = svg.document(panel(box, LINE, fill=None), title="", description=box.alt)
    return _Passage("figure", _Picture(files.share("figure.svg", drawn), box.alt, figure.caption))
