"""The matches that are kept on the device, one key to a match. docs/records.md gives the format."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from getsmart_app.storage.formats import ASIDE, Data, Format, Verbatim, read_row
from getsmart_app.storage.packing import stamp_of
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.storage.store import Store
from getsmart_core.faults import BadInput, refusal
from getsmart_core.play.game import Standing
from getsmart_core.play.match import settings_in_full
from getsmart_core.play.moves import Answer
from getsmart_core.play.record import AFRESH, Record, expect
from getsmart_core.play.registry import find_game

FINISHED_WITH_MOVES = 20
# A king counts 13, and no die shows more.
HIGHEST_THROW = 13


class MatchLabel(NamedTuple):
    date: int
    game: str
    finished: bool
    has_moves: bool
    link: str
    """Its stamp, since a lesson's link may hold a whole deck."""
    names: Sequence[str]
    outline: str
    """The match without its link, moves and answers, and with a stamp for its deck."""


class MatchFormat(Format[SavedMatch, MatchLabel]):
    kind = "match"
    label_row = MatchLabel
    room = 300_000
    # Format 2 has the same parts and other rules, so an entry of format 1 stays as it is.
    migrations = (lambda data: data,)

    def read(self, name: str, data: Data) -> SavedMatch:
        """A finished match is shown without being replayed, so all that the screens rely on is checked."""
        record = Record.from_data(data)
        game = find_game(record.game)
        record = replace(record, settings=settings_in_full(game, record.settings, len(record.players)))
        rows = expect(list, data.get("standings"), "standings")
        standings = tuple(read_row(Standing, row, "standings") for row in rows)
        answers = tuple(map(_answer, expect(list, data.get("answers"), "answers")))
        unfinished = tuple(map(_answer, expect(list, data.get("unfinished", []), "answers")))
        if any(answer.seat not in range(len(record.players)) for answer in answers + unfinished):
            raise refusal("damaged-record", part="answers")
        if tuple(row.seats for row in standings) != game.teams(len(record.players)):
            raise refusal("damaged-record", part="standings")
        ending = data.get("ending")
        if ending is not None and not game.can_end(expect(str, ending, "ending")):
            raise refusal("damaged-record", part="ending")
        date, clock = (expect(int, data.get(part), part) for part in ("date", "clock"))
        link = expect(str, data.get("link"), "link")
        half_lines = expect(dict, data.get("half-lines", {}), "half-lines")
        half_lines = {seat: expect(str, draft, "half-lines") for seat, draft in half_lines.items()}
        return SavedMatch(name, record, link, date, clock, standings, ending, answers, half_lines, unfinished)

    def write(self, value: SavedMatch) -> Data:
        return value.record.to_data() | {
            "link": value.link,
            "date": value.date,
            "clock": value.clock,
            "standings": [standing._asdict() for standing in value.standings],
            "ending": value.ending,
            "answers": [_answer_data(answer) for answer in value.answers],
            **({"half-lines": value.half_lines} if value.half_lines else {}),
            **({"unfinished": [*map(_answer_data, value.unfinished)]} if value.unfinished else {}),
        }

    def merge(self, ours: SavedMatch, theirs: SavedMatch) -> SavedMatch:
        """A match goes forward, and never back."""
        moves, more = ours.record.moves, theirs.record.moves
        return theirs if not ours.ending and more[: len(moves)] == moves != more else ours

    def label(self, value: SavedMatch) -> MatchLabel:
        record = value.record
        bare = replace(record, deck=stamp_of(record.deck), moves=(), start=AFRESH)
        return MatchLabel(
            date=value.date,
            game=record.game,
            finished=bool(value.ending),
            has_moves=bool(record.moves),
            link=stamp_of(value.link),
            names=[player.name for player in record.players],
            outline=self.encode(
                replace(value, record=bare, link="", answers=(), half_lines={}, unfinished=())
            ),
        )

    def recency(self, label: MatchLabel) -> int:
        return label.date


def _answer_data(answer: Answer) -> Data:
    return {name: part for name, part in answer._asdict().items() if name != "lines" or part}


def _answer(row: object) -> Answer:
    answer = read_row(Answer, row, "answers")
    possible = len(answer.throw) <= 2 and all(abs(die) <= HIGHEST_THROW for die in answer.throw)
    if not possible or (answer.question == "value" and not answer.throw):
        raise refusal("damaged-record", part="answers")
    return answer


def _mentions(text: str | None, name: str) -> bool:
    """Whether the whole name stands as a name in what may be broken JSON."""
    for spelled in re.findall(r'"name": ?("(?:[^"\\]|\\.)*")', text or ""):
        with suppress(ValueError):
            if json.loads(spelled).casefold() == name.casefold():
                return True
    return False


MATCHES = MatchFormat()
ORIGINALS = Verbatim("original", room=50_000)


@lru_cache(maxsize=4096)
def _outline(match_id: str, text: str, deck: str) -> SavedMatch:
    """With its deck's text, if that is `deck`."""
    saved = MATCHES.decode(match_id, text)
    same = saved.record.deck == stamp_of(deck)
    return replace(saved, record=replace(saved.record, deck=deck)) if same else saved


