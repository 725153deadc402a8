"""The address of a book's site, as people type it. It is only ever text: nothing is fetched."""

import functools
import re
import unicodedata
from typing import NamedTuple, NoReturn
from urllib.parse import quote

from fortunebook.errors import InputError

LONGEST = 80  # characters, as a code holds them. A longer one would make too large a code

_USUAL_SCHEME = "https://"
_EXAMPLE = "https://example.org/puzzles"
_SCHEME = re.compile(r"(?i)https?://")
_OTHER_SCHEME = re.compile(r"(?i)[a-z][a-z0-9+-]*:(?![0-9]+(/|$))")  # and no port
_FILE = re.compile(r"(?i)file:|[a-z]:[/\\]|[/.~]|.*\\")
_USER = re.compile(r"(?i)(?!mailto:)(?:[a-z]+://)?[^/]*@")
_PAGE = re.compile(r"(?i).+\.(?:[sx]?html?|php|aspx?|pdf|json)")
_HOST = re.compile(r"(?P<name>[^:]+)(?P<port>:[0-9]{1,5})?")
_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")
_LONE_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_MARKS_OF_A_PATH = "%:@!$&'()*+,;="
_LAST_PORT = 65535


class SiteUrl(NamedTuple):
    """Each form ends with a slash."""

    whole: str  # in ASCII, for a code or a link
    to_type: str  # in its own letters, and with no https://

    @property
    def to_type_in_ascii(self) -> str:
        return self.whole.removeprefix(_USUAL_SCHEME)


@functools.lru_cache(maxsize=16)
def parse(typed: str) -> SiteUrl:
    """Letter case counts only in the folders. With no scheme, it is https."""

    def refuse(fault: str, cure: str) -> NoReturn:
        raise InputError(f"--site-url {typed!r:.100} {fault}. {cure}.")

    text = unicodedata.normalize("NFC", typed.strip())
    scheme = _SCHEME.match(text)
    rest = text[scheme.end() :] if scheme else text
    host, *folders = rest.rstrip("/").split("/")
    give_the_address = f"Give the address of the site's folder on the web, such as {_EXAMPLE}"
    if not scheme and _FILE.match(text):
        refuse("is a path on a disk, which a phone cannot reach", give_the_address)
    if _USER.match(text):
        raise InputError(  # it does not repeat a password
            "--site-url has a user name, which every reader would see with any password. Leave "
            "out the @ and the name before it."
        )
    if not scheme and _OTHER_SCHEME.match(text):
        refuse("starts with neither https:// nor http://", give_the_address)
    if " " in text or not text.isprintable():
        refuse("has a space or an invisible character", "Take it out, or write a space as %20")
    if ending := re.search("[?#]", text):
        refuse(f"has a {ending[0]}, so no puzzle's address can follow it", "End it before that")
    if _PAGE.fullmatch(page := [host, *folders][-1]):
        cure = f"Leave out {page:.40}" if folders else give_the_address
        refuse("names a file, not a folder", cure)
    if {"", ".", ".."} & set(folders) or "\\" in text or _LONE_PERCENT.search(text):
        refuse("has a stray slash, dot or %", "Copy the address from a browser")

    host = unicodedata.normalize("NFKC", host).lower()
    in_ascii = _host_in_ascii(host)
    if not in_ascii or not (scheme or "." in host):
        refuse("does not start with the name of a host", give_the_address)
    start = scheme[0].lower() if scheme else _USUAL_SCHEME
    path = "".join(f"/{folder}" for folder in folders)
    whole = start + in_ascii + quote(path, safe=f"/{_MARKS_OF_A_PATH}")
    if len(whole) > LONGEST:
        refuse(
            f"is too long for a code that scans: it takes {len(whole)} characters there, and "
            f"the most is {LONGEST}",
            "Use a shorter address, or one that forwards to this",
        )
    return SiteUrl(f"{whole}/", to_type=f"{start}{host}{path}/".removeprefix(_USUAL_SCHEME))


def _host_in_ascii(host: str) -> str | None:
    """Python's "idna" would turn straße.de into strasse.de, which is another host to a browser."""
    found = _HOST.fullmatch(host)
    if not found or len(host) > 255 or int((found["port"] or ":0")[1:]) > _LAST_PORT:
        return None
    labels = []
    for label in found["name"].split("."):
        if not label.isascii():
            if any(unicodedata.category(each)[0] in "PS" for each in label.replace("-", "")):
                return None
            label = "xn--" + label.encode("punycode").decode()
        if not _LABEL.fullmatch(label):
            return None
        labels.append(label)
    return ".".join(labels) + (found["port"] or "")
