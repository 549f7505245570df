"""The blocking client and the asyncio one."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Coroutine, Generator, Iterable, Mapping
from concurrent.futures import Future
from typing import Any, Self

import httpx

from tiergate import _flows, _runs
from tiergate._flows import AnyItem, Evaluation, Refining
from tiergate._http import connection_options, drive, drive_async
from tiergate._local import LocalStack
from tiergate._observing import EXIT_LIMIT, Observed, Observer, Route
from tiergate._refining import Refinement
from tiergate._suites import AnySuite, GivenSuite
from tiergate_models.api.jobs import Correlation, Job
from tiergate_models.api.labels import JobLabels
from tiergate_models.api.teams import Erasure
from tiergate_models.verdict import Verdict


def _within(seconds: float, call: Callable[[], Verdict]) -> Verdict:
    """Run `call` in a thread and wait at most `seconds`: a DNS look-up or a slow reply can outlast socket timeouts."""
    future: Future[Verdict] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="tiergate", daemon=True).start()
    return future.result(seconds)


class _Base:
    def __init__(self, options: dict[str, Any]) -> None:
        self._local = isinstance(options.get("auth"), LocalStack)
        self._observer = Observer(Route(options, self._given))

    def _given(self, suite: AnySuite) -> GivenSuite:
        return GivenSuite(suite, self._local)

    @property
    def observed(self) -> Observed:
        """How many of this process's observed items were `sent`, are `waiting` and were `dropped`."""
        return self._observer.buffer.counts

    def _flush_to_close(self) -> None:
        self._observer.buffer.flush(EXIT_LIMIT, only_while_it_works=True)


class _Done(Coroutine[Any, Any, None]):
    """A coroutine that has finished. Unlike a real one, it gives no warning if it is never awaited."""

    def send(self, value: Any) -> Any:
        raise StopIteration

    def throw(self, error: Any, *_: Any) -> Any:
        raise error

    def close(self) -> None:
        pass

    def __await__(self) -> Generator[Any, None, None]:
        yield from ()


