"""A lesson from the teacher's deck to the overview, and its QR codes as a screen and a camera see them."""

import io
from base64 import b64encode
from random import Random

import pytest
import segno
from openpyxl import load_workbook
from playwright.sync_api import expect

from builder import SINGLE_FILE
from builder.checks.chromium import NO_OPTIMISING, find_chromium
from e2e.games.wars import FAR, NEAR
from getsmart_app.widgets.qr import FINEST_VERSION, QUIET_ZONE
from getsmart_core.classroom.choices import OWN, Activity
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_core.classroom.lessons import Lesson, TeachersDeck
from getsmart_core.decks.builtin import built_in_text
from tests.classroom.classroom import WAR, WAR_CODE, WAR_LESSON, made_up

FACES = ("2x", "x + x", "x²", "x · x", "3y", "y + 2y", "xy", "yx", "x + y", "y + x", "2x + 1", "1 + 2x")
NAME = "<img onerror=a>"
DECODE = """async (png) => {
    await site.importFile("vendor/jsqr.js");
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const { width, height } = picture;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return jsQR(pen.getImageData(0, 0, width, height).data, width, height)?.data;
}"""
COUNT_TONES = """() => {
    window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        start.call(this, when);
    };
}"""
WIDTH, HEIGHT = 640, 480


def code_on_screen(tablet):
    expect(tablet.page.locator(".qr")).to_be_visible()
    return tablet.page.evaluate(DECODE, b64encode(tablet.page.screenshot()).decode())


def test_a_lesson_from_a_pasted_deck_to_the_overview_with_no_server(new_tablet, server):
    teacher, pupil = new_tablet().open(), new_tablet().open()
    for tablet in (teacher, pupil):
        tablet.ready_for_offline()
    server.shutdown()
    server.server_close()

    teacher.reload().tap("For læreren")
    teacher.tap("Skriv egne kort")
    teacher.page.get_by_label("Navn på kortstokken").fill("Uke 12")
    teacher.page.get_by_label("Rad 1", exact=True).fill("\n".join(FACES).replace("x · x", "x · · x"))
    faulty = teacher.page.locator('[aria-invalid="true"]')
    expect(faulty).to_have_value("x · · x")
    faulty.fill("x · x")
    teacher.tap("Lagre")
    teacher.tap("Del ut")
    for choice in ("1 til 6", "Navn", "Vis for klassen"):
        teacher.tap(choice)
    link = code_on_screen(teacher)
    assert link == teacher.page.get_by_label("Lenke til spillet").input_value()

    pupil.reload().tap("Bli med")
    pupil.page.get_by_label("Skriv koden").fill(link)
    pupil.tap("Gå videre")
    expect(pupil.page.locator(".locked")).to_contain_text("Uke 12")
    for seat, name in enumerate((NAME, "Åse"), 1):
        pupil.page.get_by_label(f"Navnet til spiller {seat}").fill(name)
    pupil.tap("Del ut kortene")
    expect(pupil.page.locator(f"{FAR} .deciding")).to_be_visible()
    missed = pupil.cards(f"{NEAR} .deciding")
    for wrong in ("998", "999"):
        pupil.answer(wrong, NEAR)
    pupil.page.keyboard.press("Escape")
    pupil.tap("Avslutt og lever", "#pause")
    pupil.tap("Avslutt og lever", "#stop")
    text = code_on_screen(pupil)
    assert text == pupil.page.locator("#as-text").input_value()

    teacher.tap("Ta imot leveringer")
    teacher.page.get_by_label("Ny klasse").fill("9B")
    teacher.tap("Lag klassen")
    teacher.page.get_by_label("Som tekst").fill(f"Åse, 09:41\nHer er vår: {text} :)")
    teacher.tap("Legg til leveringene")
    teacher.tap("Se oversikten")
    expect(teacher.page.locator(".reteach .steps")).to_be_visible()
    assert teacher.cards(".reteach") == missed
    assert "Åse" not in teacher.page.content()
    teacher.tap("Elever")
    with teacher.page.expect_download() as download:
        teacher.tap("Last ned CSV")
    expect(teacher.page.locator("tbody th")).to_have_text([NAME, "Åse"])
    content = download.value.path().read_bytes()
    assert content.startswith("\ufeffKlasse;Dato;Elev;".encode())
    assert f";{NAME};1;Krig;Øving;Nei;1;0;1;1;".encode() in content
    with teacher.page.expect_download() as download:
        teacher.tap("Last ned til Excel")
    rows = load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert (NAME, 1, "Krig", "Øving", "Nei", 1, 0, 1, 1) in [row[2:11] for row in rows]


