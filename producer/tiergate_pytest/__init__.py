"""The pytest plug-in. Every test run in its environment loads it, so it imports tiergate only when that is used."""

import sys
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from tiergate import Client, Verdict

MOST_SCORECARDS = 5


@pytest.fixture(scope="session")
def tiergate_client() -> Iterator["Client"]:
    """A client of TIERGATE_URL, or else of a local stack that lasts for the test run."""
    from tiergate._testing import client_for_tests

    with client_for_tests() as client:
        yield client


def _verdicts_in(failure: pytest.ExceptionInfo[BaseException]) -> list["Verdict"]:
    """The verdicts among the failed frame's locals, which include the parts of the assertion. Passes come last."""
    from tiergate import Verdict

    values = failure.traceback[-1].locals.values()
    held = [each for value in values for each in (value if type(value) in (list, tuple) else [value])]
    found = {id(each): each for each in held if type(each) is Verdict}
    return sorted(found.values(), key=lambda verdict: verdict.outcome == "pass")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed and call.excinfo and call.excinfo.errisinstance(AssertionError) and "tiergate" in sys.modules:
        from tiergate_models.scorecard import titled_scorecard

        cards = map(titled_scorecard, _verdicts_in(call.excinfo)[:MOST_SCORECARDS])
        if (new := [card for card in cards if card not in str(call.excinfo.value)]) and hasattr(
            report.longrepr, "addsection"
        ):
            report.longrepr.addsection("tiergate scorecard", "\n\n".join(new))
