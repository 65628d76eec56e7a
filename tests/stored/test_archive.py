"""History moves to the archive whole, whenever a tab closes and whatever another tab does meanwhile."""

import json
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import pytest

from builder.bench.years import years_of_use
from getsmart_app.device import PREFIX
from getsmart_app.shell import HISTORY, LATER_HISTORY
from getsmart_app.storage.backups import read_backup, restore, write_backup
from getsmart_app.storage.decks import DECKS
from getsmart_app.storage.formats import ASIDE, Format
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.results import RESULTS, ClassResults
from getsmart_app.storage.store import Store
from getsmart_core.faults import BadInput
from tests.app.pretend import PretendDevice, actions, idle, opened, tap, words
from tests.classroom.classroom import made_up
from tests.stored.test_stored import FIXTURES

RELEASED = json.loads(FIXTURES[0].read_bytes())["backup"]
CHROMIUM_QUOTA = 5_200_000


@pytest.fixture
def no_room(monkeypatch):
    """So that a few entries do what a year of them would."""
    for form in HISTORY:
        monkeypatch.setattr(form, "room", 0)


def everything(device):
    """As a new tab finds it."""
    entries = Store(device.another_tab(), HISTORY, LATER_HISTORY).entries
    return {key: entries.read(key) for key in entries.keys(PREFIX)}


def lesson(*tables):
    return ClassResults("9B", "2027-01-15", {table: made_up(table) for table in tables})


def with_archived(results):
    app = opened()
    app.results.keep(results)
    idle(app)
    assert RESULTS.prefix + results.id not in app.device.storage
    return app


def tables_on(device):
    results = opened("", device.another_tab()).results
    return sorted(results.load(*results.labels).hand_ins)


class Closed(Exception):
    pass


def closing_after(steps, device):
    """The tab closes just before one of its writes, or of the archive's commits."""
    left = count(steps, -1)

    def mortal(step):
        def unless_closed(*given):
            if next(left) <= 0:
                raise Closed
            return step(*given)

        return unless_closed

    device.write, device.archive.answer = mortal(device.write), mortal(device.archive.answer)
    return device


@pytest.mark.usefixtures("no_room")
def test_released_data_moves_whole_wherever_the_tab_is_closed():
    for steps in count():
        device = closing_after(steps, PretendDevice(dict(RELEASED)))
        with suppress(Closed):
            idle(opened("", device))
            break
        assert everything(device) == RELEASED
        assert everything(idle(opened("", device.another_tab())).device) == RELEASED
    assert everything(device) == RELEASED
    assert not device.stored_sizes(MATCHES.prefix)
    assert steps > len(device.archive.database) > 8


@pytest.mark.usefixtures("no_room")
@pytest.mark.parametrize("after", [[1, 2], [1, 2, 3], [2]])
def test_a_change_to_an_archived_entry_is_never_half_made_nor_lost(after):
    for steps in count():
        app = with_archived(lesson(1, 2))
        closing_after(steps, app.device)
        with suppress(Closed):
            app.results.keep(lesson(*after))
            idle(app)
            break
        assert tables_on(app.device) in ([after] if steps > 1 else [[1, 2], after])
    assert tables_on(app.device) == after


@pytest.mark.usefixtures("no_room")
def test_an_old_tab_that_begins_an_archived_lesson_anew_adds_to_it():
    app = with_archived(lesson(1, 2))
    app.device.storage[RESULTS.prefix + lesson().id] = RESULTS.encode(lesson(3))
    assert tables_on(app.device) == tables_on(idle(app).device) == [1, 2, 3]


@pytest.mark.usefixtures("no_room")
def test_what_an_old_tab_writes_while_an_entry_is_on_its_way_stays():
    app = opened()
    app.results.keep(lesson(1))
    list(app.store.tidy())
    app.device.storage[RESULTS.prefix + lesson().id] = RESULTS.encode(lesson(1, 2))
    assert tables_on(idle(app).device) == [1, 2]


@pytest.mark.usefixtures("no_room")
def test_a_tab_that_has_not_heard_of_a_change_does_not_write_over_it():
    app = with_archived(lesson(1))
    sleeper = opened("", app.device.another_tab())
    app.results.keep(lesson(1, 2))
    idle(app)
    sleeper.results.keep(lesson(1, 3))
    assert tables_on(idle(sleeper).device) == [1, 2, 3]


@pytest.mark.usefixtures("no_room")
@pytest.mark.parametrize("on_its_way", [False, True])
def test_what_is_deleted_is_gone_at_once_and_stays_gone(on_its_way):
    app = opened()
    app.results.keep(lesson(1))
    list(app.store.tidy()) if on_its_way else idle(app)
    app.results.forget(lesson().id)
    app.device.archive.answer()
    assert (everything(app.device), app.results.labels) == ({}, {})
    assert idle(app).device.archive.database == {}


