"""Compares a catalog with the template: what it lacks, and what could not be printed."""

import re
from collections.abc import Collection, Iterator

from babel.messages import Catalog, Message

from fortunebook.cards import CARDS, SUIT_LETTERS, TAG
from fortunebook.language import BETWEEN_FORMS, PART, template

_FORM = re.compile(r"(\w+) ?:")  # how one starts
_IN_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_COUNT = "number"  # the part that any plural has, and that its wording may leave out
_INCHES = "inches"  # which a metric country leaves out
_LONGEST_QUOTE = 70


def missing(catalog: Catalog) -> list[str]:
    """The template's messages that have no translation."""
    translated = {_key(message) for message in catalog if any(_texts(message.string))}
    return [_named(each) for key, each in _template().items() if key not in translated]


def has_blanks(catalog: Catalog) -> bool:
    """Whether it lists a message that it does not translate."""
    return len(_translated(catalog)) < len(catalog)


def unknown(catalog: Catalog) -> list[str]:
    known = _template()
    return [_located(each) for each in _translated(catalog) if _key(each) not in known]


def fuzzy(catalog: Catalog) -> list[str]:
    """An editor of catalogs marks so what it has guessed."""
    return [_located(each) for each in _translated(catalog) if each.fuzzy]


def forms_in(catalog: Catalog) -> set[str]:
    """The names of the forms that any of its nouns has."""
    return {form for each in _translated(catalog) for form in _forms_of(each)}


def lost_forms(catalog: Catalog, shipped: Catalog) -> list[str]:
    """The reworded nouns that lack forms which they have in the catalog that ships."""
    own_forms = {_key(each): _forms_of(each) for each in _translated(shipped)}
    found = []
    for each in _translated(catalog):
        if not each.fuzzy and (lost := own_forms.get(_key(each), set()) - _forms_of(each)):
            found.append(f"{_located(each)} lacks {', '.join(sorted(lost))}")
    return found


def _forms_of(message: Message) -> set[str]:
    others = (other for text in _texts(message.string) for other in text.split(BETWEEN_FORMS)[1:])
    return {start[1] for other in others if (start := _FORM.match(other))}


def faults(catalog: Catalog, forms: Collection[str]) -> list[str]:
    """Each names its line and its cure. `forms` are those that a message may ask for."""
    known = _template()
    found = []
    for message in _translated(catalog):
        if message.fuzzy or _key(message) not in known:
            continue
        for fault in dict.fromkeys(_faults_of(message, known[_key(message)], forms)):
            found.append(f"{_located(message)} {fault}")
    return found


def _faults_of(message: Message, english: Message, forms: Collection[str]) -> Iterator[str]:
    if message.pluralizable != english.pluralizable:
        yield "differs from the template in its msgid_plural; copy it from there"
        return
    named = [_parts(text) for text in _texts(english.id)]
    allowed, needed = set.union(*named), set.intersection(*named) - {_INCHES}
    if english.pluralizable:
        allowed.add(_COUNT)
        needed.discard(_COUNT)
    for at, text in enumerate(_texts(message.string)):
        if not text:
            yield f"has no text for msgstr[{at}]; fill that in"
            continue
        plain, *others = text.split(BETWEEN_FORMS)
        for name in sorted(needed - _parts(plain)):
            yield f"lacks the part {{{name}}}; put it in"
        if not all(map(_FORM.match, others)):
            yield 'has a | that starts no form; write it as in "die Zelle | to: in die Zelle"'
        if any(wording.count("*") % 2 for wording in (plain, *others)):
            yield "has a * that is not closed; put one on each side of what is bold"
        for braced in _IN_BRACES.findall(text):
            if fault := _fault_in_braces(braced, allowed, forms):
                yield fault


def _fault_in_braces(braced: str, allowed: Collection[str], forms: Collection[str]) -> str | None:
    tag = TAG.fullmatch(braced)
    if tag and (tag[1] in CARDS or tag[1] in SUIT_LETTERS):
        return None
    part = PART.fullmatch(braced)
    if part is None or part["name"].lower() not in allowed:
        own = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
        return f"has {braced:.40}, which is no card and none of its parts ({own}); correct it"
    if part["form"] and part["form"] not in forms:
        return f"asks for {braced}, but no noun has that form; add it to the nouns, or take it out"
    return None


def _parts(text: str) -> set[str]:
    return {part["name"].lower() for part in PART.finditer(text)}


def _translated(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id and any(_texts(message.string))]


def _texts(one_or_more: str | tuple[str, ...] | list[str] | None) -> list[str]:
    if isinstance(one_or_more, str):
        return [one_or_more]
    return list(one_or_more or ())


def _key(message: Message) -> tuple[str | None, str]:
    return message.context, _texts(message.id)[0]


def _template() -> dict[tuple[str | None, str], Message]:
    return {_key(message): message for message in template.saved() if message.id}


def _named(message: Message) -> str:
    context, text = _key(message)
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[:_LONGEST_QUOTE]}..."
    return f'"{text}" (msgctxt "{context}")' if context else f'"{text}"'


def _located(message: Message) -> str:
    return f"line {message.lineno}: {_named(message)}"
