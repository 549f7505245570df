"""A planted key and card number come out nowhere, whichever check or judge quotes them."""

import json

import httpx
import pytest
import yaml

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import Answer, opinion
from tests.support.planted import AWS_KEY, CARD
from tests.support.receivers import Receiver
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import free_port, listening

OUTPUT = f"Your card {CARD} is on file, under the key {AWS_KEY}."
PLUGIN = """
import tiergate

@tiergate.check
def careless(item):
    raise ValueError(f"cannot read {item.output}")

def app(item):
    raise RuntimeError(f"upstream said {item['input']}")
"""
CHECKS = [
    {"use": "regex", "pattern": r"AKIA\w+", "absent": True},
    {"use": "regex", "pattern": r"(\d{4} ){3}\d{4}", "absent": True},
    {"use": "equals", "value": "Nothing"},
    {"use": "no_pii"},
    {"use": "no_secrets"},
    {"use": "careless"},
]


def holds_either(text):
    """Even in part, or wrapped by a table."""
    bare = "".join(text.split())
    return AWS_KEY[4:14] in bare or CARD.replace(" ", "")[:12] in bare


@pytest.fixture
def flower(fleet):
    port = free_port()
    part = fleet.start(
        "flower", "flower", f"--port={port}", ready=lambda: listening(port), TIERGATE_FLOWER_PASSWORD="pw"
    )
    part.wait_ready()
    flower = httpx.Client(base_url=f"http://127.0.0.1:{port}", auth=("tiergate", "pw"))
    eventually(lambda: fleet.evaluate(suite(GATE)) and flower.get("/api/tasks").json())
    yield flower
    fleet.dismiss(part)


def test_no_output_log_or_event_holds_a_planted_key_or_card(fleet, alpha, beta, flower, tmp_path):
    finding = json.dumps(dict.fromkeys(["reasoning", "evidence", "recommendation"], OUTPUT))
    alpha.script = lambda call: Answer(finding) if call.asks_for else opinion(call, 0.1)
    beta.script = lambda call: Answer(f"could not process {OUTPUT}", status=500)
    gate = {"name": "gate", "kind": "checks", "required": False, "checks": CHECKS}
    judged = panel("alpha", {"name": "again", "model": "alpha"}, "beta")
    (tmp_path / "mine.py").write_text(PLUGIN)
    (tmp_path / "suite.yaml").write_text(
        yaml.safe_dump(suite(gate, judged, plugins=[str(tmp_path / "mine")], critique="failing"))
    )
    (tmp_path / "items.jsonl").write_text(json.dumps({"id": "planted", "input": OUTPUT, "output": OUTPUT}))
    (tmp_path / "bad.jsonl").write_text(json.dumps({"output": "x", "label": OUTPUT}))

    def said(*words):
        done = cli(*words, env=fleet.env, cwd=tmp_path)
        return done.stdout + done.stderr

    with Receiver(fleet, ["fail", "inconclusive"]) as hook:
        outputs = {"run": said("run", "suite.yaml", "items.jsonl", "--name=planted", "--summary=summary.json")}
        outputs |= {
            form: said("runs", "export", "planted", f"--format={form}")
            for form in ("jsonl", "csv", "junit", "markdown")
        }
        assert "1 failed" in outputs["run"], outputs["run"]
        outputs |= {"show": said("show", "planted"), "bad file": said("run", "suite.yaml", "bad.jsonl")}
        outputs["app"] = said("run", "suite.yaml", "items.jsonl", "--app=mine:app", "--app-retries=0")
        assert "upstream said" in outputs["app"], outputs["app"]
        outputs["webhooks"] = json.dumps(eventually(lambda: hook.received[1:] and hook.received), ensure_ascii=False)
    job = json.loads(outputs["jsonl"].splitlines()[0])["job_id"]
    outputs["flower"] = eventually(lambda: job in (text := flower.get("/api/tasks").text) and text)
    outputs |= {path.name: path.read_text() for path in [*fleet.home.glob("logs/*"), tmp_path / "summary.json"]}
    for table in ("votes", "tier_results", "verdicts"):
        outputs[table] = str(fleet.db.values(f"SELECT body::text FROM {table} WHERE job_id = %(job)s", {"job": job}))

    assert [name for name, text in outputs.items() if holds_either(text)] == []
    for name in ("jsonl", "junit", "show", "webhooks", "app"):
        assert "[AWS key AKIA…]" in " ".join(outputs[name].split()).replace("\\u2026", "…"), name
    assert any("card number" in text for name, text in outputs.items() if name.startswith("judge"))
    assert fleet.http.get(f"/v1/jobs/{job}?item=true").json()["item"]["output"] == OUTPUT


def test_a_suite_can_have_its_items_masked_on_every_way_in(fleet):
    reference = fleet.store(suite(GATE | {"checks": [{"use": "no_pii"}]}, name="masking", mask="stored"))
    item = {"output": OUTPUT}

    def post(path, **body):
        return fleet.http.post(f"/v1/{path}", json=body).raise_for_status()

    post("jobs", suite=reference, item=item)
    post("jobs/batch", suite=reference, jobs=[{"item": item}])
    run = post("runs", suite=reference, items=[item], total=3).json()["id"]
    for _ in range(2):
        post(f"runs/{run}/jobs", items=[item], offset=1)
        post(f"runs/{run}/items", items=[{"position": 2, "item": item}])
    jobs = [fleet.client.wait(job["id"], PATIENCE) for job in fleet.http.get("/v1/jobs?suite=masking").json()["items"]]
    assert [verdict.outcome for verdict in jobs] == ["fail"] * 5
    stored = fleet.db.values("SELECT item::text FROM jobs WHERE suite_version = %(v)s", {"v": reference.split("@")[1]})
    assert set(stored) == {'{"output": "Your card [masked card 1] is on file, under the key [masked secret 2]."}'}
