"""The scripts that the site ships."""

import pytest

from builder.site import scripts


@pytest.mark.parametrize("name", ["vendor/pyodide.js", "vendor/pyodide.asm.bin"])
def test_the_build_fails_if_a_script_of_pyodide_loses_its_guard_for_the_ipad(name, tmp_path, monkeypatch):
    assert b"maxTouchPoints" in scripts.scripts()[name]
    unguarded = tmp_path / scripts.PYODIDE_SCRIPTS[name].name
    unguarded.write_text(
        scripts.PYODIDE_SCRIPTS[name].read_text("utf-8").replace("maxTouchPoints", "other"), "utf-8"
    )
    monkeypatch.setitem(scripts.PYODIDE_SCRIPTS, name, unguarded)
    with pytest.raises(SystemExit, match=f"{unguarded.name} lacks the guard"):
        scripts.scripts()


def test_the_build_fails_if_pyscript_loses_a_place_that_is_changed(tmp_path, monkeypatch):
    for path in scripts.PYSCRIPT.glob("core*.js"):
        (tmp_path / path.name).write_text(path.read_text("utf-8").replace("indexedDB", "other"), "utf-8")
    monkeypatch.setattr(scripts, "PYSCRIPT", tmp_path)
    with pytest.raises(AssertionError, match="no longer has indexedDB"):
        scripts.pyscript()
