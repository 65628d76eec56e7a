"""Inside a learning platform's frame."""

import pytest

from tests.app.pretend import PretendDevice, opened, tap, words

WARNING = "the browser may forget all that is saved"


def in_a_frame(address):
    device = PretendDevice()
    device.frame_address = address
    return opened(address, device)


@pytest.mark.parametrize(
    ("address", "offered"),
    [
        ("", ""),
        ("#play?game=war", "#play?game=war"),
        ("#lesson?code=X", "#lesson?code=X"),
        ("#match?id=1", ""),
    ],
)
def test_the_tab_that_is_offered_opens_the_same_link_but_nothing_stored(address, offered):
    app = in_a_frame(address)
    assert f'href="{app.device.site}{offered}" target="_blank"' in app.draw()


def test_the_warning_stays_from_page_to_page_until_it_is_closed():
    assert WARNING not in words(opened())
    app = in_a_frame("")
    app.go("#teacher")
    assert WARNING in words(app)
    tap(app, "stay-in-frame")
    app.go("#")
    assert WARNING not in words(app)
