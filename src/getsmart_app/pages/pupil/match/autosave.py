"""Saves a match that is being played, unless another tab has taken it further."""

from enum import StrEnum

from getsmart_app.storage.matches import MATCHES, SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.faults import BadInput


class Notice(StrEnum):
    NOT_SAVED = "not-saved"
    REWOUND = "rewound"


class Autosave:
    def __init__(self, matches: SavedMatches, match_id: str) -> None:
        self._matches, self._id = matches, match_id
        self._stored = matches.text(match_id)
        self._works = True
        self.changed_elsewhere = False
        self.notice: Notice | None = None

    def look_again(self) -> None:
        """Another tab may have saved the clock, which is no harm. If it has moved, this tab must stop."""
        stored = self._matches.text(self._id)
        if stored == self._stored or self.changed_elsewhere:
            return
        try:
            theirs, ours = (MATCHES.decode(self._id, text or "").record for text in (stored, self._stored))
            self.changed_elsewhere = theirs != ours
        except BadInput:
            self.changed_elsewhere = True
        self._stored = stored

    def keep(self, saved: SavedMatch) -> None:
        self.look_again()
        if self.changed_elsewhere:
            return
        kept = self._matches.keep(saved)
        if self._works and not kept:
            self.notice = Notice.NOT_SAVED
        self._works, self._stored = kept, self._matches.text(self._id)
        if saved.ending:
            self._matches.drop_old_moves()
