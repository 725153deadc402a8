"""Tells a saved text that is ours from one that a user has edited.

A hint, a note, a try and a study's "why" are saved with their facts, their text in English, and a
checksum of both. While that fits, the text is worded anew from the facts whenever it is printed.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

# All that goes into a text. Saved books depend on this list, so it never changes.
_KEYS = ("text", "why", "topic", "facts", "move", "moves", "instead", "result", "key")


def of(saved: Mapping[str, Any]) -> str:
    values = json.dumps([saved.get(key) for key in _KEYS], sort_keys=True)
    return hashlib.sha256(values.encode()).hexdigest()[:8]


def fits(saved: Mapping[str, Any]) -> bool:
    return saved.get("checksum") == of(saved)
