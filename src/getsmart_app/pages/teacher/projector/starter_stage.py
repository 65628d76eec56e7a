"""A starter under way. Its address says which card and step, so that a reload finds the same screen."""

from itertools import islice

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.links import Address, whole_number
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.teacher.projector.problems import asked_of, problem_screen
from getsmart_app.pages.teacher.projector.stage import stage
from getsmart_app.pages.teacher.projector.starter_choices import NO_TIMER, Chosen
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.projector.starter import Problem
from getsmart_core.faults import refusal
from getsmart_text import Texts
from getsmart_text.wording import clock_time

# A presenter's clicker sends one of these pairs, whichever its maker chose.
ONWARD_KEYS = ("PageDown", "ArrowRight", "ArrowDown", " ", "Enter")
BACK_KEYS = ("PageUp", "ArrowLeft", "ArrowUp", "Backspace")


class StepOn(Action):
    pass


class StepBack(Action):
    pass


class SkipCard(Action):
    pass


class ThinkAgain(Action):
    pass


class StarterStage(Page):
    def __init__(self, shell: Shell, chosen: Chosen) -> None:
        super().__init__(shell)
        self._chosen, self._coming = chosen, chosen.starter.problems(chosen.form)
        self._problems: list[Problem] = []
        number, step = (whole_number(key, shell.address.keys.get(key, "0")) for key in ("card", "step"))
        wanted = min(max(number - 1, 0), len(chosen.starter.deck.cards))
        self._has(wanted)
        if not self._problems:
            raise refusal("starter.not-carried")
        self._at = min(wanted, len(self._problems) - 1)
        self._step = min(step, self._problem.last_step)
        self._since, self._over = shell.device.ticks(), False

    def _has(self, at: int) -> bool:
        self._problems += islice(self._coming, max(at + 1 - len(self._problems), 0))
        return at < len(self._problems)

    @property
    def _problem(self) -> Problem:
        return self._problems[self._at]

    @property
    def texts(self) -> Texts:
        return self.shell.texts.about(self._chosen.starter.deck.kind)

    def act(self, action: Action) -> None:
        match action:
            case StepOn() if self._step < self._problem.last_step:
                self._turn_to(self._at, self._step + 1)
            case StepOn() | SkipCard():
                if self._has(self._at + 1):
                    self._turn_to(self._at + 1, 0)
                else:
                    self._over = True
            case StepBack() if self._step:
                self._turn_to(self._at, self._step - 1)
            case StepBack() if self._at:
                self._turn_to(self._at - 1, self._problems[self._at - 1].last_step)
            case ThinkAgain():
                self._since = self.shell.device.ticks()

    def _turn_to(self, at: int, step: int) -> None:
        self._at, self._step, self._since, self._over = at, step, self.shell.device.ticks(), False
        keys = {**self.shell.address.keys, "card": str(at + 1), "step": str(step)}
        self.shell.readdress(Address("starter", keys))

    @property
    def _thinking_ms(self) -> int:
        think = self._chosen.keys["think"]
        return 0 if think == NO_TIMER or self._step else 1000 * int(think)

    @property
    def _left_ms(self) -> int:
        return max(self._thinking_ms - (self.shell.device.ticks() - self._since), 0)

    def wake_in(self) -> int | None:
        return (left - 1) % 1000 + 1 if (left := self._left_ms) else None

    def draw(self) -> h.Node:
        texts, problem, step = self.texts, self._problem, self._step
        onward = (
            "starter.next-card" if step == problem.last_step else "starter.step" if step else "starter.reveal"
        )
        # Steps may be taken briskly, but one press too many must not give away a problem that is just up.
        brisk = "step-on" if step else None
        keys = [
            [
                h.i(hidden=True, data_key=key, data_do=StepOn(), data_aim=brisk, data_wary=not step)
                for key in ONWARD_KEYS
            ],
            [h.i(hidden=True, data_key=key, data_do=StepBack(), data_aim="step-back") for key in BACK_KEYS],
        ]
        return stage(
            texts,
            "starter-stage",
            asked_of(texts, problem),
            self._chosen.link(),
            self._timer(),
            h.div(f"#problem-{self._at}.problem.{problem.form}", data_do=StepOn(), data_step=step)[
                problem_screen(texts, problem, step)
            ],
            h.footer[
                h.p(role="status")[
                    texts("starter.over" if self._over else "starter.number", number=self._at + 1)
                ],
                button(texts("starter.back"), StepBack() if step or self._at else None, aim="step-back"),
                button(texts("starter.skip"), SkipCard()),
                button(texts(onward), StepOn(), "primary", "next", aim=brisk),
                keys,
            ],
        )

    def _timer(self) -> h.Node:
        """It never reveals anything. That is the teacher's to do."""
        if not self._thinking_ms:
            return None
        seconds = -(-self._left_ms // 1000)
        share = f"--left:{1000 * seconds / self._thinking_ms:.3f}"
        return h.button(class_={"thinking": True, "up": not seconds}, style=share, data_do=ThinkAgain())[
            icon("clock"),
            h.span(role="timer")[clock_time(seconds) if seconds else self.texts("starter.time-up")],
            h.span(".unseen")[self.texts("starter.think-again")],
        ]
