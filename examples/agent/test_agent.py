"""Judges an agent's transcripts. With no TIERGATE_URL, a local stack is started, and lasts for the test run."""

import json
from pathlib import Path

import pytest
from agent import chat

import tiergate

HERE = Path(__file__).parent
SUITE = HERE / "suite.yaml"


def read(name):
    return [json.loads(line) for line in (HERE / name).read_text().splitlines()]


@pytest.mark.parametrize("task", read("tasks.jsonl"), ids=lambda task: task["id"])
def test_the_agent_does_its_task(task):
    tiergate.assert_passes(SUITE, task | chat(task))


def test_the_suite_catches_transcripts_with_known_faults(tiergate_client):
    """These are in Anthropic's shape. A wrong call is caught before any model is asked."""
    verdicts = tiergate_client.run(SUITE, read("faulty.jsonl"))
    assert {verdict.item_id: verdict.failed_at for verdict in verdicts} == {
        "wrong-tool": "sanity",
        "wrong-town": "panel",
        "invented-day": "panel",
    }
