"""Joining a lesson by a typed code, a pasted link, a scan or a file."""

from base64 import b64decode
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import File, Scanned, UseCamera, Write
from getsmart_app.links import LONGEST_ADDRESS
from getsmart_app.pages.lessons import deck_had
from getsmart_app.pages.menu import MenuPage
from getsmart_app.widgets.controls import button, file_button
from getsmart_app.widgets.qr import camera
from getsmart_core.classroom.lessons import LONGEST_CODE, Lesson
from getsmart_core.faults import BadInput, Fault

LARGEST_FILE = 5 * LONGEST_ADDRESS
NO_LESSON_FILE = Fault("lesson.not-its-file")


class JoinLesson(Action, verb="join"):
    pass


class Join(MenuPage):
    _typed, _camera = "", "off"

    def act(self, action: Action) -> None:
        self.faults = ()
        match action:
            case Write(text):
                self._typed = text
            case JoinLesson():
                self._join(self._typed)
            case Scanned(text):
                self._join(text, otherwise=Fault("lesson.not-its-qr"))
            case File() if action.too_large:
                self.faults = [NO_LESSON_FILE]
            case File(base64):
                # A link is ASCII, so this reads it whether the file was saved as UTF-8 or as UTF-16.
                self._join(b64decode(base64).replace(b"\0", b"").decode("latin-1"), otherwise=NO_LESSON_FILE)
            case UseCamera(state):
                self._camera = state

    def _join(self, text: str, otherwise: Fault | None = None) -> None:
        try:
            self.shell.go(Lesson.found_in(text, partial(deck_had, self.shell)).link())
        except BadInput as bad:
            self.faults = [otherwise] if otherwise and "#lesson?" not in text else bad.faults[:1]

    def draw(self) -> h.Node:
        texts = self.texts
        return self.layout(
            texts("home.join"),
            h.div(".halves")[
                h.section(".box")[
                    h.h2[h.label(for_="code")[texts("join.type")]],
                    h.input(
                        "#code",
                        class_={"longer": len(self._typed) > 16, "long": len(self._typed) > LONGEST_CODE},
                        data_input=Write(),
                        value=self._typed,
                        placeholder="···· ···· ····",
                        autocomplete="off",
                        autocorrect="off",
                        autocapitalize="characters",
                        spellcheck="false",
                        enterkeyhint="go",
                    ),
                    button(texts("join.go"), JoinLesson(), "primary", "next", key="Enter"),
                    self.alerts(self.faults),
                    file_button(texts("join.file"), "download", LARGEST_FILE),
                ],
                h.section(".box")[h.h2[texts("join.scan")], camera(texts, self._camera)],
            ],
        )
