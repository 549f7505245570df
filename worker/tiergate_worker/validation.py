"""Whether a suite's checks, judges and tier kinds exist on this machine."""

from tiergate_config.suite_rules import unresolved
from tiergate_models.problems import Invalid, Problem
from tiergate_models.registry import PluginError
from tiergate_models.suite import Suite
from tiergate_worker.isolation import isolated
from tiergate_worker.progress import TryAgain


def validate_plugins(suite: Suite) -> None:
    """Raises Invalid."""
    try:
        problems = isolated(suite.plugins, unresolved, timeout=30)(suite)
    except (PluginError, TryAgain) as error:
        problems = [Problem(("plugins",), str(error))]
    if problems:
        raise Invalid(problems)
