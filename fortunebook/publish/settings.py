"""The one rule of printing, for a recipe and a saved book alike.

An option changes its own setting. It sets aside those that cannot stand with it, and names them.
"""

from collections.abc import Callable, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any, TypeVar

from fortunebook.book.design import located_if_there
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import CONFLICTS, GIVES_WAY, spelled
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.language import catalogs, speaking
from fortunebook.plumbing import forks, notices
from fortunebook.plumbing.validation import validate
from fortunebook.typeset.edition import Edition, UnfitLayout
from fortunebook.typeset.engine import layout as layouts

T = TypeVar("T")
Options = Mapping[str, Any]  # None stands for one that is not given


def edition_for(book: Book, options: Options) -> Edition:
    edition = Edition.from_printing(overlaid(book.printing, options))
    require_readable_answers(edition)
    return edition


def require_readable_answers(edition: Edition) -> None:
    """In a user's wording, two steps or two cards might read alike. Tests check our own."""
    if catalogs.is_a_users(edition.language):
        with forks.LOCK, speaking(edition.spoken):
            from fortunebook.reading.moves.translation import require_readable_steps

            require_readable_steps()


def given_in(options: Options) -> dict[str, Any]:
    """The settings that these options ask for. Here None is one that goes back to its default."""
    typed = {key: options[key] for key in Printing.model_fields if options.get(key) is not None}
    return validate(Printing, typed, "The options").model_dump(exclude_unset=True)


def overlaid(saved: Printing, options: Options, whose: str = "the book's") -> Printing:
    """Two options that conflict are refused, and so are two saved settings."""
    given = given_in(options)
    values = dict(saved) | given
    set_aside = {}
    for one, other, reason in CONFLICTS:
        if not (values[one] and values[other]):
            continue
        typed = {key: spelled(key, values[key]) for key in (one, other)}
        if (one in given) == (other in given):
            both = (
                listed(typed.values()) if one in given else f"{whose.capitalize()} {listed(typed)}"
            )
            raise InputError(f"{both} cannot stand together: {reason}. Take one of them out.")
        winner, loser = (one, other) if one in given else (other, one)
        set_aside[loser] = f"{typed[winner]} sets aside {whose} {typed[loser]}: {reason}."
    for notice in set_aside.values():
        notices.tell(notice)
    return Printing(**values | dict.fromkeys(set_aside))


def may_give_way(printing: Printing, options: Options) -> dict[str, list[str]]:
    """The saved settings for which the options may leave no room, each with those options."""
    given = given_in(options)
    rivals = {
        key: [spelled(each, given[each]) for each in stronger if each in given]
        for key, stronger in GIVES_WAY.items()
        if getattr(printing, key) and key not in given
    }
    return {key: found for key, found in rivals.items() if found}


def first_that_prints(
    printing: Printing, options: Options, attempt: Callable[[Edition], T], whose: str = "the book's"
) -> tuple[Printing, T]:
    """With as few saved settings set aside as will do. If none will, the first error stands."""
    rivals = may_give_way(printing, options)
    errors = []
    for count in range(len(rivals) + 1):
        for keys in combinations(rivals, count):
            fewer = printing.model_copy(update=dict.fromkeys(keys))
            try:
                result = attempt(Edition.from_printing(fewer))
            except UnfitLayout as error:
                errors.append(error)
                continue
            for key in keys:
                setting = spelled(key, getattr(printing, key))
                notices.tell(
                    f"{' '.join(rivals[key])} sets aside {whose} {setting}: this book cannot be "
                    f"printed with both. To see why, add {setting}."
                )
            return fewer, result
    raise errors[0]


def name_a_new_layout(saved: Printing, edition: Edition, options: Options) -> None:
    """A layout that was never named follows the language, the cover or the booklet."""
    own = Edition.layout_for(saved)
    if options.get("layout") is None and edition.layout != own:
        notices.tell(
            f"The book names no layout, so that changes too, from {own} to {edition.layout}. To "
            f"keep it, add {spelled('layout', own)}."
        )


def warn_of_a_shared_isbn(book: Book, edition: Edition, options: Options) -> None:
    """A book that names neither a layout nor a printer is a draft, until it goes to one."""
    saved = book.printing
    if not book.matter.isbn or options.get("isbn") is not None or edition.is_loose or edition.only:
        return
    if edition.spoken.code != catalogs.load(saved.language).code:
        change = "language"
    elif edition.cover and not (saved.cover or saved.layout):
        return
    elif portable(edition.layout) != portable(Edition.layout_for(saved)):
        change = "layout"
    else:
        return
    notices.warn(
        f"This edition has another {change} than the book's own, but the same ISBN, "
        f"{book.matter.isbn}. Give it its own with --isbn, or use --isbn none."
    )


def portable(layout: Any) -> Any:
    """What a saved book keeps of a layout: a name, or a file's settings with its fonts' paths."""
    if not isinstance(layout, str) or layouts.is_built_in(layout):
        return layout
    layouts.load(layout)  # refuses one that is faulty
    held = Printing(layout=layouts.portable(layout))
    return held.with_fonts(lambda file: located_if_there(Path(layout).parent, file)).layout
