"""Verdicts as a JUnit report. An inconclusive item is an error, which CI does not take for a pass."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from tempfile import TemporaryFile
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import quoteattr

from tiergate_models.api.jobs import Run, unfinished
from tiergate_models.verdict import Verdict
from tiergate_reports.judged import Judged, failing_tests, item_name

MOST_NAMED = 100
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _details(verdict: Verdict) -> Iterator[str]:
    if verdict.feedback:
        yield verdict.feedback.text
    for tier in verdict.tiers:
        if tier.status != "passed" and isinstance(tier.evidence, dict) and "output" in tier.evidence:
            failing = tier.evidence.get("failing")
            yield from map(str, [*(failing[:MOST_NAMED] if isinstance(failing, list) else ()), tier.evidence["output"]])


def _cases(group: str, verdict: Verdict, number: int) -> Iterator[Element]:
    """The item's own, and one for each test that failed it."""
    name, seconds = item_name(verdict, number, "item "), sum(tier.duration_ms for tier in verdict.tiers) / 1000
    case = Element("testcase", classname=group, name=name, time=f"{seconds:.3f}")
    if verdict.outcome != "pass":
        tag, details = "failure" if verdict.outcome == "fail" else "error", "\n".join(_details(verdict))
        SubElement(case, tag, message=verdict.reason or "", type=verdict.reason_code or "").text = details
    elif verdict.needs_review:
        doubts = [f"{tier.name}: {tier.message}" for tier in verdict.tiers if tier.message]
        doubts = doubts or list(filter(None, [verdict.unconfirmed]))
        SubElement(case, "system-out").text = "\n".join(["It needs review.", *doubts])
    yield case
    for test in failing_tests(verdict):
        case = Element("testcase", classname=f"{group}.{name}.{test.tier}", name=test.name)
        message = test.cause.partition("\n")[0] or "it did not pass"
        SubElement(case, "failure", message=message, type="test_failed").text = test.cause
        yield case


def _case_if_unfinished(group: str, run: Run) -> Iterator[Element]:
    if done := unfinished(run):
        case = Element("testcase", classname=group, name="the whole run")
        SubElement(case, "error", message=f"the run is unfinished: {done}", type="unfinished")
        yield case


def _counted(counts: Counter[str]) -> str:
    return f'tests="{counts["testcase"]}" failures="{counts["failure"]}" errors="{counts["error"]}" skipped="0"'


def junit_lines(runs: Sequence[Judged]) -> Iterator[str]:
    """The cases wait in a file, since their counts come first."""
    with ExitStack() as opened:
        suites = []
        for run, verdicts in runs:
            group, counts = f"{run.suite} {run.app}" if len(runs) > 1 else run.suite, Counter[str]()
            cases = opened.enter_context(TemporaryFile("w+", encoding="utf-8", newline=""))
            own = (case for number, verdict in enumerate(verdicts, 1) for case in _cases(group, verdict, number))
            for case in chain(own, _case_if_unfinished(group, run)):
                counts.update(element.tag for element in case.iter())
                print(_NOT_XML.sub("\ufffd", tostring(case, encoding="unicode")), file=cases)
            suites.append((_NOT_XML.sub("\ufffd", group), counts, cases))
        total = sum((counts for _, counts, _ in suites), Counter[str]())
        yield f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {_counted(total)}>\n'
        for group, counts, cases in suites:
            cases.seek(0)
            yield f"<testsuite name={quoteattr(group)} {_counted(counts)}>\n"
            yield from cases
            yield "</testsuite>"
        yield "</testsuites>\n"
