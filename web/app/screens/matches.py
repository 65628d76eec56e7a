"""The matches on this device, since the next class may have started others in between, and forgetting."""

import htpy as h

from app.pages import Page
from app.parts.controls import button, going
from app.parts.page import page
from app.parts.people import score_list
from app.saved import Saved


class Matches(Page):
    def act(self, verb: str, first: str, rest: str) -> None:
        shell = self.shell
        match verb:
            case "forget":
                shell.saves.forget(first)
            case "forget-name":
                shell.saves.forget_name(f"{first} {rest}".strip())
            case "forget-everything":
                for key in shell.device.stored_keys():
                    shell.device.write(key, None)
                shell.unfolded.clear()

    def draw(self) -> h.Node:
        texts, saves = self.shell.texts, self.shell.saves
        rows = [self._match(index, saved) for index, saved in enumerate(saves.newest_first())]
        players = [
            button(texts("forget.player", who=name), f"forget-name {name}", "light") for name in saves.names()
        ]
        if "everything" in self.shell.unfolded:
            everything: h.Node = [
                h.p(".fault")[texts("forget.explained")],
                self._asked("forget-everything", "everything"),
            ]
        else:
            everything = button(texts("forget.everything"), "fold everything", "light")
        return page(
            texts,
            "matches",
            texts("matches.title"),
            h.section(".forgetting")[players, everything],
            (count := saves.set_aside()) > 0 and h.p(".fault")[texts("matches.set-aside", count=count)],
            h.ul[rows] if rows else h.p[texts("matches.none")],
        )

    def _match(self, index: int, saved: Saved) -> h.Element:
        texts, record = self.shell.texts, saved.record
        label, look = (texts("to-result"), "light") if saved.ending else (texts("resume"), "primary")
        actions = [
            button(label, going("match", id=saved.id), look),
            button(texts("matches.forget"), f"fold {saved.id}", "light"),
        ]
        date = self.shell.device.date_words(saved.date, texts.language)
        return h.li(f"#match-{index}.box")[
            h.div[h.h2[texts(f"game.{record.game}")], h.p[date]],
            score_list(texts, record.game, record.players, saved.standings, final=bool(saved.ending)),
            h.div(".pair")[
                self._asked(f"forget {saved.id}", saved.id) if saved.id in self.shell.unfolded else actions
            ],
        ]

    def _asked(self, action: str, fold: str) -> h.Node:
        texts = self.shell.texts
        return [
            button(texts("matches.forget-for-good"), action, "danger"),
            button(texts("matches.keep"), f"fold {fold}", "light"),
        ]


PAGE = Matches
