"""The rows in the editor, and what is known about them. An empty row always comes last."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from getsmart_core.decks.drafts import DraftRow, Review, deck_text, review


class Change(NamedTuple):
    """A row that was removed or pasted over, where it stood, and what came in its place."""

    key: str
    row: DraftRow
    place: int
    pasted: dict[str, DraftRow]


class Rows:
    """Each row has a key of its own, which keeps its field in focus when the rows above it change."""

    def __init__(self, rows: Iterable[DraftRow]) -> None:
        self._keys = map(str, count(1))
        self.by_key: dict[str, DraftRow] = {}
        self.undoable: list[Change] = []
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
        before = [*self.by_key.items()]
        place = [*self.by_key].index(key)
        new = {next(self._keys): row for row in rows[:-1]} | ({key: rows[-1]} if rows else {})
        following = before[place + 1 :]
        if rows[1:] and not rows[-1].filled and [row.filled for _, row in following] == [False]:
            following = []
        if undoable:
            self.undoable.append(Change(key, self.by_key[key], place, new))
        self._become(dict(before[:place]) | new | dict(following))

    def add(self, rows: Sequence[DraftRow]) -> None:
        self.replace([*self.by_key][-1], [*rows, DraftRow()], undoable=True)

    def undo(self) -> None:
        """Takes back the last change, and nothing that has been typed since."""
        if self.undoable:
            key, row, place, pasted = self.undoable.pop()
            rows = [each for each in self.by_key.items() if each not in pasted.items()]
            if row.filled or not pasted:
                taken = key in dict(rows)
                # Never below the empty row at the end.
                last = len(rows) - (bool(rows) and not rows[-1][1].filled)
                rows.insert(min(place, last), (next(self._keys) if taken else key, row))
            self._become(dict(rows))

    def follow(self, rows: Iterable[DraftRow]) -> None:
        """Takes over another tab's rows. Those that are the same keep their keys."""
        spare, after = dict(self.by_key), {}
        for row in rows:
            key = next((key for key, own in spare.items() if own == row), None) or next(self._keys)
            after[key] = spare.pop(key, row)
        self._become(after)

    def _become(self, rows: dict[str, DraftRow]) -> None:
        if not rows or rows[[*rows][-1]].filled:
            rows = rows | {next(self._keys): DraftRow()}
        self.by_key = rows
        self.review = review(self.listed)
