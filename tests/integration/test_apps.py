import csv
import json
from xml.etree import ElementTree

import pytest
import yaml

from tests.support.apps import HttpApp, lines, write_case
from tests.support.commands import cli
from tests.support.model_server import Answer
from tests.support.suites import GATE, panel, suite


@pytest.fixture
def run(fleet, tmp_path):
    def run(*options, items="items.jsonl", form="jsonl", **env):
        done = cli("run", "suite.yaml", items, "--format", form, *options, env=fleet.env | env, cwd=tmp_path)
        done.verdicts = [json.loads(line) for line in done.stdout.splitlines()] if form == "jsonl" else None
        return done

    return run


def outcomes(done):
    return [verdict["outcome"] for verdict in done.verdicts]


def stored(fleet, name):
    return [json.loads(line) for line in cli("runs", "export", name, "--items", env=fleet.env).stdout.splitlines()]


def test_a_function_fills_the_outputs_without_seeing_the_answers(run, fleet, tmp_path):
    code = """
def answer(item):
    print("chatter")
    note("seen", json.dumps(item))
    return {"answer": item["input"].upper(), "context": ["a page"], "reference": "its own"}
"""
    write_case(tmp_path, code)
    (tmp_path / "items.csv").write_text("Question,Ground Truth,Response,Label,shelf\nhi,HI,stale,fail,7\n")
    done = run("--app", "shop:answer", "--name", "seen", items="items.csv")
    assert done.returncode == 0
    assert outcomes(done) == ["pass"]
    assert "chatter" in done.stderr
    assert json.loads(*lines(tmp_path / "seen")) == {"Question": "hi", "shelf": "7", "input": "hi", "id": "#1"}
    (item,) = stored(fleet, "seen")
    assert item["output"] == "HI"
    assert item["context"] == ["a page"]
    assert item["reference"] == "HI"
    assert "label" not in item
    assert item["latency_ms"] >= 0


@pytest.mark.parametrize("asynchronous", [False, True])
def test_as_many_calls_are_made_at_once_as_were_asked_for(run, tmp_path, asynchronous):
    code = f"""
three, inside = {"asyncio" if asynchronous else "threading"}.Barrier(3), []

{"async " * asynchronous}def answer(item):
    inside.append(1)
    note("inside", len(inside))
    {"await " * asynchronous}three.wait()
    inside.pop()
    return item["input"].upper()
"""
    write_case(tmp_path, code, count=9)
    assert outcomes(run("--app", "shop.py:answer", "--app-concurrency", 3)) == ["pass"] * 9
    assert max(lines(tmp_path / "inside")) == "3"


def test_each_way_of_failing_is_inconclusive_with_its_cause_and_spares_the_other_items(run, tmp_path):
    code = """
def answer(item):
    tries = note("calls", how := item["id"])
    if how == "bug": return item["absent"]
    if how == "down" or (how == "blip" and tries == 1): raise ConnectionError("refused")
    if how == "crash": os._exit(7)
    if how == "exit": sys.exit(2)
    if how == "opaque": return object()
    return {"none": None, "error": {"output": "", "error": "quota"}, "keys": {"text2": "x"}, "blank": ""}.get(how, "x")
"""
    causes = {
        "fine": None,
        "blip": None,
        "blank": "scored 0",
        "bug": "KeyError: 'absent' (at shop.py:",
        "down": "(tried 2 times)",
        "crash": "its process exited with status 7",
        "exit": "SystemExit",
        "opaque": "Unable to serialize",
        "none": "it returned nothing",
        "error": "it returned an error: quota",
        "keys": "the keys text2, but no `output`",
    }
    write_case(tmp_path, code, items=[{"id": name, "reference": "x"} for name in causes])
    done = run("--app", "shop:answer", "--app-retries", 1, "--app-concurrency", 1)
    assert outcomes(done) == ["pass", "pass", "fail", *["inconclusive"] * 8]
    for verdict, cause in list(zip(done.verdicts, causes.values(), strict=True))[3:]:
        assert verdict["reason_code"] == "app_error"
        assert verdict["score"] is None
        assert cause in verdict["reason"]
    assert [lines(tmp_path / "calls").count(name) for name in ("blip", "bug", "none")] == [2, 1, 1]


