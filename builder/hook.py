"""Hatchling's hook: a real wheel carries the built site and the single file."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # Nothing of the project is installed in a build environment.
        sys.path[:0] = [self.root, str(Path(self.root) / "src")]
        from builder import DIST
        from builder.site.building import build_site

        site, single = DIST / "wheel/site", DIST / "wheel/getsmart.html"
        build_site(site, single)
        build_data["force_include"] |= {str(built): f"getsmart_cli/{built.name}" for built in (site, single)}
