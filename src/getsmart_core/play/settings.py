"""What is chosen before the deal. The words here stand in links and records, so they never change."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, Self, TypeVar

from getsmart_core.cards.card import Card, Deck

T = TypeVar("T")

MINUTE = 60_000


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    choices: Mapping[str, T]
    default: str
    """What a link, a code or a record plays with if it does not name the setting. It never changes."""
    since: Mapping[str, int] = field(default_factory=dict)
    """For a choice that came after version 1 of the lesson code, the version that it came with."""
    topics_in: Callable[[Deck], Mapping[str, str]] | None = None
    """Where the choices beside the default are topics: those that a deck has, each with its topic."""
    menu: str = ""
    """What the set-up and the hand-out page start with, where that is not the default."""
    handed_out: str = ""
    """The same for the hand-out page alone."""
    gentle: str = ""
    """A7: the same for a device's first game."""
    leading: bool = False
    """Whether it chooses between the published rules and ours, and so is never folded away."""
    ours: bool = False
    """Whether it is a rule of ours. A leading one is chosen above the rules that it changes."""

    @property
    def added(self) -> bool:
        """Whether the whole setting came after the first release."""
        return {*self.since} == {*self.choices} - {self.default}

    def chosen(self, settings: Mapping[str, str]) -> T:
        return self.choices[settings[self.key]]

    def defaulting_to(self, default: str) -> Self:
        return replace(self, default=default)


def switch(key: str, default: str) -> Setting[bool]:
    return Setting(key, {"off": False, "on": True}, default)


def house_rule(key: str, *, menu: str = "", handed_out: str = "", leading: bool = False) -> Setting[bool]:
    """A rule of ours, which only those who name it play by."""
    return replace(
        switch(key, "off"), since={"on": 2}, menu=menu, handed_out=handed_out, leading=leading, ours=True
    )


class Check(StrEnum):
    PRACTICE = "practice"
    CONTEST = "contest"
    PAPER = "paper"


CHECK = Setting("check", {check.value: check for check in Check}, "practice")
PRACTICE_OR_CONTEST = Setting("check", {"practice": Check.PRACTICE, "contest": Check.CONTEST}, "practice")
LEVEL = Setting(
    "level",
    {"1": range(1, 2), "2": range(1, 3), "3": range(1, 4), "hard": range(2, 4)},
    "3",
    since={"hard": 2},
    gentle="1",
)
DICE = Setting(
    "dice", {"1to6": range(1, 7), "-5to5": range(-5, 6), "-9to10": range(-9, 11)}, "-9to10", gentle="-5to5"
)
JOKERS = switch("jokers", "off")
HOURGLASS: Setting[int | None] = Setting(
    "hourglass", {"off": None, **{str(minutes): minutes * MINUTE for minutes in (1, 2, 3)}}, "1"
)
TIME: Setting[int | None] = Setting(
    "time",
    {**{str(minutes): minutes * MINUTE for minutes in (2, 3, 5, 10, 15, 20, 30)}, "none": None},
    "none",
)
COMBINATIONS = switch("combinations", "off")


def pointless(kind: type[Card]) -> list[str]:
    """The keys of the settings that cards of this kind have no use for."""
    return [setting.key for setting, used in ((DICE, kind.dice), (COMBINATIONS, kind.combines)) if not used]


def worth_naming(settings: Iterable[Setting[Any]], chosen: Mapping[str, str]) -> dict[str, str]:
    """Less the added settings that are left alone, so that a link or a transcript reads as it always has."""
    silent = {(setting.key, setting.default) for setting in settings if setting.added}
    return {key: choice for key, choice in chosen.items() if (key, choice) not in silent}
