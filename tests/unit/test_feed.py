"""How much the feed puts into a queue, against workers that take a set number of steps in each round."""

from collections import Counter, deque
from types import SimpleNamespace

import pytest

from tiergate_api.background import feed
from tiergate_config.settings import Settings
from tiergate_models.api.fleet import Worker
from tiergate_models.steps import BATCH, Dispatch, Step
from tiergate_store.queue.pending import Demand, Share

QUEUE = "model.alpha"


def simulate(monkeypatch, names, pace):
    """The queue's greatest depth, and whose steps were taken in the last hundred rounds. No line ever runs out."""
    queue, depths, taken = deque(), [], Counter()

    def take_turns(db, share, demand, jobs, after):
        return [Dispatch(share.owner, "v", BATCH, [Step("key", "judges", 0, QUEUE)])] * jobs, ""

    def demands(db):
        return {Share(QUEUE, name): Demand([QUEUE], Counter({QUEUE: queue.count(name)})) for name in names}

    monkeypatch.setattr(feed, "pending", SimpleNamespace(demands=demands, take_turns=take_turns))
    monkeypatch.setattr(feed, "workers", lambda db: [Worker(name="w", role="judge", slots=1, models={"alpha": None})])
    fed = feed.Feed(Settings(), None, lambda sent: queue.extend(each.job_id for each in sent) or True)
    for number in range(200):
        fed.feed()
        depths.append(len(queue))
        served = [queue.popleft() for _ in range(min(pace(number), len(queue)))]
        taken.update(served * (number >= 100))
    return max(depths), taken


@pytest.mark.parametrize("names", ["a", "abc", "abcdefghij"])
def test_a_slow_queue_stays_short_however_many_names_wait(monkeypatch, names):
    depth, _ = simulate(monkeypatch, names, lambda number: int(number % 5 == 0))
    assert depth <= 3 * len(names)


@pytest.mark.parametrize("names", ["a", "abcd"])
def test_a_fast_queue_never_runs_dry_and_is_shared_equally(monkeypatch, names):
    depth, taken = simulate(monkeypatch, names, lambda number: 20)
    assert taken.total() == 2000
    assert depth < 300
    assert max(taken.values()) <= 1.1 * min(taken.values())
