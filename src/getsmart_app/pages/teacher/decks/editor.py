"""The deck editor: what each action does to the draft."""

from enum import StrEnum
from itertools import count
from typing import Any

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Cancel, Dismiss, Export, File, Remove, Work, Write
from getsmart_app.links import Address, link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.decks import drafts
from getsmart_app.pages.teacher.decks.checking import Checking
from getsmart_app.pages.teacher.decks.drafts import LONGEST_TITLE
from getsmart_app.pages.teacher.decks.editing import Rows
from getsmart_app.storage.decks import DECKS, OwnDeck, kept_name
from getsmart_app.storage.drafts import DRAFTS, Draft
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.drafts import DraftRow, by_row, deck_text, rows_of, split
from getsmart_core.decks.reading.files import LARGEST_MEGABYTES
from getsmart_core.decks.stored import to_json
from getsmart_core.faults import BadInput, Fault, refusal


class Cell(Action):
    column: str
    key: str
    """Its row's."""
    text: str = ""


class Reading(Action):
    """One of the things that a doubtful row may mean."""

    key: str
    text: str


class Undo(Action):
    pass


class Redo(Action):
    pass


class Where(StrEnum):
    HERE = "here"
    APART = "apart"
    NOWHERE = "nowhere"


class Place(Action):
    """The cards of the file that has been opened."""

    where: Where


class Check(Action):
    pass


class Keep(Action):
    pass


