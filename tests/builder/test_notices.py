"""The notices hold a whole licence text for everything that the site ships."""

import re

import pytest

from builder.site.archives import PYODIDE
from builder.site.notices import NpmPackage, borrowed_text, notices
from builder.site.scripts import ZXING

GRANT = re.compile(r"permission|redistribution and use|hereby grants", re.IGNORECASE)
DISCLAIMER = re.compile(r"as.is", re.IGNORECASE)
# A library, a trace of it in Pyodide's files, and a holder that its licence names.
BUILT_IN = [
    ("Emscripten", b"emscripten_", "Emscripten authors"),
    ("musl", b"__errno_location", "Rich Felker"),
    ("Zstandard", b"ZSTD_", "Meta Platforms"),
    ("mpdecimal", b"mpd_", "Stefan Krah"),
    ("Expat", b"expat_", "Thai Open Source"),
    ("libffi", b"ffi_call", "Anthony Green"),
    ("HACL", b"HACL*", "INRIA"),
    ("hiwire", b"hiwire_", "Mozilla Public License Version 2.0"),
    ("LZ4", b"MiniLZ4", "Pierre Curto"),
    ("error-stack-parser", b"ErrorStackParser", "Eric Wendelin"),
    ("bzip2", b"BZ2_", "Julian R Seward"),
    ("zlib", b"zlibVersion", "Mark Adler"),
    ("mimalloc", b"mimalloc", "Daan Leijen"),
    ("libc++", b"_ZNSt3__2", "LLVM"),
]


def test_every_notice_has_a_grant_and_a_disclaimer():
    assert [title for title, text in notices() if not (GRANT.search(text) and DISCLAIMER.search(text))] == []


def test_what_pyodide_has_built_in_has_its_own_licence():
    shipped = b"".join(path.read_bytes() for path in PYODIDE.glob("pyodide.*[sm]"))
    texts = {title.partition(",")[0]: text for title, text in notices()}
    assert [name for name, trace, _ in BUILT_IN if trace not in shipped] == []
    assert [name for name, _, holder in BUILT_IN if holder not in texts[name]] == []


def test_what_the_qr_reader_has_built_in_has_its_own_licence():
    shipped, texts = (ZXING / "reader/zxing_reader.wasm").read_bytes(), dict(notices())
    for name, trace, holder in (
        ("zxing-cpp", b"QRDecoder.cpp", "Axel Waggershauser"),
        ("stb_image", b"bad png sig", "Sean Barrett"),
        ("libzueci", "\xa0¡¢£¥ª".encode("utf-16-le"), "gitlost"),
        ("UTF-8 decoder", bytes([0, 12, 24, 36, 60, 96, 84]), "Bjoern Hoehrmann"),
    ):
        assert trace in shipped, name
        assert holder in texts[f"{name}, in zxing-wasm"]
    assert b"zint" not in shipped.lower()


def test_a_package_with_no_licence_file_borrows_only_from_its_own_author():
    bare = NpmPackage("bare", "1", "ISC", "Ada", "")
    others = [NpmPackage("a", "1", "MIT", "Ada", "Ada's MIT"), NpmPackage("b", "1", "ISC", "Bo", "Bo's ISC")]
    with pytest.raises(SystemExit, match="bare 1 has no licence text"):
        borrowed_text(bare, [bare, *others])
    others.append(NpmPackage("c", "2", "ISC", "Ada", "Ada's ISC"))
    assert borrowed_text(bare, others).endswith("c 2.\n\nAda's ISC")
