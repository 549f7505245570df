import copy
import importlib
import sys
from collections import defaultdict
from pathlib import Path

import pytest
import yaml

import tiergate
from tiergate_models import registry

EXAMPLE = Path(__file__).parents[2] / "examples/layout_scanner"
SUITE = yaml.safe_load((EXAMPLE / "suite.yaml").read_text())
PROGRAMMATIC, PANEL = SUITE["tiers"]
CHECKS = {check["id"]: check for check in PROGRAMMATIC["checks"]}

GONE = object()
APP = ("files", "src/app.py")
VENDORED = ("files", "node_modules/pad/index.js")
# A check's id: the repository, the keys of the place to break, and what to put there.
FAULTS = {
    "OQ-1": ("mixed-types", "statistics", GONE),
    "OQ-2": ("mixed-types", *APP, "size_bytes", "8"),
    "OQ-3": ("mixed-types", "files", {}),
    "OQ-4": ("mixed-types", "directories", {}),
    "OQ-5": ("mixed-types", "hierarchy", "root_id", "d-0"),
    "OQ-6": ("mixed-types", *APP, "id", lambda scan: scan["files"]["README.md"]["id"]),
    "OQ-7": ("mixed-types", *APP, "id", "d-0"),
    "OQ-8": ("mixed-types", "statistics", "total_files", 10),
    "AC-1": ("mixed-types", *APP, GONE),
    "AC-2": ("mixed-types", "directories", "docs", GONE),
    "AC-3": ("mixed-types", *APP, "path", "src\\app.py"),
    "AC-4": ("mixed-types", *APP, "size_bytes", 9),
    "AC-5": ("mixed-types", *APP, "depth", 2),
    "AC-6": ("mixed-types", *APP, "parent_directory_id", lambda scan: scan["directories"]["docs"]["id"]),
    "AC-7": ("mixed-types", "hierarchy", "children", lambda scan: {**scan["hierarchy"]["children"], root(scan): []}),
    "AC-8": ("mixed-types", "directories", "src", "recursive_file_count", 1),
    "CL-1": ("mixed-types", *APP, "classification", "test"),
    "CL-2": ("mixed-types", "files", "tests/conftest.py", "classification", "source"),
    "CL-3": ("mixed-types", *VENDORED, "classification", "source"),
    "CL-4": ("mixed-types", "files", "settings.yaml", "classification", "other"),
    "CL-5": ("mixed-types", "files", "README.md", "classification", "other"),
    "CL-6": ("mixed-types", *APP, "confidence", 1.1),
    "PF-1": ("config-heavy", "performance", "seconds", 1),
    "PF-2": ("vendor-heavy", "performance", "seconds", 5),
    "PF-3": ("vendor-heavy", "performance", "seconds", 30),
    "PF-4": ("vendor-heavy", "performance", "peak_memory_mb", 500),
    "EC-1": ("edge-cases", "files", "src/数据.py", "path", "src/??.py"),
    "EC-2": ("edge-cases", "files", "shortcut/empty.py", {}),
    "EC-3": ("deep-nesting", "files", f"src/{'inner/' * 14}module.py", GONE),
    "EC-4": ("edge-cases", "files", "src/empty.py", GONE),
    "EC-5": ("edge-cases", "files", ".hidden.yaml", GONE),
    "EC-6": ("edge-cases", "files", "docs/release notes (v2) & more.md", "path", "docs/release"),
    "GM-1": ("mixed-types", *APP, "last_modified_commit", GONE),
    "GM-2": ("mixed-types", *APP, "last_author", "Ada"),
    "GM-3": ("mixed-types", *APP, "commit_count", 0),
    "GM-4": ("mixed-types", *APP, "first_commit_date", GONE),
    "GM-5": ("mixed-types", *APP, "age_days", lambda scan: scan["files"]["src/app.py"]["age_days"] + 1),
    "GM-6": ("mixed-types", "files", "src/draft.py", "is_tracked", True),
    "CM-1": ("mixed-types", *APP, "line_count", 3),
    "CM-2": ("mixed-types", *APP, "content_hash", "0" * 64),
    "CM-3": ("edge-cases", "files", "src/legacy.py", "encoding", "utf-8"),
    "CM-4": ("mixed-types", "files", "assets/logo.png", "is_binary", False),
    "CM-5": ("edge-cases", "files", "src/empty.py", "line_count", 1),
    "CM-6": ("generated-code", "files", "dist/bundle.js", "line_count", 4096),
    "SC-1": ("mixed-types", *APP, GONE),
    "SC-2": ("mixed-types", "files", "settings.yaml", "language", "json"),
    "SC-3": ("mixed-types", "files", "docs/guide.md", GONE),
    "SC-4": ("mixed-types", *APP, "size_bytes", 15),
    "SC-5": ("mixed-types", "files", "README.md", "classification", "source"),
    "SC-6": ("mixed-types", *APP, "path", "./src/app.py"),
    "SC-7": ("mixed-types", *VENDORED, "classification", "source"),
}
SEVERITIES = {
    ("OQ", "output_quality"): "critical critical critical critical high critical high high",
    ("AC", "accuracy"): "critical critical high medium high critical high high",
    ("CL", "classification"): "high high high medium medium medium",
    ("PF", "performance"): "high medium medium low",
    ("EC", "edge_cases"): "high medium high low medium medium",
    ("GM", "git"): "high high medium low medium low",
    ("CM", "content"): "high high medium high low medium",
    ("SC", "scc"): "high high medium medium medium low high",
}


