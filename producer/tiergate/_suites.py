"""A suite as a caller gives it: by name, as a file, or as a mapping."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tiergate._errors import Refused
from tiergate._http import Flow, Result, request
from tiergate_config.suites.load import beside, explained, resolve_suite
from tiergate_config.yaml_file import FileError, YamlFile, read_yaml
from tiergate_models.problems import Invalid, Problem
from tiergate_models.suite import Suite

AnySuite = str | os.PathLike[str] | Mapping[str, Any]


def _looks_like_a_file(text: str) -> bool:
    return "/" in text or text.lower().endswith((".yaml", ".yml", ".json"))


@dataclass
class GivenSuite:
    given: AnySuite
    local: bool
    """The service is on this machine, so it can read the plug-ins and the repository beside the suite's file."""

    @property
    def name(self) -> str:
        return str(self.given.get("name", "") if isinstance(self.given, Mapping) else self.given).partition("@")[0]

    @cached_property
    def _file(self) -> YamlFile | None:
        # A stored suite may be called "x.yaml", so text is a path only if the file is there.
        is_file = isinstance(self.given, str) and _looks_like_a_file(self.given) and os.path.isfile(self.given)  # noqa: PTH113
        try:
            return read_yaml(Path(str(self.given))) if is_file or isinstance(self.given, os.PathLike) else None
        except FileError as error:
            raise Refused(str(error)) from None

    def _refused(self, problems: list[Problem]) -> Refused:
        return Refused(str(explained(self._file, problems) if self._file else Invalid(problems)), problems=problems)

    @cached_property
    def resolved(self) -> Suite | None:
        """The resolved suite, or None if it was given by name."""
        try:
            if file := self._file:
                suite = resolve_suite(file.data)
                return beside(suite, file.path.parent) if self.local else suite
            return resolve_suite(dict(self.given)) if isinstance(self.given, Mapping) else None
        except Invalid as error:
            raise self._refused(error.problems) from None

    def used(self, use: Callable[[Any], Flow[Result]]) -> Flow[Result]:
        """Call `use` with the suite's reference. If the service lacks the suite, store it and call again."""
        try:
            return (yield from use(f"{suite.name}@{suite.version}" if (suite := self.resolved) else self.given))
        except Refused as error:
            if error.status == 404 and not self.resolved and _looks_like_a_file(str(self.given)):
                raise Refused(f'there is no file "{self.given}", and {error}', 404) from None
            if error.status != 404 or not self.resolved:
                raise
        try:
            stored = yield from request("POST", "/v1/suites", body=self.resolved.content())
        except Refused as error:
            raise self._refused(error._problems) if error._problems else error from None
        return (yield from use(f"{stored['name']}@{stored['version']}"))
