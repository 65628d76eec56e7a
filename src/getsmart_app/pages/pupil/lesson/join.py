"""Joining a lesson by a typed code, a pasted link, a scan or a file."""

from base64 import b64decode

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import File, Scanned, UseCamera
from getsmart_app.links import LONGEST_ADDRESS
from getsmart_app.pages.page import Page, Shell
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import page
from getsmart_app.widgets.qr import Camera
from getsmart_core.classroom.lessons import Lesson
from getsmart_core.faults import BadInput, Fault

LARGEST_FILE = 5 * LONGEST_ADDRESS
NO_LESSON_FILE = Fault("lesson.not-its-file")


class Code(Action):
    text: str = ""


class JoinLesson(Action, verb="join"):
    pass


class Join(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._typed = ""
        self._camera = Camera()
        self._fault: Fault | None = None

    def act(self, action: Action) -> None:
        self._fault = None
        match action:
            case Code(text):
                self._typed = text
            case JoinLesson():
                self._join(self._typed)
            case Scanned(text):
                self._join(text, otherwise=Fault("lesson.not-its-qr"))
            case File() if action.too_large:
                self._fault = NO_LESSON_FILE
            case File(base64):
                # A link is ASCII, so this reads it whether the file was saved as UTF-8 or as UTF-16.
                self._join(b64decode(base64).replace(b"\0", b"").decode("latin-1"), otherwise=NO_LESSON_FILE)
            case UseCamera(state):
                self._camera.hear(state)

    def _join(self, text: str, otherwise: Fault | None = None) -> None:
        try:
            self.shell.go(Lesson.found_in(text).address())
        except BadInput as bad:
            self._fault = otherwise if otherwise and "#lesson?" not in text else bad.faults[0]

    def draw(self) -> h.Node:
        texts = self.shell.texts
        return page(
            texts,
            "join",
            texts("home.join"),
            h.div(".halves")[
                h.section(".box")[
                    h.h2[h.label(for_="code")[texts("join.type")]],
                    h.input(
                        "#code",
                        class_={"long": len(self._typed) > 16},
                        data_input=Code(),
                        value=self._typed,
                        placeholder="···· ···· ····",
                        autocomplete="off",
                        autocorrect="off",
                        autocapitalize="characters",
                        spellcheck="false",
                        enterkeyhint="go",
                    ),
                    button(texts("join.go"), JoinLesson(), "primary", "next", key="Enter"),
                    self._fault is not None and h.p(".fault", role="alert")[texts.fault(self._fault)],
                    h.label(".button.light.from-file")[
                        icon("download"),
                        texts("join.file"),
                        h.input(type="file", data_file=File.verb, data_limit=LARGEST_FILE),
                    ],
                ],
                h.section(".box")[h.h2[texts("join.scan")], self._camera.draw(texts, texts("camera.on"))],
            ],
        )
