import json

import numpy as np
import pytest
import yaml

from tests.support.commands import cli
from tests.support.model_server import Answer
from tests.support.simulation import simulate
from tests.support.suites import GATE, panel, suite
from tiergate_console.calibration.promise import decisions
from tiergate_models.suite import Suite

JUDGES = [{"name": "judge0", "model": "alpha", "fallback": "beta"}, {"name": "judge1", "recorded": "useless"}]
SUITE = suite(GATE, panel(*JUDGES, escalation={"judge": {"name": "senior", "recorded": "senior", "cost": 1}}))
SAMPLES = simulate(np.random.default_rng(3), 240, judges=[1.5, 0], senior=6)
SAMPLES.scores[:] = SAMPLES.scores.clip(0.001, 0.999).round(3)
ITEMS = [
    {"id": n, "output": f"item {n} alpha={first} beta={first}", "useless": second, "senior": third, "label": int(label)}
    for n, ((first, second, third), label) in enumerate(zip(SAMPLES.scores.tolist(), SAMPLES.labels, strict=True))
]


@pytest.fixture
def command(fleet, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(SUITE, sort_keys=False))
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, ITEMS)))
    return lambda *arguments: cli(*arguments, env=fleet.env, cwd=tmp_path)


def test_a_fitted_suite_does_what_the_calibration_tested(fleet, command, alpha, tmp_path):
    done = command("calibrate", "suite.yaml", "items.jsonl", "--target=0.85", "--out=fitted.yaml")
    assert done.returncode == 0, done
    assert "Promised: with probability 0.9" in done.stdout, done
    assert "adds nothing" in done.stdout, done
    assert done.stdout.index("bad items caught") < done.stdout.index("always pass") < done.stdout.index("AUC")
    assert (tmp_path / "calibration.html").read_text().count("<svg") == 2
    document = yaml.safe_load((tmp_path / "fitted.yaml").read_text())
    fitted = Suite.model_validate(document).tiers[1].calibration

    run = command("run", "fitted.yaml", "items.jsonl", "--format=jsonl")
    verdicts, expected = (
        [json.loads(line) for line in run.stdout.splitlines()],
        decisions(fitted.panel, fitted.escalated, SAMPLES),
    )
    assert [each["outcome"] == "pass" for each in verdicts] == expected.passes.tolist()
    assert [not each["needs_review"] for each in verdicts] == expected.decided.tolist()
    assert [bool(each["tiers"][1]["escalation"]) for each in verdicts] == expected.escalated.tolist()
    assert 0 < expected.escalated.mean() < 1
    assert len(alpha.calls) == 240
    assert f"agreement with 240 labels: {(expected.passes == SAMPLES.labels).mean():.1%}" in run.stderr

    sure = {"output": "alpha=0.999 beta=0.999", "useless": 0.5, "senior": 0.999}
    assert fleet.evaluate(document, **sure).needs_review is False
    alpha.play(Answer("no", status=400))
    assert fleet.evaluate(document, **sure | {"output": "again"}).needs_review is True
    document["tiers"][1]["calibration"]["sources"]["judge0"] = "sha256:another"
    assert (stale := fleet.evaluate(document, **sure)).needs_review is True
    assert 'judge "judge0" has changed since the suite was fitted; run `tiergate calibrate`' in stale.tiers[1].message
    (tmp_path / "stale.yaml").write_text(json.dumps(document))
    (tmp_path / "one.jsonl").write_text(json.dumps(sure))
    assert "`tiergate calibrate` again" in " ".join(command("run", "stale.yaml", "one.jsonl").stderr.split())
    document["rubrics"]["sound"]["criterion"] = "Reworded?"
    assert "has changed since this was fitted" in fleet.http.post("/v1/suites", json=document).json()["detail"]


@pytest.mark.parametrize("against", [[], ["--against=escalation"]])
def test_a_judge_is_not_blamed_for_a_lack_of_bad_items(command, tmp_path, against):
    judged = [
        {"output": f"item {n} alpha={score}", "useless": score, "senior": score, "label": round(score)}
        for n, score in enumerate([0.1] * 2 + [0.9] * 98)
    ]
    gated = [judged[0] | {"id": f"empty {n}", "output": ""} for n in range(30)]
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, judged + gated)))
    done = command("calibrate", "suite.yaml", "items.jsonl", "--target=0.9", *against)
    said = " ".join(done.stdout.split())
    assert done.returncode == 3, done
    assert "takes 3 good and 3 bad items" in said
    assert "too few labels to tell" in said
    assert "adds nothing" not in said


