"""Handing in: ends what is under way, and shows all that the group has done as a QR code and as text."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Copy, Make
from getsmart_app.actions.table import Finish
from getsmart_app.links import KEY_SEEN
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.lesson.opening import tables_of
from getsmart_app.pages.pupil.lesson.tables import Tables
from getsmart_app.pages.pupil.lesson.way import Stage, stage_of
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_app.pages.pupil.match.pause import stopping
from getsmart_app.storage.pupil_groups import PupilGroup
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going, name_field
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.qr import qr_code, qr_path
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.hand_ins import HandIn, write_hand_in
from getsmart_core.classroom.reporting import Played, report, sitting
from getsmart_core.faults import refusal
from getsmart_core.play.record import LONGEST_NAME, Player, told_apart


class Label(Action):
    place: int
    text: str = ""


class Relabel(Action):
    pass


def open_page(shell: Shell) -> Page:
    saved = shell.matches.load(shell.address.keys.get("id", ""))
    tables = tables_of(shell, saved)
    group = tables.owner(saved.id)
    if not group or not tables.pupils(group):
        raise refusal("hand-in.nobody")
    under_way = [each for each in tables.matches(group) if not each.ending]
    return Ending(shell, under_way) if under_way else HandingIn(shell, tables, group)


class Ending(Page):
    """The page asks, and not the buttons that lead to it, since the browser's Forward leads here too."""

    def __init__(self, shell: Shell, under_way: list[SavedMatch]) -> None:
        super().__init__(shell)
        self._decks = {saved.id: shell.decks.compiled(saved.record.deck) for saved in under_way}
        self._last = max(under_way, key=lambda saved: saved.date)

    def draw(self) -> h.Node:
        same = {key: value for key, value in self.shell.address.keys.items() if key == "same"}
        back = going("match", id=self._last.id, **same)
        return stopping(self.texts, self._last, "hand-in.end", self.texts("hand-in"), back)

    def act(self, action: Action) -> None:
        if action != Finish():
            return
        for match_id, deck in self._decks.items():
            # Another tab may have played on meanwhile.
            if not (saved := self.shell.matches.load(match_id)).ending:
                live = LiveMatch.resume(self.shell.device, self.shell.matches, saved, deck)
                live.hide(True)
                live.finish()
        self.shell.go(str(self.shell.address), replace=True)


