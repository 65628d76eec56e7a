"""The camera, shown tablets as a class holds them up. docs/projector.md has the figures."""

from base64 import b32encode
from random import Random

import pytest
from playwright.sync_api import expect

from builder import SINGLE_FILE
from builder.checks.chromium import NO_OPTIMISING, find_chromium
from e2e.pages.filming import FILM, shot, write_film
from getsmart_core.classroom.hand_ins import write_hand_in
from tests.classroom.classroom import WAR_CODE, made_up, pupil_with

COUNT_TONES = """() => {
    window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        start.call(this, when);
    };
}"""
READ = f"""async (shot) => {{
    const {{ codesIn }} = await site.importFile("decode.js");
    const picture = new ImageData(shot.width, shot.height);
    const pixels = new Uint32Array(picture.data.buffer);
    ({FILM})(shot).forEach((light, at) => (pixels[at] = 0xff000000 + 0x010101 * light));
    return codesIn(picture);
}}"""
# The camera sees these pictures, one to a look, and then nothing.
SHOW = f"""([shots, order]) => {{
    const pictures = shots.map((shot) => {{
        const picture = new ImageData(shot.width, shot.height);
        const pixels = new Uint32Array(picture.data.buffer);
        ({FILM})(shot).forEach((light, at) => (pixels[at] = 0xff000000 + 0x010101 * light));
        return picture;
    }});
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 1, 1), 50);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    CanvasRenderingContext2D.prototype.getImageData = () => pictures[order.shift()] ?? new ImageData(9, 9);
    window.scans = [];
    document.addEventListener("getsmart:act", ({{ detail }}) => /^scan/.test(detail) && scans.push(detail));
}}"""
# Each table, with the version of its QR code.
TABLES = {("Åse", "Emil"): 7, ("Kari", "Lars"): 11, ("Omar", "Siri"): 15, ("Tuva", "Ida"): 15}


@pytest.mark.warm
@pytest.mark.parametrize(("version", "size"), [(7, 120), (11, 275), (15, 450)])
def test_every_pose_is_read_from_one_frame(tablet, sample, version, size):
    tablet.open("#about")
    for seed in range(sample(1, 30)):
        text = f"GETSMART2-{b32encode(Random(seed).randbytes(size)).decode().rstrip('=')}-END"
        assert tablet.page.evaluate(READ, shot(text, version, seed)) == [text], seed


@pytest.mark.long
def test_codes_that_flicker_are_sent_once_and_one_that_is_shown_anew_is_sent_again(tablet):
    page = tablet.open("#join").complete().page
    page.evaluate(SHOW, [[shot(text, 4, 0) for text in "ABC"], [0, 1, 0, None, 1, *[None] * 20, 0, 2]])
    tablet.tap("Slå på kameraet")
    page.wait_for_function("() => scans.includes('scanned C')")
    assert page.evaluate("scans") == [f"scanned {text}" for text in "ABAC"]


class TestWithACamera:
    @pytest.fixture
    def browser(self, browser, tmp_path):
        """Its camera is shown a lesson and then each table's hand-in, over and over."""
        shots = [shot(f"https://skole.example/#lesson?code={WAR_CODE}", 4, 0)]
        for table, (names, version) in enumerate(TABLES.items(), 1):
            pupils = tuple(pupil_with(name, seat) for seat, name in enumerate(names))
            shots.append(shot(write_hand_in(made_up(table, pupils=pupils)), version, table))
        write_film(film := tmp_path / "camera.y4m", browser, shots)
        fakes = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
        with browser.browser_type.launch(
            executable_path=find_chromium(browser.browser_type),
            args=[*fakes, NO_OPTIMISING, f"--use-file-for-fake-video-capture={film}"],
        ) as filming:
            yield filming

    def test_hand_ins_are_read_one_after_another_and_the_camera_is_let_go(self, new_tablet):
        names = [name for table in TABLES for name in table]
        teacher = new_tablet().open("#results")
        teacher.page.get_by_label("Ny klasse").fill("9B")
        teacher.tap("Lag klassen")
        teacher.page.get_by_label("Lim inn klasselista").fill("\n".join([*names, "Nora"]))
        teacher.tap("Legg til på lista")
        teacher.tap("Ta imot")
        teacher.page.evaluate(COUNT_TONES)
        teacher.tap("Slå på kameraet")
        expect(teacher.page.locator(".tally h2")).to_have_text(f"{len(TABLES)} bord har levert")
        expect(teacher.page.locator(".ticks .in")).to_contain_text(names)
        assert teacher.page.evaluate("tones").count(1320) == len(TABLES)
        stream = teacher.page.locator("video").evaluate_handle("video => video.srcObject")
        teacher.tap("Se oversikten")
        teacher.page.wait_for_function("stream => !stream.active", arg=stream)

    @pytest.mark.long
    def test_a_pupil_scans_the_lesson_in_the_single_file(self, new_tablet):
        pupil = new_tablet()
        pupil.address = SINGLE_FILE.as_uri()
        pupil.open("#join").tap("Slå på kameraet")
        expect(pupil.page.locator(".locked")).to_contain_text("Nivå: 1 · Terninger: 1 til 6")
