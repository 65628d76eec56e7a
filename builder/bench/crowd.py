"""A class opens the site at once, through one line.

One tablet is a browser. The others only download: each asks for a file whenever the browser does.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from builder import SITE
from builder.bench.start import tap_the_menu
from builder.bench.visits import Bench, Figure, serving
from getsmart_cli.site import SiteHandler, SiteServer

TABLETS = 15
BITS_A_SECOND = 20e6
PIECE = 8192
OTHER_TABLET = "X-Other-Tablet"


class Line(SiteServer):
    """All answers share its speed, a piece at a time. It has no delay, and loses nothing."""

    def __init__(self, site: Path, host: str, port: int) -> None:
        super().__init__(site, host, port)
        self.RequestHandlerClass = partial(OverTheLine, directory=str(site))
        self._turn, self._free_at = threading.Lock(), 0.0

    def carry(self, size: int) -> None:
        with self._turn:
            self._free_at = arrives = max(self._free_at, time.monotonic()) + size * 8 / BITS_A_SECOND
        time.sleep(max(0, arrives - time.monotonic()))

    def fetch_as_another_tablet(self, path: str) -> None:
        connection = HTTPConnection("127.0.0.1", self.server_port)
        # The measuring may end in the middle of a file.
        with suppress(OSError, HTTPException):
            connection.request("GET", path, headers={OTHER_TABLET: "yes"})
            connection.getresponse().read()
        connection.close()


class OverTheLine(SiteHandler):
    server: Line

    def do_GET(self) -> None:  # noqa: N802
        for _ in range(0 if OTHER_TABLET in self.headers else TABLETS - 1):
            threading.Thread(
                target=self.server.fetch_as_another_tablet, args=[self.path], daemon=True
            ).start()
        super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while (piece := source.read(PIECE)) and self.server.socket.fileno() >= 0:
            self.server.carry(len(piece))
            outputfile.write(piece)


def class_on_one_line(bench: Bench) -> Iterator[Figure]:
    with serving(SITE, Line) as address:
        marked, opened, _ = tap_the_menu(bench.browser, address)
    who = f"{TABLETS} tablets on {BITS_A_SECOND / 1e6:g} Mbit/s, of which {TABLETS - 1} only download"
    yield Figure(f"{who}: the menu has marked a tap", marked / 1000, 5, " s")
    yield Figure(f"{who}: its page is open", opened / 1000, 60, " s")