def test_a_crash_is_blamed_on_its_own_item_alone(run, tmp_path):
    code = """
both = threading.Barrier(2)

def answer(item):
    if note("calls", item["id"]) == 1:
        both.wait()
        time.sleep(60 * (item["id"] == "q1"))
    return os._exit(1) if item["id"] == "q0" else item["input"].upper()
"""
    write_case(tmp_path, code, count=2)
    assert outcomes(run("--app", "shop:answer")) == ["inconclusive", "pass"]


def test_a_call_that_hangs_is_stopped_and_frees_its_place(run, tmp_path):
    write_case(tmp_path, 'def answer(item):\n    while item["id"] == "q0": pass\n    return item["input"].upper()')
    done = run("--app", "shop:answer", "--app-timeout", 2, "--app-concurrency", 1)
    assert outcomes(done) == ["inconclusive", "pass", "pass"]
    assert "no reply within 2 s" in done.verdicts[0]["reason"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--app", "shop:answr"], 'shop has no "answr"; did you mean "answer"?'),
        (["--app", "shop:two"], "takes the item as its one argument"),
        (["--app", "shoq:answer"], "No module named 'shoq'"),
        (["--app", "localhost:8000"], "--app should be module:function"),
        (["--app", "shop:answer", "--prompt", "p.txt"], "--prompt needs a model"),
        (["--app", "shop:answer", "--resume"], "no earlier run"),
        (["--id", "one"], "--id names one item, and this holds 2"),
    ],
)
def test_what_cannot_work_is_refused_before_a_run_is_made(run, fleet, tmp_path, options, said):
    write_case(tmp_path, "def answer(item): pass\ndef two(a, b): pass", items=[{"reference": "r"}] * 2)
    before, done = fleet.count("runs"), run(*options)
    assert done.returncode == 2, done.stderr
    assert said in done.stderr, done.stderr
    assert fleet.count("runs") == before, done.stderr


def test_a_url_gets_headers_from_the_environment_and_none_is_stored(run, fleet, tmp_path):
    def script(item, headers):
        tries, secret = [each["id"] for each, _ in app.requests].count(item["id"]), headers["Authorization"]
        return {
            "q0": (200, "WORD 0", {"Set-Cookie": "session=1"}),
            "q1": (200, {"output": "WORD 1", "sent": secret}, {}) if tries > 1 else (503, "", {"Retry-After": "0.1"}),
            "q2": (401, f"{secret.split()[1]} is not valid at hush%2Bin-query", {}),
            "q3": (200, "", {}),
            "q4": (302, "", {"Location": "/elsewhere"}),
            "q5": (200, "<html>", {"Content-Type": "application/json"}),
            "q6": (200, "<!DOCTYPE html><title>Sign in</title>", {"Content-Type": "text/html"}),
            "q7": (202, "Accepted", {}),
        }[item["id"]]

    write_case(tmp_path, count=8)
    with HttpApp(script) as app:
        done = run(
            "--app", f"{app.url}?key=hush%2Bin-query", TIERGATE_APP_HEADERS="Authorization: Bearer hush-hush\nX-Team: a"
        )
    assert outcomes(done) == ["pass", "pass", *["inconclusive"] * 6]
    assert done.verdicts[2]["reason"].endswith("it answered 401: [hidden] is not valid at [hidden]")
    assert {(sent["X-Team"], "Cookie" in sent, "reference" in item) for item, sent in app.requests} == {
        ("a", False, False)
    }
    assert len(app.requests) == 9
    assert "hush" not in done.stdout + done.stderr
    assert [fleet.count(f"{table} t WHERE t::text LIKE '%%hush%%'") for table in ("runs", "jobs", "verdicts")] == [
        0,
        0,
        0,
    ]


def test_two_prompts_give_a_run_each_and_then_name_what_regressed(run, alpha, tmp_path):
    write_case(tmp_path, count=12)
    (tmp_path / "loud.txt").write_text("Shout: {{ input }}")
    (tmp_path / "soft.yaml").write_text("messages: [{role: user, content: 'Say: {{ input }}'}]\noptions: {seed: 4}")
    alpha.script = lambda call: Answer(call.prompt[7:].upper() if "Shout" in call.prompt else "<think>No.</think> hm")
    options = ["--app", "model:alpha", "--prompt", "loud.txt", "--prompt", "soft.yaml", "--min-pass-rate", 0]
    done = run(*options, "--summary", "summary.json", form="markdown", OLLAMA_HOST=alpha.url)
    assert done.stdout.startswith(
        "### From `model:alpha loud.txt` to `model:alpha soft.yaml`\n\n**Regression in `pass rate`"
    )
    assert done.returncode == 1
    assert "**Now fail (12)**\n\n- `q0`: " in done.stdout
    assert "think" not in done.stdout
    assert [each["summary"]["passed"] for each in json.loads((tmp_path / "summary.json").read_text())] == [12, 0]
    assert (len(alpha.calls), alpha.calls[-1].body["options"]["seed"]) == (24, 4)

    report = ElementTree.fromstring(run(*options, "--resume", form="junit", OLLAMA_HOST=alpha.url).stdout)
    assert ([each.get("failures") for each in (report, *report)], len(alpha.calls)) == (["12", "0", "12"], 24)


