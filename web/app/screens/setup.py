"""Before the deal: the rules, who plays, and the other settings folded away."""

from collections.abc import Collection

import htpy as h

from app.links import Deal
from app.parts.controls import button, fold, one_of, seating_choice
from app.parts.page import page
from app.parts.people import avatar
from app.screens.tables import picture, rules
from app.setting_up import SettingUp
from getsmart_core.record import LONGEST_NAME
from getsmart_text import Texts
from getsmart_text.wording import choice_words, settings_words


def draw(texts: Texts, choices: SettingUp, *, facing: bool, unfolded: Collection[str]) -> h.Element:
    deal, faults = choices.deal, choices.faults
    game = deal.game
    counts = {str(count): str(count) for count in game.players}
    chosen = settings_words(texts, deal.settings)
    return page(
        texts,
        "setup",
        texts(f"game.{game.id}"),
        h.div(".columns")[
            h.section(".box.about-game")[picture(texts, game.id), rules(texts, game.id)],
            h.section(".box.choices")[
                h.div(".scroll")[
                    row(
                        texts("setup.players"),
                        one_of(texts("setup.players"), "choose players", counts, str(deal.players)),
                    ),
                    name_fields(texts, choices),
                    row(texts("seating"), seating_choice(texts, facing)),
                    fold(
                        h.span[h.b[texts("setup.settings")], h.small[chosen]],
                        "settings",
                        "settings" in unfolded,
                    ),
                    "settings" in unfolded and settings(texts, deal),
                ],
                [h.p(".fault", role="alert")[texts.fault(fault)] for fault in faults],
                button(texts("setup.start"), None if faults else "start", "primary", "play", key="Enter"),
            ],
        ],
    )


def row(label: str, control: h.Node, note: str | None = None) -> h.Element:
    return h.div(".row")[h.b[label], control, note and h.small[note]]


def name_fields(texts: Texts, choices: SettingUp) -> h.Element:
    players = choices.players
    teams = choices.deal.game.teams(len(players))

    def field(seat: int) -> h.Element:
        return h.label[
            avatar(players, seat),
            h.input(
                f"#name-{seat}",
                data_input=f"name {seat}",
                value=choices.names[seat],
                placeholder=texts("player", number=seat + 1),
                aria_label=texts("setup.name", number=seat + 1),
                maxlength=LONGEST_NAME,
                autocomplete="off",
                autocapitalize="words",
                spellcheck="false",
            ),
        ]

    in_teams = len(teams) < len(players)
    return h.div(".names")[
        [
            h.div[in_teams and h.small[texts("setup.team", number=number)], [field(seat) for seat in seats]]
            for number, seats in enumerate(teams, 1)
        ],
        h.small(".note")[texts("setup.names-optional")],
    ]


def settings(texts: Texts, deal: Deal) -> h.Node:
    rows = []
    for setting in deal.game.settings:
        key, choice = setting.key, deal.settings[setting.key]
        options = {option: choice_words(texts, option) for option in setting.choices}
        label = texts(f"setting.{key}")
        rows.append(
            row(label, one_of(label, f"choose {key}", options, choice), texts.get(f"note.{key}.{choice}"))
        )
    return rows
