"""`getsmart simulate` and `getsmart replay`: matches between computer players, and saved ones."""

import argparse
import json
from pathlib import Path

from getsmart_cli.decks import load_deck, read_file
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.faults import refusal
from getsmart_core.play.match import Match, set_table
from getsmart_core.play.record import Record, Skill, read_data
from getsmart_core.play.registry import find_game
from getsmart_core.play.simulating import simulate
from getsmart_text import Texts
from getsmart_text.wording import clock_time, settings_words, transcript

MOST_GAMES = 100_000


def read_skills(text: str) -> list[Skill]:
    words = text.lower().replace(",", " ").split() or [text]
    for word in words:
        if word not in tuple(Skill):
            raise refusal("unknown-choice", key="--skill", choice=word, choices=", ".join(Skill))
    return [Skill(word) for word in words]


def print_simulation(texts: Texts, given: argparse.Namespace) -> None:
    game, skills = find_game(given.game.lower()), read_skills(given.skill)
    if not game.computers:
        raise refusal("no-computers")
    if not 1 <= given.games <= MOST_GAMES:
        raise refusal("game-count", most=MOST_GAMES)
    players = given.players
    if players is None:
        players = len(skills) if len(skills) > 1 else game.usual_players
    if len(skills) not in (1, players):
        raise refusal("skill-count", skills=len(skills), players=players)
    pairs = (setting.lower().partition("=") for setting in given.set)
    deck = load_deck(given.deck or game.usual_deck)
    table = set_table(
        game, deck, {key.strip(): choice.strip() for key, _, choice in pairs}, players, given.seed
    )
    skills *= players // len(skills)
    tally = simulate(game.id, deck, skills, table.settings, given.games, given.seed)
    if given.json:
        print(json.dumps(tally._asdict()))
        return
    print(f"{texts(f'game.{game.id}')} · {settings_words(texts, game.told_settings(table))}")
    print(texts("simulate.played", games=tally.games, finished=tally.finished, draws=tally.draws))
    print(texts("simulate.time", time=clock_time(tally.seconds)))
    for number, (skill, wins) in enumerate(zip(skills, tally.wins, strict=True), 1):
        who, percent = texts("computer", number=number), round(100 * wins / tally.games)
        print(texts("simulate.wins", who=who, skill=texts(f"skill.{skill}"), wins=wins, percent=percent))


def replay(texts: Texts, path: Path) -> None:
    record = Record.from_data(read_data(read_file(path)))
    match = Match(record, compile_deck(record.deck))
    print("\n".join(transcript(texts, match)))
    if match.refused:
        raise refusal("illegal-move", number=len(match.record.moves) + 1, move=match.refused[0])