@pytest.mark.usefixtures("no_room")
@pytest.mark.parametrize("refused", [False, True])
def test_what_is_changed_and_then_deleted_on_its_way_stays_gone(refused):
    app = with_archived(lesson(1))
    app.results.keep(lesson(1, 2))
    list(app.store.tidy())
    app.device.full = refused
    app.results.keep(lesson(1, 2, 3))
    app.device.full = False
    app.results.forget(lesson().id)
    app.device.archive.answer()
    assert (everything(app.device), idle(app).device.archive.database) == ({}, {})


def test_a_forgotten_name_leaves_the_archive_too(monkeypatch):
    monkeypatch.setattr(MATCHES, "room", 0)
    app = idle(opened("#matches", PretendDevice(dict(RELEASED))))
    monkeypatch.undo()
    name = app.matches.names()[0]
    tap(app, f"forget-name {name}", "agree")
    archive_alone = PretendDevice({}, idle(app).device.archive.database)
    assert len(archive_alone.archive.keys(MATCHES.prefix)) == 8
    assert name not in str(everything(archive_alone))
    assert name not in opened("", archive_alone).matches.names()
    tap(app, "forget-everything", "agree")
    assert (everything(app.device), idle(app).device.archive.database) == ({}, {})


@pytest.mark.usefixtures("no_room")
def test_a_damaged_entry_in_the_archive_is_set_aside_when_its_key_is_used_again():
    key = RESULTS.prefix + lesson().id
    app = idle(opened("", PretendDevice({key: "{"})))
    app.device.storage[key] = RESULTS.encode(lesson(1))
    assert tables_on(idle(app).device) == [1]
    assert app.store.text(ASIDE, f"results:{lesson().id}") == "{"


@pytest.mark.usefixtures("no_room")
def test_an_archive_that_refuses_leaves_everything_where_it_was():
    device = PretendDevice(dict(RELEASED))
    device.archive.full = True
    idle(opened("", device))
    assert device.storage.items() >= RELEASED.items()


@pytest.mark.usefixtures("no_room")
def test_an_archive_that_will_not_open_is_told_of_only_if_it_holds_something():
    for device, told in ((PretendDevice(), False), (with_archived(lesson(1)).device.another_tab(), True)):
        device.archive.shut()
        assert ("will not open the older games" in words(opened("", device))) is told


def test_years_fit_and_no_list_reads_them(sample, monkeypatch):
    matches, decks, lessons = sample((45, 12, 12), (2000, 100, 600))
    backup = [*read_backup(years_of_use(matches, decks, lessons).encode())]
    app = opened()
    app.device.quota = sample(400_000, CHROMIUM_QUOTA)
    restore(app.store, backup)
    assert app.store.unsaved_work
    idle(app)
    assert CHROMIUM_QUOTA - app.device.used > 3_000_000
    assert everything(app.device) == dict(backup)
    assert dict(read_backup(write_backup(app.store).encode())) == dict(backup)

    app, read = opened("#about", app.device.another_tab()), []
    packed = app.device.archive.packed
    monkeypatch.setattr(app.device.archive, "packed", lambda key: read.append(key) or packed(key))
    app.go("#matches")
    listed = []
    for part in count(2):
        listed += [action for action in actions(app) if action.startswith("delete ")]
        assert len(listed) == min(10 * (part - 1), matches)
        if f"go #matches?part={part}" not in actions(app):
            break
        tap(app, f"go #matches?part={part}")
    assert len(set(listed)) == matches
    for address in ("#", "#results", "#setup?game=lightning"):
        app.go(address)
        assert "This cannot be opened" not in words(app)
    assert all(key.startswith(DECKS.prefix) for key in read)
    assert len(read) == len(set(read))

    def own_decks():
        choices = (action.split()[2] for action in actions(app) if action.startswith("choose deck"))
        return list(dict.fromkeys(name for name in choices if name in app.decks.own()))

    tap(app, f"choose deck {own_decks()[0]}")
    assert len(own_decks()) == 10
    tap(app, "fold decks")
    assert len(own_decks()) == decks


class Initial(NamedTuple):
    letter: str


class Note(Format):
    label_row = Initial
    kind, room = "note", 0

    def read(self, name, data):
        return data["text"]

    def write(self, value):
        return {"text": value}

    def label(self, value):
        return Initial(value[0])


class LoudNote(Note):
    migrations = (lambda data: {"text": data["text"].upper()},)


def test_a_format_changes_alone():
    app, first, second = opened("", PretendDevice(dict(RELEASED))), Note(), LoudNote()
    app.store = Store(app.device, [first])
    app.store.save(first, "old", "hush")
    idle(app).store = later = Store(app.device, [*HISTORY, second])
    assert (later.load(second, "old"), later.listing(second).labels) == ("HUSH", {"old": Initial("H")})
    assert idle(app).device.archive.labels(first.prefix, 0) == {"getsmart:note:old": [2, ["H"]]}

    later.save(second, "new", "quiet")
    assert later.load(second, "new") == "quiet"
    assert len(later.listing(MATCHES).labels) == 8
    with pytest.raises(BadInput):
        Store(app.device, [first]).load(first, "new")
