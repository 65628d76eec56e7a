"""The teacher's tournaments."""

from getsmart_app.storage.formats import Data, Format, read_row
from getsmart_app.storage.store import Store
from getsmart_core.classroom.codes import read_code
from getsmart_core.classroom.projector.tournament import TEAMS, Call, Entry, Outcome, Tournament
from getsmart_core.faults import refusal
from getsmart_core.play.record import expect


class TournamentFormat(Format[Tournament, Tournament]):
    kind = "tournament"
    room = 50_000

    def read(self, name: str, data: Data) -> Tournament:
        class_id, lesson, code = (
            expect(str, data.get(part), part) for part in ("class_id", "lesson", "code")
        )
        number, goal, changed = (expect(int, data.get(part), part) for part in ("round", "goal", "changed"))
        teams = tuple(
            tuple(expect(str, member, "teams") for member in expect(list, team, "teams"))
            for team in expect(list, data.get("teams"), "teams")
        )
        calls = [read_row(Call, row, "calls") for row in expect(list, data.get("calls"), "calls")]
        entries = [read_row(Entry, row, "entries") for row in expect(list, data.get("entries"), "entries")]
        by_match, by_table = {(c.round, c.team): c for c in calls}, {each.table: each for each in entries}
        found = Tournament(class_id, teams, lesson, code, number, goal, by_match, by_table, changed)
        outcomes = {each.outcome for each in calls} | {each.outcome for each in entries}
        if len(teams) not in TEAMS or number not in found.rounds or not outcomes <= {*Outcome}:
            raise refusal("tournament.gone")
        if code:
            read_code(code)
        return found

    def write(self, value: Tournament) -> Data:
        calls = [each._asdict() for each in value.calls.values()]
        return {**vars(value), "calls": calls, "entries": [each._asdict() for each in value.entries.values()]}

    def merge(self, ours: Tournament, theirs: Tournament) -> Tournament:
        return ours.merged(theirs)

    def recency(self, label: Tournament) -> int:
        return label.changed


TOURNAMENTS = TournamentFormat()


def tournaments_of(store: Store, class_id: str) -> dict[str, Tournament]:
    return {
        name: each for name, each in store.listing(TOURNAMENTS).labels.items() if each.class_id == class_id
    }