def root(scan):
    return scan["hierarchy"]["root_id"]


def shaped_like_scc(truth):
    languages = defaultdict(list)
    for path, file in truth["expected"]["specific_files"].items():
        if file["language"] != "unknown":
            languages[file["language"].title()].append({"Location": path, "Bytes": file["size_bytes"]})
    return [{"Name": name, "Files": files} for name, files in languages.items()]


@pytest.fixture(scope="module")
def example():
    """The example's `run` module and its checks by name, with nothing left registered for other tests."""
    before = len(registry.registered)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(EXAMPLE)
        run = importlib.import_module("run")
        importlib.import_module("layout_checks")
    checks = {plugin.name: plugin.function for plugin in registry.registered[before:]}
    del registry.registered[before:]
    for name in [name for name in sys.modules if name.split(".")[0] in ("run", "layout_checks")]:
        del sys.modules[name]
    return run, checks


@pytest.fixture(scope="module")
def items(example, tmp_path_factory):
    run, folder = example[0], tmp_path_factory.mktemp("repositories")
    made = {repository.name: run.make_item(repository, folder / repository.name) for repository in run.REPOSITORIES}
    return {name: item | {"scc": shaped_like_scc(item["reference"])} for name, item in made.items()}


@pytest.fixture
def apply(example):
    return lambda name, item: example[1][name](tiergate.Item(**item))


def broken(item, *fault):
    *keys, last, value = fault
    place = scan = copy.deepcopy(item["output"])
    for key in keys:
        place = place[key]
    if value is GONE:
        del place[last]
    else:
        place[last] = value(scan) if callable(value) else value
    return item | {"output": scan}


@pytest.mark.parametrize("check", CHECKS)
def test_a_check_passes_the_real_scan_and_fails_its_fault(check, items, apply):
    repository, *fault = FAULTS[check]
    sound = apply(CHECKS[check]["use"], items[repository])
    assert sound.passed is True
    assert sound.score == 1
    faulty = apply(CHECKS[check]["use"], broken(items[repository], *fault))
    assert faulty.passed is False
    assert faulty.score < 1
    assert set(faulty.evidence) == {"expected", "actual", "offenders"}


@pytest.mark.parametrize("output", [None, "text", [], {}, {"files": [], "directories": 1}])
def test_every_check_fails_an_unusable_scan_without_raising(output, example, items, apply):
    assert [name for name in example[1] if apply(name, items["mixed-types"] | {"output": output}).passed] == []


def test_missing_ground_truth_is_not_the_scanners_failure(items, apply):
    with pytest.raises(tiergate.Error, match=r"reference is no ground truth"):
        apply("file_count", items["small-clean"] | {"reference": None})


def test_a_check_says_when_it_has_nothing_to_look_at(items, apply):
    skipped = apply("symlinks_not_followed", items["small-clean"])
    assert skipped.passed is None
    assert skipped.skipped is True
    assert skipped.message == "nothing to check: no symbolic links"
    assert "says nothing about 10000 files" in apply("large_scan_time", items["small-clean"]).message


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("classifications_true", (*APP, "classification", "docs")),
        ("languages_true", (*APP, "language", "ruby")),
        ("rollups_true", ("directories", "src", "languages", {"python": 1})),
    ],
)
def test_an_assertion_holds_of_every_real_scan_and_fails_its_fault(name, fault, items, apply):
    assert all(apply(name, item).passed for item in items.values())
    assert apply(name, broken(items["mixed-types"], *fault)).evidence["offenders"] == [fault[1]]


