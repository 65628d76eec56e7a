"""L7: the tally of wins, and the record for games like this one."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.people import team
from getsmart_core.games.lightning.history import Best, Finished, best, tally
from getsmart_core.games.lightning.rules import deck_each
from getsmart_core.play.record import Record
from getsmart_text import Texts
from getsmart_text.wording import choice_words, clock_time, names, score_words, what_counts


def history(texts: Texts, saved: SavedMatch, matches: SavedMatches) -> h.Node:
    finished = {other.id: other for other in matches.finished_like(saved.record)}
    # The stored copy has the date on which it ended. There is none if the device could not save.
    match = as_finished(finished.pop(saved.id, saved))
    others = [as_finished(other) for other in finished.values()]
    return h.div(".lightning-history")[
        len(match.standings) > 1 and wins(texts, match, others), record(texts, match, others)
    ]


def as_finished(saved: SavedMatch) -> Finished:
    return Finished(saved.record, saved.standings, saved.ending or "", saved.date, saved.clock)


def to_beat(texts: Texts, coming: Record, matches: SavedMatches) -> h.Node:
    held = best(coming, [*map(as_finished, matches.finished_like(coming))])
    return (
        held
        and h.p("#to-beat")[icon("trophy"), h.b[texts("lightning.record")], " ", h.span[holder(texts, held)]]
    )


def holder(texts: Texts, held: Best) -> str:
    record = held.match.record
    score = score_words(texts, what_counts(record, final=True), held.score)
    return texts("lightning.record.held", who=names(texts, record.players, held.seats), score=score)


def wins(texts: Texts, match: Finished, others: Sequence[Finished]) -> h.Element:
    rows = [
        h.li[team(texts, match.record.players, [seat]), h.b[count]]
        for seat, count in enumerate(tally(match, others))
    ]
    return h.div("#tally")[h.h2[texts("lightning.tally")], h.ul[rows]]


def record(texts: Texts, match: Finished, others: Sequence[Finished]) -> h.Element:
    held, settings = best(match.record, [*others, match]), match.record.settings
    new = held is not None and held.match is match
    kind = [
        texts(
            f"lightning.record.{'no-limit' if settings['time'] == 'none' else 'time'}", time=settings["time"]
        ),
        texts("lightning.record.level", level=choice_words(texts, "level", settings["level"])),
        choice_words(texts, "check", settings["check"]),
        *([texts("setting.each")] if deck_each(settings, len(match.standings)) else []),
    ]
    lines = [texts("lightning.record.none")]
    if held:
        lines = [holder(texts, held)]
        if held.time_left is None:
            lines.append(texts("lightning.record.used", time=clock_time(held.match.clock // 1000)))
        elif held.time_left:
            lines.append(texts("lightning.record.left", time=clock_time(held.time_left // 1000)))
    if match.ending == "stopped":
        lines.append(texts("lightning.record.stopped"))
    return h.div("#record", class_=[new and "new"])[
        h.h2[new and icon("trophy"), texts("lightning.record.new" if new else "lightning.record")],
        h.p[h.b[lines[0]], " ", " ".join(lines[1:])],
        h.small[" · ".join(kind)],
    ]
