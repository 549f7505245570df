import math
import time
from types import SimpleNamespace

import pytest

from tiergate_worker.steps.deadlines import Deadlines


def claim(waited, left):
    now = time.monotonic()
    step = SimpleNamespace(key="panel: judge")
    return SimpleNamespace(suite_version="v", step=step, submitted=now - waited, deadline=left and now + left)


@pytest.mark.parametrize(
    ("waited", "left", "shed"), [(900, 100, True), (900, 200, False), (0, 100, False), (900, None, False)]
)
def test_work_is_shed_only_when_it_has_waited_and_cannot_end_in_time(waited, left, shed):
    deadlines = Deadlines()
    deadlines.note(claim(0, None), seconds=100)
    assert deadlines.too_late(claim(waited, left)) == shed


@pytest.mark.parametrize(("steps_to_come", "end"), [(0, 120), (1, 120), (3, 109.75)])
def test_critiques_leave_half_of_a_jobs_time_or_what_the_other_judges_need(steps_to_come, end):
    deadlines, job = Deadlines(), claim(0, None)
    deadlines.note(job, seconds=8)
    assert deadlines.critiques_end(job, steps_to_come) == math.inf
    job.submitted, job.deadline = 100, 140
    assert deadlines.critiques_end(job, steps_to_come) == end
