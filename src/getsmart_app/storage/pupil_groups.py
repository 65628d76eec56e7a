"""Who has sat at this device in a lesson. The next class may get the same code, and is another table."""

from dataclasses import asdict, dataclass, field

from getsmart_app.device import Device
from getsmart_app.storage.formats import Data, Format
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.storage.store import Store
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.play.record import expect


@dataclass
class PupilGroup:
    id: int
    handed_in: int = 0
    """When its last hand-in was made."""
    numbers: dict[str, str] = field(default_factory=dict)
    """Those that its pupils handed in with. Names are kept only in matches, where they can be forgotten."""
    left: list[str] = field(default_factory=list)
    """The ids of its matches, listed when the next table sat down."""


class GroupsFormat(Format[list[PupilGroup], None]):
    kind = "tables"

    def read(self, name: str, data: Data) -> list[PupilGroup]:
        return [_table(expect(dict, table, "tables")) for table in expect(list, data.get("tables"), "tables")]

    def write(self, value: list[PupilGroup]) -> Data:
        return {"tables": [*map(asdict, value)]}


GROUPS = GroupsFormat()


class PupilGroups:
    """The last table is the one that sits here now, and has every match that no earlier one left behind."""

    def __init__(self, device: Device, store: Store, lesson: str) -> None:
        self._device, self._store, self._name = device, store, fingerprint(lesson)
        self._matches = [*SavedMatches(store).dealt_from(lesson)]
        self._tables = store.readable(GROUPS, self._name) or []
        if not self._tables:
            store.set_aside(GROUPS, self._name)
            self._tables = [PupilGroup(device.random())]

    @property
    def present(self) -> PupilGroup:
        return self._tables[-1]

    def owner(self, match_id: str) -> PupilGroup:
        return next((table for table in self._tables if match_id in table.left), self.present)

    def matches(self, table: PupilGroup) -> list[SavedMatch]:
        return [saved for saved in self._matches if self.owner(saved.id) is table]

    def sit_down(self) -> None:
        """New pupils take the device."""
        self.present.left = [saved.id for saved in self.matches(self.present)]
        self._tables = [table for table in self._tables if self.matches(table) and table.left]
        self._tables.append(PupilGroup(self._device.random()))

    def keep(self) -> bool:
        return self._store.save(GROUPS, self._name, self._tables)


def _table(data: dict[str, object]) -> PupilGroup:
    numbers, left = expect(dict, data.get("numbers"), "numbers"), expect(list, data.get("left"), "left")
    return PupilGroup(
        abs(expect(int, data.get("id"), "id")),
        expect(int, data.get("handed_in"), "handed_in"),
        {key: expect(str, number, "numbers") for key, number in numbers.items()},
        [expect(str, match_id, "left") for match_id in left],
    )