class HandingIn(MenuPage):
    def __init__(self, shell: Shell, tables: Tables, group: PupilGroup) -> None:
        super().__init__(shell)
        self._tables, self._group, self._choices = tables, group, tables.lesson.choices
        self._decks = {each.id: shell.decks.compiled(each.record.deck) for each in tables.matches(group)}
        self._pupils, self._ask = tables.pupils(group), self._choices.ask
        self._spent = tables.is_spent(group)
        self._labels = {
            chair: player.name if self._ask is Ask.NAME else group.numbers.get(chair, "")
            for chair, player in self._pupils.items()
        }
        self._text = self._from = ""
        """Empty while the teacher's question is being answered."""
        self._qr: tuple[int, str] | None = None
        self._copied = self._lacking = self._unkept = False
        if self._answered:
            self._make()

    @property
    def _answered(self) -> bool:
        return self._ask is Ask.NOTHING or all(label.strip() for label in self._labels.values())

    def _make(self) -> None:
        tables, group = self._tables, self._group
        self._labels = {
            chair: " ".join(label.split())[:LONGEST_NAME] for chair, label in self._labels.items()
        }
        labels = [*self._labels.values()]
        if self._ask is Ask.NAME:
            tables.rename(group, self._labels)
        labels = [told_apart([*map(Player, labels)], place) for place in range(len(labels))]
        group.numbers = self._labels if self._ask is Ask.NUMBER else {}
        # Later than the last one, even if the tablet's clock has been put back.
        group.handed_in = max(self.shell.device.date() // 1000, group.handed_in + 1)
        group.handed = group.handed if self._spent else tables.covered(group)
        self._unkept = not tables.keep()
        self._text, self._from, self._copied = write_hand_in(self._hand_in(labels)), ", ".join(labels), False
        self._qr = qr_path(self._text)

    def _hand_in(self, labels: list[str]) -> HandIn:
        tables, group, chairs = self._tables, self._group, [*self._pupils]
        matches, played, supported = tables.matches(group), [], set()
        for saved in matches:
            seats = tables.seats(group, saved)
            supported |= {chair for seat, chair in seats.items() if saved.record.players[seat].support}
            places = {seat: chairs.index(chair) for seat, chair in seats.items()}
            at, deck = group.matches[saved.id].activity, self._decks[saved.id]
            played.append(Played(at, deck, places, saved.answers, saved.standings, saved.ending != "stopped"))
        pupils = tuple(
            sitting(label, chair, support=chair in supported)
            for label, chair in zip(labels, chairs, strict=True)
        )
        blank = HandIn(group.id, group.handed_in, group.day, tables.lesson.code, pupils, (), tag=group.tag)
        key_opened = any(each.link.endswith(KEY_SEEN) for each in matches)
        return report(blank._replace(key_opened=key_opened, joined=group.joined), played)

    def act(self, action: Action) -> None:
        match action:
            case Label(place, text):
                self._labels[[*self._labels][place]] = text
            case Make():
                self._lacking = not self._answered
                if self._answered:
                    self._make()
            case Relabel():
                self._text = ""
            case Copy():
                self.shell.device.copy(self._text)
                self._copied = True

    def draw(self) -> h.Node:
        return self.layout(self.texts("hand-in.title"), self._code() if self._text else self._question())

    def _question(self) -> h.Node:
        texts, mode = self.texts, "numeric" if self._ask is Ask.NUMBER else None
        fields = [
            h.label[
                h.b[player.name or texts("player", number=chair + 1)],
                name_field(f"label-{place}", Label(place), self._labels[chair], LONGEST_NAME, inputmode=mode),
            ]
            for place, (chair, player) in enumerate(self._pupils.items())
        ]
        return h.section(".box.question")[
            h.h2[texts(f"hand-in.asks.{self._ask}")],
            fields,
            self._lacking and not self._answered and h.p(".fault", role="alert")[texts("hand-in.lacking")],
            button(texts("hand-in.make"), Make(), "primary", "qr", key="Enter"),
        ]

    def _code(self) -> h.Node:
        texts, asks, homework = self.texts, self._ask is not Ask.NOTHING, self._choices.homework
        copy = texts("lesson.copied" if self._copied else "hand-in.copy")
        title = "hand-in.paste" if homework else "hand-in.show" if self._qr else "hand-in.only-text"
        last = self._tables.matches(self._group)[-1]
        return h.div(class_={"showing": True, "homework": homework})[
            self._qr and qr_code(texts("hand-in.qr"), self._qr),
            h.div(".aside")[
                h.h2[texts(title)],
                self._covers(),
                h.p(".from")[
                    h.span[texts("hand-in.from", who=self._from) if asks else texts("hand-in.nameless")],
                    asks and button(texts("hand-in.change"), Relabel(), "plain", "pencil"),
                ],
                self._spent and h.p(".fault", role="status")[texts("hand-in.less")],
                self._unkept and h.p(".fault", role="alert")[texts("hand-in.not-kept")],
                h.section(".box")[
                    h.label(for_="as-text")[texts("hand-in.the-text" if homework else "hand-in.as-text")],
                    h.textarea("#as-text", readonly=True, rows=2)[self._text],
                    button(
                        copy, Copy(), "primary" if homework else "light", "tick" if self._copied else "copy"
                    ),
                ],
                self._tables.is_open(self._group) and h.small[texts("hand-in.again")],
                h.div(".pair")[
                    button(texts("hand-in.result"), going("match", id=last.id), "light", "trophy"),
                    button(texts("to-menu"), going(), "light", "home"),
                ],
            ],
        ]

    def _covers(self) -> h.Element:
        texts, tables, group = self.texts, self._tables, self._group
        rows = []
        for at, activity in enumerate(self._choices.activities):
            count = sum(group.matches[each.id].activity == at for each in tables.matches(group))
            done = stage_of(tables, group, at) is Stage.DONE
            told = texts("hand-in.games", count=count) if count else texts("hand-in.not-played")
            rows.append(
                h.li(class_={"done": done})[
                    icon("tick" if done else "info"), h.b[texts(f"game.{activity.game}")], " ", h.span[told]
                ]
            )
        return h.ul(".covers")[rows]
