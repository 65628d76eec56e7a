"""Every key that the source can ask for. tracing.py finds most; `known` says what fills the other holes."""

import re
from itertools import product

from builder import ROOT
from getsmart_app.pages.deck_chooser import ANY_DECK, OWN_DECKS
from getsmart_app.pages.pupil.lesson.way import Stage as LessonStage
from getsmart_app.pages.pupil.match.autosave import Notice
from getsmart_app.pages.teacher import guide
from getsmart_app.pages.teacher.lessons.plan import FOR_ALL
from getsmart_app.pages.teacher.results.export import SHEETS
from getsmart_app.pages.teacher.results.hand_in_rows import COLUMNS
from getsmart_app.storage.backups import Outcome
from getsmart_app.storage.results import Taken
from getsmart_app.teaching.lines.sheet import UNREAD
from getsmart_app.teaching.lines.typesetting import WORDS
from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.curves import Curve
from getsmart_core.algebra.exact.curves.recognising import Why
from getsmart_core.algebra.exact.finishing import Wanted
from getsmart_core.algebra.tutoring.balancing.notes import Balancing
from getsmart_core.algebra.tutoring.nudging import ESTIMATE
from getsmart_core.algebra.tutoring.working import Done
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.cards.face import Shape
from getsmart_core.cards.kinds.curve.card import CURVE_TOPICS
from getsmart_core.cards.kinds.curve.slips import CURVE_SLIPS, VALUE_SLIPS
from getsmart_core.cards.kinds.equation.topics import ANY_FIRST_MOVE, FIRST_MOVES, SOLVING_TOPICS
from getsmart_core.cards.kinds.function.card import STORIES, FunctionCard
from getsmart_core.cards.kinds.function.slips import LINE_SLIPS
from getsmart_core.cards.kinds.function.stories import Telling
from getsmart_core.cards.kinds.number.questions import STANDARD_FORM, TASKS
from getsmart_core.cards.kinds.number.topics import NUMBER_CARD_TOPICS
from getsmart_core.cards.kinds.registry import KINDS as CARD_KINDS
from getsmart_core.cards.kinds.topics import TOPICS
from getsmart_core.classroom.choices import LEFT_TO_TABLE, Ask
from getsmart_core.classroom.hand_ins import SLIPS
from getsmart_core.classroom.projector.starter import Form
from getsmart_core.decks.builtin import BUILT_IN, Area, built_in_text
from getsmart_core.decks.drafts import MENDED_BY_KIND
from getsmart_core.decks.maker.plans import KINDS, LEVELS
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.decks.reading.kinds import KIND_NAMES
from getsmart_core.games.memory.rules import EQUAL, UNEQUAL
from getsmart_core.games.sort.rules import Flaw
from getsmart_core.games.wars.sides import TimeOut
from getsmart_core.games.wars.trick import Reason
from getsmart_core.play.record import Skill
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.weeks import Band
from getsmart_text import NO_DICE
from tests.text.source import arguments, assigned_to, given_to, index, last_name
from tests.text.tracing import Tracer

CHOICES = {
    (each.key, choice)
    for game in GAMES.values()
    for each in game.settings
    for choice in ([each.default] if each.topics_in else each.choices)
}
NUDGES = {ESTIMATE, *(f"to-start.{task}" for task in TASKS)}
CURVE_WAYS = ("graph", "table", "row", "equation", "text")
WINS = {Reason.HIGHER, Reason.MISS, Reason.UNEARNED, Reason.JOKER, Reason.OUT_OF_CARDS}
# The rules keep these from happening: an eight or a card of the suit is never refused, and a claim is
# always judged aloud.
STORY_CARDS = read_deck(built_in_text("stories"), stored=True)[0]
STORY_UNITS = {unit for card in STORY_CARDS for unit in card.units.split(", ")}
NEVER = {"event.crazy-eights.refused.eight", "event.crazy-eights.refused.suit", "memory.claimed.untold"}


