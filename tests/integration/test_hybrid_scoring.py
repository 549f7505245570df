import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support.commands import cli
from tests.support.suites import GATE, RUBRICS, panel, suite

ROOT = Path(__file__).parents[2]
CHECKS = {
    "name": "checks",
    "kind": "checks",
    "pass_threshold": 0,
    "dimensions": {"shape": 3, "history": {"weight": 1, "when": "commits > `0`"}},
    "checks": [
        {"use": "not_empty", "dimension": "shape"},
        {"use": "length", "id": "short", "max": 3, "dimension": "shape"},
        {"use": "number", "field": "commits", "value": {"from_field": "truth"}, "dimension": "history"},
    ],
}
GROUPS = ["tree.depth", "tree.links", "names"]
JUDGES = [
    {"name": "surveyor", "model": "alpha", "dimensions": ["tree"]},
    {"name": "namer", "model": "beta", "dimensions": ["names"]},
]
PANEL = panel(
    *JUDGES, dimensions=GROUPS, required=False, assertions=[{"use": "not_empty", "field": "truth", "dimension": "tree"}]
)
HYBRID = suite(CHECKS, PANEL, rubrics=dict.fromkeys(GROUPS, RUBRICS["sound"]), critique="always")


def test_a_dimension_counts_only_when_its_condition_holds(fleet):
    off, on = (fleet.evaluate(suite(CHECKS), output="long", commits=commits, truth=2).tiers[0] for commits in (0, 2))
    assert (off.score, len(off.checks), on.score) == (0.5, 2, 0.625)
    assert {name: (count.passed, count.total) for name, count in on.counts.items()} == {
        "shape": (1, 2),
        "history": (1, 1),
    }


def test_a_panel_asks_nobody_about_a_dimension_that_is_off(fleet, beta):
    tier = PANEL | {"dimensions": {"tree.depth": 1, "tree.links": 1, "names": {"when": "named"}}}
    verdict = fleet.evaluate(HYBRID | {"tiers": [tier], "pass_threshold": 0.5}, output="x", truth=1)
    assert (verdict.tiers[0].dimensions, beta.calls) == ({"tree.depth": 0.95, "tree.links": 0.95}, [])


def test_an_item_that_nothing_applies_to_is_inconclusive(fleet):
    tier = panel("alpha") | {"dimensions": {"sound": {"when": "output"}}}
    verdict = fleet.evaluate(suite(GATE | {"checks": [{"use": "not_empty", "field": "input"}]}, tier), input="x")
    assert (verdict.outcome, verdict.tiers[1].status) == ("inconclusive", "skipped")


def test_an_assertion_caps_its_whole_group(fleet):
    assert fleet.evaluate(HYBRID, output="x").tiers[1].dimensions == {
        "tree.depth": 0.25,
        "tree.links": 0.25,
        "names": 0.95,
    }


def test_a_rubric_selects_its_evidence(fleet, alpha):
    rubric = {"reads": {"sample": "output.files[:2].path"}, "criterion": "Sound?"}
    fleet.evaluate(
        suite(panel("alpha"), rubrics={"sound": rubric}), output={"files": [{"path": f"f{n}"} for n in range(999)]}
    )
    assert alpha.calls[0].prompt.startswith("<sample>\n- f0\n- f1\n</sample>\n")


@pytest.fixture
def run(fleet, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(HYBRID, sort_keys=False))
    (tmp_path / "items").mkdir()
    (tmp_path / "items/first-repo.json").write_text('{"output": "long"}')
    return lambda *options: cli(
        "run", "suite.yaml", "items", "--format", "jsonl", *options, env=fleet.env, cwd=tmp_path
    )


@pytest.mark.parametrize(
    ("options", "dimensions"),
    [
        (["--only", "checks"], {"shape": 0.5}),
        (["--only", "shape,tree.links"], {"shape": 0.5, "tree.links": 0.25}),
        (["--only", "namer"], {"names": 0.95}),
        (["--only", "tree", "--no-assertions"], {"tree.depth": 0.95, "tree.links": 0.95}),
    ],
)
def test_a_focused_run_is_marked_partial(run, options, dimensions):
    verdict = json.loads(run(*options).stdout)
    assert verdict["item_id"] == "first-repo"
    assert verdict["partial"] is True
    assert {name: score for tier in verdict["tiers"] for name, score in tier["dimensions"].items()} == dimensions


def test_the_scorecard_shows_the_evidence_for_each_failure(fleet, run):
    assert 'did you mean "surveyor"' in run("--only", "surveyer").stderr
    verdict = json.loads(run().stdout)
    card = cli("show", verdict["job_id"], env=fleet.env).stdout
    for line in (
        "short failed (medium)",
        "actual: 4",
        "1 of 2 checks passed",
        "depth  0.25",
        "0.95 (high)",
        "recommendation: Do it",
    ):
        assert line in card
    assert verdict["partial"] is False
    assert cli("show", "first-repo", env=fleet.env).stdout == card


def test_the_schema_accepts_our_suites_and_refuses_a_mistake(fleet):
    validator = jsonschema.Draft202012Validator(json.loads(cli("suites", "schema", env=fleet.env).stdout))
    files = [*ROOT.glob("examples/*/*.yaml"), *ROOT.glob("config/*/suites/builtin/*.yaml")]
    documents = (yaml.safe_load(path.read_text()) for path in files)
    for document in [HYBRID, *(each for each in documents if "tiers" in each or "extend" in each)]:
        validator.validate(json.loads(json.dumps(document)))
    assert not validator.is_valid(suite(CHECKS | {"checks": [{"use": "length", "maxx": 3}]}, rubrics={}))
