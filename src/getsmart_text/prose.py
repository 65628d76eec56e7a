"""A deck's words as a reader gets them. A teacher's are given just as they were written."""

import re
from collections import defaultdict

from getsmart_text import Texts

# One of our own stories is its key and its numbers, so that every language tells of the same numbers.
_OURS = re.compile(r"story\.([a-z-]+)((?::[0-9]+)+)")
_PLACES = ("first", "second", "third")


def told(texts: Texts, prose: str) -> str:
    found = _OURS.fullmatch(prose)
    if not (found and (story := texts.get(f"story.{found[1]}"))):
        return prose
    return story.format_map(defaultdict(str, zip(_PLACES, found[2].split(":")[1:], strict=False)))