def known(trace, existing):
    """By the f-string or the expression. A member of an enum is left out where the code keeps it away."""
    return {
        # Games and their settings.
        **dict.fromkeys(("game.{}", "game.id", ".game.id", ".game"), GAMES),
        "ending.{}": {"stopped", "time", *(ending for game in GAMES.values() for ending in game.endings)},
        "setting.{}": {key for key, _ in CHOICES},
        **dict.fromkeys(("choice.{}.{}", "ours.{}.{}"), (*CHOICES, ("level", LEFT_TO_TABLE))),
        "choice.{}": {
            each for key, each in CHOICES if not (each.isdigit() or f"choice.{key}.{each}" in existing)
        },
        "note.{}{}.{}": [
            (scope, setting.key, choice)
            for game in GAMES.values()
            for scope in ("", f"{game.id}.", *(f"{deck}." for deck in BUILT_IN))
            for setting in game.settings
            for choice in setting.choices
        ],
        "skill.{}": Skill,
        "editor.as-kind.{}": MENDED_BY_KIND.values(),
        "reason.{}": {*Reason} - {Reason.HIGHER, Reason.EQUAL},
        "won.{}": WINS,
        "tie.{}": {*Reason} - WINS,
        "five.time-out.{}": TimeOut,
        "memory.say.{}": (EQUAL.argument, UNEQUAL.argument),
        ".flaw": Flaw,
        "event.{}": lambda: trace(*given_to("Event", "kind")),
        ".review": lambda: trace(*given_to("GameScreens", "review")),
        "GAME_SCREENS[game].keys": lambda: [uses.elts for uses in given_to("GameScreens", "keys")],
        # Cards, answers and hints.
        **dict.fromkeys(("suit.{}", "crazy-eights.{}"), Suit),
        "say.rank.{}": Rank,
        "say.root.{}": range(2, 21),
        **dict.fromkeys(("deck.{}", "guide.deck.{}"), BUILT_IN),
        "decks.tab.{}": (ANY_DECK, *Area, OWN_DECKS),
        "topic.{}": (*TOPICS, *NUMBER_CARD_TOPICS, *SOLVING_TOPICS, STORIES, *CURVE_TOPICS.values()),
        ".note.key": [done.key for way in {Balancing, Telling, *Done.__subclasses__()} for done in way],
        "slip.{}": SLIPS,
        "hint.{}": lambda: (
            {*SLIPS, *NUDGES, *FIRST_MOVES.values(), ANY_FIRST_MOVE}
            - {*LINE_SLIPS, *CURVE_SLIPS, *VALUE_SLIPS}
            | trace(*given_to("Named", "words")) - {""}
        ),
        **dict.fromkeys(("function.hint.{}", "function.match.{}"), LINE_SLIPS),
        ".way": (*FunctionCard.shows, Show.TEXT, "equation"),
        "function.find.{}": (*FunctionCard.shows, Show.TEXT),
        "curve.hint.{}": VALUE_SLIPS,
        "curve.match.{}": CURVE_SLIPS,
        "curve.ask.{}": (*CURVE_WAYS, "formula"),
        "curve.pointer.{}": CURVE_WAYS,
        ".shape": CURVE_TOPICS,
        "deck.no-curve.{}": Why,
        **dict.fromkeys(("face.on.{}", "face.key.{}"), {*Show} - {Show.FORMULA}),
        "say.shaded.{}": Shape,
        "say.curve.{}": [each.shape for each in Curve.__subclasses__()],
        "story.{}": {card.prose.split(":")[0].removeprefix("story.") for card in STORY_CARDS if card.prose},
        **dict.fromkeys(("unit.{}", "say.unit.{}"), STORY_UNITS),
        "verdict": Verdict,
        "answer.{}": {*Verdict} - {Verdict.RIGHT, Verdict.WRONG, Verdict.OTHER_FORM},
        "answer.as.{}": Wanted,
        "answer.other-form.{}": (*Wanted, STANDARD_FORM),
        "line.{}": (Verdict.RIGHT, Verdict.WRONG, Verdict.INEXACT, Verdict.UNREADABLE),
        "lines.wrong.{}": ("left", "right"),
        "lines.say.{}": WORDS,
        "lines.unread.{}": UNREAD.values(),
        "number.ask.{}": (*TASKS, "long"),
        ".prompt.words": lambda: trace(*given_to("Prompt", "words")),
        # The teacher's pages.
        **dict.fromkeys(("lesson.asks.{}", "hand-in.asks.{}"), {*Ask} - {Ask.NOTHING}),
        "hand-out.{}": FOR_ALL,
        "hand-out.note.{}": [each for choices in FOR_ALL.values() for each in choices],
        "hand-out.{}.{}": [(key, each) for key, choices in FOR_ALL.items() for each in choices],
        "lesson.stage.{}": LessonStage,
        **dict.fromkeys(("guide.week.{}", "guide.week.{}.text"), guide.WEEKS),
        "guide.go.{}": guide.SYMBOLS,
        "guide.{}.{}": lambda: [
            pair
            for call in index()["call", "terms"]
            for pair in product(trace(call.args[1]), trace(*call.args[2:]))
        ],
        "backup.{}": (*Outcome, "no-room", "on-its-way"),
        "results.taken.{}": Taken,
        **dict.fromkeys(("starter.form.{}", "starter.about.{}"), Form),
        "progress.band.{}": Band,
        "sheet.{}": SHEETS,
        "pupils.{}": {*COLUMNS, "class", "date", *(column for each in SHEETS.values() for column in each)},
        "editor.{}.{}": [*product(["show"], Show), *product(["suit"], Suit), *product(["kind"], KIND_NAMES)],
        "maker.level.{}": LEVELS,
        "maker.{}.{}": [*product(KINDS, LEVELS)],
        "maker.{}.promise": KINDS,
        "maker.short.{}": (*TOPICS, *CURVE_TOPICS.values()),
        "notice.{}": Notice,
        # What JavaScript reports.
        "work.{}": ("fetching", "starting", "working"),
        "camera.{}": ("insecure", "refused", "missing"),
        # Faults. Those that are read back or passed on were made somewhere else.
        "fault.{}": lambda: trace(*given_to("Fault", "cause")),
        "self.cause": lambda: trace(*assigned_to("NotationError", "cause")),
        "unfit.cause": lambda: trace(*arguments("Unfit", 0, 1)),
        "error.cause.removeprefix('notation.')": (),
        "data['cause']": (),
        "Counter((each.cause for each in found if isinstance(each, Fault)))": (),
    }


