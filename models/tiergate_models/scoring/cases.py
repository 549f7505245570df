"""How test cases become a score."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tiergate_models.suite import groups_of

FILE_FAILED = "(the file failed to run)"
_RANDOM = re.compile(r"[0-9a-f]{8}|\d\d:\d\d:\d\d")
CaseStatus = Literal["passed", "failed", "errored", "skipped"]


class Case(NamedTuple):
    group: str
    name: str
    status: CaseStatus
    failed_as_expected: bool = False
    """Reports call such a test skipped."""
    cause: str = ""
    """The start of what the report says of its failure."""

    @property
    def id(self) -> str:
        return f"{self.group}.{self.name}" if self.group else self.name


@dataclass(frozen=True)
class Tally:
    passed: int
    failed: int
    errored: int
    skipped: int
    failing: list[str]

    @property
    def counted(self) -> int:
        return self.passed + self.failed + self.errored


def tally(cases: Sequence[Case], on_base: Sequence[str] = ()) -> Tally:
    """A test that ran on the base, and is now missing or skipped, has failed."""
    counts = Counter(case.status for case in cases)
    vanished = Counter(on_base) - Counter(case.id for case in cases if case.status != "skipped")
    now_skipped = vanished & Counter(case.id for case in cases if case.status == "skipped")
    failing = [case.id for case in cases if case.status in ("failed", "errored")]
    failing += [f"{name} ({'skipped' if name in now_skipped else 'missing'})" for name in vanished]
    failed, skipped = counts["failed"] + vanished.total(), counts["skipped"] - now_skipped.total()
    return Tally(counts["passed"], failed, counts["errored"], skipped, failing)


def undiluted(counts: Tally, on_base: Sequence[str]) -> float:
    """The share that passed. Tests that a patch adds can lower it, but cannot make up for those that it breaks."""
    share, broken = counts.passed / counts.counted, set(counts.failing)
    of_the_base = sum(not broken.isdisjoint([name, f"{name} (missing)", f"{name} (skipped)"]) for name in on_base)
    return min(share, 1 - of_the_base / len(on_base)) if on_base else share


def _as_reported(name: str) -> str:
    """A pytest node id, or unittest's `test (module.Class)`, as a JUnit report spells it."""
    if unittest := re.fullmatch(r"(\w+) \(([\w.]+)\)", name):
        return f"{unittest[2].removesuffix(f'.{unittest[1]}')}.{unittest[1]}"
    path, bracket, parameters = name.partition("[")
    file, *rest = path.split("::")
    module = file.removesuffix(".py").replace("/", ".") if file.endswith(".py") else file
    return ".".join([module, *rest]) + bracket + parameters


def _pattern(name: str) -> str:
    """A regex for the tests that a name covers: all in a path, all of a test's parameters, or all so named."""
    is_path = "::" not in name and ("/" in name or name.endswith(".py"))
    file, *rest = name.split("::", 1)
    spelled = _as_reported("::".join([file.removesuffix(".py").strip("/").replace("/", "."), *rest]))
    exact = "|".join(re.escape(each).replace(r"\*", ".*") for each in (spelled, name))
    return r"(?:[^[]*\.)?" * name.isidentifier() + f"(?:{exact})" + (r"(?:\..*)?" if is_path else r"(?:\[.*\])?")


def name_on_base(case: Case) -> str | None:
    """What a patched report must still have. A file that could not be run stands for the tests in it."""
    if case.status == "skipped" or (not case.group and re.search(r"\.[cm]?[jt]s$", case.name)):  # Node names no more.
        return None
    return case.group if case.name == FILE_FAILED else case.id


def _carried_on(cases: Sequence[Case], on_base: Sequence[str]) -> set[str]:
    """Those that now hold further tests, or whose random parameters have been drawn anew."""
    ran = [case.id for case in cases if case.status != "skipped"]
    groups = {group for name in ran for group in groups_of(name.partition("[")[0].rpartition(".")[0][:1000])}
    before, now = (Counter(name.partition("[")[0] for name in names if "[" in name) for names in (on_base, ran))
    drawn = (name for name in on_base if _RANDOM.search(name.partition("[")[2]))
    redrawn = (name for name in drawn if now[test := name.partition("[")[0]] >= before[test])
    return groups.intersection(on_base) | set(redrawn)


def still_expected(cases: Sequence[Case], on_base: Sequence[str], may_go: Sequence[str]) -> list[str]:
    """The base's tests, less the missing ones that `may_go` allows. In `may_go`, `*` matches any text."""
    patterns, present = [re.compile(_pattern(name)) for name in may_go], {case.id for case in cases}
    # A module that is skipped as a whole is reported in place of its tests.
    skipped = tuple(f"{case.id}." for case in cases if case.status == "skipped")
    carried_on = _carried_on(cases, on_base)
    return [
        name
        for name in on_base
        if name in present
        or name.startswith(skipped)
        or not (name in carried_on or any(each.fullmatch(name) for each in patterns))
    ]


def _spellings(case: Case) -> set[str]:
    """The names that a case may go by. SWE-bench cuts a name at the first space in its parameters."""
    return {each for name in (case.id, case.name) for each in (name, re.sub(r"^([^\s[]*\[\S*)\s.*", r"\1", name))}


def tally_named(cases: Sequence[Case], wanted: Mapping[str, bool]) -> Tally:
    """Only these tests count, and each must be there and pass. A bare or cut name stands for every test that it fits.

    `wanted` says of each test whether an expected failure counts as a pass.
    """
    named: defaultdict[str, list[Case]] = defaultdict(list)
    for case in cases:
        for name in _spellings(case):
            named[name].append(case)
    failing = []
    for name, may_fail in wanted.items():
        found = named.get(_as_reported(name)) or named.get(name, [])
        faults = {
            "failed as expected" if case.failed_as_expected else case.status
            for case in found
            if case.status != "passed" and not (may_fail and case.failed_as_expected)
        }
        if faults or not found:
            failing.append(f"{name} ({min(faults, default='missing')})")
    return Tally(len(wanted) - len(failing), len(failing), 0, 0, failing)


def causes_of(failing: Sequence[str], cases: Sequence[Case]) -> dict[str, str]:
    """The cause of each failing test, where the report gives one."""
    known = {name: case.cause for case in cases if case.cause for name in _spellings(case)}
    found = {}
    for entry in failing:
        name = entry if entry in known else entry.rpartition(" (")[0]
        if cause := known.get(name) or known.get(_as_reported(name)):
            found[entry] = cause
    return found