def test_the_suite_lists_the_51_checks_with_their_severities_and_weights():
    assert [(check["id"], check["dimension"], check["severity"]) for check in PROGRAMMATIC["checks"]] == [
        (f"{prefix}-{number}", dimension, severity)
        for (prefix, dimension), severities in SEVERITIES.items()
        for number, severity in enumerate(severities.split(), start=1)
    ]
    assert len({check["use"] for check in CHECKS.values()}) == 51
    weights = [PROGRAMMATIC["dimensions"][dimension] for _, dimension in SEVERITIES]
    assert weights[:5] == [0.25, 0.25, 0.2, 0.15, 0.15]
    assert [optional["weight"] for optional in weights[5:]] == [0.1, 0.1, 0.1]
    assert (PROGRAMMATIC["weight"], PANEL["weight"], SUITE["pass_threshold"]) == (0.6, 0.4, 0.5)


@pytest.mark.parametrize(
    ("group", "weight", "shares"),
    [
        ("reasoning", 0.3, [0.4, 0.3, 0.3]),
        ("taxonomy", 0.25, [0.4, 0.3, 0.3]),
        ("hierarchy", 0.25, [0.35, 0.25, 0.25, 0.15]),
        ("language", 0.2, [0.4, 0.25, 0.2, 0.15]),
    ],
)
def test_a_judge_splits_its_weight_over_rubrics_that_read_one_sample(group, weight, shares, items):
    names = [name for name in PANEL["dimensions"] if name.startswith(f"{group}.")]
    assert [PANEL["dimensions"][name] for name in names] == pytest.approx([weight * share for share in shares])
    first, *others = (SUITE["rubrics"][name]["reads"] for name in names)
    assert all(reads == first for reads in others)
    assert all(tiergate.Item(**items["mixed-language"]).get(path) for path in first.values())


@pytest.mark.parametrize(
    ("expected", "thresholds", "failing"),
    [
        ({}, {}, set()),
        ({"classifications": {"source": 4, "docs": 2}}, {}, {"source_detected", "docs_detected"}),
        ({"specific_files": {"src/main.py": {"language": "go"}}}, {}, {"languages_true", "source_detected"}),
        (
            {"specific_files": {"src/main.py": {"classification": "generated"}}},
            {},
            {"classifications_true", "source_detected"},
        ),
        ({"specific_files": {"gone.py": {}}}, {}, {"file_count"}),
        ({}, {"max_scan_time_seconds": 0}, {"small_scan_time"}),
    ],
)
def test_checks_go_by_as_much_ground_truth_as_there_is(expected, thresholds, failing, example, items, apply):
    counts = {"total_files": 6, "total_directories": 4, "max_depth": 3, "classifications": {"source": 5, "docs": 1}}
    truth = counts | {"specific_files": {"src/main.py": {"classification": "source"}}} | expected
    item = items["small-clean"] | {"reference": {"expected": truth, "thresholds": thresholds}}
    results = {name: apply(name, item) for name in example[1]}
    assert {name for name, result in results.items() if result.passed is False} == failing
    assert all(results[name].skipped for name in ("sizes_accurate", "last_author", "line_counts", "rollups_true"))


@pytest.mark.parametrize("expected", [{}, {"total_files": "6"}, {"specific_files": {"src/main.py": "source"}}])
def test_bad_ground_truth_is_an_error_that_names_it(expected, items, apply):
    with pytest.raises(tiergate.Error, match=r"reference\.expected.* is no ground truth"):
        apply("file_count", items["small-clean"] | {"reference": {"expected": expected}})


def test_a_longer_time_limit_holds_for_every_size(items, apply):
    slow = broken(items["small-clean"], "performance", "seconds", 7)
    slow["reference"] = slow["reference"] | {"thresholds": {"max_scan_time_seconds": 10}}
    assert [apply(f"{size}_scan_time", slow).passed for size in ("small", "medium")] == [True, True]
