"""The app on a pretend device, without a browser."""

import re
from functools import cache
from html import unescape
from itertools import count

from builder.site.app_data import app_data
from getsmart_app.library import Library
from getsmart_app.quick_html import SHORT_CUTS, take_short_cuts
from getsmart_app.shell import App
from getsmart_app.storage.results import SavedResults
from getsmart_app.worker.work import answer
from tests.app.pretend_storage import PretendStorage

# The tests draw as the browser does.
PLAIN_HTPY = [(owner, name, getattr(owner, name)) for owner, name, _ in SHORT_CUTS]
take_short_cuts()


@cache
def library():
    return Library(app_data().__getitem__)


class PretendDevice(PretendStorage):
    touch = complete = True
    frame_address = None

    def __init__(self, storage=None, database=None):
        super().__init__(storage, database)
        self.now, self.address, self.downloads = 0, "", {}
        self._numbers = count(1)
        self.site, self.copied, self.printed, self.work = "https://skole.example/getsmart/", None, 0, None

    def another_tab(self):
        """It shares what is stored, and nothing that this one holds in memory or has asked for."""
        return PretendDevice(self.storage, self.archive.database)

    def ticks(self):
        return self.now

    def date(self):
        return 1_800_000_000_000 + self.now

    def date_words(self, date, language):
        return str(date)

    def random(self):
        return next(self._numbers)

    def show_address(self, address, *, replace):
        self.address = address

    def download(self, name, text):
        self.downloads[name] = text

    def site_address(self):
        return self.site

    def copy(self, text):
        self.copied = text

    def print(self):
        self.printed += 1

    def start_work(self, request):
        self.work = request

    def cancel_work(self):
        self.work = None


class PretendApp(App):
    @property
    def live(self):
        return getattr(self.page, "live", None)

    @property
    def results(self):
        return SavedResults(self.store)


def opened(address="", device=None, language="en"):
    app = PretendApp(device or PretendDevice(), library(), language)
    app.device.address = address
    app.open(address)
    return app


def reloaded(app):
    return opened(app.device.address, app.device, app.texts.language)


def actions(app):
    return [unescape(action) for action in re.findall(r'data-do="([^"]*)"', app.draw())]


def tap(app, *wanted):
    for action in wanted:
        assert action in actions(app), f"{action!r} is not on the screen"
        app.act(action)


def wait(app, milliseconds):
    """Time passes, and the page's one timer wakes the app when it asked to be woken."""
    until = app.device.now + milliseconds
    while (nap := app.page.wake_in()) is not None and app.device.now + nap <= until:
        app.device.now += nap
        app.page.tick()
    app.device.now = until


def idle(app):
    """Nobody taps, and the app does its chores until the archive has answered the last of them."""
    for _ in range(1000):
        list(app.store.tidy())
        app.look_again()
        if not app.device.archive.asked:
            return app
        app.device.archive.answer()
    raise AssertionError("the chores never end")


def finish_work(app):
    """The worker answers."""
    request, app.device.work = app.device.work, None
    app.act(f"work done {answer(request)}")


def words(app):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", app.draw())).split())


def cards(app):
    return re.findall(r'data-card="([^"]*)"', app.draw())