class Editor(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.opened: tuple[Draft, list[Fault]] | None = None
        """A file's cards and notes, until the teacher has said where they go."""
        self.file_name = ""
        self.typing = ""
        """The key of the row that was last typed in."""
        self._before_typing = DraftRow()
        self.splits = 0
        self._settled: dict[str, str] = {}
        """From the text of some rows to that of the deck that they came from, which keeps its corners."""
        asked = self._present_name(shell.address.keys.get("deck", ""))
        if draft := shell.store.readable(DRAFTS, asked):
            self._begin(asked, draft)
        elif asked in shell.decks.own():
            self._begin(asked, drafts.from_saved(shell, asked))
        elif asked in BUILT_IN:
            self._begin(drafts.fresh_name(shell.device), drafts.copy_of(shell, asked))
        elif asked:
            # Such a deck is only lent, until a reload.
            self._begin(drafts.fresh_name(shell.device), self._settle(asked))
            self._store()
        else:
            self._begin(drafts.fresh_name(shell.device), Draft())

    def _begin(self, name: str, draft: Draft) -> None:
        self.name, self.title, self.rows = name, draft.title, Rows(draft.rows)
        self._look_at_saved()
        self.checking = Checking(self.shell)
        self._check()

    def _present_name(self, name: str) -> str:
        return name if self.shell.store.readable(DRAFTS, name) else self.shell.decks.present_name(name)

    def _entries(self) -> list[str | None]:
        return [self.shell.store.text(form, self.name) for form in (DRAFTS, DECKS)]

    def _look_at_saved(self) -> None:
        self._as_saved = self._settle(self.name) if self.name in self.shell.decks.own() else None
        self._seen = self._entries()

    def _settle(self, name: str) -> Draft:
        draft = drafts.from_saved(self.shell, name)
        self._settled = {deck_text(draft.rows): self.shell.decks.text_of(name)}
        return draft

    def look_again(self) -> None:
        """Takes up what another tab has written or saved. What it has discarded stays here."""
        if self._entries() == self._seen:
            return
        self.name = self._present_name(self.name)
        self._look_at_saved()
        if theirs := self.shell.store.readable(DRAFTS, self.name) or self._as_saved:
            self.title = theirs.title
            self.rows.follow(theirs.rows)
        self._check()

    def _check(self) -> None:
        settled = self._settled.get(deck_text(self.rows.listed))
        self.checking.want(settled or self.rows.text, new=not settled)

    @property
    def kept(self) -> bool:
        """Whether the deck is saved just as it stands here."""
        return self._as_saved == (self.title, self.rows.filled)

    @property
    def twin(self) -> str | None:
        """The title of another saved deck with just these cards, beside which this one cannot be saved."""
        deck = self.checking.deck
        if deck is None or (name := kept_name(deck.text)) == self.name or name not in self.shell.decks.own():
            return None
        return self.shell.decks.title(self.texts, name)

    @property
    def unstored(self) -> bool:
        return self.shell.store.is_unsaved(DRAFTS, self.name)

    @property
    def warns_itself(self) -> bool:
        return self.shell.store.unsaved_work == [DRAFTS.prefix + self.name]

    @property
    def faulty(self) -> dict[int, Fault]:
        return self.rows.review.faulty or by_row(self.rows.listed, self.checking.faults)

    def close(self) -> None:
        self.checking.halt()

    def act(self, action: Action) -> None:
        with self.noting_faults():
            # A tab that has slept may have missed the news.
            self.look_again()
            match action:
                case Work():
                    self._hear(action)
                case Write() | Cell() | Reading() | Remove() | Undo() | Redo():
                    self._edit(action)
                case _:
                    self._command(action)

    def _edit(self, action: Action) -> None:
        typed_in, self.typing = self.typing, ""
        match action:
            case Write(text):
                self.title = text[:LONGEST_TITLE]
            case Undo():
                self.rows.undo()
            case Redo():
                self.rows.redo()
            case Cell("expression", key, text):
                self.typing = key
                if key != typed_in:
                    self._before_typing = self.rows.by_key.get(key, DraftRow())
                self._write(key, text)
            case Reading(key, text) if key in self.rows.by_key:
                self._write(key, text)
            case Remove(key) if key in self.rows.by_key:
                self.rows.replace(key, [], undoable=True)
            case Cell("show", key, show) if key in self.rows.by_key:
                self.rows.replace(key, [self.rows.by_key[key].showing(show)])
            case Cell(column, key, text) if key in self.rows.by_key:
                change: dict[str, Any] = {column: text}
                self.rows.replace(key, [self.rows.by_key[key]._replace(**change)])
        self._changed()

    def _write(self, key: str, text: str) -> None:
        if key not in self.rows.by_key:
            # Another tab has changed this row too, and both are kept.
            self.rows.add([each for each in split(DraftRow(), text)[0] if each.filled])
            return
        self.splits += not text.isprintable()
        before = self.rows.by_key[key]
        rows, notes = split(before, text)
        self.faults = notes or self.faults
        self.rows.replace(key, rows, undoable=len(rows) > 2 or bool(notes))
        if before.filled and not text.strip():
            # A row may be rubbed out a letter at a time, and its last letter is no use.
            self.rows.note_cleared(key, max(before, self._before_typing, key=lambda row: len(row.expression)))
        if rows[1:] or not text.strip():
            self._before_typing = rows[-1]

    def _command(self, action: Action) -> None:
        match action:
            case File() if action.too_large:
                raise refusal("deck.too-large", limit=LARGEST_MEGABYTES)
            case File(base64, name):
                self.file_name, self.faults, self.opened = name, [], None
                self.checking.start("open", file=base64)
            case Place(where):
                self._place(where)
            case Cancel():
                self.checking.halt()
            case Check():
                self.faults = []
                self.checking.resume()
            case Keep():
                self._keep()
            case Export():
                drafts.export(self.shell, Draft(self.title, self.rows.listed))
            case Dismiss():
                self.faults = []

    def _changed(self) -> None:
        self._store()
        self._check()

    def _store(self) -> None:
        worth_keeping = not self.kept and bool(self.rows.filled or self.title)
        draft = Draft(self.title, self.rows.listed) if worth_keeping else None
        drafts.keep(self.shell.store, self.name, draft)
        self._seen = self._entries()
        findable = self._as_saved or (worth_keeping and not self.unstored)
        address = Address("editor", {"deck": self.name} if findable else {})
        if address != self.shell.address and not self.unstored:
            self.shell.readdress(address)

    def _hear(self, report: Work) -> None:
        if (answer := self.checking.hear(report)) is None:
            return
        rows, notes = rows_of(answer["text"])
        notes = [*map(Fault.from_data, answer["notes"]), *notes]
        if not rows:
            raise BadInput(Fault("editor.empty-file"), *notes)
        title = self.file_name.rpartition(".")[0] or self.file_name
        self.opened = Draft(title[:LONGEST_TITLE], tuple(rows)), notes
        if not self.rows.filled:
            self._place(Where.HERE)

    def _place(self, where: Where) -> None:
        if self.opened is None:
            return
        if where is Where.APART and self.unstored:
            raise refusal("editor.not-stored")
        (draft, notes), self.opened = self.opened, None
        if where is Where.HERE:
            self.title = self.title or draft.title
            self.rows.add(draft.rows)
        elif where is Where.APART:
            self.checking.halt()
            self._begin(drafts.fresh_name(self.shell.device), draft)
        else:
            return
        self.faults = notes
        self._changed()

    def _free_title(self) -> str:
        usual = self.texts("deck.own")
        taken = {deck.title for name, deck in self.shell.decks.own().items() if name != self.name}
        titles = (f"{usual} {number}" if number > 1 else usual for number in count(1))
        return next(title for title in titles if title not in taken)

    def _keep(self) -> None:
        saved_decks, deck = self.shell.decks, self.checking.deck
        if deck is None or self.twin:
            return
        name = kept_name(deck.text)
        title = " ".join(self.title.split()) or self._free_title()
        written = deck_text(self.rows.listed)
        unchanged = written == deck_text(rows_of(deck.text, stored=True)[0])
        own = OwnDeck(title, deck.text, "" if unchanged else written)
        if not saved_decks.keep(own, instead_of=self.name):
            raise refusal("editor.not-stored")
        drafts.keep(self.shell.store, self.name, None)
        # So that play starts without SymPy.
        saved_decks.add_compiled(to_json(deck))
        self.shell.go(link("editor", deck=name), replace=True)
