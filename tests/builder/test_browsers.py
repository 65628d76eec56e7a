"""The style sheets use nothing that the oldest browsers we name lack, by MDN's data."""

import json
import re

import pytest

from builder import ROOT
from builder.site.styles import sheets as style_sheets
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts

OLDEST = {"safari_ios": 16.4, "chrome": 112, "firefox": 128}
# What a browser may ignore, and why that does no harm. A prefixed property is for its own browser anyway.
HARMLESS = {
    "accent-color": "a progress bar or a tick has the system's colour",
    "cursor": "an iPad has none",
    "field-sizing": "a long row of the editor scrolls in its field, and its card shows it whole",
    "font-family": "our own font comes before the generic one",
    "forced-color-adjust": "an iPad forces no colours",
    "paint-order": "Chrome lacked it only outside SVG",
    "print-color-adjust": "its prefixed twin stands beside it",
    "resize": "an iPad has no handle to switch off",
    "text-wrap-style": "lines break as usual",
    "@page": "the printing page says to use a computer",
}


def supported(feature, prefixed):
    def since(record):
        added = str(record["version_added"]).lstrip("≤")
        usable = not {"flags", "alternative_name", "version_removed"} & record.keys()
        usable &= record.get("prefix") in (None, "-webkit-" if prefixed else None)
        return float(added) if usable and added[0].isdigit() else float("inf")

    support = feature["__compat"]["support"]
    records = {name: each if isinstance(each, list) else [each] for name, each in support.items()}
    return all(min(map(since, records[name])) <= version for name, version in OLDEST.items())


def features(css, data):
    """The name and the data of each at-rule, selector, function, property and keyword in a sheet."""
    functions = (
        data["types"] | data["types"]["color"] | data["types"]["image"] | data["types"]["easing-function"]
    )
    for name in re.findall(r"@([a-z-]+)", css):
        yield f"@{name}", data["at-rules"].get(name)
    for name in re.findall(r":([a-z][a-z-]+)(?=[^{};]*{)", css):
        yield f":{name}", data["selectors"].get(name)
    if "&" in css:
        yield "nesting", data["selectors"]["nesting"]
    for name, value in re.findall(r"[{;]\s*(--[\w-]+|[a-z][a-z-]+):([^;{}]*)(?=[;}])", css):
        feature = data["properties"].get(name) or data["at-rules"]["font-face"].get(name, {})
        yield name, feature
        yield from ((f"{name}: {word}", feature.get(word)) for word in re.findall(r"[a-z][a-z-]+", value))
        yield from ((f"{word}()", functions.get(word)) for word in re.findall(r"([a-z-]+)\(", value))


@pytest.fixture(scope="module")
def too_new(lint_packages):
    data = json.loads((lint_packages / "@mdn/browser-compat-data/data.json").read_bytes())["css"]

    def too_new(css):
        css = re.sub(r"/\*.*?\*/|(?<=@page) *{.*?}", "", css, flags=re.DOTALL)
        return {
            name
            for name, feature in features(css, data)
            if feature
            and (own := name.partition(": ")[0]) not in HARMLESS
            and not supported(feature, prefixed=f"-webkit-{own}:" in css)
        }

    return too_new


def test_the_styles_need_nothing_newer(too_new):
    sheets = {name: too_new(path.read_text("utf-8")) for name, path in style_sheets().items()}
    assert {name: found for name, found in sheets.items() if found} == {}


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("p { align-content: safe center; }", "align-content: safe"),
        ("@font-face { ascent-override: 82%; }", "ascent-override"),
        ("p { user-select: none }", "user-select"),
        ("p { color: light-dark(red, blue); }", "light-dark()"),
        ("p:popover-open { top: 0; }", ":popover-open"),
        ("@starting-style { p { top: 0; } }", "@starting-style"),
    ],
)
def test_each_kind_of_novelty_is_found(too_new, css, found):
    assert found in too_new(css)


def test_the_same_browsers_are_named_everywhere():
    named = [load_texts(language)("boot.old-browser") for language in LANGUAGES]
    named += [load_texts(language)("guide.it.message", where="") for language in LANGUAGES]
    for text in [*named, (ROOT / "docs/it.md").read_text("utf-8")]:
        found = re.search(r"Safari ([\d.]+), Chrome\D*(\d+)\D+Firefox (\d+)", text)
        assert [float(version) for version in found.groups()] == list(OLDEST.values())