class SavedMatches:
    def __init__(self, store: Store) -> None:
        self._store, self._listing = store, store.listing(MATCHES)
        self._names: tuple[object, list[str]] = (None, [])
        self._like: tuple[object, object, list[SavedMatch]] = (None, None, [])

    @property
    def labels(self) -> Mapping[str, MatchLabel]:
        """By id, the newest first."""
        return self._listing.labels

    def text(self, match_id: str) -> str | None:
        return self._store.text(MATCHES, match_id)

    def load(self, match_id: str) -> SavedMatch:
        saved = self._store.load(MATCHES, match_id)
        if saved is None:
            raise refusal("no-such-match")
        return saved

    def _loaded(self, match_ids: Iterable[str]) -> Iterator[SavedMatch]:
        return filter(None, (self._store.readable(MATCHES, match_id) for match_id in match_ids))

    def outlines(self, match_ids: Iterable[str], deck: str = "") -> Iterator[SavedMatch]:
        """Who played what, and how it went: enough for a list, and no entry is read for it."""
        labels = self.labels
        for match_id in match_ids:
            with suppress(BadInput):
                yield _outline(match_id, labels[match_id].outline, deck)

    def last_unfinished(self) -> SavedMatch | None:
        """In outline."""
        return next(self.outlines(key for key, label in self.labels.items() if not label.finished), None)

    def finished_like(self, record: Record) -> Sequence[SavedMatch]:
        """The finished matches of its game, in outline."""
        labels, like = self.labels, (record.game, record.deck)
        if self._like[0] is not labels or self._like[1] != like:
            same = [key for key, label in labels.items() if label.game == record.game and label.finished]
            self._like = labels, like, [*self.outlines(same, record.deck)]
        return self._like[2]

    def with_deck_by(self, name: str, deck: str, *, finished: bool) -> Iterator[SavedMatch]:
        """With this deck's text, the newest first. Only those that are taken are read."""
        folded, stamp = name.casefold(), stamp_of(deck)
        found = self._loaded(
            key
            for key, label in self.labels.items()
            if label.finished == finished and (finished or label.has_moves)
            if stamp in label.outline and folded in map(str.casefold, label.names)
        )
        return (saved for saved in found if saved.record.deck == deck)

    def dealt_from(self, link: str, *, unfinished: bool = False) -> Iterator[SavedMatch]:
        """The newest first."""
        stamp = stamp_of(link)
        found = [(key, label) for key, label in self.labels.items() if label.link == stamp]
        return self._loaded(key for key, label in found if not (unfinished and label.finished))

    def set_aside(self) -> int:
        """How many matches are damaged, or from a newer version."""
        return self._listing.unreadable

    def has_finished(self, game: str) -> bool:
        return any(label.game == game and label.finished for label in self.labels.values())

    def keep(self, saved: SavedMatch) -> bool:
        return self._store.save(MATCHES, saved.id, saved)

    def keep_original(self, match_id: str) -> None:
        if self._store.text(ORIGINALS, match_id) is None and (text := self.text(match_id)):
            self._store.save(ORIGINALS, match_id, text)

    def forget(self, match_id: str) -> None:
        self._store.erase(MATCHES, match_id)
        self._store.erase(ORIGINALS, match_id)

    def names(self) -> list[str]:
        if self._names[0] is not (labels := self.labels):
            spellings = {name for label in labels.values() for name in label.names if name}
            named = {name.casefold(): name for name in sorted(spellings, reverse=True)}
            self._names = labels, [named[key] for key in sorted(named)]
        return self._names[1]

    def played_by(self, name: str) -> list[str]:
        """The ids of the matches that have someone of this name."""
        folded = name.casefold()
        return [key for key, label in self.labels.items() if folded in map(str.casefold, label.names)]

    def unreadable_with(self, name: str) -> list[str]:
        """The ids of the matches that cannot be read, and have this name in their text."""
        unread = (key for key in self._store.names(MATCHES) if key not in self.labels)
        return [key for key in unread if _mentions(self.text(key), name)]

    def forget_name(self, name: str) -> None:
        """What cannot be read cannot be changed either, so it goes whole."""
        for match_id in self.unreadable_with(name):
            self.forget(match_id)
        for copy in self._store.copies(MATCHES):
            if _mentions(self._store.text(ASIDE, copy), name):
                self._store.delete(ASIDE, copy)
        for saved in self._loaded(self.played_by(name)):
            players = enumerate(saved.record.players)
            self.forget_seats(
                saved, {seat for seat, player in players if player.name.casefold() == name.casefold()}
            )

    def forget_seats(self, saved: SavedMatch, seats: Collection[int]) -> None:
        """The others keep their answers. A finished match loses its moves, which hold every answer."""
        record = saved.record
        players = [
            player._replace(name="") if seat in seats else player
            for seat, player in enumerate(record.players)
        ]
        record = replace(record, players=tuple(players))
        record = replace(record, moves=(), start=AFRESH) if saved.ending else record
        answers = tuple(answer for answer in saved.answers if answer.seat not in seats)
        unfinished = tuple(lines for lines in saved.unfinished if lines.seat not in seats)
        self._store.erase(ORIGINALS, saved.id)
        self.keep(replace(saved, record=record, answers=answers, unfinished=unfinished))
        self._store.delete_copies(MATCHES, saved.id)

    def drop_old_moves(self) -> None:
        """Results and answers are kept; moves, only for the latest finished matches."""
        finished = [(key, label) for key, label in self.labels.items() if label.finished]
        for saved in self._loaded(key for key, label in finished[FINISHED_WITH_MOVES:] if label.has_moves):
            self.keep(replace(saved, record=replace(saved.record, moves=(), start=AFRESH)))
