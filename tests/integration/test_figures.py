"""Every figure comes from the verdicts, whoever shows it."""

import json
import random
import re
import threading
from collections import Counter
from datetime import datetime

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import Answer, as_the_item_says
from tests.support.pages import rows, words
from tests.support.suites import GATE, panel, suite
from tiergate_config.suites.focus import focused
from tiergate_config.suites.load import resolve_suite
from tiergate_console.calibration.samples import collecting

RECORDED = {"name": "j", "recorded": "vote"}
SENIOR = {"judge": {"name": "senior", "recorded": "senior", "cost": 3}}
WITH_CONTEXT = panel("alpha", cost=10, escalation=SENIOR) | {"dimensions": {"sound": {"when": "context"}}}
SHORT = {"name": "short", "kind": "checks", "required": False, "cost": 2, "checks": [{"use": "length", "max": 30}]}


def items(rng, count, mark=""):
    for number in range(count):
        output = f"alpha={rng.choice([0.1, 0.55, 0.95, 0.99])} {rng.randrange(10**6)}{mark}" + rng.choice(
            ["", "." * 30]
        )
        context = {"context": "c"} if mark or rng.random() < 0.6 else {}
        yield {
            "id": number,
            "output": "" if rng.random() < 0.15 else output,
            "senior": rng.choice([0.2, 0.9]),
            **context,
        }


def start(fleet, reference, listed, **terms):
    return fleet.http.post("/v1/runs", json={"suite": reference, "items": list(listed), **terms}).json()["id"]


def make_history(fleet, alpha, rng, name):
    """Returns the runs that count."""
    document = suite(GATE | {"cost": 1}, WITH_CONTEXT, SHORT, name=name, pass_threshold=0.8)
    reference, release = fleet.store(document), threading.Event()
    alpha.script = lambda call: ("held" not in call.prompt or release.wait(PATIENCE)) and as_the_item_says(call)
    whole = resolve_suite(document)
    plain = whole.model_copy(update={"pass_threshold": None})
    finished = [
        start(fleet, reference, items(rng, 20)),
        start(fleet, reference, (item for item in items(rng, 4) for _ in range(3)), repeats=3),
        start(fleet, fleet.store(document | {"enabled": False}), items(rng, 3)),
        start(fleet, fleet.store(focused(whole, ["gate"], assertions=True).content()), items(rng, 6)),
        start(fleet, fleet.store(collecting(plain).content()), items(rng, 6)),
    ]
    for run in finished:
        fleet.summary(run)
    without_output = start(fleet, reference, [], total=1)
    fleet.http.post(
        f"/v1/runs/{without_output}/items", json={"items": [{"position": 0, "item": {}, "app_error": "no"}]}
    )

    cancelled, retried = (start(fleet, reference, [*items(rng, 3), *items(rng, 5, " held")]) for _ in range(2))
    eventually(lambda: any("held" in call.prompt for call in alpha.calls))
    late = {"output": "held", "context": "c"}
    assert fleet.client.wait(fleet.client.submit(reference, late, deadline=1)).reason_code == "deadline"
    for run in (cancelled, retried):
        assert fleet.http.post(f"/v1/runs/{run}/cancel").json()["summary"]["inconclusive"] > 0
    release.set()
    fleet.http.post(f"/v1/runs/{retried}/retry")
    assert fleet.summary(retried)["inconclusive"] == 0
    return [*finished[:3], without_output, cancelled, retried]


def metrics(fleet, name, label):
    samples = (
        each for family in text_string_to_metric_families(fleet.http.get("/metrics").text) for each in family.samples
    )
    found = Counter()
    for each in samples:
        if each.name == f"tiergate_{name}":
            found[each.labels["suite"], each.labels.get(label)] += each.value
    return +found


