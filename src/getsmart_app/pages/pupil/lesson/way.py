"""A group's way through a lesson: what is done, what is next, and handing in."""

from collections.abc import Sequence
from enum import StrEnum

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.pages.pupil.lesson.tables import Tables
from getsmart_app.storage.pupil_groups import PupilGroup
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.icons import icon
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts


class Stage(StrEnum):
    TO_DO = "to-do"
    BEGUN = "begun"
    DONE = "done"


def matches_in(tables: Tables, group: PupilGroup | None, at: int) -> list[SavedMatch]:
    return [each for each in tables.matches(group) if group.matches[each.id].activity == at] if group else []


def yet_to_play(tables: Tables, group: PupilGroup | None, at: int) -> list[int]:
    """The chairs of those who have had no seat in this activity."""
    if group is None:
        return []
    played = {chair for each in matches_in(tables, group, at) for chair in group.matches[each.id].chairs}
    return [chair for chair in tables.pupils(group) if chair not in played]


def stage_of(tables: Tables, group: PupilGroup | None, at: int) -> Stage:
    """A game with too few seats for the group is done once everyone has had a turn."""
    matches = matches_in(tables, group, at)
    if not matches or not group:
        return Stage.TO_DO
    in_turns = len(tables.pupils(group)) > GAMES[tables.lesson.activities[at].game].players[-1]
    waiting = in_turns and yet_to_play(tables, group, at)
    return Stage.BEGUN if waiting or not matches[-1].ending else Stage.DONE


def steps(texts: Texts, games: Sequence[str], stages: Sequence[Stage], at: int, hand_in: h.Node) -> h.Element:
    return h.ol(".lesson-steps", aria_label=texts("lesson.steps"))[
        [
            step(
                Choose("activity", str(place + 1)),
                icon("tick") if stage is Stage.DONE else str(place + 1),
                texts(f"game.{game}"),
                texts("lesson.stage.now")
                if place == at and stage is Stage.TO_DO
                else texts(f"lesson.stage.{stage}"),
                chosen=place == at,
                look=stage,
            )
            for place, (game, stage) in enumerate(zip(games, stages, strict=True))
        ],
        hand_in,
    ]


def step(
    action: Action | None, mark: h.Node, title: str, note: str, *, chosen: bool = False, look: str = ""
) -> h.Element:
    return h.li(data_stage=look or None)[
        h.button(data_do=action, disabled=action is None, aria_current=chosen and "step")[
            h.span(".mark", aria_hidden="true")[mark], h.span[h.b[title], " ", h.small[note]]
        ]
    ]
