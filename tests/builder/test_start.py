"""What the first deal waits for stays small. To put an import off, see "Start-up" in docs/design.md."""

import ast
import gzip
import json
import zlib

import pytest

from builder import ROOT
from builder.site.archives import DATA, page_archives, unzipped
from builder.site.page import LATER
from builder.site.scripts import scripts
from builder.site.styles import styles_and_fonts
from getsmart_app.library import IMPORTS

# In kB, gzipped.
BUDGETS = {"library-start": 460, "app": 780, "soon": 450, "scripts, styles and fonts": 590}
# Of our own modules, those that are imported before war is dealt.
MOST_MODULES = 185
NOT_FOR_A_DEAL = (
    *("getsmart_app.teaching.lines", "getsmart_app.pages.teacher", "getsmart_core.classroom"),
    *(f"getsmart_core.algebra.tutoring.{name}" for name in ("slips", "evaluating", "lines", "balancing")),
    *("getsmart_core.decks.reading", "getsmart_core.games.memory", "getsmart_app.pages.pupil.home"),
)


@pytest.fixture(scope="module")
def parts():
    others = {name: file for name, file in (scripts() | styles_and_fonts()).items() if name not in LATER}
    archives = {name: unzipped(archive) for name, archive in page_archives().items()}
    return archives | {"scripts, styles and fonts": others}


def test_each_early_download_is_within_its_budget(parts):
    for part, budget in BUDGETS.items():
        files = parts[part]
        size = len(gzip.compress(b"".join(files[name] for name in sorted(files)))) // 1000
        largest = sorted(
            ((len(zlib.compress(file)) // 1000, name) for name, file in files.items()), reverse=True
        )
        assert size <= budget, f"{part} has grown to {size} kB. Its largest files: {largest[:30]}"


def test_a_deal_imports_only_what_it_needs(parts):
    imported = json.loads(parts["soon"][f"{DATA}/{IMPORTS}"])["deal"]
    assert [name for name in imported if name.startswith(NOT_FOR_A_DEAL)] == []
    assert 100 < len(imported) <= MOST_MODULES, f"Each is followed by what imported it: {imported}"


def misused(source):
    """The names under `with later():` that are used as a stand-in cannot be."""
    tree = ast.parse(source)
    blocks = [node for node in tree.body if isinstance(node, ast.With)]
    imports = [line for block in blocks if ast.unparse(block.items[0]) == "later()" for line in block.body]
    names = {each.asname or each.name for line in imports for each in line.names}
    fine = set()
    for node in ast.walk(tree):
        for part in filter(None, (getattr(node, "annotation", None), getattr(node, "returns", None))):
            fine |= {*ast.walk(part)}
        for line in node.body if isinstance(node, ast.FunctionDef) else ():
            fine |= {each.func for each in ast.walk(line) if isinstance(each, ast.Call)}
            fine |= {each.value for each in ast.walk(line) if isinstance(each, ast.Attribute)}
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in fine} & names


def test_what_is_imported_later_is_only_called_or_asked_for_an_attribute():
    assert misused("with later():\n from m import a, b, c\nb()\ndef f(): a(isinstance(a.x, c))") == {"b", "c"}
    sources = {path: path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py")}
    assert not {
        name: found for name, text in sources.items() if "later()" in text and (found := misused(text))
    }
