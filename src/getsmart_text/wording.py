"""Players, cards, numbers and events in words: what the page and the command say alike."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from getsmart_core.algebra.exact.lines import amount
from getsmart_core.algebra.notation.printing import grouped, one_line
from getsmart_core.algebra.notation.tree import OF
from getsmart_core.cards.card import Card, Joker
from getsmart_core.play.game import Standing
from getsmart_core.play.match import Match, accuracy
from getsmart_core.play.moves import Detail, Event
from getsmart_core.play.record import Player, Record, told_apart
from getsmart_core.play.registry import GAMES
from getsmart_text import Texts


def name(texts: Texts, players: Sequence[Player], seat: int) -> str:
    player = players[seat]
    return told_apart(players, seat) or texts("computer" if player.computer else "player", number=seat + 1)


def listed(texts: Texts, words: Iterable[str]) -> str:
    *rest, last = [*words] or [""]
    return texts("and", first=", ".join(rest), last=last) if rest else last


def names(texts: Texts, players: Sequence[Player], seats: Iterable[int]) -> str:
    return listed(texts, (name(texts, players, seat) for seat in seats))


def clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def signed(number: int | Fraction) -> str:
    return str(number).replace("-", "−")


def choice_words(texts: Texts, key: str, choice: str) -> str:
    if key == "topic":
        return texts.get(f"choice.{key}.{choice}") or topic_words(texts, choice)
    return texts.get(f"choice.{key}.{choice}") or (choice if choice.isdigit() else texts(f"choice.{choice}"))


def settings_words(texts: Texts, settings: Mapping[str, str]) -> str:
    return " · ".join(
        f"{texts(f'setting.{key}')}: {choice_words(texts, key, choice)}" for key, choice in settings.items()
    )


def score_words(texts: Texts, counted: str, score: int) -> str:
    """`counted` is what the game says that it counts."""
    return texts(f"score.{counted}", count=score).replace("-", "−")


def what_counts(record: Record, *, final: bool) -> str:
    game, players = GAMES[record.game], len(record.players)
    return game.counts_at_end(record.settings, players) if final else game.counts(players)


def topic_words(texts: Texts, topic: str) -> str:
    """One of ours, or as a teacher's deck file has it."""
    return texts.get(f"topic.{topic}") or topic


def figure(texts: Texts, number: Fraction) -> str:
    """On one line, and as a decimal where it is one."""
    return one_line(amount(number, decimals=True), texts.decimal_sign)


def line_of_maths(texts: Texts, notation: str) -> str:
    """One line of notation as a reader is shown it."""
    return _in_the_language(texts, grouped(notation)).replace(",", texts.decimal_sign)


def _in_the_language(texts: Texts, notation: str) -> str:
    return notation.replace(f" {OF} ", f" {texts.of} ")


def card_words(texts: Texts, card: Card | Joker) -> str:
    """With its digits ungrouped, so that a saved match keeps its transcript."""
    if isinstance(card, Joker):
        return texts("joker")
    return f"{card.rank}{card.suit.symbol} {_in_the_language(texts, card.written)}"


def event_words(texts: Texts, players: Sequence[Player], event: Event) -> str:
    details: dict[str, Detail] = {
        key: detail if isinstance(detail, str) or key == "count" else signed(detail)
        for key, detail in event.details.items()
    }
    cards = listed(texts, (card_words(texts, card) for card in event.cards))
    return texts(f"event.{event.kind}", who=names(texts, players, event.seats), cards=cards, **details)


def verdict(texts: Texts, players: Sequence[Player], standings: Sequence[Standing]) -> str:
    """Who won."""
    winners = [standing for standing in standings if standing.place == 1]
    if len(standings) == 1:
        return texts("result.done")
    if len(winners) == len(standings):
        return texts("result.shared")
    seats = [seat for standing in winners for seat in standing.seats]
    return texts("result.won", who=names(texts, players, seats), count=len(seats))


def transcript(texts: Texts, match: Match) -> Iterator[str]:
    """A match as lines to read: its settings, every event, and how it stands or ended."""
    players, table = match.players, match.table
    texts = texts.about(table.deck.kind)
    everyone = names(texts, players, range(table.players))
    yield texts("transcript.title", game=texts(f"game.{match.game.id}"), who=everyone, seed=table.seed)
    yield settings_words(texts, match.game.told_settings(table))
    yield ""
    for event in match.events:
        yield f"{clock_time(event.at // 1000):>6}  {event_words(texts, players, event)}"
    yield ""
    if match.over:
        yield texts(f"ending.{match.state.ending}")
        yield verdict(texts, players, match.standings)
    else:
        yield texts("transcript.unfinished")
    for seats, score, _ in match.standings:
        words = score_words(texts, what_counts(match.record, final=match.over), score)
        yield f"{names(texts, players, seats)}: {words}"
    for seat in range(table.players):
        right, asked = accuracy(match.answers, seat)
        if asked:
            yield texts("transcript.accuracy", who=name(texts, players, seat), right=right, asked=asked)