def test_a_reply_that_is_cut_off_blank_or_unfinished_is_not_judged(run, alpha, tmp_path):
    write_case(tmp_path)
    unfinished = b'HTTP/1.1 200 OK\r\n\r\n{"message": {"content": "WORD 2"}, "done": false}'
    alpha.play(Answer("WORD 0", cut=True), Answer(""), Answer(raw=[unfinished]))
    done = run("--app", "model:alpha", OLLAMA_HOST=alpha.url)
    assert (outcomes(done), alpha.calls[0].prompt) == (["inconclusive"] * 3, "word 0")
    assert "broke off" in done.verdicts[2]["reason"]


def test_repeats_show_the_flaky_items_and_count_as_one_draw(run, tmp_path):
    write_case(
        tmp_path, 'def answer(i): return i["input"].upper() * (i["id"] != "q1" or note("calls", 1) % 2)', count=2
    )
    done = run("--app", "shop:answer", "--repeat", 4, form="csv")
    rows = list(csv.DictReader(done.stdout[1:].splitlines()))
    assert [(row["item_id"], row["repeat"]) for row in rows] == [(name, n) for name in ("q0", "q1") for n in "1234"]
    # Wilson's interval for 1.5 of 2, where 6 of 8 would give 40.9% to 92.9%.
    assert "pass rate 75.0% (19.8% to 97.3%)" in done.stderr
    assert "2 items, 4 times each; 1 flaky\nflaky: q1 passed 2 of 4" in done.stderr


def test_repeats_without_an_app_ask_the_judges_each_time(run, fleet, alpha, tmp_path):
    write_case(tmp_path, document=suite(panel("alpha")), items=[{"output": "x"}])
    assert ([each["repeat"] for each in run("--repeat", 3, "--name", "thrice").verdicts], len(alpha.calls)) == (
        [1, 2, 3],
        3,
    )
    assert [item["id"] for item in stored(fleet, "thrice")] == ["#1 (1)", "#1 (2)", "#1 (3)"]


def test_a_run_is_judged_again_without_calling_the_app_and_a_failed_call_stays_one(run, fleet, tmp_path):
    write_case(tmp_path, 'def answer(item):\n    note("calls", 1)\n    return {"q0": "WORD 0", "q1": "no"}[item["id"]]')
    assert outcomes(run("--app", "shop:answer", "--name", "kept")) == ["pass", "fail", "inconclusive"]
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(GATE)))
    assert (outcomes(run(items="run:kept")), len(lines(tmp_path / "calls"))) == (["pass", "pass", "inconclusive"], 3)
    retried = cli("runs", "retry", "kept", "--format", "jsonl", env=fleet.env)
    assert json.loads(retried.stdout.splitlines()[2])["reason_code"] == "app_error"
    assert "--resume" in retried.stderr
    assert [item["output"] for item in stored(fleet, "kept")] == ["WORD 0", "no"]


@pytest.mark.parametrize("app", ["pack.entry:answer", "src/pack/entry.py:answer"])
def test_a_package_under_src_is_imported_and_its_streamed_output_joined(run, tmp_path, app):
    write_case(tmp_path, count=1)
    (tmp_path / "src/pack").mkdir(parents=True)
    (tmp_path / "src/pack/__init__.py").write_text("TEXT = 'WORD 0'")
    (tmp_path / "src/pack/entry.py").write_text(
        "from . import TEXT\ndef answer(item): return {'output': (c for c in TEXT)}"
    )
    assert outcomes(run("--app", app)) == ["pass"]


def test_a_column_of_chats_is_found_for_a_check_of_the_calls(run, tmp_path):
    write_case(tmp_path, document=suite(GATE | {"checks": [{"use": "tool_calls", "expected": []}]}))
    (tmp_path / "items.csv").write_text("id,Messages\n1,\"[{'role': 'assistant', 'content': 'Hi'}]\"")
    assert outcomes(run(items="items.csv")) == ["pass"]