def asked_for(existing):
    """The keys that must exist, and those that are only tried."""
    tracer = Tracer()
    tracer.known = known(tracer.strings, existing)
    calls = index()
    # A library's `texts` takes a language.
    needed = [call for call in calls["call", "texts"] if "library" not in _owner(call)]
    needed += [call for call in calls["call", "template"] if _owner(call) != "self"] + calls["call", "self"]
    needed = [call.args[0] for call in needed]
    tried = [call.args[0] for call in calls["call", "get"] if _owner(call) == "texts"]
    # Of a hint's texts the first that exists is used, so the last must.
    for *better, last in (row for words in given_to("Doubted", "words") for row in tracer.rows(words)):
        needed.append(last)
        tried += better
    keys = (tracer.strings(*needed) | _in_javascript()) - {""} - NEVER
    wordings = {NO_DICE, *(word for kind in CARD_KINDS.values() for word in kind.words.split())}
    return keys, tracer.strings(*tried) | {f"{key}@{wording}" for key in keys for wording in wordings}


def _owner(call):
    return str(last_name(getattr(call.func, "value", None)))


def _in_javascript():
    """The first screen's texts, which scripts name without their `boot.`, and the build with it."""
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "web").rglob("*.js"))
    calls = re.findall(r"(?<![\w-])(?:text|fail|progress|new FileError)\(([^;\n]*)", scripts)
    words = {word for call in calls for word in re.findall(r'"([a-z][a-z-]+)"', call)}
    faults = re.findall(r"fault: ([^,}]*)", scripts)
    words |= {f"not-kept.{word}" for fault in faults for word in re.findall(r'"([a-z]+)"', fault)}
    build = "".join(path.read_text("utf-8") for path in (ROOT / "builder").rglob("*.py"))
    return {f"boot.{word}" for word in (*words, *re.findall(r'"boot\.([a-z-]{4,})"', build))}
