"""`getsmart replay`: a saved match as a transcript."""

from pathlib import Path

from getsmart_cli.files import read_file
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.faults import refusal
from getsmart_core.play.match import Match
from getsmart_core.play.record import Record, read_data
from getsmart_text import Texts
from getsmart_text.wording import transcript


def replay(texts: Texts, path: Path) -> None:
    record = Record.from_data(read_data(read_file(path)))
    match = Match(record, compile_deck(record.deck))
    print("\n".join(transcript(texts, match)))
    if match.refused:
        raise refusal("illegal-move", number=len(match.record.moves) + 1, move=match.refused[0])