def listed_as(summary):
    outcomes = "{passed} passed, {failed} failed" + ", {inconclusive} inconclusive" * bool(summary["inconclusive"])
    return [each.format(**summary) for each in ("{done} of {total}", outcomes, "{total_cost:g}")]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_pages_the_cli_the_api_and_the_metrics_all_match_the_verdicts(fleet, alpha, seed):
    name, own = f"agreed{seed}", fleet.tenant(f"figures {seed}")
    runs = make_history(own, alpha, random.Random(seed), name)
    jobs = own.http.get("/v1/jobs?limit=1000").json()["items"]
    verdicts = [job["verdict"] for job in jobs if not (job["replaced"] or job["verdict"]["partial"])]
    outcomes = Counter(verdict["outcome"] for verdict in verdicts)
    counts = [outcomes["pass"], outcomes["fail"], outcomes["inconclusive"]]
    cost, avoided = (sum(verdict[key] for verdict in verdicts) for key in ("total_cost", "cost_avoided"))
    escalated = sum(any(tier["escalation"] for tier in verdict["tiers"]) for verdict in verdicts)
    codes = Counter(verdict["reason_code"] for verdict in verdicts)
    assert codes.keys() >= {"below_threshold", "tier_failed", "cancelled", "deadline", "disabled", "app_error"}
    assert len(verdicts) == 53
    assert len(jobs) > len(verdicts) + 12
    assert escalated > 0

    (summary,) = own.http.get("/v1/summary").json()["items"]
    assert [summary[key] for key in ("passed", "failed", "inconclusive")] == counts
    rate = "{value:.1%} ({low:.1%} to {high:.1%})".format(**summary["pass_rate"])
    printed = cli("summary", env=fleet.env | {"TIERGATE_API_KEY": own.key}).stdout.splitlines()[2]
    assert " ".join(printed.split()).startswith(" ".join(map(str, ["all", 53, *counts, rate])))
    of_runs = [own.summary(run) for run in runs]
    in_runs = [verdict for verdict in verdicts if verdict["row"]]
    assert sum(each["total_cost"] for each in of_runs) == sum(verdict["total_cost"] for verdict in in_runs)
    assert [sum(each[key] for each in of_runs) for key in ("passed", "failed", "inconclusive")] == [
        *counts[:2],
        counts[2] - 1,
    ]

    page, (single,) = own.http.get(f"/?suite={name}&source=run").text, [each for each in verdicts if not each["row"]]
    cost, avoided = cost - single["total_cost"], avoided - single["cost_avoided"]
    assert rows(page, 'id="suites"') == [
        [f"{name} runs", "52", rate, str(counts[2] - 1), f"{escalated / 52:.1%}", f"{cost:g}", f"{avoided:g}"],
        [
            f"{name} single jobs",
            "1",
            "n/a",
            "1",
            "0.0%",
            *(f"{single[key]:g}" for key in ("total_cost", "cost_avoided")),
        ],
    ]
    *tiers, threshold = (row for row in rows(page, 'id="funnel"') if not row[0].startswith("Stopped before"))
    for position, row in enumerate(tiers):
        results = [verdict["tiers"][position] for verdict in in_runs]
        statuses = Counter(each["status"] for each in results if each["status"] != "skipped" or each["message"])
        listed = [statuses.total(), *(statuses[key] for key in ("passed", "failed", "error", "skipped"))]
        assert row[:7] == [results[0]["name"], *map(str, listed), f"{sum(each['cost'] for each in results):g}"]
    assert (sum(float(row[7]) for row in tiers), threshold[3]) == (avoided, str(codes["below_threshold"]))
    assert tiers[1][4] != "0"
    assert tiers[1][5] != "0"

    given = [job["verdict"] for job in jobs if not job["verdict"]["partial"]]  # A counter keeps what was retried.
    expected = Counter((name, verdict["outcome"]) for verdict in given)
    cost, avoided = (sum(verdict[key] for verdict in given) for key in ("total_cost", "cost_avoided"))
    escalated = sum(any(tier["escalation"] for tier in verdict["tiers"]) for verdict in given)
    assert metrics(own, "jobs_total", "outcome") == metrics(own, "verdicts_total", "outcome") == expected
    totals = [metrics(own, key, "suite") for key in ("tier_cost_total", "cost_avoided_total", "escalations_total")]
    assert totals == [{(name, name): value} for value in (cost, avoided, escalated)]

    interrupted = sum(
        job["verdict"]["tiers"][1]["status"] in ("error", "failed") for job in jobs if job["run_id"] == runs[4]
    )
    assert f"{interrupted} job" in words(
        own.http.get(f"/runs/{runs[4]}?tier=panel").text.partition('class="row pager"')[2]
    )
    listed = rows(own.http.get("/runs").text, "<table")
    assert [("votes for a calibration" in row[3]) for row in listed if "partial" in row[0]] == [True, False]
    assert [row[2:] for row in listed if "partial" not in row[0]] == [listed_as(each) for each in reversed(of_runs)]


def test_the_funnel_keeps_to_the_period_and_a_suite_says_when_nothing_of_it_counts(fleet):
    reference = fleet.store(suite(GATE, name="aged"))
    old, _ = runs = [fleet.submit_run(reference, [{"output": "x"}] * count) for count in (3, 2)]
    runs.append(fleet.submit_run(fleet.store(suite(GATE, name="only parts", partial=True)), [{"output": "x"}]))
    assert [fleet.summary(run)["passed"] for run in runs] == [3, 2, 1]
    fleet.db.run("UPDATE jobs SET created_at = now() - interval '3 days' WHERE run_id = %(run)s", {"run": old})
    reached = [rows(fleet.http.get(f"/?suite=aged&days={days}").text, 'id="funnel"')[0][1] for days in (1, 7)]
    assert reached == ["2", "5"]
    assert "It has no verdicts that count" in fleet.http.get("/?suite=only parts").text
    assert "pass rate" not in words(fleet.http.get(f"/runs/{runs[2]}").text)
    assert fleet.http.get(f"/v1/summary?run_id={runs[2]}").json()["items"][0]["passed"] == 1


