"""Words of a command line that a person has to read and type."""

import re
import shlex


def quoted(text: str) -> str:
    """In the quotes that need no escapes, where there are such."""
    if "'" not in text:
        return shlex.quote(text)
    return '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"'


def is_plain(text: str) -> bool:
    """Whether one pair of quotes will do, and no space could be miscounted."""
    return text == " ".join(text.split()) and not ("'" in text and re.search(r'["$`\\!]', text))
