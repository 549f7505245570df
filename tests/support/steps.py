"""Claims for tests that have no database."""

import time

from tiergate_models.steps import SINGLE, ClaimedStep, Step


def claim_of(step=None, **fields):
    usual = {"job_id": "job", "token": "token", "attempt": 1, "priority": SINGLE, "suite_version": "v", "item_id": None}
    record = {"item": {"output": "x"}, "cache": False, "results": [], "votes": [], "previous": None}
    times = {"submitted": time.monotonic(), "deadline": None}
    return ClaimedStep(step=step or Step("gate", "tier", 0, "control"), **usual | record | times | fields)
