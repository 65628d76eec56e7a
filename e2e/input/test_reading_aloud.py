"""A9, with a stand-in for the browser's speech that has voices of the device's own and on a network."""

import re

import pytest
from playwright.sync_api import expect

from builder import SITE
from e2e.conftest import HOLD_CACHING, USUAL, serving
from e2e.tablet import Tablet
from e2e.tour import Tour
from getsmart_core.play.registry import GAMES

VOICES = """(() => {
    const speech = new EventTarget();
    let [listed, speaking] = [[], null];
    Object.assign(speech, {
        getVoices: () => listed,
        speak(utterance) { voices.heard.push(speaking = utterance); },
        cancel() { const cut = speaking; speaking = null; cut?.onerror(); },
    });
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.voices = {
        heard: [],
        isSpeaking: () => Boolean(speaking),
        arrive(all, told = true) {
            listed = all.map(([lang, localService]) => ({ lang, localService, default: !localService }));
            if (told) speech.dispatchEvent(new Event("voiceschanged"));
        },
        hearOut() {
            while (speaking) { const said = speaking; speaking = null; said.onend(); }
            return voices.heard.splice(0).map(({ text, voice }) => ({ text, ...voice }));
        },
    };
})()"""
ON_A_NETWORK = [["nb-NO", False], ["nn-NO", False], ["en-GB", False]]


class Listener(Tour):
    def have(self, *own, told=True):
        voices = [*ON_A_NETWORK, *([language, True] for language in own)]
        self.page.evaluate("given => voices.arrive(...given)", [voices, told])

    def buttons(self, within="body"):
        return self.page.locator(f"{within} .speaker:visible")

    def heard(self):
        heard = self.page.evaluate("voices.hearOut()")
        assert all(each["localService"] for each in heard)
        self.voices = {each["lang"] for each in heard}
        return [each["text"] for each in heard]

    def listen(self, within="body"):
        self.buttons(within).first.tap()
        return self.heard()

    @property
    def speaking(self):
        return self.page.evaluate("voices.isSpeaking()")


@pytest.fixture(scope="module")
def with_voices(browser):
    with serving(SITE) as server, browser.new_context(**USUAL) as context:
        context.add_init_script(HOLD_CACHING)
        context.add_init_script(VOICES)
        yield Tablet(context, server.address).open().complete()


@pytest.fixture
def pupil(with_voices):
    pupil = Listener(with_voices)
    pupil.act("language nb", "seating facing", "go #")
    pupil.page.evaluate("localStorage.clear()")
    pupil.have("nb-NO", "en-US")
    pupil.heard()
    yield pupil
    assert with_voices.troubles == []


@pytest.mark.long
def test_a9_has_a_button_only_with_a_voice_of_the_devices_own_for_the_language(pupil):
    pupil.go("play?game=memory&seed=7")
    for language, own, wanted in [
        ("nb", [], None),
        ("nb", ["en-US", "nl-NL", "nso-ZA"], None),
        ("nb", ["no_NO"], "no_NO"),
        ("nn", ["nb-NO"], "nb-NO"),
        ("nn", ["nb-NO", "nn-NO"], "nn-NO"),
        ("en", ["nb-NO"], None),
        ("en", ["nb-NO", "en-US"], "en-US"),
    ]:
        pupil.have(*own)
        pupil.act(f"language {language}")
        expect(pupil.buttons()).to_have_count(int(bool(wanted)))
        if wanted:
            assert pupil.listen()
            assert pupil.voices == {wanted}
    pupil.have(told=False)
    assert pupil.listen() == []


def test_a9_reads_each_half_its_own_card_dice_and_task_and_a_hint_first(pupil):
    pupil.go("play?game=war&seed=7")
    task = "Sett inn terningene og regn ut verdien"
    far = ["hjerter 5", "x pluss y minus 2 y", "x er lik minus 5", "y er lik minus 2", task]
    assert pupil.listen("#side-1") == far
    assert pupil.listen("#side-0")[0] == "spar konge"
    pupil.act("move 1 answer 998")
    hint, *rest = pupil.listen("#side-1")
    assert hint.startswith("Sett inn: parentes minus 5")
    assert rest == far[:-1]
    # A5: the value is −3, which the near half is not told even when the far one has been.
    pupil.act("move 1 answer 999")
    assert "er lik minus 3" in pupil.listen("#side-1")
    assert "minus 3" not in " ".join(pupil.listen("#side-0"))


def test_a9_reads_a_worked_solution_as_whole_sentences(pupil):
    pupil.go("play?game=practice&deck=equations&level=hard&seed=2")
    pupil.act("move 0 answer 97", "move 0 answer 98")
    heard = pupil.listen()
    assert any(line.startswith("98 er feil") for line in heard)
    assert heard[-1] == "sidene blir like"


@pytest.mark.parametrize("game", GAMES)
def test_a9_is_on_every_table_and_names_no_card_that_is_not_shown(pupil, game):
    pupil.go(f"play?game={game}&seed=7")
    heard = pupil.listen()
    assert heard
    named = {line for line in heard if re.fullmatch(r"(hjerter|ruter|kløver|spar) \w+", line)}
    shown = pupil.page.locator("#table .card[role=img]").evaluate_all("all => all.map(c => c.ariaLabel)")
    assert named <= {label.partition(":")[0] for label in shown}
    assert bool(named) == bool(shown)
    assert not re.search("[−=≠²]", " ".join(heard))


def test_a9_keeps_a_hand_secret_but_for_the_card_that_is_picked(pupil):
    pupil.go("play?game=crazy-eights&seed=7")
    pupil.act("take-over")
    hand = pupil.page.locator("#hand .card").evaluate_all("all => all.map(c => c.ariaLabel.split(':')[0])")
    assert not {*hand} & {*pupil.listen()}
    pupil.press(".held")
    assert {*hand} & {*pupil.listen()} == {hand[0]}


def test_a9_reads_a_picture_in_its_lens_by_keyboard(pupil):
    pupil.go("play?game=memory&seed=7&deck=fractions&level=1&size=10&faceup=on")
    code = pupil.page.locator("[data-card]:has(.drawing)").first.get_attribute("data-card")
    pupil.act(f"enlarge near {code} 400 400")
    pupil.buttons(".lens").focus()
    pupil.page.keyboard.press("Enter")
    _, face = pupil.heard()
    assert "fargelagt" in face or "tallinje" in face


def test_a9_takes_enter_from_the_yellow_button(pupil):
    pupil.go("play?game=war&seed=7&seat2=easy")
    pupil.page.keyboard.press("5")
    pupil.buttons().focus()
    pupil.page.keyboard.press("Enter")
    assert pupil.heard()
    expect(pupil.page.locator("#side-0 .entry:not(.hinted) .written")).to_have_text("5")


@pytest.mark.parametrize("action", ["cover pause", "go #", "language en"])
def test_a9_stops_at_a_pause_a_new_page_and_a_second_tap(pupil, action):
    pupil.go("play?game=war&seed=7")
    for speaking in (True, False, True):
        pupil.buttons("#side-0").tap()
        pupil.act("type 0 4")
        assert pupil.speaking is speaking
    pupil.act(action)
    assert not pupil.speaking


def test_a9_reads_no_further_of_a_card_that_is_turned_back(pupil):
    pupil.go("play?game=memory&seed=7&size=6&check=contest")
    pupil.press("#place-A1", "#place-B1")
    second = pupil.page.locator("#large-B1 .card").get_attribute("aria-label").partition(":")[0]
    pupil.buttons().tap()
    pupil.press(".verdict + .verdict", "#place-C1")
    assert second not in pupil.heard()
