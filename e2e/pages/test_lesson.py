"""A lesson from the teacher's deck to the overview, and its QR codes as a screen and a camera see them."""

import io
from base64 import b64encode
from random import Random

from openpyxl import load_workbook
from playwright.sync_api import expect

from e2e.games.wars import FAR, NEAR
from getsmart_app.widgets.qr import FINEST_VERSION, QUIET_ZONE
from getsmart_core.classroom.choices import OWN, Activity
from getsmart_core.classroom.lessons import Lesson, TeachersDeck
from getsmart_core.decks.builtin import built_in_text
from tests.classroom.classroom import WAR, WAR_LESSON

FACES = ("2x", "x + x", "x²", "x · x", "3y", "y + 2y", "xy", "yx", "x + y", "y + x", "2x + 1", "1 + 2x")
NAME = "<img onerror=a>"
DECODE = """async (png) => {
    const { codesIn } = await site.importFile("decode.js");
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const { width, height } = picture;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return (await codesIn(pen.getImageData(0, 0, width, height)))[0];
}"""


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
    for choice in ("Innstillinger", "1 til 6", "Navn", "Vis for klassen"):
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