def test_a_panel_fitted_to_its_escalation_judge_needs_no_labels_and_gives_that_judges_answer(command, tmp_path):
    wrongly_labelled = [item | {"label": 1 - item["label"]} for item in ITEMS[:100]]
    items = [*wrongly_labelled, *(item | {"label": None} for item in ITEMS[100:])]
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    done = command("calibrate", "suite.yaml", "items.jsonl", "--against=escalation", "--target=0.93", "--out=f.yaml")
    said = " ".join(done.stdout.split())
    assert done.returncode == 0, done
    assert 'agreement with the judge "senior", not with people' in said, done

    verdicts = [
        json.loads(line) for line in command("run", "f.yaml", "items.jsonl", "--format=jsonl").stdout.splitlines()
    ]
    same = np.array([each["outcome"] == "pass" for each in verdicts]) == (SAMPLES.scores[:, 2] >= 0.7)
    escalated = np.array([bool(each["tiers"][1]["escalation"]) for each in verdicts])
    assert same.mean() >= 0.93
    assert same[escalated].all()
    assert 0 < escalated.mean() < 0.8


def test_fitting_to_an_escalation_judge_needs_one(command, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(panel(*JUDGES))))
    done = command("calibrate", "suite.yaml", "items.jsonl", "--against=escalation")
    assert done.returncode == 2
    assert "needs a panel with an `escalation` judge" in done.stderr


def test_a_condition_that_every_item_meets_is_dropped_and_one_that_some_do_is_refused(command, tmp_path):
    for when, status, said in [("output", 0, "always judges"), ("useless > `0.2`", 2, "calibrate each kind of item")]:
        tier = panel(*JUDGES) | {"dimensions": {"sound": {"when": when}}}
        (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(tier)))
        (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, ITEMS[:30])))
        done = command("calibrate", "suite.yaml", "items.jsonl")
        assert done.returncode == status
        assert said in " ".join(done.stderr.split())


def test_a_target_that_cannot_be_promised_marks_everything_for_review(fleet, command, tmp_path):
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, ITEMS[:50])))
    done = command("calibrate", "suite.yaml", "items.jsonl", "--target=0.99", "--out=fitted.yaml")
    assert done.returncode == 3
    assert "cannot be promised" in done.stdout
    document = yaml.safe_load((tmp_path / "fitted.yaml").read_text())
    assert [fleet.evaluate(document, output=output, useless=1, senior=1).needs_review for output in ("x", "")] == [
        True,
        True,
    ]
    assert "The most that could be promised" in command("calibrate", "suite.yaml", "items.jsonl").stdout


def test_the_html_report_repeats_the_warning_about_items_that_share_an_input(command, tmp_path):
    (tmp_path / "items.jsonl").write_text("\n".join(json.dumps(item | {"input": "Why?"}) for item in ITEMS[:50]))
    said = command("calibrate", "suite.yaml", "items.jsonl").stderr
    assert all("many items share an input" in text for text in (said, (tmp_path / "calibration.html").read_text()))


def test_too_few_labels_are_refused_before_any_vote(command, alpha, tmp_path):
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, ITEMS[:5])))
    done = command("calibrate", "suite.yaml", "items.jsonl")
    assert done.returncode == 2
    assert "20 labelled items at least" in done.stderr
    assert alpha.calls == []


def test_compare_takes_runs_and_files(fleet, command, tmp_path):
    reference = fleet.store(suite(panel({"name": "j", "recorded": "score"})))
    good, worse, few = (
        fleet.submit_run(reference, [{"id": n, "score": score} for n in range(count)])
        for score, count in [(0.9, 15), (0.6, 15), (0.9, 3)]
    )
    for run in (good, worse, few):
        fleet.summary(run)
    (tmp_path / "good.jsonl").write_text(command("runs", "export", good).stdout)
    done = command("compare", "good.jsonl", worse)
    assert done.returncode == 1
    assert "15 now fail: 0, 1," in done.stdout
    assert [command("compare", *pair).returncode for pair in [(worse, good), (good, few), ("items.jsonl", good)]] == [
        0,
        3,
        2,
    ]
