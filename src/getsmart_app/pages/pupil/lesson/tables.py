"""The groups of one lesson on this device. A match is given to a group as it is dealt, and stays its own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from getsmart_app.links import KEY_CLOSED, KEY_SEEN, SEATS
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at
from getsmart_app.storage.matches import MATCHES, ORIGINALS
from getsmart_app.storage.pupil_groups import COMPUTER, GROUPS, RELEASED_TABLES, Part, PupilGroup
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.play.record import Player


def chairs_for(players: Sequence[Player], known: Mapping[int, Player], given: Mapping[int, int]) -> list[int]:
    """By seat. A person has the chair that is `given`, or that of a known namesake, or else a new one."""
    chairs = {seat: COMPUTER for seat, player in enumerate(players) if player.computer}
    chairs = {**given, **chairs}
    for seat, player in enumerate(players):
        if seat not in chairs:
            namesakes = (at for at, each in known.items() if _same_name(each, player))
            unused = (at for at in (seat, *range(len(known) + len(players))) if at not in known)
            chairs[seat] = next(at for at in (*namesakes, *unused) if at not in chairs.values())
    return [chairs[seat] for seat in range(len(players))]


def _same_name(first: Player, second: Player) -> bool:
    return bool(first.name) and first.name.casefold() == second.name.casefold()


def _guessed(players: Mapping[int, Player], known: Mapping[int, Player]) -> dict[int, int]:
    """Where nobody has said who is who: by name, and by place where one of the two has none."""
    found: dict[int, int] = {}
    for place, player in players.items():
        namesakes = (at for at, each in known.items() if _same_name(each, player))
        if (chair := next((at for at in namesakes if at not in found.values()), None)) is not None:
            found[place] = chair
    for place, player in players.items():
        if place not in found:
            same = place not in known or not (player.name and known[place].name)
            taken = {*found.values()}
            found[place] = (
                place
                if same and place not in taken
                else next(at for at in count() if at not in known and at not in taken)
            )
    return found


class Tables:
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        self._shell, self.lesson = shell, lesson
        self.link = lesson.address() + ("" if lesson.choices.answer_key_open else KEY_CLOSED)
        """What its matches are dealt from."""
        self._groups = shell.store.readable(GROUPS, lesson.code) or []
        self._saved = {
            key: saved
            for group in self._groups
            for key, part in group.matches.items()
            if (saved := shell.store.readable(MATCHES, key)) and self._fits(part, saved)
        }
        self._adopt()
        for group in [*self._groups]:
            self._part_from_the_spent(group)

    def _fits(self, part: Part, saved: SavedMatch) -> bool:
        in_lesson = part.activity in range(len(self.lesson.activities))
        return in_lesson and len(part.chairs) == len(saved.record.players)

    @property
    def groups(self) -> list[PupilGroup]:
        """The one that played last comes first."""
        playing = [group for group in reversed(self._groups) if self.pupils(group)]
        return sorted(playing, key=self.last_played, reverse=True)

    def owner(self, match_id: str) -> PupilGroup | None:
        return next((group for group in self._groups if match_id in group.matches), None)

    def matches(self, group: PupilGroup) -> list[SavedMatch]:
        """The oldest first."""
        return [self._saved[key] for key in group.matches if key in self._saved]

    def last_played(self, group: PupilGroup) -> int:
        return max((saved.date for saved in self.matches(group)), default=0)

    def seats(self, group: PupilGroup, saved: SavedMatch) -> dict[int, int]:
        """By seat, the chairs of its people, less those who have had themselves forgotten."""
        answered = {answer.seat for answer in saved.answers}
        kept = not saved.ending or saved.record.moves
        return {
            seat: chair
            for seat, chair in enumerate(group.matches[saved.id].chairs)
            if chair != COMPUTER and (kept or seat in answered or saved.record.players[seat].name)
        }

    def pupils(self, group: PupilGroup) -> dict[int, Player]:
        """By chair, each as they last sat."""
        found: dict[int, Player] = {}
        for saved in self.matches(group):
            for seat, chair in self.seats(group, saved).items():
                player = saved.record.players[seat]
                found[chair] = player._replace(name=player.name or found.get(chair, player).name)
        return dict(sorted(found.items()))

    def covered(self, group: PupilGroup) -> tuple[str, ...]:
        """What a hand-in would now hold."""
        return tuple(
            f"{saved.id} {seat}" for saved in self.matches(group) for seat in self.seats(group, saved)
        )

    def has_handed_in_all(self, group: PupilGroup) -> bool:
        return {*self.covered(group)} <= {*group.handed}

    def is_spent(self, group: PupilGroup) -> bool:
        """Whether something that it handed in has since been deleted here."""
        return not {*group.handed} <= {*self.covered(group)}

    def is_open(self, group: PupilGroup) -> bool:
        """Whether it can play on. Only homework goes on to another day."""
        today = day_at(self._shell.device.date())
        return (self.lesson.choices.homework or group.day == today) and not self.is_spent(group)

    def new_group(self) -> PupilGroup:
        device = self._shell.device
        self._groups.append(group := PupilGroup(device.random(), day_at(device.date()), self.lesson.tag))
        return group

    def add(self, group: PupilGroup, saved: SavedMatch, part: Part) -> None:
        self._saved[saved.id], group.matches[saved.id] = saved, part
        group.tag = group.tag or self.lesson.tag

    def can_join(self, first: PupilGroup, second: PupilGroup) -> bool:
        """Two that have handed in under wholly different names are taken at their word."""
        ours, theirs = self.pupils(first), self.pupils(second)
        at_table = len({*ours, *_guessed(theirs, ours).values()})
        strangers = first.handed_in and second.handed_in and at_table == len(ours) + len(theirs)
        both_open = self.is_open(first) and self.is_open(second)
        return first is not second and both_open and at_table <= len(SEATS) and not strangers

    def join(self, earlier: PupilGroup, later: PupilGroup) -> PupilGroup:
        """They were the same pupils. One that has handed in lives on, and its next hand-in is for both."""
        kept, gone = (later, earlier) if later.handed_in and not earlier.handed_in else (earlier, later)
        chairs = _guessed(self.pupils(gone), self.pupils(kept))
        moved = {
            key: part._replace(chairs=tuple(chairs.get(chair, COMPUTER) for chair in part.chairs))
            for key, part in gone.matches.items()
        }
        kept.matches = kept.matches | moved if kept is earlier else moved | kept.matches
        kept.tag = kept.tag or gone.tag
        if gone.handed_in:
            kept.joined += (gone.id, *gone.joined)
            kept.handed_in = max(kept.handed_in, gone.handed_in)
        self._groups.remove(gone)
        return kept

    def rename(self, group: PupilGroup, names: Mapping[int, str]) -> None:
        """By chair. The names go into the matches, where they can be forgotten."""
        for saved in self.matches(group):
            seats = self.seats(group, saved)
            players = tuple(
                player._replace(name=names[seats[seat]]) if seat in seats else player
                for seat, player in enumerate(saved.record.players)
            )
            if players != saved.record.players:
                self._saved[saved.id] = replace(saved, record=replace(saved.record, players=players))
                self._shell.store.erase(ORIGINALS, saved.id)
                self._shell.matches.keep(self._saved[saved.id])

    def keep(self) -> bool:
        store, code = self._shell.store, self.lesson.code
        store.set_aside(GROUPS, code)
        return store.save(GROUPS, code, [group for group in self._groups if group.matches])

    def _part_from_the_spent(self, group: PupilGroup) -> None:
        """Its hand-in must stand, so what it has played since becomes another group's."""
        handed = {each.split()[0] for each in group.handed}
        since = {key: part for key, part in group.matches.items() if key not in handed}
        if since and self.is_spent(group):
            group.matches = {key: part for key, part in group.matches.items() if key in handed}
            self._groups.append(PupilGroup(_id_from(since), group.day, group.tag, since, dict(group.numbers)))

    def _adopt(self) -> None:
        """Matches that no group lists: the first release's, and those whose list was lost."""
        address, matches = self.lesson.address(), self._shell.matches
        found = (saved for end in ("", KEY_CLOSED, KEY_SEEN) for saved in matches.dealt_from(address + end))
        strays = sorted((saved for saved in found if not self.owner(saved.id)), key=lambda saved: saved.date)
        released = self._shell.store.readable(RELEASED_TABLES, fingerprint(address)) or []
        games = [activity.game for activity in self.lesson.activities]
        for saved in (saved for saved in strays if saved.record.game in games):
            table = next(
                (each for each in released if saved.id in each.left), released[-1] if released else None
            )
            day = day_at(saved.date)
            group_id = (
                table.id if table else _id_from([each.id for each in strays if day_at(each.date) == day])
            )
            group = next((group for group in self._groups if group.id == group_id), None)
            if group is None:
                handed_in = table.handed_in if table else 0
                group = PupilGroup(
                    group_id, day_at(1000 * handed_in) if handed_in else day, handed_in=handed_in
                )
                self._groups.append(group)
            players = saved.record.players
            people = {seat: player for seat, player in enumerate(players) if not player.computer}
            chairs = chairs_for(players, {}, _guessed(people, self.pupils(group)))
            self.add(group, saved, Part(games.index(saved.record.game), tuple(chairs)))
            for seat, player in people.items() if table else ():
                key = fingerprint(f"0 {player.name.casefold()}") if player.name else str(seat)
                if table and key in table.numbers:
                    group.numbers[chairs[seat]] = table.numbers[key]


def _id_from(match_ids: Collection[str]) -> int:
    """The same each time that it is worked out."""
    return int(fingerprint(min(match_ids))[:8], 16)
