import json

import pytest

from tiergate_models.scoring.cases import Case, tally, tally_named
from tiergate_worker.tiers.command.reports import BadReport, read_report

JUNIT = """<?xml version="1.0"?>
<testsuites tests="99" failures="0"><testsuite name="outer"><testsuite name="inner">
  <testcase classname="a" name="passes"><system-out>failure</system-out></testcase>
  <testcase classname="a" name="passed_on_rerun"><flakyFailure/></testcase>
  <testcase classname="a" name="fails"><failure/><error/></testcase>
</testsuite>
  <testcase classname="b" name="breaks"><error/></testcase>
  <testcase classname="b" name="skipped"><skipped/></testcase>
  <testcase classname="b" name="switched_off" status="disabled"/>
</testsuite></testsuites>"""


def read(tmp_path, text):
    (tmp_path / "report").write_text(text)
    return read_report(tmp_path / "report", tmp_path)


def test_junit_is_counted_from_its_cases(tmp_path):
    counts = tally(read(tmp_path, JUNIT))
    assert (counts.passed, counts.failed, counts.errored, counts.skipped, counts.failing) == (
        2,
        1,
        1,
        2,
        ["a.fails", "b.breaks"],
    )


def test_jest_counts_a_file_that_failed_to_run(tmp_path):
    tests = [{"fullName": status, "status": status} for status in ("passed", "failed", "pending", "todo")]
    files = [
        {"name": f"{tmp_path}/a.js", "status": "failed", "assertionResults": tests},
        {"name": "b.js", "status": "failed", "assertionResults": []},
    ]
    counts = tally(read(tmp_path, json.dumps({"numPassedTests": 9, "testResults": files})))
    assert (counts.passed, counts.failed, counts.errored, counts.skipped, counts.failing[0]) == (
        1,
        1,
        1,
        2,
        "a.js.failed",
    )


@pytest.mark.parametrize("text", ["", JUNIT[:200], "{}", '{"testResults": [1]}'])
def test_a_broken_report_is_refused(tmp_path, text):
    with pytest.raises(BadReport):
        read(tmp_path, text)


def test_tests_that_passed_on_the_base_cannot_vanish():
    cases = [
        Case("", "twice", "passed"),
        Case("", "off", "skipped"),
        Case("", "always off", "skipped"),
        Case("", "bad", "failed"),
    ]
    counts = tally(cases, ["twice", "twice", "off", "bad"])
    assert (counts.passed, counts.failed, counts.skipped, counts.failing) == (
        1,
        3,
        1,
        ["bad", "twice (missing)", "off (skipped)"],
    )


def test_named_tests_are_found_in_each_runners_spelling():
    cases = [
        Case("tests.test_a.Case", "test_b", "passed"),
        Case("tests.test_a", "test_c[x/y.py::z]", "passed"),
        Case("m", "off", "skipped"),
    ]
    wanted = [
        "tests/test_a.py::Case::test_b",
        "test_b (tests.test_a.Case)",
        "test_b",
        "tests/test_a.py::test_c[x/y.py::z]",
    ]
    counts = tally_named(cases, [*wanted, "off", "tests/other.py::test_b"])
    assert (counts.passed, counts.failing) == (4, ["off (skipped)", "tests/other.py::test_b (missing)"])
