"""The points that a test gives for each exercise, as in `x + x (2p)`."""

import re
from collections.abc import Sequence

from getsmart_core.decks.reading.cells import shortened
from getsmart_core.faults import Fault
from getsmart_core.spreadsheets import TEXT_MARK

_AMOUNT = r"[0-9]{1,2}(?:[.,]5)? ?(?:p|poeng|pts?|points?|marks?)\.?"
# After a sign, (2p) is a term or a factor.
POINTS = re.compile(rf"(?<![-−–+*·/:^ ]) ?[(\[]{_AMOUNT}[)\]]$", re.IGNORECASE)
_ALONE = re.compile(_AMOUNT, re.IGNORECASE)


def without_points(rows: Sequence[list[str]]) -> tuple[list[list[str]], list[Fault]]:
    """Of each row's faces. In a deck that has p as a letter they stay, with a note if they stand apart."""
    bare = [[_bare(face, first=not place) for place, face in enumerate(faces)] for faces in rows]
    pairs = (pair for both in zip(rows, bare, strict=True) for pair in zip(*both, strict=True))
    changed = [face for face, rest in pairs if face != rest]
    if any("p" in face.lower() for faces in bare for face in faces):
        apart = [face for face in changed if re.search(r" [(\[][^(\[]*$", face)]
        return list(rows), [Fault("deck.points-kept", {"cell": shortened(face)}) for face in apart[:1]]
    return bare, [Fault("deck.points-dropped", {"cell": shortened(face)}) for face in changed[:1]]


def _bare(face: str, *, first: bool) -> str:
    if face.startswith(TEXT_MARK):
        return face
    return "" if not first and _ALONE.fullmatch(face) else POINTS.sub("", face)
