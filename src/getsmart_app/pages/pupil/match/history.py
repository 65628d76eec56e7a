"""P5, P6: what this device knows of a pupil when their practice is dealt."""

from contextlib import suppress
from itertools import islice

from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.cards.card import Deck
from getsmart_core.faults import BadInput
from getsmart_core.play.match import Match
from getsmart_core.play.record import Start
from getsmart_core.progress.knowledge import MatchTries, known_from, most_missed, start_from
from getsmart_core.progress.summary import summarise

# Older matches say little of what a pupil can do now, and each one takes time to read.
MATCHES_READ = 8


def earlier_tries(matches: SavedMatches, deck: Deck, name: str) -> dict[str, MatchTries]:
    """By match. Where two at a table had the name, nobody knows which this pupil was."""
    if not name:
        return {}
    # The bell ends many a match. Such a one has to be replayed, so only the latest counts.
    left = islice(matches.with_deck_by(name, deck.text, finished=False), 1)
    found = {}
    for saved in (*left, *islice(matches.with_deck_by(name, deck.text, finished=True), MATCHES_READ)):
        players = enumerate(saved.record.players)
        seats = [seat for seat, player in players if player.name.casefold() == name.casefold()]
        if len(seats) == 1:
            with suppress(BadInput):
                answers = saved.answers if saved.ending else Match(saved.record, deck).answers
                found[saved.id] = MatchTries.of(saved.date, deck, answers, seats[0])
    return found


def start_for(matches: SavedMatches, deck: Deck, name: str) -> Start:
    return start_from(known_from(earlier_tries(matches, deck, name).values()))


def start_after(matches: SavedMatches, deck: Deck, saved: SavedMatch, seat: int) -> Start:
    """With the cards that this seat missed. That match counts whether or not the pupil gave a name."""
    summary = summarise(deck, saved.answers, seat)
    before = earlier_tries(matches, deck, saved.record.players[seat].name)
    known = known_from((before | {saved.id: MatchTries(saved.date, summary.levels)}).values())
    return start_from(known, most_missed(summary))
