"""Whether a suite's checks, judges and tier kinds exist on this machine."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tiergate_config.suites.fields import Reading, fields_read
from tiergate_config.suites.plugins import review
from tiergate_evaluators.plugins.built_ins import built_ins
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.interruptions import TryAgain
from tiergate_models.problems import Invalid, Problem
from tiergate_models.registry import PluginError, Registry
from tiergate_models.suite import Suite

Found = TypeVar("Found")


def _ask(plugins: Sequence[str], question: Callable[[Registry, Suite], Found], suite: Suite, apart: bool) -> Found:
    """A service asks `apart` even without plug-ins, since a caller's pattern could take for ever to compile."""
    return isolated(plugins, question, timeout=30)(suite) if plugins or apart else question(built_ins(), suite)


def validate_plugins(suite: Suite, *, apart: bool = False) -> list[Problem]:
    """Raises Invalid, or returns warnings."""
    try:
        problems, warnings = _ask(suite.plugins, review, suite, apart)
    except (PluginError, TryAgain) as error:
        raise Invalid([Problem(("plugins",), str(error))]) from None
    if problems:
        raise Invalid(problems)
    return warnings


def how_fields_are_read(suite: Suite, *, apart: bool = False) -> Reading:
    """How the suite reads each field. If its plug-ins cannot be loaded here, only built-in checks are counted."""
    try:
        return _ask(suite.plugins, fields_read, suite, apart)
    except (PluginError, TryAgain):
        return _ask([], fields_read, suite, apart)
