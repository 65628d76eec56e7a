"""A demonstration as a page: the table, what points at it, and the way back."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Cancel, Demonstrate
from getsmart_app.links import Deal
from getsmart_app.pages.page import Page
from getsmart_app.pages.pupil.demonstration.staging import Staged, demonstration_of, fitting
from getsmart_app.table.demonstrating.script import Beat
from getsmart_app.table.felt import heading
from getsmart_app.widgets.controls import icon_button
from getsmart_app.widgets.icons import icon

# The table is seen whole before anything points at it.
OPENING = Beat(ms=1200)


class Freeze(Action):
    """Stops the demonstration where it is, or lets it go on."""


class Showing(Page):
    def __init__(self, set_up: Page, deal: Deal) -> None:
        super().__init__(set_up.shell)
        self._set_up, self._unfolded = set_up, {*self.shell.unfolded}
        self._record = fitting(self.shell, deal)
        self._number, self._hidden = 0, False
        self._begin()

    def _begin(self) -> None:
        self.stage = Staged(self.shell, self._record)
        self._script = demonstration_of(self._record.game).script(self.stage)
        self._frozen = self.over = False
        self._enter(OPENING)

    def _enter(self, beat: Beat) -> None:
        self._number += 1
        if beat is OPENING or beat.thought != self.beat.thought:
            self._thought_since = self._number
        self.beat: Beat = beat
        self._wind_up()

    def _wind_up(self) -> None:
        self._due = self.shell.device.ticks() + self.beat.ms

    def wake_in(self) -> int | None:
        still = self.over or self._frozen or self._hidden
        return None if still else max(0, self._due - self.shell.device.ticks())

    def tick(self) -> None:
        if self.wake_in() != 0:
            return
        if beat := next(self._script, None):
            self._enter(beat)
        else:
            self.over = True

    def hide(self, hidden: bool) -> None:
        self._hidden = hidden
        self._wind_up()

    def act(self, action: Action) -> None:
        match action:
            case Demonstrate():
                self._begin()
            case Freeze():
                self._frozen = not self._frozen
                self._wind_up()
            case Cancel():
                self.shell.show(self._set_up)
                self.shell.unfolded |= self._unfolded

    def draw(self) -> h.Node:
        texts = self.texts
        title = texts("demonstration.title", game=texts(f"game.{self._record.game}"))
        label, symbol = (texts("resume"), "play") if self._frozen else (texts("pause"), "pause")
        controls = h.header[
            not self.over and icon_button(label, Freeze(), symbol, "light"),
            icon_button(texts("demonstration.again"), Demonstrate(), "again", "light"),
            icon_button(texts("close"), Cancel(), "close", "primary" if self.over else "light", "Escape"),
        ]
        return [
            h.main("#demonstration", class_={"over": self.over})[heading(title), controls, self._pointing()],
            h.div("#demonstrated", inert=True)[self.stage.draw()],
        ]

    def _pointing(self) -> h.Node:
        """pointing.js puts each part in its place."""
        beat = self.beat
        rings = [h.div(".ring", data_on=on)[tag and h.b[tag]] for on, tag in beat.rings.items()]
        arrows = [
            h.g(data_source=source, data_target=target)[h.path, h.path]
            for source, target in beat.arrows.items()
        ]
        aimed: dict[str, h.Attribute] = {"data-hand": beat.hand, "data-taps": beat.taps, "data-live": True}
        return h.div(aria_hidden="true")[
            beat.thought and h.div(f"#thought-{self._thought_since}.thought", data_live=True)[beat.thought],
            h.div(f"#beat-{self._number}.beat", aimed)[rings, h.svg[arrows]],
            h.div("#pointing-hand", data_live=True)[icon("hand")],
        ]
