"""The built site on loopback, and tablets that fail their test on any error or stray request."""

import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from builder import SITE
from builder.checks.chromium import NO_OPTIMISING, launch, launch_thrifty
from e2e.school import School, forgive_network
from e2e.tablet import PATIENCE_MS, Tablet
from e2e.warm import WarmTablet
from getsmart_cli.site import SiteServer

expect.set_options(timeout=PATIENCE_MS)

USUAL = {
    "viewport": {"width": 1024, "height": 768},
    "has_touch": True,
    "locale": "nb-NO",
    "reduced_motion": "reduce",
}
# Caching the whole build costs a second, which only a test of offline use need pay.
HOLD_CACHING = """if (isSecureContext && window.ServiceWorkerContainer) {
    const { register } = ServiceWorkerContainer.prototype;
    const asked = new Promise((release) => (window.startCaching = release));
    ServiceWorkerContainer.prototype.register = function (...given) {
        return asked.then(() => register.apply(this, given));
    };
}"""


class ThriftyTablet(Tablet):
    def ready_for_offline(self):
        self.page.evaluate("window.startCaching?.()")
        super().ready_for_offline()


@pytest.fixture(scope="session")
def browser(sample):
    assert (SITE / "index.html").exists(), "run python3 build.py first"
    with sync_playwright() as playwright:
        yield launch_thrifty(playwright) if sample(True, False) else launch(playwright, NO_OPTIMISING)


@pytest.fixture
def site():
    return SITE


@contextmanager
def serving(site):
    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def school(site):
    with School(site) as school:
        yield school


@pytest.fixture
def pupil(new_tablet, school):
    """A tablet on the school's network, which caches the site by itself."""
    tablet = new_tablet(service_workers="allow")
    tablet.address = school.address
    yield tablet
    forgive_network(tablet)


@pytest.fixture
def new_tablet(browser, server):
    tablets = []

    def new_tablet(**options):
        """It caches the site at `ready_for_offline`, or by itself if `service_workers="allow"`."""
        context = browser.new_context(**USUAL | options)
        if "service_workers" not in options:
            context.add_init_script(HOLD_CACHING)
        tablets.append(ThriftyTablet(context, server.address))
        return tablets[-1]

    yield new_tablet
    # Read before closing: a download that the test's end cuts short is logged as an error too.
    troubles = [trouble for tablet in tablets for trouble in tablet.troubles]
    for tablet in tablets:
        tablet.context.close()
    assert troubles == []


@pytest.fixture(scope="session")
def kept_on(browser):
    """Gives this worker's warm tablet, or a new one if that has been closed."""
    with serving(SITE) as server:
        tablet = None

        def kept_on():
            nonlocal tablet
            if tablet is None or tablet.page.is_closed():
                context = browser.new_context(**USUAL)
                context.add_init_script(HOLD_CACHING)
                tablet = WarmTablet(context, server.address)
            return tablet

        yield kept_on


@pytest.fixture
def warm_tablet(kept_on, request):
    tablet, failures = kept_on(), request.session.testsfailed
    tablet.as_new()
    yield tablet
    if tablet.troubles or request.session.testsfailed > failures:
        # It may be in any state, and one failure must not cause the next.
        tablet.context.close()
    else:
        # Its game would go on playing during other tests.
        tablet.open("#about")
    assert tablet.troubles == []


@pytest.fixture
def tablet(request, sample):
    """Under --full every test starts Python anew."""
    if request.node.get_closest_marker("warm") and sample(True, False):
        return request.getfixturevalue("warm_tablet")
    return request.getfixturevalue("new_tablet")()
