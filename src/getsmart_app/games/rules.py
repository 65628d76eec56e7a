"""A game's rules as they are with the chosen settings.

They are the lines of the texts `rules.GAME` and `example.GAME`. A line that begins
`[check=contest players=2,3,4]` is told only where each of those has one of the listed choices. A line may
name a setting's choice, as in `{hourglass}`. A rule of ours is the text `ours.KEY.CHOICE`, and is marked.
"""

import re
from collections.abc import Iterator, Mapping

import htpy as h

from getsmart_core.play.registry import GAMES
from getsmart_text import Texts
from getsmart_text.wording import choice_words

LINE = re.compile(r"(?:\[(.*?)\] )?(.+)")


def rule_lines(
    texts: Texts, game: str, settings: Mapping[str, str], players: int, of: str = "rules"
) -> Iterator[str]:
    chosen = {setting.key: setting.default for setting in GAMES[game].settings} | {**settings}
    words = {key: choice_words(texts, key, choice) for key, choice in chosen.items()}
    # A setting that makes no difference here meets no condition but `unused`.
    holds = chosen | dict.fromkeys(GAMES[game].unused(chosen, players), "unused") | {"players": str(players)}
    for conditions, rule in LINE.findall(texts(f"{of}.{game}", **words)):
        wanted = (condition.split("=") for condition in conditions.split())
        if all(holds[key] in choices.split(",") for key, choices in wanted):
            yield rule


def rules(texts: Texts, game: str, settings: Mapping[str, str], players: int) -> h.Element:
    lines = rule_lines(texts, game, settings, players)
    ours = [
        h.li(".ours")[h.span[h.b[texts("ours")], " ", rule]]
        for rule in house_rules(texts, game, settings, players)
    ]
    return h.div(".rules")[
        h.ol[[h.li[rule] for rule in lines], ours], example(texts, game, settings, players)
    ]


def house_rules(texts: Texts, game: str, settings: Mapping[str, str], players: int) -> Iterator[str]:
    chosen = {setting.key: setting.default for setting in GAMES[game].settings} | {**settings}
    unused = GAMES[game].unused(chosen, players)
    return filter(
        None, (texts.get(f"ours.{key}.{choice}") for key, choice in chosen.items() if key not in unused)
    )


def example(texts: Texts, game: str, settings: Mapping[str, str], players: int) -> h.Element:
    """No line ends in the middle of an expression, or between a card's suit and its face."""
    told = " ".join(rule_lines(texts, game, settings, players, "example"))
    words = re.sub(" (?=[+−·=] )|(?<=[+−·=♠♥♦♣]) ", "\N{NO-BREAK SPACE}", told)
    return h.p(".example")[words]
