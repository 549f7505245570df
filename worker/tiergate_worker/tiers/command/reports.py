"""Test reports: JUnit XML, and Jest's or Vitest's JSON. Cases are counted, since headers' totals are often wrong."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from tiergate_models.errors import Error
from tiergate_models.scoring.cases import FILE_FAILED, Case, CaseStatus
from tiergate_privacy.masking import masked
from tiergate_worker.tiers.command.processes import ESCAPES

MAX_BYTES = 64 << 20
LONGEST_CAUSE = 300


class BadReport(Error):
    pass


def _cause(messages: Iterable[object]) -> str:
    text = ESCAPES.sub("", str(next(iter(messages), None) or "")[: 10 * LONGEST_CAUSE])
    return masked(text).strip()[:LONGEST_CAUSE].encode(errors="replace").decode()


def _junit_status(case: ElementTree.Element) -> CaseStatus:
    tags, status = {child.tag for child in case}, case.get("status", "").lower()
    if case.find("skipped[@type='todo']") is not None:  # Node runs such a test, and does not count its failure.
        return "skipped"
    if "failure" in tags or status in ("fail", "failed"):
        return "failed"
    if "error" in tags or status == "error":
        return "errored"
    return "skipped" if "skipped" in tags or status in ("disabled", "notrun", "skipped") else "passed"


def _group(case: ElementTree.Element, suites: list[ElementTree.Element], checkout: Path) -> str:
    """Node gives every case the class `test`, so only its file and the suites around it tell two of one name apart."""
    if (group := case.get("classname", "")) != "test" or not all("disabled" in suite.attrib for suite in suites):
        return group
    names = [case.get("file", "").removeprefix(f"{checkout}/"), *(suite.get("name") for suite in suites)]
    return ".".join(filter(None, names))


def _junit(path: Path, checkout: Path) -> Iterator[Case]:
    suites: list[ElementTree.Element] = []
    for event, element in ElementTree.iterparse(path, ("start", "end")):
        if element.tag == "testsuite":
            suites = [*suites, element] if event == "start" else suites[:-1]
        elif element.tag == "testcase" and event == "end":
            expected = element.find("skipped[@type='pytest.xfail']") is not None
            said = (child.get("message") or child.text for child in element if child.tag in ("failure", "error"))
            name, status = element.get("name", ""), _junit_status(element)
            if name.startswith(f"{checkout}/"):  # Node lists a file that has no tests, or that failed to run.
                name, status = name.removeprefix(f"{checkout}/"), "skipped" if status == "passed" else status
            yield Case(_group(element, suites, checkout), name, status, expected, _cause(said))
            element.clear()


def _jest(path: Path, checkout: Path) -> Iterator[Case]:
    for file in json.loads(path.read_bytes())["testResults"]:
        group = file.get("name", "").removeprefix(f"{checkout}/")
        statuses = [test["status"] for test in file["assertionResults"]]
        for test, status in zip(file["assertionResults"], statuses, strict=True):
            name = str(test.get("fullName") or test["title"]).strip().encode(errors="replace").decode()
            cause = _cause(test.get("failureMessages") or ()) if status == "failed" else ""
            yield Case(group, name, status if status in ("passed", "failed") else "skipped", cause=cause)
        if file.get("status") == "failed" and "failed" not in statuses:
            yield Case(group, FILE_FAILED, "errored", cause=_cause([file.get("message")]))


def read_report(path: Path, checkout: Path) -> list[Case]:
    if path.stat().st_size > MAX_BYTES:
        raise BadReport(f"the report {path.name} is larger than {MAX_BYTES >> 20} MB")
    with path.open("rb") as file:
        is_json = file.read(100).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    try:
        return list(_jest(path, checkout) if is_json else _junit(path, checkout))
    except (ElementTree.ParseError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BadReport(f"the report {path.name} is not {'Jest JSON' if is_json else 'JUnit XML'}: {error}") from None
