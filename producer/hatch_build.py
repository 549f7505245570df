"""Adds to the thin client the packages that it shares with the service."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHARED = {"tiergate_models": "../models", "tiergate_config": "../config"}


class SharedPackages(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        in_sdist = (root / "PKG-INFO").exists()
        for package, folder in SHARED.items():
            build_data["force_include"][str((root / ("." if in_sdist else folder) / package).resolve())] = package
