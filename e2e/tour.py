"""Every screen in its main states, in one page load. A part of the tour yields each screen's name."""

from playwright.sync_api import expect

from builder.bench.made_up_class import NAMES, lesson
from e2e.games.practising import asked_on
from e2e.own_decks import PASTED
from getsmart_app.routes import ROUTES
from getsmart_core.classroom.hand_ins import write_hand_in
from tests.classroom.classroom import WAR_CODE
from tests.sample_decks import built_in

ACT = "(detail) => document.dispatchEvent(new CustomEvent('getsmart:act', { detail }))"
WITH_STOPS = {
    *("", "about", "setup", "play", "match", "matches", "summary", "drill"),
    *("printing", "editor", "projector", "lesson", "hand-in", "results"),
    *("class", "take-in", "pupil", "progress", "tournament"),
}
AS_THEY_OPEN = [name for name in ROUTES if name not in WITH_STOPS]


class Tour:
    def __init__(self, tablet):
        self.tablet, self.page = tablet, tablet.page

    def act(self, *actions):
        for action in actions:
            self.page.evaluate(ACT, action)

    def go(self, address):
        self.act(f"go #{address}")

    def press(self, *selectors):
        """The first control of each kind. No finger is needed, so it works at any size of screen."""
        for selector in selectors:
            self.act(self.page.locator(f"{selector}[data-do]").first.get_attribute("data-do"))

    def menus(self):
        self.go("")
        yield "menu"
        self.act("choose deck fractions")
        yield "menu, with a deck chosen"
        self.act("choose deck any")
        self.go("about")
        yield "about"
        self.go("setup?game=crazy-eights")
        self.act("choose players 3", "choose seat3 easy", "fold settings")
        yield "set-up"
        self.tablet.complete()
        self.act("demonstrate")
        for _ in range(2):
            self.tablet.think(2000)
        self.act("freeze")
        yield "demonstration"
        self.go("play?game=chess")
        yield "refusal"

    def war(self):
        self.go("play?game=war&seed=7")
        self.act("move 0 answer 998", "type 1 4")
        self.press("#side-1 .pencil")
        self.act(f"enlarge near {self.tablet.cards('#side-0')[0]} 400 500")
        yield "war, with a hint, a lens and a pad"
        self.act("move 0 answer 999", "move 1 answer -3")
        yield "war, ruled"
        self.press("#side-1 .sheet .button")
        yield "working"
        for sheet in ("pause", "rules", "keyboard", "key", "stop"):
            self.act(f"cover {sheet}")
            yield sheet
        self.act("finish")
        yield "result"
        self.press(".summaries .button")
        yield "summary"
        self.press(".missed .primary")
        yield "practice, of the cards that were missed"

    def practice(self):
        self.go("setup?game=practice")
        self.act("fold settings")
        yield "set-up of practice"
        self.act("fold settings")
        self.go("play?game=practice&deck=inequalities&topic=negative-factor&seed=7")
        self.act("move 0 solve x<97")
        yield "practice, an inequality with a hint"
        self.act("move 0 solve x<98")
        yield "practice, an inequality worked"
        self.go("play?game=practice&goal=10&seed=7")
        for won in range(1, 11):
            self.act(f"move 0 answer {asked_on(self.page, built_in('grey')).truth}")
            if won in (3, 10):
                yield f"practice, {won} won"

    def stories_and_curves(self):
        self.go("play?game=function-war&deck=stories&seed=7")
        self.act("move 0 function 97;1", "move 0 function 98;1")
        self.act(f"enlarge near {self.tablet.cards('#side-1')[0]} 400 500")
        expect(self.page.locator(".lens .face-text")).to_be_visible()
        yield "stories, one worked and one enlarged"
        self.go("play?game=practice&deck=curves&seed=7")
        self.act("move 0 answer 97")
        expect(self.page.locator(".hinted")).to_be_visible()
        yield "a curve, with a hint"
        self.act("move 0 answer 98")
        yield "a curve, worked"
        self.go("play?game=practice&deck=equations&seed=7")
        self.act("draft 0 ~opened", "move 0 line x=997")
        expect(self.page.locator(".lines.hinted")).to_be_visible()
        yield "practice in lines, with a slip"

    def other_wars(self):
        self.act("seating beside")
        self.go("play?game=war&seed=21&check=paper")
        self.act("move 0 show", "move 1 show", "move 0 next", "move 1 next")
        yield "at war, on paper"
        self.go("play?game=five-card-war&seed=7&seat2=easy")
        self.press(".five button")
        yield "five-card war"
        self.go("play?game=war&seed=7&deck=fractions")
        self.act("move 0 answer 998")
        yield "war with numbers"
        self.go("play?game=war&seed=33&deck=equations")
        self.act("move 0 line 3x−3=9", "move 0 line 3x=6", "draft 1 ~opened", "type-line 1 /")
        yield "war in lines"
        self.act("finish")
        self.press(".summaries .button")
        yield "summary, with lines"
        self.act("seating facing")
        self.go("play?game=function-war&seed=5&players=4")
        self.act("move 0 function 9;9", "move 0 function 8;8")
        yield "function war"

    def crazy_eights(self):
        self.go("play?game=crazy-eights&seed=7&combinations=on&players=3&seat3=easy")
        self.tablet.think(10_000)
        yield "hand-over"
        self.act("take-over")
        self.press(".held")
        yield "crazy eights, a card picked"
        self.press(".combine", ".held:nth-child(2)", "#sign-quotient")
        yield "crazy eights, combining"
        self.press(".desk .primary")
        yield "crazy eights, refused"

    def sorting(self):
        self.go("play?game=sort&seed=7&deck=purple")
        self.press("#tray .loose", "#put-1", "#tray .loose", "#put-1", "#sort-action .button", "#tray .loose")
        yield "sorting"

    def pairs(self):
        self.go("play?game=memory&seed=7&size=6")
        self.press("#place-A1", "#place-B1")
        yield "memory, two turned"
        self.press(".verdict")
        yield "memory, ruled"
        self.act("finish")
        yield "memory, the cards left over"
        yield from self.sorting()
        self.go("play?game=memory&seed=7&deck=fractions&level=1&size=10&faceup=on")
        expect(self.page.locator(".drawing").first).to_be_visible()
        yield "pictures and number lines"
        self.go("play?game=lightning&seed=7&spread=12")
        self.press("#grip-0-0", "#grip-1-0", "#grip-2-1")
        yield "lightning"
        self.act("finish", "trick 1")
        yield "lightning, the review"
        self.act("finish")
        yield "lightning, the result"
        self.go("matches")
        yield "saved games"
        self.act("forget-everything")
        yield "a question before deleting"
        self.go("")
        yield "menu, with a game to go on with"

    def teacher(self):
        self.tablet.complete()
        for address in AS_THEY_OPEN:
            self.go(address)
            yield address
        self.go("maker?kind=numbers")
        yield "maker, of numbers"
        self.go("printing?deck=fractions")
        yield "printing cards"
        self.act("choose what rules")
        yield "printing"
        self.go("editor")
        self.page.locator("textarea").first.fill("\n".join(PASTED[:4]))
        expect(self.page.locator('[aria-invalid="true"]')).to_be_visible()
        yield "editor"
        self.page.locator("textarea").last.fill("5 kr")
        expect(self.page.locator(".remark")).to_be_visible()
        yield "editor, with a note"
        self.go(f"projector?code={WAR_CODE}")
        yield "projector"
        self.go(f"lesson?code={WAR_CODE}")
        yield "lesson"
        self.act("start", "cover pause")
        self.press("[data-do^='go #hand-in']")
        yield "ending, to hand in"
        self.act("finish")
        yield "hand-in, asking for names"
        self.go("progress")
        yield "my progress"
        yield from self.whole_lesson()

    def classes(self):
        self.go("results")
        self.page.locator("#class").fill("9B")
        yield "classes"
        self.act("make")
        yield "a new class"
        self.act(f"write {NAMES.replace('Ada Aune', 'Ada Øye')}", "add-pupils")
        self.press("[data-do^='go #take-in']")
        tables = (each for number in (0, 3, 5, 8) for each in lesson(number).hand_ins.values())
        self.act(
            f"write {' '.join(write_hand_in(each._replace(key_opened=True)) for each in tables)}", "take"
        )
        yield "taking in"
        self.act("look-at-lesson")
        yield "a lesson's overview"
        self.act("view pupils")
        self.press("[data-do^=edit-table]")
        yield "a lesson's rows"
        self.press("[data-do^='go #class']")
        for view in ("lessons", "progress", "manage", "pupils"):
            self.press(f"nav [data-do$='view={view}']")
            yield f"class, {view}"
        self.press("[data-do^='go #pupil']", "[data-do='fold pupil']")
        yield "a pupil's sheet"
        yield from self.on_the_projector()

    def on_the_projector(self):
        for form in ("work", "higher", "slip"):
            self.go(f"starter?form={form}&seed=7")
            yield f"starter, {form}"
            self.act("step-on", "step-on", "step-on")
            yield f"starter, {form}, revealed"
        self.go("starter?deck=stories&seed=7&step=99")
        yield "starter, of the stories' deck"
        self.go("tournament")
        yield "tournaments"
        self.press(".buttons .primary", ".member")
        yield "tournament, drawing teams"
        self.act("start", "ask-result 0", "give-result first", "ask-result 1")
        yield "tournament, a round"
        for view in ("results", "table", "teams"):
            self.press(f"[data-do$='view={view}']")
            yield f"tournament, {view}"
        self.go("teacher")
        yield "teacher, with a class and a tournament"

    def whole_lesson(self):
        self.go("hand-out?game=sort&level=table&game2=war&game3=practice&deck3=integers&ask=name")
        self.act("fold lesson")
        yield "handing out three games"
        self.act("hand-out")
        code = self.page.locator(".code").inner_text().replace(" ", "")
        yield "projector, with three games"
        self.go("teacher")
        yield "teacher, with today's lessons"
        self.go("lessons")
        yield "earlier lessons"
        self.go(f"lesson?code={code}")
        self.act("choose players 2", "name 0 Nora", "name 1 Emil", "start", "cover stop", "finish")
        yield "result, in a lesson"
        self.press("[data-do^='go #lesson']")
        self.act("choose activity 3")
        yield "lesson, taking turns"
        self.go(f"lesson?code={code}")
        yield "lesson, asking who it is"
        self.go("hand-out?game=practice&where=home&ask=nothing")
        self.act("hand-out")
        code = self.page.locator(".code").inner_text().replace(" ", "")
        yield "projector, with homework"
        self.go(f"lesson?code={code}")
        self.act("start", "cover stop", "finish")
        self.press("[data-do^='go #hand-in']")
        yield "hand-in of homework"

    def tables(self):
        for part in (
            self.war,
            self.practice,
            self.stories_and_curves,
            self.other_wars,
            self.crazy_eights,
            self.pairs,
        ):
            yield from part()

    def of_the_second_download(self):
        """Whose code or decks a first deal does without."""
        self.tablet.complete()
        for part in (self.practice, self.sorting, self.stories_and_curves, self.whole_lesson, self.classes):
            yield from part()

    def everything(self):
        # As on a device that has a voice, so that the buttons which read aloud are looked at too.
        self.tablet.complete()
        self.page.evaluate("document.documentElement.dataset.voice = ''")
        for part in (self.menus, self.tables, self.teacher, self.classes):
            yield from part()
