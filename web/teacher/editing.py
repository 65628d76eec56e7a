"""The rows in the editor, and what is known about them. An empty row always comes last."""

from collections.abc import Iterable, Sequence
from itertools import count

from getsmart_core.decks.drafts import DraftRow, Review, deck_text, review


class Rows:
    """Each row has a key of its own, which keeps its field in focus when the rows above it change."""

    def __init__(self, rows: Iterable[DraftRow]) -> None:
        self._keys = map(str, count(1))
        self.by_key: dict[str, DraftRow] = {}
        self.before: dict[str, DraftRow] | None = None
        """As they were before a row was removed or pasted over, until the next change."""
        self.review = Review()
        self._become({next(self._keys): row for row in rows})

    @property
    def listed(self) -> tuple[DraftRow, ...]:
        return tuple(self.by_key.values())

    @property
    def filled(self) -> tuple[DraftRow, ...]:
        return tuple(row for row in self.listed if row.filled)

    @property
    def text(self) -> str:
        """Empty until it is fit to be compiled."""
        return deck_text(self.listed) if self.review.sound else ""

    def replace(self, key: str, rows: Sequence[DraftRow], *, undoable: bool = False) -> None:
        """The last of the new rows takes over the key, and with it the caret."""
        before, after = self.by_key, {}
        for old, row in before.items():
            if old != key:
                after[old] = row
            elif rows:
                after |= {next(self._keys): new for new in rows[:-1]} | {key: rows[-1]}
        *others, last = after or [key]
        if others[-1:] == [key] and rows[1:] and not (after[key].filled or after[last].filled):
            del after[last]
        self._become(after)
        self.before = before if undoable else None

    def add(self, rows: Sequence[DraftRow]) -> None:
        self.replace([*self.by_key][-1], [*rows, DraftRow()], undoable=True)

    def undo(self) -> None:
        self._become(self.before or self.by_key)
        self.before = None

    def _become(self, rows: dict[str, DraftRow]) -> None:
        if not rows or rows[[*rows][-1]].filled:
            rows = rows | {next(self._keys): DraftRow()}
        self.by_key = rows
        self.review = review(self.listed)
