import json

import pytest

from tiergate_models.item.change import named_tests
from tiergate_models.scoring.cases import Case, name_on_base, still_expected, tally, tally_named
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
    counts = tally_named(cases, dict.fromkeys([*wanted, "off", "tests/other.py::test_b"], True))
    assert (counts.passed, counts.failing) == (4, ["off (skipped)", "tests/other.py::test_b (missing)"])


@pytest.mark.parametrize(("listed", "failing"), [("PASS_TO_PASS", []), ("FAIL_TO_PASS", ["x (failed as expected)"])])
def test_an_expected_failure_keeps_a_test_passing_but_fixes_none(tmp_path, listed, failing):
    cases = read(tmp_path, '<testsuite><testcase name="x"><skipped type="pytest.xfail"/></testcase></testsuite>')
    assert tally_named(cases, named_tests({listed: ["x"]})).failing == failing


def test_a_name_cut_at_a_space_stands_for_all_that_begin_so():
    statuses = {"t[a b]": "passed", "t[ab c]": "passed", "t[ab d]": "failed", "adds up": "passed"}
    cases = [Case("m", name, status) for name, status in statuses.items()]
    counts = tally_named(cases, dict.fromkeys(["m.py::t[a", "m.py::t[ab", "m.py::t[", "adds"], False))
    assert counts.failing == ["m.py::t[ab (failed)", "m.py::t[ (missing)", "adds (missing)"]


def test_only_the_named_tests_may_go_missing_and_none_may_be_skipped():
    base = ["t.a.old[1]", "t.a.older", "t.a.off", "t.legacy.x", "t.b.bare"]
    cases = [Case("t.a", "off", "skipped")]
    expected = still_expected(cases, base, ["t/a.py::old", "t/a.py::off", "t/legacy.py::*", "bare"])
    assert tally(cases, expected).failing == ["t.a.older (missing)", "t.a.off (skipped)"]


@pytest.mark.parametrize("pattern", ["t/old/a.py::*", "t/old/a.py", "t/old/*", "t/old/", "t/old/a*", "t.old.a.x"])
def test_a_path_that_may_go_missing_is_no_other_packages_and_may_not_be_skipped_whole(pattern):
    assert still_expected([], ["t.old.a.x", "billing.t.old.a.x"], [pattern]) == ["billing.t.old.a.x"]
    assert still_expected([Case("", "t.old.a", "skipped")], ["t.old.a.x"], [pattern]) == ["t.old.a.x"]


def test_nodes_tests_go_by_their_suites_and_a_todo_does_not_fail(tmp_path):
    (report := tmp_path / "node.xml").write_text(
        """<testsuites><testsuite name="cart" disabled="0"><testcase name="adds" classname="test"/>
        <testsuite name="empty" disabled="0"><testcase name="adds" classname="test"><failure/></testcase></testsuite>
        <testcase name="later" classname="test"><skipped type="todo"/><failure/></testcase></testsuite>
        <testcase name="alone" classname="test"/></testsuites>"""
    )
    assert {case.id: case.status for case in read_report(report, tmp_path)} == {
        "cart.adds": "passed",
        "cart.empty.adds": "failed",
        "cart.later": "skipped",
        "alone": "passed",
    }


def test_nodes_baseline_holds_in_another_checkout_and_when_a_test_gains_a_subtest(tmp_path):
    def cases(xml):
        (tmp_path / "node.xml").write_text(f"<testsuites>{xml}</testsuites>")
        return read_report(tmp_path / "node.xml", tmp_path)

    base = cases(f'<testcase name="top" classname="test"/><testcase name="{tmp_path}/helper.js" classname="test"/>')
    patched = cases('<testsuite name="top" disabled="0"><testcase name="more" classname="test"/></testsuite>')
    assert list(map(name_on_base, base)) == ["top", None]
    assert still_expected(patched, ["top", "gone"], []) == ["gone"]
