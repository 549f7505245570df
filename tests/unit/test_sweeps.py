"""What the reconciler asks the store for, round by round, on a clock that the test moves."""

import json
from types import SimpleNamespace

import pytest

from tiergate_api.background import sweeps
from tiergate_config.settings import Settings
from tiergate_models.api.fleet import Worker
from tiergate_store.queue.redelivery import Backlog, Lane

LEASE, MODEL_WAIT = 8, 60
CONTROL, ALPHA = Lane("control", 0), Lane("model.alpha", 0)


class World:
    def __init__(self, monkeypatch):
        self.now, self.oldest, self.next_in_line, self.models = 1000, {}, {}, []
        self.asked, self.deleted = [], []
        store = SimpleNamespace(
            backlogs=lambda db: {lane: Backlog(sent, self.now) for lane, sent in self.oldest.items()},
            take_released=lambda db: [],
            **{f"take_{name}": self._take(name) for name in ("lost", "lapsed", "stranded")},
        )
        client = SimpleNamespace(delete=lambda *keys: self.deleted.extend(keys), lindex=self._lindex)
        monkeypatch.setattr(sweeps, "redelivery", store)
        monkeypatch.setattr(sweeps, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(sweeps, "workers", lambda db: [self._worker()])
        self._sweeps = sweeps.Sweeps(Settings(lease=LEASE, model_wait=MODEL_WAIT), None, client, lambda found: True)

    def _take(self, name):
        return lambda db, *arguments: self.asked.append((name, *arguments))

    def _lindex(self, name, index):
        return (
            json.dumps({"headers": {"tiergate_sent": self.next_in_line[name]}}) if name in self.next_in_line else None
        )

    def _worker(self):
        return Worker(name="judge", role="judge", slots=1, models=dict.fromkeys(self.models))

    def sweep(self, after, about):
        """The arguments of each request of that kind."""
        self.now, self.asked = self.now + after, []
        self._sweeps.sweep()
        return [arguments for name, *arguments in self.asked if name == about]


@pytest.fixture
def world(monkeypatch):
    return World(monkeypatch)


def test_a_new_leader_waits_a_lease_before_it_takes_any_as_lapsed(world):
    assert [world.sweep(after, "lapsed") for after in (LEASE - 1, 2)] == [[], [[]]]


def test_a_step_is_lost_one_sweep_after_its_list_is_found_empty(world):
    world.oldest[CONTROL] = 990
    assert [world.sweep(1, "lost") for _ in range(2)] == [[], [[CONTROL, 999]]]


def test_a_step_is_lost_if_a_later_message_is_next_in_line(world):
    world.oldest[CONTROL], world.next_in_line["control"] = 900, 950
    assert [world.sweep(1, "lost") for _ in range(2)] == [[], [[CONTROL, 948]]]


@pytest.mark.parametrize("next_in_line", [100, 101.5])
def test_an_old_backlog_is_no_loss_even_if_clocks_differ_a_little(world, next_in_line):
    world.oldest[CONTROL], world.next_in_line["control"] = 100, next_in_line
    assert [world.sweep(1, "lost") for _ in range(3)] == [[]] * 3


def test_an_unserved_models_steps_go_to_served_fallbacks_after_a_lease_and_all_go_after_the_wait(world):
    world.oldest[ALPHA], world.next_in_line["model.alpha"], world.models = 1000, 1000, ["spare"]
    assert [world.sweep(after, "stranded") for after in (0, LEASE - 1, 2, MODEL_WAIT)] == [
        [],
        [],
        [["model.alpha", ["model.spare"], None]],
        [["model.alpha", ["model.spare"], 1009]],
    ]
    assert set(world.deleted) == {"model.alpha", "model.alpha|6"}


def test_a_worker_that_comes_and_goes_starts_the_wait_again(world):
    world.oldest[ALPHA], world.next_in_line["model.alpha"] = 1000, 1000
    world.sweep(0, "stranded")
    world.models = ["alpha"]
    assert world.sweep(MODEL_WAIT, "stranded") == []
    world.models = []
    assert (world.sweep(1, "stranded"), world.deleted) == ([], [])


def test_the_messages_of_an_unserved_model_are_deleted_though_their_jobs_were_cancelled(world):
    world.oldest[ALPHA], world.next_in_line["model.alpha"] = 1000, 1000
    world.sweep(0, "stranded")
    del world.oldest[ALPHA]
    world.sweep(MODEL_WAIT, "stranded")
    assert set(world.deleted) == {"model.alpha", "model.alpha|6"}


def test_the_wait_for_a_model_goes_on_through_a_moment_in_which_a_run_has_nothing_in_its_queue(world):
    world.oldest[ALPHA], world.next_in_line["model.alpha"] = 1000, 1000
    for after in (0, MODEL_WAIT):
        world.sweep(after, "stranded")
    del world.oldest[ALPHA]
    world.sweep(1, "stranded")
    world.oldest[ALPHA] = world.now
    assert world.sweep(1, "stranded") == [["model.alpha", [], 1002]]
