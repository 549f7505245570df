"""Making one check, as a worker would."""

from tiergate_evaluators.plugins.calls import run_checks
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.suite import Check

TRUTH = {"from_field": "truth"}


def made(use, arguments, timeout=30, **item):
    return isolated([], run_checks, timeout)([Check(use=use, **arguments)], item)[0]
