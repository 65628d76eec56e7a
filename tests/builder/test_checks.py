"""The linters."""

import subprocess
import sys

import pytest

from builder import ROOT
from builder.checks.running import eslint, side_by_side


@pytest.mark.usefixtures("lint_packages")
@pytest.mark.parametrize(("name", "linted"), [("web/new.js", True), ("web/input/drag.js", False)])
def test_a_new_script_is_linted_and_one_of_the_first_release_is_not(name, linted):
    command = eslint("--stdin", f"--stdin-filename={name}", "--no-warn-ignored")
    result = subprocess.run(command, cwd=ROOT, input="misspelt();", capture_output=True, text=True)
    assert (result.returncode, "no-undef" in result.stdout) == (int(linted), linted)


def test_a_linter_that_fails_fails_the_run_and_all_are_heard(capsys):
    scripts = {"first": "print('fine')", "second": "exit('faulty')", "third": "print('fine too')"}
    assert side_by_side({name: [sys.executable, "-c", script] for name, script in scripts.items()}) == 1
    assert " ".join(capsys.readouterr().out.split()) == "$ first fine $ second faulty $ third fine too"
