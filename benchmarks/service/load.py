"""How the API answers with many callers waiting, and what callers get at twice the fleet's capacity."""

import asyncio
import re
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import tiergate
from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.model_server import Answer, ScriptedModels
from tests.support.suites import GATE, panel, suite

WAITERS = 500
CALL_SECONDS = 0.2
DEADLINE = 3.0
OVERLOAD_SECONDS = 30


def latencies_ms(fleet, gate):
    calls = {
        "health": lambda: fleet.http.get("/health").raise_for_status(),
        "submit": lambda: fleet.client.submit(gate, {}),
    }
    found = {}
    for name, call in calls.items():
        times = []
        for _ in range(200):
            started = time.perf_counter()
            call()
            times.append((time.perf_counter() - started) * 1000)
            time.sleep(0.01)
        found[name] = {"median": round(statistics.median(times), 1), "p99": round(sorted(times)[-3], 1)}
    return found


async def with_waiters(fleet, gate):
    stuck = fleet.store(suite(panel("unserved")))
    jobs = [fleet.client.submit(stuck, {"output": "x"}) for _ in range(WAITERS)]
    async with tiergate.AsyncClient(fleet.url, fleet.key) as client:
        waiting = asyncio.gather(*(client.wait(job) for job in jobs))
        await asyncio.sleep(8)
        found = await asyncio.to_thread(latencies_ms, fleet, gate)
        await asyncio.to_thread(lambda: [fleet.client.cancel(job) for job in jobs])
        assert {verdict.reason_code for verdict in await waiting} == {"cancelled"}
    return found


async def overload(fleet, server):
    reference = fleet.store(suite(GATE, panel("alpha")))
    run = fleet.submit_run(reference, [{"output": f"batch {n}"} for n in range(500)])

    async def caller(client, number):
        await asyncio.sleep(number * CALL_SECONDS / 2)
        started = time.monotonic()
        verdict = await client.evaluate(
            reference, {"id": number, "output": f"single {number}"}, DEADLINE, fail_open=True
        )
        return verdict, time.monotonic() - started

    async with tiergate.AsyncClient(fleet.url, fleet.key) as client:
        count = round(2 * OVERLOAD_SECONDS / CALL_SECONDS)
        answers = await asyncio.gather(*(caller(client, number) for number in range(count)))
    await asyncio.sleep(2)
    recorded = fleet.db.run(
        "SELECT item_id, date_part('epoch', deadline_at) AS deadline, date_part('epoch', v.created_at - deadline_at)"
        " FROM jobs JOIN verdicts v ON job_id = id WHERE deadline_at IS NOT NULL"
    )
    deadlines = {item_id: deadline for item_id, deadline, _ in recorded}
    calls = [(found[1], call.started) for call in server.calls if (found := re.search(r"single (\d+)", call.prompt))]
    return {
        "callers": count,
        "verdicts": dict(Counter(verdict.reason_code or verdict.outcome for verdict, _ in answers)),
        "answered_after_deadline": sum(seconds > DEADLINE for _, seconds in answers),
        "verdicts_recorded": len(recorded),
        "latest_record_after_deadline_s": round(max(late for *_, late in recorded), 2),
        "model_calls": len(calls),
        "calls_started_after_deadline": sum(started > deadlines[number] for number, started in calls),
        "batch_items_done_meanwhile": fleet.summary(run, wait=0)["done"],
    }


def main():
    server = ScriptedModels("alpha")
    server.script = lambda call: Answer("Yes", {"Yes": 1}, delay=CALL_SECONDS)
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        fleet.judge(server)
        gate = fleet.store(suite(GATE))
        fleet.evaluate(suite(GATE, panel("alpha")), output="warm up")
        idle = latencies_ms(fleet, gate)
        note(f"idle: {idle}")
        waiting = asyncio.run(with_waiters(fleet, gate))
        note(f"with {WAITERS} waiting: {waiting}")
        overloaded = asyncio.run(overload(fleet, server))
    ratio = round(max(waiting[name]["median"] / idle[name]["median"] for name in idle), 2)
    finish({"idle_ms": idle, "waiters": WAITERS, "waiting_ms": waiting, "overload": overloaded, "ratio": ratio})


if __name__ == "__main__":
    main()
