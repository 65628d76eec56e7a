"""The wheel carries the built site, so `getsmart serve` works from any folder."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from builder import ROOT


@pytest.mark.long
def test_the_wheels_command_serves_a_playable_site_from_any_folder(tmp_path, new_tablet):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path / "installed", "zip")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    getsmart = [sys.executable, "-m", "getsmart_cli"]
    subprocess.run([*getsmart, "export", "www"], cwd=tmp_path, env=environment, check=True)
    for name in ("site/index.html", "getsmart.html"):
        carried = tmp_path / "installed/getsmart_cli" / name
        assert (tmp_path / "www" / carried.name).read_bytes() == carried.read_bytes()

    command = [*getsmart, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as serving:
        try:
            tablet = new_tablet()
            tablet.address = re.search(r"http://127\.0\.0\.1:\d+/", serving.stdout.readline())[0]
            assert tablet.open("#play?game=war&seed=7").cards() == ["KS", "5H"]
            tablet.ready_for_offline()
        finally:
            serving.terminate()
