"""The stories in a list that is brought into the editor. A deck file's reader would take them for titles."""

import re

from getsmart_core.decks.reading.columns import has_headings
from getsmart_core.decks.reading.titles import has_words

_AMOUNT = re.compile(r"[0-9] ?(?:%|(?:kr|kroner|[kcdm]?[ml]|k?g|min|liter|meter|grader|prosent)\b)", re.I)
_NUMBER_OR_LETTER = re.compile(r"[0-9]|\b[xy]\b")
_LETTER = re.compile(r"\b[xy]\b")
_WORD = re.compile(r"[^\W\d_]{2,}")
# An exercise with an order in front of it is no story.
_MATHS = re.compile(r"[=<>≤≥^√\\]|[0-9xy)] ?[+*·] ?[0-9xy(]|% (?:av|of) [0-9 ,.]+$")
_MARK = re.compile(r"^(?:[0-9]{1,3} ?[a-w]?\)|[a-w]\)|[0-9]{1,3}\.|[-•*]) +")
# With an amount, a few words make a story. With only some number, it takes a sentence.
_FEW_WORDS, _SENTENCE = 4, 8
_LONGEST_LINE = 1000


def without_stories(text: str) -> tuple[str, dict[int, str]]:
    """The text with its stories taken out, and those by their row. With headings, a column holds them."""
    lines = re.split(r"\r\n|[\r\n]", text.removeprefix("\ufeff"))
    # A line break inside quotation marks would put the rows' numbers out.
    if any(line.count('"') % 2 or len(line) > _LONGEST_LINE for line in lines) or has_headings(lines):
        return text, {}
    stories = {}
    for index, line in enumerate(lines):
        separator = "\t" if "\t" in line else ";"
        cells = [cell.strip().strip('"') for cell in line.split(separator)]
        worded = [cell for cell in cells if has_words(cell)]
        if worded[1:] and separator == ";":
            cells = worded = [line.strip()]
        others = [cell for cell in cells if cell and cell not in worded and not _MARK.match(f"{cell} ")]
        if len(worded) == 1 and _is_story(worded[0], beside_maths=bool(others)):
            stories[index + 1] = " ".join(_MARK.sub("", worded[0]).split())
            lines[index] = separator.join(others)
    return ("\n".join(lines) if stories else text), stories


def _is_story(cell: str, *, beside_maths: bool) -> bool:
    words = len(_WORD.findall(cell))
    told = _AMOUNT.search(cell) or (beside_maths and _LETTER.search(cell))
    enough = words >= (_FEW_WORDS if told else _SENTENCE)
    return enough and bool(_NUMBER_OR_LETTER.search(cell)) and not _MATHS.search(cell)
