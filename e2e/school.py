"""A school's web server on loopback, with all its faults."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from getsmart_cli.site import SiteHandler, SiteServer

BLOCK_PAGE = b"<!doctype html><title>Blocked</title>This address is blocked by the school's filter."


class SchoolHandler(SiteHandler):
    def guess_type(self, path):
        return {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}.get(
            Path(path).suffix, "text/plain"
        )

    def do_GET(self):  # noqa: N802
        path = self.path.partition("?")[0].removeprefix("/")
        if path in self.server.pages:
            return self.send(self.server.pages[path].encode(), kind="text/html")
        if not path.startswith(self.server.folder):
            return self.send_error(404)
        file = path.removeprefix(self.server.folder)
        self.path = f"/{file}"
        self.server.asked.append(file)
        if faults := self.server.faults.get(file):
            return getattr(self, faults.pop(0))(Path(self.translate_path(self.path)).read_bytes())
        return super().do_GET()

    def send(self, content, *, status=200, kind="text/plain", length=None):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(content)))
        self.end_headers()
        self.wfile.write(content)

    def block_page(self, _):
        self.send(BLOCK_PAGE, kind="text/html")

    def forbidden(self, _):
        self.send(BLOCK_PAGE, status=403, kind="text/html")

    def missing(self, _):
        self.send_error(404)

    def garbled(self, content):
        self.send(content[:-1] + bytes([content[-1] ^ 1]))

    def cut(self, content):
        self.send(content[: len(content) // 2])

    def dropped(self, content):
        self.send(content[: len(content) // 2], length=len(content))

    def held(self, content):
        self.server.let_go.wait()
        self.send(content)

    def hung_up(self, _):
        pass

    def silent(self, _):
        """Says nothing until the browser gives up."""
        with suppress(OSError):
            self.connection.recv(1)


class School(SiteServer):
    """Knows no types but HTML, CSS and .js, and has the site in a folder of its own."""

    folder = "fag/matte/kort/"

    def __init__(self, site):
        super().__init__(site, "127.0.0.1", 0)
        self.RequestHandlerClass = partial(SchoolHandler, directory=str(site))
        self.root, self.address = self.address, self.address + self.folder
        self.asked, self.faults, self.pages = [], {}, {}
        self.let_go = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def spoil(self, file, fault, times=1000):
        self.faults[file] = [fault] * times

    def __exit__(self, *_):
        self.let_go.set()
        self.shutdown()
        self.server_close()


def cached(page):
    """The addresses in each of the origin's caches."""
    return page.evaluate("""async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
        async (name) => [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))""")


def forgive_network(tablet):
    """The browser itself logs each request that fails."""
    tablet.troubles[:] = [trouble for trouble in tablet.troubles if "Failed to load resource" not in trouble]
