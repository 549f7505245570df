"""One application's run: begun or resumed, and filled with its outputs."""

import fcntl
import hashlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from tiergate._runs import portions
from tiergate_config.home import try_lock
from tiergate_config.suites.fields import ground_truth
from tiergate_console.apps import fields
from tiergate_console.apps.app import App, AppError
from tiergate_console.apps.calls import Calls, Limits, Task
from tiergate_console.apps.submission import deliver
from tiergate_console.apps.truth import Blind
from tiergate_console.apps.unsent import Unsent
from tiergate_console.runs import submission
from tiergate_console.runs.inputs import Work, named
from tiergate_console.terminal import say
from tiergate_models.api.jobs import Run
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.text.json_text import as_sent


def questions(work: Work, blind: Blind) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each item as it is stored, and as the application sees it."""
    for item in named(work.items):
        try:
            yield (stored := fields.unanswered(item)), fields.given(stored, blind)
        except Unreadable as error:
            raise AppError(f'{work.items.path}: item {item.id}: "messages" cannot be read, since {error}') from None


@contextmanager
def _alone_with(run: Run) -> Iterator[None]:
    """Lock the run against other commands on this machine. Across machines, the service refuses a second output."""
    with (path := Path(gettempdir(), f"tiergate-{run.id}.lock")).open("a") as lock:
        if not try_lock(lock, fcntl.LOCK_EX):
            raise AppError(f"another command is still calling the app for run {run.id}; let it end first")
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


class Answering:
    def __init__(self, work: Work, app: App, among: Sequence[App], repeats: int, blind: Blind) -> None:
        """`among` are all of the command's applications, so that no other command's run is taken for this one."""
        self._work, self.app, self._repeats, self._blind = work, app, repeats, blind
        digest = hashlib.sha256(as_sent([work.suite.version, [each.identity for each in among], app.title, repeats]))
        for stored, _ in questions(work, blind):
            digest.update(as_sent(stored))
        self._fingerprint = digest.hexdigest()

    def earlier(self) -> Run | None:
        """The latest run of the same suite, items and application."""
        filters = {"fingerprint": self._fingerprint, "own": True, "limit": 1}
        found = self._work.connection.call("GET", "runs", params=filters)["items"]
        return next((Run.model_validate(run) for run in found if run.get("app") == self.app.title), None)

    def made(self, run: Run) -> bool:
        """Whether the run's outputs are from the application as it is now, as far as that can be told."""
        return run.app_version in (None, self.app.version)

    def begin(self, name: str | None, *, cache: bool) -> Run:
        work = self._work
        if (earlier := self.earlier()) and earlier.summary.submitted < earlier.summary.total and self.made(earlier):
            say(f"Starting afresh. Run {earlier.id} was left unfinished, and --resume would have gone on with it.")
        terms: dict[str, Any] = {"name": name, "cache": cache, "repeats": self._repeats, "app": self.app.title}
        terms |= {"total": work.items.count * self._repeats, "fingerprint": self._fingerprint, "tags": work.tags}
        terms |= {"app_version": self.app.version, "max_cost": work.max_cost}
        return submission.begin(work.connection, work.suite, work.file, [], terms)

    def resume(self, run: Run, name: str | None) -> Run:
        if name and name != run.name:
            say(f"warning: a run keeps the name that it began with, so it is not named {name}", "yellow")
        submission.provide_for(self._work.connection, self._work.suite)
        say(f"Run {run.id}: resuming {self.app.title}")
        return submission.again(self._work.connection, run, "resume", self._work.max_cost)

    def _tasks(self, gaps: set[int]) -> Iterator[Task]:
        for index, (stored, given) in enumerate(questions(self._work, self._blind)):
            positions = range(index * self._repeats, (index + 1) * self._repeats)
            yield from (Task(position, stored, given) for position in positions if position in gaps)

    def fill(self, run: Run, limits: Limits) -> None:
        """Call the application for each position that has no output yet."""
        with _alone_with(run), closing(self.app):
            self._fill(run, limits)

    def _fill(self, run: Run, limits: Limits) -> None:
        connection, total = self._work.connection, run.summary.total
        gaps = set(connection.entries("runs", run.id, "gaps", limit=1000) if run.summary.submitted else range(total))
        unsent = Unsent(connection.settings.home, run.id)
        kept = {position: entry for position, entry in unsent.entries().items() if position in gaps}
        for entries in portions(kept.values()):
            submission.place(connection, run, entries)
        unsent.clear()
        gaps -= kept.keys()
        fill = partial(fields.answered, read=self._work.reading.kinds, truth=ground_truth(self._work.suite))
        deliver(connection, run, Calls(self.app, self._tasks(gaps), limits, fill), unsent, total - len(gaps))
