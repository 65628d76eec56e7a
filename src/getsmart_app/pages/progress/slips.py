"""A slip in the overview, with an example for the board."""

import htpy as h

from getsmart_app.teaching.hints import slip_title
from getsmart_app.widgets.maths import inline, sentence
from getsmart_core.algebra.notation.relations import parse_line
from getsmart_text import Texts

# For each slip that takes two lines to show: a line, and what the slip makes of it.
WRONG_STEPS = {
    "moved-with-sign": ("3x + 5 = 20", "3x = 25"),
    "one-side": ("3x + 5 = 20", "3x = 20"),
    "one-term": ("x/2 + 3 = 7", "x + 3 = 14"),
    "opposite-operation": ("3x = 12", "x = 9"),
    "upside-down": ("3x = 12", "x = 3/12"),
    "sign-lost": ("−6/8", "3/4"),
    "letter-dropped": ("4x + 2 − 2 = 8", "4 = 8"),
    "unlike-terms": ("3x + 5", "8x"),
    "exponent-grown": ("2x + 3x", "5x²"),
    "not-turned": ("−2x < 6", "x < −3"),
    "turned-for-nothing": ("2x < −6", "x > −3"),
    "root-lost": ("x² = 9", "x = 3"),
    "end-point": ("2x ≤ 6", "x < 3"),
}


def shown_slip(texts: Texts, slip: str) -> h.Node:
    if slip not in WRONG_STEPS:
        return slip_title(texts, slip)
    before, after = (inline(texts, parse_line(line)) for line in WRONG_STEPS[slip])
    example = sentence(texts, "overview.wrong-step", before=before, after=after)
    return h.span(".slip-title")[h.b[texts(f"slip.{slip}")], h.span[example]]