def test_the_qr_code_of_52_cards_and_the_finest_one_decode_from_a_low_projector(new_tablet):
    deck = TeachersDeck("Uke 12: potenser og brøk", built_in_text("grey").replace("x", "a").replace("y", "b"))
    lesson = Lesson.of(WAR_LESSON._replace(activities=(Activity("war", OWN, WAR),)), deck)
    teacher = new_tablet(viewport={"width": 1366, "height": 650}).open(lesson.address("projector"))
    assert len(deck.text.splitlines()) == 1 + 52
    assert Lesson.found_in(code_on_screen(teacher)).own == deck

    finest = Lesson.of(lesson.choices, TeachersDeck("", Random(1).randbytes(720).hex()))
    teacher.open(finest.address("projector"))
    width = 17 + 4 * FINEST_VERSION + 2 * QUIET_ZONE
    expect(teacher.page.locator(".qr")).to_have_attribute("viewBox", f"0 0 {width} {width}")
    assert Lesson.found_in(code_on_screen(teacher)) == finest


def frame(text):
    """A grey QR code on a grey wall, as the brightness plane of a picture and two planes of no colour."""
    code = segno.make_qr(text)
    scale = HEIGHT // code.symbol_size()[0]
    rows = [bytes(60 if dark else 190 for dark in row) for row in code.matrix_iter(scale=scale)]
    plane = b"".join(row.center(WIDTH, b"\x80") for row in rows).ljust(WIDTH * HEIGHT, b"\x80")
    return b"FRAME\n" + plane + b"\x80" * (WIDTH * HEIGHT // 2)


class TestWithACamera:
    @pytest.fixture
    def browser(self, browser, tmp_path):
        """Its camera is shown a lesson and two hand-ins, over and over."""
        shown = [
            f"https://skole.example/#lesson?code={WAR_CODE}",
            *(write_hand_in(made_up(n)) for n in (1, 2)),
        ]
        film = tmp_path / "camera.y4m"
        film.write_bytes(
            f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F2:1 Ip C420jpeg\n".encode() + b"".join(map(frame, shown))
        )
        fakes = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
        with browser.browser_type.launch(
            executable_path=find_chromium(browser.browser_type),
            args=[*fakes, NO_OPTIMISING, f"--use-file-for-fake-video-capture={film}"],
        ) as filming:
            yield filming

    def test_hand_ins_are_read_one_after_another_and_the_camera_is_let_go(self, new_tablet):
        teacher = new_tablet().open("#results")
        teacher.page.get_by_label("Ny klasse").fill("9B")
        teacher.tap("Lag klassen")
        teacher.page.get_by_label("Lim inn klasselista").fill("Åse Gran\nEmil Hagen\nNora Lie")
        teacher.tap("Legg til på lista")
        teacher.tap("Ta imot")
        teacher.page.evaluate(COUNT_TONES)
        teacher.tap("Slå på kameraet")
        expect(teacher.page.locator(".tally h2")).to_have_text("2 bord har levert")
        expect(teacher.page.locator(".ticks .in")).to_contain_text(["Åse Gran", "Emil Hagen"])
        assert teacher.page.evaluate("tones").count(1320) == 2
        stream = teacher.page.locator("video").evaluate_handle("video => video.srcObject")
        teacher.tap("Se oversikten")
        teacher.page.wait_for_function("stream => !stream.active", arg=stream)

    def test_a_pupil_scans_the_lesson_in_the_single_file(self, new_tablet):
        pupil = new_tablet()
        pupil.address = SINGLE_FILE.as_uri()
        pupil.open("#join").tap("Slå på kameraet")
        expect(pupil.page.locator(".locked")).to_contain_text("Nivå: 1 · Terninger: 1 til 6")
