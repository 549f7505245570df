"""The blocking client and the asyncio one."""

from typing import Self

import httpx

from tiergate import _flows
from tiergate._flows import AnyItem
from tiergate._http import connection_options, drive, drive_async
from tiergate_models.jobs import Job
from tiergate_models.verdict import Verdict


class Client:
    """Submits items to a tiergate service. Safe to share between threads.

    `url` and `api_key` default to `TIERGATE_URL` and `TIERGATE_API_KEY`.
    """

    def __init__(self, url: str | None = None, api_key: str | None = None) -> None:
        self._http = httpx.Client(**connection_options(url, api_key))

    def submit(
        self, suite: str, item: AnyItem, *, deadline: float | None = None, idempotency_key: str | None = None
    ) -> Job:
        """Hand over an item. Once this returns, the job will get exactly one verdict."""
        return drive(self._http, _flows.submit(suite, item, idempotency_key, deadline=deadline))

    def wait(self, job_id: str | Job, timeout: float | None = None) -> Verdict:
        """The job's verdict, once it has one. A timeout raises `Timeout`, and leaves the job running."""
        return drive(self._http, _flows.wait(job_id, timeout))

    def cancel(self, job_id: str | Job) -> Job:
        """End the job as inconclusive, unless it has a verdict already."""
        return drive(self._http, _flows.cancel(job_id))

    def evaluate(self, suite: str, item: AnyItem, timeout: float | None = None) -> Verdict:
        """Submit and wait. The timeout is sent as the job's deadline, in place of the suite's."""
        return drive(self._http, _flows.evaluate(suite, item, timeout))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient:
    """`Client` for asyncio: the same methods, awaited."""

    def __init__(self, url: str | None = None, api_key: str | None = None) -> None:
        self._http = httpx.AsyncClient(**connection_options(url, api_key))

    async def submit(
        self, suite: str, item: AnyItem, *, deadline: float | None = None, idempotency_key: str | None = None
    ) -> Job:
        return await drive_async(self._http, _flows.submit(suite, item, idempotency_key, deadline=deadline))

    async def wait(self, job_id: str | Job, timeout: float | None = None) -> Verdict:
        return await drive_async(self._http, _flows.wait(job_id, timeout))

    async def cancel(self, job_id: str | Job) -> Job:
        return await drive_async(self._http, _flows.cancel(job_id))

    async def evaluate(self, suite: str, item: AnyItem, timeout: float | None = None) -> Verdict:
        return await drive_async(self._http, _flows.evaluate(suite, item, timeout))

    async def close(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
