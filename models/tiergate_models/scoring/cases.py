"""How test cases become a score."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

CaseStatus = Literal["passed", "failed", "errored", "skipped"]


class Case(NamedTuple):
    group: str
    name: str
    status: CaseStatus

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


def tally(cases: Sequence[Case], passed_on_base: Sequence[str] = ()) -> Tally:
    """A test that passed on the base, and is now missing or skipped, has failed."""
    counts = Counter(case.status for case in cases)
    vanished = Counter(passed_on_base) - Counter(case.id for case in cases if case.status != "skipped")
    now_skipped = vanished & Counter(case.id for case in cases if case.status == "skipped")
    failing = [case.id for case in cases if case.status in ("failed", "errored")]
    failing += [f"{name} ({'skipped' if name in now_skipped else 'missing'})" for name in vanished]
    failed, skipped = counts["failed"] + vanished.total(), counts["skipped"] - now_skipped.total()
    return Tally(counts["passed"], failed, counts["errored"], skipped, failing)


def _as_reported(name: str) -> str:
    """A pytest node id, or unittest's `test (module.Class)`, as a JUnit report spells it."""
    if unittest := re.fullmatch(r"(\w+) \(([\w.]+)\)", name):
        return f"{unittest[2].removesuffix(f'.{unittest[1]}')}.{unittest[1]}"
    path, bracket, parameters = name.partition("[")
    file, *rest = path.split("::")
    module = file.removesuffix(".py").replace("/", ".") if file.endswith(".py") else file
    return ".".join([module, *rest]) + bracket + parameters


def tally_named(cases: Sequence[Case], wanted: Sequence[str]) -> Tally:
    """Only these tests count, and each must be there and pass. A bare name stands for every test of that name."""
    statuses: defaultdict[str, set[CaseStatus]] = defaultdict(set)
    for case in cases:
        for name in (case.id, case.name):
            statuses[name].add(case.status)
    found = {name: statuses.get(_as_reported(name)) or statuses.get(name) for name in wanted}
    failing = [
        f"{name} ({min(seen - {'passed'}) if seen else 'missing'})"
        for name, seen in found.items()
        if seen != {"passed"}
    ]
    return Tally(len(found) - len(failing), len(failing), 0, 0, failing)
