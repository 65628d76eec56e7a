"""A pupil's own progress, from the matches on this device."""

from collections import Counter
from collections.abc import Iterator

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at, span_words, week_of
from getsmart_app.pages.progress.decks import PractiseTopic, deck_titles, practising
from getsmart_app.pages.progress.sheet import PrintSheet, sheet
from getsmart_app.pages.pupil.match.playing import start
from getsmart_app.pages.starting import starting_deal
from getsmart_app.storage.decks import NotCompiled, kept_name
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going
from getsmart_core.faults import BadInput
from getsmart_core.play.match import Match, accuracy
from getsmart_core.play.record import Player
from getsmart_core.progress.summary import summarise
from getsmart_core.progress.weeks import Progress, Topic, Work

# A year's matches take seconds to go through, so the page answers taps in between.
COUNTING_MS = 200
NO_NAME = "-"


class MyProgress(MenuPage):
    """The address's `name` says whose. Without one it asks, unless only one has played here."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        matches = shell.matches
        self._names = {_folded(name): name for name in matches.names()}
        if next(self._played_by(NO_NAME), None):
            self._names[NO_NAME] = ""
        asked = shell.address.keys.get("name", next(iter(self._names)) if len(self._names) == 1 else "")
        self._who = _folded(asked) if _folded(asked) in self._names else None
        self._waiting = [*self._played_by(self._who)] if self._who else []
        self._works: list[Work] = []
        self._days: list[str] = []
        self.tick()

    def _played_by(self, who: str) -> Iterator[tuple[str, int]]:
        """Each match and seat. Two in one match with the same name, or with none, cannot be told apart."""
        matches, name = self.shell.matches, "" if who == NO_NAME else who
        likely = (key for key, label in matches.labels.items() if name in map(_folded, label.names))
        for saved in matches.outlines(likely):
            people = [(seat, each) for seat, each in enumerate(saved.record.players) if not each.computer]
            if len(seats := [seat for seat, each in people if _folded(each.name) == name]) == 1 and (
                name or len(people) == 1
            ):
                yield saved.id, seats[0]

    def wake_in(self) -> int | None:
        return 0 if self._waiting else None

    def tick(self) -> None:
        until = self.shell.device.ticks() + COUNTING_MS
        while self._waiting and self.shell.device.ticks() < until:
            match_id, seat = self._waiting.pop()
            try:
                saved = self.shell.matches.load(match_id)
                work = self._work(saved, seat)
            except BadInput:
                continue
            if work.tries:
                self._works.append(work)
                self._days.append(day_at(saved.date))

    def _work(self, saved: SavedMatch, seat: int) -> Work:
        decks, text, week = self.shell.decks, saved.record.deck, week_of(day_at(saved.date))
        name = decks.built_in_name(text) or kept_name(text)
        try:
            deck = decks.compiled(text)
        except NotCompiled:
            # A lesson's deck from long ago is not worth a wait for SymPy, so its topics go untold.
            right, asked = accuracy(saved.answers, seat)
            return Work(week, [(name, "", 0, right, asked)] if asked else [], Counter())
        summary = summarise(deck, saved.answers if saved.ending else Match(saved.record, deck).answers, seat)
        tries = [(name, *under, right, asked) for under, (right, asked) in summary.levels.items()]
        return Work(week, tries, summary.slips)

    def act(self, action: Action) -> None:
        shell = self.shell
        match action:
            case PrintSheet():
                shell.device.print()
            case PractiseTopic() if self._who:
                deal, pupil = starting_deal(shell, action.keys(shell)), Player(self._names[self._who])
                # So that Back leads to this page again.
                shell.device.show_address(str(shell.address), replace=False)
                start(shell, deal, (pupil,))

    def _practise(self, topic: Topic) -> Action | None:
        return practising(self.shell, topic)

    def draw(self) -> h.Node:
        texts, several = self.texts, len(self._names) > 1
        if not self._who:
            names = [
                button(name or texts("mine.no-name"), going("progress", name=key), "light")
                for key, name in self._names.items()
            ]
            asking = h.section(".box.progress-sheet")[
                h.h2[texts("mine.who" if names else "mine.nobody")],
                h.div(".which-pupil")[names],
                h.p[texts("mine.how")],
            ]
            return self.layout(texts("mine.title"), asking)
        tools = h.div(".sheet-tools")[
            h.p(role="status")[
                texts("mine.counting", count=len(self._waiting)) if self._waiting else texts("mine.tap")
            ],
            button(texts("progress.print"), None if self._waiting else PrintSheet(), "light", "printer"),
        ]
        return self.layout(
            texts("mine.title"),
            tools,
            not self._waiting and self._sheet(self._names[self._who]),
            above="progress" if several else "",
            name="progress.sheets",
        )

    def _sheet(self, name: str) -> h.Element:
        texts, progress, days = self.texts, Progress(self._works), self._days
        facts = (
            [span_words(texts, min(days), max(days)), texts("mine.matches", count=len(days))] if days else []
        )
        titles = deck_titles(self.shell, progress)
        return sheet(
            self.shell, name or texts("mine.title"), " · ".join(facts), progress, titles, self._practise
        )


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
