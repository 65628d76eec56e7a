"""The editor as a whole: the rows, the table beside them, and the bar that says how things stand."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Cancel, Choose, Dismiss, Export, Write
from getsmart_app.pages.deck_chooser import deck_chooser
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.decks import editor_rows, editor_table
from getsmart_app.pages.teacher.decks.drafts import LONGEST_TITLE
from getsmart_app.pages.teacher.decks.editing import Rows
from getsmart_app.pages.teacher.decks.editor import Check, Editor, Keep, Place, Redo, Undo, Where
from getsmart_app.widgets.controls import button, file_button, going, icon_button, text_field
from getsmart_app.widgets.icons import icon
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.dealing import for_the_time_being
from getsmart_core.decks.reading.files import LARGEST_FILE, doubts
from getsmart_text import Texts
from getsmart_text.wording import line_of_maths

_MOST_NAMED = 4
_EXAMPLES = {
    "number": "20 % av 50",
    "expressions": "2(x + 3)",
    "identity": "(x+5)^2 = x^2+10x+25",
    "equation": "3x + 1 = 7",
    "function": "y = 2x + 1",
}


class EditorPage(Editor):
    _to_copy = BUILT_IN[0]

    def act(self, action: Action) -> None:
        match action:
            case Choose("deck", name) if name in BUILT_IN:
                self._to_copy = name
            case _:
                super().act(action)

    def draw(self) -> h.Node:
        return self.layout(
            self.texts("teacher.to.editor"),
            h.div("#editor-sides")[
                h.section("#editor-rows.box")[
                    _top(self.texts, self.title),
                    h.div("#editor-list")[
                        editor_rows.listing(self),
                        not self.rows.filled and _ways_to_begin(self.shell, self._to_copy),
                    ],
                ],
                _table(self),
            ],
            h.div("#editor-bar")[_messages(self), _bar(self)],
            above="decks",
        )


def _top(texts: Texts, title: str) -> h.Element:
    label = texts("editor.name")
    return h.div(".top")[
        text_field("deck-title", Write(), title, LONGEST_TITLE, placeholder=label, aria_label=label),
        file_button(texts("editor.open-file"), "book", LARGEST_FILE),
    ]


def _ways_to_begin(shell: Shell, to_copy: str) -> h.Element:
    texts, title = shell.texts, shell.decks.title(shell.texts, to_copy)
    return h.div(".beginning")[
        h.p[texts("editor.how")],
        h.dl[
            [
                [h.dt[line_of_maths(texts, example)], h.dd[texts(f"editor.how.{kind}")]]
                for kind, example in _EXAMPLES.items()
            ]
        ],
        h.p[texts("editor.or-copy")],
        deck_chooser(shell, to_copy, own=False),
        button(texts("editor.copy", title=title), going("editor", deck=to_copy), "light", "pencil"),
    ]


def _table(editor: Editor) -> h.Element:
    """Groups that are out of date stay, dimmed, or the table would be laid anew at every keystroke."""
    texts, checking = editor.texts, editor.checking
    if checking.latest and editor.rows.filled:
        stale = checking.deck is None
        content: h.Node = editor_table.checked(texts, checking.latest, editor.name if editor.kept else "")
    else:
        stale, content = False, editor_table.loose(texts, [*for_the_time_being(editor.rows.review.entries)])
    return h.section("#editor-table", class_={"stale": stale}, tabindex=0, aria_label=texts("editor.cards"))[
        content
    ]


def _messages(editor: Editor) -> h.Node:
    texts = editor.texts
    return [
        editor.unstored and h.p(".fault", role="alert")[texts("fault.editor.not-stored")],
        bool(editor.faults)
        and h.div(".fault", role="alert")[
            h.div[[h.p[texts.fault(fault)] for fault in editor.faults]],
            icon_button(texts("close"), Dismiss(), "close", "light"),
        ],
        editor.opened
        and h.div(".fault", role="alert")[
            h.p[texts("editor.where", file=editor.file_name)],
            button(texts("editor.where.here"), Place(Where.HERE), "light"),
            button(texts("editor.where.apart"), Place(Where.APART), "light"),
            button(texts("cancel"), Place(Where.NOWHERE), "plain"),
        ],
    ]


def _bar(editor: Editor) -> h.Element:
    texts, name = editor.texts, editor.name
    ready = editor.checking.deck and not editor.twin
    onward: h.Node = button(texts("editor.keep"), Keep() if ready else None, "primary", "tick")
    if editor.kept:
        onward = [
            button(texts("decks.print"), going("printing", deck=name), "light"),
            button(texts("decks.hand-out"), going("hand-out", deck=name), "primary", "qr"),
        ]
    return h.div(".bar")[
        h.div(".standing", role="status")[_standing(editor)],
        h.div(".onward")[
            _second_thoughts(texts, editor.rows),
            bool(editor.rows.filled) and button(texts("decks.export"), Export(), "light", "download"),
            onward,
        ],
    ]


def _second_thoughts(texts: Texts, rows: Rows) -> h.Node:
    """Typing is not undone here, so each button says what it does."""
    pasted = any(row.filled for last in rows.undoable[-1:] for row in last.came.values())
    undo = texts("editor.undo-paste" if pasted else "editor.undo-removal")
    return [
        bool(rows.undoable) and button(undo, Undo(), "light"),
        [button(texts("editor.redo", count=last.taken), Redo(), "light") for last in rows.redoable[-1:]],
    ]


def _standing(editor: Editor) -> h.Node:
    texts, checking, review = editor.texts, editor.checking, editor.rows.review
    if checking.job == "open" or (checking.job and review.sound and not checking.deck):
        reading = checking.job == "open" and checking.stage == "working"
        stage = texts("editor.reading-file") if reading else texts(f"work.{checking.stage}")
        return [h.progress(aria_label=stage), h.p[stage], button(texts("cancel"), Cancel(), "plain")]
    if faulty := sorted(editor.faulty):
        return [h.p(".wrong")[texts("editor.faulty", count=len(faulty))], _ways_to(editor, faulty)]
    if review.miscount:
        return h.p[texts.fault(review.miscount)]
    if twin := editor.twin:
        return h.p[texts("editor.same-cards", title=twin)]
    if checking.deck:
        count = len(checking.deck.cards)
        words = texts("editor.kept", count=count) if editor.kept else texts("editor.ready", count=count)
        # A note may be far up the list, and one 5 kr is enough to bring the dice into a deck of numbers.
        noted = sorted(doubts(review.entries))
        look = bool(noted) and h.div(".noted")[h.b[texts("editor.noted")], _ways_to(editor, noted)]
        return [h.p(".right")[icon("done"), words], look]
    return [h.p[texts("editor.unchecked")], button(texts("editor.check"), Check(), "light")]


def _ways_to(editor: Editor, numbers: list[int]) -> h.Node:
    """A label takes the caret, and the page, to its field."""
    texts, keys = editor.texts, [*editor.rows.by_key]
    return [
        h.label(".button.plain", for_=f"card-{keys[number - 1]}")[texts("editor.row", number=number)]
        for number in numbers[:_MOST_NAMED]
    ]