class Client(_Base):
    """Submits items to a tiergate service. Safe to share between threads.

    `url` and `api_key` default to `TIERGATE_URL` and `TIERGATE_API_KEY`, and then to the local stack that is running.
    A `suite` is a name, the path of a file, or a mapping with the keys of such a file.
    """

    def __init__(self, url: str | None = None, api_key: str | None = None) -> None:
        self._connect(connection_options(url, api_key))

    def _connect(self, options: dict[str, Any]) -> None:
        super().__init__(options)
        self._http = httpx.Client(**options)

    def submit(
        self,
        suite: AnySuite,
        item: AnyItem,
        *,
        deadline: float | None = None,
        correlation_id: str | None = None,
        previous_job_id: str | None = None,
        idempotency_key: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Job:
        """Hand over an item. Once this returns, the job will get exactly one verdict."""
        fields = {
            "deadline": deadline,
            "correlation_id": correlation_id,
            "previous_job_id": previous_job_id,
            "tags": tags,
        }
        return drive(self._http, _flows.submit(self._given(suite), item, idempotency_key, fields))

    def wait(self, job_id: str | Job, timeout: float | None = None) -> Verdict:
        """The job's verdict, once it has one. A timeout raises `Timeout`, and leaves the job running."""
        return drive(self._http, _flows.wait(job_id, timeout))

    def cancel(self, job_id: str | Job) -> Job:
        """End the job as inconclusive, unless it has a verdict already."""
        return drive(self._http, _flows.cancel(job_id))

    def label(self, job_id: str | Job, label: int, note: str | None = None) -> JobLabels:
        """Record what a person made of the job's item: 1 for a pass, and 0 for a fail."""
        return drive(self._http, _flows.label(job_id, label, note))

    def erase(
        self,
        *,
        job: str | None = None,
        run: str | None = None,
        tag: str | None = None,
        team: str | None = None,
        dry_run: bool = False,
    ) -> Erasure:
        """Delete that work, and every copy of its text. `tag` is NAME:VALUE. It needs a lead's key, or an admin's."""
        wanted = {"job": job, "run": run, "tag": tag, "team": team, "dry_run": dry_run}
        return drive(self._http, _flows.erase(wanted))

    def correlation(self, correlation_id: str) -> Correlation:
        """The attempts and stages that share this id, and their overall score."""
        return drive(self._http, _flows.correlation(correlation_id))

    def evaluate(
        self,
        suite: AnySuite,
        item: AnyItem,
        timeout: float | None = None,
        fail_open: bool = False,
        *,
        correlation_id: str | None = None,
        previous_job_id: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Verdict:
        """Submit and wait. The timeout is sent as the job's deadline, in place of the suite's.

        With `fail_open` it never raises and never outlasts the timeout, and an inconclusive verdict says to continue.
        """
        links = {"correlation_id": correlation_id, "previous_job_id": previous_job_id, "tags": tags}
        call = Evaluation(self._given(suite), item, timeout, fail_open, links)
        if call.disabled or not fail_open:
            return call.disabled or drive(self._http, call.flow())
        try:
            return _within(call.time_left(), lambda: drive(self._http, call.flow()))
        except Exception as error:
            return call.failed_open(error)

    def run(
        self,
        suite: AnySuite,
        items: Iterable[AnyItem],
        *,
        name: str | None = None,
        timeout: float | None = None,
        cache: bool = True,
        tags: Mapping[str, object] | None = None,
        max_cost: float | None = None,
    ) -> list[Verdict]:
        """The items' verdicts, in order. A timeout raises `Timeout`, and leaves the run going."""
        terms = {"name": name, "cache": cache, "tags": tags, "max_cost": max_cost}
        return drive(self._http, _runs.run(self._given(suite), items, timeout, terms))

    def refine(
        self,
        suite: AnySuite,
        item: AnyItem,
        revise: Callable[[Any, Verdict], AnyItem],
        max_attempts: int = 3,
        *,
        timeout: float | None = None,
        fail_open: bool = False,
        correlation_id: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Refinement:
        """Evaluate, and while the item fails, evaluate `revise(item, verdict)`. The timeout is for each attempt."""
        loop = Refining(max_attempts, correlation_id)
        while not loop.ends_with(
            item, verdict := self.evaluate(suite, item, timeout, fail_open, tags=tags, **loop.links)
        ):
            item = revise(item, verdict)
        return loop.result

    def observe(
        self,
        suite: AnySuite,
        item: AnyItem,
        sample: float = 1.0,
        *,
        tags: Mapping[str, object] | None = None,
        correlation_id: str | None = None,
    ) -> None:
        """Submit this share of the items in the background. It never blocks or raises, and counts what it drops."""
        self._observer.observe(suite, item, sample, tags, correlation_id)

    def flush(self, timeout: float | None = 10.0) -> bool:
        """Wait until each item observed so far has been sent or dropped. False if the time ran out first."""
        return self._observer.buffer.flush(timeout)

    def close(self) -> None:
        self._flush_to_close()
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_Base):
    """`Client` for asyncio: the same methods, awaited."""

    def __init__(self, url: str | None = None, api_key: str | None = None) -> None:
        super().__init__(options := connection_options(url, api_key))
        self._http = httpx.AsyncClient(**options)

    async def submit(
        self,
        suite: AnySuite,
        item: AnyItem,
        *,
        deadline: float | None = None,
        correlation_id: str | None = None,
        previous_job_id: str | None = None,
        idempotency_key: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Job:
        fields = {
            "deadline": deadline,
            "correlation_id": correlation_id,
            "previous_job_id": previous_job_id,
            "tags": tags,
        }
        return await drive_async(self._http, _flows.submit(self._given(suite), item, idempotency_key, fields))

    async def wait(self, job_id: str | Job, timeout: float | None = None) -> Verdict:
        return await drive_async(self._http, _flows.wait(job_id, timeout))

    async def cancel(self, job_id: str | Job) -> Job:
        return await drive_async(self._http, _flows.cancel(job_id))

    async def label(self, job_id: str | Job, label: int, note: str | None = None) -> JobLabels:
        return await drive_async(self._http, _flows.label(job_id, label, note))

    async def erase(
        self,
        *,
        job: str | None = None,
        run: str | None = None,
        tag: str | None = None,
        team: str | None = None,
        dry_run: bool = False,
    ) -> Erasure:
        wanted = {"job": job, "run": run, "tag": tag, "team": team, "dry_run": dry_run}
        return await drive_async(self._http, _flows.erase(wanted))

    async def correlation(self, correlation_id: str) -> Correlation:
        return await drive_async(self._http, _flows.correlation(correlation_id))

    async def evaluate(
        self,
        suite: AnySuite,
        item: AnyItem,
        timeout: float | None = None,
        fail_open: bool = False,
        *,
        correlation_id: str | None = None,
        previous_job_id: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Verdict:
        links = {"correlation_id": correlation_id, "previous_job_id": previous_job_id, "tags": tags}
        call = Evaluation(self._given(suite), item, timeout, fail_open, links)
        if call.disabled or not fail_open:
            return call.disabled or await drive_async(self._http, call.flow())
        try:
            return await asyncio.wait_for(drive_async(self._http, call.flow()), call.time_left())
        except Exception as error:
            return call.failed_open(error)

    async def run(
        self,
        suite: AnySuite,
        items: Iterable[AnyItem],
        *,
        name: str | None = None,
        timeout: float | None = None,
        cache: bool = True,
        tags: Mapping[str, object] | None = None,
        max_cost: float | None = None,
    ) -> list[Verdict]:
        terms = {"name": name, "cache": cache, "tags": tags, "max_cost": max_cost}
        return await drive_async(self._http, _runs.run(self._given(suite), items, timeout, terms))

    async def refine(
        self,
        suite: AnySuite,
        item: AnyItem,
        revise: Callable[[Any, Verdict], Any],
        max_attempts: int = 3,
        *,
        timeout: float | None = None,
        fail_open: bool = False,
        correlation_id: str | None = None,
        tags: Mapping[str, object] | None = None,
    ) -> Refinement:
        """`revise` may be a coroutine function."""
        loop = Refining(max_attempts, correlation_id)
        while not loop.ends_with(
            item, verdict := await self.evaluate(suite, item, timeout, fail_open, tags=tags, **loop.links)
        ):
            revised = revise(item, verdict)
            item = await revised if inspect.isawaitable(revised) else revised
        return loop.result

    def observe(
        self,
        suite: AnySuite,
        item: AnyItem,
        sample: float = 1.0,
        *,
        tags: Mapping[str, object] | None = None,
        correlation_id: str | None = None,
    ) -> Coroutine[Any, Any, None]:
        """Like `Client.observe`. The item is buffered before this returns, so awaiting the result is optional."""
        self._observer.observe(suite, item, sample, tags, correlation_id)
        return _Done()

    async def flush(self, timeout: float | None = 10.0) -> bool:
        return await asyncio.to_thread(self._observer.buffer.flush, timeout)

    async def close(self) -> None:
        if self.observed.waiting:
            await asyncio.to_thread(self._flush_to_close)
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
