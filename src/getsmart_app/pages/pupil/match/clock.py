"""The playing time, which stands still whenever the table does."""

from collections.abc import Callable


class PlayingClock:
    def __init__(self, ticks: Callable[[], int], played: int) -> None:
        self._ticks, self._played = ticks, played
        self._since: int | None = None

    @property
    def now(self) -> int:
        """In milliseconds."""
        return self._played + (0 if self._since is None else self._ticks() - self._since)

    @property
    def running(self) -> bool:
        return self._since is not None

    def run(self, running: bool) -> None:
        self._played, self._since = self.now, self._ticks() if running else None

    def stop_at(self, played: int) -> None:
        self._played, self._since = played, None
