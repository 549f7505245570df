"""Under default settings, `tiergate run` claims no more than it has found out."""

import json

import pytest

import tiergate
from tests.support.apps import EQUALS, HttpApp, lines, write_case
from tests.support.commands import cli
from tests.support.suites import panel, suite

UNSURE = {"scores": {"sound": 0.9}, "confidence": 0.5}
JUDGE = {"name": "j", "recorded": "vote"}


@pytest.fixture
def run(fleet, tmp_path):
    def ran(*options, items="items.jsonl", **env):
        return cli("run", "suite.yaml", items, *options, env=fleet.env | env, cwd=tmp_path)

    return ran


def test_a_pass_whose_escalation_failed_exits_3(run, tmp_path, fleet):
    document = suite(panel(JUDGE, escalation={"judge": {"name": "senior", "recorded": "absent"}}))
    write_case(tmp_path, document=document, items=[{"id": "a", "vote": UNSURE}])
    done = run()
    assert done.returncode == 3
    assert 'The first is a, in tier "panel": the escalation judge gave no vote' in done.stderr
    assert run("--max-review=1").returncode == 0
    with pytest.raises(AssertionError, match="unconfirmed"):
        tiergate.assert_passes(document, {"vote": UNSURE}, client=fleet.client)


def test_a_pass_that_is_only_in_doubt_exits_0(run, tmp_path):
    write_case(tmp_path, document=suite(panel(JUDGE)), items=[{"vote": UNSURE}])
    assert (run().returncode, run("--max-review=0").returncode) == (0, 3)


def test_a_pass_whose_calibration_no_longer_holds_exits_3(run, tmp_path, fleet):
    items = [{"output": f"{n} alpha={0.9 if n % 2 else 0.1}", "label": n % 2} for n in range(60)]
    write_case(tmp_path, document=suite(panel({"name": "j", "model": "alpha"})), items=items)
    cli("calibrate", "suite.yaml", "items.jsonl", "--target=0.7", "--out=fitted.yaml", env=fleet.env, cwd=tmp_path)
    (tmp_path / "items.jsonl").write_text('{"output": "alpha=0.9"}')
    (tmp_path / "suite.yaml").write_text(fitted := (tmp_path / "fitted.yaml").read_text())
    assert (run().returncode, run("--model=beta").returncode) == (0, 3)
    assert fitted.startswith("format: 2\n")


def test_an_app_is_shown_no_ground_truth_unless_it_is_named(run, tmp_path):
    checks = [{"use": "contains", "value": {"from_field": path}} for path in ("town", "facts.river")]
    item = {
        "input": "q",
        "town": "Ghent",
        "facts": {"river": "Lys", "shelf": 7},
        "expected_tools": ["map"],
        "tone": "dry",
    }
    code = "def answer(item):\n    note('seen', json.dumps(item, sort_keys=True))\n    return 'Ghent, Lys'"
    write_case(tmp_path, code, document=suite({"name": "t", "kind": "checks", "checks": checks}), items=[item])
    assert "not shown the ground truth in expected_tools, facts, town" in run("--app=shop:answer").stderr
    assert run("--app=shop:answer", "--show=town").returncode == 0
    blind = {"id": "#1", "input": "q", "facts": {"shelf": 7}, "tone": "dry"}
    assert list(map(json.loads, lines(tmp_path / "seen"))) == [blind, blind | {"town": "Ghent"}]


@pytest.mark.parametrize("edited", ["shop.py", "late.py", "prompt.txt"])
def test_resuming_does_not_mix_the_outputs_of_old_and_new_code(run, tmp_path, edited):
    code = """
PROMPT = open("prompt.txt").read()
def answer(item):
    import late
    return item["input"].upper() if note("calls", item["id"]) > 1 or item["id"] == "q0" else None
"""
    write_case(tmp_path, code, document=EQUALS | {"description": str(tmp_path)})
    for name in ("late.py", "prompt.txt"):
        (tmp_path / name).write_text("")
    assert run("--app=shop:answer").returncode == 3
    with (tmp_path / edited).open("a") as file:
        file.write("\n# Changed.\n")
    refused = run("--app=shop:answer", "--resume")
    assert (refused.returncode, len(lines(tmp_path / "calls"))) == (2, 3)
    assert "shop:answer has changed since run" in refused.stderr
    assert run("--app=shop:answer", "--resume", "--mixed").returncode == 0


@pytest.mark.parametrize(("header", "options"), [("question,answer", ["--app=shop:answer"]), ("output,answer", [])])
def test_a_column_named_answer_is_not_dropped_in_silence(run, tmp_path, header, options):
    checks = [{"use": "not_empty"}, {"use": "equals", "value": {"from_field": "reference"}, "when": "reference"}]
    write_case(
        tmp_path, "def answer(item): return 'Liege'", document=suite({"name": "t", "kind": "checks", "checks": checks})
    )
    (tmp_path / "items.csv").write_text(f"{header}\nLiege,Ghent\n")
    assert '--map "reference=answer"' in run(*options, items="items.csv").stderr
    assert run(*options, "--map=reference=answer", items="items.csv").returncode == 1


@pytest.mark.parametrize(
    "body",
    [
        "data: vou\n\ndata: cher\n\n",
        [{"delta": "vou"}, {"delta": "cher"}],
        '{"id": 1, "token": "vou"}\n\n{"id": 2, "token": "cher"}',
    ],
    ids=["events", "array", "lines"],
)
def test_a_stream_is_not_judged_chunk_by_chunk(run, tmp_path, body):
    forbidding = {"name": "t", "kind": "checks", "checks": [{"use": "contains", "value": "voucher", "mode": "none"}]}
    write_case(tmp_path, count=1, document=suite(forbidding))
    with HttpApp(lambda item, headers: (200, body, {})) as app:
        done = run(f"--app={app.url}")
    assert done.returncode == 3
    assert "a stream" in done.stderr


def test_a_credential_goes_to_one_host_only(run, tmp_path):
    write_case(tmp_path, count=1)
    with HttpApp(lambda item, headers: (200, "WORD 0", {})) as app:
        apps = [f"--app={app.url}", f"--app={app.url.replace('127.0.0.1', 'localhost')}"]
        assert "would send a credential to 2 hosts" in run(*apps, TIERGATE_APP_HEADERS="X-Key: sesame").stderr
        run(*apps, TIERGATE_APP_HEADERS="[localhost] X-Key: sesame")
    assert [headers.get("X-Key") for _, headers in app.requests] == [None, "sesame"]
