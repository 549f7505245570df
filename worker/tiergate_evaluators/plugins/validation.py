"""Whether a suite's checks, judges and tier kinds exist on this machine."""

from tiergate_config.suites.fields import Reading, fields_read
from tiergate_config.suites.plugins import review
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.interruptions import TryAgain
from tiergate_models.problems import Invalid, Problem
from tiergate_models.registry import PluginError
from tiergate_models.suite import Suite


def validate_plugins(suite: Suite) -> list[Problem]:
    """Raises Invalid, or returns warnings."""
    try:
        problems, warnings = isolated(suite.plugins, review, timeout=30)(suite)
    except (PluginError, TryAgain) as error:
        raise Invalid([Problem(("plugins",), str(error))]) from None
    if problems:
        raise Invalid(problems)
    return warnings


def how_fields_are_read(suite: Suite) -> Reading:
    """How the suite reads each field. If its plug-ins cannot be loaded here, only built-in checks are counted."""
    try:
        return isolated(suite.plugins, fields_read, timeout=30)(suite)
    except (PluginError, TryAgain):
        return isolated([], fields_read, timeout=30)(suite)
