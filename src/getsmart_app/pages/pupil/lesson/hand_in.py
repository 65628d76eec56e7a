"""Handing in: ends the match under way, and shows all that the table has done as a QR code and as text."""

from datetime import date

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Copy, Make
from getsmart_app.actions.table import Finish
from getsmart_app.links import Address, is_lesson
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_app.pages.pupil.match.pause import stopping
from getsmart_app.storage.pupil_groups import PupilGroups
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going, name_field
from getsmart_app.widgets.qr import qr_code, qr_path
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.hand_ins import LONGEST_LABEL, HandIn, fingerprint, write_hand_in
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.classroom.reporting import Played, report, sitting
from getsmart_core.faults import refusal
from getsmart_core.play.match import Match
from getsmart_core.play.record import told_apart


class Label(Action):
    place: int
    text: str = ""


class Relabel(Action):
    pass


def open_page(shell: Shell) -> Page:
    saved = shell.matches.load(shell.address.keys.get("id", ""))
    if not is_lesson(saved.link):
        raise refusal("hand-in.no-lesson")
    return HandingIn(shell, saved) if saved.ending else Ending(shell, saved)


class Ending(Page):
    """The page asks, and not the buttons that lead to it, since the browser's Forward leads here too."""

    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        super().__init__(shell)
        self._saved, self._deck = saved, shell.decks.compiled(saved.record.deck)

    def draw(self) -> h.Node:
        back = going("match", id=self._saved.id)
        return stopping(self.texts, self._saved, "hand-in.end", self.texts("hand-in"), back)

    def act(self, action: Action) -> None:
        if action != Finish():
            return
        # Another tab may have played on meanwhile.
        saved = self.shell.matches.load(self._saved.id)
        if not saved.ending:
            live = LiveMatch.resume(self.shell.device, self.shell.matches, saved, self._deck)
            live.hide(True)
            live.finish()
        self.shell.go(str(self.shell.address), replace=True)


class HandingIn(MenuPage):
    def __init__(self, shell: Shell, saved: SavedMatch) -> None:
        super().__init__(shell)
        self._saved = saved
        self._lesson = Lesson.at(Address.read(saved.link).keys)
        self._deck = shell.decks.compiled(saved.record.deck)
        self._tables = PupilGroups(shell.device, shell.store, saved.link)
        self._table = self._tables.owner(saved.id)
        # A release that changes a built-in deck gives its cards other meanings.
        matches = [each for each in self._tables.matches(self._table) if each.record.deck == self._deck.text]
        self._matches = len(matches)
        self._people: dict[str, tuple[str, int, bool]] = {}
        self._played = []
        for each in reversed(matches):
            players, seats = each.record.players, {}
            for seat, player in enumerate(players):
                if not player.computer:
                    name = told_apart(players, seat)
                    key = fingerprint(name.casefold()) if name else str(seat)
                    self._people.setdefault(key, (name, seat, player.support))
                    seats[seat] = [*self._people].index(key)
            answers = each.answers if each.ending else Match(each.record, self._deck).answers
            whole = each.ending not in (None, "stopped")
            self._played.append(Played(0, self._deck, seats, answers, each.standings, whole))
        self._ask = self._lesson.choices.ask
        self._labels = {
            key: person[0] if self._ask is Ask.NAME else self._table.numbers.get(key, "")
            for key, person in self._people.items()
        }
        self._text = ""
        """Empty while the teacher's question is being answered."""
        self._qr: tuple[int, str] | None = None
        self._copied = self._lacking = self._unkept = False
        if self._answered:
            self._make()

    @property
    def _answered(self) -> bool:
        return self._ask is Ask.NOTHING or all(label.strip() for label in self._labels.values())

    def _make(self) -> None:
        table = self._table
        self._labels = {key: " ".join(label.split())[:LONGEST_LABEL] for key, label in self._labels.items()}
        table.numbers = self._labels if self._ask is Ask.NUMBER else {}
        # Later than the last one, even if the tablet's clock has been put back.
        table.handed_in = max(self.shell.device.date() // 1000, table.handed_in + 1)
        self._unkept = not self._tables.keep()
        day = date.fromtimestamp(self._saved.date // 1000).isoformat()
        pupils = tuple(
            sitting(self._labels[key], seat, support=support)
            for key, (_, seat, support) in self._people.items()
        )
        hand_in = report(HandIn(table.id, table.handed_in, day, self._lesson.code, pupils, ()), self._played)
        self._text, self._copied = write_hand_in(hand_in), False
        self._qr = qr_path(self._text)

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
                h.b[person[0] or texts("player", number=person[1] + 1)],
                name_field(f"label-{place}", Label(place), self._labels[key], LONGEST_LABEL, inputmode=mode),
            ]
            for place, (key, person) in enumerate(self._people.items())
        ]
        return h.section(".box.question")[
            h.h2[texts(f"hand-in.asks.{self._ask}")],
            fields,
            self._lacking and not self._answered and h.p(".fault", role="alert")[texts("hand-in.lacking")],
            button(texts("hand-in.make"), Make(), "primary", "qr", key="Enter"),
        ]

    def _code(self) -> h.Node:
        texts, asks = self.texts, self._ask is not Ask.NOTHING
        copy = texts("lesson.copied" if self._copied else "hand-in.copy")
        game = texts(f"game.{self._saved.record.game}")
        who = texts("hand-in.from", who=", ".join(self._labels.values()))
        return h.div(".showing")[
            self._qr and qr_code(texts("hand-in.qr"), self._qr),
            h.div(".aside")[
                h.h2[texts("hand-in.show" if self._qr else "hand-in.only-text")],
                h.p[texts("hand-in.covers", count=self._matches, game=game)],
                h.p(".from")[
                    h.span[who if asks else texts("hand-in.nameless")],
                    asks and button(texts("hand-in.change"), Relabel(), "plain", "pencil"),
                ],
                self._unkept and h.p(".fault", role="alert")[texts("hand-in.not-kept")],
                h.section(".box")[
                    h.label(for_="as-text")[texts("hand-in.as-text")],
                    h.textarea("#as-text", readonly=True, rows=3)[self._text],
                    button(copy, Copy(), "light", "tick" if self._copied else ""),
                ],
                h.small[texts("hand-in.again")],
                h.div(".pair")[
                    button(texts("hand-in.result"), going("match", id=self._saved.id), "light", "trophy"),
                    button(texts("to-menu"), going(), "light", "home"),
                ],
            ],
        ]