def test_the_overview_opens_on_the_suite_used_last_and_a_years_chart_tells_its_ends_apart(fleet):
    own = fleet.tenant("two suites")
    for name in ("one", "other", "one"):
        own.evaluate(suite(GATE, name=name), output="x")
        page = own.http.get("/?days=365").text
        assert f"{name} single jobs Pass rate" in words(page)
    first, last = re.findall(r'y="106"[^>]*>([^<]*)<', page)[:2]
    assert (datetime.strptime(last, "%b %d, %Y") - datetime.strptime(first, "%b %d, %Y")).days == 365


def judges_page(fleet, reference):
    return fleet.http.get(f"/judges?version={reference.partition('@')[2]}").text


def test_a_model_that_always_fails_is_not_credited_with_its_fallbacks_votes(fleet, alpha):
    alpha.script = lambda call: Answer("no such luck", status=400)
    judge = {"name": "j", "model": "alpha", "fallback": "beta"}
    reference = fleet.store(suite(panel(judge), panel(judge, name="again"), name="fallen"))
    fleet.summary(fleet.submit_run(reference, [{"output": str(n), "label": 1} for n in range(3)]))
    page = judges_page(fleet, reference)
    own, fallback, *others = ([*row[:4], row[6][:4]] for row in rows(page, "<table"))
    assert own == ["j alpha", "panel", "3", "100.0%", "n/a"]
    assert fallback == ["j its fallback beta", "panel", "3", "0.0%", "100."]
    assert [row[1] for row in others] == ["again", "again"]
    assert "no such luck" in page


def test_a_version_is_offered_by_its_suites_name_and_its_date(fleet):
    reference = fleet.store(suite(panel(RECORDED), name="dated"))
    fleet.summary(fleet.submit_run(reference, [{"vote": 1}]))
    fleet.db.run("UPDATE suite_versions SET created_at = '2026-03-01 10:00Z' WHERE name = 'dated'")
    assert "dated, stored 2026-03-01 10:00:00 UTC" in judges_page(fleet, reference)


def test_a_judge_that_was_right_once_and_wrong_once_has_worst_items(fleet):
    reference = fleet.store(suite(panel(RECORDED), name="twice"))
    for vote in (0.9, 0.1):
        fleet.summary(fleet.submit_run(reference, [{"id": name, "vote": vote, "label": 1} for name in "ab"]))
    fleet.evaluate(suite(panel(RECORDED), name="used later"), vote=1)
    page = fleet.http.get("/judges?suite=twice").text
    assert rows(page, "<table")[0][6].startswith("50.0%")
    assert sorted(row[:3] for row in rows(page, "went wrong")) == [
        [name, "0.10", "1.00 from a person"] for name in "ab"
    ]


def test_the_calibration_report_names_a_judge_whose_votes_were_errors(fleet, tmp_path):
    judges = [RECORDED, RECORDED | {"name": "twin"}, {"name": "flaky", "recorded": "rare"}]
    (tmp_path / "suite.yaml").write_text(json.dumps(suite(panel(*judges))))
    listed = [{"vote": 0.2 + 0.6 * (n % 2), "label": n % 2, "rare": 0.5 if n < 2 else None} for n in range(30)]
    (tmp_path / "items.json").write_text(json.dumps(listed))
    said = cli("calibrate", "suite.yaml", "items.json", env=fleet.env, cwd=tmp_path).stdout
    report = (tmp_path / "calibration.html").read_text()
    flaky = rows(report, "Each judge alone")[2]
    assert (flaky[:3], flaky[-1]) == (["flaky", "2", "28"], "too many errors to tell")
    assert all('The judge "flaky" gave no vote on 28 of 30 items' in text for text in (said, words(report)))


def test_a_judge_is_not_blamed_for_a_failure_on_a_dimension_that_it_does_not_score(fleet):
    judges = [{"name": name, "recorded": name, "dimensions": [name]} for name in ("sound", "clear")]
    reference = fleet.store(suite(panel(*judges, dimensions=["sound", "clear"]), name="halves"))
    fleet.summary(fleet.submit_run(reference, [{"sound": 0.9, "clear": 0.1, "label": label} for label in (0, 1)]))
    page = judges_page(fleet, reference)
    assert "Where sound went wrong" not in page
    assert "Where clear went wrong" in page
