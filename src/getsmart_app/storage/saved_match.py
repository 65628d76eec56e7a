"""A match as the device keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from getsmart_core.play.game import Standing
from getsmart_core.play.moves import Answer
from getsmart_core.play.record import Record


@dataclass(frozen=True)
class SavedMatch:
    """A record, and what the menus show of it without playing it again."""

    id: str
    record: Record
    link: str
    date: int
    clock: int
    standings: tuple[Standing, ...]
    ending: str | None
    answers: tuple[Answer, ...]
    half_lines: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By seat, the draft of whoever has the lines open."""
    unfinished: tuple[Answer, ...] = ()
    """The lines on cards that were still open when the match ended."""
