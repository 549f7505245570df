import math
import time
from types import SimpleNamespace

import pytest

from tiergate_worker.steps.pacing import Pacing


def claim(waited, left):
    now = time.monotonic()
    step = SimpleNamespace(key="panel: judge")
    return SimpleNamespace(suite_version="v", step=step, submitted=now - waited, deadline=left and now + left)


@pytest.mark.parametrize(
    ("waited", "left", "shed"), [(900, 100, True), (900, 200, False), (0, 100, False), (900, None, False)]
)
def test_work_is_shed_only_when_it_has_waited_and_cannot_end_in_time(waited, left, shed):
    pacing = Pacing()
    pacing.note(claim(0, None), seconds=100)
    assert pacing.too_late(claim(waited, left)) == shed


def test_critiques_end_when_half_of_a_jobs_time_is_gone():
    assert Pacing.critiques_end(SimpleNamespace(submitted=100, deadline=140)) == 120
    assert Pacing.critiques_end(claim(0, None)) == math.inf
