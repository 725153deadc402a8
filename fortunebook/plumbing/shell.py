"""Words of a command line that a person has to read and type."""

import re
import shlex


def quoted(text: str) -> str:
    """As one word for a shell. Text with an apostrophe reads better in double quotes."""
    if "'" not in text:
        return shlex.quote(text)
    return '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"'


def is_plain(text: str) -> bool:
    """Whether one pair of quotes will do, and no space could be miscounted."""
    has_single_spaces = text == " ".join(text.split())
    needs_escapes = "'" in text and re.search(r'["$`\\!]', text) is not None
    return has_single_spaces and not needs_escapes
